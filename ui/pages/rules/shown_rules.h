#pragma once

#include "core/rules/phrases.h"
#include "core/study/rules_work.h"

namespace playatlas {

/// The mined rules as the page's views show them. Immutable, so their workers share it.
struct ShownRules {
    /// For a study that has mined rules.
    explicit ShownRules(const Study& study)
        : table(analysisTable(study)), work(*study.rules), set(*work.mined), phrases(table, set),
          fitsTable(work.minedFrom == rulesInputs(table)) {}

    const rules::Evidence* evidence() const { return work.evidence.get(); }
    /// Supported, but not in every one of its conditions.
    bool isPartlySupported(std::uint32_t index) const {
        const rules::RuleTest test = testOf(evidence(), index);
        return test.supported() && !test.everyConditionAdds && set.rules[index].length > 1;
    }
    /// Empty while there are none.
    std::span<const rules::RuleTest> tests() const {
        return work.evidence ? std::span(work.evidence->tests.ofRule)
                             : std::span<const rules::RuleTest>();
    }

    Table table;
    RulesWork work; ///< For its result; the settings and notes may have changed since.
    const rules::RuleSet& set;
    rules::Phrases phrases;
    bool fitsTable; ///< Otherwise the rules' episodes cannot be traced to today's rows.
};

/// How far a rule can be trusted, in a sentence or two.
QString ruleVerdict(const ShownRules& shown, std::uint32_t index);

using ShownRulesPointer = std::shared_ptr<const ShownRules>;

} // namespace playatlas
