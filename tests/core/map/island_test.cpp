#include "core/base/random.h"
#include "core/map/island.h"

#include <gtest/gtest.h>

namespace playatlas::map {
namespace {

using Place = Island::Place;

TEST(Island, KeepsATypeOnTheFourCornersInOnePiece) {
    const Grid grid{10, 16};
    Labels types(grid.size(), -1);
    for (int row = -1; row < 3; ++row) {
        for (int column = -4; column < 2; ++column) {
            types[grid.at(row, column)] = 0;
        }
    }
    const Island island(grid, 0, types);
    for (int row = -1; row < 3; ++row) {
        for (int column = -4; column < 2; ++column) {
            EXPECT_EQ(island.placeOf(grid.at(row, column)), (Place{row, 16 + column}));
        }
    }
    EXPECT_EQ(island.first(), (Place{-1, 0}));
    EXPECT_EQ(island.end(), (Place{10, 18}));
    EXPECT_EQ(island.at({0, 0}), noNeuron);
}

TEST(Island, CutsABandOnlyWhereItRunsAround) {
    const Grid grid{10, 16};
    Labels types(grid.size(), -1);
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = -1; column < 3; ++column) {
            types[grid.at(row, column)] = 0;
        }
    }
    const Island island(grid, 0, types);
    EXPECT_EQ(island.first(), (Place{0, -1}));
    EXPECT_EQ(island.end(), (Place{10, 15}));
}

TEST(Island, GivesEveryNeuronOnePlaceThatShowsIt) {
    Random random(1);
    for (const Grid grid : {Grid{2, 2}, Grid{7, 12}, Grid{9, 5, false}}) {
        Labels types(grid.size());
        std::ranges::generate(types, [&] { return static_cast<int>(random.below(3)) - 1; });
        const Island island(grid, grid.toroid ? 3 : 0, types);
        for (Neuron neuron = 0; neuron < std::ssize(types); ++neuron) {
            EXPECT_EQ(island.at(island.placeOf(neuron)), neuron);
        }
    }
}

} // namespace
} // namespace playatlas::map
