#pragma once

#include "core/base/progress.h"
#include "core/map/points.h"

namespace playatlas::map {

/// Whether there are just two values, both common.
bool splitsInTwo(std::span<const double> values);

// These take a sample of the scaled, unclipped candidates, and return ascending feature numbers.

/// All but the features where one value covers 70% of the episodes, those missing in most, those
/// that repeat an earlier one, and those of two values unless they are the majority. If that leaves
/// none: those that vary, or failing that all.
std::vector<std::uint32_t> usableFeatures(const Points& sample);

/// The features that show cluster structure, alone or together. Empty if none does.
std::vector<std::uint32_t> structuredFeatures(const Points& sample, std::uint64_t seed,
                                              const Progress& progress = {});

} // namespace playatlas::map
