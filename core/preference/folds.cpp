#include "core/preference/folds.h"
#include "core/base/indices.h"

#include <algorithm>

namespace playatlas::preference {
namespace {

/// With fewer folds of items, holding out two would leave too few pairs to train on.
constexpr std::size_t fewestItemFolds = 5;

bool joinsUnits(std::span<const Units> units) {
    return std::ranges::any_of(units, [](Units both) { return both.first != both.second; });
}

/// Gives each unit, the largest first, to the fold that has the fewest comparisons so far.
std::vector<std::size_t> dealUnits(std::span<const Units> units, std::size_t folds, Random random) {
    std::vector<std::size_t> sizes;
    for (const auto [first, second] : units) {
        sizes.resize(std::max<std::size_t>(sizes.size(), std::max(first, second) + 1));
        ++sizes[first];
        ++sizes[second];
    }
    std::vector<std::uint32_t> order = indicesBelow(sizes.size());
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater(), [&](auto unit) { return sizes[unit]; });
    std::vector<std::size_t> loads(folds);
    std::vector<std::size_t> foldOf(sizes.size());
    for (const std::uint32_t unit : order) {
        foldOf[unit] = std::ranges::min_element(loads) - loads.begin();
        loads[foldOf[unit]] += sizes[unit];
    }
    return foldOf;
}

/// Holds out folds `low` and `high`, which may be the same. Comparisons within one fold are
/// tested when it is held out together with fold `withinAt`.
Split holdOut(std::span<const Units> units, const std::vector<std::size_t>& foldOf, std::size_t low,
              std::size_t high, const std::function<std::size_t(std::size_t)>& withinAt) {
    Split split;
    for (std::uint32_t index = 0; index < units.size(); ++index) {
        const std::size_t first = foldOf[units[index].first];
        const std::size_t second = foldOf[units[index].second];
        const std::size_t partner = first == second ? withinAt(first) : second;
        if (std::min(first, partner) == low && std::max(first, partner) == high) {
            split.test.push_back(index);
        } else if (first != low && first != high && second != low && second != high) {
            split.training.push_back(index);
        }
    }
    return split;
}

} // namespace

std::vector<Split> splitByUnit(std::span<const Units> units, std::size_t folds, Random random) {
    const bool joined = joinsUnits(units);
    folds = joined ? std::max(folds, fewestItemFolds) : folds;
    const std::vector<std::size_t> foldOf = dealUnits(units, folds, random);
    const auto withinAt = [&](std::size_t fold) { return joined ? (fold + 1) % folds : fold; };
    std::vector<Split> splits;
    for (std::size_t low = 0; low < folds; ++low) {
        for (std::size_t high = joined ? low + 1 : low; high < (joined ? folds : low + 1); ++high) {
            splits.push_back(holdOut(units, foldOf, low, high, withinAt));
        }
    }
    std::erase_if(splits, [](const Split& split) { return split.test.empty(); });
    return splits;
}

std::vector<Split> splitByPair(std::size_t pairs, std::size_t folds, Random random) {
    std::vector<Units> units(pairs);
    for (std::uint32_t index = 0; index < pairs; ++index) {
        units[index] = {index, index};
    }
    return splitByUnit(units, folds, random);
}

std::vector<Split> tuningSplits(const Comparisons& comparisons, std::size_t folds, Random random) {
    const auto untrainable = [](const Split& split) { return split.training.empty(); };
    std::vector<Split> splits = splitByUnit(unitsOf(comparisons), folds, random);
    std::erase_if(splits, untrainable);
    if (splits.size() < 2) {
        splits = splitByPair(comparisons.size(), folds, random);
        std::erase_if(splits, untrainable);
    }
    return splits;
}

Estimate meanOverUnits(std::span<const double> values, std::span<const Units> units) {
    const bool joined = joinsUnits(units);
    std::vector<double> counted;
    std::vector<std::uint32_t> groups;
    for (std::size_t index = 0; index < values.size(); ++index) {
        counted.push_back(values[index]);
        groups.push_back(units[index].first);
        if (joined) {
            counted.push_back(values[index]);
            groups.push_back(units[index].second);
        }
    }
    Estimate estimate = meanOverGroups(counted, groups);
    if (joined) {
        // Leaving out one item removes twice its share of the comparisons, as in a U-statistic.
        estimate.low += estimate.low - estimate.value;
        estimate.high += estimate.high - estimate.value;
    }
    return estimate;
}

Estimate shareOverUnits(std::span<const double> values, std::span<const Units> units) {
    Estimate estimate = meanOverUnits(values, units);
    if (estimate.groups < 2) {
        return estimate;
    }
    const double share = estimate.value;
    const double spread = share * (1 - share);
    const double margin = estimate.high - share;
    // Wilson's z² / n, for the n that the interval over units amounts to.
    const double ratio =
        spread > 0 ? margin * margin / spread
                   : std::pow(normalQuantile(0.975), 2) / static_cast<double>(estimate.groups);
    const double centre = (share + ratio / 2) / (1 + ratio);
    const double reach = std::sqrt(ratio * spread + ratio * ratio / 4) / (1 + ratio);
    estimate.low = std::clamp(centre - reach, 0.0, share);
    estimate.high = std::clamp(centre + reach, share, 1.0);
    return estimate;
}

bool clearsAmongMany(const Estimate& estimate, double level, std::size_t tried) {
    if (isMissing(estimate.low)) {
        return false;
    }
    const auto freedom = static_cast<double>(estimate.groups - 1);
    const double widening = studentQuantile(1 - 0.025 / static_cast<double>(tried), freedom) /
                            studentQuantile(0.975, freedom);
    return estimate.value - level > widening * (estimate.value - estimate.low);
}

std::vector<std::uint32_t> sampleIndices(std::size_t count, std::size_t most, Random random) {
    std::vector<std::uint32_t> indices = indicesBelow(count);
    if (count > most) {
        random.shuffle(indices);
        indices.resize(most);
        std::ranges::sort(indices);
    }
    return indices;
}

} // namespace playatlas::preference
