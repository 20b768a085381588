#include "core/base/error.h"
#include "core/study/records/rules_fields.h"
#include "core/study/records/rules_record.h"
#include "core/study/rules_work.h"

#include <algorithm>

namespace playatlas::records {
namespace rules_v1 {
namespace {

template <typename Index>
void requireBelow(const std::vector<Index>& indices, std::size_t count) {
    require(std::ranges::all_of(indices, [&](Index index) { return index < count; }));
}

/// Ends that cut `count` things into parts, none of them empty.
void requireEnds(const std::vector<std::uint32_t>& ends, std::size_t count) {
    require(std::ranges::adjacent_find(ends, std::greater_equal()) == ends.end() &&
            (ends.empty() ? count == 0 : ends.front() > 0 && ends.back() == count));
}

rules::Bits bitsOf(rules::Bits& words, std::size_t count) {
    require(words.size() == rules::wordsFor(count) &&
            (count % 64 == 0 || words.back() >> (count % 64) == 0));
    return std::move(words);
}

rules::Condition conditionOf(const Condition& stored) {
    return {{stored.column.text(), stored.value.text()}, stored.cuts};
}

rules::BinRange rangeOf(const Range& stored) {
    return {stored.from, stored.to, stored.digits};
}

rules::Settings settingsOf(Settings& stored) {
    rules::Settings settings{
        .shape = enumerator(stored.shape, rules::Template::Static),
        .maxLength = stored.maxLength,
        .outcomes =
            each(stored.outcomes, [](const Condition& one) { return conditionOf(one).name; }),
        .focusName = stored.focusName.text()};
    require(stored.thresholds.size() == rules::allMetrics.size());
    for (const rules::Metric metric : rules::allMetrics) {
        settings.thresholds.of(metric) = stored.thresholds[static_cast<std::size_t>(metric)];
    }
    for (const Condition& moved : stored.cuts) {
        settings.cuts[moved.column.text()] = moved.cuts;
    }
    if (stored.focusRows != none) {
        const rules::Bits focus = bitsOf(stored.focus, stored.focusRows);
        settings.focus = RowSet::where(stored.focusRows,
                                       [&](std::size_t row) { return rules::hasBit(focus, row); });
    }
    try {
        settings.validate();
    } catch (const Error&) {
        require(false);
    }
    return settings;
}

rules::ItemTable itemsOf(Mined& stored) {
    const std::size_t size = stored.rowAt.size();
    require(stored.items.size() <= std::numeric_limits<rules::ItemId>::max());
    requireBelow(stored.rowAt, stored.tableRows);
    const auto featureOf = [&](Feature& feature) {
        const Role role = enumerator(feature.role, Role::Experience);
        return rules::Feature{feature.name.text(), role, feature.ofPlayer != 0,
                              bitsOf(feature.rated, role == Role::Experience ? size : 0)};
    };
    const auto itemOf = [&](Item& item) {
        require(item.feature < stored.features.size());
        return rules::Item{conditionOf(item.condition), rangeOf(item.range), item.feature,
                           bitsOf(item.episodes, size)};
    };
    return {each(stored.features, featureOf),  each(stored.items, itemOf),
            std::move(stored.rowAt),           stored.tableRows,
            bitsOf(stored.lastOfPlayer, size), stored.playersNamed != 0};
}

rules::RuleSet ruleSetOf(Mined& stored) {
    rules::RuleSet set;
    set.pool = std::move(stored.pool);
    set.settings = settingsOf(stored.settings);
    set.items = itemsOf(stored);
    set.searchSeconds = stored.seconds;
    requireBelow(set.pool, set.items.items.size());
    set.outcomes = each(stored.outcomes, [&](const Outcome& outcome) {
        requireBelow(outcome.items, set.items.items.size());
        require(!outcome.items.empty() && outcome.episodes <= outcome.rated &&
                outcome.rated <= set.items.size());
        return rules::Outcome{outcome.items, outcome.rated, outcome.episodes};
    });
    const std::size_t count = stored.length.size();
    for (const std::size_t size :
         {stored.outcome.size(), stored.matching.size(), stored.both.size(), stored.players.size(),
          stored.type.size(), stored.redundant.size(), stored.top.size()}) {
        require(size == count);
    }
    requireBelow(stored.outcome, set.outcomes.size());
    set.rules.reserve(count);
    std::size_t used = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const rules::Rule& rule = set.rules.emplace_back(rules::Rule{
            static_cast<std::uint32_t>(used), stored.outcome[index], stored.matching[index],
            stored.both[index], stored.players[index], stored.length[index],
            enumerator(stored.type[index], rules::RuleType::Other), stored.redundant[index] != 0,
            stored.top[index] != 0});
        const rules::Counts counts = set.counts(rule);
        require(rule.length > 0 && counts.both > 0 && counts.premise <= counts.rated &&
                counts.both <= std::min(counts.premise, counts.consequent));
        used += rule.length;
    }
    require(used == set.pool.size());
    return set;
}

rules::Finding findingOf(const Finding& stored, const rules::RuleSet& set,
                         std::size_t associations) {
    const auto indexOf = [](std::uint32_t index, std::size_t count) {
        require(index == none || index < count);
        return index == none ? std::nullopt : std::optional(index);
    };
    require(stored.experience < set.items.features.size() &&
            (stored.association != none || stored.rule != none));
    requireBelow(stored.foldedAssociations, associations);
    requireBelow(stored.foldedRules, set.rules.size());
    return {stored.experience,
            stored.pValue,
            indexOf(stored.association, associations),
            indexOf(stored.rule, set.rules.size()),
            stored.foldedAssociations,
            stored.foldedRules,
            rules::Sides{stored.upper, stored.lower, rangeOf(stored.upperRange),
                         rangeOf(stored.lowerRange)},
            each(stored.twins, [&](const Twins& twins) {
                require(twins.items.size() > 1);
                requireBelow(twins.items, set.items.items.size());
                return rules::TwinConditions{twins.items, twins.ofFindingItself != 0};
            })};
}

rules::Evidence evidenceOf(Evidence& stored, const rules::RuleSet& set) {
    const std::size_t count = set.rules.size();
    require(stored.score.size() == count && stored.pValue.size() == count &&
            stored.everyConditionAdds.size() == count &&
            stored.stretches.size() == set.items.features.size());
    rules::Evidence evidence{.tests = {.shuffles = stored.shuffles}, .seconds = stored.seconds};
    evidence.tests.ofRule.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        evidence.tests.ofRule.push_back(
            {stored.score[index], stored.pValue[index], stored.everyConditionAdds[index] != 0});
    }
    const auto contrastOf = [&](const Contrast& contrast) {
        require(contrast.feature < set.items.features.size());
        return rules::Contrast{contrast.feature, contrast.code, contrast.value.text()};
    };
    evidence.associations = each(stored.associations, [&](const Association& found) {
        return rules::Association{contrastOf(found.experience),
                                  contrastOf(found.feature),
                                  found.correlation,
                                  found.score,
                                  found.pValue,
                                  found.episodes,
                                  found.players};
    });
    const auto read = [&](const Finding& finding) {
        return findingOf(finding, set, evidence.associations.size());
    };
    evidence.findings = {each(stored.ofPlay, read), each(stored.ofRatings, read),
                         each(stored.leads, read)};
    evidence.stretches = each(stored.stretches, [&](Stretches& units) {
        requireBelow(units.positions, set.items.size());
        requireEnds(units.ends, units.positions.size());
        requireEnds(units.playerEnds, units.ends.size());
        return rules::Stretches{std::move(units.positions), std::move(units.ends),
                                std::move(units.playerEnds)};
    });
    return evidence;
}

RuleNote noteOf(const Note& stored) {
    return {
        rules::PortableRule{each(stored.premise, conditionOf), each(stored.outcome, conditionOf)},
        stored.starred != 0, stored.text.text()};
}

} // namespace
} // namespace rules_v1

std::shared_ptr<const RulesWork> readRulesSection(const Section& section) {
    requireVersion(section.version, 1);
    auto stored = unpack<rules_v1::Work>(section);
    require(stored.mined.size() <= 1 && stored.evidence.size() <= stored.mined.size());
    RulesWork work{.settings = rules_v1::settingsOf(stored.settings),
                   .notes = each(stored.notes, rules_v1::noteOf)};
    for (rules_v1::Mined& mined : stored.mined) {
        work.mined = std::make_shared<const rules::RuleSet>(rules_v1::ruleSetOf(mined));
        work.minedFrom = mined.inputs;
    }
    for (rules_v1::Evidence& evidence : stored.evidence) {
        work.evidence =
            std::make_shared<const rules::Evidence>(rules_v1::evidenceOf(evidence, *work.mined));
        work.evidenceSeed = evidence.seed;
    }
    return std::make_shared<const RulesWork>(std::move(work));
}

} // namespace playatlas::records
