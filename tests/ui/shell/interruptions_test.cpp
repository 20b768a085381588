#include "core/workflow/example.h"
#include "tests/end_to_end/window/designer.h"
#include "tests/support/paths.h"
#include "ui/figures/timeline_figure.h"
#include "ui/widgets/figure_view.h"

#include <gtest/gtest.h>

#include <QDialog>
#include <QMenu>
#include <QPointer>
#include <QStatusBar>

using namespace playatlas;

TEST(Interruptions, AFileThatIsReadUnderADialogWaitsForItToClose) {
    const test::Scratch scratch;
    test::Designer designer;
    designer.click("example");
    const QPointer first(designer.window.document());
    test::withDialog(
        [&] {
            designer.window.open({scratch.write("next.csv", "kills,fun\n1,2\n3,4\n")});
            test::chooseFromMenu(designer.window, "Prepare", "Exclude episodes…");
        },
        [&](QWidget& dialog) {
            test::waitForJobs(designer.window);
            EXPECT_EQ(designer.window.document(), first);
            dialog.close();
        });
    test::waitUntil([&] { return first.isNull(); });
    EXPECT_EQ(designer.study().table().rowCount(), 2U);
}

TEST(Interruptions, APictureIsSavedThoughItsViewGoesUnderTheDialog) {
    const test::Scratch scratch;
    test::Designer designer;
    auto* view = new QWidget(&designer.window);
    QMenu menu;
    addFigureActions(menu, view, std::make_shared<TimelineFigure>(timelineOf(exampleStudy(), 0)),
                     {300, 200});
    test::withDialog([&] { menu.actions().last()->trigger(); },
                     [&](QWidget& dialog) {
                         delete view;
                         test::answerFileDialog(dialog, scratch.path("figure.png"));
                     });
    EXPECT_FALSE(QImage(scratch.path("figure.png")).isNull());
}

TEST(Interruptions, QuittingWaitsForACopyThatIsBeingSaved) {
    const test::Scratch scratch;
    test::Designer designer;
    designer.click("example");
    test::withFileDialog(scratch.path("copy.playatlas"), [&] {
        QTest::keyClick(&designer.window, Qt::Key_S, Qt::ControlModifier);
        EXPECT_FALSE(designer.window.close());
    });
    test::waitUntil([&] { return !designer.window.isVisible(); });
    EXPECT_EQ(openStudy({scratch.path("copy.playatlas")}).table().names(),
              exampleStudy().table().names());
}

TEST(Interruptions, QuittingWaitsForAReportThatIsBeingWritten) {
    const test::Scratch scratch;
    test::Designer designer;
    designer.click("example");
    test::withFileDialog(scratch.path("report.html"), [&] {
        QTest::keyClick(&designer.window, Qt::Key_E, Qt::ControlModifier);
        EXPECT_FALSE(designer.window.close());
        EXPECT_TRUE(designer.window.statusBar()->currentMessage().startsWith("Waiting"));
    });
    test::waitUntil([&] { return !designer.window.isVisible(); });
    EXPECT_TRUE(test::contentsOf(scratch.path("report.html")).contains("</html>"));
}
