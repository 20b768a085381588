#pragma once

#include "core/rules/bins.h"
#include "core/rules/bits.h"

namespace playatlas::rules {

using ItemId = std::uint16_t;

/// A column that takes part in rules.
struct Feature {
    QString name;
    Role role = Role::Observable;
    /// A profile, or anything else that never changes within a player.
    bool ofPlayer = false;
    /// For an experience, the episodes that rate it.
    Bits rated;
};

/// A condition, and the episodes that meet it.
struct Item {
    Condition condition;
    BinRange range;
    std::uint32_t feature = 0;
    Bits episodes;
};

/// The episodes as the miner sees them. A position is an episode's place here: each player's
/// episodes lie together, in the table's order. Items are in the order of their columns.
struct ItemTable {
    std::vector<Feature> features;
    std::vector<Item> items;
    std::vector<std::uint32_t> rowAt; ///< The table's row at each position.
    std::uint32_t tableRows = 0;
    Bits lastOfPlayer; ///< Marks each player's last position.
    bool playersNamed = false;

    std::size_t size() const { return rowAt.size(); }
    const Feature& featureOf(ItemId item) const { return features[items[item].feature]; }
    bool isExperience(ItemId item) const { return featureOf(item).role == Role::Experience; }

    std::vector<ItemId> itemsOf(std::uint32_t feature) const;

    Bits everyEpisode() const;
    Bits withCellIn(const Column& column) const;
    /// The episodes that rate every experience among these items.
    Bits ratedFor(std::span<const ItemId> outcome) const;
    /// Narrows `episodes` to those that meet all the conditions.
    void keepMatching(Bits& episodes, std::span<const ItemId> conditions) const;
    std::uint32_t playersIn(BitsView episodes) const;
    RowSet rowsOf(BitsView episodes) const;
};

/// What the table lacks for any rule of this template, and what to do; empty if nothing.
QString obstacleToMining(const Table& table, Template shape);

/// Bins the table and keeps the episodes that the settings mine. Throws an Error, saying what to
/// do, if there is nothing to mine.
ItemTable makeItems(const Table& table, const Settings& settings);

} // namespace playatlas::rules
