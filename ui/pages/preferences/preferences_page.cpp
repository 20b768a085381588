#include "ui/pages/preferences/preferences_page.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/workflow/open_study.h"
#include "core/workflow/player_types.h"
#include "core/workflow/prepare.h"
#include "ui/document/job.h"
#include "ui/pages/preferences/answers_view.h"
#include "ui/pages/preferences/block_list.h"
#include "ui/pages/preferences/choices_panel.h"
#include "ui/pages/preferences/compare_view.h"
#include "ui/pages/preferences/curves_panel.h"
#include "ui/pages/preferences/findings_view.h"
#include "ui/pages/preferences/run_list.h"
#include "ui/pages/preferences/run_queue.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/segments.h"

#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace playatlas {

PreferencesPage::PreferencesPage(Document& document)
    : Page(document, Tr::tr("Preferences")), views_(new Segments), state_(addBanner()),
      reading_(addJob()), queue_(new preference::RunQueue(document, *addJob(), this)),
      runList_(new preference::RunList(document, *queue_, *inspector())),
      choices_(new preference::ChoicesPanel(document, *inspector())), stack_(new QStackedWidget),
      answers_(new preference::AnswersView(document, *addJob())),
      findings_(new preference::FindingsView), compare_(new preference::CompareView),
      tables_(new preference::BlockList) {
    views_->add(Tr::tr("Answers"), Tr::tr("The pairs that models learn from"));
    views_->add(Tr::tr("Findings"), Tr::tr("What players pick, and how sure that is"));
    views_->add(Tr::tr("Compare"), Tr::tr("Two runs side by side"));
    views_->add(Tr::tr("Paper's tables"),
                Tr::tr("For researchers: the published experiments, on your data"));
    setHeaderControl(views_);
    setContent(makeContent());

    connect(primaryButton(), &QPushButton::clicked, this, [this] { learn(false); });
    connect(choices_, &preference::ChoicesPanel::replicationWanted, this, [this] { learn(true); });
    connect(choices_, &preference::ChoicesPanel::typesWanted, this,
            [this] { Q_EMIT stepWanted(Step::Types); });
    connect(answers_, &preference::AnswersView::pairsFileWanted, this,
            &PreferencesPage::askForPairsFile);
    connect(answers_, &preference::AnswersView::rulesWanted, this,
            [this] { Q_EMIT stepWanted(Step::Rules); });
    connect(views_, &Segments::currentChanged, this, &PreferencesPage::refresh);
    connect(queue_, &preference::RunQueue::changed, this, &PreferencesPage::refresh);
    connect(queue_, &preference::RunQueue::started, this,
            [this](std::uint32_t number) { shownNumber_ = number; });
    connect(runList_, &preference::RunList::chosen, this, [this](std::uint32_t number) {
        shownNumber_ = number;
        views_->setCurrent(views_->current() == TablesTab ? TablesTab : FindingsTab);
        refresh();
    });
}

QWidget* PreferencesPage::makeContent() {
    auto* tables = new QWidget;
    auto* tablesColumn = new QVBoxLayout(tables);
    QFrame* tablesCard = makeCard();
    tablesCard->layout()->addWidget(tables_);
    tablesColumn->setContentsMargins({});
    tablesColumn->addWidget(tablesCard);
    tablesColumn->addStretch(1);
    stack_->addWidget(makeScrollArea(answers_));
    stack_->addWidget(findings_);
    stack_->addWidget(makeScrollArea(compare_));
    stack_->addWidget(makeScrollArea(tables));

    auto* curves = new preference::CurvesPanel;
    QFrame* live = makeCard();
    live->setObjectName("liveCurves");
    live->layout()->setContentsMargins(16, 8, 16, 4);
    live->layout()->addWidget(curves);
    connect(queue_, &preference::RunQueue::curvesChanged, live,
            [live, curves](const preference::Curves& now) {
                curves->setCurves(now);
                live->setVisible(!now.features.isEmpty());
            });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(stack_, 1);
    column->addWidget(live);
    live->hide();
    return content;
}

void PreferencesPage::learn(bool replicate) {
    PreferenceChoices choices = currentChoices(study());
    choices.settings.replicate = replicate;
    queue_->add(choices);
    views_->setCurrent(replicate ? TablesTab : FindingsTab);
    refresh();
}

void PreferencesPage::askForPairsFile() {
    const QString path = askPathToOpen(this, Tr::tr("Open a pairs file"), tableFilters());
    if (path.isEmpty()) {
        return;
    }
    reading_->start(
        Tr::tr("Reading pairs"),
        [study = study(), path](const JobContext&) {
            return withPairsFile(study, path, encodingOf(study));
        },
        [this, before = study().episodes](const Study& read) {
            if (before != study().episodes) {
                throw Error(
                    Tr::tr("The table changed while the pairs were read. Open them again."));
            }
            document().edit(Tr::tr("Open pairs"), [&](Study& own) {
                own.episodes = read.episodes;
                own.answers = read.answers;
                editPreferenceWork(own, [](PreferenceWork& work) { work.recipe.ratings.clear(); });
            });
        });
}

KeptRunPointer PreferencesPage::shownRun() const {
    const KeptRunPointer run = preferenceWork(study()).find(shownNumber_);
    return run ? run : leadingRun(study());
}

void PreferencesPage::refresh() {
    if (isVisible() && !std::exchange(visited_, true)) {
        const QSignalBlocker quiet(views_);
        views_->setCurrent(preferenceWork(study()).runs.empty() ? AnswersTab : FindingsTab);
    }
    const PreferenceInputs now = preferenceInputs(study());
    const KeptRunPointer run = shownRun();
    setSubtitle(Tr::tr("What do players prefer?"));
    primaryButton()->setToolTip(
        plainToolTip(Tr::tr("Finds what makes players pick one game over another, and tests that "
                            "on players it has not seen.")));
    primaryButton()->setText(queue_->running() ? Tr::tr("Queue a run")
                                               : Tr::tr("Learn preferences"));
    primaryButton()->setEnabled(!questionNames(study()).isEmpty());
    runList_->refresh(run, now);
    choices_->refresh(now.types != 0 && hasPlayerTypes(study()));
    showState(views_->current() == AnswersTab ? nullptr : run.get(), now);
    if (std::optional<Invitation> lack = fillView(run, now)) {
        showInvitation(std::move(*lack));
    } else {
        stack_->setCurrentIndex(views_->current());
        showContent();
    }
}

void PreferencesPage::showState(const KeptRun* run, const PreferenceInputs& now) {
    const auto tell = [this](Banner::Tone tone, const QString& message) {
        state_->tell(tone, message, Tr::tr("Learn again"), [this] { learn(false); });
    };
    if (run != nullptr && !run->isUpToDate(now)) {
        tell(Banner::Tone::Warning,
             run->inputs.data == now.data
                 ? Tr::tr("%1 is out of date: the player types have changed.").arg(run->title())
                 : Tr::tr("%1 is out of date: the data has changed.").arg(run->title()));
    } else if (run == nullptr || queue_->running()) {
        state_->tell(Banner::Tone::Notice, {});
    } else if (!run->finished) {
        tell(Banner::Tone::Notice,
             Tr::tr("%1 was stopped early, so some models are missing.").arg(run->title()));
    } else {
        tell(Banner::Tone::Notice,
             run->inputs.types == 0 && now.types != 0 && hasPlayerTypes(study())
                 ? Tr::tr("The study has player types now. Learn again to see what each wants.")
                 : QString());
    }
}

std::optional<Invitation> PreferencesPage::fillView(const KeptRunPointer& run,
                                                    const PreferenceInputs& now) {
    const int view = views_->current();
    if (questionNames(study()).isEmpty() && (view == AnswersTab || !run)) {
        return Invitation{Tr::tr("Which game did players pick?"),
                          Tr::tr("Open a file of pairs with the columns a, b and one for each "
                                 "question. Or give a column of ratings the role “experience”, and "
                                 "each player's episodes are compared."),
                          Tr::tr("Open a pairs file…"), [this] { askForPairsFile(); }};
    }
    const std::vector<KeptRunPointer>& runs = preferenceWork(study()).runs;
    if (view == AnswersTab) {
        answers_->refresh(now);
    } else if (view == FindingsTab && run) {
        findings_->setRun(run, study());
    } else if (view == CompareTab && runs.size() >= 2) {
        compare_->setRuns(runs);
    } else if (const auto blocks = run ? report::paperTableBlocks(run->run) : report::Blocks();
               view == TablesTab && !blocks.empty()) {
        tables_->setBlocks(blocks);
    } else if (queue_->running() && view == FindingsTab) {
        return Invitation{Tr::tr("Learning…"), Tr::tr("The quick results come first.")};
    } else if (view == TablesTab && queue_->replicating()) {
        return Invitation{Tr::tr("Replicating…"),
                          Tr::tr("The held-out accuracies come first; they are under Findings.")};
    } else if (view == TablesTab) {
        return Invitation{
            Tr::tr("The paper's experiments, on your data"),
            Tr::tr(
                "For researchers: the tables of Martínez, Hullett and Yannakakis (2010). Selects "
                "features many times for each question, with and without player types, which can "
                "take minutes. If the study has no types, some are suggested."),
            Tr::tr("Replicate the paper's tables"), [this] { learn(true); }};
    } else {
        return Invitation{
            view == CompareTab ? Tr::tr("Comparing needs two runs")
                               : Tr::tr("Nothing has been learned yet"),
            view == CompareTab
                ? Tr::tr("Change a setting, a role or the player types, and learn again.")
                : Tr::tr("Each model is tested on players that it has never seen."),
            Tr::tr("Learn preferences"), [this] { learn(false); }};
    }
    return std::nullopt;
}

} // namespace playatlas
