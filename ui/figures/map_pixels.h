#pragma once

#include "core/map/island.h"
#include "ui/figures/map_layers.h"

#include <QImage>

// Each picture shows the grid once, from neuron 0, and joins up with itself on a toroid.
namespace playatlas {

/// The layer as a smooth surface; a landscape is shaded and has contours. `scale` is the device's
/// pixels for each logical one, which sets the width of lines.
QImage surfacePicture(const MapLayer& layer, QSize size, double scale);

/// The types as tinted regions with smooth outlines, on a clear ground.
class RegionPicture {
public:
    struct Look {
        QSize size;
        double scale = 1;
        bool tinted = true; ///< A tint would falsify the colours of a heat map.
        map::TypeIndex emphasised = map::noType;
    };

    /// Repaints only around the neurons that look different from the last call.
    const QImage& update(const map::Grid& grid, const map::PlayerTypes& types, const Look& look);

private:
    void paintCell(map::Neuron neuron, uchar* bits) const;
    QRgb pixelOf(map::TypeIndex type, double depth) const;

    map::Grid grid_;
    map::Labels labels_;
    std::vector<QRgb> colours_;
    Look look_;
    QImage image_;
};

/// Of `colour` around the island, and clear upon it.
struct MapVeil {
    QImage picture;
    QRectF covers; ///< In the island's places.
};
MapVeil veilAround(const map::Island& island, const QColor& colour);

/// The same picture with `corner` at its top left.
QImage rolledPicture(const QImage& picture, const map::Grid& grid, map::Neuron corner);

} // namespace playatlas
