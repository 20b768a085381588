#pragma once

#include "core/study/preparation.h"
#include "core/study/study.h"

namespace playatlas {

// Making a study's table anew from what was read and the steps.

/// A copy to edit, which has its source even if there are no steps yet.
Preparation preparationOf(const Study& study);

std::vector<ColumnSetting> settingsOf(const Table& table);

/// Runs the steps. Each column takes the last of the settings for its name, also in the source.
Prepared replay(Preparation& preparation, const std::vector<ColumnSetting>& columns,
                const Progress& progress);

/// Replays, and has all that refers to episodes follow them.
Study withPreparation(Study study, Preparation preparation,
                      const std::vector<ColumnSetting>& settings, const Progress& progress);

} // namespace playatlas
