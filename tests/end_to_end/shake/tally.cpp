#include "tests/end_to_end/shake/tally.h"

#include "core/study/map_work.h"
#include "core/study/preference_work.h"
#include "core/study/rules_work.h"
#include "core/workflow/prepare.h"
#include "ui/pages/types/map_gesture.h"
#include "ui/shell/workspace.h"

namespace playatlas::shake {
namespace {

constexpr std::array featNames{"cancelled a run",
                               "closed the study during a run",
                               "closed the window during a run",
                               "saved and reopened",
                               "undid everything",
                               "switched the theme"};

bool changesARole(const Table& before, const Table& after) {
    return before.names() == after.names() &&
           !std::ranges::equal(before.columns(), after.columns(), {}, &Column::role, &Column::role);
}

auto finishedRuns(const Study& study) {
    return std::ranges::count_if(preferenceWork(study).runs, &KeptRun::finished);
}

} // namespace

Tally::Tally() {
    // Counting nothing lists every aim.
    for (const char* name : featNames) {
        countIf(false, name);
    }
    countPagesIn(QWidget());
    countEdit({}, {}, {});
}

void Tally::countIf(bool reached, const QString& aim) {
    counts_[aim] += reached ? 1 : 0;
}

void Tally::count(Feat feat) {
    countIf(true, featNames.at(feat));
}

void Tally::countPagesIn(const QWidget& window) {
    const QList<Page*> pages = window.findChildren<Page*>();
    for (const Step step : allSteps) {
        const auto shows = [step](const Page* page) {
            return page->isVisible() && page->accessibleName() == stepTitle(step);
        };
        countIf(std::ranges::any_of(pages, shows), "acted on the page " + stepTitle(step));
    }
}

void Tally::countEdit(const QString& description, const Study& before, const Study& after) {
    const auto renewed = [](const auto& old, const auto& now) { return now && now != old; };
    countIf(changesARole(before.table(), after.table()), "changed a role");
    countIf(stepsOf(after).size() > stepsOf(before).size(), "added a step");
    countIf(before.table().rowCount() != after.table().rowCount() && (after.map || after.rules),
            "changed the rows under a result");
    countIf(renewed(mapWorkOf(before).map, mapWorkOf(after).map), "trained a map");
    countIf(finishedRuns(after) > finishedRuns(before), "learned preferences");
    countIf(renewed(rulesWorkOf(before).evidence, rulesWorkOf(after).evidence),
            "mined and tested rules");
    for (const MapTool tool :
         {MapTool::Lasso, MapTool::Polygon, MapTool::Brush, MapTool::Eraser, MapTool::Fill}) {
        countIf(description == toolName(tool), "drew with the tool " + toolName(tool));
    }
}

bool Tally::complete() const {
    return !counts_.values().contains(0);
}

QString Tally::summary() const {
    QString lines;
    for (auto aim = counts_.begin(); aim != counts_.end(); ++aim) {
        lines += QString("%1  %2\n").arg(aim.value(), 7).arg(aim.key());
    }
    return lines;
}

} // namespace playatlas::shake
