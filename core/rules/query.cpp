#include "core/rules/query.h"

#include "core/base/parallel.h"
#include "core/rules/phrases.h"
#include "core/rules/rule_details.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <numeric>

namespace playatlas::rules {
namespace {

constexpr std::size_t queryBlock = 1 << 16;

/// The filters that a rule fails, one bit each.
enum Failure : std::uint8_t {
    OfType = 1,
    OfOutcome = 2,
    OfFeature = 4,
    OfEvidence = 8,
    OfTop = 16,
    OfRedundancy = 32,
    OfScatter = 64,
};

bool meets(EvidenceFilter filter, const RuleTest& test) {
    switch (filter) {
    case EvidenceFilter::Supported:
        return test.supported();
    case EvidenceFilter::EveryConditionAdds:
        return test.everyConditionAdds;
    case EvidenceFilter::Unconfirmed:
        return test.tested() && !test.supported();
    case EvidenceFilter::Any:
        break;
    }
    return true;
}

/// The whole set's extent, so that the axes stay put while filters change.
RuleDensity emptyDensity(const RuleSet& set) {
    RuleDensity density{{1, 0}, {1, 0}};
    const auto widen = [](Range& range, double value) {
        range = {std::min(range.low, value), std::max(range.high, value)};
    };
    for (const Rule& rule : set.rules) {
        widen(density.support, set.counts(rule).support());
        widen(density.confidence, set.counts(rule).confidence());
    }
    for (Range* range : {&density.support, &density.confidence}) {
        const double margin = std::max(0.004, (range->high - range->low) * 0.03);
        *range = set.rules.empty() ? Range{0, 1} : Range{range->low - margin, range->high + margin};
    }
    density.rules.resize(RuleDensity::side * RuleDensity::side);
    density.supported.resize(density.rules.size());
    return density;
}

std::size_t cellOf(const Range& range, double value) {
    return static_cast<std::size_t>((value - range.low) / (range.high - range.low) *
                                    RuleDensity::side);
}

class Sieve {
public:
    Sieve(const Phrases& phrases, const RuleSet& set, std::span<const RuleTest> tests,
          const RuleFilter& filter)
        : set_(set), tests_(tests), filter_(filter) {
        const QStringList words = filter.text.split(u' ', Qt::SkipEmptyParts).mid(0, 32);
        allWords_ = (std::uint64_t{1} << words.size()) - 1;
        for (const Item& item : set.items.items) {
            const NamedValue& name = item.condition.name;
            const auto id = static_cast<ItemId>(marks_.size());
            const QString text = item.condition.text() + u' ' + phrases.title({&id, 1});
            Marks& marks = marks_.emplace_back(Marks{item.feature});
            for (qsizetype word = 0; word < words.size(); ++word) {
                marks.words |= (text.contains(words[word], Qt::CaseInsensitive) ? 1U : 0U) << word;
            }
            marks.isFeature = name.column == filter.feature;
            marks.isOutcome = filter.outcome.covers(name);
        }
    }

    void sift(std::uint32_t index, RuleView& view) const {
        const Rule& rule = set_.rules[index];
        const RuleTest test = tests_.empty() ? RuleTest() : tests_[index];
        const Counts counts = set_.counts(rule);
        const std::optional<unsigned> failed = failures(rule, counts, test);
        if (!failed) {
            return;
        }
        const auto passesBut = [&](unsigned ignored) { return (*failed & ~ignored) == 0; };
        RuleCounts& tally = view.counts;
        const auto type = static_cast<std::size_t>(rule.type);
        tally.byType[type] += passesBut(OfType);
        tally.top += passesBut(OfTop) && rule.top;
        tally.notRedundant += passesBut(OfRedundancy) && !rule.redundant;
        for (const ItemId item : set_.outcomeOf(rule)) {
            tally.byOutcomeItem[item][type] += passesBut(OfType | OfOutcome);
        }
        for (const ItemId item : set_.premise(rule)) {
            tally.byFeature[marks_[item].feature] += passesBut(OfFeature);
        }
        for (std::size_t choice = 0; choice < tally.byEvidence.size(); ++choice) {
            tally.byEvidence[choice] +=
                passesBut(OfEvidence) && meets(static_cast<EvidenceFilter>(choice), test);
        }
        if (passesBut(OfScatter)) {
            RuleDensity& density = tally.density;
            const std::size_t cell =
                cellOf(density.confidence, counts.confidence()) * RuleDensity::side +
                cellOf(density.support, counts.support());
            ++density.rules[cell];
            density.supported[cell] += test.supported();
        }
        if (*failed == 0) {
            view.rules.push_back(index);
        }
    }

private:
    struct Marks {
        std::uint32_t feature = 0;
        std::uint32_t words = 0;
        bool isFeature = false;
        bool isOutcome = false;
    };

    /// Nothing if the rule fails a filter that has no counts of its own.
    std::optional<unsigned> failures(const Rule& rule, const Counts& counts,
                                     const RuleTest& test) const {
        std::uint64_t words = 0;
        bool hasFeature = filter_.feature.isEmpty();
        bool hasOutcome = filter_.outcome.column.isEmpty();
        for (const ItemId item : set_.premise(rule)) {
            words |= marks_[item].words;
            hasFeature |= marks_[item].isFeature;
        }
        for (const ItemId item : set_.outcomeOf(rule)) {
            words |= marks_[item].words;
            hasOutcome |= marks_[item].isOutcome;
        }
        const auto within = [&](Metric metric) {
            const Range& range = filter_.range(metric);
            return range == Range() || range.contains(counts.metric(metric));
        };
        if (words != allWords_ || !filter_.length.contains(rule.length) || !within(Metric::Lift) ||
            !within(Metric::Conviction) || !within(Metric::Leverage)) {
            return std::nullopt;
        }
        const auto unless = [](bool passes, Failure failure) {
            return passes ? 0U : unsigned{failure};
        };
        return unless(filter_.type.value_or(rule.type) == rule.type, OfType) |
               unless(hasOutcome, OfOutcome) | unless(hasFeature, OfFeature) |
               unless(meets(filter_.evidence, test), OfEvidence) |
               unless(rule.top || !filter_.topOnly, OfTop) |
               unless(!rule.redundant || !filter_.hideRedundant, OfRedundancy) |
               unless(within(Metric::Support) && within(Metric::Confidence), OfScatter);
    }

    const RuleSet& set_;
    std::span<const RuleTest> tests_;
    const RuleFilter& filter_;
    std::vector<Marks> marks_; ///< Of each item.
    std::uint64_t allWords_ = 0;
};

void addCounts(std::span<std::uint32_t> total, std::span<const std::uint32_t> part) {
    std::ranges::transform(total, part, total.begin(), std::plus());
}

void addView(RuleView& total, const RuleView& part) {
    total.rules.append_range(part.rules);
    RuleCounts& counts = total.counts;
    addCounts(counts.byType, part.counts.byType);
    for (std::size_t item = 0; item < counts.byOutcomeItem.size(); ++item) {
        addCounts(counts.byOutcomeItem[item], part.counts.byOutcomeItem[item]);
    }
    addCounts(counts.byFeature, part.counts.byFeature);
    addCounts(counts.byEvidence, part.counts.byEvidence);
    counts.top += part.counts.top;
    counts.notRedundant += part.counts.notRedundant;
    addCounts(counts.density.rules, part.counts.density.rules);
    addCounts(counts.density.supported, part.counts.density.supported);
}

/// Whole numbers in the order of the values.
template <typename Unsigned, typename Float>
Unsigned orderedBits(Float value) {
    constexpr Unsigned sign = Unsigned{1} << (8 * sizeof(Unsigned) - 1);
    const auto bits = std::bit_cast<Unsigned>(value);
    return (bits & sign) != 0 ? ~bits : bits | sign;
}

std::uint64_t sortValue(const RuleSet& set, std::span<const RuleTest> tests,
                        std::span<const std::uint32_t> outcomeRank, SortKey key,
                        std::uint32_t index) {
    const Rule& rule = set.rules[index];
    switch (key) {
    case SortKey::Type:
        return static_cast<std::uint64_t>(rule.type);
    case SortKey::Premise:
        return index;
    case SortKey::Outcome:
        return outcomeRank[rule.outcome];
    case SortKey::Episodes:
        return rule.both;
    case SortKey::Players:
        return rule.players;
    case SortKey::Top:
        return rule.top ? 1 : 0;
    case SortKey::Redundant:
        return rule.redundant ? 1 : 0;
    case SortKey::Evidence:
        if (tests.empty()) {
            return ~orderedBits<std::uint64_t>(set.counts(rule).leverage());
        }
        return std::uint64_t{
                   orderedBits<std::uint32_t>(tests[index].tested() ? tests[index].pValue : 2.0F)}
                   << 32 |
               ~orderedBits<std::uint32_t>(tests[index].score);
    default:
        return orderedBits<std::uint64_t>(set.counts(rule).metric(static_cast<Metric>(key)));
    }
}

void sortRules(std::vector<std::uint32_t>& rules, const RuleSet& set,
               std::span<const RuleTest> tests, RuleOrder order) {
    struct Entry {
        std::uint64_t value = 0;
        std::uint32_t rule = 0;
    };
    const auto before = [](const Entry& a, const Entry& b) {
        return a.value < b.value + (a.rule < b.rule ? 1 : 0);
    };
    const auto ranks = order.key == SortKey::Outcome ? outcomeRanks(set) : std::vector<unsigned>();
    std::vector<Entry> entries(rules.size());
    const std::size_t half = rules.size() / 2 + 1;
    parallelBlocks(rules.size(), half, [&](std::size_t begin, std::size_t end) {
        for (std::size_t place = begin; place < end; ++place) {
            const std::uint64_t value = sortValue(set, tests, ranks, order.key, rules[place]);
            // No value is the largest number or turns into it, so `before` cannot overflow.
            entries[place] = {order.descending ? ~value - 1 : value, rules[place]};
        }
        boost::sort::pdqsort_branchless(&entries[begin], &entries[begin] + (end - begin), before);
    });
    std::size_t first = 0;
    std::size_t second = half;
    for (std::uint32_t& rule : rules) {
        const bool fromSecond =
            first == half || (second < entries.size() && before(entries[second], entries[first]));
        rule = entries[fromSecond ? second++ : first++].rule;
    }
}

} // namespace

std::uint32_t RuleCounts::concluding(ItemId item, std::optional<RuleType> type) const {
    const PerType& counts = byOutcomeItem[item];
    return type ? counts[static_cast<std::size_t>(*type)]
                : std::accumulate(counts.begin(), counts.end(), 0U);
}

RuleView queryRules(const Table& table, const RuleSet& set, std::span<const RuleTest> tests,
                    const RuleFilter& filter, RuleOrder order) {
    RuleView view;
    view.counts.byOutcomeItem.resize(set.items.items.size());
    view.counts.byFeature.resize(set.items.features.size());
    view.counts.density = emptyDensity(set);
    const Sieve sieve(Phrases(table, set), set, tests, filter);
    const std::size_t count = filter.among ? filter.among->size() : set.rules.size();
    std::vector<RuleView> parts((count + queryBlock - 1) / queryBlock, view);
    parallelBlocks(count, queryBlock, [&](std::size_t begin, std::size_t end) {
        for (std::size_t place = begin; place < end; ++place) {
            sieve.sift(filter.among ? (*filter.among)[place] : static_cast<std::uint32_t>(place),
                       parts[begin / queryBlock]);
        }
    });
    for (const RuleView& part : parts) {
        addView(view, part);
    }
    sortRules(view.rules, set, tests, order);
    return view;
}

} // namespace playatlas::rules
