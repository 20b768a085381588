#include "ui/figures/map_layers.h"

#include "core/base/wording.h"
#include "core/map/smoothing.h"

namespace playatlas {
namespace {

using RampStops = std::vector<std::pair<double, QRgb>>;

const RampStops& stopsOf(MapRamp ramp) {
    static const std::array<RampStops, 4> stops{
        RampStops{{0, 0x4a86b8},
                  {0.095, 0x8fc1dd},
                  {0.105, 0x6fa86a},
                  {0.28, 0x9cc27c},
                  {0.45, 0xd9d297},
                  {0.62, 0xb98f5e},
                  {0.8, 0x8d6a50},
                  {0.92, 0xd8cec6},
                  {1, 0xffffff}},
        // Blue to yellow, and lighter all the way up.
        RampStops{{0, 0x14305c}, {0.3, 0x4c5f80}, {0.55, 0x8c8c88}, {0.8, 0xd0bf72}, {1, 0xfff6c2}},
        RampStops{
            {0, 0xfffdf2}, {0.25, 0xfedd8a}, {0.5, 0xf6913f}, {0.75, 0xc32f27}, {1, 0x42090f}},
        RampStops{{0, 0xf4f8fa}, {0.35, 0xa3cfd6}, {0.7, 0x3a82a6}, {1, 0x172a55}}};
    return stops.at(static_cast<std::size_t>(ramp));
}

void spreadOverRamp(MapLayer& layer, std::span<const double> shown) {
    layer.shares.resize(shown.size());
    std::ranges::transform(shown, layer.shares.begin(), [&](double value) {
        const double share =
            layer.high > layer.low ? (value - layer.low) / (layer.high - layer.low) : 0;
        return static_cast<float>(std::clamp(share, 0.0, 1.0));
    });
}

MapLayer flatLayer(const map::Grid& grid, ColumnWords words, std::vector<double> values,
                   MapRamp ramp) {
    auto [low, high] = std::ranges::minmax(values);
    // A trace of the neighbours' values would read as 1.65e-08.
    low = std::abs(low) < 0.002 * (high - low) ? 0 : low;
    MapLayer layer{grid, std::move(words), std::move(values), {}, low, high, ramp};
    spreadOverRamp(layer, layer.values);
    return layer;
}

} // namespace

QRgb rampColour(MapRamp ramp, double share) {
    const RampStops& stops = stopsOf(ramp);
    const auto above = std::find_if(stops.begin() + 1, stops.end() - 1,
                                    [&](const auto& stop) { return stop.first >= share; });
    const auto below = above - 1;
    const double along =
        std::clamp((share - below->first) / (above->first - below->first), 0.0, 1.0);
    const auto channel = [&](int (*of)(QRgb)) {
        return qRound(std::lerp(of(below->second), of(above->second), along));
    };
    return qRgb(channel(qRed), channel(qGreen), channel(qBlue));
}

QString MapLayer::endText(bool highEnd) const {
    if (isLandscape()) {
        //: The two ends of the landscape's legend, which say what episodes on such ground are.
        return highEnd ? Tr::tr("different") : Tr::tr("alike");
    }
    return words.amount(highEnd ? high : low);
}

MapLayer landscapeLayer(const map::Grid& grid, const map::Heights& heights, bool colourBlind) {
    map::Points rough(0, 1);
    rough.cells = heights;
    const map::Points blurred =
        map::blurOverGrid(grid, rough, std::min(grid.rows, grid.columns) > 30 ? 0.8 : 0.55);
    const std::vector<double> smooth(blurred.cells.begin(), blurred.cells.end());
    const auto [low, high] = std::ranges::minmax(smooth);
    MapLayer layer{grid,
                   {Tr::tr("Height (U-matrix)")},
                   {heights.begin(), heights.end()},
                   {},
                   low,
                   high,
                   colourBlind ? MapRamp::SafeTerrain : MapRamp::Terrain};
    spreadOverRamp(layer, smooth);
    // Bends the ramp so that only the lowest ground is sea, however high the ridges are.
    std::vector<double> shares(layer.shares.begin(), layer.shares.end());
    const double shore = std::clamp(quantile(shares, 0.12), 0.02, 0.25);
    for (float& share : layer.shares) {
        share = static_cast<float>(std::pow(share, std::log(0.1) / std::log(shore)));
    }
    return layer;
}

MapLayer MapLayers::at(std::size_t index) const {
    const MapWork& work = *study_.map;
    const map::PlayerMap& held = *work.map;
    if (index == landscape) {
        return landscapeLayer(held.grid, held.u, work.colourBlindLandscape);
    }
    if (index == density) {
        const auto& counts = work.density().counts;
        return flatLayer(held.grid, {Tr::tr("Density (P-matrix)")}, {counts.begin(), counts.end()},
                         MapRamp::Heat);
    }
    if (index == combined) {
        MapLayer layer = landscapeLayer(held.grid, map::uStarMatrix(held.u, work.density()),
                                        work.colourBlindLandscape);
        layer.words.title = Tr::tr("Combined height (U*)");
        return layer;
    }
    const std::size_t feature = index - firstPlane;
    return flatLayer(held.grid,
                     study_.table().wordsFor(held.space.features[static_cast<qsizetype>(feature)]),
                     held.componentPlane(feature), MapRamp::Plane);
}

} // namespace playatlas
