#pragma once

#include "core/base/random.h"
#include "core/preference/comparisons.h"

namespace playatlas::preference {

/// Indices of comparisons.
struct Split {
    std::vector<std::uint32_t> training;
    std::vector<std::uint32_t> test;
};

/// Splits in which no unit is on both sides, and which test each comparison once. Where
/// comparisons join two units, there is a split for every two folds. A side may be empty.
std::vector<Split> splitByUnit(std::span<const Units> units, std::size_t folds, Random random);

/// The paper's folds, which ignore who answered.
std::vector<Split> splitByPair(std::size_t pairs, std::size_t folds, Random random);

/// For tuning within training data: by unit where there are enough, and with no empty side.
std::vector<Split> tuningSplits(const Comparisons& comparisons, std::size_t folds, Random random);

/// The mean of one value for each comparison, with a 95% interval over the units.
Estimate meanOverUnits(std::span<const double> values, std::span<const Units> units);

/// The same for a share. The interval is Wilson's, so it stays honest near 0 and 1.
Estimate shareOverUnits(std::span<const double> values, std::span<const Units> units);

/// Whether the estimate stays above `level` once its interval allows for being the best of `tried`.
bool clearsAmongMany(const Estimate& estimate, double level, std::size_t tried);

/// At most `most` of the indices below `count`, ascending.
std::vector<std::uint32_t> sampleIndices(std::size_t count, std::size_t most, Random random);

} // namespace playatlas::preference
