#include "ui/pages/data/data_page.h"

#include "core/base/wording.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"
#include "ui/pages/data/column_panel.h"
#include "ui/pages/data/step_dialogs.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace playatlas {

void DataPage::addInspector() {
    connect(panel_, &ColumnPanel::roleChosen, this, &DataPage::chooseRole);
    connect(panel_, &ColumnPanel::wordsEdited, this, [this](const ColumnWords& words) {
        const std::size_t column = selectedColumns().front();
        adopt(Tr::tr("Change a column's words"), withWords(study(), column, words),
              QString("words %1").arg(column));
    });

    QPushButton* join = makeButton(Tr::tr("Join a questionnaire…"));
    connect(join, &QPushButton::clicked, this,
            [this] { askForStep(Tr::tr("Join a table"), askToJoin); });
    QPushButton* attach = makeButton(Tr::tr("Attach pairs or rankings…"));
    attach->setObjectName("attachPairs");
    attach->setToolTip(
        plainToolTip(Tr::tr("Did players compare episodes? Their answers show what they prefer.")));
    connect(attach, &QPushButton::clicked, this, &DataPage::attachPairs);
    connect(detachPairs_, &QPushButton::clicked, this, [this] {
        document().edit(detachPairs_->text(), [](Study& study) { study.answers = nullptr; });
    });
    InspectorSection* said = inspector()->addSection(Tr::tr("What players said"));
    for (QWidget* widget : std::initializer_list<QWidget*>{answers_, join, attach, detachPairs_}) {
        said->add(widget);
    }

    stepsSection_ = inspector()->addSection(Tr::tr("Steps"));
    auto* list = new QWidget;
    list->setLayout(steps_);
    steps_->setContentsMargins({});
    stepsSection_->add(list);

    notices_->allowClosing();
    connect(notices_, &Banner::closed, this, [this] {
        closedNotices_ = noticesOf(study());
        showNotices(false);
    });
    connect(reopenNotices_, &QPushButton::clicked, this, [this] {
        closedNotices_.clear();
        showNotices(false);
    });
}

void DataPage::showAnswers() {
    const Study& now = study();
    QStringList ratings;
    for (const std::size_t index : now.table().withRole(Role::Experience)) {
        ratings << fontMetrics().elidedText(now.table().column(index).words().title, Qt::ElideRight,
                                            240);
    }
    QStringList sentences;
    if (!ratings.isEmpty()) {
        sentences << Tr::tr("Ratings: %1.").arg(listInWords(ratings, 3));
    }
    if (now.answers) {
        sentences << Tr::tr("%n pair(s) from %1.", nullptr,
                            static_cast<int>(now.answers->pairs.pairs.size()))
                         .arg(now.answers->fileName);
    }
    answers_->setText(
        sentences.isEmpty()
            ? Tr::tr("No ratings or pairs yet. Player types need none, but preferences "
                     "and rules do.")
            : paragraph(sentences));
    detachPairs_->setVisible(now.answers != nullptr);
}

void DataPage::showNotices(bool all) {
    constexpr qsizetype few = 2;
    constexpr qsizetype many = 14;
    const QStringList notices = noticesOf(study());
    const bool closed = !notices.isEmpty() && notices == closedNotices_;
    reopenNotices_->setText(Tr::tr("%n notice(s)", nullptr, static_cast<int>(notices.size())));
    reopenNotices_->setVisible(closed);
    notices_->tell(
        Banner::Tone::Warning, closed ? QString() : firstNotices(notices, all ? many : few),
        all ? Tr::tr("Show fewer") : Tr::tr("Show more"),
        notices.size() > few ? [this, all] { showNotices(!all); } : std::function<void()>());
}

void DataPage::showSteps() {
    clearLayout(steps_);
    const QStringList sentences = stepSentences(study());
    stepsSection_->setVisible(!sentences.isEmpty());
    for (qsizetype index = 0; index < sentences.size(); ++index) {
        QPushButton* remove = makeButton(Tr::tr("Remove"), ButtonStyle::Link);
        remove->setAccessibleDescription(sentences[index]);
        connect(remove, &QPushButton::clicked, this, [this, index] {
            startChange(Tr::tr("Remove a step"),
                        [index](const Study& study, const Progress& progress) {
                            std::vector<DataStep> steps = stepsOf(study);
                            steps.erase(steps.begin() + index);
                            return withSteps(study, std::move(steps), progress);
                        });
        });
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel(sentences[index], TextStyle::Caption), 1);
        row->addWidget(remove, 0, Qt::AlignTop);
        steps_->addLayout(row);
    }
}

} // namespace playatlas
