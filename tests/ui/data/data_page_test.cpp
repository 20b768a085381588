#include "core/workflow/open_logs.h"
#include "core/workflow/open_study.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"
#include "tests/ui_support/driving.h"
#include "tests/ui_support/keyboard.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/data/import_dialogs.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QUndoStack>

namespace playatlas {
namespace {

using test::cellsOf;
using test::find;
using testing::HasSubstr;

void typeInto(QWidget& root, const QString& field, const QString& text) {
    auto* edit = find<QLineEdit>(root, field);
    edit->selectAll();
    QTest::keyClicks(edit, text);
}

void acceptPreview(QWidget& dialog, const QString& screenshot) {
    test::waitUntil([&] { return find<QPushButton>(dialog, "accept")->isEnabled(); });
    test::screenshot(dialog, screenshot);
    EXPECT_EQ(test::joined(test::keyboardFaults(dialog)), "");
    test::click(dialog, "accept");
}

void waitForText(const QWidget& root, const QString& text) {
    test::waitUntil([&] { return test::visibleText(root).contains(text); });
}

struct DataScreen {
    test::Scratch scratch;
    Document document;
    DataPage page{document};
    QTableView* columns = nullptr;

    explicit DataScreen(const QByteArray& csv)
        : document(openStudy({scratch.write("t.csv", csv)})) {
        for (QAbstractItemModel* model : page.findChildren<QAbstractTableModel*>()) {
            new QAbstractItemModelTester(
                model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        }
        test::showWidget(page);
        test::waitForJobs(page);
        columns = find<QTableView>(page, "columns");
    }

    const Table& table() const { return document.study().table(); }

    void pick(const QString& column, Qt::KeyboardModifiers modifiers = {}) const {
        const QModelIndex index =
            columns->model()->index(static_cast<int>(*table().find(column)), 0);
        QTest::mouseClick(columns->viewport(), Qt::LeftButton, modifiers,
                          columns->visualRect(index).center());
    }

    void prepare(const QString& item, const std::function<void(QWidget&)>& fill) const {
        test::withDialog([&] { test::chooseFromMenu(page, "Prepare", item); },
                         [&](QWidget& dialog) {
                             fill(dialog);
                             acceptPreview(dialog, item.left(24));
                         });
    }
};

constexpr auto sessions = "player,map,kills,secs,q\np1,cave_1,4,2,Agree\np1,sky_2,-1,5,"
                          "Disagree\np2,cave_2,9,3,Strongly agree\np2,sky_1,oops,4,Agree\n";

TEST(DataPage, SetsRolesForManyColumnsAndWordsForOne) {
    DataScreen screen(sessions);
    EXPECT_THAT(test::visibleText(screen.page).toStdString(),
                HasSubstr("Row 5, column “kills”: “oops”"));
    screen.pick("kills");
    screen.pick("secs", Qt::ShiftModifier);
    test::click(screen.page, "Controllable");
    EXPECT_EQ(screen.table().withRole(Role::Controllable).size(), 2);
    screen.pick("secs");
    typeInto(screen.page, "displayName", "Time <b>taken</b>");
    EXPECT_EQ(screen.table().wordsFor("secs").title, "Time <b>taken</b>");
    EXPECT_EQ(screen.document.undoStack().count(), 2);
    screen.document.undoStack().setIndex(0);
    EXPECT_THAT(screen.table().withRole(Role::Controllable), testing::IsEmpty());
}

TEST(DataPage, SortsEpisodesByMouseAndKeyboardAndSelectsTheRightOne) {
    const DataScreen screen(sessions);
    test::click(screen.page, "Episodes");
    auto* view = find<QTableView>(screen.page, "episodes");
    const auto seconds = [&] {
        test::waitForJobs(screen.page);
        QString cells;
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            cells += view->model()->index(row, 3).data().toString();
        }
        return cells.toStdString();
    };
    const auto clickHeading = [header = view->horizontalHeader()] {
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(3) + 20, 8});
    };
    clickHeading();
    EXPECT_EQ(seconds(), "2345");
    view->setFocus();
    QTest::keyClick(view, Qt::Key_Down, Qt::AltModifier);
    EXPECT_EQ(seconds(), "5432");
    view->selectRow(0);
    EXPECT_THAT(screen.document.selection().rows.rows(), testing::ElementsAre(1));
    test::screenshot(*view, "sorted-episodes");
    clickHeading();
    EXPECT_EQ(seconds(), "2534");
    QTest::keyClick(view, Qt::Key_Right, Qt::AltModifier);
    QTest::keyClick(view, Qt::Key_Right, Qt::AltModifier);
    EXPECT_EQ(seconds(), "2345") << "by the map: cave_1, cave_2, sky_1, sky_2";
}

TEST(DataPage, EachStepPreviewsAppliesAndCanBeRemoved) {
    const DataScreen screen(sessions);
    screen.pick("q");
    screen.prepare("Put worded answers in order…", [](QWidget&) {});
    EXPECT_EQ(cellsOf(screen.table(), "q"), "2|1|3|2");
    screen.pick("kills");
    screen.prepare("Mark a code as missing…", [](QWidget&) {});
    screen.prepare("New column from a formula…", [](QWidget& dialog) {
        typeInto(dialog, "Formula", "kills / sec");
        waitForText(dialog, "no column “sec”");
        EXPECT_FALSE(find<QPushButton>(dialog, "accept")->isEnabled());
        typeInto(dialog, "Formula", "kills / secs");
    });
    EXPECT_EQ(cellsOf(screen.table(), "New column"), "2||3|");
    EXPECT_EQ(screen.columns->currentIndex().data().toString(), "New column");
    screen.pick("map");
    screen.prepare("New column from part of a text…",
                   [](QWidget& dialog) { typeInto(dialog, "Name", "world"); });
    screen.pick("world");
    screen.prepare("New column by grouping values…", [](QWidget& dialog) {
        QWidget* grid = find<QTableView>(dialog, "groups");
        QTest::keyClick(grid, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(grid, Qt::Key_D);
        QTest::keyClick(find<QLineEdit>(*grid), Qt::Key_Return);
        QCoreApplication::processEvents();
    });
    EXPECT_EQ(cellsOf(screen.table(), "world group"), "d|sky|d|sky");
    screen.prepare("Exclude episodes…",
                   [](QWidget& dialog) { typeInto(dialog, "Exclude where", "world = 'sky'"); });
    EXPECT_EQ(screen.table().rowCount(), 2);
    test::click(screen.page, "Remove");
    test::waitForJobs(screen.page);
    EXPECT_EQ(cellsOf(screen.table(), "q"), "Agree|Strongly agree");
}

TEST(DataPage, JoinsOnceTheUserHasChosenAmongRepeats) {
    const DataScreen screen(sessions);
    const QString people = screen.scratch.write("people.csv", "who,age\np1,20\np1,30\np3,9\n");
    test::withDialog(
        [&] {
            test::chooseFromMenu(screen.page, "Prepare",
                                 "Join a questionnaire or a sheet of players…");
        },
        [&](QWidget& chooser) { test::answerFileDialog(chooser, people); },
        [](QWidget& dialog) {
            waitForText(dialog, "several rows for 1 key");
            test::choose(find<QComboBox>(dialog, "Where a key has several rows"), "Take the mean");
            waitForText(dialog, "no episode has: “p3”");
            acceptPreview(dialog, "join");
        });
    EXPECT_EQ(cellsOf(screen.table(), "age"), "25|25||");
}

TEST(DataPage, AJoinOfRankingsOffersToAttachThem) {
    const DataScreen screen("player,level,kills\na,x,1\na,y,2\nb,x,3\nb,y,4\n");
    const QString ranks = screen.scratch.write("ranks.csv", "player,Fun1,Fun2\na,x,y\nb,y,x\n");
    test::withDialog([&] { test::click(screen.page, "Join a questionnaire…"); },
                     [&](QWidget& chooser) { test::answerFileDialog(chooser, ranks); },
                     [](QWidget& dialog) {
                         waitForText(dialog, "seems to compare or rank");
                         test::click(dialog, "Attach it as pairs");
                     });
    EXPECT_EQ(cellsOf(screen.table(), "ranked(Fun)"), "2|1|1|2");
    test::click(screen.page, "Remove the pairs");
    EXPECT_EQ(screen.document.study().answers, nullptr);
}

TEST(DataPage, EnterAcceptsAStepOnceItsPreviewIsReady) {
    const DataScreen screen(sessions);
    test::withDialog([&] { test::chooseFromMenu(screen.page, "Prepare", "Exclude episodes…"); },
                     [](QWidget& dialog) {
                         QTest::keyClicks(dialog.focusWidget(), "secs > 3");
                         QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
                     });
    EXPECT_EQ(cellsOf(screen.table(), "secs"), "2|3");
}

TEST(DataPage, NoticesCanBePutAwayAndFetchedBack) {
    const DataScreen screen(sessions);
    test::click(screen.page, "Hide this message");
    test::click(screen.page, "Note");
    EXPECT_FALSE(test::visibleText(screen.page).contains("oops”"));
    test::click(screen.page, "1 notice");
    EXPECT_TRUE(test::visibleText(screen.page).contains("oops”"));
}

TEST(DataPage, SplitsOneRowAPlayerIntoEpisodesAndPairs) {
    const DataScreen screen(
        "id,score_A,score_B,time_A,time_B,Better\nu1,1,2,3,4,B\nu2,5,6,7,8,A\n");
    screen.prepare("Split rows by variant…", [](QWidget&) {});
    EXPECT_EQ(cellsOf(screen.table(), "score"), "1|2|5|6");
    EXPECT_THAT(screen.document.study().answers->pairs.questions.at(0).answers,
                testing::ElementsAre(Answer::B, Answer::A));
}

TEST(ImportDialog, OffersTheChoiceThatAFileLeavesOpen) {
    const test::Scratch scratch;
    std::optional<Study> study;
    test::withDialog(
        [&] { study = askHowToImport(nullptr, {scratch.write("t.csv", "a;b\nx;1.234\n")}); },
        [](QWidget& dialog) {
            waitForText(dialog, "decimals or thousands");
            EXPECT_FALSE(test::visibleText(dialog).contains("--decimal"));
            test::choose(find<QComboBox>(dialog, "Decimal mark"), "Comma: 1.234,5");
            acceptPreview(dialog, "import");
        });
    EXPECT_EQ(cellsOf(study.value().table(), "b"), "1234");
}

TEST(RecipeDialog, NamesPathPartsAndAddsAMeasure) {
    const test::Scratch scratch;
    QDir(scratch.path("")).mkpath("logs/p1");
    scratch.write("logs/p1/cave.csv", "Event,Time,hp\nhit,1,9\nhit,3,5\n");
    scratch.write("logs/p1/sky.csv", "Event,Time,hp\njump,1,8\nhit,2,2\n");
    const QStringList paths{scratch.path("logs")};
    std::optional<Recipe> recipe;
    test::withDialog([&] { recipe = askForRecipe(nullptr, paths, {}); },
                     [](QWidget& dialog) {
                         waitForText(dialog, "Name the parts of a path");
                         typeInto(dialog, "part1", "player");
                         typeInto(dialog, "part2", "level");
                         waitForText(dialog, "2 episodes from 1 player");
                         test::click(dialog, "Add a measure");
                         typeInto(dialog, "measureName", "health");
                         test::choose(find<QComboBox>(dialog, "measureKind"), "Summary of a value");
                         typeInto(dialog, "measureValue", "hp");
                         acceptPreview(dialog, "recipe");
                     });
    const Table table = openLogs(paths, recipe.value()).study.table();
    EXPECT_EQ(cellsOf(table, "episode"), "p1-cave|p1-sky");
    EXPECT_EQ(cellsOf(table, "health"), "7|5");
}

} // namespace
} // namespace playatlas
