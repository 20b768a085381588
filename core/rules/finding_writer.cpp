#include "core/rules/finding_writer.h"
#include "core/table/cells.h"

#include <algorithm>

namespace playatlas::rules {
namespace {

Sides sidesOf(const Table& table, const ItemTable& items, const Association& found) {
    const Column& experience = table.named(items.features[found.experience.feature].name);
    const Column& feature = table.named(items.features[found.feature.feature].name);
    const ColumnBins bins(feature, {}, RowSet::all(table.rowCount()));
    const auto upper = found.feature.isNumber() ? static_cast<std::int32_t>(bins.cuts().size())
                                                : found.feature.code;
    std::array<std::vector<double>, 2> values;
    for (const std::uint32_t row : items.rowAt) {
        const std::int32_t bin = bins.binAt(row);
        const bool middle = found.feature.isNumber() && bin != 0 && bin != upper;
        if (bin != missingCode && !middle && !experience.isMissing(row)) {
            values[bin == upper ? 1 : 0].push_back(
                numberOrIndicator(experience, row, found.experience.code));
        }
    }
    Sides sides{summarise(values[1]).mean, summarise(values[0]).mean};
    if (!bins.cuts().empty()) {
        sides.upperRange = bins.range(upper);
        sides.lowerRange = bins.range(0);
    }
    return sides;
}

} // namespace

Finding FindingWriter::ofAssociation(std::uint32_t index) const {
    const Association& found = evidence_.associations[index];
    return {.experience = found.experience.feature,
            .pValue = found.pValue,
            .association = index,
            .sides = sidesOf(table_, set_.items, found)};
}

Finding FindingWriter::ofRule(std::uint32_t index) const {
    return {.experience = set_.outcomeItem(set_.rules[index]).feature,
            .pValue = evidence_.tests.ofRule[index].pValue,
            .rule = index};
}

void FindingWriter::addTwins(Finding& finding) const {
    std::vector<ItemId> conditions;
    const auto addValuesOf = [&](std::uint32_t association) {
        const Contrast& contrast = evidence_.associations[association].feature;
        std::ranges::copy_if(
            set_.items.itemsOf(contrast.feature), std::back_inserter(conditions), [&](ItemId item) {
                return contrast.isNumber() || isDesigned(set_.items.featureOf(item).role) ||
                       set_.items.items[item].condition.name.value == contrast.value;
            });
    };
    const auto addPremiseOf = [&](std::uint32_t rule) {
        conditions.append_range(set_.premise(set_.rules[rule]));
    };
    finding.association ? addValuesOf(*finding.association) : addPremiseOf(*finding.rule);
    const std::size_t own = conditions.size();
    std::ranges::for_each(finding.foldedAssociations, addValuesOf);
    std::ranges::for_each(finding.foldedRules, addPremiseOf);
    QStringList told;
    for (std::size_t place = 0; place < conditions.size(); ++place) {
        const Feature& feature = set_.items.featureOf(conditions[place]);
        const std::vector<ItemId> same = twins_.of(conditions[place]);
        if (same.size() < 2 || told.contains(feature.name) ||
            (place >= own && !isDesigned(feature.role))) {
            continue;
        }
        finding.twins.push_back({same, place < own});
        for (const ItemId twin : same) {
            told << set_.items.featureOf(twin).name;
        }
    }
}

} // namespace playatlas::rules
