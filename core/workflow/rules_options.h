#pragma once

#include "core/rules/settings.h"
#include "core/table/table.h"

// Settings from typed text. No texts leave the setting as it is; a wrong one is an Error.
namespace playatlas {

/// Each is COLUMN=A or COLUMN=A,B.
void applyCutsOptions(rules::Settings& settings, const Table& table, const QStringList& texts);

/// Each is COLUMN or COLUMN=VALUE.
void applyOutcomeOptions(rules::Settings& settings, const Table& table, const QStringList& texts);

/// Each is COLUMN=VALUE, where a number column takes a bin or a number. An episode must have one of
/// the given values in each given column.
void applyFocusOptions(rules::Settings& settings, const Table& table, const QStringList& texts);

} // namespace playatlas
