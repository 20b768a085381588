#include "core/rules/cuts.h"

#include "core/base/selection.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>

namespace playatlas::rules {
namespace {

/// The midpoint of neighbouring doubles may round up, which would leave `high` in the low bin.
double cutBetween(double low, double high) {
    const double middle = std::midpoint(low, high);
    return middle < high ? middle : low;
}

/// The cut that comes nearest to leaving one `parts`-th of the values below it. Weka walks the
/// sorted values, but only the tie at that place matters, and a selection finds it in linear time.
std::optional<double> cutForOnePart(std::span<double> values, std::size_t parts) {
    if (values.empty()) {
        return std::nullopt;
    }
    const std::size_t place = (values.size() - 1) / parts;
    selectNth(values, place);
    const double tie = values[place];
    std::size_t below = 0;
    std::size_t above = 0;
    double previous = std::numeric_limits<double>::lowest();
    double next = std::numeric_limits<double>::max();
    for (const double value : values) {
        if (value < tie) {
            ++below;
            previous = std::max(previous, value);
        } else if (value > tie) {
            ++above;
            next = std::min(next, value);
        }
    }
    const std::size_t through = values.size() - above;
    const bool belowIsNearer = 2 * values.size() < parts * (below + through);
    if (below > 0 && (above == 0 || belowIsNearer)) {
        return cutBetween(previous, tie);
    }
    return above > 0 ? std::optional(cutBetween(tie, next)) : std::nullopt;
}

} // namespace

std::vector<double> equalFrequencyCuts(std::span<double> present) {
    const std::optional<double> first = cutForOnePart(present, 3);
    if (!first) {
        return {};
    }
    const auto rest = std::ranges::partition(present, [&](double v) { return v <= *first; });
    const std::optional<double> second = cutForOnePart({rest.begin(), rest.end()}, 2);
    return second ? std::vector{*first, *second} : std::vector{*first};
}

std::vector<double> balancedCuts(std::span<double> present) {
    boost::sort::pdqsort(present.begin(), present.end());
    std::vector<std::size_t> steps; // Where a larger value begins.
    for (std::size_t index = 1; index < present.size(); ++index) {
        if (present[index - 1] < present[index]) {
            steps.push_back(index);
        }
    }
    std::vector<std::size_t> best = steps;
    std::pair bestSizes{present.size(), std::size_t{0}};
    for (std::size_t first = 0; first + 1 < steps.size(); ++first) {
        // The second cut belongs at one of the two steps around the middle of what is left.
        const auto later = std::span(steps).subspan(first + 1);
        const auto middle = static_cast<std::size_t>(
            std::ranges::lower_bound(later, (steps[first] + present.size()) / 2) - later.begin());
        for (std::size_t second = middle == 0 ? 0 : middle - 1;
             second <= middle && second < later.size(); ++second) {
            const std::size_t low = steps[first];
            const std::size_t mid = later[second] - low;
            const std::size_t high = present.size() - later[second];
            const std::pair sizes{std::max({low, mid, high}), low * low + mid * mid + high * high};
            if (sizes < bestSizes) {
                bestSizes = sizes;
                best.assign({low, later[second]});
            }
        }
    }
    std::vector<double> cuts;
    cuts.reserve(best.size());
    for (const std::size_t step : best) {
        cuts.push_back(cutBetween(present[step - 1], present[step]));
    }
    return cuts;
}

} // namespace playatlas::rules
