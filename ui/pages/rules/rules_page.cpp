#include "ui/pages/rules/rules_page.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"
#include "core/workflow/rules_workflow.h"
#include "ui/document/job.h"
#include "ui/pages/rules/bins_view.h"
#include "ui/pages/rules/findings_view.h"
#include "ui/pages/rules/mining_panel.h"
#include "ui/pages/rules/overview_view.h"
#include "ui/pages/rules/rule_browser.h"
#include "ui/pages/rules/rule_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"
#include "ui/widgets/segments.h"

#include <QPushButton>
#include <QStackedWidget>

namespace playatlas {
namespace {

Segments* addPanelChoice(Inspector& inspector) {
    auto* choice = new Segments;
    choice->add(Tr::tr("Mining"), Tr::tr("Which rules are found"));
    choice->add(Tr::tr("Filters"), Tr::tr("Which of them the table shows"));
    choice->add(Tr::tr("Rule"), Tr::tr("What is behind the picked rule"));
    inspector.addSection({})->add(choice);
    return choice;
}

} // namespace

RulesPage::RulesPage(Document& document)
    : Page(document, Tr::tr("Rules")), job_(addJob()), banner_(addBanner()),
      viewChoice_(new Segments), panelChoice_(addPanelChoice(*inspector())),
      mining_(new MiningPanel(document, *inspector())), filters_(inspector()->addSection({})),
      ruleSection_(inspector()->addSection({})),
      rule_(new RulePanel(document, *addJob(), *addJob())), findings_(new FindingsView),
      overview_(new OverviewView(*addJob())),
      browser_(new RuleBrowser(*addJob(), *addJob(), *filters_)), bins_(new BinsView(*addJob())),
      views_(new QStackedWidget) {
    viewChoice_->add(Tr::tr("Findings"), Tr::tr("The few results that chance does not explain"));
    viewChoice_->add(Tr::tr("Overview"), Tr::tr("How the variants and player types compare"));
    viewChoice_->add(Tr::tr("All rules"), Tr::tr("Sort, filter, trace and export every rule"));
    viewChoice_->add(Tr::tr("Bins"), Tr::tr("What low, mid and high mean for each column"));
    setHeaderControl(viewChoice_);
    for (QWidget* view : std::initializer_list<QWidget*>{findings_, overview_, browser_, bins_}) {
        views_->addWidget(view);
    }
    setContent(views_);
    ruleSection_->add(rule_);

    connect(primaryButton(), &QPushButton::clicked, this, &RulesPage::runAsNewStep);
    primaryButton()->setToolTip(
        plainToolTip(Tr::tr("Searches for rules such as “when deaths was high, frustration was "
                            "high”, and tests them against chance.")));
    for (const auto signal : {&Job::started, &Job::stopped}) {
        connect(job_, signal, this, [this] {
            updateShownRules();
            showView();
            showBanner();
        });
    }
    connect(viewChoice_, &Segments::currentChanged, this, &RulesPage::showView);
    connect(panelChoice_, &Segments::currentChanged, this, &RulesPage::showPanel);
    connect(mining_, &MiningPanel::chosen, this, &RulesPage::changeSettings);
    connectViews();
}

void RulesPage::connectViews() {
    connect(findings_, &FindingsView::allRulesWanted, this, &RulesPage::browseAll);
    connect(findings_, &FindingsView::rulesWanted, this,
            [this](const std::vector<std::uint32_t>& indices) {
                viewChoice_->setCurrent(AllRules);
                panelChoice_->setCurrent(OneRule);
                browser_->showOnly(indices, Tr::tr("those of one finding"));
                rule_->pick(indices.front());
            });
    connect(findings_, &FindingsView::overviewWanted, this, [this](const QString& experience) {
        viewChoice_->setCurrent(Overview);
        overview_->choose(experience);
    });
    connect(browser_, &RuleBrowser::rulePicked, this, [this](std::uint32_t index) {
        panelChoice_->setCurrent(OneRule);
        rule_->pick(index);
    });
    connect(rule_, &RulePanel::ruleShown, browser_, &RuleBrowser::markRule);
    connect(rule_, &RulePanel::relativesWanted, this,
            [this](const std::vector<std::uint32_t>& indices) {
                browser_->showOnly(indices, Tr::tr("one rule and its relatives"));
            });
    connect(
        bins_, &BinsView::cutsChosen, this,
        [this](const QString& column, const std::vector<double>& cuts) {
            rules::Settings settings = rulesWorkOf(study()).settings;
            settings.cuts[column] = cuts;
            if (cuts.empty()) {
                settings.cuts.erase(column);
            }
            changeSettings(
                settings,
                Tr::tr("Move the cuts of %1").arg(quoted(study().table().wordsFor(column).title)),
                false);
        });
}

QString RulesPage::mergeKey() const {
    return QStringLiteral("rules %1").arg(step_);
}

void RulesPage::changeSettings(const rules::Settings& settings, const QString& description,
                               bool continues) {
    if (settings == rulesWorkOf(study()).settings) {
        return;
    }
    const bool follows = (job_->running() || rulesWorkOf(study()).mined) && minesAtOnce(study());
    job_->cancel();
    step_ += continues ? 0 : 1;
    document().edit(
        description, [&](Study& study) { study = withRuleSettings(study, settings); }, mergeKey());
    if (follows) {
        run();
    }
}

void RulesPage::runAsNewStep() {
    ++step_;
    run();
}

void RulesPage::run() {
    const auto adopt = [this, key = mergeKey()](const Study& made) {
        // An undo may have taken away what this result was made for.
        const RulesWork& now = rulesWorkOf(study());
        if (now.settings == made.rules->settings &&
            (!made.rules->evidence || now.mined == made.rules->mined)) {
            document().edit(
                Tr::tr("Mine rules"), [&](Study& study) { study = withRulesFrom(study, made); },
                key);
        }
    };
    job_->start(
        Tr::tr("Mining rules"),
        [before = study(), adopt](const JobContext& context) {
            const RulesWork& work = rulesWorkOf(before);
            const bool awaitsTest = work.mined && !work.evidence && !rulesOutOfDate(before);
            const Study mined = awaitsTest ? before : withMinedRules(before, context.part(0, 0.02));
            context.post([adopt, mined] { adopt(mined); });
            return withRuleEvidence(mined, context.part(0.02, 1));
        },
        adopt);
}

void RulesPage::updateShownRules() {
    const RulesWork& work = rulesWorkOf(study());
    const bool same = shown_ && shown_->work.mined == work.mined &&
                      shown_->work.evidence == work.evidence &&
                      shownFrom_.episodes == study().episodes && shownFrom_.map == study().map;
    if (!same) {
        shown_ = work.mined ? std::make_shared<const ShownRules>(study()) : nullptr;
        shownFrom_ = study();
        setSubtitle(shown_ ? resultSummary(shown_->set, shown_->evidence())
                           : Tr::tr("When does each experience arise?"));
    }
}

void RulesPage::refresh() {
    updateShownRules();
    primaryButton()->setText(shown_ ? Tr::tr("Mine again") : Tr::tr("Mine rules"));
    primaryButton()->setEnabled(rulesObstacle(study()).isEmpty());
    mining_->refresh();
    showView();
    showBanner();
}

void RulesPage::refreshSelection() {
    mining_->refresh();
}

std::optional<Invitation> RulesPage::lackOf(int view) {
    if (const QString obstacle = rulesObstacle(study()); !obstacle.isEmpty()) {
        return Invitation{Tr::tr("There is nothing to mine yet"), obstacle,
                          Tr::tr("Go to the data"), [this] { Q_EMIT stepWanted(Step::Data); }};
    }
    if (view == Findings && shown_ && shown_->evidence() == nullptr) {
        return Invitation{
            job_->running() ? Tr::tr("Testing the rules…") : Tr::tr("The rules are not tested yet"),
            Tr::tr("Most mined rules are chance. The findings appear here once the rules have been "
                   "tested."),
            Tr::tr("See all %n rule(s)", nullptr, static_cast<int>(shown_->set.rules.size())),
            [this] { browseAll(); }};
    }
    if (shown_ || view == Overview || view == Bins) {
        return std::nullopt;
    }
    if (job_->running()) {
        return Invitation{Tr::tr("Mining…"),
                          Tr::tr("The rules come first, and then their test against chance.")};
    }
    return Invitation{Tr::tr("Find the conditions behind each rating"),
                      Tr::tr("Playatlas finds the conditions that went with each rating, tests "
                             "them all against chance, and tells you the few that hold up."),
                      Tr::tr("Mine rules"), [this] { runAsNewStep(); }};
}

void RulesPage::browseAll() {
    browser_->clearFilters();
    viewChoice_->setCurrent(AllRules);
}

void RulesPage::showView() {
    const int view = viewChoice_->current();
    views_->setCurrentIndex(view);
    showPanel();
    if (std::optional<Invitation> lack = lackOf(view)) {
        showInvitation(std::move(*lack));
        return;
    }
    showContent();
    // Only the view in sight is kept up to date.
    if (view == Findings) {
        findings_->setRules(shown_);
    } else if (view == Overview) {
        overview_->setStudy(study(), shown_);
    } else if (view == AllRules) {
        browser_->setRules(shown_, rulesWorkOf(study()).notes);
        rule_->setRules(shown_);
    } else {
        bins_->setStudy(study());
    }
}

void RulesPage::showPanel() {
    const bool browsing =
        shown_ && viewChoice_->current() == AllRules && rulesObstacle(study()).isEmpty();
    const int panel = browsing ? panelChoice_->current() : Mining;
    panelChoice_->parentWidget()->setVisible(browsing);
    mining_->setVisible(panel == Mining);
    filters_->setVisible(panel == Filters);
    ruleSection_->setVisible(panel == OneRule);
}

void RulesPage::showBanner() {
    const RulesWork& work = rulesWorkOf(study());
    const auto action = [this] { runAsNewStep(); };
    if (job_->running() || !work.mined) {
        banner_->tell(Banner::Tone::Notice, {});
    } else if (rulesOutOfDate(study())) {
        banner_->tell(Banner::Tone::Warning,
                      Tr::tr("These rules are out of date: the data or the settings have changed."),
                      Tr::tr("Mine again"), action);
    } else {
        banner_->tell(Banner::Tone::Notice,
                      work.evidence ? QString()
                                    : Tr::tr("These rules have not been tested against chance."),
                      Tr::tr("Test them"), action);
    }
}

} // namespace playatlas
