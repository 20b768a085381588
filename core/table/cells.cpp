#include "core/table/cells.h"

namespace playatlas {

bool cellsDiffer(const Column& column, std::size_t one, std::size_t other) {
    if (column.isMissing(one) || column.isMissing(other)) {
        return false;
    }
    return column.isNumber() ? column.numbers()[one] != column.numbers()[other]
                             : column.codes()[one] != column.codes()[other];
}

RowSet rowsWithCell(const Column& column) {
    return RowSet::where(column.size(), [&](std::size_t row) { return !column.isMissing(row); });
}

std::int32_t codeOfLabel(const Column& column, const QString& label) {
    for (std::size_t code = 0; code < column.labelCount(); ++code) {
        if (column.label(code) == label) {
            return static_cast<std::int32_t>(code);
        }
    }
    return missingCode;
}

} // namespace playatlas
