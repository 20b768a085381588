#pragma once

#include "ui/figures/map_gallery.h"

#include <QWidget>

#include <map>

namespace playatlas {

/// A gallery in a scroll area. It paints only the cells in view, and marks one neuron in them all.
class GalleryView : public QWidget {
    Q_OBJECT

public:
    explicit GalleryView(QWidget* parent = nullptr);

    void setGallery(std::shared_ptr<const MapGallery> gallery);
    const std::shared_ptr<const MapGallery>& gallery() const { return gallery_; }
    void setMarked(map::Neuron neuron);
    /// The layer that the large map shows.
    void setChosen(std::size_t layer);

Q_SIGNALS:
    void hovered(playatlas::map::Neuron neuron);
    void chosen(std::size_t layer);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct PaintedCell {
        MapLayer layer;
        QImage picture;
    };

    QRectF cellRect(std::size_t cell) const;
    std::optional<std::size_t> cellAt(QPointF point) const;
    const PaintedCell& painted(std::size_t cell);
    void paintMark(QPainter& painter, const QRectF& frame, const MapLayer& layer) const;
    void forgetPictures();

    std::shared_ptr<const MapGallery> gallery_;
    std::map<std::size_t, PaintedCell> painted_;
    const Colours* paintedIn_ = nullptr;
    map::Neuron marked_ = map::noNeuron;
    std::size_t chosen_ = 0;
};

} // namespace playatlas
