#pragma once

#include "core/base/progress.h"
#include "core/table/column.h"

namespace playatlas {

/// `rows` in the order of their cells, as a reader of the language in use expects it: "level 2"
/// comes before "Level 10". Missing cells come last either way, and equal ones keep their order.
std::vector<std::uint32_t> sortedRows(const Column& column, std::span<const std::uint32_t> rows,
                                      Qt::SortOrder order, const Progress& progress = {});

} // namespace playatlas
