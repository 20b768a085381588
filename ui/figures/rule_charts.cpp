#include "ui/figures/rule_charts.h"

#include "core/base/wording.h"
#include "core/rules/bins.h"

#include <QPainter>

#include <numeric>
#include <ranges>

namespace playatlas {
namespace {

constexpr qsizetype mostCountParts = 8;

/// Bins are ordered, so they go from cool to warm.
std::optional<QColor> binColour(const QString& value) {
    const std::map<QString, QColor> colours{{"low", Colours::light().positive},
                                            {"mid", neutralGrey},
                                            {"high", Colours::light().negative}};
    const auto found = colours.find(value);
    return found == colours.end() ? std::nullopt : std::optional(found->second);
}

/// The concluded columns: in the table's order, or the commonest if there are too many to show.
std::vector<std::uint32_t> concludedFeatures(const rules::RuleSet& set,
                                             const rules::RuleCounts& counts,
                                             std::size_t mostRows) {
    std::map<std::uint32_t, std::size_t> totals;
    for (const rules::ItemId item : set.concludedItems()) {
        totals[set.items.items[item].feature] += counts.concluding(item);
    }
    auto features = std::ranges::to<std::vector<std::uint32_t>>(std::views::keys(totals));
    if (features.size() > mostRows) {
        std::ranges::stable_sort(features, std::greater(), [&](auto f) { return totals[f]; });
    }
    return features;
}

void paintRuleDots(QPainter& painter, const QTransform& toPixel, const rules::RuleDensity& density,
                   const std::vector<std::uint32_t>& cells, const QColor& colour) {
    constexpr std::size_t side = rules::RuleDensity::side;
    const auto centre = [](const rules::Range& range, std::size_t cell) {
        return range.low + (range.high - range.low) * (static_cast<double>(cell) + 0.5) / side;
    };
    const bool crowded = std::ssize(cells) - std::ranges::count(cells, 0U) > 2000;
    painter.setPen(Qt::NoPen);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] == 0) {
            continue;
        }
        const QPointF at = toPixel.map(
            QPointF(centre(density.support, cell % side), centre(density.confidence, cell / side)));
        const QColor ink = withAlpha(colour, std::min(1.0, 0.45 + 0.2 * std::log10(cells[cell])));
        if (crowded) {
            painter.fillRect(QRectF(at - QPointF(1.25, 1.25), QSizeF(2.5, 2.5)), ink);
        } else {
            painter.setBrush(ink);
            painter.drawEllipse(at, 2.2, 2.2);
        }
    }
}

} // namespace

RuleCountChart::RuleCountChart(Split split, const rules::Phrases& phrases,
                               const rules::RuleSet& set, const rules::RuleCounts& counts,
                               rules::RuleFilter filter, std::size_t mostRows)
    : split_(split), filter_(std::move(filter)) {
    std::vector<std::uint32_t> features = concludedFeatures(set, counts, mostRows);
    axisTitle =
        split == Split::ByType ? Tr::tr("Rules, by their type") : Tr::tr("Rules, by their outcome");
    if (features.size() > mostRows) {
        axisTitle = Tr::tr("The top %1 of %2 columns").arg(mostRows).arg(features.size());
        features.resize(mostRows);
    }
    for (const rules::RuleType type : rules::allRuleTypes) {
        const auto index = static_cast<std::size_t>(type);
        if (split == Split::ByType &&
            std::ranges::any_of(counts.byOutcomeItem, [&](auto& of) { return of[index] > 0; })) {
            types_.push_back(type);
            legend.push_back({typeTitle(type), categoryColour(index), typeExplanation(type)});
        }
    }
    const std::vector<rules::ItemId> concluded = set.concludedItems();
    const auto valueOf = [&](rules::ItemId item) {
        return set.items.items[item].condition.name.value;
    };
    for (const QString value : {"low", "mid", "high"}) {
        if (split == Split::ByValue && std::ranges::contains(concluded, value, valueOf)) {
            partOfValue(value);
        }
    }
    for (const std::uint32_t feature : features) {
        Row row{phrases.column(feature), std::vector<double>(mostCountParts)};
        for (const rules::ItemId item : concluded) {
            if (set.items.items[item].feature != feature || counts.concluding(item) == 0) {
                continue;
            }
            for (std::size_t part = 0; part < types_.size(); ++part) {
                row.amounts[part] += counts.concluding(item, types_[part]);
            }
            if (split == Split::ByValue) {
                row.amounts[partOfValue(valueOf(item))] += counts.concluding(item, filter_.type);
            }
        }
        row.note = formatNumber(std::accumulate(row.amounts.begin(), row.amounts.end(), 0.0));
        rows.push_back(std::move(row));
        columns_ << set.items.features[feature].name;
    }
}

std::size_t RuleCountChart::partOfValue(const QString& value) {
    if (!values_.contains(value) && values_.size() < mostCountParts) {
        const bool last = values_.size() + 1 == mostCountParts;
        const rules::NamedValue name{QString(), value};
        const QString word = binColour(value) ? rules::binWord(rules::Condition{name}, {}) : value;
        legend.push_back({last ? Tr::tr("others") : word,
                          binColour(value).value_or(categoryColour(legend.size() + 2))});
        values_ << (last ? QString() : value);
    }
    return values_.contains(value) ? values_.indexOf(value) : mostCountParts - 1;
}

rules::RuleFilter RuleCountChart::filterAfterClick(const QPointF& point, const QRectF& area) const {
    rules::RuleFilter narrowed = filter_;
    rules::RuleFilter widened = filter_;
    widened.outcome = {};
    if (split_ == Split::ByType) {
        widened.type.reset();
        narrowed.type.reset();
    }
    const std::optional<std::size_t> row = rowAt(point, area);
    if (!row) {
        return widened;
    }
    narrowed.outcome = {columns_[static_cast<qsizetype>(*row)], {}};
    if (const auto segment = segmentAt(point, area); segment && split_ == Split::ByType) {
        narrowed.type = types_[segment->part];
    } else if (segment) {
        narrowed.outcome.value = values_[static_cast<qsizetype>(segment->part)];
    }
    return narrowed == filter_ ? widened : narrowed;
}

void RuleCountChart::paintMarks(QPainter& painter, const Layout& layout,
                                const Colours& colours) const {
    StackedBarChart::paintMarks(painter, layout, colours);
    const rules::NamedValue& outcome = filter_.outcome;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const bool rowShown =
            outcome.column.isEmpty() || outcome.column == columns_[static_cast<qsizetype>(row)];
        double reached = 0;
        for (std::size_t part = 0; part < legend.size(); ++part) {
            const bool partShown = split_ == Split::ByType
                                       ? filter_.type.value_or(types_[part]) == types_[part]
                                       : outcome.value.isEmpty() ||
                                             outcome.value == values_[static_cast<qsizetype>(part)];
            QRectF box = layout.rowBox(row);
            box.setLeft(layout.xOf(reached));
            box.setRight(layout.xOf(reached += rows[row].amounts[part]));
            if (!rowShown || !partShown) {
                painter.fillRect(box, withAlpha(colours.surface, 0.72));
            }
        }
    }
}

std::shared_ptr<const XyChart> ruleScatter(const rules::RuleDensity& density,
                                           const rules::RuleFilter& filter, bool tested) {
    auto chart = std::make_shared<XyChart>();
    chart->x = {metricTitle(rules::Metric::Support), density.support.low, density.support.high,
                true};
    chart->y = {metricTitle(rules::Metric::Confidence), density.confidence.low,
                density.confidence.high, true};

    if (tested) {
        chart->series = {{.name = Tr::tr("Supported")},
                         {.name = Tr::tr("Others"), .colour = neutralGrey}};
    }
    chart->overlay = [density, support = filter.range(rules::Metric::Support),
                      confidence = filter.range(rules::Metric::Confidence)](
                         QPainter& painter, const QTransform& toPixel, const Colours& colours) {
        paintRuleDots(painter, toPixel, density, density.rules, neutralGrey);
        paintRuleDots(painter, toPixel, density, density.supported, colours.accent);
        if (support == rules::Range() && confidence == rules::Range()) {
            return;
        }
        const auto corner = [&](double x, double y) {
            return QPointF(std::clamp(x, density.support.low, density.support.high),
                           std::clamp(y, density.confidence.low, density.confidence.high));
        };
        painter.setPen(QPen(colours.accent, 1.25));
        painter.setBrush(withAlpha(colours.accent, 0.12));
        painter.drawRect(toPixel.mapRect(
            QRectF(corner(support.low, confidence.low), corner(support.high, confidence.high))));
    };
    return chart;
}

} // namespace playatlas
