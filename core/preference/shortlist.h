#pragma once

#include "core/preference/evolution.h"

namespace playatlas::preference {

/// The inputs of one feature, over the pairs.
using FeatureValues = std::vector<InputValues>;

/// The `most` candidates that promise a linear model the most, in their order. `misses`
/// holds for each pair the chance that the model so far gives to the other answer. A candidate that
/// differs within no pair, as a player's type may, cannot be judged so, and is listed besides.
std::vector<const FeatureValues*> shortlist(std::span<const FeatureValues* const> candidates,
                                            std::span<const double> misses, std::size_t most);

} // namespace playatlas::preference
