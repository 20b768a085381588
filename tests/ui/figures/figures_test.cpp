#include "ui/figures/chance_grid.h"
#include "ui/figures/map_names.h"

#include <gtest/gtest.h>

namespace playatlas {
namespace {

TEST(MapNames, NeverOverlapAndAlwaysShowTheCurrentType) {
    const map::Grid grid{12, 20};
    map::PlayerTypes types{.ofNeuron = map::Labels(grid.size())};
    for (int type = 0; type < 60; ++type) {
        types.add(QStringLiteral("A rather long name, of type %1").arg(type));
    }
    for (map::Neuron neuron = 0; neuron < std::ssize(types.ofNeuron); ++neuron) {
        types.ofNeuron[neuron] = grid.rowOf(neuron) / 2 * 10 + grid.columnOf(neuron) / 2;
    }
    const QRectF bounds(0, 0, 400, 240);
    const auto plates = MapNames({grid, 0, types.ofNeuron}, types)
                            .plates(QTransform::fromScale(20, 20), bounds, 33);
    ASSERT_GT(plates.size(), 10U);
    EXPECT_EQ(plates.front().lines.back(), "of type 33");
    for (std::size_t one = 0; one < plates.size(); ++one) {
        EXPECT_TRUE(bounds.contains(plates[one].box));
        for (std::size_t other = 0; other < one; ++other) {
            EXPECT_FALSE(plates[one].box.intersects(plates[other].box));
        }
    }
}

TEST(ChanceGrid, ContinuesBelowWithManyTypes) {
    ChanceGrid grid;
    grid.rows = {{"speed"}};
    for (int type = 0; type < 20; ++type) {
        grid.columns.push_back({QString::number(type), Qt::red});
        grid.rows.front().chances.push_back(type == 19 ? 0.9999 : 0.5);
    }
    const QRectF area(0, 0, 500, grid.heightFor(500));
    EXPECT_GT(area.height(), 3 * grid.heightFor(5000));
    EXPECT_EQ(grid.describe(area.bottomRight() - QPointF(5, 5), area), "speed, 19: >99%");
}

} // namespace
} // namespace playatlas
