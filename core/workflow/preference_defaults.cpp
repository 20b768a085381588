#include "core/workflow/preference_defaults.h"

#include "core/workflow/preference_runs.h"

namespace playatlas {

bool lacksPreferences(const Study& study) {
    const KeptRunPointer run = leadingRun(study);
    return !run || !run->finished || !run->isUpToDate(preferenceInputs(study));
}

Study withPreferences(Study study, const Progress& progress) {
    if (!lacksPreferences(study)) {
        return study;
    }
    return withPreferenceRun(std::move(study), {.learners = {preference::Learner::Sparse}},
                             progress);
}

} // namespace playatlas
