#pragma once

#include "core/map/regions.h"

namespace playatlas::map {

/// A toroid laid flat along the borders of its types, so that none is cut in two unless it runs all
/// the way around. Each neuron has one place, counted from the top left of a frame as large as the
/// grid; a type that the frame would cut juts out of it on the side that holds its middle.
class Island {
public:
    struct Place {
        int row = 0;
        int column = 0;

        bool operator==(const Place&) const = default;
    };

    Island() = default;
    /// `corner` is the frame's top left. Without `types` the island is the frame.
    Island(const Grid& grid, Neuron corner, const Labels& types = {});

    const Grid& grid() const { return grid_; }
    Neuron corner() const { return corner_; }
    Place placeOf(Neuron neuron) const { return places_[neuron]; }
    Spot spotOf(Spot onGrid) const;
    /// The neuron that has this place, or noNeuron.
    Neuron at(Place place) const;

    /// The first row and column that hold a neuron, and those past the last.
    Place first() const { return first_; }
    Place end() const { return end_; }

private:
    void join(Neuron seed, const Labels& types, std::vector<bool>& reached);

    Grid grid_;
    Neuron corner_ = 0;
    std::vector<Place> places_;
    Place first_;
    Place end_;
};

} // namespace playatlas::map
