#include "core/map/search_kernel.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/map/search_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/aligned_allocator.h>
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace playatlas::map::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;
constexpr Floats floats;
constexpr std::size_t mostLanes = hn::MaxLanes(floats);
constexpr float infinity = std::numeric_limits<float>::infinity();

/// One episode in each lane, feature by feature.
class Packet {
public:
    explicit Packet(const SearchBatch& batch)
        : batch_(batch), width_(batch.episodes.width),
          cells_(hwy::AllocateAligned<float>((2 * width_ + 1) * mostLanes)) {}

    /// Takes the rows from `first` on. Spare lanes repeat the last one.
    void load(std::size_t first) {
        const std::size_t lanes = hn::Lanes(floats);
        const auto ahead = batch_.rows.subspan(first);
        rows_ = ahead.first(std::min(lanes, ahead.size()));
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            hwy::Prefetch(batch_.episodes[ahead[std::min(lanes + lane, ahead.size() - 1)]].data());
            const float* episode = batch_.episodes[rows_[std::min(lane, rows_.size() - 1)]].data();
            for (std::size_t feature = 0; feature < width_; ++feature) {
                cells_[feature * mostLanes + lane] = episode[feature];
            }
        }
        if (batch_.gappy) {
            markGaps();
        }
    }

    std::span<const std::uint32_t> rows() const { return rows_; }
    Vector cell(std::size_t feature) const {
        return hn::Load(floats, &cells_[feature * mostLanes]);
    }
    /// For gappy batches: 1 where the cell is present, else 0.
    Vector presence(std::size_t feature) const { return cell(width_ + feature); }
    Vector sharePresent() const { return cell(2 * width_); }

private:
    void markGaps() {
        Vector count = hn::Zero(floats);
        for (std::size_t feature = 0; feature < width_; ++feature) {
            const auto missing = hn::IsNaN(cell(feature));
            const Vector present = hn::IfThenZeroElse(missing, hn::Set(floats, 1));
            hn::Store(hn::IfThenZeroElse(missing, cell(feature)), floats,
                      &cells_[feature * mostLanes]);
            hn::Store(present, floats, &cells_[(width_ + feature) * mostLanes]);
            count = hn::Add(count, present);
        }
        hn::Store(hn::Div(count, hn::Set(floats, static_cast<float>(width_))), floats,
                  &cells_[2 * width_ * mostLanes]);
    }

    const SearchBatch& batch_;
    std::size_t width_;
    hwy::AlignedFreeUniquePtr<float[]> cells_;
    std::span<const std::uint32_t> rows_;
};

HWY_INLINE bool anyWithin(Vector distances, Vector limits) {
    return !hn::AllFalse(floats, hn::Le(distances, limits));
}

/// Hands `goal` the squared distances to those of a tile's neurons that may be within its limit.
template <bool Gappy, typename Goal>
HWY_INLINE void scanTile(const NeuronTree& tree, std::size_t tile, const Packet& packet,
                         Goal& goal) {
    constexpr std::size_t together = 8;
    for (std::size_t first = 0; first < NeuronTree::tileSize; first += together) {
        const Neuron* neurons = tree.tileNeurons(tile) + first;
        const float* weights = tree.tileWeights(tile) + first;
        Vector sums[together];
        for (Vector& sum : sums) {
            sum = hn::Zero(floats);
        }
        for (std::size_t feature = 0; feature < tree.width(); ++feature) {
            const Vector cell = packet.cell(feature);
            for (std::size_t slot = 0; slot < together; ++slot) {
                const Vector weight = hn::Set(floats, weights[slot]);
                const Vector step = Gappy ? hn::NegMulAdd(packet.presence(feature), weight, cell)
                                          : hn::Sub(cell, weight);
                sums[slot] = hn::MulAdd(step, step, sums[slot]);
            }
            weights += NeuronTree::tileSize;
        }
        Vector least = sums[0];
        for (const Vector& sum : sums) {
            least = hn::Min(least, sum);
        }
        if (!anyWithin(least, goal.limit())) {
            continue;
        }
        HWY_UNROLL(8)
        for (std::size_t slot = 0; slot < together; ++slot) {
            if (neurons[slot] != noNeuron) {
                goal.take(neurons[slot], sums[slot]);
            }
        }
    }
}

/// A little less than the squared distance to a slab, given that to its centre and the
/// coordinates along its axes.
HWY_INLINE Vector distanceToSlab(const NeuronTree::Slab& slab, Vector squared, Vector first,
                                 Vector second, float tolerance) {
    const Vector zero = hn::Zero(floats);
    const Vector error = hn::Mul(squared, hn::Set(floats, tolerance));
    const Vector offPlane =
        hn::NegMulAdd(first, first, hn::NegMulAdd(second, second, hn::Sub(squared, error)));
    const Vector above =
        hn::Max(zero, hn::Sub(hn::Sqrt(hn::Max(offPlane, zero)), hn::Set(floats, slab.thickness)));
    const Vector beside = hn::Sub(
        first, hn::Clamp(first, hn::Set(floats, slab.low[0]), hn::Set(floats, slab.high[0])));
    const Vector beyond = hn::Sub(
        second, hn::Clamp(second, hn::Set(floats, slab.low[1]), hn::Set(floats, slab.high[1])));
    return hn::MulAdd(above, above, hn::MulAdd(beside, beside, hn::MulSub(beyond, beyond, error)));
}

HWY_INLINE void measureSlabs(const NeuronTree& tree, std::size_t branch, const Packet& packet,
                             Vector* bounds) {
    constexpr std::size_t fanOut = NeuronTree::fanOut;
    Vector sums[3 * fanOut];
    for (Vector& sum : sums) {
        sum = hn::Zero(floats);
    }
    const float* frames = tree.frames(branch);
    for (std::size_t feature = 0; feature < tree.width(); ++feature, frames += 3 * fanOut) {
        const Vector cell = packet.cell(feature);
        for (std::size_t at = 0; at < 3 * fanOut; at += 3) {
            const Vector step = hn::Sub(cell, hn::Set(floats, frames[at]));
            sums[at] = hn::MulAdd(step, step, sums[at]);
            sums[at + 1] = hn::MulAdd(step, hn::Set(floats, frames[at + 1]), sums[at + 1]);
            sums[at + 2] = hn::MulAdd(step, hn::Set(floats, frames[at + 2]), sums[at + 2]);
        }
    }
    HWY_UNROLL(4)
    for (std::size_t index = 0; index < fanOut; ++index) {
        bounds[index] = distanceToSlab(tree.branch(branch).slabs[index], sums[3 * index],
                                       sums[3 * index + 1], sums[3 * index + 2], tree.tolerance());
    }
}

/// Sums over an episode's present cells, of the products of its offset from a slab's centre (s) and
/// the slab's axes (u, v), which are no longer orthonormal there.
struct PartialSums {
    Vector ss, su, sv, uu, uv, vv;
};

/// A little less than the squared distance to a slab, in the cells that are present. No distance is
/// shorter than its part along some direction, here the way r from the slab's rectangle to the
/// episode. So the rectangle's nearest point (a, b) need only be found roughly.
HWY_INLINE Vector partialDistanceToSlab(const NeuronTree::Slab& slab, const PartialSums& sums,
                                        float tolerance) {
    const auto& [ss, su, sv, uu, uv, vv] = sums;
    const Vector zero = hn::Zero(floats);
    const Vector low[]{hn::Set(floats, slab.low[0]), hn::Set(floats, slab.low[1])};
    const Vector high[]{hn::Set(floats, slab.high[0]), hn::Set(floats, slab.high[1])};
    const Vector perUu = hn::ApproximateReciprocal(hn::Add(uu, hn::Set(floats, 1e-4F)));
    const Vector perVv = hn::ApproximateReciprocal(hn::Add(vv, hn::Set(floats, 1e-4F)));
    Vector a = hn::Clamp(hn::Mul(su, perUu), low[0], high[0]);
    const Vector b = hn::Clamp(hn::Mul(hn::NegMulAdd(a, uv, sv), perVv), low[1], high[1]);
    a = hn::Clamp(hn::Mul(hn::NegMulAdd(b, uv, su), perUu), low[0], high[0]);

    const Vector ru = hn::NegMulAdd(a, uu, hn::NegMulAdd(b, uv, su));
    const Vector rv = hn::NegMulAdd(a, uv, hn::NegMulAdd(b, vv, sv));
    const Vector rs = hn::NegMulAdd(a, su, hn::NegMulAdd(b, sv, ss));
    const float reach = slab.high[0] - slab.low[0] + slab.high[1] - slab.low[1];
    const Vector error = hn::MulAdd(
        ss, hn::Set(floats, 4 * tolerance),
        hn::Set(floats, 4 * tolerance * reach * reach + std::numeric_limits<float>::min()));
    const Vector rr = hn::NegMulAdd(a, ru, hn::NegMulAdd(b, rv, hn::Add(rs, error)));
    const Vector offPlane = hn::NegMulAdd(ru, ru, hn::NegMulAdd(rv, rv, hn::Add(rr, error)));

    // How far the slab reaches along r: by its rectangle, and by its thickness.
    const Vector inPlane = hn::Add(hn::Max(hn::Mul(low[0], ru), hn::Mul(high[0], ru)),
                                   hn::Max(hn::Mul(low[1], rv), hn::Mul(high[1], rv)));
    const Vector reached = hn::MulAdd(hn::Set(floats, slab.thickness),
                                      hn::Sqrt(hn::Max(offPlane, zero)), hn::Add(inPlane, error));
    const Vector left = hn::Max(zero, hn::Sub(rs, reached));
    return hn::Mul(left, hn::Div(left, hn::Max(rr, error)));
}

HWY_INLINE void measureSlabsAcrossGaps(const NeuronTree& tree, std::size_t branch,
                                       const Packet& packet, Vector* bounds) {
    const Vector zero = hn::Zero(floats);
    for (std::size_t index = 0; index < tree.branch(branch).count; ++index) {
        PartialSums sums{zero, zero, zero, zero, zero, zero};
        const float* frame = tree.frames(branch) + 3 * index;
        for (std::size_t feature = 0; feature < tree.width();
             ++feature, frame += 3 * NeuronTree::fanOut) {
            const Vector present = packet.presence(feature);
            const Vector s =
                hn::NegMulAdd(present, hn::Set(floats, frame[0]), packet.cell(feature));
            const Vector u = hn::Mul(present, hn::Set(floats, frame[1]));
            const Vector v = hn::Mul(present, hn::Set(floats, frame[2]));
            sums = {hn::MulAdd(s, s, sums.ss), hn::MulAdd(s, u, sums.su),
                    hn::MulAdd(s, v, sums.sv), hn::MulAdd(u, u, sums.uu),
                    hn::MulAdd(u, v, sums.uv), hn::MulAdd(v, v, sums.vv)};
        }
        bounds[index] =
            partialDistanceToSlab(tree.branch(branch).slabs[index], sums, tree.tolerance());
    }
}

/// Visits every tile that may hold a neuron within the goal's limit, each at most once.
template <typename Goal>
class Walk {
public:
    Walk(const SearchBatch& batch, const Packet& packet, Goal& goal)
        : batch_(batch), packet_(packet), goal_(goal), scannedIn_(batch.tree.tileCount()) {}

    void startPacket() { ++round_; }

    void scan(std::size_t tile) {
        if (std::exchange(scannedIn_[tile], round_) == round_) {
            return;
        }
        // A copy stays in registers.
        Goal goal = goal_;
        if (batch_.gappy) {
            scanTile<true>(batch_.tree, tile, packet_, goal);
        } else {
            scanTile<false>(batch_.tree, tile, packet_, goal);
        }
        goal_ = goal;
    }

    void scanTheRest() {
        for (std::size_t root = 0; root < batch_.tree.rootCount(); ++root) {
            descend(root);
        }
    }

private:
    void descend(std::size_t index) {
        Vector bounds[NeuronTree::fanOut];
        if (batch_.gappy) {
            measureSlabsAcrossGaps(batch_.tree, index, packet_, bounds);
        } else {
            measureSlabs(batch_.tree, index, packet_, bounds);
        }
        const NeuronTree::Branch& branch = batch_.tree.branch(index);
        for (std::size_t quarter = 0; quarter < branch.count; ++quarter) {
            if (!anyWithin(bounds[quarter], goal_.limit())) {
                continue;
            }
            if (const NeuronTree::Slab& slab = branch.slabs[quarter]; slab.tile >= 0) {
                scan(slab.tile);
            } else {
                descend(slab.branch);
            }
        }
    }

    const SearchBatch& batch_;
    const Packet& packet_;
    Goal& goal_;
    std::vector<std::uint32_t> scannedIn_;
    std::uint32_t round_ = 0;
};

/// The nearest neurons so far. Their numbers are held as floats, which is exact below 2^24.
template <std::size_t Count>
struct Nearest {
    Vector distances[Count];
    Vector neurons[Count];

    HWY_INLINE void reset() {
        for (std::size_t rank = 0; rank < Count; ++rank) {
            distances[rank] = neurons[rank] = hn::Set(floats, infinity);
        }
    }

    HWY_INLINE Vector limit() const { return distances[Count - 1]; }

    HWY_INLINE void take(Neuron candidate, Vector distance) {
        Vector neuron = hn::Set(floats, static_cast<float>(candidate));
        for (std::size_t rank = 0; rank < Count; ++rank) {
            const Vector heldDistance = distances[rank];
            const Vector heldNeuron = neurons[rank];
            const auto wins =
                hn::Or(hn::Lt(distance, heldDistance),
                       hn::And(hn::Eq(distance, heldDistance), hn::Lt(neuron, heldNeuron)));
            distances[rank] = hn::Min(distance, heldDistance);
            neurons[rank] = hn::IfThenElse(wins, neuron, heldNeuron);
            distance = hn::Max(distance, heldDistance);
            neuron = hn::IfThenElse(wins, heldNeuron, neuron);
        }
    }
};

struct Within {
    Vector squaredRadius;
    std::uint32_t* counts;

    HWY_INLINE Vector limit() const { return squaredRadius; }

    HWY_INLINE void take(Neuron neuron, Vector distance) const {
        counts[neuron] +=
            static_cast<std::uint32_t>(hn::CountTrue(floats, hn::Le(distance, squaredRadius)));
    }
};

template <std::size_t Count>
void searchRanks(const SearchBatch& batch, const std::array<std::span<Neuron>, Count>& ranks) {
    Packet packet(batch);
    Nearest<Count> nearest;
    Walk walk(batch, packet, nearest);
    for (std::size_t first = 0; first < batch.rows.size(); first += hn::Lanes(floats)) {
        packet.load(first);
        nearest.reset();
        walk.startPacket();
        for (const std::uint32_t row : packet.rows()) {
            walk.scan(batch.tree.slotOf(ranks[0][row]) / NeuronTree::tileSize);
        }
        walk.scanTheRest();
        for (std::size_t rank = 0; rank < Count; ++rank) {
            HWY_ALIGN float neurons[mostLanes];
            hn::Store(nearest.neurons[rank], floats, neurons);
            for (std::size_t lane = 0; lane < packet.rows().size(); ++lane) {
                ranks[rank][packet.rows()[lane]] = static_cast<Neuron>(neurons[lane]);
            }
        }
    }
}

} // namespace

void searchNearestOnTarget(const SearchBatch& batch, std::span<Neuron> best,
                           std::span<Neuron> second) {
    if (second.empty()) {
        searchRanks<1>(batch, {best});
    } else {
        searchRanks<2>(batch, {best, second});
    }
}

void countWithinOnTarget(const SearchBatch& batch, float radius, std::span<std::uint32_t> counts) {
    Packet packet(batch);
    Within within{hn::Zero(floats), counts.data()};
    Walk walk(batch, packet, within);
    for (std::size_t first = 0; first < batch.rows.size(); first += hn::Lanes(floats)) {
        packet.load(first);
        const Vector squared = hn::Set(floats, radius * radius);
        within.squaredRadius =
            hn::IfThenElse(hn::FirstN(floats, packet.rows().size()),
                           batch.gappy ? hn::Mul(squared, packet.sharePresent()) : squared,
                           hn::Set(floats, -infinity));
        walk.startPacket();
        walk.scanTheRest();
    }
}

} // namespace playatlas::map::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace playatlas::map {

HWY_EXPORT(searchNearestOnTarget);
HWY_EXPORT(countWithinOnTarget);

void searchNearest(const SearchBatch& batch, std::span<Neuron> best, std::span<Neuron> second) {
    HWY_DYNAMIC_DISPATCH(searchNearestOnTarget)(batch, best, second);
}

void countWithin(const SearchBatch& batch, float radius, std::span<std::uint32_t> counts) {
    HWY_DYNAMIC_DISPATCH(countWithinOnTarget)(batch, radius, counts);
}

} // namespace playatlas::map
#endif
