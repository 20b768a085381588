#pragma once

#include "core/io/pair_columns.h"
#include "core/io/sheet.h"
#include "core/table/pairs.h"
#include "core/table/table.h"

class QIODevice;

namespace playatlas {

/// Reads pairs of `episodes` from `a,b,QUESTION...`, from `a,b,question,answer`, or from a list of
/// `preferred,other`. A column `first` says which was played first, and `rater` or `player` who
/// answered. A pair that names an unknown episode is left out with a notice; if most do, that is an
/// Error.
Pairs parsePairs(const Sheet& sheet, const Table& episodes, QStringList& notices);

/// Writes `a,b,QUESTION...`, with `rater` if known, and `first` unless a always was.
void writePairs(QIODevice& device, const Pairs& pairs, const Table& episodes);

} // namespace playatlas
