#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace playatlas {

/// 0 to count - 1.
inline std::vector<std::uint32_t> indicesBelow(std::size_t count) {
    std::vector<std::uint32_t> indices(count);
    std::ranges::iota(indices, 0U);
    return indices;
}

/// The items at these indices, in this order.
template <typename Items>
auto itemsAt(const Items& items, std::span<const std::uint32_t> indices) {
    std::vector<typename Items::value_type> picked(indices.size());
    for (std::size_t place = 0; place < picked.size(); ++place) {
        picked[place] = items[indices[place]];
    }
    return picked;
}

} // namespace playatlas
