#include "ui/figures/overview_charts.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"
#include "ui/figures/row_chart.h"
#include "ui/figures/xy_chart.h"

#include <QPainter>

namespace playatlas {
namespace {

QString playersOfVariant(const rules::VariantResult& variant) {
    return Tr::tr("%n player(s)", nullptr, static_cast<int>(variant.estimate.groups));
}

QString comparisonAxisTitle(const rules::Comparison& comparison) {
    return comparison.isShare() ? experienceTitle(comparison.experience, comparison.experienceWords)
                                : Tr::tr("Mean %1").arg(comparison.experienceWords.heading());
}

class VariantCurve : public XyChart {
public:
    explicit VariantCurve(const rules::Comparison& comparison) : comparison_(comparison) {
        const auto whole = [](auto& variant) {
            return variant.position == std::round(variant.position);
        };
        x = {.title =
                 Tr::tr("%1, with players at each point").arg(comparison.columnWords.heading()),
             .wholeNumbers = std::ranges::all_of(comparison.variants, whole)};
        y = {.title = comparisonAxisTitle(comparison), .percent = comparison.isShare()};
        height = 190;
        Series band{.shape = Series::Shape::Band};
        Series line{.shape = Series::Shape::LineWithPoints};
        for (const rules::VariantResult& variant : comparison.variants) {
            line.points << QPointF(variant.position, variant.estimate.value);
            band.points << QPointF(variant.position, variant.estimate.high);
            band.lowerPoints << QPointF(variant.position, variant.estimate.low);
        }
        series = {band, line};
        overlay = [variants = comparison.variants](QPainter& painter, const QTransform& toPixel,
                                                   const Colours& /*colours*/) {
            painter.setFont(figureFont(10));
            double taken = -1e9;
            for (const rules::VariantResult& variant : variants) {
                const QPointF at = toPixel.map(QPointF(variant.position, variant.estimate.value));
                const QString count = formatCount(variant.estimate.groups);
                const double half = painter.fontMetrics().horizontalAdvance(count) / 2.0 + 2;
                if (at.x() - half > taken) {
                    drawLabel(painter, {at.x() - 30, at.y() - 20, 60, 14}, Qt::AlignCenter, count);
                    taken = at.x() + half;
                }
            }
        };
    }

    QString describe(const QPointF& point, const QRectF& area) const override {
        const double position = toPixel(area).inverted().map(point).x();
        const rules::VariantResult& nearest = *std::ranges::min_element(
            comparison_.variants, {}, [&](auto& v) { return std::abs(v.position - position); });
        return Tr::tr("%1: %2 (95% interval %3 to %4), from %5")
            .arg(nearest.name, comparison_.figure(nearest.estimate.value),
                 comparison_.figure(nearest.estimate.low),
                 comparison_.figure(nearest.estimate.high), playersOfVariant(nearest));
    }

private:
    rules::Comparison comparison_;
};

} // namespace

FigurePointer comparisonChart(const rules::Comparison& comparison,
                              const std::vector<LegendEntry>& colours) {
    // An axis of numbers would lose the words of dates and of ordered answers.
    const bool worded = comparison.columnWords.isDate || !comparison.columnWords.steps.isEmpty();
    if (comparison.isCurve && comparison.variants.size() > 2 && !worded) {
        return std::make_shared<VariantCurve>(comparison);
    }
    auto chart = std::make_shared<IntervalChart>();
    chart->axisTitle = comparisonAxisTitle(comparison);
    chart->percent = comparison.isShare();
    for (const rules::VariantResult& variant : comparison.variants) {
        const Estimate& mean = variant.estimate;
        const auto own = std::ranges::find(colours, variant.name, &LegendEntry::name);
        chart->rows.push_back(
            {variant.name, mean.value, mean.low, mean.high,
             Tr::tr("%1 · %2").arg(comparison.figure(mean.value), playersOfVariant(variant)),
             own == colours.end() ? QColor() : own->colour});
    }
    return chart;
}

FigurePointer associationChart(const rules::Phrases& phrases,
                               std::span<const rules::Association> associations) {
    auto chart = std::make_shared<IntervalChart>();
    chart->bars = true;
    chart->reference = 0;
    chart->axisTitle = Tr::tr("Correlation");
    chart->axisExplanation = Tr::tr("From −1 to 1. To the right, more of the feature went with "
                                    "more of the experience; to the left, with less.");
    for (const rules::Association& found : associations) {
        const QString feature = phrases.title(found.feature);
        chart->rows.push_back(
            {.label = found.experience.isNumber()
                          ? feature
                          : Tr::tr("%1 → %2").arg(feature, found.experience.value),
             .value = found.correlation,
             .note = Tr::tr("p %1").arg(rules::pValueText(found.pValue)),
             .faint = !found.supported(),
             .explanation = rules::pValueExplanation()});
    }
    return chart;
}

QString associationExplanation() {
    return Tr::tr("How closely each feature goes with the experience, once differences between "
                  "players are allowed for. Chance could explain a faint bar.");
}

} // namespace playatlas
