#pragma once

#include "core/prepare/steps.h"

namespace playatlas {

/// Adds the other table's columns. It never adds or drops a row, and its notices list the keys of
/// either side that found no partner.
void applyJoin(Prepared& prepared, const Join& join, const Progress& progress = {});

} // namespace playatlas
