#include "core/map/island.h"

#include <algorithm>
#include <cmath>

namespace playatlas::map {
namespace {

using Place = Island::Place;

/// In the order of Grid::neighbours().
constexpr std::array<Place, 4> stepsToNeighbours{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Moves a region by whole sides until its middle is in the frame. One that has no middle along
/// this axis is cut by the frame instead.
void fitAlong(int Place::* axis, int side, bool encircles, std::span<const Neuron> region,
              std::vector<Place>& places) {
    const auto along = [&](Neuron neuron) -> int& { return places[neuron].*axis; };
    const auto [low, high] = std::ranges::minmax(region, {}, along);
    const bool cut = encircles || along(high) - along(low) >= side;
    const double middle = (along(low) + along(high) + 1) / 2.0;
    for (const Neuron neuron : region) {
        along(neuron) -= side * static_cast<int>(std::floor((cut ? along(neuron) : middle) / side));
    }
}

} // namespace

Island::Island(const Grid& grid, Neuron corner, const Labels& types)
    : grid_(grid), corner_(corner), places_(grid.size()) {
    for (Neuron neuron = 0; neuron < std::ssize(places_); ++neuron) {
        places_[neuron] = {(grid.rowOf(neuron) - grid.rowOf(corner) + grid.rows) % grid.rows,
                           (grid.columnOf(neuron) - grid.columnOf(corner) + grid.columns) %
                               grid.columns};
    }
    std::vector<bool> reached(types.size());
    for (Neuron neuron = 0; grid.toroid && neuron < std::ssize(types); ++neuron) {
        if (types[neuron] >= 0 && !reached[neuron]) {
            join(neuron, types, reached);
        }
    }
    const auto [top, bottom] = std::ranges::minmax(places_, {}, &Place::row);
    const auto [left, right] = std::ranges::minmax(places_, {}, &Place::column);
    first_ = {top.row, left.column};
    end_ = {bottom.row + 1, right.column + 1};
}

/// Puts the seed's connected region side by side, across any edge of the frame.
void Island::join(Neuron seed, const Labels& types, std::vector<bool>& reached) {
    std::vector<Neuron> region{seed};
    reached[seed] = true;
    bool aroundRows = false;
    bool aroundColumns = false;
    for (std::size_t index = 0; index < region.size(); ++index) {
        const Place from = places_[region[index]];
        const std::array<Neuron, 4> neighbours = grid_.neighbours(region[index]);
        for (std::size_t side = 0; side < neighbours.size(); ++side) {
            const Neuron next = neighbours[side];
            if (types[next] != types[seed]) {
                continue;
            }
            const Place beside{from.row + stepsToNeighbours[side].row,
                               from.column + stepsToNeighbours[side].column};
            if (!reached[next]) {
                reached[next] = true;
                places_[next] = beside;
                region.push_back(next);
            }
            aroundRows = aroundRows || places_[next].row != beside.row;
            aroundColumns = aroundColumns || places_[next].column != beside.column;
        }
    }
    fitAlong(&Place::row, grid_.rows, aroundRows, region, places_);
    fitAlong(&Place::column, grid_.columns, aroundColumns, region, places_);
}

Spot Island::spotOf(Spot onGrid) const {
    const Place place = places_[neuronAt(grid_, onGrid)];
    return {place.column + onGrid.x - std::floor(onGrid.x),
            place.row + onGrid.y - std::floor(onGrid.y)};
}

Neuron Island::at(Place place) const {
    const Neuron neuron =
        grid_.at(grid_.rowOf(corner_) + place.row, grid_.columnOf(corner_) + place.column);
    return neuron != noNeuron && places_[neuron] == place ? neuron : noNeuron;
}

} // namespace playatlas::map
