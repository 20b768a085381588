#include "ui/figures/row_chart.h"

#include "core/base/wording.h"
#include "ui/figures/ticks.h"

#include <QPainter>

#include <numeric>

namespace playatlas {
namespace {

constexpr double idealRowHeight = 24;
constexpr double scaleLine = 20;
constexpr double columnGap = 12;

/// A narrow scale has its ticks as close as their labels allow.
Ticks ticksThatFit(double low, double high, double width, bool percent) {
    const QFontMetricsF metrics(figureFont(11));
    const Ticks roomy = roundTicks(low, high, width / 56);
    double widest = 0;
    for (const double value : roomy.values) {
        widest = std::max(widest, metrics.horizontalAdvance(roomy.label(value, percent)));
    }
    return roomy.values.size() > 1 ? roomy
                                   : roundTicks(low, high, width / std::max(20.0, widest + 14));
}

} // namespace

double RowChart::Layout::xOf(double value) const {
    return plot.left() + plot.width() * std::clamp((value - low) / (high - low), 0.0, 1.0);
}

QRectF RowChart::Layout::rowBox(std::size_t row) const {
    return {plot.left(), plot.top() + rowHeight * static_cast<double>(row), plot.width(),
            rowHeight};
}

double RowChart::heightFor(double width) const {
    return legendHeight(legend, width) + idealRowHeight * static_cast<double>(rowTexts().size()) +
           scaleLine * (axisTitle.isEmpty() ? 1 : 2) + 4;
}

RowChart::Layout RowChart::layOut(const QRectF& area) const {
    const std::vector<RowText> texts = rowTexts();
    const QFontMetricsF metrics(figureFont());
    double labels = 0;
    double notes = 0;
    for (const RowText& text : texts) {
        labels = std::max(labels, text.heading ? 0 : metrics.horizontalAdvance(text.label));
        notes = std::max(notes, metrics.horizontalAdvance(text.note));
    }
    const double top = legendHeight(legend, area.width()) + 2;
    const double room = area.height() - top - scaleLine * (axisTitle.isEmpty() ? 1 : 2) - 2;
    const auto count = static_cast<double>(std::max<std::size_t>(texts.size(), 1));

    Layout layout{.rowHeight = std::clamp(room / count, 1.0, 1.5 * idealRowHeight)};
    const double left = std::min(labels, 0.4 * area.width()) + columnGap + 2;
    const double right = std::min(notes, 0.3 * area.width()) + columnGap + 4;
    layout.plot = {area.left() + left, area.top() + top, std::max(1.0, area.width() - left - right),
                   layout.rowHeight * count};
    const Summary reach = summarise(extremes());
    const double low = reach.count > 0 ? reach.minimum : 0;
    const double high = reach.count > 0 ? reach.maximum : 1;
    const double pad = high > low ? 0.05 * (high - low) : 0.5;
    layout.low = minimum.value_or(low == 0 ? 0 : low - pad);
    layout.high = std::max(maximum.value_or(high + pad), std::nextafter(layout.low, HUGE_VAL));
    return layout;
}

void RowChart::paint(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const Layout layout = layOut(area);
    const QRectF& plot = layout.plot;
    drawLegend(painter, area, legend, colours);

    painter.save();
    painter.setFont(figureFont(11));
    const Ticks ticks = ticksThatFit(layout.low, layout.high, plot.width(), percent);
    for (const double value : ticks.values) {
        const double x = layout.xOf(value);
        painter.setPen(colours.grid);
        painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()));
        painter.setPen(colours.muted);
        drawLabel(painter, {x - 40, plot.bottom(), 80, scaleLine}, Qt::AlignCenter,
                  ticks.label(value, percent));
    }
    painter.setFont(figureFont());
    // Under the middle of the scale, as far as the area allows.
    const double titleWidth =
        std::min(QFontMetricsF(painter.font()).horizontalAdvance(axisTitle), area.width());
    const double titleLeft = std::max(
        area.left(), std::min(plot.center().x() - titleWidth / 2, area.right() - titleWidth));
    drawLabel(painter, {titleLeft, plot.bottom() + scaleLine, titleWidth, scaleLine},
              Qt::AlignCenter, axisTitle);

    painter.save();
    paintMarks(painter, layout, colours);
    painter.restore();

    const std::vector<RowText> texts = rowTexts();
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const RowText& text = texts[row];
        const QRectF box = layout.rowBox(row);
        const double labelEnd = text.heading ? plot.right() : plot.left() - columnGap;
        painter.setPen(colours.text);
        painter.setFont(figureFont(12, text.heading ? QFont::DemiBold : QFont::Normal));
        if (text.heading) {
            const double width = QFontMetricsF(painter.font()).horizontalAdvance(text.label) + 6;
            painter.fillRect(
                QRectF(area.left(), box.top(), std::min(width, area.width()), box.height()),
                colours.surface);
        }
        drawLabel(painter, {QPointF(area.left(), box.top()), QPointF(labelEnd, box.bottom())},
                  Qt::AlignVCenter | (text.heading ? Qt::AlignLeft : Qt::AlignRight), text.label,
                  Qt::ElideMiddle);
        painter.setPen(colours.muted);
        painter.setFont(figureFont());
        drawLabel(
            painter,
            {QPointF(plot.right() + columnGap, box.top()), QPointF(area.right(), box.bottom())},
            Qt::AlignVCenter, text.note);
    }
    painter.restore();
}

std::optional<std::size_t> RowChart::rowAt(const QPointF& point, const QRectF& area) const {
    const Layout layout = layOut(area);
    const double row = (point.y() - layout.plot.top()) / layout.rowHeight;
    return row >= 0 && row < static_cast<double>(rowTexts().size())
               ? std::optional(static_cast<std::size_t>(row))
               : std::nullopt;
}

QString RowChart::describe(const QPointF& point, const QRectF& area) const {
    const auto row = rowAt(point, area);
    if (!row) {
        return point.y() < layOut(area).plot.top() ? describeLegend(point, area, legend)
                                                   : withExplanation(axisTitle, axisExplanation);
    }
    const RowText text = rowTexts()[*row];
    return withExplanation(text.note.isEmpty() ? text.label
                                               : Tr::tr("%1: %2").arg(text.label, text.note),
                           text.explanation);
}

std::vector<RowChart::RowText> IntervalChart::rowTexts() const {
    std::vector<RowText> texts;
    texts.reserve(rows.size());
    for (const Row& row : rows) {
        texts.push_back({row.label, row.note, row.heading, row.explanation});
    }
    return texts;
}

std::vector<double> IntervalChart::extremes() const {
    std::vector<double> values{bars && isMissing(reference) ? 0 : reference};
    for (const Row& row : rows) {
        values.insert(values.end(), {row.value, row.low, row.high, row.reference});
    }
    return values;
}

void IntervalChart::paintMarks(QPainter& painter, const Layout& layout,
                               const Colours& colours) const {
    const auto drawReference = [&](double value, const QRectF& box, Qt::PenStyle style) {
        if (!isMissing(value)) {
            painter.setPen(QPen(colours.muted, 1.25, style));
            painter.drawLine(QLineF(layout.xOf(value), box.top(), layout.xOf(value), box.bottom()));
        }
    };
    drawReference(reference, layout.plot, bars ? Qt::SolidLine : Qt::DashLine);
    const double origin = isMissing(reference) ? 0 : reference;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        const QRectF box = layout.rowBox(index);
        const double y = box.center().y();
        drawReference(row.reference, box.adjusted(0, 3, 0, -3), Qt::SolidLine);
        if (isMissing(row.value)) {
            continue;
        }
        const QColor& bySide = row.value < origin ? colours.negative : colours.positive;
        const QColor& standard = bars ? bySide : colours.accent;
        const QColor colour =
            withAlpha(row.colour.isValid() ? row.colour : standard, row.faint ? 0.4 : 1);
        const double half = std::min(7.0, 0.3 * box.height());
        if (bars) {
            // One of no length still shows its colour.
            const QRectF bar = QRectF(QPointF(layout.xOf(origin), y - half),
                                      QPointF(layout.xOf(row.value), y + half))
                                   .normalized();
            const double grown = std::max(0.0, 1.5 - bar.width() / 2);
            painter.fillRect(bar.adjusted(-grown, 0, grown, 0), colour);
        }
        if (!isMissing(row.low + row.high) && layout.xOf(row.high) - layout.xOf(row.low) > 2) {
            painter.setPen(bars ? QPen(colours.text, 1.25)
                                : QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QLineF(layout.xOf(row.low), y, layout.xOf(row.high), y));
        }
        if (!bars) {
            painter.setPen(QPen(colours.surface, 1.5));
            for (const QColor& fill : {colours.surface, colour}) {
                painter.setBrush(fill);
                painter.drawEllipse(QPointF(layout.xOf(row.value), y), 5, 5);
            }
        }
    }
}

std::vector<RowChart::RowText> StackedBarChart::rowTexts() const {
    std::vector<RowText> texts;
    texts.reserve(rows.size());
    for (const Row& row : rows) {
        texts.push_back({row.label, row.note});
    }
    return texts;
}

std::vector<double> StackedBarChart::extremes() const {
    std::vector<double> totals{0};
    for (const Row& row : rows) {
        totals.push_back(std::accumulate(row.amounts.begin(), row.amounts.end(), 0.0));
    }
    return totals;
}

void StackedBarChart::paintMarks(QPainter& painter, const Layout& layout,
                                 const Colours& colours) const {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const QRectF box = layout.rowBox(row);
        const double inset = 0.17 * box.height();
        double reached = 0;
        for (std::size_t part = 0; part < rows[row].amounts.size(); ++part) {
            const double from = std::exchange(reached, reached + rows[row].amounts[part]);
            painter.fillRect(QRectF(QPointF(layout.xOf(from), box.top() + inset),
                                    QPointF(layout.xOf(reached), box.bottom() - inset)),
                             part < legend.size() ? legend[part].colour : colours.accent);
        }
    }
}

std::optional<StackedBarChart::Segment> StackedBarChart::segmentAt(const QPointF& point,
                                                                   const QRectF& area) const {
    const auto row = rowAt(point, area);
    const Layout layout = layOut(area);
    double reached = 0;
    for (std::size_t part = 0; row && part < rows[*row].amounts.size(); ++part) {
        reached += rows[*row].amounts[part];
        if (point.x() >= layout.plot.left() && point.x() < layout.xOf(reached)) {
            return Segment{*row, part};
        }
    }
    return std::nullopt;
}

QString StackedBarChart::describe(const QPointF& point, const QRectF& area) const {
    const auto segment = segmentAt(point, area);
    if (!segment || segment->part >= legend.size()) {
        return RowChart::describe(point, area);
    }
    const double amount = rows[segment->row].amounts[segment->part];
    return Tr::tr("%1, %2: %3")
        .arg(rows[segment->row].label, legend[segment->part].name,
             percent ? formatPercent(amount) : formatNumber(amount));
}

} // namespace playatlas
