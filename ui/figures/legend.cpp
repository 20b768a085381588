#include "ui/figures/legend.h"

#include <QPainter>

namespace playatlas {
namespace {

constexpr double legendLine = 20;
constexpr double swatchRoom = 16;

std::vector<QRectF> legendBoxes(const std::vector<LegendEntry>& entries, double width) {
    constexpr double gap = 12;
    const QFontMetricsF metrics(figureFont());
    std::vector<QRectF> boxes;
    QPointF next;
    for (const LegendEntry& entry : entries) {
        const double needed = std::min(swatchRoom + metrics.horizontalAdvance(entry.name), width);
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + legendLine};
        }
        boxes.emplace_back(next, QSizeF(needed, legendLine));
        next.rx() += needed + gap;
    }
    return boxes;
}

} // namespace

double legendHeight(const std::vector<LegendEntry>& entries, double width) {
    return entries.empty() ? 0 : legendBoxes(entries, width).back().bottom() + 4;
}

QString describeLegend(const QPointF& point, const QRectF& area,
                       const std::vector<LegendEntry>& entries) {
    const std::vector<QRectF> boxes = legendBoxes(entries, area.width());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (const LegendEntry& entry = entries[index];
            boxes[index].contains(point - area.topLeft())) {
            return withExplanation(entry.name, entry.explanation);
        }
    }
    return {};
}

void drawLegend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries,
                const Colours& colours) {
    painter.save();
    painter.setFont(figureFont());
    const std::vector<QRectF> boxes = legendBoxes(entries, area.width());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const QRectF box = boxes[index].translated(area.topLeft());
        painter.setPen(Qt::NoPen);
        painter.setBrush(entries[index].colour);
        painter.drawRoundedRect(QRectF(box.left(), box.center().y() - 5, 10, 10), 2, 2);
        painter.setPen(colours.text);
        drawLabel(painter, box.adjusted(swatchRoom, 0, 0, 0), Qt::AlignVCenter,
                  entries[index].name);
    }
    painter.restore();
}

} // namespace playatlas
