#include "core/map/dependence.h"

#include "core/base/indices.h"
#include "core/base/statistics.h"

#include <boost/math/distributions/fisher_f.hpp>

#include <algorithm>
#include <array>

namespace playatlas::map {
namespace {

constexpr std::size_t mostRankBins = 8;

} // namespace

Labels rankBins(std::span<const double> values) {
    std::vector<double> sorted = presentValues(values);
    std::ranges::sort(sorted);
    const auto bins = std::clamp<std::size_t>(
        std::lround(std::sqrt(static_cast<double>(sorted.size()) / 12)), 3, mostRankBins);
    Labels labels(values.size());
    std::ranges::transform(values, labels.begin(), [&](double value) {
        const std::size_t rank = std::ranges::lower_bound(sorted, value) - sorted.begin();
        return isMissing(value) ? -1 : static_cast<std::int32_t>(rank * bins / sorted.size());
    });
    return labels;
}

double dependence(const Labels& first, const Labels& second) {
    using Counts = std::array<double, mostRankBins>;
    std::array<Counts, mostRankBins> cells{};
    Counts rows{};
    Counts columns{};
    double total = 0;
    for (std::size_t at = 0; at < first.size(); ++at) {
        if (first[at] >= 0 && second[at] >= 0) {
            ++cells[first[at]][second[at]];
            ++rows[first[at]];
            ++columns[second[at]];
            ++total;
        }
    }
    double statistic = 0;
    for (std::size_t row = 0; row < mostRankBins; ++row) {
        for (std::size_t column = 0; column < mostRankBins; ++column) {
            const double expected = rows[row] * columns[column] / total;
            statistic += expected > 0 ? std::pow(cells[row][column] - expected, 2) / expected : 0;
        }
    }
    const auto free = [](const Counts& counts) {
        return static_cast<double>(mostRankBins - 1) -
               static_cast<double>(std::ranges::count(counts, 0.0));
    };
    const double freedom = free(rows) * free(columns);
    if (total == 0 || freedom < 1 || statistic - freedom < 0.05 * total) {
        return 0;
    }
    // Wilson and Hilferty's approximation.
    const double variance = 2 / (9 * freedom);
    return (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
}

bool meansDiffer(std::span<const double> values, const Labels& groups, double significance) {
    const Summary all = summarise(values);
    double between = 0;
    double filled = 0;
    for (const auto& members : membersOf(groups)) {
        if (const Summary group = summarise(itemsAt(values, members)); group.count > 0) {
            between += static_cast<double>(group.count) * std::pow(group.mean - all.mean, 2);
            ++filled;
        }
    }
    const auto count = static_cast<double>(all.count);
    const double explained =
        std::min(between / (all.deviation * all.deviation * (count - 1)), 0.999);
    if (filled < 2 || count <= filled || !(explained >= 0.05)) {
        return false;
    }
    const double ratio = explained / (filled - 1) / ((1 - explained) / (count - filled));
    return cdf(complement(boost::math::fisher_f(filled - 1, count - filled), ratio)) < significance;
}

} // namespace playatlas::map
