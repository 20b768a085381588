#include "ui/figures/map_charts.h"

#include "core/base/wording.h"
#include "core/map/type_table.h"

#include <QPainter>

namespace playatlas {

std::shared_ptr<IntervalChart> typeProfileChart(const map::TypeProfiles& profiles,
                                                map::TypeIndex type, std::size_t most) {
    const map::TypeProfile& profile = profiles.types[type];
    auto chart = std::make_shared<IntervalChart>();
    chart->bars = true;
    chart->reference = 0;
    chart->axisTitle = Tr::tr("Below or above everyone's mean");
    chart->axisExplanation = Tr::tr("In standard deviations: about two thirds of all episodes lie "
                                    "within 1 of the mean. The type's own means are on the right.");
    double reach = 1;
    for (const std::size_t feature :
         map::tellingFeatures({&profile, 1}, profiles.features.size(), most)) {
        const ColumnWords& words = profiles.features[feature];
        chart->rows.push_back({.label = words.title,
                               .value = profile.deviations[feature],
                               .note = words.amount(profile.means[feature])});
        reach = std::fmax(reach, std::abs(profile.deviations[feature]));
    }
    chart->minimum = -1.05 * reach;
    chart->maximum = 1.05 * reach;
    return chart;
}

std::shared_ptr<IntervalChart> typeRatingChart(const map::TypeProfiles& profiles,
                                               map::TypeIndex type, const QColor& colour,
                                               std::size_t most) {
    auto chart = std::make_shared<IntervalChart>();
    chart->axisTitle = Tr::tr("Mean rating, against everyone's");
    chart->axisExplanation = Tr::tr("The dot is this type's mean and the tick is everyone's. Where "
                                    "the line covers the tick, the difference may be chance.");
    for (std::size_t rating = 0; rating < profiles.experiences.size(); ++rating) {
        const Estimate& mean = profiles.types[type].ratings[rating].mean;
        if (!isMissing(mean.value)) {
            chart->rows.push_back({profiles.experiences[rating].title, mean.value, mean.low,
                                   mean.high, formatNumber(mean.value), colour,
                                   profiles.everyone.ratings[rating].mean.value});
        }
    }
    if (chart->rows.size() > most) {
        std::ranges::stable_sort(chart->rows, std::greater(), [](const IntervalChart::Row& row) {
            return std::fmax(0.0, std::abs(row.value - row.reference) / (row.high - row.low));
        });
        chart->rows.resize(most);
    }
    return chart->rows.empty() ? nullptr : chart;
}

std::shared_ptr<XyChart> selectionCurveChart(const map::PlayerMap& held, const Table& table) {
    const map::SelectionCurve& curve = held.curve;
    Series quantization{
        Tr::tr("Quantization error"), Series::Shape::LineWithPoints, {}, {}, categoryColour(0)};
    Series topographic{
        Tr::tr("Topographic error"), Series::Shape::LineWithPoints, {}, {}, categoryColour(1)};
    QStringList titles;
    double highest = 0.01;
    for (qsizetype step = 0; step < curve.features.size(); ++step) {
        quantization.points << QPointF(static_cast<double>(step + 1),
                                       curve.quantizationErrors[step]);
        topographic.points << QPointF(static_cast<double>(step + 1), curve.topographicErrors[step]);
        highest =
            std::max({highest, curve.quantizationErrors[step], curve.topographicErrors[step]});
        titles << table.wordsFor(curve.features[step]).title;
    }
    const double top = 1.25 * highest;
    auto chart = std::make_shared<XyChart>();
    chart->x = {Tr::tr("Features, in the order in which they were added"), 0.5,
                static_cast<double>(titles.size()) + 0.5, false, true};
    chart->y = {Tr::tr("Mean of ten maps"), 0, top};
    chart->series = {quantization, topographic};
    chart->overlay = [titles, top, taken = held.space.features.size()](
                         QPainter& painter, const QTransform& toPixel, const Colours& colours) {
        painter.setFont(figureFont(10));
        for (qsizetype step = 0; step < titles.size(); ++step) {
            const QRectF band = toPixel.mapRect(QRectF(static_cast<double>(step) + 0.5, 0, 1, top));
            if (step + 1 == taken) {
                painter.fillRect(band, withAlpha(colours.accent, 0.14));
            }
            painter.setPen(step < taken ? colours.text : colours.muted);
            drawLabel(painter, band.adjusted(2, 2, -2, 0), Qt::AlignHCenter | Qt::AlignTop,
                      titles[step]);
        }
    };
    return chart;
}

} // namespace playatlas
