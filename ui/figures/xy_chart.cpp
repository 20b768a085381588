#include "ui/figures/xy_chart.h"

#include "ui/figures/gui_painting.h"
#include "ui/figures/ticks.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QValueAxis>

namespace playatlas {
namespace {

constexpr double axisTitleRoom = 20;

struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void add(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    Extent padded(const ChartAxis& axis, double share) const {
        const Extent known = low <= high ? *this : Extent{0, 1};
        const double pad = known.high > known.low ? share * (known.high - known.low) : 0.5;
        const double from = axis.minimum.value_or(known.low - pad);
        const double to = axis.maximum.value_or(known.high + pad);
        return {from, to > from ? to : from + 1};
    }
};

Ticks axisTicks(const ChartAxis& axis, double low, double high, double pixels, double spacing) {
    return roundTicks(low, high, pixels / spacing, axis.wholeNumbers);
}

/// It only scales the series. A visible one would follow the chart's own layout, not the plot area.
QAbstractAxis* makeAxis(double low, double high) {
    auto* axis = new QValueAxis;
    axis->setRange(low, high);
    axis->setVisible(false);
    return axis;
}

QList<QPointF> finitePoints(QList<QPointF> points) {
    points.removeIf([](QPointF point) { return !std::isfinite(point.x() + point.y()); });
    return points;
}

QAbstractSeries* makeSeries(const Series& spec, const QColor& colour, QChart* chart) {
    using Shape = Series::Shape;
    if (spec.shape == Shape::Points) {
        auto* dots = new QScatterSeries;
        dots->replace(finitePoints(spec.points));
        dots->setMarkerSize(8);
        dots->setBrush(colour);
        dots->setPen(QPen(colour, 0.5));
        return dots;
    }
    auto* line = new QLineSeries(chart);
    line->replace(finitePoints(spec.points));
    if (spec.shape == Shape::Band) {
        auto* lower = new QLineSeries(chart);
        lower->replace(finitePoints(spec.lowerPoints));
        auto* band = new QAreaSeries(line, lower);
        band->setBrush(withAlpha(colour, 0.18));
        band->setPen(QPen(Qt::transparent, 0.5));
        return band;
    }
    line->setPen(QPen(colour, 2, spec.shape == Shape::DashedLine ? Qt::DashLine : Qt::SolidLine,
                      Qt::RoundCap, Qt::RoundJoin));
    line->setPointsVisible(spec.shape == Shape::LineWithPoints);
    line->setMarkerSize(3);
    return line;
}

void drawAxisTitles(QPainter& painter, const QRectF& area, const QRectF& plot, const QString& x,
                    const QString& y) {
    drawLabel(painter, {plot.left(), area.bottom() - axisTitleRoom, plot.width(), axisTitleRoom},
              Qt::AlignCenter, x);
    painter.save();
    painter.translate(area.left(), plot.bottom());
    painter.rotate(-90);
    drawLabel(painter, {0, 0, plot.height(), axisTitleRoom}, Qt::AlignCenter, y);
    painter.restore();
}

void paintSeries(QPainter& painter, const std::vector<Series>& series, const QRectF& range,
                 const QRectF& area, const QRectF& plot, const Colours& colours) {
    QGraphicsScene scene;
    auto* chart = new QChart;
    scene.addItem(chart);
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->legend()->hide();
    chart->addAxis(makeAxis(range.left(), range.right()), Qt::AlignBottom);
    chart->addAxis(makeAxis(range.top(), range.bottom()), Qt::AlignLeft);
    const QList<QAbstractAxis*> axes = chart->axes();
    // The axes take their scale from a series, so there is always one.
    for (const Series& one : series.empty() ? std::vector<Series>(1) : series) {
        QAbstractSeries* drawn =
            makeSeries(one, one.colour.isValid() ? one.colour : colours.accent, chart);
        chart->addSeries(drawn);
        drawn->attachAxis(axes[0]);
        drawn->attachAxis(axes[1]);
    }
    chart->setMinimumSize(1, 1);
    // The axes are laid out on resizing, and ignore a plot area that is set after it.
    chart->setPlotArea(plot.translated(-area.topLeft()));
    chart->resize(area.size());
    chart->layout()->activate();
    scene.render(&painter, area, QRectF({}, area.size()));
}

} // namespace

QRectF XyChart::valueRange() const {
    Extent across;
    Extent up;
    for (const Series& one : series) {
        for (const QPointF& point : finitePoints(one.points + one.lowerPoints)) {
            across.add(point.x());
            up.add(point.y());
        }
    }
    across = across.padded(x, 0.03);
    up = up.padded(y, 0.08);
    return {QPointF(across.low, up.low), QPointF(across.high, up.high)};
}

std::vector<LegendEntry> XyChart::legend(const Colours& colours) const {
    std::vector<LegendEntry> entries;
    for (const Series& one : series) {
        if (!one.name.isEmpty()) {
            entries.push_back({one.name, one.colour.isValid() ? one.colour : colours.accent});
        }
    }
    return entries;
}

// Laid out here rather than by Qt Charts, so that the mouse can be read without painting.
QRectF XyChart::plotArea(const QRectF& area) const {
    const QRectF range = valueRange();
    const Ticks ticks = axisTicks(y, range.top(), range.bottom(), area.height(), 25);
    const QFontMetricsF metrics(figureFont(11));
    double labels = 0;
    for (const double value : ticks.values) {
        labels = std::max(labels, metrics.horizontalAdvance(ticks.label(value, y.percent)));
    }
    const double left = labels + 12 + (y.title.isEmpty() ? 0 : axisTitleRoom);
    return area.adjusted(left, 10 + legendHeight(legend(Colours::light()), area.width() - left),
                         -18, -24 - (x.title.isEmpty() ? 0 : axisTitleRoom));
}

QTransform XyChart::toPixel(const QRectF& area) const {
    const QRectF range = valueRange();
    const QRectF plot = plotArea(area);
    return QTransform::fromTranslate(plot.left(), plot.bottom())
        .scale(plot.width() / range.width(), -plot.height() / range.height())
        .translate(-range.left(), -range.top());
}

void XyChart::paintGrid(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const QRectF range = valueRange();
    const QRectF plot = plotArea(area);
    const QTransform transform = toPixel(area);
    const auto draw = [&](const QLineF& line, const QRectF& box, Qt::Alignment alignment,
                          const QString& label) {
        painter.setPen(QPen(colours.grid, 1));
        painter.drawLine(line);
        painter.setPen(colours.muted);
        drawLabel(painter, box, alignment, label);
    };
    painter.save();
    painter.setFont(figureFont(11));
    const Ticks across = axisTicks(x, range.left(), range.right(), plot.width(), 48);
    for (const double value : across.values) {
        const double at = transform.map(QPointF(value, 0)).x();
        draw({at, plot.top(), at, plot.bottom()}, {at - 50, plot.bottom() + 2, 100, 20},
             Qt::AlignCenter, across.label(value, x.percent));
    }
    const Ticks up = axisTicks(y, range.top(), range.bottom(), plot.height(), 30);
    for (const double value : up.values) {
        const double at = transform.map(QPointF(0, value)).y();
        draw({plot.left(), at, plot.right(), at}, {plot.left() - 106, at - 10, 100, 20},
             Qt::AlignRight | Qt::AlignVCenter, up.label(value, y.percent));
    }
    painter.restore();
}

void XyChart::paint(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const QRectF range = valueRange();
    const QRectF plot = plotArea(area);
    if (plot.isEmpty()) {
        return;
    }
    paintGrid(painter, area, colours);
    paintByGuiThread(painter,
                     [&](QPainter& own) { paintSeries(own, series, range, area, plot, colours); });

    painter.save();
    painter.setFont(figureFont());
    painter.setPen(colours.muted);
    drawAxisTitles(painter, area, plot, x.title, y.title);
    drawLegend(painter, {QPointF(plot.left(), area.top()), area.bottomRight()}, legend(colours),
               colours);
    if (overlay) {
        overlay(painter, toPixel(area), colours);
    }
    painter.restore();
}

} // namespace playatlas
