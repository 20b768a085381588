#pragma once

#include "ui/figures/legend.h"

namespace playatlas {

/// A predicted chance, which is never quite 0% or 100%.
QString chanceText(double chance);

/// A table of chances, each cell tinted by how far it is from a half. Columns that do not fit side
/// by side continue in another band below.
class ChanceGrid : public Figure {
public:
    struct Row {
        QString label;
        std::vector<double> chances; ///< One for each column.
    };

    std::vector<LegendEntry> columns;
    std::vector<Row> rows;

    double heightFor(double width) const override;
    void paint(QPainter& painter, const QRectF& area, const Colours& colours) const override;
    QString describe(const QPointF& point, const QRectF& area) const override;

private:
    struct Layout {
        QRectF first; ///< The top left cell.
        std::size_t perBand = 1;
        double bandHeight = 0;

        QRectF cell(std::size_t row, std::size_t column) const;
    };

    Layout layOut(const QRectF& area) const;
};

} // namespace playatlas
