#pragma once

#include "core/map/island.h"
#include "core/table/row_set.h"
#include "ui/figures/legend.h"
#include "ui/figures/map_layers.h"

namespace playatlas {

/// Where the episodes lie: a dot for each, or where they are many one for each neuron, whose area
/// shows how many it holds.
struct MapDots {
    struct Dot {
        map::Spot spot;
        float weight = 1; ///< Its area, as a share of the largest.
        QRgb colour = 0;
        bool faint = false; ///< Something else is selected.
    };

    std::vector<Dot> dots;
    bool pooled = false;
    std::vector<LegendEntry> legend; ///< If they are coloured by categories.
    /// If they are coloured by numbers: the column's words, and the ends of dotRampColour().
    std::optional<ColumnWords> words;
    double low = 0;
    double high = 1;

    /// `toPixel` maps the island's places to the painter's coordinates.
    void paint(QPainter& painter, const map::Island& island, const QTransform& toPixel) const;
};

QRgb dotRampColour(double share);

/// Where a spot of the grid lies once `corner` is at the origin.
QPointF spotFromCorner(const map::Grid& grid, map::Spot spot, map::Neuron corner);

/// Coloured by the named column, or by type if the table has none of that name. The study has a
/// map. `rowsOfNeuron` are the members of its best matches.
MapDots dotsOf(const Study& study, const std::vector<std::vector<std::uint32_t>>& rowsOfNeuron,
               const QString& column = {}, const RowSet& selected = {});

} // namespace playatlas
