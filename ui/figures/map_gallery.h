#pragma once

#include "ui/figures/figure.h"
#include "ui/figures/map_layers.h"

namespace playatlas {

/// Small views of one map, in rows, each with the types' outlines and its legend.
class MapGallery : public Figure {
public:
    MapGallery(MapLayers layers, std::vector<std::size_t> shown, map::Neuron corner,
               double cellWidth)
        : layers_(std::move(layers)), shown_(std::move(shown)), corner_(corner),
          cellWidth_(cellWidth) {}

    double heightFor(double width) const override;
    void paint(QPainter& painter, const QRectF& area, const Colours& colours) const override;

    std::size_t size() const { return shown_.size(); }
    std::size_t layerIndex(std::size_t cell) const { return shown_[cell]; }
    MapLayer layer(std::size_t cell) const { return layers_.at(shown_[cell]); }
    const map::Grid& grid() const { return layers_.grid(); }
    map::Neuron corner() const { return corner_; }

    /// Where a cell lies in a gallery of this width whose top left is the origin.
    QRectF cellRect(std::size_t cell, double width) const;
    /// Where the map itself lies within a cell.
    QRectF frameIn(const QRectF& cell) const;
    void paintCell(QPainter& painter, const QRectF& cell, const MapLayer& layer,
                   const Colours& colours) const;

private:
    MapLayers layers_;
    std::vector<std::size_t> shown_;
    map::Neuron corner_;
    double cellWidth_; ///< The least; cells grow to fill a row.
};

} // namespace playatlas
