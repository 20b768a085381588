#include "core/rules/items.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/table/cells.h"

#include <algorithm>
#include <numeric>

namespace playatlas::rules {
namespace {

constexpr std::size_t mostItems = std::numeric_limits<ItemId>::max();
constexpr std::size_t mostItemBytes = std::size_t{2} << 30;
/// A column with more labels keeps only those that are common enough to be in a rule.
constexpr std::size_t fewLabels = 32;

/// Players come in the order of their first mined episode, which unrated ones cannot change.
void placeEpisodes(ItemTable& items, const Table& table, const Settings& settings) {
    if (settings.focus && settings.focus->rowCount() != table.rowCount()) {
        throw Error(Tr::tr("The focus was chosen on a table with other episodes. Clear it."));
    }
    if (concludesOneExperience(settings.shape) &&
        std::ranges::all_of(table.withRole(Role::Experience), [&](std::size_t index) {
            return table.column(index).missingCount() == table.rowCount();
        })) {
        throw Error(Tr::tr("Every experience column is empty. Rules need rated episodes."));
    }
    RowSet mined = concludesOneExperience(settings.shape) ? ratedEpisodes(table)
                                                          : RowSet::all(table.rowCount());
    if (settings.focus) {
        mined &= *settings.focus;
    }
    if (mined.empty()) {
        throw Error(Tr::tr("No episode in the focus was rated. Choose others, or clear it."));
    }
    const Players players = table.players();
    const std::vector<std::uint32_t> rows = mined.rows();
    std::vector<std::uint32_t> sizes(players.count);
    for (const std::uint32_t row : rows) {
        ++sizes[players.ofRow[row]];
    }
    items.rowAt.resize(rows.size());
    items.lastOfPlayer.resize(wordsFor(rows.size()));
    std::vector<std::uint32_t> next(players.count);
    std::uint32_t taken = 0;
    for (const std::uint32_t row : rows) {
        const std::uint32_t player = players.ofRow[row];
        if (sizes[player] > 0) {
            next[player] = taken;
            taken += std::exchange(sizes[player], 0);
            setBit(items.lastOfPlayer, taken - 1);
        }
        items.rowAt[next[player]++] = row;
    }
    items.tableRows = static_cast<std::uint32_t>(table.rowCount());
    items.playersNamed = players.named;
}

bool neverChangesWithinPlayer(const ItemTable& items, const Column& column) {
    bool repeats = false;
    for (std::size_t position = 0; position + 1 < items.size(); ++position) {
        const std::uint32_t row = items.rowAt[position];
        const std::uint32_t next = items.rowAt[position + 1];
        if (hasBit(items.lastOfPlayer, position) || column.isMissing(row) ||
            column.isMissing(next)) {
            continue;
        }
        if (cellsDiffer(column, row, next)) {
            return false;
        }
        repeats = true;
    }
    return repeats;
}

Feature describeFeature(const ItemTable& items, const Column& column) {
    Feature feature{column.name(), column.role()};
    feature.ofPlayer = column.role() == Role::Profile || neverChangesWithinPlayer(items, column);
    if (column.role() == Role::Experience) {
        feature.rated = items.withCellIn(column);
    }
    return feature;
}

/// No consequent is judged on fewer episodes than this.
std::uint32_t fewestRated(const ItemTable& items, Template shape) {
    Bits ratedForAll = items.everyEpisode();
    std::uint32_t fewest = countBits(ratedForAll);
    for (const Feature& feature : items.features) {
        if (const std::uint32_t rated = countBits(feature.rated); rated > 0) {
            intersect(ratedForAll, feature.rated);
            fewest = std::min(fewest, rated);
        }
    }
    return shape == Template::General ? countBits(ratedForAll) : fewest;
}

std::vector<std::uint32_t> keptBins(const ColumnBins& column, std::uint32_t fewest) {
    const std::vector<Bin>& bins = column.bins();
    std::vector<std::uint32_t> kept;
    for (std::uint32_t bin = 0; bin < bins.size(); ++bin) {
        if (!bins[bin].dropped && bins[bin].episodes >= (bins.size() > fewLabels ? fewest : 1)) {
            kept.push_back(bin);
        }
    }
    return kept;
}

void fillItems(std::span<Item> made, const ItemTable& items, const ColumnBins& column,
               std::span<const std::uint32_t> kept, std::uint32_t feature) {
    std::vector<Item*> itemOfBin(column.bins().size());
    for (std::size_t index = 0; index < kept.size(); ++index) {
        made[index] = {column.condition(kept[index]), column.range(kept[index]), feature,
                       Bits(wordsFor(items.size()))};
        itemOfBin[kept[index]] = &made[index];
    }
    for (std::size_t position = 0; position < items.size(); ++position) {
        const std::int32_t bin = column.binAt(items.rowAt[position]);
        if (bin != missingCode && itemOfBin[bin] != nullptr) {
            setBit(itemOfBin[bin]->episodes, position);
        }
    }
}

} // namespace

std::vector<ItemId> ItemTable::itemsOf(std::uint32_t feature) const {
    const auto own = std::ranges::equal_range(items, feature, {}, &Item::feature);
    std::vector<ItemId> ids(own.size());
    std::ranges::iota(ids, static_cast<ItemId>(own.begin() - items.begin()));
    return ids;
}

Bits ItemTable::everyEpisode() const {
    Bits bits(wordsFor(size()), ~Word{0});
    if (size() % 64 != 0) {
        bits.back() = (Word{1} << (size() % 64)) - 1;
    }
    return bits;
}

Bits ItemTable::withCellIn(const Column& column) const {
    Bits present(wordsFor(size()));
    for (std::size_t position = 0; position < size(); ++position) {
        if (!column.isMissing(rowAt[position])) {
            setBit(present, position);
        }
    }
    return present;
}

Bits ItemTable::ratedFor(std::span<const ItemId> outcome) const {
    Bits rated = everyEpisode();
    for (const ItemId item : outcome) {
        if (isExperience(item)) {
            intersect(rated, featureOf(item).rated);
        }
    }
    return rated;
}

void ItemTable::keepMatching(Bits& episodes, std::span<const ItemId> conditions) const {
    // Two at a time, which halves the writing.
    for (std::size_t index = 0; index < conditions.size(); index += 2) {
        const Word* first = items[conditions[index]].episodes.data();
        const Word* second =
            items[conditions[std::min(index + 1, conditions.size() - 1)]].episodes.data();
        for (Word& word : episodes) {
            word &= *first++ & *second++;
        }
    }
}

std::uint32_t ItemTable::playersIn(BitsView episodes) const {
    if (!playersNamed) {
        return countBits(episodes);
    }
    // Adding ones to all but a player's last bit carries into that bit if any of them was set.
    Bits marks(episodes.size());
    Word carry = 0;
    for (std::size_t word = 0; word < episodes.size(); ++word) {
        const Word inner = ~lastOfPlayer[word];
        const Word partial = (episodes[word] & inner) + inner;
        const Word sum = partial + carry;
        carry = partial < inner || sum < partial ? 1 : 0;
        marks[word] = sum | episodes[word];
    }
    return countBoth(marks, lastOfPlayer);
}

RowSet ItemTable::rowsOf(BitsView episodes) const {
    RowSet rows(tableRows);
    forEachBit(episodes, [&](std::size_t position) { rows.insert(rowAt[position]); });
    return rows;
}

QString obstacleToMining(const Table& table, Template shape) {
    if (table.rowCount() == 0) {
        return Tr::tr("The table has column names but no episodes. Add a row for each fight, level "
                      "or session.");
    }
    if (concludesOneExperience(shape) && table.withRole(Role::Experience).empty()) {
        return Tr::tr("Rules explain what players felt, but no column has the role “experience”. "
                      "Give that role to a column of ratings.");
    }
    return {};
}

ItemTable makeItems(const Table& table, const Settings& settings) {
    settings.validate();
    if (const QString obstacle = obstacleToMining(table, settings.shape); !obstacle.isEmpty()) {
        throw Error(obstacle);
    }
    ItemTable items;
    placeEpisodes(items, table, settings);
    const std::vector<ColumnBins> columns = binColumns(table, settings.cuts);
    items.features = parallelMap(columns.size(), [&](std::size_t index) {
        return describeFeature(items, columns[index].column());
    });

    const std::uint32_t fewest =
        settings.thresholds.fewestEpisodes(fewestRated(items, settings.shape));
    std::vector<std::vector<std::uint32_t>> kept;
    std::vector<std::size_t> starts{0};
    for (const ColumnBins& column : columns) {
        kept.push_back(keptBins(column, fewest));
        starts.push_back(starts.back() + kept.back().size());
    }
    if (starts.back() > mostItems || starts.back() * (items.size() / 8) > mostItemBytes) {
        const auto widest = std::ranges::max_element(kept, {}, &std::vector<std::uint32_t>::size);
        throw Error(Tr::tr("The columns have %1 different values, too many to mine. Raise the "
                           "minimum support, or ignore columns such as %2.")
                        .arg(formatCount(starts.back()),
                             quoted(items.features[widest - kept.begin()].name)));
    }
    items.items.resize(starts.back());
    parallelFor(columns.size(), [&](std::size_t index) {
        fillItems(std::span(items.items).subspan(starts[index], kept[index].size()), items,
                  columns[index], kept[index], static_cast<std::uint32_t>(index));
    });
    return items;
}

} // namespace playatlas::rules
