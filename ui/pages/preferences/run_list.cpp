#include "ui/pages/preferences/run_list.h"

#include "core/base/wording.h"
#include "core/preference/sentences.h"
#include "ui/pages/preferences/run_queue.h"
#include "ui/pages/preferences/two_line_list.h"
#include "ui/pages/preferences/work_edit.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QPushButton>

#include <ranges>

namespace playatlas::preference {
namespace {

constexpr int runsWithoutScrolling = 4;

TwoLineList::Entry entryOfRun(const KeptRun& kept, bool running, const PreferenceInputs& now) {
    QString state = kept.finished ? QString() : Tr::tr("stopped early");
    state = kept.isUpToDate(now) ? state : Tr::tr("out of date");
    state = running ? Tr::tr("running") : state;
    const Settings& settings = kept.run.settings;
    QStringList details;
    for (const ModelKind kind : settings.models) {
        details << learnerTitle(kind.learner);
    }
    details.removeDuplicates();
    if (settings.replicate) {
        details << Tr::tr("paper's tables");
    } else if (kept.usesTypes()) {
        details << Tr::tr("types");
    }
    details << Tr::tr("%n question(s)", nullptr, static_cast<int>(kept.run.questions.size()));
    return {state.isEmpty() ? kept.title() : Tr::tr("%1, %2").arg(kept.title(), state),
            details.join(Tr::tr(", "))};
}

} // namespace

RunList::RunList(Document& document, RunQueue& queue, Inspector& inspector)
    : QObject(&inspector), document_(document), queue_(queue),
      section_(inspector.addSection(Tr::tr("Runs"))), list_(new TwoLineList(Tr::tr("Runs"))) {
    list_->setObjectName("runs");
    QPushButton* remove = makeButton(Tr::tr("Remove this run"), ButtonStyle::Link);
    list_->setToolTip(plainToolTip(
        Tr::tr("Each press of “Learn preferences” is a run. Pick one to see its findings.")));
    section_->add(list_);
    section_->add(remove);
    connect(remove, &QPushButton::clicked, this, &RunList::removeCurrent);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && numbers_[row] != 0) {
            Q_EMIT chosen(numbers_[row]);
        }
    });
}

void RunList::refresh(const KeptRunPointer& shown, const PreferenceInputs& now) {
    const int before = list_->currentRow();
    const bool onWaiting = before >= 0 && numbers_[before] == 0;
    std::vector<TwoLineList::Entry> entries(
        queue_.waiting(), {Tr::tr("Waiting"), Tr::tr("Starts when the run before it ends")});
    numbers_.assign(entries.size(), 0);
    // A waiting run has nothing to show, and stays picked so that it can be removed.
    int current = onWaiting && std::cmp_less(before, entries.size()) ? before : -1;
    for (const KeptRunPointer& run : preferenceWork(document_.study()).runs | std::views::reverse) {
        current = current < 0 && run == shown ? static_cast<int>(entries.size()) : current;
        entries.push_back(entryOfRun(*run, queue_.running() == run->number, now));
        numbers_.push_back(run->number);
    }
    list_->setEntries(entries, current);
    list_->setFixedHeight(std::min(list_->count(), runsWithoutScrolling) *
                              TwoLineList::entryHeight +
                          2 * list_->frameWidth());
    section_->setVisible(!entries.empty());
}

void RunList::removeCurrent() {
    const int row = list_->currentRow();
    if (row < 0) {
        return;
    }
    const std::uint32_t number = numbers_[row];
    if (number == 0) {
        queue_.removeWaiting(queue_.waiting() - 1 - row);
        return;
    }
    if (queue_.running() == number) {
        queue_.cancel();
    }
    editPreferences(document_, Tr::tr("Remove run"),
                    [&](PreferenceWork& work) { std::erase(work.runs, work.find(number)); });
}

} // namespace playatlas::preference
