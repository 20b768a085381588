#pragma once

#include "core/prepare/steps.h"

namespace playatlas {

/// Each row's key as its number in `index`; missingCode where a part of it is blank.
std::vector<std::int32_t> keyCodes(const Table& table, const QStringList& keys, LabelIndex& index);

/// Fills in the keys that the two tables most plausibly share.
Join withGuessedKeys(Join join, const Table& episodes);

} // namespace playatlas
