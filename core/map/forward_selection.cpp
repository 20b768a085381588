#include "core/map/forward_selection.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/map/training.h"

#include <algorithm>

namespace playatlas::map {

std::vector<ForwardStep> selectForward(const Points& episodes, const Grid& grid, int epochs,
                                       std::size_t steps, std::uint64_t seed,
                                       const Progress& progress) {
    constexpr int mapsPerCandidate = 10;
    steps = std::min(steps, episodes.width);
    std::vector<std::uint32_t> left = indicesBelow(episodes.width);
    std::vector<std::uint32_t> chosen;
    std::vector<ForwardStep> curve;
    std::atomic<std::size_t> tried = 0;
    const std::size_t toTry = steps * (2 * episodes.width + 1 - steps) / 2;
    while (curve.size() < steps) {
        const auto candidates = parallelMap(left.size(), [&](std::size_t index) {
            std::vector<std::uint32_t> features = chosen;
            features.push_back(left[index]);
            const Points part = episodes.withFeatures(features);
            ForwardStep step{left[index]};
            for (int run = 0; run < mapsPerCandidate; ++run) {
                // Every candidate starts from the same ten draws of episodes.
                const Fit fit =
                    train(part, grid, epochs, Random(seed).stream(run)(), progress.part(0, 0)).fit;
                step.quantizationError += fit.quantizationError / mapsPerCandidate;
                step.topographicError += fit.topographicError / mapsPerCandidate;
            }
            progress.report(++tried, toTry);
            return step;
        });
        curve.push_back(std::ranges::min(candidates, {}, &ForwardStep::topographicError));
        chosen.push_back(curve.back().feature);
        std::erase(left, chosen.back());
    }
    return curve;
}

std::size_t stepsToTake(std::span<const ForwardStep> steps) {
    const auto stop = std::ranges::find_if(steps, [](const ForwardStep& step) {
        return step.quantizationError > step.topographicError;
    });
    return std::min<std::size_t>(stop - steps.begin() + 1, steps.size());
}

} // namespace playatlas::map
