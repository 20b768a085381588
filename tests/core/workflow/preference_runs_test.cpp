#include "core/preference/sentences.h"
#include "core/study/records/preference_record.h"
#include "core/workflow/example.h"
#include "core/workflow/open_study.h"
#include "core/workflow/player_types.h"
#include "core/workflow/preference_defaults.h"
#include "core/workflow/preference_runs.h"
#include "tests/support/matchers.h"
#include "tests/support/maze_as_study.h"
#include "tests/support/paths.h"

namespace playatlas {
namespace {

Study smallMazeStudy() {
    return test::asStudy(test::simulateMaze({.otherFeatures = 3, .questions = 2}));
}

bool preferencesAreCurrent(const Study& study) {
    return leadingRun(study)->isUpToDate(preferenceInputs(study));
}

TEST(PreferenceRuns, AreAddedOnlyWhenNoneIsUpToDate) {
    const Study learned = withPreferences(smallMazeStudy());
    EXPECT_EQ(withPreferences(learned), learned);
    EXPECT_TRUE(preferencesAreCurrent(withRole(learned, {0}, Role::Note)));

    const Study changed = withRole(learned, {*learned.table().find("height")}, Role::Ignore);
    EXPECT_FALSE(preferencesAreCurrent(changed));
    const Study again = withPreferences(changed);
    EXPECT_EQ(leadingRun(again)->number, 2U);

    Study restored = again;
    restored.episodes = learned.episodes;
    EXPECT_EQ(leadingRun(restored)->number, 1U);
}

TEST(PreferenceRuns, DependOnPlayerTypesOnlyIfTheyUsedThem) {
    const Study typed = withPlayerTypes(withPreferences(smallMazeStudy()), {});
    EXPECT_TRUE(preferencesAreCurrent(typed));
    Study study = withPreferenceRun(typed, {.learners = {preference::Learner::Sparse}}, {});
    EXPECT_TRUE(leadingRun(study)->usesTypes());
    study.map = nullptr;
    EXPECT_FALSE(study.preferences->runs.back()->isUpToDate(preferenceInputs(study)));
}

TEST(PreferenceRuns, DeriveTheirPairsFromRatingsWithoutAPairsFile) {
    Study study = exampleStudy();
    study.answers = nullptr;
    const Study learned = withPreferences(study);
    const preference::Run& run = leadingRun(learned)->run;
    EXPECT_EQ(run.questions.size(), study.table().withRole(Role::Experience).size());
    EXPECT_EQ(run.orderColumn, "Order");
    EXPECT_THAT(run.notices.join(' ').toStdString(), testing::HasSubstr("higher value counts"));
    EXPECT_THAT(run.questions, testing::Contains(testing::ResultOf(
                                   preference::verdictOf, preference::Verdict::Predictive)));
}

TEST(PreferenceRuns, AreRefusedWhereTheDataAllowsNone) {
    Study study = smallMazeStudy();
    study.answers = nullptr;
    EXPECT_THAT(test::refusalOf([&] { withPreferences(study); }),
                testing::HasSubstr("Add a pairs file"));
    EXPECT_THAT(test::refusalOf([] {
                    withPreferences(test::asStudy(test::simulateMaze({.pairs = 8, .players = 4})));
                }),
                testing::HasSubstr("“fun”: Too few clear answers"));
}

TEST(PreferenceRuns, HoldOutTheRatersThatAPairsFileNames) {
    QByteArray pairs = "rater,question,a,b,answer\n";
    for (int rater = 0; rater < 6; ++rater) {
        for (const char* answer : {"x,y,A", "x,z,A", "y,z,B"}) {
            pairs += "r" + QByteArray::number(rater) + ",fun," + answer + "\n";
        }
    }
    const test::Scratch scratch;
    const Study study = withPreferences(
        openStudy({scratch.write("levels.csv", "level,gaps\nx,9\ny,1\nz,4\n"),
                   scratch.write("roles.csv", "column,role\nlevel,id\ngaps,controllable\n"),
                   scratch.write("pairs.csv", pairs)}));
    const preference::QuestionResult& fun = leadingRun(study)->run.questions.front();
    EXPECT_EQ(fun.heldOut, preference::HeldOut::Raters);
    EXPECT_EQ(fun.groups, 6U);
    EXPECT_EQ(fun.headline()->accuracy.value, 1);

    saveStudy(study, scratch.path("levels.playatlas"));
    EXPECT_EQ(openStudy({scratch.path("levels.playatlas")}).answers->pairs, study.answers->pairs);
}

Study studyWithEveryKindOfResult() {
    Study study = withPlayerTypes(exampleStudy(), {});
    editPreferenceWork(study, [&](PreferenceWork& work) {
        work.recipe.variant = "Cave";
        work.recipe.order = "";
        work.choices.typeUses = {preference::allTypeUses.begin(), preference::allTypeUses.end()};
        work.choices.settings = {.questions = questionNames(study).mid(0, 1),
                                 .folds = 2,
                                 .evolution = {.population = 16, .hiddenNeurons = 2},
                                 .replicate = true,
                                 .tableTwoRuns = 2,
                                 .tableThreeRuns = 2};
    });
    return withPreferenceRun(study, currentChoices(study), {});
}

TEST(PreferenceRecord, ReopensAsLeft) {
    const Study study = studyWithEveryKindOfResult();
    const test::Scratch scratch;
    saveStudy(study, scratch.path("all.playatlas"));
    const Study reopened = openStudy({scratch.path("all.playatlas")});
    EXPECT_TRUE(preferencesAreCurrent(reopened));
    EXPECT_EQ(reopened.preferences->recipe, study.preferences->recipe);
    EXPECT_EQ(reopened.preferences->choices, study.preferences->choices);
    EXPECT_TRUE(records::preferenceSection(*reopened.preferences).bytes ==
                records::preferenceSection(*study.preferences).bytes);

    const preference::QuestionResult& before = leadingRun(study)->run.questions.front();
    const preference::QuestionResult& after = leadingRun(reopened)->run.questions.front();
    ASSERT_EQ(after.models.size(), 7U);
    for (std::size_t index = 0; index < after.models.size(); ++index) {
        EXPECT_EQ(after.models[index].model, before.models[index].model);
        EXPECT_EQ(after.models[index].credits, before.models[index].credits);
        EXPECT_EQ(after.models[index].curves, before.models[index].curves);
    }
    EXPECT_EQ(variantSentences(after.facts), variantSentences(before.facts));
    EXPECT_EQ(after.replication->tableThree.withTypes, before.replication->tableThree.withTypes);
}

TEST(PreferenceRecord, IsRefusedWhenCut) {
    const Study study = withPreferences(smallMazeStudy());
    records::Section section = records::preferenceSection(*study.preferences);
    while (section.bytes.size() > 37) {
        section.bytes.resize(section.bytes.size() - 37);
        EXPECT_NE(test::refusalOf([&] { records::readPreferenceSection(section); }), "");
    }
}

TEST(PreferenceRuns, BlamePlayingOrderOnMario) {
    if (test::realDataPath("mario").isEmpty()) {
        GTEST_SKIP() << "The Mario study is not beside the checkout.";
    }
    const Study study = withPreferences(
        openStudy({test::realDataPath("mario/episodes.csv"), test::realDataPath("mario/roles.csv"),
                   test::realDataPath("mario/pairs.csv")}));
    const preference::Run& run = leadingRun(study)->run;
    EXPECT_EQ(run.questions.size(), 5U);
    EXPECT_NEAR(run.find("Fun")->baseline.accuracy.value, 0.68, 0.005);
    EXPECT_NEAR(run.find("Frustration")->baseline.accuracy.value, 0.73, 0.005);
    EXPECT_EQ(verdictOf(*run.find("Fun")), preference::Verdict::OrderOnly);
}

} // namespace
} // namespace playatlas
