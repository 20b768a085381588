#include "ui/figures/map_figure.h"

#include "core/base/wording.h"
#include "ui/figures/map_names.h"
#include "ui/figures/map_pixels.h"

#include <QPainter>

namespace playatlas {
namespace {

constexpr double rampStripHeight = 30;

/// A title, then its colour bar.
void drawTitledRamp(QPainter& painter, const QRectF& area, const QString& title, const QString& low,
                    const QString& high, const std::function<QRgb(double)>& colourAt,
                    const Colours& colours) {
    painter.setFont(figureFont());
    painter.setPen(colours.text);
    const double titleWidth =
        std::min(QFontMetricsF(painter.font()).horizontalAdvance(title), 0.55 * area.width());
    drawLabel(painter, {area.left(), area.top(), titleWidth, 18}, Qt::AlignVCenter, title);
    const QRectF bar(area.left() + titleWidth + 10, area.top() + 5,
                     std::min(area.width() - titleWidth - 26, 140.0), 8);
    drawRamp(painter, bar, colourAt, low, high, colours);
}

} // namespace

QRectF mapFrameIn(const QRectF& room, const map::Grid& grid) {
    QRectF frame({}, QSizeF(grid.columns, grid.rows).scaled(room.size(), Qt::KeepAspectRatio));
    frame.moveCenter(room.center());
    return frame;
}

void drawRamp(QPainter& painter, const QRectF& bar, const std::function<QRgb(double)>& colourAt,
              const QString& low, const QString& high, const Colours& colours) {
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int step = 0; step <= 40; ++step) {
        gradient.setColorAt(step / 40.0, colourAt(step / 40.0));
    }
    painter.save();
    painter.setPen(QPen(colours.border, 0.6));
    painter.setBrush(gradient);
    painter.drawRoundedRect(bar, 2, 2);
    painter.setFont(figureFont(10));
    painter.setPen(colours.muted);
    const QRectF half(bar.left(), bar.bottom() + 1, bar.width() / 2, 13);
    drawLabel(painter, half, Qt::AlignLeft, low);
    drawLabel(painter, half.translated(half.width(), 0), Qt::AlignRight, high);
    painter.restore();
}

double MapLegend::heightFor(double width) const {
    return rampStripHeight + legendHeight(scene_.dots->legend, width);
}

void MapLegend::paint(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const MapLayer& layer = *scene_.layer;
    const MapDots& dots = *scene_.dots;
    const QRectF first(area.left(), area.top(), area.width() / 2, rampStripHeight);
    const QRectF second = first.translated(first.width(), 0);
    drawTitledRamp(
        painter, first, layer.words.title, layer.endText(false), layer.endText(true),
        [&](double share) { return rampColour(layer.ramp, share); }, colours);
    if (dots.words) {
        drawTitledRamp(painter, second, dots.words->title, dots.words->amount(dots.low),
                       dots.words->amount(dots.high), dotRampColour, colours);
    } else if (!dots.dots.empty()) {
        painter.setPen(colours.muted);
        drawLabel(painter, {second.topLeft(), QSizeF(second.width(), 18)},
                  Qt::AlignRight | Qt::AlignVCenter,
                  dots.pooled ? Tr::tr("Larger dots hold more episodes")
                              : Tr::tr("Each dot is an episode"));
    }
    drawLegend(painter, area.adjusted(0, rampStripHeight, 0, 0), dots.legend, colours);
}

QString MapLegend::describe(const QPointF& point, const QRectF& area) const {
    if (point.y() > area.top() + rampStripHeight) {
        return describeLegend(point, area.adjusted(0, rampStripHeight, 0, 0), scene_.dots->legend);
    }
    if (point.x() > area.center().x()) {
        return scene_.dots->words ? scene_.dots->words->title : QString();
    }
    return scene_.layer->words.title;
}

MapFigure::MapFigure(MapScene scene, map::Neuron corner, bool tiled)
    : scene_(std::move(scene)),
      island_(scene_.layer->grid, corner, tiled ? map::Labels() : scene_.types.ofNeuron),
      shown_(QPoint(island_.first().column, island_.first().row),
             QPoint(island_.end().column - 1, island_.end().row - 1)),
      tiled_(tiled) {}

double MapFigure::heightFor(double width) const {
    return width * std::min(0.8, 1.0 * shown_.height() / shown_.width()) + 8 +
           MapLegend(scene_).heightFor(width);
}

void MapFigure::paint(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const MapLegend legend(scene_);
    const double strip = legend.heightFor(area.width());
    const QRectF frame =
        mapFrameIn(area.adjusted(0, 0, 0, -strip - 8), {shown_.height(), shown_.width()});
    const int repeats = tiled_ ? 2 : 1;
    for (int tile = 0; tile < repeats * repeats; ++tile) {
        const QSizeF size = frame.size() / repeats;
        const int down = tile / repeats;
        paintOnce(
            painter,
            {frame.topLeft() + QPointF(tile % repeats * size.width(), down * size.height()), size},
            colours);
    }
    legend.paint(painter, {area.left(), area.bottom() - strip, area.width(), strip}, colours);
}

QImage MapFigure::groundPicture(double cell, const Colours& colours) const {
    const map::Grid& grid = island_.grid();
    const int fineness = std::max(1, qRound(1.5 * cell));
    const QSize size = QSize(grid.columns, grid.rows) * fineness;
    QImage once = surfacePicture(*scene_.layer, size, fineness / cell);
    QPainter(&once).drawImage(
        0, 0,
        RegionPicture().update(grid, scene_.types,
                               {size, fineness / cell, scene_.layer->isLandscape()}));

    QImage ground(shown_.size() * fineness, once.format());
    QPainter painter(&ground);
    painter.setBrushOrigin(-fineness * (shown_.topLeft() + QPoint(grid.columnOf(island_.corner()),
                                                                  grid.rowOf(island_.corner()))));
    painter.fillRect(ground.rect(), once);

    const MapVeil veil = veilAround(island_, colours.surface);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.85);
    painter.scale(fineness, fineness);
    painter.drawImage(veil.covers.translated(-shown_.topLeft()), veil.picture);
    return ground;
}

void MapFigure::paintOnce(QPainter& painter, const QRectF& frame, const Colours& colours) const {
    const double cell = frame.width() / shown_.width();
    const QTransform toPixel = QTransform(cell, 0, 0, cell, frame.left(), frame.top())
                                   .translate(-shown_.left(), -shown_.top());
    painter.drawImage(frame, groundPicture(cell, colours));
    scene_.dots->paint(painter, island_, toPixel);
    for (const MapNames::Plate& plate : MapNames(island_, scene_.types).plates(toPixel, frame)) {
        plate.paint(painter);
    }
}

} // namespace playatlas
