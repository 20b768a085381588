#pragma once

#include "core/study/records/section.h"
#include "core/study/study.h"

namespace playatlas::records {

/// The section "preferences".
Section preferenceSection(const PreferenceWork& work);
std::shared_ptr<const PreferenceWork> readPreferenceSection(const Section& section);

} // namespace playatlas::records
