#pragma once

#include "core/rules/items.h"

namespace playatlas::rules {

/// What some rules conclude: one item, or several under the general template.
struct Outcome {
    std::vector<ItemId> items;
    std::uint32_t rated = 0;    ///< The episodes that count for it.
    std::uint32_t episodes = 0; ///< Those of them in which it holds.
};

struct Rule {
    std::uint32_t firstItem = 0; ///< Where its premise begins in the list's pool.
    std::uint32_t outcome = 0;
    std::uint32_t matching = 0; ///< Rated episodes that meet the premise.
    std::uint32_t both = 0;
    std::uint32_t players = 0; ///< Distinct players among `both`.
    std::uint8_t length = 0;
    RuleType type = RuleType::Other;
    bool redundant = false; ///< Some of its conditions alone reach its confidence.
    bool top = false;       ///< In the top fifth on confidence, lift, conviction or leverage.
};

/// Rules whose premises share one pool, so that a rule costs 24 bytes and 2 for each condition.
struct RuleList {
    std::vector<Rule> rules;
    std::vector<ItemId> pool;

    std::span<const ItemId> premise(const Rule& rule) const {
        return {pool.data() + rule.firstItem, rule.length};
    }
};

/// A rule in terms of column names, values and cuts, which outlives the run that found it.
struct PortableRule {
    std::vector<Condition> premise;
    std::vector<Condition> outcome;

    /// "a=low & b=x → Fun=high".
    QString text() const;
    /// Names the same values, wherever the cuts lie and in whatever order the columns come.
    bool sameValuesAs(const PortableRule& other) const;
    bool operator==(const PortableRule&) const = default;
};

/// Every rule that met the settings, in the order of their text. It stands without the table.
struct RuleSet : RuleList {
    Settings settings;
    ItemTable items;
    std::vector<Outcome> outcomes;
    double searchSeconds = 0;

    Counts counts(const Rule& rule) const {
        const Outcome& outcome = outcomes[rule.outcome];
        return {outcome.rated, rule.matching, outcome.episodes, rule.both};
    }
    std::span<const ItemId> outcomeOf(const Rule& rule) const {
        return outcomes[rule.outcome].items;
    }
    /// For a rule that concludes one value.
    const Item& outcomeItem(const Rule& rule) const { return items.items[outcomeOf(rule).front()]; }
    /// The items that some outcome has, ascending.
    std::vector<ItemId> concludedItems() const;
    /// The rated episodes that meet the premise.
    Bits matching(const Rule& rule) const;
    /// The 2×2 table of any premise, listed or not.
    Counts countsOf(std::span<const ItemId> conditions, std::uint32_t outcome) const;

    /// "a=low & b=x", as in files.
    QString text(std::span<const ItemId> conditions) const;
    PortableRule portable(const Rule& rule) const;
    /// The index of the rule that names the same values.
    std::optional<std::uint32_t> find(const PortableRule& wanted) const;
};

} // namespace playatlas::rules
