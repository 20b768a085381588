#pragma once

#include "core/base/statistics.h"
#include "core/table/column.h"
#include "core/table/row_set.h"

namespace playatlas {

// What the analyses ask of a column's cells, whether those are numbers or categories.

/// False where either cell is missing.
bool cellsDiffer(const Column& column, std::size_t one, std::size_t other);

RowSet rowsWithCell(const Column& column);

/// The code of a category column's label, or missingCode.
std::int32_t codeOfLabel(const Column& column, const QString& label);

/// The number itself; for a category, 1 if it has this code and else 0. Missing where the cell is.
inline double numberOrIndicator(const Column& column, std::size_t row, std::int32_t code) {
    if (column.isNumber()) {
        return column.numbers()[row];
    }
    const std::int32_t own = column.codes()[row];
    return own == missingCode ? missingNumber : static_cast<double>(own == code);
}

} // namespace playatlas
