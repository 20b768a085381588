#pragma once

#include "core/prepare/steps.h"

namespace playatlas {

/// Columns that no measure or question uses are repeated for each of the player's episodes.
void applySplit(Prepared& prepared, const SplitVariants& split);

/// The role that such a repeated column takes.
Role roleAfterSplit(Role role, bool hasPlayers);

/// Matches columns such as score_A and score_B by their names, and finds the questions.
SplitVariants suggestedSplit(const Table& table);

} // namespace playatlas
