#include "tests/end_to_end/commands/commands.h"

namespace playatlas {
namespace {

using testing::HasSubstr;

TEST_F(Commands, EachAddsItsResultToOneStudy) {
    const Outcome described =
        run("describe" + files + " --json --out clean.csv --save s.playatlas");
    EXPECT_EQ(described["episodes"].toInt(), 432);
    EXPECT_EQ(described["players"].toInt(), 72);
    EXPECT_TRUE(described["columns"][5] == QJsonObject({{"name", "Enemy spawn rate"},
                                                        {"role", "controllable"},
                                                        {"kind", "number"},
                                                        {"missing", 0}}));
    EXPECT_EQ(file("clean.csv"), file("runs.csv"));

    const Outcome mapped =
        run("map s.playatlas --types auto --json --out types.csv --save s.playatlas");
    EXPECT_EQ(mapped["types"].toArray().size(), 4);
    EXPECT_TRUE(file("types.csv").startsWith("id,row,column,type\nP01-1,"));

    const Outcome learnt = run("learn s.playatlas --learner sparse --with-types none,per-type "
                               "--question Fun --json --save s.playatlas");
    const QJsonValue models = learnt["questions"][0]["models"];
    EXPECT_GT(models[1]["accuracy"].toDouble(), models[0]["accuracy"].toDouble() + 0.1);

    const Outcome mined = run("rules s.playatlas --json --out rules.csv --save s.playatlas");
    EXPECT_GT(mined["supported"].toInt(), 0);
    EXPECT_EQ(file("rules.csv").count('\n'), mined["rules"].toInt() + 1);

    const Outcome reported = run("report s.playatlas --out r.html --json --sections rules,types");
    EXPECT_EQ(reported.errors, "");
    EXPECT_EQ(reported["sections"][1]["title"].toString(), "Rules");
    EXPECT_TRUE(file("r.html").contains(mapped["types"][0]["name"].toString().toUtf8()));
}

TEST_F(Commands, AModelIsExportedAppliedAndFollowedUp) {
    EXPECT_EQ(run("export" + files + " --out model.json --save s.playatlas --json")["types"]
                  .toArray()
                  .size(),
              4);
    ASSERT_EQ(run("apply model.json runs.csv --out scored.csv").status, 0);
    run("map s.playatlas --out types.csv");
    EXPECT_EQ(test::cellsOf(test::tableOfCsv(file("scored.csv").toStdString()), "player type"),
              test::cellsOf(test::tableOfCsv(file("types.csv").toStdString()), "type"));
    const Outcome again = run("follow-up s.playatlas runs.csv --pairs pairs.csv --json");
    EXPECT_EQ(again["types"][0]["after"].toDouble(), again["types"][0]["before"].toDouble());
    EXPECT_EQ(again["rules"][0]["after"].toDouble(), again["rules"][0]["before"].toDouble());
    EXPECT_EQ(again["preferences"][0]["verdict"].toString(), "held");
}

TEST_F(Commands, TheThreadCountChangesNoReport) {
    ASSERT_EQ(run("report" + files +
                  " --out one.html --threads 1 --sections overview,types,preferences,rules")
                  .status,
              0);
    ASSERT_EQ(run("report" + files +
                  " --out many.html --threads 8 --sections overview,types,preferences,rules")
                  .status,
              0);
    EXPECT_TRUE(file("one.html") == file("many.html"));
}

TEST_F(Commands, RefusalsExitWithOneAndWrongUsageWithTwo) {
    for (const char* wrong : {"describe", "describe runs.csv --nope", "map runs.csv --epochs x",
                              "report runs.csv", "runs.csv describe runs.csv"}) {
        EXPECT_EQ(run(wrong).status, 2) << wrong;
    }
    const Outcome absent = run("rules nowhere.csv --json");
    EXPECT_EQ(absent.status, 1);
    EXPECT_EQ(absent.output, "");
    EXPECT_THAT(absent.errors, HasSubstr("nowhere.csv: The file cannot be opened"));
    EXPECT_THAT(run("").errors, HasSubstr("no display"));
}

TEST_F(Commands, AFailedRunLeavesEveryFileAsItWas) {
    const QByteArray table = file("runs.csv");
    scratch.write("kept.csv", "old");
    for (const char* doomed :
         {"describe runs.csv --out kept.csv --out-roles no/such.csv",
          "describe runs.csv --out ./runs.csv", "describe runs.csv --save kept.csv",
          "map runs.csv --features nope --out kept.csv"}) {
        EXPECT_EQ(run(doomed).status, 1) << doomed;
    }
    EXPECT_EQ(file("kept.csv"), "old");
    EXPECT_EQ(file("runs.csv"), table);
}

TEST_F(Commands, AReportSaysWhatTheDataDoesNotAllow) {
    scratch.write("bare.csv", "a,b\n");
    const Outcome outcome = run("report " + scratch.path("bare.csv") + " --out r.html --json");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome["omitted"].toArray().size(), 3);
    EXPECT_TRUE(file("r.html").contains("playatlas report bare.csv --out r.html"));
}

TEST_F(Commands, LogsBecomeEpisodesByOptionsOrByRecipe) {
    scratch.write("log.csv", "who,what,when\na,jump,1\na,jump,5\nb,fall,2\n");
    const Outcome outcome = run("episodes log.csv --by who --event what --time when --json --out "
                                "e.csv --out-recipe recipe.json");
    EXPECT_EQ(outcome["episodes"].toInt(), 2);
    EXPECT_EQ(outcome["events"].toInt(), 3);
    EXPECT_EQ(test::cellsOf(test::tableOfCsv(file("e.csv").toStdString()), "count(jump)"), "2|0");
    run("episodes log.csv --recipe recipe.json --out again.csv");
    EXPECT_EQ(file("again.csv"), file("e.csv"));
}

TEST_F(Commands, MarioGivesAMapFivePreferencesAndRules) {
    const QString mario = test::realDataPath("mario");
    if (mario.isEmpty()) {
        GTEST_SKIP() << "the real data is not beside the checkout";
    }
    ASSERT_EQ(run(QString("report \"%1/episodes.csv\" --roles \"%1/roles.csv\" --pairs "
                          "\"%1/pairs.csv\" --out m.html")
                      .arg(mario))
                  .status,
              0);
    const QString html = file("m.html");
    EXPECT_TRUE(html.contains("<h2>Player types</h2>") && html.contains("<h2>Rules</h2>"));
    const QString preferences = html.section("<h2>Preferences</h2>", 1).section("</section>", 0, 0);
    for (const QString question : {"Fun", "Frustration", "Challenge", "Design", "Creativity"}) {
        EXPECT_TRUE(preferences.contains("<h3>" + question + "</h3>"));
    }
}

} // namespace
} // namespace playatlas
