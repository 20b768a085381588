#pragma once

#include "core/base/random.h"
#include "core/rules/items.h"

namespace playatlas::rules {

/// The units of evidence for one experience: runs of a player's episodes that share one rating.
/// Where ratings repeat no more often than chance has them, each rated episode is a stretch.
struct Stretches {
    std::vector<std::uint32_t> positions;  ///< The rated episodes.
    std::vector<std::uint32_t> ends;       ///< Of each stretch, in `positions`.
    std::vector<std::uint32_t> playerEnds; ///< Of each player, in stretches.

    std::size_t size() const { return ends.size(); }
    std::span<const std::uint32_t> episodes(std::size_t stretch) const {
        const std::uint32_t begin = stretch == 0 ? 0 : ends[stretch - 1];
        return std::span(positions).subspan(begin, ends[stretch] - begin);
    }

    /// For each stretch, the mean of valueAt(position).
    template <typename ValueAt>
    std::vector<double> means(const ValueAt& valueAt) const {
        std::vector<double> result(size());
        for (std::size_t stretch = 0; stretch < size(); ++stretch) {
            const std::span<const std::uint32_t> members = episodes(stretch);
            for (const std::uint32_t position : members) {
                result[stretch] += valueAt(position);
            }
            result[stretch] /= static_cast<double>(members.size());
        }
        return result;
    }

    /// For each stretch, the share of its episodes that are in the set.
    std::vector<double> shares(BitsView set) const;
};

/// The stretches of each feature; empty for those that are not experiences.
std::vector<Stretches> findStretches(const Table& table, const ItemTable& items);

/// Draws the null hypothesis. Each player gets the ratings of one who has about as many stretches,
/// starting from a random stretch. That keeps all that ratings have in common, within players and
/// over time, and breaks their tie to the features.
class RatingShuffler {
public:
    explicit RatingShuffler(std::span<const std::uint32_t> playerEnds);

    /// For each stretch, the one whose rating it takes.
    std::vector<std::uint32_t> draw(Random random) const;

    bool operator==(const RatingShuffler&) const = default;

private:
    struct Player {
        std::uint32_t first = 0;
        std::uint32_t count = 0;

        bool operator==(const Player&) const = default;
    };

    std::vector<Player> players_; ///< By their number of stretches.
    std::vector<std::size_t> groupEnds_;
    std::size_t stretchCount_ = 0;
};

/// One draw of the null hypothesis for all experiences. They mostly have the same stretches, and
/// then share the work.
class Shuffle {
public:
    explicit Shuffle(Random random) : random_(random) {}

    /// As the shuffler's draw(); valid until the next call.
    std::span<const std::uint32_t> sourcesFor(const RatingShuffler& shuffler);

private:
    Random random_;
    const RatingShuffler* drawnBy_ = nullptr;
    std::vector<std::uint32_t> sources_;
};

/// For each stretch, the value of its source.
std::vector<double> shuffled(std::span<const double> values,
                             std::span<const std::uint32_t> sources);

} // namespace playatlas::rules
