<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>A table, a folder of tables or a saved study</source>
        <translation>表、表を含むフォルダー、または保存済みの調査</translation>
    </message>
    <message>
        <source>CSV of column,role; other columns get a guessed role</source>
        <translation>column,role 形式のCSV。記載のない列の役割は推測されます</translation>
    </message>
    <message>
        <source>CSV of a,b,QUESTION... with answers A, B, both or neither</source>
        <translation>a,b,QUESTION... 形式のCSV。回答は A、B、both、neither のいずれか</translation>
    </message>
    <message>
        <source>For text that is not UTF-8 or marked UTF-16</source>
        <translation>UTF-8でもBOM付きUTF-16でもないテキストの文字コード</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>ブック内のシート</translation>
    </message>
    <message>
        <source>What stands between cells</source>
        <translation>セルの区切り文字</translation>
    </message>
    <message>
        <source>The decimal mark</source>
        <translation>小数点の記号</translation>
    </message>
    <message>
        <source>How to read 01/02/2024</source>
        <translation>01/02/2024 の読み方</translation>
    </message>
    <message>
        <source>%1 is not a row number.</source>
        <translation>%1は行番号ではありません。</translation>
    </message>
    <message>
        <source>The row with the column names; 0 for none</source>
        <translation>列名がある行。ない場合は0</translation>
    </message>
    <message>
        <source>For a folder: its paths, such as {player}/{level}.csv</source>
        <translation>フォルダー内のパスのパターン（例：{player}/{level}.csv）</translation>
    </message>
    <message>
        <source>Prepare the table as this steps file says</source>
        <translation>この手順ファイルに従って表を加工します</translation>
    </message>
    <message>
        <source>Add the columns of another table, by key</source>
        <translation>別の表の列をキーで結合します</translation>
    </message>
    <message>
        <source>The keys for --join; guessed by default</source>
        <translation>--join で使うキー。省略すると推測されます</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1は使えません。%2のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>For a key with several rows in --join</source>
        <translation>--join で1つのキーに複数の行がある場合の扱い</translation>
    </message>
    <message>
        <source>Treat this code, such as -1, as missing</source>
        <translation>このコード（-1など）を欠損として扱います</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>列を追加します</translation>
    </message>
    <message>
        <source>Leave out the episodes where it holds</source>
        <translation>条件に当てはまるエピソードを除外します</translation>
    </message>
    <message>
        <source>For everything random; the study&apos;s own, or else 1</source>
        <translation>すべての乱数のシード。既定は調査に保存された値、なければ1</translation>
    </message>
    <message>
        <source>Never changes a result</source>
        <translation>スレッド数。結果には影響しません</translation>
    </message>
    <message>
        <source>Use this instruction set, such as AVX2, rather than the best</source>
        <translation>最適な命令セットの代わりに、指定したもの（AVX2など）を使います</translation>
    </message>
    <message>
        <source>Keep the data, settings and results</source>
        <translation>データ、設定、結果を保存します</translation>
    </message>
    <message>
        <source>Print the summary as JSON</source>
        <translation>要約をJSONで出力します</translation>
    </message>
    <message>
        <source>Show the table as it was understood</source>
        <translation>表がどう解釈されたかを表示します</translation>
    </message>
    <message>
        <source>Write the table as it was understood</source>
        <translation>解釈後の表を書き出します</translation>
    </message>
    <message>
        <source>Write the roles, for --roles</source>
        <translation>--roles 用に役割を書き出します</translation>
    </message>
    <message>
        <source>Write the steps, roles and words, for --steps</source>
        <translation>--steps 用に手順、役割、表記を書き出します</translation>
    </message>
    <message>
        <source>Write the pairs, for --pairs</source>
        <translation>--pairs 用にペアを書き出します</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>欠損</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>There are no pairs to write. Give them with --pairs.</source>
        <translation>書き出すペアがありません。--pairs で指定してください。</translation>
    </message>
    <message>
        <source>Cut game logs into episodes, and measure them</source>
        <translation>ゲームログをエピソードに分割して計測します</translation>
    </message>
    <message>
        <source>Files or folders of events</source>
        <translation>イベントを記録したファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>The columns that name an episode</source>
        <translation>エピソードを識別する列</translation>
    </message>
    <message>
        <source>The column that says what happened</source>
        <translation>何が起きたかを示す列</translation>
    </message>
    <message>
        <source>The column that says when</source>
        <translation>いつ起きたかを示す列</translation>
    </message>
    <message>
        <source>A recipe, or a study that was made with one</source>
        <translation>レシピ、またはレシピから作成した調査</translation>
    </message>
    <message>
        <source>Write the episodes</source>
        <translation>エピソードを書き出します</translation>
    </message>
    <message>
        <source>Write the recipe that was used</source>
        <translation>使用したレシピを書き出します</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s), by %1.</source>
        <translation>
            <numerusform>%n件のイベントを%1ごとにまとめました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Test a study&apos;s findings on the next playtest</source>
        <translation>調査の知見を次のプレイテストで検証します</translation>
    </message>
    <message>
        <source>The study with the findings</source>
        <translation>知見を含む調査</translation>
    </message>
    <message>
        <source>The new playtest, which the other options are about</source>
        <translation>新しいプレイテスト。ほかのオプションはこちらに適用されます</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前回</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>Learn what players prefer</source>
        <translation>プレイヤーの好みを学習します</translation>
    </message>
    <message>
        <source>Both unless given</source>
        <translation>省略すると両方を使います</translation>
    </message>
    <message>
        <source>How player types enter; suggests some if the study has none</source>
        <translation>プレイヤータイプの使い方。調査にタイプがなければ提案します</translation>
    </message>
    <message>
        <source>Only this question; may be repeated</source>
        <translation>この質問だけを対象にします（複数回指定可）</translation>
    </message>
    <message>
        <source>Add the paper&apos;s Tables II and III</source>
        <translation>論文の表IIと表IIIを追加します</translation>
    </message>
    <message>
        <source>Derive pairs within each player from these ratings</source>
        <translation>これらの評価から、プレイヤーごとにペアを生成します</translation>
    </message>
    <message>
        <source>The same for ranks in which the lowest is best</source>
        <translation>同様に、値が小さいほど良い順位からペアを生成します</translation>
    </message>
    <message>
        <source>The column with the playing order, or none; found unless given</source>
        <translation>プレイ順を示す列、または none。省略すると自動で検出します</translation>
    </message>
    <message>
        <source>The column that names the variants, or none; found unless given</source>
        <translation>バリアントを示す列、または none。省略すると自動で検出します</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1は整数ではありません。</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1は数値ではありません。</translation>
    </message>
    <message>
        <source>%1 Default: %2</source>
        <translation>%1既定値：%2</translation>
    </message>
    <message>
        <source>The rating %1 is named twice.</source>
        <translation>評価%1が2回指定されています。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation>検証正解率</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%信頼区間</translation>
    </message>
    <message>
        <source>Over the baseline</source>
        <translation>ベースラインとの差</translation>
    </message>
    <message>
        <source>Strongest features</source>
        <translation>影響の大きい特徴量</translation>
    </message>
    <message>
        <source>Player types, preferences and experience rules from a playtest. Without a command, opens the window.</source>
        <translation>プレイテストから、プレイヤータイプ、好み、体験のルールを見つけます。コマンドを省略するとウィンドウを開きます。</translation>
    </message>
    <message>
        <source>A table or a study to open in the window</source>
        <translation>ウィンドウで開く表または調査</translation>
    </message>
    <message>
        <source>Put the command first, before its input and options.</source>
        <translation>コマンドは、入力やオプションより前に指定してください。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. For the commands, which need none, see playatlas --help.</source>
        <translation>ウィンドウを開くディスプレイがありません。ディスプレイなしで使えるコマンドについては、playatlas --help を参照してください。</translation>
    </message>
    <message>
        <source>%1 is not a grid such as 15x40.</source>
        <translation>%1はグリッドの指定（15x40など）として正しくありません。</translation>
    </message>
    <message>
        <source>%1 is neither auto, segments nor a number from 1 to %2.</source>
        <translation>%1は、auto、segments、1～%2の数値のいずれでもありません。</translation>
    </message>
    <message>
        <source>--types segments cuts it into three to five stable segments.</source>
        <translation>--types segments を指定すると、3～5個の安定したセグメントに分割できます。</translation>
    </message>
    <message>
        <source>Train a map of the players and find their types</source>
        <translation>プレイヤーのマップを学習し、タイプを見つけます</translation>
    </message>
    <message>
        <source>Use these columns, not those that show clusters</source>
        <translation>クラスターが見られる列の代わりに、これらの列を使います</translation>
    </message>
    <message>
        <source>Use the paper&apos;s forward selection</source>
        <translation>論文の前向き選択を使います</translation>
    </message>
    <message>
        <source>By default 15x25 to 50x82, by the number of episodes</source>
        <translation>既定はエピソード数に応じて15x25～50x82</translation>
    </message>
    <message>
        <source>Do not join opposite edges</source>
        <translation>向かい合う端をつなぎません</translation>
    </message>
    <message>
        <source>20 by default</source>
        <translation>既定値は20</translation>
    </message>
    <message>
        <source>How features are brought to one size</source>
        <translation>特徴量の尺度をそろえる方法</translation>
    </message>
    <message>
        <source>Map each player&apos;s mean, not each episode</source>
        <translation>各エピソードではなく、プレイヤーごとの平均をマップに配置します</translation>
    </message>
    <message>
        <source>Suggest types; auto unless the study has some</source>
        <translation>タイプを提案します。調査にタイプがない場合の既定は auto</translation>
    </message>
    <message>
        <source>Read .wts, .umx, .bm or .cls files</source>
        <translation>.wts、.umx、.bm、.cls ファイルを読み込みます</translation>
    </message>
    <message>
        <source>Write each episode&apos;s position and type</source>
        <translation>各エピソードの位置とタイプを書き出します</translation>
    </message>
    <message>
        <source>Write PREFIX.wts, .umx, .bm and .cls</source>
        <translation>PREFIX.wts、.umx、.bm、.cls を書き出します</translation>
    </message>
    <message>
        <source>The model has %1.</source>
        <translation>モデルには%1が含まれます。</translation>
    </message>
    <message numerus="yes">
        <source>%n type(s)</source>
        <translation>
            <numerusform>タイプ%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>質問%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation>
            <numerusform>ルール%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a study&apos;s model as JSON, for a game to use</source>
        <translation>調査のモデルを、ゲームで使えるJSONとして書き出します</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>モデルの出力先</translation>
    </message>
    <message>
        <source>Add a model&apos;s types, scores and rules to a table</source>
        <translation>モデルのタイプ、スコア、ルールを表に追加します</translation>
    </message>
    <message>
        <source>What export wrote</source>
        <translation>export で書き出したファイル</translation>
    </message>
    <message>
        <source>The table with the new columns</source>
        <translation>新しい列を加えた表の出力先</translation>
    </message>
    <message>
        <source>%1 is not a number from %2 to %3.</source>
        <translation>%1は%2～%3の数値ではありません。</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation>%1は%2～%3の整数ではありません。</translation>
    </message>
    <message>
        <source>Run every analysis that the study lacks, and write a report</source>
        <translation>調査で未実行の分析をすべて実行し、レポートを書き出します</translation>
    </message>
    <message>
        <source>The report: .html, .pdf or .xlsx</source>
        <translation>レポートの出力先（.html、.pdf、.xlsx）</translation>
    </message>
    <message>
        <source>The title; the file&apos;s name by default</source>
        <translation>タイトル。既定はファイル名</translation>
    </message>
    <message>
        <source>Words to open the summary with</source>
        <translation>要約の冒頭に載せる文章</translation>
    </message>
    <message>
        <source>For a PDF</source>
        <translation>PDFの用紙サイズ</translation>
    </message>
    <message>
        <source>The sections after the summary, in this order</source>
        <translation>要約に続くセクション（指定した順に並びます）</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1を書き出しました</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>By type: %1.</source>
        <translation>種類別：%1。</translation>
    </message>
    <message>
        <source>Experiences that came together:</source>
        <translation>同時に生じた体験：</translation>
    </message>
    <message>
        <source>Mine rules for when each experience arises</source>
        <translation>各体験がいつ生じるかを示すルールを抽出します</translation>
    </message>
    <message>
        <source>Which rules; experience by default</source>
        <translation>抽出するルールの形。既定は experience</translation>
    </message>
    <message>
        <source>The most conditions in a rule; 0, the default, for no limit</source>
        <translation>1つのルールの最大条件数。0（既定）は無制限</translation>
    </message>
    <message>
        <source>Mine only for this outcome, such as Fun=high</source>
        <translation>この結果（Fun=high など）についてのみ抽出します</translation>
    </message>
    <message>
        <source>Mine only these episodes, such as one player type&apos;s</source>
        <translation>これらのエピソード（特定のプレイヤータイプなど）からのみ抽出します</translation>
    </message>
    <message>
        <source>Cut this column&apos;s bins here</source>
        <translation>この列の区分の境界値を指定します</translation>
    </message>
    <message>
        <source>List the rules without testing them</source>
        <translation>検定せずにルールを一覧にします</translation>
    </message>
    <message>
        <source>Write every rule</source>
        <translation>すべてのルールを書き出します</translation>
    </message>
    <message>
        <source>Write the binned episodes</source>
        <translation>区分に変換したエピソードを書き出します</translation>
    </message>
    <message>
        <source>Write each experience by each variant</source>
        <translation>各体験をバリアント別に書き出します</translation>
    </message>
    <message>
        <source>Write the test of each single feature</source>
        <translation>特徴量ごとの検定結果を書き出します</translation>
    </message>
    <message>
        <source>%1 By default %2.</source>
        <translation>%1既定値は%2です。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>この処理に必要なメモリが足りません。</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>予期しないエラーが発生しました：%1</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation>%1行目は正しいJSONではありません：%2。</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>%1である必要があります。</translation>
    </message>
    <message>
        <source>a newer Playatlas wrote this file</source>
        <translation>このファイルは新しいバージョンのPlayatlasで作成されています。</translation>
    </message>
    <message>
        <source>Field %1: %2.</source>
        <extracomment>%2 is a cause, such as &quot;it is missing&quot;.</extracomment>
        <translation>フィールド%1：%2</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>指定されていません。</translation>
    </message>
    <message>
        <source>it must be text in quotation marks</source>
        <translation>引用符で囲んだテキストである必要があります。</translation>
    </message>
    <message>
        <source>it must be a list of texts</source>
        <translation>テキストのリストである必要があります。</translation>
    </message>
    <message>
        <source>it must be a list of numbers</source>
        <translation>数値のリストである必要があります。</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>数値である必要があります。</translation>
    </message>
    <message>
        <source>it must be at least %1</source>
        <translation>%1以上である必要があります。</translation>
    </message>
    <message>
        <source>it must be at most %1</source>
        <translation>%1以下である必要があります。</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>true または false である必要があります。</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1は使えません。%2のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>it must be an object in braces</source>
        <translation>波かっこで囲んだオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>it must be a list of objects</source>
        <translation>オブジェクトのリストである必要があります。</translation>
    </message>
    <message>
        <source>there is no such field here; the fields are %1</source>
        <translation>ここにそのようなフィールドはありません。使えるフィールドは%1です。</translation>
    </message>
    <message>
        <source>This processor has no vector target %1. It has %2.</source>
        <translation>このプロセッサーはベクトル命令セット%1に対応していません。使えるのは%2です。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>The line ends too early.</source>
        <translation>行が途中で終わっています。</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>Expected @attribute, but found %1.</source>
        <translation>@attribute があるはずの位置に%1があります。</translation>
    </message>
    <message>
        <source>There is no @data line, so this is not an ARFF file.</source>
        <translation>@data 行がないため、ARFFファイルではありません。</translation>
    </message>
    <message>
        <source>Attributes of the type %1 cannot be read.</source>
        <translation>%1型の属性は読み込めません。</translation>
    </message>
    <message numerus="yes">
        <source>The row does not have one value for each of the %n attribute(s).</source>
        <translation>
            <numerusform>この行の値の数が、属性の数（%n個）と一致しません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not the index of an attribute.</source>
        <translation>%1は属性のインデックスではありません。</translation>
    </message>
    <message>
        <source>Column %1: %2 counted with the commoner spelling.</source>
        <translation>列%1：%2は、より多く使われている表記にまとめました。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) such as %1 make this a column of categories.</source>
        <translation>
            <numerusform>%1などのセルが%n個あるため、この列はカテゴリとして扱います。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is not a number, and counts as missing (%n such cell(s)).</source>
        <translation>
            <numerusform>%1は数値ではないため、欠損として扱います（該当セル%n個）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is infinite, and counts as missing (%n such cell(s)).</source>
        <translation>
            <numerusform>%1は無限大のため、欠損として扱います（該当セル%n個）。</numerusform>
        </translation>
    </message>
    <message>
        <source>A cell is longer than the limit of 1 MB. Perhaps a quotation mark is never closed.</source>
        <translation>セルの長さが上限の1 MBを超えています。引用符が閉じられていない可能性があります。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>Header line %1, which starts with %, lacks a size.</source>
        <translation>ヘッダーの%1行目（% で始まる行）にサイズがありません。</translation>
    </message>
    <message>
        <source>Line %1 has %2 where a number should be.</source>
        <translation>%1行目の、数値があるはずの位置に%2があります。</translation>
    </message>
    <message>
        <source>Line %1 has %2 where a whole number from 0 to %3 should be.</source>
        <translation>%1行目の、0～%3の整数があるはずの位置に%2があります。</translation>
    </message>
    <message numerus="yes">
        <source>The third and fourth header lines should give the type and the name of each of the %n column(s), and rows should follow.</source>
        <translation>
            <numerusform>ヘッダーの3行目と4行目に%n個の列それぞれの型と名前を記述し、その後にデータ行を続ける必要があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could start with the day or the month. Say which (--dates day-first or month-first).</source>
        <translation>%1は日と月のどちらが先か判断できません。順序を指定してください（--dates day-first または month-first）。</translation>
    </message>
    <message>
        <source>%1 could have decimals or thousands. Say which mark is the decimal one (--decimal point or comma).</source>
        <translation>%1の記号は小数点とも桁区切りとも読めます。小数点の記号を指定してください（--decimal point または comma）。</translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation>ファイル数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>There is no table in this folder.</source>
        <translation>このフォルダーには表がありません。</translation>
    </message>
    <message>
        <source>No path matches %1. One of them is %2.</source>
        <translation>%1に一致するパスがありません。実際のパスは%2などです。</translation>
    </message>
    <message>
        <source>Left out, since their paths do not match: %1.</source>
        <translation>パスが一致しないため除外しました：%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Every file in this folder is empty.</source>
        <translation>このフォルダーのファイルはすべて空です。</translation>
    </message>
    <message>
        <source>Left out, since they are empty: %1.</source>
        <translation>空のため除外しました：%1。</translation>
    </message>
    <message>
        <source>The table is larger than the limit of %1 cells or %2 MB.</source>
        <translation>表の大きさが上限（%1セルまたは%2 MB）を超えています。</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of 1 MB.</source>
        <translation>セルの長さが上限の1 MBを超えています。</translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation>列数が上限の%1列を超えています。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB for a file of this size.</source>
        <translation>テキストの量が、このサイズのファイルでの上限（%1 MB）を超えています。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>ファイルを開けません：%1。</translation>
    </message>
    <message>
        <source>The file is cut short or damaged, and cannot be unpacked.</source>
        <translation>ファイルが途中で切れているか破損しているため、展開できません。</translation>
    </message>
    <message>
        <source>There is no encoding called %1.</source>
        <translation>%1という文字コードはありません。</translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Name the file&apos;s encoding (--encoding), such as windows-1252, or save it as UTF-8.</source>
        <translation>%1行目は%2のテキストではありません。ファイルの文字コード（Shift_JIS、windows-1252など）を指定するか（--encoding）、UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>Line %1 is too long for a table.</source>
        <translation>%1行目は、表の行としては長すぎます。</translation>
    </message>
    <message>
        <source>Line %1 holds a zero byte, so this is not a text table. If it is UTF-16, name that encoding (--encoding).</source>
        <translation>%1行目にヌルバイトがあるため、テキスト形式の表ではありません。UTF-16の場合は、その文字コードを指定してください（--encoding）。</translation>
    </message>
    <message>
        <source>This is not valid JSON, at character %1.</source>
        <translation>%1文字目がJSONとして正しくありません。</translation>
    </message>
    <message>
        <source>Values are nested deeper than the limit of %1.</source>
        <translation>値の入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation>波かっこで囲んだオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <extracomment>%2 is a cause, such as &quot;its folder does not exist.&quot;</extracomment>
        <translation>%1に書き込めません：%2</translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation>フォルダーが存在しません。</translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>this run reads or writes that file already.</source>
        <translation>このファイルは、今回の処理ですでに入力または出力に使われています。</translation>
    </message>
    <message>
        <source>the disk did not take all of it, and may be full.</source>
        <translation>最後まで書き込めませんでした。ディスクの空き容量が足りない可能性があります。</translation>
    </message>
    <message>
        <source>The file has a header but no pairs.</source>
        <translation>ファイルにはヘッダーがありますが、ペアがありません。</translation>
    </message>
    <message>
        <source>A pairs file needs the columns “a” and “b”, or “preferred” and “other”, but this one has %1.</source>
        <translation>ペアファイルには列「a」と「b」、または「preferred」と「other」が必要ですが、このファイルの列は%1です。</translation>
    </message>
    <message>
        <source>No column holds answers. An answer is A, B, both or neither.</source>
        <translation>回答を含む列がありません。回答は A、B、both、neither のいずれかです。</translation>
    </message>
    <message>
        <source>With a column “question”, only one other column may hold answers.</source>
        <translation>列「question」がある場合、回答を入れられる列はほかに1つだけです。</translation>
    </message>
    <message>
        <source>Left out for lack of answers (A, B, both or neither): %1.</source>
        <translation>回答（A、B、both、neither）がないため除外しました：%1。</translation>
    </message>
    <message>
        <source>Two episodes have the id %1, so a pair cannot name one. Give the role “id” to columns that tell them apart.</source>
        <translation>IDが%1のエピソードが2つあるため、ペアから特定できません。両者を区別できる列に役割「エピソードID」（id）を割り当ててください。</translation>
    </message>
    <message>
        <source>no episode has the id %1.</source>
        <translation>IDが%1のエピソードはありません。</translation>
    </message>
    <message>
        <source>%1 Most pairs are like that. Check which column of the table has the role “id”.</source>
        <translation>%1ほとんどのペアが同じ状態です。表のどの列に役割「エピソードID」（id）が割り当てられているか確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 Left out: %n such pair(s).</source>
        <translation>
            <numerusform>%1該当するペア%n組を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not say whether A or B was played first.</source>
        <translation>%1では、AとBのどちらが先にプレイされたかわかりません。</translation>
    </message>
    <message>
        <source>%1 is not an answer. Use A, B, both, neither or a blank.</source>
        <translation>%1は回答として使えません。A、B、both、neither、空欄のいずれかにしてください。</translation>
    </message>
    <message>
        <source>%1 is compared with itself.</source>
        <translation>%1がそれ自身と比較されています。</translation>
    </message>
    <message>
        <source>No player&apos;s ranking matches two of their episodes.</source>
        <translation>どのプレイヤーの順位付けも、本人の2つのエピソードに対応付けられません。</translation>
    </message>
    <message>
        <source>Left out, since their episodes could not be matched: %1.</source>
        <translation>エピソードを対応付けられなかったため除外しました：%1。</translation>
    </message>
    <message>
        <source>Each player&apos;s episodes were matched, in the table&apos;s order, to the columns that start with %1.</source>
        <translation>各プレイヤーのエピソードを、表の順に、%1以降の列に対応付けました。</translation>
    </message>
    <message>
        <source>These look like rankings, but no column names the table&apos;s players.</source>
        <translation>順位データのようですが、表のプレイヤーを示す列がありません。</translation>
    </message>
    <message>
        <source>These look like rankings, but no column of the table names the ranked variants. A pairs file needs the columns “a” and “b”.</source>
        <translation>順位データのようですが、順位付けされたバリアントを示す列が表にありません。ペアファイルの場合は、列「a」と「b」が必要です。</translation>
    </message>
    <message>
        <source>%1 has several episodes of one variant, so a rank names none of them.</source>
        <translation>%1には同じバリアントのエピソードが複数あるため、順位がどれを指すか特定できません。</translation>
    </message>
    <message>
        <source>A roles file needs the header “column,role”, but this one has %1.</source>
        <translation>役割ファイルにはヘッダー「column,role」が必要ですが、このファイルのヘッダーは%1です。</translation>
    </message>
    <message>
        <source>Row %1 has a role but names no column.</source>
        <translation>%1行目には役割がありますが、列名がありません。</translation>
    </message>
    <message>
        <source>Row %1: %2 is not a role. The roles are %3.</source>
        <translation>%1行目：%2という役割はありません。使える役割は%3です。</translation>
    </message>
    <message>
        <source>Row %1 gives %2 a second role.</source>
        <translation>%1行目で、%2に2つ目の役割が割り当てられています。</translation>
    </message>
    <message>
        <source>The roles name %1, which the table lacks, and leave out %2, which it has. Correct or remove those names.</source>
        <translation>役割の指定には表にない%1が含まれ、表にある%2が含まれていません。これらの名前を修正するか削除してください。</translation>
    </message>
    <message>
        <source>The roles name %1, which the table lacks.</source>
        <translation>役割の指定に、表にない%1が含まれています。</translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header.</source>
        <translation>%1行目は空のため、ヘッダーにできません。</translation>
    </message>
    <message>
        <source>The table starts at row %1; what is above it was left out.</source>
        <translation>表は%1行目から始まります。それより上は除外しました。</translation>
    </message>
    <message>
        <source>Row %1 looks like data, so the columns were numbered. If it is the header, say so (--header-row).</source>
        <translation>%1行目はデータのように見えるため、列には番号を付けました。この行がヘッダーの場合は、そのように指定してください（--header-row）。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for holding a comment, a ruled line or the header again.</source>
        <translation>
            <numerusform>コメント、罫線、またはヘッダーの繰り返しである%n行を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 describes the columns, and is not an episode.</source>
        <translation>%1行目は列の説明であり、エピソードではありません。</translation>
    </message>
    <message>
        <source>Row %1 sums up the others, and was left out.</source>
        <translation>%1行目は集計行のため、除外しました。</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, but the header has %3. Put a cell that holds the separator in quotation marks.</source>
        <translation>%1行目にはセルが%2個ありますが、ヘッダーは%3個です。区切り文字を含むセルは引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Row %1 is the first with fewer cells than the header. The cells that such rows lack count as missing.</source>
        <translation>ヘッダーよりセルが少ない行があります（最初は%1行目）。足りないセルは欠損として扱います。</translation>
    </message>
    <message>
        <source>Another column is called %1, so this one is %2.</source>
        <translation>%1という列がすでにあるため、この列は%2としました。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1行目、列%2：%3</translation>
    </message>
    <message>
        <source>This kind of workbook cannot be read. Save it as xlsx or CSV.</source>
        <translation>この形式のブックは読み込めません。xlsxまたはCSVで保存してください。</translation>
    </message>
    <message>
        <source>There is no sheet in this file.</source>
        <translation>このファイルにはシートがありません。</translation>
    </message>
    <message>
        <source>There is no sheet %1. The workbook has %2.</source>
        <translation>シート%1はありません。ブックにあるシートは%2です。</translation>
    </message>
    <message>
        <source>Several sheets hold a table. Choose one of %1 (--sheet).</source>
        <translation>複数のシートに表があります。%1から1つ選んでください（--sheet）。</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook, or it is damaged or has a password.</source>
        <translation>xlsxブックではないか、破損しているか、パスワードで保護されています。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 MB for its size.</source>
        <translation>ブックを展開すると、このサイズでの上限（%1 MB）を超えます。</translation>
    </message>
    <message>
        <source>Field “cut.end”: so many episodes overlap that most of them cannot be ending.</source>
        <translation>フィールド「cut.end」：重なり合うエピソードが多すぎます。大半が終了していないと考えられます。</translation>
    </message>
    <message>
        <source>Field “cut.start”: no event %1 starts an episode.</source>
        <translation>フィールド「cut.start」：エピソードを開始するイベント%1が見つかりません。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) had a start but no end, and ran to the last event.</source>
        <translation>
            <numerusform>%n件のエピソードは開始だけで終了がないため、最後のイベントまで続くものとしました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n end event(s) came outside an episode, and ended nothing.</source>
        <translation>
            <numerusform>%n件の終了イベントはエピソードの外で発生したため、何も終了させていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) came before the one above them, and were put in order of time.</source>
        <translation>
            <numerusform>%n件のイベントは直前の行より時刻が早いため、時刻順に並べ替えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It needs a name that no other column has.</source>
        <translation>ほかの列と重複しない名前が必要です。</translation>
    </message>
    <message>
        <source>Field “measures[%1]”, %2: %3</source>
        <translation>フィールド「measures[%1]」の%2：%3</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1の%2行目</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>列%1はありません。</translation>
    </message>
    <message>
        <source>Field %1: %2. The log has %3.</source>
        <translation>フィールド%1：%2ログにある列は%3です。</translation>
    </message>
    <message>
        <source>There are more events than the limit of %1.</source>
        <translation>イベント数が上限の%1件を超えています。</translation>
    </message>
    <message>
        <source>The logs have no events.</source>
        <translation>ログにイベントがありません。</translation>
    </message>
    <message>
        <source>Events counted with the commoner spelling: %1.</source>
        <translation>より多く使われている表記にまとめたイベント：%1。</translation>
    </message>
    <message>
        <source>A pattern for paths applies to folders, and %1 is a file.</source>
        <translation>パスのパターンはフォルダーに使うものですが、%1はファイルです。</translation>
    </message>
    <message>
        <source>The logs are empty.</source>
        <translation>ログが空です。</translation>
    </message>
    <message>
        <source>Field “event”: %1 kinds of event in %2 episodes are too many to count. Check that it names the right column, or set “counts” to false.</source>
        <translation>フィールド「event」：%2件のエピソードにイベントが%1種類あり、多すぎて集計できません。正しい列を指定しているか確認するか、「counts」を false にしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n start(s) had no end, and lasted until the episode ended.</source>
        <translation>
            <numerusform>%1：%n件の開始に対応する終了がないため、エピソードの終わりまで続くものとしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 uses the event %2, which never occurs.</source>
        <translation>%1で使われているイベント%2は、一度も発生していません。</translation>
    </message>
    <message>
        <source>it must use a column</source>
        <translation>列を1つ以上使う必要があります。</translation>
    </message>
    <message>
        <source>cut either by a pause or by start and end events</source>
        <translation>分割には、中断か、開始・終了イベントのどちらか一方を使ってください。</translation>
    </message>
    <message>
        <source>it must be one of the columns in “by”</source>
        <translation>「by」に指定した列のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>A map needs numbers, but the column %1 holds text or names.</source>
        <translation>マップには数値が必要ですが、列%1にはテキストまたは名前が入っています。</translation>
    </message>
    <message>
        <source>The column %1 has values beyond ±%2, which must be scaled for a map.</source>
        <translation>列%1には±%2を超える値があるため、マップで使うにはスケーリングが必要です。</translation>
    </message>
    <message>
        <source>The values of the column %1 lie too far apart to be scaled.</source>
        <translation>列%1は値の幅が大きすぎて、スケーリングできません。</translation>
    </message>
    <message>
        <source>Players do not keep their type: two episodes of one player share it %1 of the time (%2 by chance). These are kinds of episode more than kinds of player.</source>
        <translation>プレイヤーのタイプは一定していません。同じプレイヤーの2つのエピソードでタイプが一致する割合は%1です（偶然なら%2）。これらはプレイヤーの種類というより、エピソードの種類です。</translation>
    </message>
    <message>
        <source>Players mostly keep their type: two episodes of one player share it %1 of the time (%2 by chance).</source>
        <translation>プレイヤーのタイプはおおむね一定です。同じプレイヤーの2つのエピソードでタイプが一致する割合は%1です（偶然なら%2）。</translation>
    </message>
    <message numerus="yes">
        <source>The %n segment(s) here are cuts through a continuum, not natural types: players near a border differ little.</source>
        <translation>
            <numerusform>この%n個のセグメントは連続体を区切ったもので、自然なタイプではありません。境界付近のプレイヤーにはほとんど違いがありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), drawn or imported.</source>
        <translation>
            <numerusform>マップには、描画またはインポートしたタイプが%n個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), carried over from an earlier map through their episodes.</source>
        <translation>
            <numerusform>マップには、以前のマップからエピソードを通じて引き継いだタイプが%n個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), suggested and then edited.</source>
        <translation>
            <numerusform>マップには、提案をもとに編集したタイプが%n個あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play falls into %n natural type(s), with few episodes in between.</source>
        <translation>
            <numerusform>プレイは%n個の自然なタイプに分かれ、その中間のエピソードはわずかです。</numerusform>
        </translation>
    </message>
    <message>
        <source>These types merely restate %1, and add little to what the table already says.</source>
        <translation>これらのタイプは%1の言い換えにすぎず、表からわかること以上の情報はほとんどありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) could not be placed, having no value for any feature of the map.</source>
        <translation>
            <numerusform>%n件のエピソードは、マップのどの特徴量にも値がないため配置できませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map uses the %n feature(s) with cluster structure: %1.</source>
        <translation>
            <numerusform>マップには、クラスター構造のある%n個の特徴量を使っています：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No feature shows cluster structure, so the map uses every usable one: %1.</source>
        <translation>クラスター構造のある特徴量がないため、マップには使える特徴量をすべて使っています：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The map uses %n chosen feature(s): %1.</source>
        <translation>
            <numerusform>マップには、指定された%n個の特徴量を使っています：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forward selection gave the map %n feature(s): %1.</source>
        <translation>
            <numerusform>マップには、前向き選択で選ばれた%n個の特徴量を使っています：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map was imported, and uses %n feature(s): %1.</source>
        <translation>
            <numerusform>このマップはインポートされたもので、%n個の特徴量を使っています：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 toroid</source>
        <translation>%1×%2のトーラス状マップ</translation>
    </message>
    <message>
        <source>%1×%2 planar map</source>
        <translation>%1×%2の平面マップ</translation>
    </message>
    <message>
        <source>%1 with one row a player; quantization error %2, topographic error %3.</source>
        <translation>%1（1プレイヤー1行）。量子化誤差は%2、位相誤差は%3です。</translation>
    </message>
    <message>
        <source>%1; quantization error %2, topographic error %3.</source>
        <translation>%1。量子化誤差は%2、位相誤差は%3です。</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation>
            <numerusform>エピソード%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (%2) from %3</source>
        <extracomment>Such as &quot;40 episodes (12%) from 9 players&quot;.</extracomment>
        <translation>%1（%2）、%3</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>プレイヤー%n人</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) on the map</source>
        <translation>
            <numerusform>マップ上のエピソード%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all with a type</source>
        <translation>%1、すべてタイプあり</translation>
    </message>
    <message>
        <source>%1, %2 without a type</source>
        <translation>%1、うちタイプなし%2件</translation>
    </message>
    <message>
        <source>%1; %2 could not be placed</source>
        <translation>%1、ほかに配置不可%2件</translation>
    </message>
    <message>
        <source>No episode has this type.</source>
        <translation>このタイプのエピソードはありません。</translation>
    </message>
    <message>
        <source>Most typical: %1.</source>
        <translation>最も典型的な例：%1。</translation>
    </message>
    <message>
        <source>A grid of %1×%2 is not possible. Each side needs at least %3 neurons, and a map holds at most %4.</source>
        <translation>%1×%2のグリッドは作成できません。ニューロンは各辺に%3個以上必要で、マップ全体では最大%4個です。</translation>
    </message>
    <message>
        <source>medium %1</source>
        <translation>%1が中程度</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1なし</translation>
    </message>
    <message>
        <source>high %1</source>
        <translation>%1が高め</translation>
    </message>
    <message>
        <source>low %1</source>
        <translation>%1が低め</translation>
    </message>
    <message>
        <source>Average all round</source>
        <translation>全体に平均的</translation>
    </message>
    <message>
        <source>%1, %2 near %3</source>
        <translation>%1、%2が%3前後</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>A map trains for 1 to %1 epochs, not %2.</source>
        <translation>マップの学習エポック数は1～%1です。%2は指定できません。</translation>
    </message>
    <message>
        <source>Choose at least one feature for the map.</source>
        <translation>マップに使う特徴量を1つ以上選んでください。</translation>
    </message>
    <message>
        <source>A map needs a column of numbers with the role “observable”, such as a score, and this table has none.</source>
        <translation>マップには、役割が「観測値」（observable）の数値列（スコアなど）が必要ですが、この表にはありません。</translation>
    </message>
    <message>
        <source>A map takes at most %1 features, and there are %2.</source>
        <translation>マップに使える特徴量は最大%1個ですが、%2個あります。</translation>
    </message>
    <message>
        <source>No episode has a value for %1, so there is nothing to map.</source>
        <translation>%1に値のあるエピソードがないため、マップに配置するものがありません。</translation>
    </message>
    <message>
        <source>Choosing features</source>
        <translation>特徴量を選択中</translation>
    </message>
    <message>
        <source>Training the map</source>
        <translation>マップを学習中</translation>
    </message>
    <message>
        <source>A map holds at most %1 weights, one for each neuron and feature. Choose a smaller grid or fewer features.</source>
        <translation>マップの重み（ニューロン数×特徴量数）は最大%1個です。グリッドを小さくするか、特徴量を減らしてください。</translation>
    </message>
    <message>
        <source>A map holds at most %1 player types.</source>
        <translation>1つのマップに作成できるプレイヤータイプは最大%1個です。</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>タイプ%1</translation>
    </message>
    <message>
        <source>A player type needs a name.</source>
        <translation>プレイヤータイプには名前が必要です。</translation>
    </message>
    <message>
        <source>Another player type is already called %1. To make them one, merge them.</source>
        <translation>%1というプレイヤータイプはすでにあります。1つにまとめるには、統合してください。</translation>
    </message>
    <message>
        <source>No episode could be placed on this map, so it shows no types.</source>
        <translation>このマップにはエピソードを1件も配置できなかったため、タイプはありません。</translation>
    </message>
    <message>
        <source>A map holds 1 to %1 player types.</source>
        <translation>1つのマップに作成できるプレイヤータイプは1～%1個です。</translation>
    </message>
    <message>
        <source>Looking for player types</source>
        <translation>プレイヤータイプを探索中</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>エピソード</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>タイプなし</translation>
    </message>
    <message>
        <source>All episodes</source>
        <translation>全エピソード</translation>
    </message>
    <message>
        <source>Values are missing in %1. A missing value counts as the feature&apos;s mean in the training games.</source>
        <translation>%1に欠損値があります。欠損値は、学習に使ったゲームでのその特徴量の平均として扱います。</translation>
    </message>
    <message>
        <source>Left out, so that no answer predicts itself: %1.</source>
        <translation>回答がそれ自身の予測に使われないよう除外しました：%1。</translation>
    </message>
    <message>
        <source>Left out for having too many different labels: %1.</source>
        <translation>ラベルの種類が多すぎるため除外しました：%1。</translation>
    </message>
    <message>
        <source>No feature differs between the compared episodes. Check the roles: only profile, design, controllable and observable columns are used.</source>
        <translation>比較されたエピソード間で違いのある特徴量がありません。役割を確認してください。使われるのは「プロフィール」「デザイン」「制御可能」「観測値」の列だけです。</translation>
    </message>
    <message>
        <source>higher %1</source>
        <translation>%1が高いこと</translation>
    </message>
    <message>
        <source>lower %1</source>
        <translation>%1が低いこと</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1でないこと</translation>
    </message>
    <message>
        <source>Played later</source>
        <translation>後にプレイ</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>Of two like games, the later one is picked %1 of the time.</source>
        <translation>ほかの条件が同じ2つのゲームでは、後にプレイしたほうが%1の確率で選ばれます。</translation>
    </message>
    <message>
        <source>Of two like games, the one with %1 higher by %2 is picked %3 of the time.</source>
        <translation>ほかの条件が同じ2つのゲームでは、%1が%2だけ高いほうが%3の確率で選ばれます。</translation>
    </message>
    <message>
        <source>Of two like games, the one whose %1 is %2 is picked %3 of the time.</source>
        <translation>ほかの条件が同じ2つのゲームでは、%1が%2のほうが%3の確率で選ばれます。</translation>
    </message>
    <message>
        <source>No feature earned a place in this model.</source>
        <translation>このモデルに採用された特徴量はありません。</translation>
    </message>
    <message>
        <source>These features describe the answers given, and may not hold for anyone else.</source>
        <translation>これらの特徴量は得られた回答を説明するもので、ほかの人には当てはまらない可能性があります。</translation>
    </message>
    <message>
        <source>This model does not clearly beat the baseline, so do not act on its features. They may be chance.</source>
        <translation>このモデルはベースラインを明確には上回っていないため、その特徴量を判断の根拠にしないでください。偶然の可能性があります。</translation>
    </message>
    <message>
        <source>%1 players pick the game with %2.</source>
        <extracomment>%1 is a player type, and %2 a list such as &quot;higher speed and lower damage&quot;.</extracomment>
        <translation>%1のプレイヤーがゲームを選ぶ決め手は、%2です。</translation>
    </message>
    <message>
        <source>Pairs were derived within each player from %1. The episode with the higher value counts as picked.</source>
        <translation>%1から、プレイヤーごとにペアを生成しました。値が高いほうのエピソードが選ばれたものとみなします。</translation>
    </message>
    <message>
        <source>Pairs were derived within each player from %1. The episode with the lower value counts as picked.</source>
        <translation>%1から、プレイヤーごとにペアを生成しました。値が低いほうのエピソードが選ばれたものとみなします。</translation>
    </message>
    <message>
        <source>Where a player has many episodes, each is compared with a random sample of the others.</source>
        <translation>エピソードが多いプレイヤーについては、各エピソードを、残りから無作為に選んだ一部と比較します。</translation>
    </message>
    <message>
        <source>Preferences are learned from pairs of episodes. Add a pairs file, or give a column of ratings or ranks the role “experience”.</source>
        <translation>好みはエピソードのペアから学習します。ペアファイルを追加するか、評価または順位の列に役割「体験」（experience）を割り当ててください。</translation>
    </message>
    <message>
        <source>Column %1 does not hold the kind of value that the model learned from.</source>
        <translation>列%1の値の種類が、モデルの学習時と異なります。</translation>
    </message>
    <message>
        <source>There is no question %1. The questions are %2.</source>
        <translation>質問%1はありません。質問は%2です。</translation>
    </message>
    <message>
        <source>There are no player types, so the models that use them were left out.</source>
        <translation>プレイヤータイプがないため、タイプを使うモデルは除外しました。</translation>
    </message>
    <message>
        <source>Every chosen model needs player types, and there are none.</source>
        <translation>選択したモデルはすべてプレイヤータイプを必要としますが、タイプがありません。</translation>
    </message>
    <message>
        <source>Too few clear answers: %1 picked A or B, and a model needs %2.</source>
        <translation>明確な回答が少なすぎます。AまたはBを選んだ回答は%1件ですが、モデルには%2件必要です。</translation>
    </message>
    <message>
        <source>%1 answers by %2 features is more than the limit of %3 values. Give some columns the role “ignore”.</source>
        <translation>回答%1件×特徴量%2個では、値の数が上限の%3個を超えます。一部の列に役割「無視」（ignore）を割り当ててください。</translation>
    </message>
    <message>
        <source>No column names the player, so each episode counts as its own. If people answered several times, accuracies may be too high.</source>
        <translation>プレイヤーを示す列がないため、各エピソードを別々のプレイヤーとして扱います。同じ人が複数回答えている場合、正解率が高く出すぎる可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>Evolution selected its features on a random sample of %n pair(s).</source>
        <translation>
            <numerusform>進化計算では、無作為に選んだ%n組のペアで特徴量を選択しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting answers</source>
        <translation>回答を集計中</translation>
    </message>
    <message>
        <source>The paper&apos;s tables</source>
        <translation>論文の表</translation>
    </message>
    <message>
        <source>Pairs cannot be derived from %1, because it does not hold numbers.</source>
        <translation>%1は数値の列ではないため、ペアを生成できません。</translation>
    </message>
    <message>
        <source>%1 cannot give the playing order, because it does not hold numbers.</source>
        <translation>%1は数値の列ではないため、プレイ順には使えません。</translation>
    </message>
    <message>
        <source>%1 cannot name the variants, because it has more than %2 different values.</source>
        <translation>%1は値が%2種類を超えるため、バリアントには使えません。</translation>
    </message>
    <message>
        <source>SLP, selection score</source>
        <translation>SLP：選択スコア</translation>
    </message>
    <message>
        <source>SLP+ESOM, selection score</source>
        <translation>SLP+ESOM：選択スコア</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>p値</translation>
    </message>
    <message>
        <source>SLP on types only, selection score</source>
        <translation>SLP（タイプのみ）：選択スコア</translation>
    </message>
    <message>
        <source>SLP, held-out accuracy</source>
        <translation>SLP：検証正解率</translation>
    </message>
    <message>
        <source>SLP+ESOM, held-out accuracy</source>
        <translation>SLP+ESOM：検証正解率</translation>
    </message>
    <message>
        <source>SLP on types only, held-out accuracy</source>
        <translation>SLP（タイプのみ）：検証正解率</translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation>&lt;%1</translation>
    </message>
    <message numerus="yes">
        <source>Table II: means of %n selection run(s), cross-validated by pair</source>
        <translation>
            <numerusform>表II：特徴量選択%n回の平均（ペア単位の交差検証）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table III: means of %n selection run(s) on one split, with types from a map that saw no validation game</source>
        <translation>
            <numerusform>表III：同一の分割での特徴量選択%n回の平均（タイプは検証用のゲームを使わずに作ったマップによる）</numerusform>
        </translation>
    </message>
    <message>
        <source>A selection score is the highest that selection found, on the folds that it used, and is about 69% even on coin flips. Only the held-out accuracy says how well new players are predicted.</source>
        <translation>選択スコアは、特徴量選択に使ったフォールド上で見つかった最高値で、コイン投げのデータでも約69%になります。新しいプレイヤーをどれだけ予測できるかがわかるのは、検証正解率だけです。</translation>
    </message>
    <message>
        <source>SLP is the single neuron, and ESOM the player types. As in the paper, a tie counts as wrong in selection scores, and the p-value is a t-test over reruns: it measures the luck of the search, not of the players.</source>
        <translation>SLPは単一のニューロン、ESOMはプレイヤータイプを表します。論文と同様に、選択スコアでは同点を不正解とし、p値は繰り返し実行に対するt検定で求めています。このp値が測るのは探索の運によるばらつきで、プレイヤーによるばらつきではありません。</translation>
    </message>
    <message>
        <source>There are no player types to add.</source>
        <translation>追加できるプレイヤータイプがありません。</translation>
    </message>
    <message>
        <source>No map could be made without the validation games. %1</source>
        <translation>検証用のゲームを除くと、マップを作成できませんでした。%1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation>%1：%2 対 %3</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Playing order</source>
        <translation>プレイ順</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリアント</translation>
    </message>
    <message>
        <source>%1 of %2 clear answers (%3)</source>
        <extracomment>Follows &quot;was picked in&quot;. %3 is a share.</extracomment>
        <translation>明確な回答%2件中%1件（%3）</translation>
    </message>
    <message>
        <source>%1 of %2 clear answers (%3, likely %4)</source>
        <translation>明確な回答%2件中%1件（%3、推定範囲%4）</translation>
    </message>
    <message>
        <source>Predicts choices between new episodes %1 of the time, against %2 for %3.</source>
        <translation>新しいエピソード間の選択を、正解率%1で予測できます（%3では%2）。</translation>
    </message>
    <message>
        <source>Predicts new players&apos; choices %1 of the time, against %2 for %3.</source>
        <extracomment>%3 is a simple rule, such as &quot;always picking the first&quot; or &quot;tossing a coin&quot;.</extracomment>
        <translation>新しいプレイヤーの選択を、正解率%1で予測できます（%3では%2）。</translation>
    </message>
    <message numerus="yes">
        <source>Each of %n player(s) was predicted by a model that had never seen them.</source>
        <translation>
            <numerusform>%n人のプレイヤーそれぞれを、その人のデータを学習していないモデルで予測しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No player is named, so %n group(s) of episodes that were compared with each other were held out in turn.</source>
        <translation>
            <numerusform>プレイヤーが示されていないため、互いに比較されたエピソードのグループ%n個を、順に検証用に取り分けました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone judged the same episodes, so %n rater(s) were held out in turn. The result holds for new people, not for new episodes.</source>
        <translation>
            <numerusform>全員が同じエピソードを評価しているため、%n人の評価者を順に検証用に取り分けました。この結果は新しい人には当てはまりますが、新しいエピソードに当てはまるとは言えません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n episode(s) were judged again and again, so episodes were held out, and only pairs of two held-out episodes were tested.</source>
        <translation>
            <numerusform>同じ%n件のエピソードが繰り返し評価されているため、エピソードを検証用に取り分け、取り分けたエピソードどうしのペアだけで検証しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pairs compare the episodes of %n different player(s), so each pair was tested with both of its players held out.</source>
        <translation>
            <numerusform>ペアは%n人の異なるプレイヤーのエピソードを比較しているため、各ペアは、両方のプレイヤーを学習から外して検証しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>スパース</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>進化計算</translation>
    </message>
    <message>
        <source>Weighs all features at once and keeps the few that earn their place. Quick, and usually the more accurate.</source>
        <translation>すべての特徴量を一度に評価し、役に立つ少数だけを残します。高速で、通常はこちらのほうが正確です。</translation>
    </message>
    <message>
        <source>Breeds small neural networks and adds one feature at a time, as in the paper. Slower.</source>
        <translation>論文と同様に、小さなニューラルネットワークを進化させながら、特徴量を1つずつ追加します。時間がかかります。</translation>
    </message>
    <message>
        <source>%1, type as a feature</source>
        <translation>%1（タイプも特徴量）</translation>
    </message>
    <message>
        <source>%1, by type</source>
        <translation>%1（タイプ別）</translation>
    </message>
    <message>
        <source>%1, types only</source>
        <translation>%1（タイプのみ）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <extracomment>Percentage points, with their interval.</extracomment>
        <translation>%1ポイント（%2～%3）</translation>
    </message>
    <message>
        <source>Answers: %1 for A, %2 for B, %3 both and %4 neither.</source>
        <translation>回答はAが%1件、Bが%2件、「両方」が%3件、「どちらでもない」が%4件です。</translation>
    </message>
    <message>
        <source>%1 won over %2: it was picked in %3.</source>
        <translation>%1が%2を上回り、%3で選ばれました。</translation>
    </message>
    <message>
        <source>Of the variants, %1 won most clearly: it was picked in %2.</source>
        <translation>バリアントの中では%1が最も明確に優勢で、%2で選ばれました。</translation>
    </message>
    <message>
        <source>No variant clearly won: the leader, %1, was picked in %2.</source>
        <translation>明確に優勢なバリアントはありません。首位の%1は、%2で選ばれました。</translation>
    </message>
    <message>
        <source>%1 was played first in %2 of its pairs, so its result cannot be told apart from playing order.</source>
        <translation>%1はペアの%2で先にプレイされているため、その結果をプレイ順の影響と区別できません。</translation>
    </message>
    <message>
        <source>The playing order is not known, so its effect could not be checked.</source>
        <translation>プレイ順が不明なため、その影響は確認できませんでした。</translation>
    </message>
    <message>
        <source>There is no sign that playing order mattered: the earlier game was picked in %1.</source>
        <translation>プレイ順が影響した形跡はありません。先のゲームは、%1で選ばれました。</translation>
    </message>
    <message>
        <source>Playing order mattered: the earlier game was picked in %1.</source>
        <translation>プレイ順が影響しました。先のゲームが、%1で選ばれました。</translation>
    </message>
    <message>
        <source>Playing order mattered: the later game was picked in %1.</source>
        <translation>プレイ順が影響しました。後のゲームが、%1で選ばれました。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>モデルなし</translation>
    </message>
    <message>
        <source>Cannot be checked</source>
        <translation>検証不可</translation>
    </message>
    <message>
        <source>Predictable</source>
        <translation>予測可能</translation>
    </message>
    <message>
        <source>One variant wins</source>
        <translation>一方のバリアントが優勢</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>偶然の範囲</translation>
    </message>
    <message>
        <source>No model has been learned yet.</source>
        <translation>モデルはまだ学習されていません。</translation>
    </message>
    <message numerus="yes">
        <source>There is no accuracy: the answers come from %n player(s) or linked group(s), and at least %1 are needed to test on some that a model has not seen.</source>
        <translation>
            <numerusform>正解率は求められません。回答したプレイヤー（または比較でつながったグループ）の数は%nですが、学習に使っていないデータで検証するには%1以上必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing order explains most answers: %1 is right %2 of the time, and nothing measured does clearly better.</source>
        <translation>回答の大半はプレイ順で説明できます。%1の正解率は%2で、計測したどの項目もこれを明確には上回りません。</translation>
    </message>
    <message>
        <source>Only playing order matters, a little: %1 is right %2 of the time, and nothing measured does clearly better.</source>
        <translation>影響しているのはプレイ順だけで、それもわずかです。%1の正解率は%2で、計測したどの項目もこれを明確には上回りません。</translation>
    </message>
    <message>
        <source>Most prefer %1, and nothing measured explains who differs.</source>
        <translation>多くの人が%1を好んでいます。好みが分かれる理由は、計測したどの項目でも説明できません。</translation>
    </message>
    <message>
        <source>Not clearly better than a simple rule: right %1 of the time, against %2 for %3. More answers could settle it.</source>
        <translation>単純な予測を明確には上回りません。正解率は%1です（%3では%2）。回答が増えれば、はっきりする可能性があります。</translation>
    </message>
    <message>
        <source>No better than chance: nothing measured predicts these choices.</source>
        <translation>偶然と変わりません。計測したどの項目でも、これらの選択は予測できません。</translation>
    </message>
    <message>
        <source>always picking the first</source>
        <translation>常に先のゲームを選ぶ方法</translation>
    </message>
    <message>
        <source>always picking the later</source>
        <translation>常に後のゲームを選ぶ方法</translation>
    </message>
    <message>
        <source>always picking %1</source>
        <translation>常に%1を選ぶ方法</translation>
    </message>
    <message>
        <source>tossing a coin</source>
        <translation>コイン投げ</translation>
    </message>
    <message>
        <source>The baseline&apos;s rule is chosen without them too, so it can fall below 50%.</source>
        <translation>ベースラインの予測方法も検証用のデータを使わずに決めるため、50%を下回ることがあります。</translation>
    </message>
    <message>
        <source>One model is narrowly ahead of the baseline, which among several can be luck.</source>
        <translation>1つのモデルがベースラインをわずかに上回っていますが、複数試した中の1つなので偶然の可能性があります。</translation>
    </message>
    <message>
        <source>Player types do not clearly help: they change the accuracy by %1.</source>
        <translation>プレイヤータイプが予測に役立つとは言い切れません。正解率の変化は%1です。</translation>
    </message>
    <message>
        <source>Player types want different things: they change the accuracy by %1.</source>
        <translation>プレイヤータイプによって好みが異なります。タイプを使うと正解率は%1変化します。</translation>
    </message>
    <message>
        <source>Player types help: they change the accuracy by %1.</source>
        <translation>プレイヤータイプは予測に役立ちます。正解率の変化は%1です。</translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, and is %4.</source>
        <translation>「%1」は%2～%3の範囲で指定してください。現在の値は%4です。</translation>
    </message>
    <message>
        <source>Held-out folds</source>
        <translation>検証フォールド数</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>個体数</translation>
    </message>
    <message>
        <source>Networks in each generation.</source>
        <translation>各世代のネットワークの数です。</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>世代数</translation>
    </message>
    <message>
        <source>Generations of networks, counting the random first one.</source>
        <translation>ランダムに作る最初の世代を含む、ネットワークの世代数です。</translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation>交叉率</translation>
    </message>
    <message>
        <source>The share of children that mix the weights of two parents.</source>
        <translation>2つの親の重みを混ぜて作る子の割合です。</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>突然変異率</translation>
    </message>
    <message>
        <source>The chance that a child&apos;s weight is changed at random.</source>
        <translation>子の重みがランダムに変化する確率です。</translation>
    </message>
    <message>
        <source>Mutation size</source>
        <translation>突然変異の大きさ</translation>
    </message>
    <message>
        <source>The standard deviation of a random change.</source>
        <translation>ランダムな変化の標準偏差です。</translation>
    </message>
    <message>
        <source>Weight limit</source>
        <translation>重みの上限</translation>
    </message>
    <message>
        <source>Weights stay between minus and plus this.</source>
        <translation>重みの絶対値をこの値以下に保ちます。</translation>
    </message>
    <message>
        <source>Steepness, agreeing</source>
        <translation>傾き（一致時）</translation>
    </message>
    <message>
        <source>Steepness, disagreeing</source>
        <translation>傾き（不一致時）</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation>隠れニューロン数</translation>
    </message>
    <message>
        <source>A hidden layer can learn that the middle of a range is best. The paper has none.</source>
        <translation>隠れ層があると、範囲の中ほどが最も良いという関係も学習できます。論文では使っていません。</translation>
    </message>
    <message>
        <source>Selection folds</source>
        <translation>選択フォールド数</translation>
    </message>
    <message>
        <source>Networks per fold</source>
        <translation>ネットワーク数/フォールド</translation>
    </message>
    <message>
        <source>The best of this many networks counts in each selection fold.</source>
        <translation>各選択フォールドで、この数のネットワークから最良のものを採用します。</translation>
    </message>
    <message>
        <source>Final networks</source>
        <translation>最終ネットワーク数</translation>
    </message>
    <message>
        <source>The fittest of this many networks on the chosen features is kept.</source>
        <translation>選ばれた特徴量でこの数のネットワークを学習し、適応度が最も高いものを残します。</translation>
    </message>
    <message>
        <source>Most features</source>
        <translation>最大特徴量数</translation>
    </message>
    <message>
        <source>Selection stops here, even if more features would help.</source>
        <translation>さらに特徴量を増やせば改善する場合でも、この数で選択を打ち切ります。</translation>
    </message>
    <message>
        <source>Pairs for selection</source>
        <translation>選択に使うペア数</translation>
    </message>
    <message>
        <source>Where there are more pairs, selection uses a random sample of this size.</source>
        <translation>ペアがこれより多い場合は、この数だけ無作為に選んで特徴量選択に使います。</translation>
    </message>
    <message>
        <source>Runs for Table II</source>
        <translation>表IIの実行回数</translation>
    </message>
    <message>
        <source>Selection runs behind each cell of the paper&apos;s Table II.</source>
        <translation>論文の表IIの各セルを求めるための、特徴量選択の回数です。</translation>
    </message>
    <message>
        <source>Runs for Table III</source>
        <translation>表IIIの実行回数</translation>
    </message>
    <message>
        <source>Selection runs behind each cell of the paper&apos;s Table III.</source>
        <translation>論文の表IIIの各セルを求めるための、特徴量選択の回数です。</translation>
    </message>
    <message>
        <source>No model is left to learn. Choose a learner; weights for each player type need the sparse one.</source>
        <translation>学習するモデルがありません。学習器を選んでください。プレイヤータイプ別の重みには、スパース学習器が必要です。</translation>
    </message>
    <message>
        <source>%1 has the answer %2, which is not in the order.</source>
        <translation>%1の回答%2が、指定した順序に含まれていません。</translation>
    </message>
    <message>
        <source>The pattern %1 is wrong: %2.</source>
        <translation>パターン%1が正しくありません：%2。</translation>
    </message>
    <message>
        <source>Give a separator and the number of a part, or a pattern.</source>
        <translation>区切り文字と取り出す部分の番号、またはパターンを指定してください。</translation>
    </message>
    <message>
        <source>%1 holds words, not numbers. Compare it with one, as in %2 = &quot;%3&quot;.</source>
        <translation>%1には数値ではなく文字列が入っています。%2 = &quot;%3&quot; のように文字列と比較してください。</translation>
    </message>
    <message>
        <source>A formula has between 1 and %1 characters.</source>
        <translation>数式は1～%1文字で入力してください。</translation>
    </message>
    <message>
        <source>There is no function %1. Put a column&apos;s name in square brackets if it has spaces or signs.</source>
        <translation>関数%1はありません。列名に空白や記号が含まれる場合は、角かっこで囲んでください。</translation>
    </message>
    <message>
        <source>The formula %1 cannot be understood. Check its brackets and signs, put names with spaces in square brackets, and write decimals with a point.</source>
        <translation>数式%1を解釈できません。かっこと記号を確認してください。空白を含む名前は角かっこで囲み、小数点にはピリオドを使います。</translation>
    </message>
    <message>
        <source>%1 must hold numbers or dates to mark a stretch of play.</source>
        <translation>プレイ区間を示すには、%1に数値または日付が入っている必要があります。</translation>
    </message>
    <message>
        <source>No key matches. The episodes have %1, and %2 has %3.</source>
        <translation>一致するキーがありません。エピソード側のキーは%1、%2側のキーは%3です。</translation>
    </message>
    <message>
        <source>%1 Choose the mean, the first or the last (--repeats).</source>
        <translation>%1平均、最初、最後のどれを使うか選んでください（--repeats）。</translation>
    </message>
    <message>
        <source>Name the columns that tie %1 to the episodes (--on).</source>
        <translation>%1をエピソードに対応付ける列を指定してください（--on）。</translation>
    </message>
    <message>
        <source>Column %1 has the answer %2, which names none of the variants %3.</source>
        <translation>列%1の回答%2は、バリアント%3のどれにも当たりません。</translation>
    </message>
    <message>
        <source>Each measure needs a name and at least one column.</source>
        <translation>各指標には、名前と1つ以上の列が必要です。</translation>
    </message>
    <message>
        <source>Name from 2 to %1 variants, each differently.</source>
        <translation>2～%1個のバリアントを、それぞれ異なる名前で指定してください。</translation>
    </message>
    <message>
        <source>%1 would exclude every episode.</source>
        <translation>条件%1では、すべてのエピソードが除外されてしまいます。</translation>
    </message>
    <message>
        <source>Give the new column a name.</source>
        <translation>新しい列に名前を付けてください。</translation>
    </message>
    <message>
        <source>There is already a column %1.</source>
        <translation>列%1はすでにあります。</translation>
    </message>
    <message>
        <source>%1 counts as missing.</source>
        <translation>%1を欠損として扱います。</translation>
    </message>
    <message>
        <source>%1 counts as missing in %2.</source>
        <translation>%2の%1を欠損として扱います。</translation>
    </message>
    <message>
        <source>Answers to %1 run from %2 to %3.</source>
        <translation>%1の回答を%2から%3の順に並べます。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1を %2 で計算します。</translation>
    </message>
    <message>
        <source>%1 is a part of %2.</source>
        <translation>%2の一部を取り出して%1とします。</translation>
    </message>
    <message>
        <source>%1 groups the values of %2.</source>
        <translation>%2の値をグループ化して%1とします。</translation>
    </message>
    <message>
        <source>Episodes are excluded where %1.</source>
        <translation>%1 に当てはまるエピソードを除外します。</translation>
    </message>
    <message>
        <source>%1 is joined by %2.</source>
        <translation>%2をキーとして%1を結合します。</translation>
    </message>
    <message>
        <source>Each row is split into the variants %1.</source>
        <translation>各行をバリアント（%1）ごとに分割します。</translation>
    </message>
    <message>
        <source>The column %1 must hold numbers.</source>
        <translation>列%1には数値が入っている必要があります。</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1以下</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>%1より後</translation>
    </message>
    <message>
        <source>%1 or above</source>
        <translation>%1以上</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>%1超</translation>
    </message>
    <message>
        <source>mid</source>
        <translation>中程度</translation>
    </message>
    <message>
        <source> · </source>
        <translation> · </translation>
    </message>
    <message>
        <source>It never varies, so it is in no rule.</source>
        <translation>値が変化しないため、どのルールにも含まれません。</translation>
    </message>
    <message>
        <source>%1 covers %2 or more of the rated episodes, so it is in no rule.</source>
        <translation>%1は評価済みエピソードの%2以上を占めるため、どのルールにも含まれません。</translation>
    </message>
    <message>
        <source>One bin held over half of the ratings, so the cuts were evened out.</source>
        <translation>1つの区分に評価の過半数が集中したため、均等に近づくよう境界値を調整しました。</translation>
    </message>
    <message>
        <source>The cuts were set by hand.</source>
        <translation>境界値は手動で設定されています。</translation>
    </message>
    <message>
        <source>%1 does not vary among the rated episodes.</source>
        <translation>評価済みのエピソードでは、%1に違いがありません。</translation>
    </message>
    <message>
        <source>%1 (%2, from %3)</source>
        <extracomment>A variant and its result, such as &quot;Cave (3.4, from 9 players)&quot;.</extracomment>
        <translation>%1（%2、%3）</translation>
    </message>
    <message>
        <source>%1 was most often %2 when %3 was %4, and least often when it was %5.</source>
        <translation>%1が%2となる割合は、%3が%4のときに最も高く、%5のときに最も低くなりました。</translation>
    </message>
    <message>
        <source>%1 was highest when %2 was %3 and lowest when it was %4.</source>
        <translation>%1は、%2が%3のときに最も高く、%4のときに最も低くなりました。</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n rarer value(s).</source>
        <translation>
            <numerusform>出現の少ない値%n個は表示していません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing single features</source>
        <translation>特徴量を個別に検定中</translation>
    </message>
    <message>
        <source>Testing rules against shuffled ratings</source>
        <translation>評価をシャッフルしてルールを検定中</translation>
    </message>
    <message>
        <source>The focus was chosen on a table with other episodes. Clear it.</source>
        <translation>対象の絞り込みは、エピソードが異なる表で設定されたものです。解除してください。</translation>
    </message>
    <message>
        <source>Every experience column is empty. Rules need rated episodes.</source>
        <translation>体験の列がすべて空です。ルールの抽出には、評価済みのエピソードが必要です。</translation>
    </message>
    <message>
        <source>No episode in the focus was rated. Choose others, or clear it.</source>
        <translation>絞り込んだ対象に評価済みのエピソードがありません。別の対象を選ぶか、絞り込みを解除してください。</translation>
    </message>
    <message>
        <source>The table has column names but no episodes. Add a row for each fight, level or session.</source>
        <translation>表には列名がありますが、エピソードがありません。戦闘、ステージ、セッションなどの単位ごとに1行を追加してください。</translation>
    </message>
    <message>
        <source>Rules explain what players felt, but no column has the role “experience”. Give that role to a column of ratings.</source>
        <translation>ルールはプレイヤーがどう感じたかを説明するものですが、役割が「体験」（experience）の列がありません。評価の列にこの役割を割り当ててください。</translation>
    </message>
    <message>
        <source>The columns have %1 different values, too many to mine. Raise the minimum support, or ignore columns such as %2.</source>
        <translation>列の値が全部で%1種類あり、多すぎて抽出できません。最小支持度を上げるか、%2などの列を無視してください。</translation>
    </message>
    <message>
        <source>The columns %1 are near-copies; ignoring all but one of them would help.</source>
        <translation>列%1はほぼ同じ内容です。1つを残してほかを無視すると改善します。</translation>
    </message>
    <message>
        <source>These settings give more than %1 rules, which is the limit.</source>
        <translation>この設定では、ルールの数が上限の%1件を超えます。</translation>
    </message>
    <message>
        <source>These settings give too many rules to search: the limit is %1 rules, from %2 combinations of conditions.</source>
        <translation>この設定では、探索するルールが多すぎます。上限はルール%1件、条件の組み合わせ%2通りです。</translation>
    </message>
    <message>
        <source>Raise the minimum support above %1, or choose another template.</source>
        <translation>最小支持度を%1より大きくするか、別のテンプレートを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>Raise the minimum support above %1, or limit the length to %n condition(s).</source>
        <translation>
            <numerusform>最小支持度を%1より大きくするか、条件を%n個までに制限してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no outcome %1 to focus on. There are %2.</source>
        <translation>対象に指定された結果%1はありません。指定できるのは%2です。</translation>
    </message>
    <message>
        <source>Mining rules</source>
        <translation>ルールを抽出中</translation>
    </message>
    <message>
        <source> &amp; </source>
        <translation> &amp; </translation>
    </message>
    <message numerus="yes">
        <source>, from %n player(s)</source>
        <translation>
            <numerusform>、プレイヤー%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>When %1, %2 in %3 of %4 episodes%5 (%6, against %7 overall).</source>
        <extracomment>%1 and %2 list conditions and outcomes, each &quot;%1 was %2&quot;. %5 is &quot;, from 9 players&quot; or empty.</extracomment>
        <translation>%1のとき、%2だった割合は%6でした（全体では%7。該当はエピソード%4件中%3件%5）。</translation>
    </message>
    <message>
        <source>%1 was more often %2 when %3</source>
        <translation>%3のとき、%1が%2となる割合は高くなりました</translation>
    </message>
    <message>
        <source>%1 was less often %2 when %3</source>
        <translation>%3のとき、%1が%2となる割合は低くなりました</translation>
    </message>
    <message>
        <source>%1 tended towards %2 when %3</source>
        <translation>%3のとき、%1は%2に寄る傾向がありました</translation>
    </message>
    <message>
        <source>%1 tended to be higher when %2</source>
        <translation>%2のとき、%1は高くなる傾向がありました</translation>
    </message>
    <message>
        <source>%1 tended to be lower when %2</source>
        <translation>%2のとき、%1は低くなる傾向がありました</translation>
    </message>
    <message>
        <source>%1, once differences between players are allowed for (%2).</source>
        <extracomment>%1 is a clause such as &quot;Fun tended to be higher when ...&quot;, and %2 counts episodes.</extracomment>
        <translation>プレイヤー間の差を考慮すると、%1（%2）。</translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation>平均%1</translation>
    </message>
    <message>
        <source>%1: %2, against %3 otherwise (%4).</source>
        <extracomment>%1 is a clause such as &quot;Fun tended to be higher when ...&quot;, and %4 counts episodes.</extracomment>
        <translation>%1。この場合は%2、それ以外では%3です（%4）。</translation>
    </message>
    <message>
        <source>%1: %2, against %3 when it was %4 (%5).</source>
        <extracomment>%1 is such a clause too, %4 a range such as &quot;up to 3&quot;, and %5 counts episodes.</extracomment>
        <translation>%1。この場合は%2、%4の場合は%3です（%5）。</translation>
    </message>
    <message>
        <source>It overlaps with %1.</source>
        <translation>この知見は%1と重なっています。</translation>
    </message>
    <message>
        <source>The episodes in which %1 are exactly those in which %2, so %3 cannot be told apart.</source>
        <translation>%1のエピソードは、%2のエピソードと完全に一致するため、%3の影響は互いに区別できません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 Stands for %n similar result(s), on %2.</source>
        <translation>
            <numerusform>%1ほかに類似の関連%n件（%2）をまとめています。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no player column, so every episode counts as its own player. If people played more than once, the evidence is overstated.</source>
        <translation>プレイヤーの列がないため、各エピソードを別々のプレイヤーとして扱います。同じ人が複数回プレイしている場合、根拠は実際より強く見えます。</translation>
    </message>
    <message numerus="yes">
        <source>The ratings come from %n player(s), so even a supported finding may not hold for other people.</source>
        <translation>
            <numerusform>評価したプレイヤーは%n人だけなので、裏付けのある知見でも、ほかの人には当てはまらない可能性があります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n player(s) there are too few to support any but a very large difference between players, such as by %1.</source>
        <translation>
            <numerusform>プレイヤーが%n人と少ないため、プレイヤー間の差（%1によるものなど）は、非常に大きくない限り裏付けられません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Consecutive episodes often share their ratings, so each such stretch counts once: %1 has %2 stretches in %3 episodes.</source>
        <translation>連続するエピソードで評価が同じことが多いため、そのような区間は1回と数えます。%1では、エピソード%3件が%2区間になります。</translation>
    </message>
    <message>
        <source>Untested</source>
        <translation>未検定</translation>
    </message>
    <message>
        <source>Supported</source>
        <translation>裏付けあり</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Not tested against chance.</source>
        <translation>偶然かどうかは検定されていません。</translation>
    </message>
    <message>
        <source>Supported (p-value %1).</source>
        <translation>裏付けがあります（p値 %1）。</translation>
    </message>
    <message>
        <source>Unconfirmed: chance could have given it (p-value %1).</source>
        <translation>未確認です。偶然でも生じる可能性があります（p値 %1）。</translation>
    </message>
    <message>
        <source>How often chance alone would give any result this strong in a study like this one. At 0.05 or less it counts as supported.</source>
        <translation>同様の調査で、これほど強い関連が偶然だけで1つでも現れる確率です。0.05以下なら「裏付けあり」とします。</translation>
    </message>
    <message>
        <source>A rule is redundant if some of its conditions alone are at least as often right.</source>
        <translation>条件の一部だけでも同じかそれ以上の割合で当たる場合、そのルールは冗長です。</translation>
    </message>
    <message>
        <source>Ratings are shuffled between players and mined again, many times. A rule is supported if chance gives any rule as strong in at most 5% of studies.</source>
        <translation>評価をプレイヤー間でシャッフルして抽出し直すことを、何度も繰り返します。同じ強さのルールが偶然に1つでも現れる確率が5%以下なら、そのルールを「裏付けあり」とします。</translation>
    </message>
    <message>
        <source>No outcome occurs in %1 of the episodes, so there is no rule. Lower the minimum support.</source>
        <translation>エピソードの%1以上で生じる結果がないため、ルールはありません。最小支持度を下げてください。</translation>
    </message>
    <message>
        <source>No rule meets the thresholds. Try a support under %1, a confidence under %2, or a wider template.</source>
        <translation>しきい値を満たすルールがありません。支持度を%1未満にするか、確信度を%2未満にするか、より広いテンプレートを試してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) from %1</source>
        <translation>
            <numerusform>%1からルール%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1; chance could have given any of them.</source>
        <translation>%1。いずれも偶然で生じた可能性があります。</translation>
    </message>
    <message>
        <source>%1; %2 supported.</source>
        <translation>%1。うち%2件に裏付けがあります。</translation>
    </message>
    <message>
        <source>With these settings, no finding about the game or its players is supported.</source>
        <translation>この設定では、ゲームやプレイヤーについて裏付けのある知見はありません。</translation>
    </message>
    <message>
        <source>Nothing is supported: chance could have given every association in this study.</source>
        <translation>裏付けのある知見はありません。この調査の関連は、いずれも偶然で生じた可能性があります。</translation>
    </message>
    <message>
        <source>These went together more than chance explains. Whether one causes the other takes a playtest to tell.</source>
        <translation>これらには、偶然では説明できない関連がありました。因果関係があるかどうかは、プレイテストで確かめる必要があります。</translation>
    </message>
    <message>
        <source>%1 These are the strongest, as leads to test with more players.</source>
        <translation>%1以下は最も強かった関連です。プレイヤーを増やして検証する際の手がかりにしてください。</translation>
    </message>
    <message>
        <source>Contextual</source>
        <translation>文脈型</translation>
    </message>
    <message>
        <source>A condition is another rating: which experiences come together.</source>
        <translation>条件に別の評価を含みます。どの体験が同時に生じるかを示します。</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>適応型</translation>
    </message>
    <message>
        <source>A condition is something observed in play, which a game could react to.</source>
        <translation>条件に、プレイ中に観測され、ゲームが反応できるものを含みます。</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>動的</translation>
    </message>
    <message>
        <source>A condition is something that the game controls during play.</source>
        <translation>条件に、プレイ中にゲームが制御するものを含みます。</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静的</translation>
    </message>
    <message>
        <source>Every condition is known beforehand: the design or the player&apos;s profile.</source>
        <translation>すべての条件が、事前にわかるもの（デザインやプレイヤーのプロフィール）です。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>The outcome is not a single experience.</source>
        <translation>結果が単一の体験ではありません。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>Any conditions, with any one or more values as the outcome.</source>
        <translation>条件は任意で、任意の1つ以上の値を結果とします。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Any conditions, with any one value as the outcome.</source>
        <translation>条件は任意で、任意の1つの値を結果とします。</translation>
    </message>
    <message>
        <source>Experience</source>
        <translation>体験</translation>
    </message>
    <message>
        <source>Any conditions, with an experience as the outcome.</source>
        <translation>条件は任意で、体験を結果とします。</translation>
    </message>
    <message>
        <source>Observable</source>
        <translation>観測値</translation>
    </message>
    <message>
        <source>No condition is a rating, so the game can check them all by itself.</source>
        <translation>条件に評価を含まないため、ゲームだけですべての条件を判定できます。</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>コンテンツ</translation>
    </message>
    <message>
        <source>Every condition is known beforehand or controlled by the game.</source>
        <translation>すべての条件が、事前にわかるものか、ゲームが制御するものです。</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持度</translation>
    </message>
    <message>
        <source>The share of rated episodes with both the conditions and the outcome.</source>
        <translation>評価済みのエピソードのうち、条件と結果の両方に当てはまるものの割合です。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Of the episodes that meet the conditions, the share with the outcome.</source>
        <translation>条件を満たすエピソードのうち、その結果になったものの割合です。</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>リフト</translation>
    </message>
    <message>
        <source>How many times as common the outcome is under the conditions as overall.</source>
        <translation>条件を満たすとき、その結果が全体の何倍生じやすいかを示します。</translation>
    </message>
    <message>
        <source>Conviction</source>
        <translation>コンビクション</translation>
    </message>
    <message>
        <source>How many times as often the rule would be wrong if it were mere chance.</source>
        <translation>ルールが単なる偶然だった場合、外れる頻度が何倍になるかを示します。</translation>
    </message>
    <message>
        <source>Leverage</source>
        <translation>レバレッジ</translation>
    </message>
    <message>
        <source>The share of episodes that the rule covers beyond what chance would give.</source>
        <translation>ルールが当てはまるエピソードの割合が、偶然の場合をどれだけ上回るかを示します。</translation>
    </message>
    <message>
        <source>The minimum %1 must be from %2 to %3, not %4.</source>
        <translation>%1の最小値は%2～%3の範囲で指定してください。%4は使えません。</translation>
    </message>
    <message>
        <source>The cuts of %1 must be one number, or two in rising order.</source>
        <translation>%1の境界値には、数値を1つ、または昇順で2つ指定してください。</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（欠損）</translation>
    </message>
    <message numerus="yes">
        <source>it must hold %n number(s)</source>
        <translation>
            <numerusform>数値が%n個必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>a map has at least one feature, and at most %1 neurons</source>
        <translation>マップには1つ以上の特徴量が必要で、ニューロンは最大%1個です。</translation>
    </message>
    <message>
        <source>%1 is not the index of a type</source>
        <translation>%1はタイプのインデックスではありません。</translation>
    </message>
    <message>
        <source>it must list the map&apos;s types, in their order</source>
        <translation>マップのタイプを同じ順に列挙する必要があります。</translation>
    </message>
    <message>
        <source>with one cut it is low or high, and with two it may also be mid</source>
        <translation>境界値が1つなら low か high、2つなら mid も指定できます。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>実行%1</translation>
    </message>
    <message>
        <source>it must have one entry for each of the values</source>
        <translation>値ごとに1つの項目が必要です。</translation>
    </message>
    <message>
        <source>A part of the study is larger than the limit of 4 GB.</source>
        <translation>調査の一部が、上限の4 GBを超えています。</translation>
    </message>
    <message>
        <source>This is not a Playatlas study.</source>
        <translation>Playatlasの調査ファイルではありません。</translation>
    </message>
    <message>
        <source>The study is cut short, and cannot be opened.</source>
        <translation>調査ファイルが途中で切れているため、開けません。</translation>
    </message>
    <message>
        <source>The study could not be written in full. The disk may be full.</source>
        <translation>調査を最後まで書き込めませんでした。ディスクの空き容量が足りない可能性があります。</translation>
    </message>
    <message>
        <source>The study is damaged, and cannot be opened.</source>
        <translation>調査ファイルが破損しているため、開けません。</translation>
    </message>
    <message>
        <source>A newer Playatlas saved this study. Update Playatlas to open it.</source>
        <translation>この調査は新しいバージョンのPlayatlasで保存されています。開くにはPlayatlasを更新してください。</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高め</translation>
    </message>
    <message>
        <source>low</source>
        <translation>低め</translation>
    </message>
    <message>
        <source>There is no column %1. The table has %2.</source>
        <translation>列%1はありません。表にある列は%2です。</translation>
    </message>
    <message>
        <source>Player types</source>
        <translation>プレイヤータイプ</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>好み</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>%1: the result is out of date. Run it again first.</source>
        <translation>%1：結果が最新ではありません。先に実行し直してください。</translation>
    </message>
    <message>
        <source>No row can match %1. %2</source>
        <translation>%1に一致しうる行はありません。%2</translation>
    </message>
    <message>
        <source>The study has no types, preferences or rules yet.</source>
        <translation>この調査には、タイプ、好み、ルールがまだありません。</translation>
    </message>
    <message>
        <source>The table has no column %1, so each row counts as its own player.</source>
        <translation>表に列%1がないため、各行を別々のプレイヤーとして扱います。</translation>
    </message>
    <message>
        <source>always %1</source>
        <translation>常に%1</translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation>%1～%2、平均%3</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s): %1</source>
        <translation>
            <numerusform>%n種類：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>, …</source>
        <translation>、…</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n player(s).</source>
        <translation>
            <numerusform>%1、プレイヤー%n人。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each counted as its own player.</source>
        <translation>%1（それぞれ別のプレイヤーとして扱います）。</translation>
    </message>
    <message numerus="yes">
        <source>%1, compared on %n question(s).</source>
        <translation>
            <numerusform>%1を、%n件の質問で比較しています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation>
            <numerusform>ペア%n組</numerusform>
        </translation>
    </message>
    <message>
        <source>Lantern Deep (simulated)</source>
        <translation>Lantern Deep（シミュレーション）</translation>
    </message>
    <message>
        <source>It is for a grid of %1×%2, and the map is %3×%4. Import its .wts file too.</source>
        <translation>このファイルは%1×%2のグリッド用ですが、マップは%3×%4です。対応する .wts ファイルもインポートしてください。</translation>
    </message>
    <message>
        <source>Line %1 is about episode %2, which the table does not have.</source>
        <translation>%1行目のエピソード「%2」は、表にありません。</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>クラス%1</translation>
    </message>
    <message>
        <source>A map is imported from .wts, .umx, .bm and .cls files.</source>
        <translation>マップは .wts、.umx、.bm、.cls ファイルからインポートします。</translation>
    </message>
    <message>
        <source>It needs a map. Train one first, or import a .wts file too.</source>
        <translation>マップが必要です。先にマップを学習するか、.wts ファイルもインポートしてください。</translation>
    </message>
    <message>
        <source>The types were carried over to the new map, and every episode kept its type.</source>
        <translation>タイプを新しいマップに引き継ぎました。タイプが変わったエピソードはありません。</translation>
    </message>
    <message numerus="yes">
        <source>The types were carried over to the new map. %n episode(s) changed type, by landing among episodes of another.</source>
        <translation>
            <numerusform>タイプを新しいマップに引き継ぎました。%n件のエピソードは、別のタイプのエピソードの間に配置されたため、タイプが変わりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No place was left for %1, which can be drawn again.</source>
        <translation>%1の領域は残りませんでした。描き直すことができます。</translation>
    </message>
    <message>
        <source>The study has no player types yet.</source>
        <translation>この調査には、プレイヤータイプがまだありません。</translation>
    </message>
    <message>
        <source>The new playtest has no clear answer to it.</source>
        <translation>新しいプレイテストには、この質問への明確な回答がありません。</translation>
    </message>
    <message>
        <source>No rated episode of the new playtest meets its conditions.</source>
        <translation>新しいプレイテストには、この条件を満たす評価済みのエピソードがありません。</translation>
    </message>
    <message>
        <source>Of %1: %2.</source>
        <extracomment>Such as &quot;Of 3 rules: 2 held up and 1 unclear.&quot;</extracomment>
        <translation>%1の内訳：%2。</translation>
    </message>
    <message>
        <source>The new playtest has no episodes.</source>
        <translation>新しいプレイテストにはエピソードがありません。</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>判断保留</translation>
    </message>
    <message>
        <source>Held up</source>
        <translation>再現</translation>
    </message>
    <message>
        <source>Did not hold</source>
        <translation>再現せず</translation>
    </message>
    <message numerus="yes">
        <source>The findings were tested on %1: %2 from %n player(s).</source>
        <translation>
            <numerusform>知見を%1（%2、プレイヤー%n人）で検証しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player name(s) also occur in the first playtest. If those are the same people, this is an easier test than new players would be.</source>
        <translation>
            <numerusform>%n人のプレイヤー名が、最初のプレイテストにも含まれています。同じ人であれば、新しいプレイヤーの場合より甘い検証になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1が%2から%3へ</translation>
    </message>
    <message>
        <source>No type&apos;s share moved by more than chance would explain.</source>
        <translation>偶然の範囲を超えて割合が変化したタイプはありません。</translation>
    </message>
    <message>
        <source>The types&apos; shares moved: %1.</source>
        <translation>タイプの割合が変化しました：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n preference model(s)</source>
        <translation>
            <numerusform>好みモデル%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>This study was not made from logs, so it has no recipe.</source>
        <translation>この調査はログから作成されたものではないため、レシピがありません。</translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation>ログを読み込み中</translation>
    </message>
    <message>
        <source>Cutting and measuring episodes</source>
        <translation>エピソードに分割して計測中</translation>
    </message>
    <message>
        <source>The steps join %1, which is not beside the table. Name it with --join.</source>
        <translation>手順で結合する%1が、表と同じ場所にありません。--join で指定してください。</translation>
    </message>
    <message>
        <source>The name of a study ends in .%1, and %2 does not.</source>
        <translation>調査のファイル名は .%1 で終わる必要がありますが、%2はそうなっていません。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1を読み込み中</translation>
    </message>
    <message>
        <source>No question allows a model.</source>
        <translation>モデルを作成できる質問がありません。</translation>
    </message>
    <message>
        <source>No player types could be suggested. %1</source>
        <translation>プレイヤータイプを提案できませんでした。%1</translation>
    </message>
    <message>
        <source>Step %1 (%2) fails: %3</source>
        <translation>手順%1（%2）でエラーが発生しました：%3</translation>
    </message>
    <message>
        <source>No episode has %1 in the column %2, whose values are %3.</source>
        <translation>列%2が%1のエピソードはありません。この列の値は%3です。</translation>
    </message>
    <message>
        <source>The column %1 holds no numbers to cut.</source>
        <translation>列%1には、区分に分けられる数値がありません。</translation>
    </message>
    <message>
        <source>No steady trend is supported (p-value %1).</source>
        <translation>一貫した傾向は裏付けられていません（p値 %1）。</translation>
    </message>
    <message>
        <source>Chance could explain the difference (p-value %1).</source>
        <translation>この差は偶然でも説明できます（p値 %1）。</translation>
    </message>
    <message>
        <source>A difference in how often it was %1 is supported (p-value %2).</source>
        <translation>%1となる割合の差には裏付けがあります（p値 %2）。</translation>
    </message>
    <message>
        <source>The difference is supported (p-value %1).</source>
        <translation>この差には裏付けがあります（p値 %1）。</translation>
    </message>
    <message>
        <source>The trend is supported (p-value %1).</source>
        <translation>この傾向には裏付けがあります（p値 %1）。</translation>
    </message>
    <message>
        <source>That %1 differs from the rest is supported (p-value %2).</source>
        <translation>%1とそれ以外との差には裏付けがあります（p値 %2）。</translation>
    </message>
    <message>
        <source>Mined with the %1 template and at least %2.</source>
        <extracomment>%2 is a list such as &quot;support 0.1 and confidence 0.5&quot;.</extracomment>
        <translation>テンプレート「%1」で抽出しました。下限は%2です。</translation>
    </message>
    <message numerus="yes">
        <source>Rules have at most %n condition(s).</source>
        <translation>
            <numerusform>ルールの条件は最大%n個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The only outcomes are %1.</source>
        <translation>結果は%1に限定しています。</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n episode(s) of %1 count.</source>
        <translation>
            <numerusform>%1のエピソード%n件だけを対象としています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1を書き出し中</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1、%2：%3</translation>
    </message>
    <message>
        <source>%1, dropped</source>
        <translation>%1、除外</translation>
    </message>
    <message>
        <source>The commonest %1 of %2 values</source>
        <translation>%2種類の値のうち頻度の高い%1種類</translation>
    </message>
    <message>
        <source>Quantization error</source>
        <translation>量子化誤差</translation>
    </message>
    <message>
        <source>Topographic error</source>
        <translation>位相誤差</translation>
    </message>
    <message>
        <source>Features, in the order in which they were added</source>
        <translation>特徴量（追加された順）</translation>
    </message>
    <message>
        <source>Mean of ten maps</source>
        <translation>マップ10個の平均</translation>
    </message>
    <message>
        <source>others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Larger dots hold more episodes</source>
        <translation>点が大きいほどエピソードが多い</translation>
    </message>
    <message>
        <source>Each dot is an episode</source>
        <translation>1つの点が1エピソード</translation>
    </message>
    <message>
        <source>Height (U-matrix)</source>
        <translation>高さ（U-matrix）</translation>
    </message>
    <message>
        <source>Density (P-matrix)</source>
        <translation>密度（P-matrix）</translation>
    </message>
    <message>
        <source>Combined height (U*)</source>
        <translation>合成した高さ（U*）</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>%1の平均</translation>
    </message>
    <message>
        <source>%1, with players at each point</source>
        <translation>%1（各点にプレイヤー数を表示）</translation>
    </message>
    <message>
        <source>%1: %2 (95% interval %3 to %4), from %5</source>
        <translation>%1：%2（95%信頼区間 %3～%4）、%5</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相関</translation>
    </message>
    <message>
        <source>p %1</source>
        <translation>p %1</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>どちらでもない</translation>
    </message>
    <message>
        <source>%1 A, %2 B, %3 both, %4 neither</source>
        <translation>A %1、B %2、両方 %3、どちらでもない %4</translation>
    </message>
    <message>
        <source>Picked when set against another variant</source>
        <translation>ほかのバリアントとの比較で選ばれた割合</translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation>%2件中%1件、%3</translation>
    </message>
    <message>
        <source>Held-out accuracy, with 95% intervals</source>
        <translation>検証正解率と95%信頼区間</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>ベースライン：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 of %n fold(s)</source>
        <translation>
            <numerusform>%1、%nフォールド中%2で採用</numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of being picked over a game that is otherwise alike</source>
        <translation>ほかの条件が同じゲームと比べて選ばれる確率</translation>
    </message>
    <message>
        <source>Controllable: you can change these</source>
        <translation>制御可能：変更できる特徴量</translation>
    </message>
    <message>
        <source>Other features</source>
        <translation>その他の特徴量</translation>
    </message>
    <message>
        <source>Chance of being picked over a typical game</source>
        <translation>典型的なゲームと比べて選ばれる確率</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>全プレイヤー</translation>
    </message>
    <message>
        <source>Generation: best and mean (dashed)</source>
        <translation>世代：最良と平均（破線）</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>適応度</translation>
    </message>
    <message>
        <source>Selection score by number of features</source>
        <translation>特徴量の数ごとの選択スコア</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>The top %1 of %2 columns</source>
        <translation>%2列のうち上位%1列</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Time since the episode began</source>
        <translation>エピソード開始からの時間</translation>
    </message>
    <message>
        <source>Time since the episode began (the commonest %1 of %2 kinds of event)</source>
        <translation>エピソード開始からの時間（%2種類のイベントのうち頻度の高い%1種類）</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>Words for it</source>
        <translation>表記</translation>
    </message>
    <message>
        <source>Display name</source>
        <translation>表示名</translation>
    </message>
    <message>
        <source>What every sentence and chart calls this column.</source>
        <translation>すべての文章とグラフで使われる、この列の呼び名です。</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Low means</source>
        <translation>低い値の意味</translation>
    </message>
    <message>
        <source>Such as “died early”.</source>
        <translation>例：「序盤で死亡」</translation>
    </message>
    <message>
        <source>High means</source>
        <translation>高い値の意味</translation>
    </message>
    <message>
        <source>Such as “survived”.</source>
        <translation>例：「生存」</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1の役割</translation>
    </message>
    <message numerus="yes">
        <source>Role of %n column(s)</source>
        <translation>
            <numerusform>%n列の役割</numerusform>
        </translation>
    </message>
    <message>
        <source>Select columns, with Shift or Ctrl for many, and choose a role for all.</source>
        <translation>列を選択して、役割をまとめて指定します。ShiftまたはCtrlで複数選択できます。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Next: player types</source>
        <translation>次へ：プレイヤータイプ</translation>
    </message>
    <message>
        <source>Attach pairs or rankings…</source>
        <translation>ペアまたは順位を追加…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Change a column&apos;s words</source>
        <translation>列の表記を変更</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) from %1.</source>
        <translation>
            <numerusform>%1のペア%n組。</numerusform>
        </translation>
    </message>
    <message>
        <source>Did players compare episodes? Their answers show what they prefer.</source>
        <translation>プレイヤーにエピソードを比較してもらいましたか？その回答から好みがわかります。</translation>
    </message>
    <message>
        <source>Simulated data: Lantern Deep and its players are imaginary.</source>
        <translation>シミュレーションデータです。Lantern Deepとそのプレイヤーは架空のものです。</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>手順を削除</translation>
    </message>
    <message>
        <source>picked in the table</source>
        <translation>表で選択</translation>
    </message>
    <message>
        <source>Set the role to %1</source>
        <translation>役割を「%1」に設定</translation>
    </message>
    <message>
        <source>The data was edited in the meantime, so this was not applied. Try it again.</source>
        <translation>処理中にデータが編集されたため、適用されませんでした。もう一度お試しください。</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>加工</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Join a questionnaire or a sheet of players</source>
        <translation>アンケートやプレイヤー一覧を結合</translation>
    </message>
    <message>
        <source>Split rows by variant</source>
        <translation>行をバリアントごとに分割</translation>
    </message>
    <message>
        <source>Put worded answers in order</source>
        <translation>言葉による回答に順序を付ける</translation>
    </message>
    <message>
        <source>Mark a code as missing</source>
        <translation>コードを欠損に指定</translation>
    </message>
    <message>
        <source>Exclude episodes</source>
        <translation>エピソードを除外</translation>
    </message>
    <message>
        <source>New column from a formula</source>
        <translation>数式から列を作成</translation>
    </message>
    <message>
        <source>New column from part of a text</source>
        <translation>テキストの一部から列を作成</translation>
    </message>
    <message>
        <source>New column by grouping values</source>
        <translation>値をグループ化して列を作成</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Load roles or steps…</source>
        <translation>役割または手順を読み込む…</translation>
    </message>
    <message>
        <source>Save the steps, roles and words for the next playtest</source>
        <translation>次のプレイテスト用に手順、役割、表記を保存</translation>
    </message>
    <message>
        <source>Save just the roles</source>
        <translation>役割だけを保存</translation>
    </message>
    <message>
        <source>Save the logs&apos; recipe</source>
        <translation>ログのレシピを保存</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>表をエクスポート</translation>
    </message>
    <message>
        <source>Export the pairs</source>
        <translation>ペアをエクスポート</translation>
    </message>
    <message>
        <source>Attach pairs or rankings</source>
        <translation>ペアまたは順位を追加</translation>
    </message>
    <message>
        <source>Attach pairs</source>
        <translation>ペアを追加</translation>
    </message>
    <message>
        <source>Load roles or steps</source>
        <translation>役割または手順を読み込む</translation>
    </message>
    <message>
        <source>Roles or steps (*.csv *.json);;All files (*)</source>
        <translation>役割または手順 (*.csv *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Load roles</source>
        <translation>役割を読み込む</translation>
    </message>
    <message>
        <source>Replay steps</source>
        <translation>手順を再適用</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1を開く</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>表を結合</translation>
    </message>
    <message>
        <source>Join it</source>
        <translation>結合</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>The episodes&apos; column</source>
        <translation>エピソード側の列</translation>
    </message>
    <message>
        <source>matches the file&apos;s</source>
        <translation>対応するファイル側の列</translation>
    </message>
    <message>
        <source>Where a key has several rows</source>
        <translation>キーに複数の行がある場合</translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation>確認する</translation>
    </message>
    <message>
        <source>Take the mean</source>
        <translation>平均を使う</translation>
    </message>
    <message>
        <source>Take the first</source>
        <translation>最初の行を使う</translation>
    </message>
    <message>
        <source>Take the last</source>
        <translation>最後の行を使う</translation>
    </message>
    <message>
        <source>If each row rates a stretch of play</source>
        <translation>各行がプレイ区間への評価である場合</translation>
    </message>
    <message>
        <source>Episodes are placed by</source>
        <translation>エピソードの位置を示す列</translation>
    </message>
    <message>
        <source>A rating applies to each episode in its stretch. A narrower one overrides a wider one.</source>
        <translation>評価は、その区間内の各エピソードに適用されます。狭い区間の評価が、広い区間より優先されます。</translation>
    </message>
    <message>
        <source>A stretch runs from</source>
        <translation>区間の始まり</translation>
    </message>
    <message>
        <source>up to and including</source>
        <translation>区間の終わり（その値を含む）</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Add a measure</source>
        <translation>指標を追加</translation>
    </message>
    <message>
        <source>Measure %1</source>
        <translation>指標%1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Straight (Euclidean)</source>
        <translation>直線（ユークリッド）</translation>
    </message>
    <message>
        <source>Along the axes (Manhattan)</source>
        <translation>軸沿い（マンハッタン）</translation>
    </message>
    <message>
        <source>always; or such as damage &gt; 10</source>
        <translation>空欄ならすべて。例：damage &gt; 10</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>計測する内容</translation>
    </message>
    <message>
        <source>Summed up by</source>
        <translation>集計方法</translation>
    </message>
    <message>
        <source>Column or formula</source>
        <translation>列または数式</translation>
    </message>
    <message>
        <source>Of the events (all if none)</source>
        <translation>対象イベント（未指定ならすべて）</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>絞り込み条件</translation>
    </message>
    <message>
        <source>From the event</source>
        <translation>開始イベント</translation>
    </message>
    <message>
        <source>To the event</source>
        <translation>終了イベント</translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation>滞在時間のしきい値</translation>
    </message>
    <message>
        <source>Kind of entity</source>
        <translation>エンティティの種類</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message numerus="yes">
        <source>And %n more notice(s).</source>
        <translation>
            <numerusform>ほかに%n件の通知があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Working out the preview…</source>
        <translation>プレビューを作成中…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>読み込み方法</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation>UTF-8またはBOMに従う</translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>縦棒</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>ピリオド：1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>カンマ：1.234,5</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Day first: 31/12/2024</source>
        <translation>日が先：31/12/2024</translation>
    </message>
    <message>
        <source>Month first: 12/31/2024</source>
        <translation>月が先：12/31/2024</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>ヘッダー行</translation>
    </message>
    <message>
        <source>The row with the columns&apos; names; 0 if there is none.</source>
        <translation>列名がある行です。ない場合は0にします。</translation>
    </message>
    <message>
        <source>Name the parts of a path that should become columns</source>
        <translation>パスのうち、列にする部分に名前を付けてください</translation>
    </message>
    <message>
        <source>not a column</source>
        <translation>列にしない</translation>
    </message>
    <message>
        <source>Or type a pattern, such as {player}/level_{level}.csv</source>
        <translation>またはパターンを入力（例：{player}/level_{level}.csv）</translation>
    </message>
    <message>
        <source>Pattern of the paths</source>
        <translation>パスのパターン</translation>
    </message>
    <message>
        <source>Cut logs into episodes</source>
        <translation>ログをエピソードに分割</translation>
    </message>
    <message>
        <source>Make the episodes</source>
        <translation>エピソードを作成</translation>
    </message>
    <message>
        <source>Load a recipe…</source>
        <translation>レシピを読み込む…</translation>
    </message>
    <message>
        <source>Save it…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Load a recipe</source>
        <translation>レシピを読み込む</translation>
    </message>
    <message>
        <source>Recipes, or studies made with one (*.json *.playatlas)</source>
        <translation>レシピ、またはレシピから作成した調査 (*.json *.playatlas)</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>レシピを保存</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>The column that says what happened.</source>
        <translation>何が起きたかを示す列です。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Ticks, seconds, milliseconds since 1970, or dates.</source>
        <translation>ティック、秒、1970年からのミリ秒、または日付です。</translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation>1秒のティック数</translation>
    </message>
    <message>
        <source>Turns durations and rates into seconds.</source>
        <translation>所要時間と頻度を秒単位に換算します。</translation>
    </message>
    <message>
        <source>As logged</source>
        <translation>ログのまま</translation>
    </message>
    <message>
        <source>One episode for each</source>
        <translation>エピソードの単位</translation>
    </message>
    <message>
        <source>Such as player and level.</source>
        <translation>プレイヤーとステージなどです。</translation>
    </message>
    <message>
        <source>Of those, the player is</source>
        <translation>そのうちプレイヤーを示す列</translation>
    </message>
    <message>
        <source>Count and rate of every event</source>
        <translation>全イベントの回数と頻度</translation>
    </message>
    <message>
        <source>Cut further</source>
        <translation>さらに分割</translation>
    </message>
    <message>
        <source>No</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>At each pause</source>
        <translation>中断ごと</translation>
    </message>
    <message>
        <source>From start to end events</source>
        <translation>開始イベントから終了イベントまで</translation>
    </message>
    <message>
        <source>Pause longer than</source>
        <translation>中断のしきい値</translation>
    </message>
    <message>
        <source>In seconds, or in the log&apos;s ticks.</source>
        <translation>秒、またはログのティックで指定します。</translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation>開始イベント</translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation>終了イベント</translation>
    </message>
    <message>
        <source>Weak starts</source>
        <translation>仮の開始イベント</translation>
    </message>
    <message>
        <source>Such an event starts an episode only if a real start follows soon.</source>
        <translation>このイベントは、直後に本来の開始イベントが続く場合にだけエピソードを開始します。</translation>
    </message>
    <message>
        <source>Count within</source>
        <translation>有効時間</translation>
    </message>
    <message>
        <source>How long before a real start a weak one still counts.</source>
        <translation>仮の開始イベントを、本来の開始のどれだけ前まで有効とするかを指定します。</translation>
    </message>
    <message>
        <source>Separately for each</source>
        <translation>別々に分割する単位</translation>
    </message>
    <message>
        <source>Such as the group of enemies. These episodes may overlap.</source>
        <translation>敵のグループなどです。これらのエピソードは重なることがあります。</translation>
    </message>
    <message>
        <source>Position: x</source>
        <translation>位置：x</translation>
    </message>
    <message>
        <source>Needed only for measures of movement.</source>
        <translation>移動に関する指標にのみ必要です。</translation>
    </message>
    <message>
        <source>Position: y</source>
        <translation>位置：y</translation>
    </message>
    <message>
        <source>Position: z, if any</source>
        <translation>位置：z（任意）</translation>
    </message>
    <message>
        <source>Side of a grid cell</source>
        <translation>マスの1辺の長さ</translation>
    </message>
    <message>
        <source>Cells in the level</source>
        <translation>ステージのマス数</translation>
    </message>
    <message>
        <source>For the share explored.</source>
        <translation>探索した割合の計算に使います。</translation>
    </message>
    <message>
        <source>All visited</source>
        <translation>訪問済みの数</translation>
    </message>
    <message>
        <source>Where it is blank or “player”, the position is the player&apos;s.</source>
        <translation>空欄または「player」の行は、プレイヤーの位置とみなします。</translation>
    </message>
    <message>
        <source>Which entity</source>
        <translation>エンティティを識別する列</translation>
    </message>
    <message>
        <source>An entity is gone after</source>
        <translation>エンティティの消滅イベント</translation>
    </message>
    <message numerus="yes">
        <source>From the first %n event(s):</source>
        <translation>
            <numerusform>最初のイベント%n件から：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n event(s):</source>
        <translation>
            <numerusform>イベント%n件から：</numerusform>
        </translation>
    </message>
    <message>
        <source>Split them</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>For one row a player, with a set of columns for each variant. Each variant becomes an episode.</source>
        <translation>1プレイヤー1行で、バリアントごとに列の組がある表に使います。各バリアントが1つのエピソードになります。</translation>
    </message>
    <message>
        <source>Variants, as the answers name them</source>
        <translation>バリアント（回答での呼び名）</translation>
    </message>
    <message>
        <source>Answers that name a variant</source>
        <translation>バリアント名で答える回答の列</translation>
    </message>
    <message>
        <source>Column that names the one played first</source>
        <translation>先にプレイしたバリアントを示す列</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Put in a column…</source>
        <translation>列を挿入…</translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation>欠損に指定</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>What the file has for “no answer”.</source>
        <translation>ファイル内で「無回答」を表す値です。</translation>
    </message>
    <message>
        <source>In every column</source>
        <translation>すべての列に適用</translation>
    </message>
    <message>
        <source>Put answers in order</source>
        <translation>回答に順序を付ける</translation>
    </message>
    <message>
        <source>Use this order</source>
        <translation>この順序を使う</translation>
    </message>
    <message>
        <source>From least to most; drag to change</source>
        <translation>低い順（ドラッグで並べ替え）</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Add the column</source>
        <translation>列を追加</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>新しい列</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>数式</translation>
    </message>
    <message>
        <source>For example:
kills / [time played]
if(deaths &gt; 0, 1, 0)
log10(1 + score)</source>
        <translation>例：
kills / [time played]
if(deaths &gt; 0, 1, 0)
log10(1 + score)</translation>
    </message>
    <message>
        <source>Exclude them</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Exclude where</source>
        <translation>除外する条件</translation>
    </message>
    <message>
        <source>For example:
duration &lt; 10
level = &quot;tutorial&quot; or missing(score)

The preview shows the episodes that stay.</source>
        <translation>例：
duration &lt; 10
level = &quot;tutorial&quot; or missing(score)

プレビューには、残るエピソードが表示されます。</translation>
    </message>
    <message>
        <source>Parts are separated by</source>
        <translation>区切り文字</translation>
    </message>
    <message>
        <source>Take part</source>
        <translation>取り出す部分</translation>
    </message>
    <message>
        <source>1 is the first part, and -1 the last.</source>
        <translation>1は最初の部分、-1は最後の部分です。</translation>
    </message>
    <message>
        <source>Or a regular expression</source>
        <translation>または正規表現</translation>
    </message>
    <message>
        <source>The column gets what its first group matches.</source>
        <translation>最初のグループに一致した部分が列の値になります。</translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation>%1グループ</translation>
    </message>
    <message>
        <source>Type each value&apos;s group</source>
        <translation>各値のグループを入力</translation>
    </message>
    <message>
        <source>What you type goes to every selected value. A value without a group keeps its name.</source>
        <translation>入力した内容は、選択中のすべての値に適用されます。グループのない値は元の名前のままです。</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自動：%1</translation>
    </message>
    <message>
        <source>Pairs come from</source>
        <translation>ペアの取得元</translation>
    </message>
    <message>
        <source>Open a pairs file…</source>
        <translation>ペアファイルを開く…</translation>
    </message>
    <message>
        <source>Choose the pairs</source>
        <translation>ペアを選択</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1を設定</translation>
    </message>
    <message>
        <source>Many players simply pick the first game, or the last. A model has to beat that.</source>
        <translation>単に最初または最後のゲームを選ぶプレイヤーは少なくありません。モデルはそれを上回る必要があります。</translation>
    </message>
    <message>
        <source>The column that names the versions which were set against each other.</source>
        <translation>比較したバージョンを示す列です。</translation>
    </message>
    <message>
        <source>The players&apos; comparisons</source>
        <translation>プレイヤーによる比較</translation>
    </message>
    <message>
        <source>Ratings or ranks in the table</source>
        <translation>表の評価または順位</translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation>高い値が勝ち</translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation>低い値が勝ち</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>使わない</translation>
    </message>
    <message numerus="yes">
        <source>Answers about %n pair(s)</source>
        <translation>
            <numerusform>ペア%n組への回答</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the clear answers, A and B, train a model.</source>
        <translation>モデルの学習には、明確な回答（AとB）だけを使います。</translation>
    </message>
    <message>
        <source>A is the episode higher up in the table, and equal ratings count as “both”. Only A and B train a model.</source>
        <translation>Aは表で上にあるほうのエピソードで、同じ評価は「両方」として扱います。モデルの学習にはAとBだけを使います。</translation>
    </message>
    <message>
        <source>As the pairs file has it</source>
        <translation>ペアファイルのとおり</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Choose ratings</source>
        <translation>評価を選択</translation>
    </message>
    <message>
        <source>Find player types first</source>
        <translation>先にプレイヤータイプを見つける</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>学習器</translation>
    </message>
    <message>
        <source>With and without</source>
        <translation>タイプあり・なしの両方</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>タイプなし</translation>
    </message>
    <message>
        <source>In every way</source>
        <translation>すべての方法</translation>
    </message>
    <message>
        <source>With types, the sparse learner lets each type want something different, and evolution takes the type as one more feature. “In every way” also tries the type as the only feature.</source>
        <translation>タイプを使うと、スパース学習器はタイプごとに異なる好みを学習し、進化計算はタイプを特徴量の1つとして扱います。「すべての方法」では、タイプだけを特徴量とする場合も試します。</translation>
    </message>
    <message>
        <source>Choose how types are used</source>
        <translation>タイプの使い方を選択</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Replicate the paper&apos;s tables</source>
        <translation>論文の表を再現</translation>
    </message>
    <message>
        <source>Reset the parameters</source>
        <translation>パラメーターをリセット</translation>
    </message>
    <message>
        <source>Choose questions</source>
        <translation>質問を選択</translation>
    </message>
    <message>
        <source>Choose learners</source>
        <translation>学習器を選択</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>1つ目の実行</translation>
    </message>
    <message>
        <source>Second run</source>
        <translation>2つ目の実行</translation>
    </message>
    <message>
        <source>against</source>
        <translation>対</translation>
    </message>
    <message>
        <source>Selection score</source>
        <translation>選択スコア</translation>
    </message>
    <message>
        <source>Fitness says how well a network agrees with the answers that it learns from. The selection score is what the search maximises, so it is higher than the accuracy.</source>
        <translation>適応度は、ネットワークが学習用の回答とどれだけ一致するかを示します。選択スコアは探索で最大化する値なので、正解率より高くなります。</translation>
    </message>
    <message>
        <source>playing order</source>
        <translation>プレイ順</translation>
    </message>
    <message>
        <source>Evolution selected, in this order: %1</source>
        <translation>進化計算が選んだ順：%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The features that matter</source>
        <translation>重要な特徴量</translation>
    </message>
    <message>
        <source>Type by type</source>
        <translation>タイプ別</translation>
    </message>
    <message>
        <source>What if you changed the game?</source>
        <translation>ゲームを変えたらどうなる？</translation>
    </message>
    <message>
        <source>Variant by variant</source>
        <translation>バリアント別</translation>
    </message>
    <message>
        <source>This model found no effect of %1.</source>
        <translation>このモデルでは、%1の影響は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>The pairs that models learn from</source>
        <translation>モデルの学習に使うペア</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>知見</translation>
    </message>
    <message>
        <source>What players pick, and how sure that is</source>
        <translation>プレイヤーが何を選ぶかと、その確かさ</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Two runs side by side</source>
        <translation>2つの実行を並べて比較</translation>
    </message>
    <message>
        <source>Paper&apos;s tables</source>
        <translation>論文の表</translation>
    </message>
    <message>
        <source>Open a pairs file</source>
        <translation>ペアファイルを開く</translation>
    </message>
    <message>
        <source>Reading pairs</source>
        <translation>ペアを読み込み中</translation>
    </message>
    <message>
        <source>The table changed while the pairs were read. Open them again.</source>
        <translation>ペアの読み込み中に表が変更されました。もう一度開いてください。</translation>
    </message>
    <message>
        <source>Open pairs</source>
        <translation>ペアを開く</translation>
    </message>
    <message>
        <source>Queue a run</source>
        <translation>実行を予約</translation>
    </message>
    <message>
        <source>Learn preferences</source>
        <translation>好みを学習</translation>
    </message>
    <message>
        <source>Learn again</source>
        <translation>再学習</translation>
    </message>
    <message>
        <source>%1 is out of date: the player types have changed.</source>
        <translation>プレイヤータイプが変更されたため、%1は最新ではありません。</translation>
    </message>
    <message>
        <source>%1 is out of date: the data has changed.</source>
        <translation>データが変更されたため、%1は最新ではありません。</translation>
    </message>
    <message>
        <source>%1 was stopped early, so some models are missing.</source>
        <translation>%1は途中で停止されたため、一部のモデルがありません。</translation>
    </message>
    <message>
        <source>The study has player types now. Learn again to see what each wants.</source>
        <translation>調査にプレイヤータイプが追加されました。再学習すると、タイプごとの好みがわかります。</translation>
    </message>
    <message>
        <source>Which game did players pick?</source>
        <translation>プレイヤーはどちらのゲームを選んだ？</translation>
    </message>
    <message>
        <source>Open a file of pairs with the columns a, b and one for each question. Or give a column of ratings the role “experience”, and each player&apos;s episodes are compared.</source>
        <translation>列a、列b、質問ごとの列を持つペアファイルを開いてください。または、評価の列に役割「体験」を割り当てると、各プレイヤーのエピソードどうしが比較されます。</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>学習中…</translation>
    </message>
    <message>
        <source>The quick results come first.</source>
        <translation>すぐに得られる結果から表示します。</translation>
    </message>
    <message>
        <source>Replicating…</source>
        <translation>再現中…</translation>
    </message>
    <message>
        <source>The held-out accuracies come first; they are under Findings.</source>
        <translation>先に検証正解率を求めます。結果は「知見」に表示されます。</translation>
    </message>
    <message>
        <source>The paper&apos;s experiments, on your data</source>
        <translation>論文の実験を手元のデータで</translation>
    </message>
    <message>
        <source>Comparing needs two runs</source>
        <translation>比較には2つの実行が必要です</translation>
    </message>
    <message>
        <source>Nothing has been learned yet</source>
        <translation>まだ学習していません</translation>
    </message>
    <message>
        <source>Change a setting, a role or the player types, and learn again.</source>
        <translation>設定、役割、プレイヤータイプのいずれかを変更して、再学習してください。</translation>
    </message>
    <message>
        <source>Each model is tested on players that it has never seen.</source>
        <translation>各モデルは、学習に使っていないプレイヤーで検証されます。</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>途中で停止</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>要更新</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>paper&apos;s tables</source>
        <translation>論文の表</translation>
    </message>
    <message>
        <source>types</source>
        <translation>タイプあり</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行履歴</translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation>この実行を削除</translation>
    </message>
    <message>
        <source>Starts when the run before it ends</source>
        <translation>前の実行が終わると開始します</translation>
    </message>
    <message>
        <source>Remove run</source>
        <translation>実行を削除</translation>
    </message>
    <message>
        <source>Learning preferences</source>
        <translation>好みを学習中</translation>
    </message>
    <message>
        <source>Back to a typical game</source>
        <translation>典型的なゲームに戻す</translation>
    </message>
    <message>
        <source>All else stays typical. Sliders cover only what was playtested, and a prediction is no proof of cause.</source>
        <translation>ほかの条件は典型的な値のままです。スライダーの範囲はプレイテストで試した範囲に限られます。予測は因果関係の証明ではありません。</translation>
    </message>
    <message>
        <source>The playtest&apos;s mix</source>
        <translation>プレイテストと同じ構成比</translation>
    </message>
    <message>
        <source>Any other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>A web page, a PDF or a workbook for your team.</source>
        <translation>チームで共有できるWebページ、PDF、Excelブック</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>What was tested, and why</source>
        <translation>何を、なぜテストしたか</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>They open the summary.</source>
        <translation>要約の冒頭に表示されます。</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>タイトルを変更</translation>
    </message>
    <message>
        <source>Change the notes</source>
        <translation>メモを変更</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>セクション</translation>
    </message>
    <message>
        <source>Choose sections</source>
        <translation>セクションを選択</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>Paper for the PDF</source>
        <translation>PDFの用紙</translation>
    </message>
    <message>
        <source>Change the paper</source>
        <translation>用紙を変更</translation>
    </message>
    <message>
        <source>Move a section</source>
        <translation>セクションを移動</translation>
    </message>
    <message>
        <source>Not run yet, or out of date: %1.</source>
        <translation>未実行または要更新：%1。</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>今すぐ実行</translation>
    </message>
    <message>
        <source>Laying out the report</source>
        <translation>レポートをレイアウト中</translation>
    </message>
    <message>
        <source>Running the analyses</source>
        <translation>分析を実行中</translation>
    </message>
    <message>
        <source>Run the analyses</source>
        <translation>分析を実行</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>レポートをエクスポート</translation>
    </message>
    <message>
        <source>Web page (*.html);;PDF document (*.pdf);;Excel workbook (*.xlsx)</source>
        <translation>Webページ (*.html);;PDF文書 (*.pdf);;Excelブック (*.xlsx)</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 レポート</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>レポートを書き出し中</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Use the findings</source>
        <translation>知見を活用</translation>
    </message>
    <message>
        <source>Test them on the next playtest…</source>
        <translation>次のプレイテストで検証…</translation>
    </message>
    <message>
        <source>Test them on a folder…</source>
        <translation>フォルダーのデータで検証…</translation>
    </message>
    <message>
        <source>Export a model for the game…</source>
        <translation>ゲーム用にモデルをエクスポート…</translation>
    </message>
    <message>
        <source>Add types, scores and rules to a table…</source>
        <translation>タイプ、スコア、ルールを表に追加…</translation>
    </message>
    <message>
        <source>The next playtest</source>
        <translation>次のプレイテスト</translation>
    </message>
    <message>
        <source>Its pairs or rankings; cancel if it has none</source>
        <translation>そのペアまたは順位（ない場合はキャンセル）</translation>
    </message>
    <message>
        <source>Testing the findings</source>
        <translation>知見を検証中</translation>
    </message>
    <message>
        <source>Test on the next playtest</source>
        <translation>次のプレイテストで検証</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>モデルをエクスポート</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>モデルを書き出し中</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>Applying the model</source>
        <translation>モデルを適用中</translation>
    </message>
    <message>
        <source>Preview of the report</source>
        <translation>レポートのプレビュー</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>表をコピー</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>区分</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Columns and their bins</source>
        <translation>列とその区分</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>境界値</translation>
    </message>
    <message>
        <source>First cut</source>
        <translation>1つ目の境界値</translation>
    </message>
    <message>
        <source>Second cut</source>
        <translation>2つ目の境界値</translation>
    </message>
    <message>
        <source>A value on a cut goes low. Leave one blank for two bins.</source>
        <translation>境界値と等しい値は、低いほうの区分に入ります。一方を空欄にすると2区分になります。</translation>
    </message>
    <message>
        <source>Binning the columns</source>
        <translation>列を区分に分割中</translation>
    </message>
    <message>
        <source>Drag a cut to change what low and high mean.</source>
        <translation>境界をドラッグすると、「低め」と「高め」の範囲を変更できます。</translation>
    </message>
    <message>
        <source>Each value is a condition of its own.</source>
        <translation>それぞれの値が1つの条件になります。</translation>
    </message>
    <message>
        <source>Group the episodes by</source>
        <translation>エピソードの分類基準</translation>
    </message>
    <message>
        <source>The rule&apos;s episodes</source>
        <translation>このルールのエピソード</translation>
    </message>
    <message>
        <source>Held</source>
        <extracomment>Heads the count of episodes in which the rule held; &quot;Not&quot; heads the others.</extracomment>
        <translation>該当</translation>
    </message>
    <message>
        <source>Not</source>
        <translation>反例</translation>
    </message>
    <message>
        <source>Episodes with the conditions and the outcome</source>
        <translation>条件と結果の両方に当てはまるエピソード</translation>
    </message>
    <message>
        <source>Counter-examples: the conditions without the outcome</source>
        <translation>反例：条件は満たすが、その結果にならなかったエピソード</translation>
    </message>
    <message>
        <source>Episodes by</source>
        <translation>エピソードの内訳</translation>
    </message>
    <message>
        <source>player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Grouping episodes</source>
        <translation>エピソードを分類中</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <extracomment>A group of episodes, and the rule that they belong to.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Leads to test</source>
        <translation>検証の手がかり</translation>
    </message>
    <message>
        <source>Experiences that came together</source>
        <translation>同時に生じた体験</translation>
    </message>
    <message numerus="yes">
        <source>See all %n rule(s)</source>
        <translation>
            <numerusform>全%n件のルールを見る</numerusform>
        </translation>
    </message>
    <message>
        <source>Most mined rules are chance. The findings appear here once the rules have been tested.</source>
        <translation>抽出されたルールの大半は偶然によるものです。ルールの検定が終わると、ここに知見が表示されます。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概観</translation>
    </message>
    <message>
        <source>Show the rules behind this finding, and their episodes.</source>
        <translation>この知見のもとになったルールと、そのエピソードを表示します。</translation>
    </message>
    <message>
        <source>Minimum support</source>
        <translation>最小支持度</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation>最大条件数</translation>
    </message>
    <message>
        <source>Shorter rules are fewer, quicker to mine and easier to act on.</source>
        <translation>ルールを短くすると、数が減って抽出が速くなり、改善にも活かしやすくなります。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>Which kinds of column a rule may use.</source>
        <translation>ルールに使える列の種類を決めます。</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Mining for fewer outcomes leaves less to chance, if you choose them before looking at the rules.</source>
        <translation>ルールを見る前に対象の結果を絞っておくと、偶然が入り込む余地が減ります。</translation>
    </message>
    <message>
        <source>Mine one player type, or the episodes selected on any page. The bins stay as they are.</source>
        <translation>1つのプレイヤータイプ、またはいずれかのページで選択したエピソードから抽出します。区分は変わりません。</translation>
    </message>
    <message>
        <source>Minimum %1</source>
        <translation>最小%1</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>既定値に戻す</translation>
    </message>
    <message>
        <source>Restore the mining defaults</source>
        <translation>抽出の設定を既定値に戻す</translation>
    </message>
    <message>
        <source>Limit the length of rules</source>
        <translation>ルールの長さを制限</translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation>テンプレートを選択</translation>
    </message>
    <message>
        <source>Set the minimum %1</source>
        <translation>最小%1を設定</translation>
    </message>
    <message>
        <source>Set the minimum support</source>
        <translation>最小支持度を設定</translation>
    </message>
    <message>
        <source>Every outcome</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>すべての値</translation>
    </message>
    <message>
        <source>Choose outcomes</source>
        <translation>結果を選択</translation>
    </message>
    <message>
        <source>Every episode</source>
        <translation>すべてのエピソード</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>選択中のエピソード</translation>
    </message>
    <message>
        <source>Choose the episodes to mine</source>
        <translation>抽出対象のエピソードを選択</translation>
    </message>
    <message>
        <source>Lines and bands are 95% intervals over players.</source>
        <translation>線と帯は、プレイヤー単位で求めた95%信頼区間です。</translation>
    </message>
    <message>
        <source>Comparing the variants</source>
        <translation>バリアントを比較中</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>さらに表示（残り%1件）</translation>
    </message>
    <message>
        <source>No variants to compare</source>
        <translation>比較できるバリアントがありません</translation>
    </message>
    <message>
        <source>Give the role “design” or “controllable” to a column that varies, such as the level, or draw player types.</source>
        <translation>ステージなど、値が変わる列に役割「デザイン」または「制御可能」を割り当てるか、プレイヤータイプを描いてください。</translation>
    </message>
    <message>
        <source>By %1</source>
        <extracomment>Above a chart; %1 is a column, such as Level.</extracomment>
        <translation>%1別</translation>
    </message>
    <message>
        <source>Each feature by itself</source>
        <translation>特徴量ごとの関連</translation>
    </message>
    <message>
        <source>Every feature is tested when the rules are mined.</source>
        <translation>ルールを抽出すると、すべての特徴量が検定されます。</translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation>フィルターを解除</translation>
    </message>
    <message>
        <source>Save exactly the rules in the table, as CSV.</source>
        <translation>表にあるルールを、そのままCSVで保存します。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Filtering rules</source>
        <translation>ルールを絞り込み中</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2中%1件</translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation>ルールをエクスポート</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV形式の表 (*.csv)</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Exporting rules</source>
        <translation>ルールをエクスポート中</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n rule(s).</source>
        <translation>
            <numerusform>ルール%n件をエクスポートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rules by experience and type</source>
        <translation>体験・種類別のルール数</translation>
    </message>
    <message>
        <source>Rules by experience and value</source>
        <translation>体験・値別のルール数</translation>
    </message>
    <message>
        <source>Rules by support and confidence</source>
        <translation>ルールの支持度と確信度</translation>
    </message>
    <message>
        <source>Click or drag to filter the table. Click outside the box to undo that.</source>
        <translation>クリックまたはドラッグで表を絞り込みます。枠の外をクリックすると解除されます。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特徴量</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>The best fifth of the rules on confidence, lift, conviction or leverage.</source>
        <translation>確信度、リフト、コンビクション、レバレッジのいずれかで上位5分の1に入るルールです。</translation>
    </message>
    <message>
        <source>The rules that go into the report.</source>
        <translation>レポートに載せるルールです。</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件数</translation>
    </message>
    <message>
        <source>How many conditions a rule has.</source>
        <translation>ルールに含まれる条件の数です。</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>スター付き</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>ルールを検索</translation>
    </message>
    <message>
        <source>from</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1の下限</translation>
    </message>
    <message>
        <source>to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1の上限</translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Any feature</source>
        <translation>すべての特徴量</translation>
    </message>
    <message>
        <source>Any evidence</source>
        <translation>根拠を問わない</translation>
    </message>
    <message>
        <source>Each part counts</source>
        <translation>全条件が寄与</translation>
    </message>
    <message>
        <source>Supported, and every condition adds more than chance would.</source>
        <translation>裏付けがあり、どの条件にも偶然を超える寄与があります。</translation>
    </message>
    <message>
        <source>Chance could have given it.</source>
        <translation>偶然でも生じる可能性があります。</translation>
    </message>
    <message>
        <source>In the top set</source>
        <translation>上位セット</translation>
    </message>
    <message>
        <source>Not redundant</source>
        <translation>冗長でない</translation>
    </message>
    <message>
        <source>From %1 without it to %2</source>
        <translation>この条件なしで%1、ありで%2</translation>
    </message>
    <message>
        <source>%1, beyond chance</source>
        <translation>%1（偶然を超える差）</translation>
    </message>
    <message>
        <source>%1, within chance</source>
        <translation>%1（偶然の範囲内）</translation>
    </message>
    <message>
        <source>Starred rules go into the report, with their notes.</source>
        <translation>スターを付けたルールは、メモとともにレポートに載ります。</translation>
    </message>
    <message>
        <source>Note for the report</source>
        <translation>レポート用のメモ</translation>
    </message>
    <message>
        <source>Relatives</source>
        <translation>関連ルール</translation>
    </message>
    <message>
        <source>What each condition adds</source>
        <translation>各条件の寄与</translation>
    </message>
    <message>
        <source>More general and more specific</source>
        <translation>より一般的・より具体的なルール</translation>
    </message>
    <message>
        <source>Star a rule</source>
        <translation>ルールにスターを付ける</translation>
    </message>
    <message>
        <source>Unstar a rule</source>
        <translation>ルールのスターを外す</translation>
    </message>
    <message>
        <source>Annotate a rule</source>
        <translation>ルールにメモを付ける</translation>
    </message>
    <message>
        <source>Tracing the rule</source>
        <translation>ルールの内訳を集計中</translation>
    </message>
    <message>
        <source>%1 is not among the rules that meet the settings now.</source>
        <translation>「%1」は、現在の設定を満たすルールに含まれていません。</translation>
    </message>
    <message>
        <source>Pick a rule in the table to see what is behind it.</source>
        <translation>表でルールを選ぶと、その内訳が表示されます。</translation>
    </message>
    <message>
        <source>Redundant: some of its conditions alone are as often right.</source>
        <translation>冗長です。条件の一部だけでも同じかそれ以上の割合で当たります。</translation>
    </message>
    <message>
        <source>No outcome</source>
        <translation>結果なし</translation>
    </message>
    <message>
        <source>Conditions met</source>
        <translation>条件に該当</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>非該当</translation>
    </message>
    <message>
        <source>Select these episodes</source>
        <translation>これらのエピソードを選択</translation>
    </message>
    <message>
        <source>Select these counter-examples</source>
        <translation>これらの反例を選択</translation>
    </message>
    <message>
        <source>The same episodes as: %1</source>
        <translation>エピソードが一致する条件：%1</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>「%2」を外すと%1</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>「%2」を加えると%1</translation>
    </message>
    <message>
        <source>None meets the thresholds</source>
        <translation>しきい値を満たすものはありません</translation>
    </message>
    <message numerus="yes">
        <source>List its %n relative(s)</source>
        <translation>
            <numerusform>関連ルール%n件を表示</numerusform>
        </translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ スター付き</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ スター</translation>
    </message>
    <message>
        <source>Counter-examples of %1</source>
        <translation>「%1」の反例</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>The conditions, which all hold at once.</source>
        <translation>同時にすべて成り立つ条件です。</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The outcome that tended to come with them.</source>
        <translation>その条件のときに生じやすかった結果です。</translation>
    </message>
    <message>
        <source>How many different players those episodes come from.</source>
        <translation>それらのエピソードが何人のプレイヤーのものかを示します。</translation>
    </message>
    <message>
        <source>The episodes with both the conditions and the outcome.</source>
        <translation>条件と結果の両方に当てはまるエピソードの数です。</translation>
    </message>
    <message>
        <source>Contextual, adaptive, dynamic or static, by what the conditions are about.</source>
        <translation>条件の内容に応じて、文脈型、適応型、動的、静的に分かれます。</translation>
    </message>
    <message>
        <source>Top set</source>
        <translation>上位セット</translation>
    </message>
    <message>
        <source>In the best fifth on confidence, lift, conviction or leverage.</source>
        <translation>確信度、リフト、コンビクション、レバレッジのいずれかで上位5分の1に入ります。</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>冗長</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>抽出</translation>
    </message>
    <message>
        <source>Which rules are found</source>
        <translation>どのルールを見つけるか</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Which of them the table shows</source>
        <translation>そのうちどれを表に表示するか</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>What is behind the picked rule</source>
        <translation>選択したルールの内訳</translation>
    </message>
    <message>
        <source>The few results that chance does not explain</source>
        <translation>偶然では説明できない少数の関連</translation>
    </message>
    <message>
        <source>How the variants and player types compare</source>
        <translation>バリアントとプレイヤータイプの比較</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>すべてのルール</translation>
    </message>
    <message>
        <source>Sort, filter, trace and export every rule</source>
        <translation>全ルールの並べ替え、絞り込み、内訳の確認、エクスポート</translation>
    </message>
    <message>
        <source>What low, mid and high mean for each column</source>
        <translation>各列の「低め」「中程度」「高め」の範囲</translation>
    </message>
    <message>
        <source>those of one finding</source>
        <translation>1つの知見のルール</translation>
    </message>
    <message>
        <source>one rule and its relatives</source>
        <translation>1つのルールとその関連ルール</translation>
    </message>
    <message>
        <source>Move the cuts of %1</source>
        <translation>%1の境界値を移動</translation>
    </message>
    <message>
        <source>Mine rules</source>
        <translation>ルールを抽出</translation>
    </message>
    <message>
        <source>When each experience arises</source>
        <translation>各体験が生じる条件</translation>
    </message>
    <message>
        <source>Mine again</source>
        <translation>再抽出</translation>
    </message>
    <message>
        <source>There is nothing to mine yet</source>
        <translation>抽出できるデータがまだありません</translation>
    </message>
    <message>
        <source>Go to the data</source>
        <translation>データへ移動</translation>
    </message>
    <message>
        <source>When does each experience arise?</source>
        <translation>それぞれの体験は、いつ生じる？</translation>
    </message>
    <message>
        <source>Playatlas finds the conditions that went with each rating, tests them all against chance, and tells you the few that hold up.</source>
        <translation>Playatlasは、各評価に伴っていた条件を探し、すべてを偶然でないか検定したうえで、裏付けのある少数だけをお伝えします。</translation>
    </message>
    <message>
        <source>These rules are out of date: the data or the settings have changed.</source>
        <translation>データまたは設定が変更されたため、これらのルールは最新ではありません。</translation>
    </message>
    <message>
        <source>These rules have not been tested against chance.</source>
        <translation>これらのルールは、偶然かどうか検定されていません。</translation>
    </message>
    <message>
        <source>Test them</source>
        <translation>検定する</translation>
    </message>
    <message>
        <source>Views of the map</source>
        <translation>マップの表示方法</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Arrow keys move over the map, and with Shift pan it. Space starts and ends a gesture, Enter closes a polygon, and + and − zoom.</source>
        <translation>矢印キーでマップ上を移動し、Shiftを押しながらだとマップ自体を動かします。Spaceで操作を開始・終了し、Enterで多角形を閉じ、+と−で拡大・縮小します。</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多角形</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Drag to pan, scroll to zoom, and click a type to select its episodes.</source>
        <translation>ドラッグで移動、スクロールで拡大・縮小します。タイプをクリックすると、そのエピソードを選択します。</translation>
    </message>
    <message>
        <source>Drag around a valley to make a type. Shift adds to the current type; Ctrl takes away.</source>
        <translation>谷をドラッグで囲むとタイプができます。Shiftで現在のタイプに追加し、Ctrlで取り除きます。</translation>
    </message>
    <message>
        <source>Click each corner, then double-click or press Enter. Shift adds; Ctrl takes away.</source>
        <translation>頂点を順にクリックし、ダブルクリックかEnterで閉じます。Shiftで追加し、Ctrlで取り除きます。</translation>
    </message>
    <message>
        <source>Paint the current type. [ and ] change the size of the brush.</source>
        <translation>現在のタイプで塗ります。[ と ] でブラシのサイズを変更します。</translation>
    </message>
    <message>
        <source>Rub types out. [ and ] change the size of the eraser.</source>
        <translation>タイプの領域を消します。[ と ] で消しゴムのサイズを変更します。</translation>
    </message>
    <message>
        <source>Press in a valley, and drag away to raise the water. Shift adds; Ctrl takes away.</source>
        <translation>谷を押したまま外へドラッグすると、水位が上がります。Shiftで追加し、Ctrlで取り除きます。</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>Dots by type</source>
        <translation>点の色：タイプ</translation>
    </message>
    <message>
        <source>Dots by %1</source>
        <translation>点の色：%1</translation>
    </message>
    <message>
        <source>Point at a place to read every feature there. Click a feature to see it large.</source>
        <translation>ポインターを合わせると、その位置の全特徴量がわかります。特徴量をクリックすると拡大します。</translation>
    </message>
    <message>
        <source>No episodes</source>
        <translation>エピソードなし</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s): %1</source>
        <translation>
            <numerusform>エピソード%n件：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting episodes</source>
        <translation>エピソードを集計中</translation>
    </message>
    <message>
        <source>Change the density radius</source>
        <translation>密度の半径を変更</translation>
    </message>
    <message>
        <source>Show tiled</source>
        <translation>タイル表示</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>The U-matrix. Low ground holds episodes that are alike; ridges part those that differ.</source>
        <translation>U-matrixです。低地には似たエピソードが集まり、尾根が異なるエピソードを隔てます。</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>The P-matrix: how many episodes resemble each place on the map.</source>
        <translation>P-matrixです。マップ上の各位置に似たエピソードがいくつあるかを示します。</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>U*: the landscape, lowered where episodes are dense and raised where they are sparse.</source>
        <translation>U*です。エピソードが密な所は低く、まばらな所は高くした地形です。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特徴量</translation>
    </message>
    <message>
        <source>The component planes: each feature&apos;s value all over the map.</source>
        <translation>成分平面です。各特徴量の値をマップ全体に表示します。</translation>
    </message>
    <message>
        <source>Colour of the dots</source>
        <translation>点の色</translation>
    </message>
    <message>
        <source>The column that colours the episodes&apos; dots</source>
        <translation>エピソードの点の色分けに使う列</translation>
    </message>
    <message>
        <source>Centre the map</source>
        <translation>マップを中央に表示</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>インポートとエクスポート</translation>
    </message>
    <message>
        <source>%1 (%2)
%3</source>
        <translation>%1（%2）
%3</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>How alike an episode must be to count as nearby. At 100%, the Pareto radius, a fifth of all episodes are near a typical one.</source>
        <translation>どれだけ似ていれば近くのエピソードとみなすかを決めます。100%（パレート半径）では、典型的なエピソードの近くに全体の5分の1が入ります。</translation>
    </message>
    <message>
        <source>One row a player</source>
        <translation>1プレイヤー1行</translation>
    </message>
    <message>
        <source>Maps each player&apos;s mean, so that all their episodes have one type.</source>
        <translation>プレイヤーごとの平均を配置し、同じ人のエピソードがすべて同じタイプになるようにします。</translation>
    </message>
    <message>
        <source>Colour-blind-safe landscape</source>
        <translation>色覚多様性に配慮した地形</translation>
    </message>
    <message>
        <source>From dark blue valleys to pale yellow ridges.</source>
        <translation>谷は濃い青、尾根は淡い黄色で表示します。</translation>
    </message>
    <message>
        <source>Train slowly, to watch</source>
        <translation>ゆっくり学習して経過を見る</translation>
    </message>
    <message>
        <source>Pauses after each epoch. The map comes out the same.</source>
        <translation>エポックごとに少し停止します。できあがるマップは同じです。</translation>
    </message>
    <message>
        <source>Join opposite edges (toroid)</source>
        <translation>向かい合う端をつなぐ（トーラス）</translation>
    </message>
    <message>
        <source>Without edges, no episodes are pushed into a corner.</source>
        <translation>端がなくなるため、エピソードが隅に押しやられません。</translation>
    </message>
    <message>
        <source>Those that show clusters</source>
        <translation>クラスターが見られるもの</translation>
    </message>
    <message>
        <source>Chosen by hand</source>
        <translation>手動で選択</translation>
    </message>
    <message>
        <source>Forward selection</source>
        <translation>前向き選択</translation>
    </message>
    <message>
        <source>Features of the map</source>
        <translation>マップの特徴量</translation>
    </message>
    <message>
        <source>Steps to take</source>
        <translation>採用するステップ数</translation>
    </message>
    <message>
        <source>Change the map&apos;s features</source>
        <translation>マップの特徴量を変更</translation>
    </message>
    <message>
        <source>Change the map&apos;s rows</source>
        <translation>マップの行の単位を変更</translation>
    </message>
    <message>
        <source>Change the landscape&apos;s colours</source>
        <translation>地形の配色を変更</translation>
    </message>
    <message>
        <source>Middle 95% to 0–1</source>
        <translation>中央の95%を0～1に</translation>
    </message>
    <message>
        <source>Whole range to 0–1</source>
        <translation>全範囲を0～1に</translation>
    </message>
    <message>
        <source>Quantization error: how far episodes lie from their places on the map. Topographic error: the share of episodes whose two best places are not neighbours.</source>
        <translation>量子化誤差は、エピソードとマップ上の配置先との隔たりです。位相誤差は、最も近い2つの配置先が隣り合っていないエピソードの割合です。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>How often the map sees every episode.</source>
        <translation>マップがすべてのエピソードを学習する回数です。</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>スケーリング</translation>
    </message>
    <message>
        <source>Brings features to one size, so that none outweighs the others by its unit.</source>
        <translation>単位の違いで特定の特徴量が重視されないよう、尺度をそろえます。</translation>
    </message>
    <message>
        <source>Change the map&apos;s epochs</source>
        <translation>マップのエポック数を変更</translation>
    </message>
    <message>
        <source>Change the map&apos;s scaling</source>
        <translation>マップのスケーリングを変更</translation>
    </message>
    <message>
        <source>Change the map&apos;s edges</source>
        <translation>マップの端の扱いを変更</translation>
    </message>
    <message>
        <source>Change the map&apos;s grid</source>
        <translation>マップのグリッドを変更</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>統合先</translation>
    </message>
    <message>
        <source>Select the typical episodes</source>
        <translation>典型的なエピソードを選択</translation>
    </message>
    <message>
        <source>Name of the type</source>
        <translation>タイプの名前</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Typical of %1</source>
        <translation>%1の典型例</translation>
    </message>
    <message>
        <source>%1: most often %2</source>
        <translation>%1：最多は%2</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前を変更</translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation>%1の色を変更</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Vermilion</source>
        <translation>朱色</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空色</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂色</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>ワインレッド</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>オリーブ</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>その他の色…</translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation>%1を統合</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>タイプ別</translation>
    </message>
    <message>
        <source>Each type&apos;s size and means, in the features&apos; own units.</source>
        <translation>各タイプの規模と平均を、特徴量本来の単位で表示します。</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>プレイヤー別</translation>
    </message>
    <message>
        <source>How each player&apos;s episodes split between the types.</source>
        <translation>各プレイヤーのエピソードが、どのタイプに分かれるかを表示します。</translation>
    </message>
    <message>
        <source>Selection curve</source>
        <translation>選択曲線</translation>
    </message>
    <message>
        <source>The errors at each step of forward selection. Click a step to take it.</source>
        <translation>前向き選択の各ステップでの誤差です。ステップをクリックすると採用されます。</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Number to suggest</source>
        <translation>提案する数</translation>
    </message>
    <message>
        <source>Import from Databionic ESOM…</source>
        <translation>Databionic ESOMからインポート…</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー %1</translation>
    </message>
    <message>
        <source>Suggest types</source>
        <translation>タイプを提案</translation>
    </message>
    <message>
        <source>Train the map</source>
        <translation>マップを学習</translation>
    </message>
    <message>
        <source>The map is out of date: its data or settings have changed.</source>
        <translation>データまたは設定が変更されたため、マップは最新ではありません。</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>再学習</translation>
    </message>
    <message>
        <source>Cut into segments</source>
        <translation>セグメントに分割</translation>
    </message>
    <message>
        <source>Which kinds of player do you have?</source>
        <translation>どんなタイプのプレイヤーがいる？</translation>
    </message>
    <message>
        <source>The map needs numbers about play</source>
        <translation>マップにはプレイに関する数値が必要です</translation>
    </message>
    <message>
        <source>Give at least one column of numbers, such as a score or a count of deaths, the role “observable”.</source>
        <translation>スコアや死亡回数など、1つ以上の数値列に役割「観測値」を割り当ててください。</translation>
    </message>
    <message>
        <source>The episodes have changed</source>
        <translation>エピソードが変更されました</translation>
    </message>
    <message>
        <source>Train the map again. Your types are kept, and carry over through their episodes.</source>
        <translation>マップを再学習してください。タイプは保持され、エピソードを通じて引き継がれます。</translation>
    </message>
    <message>
        <source>See your players as a landscape</source>
        <translation>プレイヤーを地形として眺める</translation>
    </message>
    <message>
        <source>The map puts episodes that were played alike close together, and raises ridges between those that were not. Draw around its valleys to name your player types, or have some suggested.</source>
        <translation>マップは、プレイ内容の似たエピソードを近くに配置し、似ていないものの間に尾根を作ります。谷を囲んでプレイヤータイプに名前を付けるか、タイプの提案を利用してください。</translation>
    </message>
    <message>
        <source>Draw around a valley with the lasso, or press Suggest types.</source>
        <translation>投げ縄で谷を囲むか、「タイプを提案」を押してください。</translation>
    </message>
    <message>
        <source>Train the map to find some.</source>
        <translation>タイプを見つけるには、マップを学習してください。</translation>
    </message>
    <message>
        <source>Map one row a player</source>
        <translation>1プレイヤー1行でマップを作成</translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation>エポック %1/%2</translation>
    </message>
    <message>
        <source>The suggestion has replaced your types. Undo brings them back.</source>
        <translation>タイプを提案の内容で置き換えました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Export positions and types as CSV…</source>
        <translation>位置とタイプをCSVでエクスポート…</translation>
    </message>
    <message>
        <source>Export for Databionic ESOM…</source>
        <translation>Databionic ESOM用にエクスポート…</translation>
    </message>
    <message>
        <source>Import a map or types</source>
        <translation>マップまたはタイプをインポート</translation>
    </message>
    <message>
        <source>Databionic ESOM files (%1)</source>
        <translation>Databionic ESOMファイル (%1)</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
    <message>
        <source>The imported types have replaced yours. Undo brings them back.</source>
        <translation>タイプをインポートした内容で置き換えました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>マップをインポート</translation>
    </message>
    <message>
        <source>Export the map as .wts, .umx, .bm and .cls</source>
        <translation>マップを .wts、.umx、.bm、.cls でエクスポート</translation>
    </message>
    <message>
        <source>Databionic ESOM weights (*.wts)</source>
        <translation>Databionic ESOMの重み (*.wts)</translation>
    </message>
    <message>
        <source>Export positions and types</source>
        <translation>位置とタイプをエクスポート</translation>
    </message>
    <message>
        <source>%1 types</source>
        <translation>%1 タイプ</translation>
    </message>
    <message>
        <source>Replace files</source>
        <translation>ファイルの置き換え</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1を置き換えますか？</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1をエクスポートしました。</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Chosen by hand, so they illustrate and do not measure.</source>
        <translation>手作業で選んだ例であり、全体の傾向を測るものではありません。</translation>
    </message>
    <message>
        <source>Out of date: the data or the settings have changed since this was worked out.</source>
        <translation>要更新：この結果の算出後に、データまたは設定が変更されています。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>要約</translation>
    </message>
    <message>
        <source>The data is simulated: this game and its players do not exist.</source>
        <translation>シミュレーションデータです。このゲームとプレイヤーは実在しません。</translation>
    </message>
    <message>
        <source>How the variants compare</source>
        <translation>バリアントの比較</translation>
    </message>
    <message>
        <source>In the players&apos; words</source>
        <translation>プレイヤーの声</translation>
    </message>
    <message>
        <source>Data and settings</source>
        <translation>データと設定</translation>
    </message>
    <message>
        <source>Not in this report</source>
        <translation>このレポートに含まれない内容</translation>
    </message>
    <message>
        <source>No analysis has been run yet.</source>
        <translation>分析はまだ実行されていません。</translation>
    </message>
    <message>
        <source>Episodes from %1.</source>
        <translation>エピソードは%1から読み込みました。</translation>
    </message>
    <message>
        <source>Pairs from %1.</source>
        <translation>ペアは%1から読み込みました。</translation>
    </message>
    <message numerus="yes">
        <source>Reading the files raised %n notice(s), which the study lists.</source>
        <translation>
            <numerusform>ファイルの読み込み時に%n件の通知がありました。内容は調査を開くと確認できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeating this report</source>
        <translation>このレポートの再現方法</translation>
    </message>
    <message>
        <source>Playatlas %1 made it with seed %2. The same files and seed give the same results on any number of threads.</source>
        <translation>Playatlas %1を使い、シード%2で作成しました。ファイルとシードが同じなら、スレッド数にかかわらず同じ結果になります。</translation>
    </message>
    <message>
        <source>Share of episodes</source>
        <translation>エピソードの割合</translation>
    </message>
    <message>
        <source>Shares of the types</source>
        <translation>各タイプの割合</translation>
    </message>
    <message>
        <source>Beyond chance</source>
        <translation>偶然を超える変化</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Dots are the new playtest, with 95% intervals over players; ticks are the first.</source>
        <translation>点は新しいプレイテスト（プレイヤー単位の95%信頼区間付き）、縦線は最初のプレイテストです。</translation>
    </message>
    <message>
        <source>The new playtest&apos;s episodes, on the first playtest&apos;s map.</source>
        <translation>新しいプレイテストのエピソードを、最初のプレイテストのマップに配置したものです。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Preference models on the new playtest</source>
        <translation>新しいプレイテストでの好みモデル</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Accuracy before</source>
        <translation>前回の正解率</translation>
    </message>
    <message>
        <source>Accuracy now</source>
        <translation>今回の正解率</translation>
    </message>
    <message>
        <source>Baseline now</source>
        <translation>今回のベースライン</translation>
    </message>
    <message>
        <source>Rules on the new playtest</source>
        <translation>新しいプレイテストでのルール</translation>
    </message>
    <message>
        <source>Confidence before</source>
        <translation>前回の確信度</translation>
    </message>
    <message>
        <source>Confidence now</source>
        <translation>今回の確信度</translation>
    </message>
    <message>
        <source>All episodes now</source>
        <translation>今回の全体での割合</translation>
    </message>
    <message>
        <source>A finding held up if it clearly beats the baseline on the new players, going by a 95% interval over them. It did not hold if it does not, and is also clearly weaker than before. Otherwise it is unclear.</source>
        <translation>新しいプレイヤーでの95%信頼区間から見て、ベースラインを明確に上回った知見を「再現」とします。上回らず、しかも前回より明らかに弱い場合は「再現せず」、それ以外は「判断保留」です。</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>行を絞り込む</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows. The HTML report and the workbook have all.</source>
        <translation>%2行のうち最初の%1行です。HTMLレポートとExcelブックには全行が含まれます。</translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more design or controllable column(s). The Rules page has them all.</source>
        <translation>
            <numerusform>役割が「デザイン」または「制御可能」の列のうち、%n列は省略しています。「ルール」ページですべて確認できます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strongest %1 of %n single feature(s).</source>
        <translation>
            <numerusform>%n個の特徴量のうち、単独での関連が強い上位%1個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the episodes of %1 count.</source>
        <translation>%1のエピソードだけを対象としています。</translation>
    </message>
    <message>
        <source>No difference between the variants is supported: chance could explain them all.</source>
        <translation>バリアント間に裏付けのある差はありません。いずれも偶然で説明できます。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>Player types want different things.</source>
        <translation>プレイヤータイプによって好みが異なります。</translation>
    </message>
    <message>
        <source>What wins: %1.</source>
        <translation>選ばれる決め手は、%1です。</translation>
    </message>
    <message>
        <source>Preference models</source>
        <translation>好みモデル</translation>
    </message>
    <message>
        <source>Clear answers</source>
        <translation>明確な回答</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>This run did not finish, so some models are missing.</source>
        <translation>この実行は完了していないため、一部のモデルがありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n more question(s) follow below.</source>
        <translation>
            <numerusform>残り%n件の質問は、後のセクションに記載しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other folds</source>
        <translation>フォールドが異なる</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 対 %2</translation>
    </message>
    <message>
        <source>Each step is the usual difference between two compared games. A faint bar is small, or was selected in few folds, and may be chance.</source>
        <translation>各変化量は、比較された2つのゲーム間の標準的な差です。薄い棒は、影響が小さいか、採用されたフォールドが少ないもので、偶然の可能性があります。</translation>
    </message>
    <message>
        <source>A bar is for the average player, and its line spans the player types.</source>
        <translation>棒は平均的なプレイヤーの値、線はプレイヤータイプによる幅を示します。</translation>
    </message>
    <message>
        <source>Weights for each type do not clearly predict better, so differences between these columns may be chance.</source>
        <translation>タイプ別の重みを使っても予測は明確には改善しないため、これらの列の違いは偶然の可能性があります。</translation>
    </message>
    <message>
        <source>The chance that each type picks the game with this difference. A dot marks a controllable feature.</source>
        <translation>各タイプが、この違いのあるゲームを選ぶ確率です。●は制御可能な特徴量を示します。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
    <message>
        <source>Clearly better</source>
        <translation>明確に優れるほう</translation>
    </message>
    <message>
        <source>These runs have no answered question in common.</source>
        <translation>これらの実行には、回答のある共通の質問がありません。</translation>
    </message>
    <message>
        <source>The columns, their roles or the pairs changed between the runs.</source>
        <translation>2つの実行の間で、列、役割、ペアのいずれかが変更されています。</translation>
    </message>
    <message>
        <source>The player types changed between the runs.</source>
        <translation>2つの実行の間で、プレイヤータイプが変更されています。</translation>
    </message>
    <message>
        <source>Both runs had the same data and parameters.</source>
        <translation>2つの実行のデータとパラメーターは同じです。</translation>
    </message>
    <message>
        <source>A difference is measured answer by answer, with a 95% interval over players. That needs the same answers in the same folds.</source>
        <translation>差は回答ごとに測り、プレイヤー単位の95%信頼区間を付けています。これには、回答とフォールドが同じである必要があります。</translation>
    </message>
    <message>
        <source>These rules have not been tested, and most mined rules are chance.</source>
        <translation>これらのルールは検定されていません。抽出されたルールの大半は偶然によるものです。</translation>
    </message>
    <message>
        <source>%1 Note: %2</source>
        <translation>%1メモ：%2</translation>
    </message>
    <message>
        <source>Starred rules</source>
        <translation>スター付きのルール</translation>
    </message>
    <message>
        <source>The top set (the best fifth on some metric) by experience and type.</source>
        <translation>上位セット（いずれかの基準で上位5分の1）の、体験・種類別の内訳です。</translation>
    </message>
    <message>
        <source>The top set by experience and value.</source>
        <translation>上位セットの、体験・値別の内訳です。</translation>
    </message>
    <message>
        <source>Every rule, by how many episodes it covers and how often it is right.</source>
        <translation>すべてのルールを、当てはまるエピソードの多さと当たる割合で示しています。</translation>
    </message>
    <message>
        <source>The strongest %1 of the %2 rules that are not redundant. The Rules page exports them all.</source>
        <translation>冗長でないルール%2件のうち、強い順に%1件です。全件は「ルール」ページからエクスポートできます。</translation>
    </message>
    <message>
        <source>The rules that are not redundant, strongest first.</source>
        <translation>冗長でないルールを、強い順に示します。</translation>
    </message>
    <message>
        <source>Columns whose values were dropped or cut differently.</source>
        <translation>値を除外した列、または区切り方を変えた列です。</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>処理内容</translation>
    </message>
    <message>
        <source>Each type&apos;s size, and its means in the features&apos; own units.</source>
        <translation>各タイプの規模と平均（特徴量本来の単位）です。</translation>
    </message>
    <message>
        <source>Similar episodes lie close together. Low ground holds episodes that are alike, and ridges part those that differ.</source>
        <translation>似たエピソードほど近くに配置されます。低地には似たものが集まり、尾根が異なるものどうしを隔てます。</translation>
    </message>
    <message>
        <source>The map wraps around: each edge joins the opposite one.</source>
        <translation>マップの各端は、反対側の端とつながっています。</translation>
    </message>
    <message>
        <source>The same map, coloured by how crowded it is and by the features.</source>
        <translation>同じマップを、密度と各特徴量で色分けしたものです。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>What sets it apart, with its means on the right.</source>
        <translation>このタイプを特徴づける項目です。右側は平均を示します。</translation>
    </message>
    <message>
        <source>The episodes have changed since the map was trained.</source>
        <translation>マップの学習後に、エピソードが変更されています。</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>タイプは%1です。</translation>
    </message>
    <message>
        <source>How the map was made</source>
        <translation>マップの作成方法</translation>
    </message>
    <message>
        <source>Forward selection. The map took the shaded step.</source>
        <translation>前向き選択の経過です。マップには、網掛けのステップを採用しました。</translation>
    </message>
    <message>
        <source>The workbook cannot be made: %1</source>
        <translation>ブックを作成できません：%1</translation>
    </message>
    <message>
        <source>Out of date - %1</source>
        <translation>要更新 - %1</translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation>シート%1：%2</translation>
    </message>
    <message>
        <source>The name of a report ends in .html, .pdf or .xlsx, and %1 does not.</source>
        <translation>レポートのファイル名は .html、.pdf、.xlsx のいずれかで終わる必要がありますが、%1はそうなっていません。</translation>
    </message>
    <message>
        <source>Selected episodes</source>
        <translation>選択中のエピソード</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Take this comment out of the report</source>
        <translation>このコメントをレポートから外す</translation>
    </message>
    <message>
        <source>Quote this comment in the report</source>
        <translation>このコメントをレポートに引用</translation>
    </message>
    <message>
        <source>Choose comments</source>
        <translation>コメントを選択</translation>
    </message>
    <message>
        <source>Choose how to read it…</source>
        <translation>読み込み方法を選択…</translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation>調査を保存</translation>
    </message>
    <message>
        <source>Playatlas study (*.%1)</source>
        <translation>Playatlasの調査 (*.%1)</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を保存しました</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation>先に%1への変更を保存しますか？</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a table with o&amp;ptions…</source>
        <translation>オプションを指定して表を開く(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder of tables…</source>
        <translation>表のフォルダーを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open game &amp;logs</source>
        <translation>ゲームログを開く(&amp;L)</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>ファイルから…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>フォルダーから…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>サンプルを開く(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Clear the &amp;selection</source>
        <translation>選択を解除(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>The &amp;system&apos;s theme</source>
        <translation>システムのテーマ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>ライトテーマ(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>ダークテーマ(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Playatlas</source>
        <translation>Playatlasについて(&amp;A)</translation>
    </message>
    <message>
        <source>About Playatlas</source>
        <translation>Playatlasについて</translation>
    </message>
    <message>
        <source>Open a table or study</source>
        <translation>表または調査を開く</translation>
    </message>
    <message>
        <source>Open a folder of tables</source>
        <translation>表のフォルダーを開く</translation>
    </message>
    <message>
        <source>Open game logs</source>
        <translation>ゲームログを開く</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>Playatlas closed unexpectedly, but your unsaved work from %1 was kept.</source>
        <translation>Playatlasが予期せず終了しましたが、%1時点の未保存の作業が残っています。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>一覧を表示</translation>
    </message>
    <message>
        <source>With their players&apos; comments and, from logs, their timelines.</source>
        <translation>プレイヤーのコメントと、ログから作成した場合はタイムラインも表示します。</translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation>一覧を隠す</translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) selected: %1</source>
        <translation>
            <numerusform>エピソード%n件を選択中：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>From a playtest table to a report that your team can act on.</source>
        <translation>プレイテストの表から、チームの次の一手につながるレポートへ。</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>誰が遊んでいる？</translation>
    </message>
    <message>
        <source>See your players as a landscape, and draw their types on it.</source>
        <translation>プレイヤーを地形として眺め、その上にタイプを描きます。</translation>
    </message>
    <message>
        <source>What do they prefer?</source>
        <translation>何を好む？</translation>
    </message>
    <message>
        <source>Learn it from their comparisons, and test it on new players.</source>
        <translation>プレイヤーによる比較から好みを学習し、新しいプレイヤーで検証します。</translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation>いつ、そう感じる？</translation>
    </message>
    <message>
        <source>Find the conditions behind fun, challenge or frustration.</source>
        <translation>楽しさ、手応え、ストレスの背後にある条件を見つけます。</translation>
    </message>
    <message>
        <source>Open a table or study…</source>
        <translation>表または調査を開く…</translation>
    </message>
    <message>
        <source>Try the example (simulated)</source>
        <translation>サンプルを試す（架空データ）</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>Game logs</source>
        <translation>ゲームログ</translation>
    </message>
    <message>
        <source>Or drop a file here: CSV, Excel, JSON Lines or ARFF, with one row for each fight, level or session.</source>
        <translation>ここにファイルをドロップしても開けます。戦闘、ステージ、セッションなどを1行ずつ記録したCSV、Excel、JSON Lines、ARFFに対応しています。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>That is too much to copy. Select fewer rows, or export them.</source>
        <translation>量が多すぎてコピーできません。選択する行を減らすか、エクスポートしてください。</translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation>行をコピー</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg)</source>
        <translation>PNG画像 (*.png);;SVG画像 (*.svg)</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>図</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>This playtest&apos;s %1</source>
        <extracomment>%1 is the name that the file had in the last playtest.</extracomment>
        <translation>今回のプレイテストの%1</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>表 (%1);;すべてのファイル (*)</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>残り%n秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation>
            <numerusform>残り%n分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty file(s) gave no episode: %1.</source>
        <translation>
            <numerusform>%n個のファイルは空のため、エピソードを作成しませんでした：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cut last line(s) left out: %1.</source>
        <translation>
            <numerusform>途中で切れた最終行%n件を除外しました：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for lack of a time, an event or a key, or for too many cells. The first is %1.</source>
        <translation>
            <numerusform>時刻、イベント、キーのいずれかがないか、セルが多すぎるため、%n行を除外しました。最初の該当行は%1です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n such cell(s) counted as missing.</source>
        <translation>
            <numerusform>%1該当するセル%n個を欠損として扱いました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Count of events</source>
        <translation>イベントの回数</translation>
    </message>
    <message>
        <source>Rate of events</source>
        <translation>イベントの頻度</translation>
    </message>
    <message>
        <source>Summary of a value</source>
        <translation>値の集計</translation>
    </message>
    <message>
        <source>First text in a column</source>
        <translation>列の最初のテキスト</translation>
    </message>
    <message>
        <source>Time between paired events</source>
        <translation>対になるイベント間の時間</translation>
    </message>
    <message>
        <source>Share of time between paired events</source>
        <translation>対になるイベント間の時間の割合</translation>
    </message>
    <message>
        <source>Length of each span between paired events</source>
        <translation>対になるイベント間の1回ごとの長さ</translation>
    </message>
    <message>
        <source>Distance moved</source>
        <translation>移動距離</translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation>訪れたマスの数</translation>
    </message>
    <message>
        <source>Moves from cell to cell</source>
        <translation>マス間の移動回数</translation>
    </message>
    <message>
        <source>Share of cells explored</source>
        <translation>探索したマスの割合</translation>
    </message>
    <message>
        <source>Share of visited cells entered again</source>
        <translation>訪れたマスのうち再訪した割合</translation>
    </message>
    <message>
        <source>Long stays in a cell</source>
        <translation>マスに長く滞在した回数</translation>
    </message>
    <message>
        <source>Length of each stay in a cell</source>
        <translation>マスでの1回ごとの滞在時間</translation>
    </message>
    <message>
        <source>Distance to the nearest of a kind</source>
        <translation>指定した種類のうち最寄りまでの距離</translation>
    </message>
    <message>
        <source>Mean distance to all of a kind</source>
        <translation>指定した種類すべてへの平均距離</translation>
    </message>
    <message>
        <source>Spread of the distances to all of a kind</source>
        <translation>指定した種類すべてへの距離のばらつき</translation>
    </message>
    <message>
        <source>Ratio or formula of other measures</source>
        <translation>ほかの指標の比または数式</translation>
    </message>
    <message numerus="yes">
        <source>%1 has several rows for %n key(s): %2.</source>
        <translation>
            <numerusform>%1には、複数の行を持つキーが%n個あります：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %n key(s) of the episodes: %2.</source>
        <translation>
            <numerusform>%1には、エピソードのキー%n個に対応する行がありません：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n key(s) that no episode has: %2.</source>
        <translation>
            <numerusform>%1には、どのエピソードにもないキーが%n個あります：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Episode id</source>
        <translation>エピソードID</translation>
    </message>
    <message>
        <source>Names the episode, so that pairs can refer to it.</source>
        <translation>ペアから参照できるよう、エピソードを識別します。</translation>
    </message>
    <message>
        <source>Says who played, so that no one person counts as many.</source>
        <translation>誰がプレイしたかを示し、1人が複数人として数えられるのを防ぎます。</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロフィール</translation>
    </message>
    <message>
        <source>Known about the player beforehand: age, skill, taste.</source>
        <translation>プレイヤーについて事前にわかっていること（年齢、腕前、趣味など）です。</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>デザイン</translation>
    </message>
    <message>
        <source>Fixed before the episode starts: level, variant, order.</source>
        <translation>エピソードの開始前に決まっていること（ステージ、バリアント、順番など）です。</translation>
    </message>
    <message>
        <source>Controllable</source>
        <translation>制御可能</translation>
    </message>
    <message>
        <source>What the game can change during play: enemy fire rate.</source>
        <translation>プレイ中にゲームが変えられること（敵の連射速度など）です。</translation>
    </message>
    <message>
        <source>What happened in play: score, deaths, time taken.</source>
        <translation>プレイ中に起きたこと（スコア、死亡回数、所要時間など）です。</translation>
    </message>
    <message>
        <source>How the player rated it: fun, challenge, frustration.</source>
        <translation>プレイヤーによる評価（楽しさ、手応え、ストレスなど）です。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Free text, kept out of every analysis.</source>
        <translation>自由記述です。どの分析にも使いません。</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Kept in the study, but not used.</source>
        <translation>調査には残しますが、使いません。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a count, and the title of what is counted</comment>
        <translation>%2 %1件</translation>
    </message>
    <message numerus="yes">
        <source>The header announces %n row(s), but the file has %1.</source>
        <translation>
            <numerusform>ヘッダーでは%n行とされていますが、実際は%1行です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n value(s), and should have %2.</source>
        <translation>
            <numerusform>%1行目には値が%2個必要ですが、%n個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>a later place in the playing order</source>
        <translation>後にプレイされること</translation>
    </message>
    <message>
        <source>an earlier place in the playing order</source>
        <translation>先にプレイされること</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <comment>condition</comment>
        <extracomment>A column and its value, as a condition. It follows &quot;when&quot; or &quot;in which&quot;.</extracomment>
        <translation>%1が%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a column and its value</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <comment>outcome</comment>
        <translation>%1が%2</translation>
    </message>
    <message numerus="yes">
        <source>The map has %n weight(s) for each neuron, and the study has %1. Choose the map&apos;s features by hand first, in the order of its weights.</source>
        <translation>
            <numerusform>マップの重みはニューロンごとに%n個ですが、調査にあるのは%1です。先にマップの特徴量を、重みと同じ順に手動で選んでください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n feature(s)</source>
        <translation>
            <numerusform>特徴量%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <comment>the column to take text from</comment>
        <translation>元の列</translation>
    </message>
    <message>
        <source>Type</source>
        <comment>of a rule</comment>
        <translation>種類</translation>
    </message>
    <message>
        <source>From</source>
        <comment>the source of a comment</comment>
        <translation>出典</translation>
    </message>
    <message>
        <source>Neither</source>
        <comment>of two runs</comment>
        <translation>どちらでもない</translation>
    </message>
    <message>
        <source>Measure</source>
        <comment>a statistic</comment>
        <translation>項目</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>元に戻す：%1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>やり直す：%1</translation>
    </message>
    <message>
        <source>In place of the system&apos;s language</source>
        <translation>システムの言語の代わりに使う言語</translation>
    </message>
    <message>
        <source>%1 is required.</source>
        <translation>%1 は必須です。</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 は %2 と同時には使えません。</translation>
    </message>
    <message>
        <source>Give %1 once, with one value.</source>
        <translation>%1 は値を1つ付けて、1回だけ指定してください。</translation>
    </message>
    <message>
        <source>Not understood: %1.</source>
        <translation>解釈できません：%1。</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>バージョンを表示します</translation>
    </message>
    <message>
        <source>For the options, add --help.</source>
        <translation>オプションの一覧は --help で表示できます。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方：%1</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション：</translation>
    </message>
    <message>
        <source>Options of every command:</source>
        <translation>すべてのコマンドに共通のオプション：</translation>
    </message>
    <message>
        <source>Playatlas manual</source>
        <translation>Playatlas マニュアル（英語）</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the page before</comment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>言語(&amp;A)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language changes the next time that Playatlas starts.</source>
        <translation>言語は、次に Playatlas を起動したときに切り替わります。</translation>
    </message>
    <message>
        <source>The &amp;system&apos;s language</source>
        <translation>システムの言語(&amp;S)</translation>
    </message>
    <message>
        <source>Player types, preferences and experience rules from a playtest.</source>
        <translation>プレイテストから、プレイヤータイプ、好み、体験のルールを見つけます。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, as Qt Charts requires. It comes with no warranty.</source>
        <translation>Qt Charts の条件に従い、GNU General Public License バージョン3のもとで提供される自由ソフトウェアです。保証はありません。</translation>
    </message>
    <message>
        <source>The German and Japanese texts are model-translated.</source>
        <translation>ドイツ語と日本語の文は、言語モデルによる翻訳です。</translation>
    </message>
    <message>
        <source>Vector instructions in use: %1</source>
        <translation>使用中のベクトル命令：%1</translation>
    </message>
    <message>
        <source>&amp;Help with this page</source>
        <translation>このページのヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>A &amp;first study</source>
        <translation>はじめての調査(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>player type</source>
        <translation>プレイヤータイプ</translation>
    </message>
    <message>
        <source>Fun</source>
        <comment>example</comment>
        <translation>楽しさ</translation>
    </message>
    <message>
        <source>Challenge</source>
        <comment>example</comment>
        <translation>手ごたえ</translation>
    </message>
    <message>
        <source>Frustration</source>
        <comment>example</comment>
        <translation>いらだち</translation>
    </message>
    <message>
        <source>Run</source>
        <comment>example</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Player</source>
        <comment>example</comment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Plays games</source>
        <comment>example</comment>
        <translation>ゲームの頻度</translation>
    </message>
    <message>
        <source>monthly</source>
        <comment>example</comment>
        <translation>毎月</translation>
    </message>
    <message>
        <source>weekly</source>
        <comment>example</comment>
        <translation>毎週</translation>
    </message>
    <message>
        <source>daily</source>
        <comment>example</comment>
        <translation>毎日</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>example</comment>
        <translation>順番</translation>
    </message>
    <message>
        <source>Cave</source>
        <comment>example</comment>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Mossy Steps</source>
        <comment>example</comment>
        <translation>苔の階段</translation>
    </message>
    <message>
        <source>Drowned Maze</source>
        <comment>example</comment>
        <translation>水没の迷宮</translation>
    </message>
    <message>
        <source>Ember Hall</source>
        <comment>example</comment>
        <translation>残り火の広間</translation>
    </message>
    <message>
        <source>Enemy spawn rate</source>
        <comment>example</comment>
        <translation>敵の出現率</translation>
    </message>
    <message>
        <source>a minute</source>
        <comment>example</comment>
        <translation>回/分</translation>
    </message>
    <message>
        <source>Lantern radius</source>
        <comment>example</comment>
        <translation>ランタンの半径</translation>
    </message>
    <message>
        <source>Potions dropped</source>
        <comment>example</comment>
        <translation>ポーションの数</translation>
    </message>
    <message>
        <source>Map explored</source>
        <comment>example</comment>
        <translation>マップ探索率</translation>
    </message>
    <message>
        <source>Secrets found</source>
        <comment>example</comment>
        <translation>発見した秘密</translation>
    </message>
    <message>
        <source>Enemies defeated</source>
        <comment>example</comment>
        <translation>倒した敵</translation>
    </message>
    <message>
        <source>Time played</source>
        <comment>example</comment>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>Time in hiding</source>
        <comment>example</comment>
        <translation>隠れていた時間</translation>
    </message>
    <message>
        <source>Damage taken</source>
        <comment>example</comment>
        <translation>被ダメージ</translation>
    </message>
    <message>
        <source>Deaths</source>
        <comment>example</comment>
        <translation>死亡回数</translation>
    </message>
    <message>
        <source>Jump rate</source>
        <comment>example</comment>
        <translation>ジャンプ頻度</translation>
    </message>
    <message>
        <source>%1 rate</source>
        <extracomment>%1 is the name of a logged event, such as Jump.</extracomment>
        <translation>%1の頻度</translation>
    </message>
    <message>
        <source>It leaves out %1: types would merely restate a column with only two values.</source>
        <translation>%1は除いています。値が2つしかない列を使うと、タイプがその列の言い換えになってしまうためです。</translation>
    </message>
    <message>
        <source>Segments cut from half of the data match them at %1, on a scale from 0 (chance) to 1 (exactly).</source>
        <translation>データの半分から作ったセグメントとの一致度は、0（偶然）から1（完全一致）の尺度で%1です。</translation>
    </message>
    <message>
        <source>The players form a continuum: no gap divides them, so there is one type.</source>
        <translation>プレイヤーは連続体をなしています。分かれ目がないため、タイプは1つです。</translation>
    </message>
    <message>
        <source>Ratings are compared within each player, and no column has the role “player”. Give one that role, or add a pairs file. If everyone played just once, mine rules instead: they need no pairs.</source>
        <translation>評価はプレイヤーごとに比較しますが、役割が「プレイヤー」（player）の列がありません。いずれかの列にこの役割を割り当てるか、ペアファイルを追加してください。全員が1回しかプレイしていない場合は、ペアの要らないルール抽出を使ってください。</translation>
    </message>
    <message>
        <source>No player rated more than one episode, so there is nothing to compare. Add a pairs file, or mine rules instead: they need no pairs.</source>
        <translation>複数のエピソードを評価したプレイヤーがいないため、比較できません。ペアファイルを追加するか、ペアの要らないルール抽出を使ってください。</translation>
    </message>
    <message>
        <source>For player %1, episode %2 (rated %3) wins over episode %4 (rated %5).</source>
        <translation>プレイヤー%1では、エピソード%2（評価%3）がエピソード%4（評価%5）に勝ちます。</translation>
    </message>
    <message>
        <source>Player types make no difference to the accuracy.</source>
        <translation>プレイヤータイプを使っても正解率は変わりません。</translation>
    </message>
    <message>
        <source>Players are dealt into this many groups. Each group in turn is hidden from the model, and then used to test it.</source>
        <translation>プレイヤーをこの数のグループに分けます。各グループを順にモデルから隠し、そのグループでモデルを検証します。</translation>
    </message>
    <message>
        <source>How soon a network gets full credit for agreeing with a player: the paper&apos;s ε.</source>
        <translation>プレイヤーの回答と一致したとき、ネットワークがどれだけ早く満点になるか（論文のε）。</translation>
    </message>
    <message>
        <source>How soon a network loses all credit for disagreeing with a player: the paper&apos;s ε.</source>
        <translation>プレイヤーの回答と食い違ったとき、ネットワークがどれだけ早く0点になるか（論文のε）。</translation>
    </message>
    <message>
        <source>To score a feature, the pairs are dealt into this many groups, and each is predicted from the others.</source>
        <translation>特徴量を採点するとき、ペアをこの数のグループに分け、各グループをほかのグループから予測します。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is about %2 of the %n episode(s). The others are blank in its columns.</source>
        <translation>
            <numerusform>%1が対象としているのは、エピソード%n件のうち%2件です。ほかのエピソードでは、追加された列は空欄になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>All episodes of a player get the same %1. If players rated just one episode, match on more columns or exclude the others.</source>
        <translation>同じプレイヤーのすべてのエピソードで、%1が同じ値になります。評価が1つのエピソードだけに対するものなら、照合する列を増やすか、ほかのエピソードを除外してください。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>conditions that both hold</comment>
        <translation>%1、かつ%2</translation>
    </message>
    <message>
        <source>The table gained a column for the ranks of %1. There 1 is the least, and a higher number means more.</source>
        <translation>%1の順位を表す列を表に追加しました。1が最も低く、数が大きいほど高いことを表します。</translation>
    </message>
    <message>
        <source>Only the ranks were read. %1</source>
        <translation>順位だけを読み込みました。%1</translation>
    </message>
    <message>
        <source>&gt;%1</source>
        <translation>&gt;%1</translation>
    </message>
    <message>
        <source>in that case</source>
        <extracomment>Beside two bars: how often an outcome came under a rule&apos;s conditions, and in all episodes.</extracomment>
        <translation>この場合</translation>
    </message>
    <message>
        <source>overall</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>それ以外</translation>
    </message>
    <message>
        <source>Below or above everyone&apos;s mean</source>
        <translation>全体平均との差</translation>
    </message>
    <message>
        <source>In standard deviations: about two thirds of all episodes lie within 1 of the mean. The type&apos;s own means are on the right.</source>
        <translation>単位は標準偏差で、全エピソードの約3分の2が平均から1以内に入ります。右側はこのタイプの平均です。</translation>
    </message>
    <message>
        <source>Mean rating, against everyone&apos;s</source>
        <translation>平均評価（全体との比較）</translation>
    </message>
    <message>
        <source>The dot is this type&apos;s mean and the tick is everyone&apos;s. Where the line covers the tick, the difference may be chance.</source>
        <translation>点はこのタイプの平均、縦線は全体の平均です。横線が縦線に重なる場合、その差は偶然かもしれません。</translation>
    </message>
    <message>
        <source>different</source>
        <extracomment>The two ends of the landscape&apos;s legend, which say what episodes on such ground are.</extracomment>
        <translation>異なる</translation>
    </message>
    <message>
        <source>alike</source>
        <translation>似ている</translation>
    </message>
    <message>
        <source>From −1 to 1. To the right, more of the feature went with more of the experience; to the left, with less.</source>
        <translation>−1から1の値です。右側は特徴量が大きいほど体験が強かったこと、左側は弱かったことを表します。</translation>
    </message>
    <message>
        <source>How closely each feature goes with the experience, once differences between players are allowed for. Chance could explain a faint bar.</source>
        <translation>プレイヤー間の差を考慮したうえで、各特徴量が体験とどれだけ関連しているかを示します。薄い棒は偶然の可能性があります。</translation>
    </message>
    <message>
        <source>The held-out accuracy: the share of answers that a model predicts, among players whom it did not learn from. The true share probably lies along the line.</source>
        <translation>検証正解率は、学習に使っていないプレイヤーの回答をモデルが当てた割合です。真の割合は、おそらく線の範囲内にあります。</translation>
    </message>
    <message>
        <source>%1 A, %2 B</source>
        <translation>A %1、B %2</translation>
    </message>
    <message>
        <source>The pair&apos;s first episode was picked.</source>
        <translation>ペアの1つ目のエピソードが選ばれました。</translation>
    </message>
    <message>
        <source>The pair&apos;s second episode was picked.</source>
        <translation>ペアの2つ目のエピソードが選ばれました。</translation>
    </message>
    <message>
        <source>The best guess that needs no model. A model is of use only if it beats this.</source>
        <translation>モデルを使わない最良の予想です。これを上回らなければ、モデルは役に立ちません。</translation>
    </message>
    <message>
        <source>Each fold learns the model anew without some of the players. A feature that all folds keep does not hang on a few of them.</source>
        <translation>各フォールドは、一部のプレイヤーを除いてモデルを学習し直します。すべてのフォールドに残る特徴量は、少数のプレイヤーに左右されていません。</translation>
    </message>
    <message>
        <source>• %1</source>
        <translation>・%1</translation>
    </message>
    <message>
        <source>Rules, by their type</source>
        <translation>種類別のルール数</translation>
    </message>
    <message>
        <source>Rules, by their outcome</source>
        <translation>結果別のルール数</translation>
    </message>
    <message>
        <source>Remove the pairs</source>
        <translation>ペアを削除</translation>
    </message>
    <message>
        <source>Roles start as guesses, and every result depends on them. Select columns, with Shift or Ctrl for many, and correct them on the right.</source>
        <translation>役割は最初は推測で、すべての結果に影響します。列を選び（複数はShiftまたはCtrl）、右側で修正してください。</translation>
    </message>
    <message>
        <source>The table&apos;s rows: one for each fight, level or session.</source>
        <translation>表の行です。戦闘、ステージ、セッションごとに1行です。</translation>
    </message>
    <message>
        <source>Find a column or role</source>
        <translation>列または役割を検索</translation>
    </message>
    <message>
        <source>Join a questionnaire…</source>
        <translation>アンケートを結合…</translation>
    </message>
    <message>
        <source>What players said</source>
        <translation>プレイヤーの回答</translation>
    </message>
    <message>
        <source>Ratings: %1.</source>
        <translation>評価：%1。</translation>
    </message>
    <message>
        <source>No ratings or pairs yet. Player types need none, but preferences and rules do.</source>
        <translation>評価もペアもまだありません。プレイヤータイプには不要ですが、好みとルールには必要です。</translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>通知%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>First select a column of words.</source>
        <translation>先に、語句の入った列を選んでください。</translation>
    </message>
    <message>
        <source>And, if it takes more</source>
        <translation>必要なら追加の列</translation>
    </message>
    <message>
        <source>This file seems to compare or rank episodes. A join would not turn that into preferences.</source>
        <translation>このファイルはエピソードの比較または順位のようです。結合しても、好みのデータにはなりません。</translation>
    </message>
    <message>
        <source>Attach it as pairs</source>
        <translation>ペアとして追加</translation>
    </message>
    <message>
        <source>Each episode gets the columns of the row that matches it in %1.</source>
        <translation>各エピソードに、%1の一致する行の列を追加します。</translation>
    </message>
    <message>
        <source>Measure more than counts: damage taken, time in cover, distance moved.</source>
        <translation>回数のほかに、被ダメージ、物陰にいた時間、移動距離なども測れます。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>An episode is one fight, level or session, and becomes one row.</source>
        <translation>エピソードは1回の戦闘、ステージ、セッションのことで、表の1行になります。</translation>
    </message>
    <message>
        <source>Positions, to measure movement</source>
        <translation>位置（移動の測定用）</translation>
    </message>
    <message>
        <source>In the grid, name a measure and choose its column for each variant.</source>
        <translation>表に指標の名前を入力し、バリアントごとにその列を選んでください。</translation>
    </message>
    <message>
        <source>Type a formula, and its result shows here.</source>
        <translation>数式を入力すると、ここに結果が表示されます。</translation>
    </message>
    <message>
        <source>Some files write a code, such as -1 or 99, where there is no answer.</source>
        <translation>回答がない箇所に、-1や99などのコードを書くファイルがあります。</translation>
    </message>
    <message>
        <source>Only in %1.</source>
        <translation>対象は%1だけです。</translation>
    </message>
    <message>
        <source>The answers become 1, 2, 3 and so on, and keep their words.</source>
        <translation>回答は1、2、3…の数値になり、元の語句も残ります。</translation>
    </message>
    <message>
        <source>Takes “cave” from “cave_2”, for example.</source>
        <translation>たとえば「cave_2」から「cave」を取り出します。</translation>
    </message>
    <message>
        <source>A pair is two episodes, A and B, and which of them a player picked.</source>
        <translation>ペアは、2つのエピソードAとB、およびプレイヤーがどちらを選んだかの記録です。</translation>
    </message>
    <message>
        <source>Which end of each scale wins?</source>
        <translation>各尺度のどちら側が勝ちですか？</translation>
    </message>
    <message>
        <source>Each player&apos;s episodes are compared with each other. For ranks where 1 is best, the lowest wins.</source>
        <translation>プレイヤーごとに、エピソード同士を比較します。1が最良の順位では、最も低い値が勝ちです。</translation>
    </message>
    <message>
        <source>Go to the rules</source>
        <translation>ルールへ進む</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Evolution&apos;s choice of features</source>
        <translation>進化計算による特徴量の選択</translation>
    </message>
    <message>
        <source>Questions to learn</source>
        <translation>学習する質問</translation>
    </message>
    <message>
        <source>Two ways to find what wins. The sparse one takes a moment; evolution, the published method, takes longer.</source>
        <translation>何が選ばれるかを調べる2つの方法です。スパースはすぐに終わり、論文の手法である進化計算は時間がかかります。</translation>
    </message>
    <message>
        <source>With player types, you also learn what each kind of player wants.</source>
        <translation>プレイヤータイプを使うと、タイプごとの好みもわかります。</translation>
    </message>
    <message>
        <source>Tick only the first</source>
        <translation>最初だけ選択</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Asked about %1, player types pick different games.</source>
        <translation>%1については、プレイヤータイプによって選ぶゲームが異なります。</translation>
    </message>
    <message>
        <source>Asked about %1, players pick the game with %2.</source>
        <translation>%1について、プレイヤーがゲームを選ぶ決め手は、%2です。</translation>
    </message>
    <message>
        <source>The model whose features are shown. The findings are those of the first, unless another is clearly better.</source>
        <translation>特徴量を表示するモデルです。ほかに明らかに優れたモデルがなければ、知見は最初のモデルのものです。</translation>
    </message>
    <message>
        <source>How sure is that?</source>
        <translation>どれくらい確かですか？</translation>
    </message>
    <message>
        <source>Change a setting, and see who would pick that game over a typical one.</source>
        <translation>設定を変えて、標準的なゲームよりそのゲームを選ぶのは誰かを確かめられます。</translation>
    </message>
    <message>
        <source>For researchers: the published experiments, on your data</source>
        <translation>研究者向け：論文の実験を自分のデータで再現します</translation>
    </message>
    <message>
        <source>What do players prefer?</source>
        <translation>プレイヤーは何を好むのか？</translation>
    </message>
    <message>
        <source>Finds what makes players pick one game over another, and tests that on players it has not seen.</source>
        <translation>プレイヤーが一方のゲームを選ぶ決め手を見つけ、学習に使っていないプレイヤーで検証します。</translation>
    </message>
    <message>
        <source>For researchers: the tables of Martínez, Hullett and Yannakakis (2010). Selects features many times for each question, with and without player types, which can take minutes. If the study has no types, some are suggested.</source>
        <translation>研究者向け：Martínez、Hullett、Yannakakis（2010）の表を作成します。質問ごとに、プレイヤータイプの有無の両方で特徴量を何度も選択するため、数分かかることがあります。調査にタイプがない場合は提案します。</translation>
    </message>
    <message>
        <source>Each press of “Learn preferences” is a run. Pick one to see its findings.</source>
        <translation>「好みを学習」を押すたびに実行が1件追加されます。選ぶと、その知見が表示されます。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webページ</translation>
    </message>
    <message>
        <source>One file that opens in any browser, with tables that sort.</source>
        <translation>どのブラウザーでも開ける1つのファイルです。表は並べ替えられます。</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>The pages as they are shown here.</source>
        <translation>ここに表示されているとおりのページです。</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>The text, then a sheet for each table.</source>
        <translation>本文のあとに、表ごとのシートが続きます。</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>エクスポート形式</translation>
    </message>
    <message>
        <source>There is nothing for this section yet.</source>
        <translation>このセクションの内容はまだありません。</translation>
    </message>
    <message>
        <source>Puts about a third of the episodes in each bin.</source>
        <translation>各区分にエピソードの約3分の1が入るようにします。</translation>
    </message>
    <message>
        <source>Show this experience by variant and by feature.</source>
        <translation>この体験をバリアント別、特徴量別に表示します。</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>探す対象</translation>
    </message>
    <message>
        <source>The share of episodes in which a rule must come true. Lower it to find rarer rules.</source>
        <translation>ルールが成り立つ必要のあるエピソードの割合です。下げると、まれなルールも見つかります。</translation>
    </message>
    <message>
        <source>Lines and bands show where the true mean probably lies (95% intervals over players).</source>
        <translation>線と帯は、真の平均がありそうな範囲を示します（プレイヤー単位の95%信頼区間）。</translation>
    </message>
    <message>
        <source>Rule type</source>
        <translation>ルールの種類</translation>
    </message>
    <message>
        <source>Only rules that end in this.</source>
        <translation>この結果に至るルールだけを表示します。</translation>
    </message>
    <message>
        <source>Only rules with a condition on this column.</source>
        <translation>この列を条件に含むルールだけを表示します。</translation>
    </message>
    <message>
        <source>Any rule type</source>
        <translation>すべての種類</translation>
    </message>
    <message>
        <source>The rule that you picked no longer meets the settings.</source>
        <translation>選んだルールは、現在の設定を満たしていません。</translation>
    </message>
    <message>
        <source>%1, p %2</source>
        <translation>%1、p %2</translation>
    </message>
    <message>
        <source>Partly supported</source>
        <translation>一部裏付けあり</translation>
    </message>
    <message>
        <source>Searches for rules such as “when deaths was high, frustration was high”, and tests them against chance.</source>
        <translation>「死亡回数が多いとき、いらだちが高かった」のようなルールを探し、偶然でないかを検定します。</translation>
    </message>
    <message>
        <source>Testing the rules…</source>
        <translation>ルールを検定しています…</translation>
    </message>
    <message>
        <source>The rules are not tested yet</source>
        <translation>ルールはまだ検定されていません</translation>
    </message>
    <message>
        <source>Mining…</source>
        <translation>抽出しています…</translation>
    </message>
    <message>
        <source>The rules come first, and then their test against chance.</source>
        <translation>まずルールが表示され、続いて検定の結果が加わります。</translation>
    </message>
    <message>
        <source>Find the conditions behind each rating</source>
        <translation>各評価の背後にある条件を見つけます</translation>
    </message>
    <message>
        <source>But one of its conditions adds no more than chance would.</source>
        <translation>ただし、条件の1つには偶然を超える効果がありません。</translation>
    </message>
    <message>
        <source>Search the features</source>
        <translation>特徴量を検索</translation>
    </message>
    <message>
        <source>All</source>
        <comment>features</comment>
        <translation>すべて</translation>
    </message>
    <message>
        <source>None</source>
        <comment>features</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Centre the map
Shows all of it, with each type in one piece where that can be.</source>
        <translation>マップを中央に表示
各タイプがなるべく途切れないように、全体を表示します。</translation>
    </message>
    <message>
        <source>Show tiled
The map has no edges: what leaves on one side comes back on the other.</source>
        <translation>並べて表示
マップに端はなく、片側から出たものは反対側から戻ってきます。</translation>
    </message>
    <message>
        <source>The columns that decide which episodes are alike. The first choice looks for groups among the observable ones, and leaves out those that are only yes or no. Forward selection, the published method, favours a smooth map over clear groups.</source>
        <translation>どのエピソードが似ているかを決める列です。最初の選択肢は観測値の列からグループを探し、はい・いいえだけの列は除きます。論文の手法である前向き選択は、明確なグループより滑らかなマップを優先します。</translation>
    </message>
    <message>
        <source>How many of the selected features the map gets. Automatic stops where the two curves below the map cross.</source>
        <translation>選択された特徴量のうち、マップに使う数です。「自動」では、マップの下の2本の曲線が交わるところで止めます。</translation>
    </message>
    <message>
        <source>The size of the map&apos;s grid, whose cells are called neurons. A larger one shows finer detail and trains more slowly. The published map has 15 rows and 40 columns.</source>
        <translation>マップの格子の大きさです。各マスをニューロンと呼びます。大きいほど細部がわかりますが、学習は遅くなります。論文のマップは15行40列です。</translation>
    </message>
    <message>
        <source>Import a map…</source>
        <translation>マップをインポート…</translation>
    </message>
    <message>
        <source>Reads a map or types from the files of the Databionic ESOM Tools.</source>
        <translation>Databionic ESOM Toolsのファイルから、マップまたはタイプを読み込みます。</translation>
    </message>
    <message>
        <source>Gives this type&apos;s part of the map to another type.</source>
        <translation>このタイプのマップ上の領域を、別のタイプに渡します。</translation>
    </message>
    <message>
        <source>What sets the type apart</source>
        <translation>このタイプの特徴</translation>
    </message>
    <message>
        <source>The type&apos;s ratings</source>
        <translation>このタイプの評価</translation>
    </message>
    <message>
        <source>The episodes closest to the type&apos;s means: the ones to watch, if you recorded them.</source>
        <translation>タイプの平均に最も近いエピソードです。録画があれば、これらを見るとよいでしょう。</translation>
    </message>
    <message>
        <source>This type</source>
        <translation>このタイプ</translation>
    </message>
    <message>
        <source>A continuum is common. Segments still let you compare, say, fast players with slow ones.</source>
        <translation>連続体になるのはよくあることです。セグメントに分ければ、速いプレイヤーと遅いプレイヤーなどを比較できます。</translation>
    </message>
    <message>
        <source>Map without that</source>
        <translation>これを除いてマップを作成</translation>
    </message>
    <message>
        <source>Well above the mean of all episodes, by %1 standard deviations.</source>
        <translation>全エピソードの平均を、標準偏差の%1倍上回っています。</translation>
    </message>
    <message>
        <source>Well below the mean of all episodes, by %1 standard deviations.</source>
        <translation>全エピソードの平均を、標準偏差の%1倍下回っています。</translation>
    </message>
    <message>
        <source>Usual type</source>
        <translation>主なタイプ</translation>
    </message>
    <message>
        <source>How many types “Suggest types” makes. Automatic finds as many as have clear gaps between them.</source>
        <translation>「タイプを提案」で作るタイプの数です。「自動」では、はっきり分かれている数だけ見つけます。</translation>
    </message>
    <message>
        <source>Finds groups of episodes that were played alike, and draws and names them for you.</source>
        <translation>似たプレイのエピソードのグループを見つけ、領域を描いて名前を付けます。</translation>
    </message>
    <message>
        <source>Lays the episodes out, so that those that were played alike lie together.</source>
        <translation>似たプレイのエピソードが近くに集まるように配置します。</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>マップを作成しています…</translation>
    </message>
    <message>
        <source>It appears as soon as its features are chosen.</source>
        <translation>特徴量が決まりしだい表示されます。</translation>
    </message>
    <message>
        <source>More columns of the same table</source>
        <translation>同じ表の続きの列</translation>
    </message>
    <message>
        <source>What goes with it</source>
        <translation>関連する要因</translation>
    </message>
    <message>
        <source>How often each variant was picked, with 95% intervals over players.</source>
        <translation>各バリアントが選ばれた割合と、プレイヤー単位の95%信頼区間です。</translation>
    </message>
    <message>
        <source>Held-out accuracy is how often a model guesses the choice of a player whom it has never seen. It means something only where it clearly beats the baseline, which is the best simple rule.</source>
        <translation>検証正解率は、学習に使っていないプレイヤーの選択をモデルが当てる割合です。最良の単純なルールであるベースラインを明らかに上回る場合にだけ意味があります。</translation>
    </message>
    <message>
        <source>What the terms mean</source>
        <translation>用語の意味</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>用語</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Its ratings, with 95% intervals over players. A tick marks everyone&apos;s mean.</source>
        <translation>このタイプの評価と、プレイヤー単位の95%信頼区間です。縦線は全体の平均を示します。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Not yet saved as a study</source>
        <translation>調査としてまだ保存されていません</translation>
    </message>
    <message>
        <source>&amp;Clear this list</source>
        <translation>この一覧を消去(&amp;C)</translation>
    </message>
    <message>
        <source>E&amp;xport the report…</source>
        <translation>レポートをエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Find a column</source>
        <translation>列を検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>This looks like a game log, with a row for each event. The analyses need a row for each fight, level or session.</source>
        <translation>これはイベントごとに1行のゲームログのようです。分析には、戦闘、ステージ、セッションごとに1行の表が必要です。</translation>
    </message>
    <message>
        <source>Cut it into episodes…</source>
        <translation>エピソードに分割…</translation>
    </message>
    <message>
        <source>Many tables with the same columns, such as one for each player.</source>
        <translation>プレイヤーごとの表など、同じ列を持つ多数の表です。</translation>
    </message>
    <message>
        <source>Files with a row for each event, to be cut into fights, levels or sessions.</source>
        <translation>イベントごとに1行のファイルです。戦闘、ステージ、セッションに分割します。</translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation>このメッセージを閉じる</translation>
    </message>
    <message>
        <source>Scrolling panel</source>
        <translation>スクロール領域</translation>
    </message>
    <message>
        <source>The paths were read as %1. For another reading, give --files.</source>
        <translation>パスを%1として読み取りました。別の読み方にするには --files を指定してください。</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>並べ替え中</translation>
    </message>
    <message>
        <source>Sort by the next column</source>
        <translation>次の列で並べ替え</translation>
    </message>
    <message>
        <source>Sort by the previous column</source>
        <translation>前の列で並べ替え</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>並び順を逆にする</translation>
    </message>
    <message>
        <source>Only selected</source>
        <translation>選択中のみ</translation>
    </message>
    <message>
        <source>Waiting until the file is written…</source>
        <translation>ファイルの書き込みが終わるのを待っています…</translation>
    </message>
    <message>
        <source>No episode has a value in %1.</source>
        <translation>%1に値のあるエピソードがありません。</translation>
    </message>
    <message>
        <source>%1 has no row with a key.</source>
        <translation>%1にはキーのある行がありません。</translation>
    </message>
</context>
</TS>
