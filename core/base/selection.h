#pragma once

#include <cstddef>
#include <span>

namespace playatlas {

/// As std::nth_element, for values of which none is missing, and several times as fast: it has no
/// branch that depends on how two of them compare.
void selectNth(std::span<double> values, std::size_t place);

} // namespace playatlas
