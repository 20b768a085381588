#include "tests/end_to_end/shake/visit.h"

#include "tests/end_to_end/shake/invariants.h"
#include "tests/end_to_end/shake/journal.h"
#include "ui/document/job.h"
#include "ui/figures/colours.h"
#include "ui/widgets/page.h"

#include <QApplication>
#include <QTimer>
#include <QUndoStack>
#include <QWindow>

namespace playatlas::shake {

Visit::Visit(std::uint64_t seed, const QDir& folder, Tally& tally)
    : streams_(seed), dice_(streams_), folder_(folder), tally_(tally),
      dark_(Colours::current().isDark) {}

void Visit::run(const QString& firstFile, int actions) {
    journal::note("open " + firstFile);
    mostActions_ = actions;
    window_.show();
    window_.open({folder_.filePath(firstFile)});
    allowWork(60'000);
    QTimer::singleShot(0, this, &Visit::tick);
    QApplication::exec();
    if (analysing_) {
        tally_.count(Tally::ClosedWindowDuringRun);
    }
    observe();
}

void Visit::tick() {
    journal::beat();
    // At each tick, since a study may open between the aim of a click and its landing.
    if (Document* document = window_.document(); document != nullptr && document != document_) {
        follow(*document);
    }
    const bool waits = hands_.idle() && isWaiting();
    // Asked for first, so that it comes even if what follows enters a dialog's event loop.
    QTimer::singleShot(waits ? 2 : 0, this, &Visit::tick);
    if (!hands_.idle()) {
        rested_ = false;
        analysing_ = isAnalysing();
        hands_.sendNext();
    } else if (!waits && std::exchange(rested_, true)) {
        // The turn of rest has let a closed dialog return to whoever opened it.
        act();
    }
}

bool Visit::isWaiting() {
    if (patience_.hasExpired()) {
        return false;
    }
    const auto isDelay = [](const QTimer* timer) {
        return timer->isActive() && timer->isSingleShot() && timer->interval() < 300;
    };
    const QWidget* dialog = QApplication::activeModalWidget();
    const QWidget& scope = dialog != nullptr ? *dialog : window_;
    return std::ranges::any_of(scope.findChildren<Job*>(), &Job::running) ||
           (dialog != nullptr && std::ranges::any_of(dialog->findChildren<QTimer*>(), isDelay));
}

bool Visit::isAnalysing() const {
    // Work that is not worth telling the user about has no title.
    const auto isRun = [](const Job* job) { return job->running() && !job->title().isEmpty(); };
    return std::ranges::any_of(window_.findChildren<Page*>(), [&](const Page* page) {
        return std::ranges::any_of(page->findChildren<Job*>(), isRun);
    });
}

void Visit::act() {
    observe();
    QWidget* front = frontWindow();
    if (front == nullptr) {
        return;
    }
    const bool isPopup = front == QApplication::activePopupWidget();
    if (!isPopup && QGuiApplication::focusWindow() != front->windowHandle()) {
        // With no window manager, nothing else gives the keyboard back.
        front->activateWindow();
        hands_.then([] {});
    }
    // Each action has its own stream, so that one which finds the window otherwise, because work
    // took longer, does not change all that follow.
    dice_ = Dice(streams_.stream(actions_++));
    ++tally_.actions;
    tally_.countPagesIn(window_);
    allowWork(dice_.chance(0.25) || isAnalysing() ? 0 : 60);
    if (!plan_.empty()) {
        const Move move = std::move(plan_.front());
        plan_.pop_front();
        move();
    } else if (actions_ > mostActions_) {
        leave();
    } else if (isPopup) {
        controls_.answerPopup(*front);
    } else if (front != &window_) {
        moveInDialog(*front);
    } else {
        moveInMainWindow();
    }
}

void Visit::observe() {
    if (const Document* document = window_.document()) {
        checkSelection(*document);
        controls_.setColumnNames(document->study().table().names());
    }
    for (const Study& study : std::exchange(unchecked_, {})) {
        checkSavesAndReopens(study);
    }
    checkLabels(window_);
    if (std::exchange(dark_, Colours::current().isDark) != Colours::current().isDark) {
        tally_.count(Tally::SwitchedTheme);
    }
}

void Visit::follow(Document& document) {
    document_ = &document;
    opened_ = document.study();
    unchecked_.push_back(opened_);
    // Every state that there has been, to tell an edit from an undo or a redo.
    const auto known = std::make_shared<std::vector<Study>>(1, opened_);
    const auto latest = std::make_shared<Study>(opened_);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [=, this, &document] {
        const Study before = std::exchange(*latest, document.study());
        if (!std::ranges::contains(*known, *latest)) {
            journal::note("  = " + document.undoStack().undoText());
            known->push_back(*latest);
            unchecked_.push_back(*latest);
            tally_.countEdit(document.undoStack().undoText(), before, *latest);
        }
    });
    connect(&document, &QObject::destroyed, this, [this] {
        if (analysing_ && window_.isVisible()) {
            tally_.count(Tally::ClosedStudyDuringRun);
        }
    });
}

} // namespace playatlas::shake
