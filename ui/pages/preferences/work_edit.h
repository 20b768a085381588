#pragma once

#include "core/study/preference_work.h"
#include "ui/document/document.h"

namespace playatlas::preference {

/// One undo step that changes only the study's preferences.
inline void editPreferences(Document& document, const QString& description,
                            const std::function<void(PreferenceWork&)>& change,
                            const QString& mergeKey = {}) {
    document.edit(description, [&](Study& study) { editPreferenceWork(study, change); }, mergeKey);
}

} // namespace playatlas::preference
