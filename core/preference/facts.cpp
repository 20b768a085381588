#include "core/preference/facts.h"
#include "core/base/indices.h"

#include <algorithm>

namespace playatlas::preference {
namespace {

/// `lean` is positive for a win, negative for a loss and zero where there was no chance.
Tally tallyOf(const Comparisons& comparisons, const std::function<int(const Comparison&)>& lean) {
    std::vector<double> wins;
    std::vector<Units> units;
    for (const Comparison& comparison : comparisons) {
        if (const int own = lean(comparison); own != 0) {
            wins.push_back(own > 0 ? 1 : 0);
            units.push_back(comparison.units);
        }
    }
    return {static_cast<std::size_t>(std::ranges::count(wins, 1.0)), wins.size(),
            shareOverUnits(wins, units)};
}

int leanToVariant(const Column& variants, std::int32_t code, const Comparison& comparison) {
    const std::int32_t preferred = variants.codes()[comparison.preferred];
    const std::int32_t other = variants.codes()[comparison.other];
    if (preferred == missingCode || other == missingCode) {
        return 0;
    }
    return static_cast<int>(preferred == code) - static_cast<int>(other == code);
}

std::vector<std::int32_t> variantsThatMet(const Comparisons& comparisons,
                                          const std::optional<Column>& variants) {
    std::vector<std::int32_t> codes;
    for (std::int32_t code = 0; variants && std::cmp_less(code, variants->labelCount()); ++code) {
        if (std::ranges::any_of(comparisons, [&](const Comparison& comparison) {
                return leanToVariant(*variants, code, comparison) != 0;
            })) {
            codes.push_back(code);
        }
    }
    return codes;
}

struct SimpleRule {
    Baseline baseline;
    std::function<int(const Comparison&)> lean;
};

std::vector<SimpleRule> simpleRules(const Comparisons& comparisons,
                                    const std::optional<Column>& variants) {
    std::vector<SimpleRule> rules;
    if (const auto codes = variantsThatMet(comparisons, variants); codes.size() == 2) {
        for (const std::int32_t code : codes) {
            rules.push_back({Baseline{BaselineRule::Variant, variants->label(code)},
                             [&variants, code](const Comparison& comparison) {
                                 return leanToVariant(*variants, code, comparison);
                             }});
        }
    }
    if (std::ranges::any_of(comparisons, [](const Comparison& own) { return own.later != 0; })) {
        rules.push_back(
            {{BaselineRule::Earlier}, [](const Comparison& own) { return -own.later; }});
        rules.push_back({{BaselineRule::Later}, [](const Comparison& own) { return own.later; }});
    }
    if (rules.empty()) {
        rules.push_back({{BaselineRule::Chance}, [](const Comparison&) { return 0; }});
    }
    return rules;
}

const SimpleRule& bestRule(const std::vector<SimpleRule>& rules, const Comparisons& comparisons,
                           std::span<const std::uint32_t> training) {
    return *std::ranges::max_element(rules, {}, [&](const SimpleRule& rule) {
        std::int64_t lead = 0;
        for (const std::uint32_t index : training) {
            lead += rule.lean(comparisons[index]);
        }
        return lead;
    });
}

} // namespace

Facts countFacts(const Comparisons& comparisons, const std::optional<Column>& variants) {
    Facts facts{tallyOf(comparisons, [](const Comparison& own) { return -own.later; })};
    for (const std::int32_t code : variantsThatMet(comparisons, variants)) {
        const auto lean = [&](const Comparison& own) {
            return leanToVariant(*variants, code, own);
        };
        const Tally first =
            tallyOf(comparisons, [&](const Comparison& own) { return -own.later * lean(own); });
        facts.variants.push_back(
            {variants->label(code), tallyOf(comparisons, lean), first.share.value});
    }
    std::ranges::stable_sort(facts.variants, std::greater(),
                             [](const VariantTally& variant) { return variant.tally.share.value; });
    return facts;
}

double creditFor(double logOddsOfAnswer) {
    return logOddsOfAnswer == 0 ? 0.5 : static_cast<double>(logOddsOfAnswer > 0);
}

TestedBaseline testBaseline(const Comparisons& comparisons, const std::vector<Split>& splits,
                            const std::optional<Column>& variants) {
    const std::vector<SimpleRule> rules = simpleRules(comparisons, variants);
    TestedBaseline tested{bestRule(rules, comparisons, indicesBelow(comparisons.size())).baseline};
    tested.credits.resize(splits.empty() ? 0 : comparisons.size());
    for (const Split& split : splits) {
        const SimpleRule& rule = bestRule(rules, comparisons, split.training);
        for (const std::uint32_t index : split.test) {
            tested.credits[index] = creditFor(rule.lean(comparisons[index]));
        }
    }
    tested.baseline.accuracy = shareOverUnits(tested.credits, unitsOf(comparisons));
    return tested;
}

} // namespace playatlas::preference
