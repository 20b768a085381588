#pragma once

#include "core/io/rankings_file.h"

namespace playatlas {

/// What a sheet of rankings says of each episode besides its pairs: its variant, its place on each
/// question as an experience, and the player's other answers. What `episodes` has is left out.
std::vector<Column> rankingColumns(const Sheet& sheet, const Rankings& rankings,
                                   const Table& episodes, QStringList& notices);

} // namespace playatlas
