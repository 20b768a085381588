#include "ui/pages/types/map_canvas.h"

#include "core/base/wording.h"

#include <QPainter>
#include <QPainterPath>

namespace playatlas {
namespace {

/// Dark around light, so that it shows on any ground.
void strokeVisibly(QPainter& painter, const QPainterPath& path) {
    painter.strokePath(
        path, QPen(QColor(20, 26, 34, 200), 3.2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    painter.strokePath(path, QPen(Qt::white, 1.4, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
}

} // namespace

MapCanvas::MapCanvas(QWidget* parent) : QWidget(parent) {
    setObjectName("map");
    setAccessibleName(Tr::tr("Map"));
    setAccessibleDescription(
        Tr::tr("Arrow keys move over the map, and with Shift pan it. Space starts and "
               "ends a gesture, Enter closes a polygon, and + and − zoom."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 140);
    setTool(tool_);
}

void MapCanvas::setScene(MapScene scene, map::Heights heights) {
    if (scene.layer != scene_.layer) {
        surface_ = {};
    }
    if (scene.dots != scene_.dots) {
        dots_ = {};
    }
    if (scene.types != scene_.types || scene.layer->grid != viewport_.grid() || heights.empty()) {
        gesture_.reset();
        marked_ = map::noNeuron;
    }
    if (scene.types != scene_.types || scene.layer->grid != viewport_.grid()) {
        island_.reset();
    }
    scene_ = std::move(scene);
    heights_ = std::move(heights);
    viewport_.setGrid(scene_.layer->grid);

    update();
}

void MapCanvas::setCurrentType(map::TypeIndex type) {
    current_ = type;
    update();
}

void MapCanvas::setTool(MapTool tool) {
    tool_ = tool;
    setCursor(tool == MapTool::Pan ? Qt::OpenHandCursor : Qt::CrossCursor);
    dropGesture();
}

void MapCanvas::setTiled(bool tiled) {
    viewport_.setTiled(tiled);
    update();
}

void MapCanvas::showFrom(map::Neuron corner) {
    const map::Grid& grid = viewport_.grid();
    const map::Island island(grid, corner, scene_.types.ofNeuron);
    viewport_.showFrom(corner, {-island.first().column, -island.first().row,
                                island.end().column - grid.columns, island.end().row - grid.rows});
    update();
    Q_EMIT moved();
}

void MapCanvas::setMarked(map::Neuron neuron) {
    marked_ = neuron;
    update();
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.setRoom(size(), devicePixelRatio());
}

void MapCanvas::refreshPictures() {
    const double scale = devicePixelRatio();
    viewport_.setRoom(size(), scale);
    const QSize size = viewport_.pictureSize();
    if (surface_.size() != size) {
        surface_ = surfacePicture(*scene_.layer, size, scale);
    }
    if (dots_.size() != size) {
        dots_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        dots_.fill(Qt::transparent);
        const map::Grid& grid = viewport_.grid();
        QPainter painter(&dots_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        scene_.dots->paint(painter, {grid, 0},
                           QTransform::fromScale(size.width() / scale / grid.columns,
                                                 size.height() / scale / grid.rows));
    }
}

void MapCanvas::refreshIsland() {
    const QColor& colour = Colours::current().surface;
    if (!island_ || island_->corner() != viewport_.corner() || veilColour_ != colour) {
        island_.emplace(viewport_.grid(), viewport_.corner(), scene_.types.ofNeuron);
        names_ = {*island_, scene_.types};
        veil_ = veilAround(*island_, colour);
        veilColour_ = colour;
    }
}

void MapCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Colours::current().surface);
    if (!scene_.layer) {
        return;
    }
    refreshPictures();
    refreshIsland();
    const auto preview = gesture_ ? gesture_->outcome() : std::nullopt;
    const QImage& regions = regions_.update(viewport_.grid(), preview ? *preview : scene_.types,
                                            {surface_.size(), devicePixelRatio(),
                                             scene_.layer->isLandscape() || gesture_,
                                             gesture_ ? gesture_->target() : current_});
    for (const QRectF& copy : viewport_.copies()) {
        painter.drawImage(copy, surface_);
        painter.drawImage(copy, regions);
        painter.drawImage(copy, dots_);
    }
    paintVeil(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!gesture_) {
        paintNames(painter);
    }
    paintPointer(painter);
    if (hasFocus() && !underMouse()) {
        painter.setPen(QPen(Colours::current().accent, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

/// The repeats around the island stay faintly in view, to draw on across the seam.
void MapCanvas::paintVeil(QPainter& painter) const {
    if (viewport_.tiled() || !viewport_.grid().toroid) {
        return;
    }
    const QRect covered = viewport_.fromFrame().mapRect(veil_.covers).toRect();
    painter.save();
    painter.setOpacity(gesture_ ? 0.35 : 0.8);
    for (const QRect& part : QRegion(rect()) - covered) {
        painter.fillRect(part, veilColour_);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(covered, veil_.picture);
    painter.restore();
}

void MapCanvas::paintNames(QPainter& painter) const {
    for (const MapNames::Plate& plate : names_.plates(viewport_.fromFrame(), rect(), current_)) {
        // A name gives way to the pointer, so that it hides no episode for good.
        const bool pointedAt = pointer_ && plate.box.adjusted(-6, -6, 6, 6).contains(*pointer_);
        painter.setOpacity(pointedAt ? 0.25 : 1);
        plate.paint(painter);
    }
    painter.setOpacity(1);
}

void MapCanvas::paintPointer(QPainter& painter) const {
    const map::Grid& grid = viewport_.grid();
    QPainterPath path;
    if (marked_ != map::noNeuron && !gesture_) {
        const double radius = std::max(5.0, 0.65 * viewport_.cellSize());
        for (const QRectF& copy : viewport_.copies()) {
            path.addEllipse(
                copy.topLeft() +
                    QPointF((grid.columnOf(marked_) + 0.5) / grid.columns * copy.width(),
                            (grid.rowOf(marked_) + 0.5) / grid.rows * copy.height()),
                radius, radius);
        }
    }
    if (tool_ == MapTool::Brush || tool_ == MapTool::Eraser) {
        if (pointer_) {
            path.addEllipse(*pointer_, brushPixels_, brushPixels_);
        }
    } else if (gesture_) {
        QPolygonF outline;
        for (const map::Spot& spot : gesture_->path()) {
            outline << viewport_.toPixel(spot);
        }
        path.addPolygon(outline);
        path.addEllipse(outline.front(), 4, 4);
    }
    strokeVisibly(painter, path);
}

} // namespace playatlas
