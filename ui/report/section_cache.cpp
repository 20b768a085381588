#include "ui/report/section_cache.h"

namespace playatlas::report {

std::optional<Section> SectionCache::section(ReportPart part, Study study,
                                             const std::function<std::optional<Section>()>& write) {
    study.title.clear();
    study.report = nullptr;
    const std::scoped_lock lock(mutex_);
    if (std::exchange(study_, study) != study) {
        sections_.clear();
    }
    if (!sections_.contains(part)) {
        sections_.emplace(part, write());
    }
    return sections_.at(part);
}

} // namespace playatlas::report
