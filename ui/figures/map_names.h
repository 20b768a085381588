#pragma once

#include "core/map/island.h"
#include "core/map/player_types.h"

#include <QRectF>
#include <QTransform>

class QPainter;

namespace playatlas {

/// The types' names on an island, each on a plate in the widest part of its region.
class MapNames {
public:
    struct Plate {
        QRectF box;
        QStringList lines;
        QRgb colour = 0;

        void paint(QPainter& painter) const;
    };

    MapNames() = default;
    MapNames(const map::Island& island, const map::PlayerTypes& types);

    /// Within `bounds`, and none over another: a plate gives way, shortens its name, or is left
    /// out. That of the type `first` always has its place.
    std::vector<Plate> plates(const QTransform& toPixel, const QRectF& bounds,
                              map::TypeIndex first = map::noType) const;

private:
    struct Anchor {
        map::TypeIndex index = 0;
        map::PlayerType type;
        QPointF spot;
        int neurons = 0;
    };

    std::vector<Anchor> anchors_;
};

} // namespace playatlas
