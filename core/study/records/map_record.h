#pragma once

#include "core/study/records/section.h"
#include "core/study/study.h"

namespace playatlas::records {

/// The section "map".
Section mapSection(const MapWork& work);
std::shared_ptr<const MapWork> readMapSection(const Section& section);

} // namespace playatlas::records
