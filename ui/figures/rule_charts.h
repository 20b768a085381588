#pragma once

#include "core/rules/phrases.h"
#include "core/rules/query.h"
#include "ui/figures/row_chart.h"
#include "ui/figures/xy_chart.h"

namespace playatlas {

/// Rules counted by the column that they conclude: the CADS paper's Figures 1 and 2. What the
/// filter leaves out is faded.
class RuleCountChart : public StackedBarChart {
public:
    enum class Split : std::uint8_t { ByType, ByValue };

    RuleCountChart(Split split, const rules::Phrases& phrases, const rules::RuleSet& set,
                   const rules::RuleCounts& counts, rules::RuleFilter filter,
                   std::size_t mostRows = 14);

    /// The filter after a click: narrowed to that segment or row, or widened if it already was.
    rules::RuleFilter filterAfterClick(const QPointF& point, const QRectF& area) const;

protected:
    void paintMarks(QPainter& painter, const Layout& layout, const Colours& colours) const override;

private:
    std::size_t partOfValue(const QString& value);

    Split split_;
    rules::RuleFilter filter_;
    QStringList columns_;                ///< Of each row.
    std::vector<rules::RuleType> types_; ///< Of each part, when split by type.
    QStringList values_;                 ///< The same by value; empty for "all others".
};

/// Rules by support and confidence, with the filter's ranges as a box.
std::shared_ptr<const XyChart> ruleScatter(const rules::RuleDensity& density,
                                           const rules::RuleFilter& filter, bool tested);

} // namespace playatlas
