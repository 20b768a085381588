#include "core/study/rules_work.h"
#include "core/workflow/example.h"
#include "core/workflow/rules_defaults.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/ui_support/driving.h"
#include "ui/figures/rule_charts.h"
#include "ui/pages/rules/cuts_view.h"
#include "ui/pages/rules/rule_chart_strip.h"
#include "ui/pages/rules/rule_table_model.h"
#include "ui/pages/rules/rules_page.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>
#include <QUndoStack>

namespace playatlas {
namespace {

using test::find;
using testing::HasSubstr;

/// Forty players, six games each. Fun is high in the cave when there were few deaths.
Study caveStudy(bool withEffect = true) {
    Random random(7);
    QStringList players;
    QStringList levels;
    std::array<std::vector<double>, 5> numbers;
    auto& [speed, deaths, coins, fun, fear] = numbers;
    for (int game = 0; game < 240; ++game) {
        players << QStringLiteral("p%1").arg(game / 6);
        levels << (random.below(2) == 0 ? "<b>cave</b>" : "sky");
        speed.push_back(random.uniform());
        deaths.push_back(random.below(20));
        coins.push_back(random.below(40));
        const bool pleasing = withEffect && levels.back() != "sky" && deaths.back() < 10;
        fun.push_back(random.normal(pleasing ? 3 : 0));
        fear.push_back(random.normal());
    }
    Table table({Column::ofTexts("player", Role::Player, players),
                 Column::ofTexts("level", Role::Design, levels),
                 Column::ofNumbers("speed", Role::Controllable, speed),
                 Column::ofNumbers("deaths", Role::Observable, deaths),
                 Column::ofNumbers("coins", Role::Observable, coins),
                 Column::ofNumbers("Fun", Role::Experience, fun),
                 Column::ofNumbers("Fear", Role::Experience, fear)});
    return {.episodes = std::make_shared<const Episodes>(Episodes{std::move(table)})};
}

struct RulesScreen {
    Document document;
    RulesPage page{document};

    explicit RulesScreen(Study study) : document(std::move(study)) { test::showWidget(page); }

    const RulesWork& work() const { return rulesWorkOf(document.study()); }
    std::string text() const { return test::visibleText(page).toStdString(); }
    QTableView* table() const { return find<QTableView>(page, "ruleTable"); }
    const RuleTableModel& model() const { return *static_cast<RuleTableModel*>(table()->model()); }

    void click(const QString& button) const {
        test::click(page, button);
        test::waitForJobs(page);
    }

    void clickAt(QWidget* widget, QPoint point) const {
        QTest::mouseClick(widget, Qt::LeftButton, {}, point);
        test::waitForJobs(page);
    }

    void type(const QString& field, const QString& typed) const {
        auto* edit = find<QLineEdit>(page, field);
        edit->selectAll();
        QTest::keyClicks(edit, typed);
        QTest::keyClick(edit, Qt::Key_Return);
        test::waitForJobs(page);
    }

    void choose(const QString& box, const QString& start) const {
        auto* combo = find<QComboBox>(page, box);
        test::choose(combo, combo->itemText(combo->findText(start, Qt::MatchStartsWith)));
        test::waitForJobs(page);
    }

    void pickRow(int row) const {
        clickAt(table()->viewport(), table()->visualRect(model().index(row, 0)).center());
    }

    /// Opens the table with a few dozen rules.
    void browse() const {
        type("min-support", "4");
        click("primary");
        click("All rules");
    }

    template <typename Predicate>
    void expectShown(const Predicate& passes) const {
        const std::vector<rules::Rule>& all = work().mined->rules;
        const auto expected =
            RowSet::where(all.size(), [&](auto i) { return passes(all[i]); }).rows();
        EXPECT_FALSE(expected.empty());
        EXPECT_THAT(model().order(), testing::UnorderedElementsAreArray(expected));
    }
};

TEST(RulesPage, OpensOnFindingsAndUndoesMiningInOneStep) {
    RulesScreen screen(caveStudy());
    bool sawRulesFirst = false;
    QObject::connect(&screen.document, &Document::changed,
                     [&] { sawRulesFirst |= screen.work().mined && !screen.work().evidence; });
    screen.click("invitation");
    EXPECT_TRUE(sawRulesFirst);
    EXPECT_THAT(screen.text(), HasSubstr("When level was <b>cave</b> and deaths was low (up to "));
    EXPECT_THAT(screen.text(), testing::Not(HasSubstr("coins")));
    screen.click("findingRules");
    EXPECT_THAT(screen.text(), HasSubstr("those of one finding"));
    EXPECT_FALSE(screen.document.selection().empty());
    screen.document.undoStack().undo();
    EXPECT_FALSE(screen.document.study().rules);
    EXPECT_THAT(screen.text(), HasSubstr("When does each experience arise?"));
}

TEST(RulesPage, SaysWhenNothingIsSupportedOrThereIsNothingToMine) {
    RulesScreen screen(caveStudy(false));
    screen.click("primary");
    EXPECT_THAT(screen.text(),
                AllOf(HasSubstr("Nothing is supported"), HasSubstr("Leads to test")));
    screen.type("min-support", "30%");
    EXPECT_THAT(screen.text(), HasSubstr("No rule meets the thresholds"));
    screen.click("All rules");
    screen.document.edit("Remove", [](Study& study) {
        study.episodes =
            std::make_shared<const Episodes>(Episodes{Table({study.table().column(1)})});
    });
    EXPECT_THAT(screen.text(), AllOf(HasSubstr("role “experience”"), HasSubstr("out of date")));
}

TEST(RulesPage, ShowsManyFindingsABatchAtATime) {
    Table table = caveStudy().table();
    Random random(1);
    for (int question = 0; question < 12; ++question) {
        const std::span deaths = table.named("deaths").numbers();
        std::vector<double> answers(deaths.begin(), deaths.end());
        std::ranges::transform(answers, answers.begin(),
                               [&](double own) { return random.normal(own, 8); });
        table = table.appended(
            Column::ofNumbers(QStringLiteral("Q%1").arg(question), Role::Experience, answers));
    }
    RulesScreen screen(withRules({.episodes = std::make_shared<const Episodes>(Episodes{table})}));
    EXPECT_THAT(screen.text(), testing::Not(HasSubstr("Q11 tended")));
    screen.click("moreFindings");
    QTest::qWait(1);
    EXPECT_THAT(screen.text(), HasSubstr("Q11 tended"));
}

TEST(RulesPage, TheSupportSliderMinesAsItMoves) {
    RulesScreen screen(withRules(caveStudy()));
    const std::size_t before = screen.work().mined->rules.size();
    auto* slider = find<QSlider>(screen.page, "supportSlider");
    const int y = slider->height() / 2;
    const int handle = 8 + (slider->width() - 16) * (slider->value() - slider->minimum()) /
                               (slider->maximum() - slider->minimum());
    QTest::mousePress(slider, Qt::LeftButton, {}, {handle, y});
    std::size_t last = before;
    for (const int x : {handle - 30, handle - 60}) {
        QMouseEvent move(QEvent::MouseMove, QPoint(x, y), QPoint(), Qt::NoButton, Qt::LeftButton,
                         {});
        QCoreApplication::sendEvent(slider, &move);
        test::waitForJobs(screen.page);
        EXPECT_GT(screen.work().mined->rules.size(), last);
        last = screen.work().mined->rules.size();
    }
    QTest::mouseRelease(slider, Qt::LeftButton, {}, {handle - 60, y});
    screen.document.undoStack().undo();
    EXPECT_EQ(screen.work().mined->rules.size(), before);
}

TEST(RulesPage, FocusesOnATemplateAnOutcomeAndTheSelection) {
    RulesScreen screen(withRules(caveStudy()));
    screen.choose("template", "Static");
    EXPECT_EQ(screen.work().mined->settings.shape, rules::Template::Static);
    screen.document.select(
        {RowSet::where(240, [](std::size_t row) { return row < 120; }), "Early"});
    screen.choose("focus", "The selection");
    EXPECT_EQ(screen.work().mined->items.size(), 120U);

    QMenu* menu = find<QPushButton>(screen.page, "outcomes")->menu();
    menu->popup({});
    QTest::keyClick(menu, Qt::Key_Down);
    QTest::keyClick(menu, Qt::Key_Down);
    QTest::keyClick(menu, Qt::Key_Right);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Up);
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    test::waitForJobs(screen.page);
    EXPECT_THAT(screen.work().mined->settings.outcomes,
                testing::ElementsAre(rules::NamedValue{"Fun", "high"}));
}

TEST(RulesPage, FiltersSortsAndExportsExactlyWhatItShows) {
    RulesScreen screen(caveStudy());
    screen.browse();
    const QAbstractItemModelTester tester(screen.table()->model());
    const rules::RuleSet& set = *screen.work().mined;
    screen.choose("typeFilter", "Adaptive");
    screen.choose("outcomeFilter", "Fun: high");
    screen.click("Filters");
    screen.type("confidenceFrom", "60");
    screen.expectShown([&](const rules::Rule& rule) {
        return rule.type == rules::RuleType::Adaptive && set.counts(rule).confidence() >= 0.6 &&
               set.text(set.outcomeOf(rule)) == "Fun=high";
    });
    EXPECT_EQ(find<QComboBox>(screen.page, "typeFilter")->currentText(),
              QStringLiteral("Adaptive (%1)").arg(screen.model().rowCount()));

    QHeaderView* header = screen.table()->horizontalHeader();
    screen.clickAt(
        header->viewport(),
        {header->sectionViewportPosition(RuleTableModel::columnOf(rules::SortKey::Lift)) + 20, 8});
    EXPECT_TRUE(
        std::ranges::is_sorted(screen.model().order(), std::greater(), [&](std::uint32_t index) {
            return set.counts(set.rules[index]).lift();
        }));

    const test::Scratch scratch;
    test::withFileDialog(scratch.path("rules.csv"),
                         [&] { test::click(screen.page, "exportRules"); });
    test::waitForJobs(screen.page);
    const QList<QByteArray> lines =
        test::contentsOf(scratch.path("rules.csv")).trimmed().split('\n');
    ASSERT_EQ(lines.size(), screen.model().rowCount() + 1);
    EXPECT_EQ(QString(lines[1].split(',')[1]),
              set.text(set.premise(set.rules[screen.model().order()[0]])));

    screen.click("Clear filters");
    screen.type("textFilter", "coins=low");
    screen.expectShown(
        [&](const rules::Rule& rule) { return set.text(set.premise(rule)).contains("coins=low"); });
}

TEST(RulesPage, TheChartsFilterTheTable) {
    RulesScreen screen(caveStudy());
    screen.browse();
    const rules::RuleSet& set = *screen.work().mined;
    auto* bars = find<FigureView>(screen.page, "rulesByValue");
    const auto* chart = static_cast<const RuleCountChart*>(bars->figure().get());
    QPoint point(bars->width() / 4, 0);
    while (!chart->segmentAt(point, bars->rect()) && point.y() < bars->height()) {
        point.ry() += 3;
    }
    screen.clickAt(bars, point);
    screen.expectShown(
        [&](const rules::Rule& rule) { return set.text(set.outcomeOf(rule)) == "Fun=low"; });
    screen.clickAt(bars, point);
    EXPECT_EQ(screen.model().order().size(), set.rules.size());

    auto* scatter = find<FigureView>(screen.page, "ruleScatter");
    const QTransform toPixel =
        static_cast<const XyChart*>(scatter->figure().get())->toPixel(scatter->rect());
    test::drag(scatter, {toPixel.map(QPointF(0.098, 0.2)).toPoint(),
                         toPixel.map(QPointF(0.5, 1.1)).toPoint()});
    test::waitForJobs(screen.page);
    screen.expectShown([&](const rules::Rule& rule) { return set.counts(rule).support() >= 0.1; });
}

TEST(RulesPage, APickedRuleLeadsToItsEpisodesAndRelatives) {
    RulesScreen screen(caveStudy());
    screen.browse();
    screen.pickRow(0);
    const rules::Rule& rule = screen.work().mined->rules[screen.model().order()[0]];
    EXPECT_EQ(screen.document.selection().rows.count(), rule.both);
    EXPECT_THAT(screen.text(), HasSubstr("beyond chance"));
    screen.click("counterExamples");
    EXPECT_EQ(screen.document.selection().rows.count(), rule.matching - rule.both);

    screen.choose("groupBy", "level");
    auto* groups = find<QTreeWidget>(screen.page, "episodeGroups");
    ASSERT_EQ(groups->topLevelItemCount(), 1);
    screen.clickAt(groups->viewport(), groups->visualItemRect(groups->topLevelItem(0)).center());
    EXPECT_EQ(screen.document.selection().rows.count(), rule.matching);

    auto* relatives = find<QListWidget>(screen.page, "relatives");
    screen.clickAt(relatives->viewport(), relatives->visualItemRect(relatives->item(0)).center());
    const int row = screen.table()->currentIndex().row();
    EXPECT_EQ(screen.work().mined->rules[screen.model().order()[row]].length, rule.length - 1);
}

TEST(RulesPage, ARuleWithAnIdleConditionIsOnlyPartlySupported) {
    RulesScreen screen(caveStudy());
    screen.browse();
    screen.choose("evidenceFilter", "Supported");
    const auto evidence = [&] {
        return screen.model()
            .index(0, RuleTableModel::columnOf(rules::SortKey::Evidence))
            .data()
            .toString()
            .toStdString();
    };
    EXPECT_THAT(evidence(), testing::StartsWith("Supported"));
    screen.type("textFilter", "coins");
    EXPECT_THAT(evidence(), testing::StartsWith("Partly supported"));
}

TEST(RulesPage, StarsAndNotesSurviveMiningAgain) {
    RulesScreen screen(caveStudy());
    screen.browse();
    screen.pickRow(0);
    screen.click("star");
    screen.type("ruleNote", "More caves");
    screen.click("Mining");
    screen.type("min-support", "10");
    screen.click("Filters");
    screen.click("starredFilter");
    ASSERT_EQ(screen.model().rowCount(), 1);
    EXPECT_TRUE(screen.model().index(0, 0).data().toString().startsWith("★ level"));
    screen.click("Rule");
    EXPECT_EQ(find<QLineEdit>(screen.page, "ruleNote")->text(), "More caves");
}

TEST(RulesPage, DraggingACutMinesAgainAndEscapeDoesNot) {
    RulesScreen screen(withRules(caveStudy()));
    screen.click("Bins");
    auto* columns = find<QTableView>(screen.page, "binsTable");
    screen.clickAt(columns->viewport(),
                   columns->visualRect(columns->model()->index(4, 0)).center());
    auto* view = find<CutsView>(screen.page);
    const auto histogram = std::static_pointer_cast<const CutsHistogram>(view->figure());
    const auto at = [&](double value) {
        return QPoint(qRound(histogram->xOf(value, view->rect())), 90);
    };

    QTest::mousePress(view, Qt::LeftButton, {}, at(histogram->cuts()[0]));
    QTest::mouseMove(view, at(2.5));
    QTest::keyClick(view, Qt::Key_Escape);
    QTest::mouseRelease(view, Qt::LeftButton, {}, at(2.5));
    EXPECT_TRUE(screen.work().settings.cuts.empty());

    test::drag(view, {at(histogram->cuts()[0]), at(9.5)});
    test::waitForJobs(screen.page);
    EXPECT_EQ(screen.work().settings.cuts.at("deaths")[0], 9.5);
    screen.click("Findings");
    EXPECT_THAT(screen.text(), HasSubstr("deaths was low (up to 9)"));
    screen.click("Bins");
    screen.type("secondCut", " ");
    EXPECT_EQ(screen.work().settings.cuts.at("deaths").size(), 1U);
    screen.click("automaticCuts");
    EXPECT_TRUE(screen.work().settings.cuts.empty());
}

TEST(RulesPage, TheOverviewComparesVariantsBeforeAndAfterMining) {
    RulesScreen screen(caveStudy());
    screen.click("Overview");
    EXPECT_THAT(screen.text(), AllOf(HasSubstr("Fun was highest when level was <b>cave</b>"),
                                     HasSubstr("By speed")));
    screen.click("primary");
    EXPECT_THAT(screen.text(), HasSubstr("The difference is supported"));
    EXPECT_TRUE(find<FigureView>(screen.page, "associations")->figure());
    screen.choose("overviewExperience", "Fear");
    EXPECT_THAT(screen.text(), HasSubstr("Chance could explain the difference"));
}

TEST(RulesPage, TheChartsGiveWayToTheTableInALowWindowUnlessAskedFor) {
    RulesScreen screen(caveStudy());
    screen.browse();
    const auto* charts = find<RuleChartStrip>(screen.page);
    screen.page.resize(1266, 450);
    test::waitUntil([&] { return !charts->isVisible(); });
    test::waitForJobs(screen.page);
    EXPECT_GT(screen.table()->height(), 200);
    screen.click("Charts");
    screen.page.resize(1266, 460);
    test::waitForJobs(screen.page);
    EXPECT_TRUE(charts->isVisible());
}

TEST(RulesPage, ShowsEveryViewOfTheExample) {
    RulesScreen screen(exampleStudy());
    screen.click("primary");
    EXPECT_FALSE(screen.work().evidence->findings.ofPlay.empty());
    for (const QString view : {"Findings", "Overview", "Bins", "All rules"}) {
        screen.click(view);
        test::screenshot(screen.page, "rules-" + view.toLower().replace(' ', '-'));
    }
    screen.pickRow(0);
    test::screenshot(screen.page, "rules-one-rule");
    EXPECT_THAT(screen.text(), HasSubstr("Supported (p-value"));
}

} // namespace
} // namespace playatlas
