#include "core/table/role_names.h"

#include "core/table/names.h"

namespace playatlas {
namespace {

QRegularExpression wholeName(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::UseUnicodePropertiesOption);
}

/// Japanese has no spaces, so its words may stand anywhere in a name.
QRegularExpression partOfName(const QString& words, const QString& japanese) {
    return QRegularExpression("\\b(" + words + ")\\b|" + japanese,
                              QRegularExpression::UseUnicodePropertiesOption);
}

NamePatterns makeNamePatterns() {
    NamePatterns patterns;
    const QString keySuffix = "( ?(id|name|number|no|nr|code|key|index|uuid|nummer|番号|名))?";
    patterns.player = wholeName(
        "(player|participant|subject|user|tester|playtester|respondent|rater|pid|uid|"
        "spieler|teilnehmer|proband|nutzer|プレイヤー|プレーヤー|参加者|被験者|ユーザー)" +
        keySuffix);
    patterns.episode = wholeName("(episode|game|match|fight|combat|session|run|trial|row|sample|"
                                 "spiel|partie|sitzung|エピソード|試合|セッション)" +
                                 keySuffix + "|id|key|uuid|index");
    patterns.key = QRegularExpression("\\b(id|uuid|guid|seed)$");
    patterns.note = partOfName("comments?|notes?|remarks?|feedback|kommentare?|anmerkung(en)?",
                               "コメント|感想|備考");
    patterns.design = wholeName(
        "((play|playing|game|player) )?(level|variant|order|condition|map|stage|mode|version|"
        "build|difficulty|treatment|scenario|track|role|character|hero|champion|faction|"
        "deck|loadout|ai|opponent|"
        "variante|reihenfolge|bedingung|karte|modus|schwierigkeit|"
        "ステージ|マップ|モード|条件|順番|難易度|バージョン)" +
        keySuffix);
    patterns.profile = partOfName(
        "age|gender|sex|country|handedness|gamer|education|occupation|league|mmr|elo|"
        "hours (per|a) (day|week|month)|(total|weekly|lifetime) hours|years of|alter|geschlecht",
        "年齢|性別");
    patterns.experience = partOfName(
        "fun|enjoy\\w*|frustrat\\w*|challeng(e|ing)|bor(ed|edom|ing)|satisf\\w*|"
        "engag(e|ed|ing|ement)|immers\\w*|excit\\w*|anxi\\w*|relax\\w*|tension|creativity|"
        "fairness|rating|rated|lik(e|ed|ing)|evaluation|mental load|workload|arousal|valence|"
        "annoy\\w*|confusi(on|ng)|disturb\\w*|(dis)?comfort\\w*|"
        "(spiel)?spa(ß|ss)|frust|herausforderung|langeweile|zufriedenheit|bewertung",
        "楽し|面白|満足|退屈|イライラ|没入|評価");
    patterns.outcome = partOfName(
        "wins?|won|winner|victory|los[st]|lose|results?|outcome|success|completed|finished|"
        "score|kills|deaths|rounds|turns|duration|time|sieg|gewonnen|ergebnis",
        "勝|結果");
    patterns.moment = partOfName(
        "time|timestamp|ts|date|datetime|start(ed)?|end(ed)?|created|zeit(stempel)?", "日時|時刻");
    patterns.points = wholeName("(total )?(xp|exp|experience points)");
    return patterns;
}

} // namespace

const NamePatterns& namePatterns() {
    static const NamePatterns patterns = makeNamePatterns();
    return patterns;
}

bool namedAs(const QString& name, const QRegularExpression& pattern) {
    return pattern.match(wordsOfName(name).join(u' ')).hasMatch();
}

} // namespace playatlas
