#include "ui/figures/map_gallery.h"

#include "ui/figures/map_figure.h"
#include "ui/figures/map_pixels.h"

#include <QPainter>

namespace playatlas {
namespace {

constexpr double galleryGap = 10;
constexpr double galleryTitleHeight = 16;
constexpr double galleryLegendHeight = 21;

} // namespace

double MapGallery::heightFor(double width) const {
    return shown_.empty() ? 0 : cellRect(shown_.size() - 1, width).bottom();
}

QRectF MapGallery::cellRect(std::size_t cell, double width) const {
    const double across =
        std::max(1.0, std::floor((width + galleryGap) / (cellWidth_ + galleryGap)));
    const double cellWidth = std::max(1.0, std::floor((width + galleryGap) / across - galleryGap));
    const double cellHeight =
        std::round(cellWidth * std::min(1.0, 1.0 * grid().rows / grid().columns)) +
        galleryTitleHeight + galleryLegendHeight;
    const auto index = static_cast<double>(cell);
    return {std::fmod(index, across) * (cellWidth + galleryGap),
            std::floor(index / across) * (cellHeight + galleryGap / 2), cellWidth, cellHeight};
}

QRectF MapGallery::frameIn(const QRectF& cell) const {
    return mapFrameIn(cell.adjusted(0, galleryTitleHeight, 0, -galleryLegendHeight), grid());
}

void MapGallery::paintCell(QPainter& painter, const QRectF& cell, const MapLayer& layer,
                           const Colours& colours) const {
    painter.setFont(figureFont(11, QFont::Medium));
    painter.setPen(colours.text);
    drawLabel(painter, {cell.topLeft(), QSizeF(cell.width(), galleryTitleHeight - 2)},
              Qt::AlignVCenter, layer.words.title);
    const QRectF frame = frameIn(cell);
    const QSize size = (frame.size() * 1.5).toSize().expandedTo({1, 1});
    QImage picture = surfacePicture(layer, size, 1);
    QPainter(&picture).drawImage(
        0, 0, RegionPicture().update(grid(), layers_.types(), {size, 0.8, false}));
    painter.drawImage(frame, rolledPicture(picture, grid(), corner_));
    drawRamp(
        painter, {cell.left(), cell.bottom() - galleryLegendHeight + 3, cell.width(), 4},
        [&](double share) { return rampColour(layer.ramp, share); }, layer.endText(false),
        layer.endText(true), colours);
}

void MapGallery::paint(QPainter& painter, const QRectF& area, const Colours& colours) const {
    for (std::size_t cell = 0; cell < shown_.size(); ++cell) {
        paintCell(painter, cellRect(cell, area.width()).translated(area.topLeft()), layer(cell),
                  colours);
    }
}

} // namespace playatlas
