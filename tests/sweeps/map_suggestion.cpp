#include "core/io/databionic.h"
#include "core/workflow/map_steps.h"
#include "core/workflow/open_study.h"
#include "tests/support/map_studies.h"
#include "tests/support/paths.h"

#include <gtest/gtest.h>

#include <iostream>

namespace playatlas {
namespace {

/// Shapes are tried as they are, with all features and no scaling.
Study unscaled(const Study& study) {
    return withMapWork(study, {{.choice = map::FeatureChoice::ByHand,
                                .features = map::candidateFeatures(study.table()),
                                .scale = ScaleMethod::None}});
}

map::Labels suggestedFor(const Study& study) {
    const Study typed = withSuggestedTypes(withTrainedMap(study, {}), {}, {});
    return typed.map->types.ofEpisodes(mapOf(typed)->fit.bestMatches);
}

/// Prints the adjusted Rand indices over the seeds, and returns the share that reach `enough`.
template <typename Score>
double shareReaching(double enough, const std::string& name, int seeds, const Score& score) {
    std::vector<double> scores;
    for (int seed = 101; seed < 101 + seeds; ++seed) {
        scores.push_back(score(seed));
    }
    const auto reached = std::ranges::count_if(scores, [&](double one) { return one >= enough; });
    std::cout << name << ": " << reached << " of " << seeds << " reach " << enough << "; least "
              << std::ranges::min(scores) << ", median " << quantile(scores, 0.5) << std::endl;
    return static_cast<double>(reached) / seeds;
}

double scoreOnShape(const test::Shape& shape, bool defaults) {
    const Study study = test::studyOfShape(shape);
    return map::adjustedRandIndex(suggestedFor(defaults ? study : unscaled(study)), shape.truth);
}

TEST(MapSuggestion, FindsTheTypesOfSimulatedStudies) {
    EXPECT_GE(shareReaching(0.85, "maze", 100,
                            [](int seed) { return scoreOnShape(test::mazeShape(35, seed), true); }),
              0.95);
    EXPECT_EQ(shareReaching(0.9, "telemetry", 20,
                            [](int seed) {
                                return scoreOnShape(
                                    test::telemetryShape(seed % 2 == 0 ? 20'000 : 1'000, 16, seed),
                                    true);
                            }),
              1);
}

TEST(MapSuggestion, FindsClustersOfManyShapes) {
    for (const std::string& name : test::clusteredShapeNames()) {
        // Where clusters overlap, or outliers get a cluster at random, no method can be right.
        const double enough = name.contains("normals") ? 0.8 : 0.9;
        EXPECT_GE(shareReaching(enough, name, 20,
                                [&](int seed) {
                                    return scoreOnShape(test::namedShape(name, seed),
                                                        seed % 2 == 0);
                                }),
                  0.8)
            << name;
    }
}

TEST(MapSuggestion, FindsNoTypesInAContinuum) {
    for (const std::string& name : test::continuumShapeNames()) {
        EXPECT_GE(shareReaching(1, name, 20,
                                [&](int seed) {
                                    return scoreOnShape(test::namedShape(name, seed),
                                                        seed % 2 == 0);
                                }),
                  0.85)
            << name;
    }
}

TEST(MapSuggestion, SolvesTheFcpsProblems) {
    for (const QString name : {"Hepta", "Lsun", "Chainlink", "TwoDiamonds", "GolfBall"}) {
        const QString path = test::realDataPath("fcps/" + name + ".lrn");
        if (path.isEmpty()) {
            GTEST_SKIP() << "The FCPS data is not beside the checkout.";
        }
        Study study = unscaled(openStudy({path}));
        const databionic::File classes = databionic::readFile(path.chopped(3) + "cls");
        map::Labels truth(classes.body.rows.size());
        for (std::size_t row = 0; row < truth.size(); ++row) {
            truth[row] = classes.index(row, 1, 10);
        }
        EXPECT_EQ(shareReaching(0.95, name.toStdString(), 10,
                                [&](int seed) {
                                    study.seed = seed;
                                    return map::adjustedRandIndex(suggestedFor(study), truth);
                                }),
                  1);
    }
}

} // namespace
} // namespace playatlas
