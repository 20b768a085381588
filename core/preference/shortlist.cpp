#include "core/preference/shortlist.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace playatlas::preference {
namespace {

constexpr double beyondJudging = -1;

/// The score test of a logistic model for one more input, at the feature's best input.
double promiseOf(const FeatureValues& feature, std::span<const double> misses) {
    double best = beyondJudging;
    for (const InputValues& input : feature) {
        double slope = 0;
        double squares = 0;
        for (std::size_t pair = 0; pair < misses.size(); ++pair) {
            const double pull = misses[pair] * (input.preferred[pair] - input.other[pair]);
            slope += pull;
            squares += pull * pull;
        }
        best = squares > 0 ? std::max(best, slope * slope / squares) : best;
    }
    return best;
}

} // namespace

std::vector<const FeatureValues*> shortlist(std::span<const FeatureValues* const> candidates,
                                            std::span<const double> misses, std::size_t most) {
    auto ranked = parallelMap(candidates.size(), [&](std::size_t place) {
        return std::pair(-promiseOf(*candidates[place], misses), place);
    });
    std::ranges::sort(ranked);
    std::vector<std::size_t> places;
    for (const auto& [lack, place] : ranked) {
        if (places.size() < most || lack == -beyondJudging) {
            places.push_back(place);
        }
    }
    std::ranges::sort(places);
    std::vector<const FeatureValues*> listed(places.size());
    std::ranges::transform(places, listed.begin(),
                           [&](std::size_t place) { return candidates[place]; });
    return listed;
}

} // namespace playatlas::preference
