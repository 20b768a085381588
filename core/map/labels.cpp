#include "core/map/labels.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace playatlas::map {

std::size_t groupCount(std::span<const std::int32_t> labels) {
    return labels.empty() ? 0 : std::ranges::max(labels) + 1;
}

std::vector<std::vector<std::uint32_t>> membersOf(std::span<const std::int32_t> labels) {
    std::vector<std::vector<std::uint32_t>> members(groupCount(labels));
    for (std::uint32_t point = 0; point < labels.size(); ++point) {
        if (labels[point] >= 0) {
            members[labels[point]].push_back(point);
        }
    }
    return members;
}

Labels numberedBySize(Labels labels) {
    auto members = membersOf(labels);
    std::ranges::stable_sort(members, std::greater(), &std::vector<std::uint32_t>::size);
    for (std::int32_t group = 0; group < std::ssize(members); ++group) {
        for (const std::uint32_t point : members[group]) {
            labels[point] = group;
        }
    }
    return labels;
}

double adjustedRandIndex(std::span<const std::int32_t> first,
                         std::span<const std::int32_t> second) {
    std::map<std::int32_t, double> inFirst;
    std::map<std::int32_t, double> inSecond;
    std::map<std::pair<std::int32_t, std::int32_t>, double> inBoth;
    double firstPairs = 0;
    double secondPairs = 0;
    double sharedPairs = 0;
    double allPairs = 0;
    for (std::size_t point = 0; point < first.size(); ++point) {
        firstPairs += inFirst[first[point]]++;
        secondPairs += inSecond[second[point]]++;
        sharedPairs += inBoth[{first[point], second[point]}]++;
        allPairs += static_cast<double>(point);
    }
    const double byChance = allPairs > 0 ? firstPairs * (secondPairs / allPairs) : 0;
    const double atMost = (firstPairs + secondPairs) / 2;
    return atMost > byChance ? (sharedPairs - byChance) / (atMost - byChance) : 1;
}

DisjointSets::DisjointSets(std::size_t count) : parents_(count) {
    std::ranges::iota(parents_, 0);
}

std::int32_t DisjointSets::find(std::int32_t member) {
    while (parents_[member] != member) {
        member = parents_[member] = parents_[parents_[member]];
    }
    return member;
}

} // namespace playatlas::map
