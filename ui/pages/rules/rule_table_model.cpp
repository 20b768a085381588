#include "ui/pages/rules/rule_table_model.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"
#include "ui/figures/colours.h"
#include "ui/widgets/controls.h"

namespace playatlas {
namespace {

using rules::SortKey;

constexpr std::array ruleColumns{
    SortKey::Premise, SortKey::Outcome,  SortKey::Evidence, SortKey::Confidence, SortKey::Lift,
    SortKey::Players, SortKey::Episodes, SortKey::Support,  SortKey::Conviction, SortKey::Leverage,
    SortKey::Type,    SortKey::Top,      SortKey::Redundant};

/// A column's title, and what it means.
std::pair<QString, QString> ruleHeader(SortKey key) {
    switch (key) {
    case SortKey::Premise:
        return {Tr::tr("When"), Tr::tr("The conditions, which all hold at once.")};
    case SortKey::Outcome:
        return {Tr::tr("Then"), Tr::tr("The outcome that tended to come with them.")};
    case SortKey::Evidence:
        return {Tr::tr("Evidence"), rules::evidenceExplanation()};
    case SortKey::Players:
        return {Tr::tr("Players"), Tr::tr("How many different players those episodes come from.")};
    case SortKey::Episodes:
        return {Tr::tr("Episodes"),
                Tr::tr("The episodes with both the conditions and the outcome.")};
    case SortKey::Type:
        return {
            Tr::tr("Rule type"),
            Tr::tr("Contextual, adaptive, dynamic or static, by what the conditions are about.")};
    case SortKey::Top:
        return {Tr::tr("Top set"),
                Tr::tr("In the best fifth on confidence, lift, conviction or leverage.")};
    case SortKey::Redundant:
        return {Tr::tr("Redundant"), rules::redundancyExplanation()};
    default:
        return {metricTitle(static_cast<rules::Metric>(key)),
                metricExplanation(static_cast<rules::Metric>(key))};
    }
}

bool isNumberColumn(SortKey key) {
    return key <= SortKey::Leverage || key == SortKey::Episodes || key == SortKey::Players;
}

bool isBestWhenHigh(SortKey key) {
    return isNumberColumn(key) || key == SortKey::Top;
}

int ruleColumnAlignment(SortKey key) {
    return Qt::AlignVCenter | (isNumberColumn(key) ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

void RuleTableModel::setRules(ShownRulesPointer shown, std::vector<std::uint32_t> order,
                              std::vector<std::uint32_t> starred) {
    beginResetModel();
    shown_ = std::move(shown);
    order_ = std::move(order);
    starred_ = std::move(starred);
    endResetModel();
}

SortKey RuleTableModel::keyOf(int column) {
    return ruleColumns.at(column);
}

int RuleTableModel::columnOf(SortKey key) {
    return static_cast<int>(std::ranges::find(ruleColumns, key) - ruleColumns.begin());
}

int RuleTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int RuleTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ruleColumns.size());
}

QString RuleTableModel::text(std::uint32_t index, SortKey key) const {
    const rules::RuleSet& set = shown_->set;
    const rules::Rule& rule = set.rules[index];
    const rules::RuleTest test = testOf(shown_->evidence(), index);
    switch (key) {
    case SortKey::Premise:
        return (std::ranges::binary_search(starred_, index) ? QStringLiteral("★ ") : QString()) +
               shown_->phrases.title(set.premise(rule));
    case SortKey::Outcome:
        return shown_->phrases.title(set.outcomeOf(rule));
    case SortKey::Evidence:
        return test.tested()
                   ? Tr::tr("%1, p %2")
                         .arg(shown_->isPartlySupported(index) ? Tr::tr("Partly supported")
                                                               : evidenceTitle(test),
                              rules::pValueText(test.pValue))
                   : evidenceTitle(test);
    case SortKey::Players:
        return formatCount(rule.players);
    case SortKey::Episodes:
        return formatCount(rule.both);
    case SortKey::Type:
        return typeTitle(rule.type);
    case SortKey::Top:
        return rule.top ? Tr::tr("yes") : QString();
    case SortKey::Redundant:
        return rule.redundant ? Tr::tr("yes") : QString();
    case SortKey::Support:
        return formatPercent(set.counts(rule).support(), 1);
    case SortKey::Confidence:
        return formatPercent(set.counts(rule).confidence());
    default:
        return formatDecimals(set.counts(rule).metric(static_cast<rules::Metric>(key)),
                              key == SortKey::Leverage ? 3 : 2);
    }
}

QVariant RuleTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::uint32_t rule = order_[index.row()];
    const SortKey key = keyOf(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return text(rule, key);
    case Qt::ToolTipRole:
        return plainToolTip(key == SortKey::Evidence
                                ? ruleVerdict(*shown_, rule)
                                : shown_->phrases.sentence(shown_->set.rules[rule]));
    case Qt::TextAlignmentRole:
        return ruleColumnAlignment(key);
    case Qt::ForegroundRole:
        if (key == SortKey::Evidence) {
            const Colours& colours = Colours::current();
            const bool holds =
                testOf(shown_->evidence(), rule).supported() && !shown_->isPartlySupported(rule);
            return holds ? colours.accent : colours.muted;
        }
        return {};
    default:
        return {};
    }
}

QVariant RuleTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return ruleHeader(keyOf(section)).first;
    case Qt::ToolTipRole:
        return plainToolTip(ruleHeader(keyOf(section)).second);
    case Qt::TextAlignmentRole:
        return ruleColumnAlignment(keyOf(section));
    case Qt::InitialSortOrderRole:
        return isBestWhenHigh(keyOf(section)) ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

} // namespace playatlas
