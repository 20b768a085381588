#include "core/base/statistics.h"

#include "core/base/selection.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>

namespace playatlas {

Summary summarise(std::span<const double> values) {
    Summary summary;
    double sum = 0;
    double minimum = std::numeric_limits<double>::infinity();
    double maximum = -minimum;
    for (const double value : values) {
        if (!isMissing(value)) {
            ++summary.count;
            sum += value;
            minimum = std::min(minimum, value);
            maximum = std::max(maximum, value);
        }
    }
    if (summary.count == 0) {
        return summary;
    }
    const auto count = static_cast<double>(summary.count);
    // Rounding must not give equal values a deviation.
    summary.mean = std::clamp(sum / count, minimum, maximum);
    summary.minimum = minimum;
    summary.maximum = maximum;
    double squares = 0;
    for (const double value : values) {
        squares += isMissing(value) ? 0 : (value - summary.mean) * (value - summary.mean);
    }
    summary.deviation = summary.count > 1 ? std::sqrt(squares / (count - 1)) : missingNumber;
    return summary;
}

std::vector<double> presentValues(std::span<const double> values) {
    std::vector<double> present(values.begin(), values.end());
    std::erase_if(present, [](double value) { return isMissing(value); });
    return present;
}

double quantile(std::span<double> present, double share) {
    if (present.empty()) {
        return missingNumber;
    }
    const double position = share * static_cast<double>(present.size() - 1);
    const auto below = present.begin() + static_cast<std::ptrdiff_t>(position);
    selectNth(present, static_cast<std::size_t>(position));
    const double beyond = position - std::floor(position);
    return beyond == 0 ? *below
                       : std::lerp(*below, *std::min_element(below + 1, present.end()), beyond);
}

double correlation(std::span<const double> first, std::span<const double> second) {
    double count = 0;
    double firstMean = 0;
    double secondMean = 0;
    double firstSquares = 0;
    double secondSquares = 0;
    double products = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (isMissing(first[index]) || isMissing(second[index])) {
            continue;
        }
        const double firstStep = first[index] - firstMean;
        const double secondStep = second[index] - secondMean;
        const double weight = 1 / ++count;
        firstMean += firstStep * weight;
        secondMean += secondStep * weight;
        firstSquares += firstStep * (first[index] - firstMean);
        secondSquares += secondStep * (second[index] - secondMean);
        products += firstStep * (second[index] - secondMean);
    }
    const double spread = std::sqrt(firstSquares) * std::sqrt(secondSquares);
    return spread > 0 ? products / spread : missingNumber;
}

std::vector<std::size_t> histogram(std::span<const double> values, double low, double high,
                                   std::size_t bins) {
    std::vector<std::size_t> counts(bins);
    const double perUnit = high > low ? static_cast<double>(bins) / (high - low) : 0;
    const auto lastBin = static_cast<double>(bins - 1);
    for (const double value : values) {
        const double position = (value - low) * perUnit;
        if (!isMissing(position)) {
            ++counts[static_cast<std::size_t>(std::clamp(position, 0.0, lastBin))];
        }
    }
    return counts;
}

Estimate meanOverGroups(std::span<const double> values, std::span<const std::uint32_t> groups) {
    std::vector<std::pair<std::uint32_t, double>> byGroup;
    double sum = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (!isMissing(values[index])) {
            byGroup.emplace_back(groups[index], values[index]);
            sum += values[index];
        }
    }
    Estimate estimate;
    if (byGroup.empty()) {
        return estimate;
    }
    if (!std::ranges::is_sorted(byGroup, {}, &std::pair<std::uint32_t, double>::first)) {
        std::ranges::sort(byGroup);
    }
    const auto count = static_cast<double>(byGroup.size());
    estimate.value = sum / count;

    // The cluster-robust variance, with each group's residual corrected for its share (CR2).
    double variance = 0;
    for (auto entry = byGroup.begin(); entry != byGroup.end(); ++estimate.groups) {
        double residual = 0;
        double size = 0;
        for (const auto group = entry->first; entry != byGroup.end() && entry->first == group;
             ++entry) {
            residual += entry->second - estimate.value;
            ++size;
        }
        variance += size < count ? residual * residual / (count * (count - size)) : 0;
    }
    if (estimate.groups > 1) {
        const double margin =
            studentQuantile(0.975, static_cast<double>(estimate.groups - 1)) * std::sqrt(variance);
        estimate.low = estimate.value - margin;
        estimate.high = estimate.value + margin;
    }
    return estimate;
}

double normalQuantile(double probability) {
    return boost::math::quantile(boost::math::normal(), probability);
}

double studentQuantile(double probability, double degreesOfFreedom) {
    return boost::math::quantile(boost::math::students_t(degreesOfFreedom), probability);
}

double studentTwoSidedP(double t, double degreesOfFreedom) {
    if (isMissing(t)) {
        return missingNumber;
    }
    return 2 * boost::math::cdf(boost::math::students_t(degreesOfFreedom), -std::abs(t));
}

} // namespace playatlas
