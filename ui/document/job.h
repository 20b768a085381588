#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <functional>

namespace playatlas {

/// What a job's work is given: its progress, and a way to show results before the end.
class JobContext : public Progress {
public:
    using Poster = std::function<void(std::function<void()>)>;

    JobContext(const Progress& progress, Poster poster)
        : Progress(progress), poster_(std::move(poster)) {}

    /// Runs `action` on the GUI thread, unless the job has been cancelled or replaced by then.
    void post(std::function<void()> action) const { poster_(std::move(action)); }
    /// As post(), but waits for it. Throws what it threw, or Cancelled if it was dropped.
    void call(const std::function<void()>& action) const;

private:
    Poster poster_;
};

/// One lane of background work. Starting anew cancels what ran before, whose result is dropped.
///
/// The work may outlive the job and its page, so it must capture by value, and touch neither.
/// `done` and posted actions run on the GUI thread only while the job lives, and may.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Job() override;

    /// Runs `work(context)` on a worker, then `done(result)` here. An exception from either ends
    /// the job with failed().
    template <typename Work, typename Done>
    void start(const QString& title, Work work, Done done) {
        launch(title, [work = std::move(work), done = std::move(done)](const JobContext& context) {
            const auto result = std::make_shared<decltype(work(context))>(work(context));
            return std::function<void()>([result, done] { done(std::move(*result)); });
        });
    }

    /// As start(), for work that writes a file of the user's: closing the study waits for it.
    template <typename Work, typename Done>
    void startWriting(const QString& title, Work work, Done done) {
        start(title, std::move(work), std::move(done));
        writes_ = true;
    }

    /// The job counts as stopped at once; the worker ends at its next Progress::check().
    void cancel();

    bool running() const { return monitor_ != nullptr; }
    const QString& title() const { return title_; }
    /// Null unless running.
    const ProgressMonitor* monitor() const { return monitor_.get(); }

    static bool anyWritingBelow(const QObject& root);
    /// Blocks until every job's worker has returned; for the end of the program.
    static void waitForWorkers();

Q_SIGNALS:
    void started();
    /// After the result was delivered, and also after a failure or a cancel.
    void stopped();
    void failed(const QString& message);

private:
    using Task = std::function<std::function<void()>(const JobContext&)>;
    void launch(const QString& title, Task task);
    void finish(const std::function<void()>& deliver);

    QString title_;
    bool writes_ = false;
    std::shared_ptr<ProgressMonitor> monitor_;
};

} // namespace playatlas
