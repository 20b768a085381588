#include "core/map/groups.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/map/cloud.h"
#include "core/map/ties.h"

#include <algorithm>

namespace playatlas::map {
namespace {

/// Replaces each group by the parts that `split` makes of its points.
template <typename Split>
Labels splitEach(const Cloud& cloud, const Labels& labels, const Split& split) {
    const auto members = membersOf(labels);
    const std::vector<Labels> parts = parallelMap(members.size(), [&](std::size_t group) {
        return split(partOf(cloud, members[group]), group);
    });
    Labels finer(labels.size());
    std::int32_t first = 0;
    for (std::size_t group = 0; group < members.size(); ++group) {
        for (std::size_t index = 0; index < members[group].size(); ++index) {
            finer[members[group][index]] = first + parts[group][index];
        }
        first += static_cast<std::int32_t>(groupCount(parts[group]));
    }
    return numberedBySize(std::move(finer));
}

/// Splits at valleys, then looks again inside each part, where a small group is easier to see.
Labels splitAtAllValleys(const Cloud& cloud, std::size_t smallest, const Random& random,
                         const Progress& progress) {
    Labels labels = splitAtValleys(cloud, smallest, random, progress);
    if (groupCount(labels) == 1) {
        labels = splitAtChannel(cloud, random);
    }
    if (groupCount(labels) == 1) {
        return labels;
    }
    return splitEach(cloud, labels, [&](const Cloud& part, std::size_t group) {
        return splitAtAllValleys(part, smallest, random.stream(group), progress);
    });
}

/// Ward's step: joins the two groups whose union adds the least scatter.
Labels mergeClosestPair(const Cloud& cloud, Labels labels) {
    const auto members = membersOf(labels);
    const Cloud centres = centresOf(cloud, labels, members.size());
    std::tuple cheapest{HUGE_VAL, 0, 1};
    for (std::int32_t first = 0; first < centres.cols(); ++first) {
        for (std::int32_t second = 0; second < first; ++second) {
            const double weight = 1 / (1 / static_cast<double>(members[first].size()) +
                                       1 / static_cast<double>(members[second].size()));
            const double cost = weight * (centres.col(first) - centres.col(second)).squaredNorm();
            cheapest = std::min(cheapest, {cost, first, second});
        }
    }
    std::ranges::replace(labels, std::get<1>(cheapest), std::get<2>(cheapest));
    return numberedBySize(std::move(labels));
}

/// Hands out the further groups one by one, each to where another cut removes the most scatter.
Labels cutWidest(const Cloud& cloud, const Labels& labels, std::size_t count,
                 const Random& random) {
    constexpr int runs = 8;
    std::vector<Cloud> parts;
    std::vector<Partition> cuts;
    std::vector<Partition> finerCuts;
    for (const auto& members : membersOf(labels)) {
        parts.push_back(partOf(cloud, members));
        cuts.push_back(kMeans(parts.back(), 1, 1, random));
        finerCuts.push_back(kMeans(parts.back(), 2, runs, random));
    }
    const std::vector<std::uint32_t> groups = indicesBelow(parts.size());
    for (std::size_t made = parts.size(); made < count; ++made) {
        const std::size_t widest = std::ranges::max(groups, {}, [&](std::size_t group) {
            return cuts[group].scatter - finerCuts[group].scatter;
        });
        cuts[widest] = std::move(finerCuts[widest]);
        finerCuts[widest] = kMeans(parts[widest], cuts[widest].centres.cols() + 1, runs, random);
    }
    return splitEach(cloud, labels,
                     [&](const Cloud&, std::size_t group) { return cuts[group].labels; });
}

} // namespace

Labels naturalGroups(const Points& sample, std::uint64_t seed, const Progress& progress) {
    const Cloud cloud = cloudOf(withTiesSpread(sample, seed), seed);
    const std::size_t smallest = std::max<std::size_t>(6, sample.size() / 100);
    const Labels islands = splitAtGaps(cloud, smallest, progress);
    progress.report(0.3);
    return splitEach(cloud, islands, [&](const Cloud& part, std::size_t group) {
        return splitAtAllValleys(part, smallest, Random(seed).stream(group), progress);
    });
}

Labels regrouped(const Points& sample, Labels labels, std::size_t count, std::uint64_t seed) {
    const Cloud cloud = cloudOf(sample, seed);
    while (groupCount(labels) > count) {
        labels = mergeClosestPair(cloud, std::move(labels));
    }
    return groupCount(labels) < count ? cutWidest(cloud, labels, count, Random(seed)) : labels;
}

Segments stableSegments(const Points& sample, std::uint64_t seed, const Progress& progress) {
    constexpr std::size_t halves = 10;
    const Cloud cloud = cloudOf(sample, seed);
    const auto options = parallelMap(3, [&](std::size_t option) {
        const std::size_t count = 3 + option;
        const Random random = Random(seed).stream(count);
        Segments segments{numberedBySize(kMeans(cloud, count, 8, random).labels)};
        for (std::size_t half = 0; half < halves; ++half) {
            progress.check();
            const auto rows = drawRows(sample.size(), (sample.size() + 1) / 2, seed + half + 1);
            const Partition cut = kMeans(partOf(cloud, rows), count, 3, random.stream(half));
            segments.stability +=
                adjustedRandIndex(segments.labels, nearestCentres(cloud, cut.centres)) / halves;
        }
        return segments;
    });
    return std::ranges::max(options, {}, &Segments::stability);
}

} // namespace playatlas::map
