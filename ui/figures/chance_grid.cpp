#include "ui/figures/chance_grid.h"

#include "core/base/wording.h"

#include <QPainter>

namespace playatlas {
namespace {

constexpr double chanceRowHeight = 26;
constexpr double chanceHeaderHeight = 42;
constexpr double chanceLabelGap = 12;
constexpr double narrowestChanceColumn = 84;

/// Type names are long and columns narrow, so a name gets two lines.
void drawChanceHeader(QPainter& painter, const QRectF& box, const QString& name) {
    const QStringList lines = nameInLines(name, painter.font(), box.width());
    const QRectF upper(box.topLeft(), QSizeF(box.width(), box.height() / 2));
    drawLabel(painter, upper, Qt::AlignCenter, lines.size() > 1 ? lines.front() : QString());
    drawLabel(painter, upper.translated(0, upper.height()), Qt::AlignCenter, lines.back());
}

} // namespace

QString chanceText(double chance) {
    constexpr double least = 0.01;
    if (chance < least / 2) {
        return Tr::tr("<%1").arg(formatPercent(least));
    }
    return chance >= 1 - least / 2 ? Tr::tr(">%1").arg(formatPercent(1 - least))
                                   : formatPercent(chance);
}

QRectF ChanceGrid::Layout::cell(std::size_t row, std::size_t column) const {
    const std::size_t band = column / perBand;
    return first.translated(first.width() * static_cast<double>(column % perBand),
                            first.height() * static_cast<double>(row) +
                                bandHeight * static_cast<double>(band));
}

double ChanceGrid::heightFor(double width) const {
    return layOut({0, 0, width, 0})
        .cell(rows.size(), std::max<std::size_t>(columns.size(), 1) - 1)
        .top();
}

ChanceGrid::Layout ChanceGrid::layOut(const QRectF& area) const {
    const QFontMetricsF metrics(figureFont());
    double labels = 0;
    for (const Row& row : rows) {
        labels = std::max(labels, metrics.horizontalAdvance(row.label));
    }
    const double left = std::min(labels + 2, 0.35 * area.width()) + chanceLabelGap;
    const double room = std::max(narrowestChanceColumn, area.width() - left);
    const auto count = static_cast<double>(std::max<std::size_t>(columns.size(), 1));
    const double bands = std::ceil(count / std::floor(room / narrowestChanceColumn));
    const double perBand = std::ceil(count / bands);
    return {{area.left() + left, area.top() + chanceHeaderHeight, std::min(170.0, room / perBand),
             chanceRowHeight},
            static_cast<std::size_t>(perBand),
            chanceHeaderHeight + chanceRowHeight * static_cast<double>(rows.size()) + 12};
}

void ChanceGrid::paint(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const Layout layout = layOut(area);
    painter.save();
    painter.setFont(figureFont());
    painter.setPen(colours.text);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const QRectF top = layout.cell(0, column).adjusted(1, 0, -1, 0);
        drawChanceHeader(
            painter,
            {top.left(), top.top() - chanceHeaderHeight, top.width(), chanceHeaderHeight - 10},
            columns[column].name);
        painter.fillRect(QRectF(top.left(), top.top() - 7, top.width(), 3), columns[column].colour);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const double chance = rows[row].chances[column];
            const QRectF box = layout.cell(row, column).adjusted(1, 1, -1, -1);
            painter.fillRect(box, withAlpha(chance < 0.5 ? colours.negative : colours.positive,
                                            1.2 * std::abs(chance - 0.5)));
            drawLabel(painter, box, Qt::AlignCenter, chanceText(chance));
            if (column % layout.perBand == 0) {
                drawLabel(painter,
                          {area.left(), box.top(), box.left() - area.left() - chanceLabelGap,
                           box.height()},
                          Qt::AlignRight | Qt::AlignVCenter, rows[row].label, Qt::ElideMiddle);
            }
        }
    }
    painter.restore();
}

QString ChanceGrid::describe(const QPointF& point, const QRectF& area) const {
    const Layout layout = layOut(area);
    for (std::size_t column = 0; column < columns.size(); ++column) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (layout.cell(row, column).contains(point)) {
                return Tr::tr("%1, %2: %3")
                    .arg(rows[row].label, columns[column].name,
                         chanceText(rows[row].chances[column]));
            }
        }
        if (layout.cell(0, column).adjusted(0, -chanceHeaderHeight, 0, 0).contains(point)) {
            return columns[column].name;
        }
    }
    return {};
}

} // namespace playatlas
