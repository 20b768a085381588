#pragma once

#include "core/study/records/section.h"
#include "core/study/study.h"

namespace playatlas::records {

/// The section "rules".
Section rulesSection(const RulesWork& work);
std::shared_ptr<const RulesWork> readRulesSection(const Section& section);

} // namespace playatlas::records
