#include "ui/pages/types/map_viewport.h"

#include <algorithm>
#include <cmath>

namespace playatlas {

void MapViewport::setGrid(const map::Grid& grid) {
    if (std::exchange(grid_, grid) != grid) {
        showFrom(0);
    }
}

void MapViewport::setRoom(QSizeF room, double scale) {
    room_ = room;
    scale_ = scale;
}

void MapViewport::setTiled(bool tiled) {
    tiled_ = tiled;
    zoom_ = 1;
}

void MapViewport::showFrom(map::Neuron corner, QMargins around) {
    zoom_ = 1;
    around_ = around;
    centre_ = {grid_.columnOf(corner) + grid_.columns / 2.0,
               grid_.rowOf(corner) + grid_.rows / 2.0};
}

void MapViewport::pan(QPointF pixels) {
    centre_.x -= pixels.x() / copySize().width() * grid_.columns;
    centre_.y -= pixels.y() / copySize().height() * grid_.rows;
    if (!grid_.toroid) {
        centre_ = {std::clamp<double>(centre_.x, 0, grid_.columns),
                   std::clamp<double>(centre_.y, 0, grid_.rows)};
    }
}

void MapViewport::zoom(double factor, QPointF fixed) {
    // One copy is painted whole, which must stay quick.
    constexpr double mostPixels = 5e6;
    const double largestCell = std::sqrt(mostPixels / static_cast<double>(grid_.size())) / scale_;
    const map::Spot held = toSpot(fixed);
    zoom_ = std::clamp(zoom_ * factor, 1.0, std::max(1.5, largestCell / fittingCell()));
    pan(fixed - toPixel(held));
}

double MapViewport::fittingCell() const {
    const QSize cells(grid_.columns, grid_.rows);
    const QSize needed = tiled() ? 2 * cells : cells.grownBy(around_);
    return std::min(room_.width() / needed.width(), room_.height() / needed.height());
}

QPointF MapViewport::centrePixel() const {
    const QPointF lean(around_.left() - around_.right(), around_.top() - around_.bottom());
    return QRectF({}, room_).center() + (tiled() ? QPointF() : lean / 2 * fittingCell());
}

map::Neuron MapViewport::corner() const {
    return grid_.toroid ? map::neuronAt(grid_, {centre_.x - grid_.columns / 2.0 + 0.5,
                                                centre_.y - grid_.rows / 2.0 + 0.5})
                        : 0;
}

QSize MapViewport::pictureSize() const {
    return (QSizeF(grid_.columns, grid_.rows) * fittingCell() * zoom_ * scale_)
        .toSize()
        .expandedTo({16, 16});
}

QTransform MapViewport::fromFrame() const {
    const QPointF origin =
        toPixel(grid_.toroid ? map::Spot{std::floor(centre_.x - grid_.columns / 2.0 + 0.5),
                                         std::floor(centre_.y - grid_.rows / 2.0 + 0.5)}
                             : map::Spot());
    return {cellSize(), 0, 0, copySize().height() / grid_.rows, origin.x(), origin.y()};
}

std::vector<QRectF> MapViewport::copies() const {
    const QSizeF size = copySize();
    const QPointF origin = QPointF((toPixel({}) * scale_).toPoint()) / scale_;
    if (!grid_.toroid) {
        return {{origin, size}};
    }
    const QPointF first(origin.x() - std::ceil(origin.x() / size.width()) * size.width(),
                        origin.y() - std::ceil(origin.y() / size.height()) * size.height());
    std::vector<QRectF> all;
    for (int down = 0; first.y() + down * size.height() < room_.height(); ++down) {
        for (int across = 0; first.x() + across * size.width() < room_.width(); ++across) {
            all.emplace_back(first + QPointF(across * size.width(), down * size.height()), size);
        }
    }
    return all;
}

QPointF MapViewport::toPixel(map::Spot spot) const {
    return {centrePixel().x() + (spot.x - centre_.x) / grid_.columns * copySize().width(),
            centrePixel().y() + (spot.y - centre_.y) / grid_.rows * copySize().height()};
}

map::Spot MapViewport::toSpot(QPointF pixel) const {
    return {centre_.x + (pixel.x() - centrePixel().x()) / copySize().width() * grid_.columns,
            centre_.y + (pixel.y() - centrePixel().y()) / copySize().height() * grid_.rows};
}

} // namespace playatlas
