#include "ui/pages/types/gallery_view.h"

#include "core/base/wording.h"
#include "ui/figures/map_dots.h"
#include "ui/widgets/controls.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>
#include <QtMath>

namespace playatlas {

GalleryView::GalleryView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(Tr::tr("Views of the map"));
}

void GalleryView::setGallery(std::shared_ptr<const MapGallery> gallery) {
    gallery_ = std::move(gallery);
    marked_ = map::noNeuron;
    forgetPictures();
}

void GalleryView::setMarked(map::Neuron neuron) {
    if (std::exchange(marked_, neuron) != neuron) {
        update();
    }
}

void GalleryView::setChosen(std::size_t layer) {
    chosen_ = layer;
    update();
}

void GalleryView::forgetPictures() {
    painted_.clear();
    setMinimumHeight(gallery_ ? qCeil(gallery_->heightFor(width() - 8)) + 4 : 0);
    update();
}

void GalleryView::resizeEvent(QResizeEvent* /*event*/) {
    forgetPictures();
}

QRectF GalleryView::cellRect(std::size_t cell) const {
    return gallery_->cellRect(cell, width() - 8).translated(4, 2);
}

std::optional<std::size_t> GalleryView::cellAt(QPointF point) const {
    for (std::size_t cell = 0; gallery_ && cell < gallery_->size(); ++cell) {
        if (cellRect(cell).contains(point)) {
            return cell;
        }
    }
    return std::nullopt;
}

const GalleryView::PaintedCell& GalleryView::painted(std::size_t cell) {
    constexpr std::size_t mostKept = 200;
    if (std::exchange(paintedIn_, &Colours::current()) != &Colours::current() ||
        painted_.size() > mostKept) {
        painted_.clear();
    }
    PaintedCell& kept = painted_[cell];
    if (kept.picture.isNull()) {
        const QSizeF size = cellRect(cell).size();
        kept = {gallery_->layer(cell),
                QImage((size * devicePixelRatio()).toSize(), QImage::Format_RGB32)};
        kept.picture.setDevicePixelRatio(devicePixelRatio());
        kept.picture.fill(paintedIn_->surface);
        QPainter painter(&kept.picture);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        gallery_->paintCell(painter, {{}, size}, kept.layer, *paintedIn_);
    }
    return kept;
}

bool GalleryView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        // Only over the title, which may be shortened; over the picture it would hide the others.
        const std::optional<std::size_t> cell = cellAt(help->pos());
        const bool onTitle = cell && help->y() < gallery_->frameIn(cellRect(*cell)).top();
        QToolTip::showText(help->globalPos(),
                           plainToolTip(onTitle ? painted(*cell).layer.words.title : QString()),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void GalleryView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t cell = 0; gallery_ && cell < gallery_->size(); ++cell) {
        const QRectF box = cellRect(cell);
        if (!box.adjusted(-4, 0, 4, 0).intersects(event->rect())) {
            continue;
        }
        const PaintedCell& kept = painted(cell);
        const QRectF frame = gallery_->frameIn(box);
        painter.drawImage(box.topLeft().toPoint(), kept.picture);
        if (gallery_->layerIndex(cell) == chosen_) {
            painter.setPen(QPen(Colours::current().accent, hasFocus() ? 3 : 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(frame);
        }
        if (marked_ != map::noNeuron) {
            paintMark(painter, frame, kept.layer);
        }
    }
}

/// A ring on the neuron, and its value in a corner that the ring is not in.
void GalleryView::paintMark(QPainter& painter, const QRectF& frame, const MapLayer& layer) const {
    const map::Grid& grid = layer.grid;
    const QPointF spot = spotFromCorner(
        grid, {grid.columnOf(marked_) + 0.5, grid.rowOf(marked_) + 0.5}, gallery_->corner());
    const QPointF centre = frame.topLeft() + spot * frame.width() / grid.columns;
    painter.setPen(QPen(Colours::light().text, 1.2));
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, 3, 3);

    const QString value = layer.words.amount(layer.values[marked_]);
    painter.setFont(figureFont(11, QFont::DemiBold));
    QRectF plate(
        frame.left() + 3, centre.y() < frame.center().y() ? frame.bottom() - 19 : frame.top() + 3,
        std::min(QFontMetricsF(painter.font()).horizontalAdvance(value) + 10, frame.width() - 6),
        16);
    painter.fillRect(plate, withAlpha(Colours::light().surface, 0.92));
    drawLabel(painter, plate, Qt::AlignCenter, value);
}

void GalleryView::mouseMoveEvent(QMouseEvent* event) {
    const std::optional<std::size_t> cell = cellAt(event->position());
    const QRectF frame = cell ? gallery_->frameIn(cellRect(*cell)) : QRectF();
    if (!frame.contains(event->position())) {
        Q_EMIT hovered(map::noNeuron);
        return;
    }
    const map::Grid& grid = gallery_->grid();
    const QPointF spot = (event->position() - frame.topLeft()) * grid.columns / frame.width();
    Q_EMIT hovered(map::neuronAt(grid, {spot.x() + grid.columnOf(gallery_->corner()),
                                        spot.y() + grid.rowOf(gallery_->corner())}));
}

void GalleryView::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto cell = cellAt(event->position()); cell && event->button() == Qt::LeftButton) {
        Q_EMIT chosen(gallery_->layerIndex(*cell));
    }
}

void GalleryView::leaveEvent(QEvent* /*event*/) {
    Q_EMIT hovered(map::noNeuron);
}

void GalleryView::keyPressEvent(QKeyEvent* event) {
    const bool onwards = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down;
    const bool back = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    if (!gallery_ || (!onwards && !back)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const std::size_t first = gallery_->layerIndex(0);
    const std::size_t last = gallery_->layerIndex(gallery_->size() - 1);
    const std::size_t next =
        std::clamp(onwards ? chosen_ + 1 : std::max<std::size_t>(chosen_, 1) - 1, first, last);
    if (auto* area = qobject_cast<QScrollArea*>(parentWidget()->parentWidget())) {
        const QRect cell = cellRect(next - first).toRect();
        area->ensureVisible(0, cell.center().y(), 0, cell.height() / 2);
    }
    Q_EMIT chosen(next);
}

} // namespace playatlas
