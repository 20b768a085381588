#pragma once

#include "ui/figures/map_dots.h"

namespace playatlas {

/// What one view of a map shows.
struct MapScene {
    std::shared_ptr<const MapLayer> layer;
    map::PlayerTypes types; ///< Has a label for each neuron.
    std::shared_ptr<const MapDots> dots = std::make_shared<const MapDots>();
};

/// A colour bar that fills `bar`, with the values of its ends beneath.
void drawRamp(QPainter& painter, const QRectF& bar, const std::function<QRgb(double)>& colourAt,
              const QString& low, const QString& high, const Colours& colours);

/// The legends of a scene's layer and dots, in one strip.
class MapLegend : public Figure {
public:
    explicit MapLegend(MapScene scene) : scene_(std::move(scene)) {}

    double heightFor(double width) const override;
    void paint(QPainter& painter, const QRectF& area, const Colours& colours) const override;
    QString describe(const QPointF& point, const QRectF& area) const override;

private:
    MapScene scene_;
};

/// A scene as the island whose frame starts at `corner`, or twice over in each direction, above its
/// legends.
class MapFigure : public Figure {
public:
    MapFigure(MapScene scene, map::Neuron corner, bool tiled = false);

    double heightFor(double width) const override;
    void paint(QPainter& painter, const QRectF& area, const Colours& colours) const override;

private:
    void paintOnce(QPainter& painter, const QRectF& frame, const Colours& colours) const;
    QImage groundPicture(double cell, const Colours& colours) const;

    MapScene scene_;
    map::Island island_;
    QRect shown_; ///< Of the island's places.
    bool tiled_;
};

/// The largest rectangle of the grid's shape that fits, centred.
QRectF mapFrameIn(const QRectF& room, const map::Grid& grid);

} // namespace playatlas
