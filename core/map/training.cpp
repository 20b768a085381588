#include "core/map/training.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/map/matcher.h"
#include "core/map/smoothing.h"

#include <algorithm>
#include <cmath>

namespace playatlas::map {
namespace {

constexpr std::size_t neuronsPerTask = 128;

/// The least and greatest value of each feature; zero for one that is always missing.
struct FeatureRanges {
    std::vector<float> low;
    std::vector<float> high;

    explicit FeatureRanges(const Points& episodes)
        : low(episodes.width, HUGE_VALF), high(episodes.width, -HUGE_VALF) {
        for (std::size_t row = 0, count = episodes.size(); row < count; ++row) {
            for (std::size_t feature = 0; feature < episodes.width; ++feature) {
                // In this order of arguments a NaN never wins.
                low[feature] = std::min(low[feature], episodes[row][feature]);
                high[feature] = std::max(high[feature], episodes[row][feature]);
            }
        }
        for (std::size_t feature = 0; feature < episodes.width; ++feature) {
            if (low[feature] > high[feature]) {
                low[feature] = high[feature] = 0;
            }
        }
    }
};

Points drawWeights(const Points& episodes, const Grid& grid, const FeatureRanges& ranges,
                   std::uint64_t seed) {
    Random random(seed);
    Points weights(grid.size(), episodes.width);
    for (std::size_t neuron = 0; neuron < grid.size(); ++neuron) {
        const auto episode = episodes[random.below(episodes.size())];
        for (std::size_t feature = 0; feature < episodes.width; ++feature) {
            weights[neuron][feature] = std::isnan(episode[feature])
                                           ? (ranges.low[feature] + ranges.high[feature]) / 2
                                           : episode[feature];
        }
    }
    return weights;
}

/// Adds a neuron's episodes, in row order, to `totals`: a sum for each feature, then one count,
/// or a count for each feature if cells are missing.
void addEpisodesOf(Neuron neuron, const Points& episodes, const Matcher& matcher,
                   std::span<double> totals) {
    const std::size_t width = episodes.width;
    const auto complete = matcher.rowsOf(neuron, false);
    for (const std::uint32_t row : complete) {
        const float* cells = episodes[row].data();
        for (std::size_t feature = 0; feature < width; ++feature) {
            totals[feature] += cells[feature];
        }
    }
    std::ranges::fill(totals.subspan(width), static_cast<double>(complete.size()));
    for (const std::uint32_t row : matcher.rowsOf(neuron, true)) {
        for (std::size_t feature = 0; feature < width; ++feature) {
            const float cell = episodes[row][feature];
            totals[feature] += std::isnan(cell) ? 0 : cell;
            totals[width + feature] += std::isnan(cell) ? 0 : 1;
        }
    }
}

Points totalsByNeuron(const Points& episodes, const Grid& grid, const Matcher& matcher) {
    Points totals(grid.size(), episodes.width + (matcher.anyGappy() ? episodes.width : 1));
    parallelBlocks(grid.size(), neuronsPerTask, [&](std::size_t begin, std::size_t end) {
        std::vector<double> precise(totals.width);
        for (std::size_t neuron = begin; neuron < end; ++neuron) {
            std::ranges::fill(precise, 0.0);
            addEpisodesOf(static_cast<Neuron>(neuron), episodes, matcher, precise);
            std::ranges::transform(precise, totals[neuron].begin(),
                                   [](double total) { return static_cast<float>(total); });
        }
    });
    return totals;
}

/// A neuron that no episode reaches keeps its weights.
void moveToMeans(Points& weights, const Points& totals, const FeatureRanges& ranges) {
    const std::size_t width = weights.width;
    const std::size_t countStep = totals.width == width + 1 ? 0 : 1;
    parallelBlocks(weights.size(), neuronsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t neuron = begin; neuron < end; ++neuron) {
            for (std::size_t feature = 0; feature < width; ++feature) {
                if (const float count = totals[neuron][width + feature * countStep]; count > 0) {
                    weights[neuron][feature] = std::clamp(
                        totals[neuron][feature] / count, ranges.low[feature], ranges.high[feature]);
                }
            }
        }
    });
}

Fit finalFit(Matcher& matcher, const Grid& grid, const Points& weights, const Points& episodes,
             const Progress& progress) {
    const std::vector<Neuron> second = matcher.findBestTwo(weights, progress);
    Fit fit{matcher.best()};
    struct Errors {
        double distance = 0;
        double apart = 0;
        double placed = 0;
    };
    constexpr std::size_t blockSize = 2048;
    std::vector<Errors> blocks(episodes.size() / blockSize + 1);
    parallelBlocks(episodes.size(), blockSize, [&](std::size_t begin, std::size_t end) {
        Errors errors;
        for (std::size_t row = begin; row < end; ++row) {
            if (const Neuron best = fit.bestMatches[row]; best != noNeuron) {
                errors.distance += std::sqrt(squaredDistance(episodes[row], weights[best]));
                errors.apart += std::ranges::contains(grid.neighbours(best), second[row]) ? 0 : 1;
                errors.placed += 1;
            }
        }
        blocks[begin / blockSize] = errors;
    });
    double placed = 0;
    for (const Errors& errors : blocks) {
        fit.quantizationError += errors.distance;
        fit.topographicError += errors.apart;
        placed += errors.placed;
    }
    fit.quantizationError /= std::max(placed, 1.0);
    fit.topographicError /= std::max(placed, 1.0);
    return fit;
}

} // namespace

TrainedWeights train(const Points& episodes, const Grid& grid, int epochs, std::uint64_t seed,
                     const Progress& progress, const EpochWatcher& watcher) {
    const FeatureRanges ranges(episodes);
    Points weights = drawWeights(episodes, grid, ranges, seed);
    Matcher matcher(grid, episodes);
    const double widest = std::max(1.0, std::min(grid.rows, grid.columns) / 2.0);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        const double radius = std::lerp(widest, 1.0, epoch / std::max(epochs - 1.0, 1.0));
        matcher.findBest(weights, progress);
        moveToMeans(weights,
                    smoothOverGrid(grid, totalsByNeuron(episodes, grid, matcher), radius / 2),
                    ranges);
        progress.report(epoch + 1, epochs + 1);
        if (watcher) {
            watcher(grid, weights, epoch + 1);
        }
    }
    Fit fit = finalFit(matcher, grid, weights, episodes, progress);
    return {std::move(weights), std::move(fit)};
}

Fit measureFit(const Grid& grid, const Points& weights, const Points& episodes,
               const Progress& progress) {
    Matcher matcher(grid, episodes);
    return finalFit(matcher, grid, weights, episodes, progress);
}

} // namespace playatlas::map
