#include "core/base/selection.h"

#include <algorithm>
#include <bit>

namespace playatlas {
namespace {

/// Returns how many there are.
template <typename Predicate>
std::size_t moveToFront(std::span<double> values, const Predicate& belongs) {
    std::size_t count = 0;
    for (double& slot : values) {
        const double value = slot;
        slot = values[count];
        values[count] = value;
        count += belongs(value) ? 1 : 0;
    }
    return count;
}

} // namespace

void selectNth(std::span<double> values, std::size_t place) {
    // The library takes over for the last few values, or if the pivots keep being poor.
    for (auto rounds = 2 * std::bit_width(values.size()); rounds > 0 && values.size() > 16;
         --rounds) {
        const double first = values[values.size() / 4];
        const double second = values[values.size() / 2];
        const double pivot = std::clamp(values[3 * values.size() / 4], std::min(first, second),
                                        std::max(first, second));
        std::size_t below = moveToFront(values, [pivot](double value) { return value < pivot; });
        if (place < below) {
            values = values.first(below);
            continue;
        }
        if (below == 0) {
            below = moveToFront(values, [pivot](double value) { return value <= pivot; });
            if (place < below) {
                return;
            }
        }
        values = values.subspan(below);
        place -= below;
    }
    std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(place));
}

} // namespace playatlas
