#include "core/map/ties.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <cmath>

namespace playatlas::map {
namespace {

struct Run {
    double value = 0;
    double count = 0;
    double low = 0; ///< The interval to spread over.
    double high = 0;
};

std::vector<Run> runsOf(const Points& points, std::size_t feature) {
    std::vector<float> values;
    for (std::size_t row = 0; row < points.size(); ++row) {
        if (!std::isnan(points[row][feature])) {
            values.push_back(points[row][feature]);
        }
    }
    boost::sort::pdqsort_branchless(values.begin(), values.end());
    std::vector<Run> runs;
    for (const float value : values) {
        if (runs.empty() || runs.back().value != value) {
            runs.push_back({value, 0, value, value});
        }
        ++runs.back().count;
    }
    return runs;
}

/// Spreads the run at one end outwards, at the density of the values that follow it. `inner` and
/// `outer` name the sides of a run that face the middle and that end.
template <typename Iterator>
void spreadPile(Iterator pile, Iterator end, double Run::* inner, double Run::* outer) {
    if (pile->count == 1) {
        return;
    }
    const Run& next = pile[1];
    Iterator last = pile + 1;
    double count = next.count;
    while (count < pile->count / 2 && last + 1 != end) {
        count += (++last)->count;
    }
    const double width = ((*last).*inner - next.*outer) * pile->count / count;
    const double gap = next.value - pile->value;
    // A short way to the next value is a step, which the pile fills. A long one is a real gap.
    const bool step =
        std::abs(gap) <= std::max(std::abs(width) / 2, 1.5 * std::abs(pile[2].value - next.value));
    (*pile).*inner = step ? next.*outer : pile->value;
    (*pile).*outer = (*pile).*inner - width;
}

void chooseIntervals(std::vector<Run>& runs) {
    for (std::size_t index = 0; index < runs.size(); ++index) {
        Run& run = runs[index];
        const double below = index > 0 ? run.value - runs[index - 1].value : HUGE_VAL;
        const double above = index + 1 < runs.size() ? runs[index + 1].value - run.value : HUGE_VAL;
        const double step = std::min(below, above) * (runs.size() == 2 ? 0.1 : 1);
        if (run.count > 1) {
            run.low -= step / 2;
            run.high += step / 2;
        }
    }
    if (runs.size() == 2) {
        return;
    }
    spreadPile(runs.begin(), runs.end(), &Run::high, &Run::low);
    spreadPile(runs.rbegin(), runs.rend(), &Run::low, &Run::high);
}

} // namespace

Points withTiesSpread(Points points, std::uint64_t seed) {
    parallelFor(points.width, [&](std::size_t feature) {
        std::vector<Run> runs = runsOf(points, feature);
        if (runs.size() < 2) {
            return;
        }
        chooseIntervals(runs);
        Random random = Random(seed).stream(feature);
        for (std::size_t row = 0; row < points.size(); ++row) {
            if (float& cell = points[row][feature]; !std::isnan(cell)) {
                const Run& run = *std::ranges::lower_bound(runs, cell, {}, &Run::value);
                cell = static_cast<float>(std::lerp(run.low, run.high, random.uniform()));
            }
        }
    });
    return points;
}

} // namespace playatlas::map
