#pragma once

#include "core/table/pairs.h"
#include "core/table/row_set.h"
#include "core/table/table.h"

namespace playatlas::preference {

/// Who, or what, is held out together with a comparison. The two differ only where the compared
/// items themselves are held out.
struct Units {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    bool operator==(const Units&) const = default;
};

/// A clear answer. It no longer knows which episode was A, so swapping A and B changes nothing.
struct Comparison {
    std::uint32_t preferred = 0; ///< Rows of the episode table.
    std::uint32_t other = 0;
    int later = 0; ///< 1 if the preferred episode was played later, -1 if earlier, 0 if unknown.
    Units units;
};

using Comparisons = std::vector<Comparison>;

/// What a model is tested on without having seen it. Saved studies hold these numbers.
enum class HeldOut : std::uint8_t {
    Nothing = 0, ///< Too few independent groups.
    Players = 1,
    LinkedEpisodes = 2, ///< No player is named; episodes that were compared stay together.
    Raters = 3,         ///< Named people judged the same items.
    Items = 4,          ///< Only pairs of two held-out episodes are tested.
    BothPlayers = 5,    ///< As Items, where pairs compare the episodes of different players.
};

inline constexpr std::size_t fewestGroups = 5;

struct ClearAnswers {
    Comparisons comparisons;
    HeldOut heldOut = HeldOut::Nothing;
    std::size_t groups = 0; ///< How many there are to hold out.
};

/// The A and B answers to a question, grouped so that a test never shares a player with training.
ClearAnswers clearAnswers(const Pairs& pairs, const Question& question, const Players& players);

struct AnswerCounts {
    std::size_t a = 0;
    std::size_t b = 0;
    std::size_t both = 0;
    std::size_t neither = 0;

    std::size_t clear() const { return a + b; }
    bool operator==(const AnswerCounts&) const = default;
};

AnswerCounts countAnswers(const Question& question);

RowSet comparedEpisodes(const Comparisons& comparisons, std::size_t rowCount);
std::vector<Units> unitsOf(const Comparisons& comparisons);

} // namespace playatlas::preference
