#pragma once

#include "tests/benchmarks/stall_meter.h"
#include "tests/ui_support/driving.h"
#include "ui/document/job.h"
#include "ui/shell/main_window.h"

#include <QFileInfo>
#include <QScrollBar>
#include <QTableView>

#include <cstdio>

namespace playatlas {

/// The real window, with a line of figures for each action on it.
class TimedWindow {
public:
    using Action = std::function<void()>;

    TimedWindow() {
        std::printf("%-36s%10s%10s%10s\n", "Action", "Seconds", "Stall ms", "Busy ms");
        test::showWidget(window_, {1366, 768});
    }

    MainWindow& window() { return window_; }
    /// No action has failed, or kept the GUI thread busy for too long.
    bool passed() const { return passed_; }

    QTableView* table(const QString& name) const { return test::find<QTableView>(window_, name); }

    void press(Qt::Key key, Qt::KeyboardModifiers besidesControl = {}) {
        QTest::keyClick(&window_, key, Qt::ControlModifier | besidesControl);
    }

    void clickRow(const QString& name, int row) const {
        QTableView* view = table(name);
        const QModelIndex index = view->model()->index(row, 0);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
    }

    void scrollToEnd(const QString& name) const {
        table(name)->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
    }

    /// Until no job runs, and what they caused is laid out and painted.
    void settle() const {
        for (int calm = 0; calm < 3;) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            calm = std::ranges::any_of(window_.findChildren<Job*>(), &Job::running) ? 0 : calm + 1;
        }
    }

    void time(const QString& name, const Action& action) {
        settle();
        meter_.restart();
        try {
            action();
        } catch (const std::exception& error) {
            std::printf("%-36s failed: %s\n", qPrintable(name), error.what());
            passed_ = false;
            return;
        }
        settle();
        const StallMeter::Reading took = meter_.read();
        const bool stalled = took.longestBusy >= longestAllowed;
        std::printf("%-36s%10.3f%10.0f%10.0f%s\n", qPrintable(name), took.seconds,
                    1000 * took.longestStall, 1000 * took.longestBusy, stalled ? "  too long" : "");
        std::fflush(stdout);
        passed_ = passed_ && !stalled;
    }

    /// The clock starts anew, since a file dialog is the desktop's.
    test::DialogAnswer answering(const QString& path) {
        return [this, path](QWidget& dialog) {
            test::answerFileDialog(dialog, QFileInfo(path).absoluteFilePath());
            meter_.restart();
        };
    }

    void timeWithFile(const QString& name, const QString& path, const Action& action) {
        time(name, [&] { test::withDialog(action, answering(path)); });
    }

private:
    static constexpr double longestAllowed = 0.1;

    MainWindow window_;
    StallMeter meter_;
    bool passed_ = true;
};

} // namespace playatlas
