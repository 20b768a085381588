#pragma once

#include "core/base/progress.h"
#include "core/logs/log_files.h"
#include "core/logs/recipe.h"
#include "core/table/row_set.h"
#include "core/table/table.h"

#include <limits>

namespace playatlas {

/// Stands between the cells of a stream's key.
inline constexpr char keySeparator = '\x1f';

/// What a recipe needs of a log, one entry for each event, in the order of the files.
struct Events {
    Categories streams; ///< The cells of the recipe's `by` columns.
    Categories names;
    std::vector<double> times; ///< In the log's own unit.
    double unitsPerSecond = 1;
    Table fields; ///< The other columns that the recipe uses.
    QStringList notices;
    bool partial = false; ///< Reading stopped at the limit that a preview set.

    std::size_t size() const { return times.size(); }
    double between(std::size_t earlier, std::size_t later) const {
        return (times[later] - times[earlier]) / unitsPerSecond;
    }
    /// For each name's code, whether it is one of these in any letter case.
    std::vector<bool> namedAmong(const QStringList& wanted) const;
};

/// Reads in bounded pieces. Events without a time, a name or a key are left out and counted.
Events readEvents(const FolderListing& logs, const Recipe& recipe, const Progress& progress = {},
                  std::size_t mostEvents = std::numeric_limits<std::size_t>::max());

} // namespace playatlas
