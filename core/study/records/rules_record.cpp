#include "core/study/records/rules_record.h"

#include "core/study/records/rules_fields.h"
#include "core/study/rules_work.h"

namespace playatlas::records {
namespace rules_v1 {
namespace {

Condition storedCondition(const rules::Condition& condition) {
    return {condition.name.column, condition.name.value, condition.cuts};
}

Range storedRange(const rules::BinRange& range) {
    return {range.from, range.to, range.digits};
}

Settings storedSettings(const rules::Settings& settings) {
    Settings stored{
        .shape = byteOf(settings.shape),
        .thresholds = each(rules::allMetrics,
                           [&](rules::Metric metric) { return settings.thresholds.of(metric); }),
        .maxLength = settings.maxLength,
        .cuts =
            each(settings.cuts, [](auto& cuts) { return Condition{cuts.first, {}, cuts.second}; }),
        .outcomes = each(settings.outcomes, [](auto& name) { return storedCondition({name}); }),
        .focusName = settings.focusName};
    if (settings.focus) {
        stored.focusRows = static_cast<std::uint32_t>(settings.focus->rowCount());
        stored.focus.assign(settings.focus->words().begin(), settings.focus->words().end());
    }
    return stored;
}

Feature storedFeature(const rules::Feature& feature) {
    return {feature.name, byteOf(feature.role), byteOf(feature.ofPlayer), feature.rated};
}

Item storedItem(const rules::Item& item) {
    return {storedCondition(item.condition), storedRange(item.range), item.feature, item.episodes};
}

Mined storedMined(const rules::RuleSet& set, std::uint64_t inputs) {
    using rules::Rule;
    return {
        inputs,
        storedSettings(set.settings),
        set.searchSeconds,
        set.items.tableRows,
        set.items.rowAt,
        set.items.lastOfPlayer,
        byteOf(set.items.playersNamed),
        each(set.items.features, storedFeature),
        each(set.items.items, storedItem),
        each(set.outcomes, [](auto& one) { return Outcome{one.items, one.rated, one.episodes}; }),
        set.pool,
        each(set.rules, &Rule::length),
        each(set.rules, &Rule::outcome),
        each(set.rules, &Rule::matching),
        each(set.rules, &Rule::both),
        each(set.rules, &Rule::players),
        each(set.rules, [](const Rule& rule) { return byteOf(rule.type); }),
        each(set.rules, [](const Rule& rule) { return byteOf(rule.redundant); }),
        each(set.rules, [](const Rule& rule) { return byteOf(rule.top); })};
}

Association storedAssociation(const rules::Association& found) {
    return {{found.experience.feature, found.experience.code, found.experience.value},
            {found.feature.feature, found.feature.code, found.feature.value},
            found.correlation,
            found.score,
            found.pValue,
            found.episodes,
            found.players};
}

Finding storedFinding(const rules::Finding& finding) {
    return {finding.experience,
            finding.pValue,
            finding.association.value_or(none),
            finding.rule.value_or(none),
            finding.foldedAssociations,
            finding.foldedRules,
            finding.sides.upper,
            finding.sides.lower,
            storedRange(finding.sides.upperRange),
            storedRange(finding.sides.lowerRange),
            each(finding.twins, [](const rules::TwinConditions& twins) {
                return Twins{twins.items, byteOf(twins.ofFindingItself)};
            })};
}

Evidence storedEvidence(const rules::Evidence& evidence, std::uint64_t seed) {
    const std::vector<rules::RuleTest>& tests = evidence.tests.ofRule;
    return {seed,
            evidence.seconds,
            evidence.tests.shuffles,
            each(tests, &rules::RuleTest::score),
            each(tests, &rules::RuleTest::pValue),
            each(tests, [](auto& test) { return byteOf(test.everyConditionAdds); }),
            each(evidence.associations, storedAssociation),
            each(evidence.findings.ofPlay, storedFinding),
            each(evidence.findings.ofRatings, storedFinding),
            each(evidence.findings.leads, storedFinding),
            each(evidence.stretches, [](const rules::Stretches& units) {
                return Stretches{units.positions, units.ends, units.playerEnds};
            })};
}

Note storedNote(const RuleNote& note) {
    return {each(note.rule.premise, storedCondition), each(note.rule.outcome, storedCondition),
            byteOf(note.starred), note.text};
}

} // namespace
} // namespace rules_v1

Section rulesSection(const RulesWork& work) {
    rules_v1::Work stored{rules_v1::storedSettings(work.settings),
                          each(work.notes, rules_v1::storedNote)};
    if (work.mined) {
        stored.mined.push_back(rules_v1::storedMined(*work.mined, work.minedFrom));
    }
    if (work.evidence) {
        stored.evidence.push_back(rules_v1::storedEvidence(*work.evidence, work.evidenceSeed));
    }
    return pack("rules", 1, stored);
}

} // namespace playatlas::records
