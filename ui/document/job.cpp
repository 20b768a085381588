#include "ui/document/job.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <QPointer>
#include <QThreadPool>

#include <future>

#include <unistd.h>

namespace playatlas {
namespace {

/// Its threads mostly hand work to oneTBB, so there are enough that no job waits for another.
QThreadPool& workers() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(32);
        return made;
    }();
    return *pool;
}

/// Work fills every core, and would leave the window half of one. On Linux, niceness belongs to a
/// thread, and the threads that it starts inherit it; QThread's priorities change nothing there.
void giveWayToTheWindow() {
    [[maybe_unused]] thread_local const int niceness = nice(10);
}

} // namespace

void JobContext::call(const std::function<void()>& action) const {
    auto task = std::make_shared<std::packaged_task<void()>>(action);
    std::future<void> outcome = task->get_future();
    post([task = std::move(task)] { (*task)(); });
    try {
        outcome.get();
    } catch (const std::future_error&) {
        throw Cancelled();
    }
}

Job::~Job() {
    if (monitor_) {
        monitor_->cancel();
    }
}

void Job::cancel() {
    if (monitor_) {
        std::exchange(monitor_, nullptr)->cancel();
        Q_EMIT stopped();
    }
}

bool Job::anyWritingBelow(const QObject& root) {
    return std::ranges::any_of(root.findChildren<Job*>(),
                               [](const Job* job) { return job->running() && job->writes_; });
}

void Job::waitForWorkers() {
    // A worker may be waiting for this thread to run, or drop, what it posted.
    while (!workers().waitForDone(10)) {
        QCoreApplication::sendPostedEvents(QCoreApplication::instance(), QEvent::MetaCall);
    }
}

void Job::launch(const QString& title, Task task) {
    if (monitor_) {
        monitor_->cancel();
    }
    title_ = title;
    writes_ = false;
    monitor_ = std::make_shared<ProgressMonitor>();
    // Only the GUI thread looks at the job, and by then it may be gone or have moved on.
    const auto post = [job = QPointer(this), monitor = monitor_](std::function<void()> action) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [job, monitor, action = std::move(action)] {
                if (job && job->monitor_ == monitor) {
                    action();
                }
            },
            Qt::QueuedConnection);
    };
    workers().start([this, task = std::move(task), context = JobContext(Progress(monitor_), post)] {
        giveWayToTheWindow();
        std::function<void()> deliver;
        try {
            deliver = task(context);
        } catch (...) {
            deliver = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        context.post([this, deliver = std::move(deliver)] { finish(deliver); });
    });
    Q_EMIT started();
}

void Job::finish(const std::function<void()>& deliver) {
    const QPointer alive(this);
    monitor_ = nullptr;
    try {
        deliver();
    } catch (const std::exception& error) {
        Q_EMIT failed(failureMessage(error));
    }
    // Delivering may have started the next piece of work, or closed the study.
    if (alive && !running()) {
        Q_EMIT stopped();
    }
}

} // namespace playatlas
