#pragma once

#include "core/study/preparation.h"
#include "core/study/study.h"

namespace playatlas {

// Making a study's table anew from what was read and the steps.

/// A copy to edit, which has its source even if there are no steps yet.
Preparation preparationOf(const Study& study);

std::vector<ColumnSetting> settingsOf(const Table& table);

/// Runs the steps. Each column, also in the source, takes the role and words that its name has in
/// `chosen`, or else in the study.
Prepared replay(const Study& study, Preparation& preparation,
                const std::vector<ColumnSetting>& chosen = {}, const Progress& progress = {});

/// Replays, and has all that refers to episodes follow them.
Study withPreparation(Study study, Preparation preparation,
                      const std::vector<ColumnSetting>& chosen = {}, const Progress& progress = {});

} // namespace playatlas
