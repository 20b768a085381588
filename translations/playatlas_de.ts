<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>A table, a folder of tables or a saved study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of column,role; other columns get a guessed role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of a,b,QUESTION... with answers A, B, both or neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For text that is not UTF-8 or marked UTF-16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands between cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read 01/02/2024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a row number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row with the column names; 0 for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a folder: its paths, such as {player}/{level}.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare the table as this steps file says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the columns of another table, by key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys for --join; guessed by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a key with several rows in --join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Treat this code, such as -1, as missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the episodes where it holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For everything random; the study&apos;s own, or else 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never changes a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this instruction set, such as AVX2, rather than the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the data, settings and results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the summary as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the table as it was understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the table as it was understood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the roles, for --roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the steps, roles and words, for --steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the pairs, for --pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no pairs to write. Give them with --pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut game logs into episodes, and measure them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files or folders of events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns that name an episode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that says what happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that says when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe, or a study that was made with one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the recipe that was used</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n event(s), by %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Test a study&apos;s findings on the next playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study with the findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new playtest, which the other options are about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn what players prefer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How player types enter; suggests some if the study has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this question; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the paper&apos;s Tables II and III</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derive pairs within each player from these ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for ranks in which the lowest is best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column with the playing order, or none; found unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that names the variants, or none; found unless given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Default: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rating %1 is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player types, preferences and experience rules from a playtest. Without a command, opens the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table or a study to open in the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the command first, before its input and options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on. For the commands, which need none, see playatlas --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a grid such as 15x40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither auto, segments nor a number from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--types segments cuts it into three to five stable segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a map of the players and find their types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these columns, not those that show clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the paper&apos;s forward selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default 15x25 to 50x82, by the number of episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not join opposite edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How features are brought to one size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map each player&apos;s mean, not each episode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest types; auto unless the study has some</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read .wts, .umx, .bm or .cls files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each episode&apos;s position and type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write PREFIX.wts, .umx, .bm and .cls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n type(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Write a study&apos;s model as JSON, for a game to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a model&apos;s types, scores and rules to a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What export wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table with the new columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run every analysis that the study lacks, and write a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report: .html, .pdf or .xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The title; the file&apos;s name by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words to open the summary with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sections after the summary, in this order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By type: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiences that came together:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine rules for when each experience arises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rules; experience by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most conditions in a rule; 0, the default, for no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine only for this outcome, such as Fun=high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine only these episodes, such as one player type&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut this column&apos;s bins here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the rules without testing them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write every rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the binned episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write each experience by each variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the test of each single feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 By default %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer Playatlas wrote this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be text in quotation marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list of texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be an object in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list of objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such field here; the fields are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This processor has no vector target %1. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected @attribute, but found %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no @data line, so this is not an ARFF file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attributes of the type %1 cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The row does not have one value for each of the %n attribute(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not the index of an attribute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: %2 counted with the commoner spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) such as %1 make this a column of categories.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is not a number, and counts as missing (%n such cell(s)).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is infinite, and counts as missing (%n such cell(s)).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A cell is longer than the limit of 1 MB. Perhaps a quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header line %1, which starts with %, lacks a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header announces %1 rows, but there are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has %2 values, and should have %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has %2 where a number should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has %2 where a whole number from 0 to %3 should be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The third and fourth header lines should give the type and the name of each of the %n column(s), and rows should follow.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could start with the day or the month. Say which (--dates day-first or month-first).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could have decimals or thousands. Say which mark is the decimal one (--decimal point or comma).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more files than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path matches %1. One of them is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since their paths do not match: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every file in this folder is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since they are empty: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is larger than the limit of %1 cells or %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is longer than the limit of 1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more columns than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1 MB for a file of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short or damaged, and cannot be unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is not %2 text. Name the file&apos;s encoding (--encoding), such as windows-1252, or save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is too long for a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 holds a zero byte, so this is not a text table. If it is UTF-16, name that encoding (--encoding).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON, at character %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are nested deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected an object in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this run reads or writes that file already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk did not take all of it, and may be full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a header but no pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pairs file needs the columns “a” and “b”, or “preferred” and “other”, but this one has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column holds answers. An answer is A, B, both or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a column “question”, only one other column may hold answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for lack of answers (A, B, both or neither): %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two episodes have the id %1, so a pair cannot name one. Give the role “id” to columns that tell them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no episode has the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Most pairs are like that. Check which column of the table has the role “id”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 Left out: %n such pair(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does not say whether A or B was played first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an answer. Use A, B, both, neither or a blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is compared with itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No player&apos;s ranking matches two of their episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, since their episodes could not be matched: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player&apos;s episodes were matched, in the table&apos;s order, to the columns that start with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These look like rankings, but no column names the table&apos;s players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These look like rankings, but no column of the table names the ranked variants. A pairs file needs the columns “a” and “b”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has several episodes of one variant, so a rank names none of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roles file needs the header “column,role”, but this one has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has a role but names no column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2 is not a role. The roles are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 gives %2 a second role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roles name %1, which the table lacks, and leave out %2, which it has. Correct or remove those names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roles name %1, which the table lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 is empty, so it cannot be the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table starts at row %1; what is above it was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 looks like data, so the columns were numbered. If it is the header, say so (--header-row).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for holding a comment, a ruled line or the header again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 describes the columns, and is not an episode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 sums up the others, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, but the header has %3. Put a cell that holds the separator in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 is the first with fewer cells than the header. The cells that such rows lack count as missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another column is called %1, so this one is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of workbook cannot be read. Save it as xlsx or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sheet %1. The workbook has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several sheets hold a table. Choose one of %1 (--sheet).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an xlsx workbook, or it is damaged or has a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 MB for its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field “cut.end”: so many episodes overlap that most of them cannot be ending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field “cut.start”: no event %1 starts an episode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) had a start but no end, and ran to the last event.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n end event(s) came outside an episode, and ended nothing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n event(s) came before the one above them, and were put in order of time.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It needs a name that no other column has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field “measures[%1]”, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field %1: %2. The log has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more events than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs have no events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events counted with the commoner spelling: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pattern for paths applies to folders, and %1 is a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field “event”: %1 kinds of event in %2 episodes are too many to count. Check that it names the right column, or set “counts” to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n start(s) had no end, and lasted until the episode ended.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 uses the event %2, which never occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must use a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut either by a pause or by start and end events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be one of the columns in “by”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map needs numbers, but the column %1 holds text or names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 has values beyond ±%2, which must be scaled for a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values of the column %1 lie too far apart to be scaled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players do not keep their type: two episodes of one player share it %1 of the time (%2 by chance). These are kinds of episode more than kinds of player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players mostly keep their type: two episodes of one player share it %1 of the time (%2 by chance).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %n segment(s) here are cuts through a continuum, not natural types: players near a border differ little.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cuts of random halves of the data agree with them by %1 out of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), drawn or imported.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), carried over from an earlier map through their episodes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map has %n type(s), suggested and then edited.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The players form a continuum: no gap or valley divides them, so there is one type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Play falls into %n natural type(s), with few episodes in between.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>These types merely restate %1, and add little to what the table already says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) could not be placed, having no value for any feature of the map.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map uses the %n feature(s) with cluster structure: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No feature shows cluster structure, so the map uses every usable one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The map uses %n chosen feature(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Forward selection gave the map %n feature(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The map was imported, and uses %n feature(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1×%2 toroid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 planar map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with one row a player; quantization error %2, topographic error %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; quantization error %2, topographic error %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) on the map</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all with a type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 without a type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 could not be placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No episode has this type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most typical: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid of %1×%2 is not possible. Each side needs at least %3 neurons, and a map holds at most %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>medium %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average all round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 near %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map trains for 1 to %1 epochs, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one feature for the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map needs a column of numbers with the role “observable”, such as a score, and this table has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map takes at most %1 features, and there are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No episode has a value for %1, so there is nothing to map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choosing features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map holds at most %1 weights, one for each neuron and feature. Choose a smaller grid or fewer features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map holds at most %1 player types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player type needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player type is already called %1. To make them one, merge them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No episode could be placed on this map, so it shows no types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map holds 1 to %1 player types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for player types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are missing in %1. A missing value counts as the feature&apos;s mean in the training games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, so that no answer predicts itself: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for having too many different labels: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No feature differs between the compared episodes. Check the roles: only profile, design, controllable and observable columns are used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being played later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>being played first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of two like games, the later one is picked %1 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of two like games, the one with %1 higher by %2 is picked %3 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of two like games, the one whose %1 is %2 is picked %3 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No feature earned a place in this model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These features describe the answers given, and may not hold for anyone else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model does not clearly beat the baseline, so do not act on its features. They may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 players pick the game with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs were derived within each player from %1. The episode with the higher value counts as picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs were derived within each player from %1. The episode with the lower value counts as picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a player has many episodes, each is compared with a random sample of the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences are learned from pairs of episodes. Add a pairs file, or give a column of ratings or ranks the role “experience”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 does not hold the kind of value that the model learned from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no question %1. The questions are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no player types, so the models that use them were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every chosen model needs player types, and there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few clear answers: %1 picked A or B, and a model needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers by %2 features is more than the limit of %3 values. Give some columns the role “ignore”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column names the player, so each episode counts as its own. If people answered several times, accuracies may be too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Evolution selected its features on a random sample of %n pair(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Counting answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs cannot be derived from %1, because it does not hold numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings are compared within each player, and no column has the role “player”. Give one that role, or add a pairs file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No player rated more than one episode, so there is nothing to compare. Add a pairs file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For player %1, episode %2 with %3 wins over episode %4 with %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot give the playing order, because it does not hold numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot name the variants, because it has more than %2 different values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLP, selection score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLP+ESOM, selection score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p-value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLP on types only, selection score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLP, held-out accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLP+ESOM, held-out accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLP on types only, held-out accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Table II: means of %n selection run(s), cross-validated by pair</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Table III: means of %n selection run(s) on one split, with types from a map that saw no validation game</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A selection score is the highest that selection found, on the folds that it used, and is about 69% even on coin flips. Only the held-out accuracy says how well new players are predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLP is the single neuron, and ESOM the player types. As in the paper, a tie counts as wrong in selection scores, and the p-value is a t-test over reruns: it measures the luck of the search, not of the players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no player types to add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No map could be made without the validation games. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 clear answers (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 clear answers (%3, likely %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts choices between new episodes %1 of the time, against %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicts new players&apos; choices %1 of the time, against %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each of %n player(s) was predicted by a model that had never seen them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No player is named, so %n group(s) of episodes that were compared with each other were held out in turn.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everyone judged the same episodes, so %n rater(s) were held out in turn. The result holds for new people, not for new episodes.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same %n episode(s) were judged again and again, so episodes were held out, and only pairs of two held-out episodes were tested.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pairs compare the episodes of %n different player(s), so each pair was tested with both of its players held out.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighs all features at once and keeps the few that earn their place. Quick, and usually the more accurate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breeds small neural networks and adds one feature at a time, as in the paper. Slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, type as a feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, types only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers: %1 for A, %2 for B, %3 both and %4 neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won over %2: it was picked in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the variants, %1 won most clearly: it was picked in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No variant clearly won: the leader, %1, was picked in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was played first in %2 of its pairs, so its result cannot be told apart from playing order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playing order is not known, so its effect could not be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sign that playing order mattered: the earlier game was picked in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing order mattered: the earlier game was picked in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing order mattered: the later game was picked in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predictable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One variant wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model has been learned yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There is no accuracy: the answers come from %n player(s) or linked group(s), and at least %1 are needed to test on some that a model has not seen.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Playing order explains most answers: %1 is right %2 of the time, and nothing measured does clearly better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only playing order matters, a little: %1 is right %2 of the time, and nothing measured does clearly better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most prefer %1, and nothing measured explains who differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not clearly better than a simple rule: right %1 of the time, against %2 for %3. More answers could settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No better than chance: nothing measured predicts these choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always picking the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always picking the later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always picking %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tossing a coin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s rule is chosen without them too, so it can fall below 50%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model is narrowly ahead of the baseline, which among several can be luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player types do not clearly help: they change the accuracy by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player types want different things: they change the accuracy by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player types help: they change the accuracy by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be between %2 and %3, and is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players are dealt into this many groups, and each is held out in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks in each generation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generations of networks, counting the random first one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of children that mix the weights of two parents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a child&apos;s weight is changed at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation of a random change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights stay between minus and plus this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepness, agreeing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fitness&apos;s ε for pairs on which a network agrees with the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steepness, disagreeing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fitness&apos;s ε for pairs on which a network disagrees with the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden layer can learn that the middle of a range is best. The paper has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds of the cross-validation that scores a candidate feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks per fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best of this many networks counts in each selection fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fittest of this many networks on the chosen features is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection stops here, even if more features would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs for selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where there are more pairs, selection uses a random sample of this size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs for Table II</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection runs behind each cell of the paper&apos;s Table II.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs for Table III</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection runs behind each cell of the paper&apos;s Table III.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is left to learn. Choose a learner; weights for each player type need the sparse one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the answer %2, which is not in the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern %1 is wrong: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a separator and the number of a part, or a pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds words, not numbers. Compare it with one, as in %2 = &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A formula has between 1 and %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no function %1. Put a column&apos;s name in square brackets if it has spaces or signs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula %1 cannot be understood. Check its brackets and signs, put names with spaces in square brackets, and write decimals with a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold numbers or dates to mark a stretch of play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key matches. The episodes have %1, and %2 has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose the mean, the first or the last (--repeats).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the columns that tie %1 to the episodes (--on).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 has the answer %2, which names none of the variants %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each measure needs a name and at least one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name from 2 to %1 variants, each differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would exclude every episode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the new column a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts as missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts as missing in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers to %1 run from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a part of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 groups the values of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Episodes are excluded where %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is joined by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is split into the variants %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 must hold numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never varies, so it is in no rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers %2 or more of the rated episodes, so it is in no rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One bin held over half of the ratings, so the cuts were evened out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cuts were set by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not vary among the rated episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2, from %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was most often %2 when %3 was %4, and least often when it was %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was highest when %2 was %3 and lowest when it was %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n rarer value(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Testing single features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing rules against shuffled ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The focus was chosen on a table with other episodes. Clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every experience column is empty. Rules need rated episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No episode in the focus was rated. Choose others, or clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has column names but no episodes. Add a row for each fight, level or session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules explain what players felt, but no column has the role “experience”. Give that role to a column of ratings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns have %1 different values, too many to mine. Raise the minimum support, or ignore columns such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns %1 are near-copies; ignoring all but one of them would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings give more than %1 rules, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These settings give too many rules to search: the limit is %1 rules, from %2 combinations of conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the minimum support above %1, or choose another template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Raise the minimum support above %1, or limit the length to %n condition(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no outcome %1 to focus on. There are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mining rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> &amp; </source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>, from %n player(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When %1, %2 in %3 of %4 episodes%5 (%6, against %7 overall).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was more often %2 when %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was less often %2 when %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tended towards %2 when %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tended to be higher when %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tended to be lower when %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, once differences between players are allowed for (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, against %3 otherwise (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, against %3 when it was %4 (%5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It overlaps with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The episodes in which %1 are exactly those in which %2, so %3 cannot be told apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p-value %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 Stands for %n similar result(s), on %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There is no player column, so every episode counts as its own player. If people played more than once, the evidence is overstated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The ratings come from %n player(s), so even a supported finding may not hold for other people.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n player(s) there are too few to support any but a very large difference between players, such as by %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Consecutive episodes often share their ratings, so each such stretch counts once: %1 has %2 stretches in %3 episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested against chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supported (p-value %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unconfirmed: chance could have given it (p-value %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often chance alone would give any result this strong in a study like this one. At 0.05 or less it counts as supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule is redundant if some of its conditions alone are at least as often right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings are shuffled between players and mined again, many times. A rule is supported if chance gives any rule as strong in at most 5% of studies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No outcome occurs in %1 of the episodes, so there is no rule. Lower the minimum support.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule meets the thresholds. Try a support under %1, a confidence under %2, or a wider template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) from %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; chance could have given any of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2 supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With these settings, no finding about the game or its players is supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is supported: chance could have given every association in this study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These went together more than chance explains. Whether one causes the other takes a playtest to tell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 These are the strongest, as leads to test with more players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contextual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition is another rating: which experiences come together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition is something observed in play, which a game could react to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition is something that the game controls during play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every condition is known beforehand: the design or the player&apos;s profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome is not a single experience.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any conditions, with any one or more values as the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any conditions, with any one value as the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any conditions, with an experience as the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No condition is a rating, so the game can check them all by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every condition is known beforehand or controlled by the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of rated episodes with both the conditions and the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the episodes that meet the conditions, the share with the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times as common the outcome is under the conditions as overall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conviction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times as often the rule would be wrong if it were mere chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of episodes that the rule covers beyond what chance would give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum %1 must be from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cuts of %1 must be one number, or two in rising order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>it must hold %n number(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>a map has at least one feature, and at most %1 neurons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the index of a type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must list the map&apos;s types, in their order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with one cut it is low or high, and with two it may also be mid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must have one entry for each of the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of the study is larger than the limit of 4 GB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Playatlas study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study is cut short, and cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study could not be written in full. The disk may be full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study is damaged, and cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Playatlas saved this study. Update Playatlas to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column %1. The table has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the result is out of date. Run it again first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row can match %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has no types, preferences or rules yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column %1, so each row counts as its own player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2, mean %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n value(s): %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, …</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n player(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each counted as its own player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, compared on %n question(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Lantern Deep (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has %1 weights for each neuron, and the study has %2 features. Choose the map&apos;s features by hand first, in the order of its weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is for a grid of %1×%2, and the map is %3×%4. Import its .wts file too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is about episode %2, which the table does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map is imported from .wts, .umx, .bm and .cls files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a map. Train one first, or import a .wts file too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The types were carried over to the new map, and every episode kept its type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The types were carried over to the new map. %n episode(s) changed type, by landing among episodes of another.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No place was left for %1, which can be drawn again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has no player types yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new playtest has no clear answer to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rated episode of the new playtest meets its conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new playtest has no episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did not hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The findings were tested on %1: %2 from %n player(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player name(s) also occur in the first playtest. If those are the same people, this is an easier test than new players would be.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No type&apos;s share moved by more than chance would explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The types&apos; shares moved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n preference model(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This study was not made from logs, so it has no recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutting and measuring episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps join %1, which is not beside the table. Name it with --join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a study ends in .%1, and %2 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No question allows a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No player types could be suggested. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 (%2) fails: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No episode has %1 in the column %2, whose values are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 holds no numbers to cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steady trend is supported (p-value %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance could explain the difference (p-value %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A difference in how often it was %1 is supported (p-value %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference is supported (p-value %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trend is supported (p-value %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That %1 differs from the rest is supported (p-value %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mined with the %1 template and at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Rules have at most %n condition(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The only outcomes are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only the %n episode(s) of %1 count.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The commonest %1 of %2 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviations from everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean, against everyone&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topographic error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features, in the order in which they were added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of ten maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger dots hold more episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each dot is an episode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height (U-matrix)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density (P-matrix)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combined height (U*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with players at each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (95% interval %3 to %4), from %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each feature by itself, unbinned, goes with the experience once differences between players are allowed for. Solid bars are supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 A, %2 B, %3 both, %4 neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked when set against another variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held-out accuracy, with 95% intervals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, in %2 of %n fold(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Chance of being picked over a game that is otherwise alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controllable: you can change these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>● %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of being picked over a typical game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generation: best and mean (dashed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection score by number of features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top %1 of %2 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time since the episode began</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time since the episode began (the commonest %1 of %2 kinds of event)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Display name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What every sentence and chart calls this column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as “died early”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as “survived”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Role of %n column(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Select columns, with Shift or Ctrl for many, and choose a role for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the selected episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: player types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach pairs or rankings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a column&apos;s words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) from %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Did players compare episodes? Their answers show what they prefer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated data: Lantern Deep and its players are imaginary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>picked in the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the role to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data was edited in the meantime, so this was not applied. Try it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a questionnaire or a sheet of players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split rows by variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put worded answers in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a code as missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New column from a formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New column from part of a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New column by grouping values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load roles or steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the steps, roles and words for the next playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save just the roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the logs&apos; recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach pairs or rankings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load roles or steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roles or steps (*.csv *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>–</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The episodes&apos; column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches the file&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And, if it takes two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches its</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a key has several rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each row rates a stretch of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Episodes are placed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rating applies to each episode in its stretch. A narrower one overrides a wider one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stretch runs from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to and including</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight (Euclidean)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the axes (Manhattan)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always; or such as damage &gt; 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summed up by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column or formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the events (all if none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n more notice(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the preview…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first: 31/12/2024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first: 12/31/2024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row with the columns&apos; names; 0 if there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the parts of a path that should become columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type a pattern, such as {player}/level_{level}.csv</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern of the paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut logs into episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes, or studies made with one (*.json *.playatlas)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that says what happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks, seconds, milliseconds since 1970, or dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns durations and rates into seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As logged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One episode for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as player and level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those, the player is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left empty, it is guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count and rate of every event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut further</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At each pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From start to end events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause longer than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seconds, or in the log&apos;s ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such an event starts an episode only if a real start follows soon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long before a real start a weak one still counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separately for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as the group of enemies. These episodes may overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position: x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needed only for measures of movement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position: y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position: z, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side of a grid cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells in the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the share explored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is blank or “player”, the position is the player&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entity is gone after</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From the first %n event(s):</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From %n event(s):</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Split them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one row a player, with a set of columns for each variant. Each variant becomes an episode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variants, as the answers name them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers that name a variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column that names the one played first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put in a column…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the file has for “no answer”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put answers in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From least to most; drag to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example:
kills / [time played]
if(deaths &gt; 0, 1, 0)
log10(1 + score)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example:
duration &lt; 10
level = &quot;tutorial&quot; or missing(score)

The preview shows the episodes that stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts are separated by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 is the first part, and -1 the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or a regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column gets what its first group matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type each value&apos;s group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you type goes to every selected value. A value without a group keeps its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs come from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pairs file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player&apos;s episodes are compared with each other. Which end of each scale wins? For ranks where 1 is best, it is the lowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many players simply pick the first game, or the last. A model has to beat that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that names the versions which were set against each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players&apos; comparisons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings or ranks in the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Answers about %n pair(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only the clear answers, A and B, train a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is the episode higher up in the table, and equal ratings count as “both”. Only A and B train a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the pairs file has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find player types first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With and without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With types, the sparse learner lets each type want something different, and evolution takes the type as one more feature. “In every way” also tries the type as the only feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose how types are used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicate the paper&apos;s tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose learners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitness says how well a network agrees with the answers that it learns from. The selection score is what the search maximises, so it is higher than the accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playing order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evolution selected, in this order: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features that matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if you changed the game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant by variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model found no effect of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pairs that models learn from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What players pick, and how sure that is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two runs side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper&apos;s tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The published experiments, on your data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a pairs file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table changed while the pairs were read. Open them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What makes players pick one game over another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of date: the player types have changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of date: the data has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was stopped early, so some models are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has player types now. Learn again to see what each wants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which game did players pick?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file of pairs with the columns a, b and one for each question. Or give a column of ratings the role “experience”, and each player&apos;s episodes are compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quick results come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The held-out accuracies come first; they are under Findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s experiments, on your data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats feature selection many times for each question, with and without player types, which can take minutes. The scores are comparable with published ones, but are not accuracies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing needs two runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been learned yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a setting, a role or the player types, and learn again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each model is tested on players that it has never seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paper&apos;s tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts when the run before it ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to a typical game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All else stays typical. Sliders cover only what was playtested, and a prediction is no proof of cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playtest&apos;s mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A web page, a PDF or a workbook for your team.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was tested, and why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They open the summary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper for the PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run yet, or out of date: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the analyses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the analyses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (*.html);;PDF document (*.pdf);;Excel workbook (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test them on the next playtest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test them on a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a model for the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add types, scores and rules to a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pairs or rankings; cancel if it has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing the findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test on the next playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns and their bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value on a cut goes low. Leave one blank for two bins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binning the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a cut to change what low and high mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each value is a condition of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group the episodes by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule&apos;s episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Episodes with the conditions and the outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter-examples: the conditions without the outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Episodes by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grouping episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leads to test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiences that came together</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>See all %n rule(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Most mined rules are chance. The findings appear here once the rules have been tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rules behind this finding, and their episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorter rules are fewer, quicker to mine and easier to act on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which kinds of column a rule may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mining for fewer outcomes leaves less to chance, if you choose them before looking at the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine one player type, or the episodes selected on any page. The bins stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the mining defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit the length of rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the minimum %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the minimum support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose outcomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every episode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the episodes to mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines and bands are 95% intervals over players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the variants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No variants to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the role “design” or “controllable” to a column that varies, such as the level, or draw player types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each feature by itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every feature is tested when the rules are mined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save exactly the rules in the table, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filtering rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %n rule(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rules by experience and type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules by experience and value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules by support and confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to filter the table. Click outside the box to undo that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best fifth of the rules on confidence, lift, conviction or leverage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules that go into the report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many conditions a rule has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each part counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supported, and every condition adds more than chance would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance could have given it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the top set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not redundant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 without it to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, beyond chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, within chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starred rules go into the report, with their notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note for the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each condition adds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More general and more specific</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unstar a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracing the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not among the rules that meet the settings now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a rule in the table to see what is behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redundant: some of its conditions alone are as often right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select these episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select these counter-examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same episodes as: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None meets the thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>List its %n relative(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter-examples of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conditions, which all hold at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outcome that tended to come with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many different players those episodes come from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The episodes with both the conditions and the outcome.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contextual, adaptive, dynamic or static, by what the conditions are about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the best fifth on confidence, lift, conviction or leverage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rules are found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of them the table shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is behind the picked rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The few results that chance does not explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the variants and player types compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort, filter, trace and export every rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What low, mid and high mean for each column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>those of one finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one rule and its relatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cuts of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When each experience arises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to mine yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When does each experience arise?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playatlas finds the conditions that went with each rating, tests them all against chance, and tells you the few that hold up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules are out of date: the data or the settings have changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have not been tested against chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move over the map, and with Shift pan it. Space starts and ends a gesture, Enter closes a polygon, and + and − zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to pan, scroll to zoom, and click a type to select its episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag around a valley to make a type. Shift adds to the current type; Ctrl takes away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each corner, then double-click or press Enter. Shift adds; Ctrl takes away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the current type. [ and ] change the size of the brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub types out. [ and ] change the size of the eraser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press in a valley, and drag away to raise the water. Shift adds; Ctrl takes away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a place to read every feature there. Click a feature to see it large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s): %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Counting episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the density radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show tiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The U-matrix. Low ground holds episodes that are alike; ridges part those that differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The P-matrix: how many episodes resemble each place on the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>U*: the landscape, lowered where episodes are dense and raised where they are sparse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The component planes: each feature&apos;s value all over the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour of the dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that colours the episodes&apos; dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)
%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How alike an episode must be to count as nearby. At 100%, the Pareto radius, a fifth of all episodes are near a typical one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps each player&apos;s mean, so that all their episodes have one type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour-blind-safe landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From dark blue valleys to pale yellow ridges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train slowly, to watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses after each epoch. The map comes out the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join opposite edges (toroid)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without edges, no episodes are pushed into a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that show clusters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What makes two episodes alike. Forward selection is the paper&apos;s method: it favours a smooth map over clear clusters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps to take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper stops once the quantization error exceeds the topographic error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the map&apos;s features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the map&apos;s rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the landscape&apos;s colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle 95% to 0–1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole range to 0–1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantization error: how far episodes lie from their places on the map. Topographic error: the share of episodes whose two best places are not neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s map has 15 rows and 40 columns of neurons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the map sees every episode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings features to one size, so that none outweighs the others by its unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the map&apos;s epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the map&apos;s scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the map&apos;s edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the map&apos;s grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the typical episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: most often %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vermilion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Olive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 standard deviations from the mean of all episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each type&apos;s size and means, in the features&apos; own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each player&apos;s episodes split between the types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selection curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The errors at each step of forward selection. Click a step to take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number to suggest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic finds as many types as gaps and valleys set apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import from Databionic ESOM…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is out of date: its data or settings have changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut into segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which kinds of player do you have?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map needs numbers about play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one column of numbers, such as a score or a count of deaths, the role “observable”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set roles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The episodes have changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the map again. Your types are kept, and carry over through their episodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See your players as a landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map puts episodes that were played alike close together, and raises ridges between those that were not. Draw around its valleys to name your player types, or have some suggested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw around a valley with the lasso, or press Suggest types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the map to find some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map one row a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The suggestion has replaced your types. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export positions and types as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export for Databionic ESOM…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a map or types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Databionic ESOM files (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imported types have replaced yours. Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the map as .wts, .umx, .bm and .cls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Databionic ESOM weights (*.wts)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export positions and types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen by hand, so they illustrate and do not measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: the data or the settings have changed since this was worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is simulated: this game and its players do not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the variants compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the players&apos; words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in this report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No analysis has been run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Episodes from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Reading the files raised %n notice(s), which the study lists.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Repeating this report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playatlas %1 made it with seed %2. The same files and seed give the same results on any number of threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares of the types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beyond chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots are the new playtest, with 95% intervals over players; ticks are the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new playtest&apos;s episodes, on the first playtest&apos;s map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference models on the new playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules on the new playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All episodes now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A finding held up if it clearly beats the baseline on the new players, going by a 95% interval over them. It did not hold if it does not, and is also clearly weaker than before. Otherwise it is unclear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en</source>
        <comment>the report&apos;s language tag</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 of %2 rows. The HTML report and the workbook have all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not shown: %n more design or controllable column(s). The Rules page has them all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The strongest %1 of %n single feature(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only the episodes of %1 count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No difference between the variants is supported: chance could explain them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player types want different things.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What wins: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run did not finish, so some models are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more question(s) follow below.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Other folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step is the usual difference between two compared games. A faint bar is small, or was selected in few folds, and may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bar is for the average player, and its line spans the player types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights for each type do not clearly predict better, so differences between these columns may be chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that each type picks the game with this difference. A dot marks a controllable feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clearly better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs have no answered question in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns, their roles or the pairs changed between the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player types changed between the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both runs had the same data and parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A difference is measured answer by answer, with a 95% interval over players. That needs the same answers in the same folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules have not been tested, and most mined rules are chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Note: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starred rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top set (the best fifth on some metric) by experience and type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top set by experience and value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rule, by how many episodes it covers and how often it is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest %1 of the %2 rules that are not redundant. The Rules page exports them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules that are not redundant, strongest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns whose values were dropped or cut differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each type&apos;s size, and its means in the features&apos; own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similar episodes lie close together. Low ground holds episodes that are alike, and ridges part those that differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map wraps around: each edge joins the opposite one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same map, coloured by how crowded it is and by the features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets it apart, with its means on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ratings, with 95% intervals over players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The episodes have changed since the map was trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the map was made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward selection. The map took the shaded step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook cannot be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date - %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a report ends in .html, .pdf or .xlsx, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected episodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this comment out of the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quote this comment in the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose how to read it…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playatlas study (*.%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table with o&amp;ptions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;folder of tables…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open game &amp;logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the &amp;selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;system&apos;s theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Playatlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Playatlas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playatlas %1
Player types, preferences and experience rules from a playtest.

Free software under the GNU General Public License, version 3.
Vector instructions in use: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table or study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open game logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playatlas closed unexpectedly, but your unsaved work from %1 was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With their players&apos; comments and, from logs, their timelines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide them</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n episode(s) selected: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>From a playtest table to a report that your team can act on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See your players as a landscape, and draw their types on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do they prefer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn it from their comparisons, and test it on new players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the conditions behind fun, challenge or frustration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a table or study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the example (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop a file here: CSV, Excel, JSON Lines or ARFF, with one row for each fight, level or session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too much to copy. Select fewer rows, or export them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png);;SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This playtest&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty file(s) gave no episode: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cut last line(s) left out: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out for lack of a time, an event or a key, or for too many cells. The first is %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 %n such cell(s) counted as missing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Count of events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate of events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary of a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First text in a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between paired events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of time between paired events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of each span between paired events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves from cell to cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of cells explored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of visited cells entered again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long stays in a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of each stay in a cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance to the nearest of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean distance to all of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of the distances to all of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio or formula of other measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has several rows for %n key(s): %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %n key(s) of the episodes: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n key(s) that no episode has: %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Episode id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the episode, so that pairs can refer to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says who played, so that no one person counts as many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known about the player beforehand: age, skill, taste.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed before the episode starts: level, variant, order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controllable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the game can change during play: enemy fire rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened in play: score, deaths, time taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the player rated it: fun, challenge, frustration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free text, kept out of every analysis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in the study, but not used.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
