#include "tests/end_to_end/window/window_test.h"

#include "tests/end_to_end/window/designer.h"
#include "tests/ui_support/keyboard.h"
#include "ui/shell/page_scroller.h"
#include "ui/shell/settings.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/segments.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

using namespace playatlas;
using test::Designer;
using test::find;

namespace {

/// Looks at the page as it is, and then at each view that its rows of segments lead to.
void inspectEveryView(Designer& designer, const std::function<void()>& inspect,
                      QSet<const Segments*> outer = {}) {
    for (Fold* fold : designer.window.findChildren<Fold*>()) {
        fold->setOpen(true);
    }
    test::waitForJobs(designer.window);
    inspect();
    QList<Segments*> rows = designer.window.findChildren<Segments*>();
    rows.removeIf([&](const Segments* row) { return !row->isVisible() || outer.contains(row); });
    outer.unite({rows.begin(), rows.end()});
    for (Segments* row : rows) {
        const int first = row->current();
        for (QAbstractButton* button : row->findChildren<QAbstractButton*>()) {
            if (button->isVisible() && !button->isChecked()) {
                button->click();
                inspectEveryView(designer, inspect, outer);
            }
        }
        row->setCurrent(first);
    }
}

void inspectEveryPage(Designer& designer, const std::function<void()>& inspect) {
    for (const Qt::Key step : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
        designer.press(step);
        inspectEveryView(designer, inspect);
    }
}

QString viewInSight(const QWidget& window) {
    QStringList names;
    for (const auto* button : window.findChildren<QToolButton*>()) {
        if (button->isVisible() && button->isChecked() && !button->text().isEmpty()) {
            names << button->text();
        }
    }
    return names.join(u'-');
}

void chooseWithKeys(Designer& designer, const QString& menu, const QString& title,
                    QKeySequence::StandardKey keys) {
    test::chooseFromMenu(designer.window, menu,
                         title + u'\t' + QKeySequence(keys).toString(QKeySequence::NativeText));
}

} // namespace

void WindowTest::everyControlHasANameAndIsReachedByTab() {
    Designer designer;
    QStringList faults = test::keyboardFaults(designer.window);
    const auto inspect = [&] { faults << test::keyboardFaults(designer.window); };
    designer.click("example");
    inspectEveryPage(designer, inspect);
    designer.click("Run now");
    designer.window.document()->select({RowSet::all(designer.study().table().rowCount()), "all"});
    designer.click("showEpisodes");
    inspectEveryPage(designer, inspect);
    faults.removeDuplicates();
    for (const QString& fault : faults) {
        qWarning().noquote() << fault;
    }
    QCOMPARE(faults.size(), 0);
}

void WindowTest::noViewIsCutOffOnASmallScreen() {
    Designer designer;
    designer.click("example");
    designer.press(Qt::Key_5);
    designer.click("Run now");
    QStringList faults;
    // What a desktop's bars leave of 1366×768, and of 1920×1080 at 200%.
    for (const QSize size : {QSize(1366, 700), QSize(960, 500)}) {
        designer.window.resize(size);
        inspectEveryPage(designer, [&] {
            QTest::qWait(10);
            const QString view =
                QString::number(size.width()) + u'-' + viewInSight(designer.window);
            test::screenshot(designer.window, "fit-" + view);
            for (const auto* area : designer.window.findChildren<QScrollArea*>()) {
                const QSize beyond = area->widget()->size() - area->viewport()->size();
                const bool mayScroll =
                    area != find<PageScroller>(designer.window) || size.width() < 1366;
                if (area->isVisible() &&
                    (beyond.width() > 0 || (beyond.height() > 0 && !mayScroll))) {
                    faults << QString("%1 lacks %2×%3")
                                  .arg(view)
                                  .arg(beyond.width())
                                  .arg(beyond.height());
                }
            }
        });
    }
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
}

void WindowTest::tabFollowsTheLayoutAndEnterAndEscapeWork() {
    Designer designer;
    find<QPushButton>(designer.window, "example")->setFocus();
    QTest::keyClick(designer.window.focusWidget(), Qt::Key_Return);
    QVERIFY(designer.window.document() != nullptr);

    QStringList stops;
    for (int press = 0; press < 4; ++press) {
        QTest::keyClick(designer.window.focusWidget(), Qt::Key_Tab);
        const QWidget* stop = designer.window.focusWidget();
        stops << stop->property("text").toString() + stop->property("placeholderText").toString();
    }
    QCOMPARE(stops,
             (QStringList{"Data", "Next: player types", "Columns", "Find a column or role"}));

    designer.click("Episodes");
    designer.clickRow("episodes", 2);
    QVERIFY(!designer.window.document()->selection().empty());
    QTest::keyClick(designer.window.focusWidget(), Qt::Key_Escape);
    QVERIFY(designer.window.document()->selection().empty());
}

void WindowTest::menusCopyFindExportAndForget() {
    Designer designer;
    designer.open(scratch_.write("few.csv", "player,kills,skills,fun\na,1,2,3\nb,4,5,6\n"));
    designer.press(Qt::Key_5);
    designer.press(Qt::Key_F);
    QTest::keyClicks(designer.window.focusWidget(), "KILL");
    find<QTableView>(designer.window, "columns")->setFocus();
    chooseWithKeys(designer, "&Edit", "Select &all", QKeySequence::SelectAll);
    chooseWithKeys(designer, "&Edit", "&Copy", QKeySequence::Copy);
    const QString copied = QGuiApplication::clipboard()->text();
    QVERIFY(copied.contains("\nkills\t") && copied.contains("\nskills\t") &&
            !copied.contains("fun"));
    designer.click("Ignore");
    QCOMPARE(designer.study().table().withRole(Role::Ignore), (std::vector<std::size_t>{1, 2}));

    designer.withFile(scratch_.path("few"), [&] { designer.press(Qt::Key_E); });
    QVERIFY(test::contentsOf(scratch_.path("few.html")).contains("<h1>few</h1>"));
    designer.click("PDF");
    designer.withFile(scratch_.path("few"), [&] { designer.press(Qt::Key_E); });
    QVERIFY(test::contentsOf(scratch_.path("few.pdf")).startsWith("%PDF"));

    QVERIFY(recentFiles().contains(scratch_.path("few.csv")));
    for (QMenu* menu :
         designer.window.menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        Q_EMIT menu->aboutToShow();
    }
    test::chooseFromMenu(designer.window, "Open &recent", "&Clear this list");
    QVERIFY(recentFiles().isEmpty());
}

void WindowTest::noPageWidensASmallWindowWhoseSizeIsRemembered() {
    const QSize small(780, 520);
    {
        Designer designer;
        designer.click("example");
        designer.window.resize(small);
        for (const Qt::Key step : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
            designer.press(step);
            QCOMPARE(designer.window.size(), small);
        }
        designer.window.close();
    }
    QCOMPARE(MainWindow().size(), small);
}

void WindowTest::aLogOpenedAsATableIsOfferedForCutting() {
    Designer designer;
    designer.open(scratch_.write("log.csv", "player,event,time\na,jump,1\na,hit,2\nb,jump,1\n"));
    test::withDialog([&] { designer.click("Cut it into episodes…"); },
                     [](QWidget& dialog) {
                         test::waitUntil(
                             [&] { return find<QPushButton>(dialog, "accept")->isEnabled(); });
                         test::click(dialog, "accept");
                     });
    QCOMPARE(designer.study().table().rowCount(), 2U);
    QVERIFY(!designer.sees("looks like a game log"));
}
