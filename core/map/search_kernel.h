#pragma once

#include "core/map/neuron_tree.h"

namespace playatlas::map {

/// Episodes that one thread searches for. They share a vector's lanes, and a patch is skipped only
/// if no lane needs it, so similar episodes should be next to each other.
struct SearchBatch {
    const NeuronTree& tree;
    const Points& episodes;
    std::span<const std::uint32_t> rows;
    /// Some of these episodes have missing cells.
    bool gappy = false;
};

/// Reads `best` as where to look first, and overwrites it; both outputs are indexed by row.
/// Of equally near neurons the lowest number wins. `second` may be empty.
void searchNearest(const SearchBatch& batch, std::span<Neuron> best, std::span<Neuron> second);

/// Adds to each neuron's count the episodes within `radius` of it.
void countWithin(const SearchBatch& batch, float radius, std::span<std::uint32_t> counts);

} // namespace playatlas::map
