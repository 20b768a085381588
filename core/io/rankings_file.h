#pragma once

#include "core/io/sheet.h"
#include "core/table/pairs.h"
#include "core/table/table.h"

namespace playatlas {

struct Rankings {
    Pairs pairs;
    /// Each episode's variant, where no column of the table names it.
    std::optional<Column> variants;
    /// For each episode, the row of the sheet's body in which its player ranked it.
    std::vector<std::optional<std::size_t>> sheetRows;
    /// The sheet's columns that hold neither the player, nor a rank, nor the playing order.
    QStringList otherColumns;
};

/// Whether a sheet has columns such as Fun1, Fun2 and Fun3, and none for the two sides of a pair.
bool holdsRankings(const Sheet& sheet);

/// Reads one row a player, whose cell under Fun1 names the variant that was the most fun, and so
/// on. Every two of a player's episodes make a pair. A variant is found in whichever column of
/// `episodes` names it; failing that, by the sheet's columns that name what was played first,
/// second and so on, which then match the player's episodes in the table's order.
Rankings parseRankings(const Sheet& sheet, const Table& episodes, QStringList& notices);

} // namespace playatlas
