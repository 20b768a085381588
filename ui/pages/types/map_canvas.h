#pragma once

#include "ui/figures/map_figure.h"
#include "ui/figures/map_names.h"
#include "ui/figures/map_pixels.h"
#include "ui/pages/types/map_gesture.h"
#include "ui/pages/types/map_viewport.h"

#include <QWidget>

namespace playatlas {

/// The large map: it pans, zooms, and turns gestures into edited types. Each layer of the picture
/// is kept, so a frame costs the same whatever the number of episodes.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    explicit MapCanvas(QWidget* parent = nullptr);

    /// `heights` are what the fill tool floods; without them nothing can be drawn.
    void setScene(MapScene scene, map::Heights heights);
    void setCurrentType(map::TypeIndex type);
    void setTool(MapTool tool);
    void setTiled(bool tiled);
    /// Shows the whole island whose frame starts at `corner`.
    void showFrom(map::Neuron corner);
    void setMarked(map::Neuron neuron);

    const MapScene& scene() const { return scene_; }
    const MapViewport& viewport() const { return viewport_; }
    MapTool tool() const { return tool_; }

Q_SIGNALS:
    void hovered(playatlas::map::Neuron neuron);
    void picked(playatlas::map::Neuron neuron);
    void drawn(const playatlas::map::PlayerTypes& types, playatlas::map::TypeIndex target);
    void refused(const QString& message);
    /// After a pan or a zoom has ended.
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refreshPictures();
    void refreshIsland();
    void paintVeil(QPainter& painter) const;
    void paintNames(QPainter& painter) const;
    void paintPointer(QPainter& painter) const;

    void pointAt(QPointF pixel);
    void beginGesture(Qt::KeyboardModifiers modifiers);
    void finishGesture();
    void dropGesture();
    void stepPointer(QPoint step, bool pans);
    void pressAtPointer(Qt::KeyboardModifiers modifiers);

    MapScene scene_;
    map::Heights heights_;
    std::optional<map::Island>
        island_; ///< With its names and veil, made when they are next painted.
    MapNames names_;
    MapVeil veil_;
    QColor veilColour_;
    MapViewport viewport_;
    QImage surface_;
    RegionPicture regions_;
    QImage dots_;

    MapTool tool_ = MapTool::Lasso;
    map::TypeIndex current_ = map::noType;
    map::Neuron marked_ = map::noNeuron;
    double brushPixels_ = 14;
    std::optional<QPointF> pointer_; ///< The mouse, or where the arrow keys have led.
    QPointF pressedAt_;
    bool panning_ = false;
    bool dragged_ = false;
    std::optional<MapGesture> gesture_;
};

} // namespace playatlas
