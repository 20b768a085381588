#include "tests/support/paths.h"
#include "tests/ui_support/driving.h"
#include "ui/help/manual.h"
#include "ui/help/manual_view.h"
#include "ui/help/manual_window.h"

#include <QDir>
#include <QDirIterator>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTreeWidget>
#include <gmock/gmock.h>

namespace playatlas {
namespace {

QStringList captures(const QString& text, const QString& pattern) {
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

TEST(Manual, EveryLinkLeadsSomewhereAndEveryFileIsLinked) {
    const QDir docs(test::sourcePath("docs"));
    QStringList files{test::sourcePath("README.md")};
    for (QDirIterator file(docs.path(), QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        files << file.next();
    }
    QStringList unlinked = files.sliced(1);
    for (const QString& page : files.filter(QRegularExpression(R"(\.md$)"))) {
        for (const QString& link : captures(test::contentsOf(page), R"(\]\((?!http)(\S+?)\))")) {
            const QUrl url = QUrl::fromLocalFile(page).resolved(link);
            SCOPED_TRACE(qPrintable(page + ": " + link));
            ASSERT_TRUE(QFile::exists(url.path()));
            EXPECT_TRUE(page == files.front() || url.path().startsWith(docs.path()))
                << "the program carries docs/ alone";
            const QStringList headings = captures(test::contentsOf(url.path()), "^#+ (.+)$");
            EXPECT_TRUE(!url.hasFragment() ||
                        std::ranges::contains(headings, url.fragment(), anchorOf));
            unlinked.removeAll(url.path());
        }
    }
    EXPECT_EQ(unlinked.join(u' ').toStdString(), "");
}

class ManualOnScreen : public testing::Test {
protected:
    ManualOnScreen() {
        window.showPage("example.md");
        test::showWidget(window, window.size());
    }

    ManualView& view() const { return *test::find<ManualView>(window); }

    void clickLink(const QString& text) const {
        QTextCursor link = view().document()->find(text);
        link.setPosition(link.selectionStart() + 1);
        view().setTextCursor(link);
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, view().cursorRect(link).center());
    }

    ManualWindow window;
};

TEST_F(ManualOnScreen, ShowsEveryPageWithinItsWidth) {
    EXPECT_THAT(manualPages(), testing::SizeIs(testing::Gt(10)));
    for (const ManualPage& page : manualPages()) {
        SCOPED_TRACE(qPrintable(page.path));
        window.showPage(page.path);
        QCoreApplication::processEvents();
        const QString heading = manualText(page.path).section(u'\n', 0, 0).mid(2);
        EXPECT_TRUE(!heading.isEmpty() && view().toPlainText().startsWith(heading));
        EXPECT_EQ(view().horizontalScrollBar()->maximum(), 0);
        EXPECT_EQ(test::find<QTreeWidget>(window)->currentItem()->text(0), page.title);
        test::screenshot(window, "manual-" + QString(page.path).replace(u'/', u'-'));
    }
}

TEST_F(ManualOnScreen, FollowsALinkToAHeadingAndBack) {
    window.showPage("command-line.md");
    clickLink("follow-up STUDY NEXT");
    EXPECT_EQ(view().page(), "reports.md");
    const QTextCursor top = view().cursorForPosition({40, 30});
    const QTextCursor heading = view().document()->find(QRegularExpression("^The next playtest$"));
    EXPECT_GT(view().verticalScrollBar()->value(), 0);
    EXPECT_LE(top.blockNumber(), heading.blockNumber() + 1);
    EXPECT_TRUE(view().viewport()->rect().contains(view().cursorRect(heading).center()));
    test::click(window, "Back");
    EXPECT_EQ(view().page(), "command-line.md");
}

TEST_F(ManualOnScreen, PicturesAreThereOnComingBackFromAnotherFolder) {
    // It is short, so going back brings the scroll bar, and a resize with it.
    window.showPage("study-file/map.md");
    QCoreApplication::processEvents();
    test::click(window, "Back");
    const QStringList pictures = captures(view().toHtml(), "<img src=.qrc(.+?png)");
    EXPECT_THAT(pictures, testing::Not(testing::IsEmpty()));
    for (const QString& picture : pictures) {
        EXPECT_TRUE(QFile::exists(picture)) << qPrintable(picture);
    }
}

TEST_F(ManualOnScreen, ASearchOpensAPageThatHasAllItsWords) {
    QTest::keyClicks(test::find<QLineEdit>(window), "LASSO eraser");
    EXPECT_EQ(view().page(), "player-types.md");
    EXPECT_FALSE(view().extraSelections().isEmpty());
    QTest::keyClicks(test::find<QLineEdit>(window), " zzzz");
    EXPECT_EQ(test::find<QTreeWidget>(window)->topLevelItemCount(), 0);
}

} // namespace
} // namespace playatlas
