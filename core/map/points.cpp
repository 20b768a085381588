#include "core/map/points.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/statistics.h"

#include <algorithm>

namespace playatlas::map {

Points Points::withRows(std::span<const std::uint32_t> rows) const {
    Points picked(rows.size(), width);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::ranges::copy((*this)[rows[index]], picked[index].begin());
    }
    return picked;
}

Points Points::withFeatures(std::span<const std::uint32_t> features) const {
    Points picked(size(), features.size());
    for (std::size_t row = 0; row < picked.size(); ++row) {
        std::ranges::transform(features, picked[row].begin(),
                               [&](std::uint32_t feature) { return (*this)[row][feature]; });
    }
    return picked;
}

double squaredDistance(std::span<const float> first, std::span<const float> second) {
    double sum = 0;
    std::size_t present = 0;
    for (std::size_t feature = 0; feature < first.size(); ++feature) {
        const double step = static_cast<double>(first[feature]) - second[feature];
        if (!isMissing(step)) {
            sum += step * step;
            ++present;
        }
    }
    return present == 0 ? missingNumber
                        : sum * (static_cast<double>(first.size()) / static_cast<double>(present));
}

std::vector<std::uint32_t> presentCells(const Points& points) {
    std::vector<std::uint32_t> counts(points.size());
    parallelBlocks(counts.size(), 8192, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            counts[row] = static_cast<std::uint32_t>(
                std::ranges::count_if(points[row], [](float cell) { return !std::isnan(cell); }));
        }
    });
    return counts;
}

std::vector<std::uint32_t> drawRows(std::size_t count, std::size_t most, std::uint64_t seed) {
    Random random(seed);
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < count && rows.size() < most; ++row) {
        if (random.below(count - row) < most - rows.size()) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace playatlas::map
