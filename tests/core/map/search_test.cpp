#include "core/base/random.h"
#include "core/base/vector_target.h"
#include "core/map/matcher.h"
#include "core/map/training.h"
#include "tests/support/map_reference.h"
#include "tests/support/map_shapes.h"

#include <gtest/gtest.h>

#include <cmath>

namespace playatlas::map {
namespace {

struct SearchCase {
    Grid grid;
    Points episodes;
    Points weights;
};

/// Maps from barely trained to wrinkled, of awkward sizes, some far from the origin or with gaps.
SearchCase searchCase(std::uint64_t seed) {
    Random random(seed);
    SearchCase made{{2 + static_cast<int>(random.below(36)), 2 + static_cast<int>(random.below(36)),
                     seed % 2 == 0},
                    test::telemetryShape(1 + random.below(200), 1 + random.below(20), seed).points};
    for (std::size_t cell = 0; cell < made.episodes.cells.size(); ++cell) {
        made.episodes.cells[cell] += seed % 5 == 0 ? 3000 : 0;
        const double blanks = std::array{0.05, 0.0, 0.4}[seed % 3];
        if (cell % made.episodes.width > 0 && random.uniform() < blanks) {
            made.episodes.cells[cell] = NAN;
        }
    }
    made.weights =
        train(made.episodes, made.grid, 1 + static_cast<int>(random.below(8)), seed).weights;
    return made;
}

class SearchOnTarget : public testing::TestWithParam<std::string> {
    ScopedVectorTarget pinned_{GetParam()};
};

TEST_P(SearchOnTarget, FindsTheTwoNearestNeurons) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const auto [grid, episodes, weights] = searchCase(seed);
        Matcher matcher(grid, episodes);
        matcher.findBest(weights, {});
        const std::vector<Neuron> alone = matcher.best();
        const std::vector<Neuron> second = matcher.findBestTwo(weights, {});
        ASSERT_EQ(matcher.best(), alone) << seed;
        for (std::size_t row = 0; row < episodes.size(); ++row) {
            const std::vector<double> plain = test::plainDistances(episodes[row], weights);
            ASSERT_NE(alone[row], second[row]);
            ASSERT_LE(squaredDistance(episodes[row], weights[alone[row]]), plain[0] * (1 + 3e-6));
            ASSERT_LE(squaredDistance(episodes[row], weights[second[row]]), plain[1] * (1 + 3e-6));
        }
    }
}

TEST_P(SearchOnTarget, CountsTheEpisodesWithinARadius) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const auto [grid, episodes, weights] = searchCase(seed);
        const double radius = std::sqrt(static_cast<double>(episodes.width));
        const auto counts = Matcher(grid, episodes).countWithin(weights, radius, {});
        for (std::size_t neuron = 0; neuron < grid.size(); ++neuron) {
            std::uint32_t surely = 0;
            std::uint32_t perhaps = 0;
            for (std::size_t row = 0; row < episodes.size(); ++row) {
                const double share =
                    squaredDistance(episodes[row], weights[neuron]) / radius / radius;
                surely += share < 1 - 1e-5 ? 1 : 0;
                perhaps += share < 1 + 1e-5 ? 1 : 0;
            }
            ASSERT_TRUE(surely <= counts[neuron] && counts[neuron] <= perhaps) << seed;
        }
    }
}

TEST_P(SearchOnTarget, GivesATieToTheLowestNeuronWhereverItStarts) {
    const Grid grid{20, 20};
    Points weights(grid.size(), 2);
    weights[37][0] = weights[250][0] = weights[399][0] = 5;
    Points episodes(1, 2);
    episodes[0][0] = 4;
    Matcher matcher(grid, episodes, std::vector<Neuron>{399});
    EXPECT_EQ(matcher.findBestTwo(weights, {})[0], 250);
    EXPECT_EQ(matcher.best()[0], 37);
}

TEST_P(SearchOnTarget, TrainsAsTheDefinitionDoes) {
    for (const Grid grid : {Grid{6, 9}, Grid{7, 4}, Grid{5, 8, false}}) {
        Points episodes = test::telemetryShape(90, 5, 2).points;
        episodes[3][1] = episodes[40][4] = grid.rows == 7 ? NAN : 0;
        std::vector<Points> history;
        train(episodes, grid, 3, 1, {},
              [&](const Grid&, const Points& weights, int) { history.push_back(weights); });
        const double widest = std::min(grid.rows, grid.columns) / 2.0;
        for (const auto& [epoch, radius] : {std::pair{1, (widest + 1) / 2}, {2, 1.0}}) {
            const Points plain = test::plainEpoch(grid, history[epoch - 1], episodes, radius);
            for (std::size_t cell = 0; cell < plain.cells.size(); ++cell) {
                ASSERT_NEAR(history[epoch].cells[cell], plain.cells[cell], 1e-4);
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Map, SearchOnTarget, testing::ValuesIn(vectorTargets()));

} // namespace
} // namespace playatlas::map
