#include "core/workflow/example.h"
#include "core/workflow/open_study.h"
#include "core/workflow/player_types.h"
#include "core/workflow/preference_defaults.h"
#include "core/workflow/preference_runs.h"
#include "tests/support/matchers.h"
#include "tests/support/maze_as_study.h"
#include "tests/support/paths.h"
#include "tests/ui_support/driving.h"
#include "ui/figures/row_chart.h"
#include "ui/pages/preferences/preferences_page.h"
#include "ui/report/sections.h"
#include "ui/widgets/figure_view.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QSlider>
#include <QTableView>
#include <QUndoStack>

namespace playatlas {
namespace {

using testing::HasSubstr;

struct OpenPage {
    explicit OpenPage(Study study) : document(std::move(study)) {
        test::showWidget(page);
        test::waitForJobs(page);
    }

    void learn() {
        test::click(page, "primary");
        test::waitForJobs(page);
    }
    void type(const QString& parameter, const QString& value) {
        auto* box = test::find<QDoubleSpinBox>(page, parameter);
        box->selectAll();
        QTest::keyClicks(box, value);
        QTest::keyClick(box, Qt::Key_Return);
    }
    void pickRow(const QString& list, int row) {
        auto* view = test::find<QListWidget>(page, list);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualItemRect(view->item(row)).center());
    }
    std::string text() const {
        QCoreApplication::processEvents();
        return test::visibleText(page).toStdString();
    }
    const PreferenceWork& work() const { return preferenceWork(document.study()); }

    Document document;
    PreferencesPage page{document};
};

Study twoQuestions() {
    return test::asStudy(test::simulateMaze({.otherFeatures = 0, .questions = 2}));
}

TEST(PreferencesPage, LearnsTheChosenQuestionsAndUndoesTheRunInOneStep) {
    OpenPage open(twoQuestions());
    EXPECT_THAT(open.text(), HasSubstr("Answers about 122 pairs"));
    test::click(open.page, "challenge");
    test::click(open.page, "fun");
    open.learn();
    ASSERT_EQ(open.work().runs.size(), 1U);
    const preference::Run& run = open.work().runs.front()->run;
    ASSERT_EQ(run.questions.size(), 1U);
    EXPECT_EQ(run.questions.front().name, "fun");
    EXPECT_EQ(run.questions.front().models.size(), 2U);
    EXPECT_THAT(open.text(), HasSubstr("Predicts new players' choices"));
    EXPECT_THAT(open.text(), HasSubstr("Asked about “fun”, players pick the game with"));

    test::choose(test::find<QComboBox>(open.page, "model"), "Evolution");
    EXPECT_THAT(open.text(), HasSubstr("Evolution selected, in this order"));

    open.document.undoStack().undo();
    EXPECT_TRUE(open.work().runs.empty());
    EXPECT_THAT(open.text(), HasSubstr("Nothing has been learned yet"));
}

TEST(PreferencesPage, ShowsQuickResultsAndLiveCurvesThenCancelsAndStartsTheNextRun) {
    OpenPage open(test::asStudy(test::simulateMaze({.pairs = 600, .players = 150})));
    test::click(open.page, "primary");
    test::waitUntil([&] { return open.page.findChild<QWidget*>("liveCurves")->isVisible(); });
    test::waitForCancelButton(open.page);
    EXPECT_THAT(open.text(), HasSubstr("Predicts new players' choices"));

    test::click(open.page, "Evolution");
    test::click(open.page, "Queue a run");
    test::click(open.page, "Queue a run");
    EXPECT_EQ(test::find<QListWidget>(open.page, "runs")->count(), 3);
    test::screenshot(open.page, "preferences-running");
    open.pickRow("runs", 0);
    test::click(open.page, "Remove this run");
    test::click(open.page, "cancel");
    test::waitForJobs(open.page);
    ASSERT_EQ(open.work().runs.size(), 2U);
    EXPECT_FALSE(open.work().runs[0]->finished);
    EXPECT_FALSE(open.work().runs[0]->run.questions.back().models.empty());
    EXPECT_TRUE(open.work().runs[1]->finished);
    open.pickRow("runs", 1);
    EXPECT_THAT(open.text(), HasSubstr("Run 1 was stopped early"));
}

TEST(PreferencesPage, SlidersMoveTypesThatWantOppositeThingsApart) {
    const auto maze = test::simulateMaze(
        {.pairs = 600, .players = 150, .otherFeatures = 0, .questions = 1, .byType = true});
    OpenPage open(withPlayerTypes(test::asStudy(maze), {}));
    test::click(open.page, "Evolution");
    open.learn();
    EXPECT_THAT(open.text(), HasSubstr("Player types want different things"));
    const auto chances = [&] {
        std::vector<double> values;
        const FigurePointer figure = test::find<FigureView>(open.page, "whatIf")->figure();
        for (const auto& row : dynamic_cast<const IntervalChart&>(*figure).rows) {
            values.push_back(row.value);
        }
        return values;
    };
    EXPECT_THAT(chances(), testing::Each(0.5));
    QTest::keyClick(test::find<QSlider>(open.page, maze.drivers.front().front()), Qt::Key_End);
    EXPECT_GT(std::ranges::max(chances()), 0.85);
    EXPECT_LT(std::ranges::min(chances()), 0.15);
    test::click(open.page, "Back to a typical game");
    EXPECT_THAT(chances(), testing::Each(0.5));
}

TEST(PreferencesPage, AsksWhichEndOfARatingWinsAndShowsAnExample) {
    const Table table({Column::ofTexts("run", Role::Id, {"r1", "r2"}),
                       Column::ofTexts("who", Role::Player, {"<b>ann</b>", "<b>ann</b>"}),
                       Column::ofNumbers("rank", Role::Experience, {1, 2})});
    OpenPage open(Study{.episodes = std::make_shared<const Episodes>(Episodes{table})});
    EXPECT_THAT(open.text(), HasSubstr("“<b>ann</b>”, episode “r2” (rated 2) wins"));
    test::choose(test::find<QComboBox>(open.page, "end of rank"), "Lowest wins");
    test::waitForJobs(open.page);
    EXPECT_THAT(open.text(), HasSubstr("episode “r1” (rated 1) wins"));
    EXPECT_FALSE(open.work().recipe.ratings.at(0).highestWins);
    open.learn();
    EXPECT_THAT(open.text(), HasSubstr("Too few clear answers"));
}

TEST(PreferencesPage, InvitesAPairsFileAndReadsIt) {
    Study study = twoQuestions();
    study.answers = nullptr;
    OpenPage open(study);
    const test::Scratch scratch;
    test::withFileDialog(scratch.write("pairs.csv", "a,b,joy\ng0,g1,A\ng2,g3,both\ng4,gone,B\n"),
                         [&] { test::click(open.page, "invitation"); });
    test::waitForJobs(open.page);
    EXPECT_THAT(open.text(), HasSubstr("Answers about 2 pairs"));
    EXPECT_THAT(open.text(), HasSubstr("no episode has the id “gone”"));
}

TEST(PreferencesPage, MarksARunOutOfDateAndComparesItWithTheNext) {
    OpenPage open(withPreferences(twoQuestions()));
    open.document.edit("Ignore", [](Study& study) {
        study = withRole(study, study.table().withRole(Role::Controllable), Role::Ignore);
    });
    EXPECT_THAT(open.text(), HasSubstr("Run 1 is out of date"));
    test::click(open.page, "Evolution");
    test::click(open.page, "Learn again");
    test::waitForJobs(open.page);
    EXPECT_THAT(open.text(), testing::Not(HasSubstr("Predicts new players")));

    test::click(open.page, "Compare");
    const QAbstractItemModel* rows = test::find<QTableView>(open.page)->model();
    ASSERT_EQ(rows->rowCount(), 2);
    EXPECT_EQ(rows->index(0, 5).data().toString(), "Run 1");
    test::screenshot(open.page, "preferences-compare");
}

TEST(PreferencesPage, ReplicatesThePapersTablesWithTheParametersSet) {
    OpenPage open(twoQuestions());
    test::click(open.page, "fold");
    open.type("population", "32");
    open.type("hidden", "2");
    open.type("table-two-runs", "3");
    test::click(open.page, "replicate");
    test::waitForJobs(open.page);
    EXPECT_THAT(open.text(), HasSubstr("Table II: means of 3 selection runs"));
    EXPECT_THAT(open.text(), HasSubstr("Table III: means of 15 selection runs"));
    const QAbstractItemModel* rows = test::find<QTableView>(open.page)->model();
    EXPECT_EQ(rows->index(1, 0).data().toString(), "SLP+ESOM, selection score");
    EXPECT_TRUE(rows->index(1, 2).data().toString().endsWith('%'));
    EXPECT_EQ(open.work().runs.front()->run.questions.front().models.back().model.hiddenNeurons,
              2U);
    test::screenshot(open.page, "preferences-tables");

    EXPECT_TRUE(hasPlayerTypes(open.document.study()));
    EXPECT_THAT(open.text(), testing::Not(HasSubstr("out of date")));
    open.document.undoStack().undo();
    EXPECT_FALSE(hasPlayerTypes(open.document.study()));
    EXPECT_TRUE(open.work().runs.empty());
}

TEST(PreferencesPage, ScrollingOverAParameterLeavesItAlone) {
    OpenPage open(twoQuestions());
    test::click(open.page, "fold");
    auto* folds = test::find<QDoubleSpinBox>(open.page, "folds");
    QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(folds, &wheel);
    EXPECT_EQ(folds->value(), 6);
}

TEST(PreferencesPage, LeadsToTheRulesWhereEveryonePlayedOnce) {
    const Table table({Column::ofNumbers("score", Role::Observable, {5, 7}),
                       Column::ofNumbers("Fun", Role::Experience, {1, 2})});
    OpenPage open(Study{.episodes = std::make_shared<const Episodes>(Episodes{table})});
    std::optional<Step> wanted;
    QObject::connect(&open.page, &Page::stepWanted, [&](Step step) { wanted = step; });
    test::click(open.page, "Go to the rules");
    EXPECT_EQ(wanted, Step::Rules);
}

TEST(PreferencesSection, SummarisesEachQuestionAndKnowsWhenItIsOutOfDate) {
    EXPECT_FALSE(report::preferencesSection(twoQuestions()));
    const Study study = withPreferences(twoQuestions());
    const report::Section section = *report::preferencesSection(study);
    EXPECT_FALSE(section.outOfDate);
    ASSERT_EQ(section.summary.size(), 2);
    EXPECT_THAT(section.summary[0].toStdString(),
                testing::AllOf(testing::StartsWith("fun: Predicts"), HasSubstr("What wins: ")));
    EXPECT_TRUE(report::preferencesSection(withRole(study, {2}, Role::Ignore))->outOfDate);
}

TEST(PreferencesPage, ShowsTheExample) {
    OpenPage open(withPlayerTypes(exampleStudy(), {}));
    test::screenshot(open.page, "preferences-answers");
    test::click(open.page, "Evolution");
    open.learn();
    EXPECT_THAT(open.text(), HasSubstr("Type by type"));
    test::screenshot(open.page, "preferences");
}

TEST(PreferencesPage, SaysThatPlayingOrderExplainsMario) {
    if (test::realDataPath("mario").isEmpty()) {
        GTEST_SKIP() << "The Mario study is not beside the checkout.";
    }
    OpenPage open(withPreferences(
        openStudy({test::realDataPath("mario/episodes.csv"), test::realDataPath("mario/roles.csv"),
                   test::realDataPath("mario/pairs.csv")})));
    test::screenshot(open.page, "preferences-mario");
    for (const int question : {0, 1}) {
        open.pickRow("questions", question);
        EXPECT_THAT(open.text(), HasSubstr("Playing order explains most answers"));
    }
}

} // namespace
} // namespace playatlas
