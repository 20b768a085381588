#include "ui/pages/preferences/run_queue.h"

#include "core/base/wording.h"
#include "core/workflow/preference_runs.h"
#include "ui/document/job.h"
#include "ui/pages/preferences/work_edit.h"

#include <QTimer>

namespace playatlas::preference {

/// Holds only the latest news, so that a fast worker cannot flood the window with redrawing.
struct RunQueue::Mailbox {
    std::mutex mutex;
    KeptRunPointer run;
    std::optional<Curves> curves;
};

RunQueue::RunQueue(Document& document, Job& job, QObject* parent)
    : QObject(parent), document_(document), job_(job), timer_(new QTimer(this)) {
    timer_->setInterval(200);
    connect(timer_, &QTimer::timeout, this, &RunQueue::collect);
    connect(&job, &Job::stopped, this, [this] {
        collect();
        mailbox_ = nullptr;
        timer_->stop();
        Q_EMIT curvesChanged({});
        startNext();
    });
}

void RunQueue::add(const PreferenceChoices& choices) {
    waiting_.push_back({document_.study(), choices});
    startNext();
}

void RunQueue::removeWaiting(std::size_t index) {
    waiting_.erase(waiting_.begin() + static_cast<std::ptrdiff_t>(index));
    Q_EMIT changed();
}

std::optional<std::uint32_t> RunQueue::running() const {
    return job_.running() ? std::optional(number_) : std::nullopt;
}

bool RunQueue::replicating() const {
    return job_.running() && replicates_;
}

void RunQueue::cancel() {
    job_.cancel();
}

void RunQueue::startNext() {
    if (job_.running() || waiting_.empty()) {
        Q_EMIT changed();
        return;
    }
    const Request request = std::move(waiting_.front());
    waiting_.pop_front();
    number_ = preferenceWork(document_.study()).nextNumber();
    ++started_;
    replicates_ = request.choices.settings.replicate;
    mailbox_ = std::make_shared<Mailbox>();
    const RunWatcher watcher{[mailbox = mailbox_](KeptRunPointer run) {
                                 const std::scoped_lock lock(mailbox->mutex);
                                 mailbox->run = std::move(run);
                             },
                             [mailbox = mailbox_](const Curves& curves) {
                                 const std::scoped_lock lock(mailbox->mutex);
                                 mailbox->curves = curves;
                             }};
    const auto adoptTypes = [this, before = request.study](const Study& typed) {
        // Types that the user has made in the meantime stay.
        if (document_.study().map == before.map && document_.study().episodes == before.episodes) {
            document_.edit(
                Tr::tr("Learn preferences"), [&](Study& study) { study.map = typed.map; },
                mergeKey());
        }
    };
    job_.start(
        Tr::tr("Learning preferences"),
        [request, watcher, adoptTypes, number = number_](const JobContext& context) {
            QStringList notices;
            const Study typed =
                withTypesFor(request.study, request.choices, notices, context.part(0, 0.05));
            if (typed.map != request.study.map) {
                context.call([adoptTypes, typed] { adoptTypes(typed); });
            }
            KeptRun run =
                *runPreferences(typed, request.choices, number, context.part(0.05, 1), watcher);
            run.run.notices << notices;
            return std::make_shared<const KeptRun>(std::move(run));
        },
        [this](const KeptRunPointer& run) {
            mailbox_ = nullptr;
            file(run);
        });
    timer_->start();
    Q_EMIT started(number_);
    Q_EMIT changed();
}

void RunQueue::collect() {
    if (!mailbox_) {
        return;
    }
    std::unique_lock lock(mailbox_->mutex);
    const KeptRunPointer run = std::exchange(mailbox_->run, nullptr);
    const auto curves = std::exchange(mailbox_->curves, std::nullopt);
    lock.unlock();
    if (run) {
        file(run);
    }
    if (curves) {
        Q_EMIT curvesChanged(*curves);
    }
}

void RunQueue::file(const KeptRunPointer& run) {
    editPreferences(
        document_, Tr::tr("Learn preferences"), [&](PreferenceWork& work) { work.keep(run); },
        mergeKey());
}

QString RunQueue::mergeKey() const {
    return QStringLiteral("preference run %1").arg(started_);
}

} // namespace playatlas::preference
