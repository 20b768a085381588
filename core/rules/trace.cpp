#include "core/rules/trace.h"

#include "core/base/wording.h"
#include "core/rules/conditions.h"
#include "core/rules/twins.h"

#include <algorithm>
#include <unordered_map>

namespace playatlas::rules {
namespace {

void findRelatives(const RuleSet& set, const Rule& rule, RuleTrace& trace) {
    const std::span<const ItemId> premise = set.premise(rule);
    for (std::uint32_t index = 0; index < set.rules.size(); ++index) {
        const Rule& other = set.rules[index];
        if (other.outcome != rule.outcome) {
            continue;
        }
        if (other.length < rule.length && std::ranges::includes(premise, set.premise(other))) {
            trace.moreGeneral.push_back(index);
        } else if (other.length > rule.length &&
                   std::ranges::includes(set.premise(other), premise)) {
            trace.moreSpecific.push_back(index);
        }
    }
    for (std::vector<std::uint32_t>* relatives : {&trace.moreGeneral, &trace.moreSpecific}) {
        std::ranges::stable_sort(*relatives, {}, [&](std::uint32_t index) {
            const Rule& other = set.rules[index];
            return std::pair(std::abs(other.length - rule.length), -set.counts(other).confidence());
        });
    }
}

} // namespace

RuleTrace traceRule(const RuleSet& set, const Evidence* evidence, std::uint32_t index) {
    const Rule& rule = set.rules[index];
    const std::span<const ItemId> premise = set.premise(rule);
    const Twins twins(set.items);
    RuleTrace trace{set.counts(rule)};
    for (std::size_t place = 0; place < premise.size(); ++place) {
        std::vector<ItemId> others(premise.begin(), premise.end());
        std::erase(others, premise[place]);
        Contribution contribution{premise[place], set.countsOf(others, rule.outcome)};
        if (evidence != nullptr && evidence->tests.ofRule[index].tested()) {
            const std::uint32_t experience = set.outcomeItem(rule).feature;
            contribution.beyondChance =
                others.empty() ? evidence->tests.ofRule[index].supported()
                               : conditionScore(set, evidence->stretches[experience], rule,
                                                place) >= scoreBeyondChance(set.items.items.size());
        }
        contribution.twins = twins.of(premise[place]);
        std::erase(contribution.twins, premise[place]);
        trace.contributions.push_back(contribution);
    }
    findRelatives(set, rule, trace);
    Bits episodes = set.matching(rule);
    trace.counterExamples = set.items.rowsOf(episodes);
    set.items.keepMatching(episodes, set.outcomeOf(rule));
    trace.examples = set.items.rowsOf(episodes);
    trace.counterExamples -= trace.examples;
    return trace;
}

std::vector<TraceGroup> groupEpisodes(const Table& table, const MovedCuts& cuts,
                                      const RuleTrace& trace, const QString& column) {
    std::optional<ColumnBins> bins;
    Players players;
    if (column.isEmpty()) {
        players = table.players();
    } else {
        bins.emplace(table.named(column), cuts, RowSet::all(table.rowCount()));
    }
    const auto nameOf = [&](std::uint32_t row) {
        if (!bins) {
            return table.playerName(row);
        }
        if (bins->column().isMissing(row)) {
            return Tr::tr("(missing)");
        }
        return bins->bins().empty() ? bins->column().text(row) : bins->title(bins->binAt(row));
    };
    std::vector<TraceGroup> groups;
    std::unordered_map<std::int64_t, std::size_t> placeOf;
    const auto groupOf = [&](std::uint32_t row) -> TraceGroup& {
        const std::int64_t key =
            bins ? bins->binAt(row) - std::int64_t{bins->column().isMissing(row)}
                 : std::int64_t{players.ofRow[row]};
        const auto [entry, isNew] = placeOf.try_emplace(key, groups.size());
        return isNew ? groups.emplace_back(TraceGroup{nameOf(row)}) : groups[entry->second];
    };
    for (const std::uint32_t row : trace.examples.rows()) {
        groupOf(row).examples.push_back(row);
    }
    for (const std::uint32_t row : trace.counterExamples.rows()) {
        groupOf(row).counterExamples.push_back(row);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const TraceGroup& group) {
        return group.examples.size() + group.counterExamples.size();
    });
    return groups;
}

} // namespace playatlas::rules
