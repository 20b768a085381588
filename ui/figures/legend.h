#pragma once

#include "ui/figures/figure.h"

#include <vector>

namespace playatlas {

struct LegendEntry {
    QString name;
    QColor colour;
    QString explanation; ///< For its tooltip.
};

/// Of the lines of swatches and names that drawLegend() needs at this width.
double legendHeight(const std::vector<LegendEntry>& entries, double width);

void drawLegend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries,
                const Colours& colours);

/// The name and explanation of the entry at `point`, if any.
QString describeLegend(const QPointF& point, const QRectF& area,
                       const std::vector<LegendEntry>& entries);

} // namespace playatlas
