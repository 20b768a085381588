#pragma once

#include "core/study/preference_work.h"

#include <QObject>

#include <deque>

class QTimer;

namespace playatlas {
class Document;
class Job;
} // namespace playatlas

namespace playatlas::preference {

/// Runs one request after another, and files their results in the document as they come.
class RunQueue : public QObject {
    Q_OBJECT

public:
    RunQueue(Document& document, Job& job, QObject* parent);

    /// The run will learn from the study as it is now. If it needs player types and there are none,
    /// it suggests some.
    void add(const PreferenceChoices& choices);
    std::size_t waiting() const { return waiting_.size(); }
    void removeWaiting(std::size_t index);

    /// The number of the run in progress.
    std::optional<std::uint32_t> running() const;
    /// Whether the run in progress makes the paper's tables.
    bool replicating() const;
    /// What it has found so far stays in the study.
    void cancel();

Q_SIGNALS:
    void changed();
    void started(std::uint32_t number);
    /// Empty when a run ends.
    void curvesChanged(const playatlas::preference::Curves& curves);

private:
    struct Request {
        Study study;
        PreferenceChoices choices;
    };
    struct Mailbox;

    void startNext();
    void collect();
    void file(const KeptRunPointer& run);
    /// All that one run adds to the study is one step to undo.
    QString mergeKey() const;

    Document& document_;
    Job& job_;
    QTimer* timer_;
    std::deque<Request> waiting_;
    std::shared_ptr<Mailbox> mailbox_; ///< Null while nothing runs.
    std::uint32_t number_ = 0;
    bool replicates_ = false;
    std::uint64_t started_ = 0;
};

} // namespace playatlas::preference
