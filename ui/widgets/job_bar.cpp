#include "ui/widgets/job_bar.h"

#include "core/base/wording.h"
#include "ui/document/job.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include <cmath>

namespace playatlas {
namespace {

constexpr int barSteps = 1000;

} // namespace

JobBar::JobBar(Job& job, QWidget* parent)
    : QWidget(parent), job_(job), running_(new QFrame), stage_(makeLabel()),
      timeLeft_(makeLabel({}, TextStyle::Muted)), bar_(new QProgressBar), failure_(new Banner),
      timer_(new QTimer(this)) {
    bar_->setRange(0, barSteps);
    bar_->setTextVisible(false);
    timeLeft_->setWordWrap(false);
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), ButtonStyle::Link);
    cancel->setObjectName("cancel");
    running_->setProperty("card", true);
    auto* row = new QHBoxLayout(running_);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(12);
    row->addWidget(stage_, 1);
    row->addWidget(bar_, 1);
    row->addWidget(timeLeft_);
    row->addWidget(cancel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(running_);
    layout->addWidget(failure_);
    hide();

    // The first tick shows the bar, so that quick work does not make the page jump.
    timer_->setInterval(150);
    connect(timer_, &QTimer::timeout, this, &JobBar::showProgress);
    connect(cancel, &QPushButton::clicked, &job, &Job::cancel);
    connect(&job, &Job::failed, this, &JobBar::showFailure);
    connect(&job, &Job::started, this, [this] {
        if (!failure_->isHidden()) {
            showFailure({});
        }
        elapsed_.start();
        readings_.clear();
        timer_->start();
    });
    connect(&job, &Job::stopped, this, [this] {
        timer_->stop();
        setVisible(!failure_->isHidden());
    });
}

void JobBar::setRemedy(std::function<Remedy()> remedy) {
    remedy_ = std::move(remedy);
    failure_->allowClosing();
    connect(failure_, &Banner::closed, this, &QWidget::hide);
}

QString JobBar::timeLeftText() const {
    // Stages differ in pace, so only the later half of the time so far counts.
    const Reading& now = readings_.back();
    const Reading& then = readings_[readings_.size() / 2];
    if (now.seconds < 2 || now.fraction - then.fraction < 0.005) {
        return {};
    }
    const double left =
        (1 - now.fraction) * (now.seconds - then.seconds) / (now.fraction - then.fraction);
    return left < 90
               ? Tr::tr("%n second(s) left", nullptr, static_cast<int>(std::ceil(left)))
               : Tr::tr("%n minute(s) left", nullptr, static_cast<int>(std::round(left / 60)));
}

void JobBar::showProgress() {
    if (const ProgressMonitor* monitor = job_.monitor()) {
        const QString stage = monitor->stage();
        stage_->setText(stage.isEmpty() ? job_.title() : stage);
        bar_->setValue(static_cast<int>(barSteps * monitor->fraction()));
        readings_.push_back({static_cast<double>(elapsed_.elapsed()) / 1000, monitor->fraction()});
        timeLeft_->setText(timeLeftText());
        running_->show();
        show();
    }
}

void JobBar::showFailure(const QString& message) {
    const Remedy remedy = remedy_ ? remedy_() : Remedy();
    failure_->tell(Banner::Tone::Problem, message,
                   remedy.action ? remedy.button : Tr::tr("Dismiss"), [this, remedy] {
                       showFailure({});
                       if (remedy.action) {
                           remedy.action();
                       }
                   });
    running_->hide();
    setVisible(!message.isEmpty());
}

} // namespace playatlas
