#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"

namespace playatlas {

struct Completion {
    Study study;
    QStringList omissions; ///< For each analysis that the data does not allow, why not.
};

/// Runs, with its defaults, every analysis that the study lacks or has only out of date. Player
/// types come first, since the other two use them; once there are some, they are kept.
Completion completeStudy(Study study, const Progress& progress = {});

/// The names of the analyses that completeStudy() would try.
QStringList lackingAnalyses(const Study& study);

} // namespace playatlas
