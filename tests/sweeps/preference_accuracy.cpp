#include "core/workflow/player_types.h"
#include "core/workflow/preference_runs.h"
#include "tests/support/maze_as_study.h"

#include <gtest/gtest.h>

#include <iostream>
#include <map>

namespace playatlas::preference {
namespace {

/// Means over every question of several studies.
struct Outcome {
    double accuracy = 0;
    double trueAccuracy = 0;
    double predictive = 0;
    double plantedOnTop = 0;
};

std::map<ModelKind, Outcome> sweep(test::MazeRecipe recipe, std::uint64_t studies,
                                   const PreferenceChoices& choices, bool withTypes) {
    std::map<ModelKind, Outcome> outcomes;
    const double share = 1 / static_cast<double>(studies * recipe.questions);
    for (recipe.seed = 1; recipe.seed <= studies; ++recipe.seed) {
        const test::MazeStudy maze = test::simulateMaze(recipe);
        const Study study = withTypes ? withPlayerTypes(asStudy(maze), {}) : asStudy(maze);
        const KeptRunPointer kept = runPreferences(study, choices, 1, {});
        for (std::size_t question = 0; question < recipe.questions; ++question) {
            for (const ModelResult& model : kept->run.questions[question].models) {
                Outcome& outcome = outcomes[model.kind];
                const bool onTop =
                    std::ranges::is_permutation(model.features().mid(0, 3), maze.drivers[question]);
                outcome.accuracy += share * model.accuracy.value;
                outcome.trueAccuracy += share * maze.trueAccuracy[question];
                outcome.predictive += model.predictive() ? share : 0;
                outcome.plantedOnTop += onTop ? share : 0;
            }
        }
    }
    for (const auto& [kind, outcome] : outcomes) {
        std::cout << qPrintable(learnerKey(kind.learner) + ' ' + typeUseKey(kind.types))
                  << ": accuracy " << outcome.accuracy << ", true model " << outcome.trueAccuracy
                  << ", predictive " << outcome.predictive << ", planted features on top "
                  << outcome.plantedOnTop << '\n';
    }
    return outcomes;
}

const PreferenceChoices sparseOnly{.learners = {Learner::Sparse}};

double gainFromTypes(bool byType) {
    auto outcomes = sweep({.pairs = 600, .players = 150, .byType = byType}, 5, sparseOnly, true);
    return outcomes[{Learner::Sparse, TypeUse::PerType}].accuracy - outcomes[{}].accuracy;
}

TEST(PreferenceAccuracy, IsChanceOnCoinFlips) {
    const auto outcomes = sweep({.coinFlips = true}, 10, {}, false);
    ASSERT_EQ(outcomes.size(), 2U);
    for (const auto& [kind, outcome] : outcomes) {
        EXPECT_NEAR(outcome.accuracy, 0.5, 0.03);
        // A true rate of 5% gives more than 6 of 60 in one sweep out of 34.
        EXPECT_LT(outcome.predictive, 6.5 / 60);
    }
}

TEST(PreferenceAccuracy, OfTheSparseLearnerIsCloseToTheTrueModels) {
    const Outcome outcome = sweep({}, 15, sparseOnly, false).at({});
    EXPECT_GT(outcome.accuracy, outcome.trueAccuracy - 0.04);
    EXPECT_GE(outcome.predictive, 0.85);
    EXPECT_GE(outcome.plantedOnTop, 0.75);
}

TEST(PreferenceAccuracy, OfEvolutionSurvivesTheShortlistOfFeatures) {
    const Outcome outcome =
        sweep({.pairs = 400, .players = 100, .otherFeatures = 194, .questions = 2}, 5,
              {.learners = {Learner::Evolution}}, false)
            .at({Learner::Evolution});
    EXPECT_GT(outcome.accuracy, outcome.trueAccuracy - 0.06);
}

TEST(PreferenceAccuracy, GainsFromSuggestedTypesThatWantOppositeThings) {
    EXPECT_GE(gainFromTypes(true), 0.15);
}

TEST(PreferenceAccuracy, LosesLittleToTypesThatAgree) {
    EXPECT_GE(gainFromTypes(false), -0.02);
}

} // namespace
} // namespace playatlas::preference
