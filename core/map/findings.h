#pragma once

#include "core/map/profiles.h"

// The sentences that the window, the command line and the report share.
namespace playatlas::map {

struct Finding {
    enum class Topic : std::uint8_t { Types, Continuum, Restated, Disloyal, Loyal, Unplaced };

    Topic topic = Topic::Types;
    QString sentence;

    /// Whether the reader should think twice before relying on the types.
    bool isCaution() const { return topic != Topic::Types && topic != Topic::Loyal; }
};

/// How many types there are, which are at least one, and where they came from.
Finding originFinding(const PlayerTypes& types);

std::vector<Finding> findingsOf(const PlayerTypes& types, const TypeProfiles& profiles,
                                const Table& table);

/// Which features the map uses, and why.
QString featureSentence(const PlayerMap& map, const Table& table);

/// The grid and the two errors.
QString fitSentence(const PlayerMap& map);
QString errorsExplanation();

/// Such as "73 episodes (30%) from 11 players".
QString sizeInWords(const TypeProfile& type, const TypeProfiles& profiles);

/// How many episodes there are, and how many have no type or no place.
QString coverageSentence(const TypeProfiles& profiles);

QString typicalSentence(const TypeProfile& type, const Table& table);

/// The mean, or the commonest answer.
QString ratingInWords(const Rating& rating);

} // namespace playatlas::map
