#include "core/rules/stretches.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <numeric>

namespace playatlas::rules {
namespace {

/// How many standard deviations beyond chance ratings must repeat to count as one. Whole
/// questionnaires are merged on slight evidence; one answer alone repeats by habit too.
constexpr double questionnaireRepeats = 1.0;
constexpr double answerRepeats = 4.0;

/// Equal for equal cells, and for any two missing ones.
std::uint64_t cellKey(const Column& column, std::size_t row) {
    if (column.isMissing(row)) {
        return ~std::uint64_t{0};
    }
    // Adding zero makes -0 into 0.
    return column.isNumber() ? std::bit_cast<std::uint64_t>(column.numbers()[row] + 0.0)
                             : static_cast<std::uint64_t>(column.codes()[row]);
}

Stretches singleEpisodes(const ItemTable& items, BitsView rated) {
    Stretches stretches;
    for (std::uint32_t position = 0; position < items.size(); ++position) {
        if (hasBit(rated, position)) {
            stretches.positions.push_back(position);
            stretches.ends.push_back(static_cast<std::uint32_t>(stretches.positions.size()));
        }
        const std::size_t closed = stretches.playerEnds.empty() ? 0 : stretches.playerEnds.back();
        if (hasBit(items.lastOfPlayer, position) && stretches.size() > closed) {
            stretches.playerEnds.push_back(static_cast<std::uint32_t>(stretches.size()));
        }
    }
    return stretches;
}

/// Compares how often neighbours are equal with how often they would be in a random order.
bool repeatBeyondChance(std::vector<std::uint64_t> keys, std::span<const std::uint32_t> playerEnds,
                        double deviations) {
    const auto equalNeighbours = [](std::span<const std::uint64_t> own, bool everyPair) {
        double count = 0;
        double run = 0;
        for (std::size_t index = 1; index < own.size(); ++index) {
            run = own[index] == own[index - 1] ? run + 1 : 0;
            count += everyPair ? run : std::min(run, 1.0);
        }
        return count;
    };
    double excess = 0;
    double variance = 0;
    double possible = 0;
    std::size_t begin = 0;
    for (const std::uint32_t end : playerEnds) {
        const std::span<std::uint64_t> own = std::span(keys).subspan(begin, end - begin);
        const auto size = static_cast<double>(own.size());
        const double observed = equalNeighbours(own, false);
        std::ranges::sort(own);
        const double expected = 2 * equalNeighbours(own, true) / size;
        excess += observed - expected;
        variance += size > 1 ? expected * (1 - expected / (size - 1)) : 0;
        possible += size - 1 - expected;
        begin = end;
    }
    // In a large study even a faint excess is beyond chance, but it does not make stretches.
    return excess > deviations * std::sqrt(variance) && excess > 0.02 * possible;
}

template <typename KeyAt>
Stretches mergedIfRepeating(Stretches stretches, const KeyAt& keyAt, double deviations) {
    std::vector<std::uint64_t> keys(stretches.size());
    for (std::size_t stretch = 0; stretch < keys.size(); ++stretch) {
        keys[stretch] = keyAt(stretches.episodes(stretch).front());
    }
    if (!repeatBeyondChance(keys, stretches.playerEnds, deviations)) {
        return stretches;
    }
    Stretches merged{std::move(stretches.positions)};
    std::size_t stretch = 0;
    for (const std::uint32_t end : stretches.playerEnds) {
        for (; stretch < end; ++stretch) {
            if (stretch + 1 == end || keys[stretch] != keys[stretch + 1]) {
                merged.ends.push_back(stretches.ends[stretch]);
            }
        }
        merged.playerEnds.push_back(static_cast<std::uint32_t>(merged.size()));
    }
    return merged;
}

} // namespace

std::vector<double> Stretches::shares(BitsView set) const {
    return means([&](std::uint32_t position) { return hasBit(set, position) ? 1.0 : 0.0; });
}

std::vector<Stretches> findStretches(const Table& table, const ItemTable& items) {
    std::vector<std::uint64_t> questionnaires(items.size());
    for (const std::size_t index : table.withRole(Role::Experience)) {
        for (std::size_t position = 0; position < items.size(); ++position) {
            const std::uint64_t answer = cellKey(table.column(index), items.rowAt[position]);
            questionnaires[position] = Random(questionnaires[position]).stream(answer)();
        }
    }
    return parallelMap(items.features.size(), [&](std::size_t index) {
        const Feature& feature = items.features[index];
        if (feature.role != Role::Experience) {
            return Stretches();
        }
        const Column& column = table.named(feature.name);
        Stretches shared = mergedIfRepeating(
            singleEpisodes(items, feature.rated),
            [&](std::uint32_t position) { return questionnaires[position]; }, questionnaireRepeats);
        // This question may have been asked less often than the others.
        return mergedIfRepeating(
            std::move(shared),
            [&](std::uint32_t position) { return cellKey(column, items.rowAt[position]); },
            answerRepeats);
    });
}

RatingShuffler::RatingShuffler(std::span<const std::uint32_t> playerEnds) {
    std::uint32_t first = 0;
    for (const std::uint32_t end : playerEnds) {
        players_.push_back({first, end - first});
        first = end;
    }
    stretchCount_ = first;
    std::ranges::stable_sort(players_, {}, &Player::count);
    std::size_t groupStart = 0;
    for (std::size_t index = 1; index <= players_.size(); ++index) {
        if (index == players_.size() ||
            2 * players_[index].count > 3 * players_[groupStart].count) {
            groupEnds_.push_back(index);
            groupStart = index;
        }
    }
}

std::vector<std::uint32_t> RatingShuffler::draw(Random random) const {
    std::vector<Player> donors = players_;
    std::size_t begin = 0;
    for (const std::size_t end : groupEnds_) {
        random.shuffle(std::span(donors).subspan(begin, end - begin));
        begin = end;
    }
    std::vector<std::uint32_t> sources(stretchCount_);
    for (std::size_t index = 0; index < players_.size(); ++index) {
        const Player& donor = donors[index];
        std::uint32_t offset = random.below(donor.count);
        for (std::uint32_t step = 0; step < players_[index].count; ++step) {
            sources[players_[index].first + step] = donor.first + offset;
            offset = offset + 1 == donor.count ? 0 : offset + 1;
        }
    }
    return sources;
}

std::span<const std::uint32_t> Shuffle::sourcesFor(const RatingShuffler& shuffler) {
    if (drawnBy_ == nullptr || (drawnBy_ != &shuffler && *drawnBy_ != shuffler)) {
        sources_ = shuffler.draw(random_);
    }
    drawnBy_ = &shuffler;
    return sources_;
}

std::vector<double> shuffled(std::span<const double> values,
                             std::span<const std::uint32_t> sources) {
    std::vector<double> taken(sources.size());
    std::ranges::transform(sources, taken.begin(),
                           [&](std::uint32_t source) { return values[source]; });
    return taken;
}

} // namespace playatlas::rules
