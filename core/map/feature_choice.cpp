#include "core/map/feature_choice.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/statistics.h"
#include "core/map/dependence.h"
#include "core/map/dip.h"
#include "core/map/groups.h"
#include "core/map/ties.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <map>
#include <numeric>

namespace playatlas::map {
namespace {

using Features = std::vector<std::uint32_t>;
using Values = std::vector<double>;

constexpr double dominantShare = 0.7;

std::vector<Values> valuesByFeature(const Points& points) {
    std::vector<Values> features(points.width, Values(points.size()));
    for (std::size_t row = 0; row < points.size(); ++row) {
        for (std::size_t feature = 0; feature < points.width; ++feature) {
            features[feature][row] = points[row][feature];
        }
    }
    return features;
}

template <typename Predicate>
Features featuresWhere(std::size_t count, const Predicate& holds) {
    Features features;
    for (std::uint32_t feature = 0; feature < count; ++feature) {
        if (holds(feature)) {
            features.push_back(feature);
        }
    }
    return features;
}

Features allFeatures(const Points& points) {
    return featuresWhere(points.width, [](std::uint32_t) { return true; });
}

/// The share of the present values that the commonest one covers; 1 if there are none.
double commonestShare(const Values& values) {
    Values sorted = presentValues(values);
    boost::sort::pdqsort_branchless(sorted.begin(), sorted.end());
    std::size_t longest = 0;
    for (std::size_t start = 0, end = 0; end < sorted.size(); ++end) {
        start = sorted[end] == sorted[start] ? start : end;
        longest = std::max(longest, end + 1 - start);
    }
    return sorted.empty() ? 1 : static_cast<double>(longest) / static_cast<double>(sorted.size());
}

/// A yes or no splits any study in two, which would pass for clusters and hide real ones.
Features withoutTwoValued(const Features& features, const std::vector<Values>& values) {
    Features graded = features;
    std::erase_if(graded, [&](std::uint32_t feature) { return splitsInTwo(values[feature]); });
    return 2 * graded.size() < features.size() ? features : graded;
}

bool repeats(const Values& first, const Values& second) {
    // Most pairs are told apart by their first rows.
    const std::size_t glance = std::min<std::size_t>(first.size(), 48);
    return !(std::abs(correlation(std::span(first).first(glance), second)) < 0.6) &&
           std::abs(correlation(first, second)) >= 0.995;
}

bool dipsAlone(const Values& values) {
    Values present = presentValues(values);
    const double low = quantile(present, 0.01);
    const double high = quantile(present, 0.99);
    const double range = high - low;
    // Small samples cannot show a dip as clearly, nor do they show as many by chance.
    const double clear = present.size() < 100 ? 3.5 : 4.5;
    return range > 0 &&
           clearestDip(present, low, high, {range / 4, range / 7, range / 12, range / 20}) >= clear;
}

Values distancesFromMean(Values values) {
    const double mean = summarise(values).mean;
    std::ranges::transform(values, values.begin(),
                           [&](double value) { return std::abs(value - mean); });
    return values;
}

std::vector<Labels> binsByFeature(const std::vector<Values>& values) {
    return parallelMap(values.size(),
                       [&](std::size_t feature) { return rankBins(values[feature]); });
}

/// The natural groups in some features, of the rows that have them all; other rows get -1.
Labels groupsIn(const Points& sample, const Features& features, std::uint64_t seed,
                const Progress& progress) {
    const Points part = sample.withFeatures(features);
    const std::vector<std::uint32_t> present = presentCells(part);
    const Features rows =
        featuresWhere(part.size(), [&](std::uint32_t row) { return present[row] == part.width; });
    Labels labels(sample.size(), -1);
    if (!rows.empty()) {
        const Labels found = naturalGroups(part.withRows(rows), seed, progress);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            labels[rows[index]] = found[index];
        }
    }
    return labels;
}

/// The pairs that depend on each other the most. Independent features without a dip cannot form
/// clusters together.
std::vector<Features> dependentPairs(const Points& sample, std::size_t most) {
    const std::vector<Labels> bins = binsByFeature(valuesByFeature(sample));
    auto ranked = parallelMap(bins.size(), [&](std::size_t second) {
        std::pair<double, Features> best{3.5, {}};
        for (std::uint32_t first = 0; first < second; ++first) {
            const double strength = dependence(bins[first], bins[second]);
            if (strength > best.first) {
                best = {strength, {first, static_cast<std::uint32_t>(second)}};
            }
        }
        return best;
    });
    std::ranges::sort(ranked, std::greater());
    std::vector<Features> pairs;
    for (auto& [strength, pair] : ranked) {
        if (!pair.empty() && pairs.size() < most) {
            pairs.push_back(std::move(pair));
        }
    }
    return pairs;
}

/// The first dependent pair that shows groups in both halves of the sample, if any. Trying many
/// pairs would otherwise find some by chance.
Features pairWithGroups(const Points& sample, std::uint64_t seed, const Progress& progress) {
    std::vector<std::uint32_t> rows = drawRows(sample.size(), 1200, seed);
    Random(seed).shuffle(rows);
    const std::array halves{sample.withRows(std::span(rows).first(rows.size() / 2)),
                            sample.withRows(std::span(rows).subspan(rows.size() / 2))};
    for (const Features& pair : dependentPairs(halves.back(), 6)) {
        if (std::ranges::all_of(halves, [&](const Points& half) {
                return groupCount(groupsIn(half, pair, seed, progress)) > 1;
            })) {
            return pair;
        }
    }
    return {};
}

} // namespace

bool splitsInTwo(std::span<const double> values) {

    std::map<double, double> counts;
    for (const double value : values) {
        if (!isMissing(value)) {
            ++counts[value];
        }
        if (counts.size() > 2) {
            return false;
        }
    }
    if (counts.size() != 2) {
        return false;
    }
    const auto [rarer, commoner] = std::minmax(counts.begin()->second, counts.rbegin()->second);
    return commoner < dominantShare * (rarer + commoner);
}

std::vector<std::uint32_t> usableFeatures(const Points& sample) {
    const std::vector<Values> values = valuesByFeature(sample);
    const Values commonestShares = parallelMap(
        sample.width, [&](std::size_t feature) { return commonestShare(values[feature]); });
    Features usable;
    Features varying;
    for (std::uint32_t feature = 0; feature < sample.width; ++feature) {
        const Values& own = values[feature];
        const double commonest = commonestShares[feature];
        if (commonest < 1) {
            varying.push_back(feature);
        }
        if (commonest < dominantShare && 2 * summarise(own).count >= own.size() &&
            std::ranges::none_of(
                usable, [&](auto earlier) { return repeats(values[earlier], own); })) {
            usable.push_back(feature);
        }
    }
    if (usable.empty()) {
        return varying.empty() ? allFeatures(sample) : varying;
    }
    return withoutTwoValued(usable, values);
}

std::vector<std::uint32_t> structuredFeatures(const Points& sample, std::uint64_t seed,
                                              const Progress& progress) {
    const Progress cancelling = progress.part(0, 0);
    const std::vector<Values> spread = valuesByFeature(withTiesSpread(sample, seed));
    Features telling =
        featuresWhere(sample.width, [&](std::uint32_t at) { return dipsAlone(spread[at]); });
    Labels labels = groupsIn(sample, telling, seed, cancelling);
    progress.report(0.3);
    if (groupCount(labels) < 2) {
        labels = groupsIn(sample, allFeatures(sample), seed, cancelling);
    }
    progress.report(0.7);
    if (groupCount(labels) < 2 && sample.width > 2) {
        telling = pairWithGroups(sample, seed, cancelling);
        labels = groupsIn(sample, telling, seed, cancelling);
    }
    if (groupCount(labels) < 2) {
        return {};
    }
    const std::vector<Values> values = valuesByFeature(sample);
    const double significance = 0.005 / static_cast<double>(sample.width);
    Features differing = featuresWhere(sample.width, [&](std::uint32_t feature) {
        return std::ranges::contains(telling, feature) ||
               meansDiffer(values[feature], labels, significance) ||
               meansDiffer(distancesFromMean(values[feature]), labels, significance);
    });
    if (differing.size() > 2) {
        return differing;
    }
    // Groups such as spirals need a feature on which they do not differ, to be told apart.
    const std::vector<Labels> bins = binsByFeature(values);
    return featuresWhere(sample.width, [&](std::uint32_t feature) {
        return std::ranges::binary_search(differing, feature) ||
               std::ranges::any_of(differing, [&](std::uint32_t other) {
                   return dependence(bins[feature], bins[other]) > 4.5;
               });
    });
}

} // namespace playatlas::map
