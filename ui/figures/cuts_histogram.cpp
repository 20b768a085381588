#include "ui/figures/cuts_histogram.h"

#include "core/base/wording.h"
#include "core/rules/cuts.h"
#include "ui/figures/row_chart.h"
#include "ui/figures/ticks.h"

#include <QPainter>

#include <numeric>

namespace playatlas {
namespace {

constexpr double mostHistogramBars = 60;
constexpr std::size_t mostLabelBars = 8;
constexpr double cutReach = 10;

QColor colourOfBin(std::size_t bin, std::size_t cutCount, bool dropped) {
    const QColor end = bin == 0 ? Colours::light().positive : Colours::light().negative;
    return withAlpha(bin == 0 || bin == cutCount ? end : neutralGrey, dropped ? 0.3 : 1);
}

QString binNote(const rules::Bin& bin) {
    const QString count = Tr::tr("%n episode(s)", nullptr, static_cast<int>(bin.episodes));
    return bin.dropped ? Tr::tr("%1, dropped").arg(count) : count;
}

} // namespace

CutsHistogram::CutsHistogram(const rules::ColumnBins& bins)
    : words_(bins.column().words()), cuts_(bins.cuts()) {
    std::vector<double> present = presentValues(bins.column().numbers());
    if (present.empty()) {
        return;
    }
    wholeNumbers_ = std::ranges::all_of(present, [](double v) { return v == std::trunc(v); });
    // A few far outliers would squeeze the cuts together, so they join the outermost bars.
    const double from = quantile(present, 0.01);
    const double to = quantile(present, 0.99);
    const Summary all = summarise(present);
    const double reach = to > from ? (to - from) / 2 : all.maximum - all.minimum;
    low_ = std::max(all.minimum, from - reach);
    high_ = std::min(all.maximum, to + reach);
    for (const double cut : cuts_) {
        low_ = std::min(low_, cut);
        high_ = std::max(high_, cut);
    }
    double count = mostHistogramBars;
    if (wholeNumbers_ || low_ == high_) {
        low_ = std::floor(low_) - 0.5;
        const double width = std::ceil((std::ceil(high_) + 0.5 - low_) / mostHistogramBars);
        count = std::ceil((std::ceil(high_) + 0.5 - low_) / width);
        high_ = low_ + count * width;
    }
    bars_ = histogram(present, low_, high_, count >= 1 ? static_cast<std::size_t>(count) : 1);
    for (std::size_t bin = 0; bin < bins.bins().size(); ++bin) {
        bins_.push_back({Tr::tr("%1 (%2)").arg(bins.title(bin), binNote(bins.bins()[bin])),
                         colourOfBin(bin, cuts_.size(), bins.bins()[bin].dropped)});
    }
}

QRectF CutsHistogram::plotIn(const QRectF& area) const {
    constexpr double margin = 20;
    constexpr double handles = 28;
    return area.adjusted(margin, legendHeight(bins_, area.width() - margin) + handles, -margin,
                         -26);
}

double CutsHistogram::xOf(double value, const QRectF& area) const {
    const QRectF plot = plotIn(area);
    return plot.left() + plot.width() * (value - low_) / (high_ - low_);
}

std::optional<std::size_t> CutsHistogram::cutAt(const QPointF& point, const QRectF& area) const {
    const auto distance = [&](double cut) { return std::abs(xOf(cut, area) - point.x()); };
    const auto nearest = std::ranges::min_element(cuts_, {}, distance);
    return nearest != cuts_.end() && distance(*nearest) <= cutReach
               ? std::optional(static_cast<std::size_t>(nearest - cuts_.begin()))
               : std::nullopt;
}

CutsHistogram CutsHistogram::withCutDragged(std::size_t cut, double x, const QRectF& area) const {
    const QRectF plot = plotIn(area);
    const double value =
        low_ + (high_ - low_) * std::clamp((x - plot.left()) / plot.width(), 0., 1.);
    const double perUnit = std::pow(10, 2 - std::floor(std::log10(high_ - low_)));
    CutsHistogram dragged = *this;
    dragged.cuts_[cut] =
        wholeNumbers_ ? std::floor(value) + 0.5 : std::round(value * perUnit) / perUnit;
    if (cuts_.size() == 2 && dragged.cuts_[0] >= dragged.cuts_[1]) {
        return *this;
    }
    dragged.dragged_ = true;
    return dragged;
}

void CutsHistogram::paint(QPainter& painter, const QRectF& area, const Colours& colours) const {
    if (bars_.empty()) {
        return;
    }
    const QRectF plot = plotIn(area);
    if (!bins_.empty() && !dragged_) {
        drawLegend(painter, {QPointF(plot.left(), area.top()), area.bottomRight()}, bins_, colours);
    }
    painter.save();
    paintBars(painter, area, colours);
    painter.setFont(figureFont(11));
    painter.setPen(colours.border);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.setPen(colours.muted);
    const bool worded = words_.isDate || !words_.steps.isEmpty();
    const Ticks ticks = roundTicks(low_, high_, plot.width() / (worded ? 110 : 64), wholeNumbers_);
    for (const double value : ticks.values) {
        drawLabel(painter, {xOf(value, area) - 55, plot.bottom() + 3, 110, 20}, Qt::AlignCenter,
                  worded ? words_.amount(value) : ticks.label(value));
    }
    paintCuts(painter, area, colours);
    painter.restore();
}

void CutsHistogram::paintBars(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const QRectF plot = plotIn(area);
    const auto tallest = static_cast<double>(std::ranges::max(bars_));
    const double width = (high_ - low_) / static_cast<double>(bars_.size());
    for (std::size_t bar = 0; bar < bars_.size(); ++bar) {
        const double from = low_ + width * static_cast<double>(bar);
        const double height = plot.height() * static_cast<double>(bars_[bar]) / tallest;
        const QRectF box(QPointF(xOf(from, area) + 0.5, plot.bottom() - std::max(height, 1.5)),
                         QPointF(xOf(from + width, area) - 0.5, plot.bottom()));
        if (bars_[bar] > 0) {
            painter.fillRect(box, bins_.empty()
                                      ? colours.muted
                                      : bins_[rules::binOf(from + width / 2, cuts_)].colour);
        }
    }
}

void CutsHistogram::paintCuts(QPainter& painter, const QRectF& area, const Colours& colours) const {
    const QRectF plot = plotIn(area);
    for (std::size_t cut = 0; cut < cuts_.size(); ++cut) {
        const double x = xOf(cuts_[cut], area);
        const QPointF handle(x, plot.top() - 12);
        painter.setPen(QPen(colours.text, 1.5));
        painter.drawLine(handle, QPointF(x, plot.bottom()));
        painter.setBrush(colours.surface);
        painter.drawEllipse(handle, 6, 6);
        const bool leftwards = cut == 0 && cuts_.size() == 2 && x - area.left() > 50;
        drawLabel(painter, {leftwards ? x - 150 : x + 10, handle.y() - 9, 140, 18},
                  Qt::AlignVCenter | (leftwards ? Qt::AlignRight : Qt::AlignLeft),
                  words_.isDate ? words_.amount(cuts_[cut]) : formatNumber(cuts_[cut], 6));
    }
}

FigurePointer binsFigure(const rules::ColumnBins& bins) {
    if (bins.column().isNumber()) {
        return std::make_shared<CutsHistogram>(bins);
    }
    std::vector<std::size_t> order(bins.bins().size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](auto bin) { return bins.bins()[bin].episodes; });
    auto chart = std::make_shared<IntervalChart>();
    chart->bars = true;
    if (order.size() > mostLabelBars) {
        chart->axisTitle = Tr::tr("The commonest %1 of %2 values")
                               .arg(formatCount(mostLabelBars), formatCount(order.size()));
        order.resize(mostLabelBars);
    }
    for (const std::size_t index : order) {
        const rules::Bin& bin = bins.bins()[index];
        chart->rows.push_back({.label = bins.title(index),
                               .value = static_cast<double>(bin.episodes),
                               .note = binNote(bin),
                               .faint = bin.dropped});
    }
    return chart;
}

} // namespace playatlas
