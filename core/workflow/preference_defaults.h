#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"

namespace playatlas {

/// Whether no finished run is up to date.
bool lacksPreferences(const Study& study);

/// Adds a quick run of the sparse learner, with and without the study's player types, if
/// it lacks one. Throws an Error if the data allows no model.
Study withPreferences(Study study, const Progress& progress = {});

} // namespace playatlas
