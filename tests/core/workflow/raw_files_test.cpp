#include "core/workflow/file_survey.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <QDir>
#include <QFileInfo>

namespace playatlas {
namespace {

using test::cellsOf;

std::string patternGuessedFor(const QStringList& paths, const QByteArray& header = "event,time") {
    const test::Scratch scratch;
    for (const QString& path : paths) {
        QDir().mkpath(QFileInfo(scratch.path(path)).path());
        scratch.write(path, header + "\njump,1\n");
    }
    return guessPathPattern(scratch.path("")).pattern.toStdString();
}

TEST(RawFiles, PathsThatDifferInTwoPlacesNameThePlayerAndTheLevel) {
    EXPECT_EQ(patternGuessedFor({"7/CaveLog.csv", "7/SkyLog.csv", "8/CaveLog.csv", "9/SkyLog.csv"}),
              "{player}/{level}Log.csv");
    EXPECT_EQ(patternGuessedFor({"a_user_1.csv", "b_user_1.csv", "c_user_2.csv", "a_user_2.csv"}),
              "{level}_*_{player}.csv");
    EXPECT_EQ(patternGuessedFor({"ann/ice_cave.csv", "ann/sky.csv", "bo/desert.csv"}),
              "{player}/{session}.csv");
    EXPECT_EQ(
        patternGuessedFor({"ann/level1.csv", "ann/level2.csv", "ann/level3.csv", "bo/level1.csv"}),
        "{player}/{level}.csv");
}

TEST(RawFiles, NoPatternIsGuessedWhereThePathsNeedNotNameThePlayer) {
    EXPECT_EQ(patternGuessedFor({"ann.csv", "bo.csv"}), "");
    EXPECT_EQ(patternGuessedFor({"ann/a.csv", "bo/b.csv", "c.csv"}), "");
    EXPECT_EQ(patternGuessedFor({"1/a.csv", "1/b.csv", "2/a.csv"}, "player,time"), "");
}

TEST(RawFiles, ALogIsToldFromATableOfEpisodes) {
    EXPECT_TRUE(looksLikeLog(test::tableOfCsv("user,Event,tick\na,jump,1\na,hit,2\n")));
    EXPECT_FALSE(looksLikeLog(test::tableOfCsv("user,level,time\na,cave,1\na,sky,2\n")));
}

TEST(RawFiles, CellsThatShortRowsLackAreJustMissing) {
    const TypedTable typed =
        test::typedSheet(test::sheetOfCsv("a,b,fun,role\n1,2,3,x\n1,2\n4,5\n7,8,9,y\n3,3,3,x\n"));
    EXPECT_TRUE(typed.table.named("fun").isNumber());
    EXPECT_EQ(typed.table.named("fun").missingCount(), 2);
    EXPECT_EQ(typed.table.named("role").missingCount(), 2);
    EXPECT_EQ(typed.notices.size(), 1);
}

TEST(RawFiles, ARatingThatNamesItsEpisodeIsJoinedToThatOneAlone) {
    const test::Scratch scratch;
    const Study study = openStudy(
        {.path = scratch.write("t.csv", "player,map,kills\na,x,1\na,y,2\nb,x,3\nb,y,4\nb,z,5\n"),
         .joins = {scratch.write("s.csv", "player,map,practice,fun\na,y,40,5\nb,x,7,2\n")}});
    EXPECT_EQ(cellsOf(study.table(), "fun"), "|5|2||");
    EXPECT_THAT(test::joined(noticesOf(study)), testing::HasSubstr("about 2 of the 5 episodes"));
    EXPECT_EQ(study.table().named("practice").role(), Role::Profile);
}

TEST(RawFiles, RankingsGiveRatingsAndProfilesAndGiveWayToNewOnes) {
    const test::Scratch scratch;
    const Study study = openStudy(
        {scratch.write("t.csv", "player,level,kills\na,x,1\na,y,2\na,z,3\nb,x,4\nb,y,5\nc,x,6\n")});
    const Study ranked = withPairsFile(
        study, scratch.write("r.csv", "who,Fun1,Fun2,Fun3,skill\nb,x,y,,7\na,z,x,y,9\n"));
    EXPECT_EQ(cellsOf(ranked.table(), "ranked(Fun)"), "2|1|3|2|1|");
    EXPECT_EQ(ranked.table().named("ranked(Fun)").role(), Role::Experience);
    EXPECT_EQ(cellsOf(ranked.table(), "skill"), "9|9|9|7|7|");
    EXPECT_EQ(ranked.table().named("skill").role(), Role::Profile);

    const Study again =
        withPairsFile(ranked, scratch.write("s.csv", "who,Fun1,Fun2,Fun3\na,x,y,z\n"));
    EXPECT_EQ(again.table().names(), ranked.table().names());
    EXPECT_EQ(cellsOf(again.table(), "ranked(Fun)"), "3|2|1|||");
}

TEST(RawFiles, AJoinSaysWhichSideHasNoKeys) {
    const test::Scratch scratch;
    const auto refusal = [&](const QByteArray& table, const QByteArray& joined) {
        return test::refusalOf([&] {
            openStudy({.path = scratch.write("t.csv", table),
                       .joins = {scratch.write("j.csv", joined)},
                       .joinKeys = {"player"}});
        });
    };
    EXPECT_EQ(refusal("player,x\na,1\n", "player,age\n"), "j.csv has no row with a key.");
    EXPECT_EQ(refusal("player,x\n,1\n", "player,age\na,9\n"),
              "No episode has a value in “player”.");
}

TEST(RawFiles, AJoinSaysWhichFileAColumnIsFromAndThatRatingsRepeat) {
    const test::Scratch scratch;
    const Study study =
        openStudy({.path = scratch.write("t.csv", "player,score\na,1\na,2\nb,3\n"),
                   .joins = {scratch.write("survey.csv", "player,score,fun\na,8,5\nb,9,2\n")}});
    EXPECT_EQ(study.table().wordsFor("score 2").title, "score (survey)");
    EXPECT_THAT(test::joined(noticesOf(study)),
                testing::HasSubstr("All episodes of a player get the same “fun”"));
}

} // namespace
} // namespace playatlas
