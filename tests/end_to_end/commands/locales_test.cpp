#include "tests/end_to_end/commands/commands.h"

#include <QDir>
#include <QRegularExpression>

namespace playatlas {
namespace {

const QString german = "de_DE.UTF-8";
const QString japanese = "ja_JP.UTF-8";

bool hasKana(const QString& text) {
    return text.contains(QRegularExpression(R"(\p{Hiragana})"));
}

TEST_F(Commands, FilesAndJsonAreTheSameInEveryLocale) {
    // Qt knows every locale, but the C library only those that were compiled.
    ASSERT_EQ(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", scratch.path(german)}),
              0);
    const QString log = test::sourcePath("examples/combat-log.csv");
    const QString recipe = test::sourcePath("examples/combat-recipe.json");
    const QStringList job{
        "describe" + files + " --column \"pace = [Enemies defeated] / 0.7\" --out out/table.csv " +
            "--out-roles out/roles.csv --out-steps out/steps.json --out-pairs out/pairs.csv",
        "episodes \"" + log + "\" --recipe \"" + recipe +
            "\" --out out/episodes.csv --out-recipe out/recipe.json",
        "map" + files + " --out out/types.csv --export out/map --save s.playatlas",
        "learn s.playatlas --learner sparse --with-types per-type --save s.playatlas",
        "rules s.playatlas --max-length 2 --out out/rules.csv --save s.playatlas",
        "rules s.playatlas --out-overview out/overview.csv",
        "follow-up s.playatlas runs.csv --pairs pairs.csv",
        "report s.playatlas --language en --sections preferences --out r.xlsx",
        "export s.playatlas --out out/model.json",
        "apply out/model.json runs.csv --out out/scored.csv"};
    const auto everythingWritten = [&](const QString& locale, const QString& option) {
        QDir out(scratch.path("out"));
        out.removeRecursively();
        out.mkpath(".");
        QMap<QString, QByteArray> written;
        for (const QString& command : job) {
            const Outcome outcome = run(command + option, locale);
            EXPECT_EQ(outcome.status, 0) << outcome.errors;
            QJsonObject summary = QJsonDocument::fromJson(outcome.output).object();
            summary.remove("seconds");
            written[command] = option.isEmpty() ? QByteArray() : QJsonDocument(summary).toJson();
        }
        for (const QString& name : out.entryList(QDir::Files)) {
            written[name] = file("out/" + name);
        }
        QProcess::execute("unzip",
                          {"-qj", scratch.path("r.xlsx"), "*/sheet2.xml", "-d", out.path()});
        written["sheet"] = file("out/sheet2.xml");
        written["study"] = run("describe s.playatlas --json").output;
        return written;
    };
    const auto expected = everythingWritten("C.UTF-8", " --json");
    ASSERT_TRUE(expected["types.csv"].contains("High "));
    ASSERT_TRUE(expected["sheet"].contains("<v>0."));
    for (const auto& [locale, option] :
         {std::pair{german, ""}, std::pair{german, " --json"}, std::pair{japanese, ""}}) {
        for (const auto& [name, bytes] : everythingWritten(locale, option).asKeyValueRange()) {
            EXPECT_TRUE(bytes == expected[name] || (job.contains(name) && bytes.isEmpty()))
                << qPrintable(locale + ": " + name);
        }
    }
}

TEST_F(Commands, TextForPeopleFollowsTheLocale) {
    EXPECT_THAT(run("describe runs.csv", german).output.toStdString(),
                testing::StartsWith("432 Episoden von 72 Spielern"));
    EXPECT_THAT(run("describe runs.csv --language de").output.toStdString(),
                testing::ContainsRegex("[0-9],[0-9]"));
    EXPECT_TRUE(hasKana(run("map --help", japanese).output));
    EXPECT_TRUE(hasKana(QString::fromStdString(run("map", japanese).errors)));
    EXPECT_TRUE(hasKana(QString::fromStdString(run("map absent.csv", japanese).errors)));

    ASSERT_EQ(run("report" + files + " --out r.html", japanese).status, 0);
    EXPECT_TRUE(file("r.html").contains("lang=\"ja\""));
    EXPECT_TRUE(hasKana(file("r.html")));
    EXPECT_FALSE(file("r.html").contains("High "));
}

TEST_F(Commands, ALanguageThatIsNotShippedGivesEnglishWithItsOwnNumbers) {
    const std::string described = run("describe runs.csv", "fr_FR.UTF-8").output.toStdString();
    EXPECT_THAT(described, testing::StartsWith("432 episodes from 72 players"));
    EXPECT_THAT(described, testing::ContainsRegex("[0-9],[0-9]"));
}

} // namespace
} // namespace playatlas
