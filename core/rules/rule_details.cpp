#include "core/rules/rule_details.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/selection.h"

#include <oneapi/tbb/parallel_sort.h>

#include <algorithm>
#include <numeric>

namespace playatlas::rules {
namespace {

constexpr std::size_t detailBlock = 1024;

std::vector<std::uint32_t> ranksOfTexts(const QStringList& texts) {
    std::vector<std::uint32_t> order = indicesBelow(texts.size());
    std::ranges::stable_sort(order, [&](auto a, auto b) { return texts[a] < texts[b]; });
    std::vector<std::uint32_t> ranks(order.size());
    for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
        ranks[order[rank]] = rank;
    }
    return ranks;
}

/// A rule, with as many of its conditions' ranks as fit in one number, which settles most
/// comparisons without a look at the rule.
struct TextKey {
    std::uint64_t leading = 0;
    std::uint32_t piece = 0;
    std::uint32_t index = 0;
};

std::vector<TextKey> textKeys(std::vector<RuleList>& pieces,
                              const std::vector<std::uint32_t>& itemRanks) {
    std::vector<std::size_t> starts{0};
    for (const RuleList& piece : pieces) {
        starts.push_back(starts.back() + piece.rules.size());
    }
    const auto width = static_cast<std::size_t>(std::bit_width(itemRanks.size() | 1U));
    std::vector<TextKey> keys(starts.back());
    parallelFor(pieces.size(), [&](std::size_t number) {
        RuleList& piece = pieces[number];
        for (std::uint32_t index = 0; index < piece.rules.size(); ++index) {
            const Rule& rule = piece.rules[index];
            const auto premise = std::span(piece.pool).subspan(rule.firstItem, rule.length);
            std::ranges::sort(premise);
            std::uint64_t leading = 0;
            for (std::size_t place = 0; place < 64 / width; ++place) {
                leading <<= width;
                leading |= place < premise.size() ? itemRanks[premise[place]] + 1 : 0;
            }
            keys[starts[number] + index] = {leading, static_cast<std::uint32_t>(number), index};
        }
    });
    return keys;
}

/// Looks for a part of a premise with at least the rule's confidence.
class RedundancyCheck {
public:
    explicit RedundancyCheck(const ItemTable& items) : items_(items) {}

    bool isRedundant(const Rule& rule, std::span<const ItemId> premise, const Bits& rated,
                     const Bits& holds) {
        rule_ = &rule;
        premise_ = premise;
        holds_ = &holds;
        stack_.resize(std::max(stack_.size(), premise.size()));
        // Dropping one condition nearly always tells, and spares a look at all the subsets.
        for (std::size_t left = 0; premise.size() > 3 && left < premise.size(); ++left) {
            stack_[0] = rated;
            items_.keepMatching(stack_[0], premise.first(left));
            items_.keepMatching(stack_[0], premise.subspan(left + 1));
            if (asConfident(stack_[0])) {
                return true;
            }
        }
        return anySubset(rated, 0, 0);
    }

private:
    bool asConfident(const Bits& matching) const {
        return std::uint64_t{countBoth(matching, *holds_)} * rule_->matching >=
               std::uint64_t{rule_->both} * countBits(matching);
    }

    bool anySubset(const Bits& matching, std::size_t size, std::size_t from) {
        for (std::size_t next = from; size + 1 < premise_.size() && next < premise_.size();
             ++next) {
            Bits& narrowed = stack_[size];
            narrowed = matching;
            intersect(narrowed, items_.items[premise_[next]].episodes);
            if (asConfident(narrowed) || anySubset(narrowed, size + 1, next + 1)) {
                return true;
            }
        }
        return false;
    }

    const ItemTable& items_;
    const Rule* rule_ = nullptr;
    std::span<const ItemId> premise_;
    const Bits* holds_ = nullptr;
    std::vector<Bits> stack_;
};

void markTopSet(RuleSet& set) {
    if (set.rules.empty()) {
        return;
    }
    constexpr std::array metrics{Metric::Confidence, Metric::Lift, Metric::Conviction,
                                 Metric::Leverage};
    const auto bars = parallelMap(metrics.size(), [&](std::size_t index) {
        std::vector<double> values(set.rules.size());
        std::ranges::transform(set.rules, values.begin(), [&](const Rule& rule) {
            return set.counts(rule).metric(metrics[index]);
        });
        const std::size_t last = values.size() - 1 - (values.size() - 1) / 5;
        selectNth(values, last);
        return values[last];
    });
    for (Rule& rule : set.rules) {
        for (std::size_t index = 0; index < metrics.size(); ++index) {
            rule.top = rule.top || set.counts(rule).metric(metrics[index]) >= bars[index];
        }
    }
}

} // namespace

std::vector<std::uint32_t> outcomeRanks(const RuleSet& set) {
    QStringList texts;
    for (const Outcome& outcome : set.outcomes) {
        texts << set.text(outcome.items);
    }
    return ranksOfTexts(texts);
}

void gatherInTextOrder(RuleSet& set, std::vector<RuleList> pieces, const Progress& progress) {
    QStringList itemTexts;
    for (const Item& item : set.items.items) {
        itemTexts << item.condition.text();
    }
    const std::vector<std::uint32_t> itemRanks = ranksOfTexts(itemTexts);
    const std::vector<std::uint32_t> outcomeRank = outcomeRanks(set);
    std::vector<TextKey> keys = textKeys(pieces, itemRanks);
    progress.report(0.2);
    tbb::parallel_sort(keys.begin(), keys.end(), [&](const TextKey& a, const TextKey& b) {
        if (a.leading != b.leading) {
            return a.leading < b.leading;
        }
        const Rule& first = pieces[a.piece].rules[a.index];
        const Rule& second = pieces[b.piece].rules[b.index];
        const auto one = pieces[a.piece].premise(first);
        const auto two = pieces[b.piece].premise(second);
        const auto order = std::lexicographical_compare_three_way(
            one.begin(), one.end(), two.begin(), two.end(),
            [&](ItemId x, ItemId y) { return itemRanks[x] <=> itemRanks[y]; });
        return std::is_eq(order) ? outcomeRank[first.outcome] < outcomeRank[second.outcome]
                                 : std::is_lt(order);
    });
    progress.report(0.8);
    set.rules.reserve(keys.size());
    set.pool.reserve(std::transform_reduce(pieces.begin(), pieces.end(), std::size_t{0},
                                           std::plus(), [](auto& p) { return p.pool.size(); }));
    for (const TextKey& key : keys) {
        Rule rule = pieces[key.piece].rules[key.index];
        const std::span<const ItemId> premise = pieces[key.piece].premise(rule);
        rule.firstItem = static_cast<std::uint32_t>(set.pool.size());
        set.pool.append_range(premise);
        set.rules.push_back(rule);
    }
}

void addDetails(RuleSet& set, const Progress& progress) {
    const Bits everyEpisode = set.items.everyEpisode();
    std::atomic<std::size_t> done = 0;
    const std::size_t block =
        std::max<std::size_t>(8, detailBlock * 16 / (16 + everyEpisode.size()));
    parallelBlocks(set.rules.size(), block, [&](std::size_t begin, std::size_t end) {
        RedundancyCheck check(set.items);
        Bits rated;
        Bits holds;
        for (Rule& rule : std::span(set.rules).subspan(begin, end - begin)) {
            const std::span<const ItemId> outcome = set.outcomeOf(rule);
            const bool ofOneExperience = outcome.size() == 1 && set.items.isExperience(outcome[0]);
            if (ofOneExperience) {
                rated = set.items.featureOf(outcome[0]).rated;
            } else {
                rated = set.items.ratedFor(outcome);
                rule.type = RuleType::Other;
            }
            holds = everyEpisode;
            set.items.keepMatching(holds, outcome);
            rule.redundant = check.isRedundant(rule, set.premise(rule), rated, holds);
            set.items.keepMatching(holds, set.premise(rule));
            rule.players = set.items.playersIn(holds);
        }
        progress.report(done += end - begin, set.rules.size());
    });
    markTopSet(set);
}

} // namespace playatlas::rules
