#pragma once

#include "core/study/map_work.h"

#include <QColor>

namespace playatlas {

enum class MapRamp : std::uint8_t { Terrain, SafeTerrain, Heat, Plane };

/// `share` runs from 0 to 1.
QRgb rampColour(MapRamp ramp, double share);

/// One value for each neuron, ready to be painted.
struct MapLayer {
    map::Grid grid;
    ColumnWords words;
    std::vector<double> values;
    map::Heights shares; ///< Of the way along the ramp. A landscape's are a little smoothed.
    double low = 0;      ///< The values at the ends of the ramp.
    double high = 1;
    MapRamp ramp = MapRamp::Plane;

    /// What an end of the ramp stands for. A landscape's heights have no unit worth reading.
    QString endText(bool highEnd) const;
    bool isLandscape() const { return ramp == MapRamp::Terrain || ramp == MapRamp::SafeTerrain; }
};

/// A U-matrix as a landscape.
MapLayer landscapeLayer(const map::Grid& grid, const map::Heights& heights, bool colourBlind);

/// Every view of a map, each made when it is asked for.
class MapLayers {
public:
    /// The component planes follow these.
    static constexpr std::size_t landscape = 0;
    static constexpr std::size_t density = 1;
    static constexpr std::size_t combined = 2;
    static constexpr std::size_t firstPlane = 3;

    /// The study has a map.
    explicit MapLayers(Study study) : study_(std::move(study)) {}

    const map::Grid& grid() const { return study_.map->map->grid; }
    const map::PlayerTypes& types() const { return study_.map->types; }
    std::size_t size() const { return firstPlane + study_.map->map->weights.width; }
    MapLayer at(std::size_t index) const;

private:
    Study study_;
};

} // namespace playatlas
