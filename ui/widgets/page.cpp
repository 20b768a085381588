#include "ui/widgets/page.h"

#include "ui/document/job.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/page_header.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace playatlas {

Page::Page(Document& document, const QString& title)
    : document_(document), subtitle_(makeLabel({}, TextStyle::Muted)),
      primary_(makeButton({}, ButtonStyle::Primary)),
      header_(new PageHeader(title, subtitle_, primary_)), column_(new QVBoxLayout),
      stack_(new QStackedWidget), inspector_(new Inspector),
      invitationTitle_(makeLabel({}, TextStyle::Lead)),
      invitationText_(makeLabel({}, TextStyle::Muted)), invitationButton_(makeButton({})) {
    setAccessibleName(title);
    primary_->setObjectName("primary");
    stack_->addWidget(makeInvitation());
    column_->setContentsMargins(20, 14, 20, 16);
    column_->setSpacing(10);
    column_->addWidget(header_);
    column_->addWidget(stack_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(column_, 1);
    layout->addWidget(inspector_);

    connect(&document, &Document::changed, this, [this] {
        studyIsNews_ = true;
        catchUp();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        selectionIsNews_ = true;
        catchUp();
    });
}

QWidget* Page::makeInvitation() {
    QFrame* card = makeCard();
    auto* layout = static_cast<QVBoxLayout*>(card->layout());
    layout->addStretch(2);
    for (QLabel* label : {invitationTitle_, invitationText_}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMaximumWidth(520);
        auto* centred = new QHBoxLayout;
        centred->addStretch(1);
        centred->addWidget(label, 100);
        centred->addStretch(1);
        layout->addLayout(centred);
    }
    layout->addSpacing(8);
    layout->addWidget(invitationButton_, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    invitationButton_->setObjectName("invitation");
    connect(invitationButton_, &QPushButton::clicked, this, [this] {
        const auto action = invitationAction_;
        action();
    });
    return card;
}

void Page::catchUp() {
    if (isVisible() && std::exchange(studyIsNews_, false)) {
        refresh();
    }
    if (isVisible() && std::exchange(selectionIsNews_, false)) {
        refreshSelection();
    }
}

void Page::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    catchUp();
}

void Page::setSubtitle(const QString& text) {
    subtitle_->setText(text);
}

void Page::setHeaderControl(QWidget* control) {
    header_->setControl(control);
}

Banner* Page::addBanner() {
    auto* banner = new Banner(this);
    column_->insertWidget(column_->count() - 1, banner);
    return banner;
}

Job* Page::addJob() {
    auto* job = new Job(this);
    column_->insertWidget(column_->count() - 1, new JobBar(*job, this));
    return job;
}

Job* Page::addQuietJob() {
    auto* job = new Job(this);
    Banner* failure = addBanner();
    connect(job, &Job::started, failure, &QWidget::hide);
    connect(job, &Job::failed, failure,
            [failure](const QString& message) { failure->tell(Banner::Tone::Problem, message); });
    return job;
}

void Page::setContent(QWidget* content) {
    stack_->addWidget(content);
    showContent();
}

void Page::showContent() {
    stack_->setCurrentIndex(1);
}

void Page::showInvitation(Invitation invitation) {
    invitationTitle_->setText(invitation.title);
    invitationText_->setText(invitation.text);
    invitationButton_->setText(invitation.button);
    invitationButton_->setVisible(static_cast<bool>(invitation.action));
    invitationAction_ = std::move(invitation.action);
    stack_->setCurrentIndex(0);
}

} // namespace playatlas
