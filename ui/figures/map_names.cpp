#include "ui/figures/map_names.h"

#include "ui/figures/figure.h"

#include <QPainter>

namespace playatlas {
namespace {

constexpr double nameLine = 13;
constexpr double namePadding = 6;

QFont nameFont() {
    return figureFont(11, QFont::DemiBold);
}

/// For each neuron, how many steps it lies inside its region as the island shows it.
std::vector<int> depthsWithin(const map::Island& island, const map::Labels& labels) {
    const auto around = [&](map::Neuron neuron) {
        const auto [row, column] = island.placeOf(neuron);
        return std::array{island.at({row - 1, column}), island.at({row + 1, column}),
                          island.at({row, column - 1}), island.at({row, column + 1})};
    };
    std::vector<int> depths(labels.size());
    std::vector<map::Neuron> reached;
    for (map::Neuron neuron = 0; neuron < std::ssize(depths); ++neuron) {
        if (std::ranges::any_of(around(neuron), [&](map::Neuron next) {
                return next == map::noNeuron || labels[next] != labels[neuron];
            })) {
            depths[neuron] = 1;
            reached.push_back(neuron);
        }
    }
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const map::Neuron next : around(reached[index])) {
            if (next != map::noNeuron && depths[next] == 0) {
                depths[next] = depths[reached[index]] + 1;
                reached.push_back(next);
            }
        }
    }
    return depths;
}

MapNames::Plate plateAround(QPointF centre, const map::PlayerType& type, double room,
                            const QRectF& bounds) {
    const QFontMetricsF metrics(nameFont());
    MapNames::Plate plate{
        {}, nameInLines(type.name, nameFont(), std::min(room, 120.0)), type.colour};
    const double width = std::min(room, std::max(metrics.horizontalAdvance(plate.lines.front()),
                                                 metrics.horizontalAdvance(plate.lines.back())));
    QRectF& box = plate.box;
    box.setSize({width + 2 * namePadding, nameLine * static_cast<double>(plate.lines.size()) + 6});
    box.moveCenter(centre);
    box.moveLeft(
        std::max(bounds.left() + 2, std::min(box.left(), bounds.right() - box.width() - 2)));
    box.moveTop(
        std::max(bounds.top() + 2, std::min(box.top(), bounds.bottom() - box.height() - 2)));
    return plate;
}

} // namespace

MapNames::MapNames(const map::Island& island, const map::PlayerTypes& types) {
    const std::vector<int> depths = depthsWithin(island, types.ofNeuron);
    std::vector<std::vector<map::Neuron>> deepest(types.types.size());
    std::vector<int> sizes(types.types.size());
    for (map::Neuron neuron = 0; neuron < std::ssize(depths); ++neuron) {
        const map::TypeIndex type = types.ofNeuron[neuron];
        if (type == map::noType) {
            continue;
        }
        ++sizes[type];
        std::vector<map::Neuron>& own = deepest[type];
        if (own.empty() || depths[neuron] > depths[own.front()]) {
            own = {neuron};
        } else if (depths[neuron] == depths[own.front()]) {
            own.push_back(neuron);
        }
    }
    for (map::TypeIndex type = 0; type < std::ssize(deepest); ++type) {
        if (std::vector<map::Neuron>& own = deepest[type]; !own.empty()) {
            std::ranges::sort(own, {}, [&](map::Neuron neuron) {
                return island.placeOf(neuron).row + island.placeOf(neuron).column;
            });
            const auto [row, column] = island.placeOf(own[own.size() / 2]);
            anchors_.push_back({type, types.types[type], {column + 0.5, row + 0.5}, sizes[type]});
        }
    }
}

std::vector<MapNames::Plate> MapNames::plates(const QTransform& toPixel, const QRectF& bounds,
                                              map::TypeIndex first) const {
    std::vector<Anchor> anchors = anchors_;
    std::ranges::stable_partition(anchors, [&](const Anchor& own) { return own.index == first; });
    std::vector<Plate> placed;
    for (const Anchor& anchor : anchors) {
        const QPointF centre = toPixel.map(anchor.spot);
        // A small region gets a small plate, so that the names do not bury the map.
        const double room =
            std::clamp(1.15 * std::sqrt(anchor.neurons) * toPixel.m11(), 40.0, 170.0);
        const auto tryAt = [&](double shift, double width) {
            const Plate plate = plateAround(centre + QPointF(0, shift), anchor.type, width, bounds);
            const bool free = std::ranges::none_of(placed, [&](const Plate& other) {
                return other.box.adjusted(-2, -2, 2, 2).intersects(plate.box);
            });
            if (free) {
                placed.push_back(plate);
            }
            return free;
        };
        const std::array<std::pair<double, double>, 6> attempts{{{0, room},
                                                                 {12, room},
                                                                 {-12, room},
                                                                 {0, 0.7 * room},
                                                                 {16, 0.7 * room},
                                                                 {-16, 0.7 * room}}};
        for (const auto& [shift, width] : attempts) {
            if (!bounds.contains(centre) || tryAt(shift, width)) {
                break;
            }
        }
    }
    return placed;
}

void MapNames::Plate::paint(QPainter& painter) const {
    painter.save();
    painter.setFont(nameFont());
    painter.setPen(QPen(QColor(colour), 1.5));
    painter.setBrush(withAlpha(Colours::light().surface, 0.9));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(Colours::light().text);
    QRectF line(box.left() + namePadding, box.top() + 3, box.width() - 2 * namePadding, nameLine);
    for (const QString& text : lines) {
        drawLabel(painter, line, Qt::AlignCenter, text);
        line.translate(0, nameLine);
    }
    painter.restore();
}

} // namespace playatlas
