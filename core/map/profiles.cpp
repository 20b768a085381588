#include "core/map/profiles.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/table/row_set.h"

#include <map>
#include <numeric>

namespace playatlas::map {
namespace {

using Rows = std::vector<std::uint32_t>;

Rating ratingOf(const Column& column, const Rows& rows, const Rows& playerOfRows) {
    if (column.isNumber()) {
        return {meanOverGroups(itemsAt(column.numbers(), rows), playerOfRows)};
    }
    const auto answers = membersOf(itemsAt(column.codes(), rows));
    const auto commonest = std::ranges::max_element(answers, {}, &Rows::size);
    return {.commonest = answers.empty() ? QString() : column.label(commonest - answers.begin())};
}

/// `distances` are those of `rows` to their means.
Rows nearestRows(const Rows& rows, const std::vector<double>& distances) {
    Rows order = indicesBelow(rows.size());
    const auto kept = order.begin() + std::min<std::ptrdiff_t>(5, std::ssize(order));
    std::ranges::partial_sort(order, kept, {},
                              [&](std::uint32_t at) { return std::pair(distances[at], at); });
    order.erase(kept, order.end());
    return itemsAt(rows, order);
}

struct Profiler {
    const Table& table;
    const Players& players;
    std::vector<std::span<const double>> features;
    std::vector<Summary> overall;

    TypeProfile profileOf(const Rows& rows, const Progress& progress) const {
        TypeProfile profile{.episodes = rows.size()};
        const Rows playerOfRows = itemsAt(players.ofRow, rows);
        std::vector<bool> seen(players.count);
        for (const std::uint32_t player : playerOfRows) {
            profile.players += seen[player] ? 0 : 1;
            seen[player] = true;
        }
        std::vector<double> distances(rows.size());
        for (std::size_t feature = 0; feature < features.size(); ++feature) {
            progress.check();
            const std::vector<double> values = itemsAt(features[feature], rows);
            const double mean = summarise(values).mean;
            const double spread = overall[feature].deviation;
            const double unit = spread > 0 ? 1 / spread : 0;
            profile.means.push_back(mean);
            profile.deviations.push_back((mean - overall[feature].mean) * unit);
            for (std::size_t at = 0; at < values.size(); ++at) {
                // A blank cell is no sign of being typical.
                const double apart = isMissing(values[at]) ? 1 : (values[at] - mean) * unit;
                distances[at] += apart * apart;
            }
        }
        profile.typicalRows = nearestRows(rows, distances);
        for (const std::size_t column : table.withRole(Role::Experience)) {
            profile.ratings.push_back(ratingOf(table.column(column), rows, playerOfRows));
        }
        return profile;
    }
};

PlayerEpisodes episodesByPlayer(const Players& players) {
    PlayerEpisodes episodes{Rows(players.ofRow.size()), Rows(players.count + 2)};
    for (const std::uint32_t player : players.ofRow) {
        ++episodes.starts[player + 2];
    }
    std::partial_sum(episodes.starts.begin(), episodes.starts.end(), episodes.starts.begin());
    for (std::uint32_t row = 0; row < players.ofRow.size(); ++row) {
        episodes.rows[episodes.starts[players.ofRow[row] + 1]++] = row;
    }
    episodes.starts.pop_back();
    return episodes;
}

/// Each player counts once, however much they played.
Loyalty loyaltyOf(const TypeProfiles& profiles) {
    double players = 0;
    double observed = 0;
    std::vector<double> shares(profiles.types.size());
    for (std::size_t player = 0; player < profiles.byPlayer.playerCount(); ++player) {
        const std::vector<std::size_t> split = profiles.splitOf(player);
        const double typed = std::accumulate(split.begin(), split.end() - 1, 0.0);
        for (std::size_t type = 0; typed >= 2 && type < shares.size(); ++type) {
            const auto count = static_cast<double>(split[type]);
            observed += count * (count - 1) / (typed * (typed - 1));
            shares[type] += count / typed;
        }
        players += typed >= 2 ? 1 : 0;
    }
    if (players < 5 || std::ranges::count_if(shares, [](double share) { return share > 0; }) < 2) {
        return {};
    }
    const double squares = std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0);
    return {observed / players, squares / (players * players)};
}

/// The column's values in these rows as labels; nothing if there are more than `most`.
Labels fewValuesOf(const Column& column, const Rows& rows, std::size_t most) {
    std::map<double, std::int32_t> codes;
    Labels labels;
    for (const std::uint32_t row : rows) {
        const double present = column.isNumber() ? column.numbers()[row] : column.codes()[row];
        const double value = column.isMissing(row) ? HUGE_VAL : present;
        labels.push_back(codes.emplace(value, codes.size()).first->second);
        if (codes.size() > most) {
            return {};
        }
    }
    return labels;
}

QStringList restatedColumns(const Table& table, const Labels& ofEpisodes) {
    Rows rows = drawRows(ofEpisodes.size(), 4000, 1);
    std::erase_if(rows, [&](std::uint32_t row) { return ofEpisodes[row] == noType; });
    const Labels types = numberedBySize(itemsAt(ofEpisodes, rows));
    QStringList names;
    if (rows.size() < 20 || groupCount(types) < 2) {
        return names;
    }
    for (const Column& column : table.columns()) {
        const bool counts = column.role() != Role::Ignore && column.role() != Role::Id;
        const Labels values = counts ? fewValuesOf(column, rows, groupCount(types) + 3) : Labels();
        if (!values.empty() && adjustedRandIndex(values, types) >= 0.85) {
            names << column.name();
        }
    }
    return names;
}

} // namespace

std::vector<std::size_t> TypeProfiles::splitOf(std::size_t player) const {
    std::vector<std::size_t> counts(types.size() + 1);
    for (const std::uint32_t row : byPlayer.of(player)) {
        ++counts[ofEpisodes[row] == noType ? types.size() : ofEpisodes[row]];
    }
    return counts;
}

TypeProfiles profileTypes(const PlayerMap& map, const PlayerTypes& types, const Table& table,
                          const Progress& progress) {
    const Players players = table.players();
    TypeProfiles profiles{.playersNamed = players.named};
    profiles.ofEpisodes = types.ofEpisodes(map.fit.bestMatches);
    profiles.unplaced = map.unplacedCount();
    Profiler profiler{table, players};
    for (const QString& name : map.space.features) {
        profiles.features.push_back(table.named(name).words());
        profiler.features.push_back(table.named(name).numbers());
    }
    profiler.overall = parallelMap(profiler.features.size(), [&](std::size_t feature) {
        return summarise(profiler.features[feature]);
    });
    for (const std::size_t column : table.withRole(Role::Experience)) {
        profiles.experiences.push_back(table.column(column).words());
    }

    std::vector<Rows> groups = membersOf(profiles.ofEpisodes);
    groups.resize(types.types.size());
    groups.push_back(RowSet::where(table.rowCount(), [&](std::size_t row) {
                         return profiles.ofEpisodes[row] == noType &&
                                map.fit.bestMatches[row] != noNeuron;
                     }).rows());
    groups.push_back(indicesBelow(table.rowCount()));
    profiles.types = parallelMap(groups.size(), [&](std::size_t group) {
        return profiler.profileOf(groups[group], progress);
    });
    for (TypeProfile* extra : {&profiles.everyone, &profiles.untyped}) {
        *extra = std::move(profiles.types.back());
        profiles.types.pop_back();
    }

    if (players.count < table.rowCount()) {
        profiles.byPlayer = episodesByPlayer(players);
        profiles.loyalty = map.rowPerPlayer ? Loyalty() : loyaltyOf(profiles);
    }
    profiles.restated = restatedColumns(table, profiles.ofEpisodes);
    return profiles;
}

} // namespace playatlas::map
