#pragma once

#include "core/map/regions.h"

#include <QMargins>
#include <QRectF>
#include <QTransform>

namespace playatlas {

/// Which part of the endless plane that a map tiles is in view.
class MapViewport {
public:
    /// A new grid is shown whole, from neuron 0.
    void setGrid(const map::Grid& grid);
    void setRoom(QSizeF room, double scale);
    /// A tiled view shows the map twice over in each direction.
    void setTiled(bool tiled);
    /// Shows the whole map, with this neuron at the top left of its frame, and with room for so
    /// many neurons around the frame.
    void showFrom(map::Neuron corner, QMargins around = {});
    void pan(QPointF pixels);
    /// Keeps what lies at `fixed` in place.
    void zoom(double factor, QPointF fixed);

    const map::Grid& grid() const { return grid_; }
    bool tiled() const { return tiled_ && grid_.toroid; }
    map::Neuron corner() const;
    /// Of one copy of the map, in the device's pixels. It is whole, so that copies leave no seam.
    QSize pictureSize() const;
    /// Maps places counted from corner() to pixels.
    QTransform fromFrame() const;
    /// Every copy of the map that is in view.
    std::vector<QRectF> copies() const;

    QPointF toPixel(map::Spot spot) const;
    map::Spot toSpot(QPointF pixel) const;
    double cellSize() const { return copySize().width() / grid_.columns; }

private:
    QSizeF copySize() const { return QSizeF(pictureSize()) / scale_; }
    double fittingCell() const;
    QPointF centrePixel() const;

    map::Grid grid_{2, 2};
    QSizeF room_{100, 100};
    double scale_ = 1;
    bool tiled_ = false;
    double zoom_ = 1;
    map::Spot centre_; ///< Of the frame.
    QMargins around_;
};

} // namespace playatlas
