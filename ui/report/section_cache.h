#pragma once

#include "core/study/report_plan.h"
#include "ui/report/report.h"

#include <functional>
#include <map>
#include <mutex>

namespace playatlas::report {

/// Keeps the analyses' sections while only the report's title and plan change, since one over
/// millions of rules takes seconds to write. For workers: a call may wait for another to end.
class SectionCache {
public:
    std::optional<Section> section(ReportPart part, Study study,
                                   const std::function<std::optional<Section>()>& write);

private:
    std::mutex mutex_;
    Study study_;
    std::map<ReportPart, std::optional<Section>> sections_;
};

} // namespace playatlas::report
