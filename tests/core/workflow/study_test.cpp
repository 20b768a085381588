#include "core/io/output_files.h"
#include "core/io/pairs_file.h"
#include "core/study/records/short_decimals.h"
#include "core/study/report_plan.h"
#include "core/study/study_file.h"
#include "core/workflow/complete.h"
#include "core/workflow/example.h"
#include "core/workflow/file_survey.h"
#include "core/workflow/next_playtest.h"
#include "core/workflow/open_logs.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"
#include "core/workflow/rules_workflow.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <QDir>

#include <csignal>

namespace playatlas {
namespace {

using test::cellsOf;
using testing::HasSubstr;

QByteArray savedBytes(const Study& study) {
    return test::writtenBy([&](QIODevice& device) { writeStudy(device, study); });
}

Study studyOfBytes(QByteArray bytes) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readStudy(buffer);
}

std::string pairsText(const Study& study) {
    return test::writtenBy(
               [&](QIODevice& device) { writePairs(device, study.answers->pairs, study.table()); })
        .toStdString();
}

/// A table with a join, a formula, an exclusion and pairs.
Study preparedStudy(const test::Scratch& scratch) {
    return openStudy(
        {.path = scratch.write(
             "t.csv", "player,score,note\n01,1,fine\n01,-1,\n02,3,<b>x</b>\n02,4,\n02,50,\n"),
         .pairs = scratch.write("p.csv", "a,b,Fun\n1,2,A\n3,4,B\n3,5,A\n"),
         .joins = {scratch.write("people.csv", "player,age\n01,20\n02,30\n")},
         .missingCodes = {"-1"},
         .formulas = {"ratio = score / age"},
         .exclusions = {"score = 1"}});
}

TEST(Preparing, PairsFollowTheirEpisodesThroughExclusionAndBack) {
    const test::Scratch scratch;
    const Study study = studyOfBytes(savedBytes(preparedStudy(scratch)));
    EXPECT_EQ(cellsOf(study.table(), "row"), "2|3|4|5");
    EXPECT_EQ(pairsText(study), "a,b,Fun\n3,4,B\n3,5,A\n");
    std::vector<DataStep> steps = stepsOf(study);
    steps.pop_back();
    const Study restored =
        withSteps(withRole(study, {*study.table().find("ratio")}, Role::Ignore), steps);
    EXPECT_EQ(pairsText(restored), "a,b,Fun\n1,2,A\n3,4,B\n3,5,A\n");
    EXPECT_EQ(cellsOf(restored.table(), "score"), "1||3|4|50");
    EXPECT_EQ(restored.table().named("ratio").role(), Role::Ignore);
    steps.erase(steps.begin());
    EXPECT_THAT(test::refusalOf([&] { withSteps(study, steps); }), HasSubstr("no column “age”"));
}

TEST(Preparing, SplitEpisodesKeepDistinctIdsThroughLaterSteps) {
    const test::Scratch scratch;
    const Study wide =
        openStudy({scratch.write("t.csv", "id,player,x_A,x_B\nr1,p,1,2\nr2,p,3,4\n")});
    const Study split = withStep(wide, SplitVariants{{"A", "B"}, {{"x", {"x_A", "x_B"}}}});
    EXPECT_EQ(cellsOf(split.table(), "episode"), "p-A|p-B|p-2-A|p-2-B");
    EXPECT_EQ(cellsOf(withStep(split, AddFormula{"y", "2 * x"}).table(), "episode"),
              cellsOf(split.table(), "episode"));
}

TEST(Preparing, RolesThatASplitChangedReturnWithoutItAndGiveWayToTheUsers) {
    const test::Scratch scratch;
    const Study wide =
        withRole(openStudy({scratch.write("t.csv", "id,deaths,x_A,x_B\nr1,7,1,2\nr2,9,3,4\n")}),
                 {1}, Role::Observable);
    const auto rolesIn = [](const Study& study) {
        return std::pair(study.table().named("id").role(), study.table().named("deaths").role());
    };
    const AddFormula later{"y", "2 * x"};
    const Study split = withStep(wide, SplitVariants{{"A", "B"}, {{"x", {"x_A", "x_B"}}}});
    EXPECT_EQ(rolesIn(withStep(split, later)), std::pair(Role::Player, Role::Profile));
    EXPECT_EQ(rolesIn(withSteps(withStep(split, later), {})),
              std::pair(Role::Id, Role::Observable));

    const Study chosen = withRole(split, {*split.table().find("deaths")}, Role::Observable);
    EXPECT_EQ(rolesIn(withStep(chosen, later)), rolesIn(chosen));
    EXPECT_EQ(rolesIn(withStepsFile(wide, stepsFileOf(chosen), {})), rolesIn(chosen));
}

TEST(Preparing, TheFocusOfTheRulesFollowsItsEpisodes) {
    const test::Scratch scratch;
    const Study all =
        withRuleSettings(openStudy({scratch.write("t.csv", "id,x\na,1\nb,2\nc,3\nd,4\n")}),
                         {.focus = RowSet::where(4, [](std::size_t row) { return row == 2; })});
    const Study fewer = withStep(all, Exclude{"x = 1"});
    EXPECT_THAT(fewer.rules->settings.focus->rows(), testing::ElementsAre(1));
    EXPECT_THAT(withSteps(fewer, {Exclude{"x = 4"}}).rules->settings.focus->rows(),
                testing::ElementsAre(2));
    EXPECT_TRUE(withSteps(fewer, {}).rules->settings == all.rules->settings);
}

TEST(Preparing, PairsOfASplitAreMadeAnewWithIt) {
    const test::Scratch scratch;
    const Study wide = openStudy({scratch.write("t.csv", "player,Best,Worst\np,A,B\n")});
    const Study first = withStep(wide, SplitVariants{{"A", "B"}, {}, {"Best"}});
    const Study second = withSteps(first, {SplitVariants{{"A", "B"}, {}, {"Worst"}}});
    EXPECT_EQ(pairsText(second), "a,b,Worst,first\np-A,p-B,B,\n");
}

TEST(Preparing, TheDecimalMarkSettlesOnlyWhatAJoinedFileLeavesOpen) {
    const test::Scratch scratch;
    const Study study = openStudy({.path = scratch.write("t.csv", "player,x\np,1\n"),
                                   .options = ReadOptions{.decimal = DecimalMark::Comma},
                                   .joins = {scratch.write("open.csv", "player;y\np;1,234\n"),
                                             scratch.write("clear.csv", "player,z\np,0.5\n")}});
    EXPECT_EQ(cellsOf(study.table(), "y"), "1.234");
    EXPECT_EQ(cellsOf(study.table(), "z"), "0.5");
}

TEST(Preparing, StepsRolesAndWordsReplayOnTheNextPlaytest) {
    const test::Scratch scratch;
    Study first = preparedStudy(scratch);
    const std::size_t score = *first.table().find("score");
    first = withWords(withRole(first, {score}, Role::Experience), score,
                      {"Points", "pt", "poor", "rich"});
    writeFile(scratch.path("steps.json"), [&](QIODevice& file) { writeStepsFile(file, first); });

    QDir(scratch.path("")).mkdir("next");
    const StudySources next{
        .path = scratch.write("next/t.csv", "score,player,note\n8,07,\n1,07,\n-1,07,\n"),
        .steps = scratch.path("steps.json")};
    EXPECT_THAT(test::refusalOf([&] { openStudy(next); }),
                HasSubstr("“people.csv”, which is not beside"));
    scratch.write("next/people.csv", "player,age\n07,16\n");
    const Table table = openStudy(next).table();
    EXPECT_EQ(cellsOf(table, "ratio"), "0.5|");
    EXPECT_EQ(table.named("score").role(), Role::Experience);
    EXPECT_EQ(table.wordsFor("score"), first.table().wordsFor("score"));
}

TEST(Preparing, NamedPartsOfAnExamplePathMakeItsPattern) {
    EXPECT_EQ(pathPattern("day 1/p01_cave.csv.gz", {"", "", "player", "level"}),
              "* */{player}_{level}.csv.gz");
}

TEST(StudyFile, ReopensToTheSameBytes) {
    const test::Scratch scratch;
    Study example = completeStudy(exampleStudy()).study;
    example.report = std::make_shared<const ReportPlan>(
        ReportPlan{.notes = "楽しさ", .quotations = {{"so good", "e1"}}});
    const Study logs = openLogs({test::sourcePath("examples/combat-log.csv")},
                                readRecipeFile(test::sourcePath("examples/combat-recipe.json")))
                           .study;
    for (const Study& study : {example, preparedStudy(scratch), logs}) {
        const QByteArray bytes = savedBytes(study);
        const Study reopened = studyOfBytes(bytes);
        EXPECT_TRUE(savedBytes(reopened) == bytes);
        EXPECT_EQ(test::csvOf(analysisTable(reopened)), test::csvOf(analysisTable(study)));
        EXPECT_EQ(lackingAnalyses(reopened), lackingAnalyses(study));
        EXPECT_EQ(timelineOf(reopened, 1).size(), timelineOf(study, 1).size());
    }
    EXPECT_THAT(lackingAnalyses(example), testing::IsEmpty());
}

TEST(StudyFile, NumbersComeBackBitForBit) {
    Random random(2);
    std::vector<double> measured{0, missingNumber, 67108863, -1e-22};
    for (int draw = 0; draw < 5000; ++draw) {
        measured.push_back(
            QString::number(random.normal() * std::pow(10, random.below(14) - 8.0), 'g', 6)
                .toDouble());
    }
    EXPECT_TRUE(records::toShortDecimals(measured).has_value());
    for (const double last : {1.5, -0.0, 0.1 + 0.2, 67108864.0, 67108863.7, 1e300, 5e-324}) {
        measured.back() = last;
        const Table table({Column::ofNumbers("x", Role::Observable, measured)});
        const Study reopened = studyOfBytes(
            savedBytes({.episodes = std::make_shared<const Episodes>(Episodes{table})}));
        EXPECT_EQ(reopened.table().column(0).fingerprint(), table.column(0).fingerprint()) << last;
    }
}

// These files are never made again: users have their like.
TEST(StudyFile, StudiesOfVersionOneOpenWhole) {
    const Study analysed = openStudy({test::sourcePath("tests/studies/v1-analysed.playatlas")});
    EXPECT_EQ(analysed.table().rowCount(), 426);
    EXPECT_EQ(analysed.table().named("Lantern radius").role(), Role::Controllable);
    EXPECT_EQ(analysed.table().wordsFor("Lantern radius").unit, "m");
    EXPECT_EQ(analysed.answers->pairs.pairs.size(), 355);
    EXPECT_EQ(playerTypeColumn(analysed).value().labelCount(), 4);
    EXPECT_THAT(lackingAnalyses(analysed), testing::IsEmpty());
    EXPECT_EQ(reportPlanOf(analysed).notes, "Simulated data.");
    EXPECT_EQ(analysed.followUp->episodes, 426);
    EXPECT_FALSE(isFollowUpOutOfDate(analysed));
    EXPECT_EQ(withSteps(analysed, {}).answers->pairs.pairs.size(), 360);

    const Study logs = openStudy({test::sourcePath("tests/studies/v1-logs.playatlas")});
    EXPECT_EQ(logs.episodes->log->recipe.measures.size(), 11);
    EXPECT_EQ(timelineOf(logs, 1).front().event, "enemy fired");
    EXPECT_EQ(withSteps(logs, stepsOf(logs)).table().named("comment").text(1), "楽しさ");
}

TEST(StudyFile, AThousandCutsAndFlippedBitsAreEachRefused) {
    const QByteArray whole = savedBytes(exampleStudy());
    Random random(1);
    for (int trial = 0; trial < 1000; ++trial) {
        QByteArray damaged = whole;
        // A third of the damage goes to the headers, which are few bytes but are trusted most.
        const std::uint32_t at = random.below(trial % 3 == 0 ? 96 : whole.size());
        if (trial % 2 == 0) {
            damaged.truncate(at);
        } else {
            damaged[at] = static_cast<char>(damaged[at] ^ (1 << random.below(8)));
        }
        ASSERT_NE(test::refusalOf([&] { studyOfBytes(damaged); }), "") << trial << " at " << at;
    }
    const test::Scratch scratch;
    const QString newer =
        scratch.write("newer.playatlas", QByteArray(whole).replace(12, 1, "\x02"));
    EXPECT_THAT(test::refusalOf([&] { openStudy({newer}); }),
                HasSubstr("newer.playatlas: A newer Playatlas"));
}

void dieWhileSaving(const QString& path) {
    writeFile(path, [](QIODevice& file) {
        file.write(QByteArray(100000, 'x'));
        std::raise(SIGKILL);
    });
}

TEST(StudyFileDeathTest, BeingKilledDuringASaveLeavesTheOldFile) {
    const test::Scratch scratch;
    const QString path = scratch.write("s.playatlas", "old");
    EXPECT_EXIT(dieWhileSaving(path), testing::KilledBySignal(SIGKILL), "");
    EXPECT_EQ(test::contentsOf(path), "old");
}

TEST(RealStudy, MariosRawLogsAndQuestionnaireGiveItsPairs) {
    if (test::realDataPath("mario").isEmpty()) {
        GTEST_SKIP() << "the real data is not beside the checkout";
    }
    const Study logs = openLogs({test::realDataPath("mario/raw/logs")},
                                {.reading = {.files = "{player}/{level}.csv"}})
                           .study;
    const Study raw = withPairsFile(logs, test::realDataPath("mario/raw/AnonResults.csv"));
    const Study published = openStudy({.path = test::realDataPath("mario/episodes.csv"),
                                       .pairs = test::realDataPath("mario/pairs.csv")});
    EXPECT_TRUE(raw.answers->pairs == published.answers->pairs);
    EXPECT_EQ(cellsOf(raw.table(), "variant"), cellsOf(published.table(), "level"));
    EXPECT_TRUE(withPairsFile(published, test::realDataPath("mario/pairs_long.csv"))
                    .answers->pairs.questions == published.answers->pairs.questions);
    EXPECT_TRUE(
        withPairsFile(published, test::realDataPath("mario/raw/AnonResults.csv")).answers->pairs ==
        published.answers->pairs);
}

} // namespace
} // namespace playatlas
