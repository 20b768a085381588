// Takes the real window through a whole study, and prints for each action the time to its result
// and the longest stall of the GUI thread:
//
//     benchmark_window TABLE PAIRS LOG
//     benchmark_window STUDY
//
// Only the analyses that a study lacks are run. The exit status is 1 if an action failed, or kept
// the GUI thread busy for 100 ms.

#include "core/base/wording.h"
#include "core/workflow/complete.h"
#include "tests/benchmarks/timed_window.h"
#include "tests/support/paths.h"
#include "ui/document/document.h"
#include "ui/pages/report/report_preview.h"
#include "ui/pages/types/map_canvas.h"
#include "ui/shell/settings.h"
#include "ui/widgets/segments.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QUndoStack>

#include <cstdio>

namespace playatlas {
namespace {

class Tour : TimedWindow {
public:
    Tour(StudySources sources, QString log) : sources_(std::move(sources)), log_(std::move(log)) {}

    bool run() {
        time("open", [&] { window().open(sources_); });
        if (window().document() == nullptr) {
            return false;
        }
        time("wait a second", [] {
            QEventLoop loop;
            QTimer::singleShot(1000, &loop, &QEventLoop::quit);
            loop.exec();
        });
        visitData();
        prepareData();
        visitTypes();
        visitPreferences();
        visitRules();
        visitReport();
        switchThemes("report");
        const QString saved = scratch_.path("study.playatlas");
        timeWithFile("save", saved, [&] { press(Qt::Key_S, Qt::ShiftModifier); });
        useFindings(saved);
        showPage("data again", Qt::Key_1);
        time("close", [&] { press(Qt::Key_W); });
        time("open the study", [&] { window().open({saved}); });
        if (!log_.isEmpty()) {
            readRawFiles();
        }
        return passed();
    }

private:
    void visitData() {
        time("select a column", [&] { clickRow("columns", 8); });
        time("change a role", [&] { test::click(window(), "Ignore"); });
        undoAndRedo("role");
        undoStack().undo();
        time("select all columns", [&] { table("columns")->selectAll(); });
        time("change every role", [&] { test::click(window(), "Observable"); });
        time("undo every role", [&] { press(Qt::Key_Z); });
        time("tab Episodes", [&] { test::click(window(), "Episodes"); });
        time("scroll episodes", [&] { scrollToEnd("episodes"); });
        time("sort episodes by id", [&] { sortBy("episodes", 0); });
        time("sort episodes by a number", [&] { sortBy("episodes", 8); });
        time("select an episode", [&] { clickRow("episodes", 3); });
        time("select all episodes", [&] { table("episodes")->selectAll(); });
        time("list the selection", [&] { test::click(window(), "showEpisodes"); });
        switchThemes("data");
        time("clear the selection", [&] { press(Qt::Key_A, Qt::ShiftModifier); });
    }

    void prepareData() {
        const auto prepare = [this](const QString& item, const test::DialogAnswer& answer) {
            test::withDialog([&] { test::chooseFromMenu(window(), "Prepare", item); }, answer);
        };
        const QList<QMenu*> menus = window().findChildren<QMenu*>();
        QMenu* menu = *std::ranges::find(menus, "Prepare", &QMenu::title);
        Q_EMIT menu->aboutToShow();
        for (const QAction* action : menu->actions()) {
            if (!action->isSeparator() && action->isEnabled() &&
                !action->text().startsWith("Join")) {
                time("dialog " + action->text().left(28), [&] {
                    prepare(action->text(), [&](QWidget& dialog) {
                        settle();
                        dialog.close();
                    });
                });
            }
        }
        time("exclude episodes", [&] {
            prepare("Exclude episodes…", [&](QWidget& dialog) {
                auto* condition = test::find<QLineEdit>(dialog, "Exclude where");
                condition->setText("age > 5");
                QTest::keyClick(condition, '0');
                QTest::keyClick(condition, Qt::Key_Return);
            });
        });
        time("undo exclusion", [&] { press(Qt::Key_Z); });
    }

    void visitTypes() {
        showPage("types", Qt::Key_2);
        if (lacks(Tr::tr("Player types"))) {
            time("train", [&] { test::click(window(), "primary"); });
            time("suggest", [&] { test::click(window(), "primary"); });
        }
        time("select a type", [&] { clickRow("types", 0); });
        time("draw", [&] {
            auto* canvas = test::find<MapCanvas>(window());
            const QPoint middle = canvas->rect().center();
            test::drag(canvas, {middle + QPoint(-90, -70), middle + QPoint(90, -70),
                                middle + QPoint(90, 70), middle + QPoint(-90, 70)});
        });
        undoAndRedo("drawing");
        undoStack().undo();
        time("colour the dots", [&] { chooseNext("dots"); });
        time("list features to choose", [&] { chooseNext("featureChoice"); });
        undoStack().undo();
        visitTabs();
        switchThemes("types");
    }

    void visitPreferences() {
        showPage("preferences", Qt::Key_3);
        if (lacks(Tr::tr("Preferences"))) {
            time("learn", [&] { test::click(window(), "primary"); });
        }
        visitTabs();
    }

    void visitRules() {
        showPage("rules", Qt::Key_4);
        if (lacks(Tr::tr("Rules"))) {
            time("mine", [&] { test::click(window(), "primary"); });
        }
        visitTabs();
        time("tab All rules again", [&] { test::click(window(), "All rules"); });
        time("sort rules", [&] { sortBy("ruleTable", 3); });
        time("scroll rules", [&] { scrollToEnd("ruleTable"); });
        time("select a rule", [&] { clickRow("ruleTable", 0); });
        time("tab Filters", [&] { test::click(window(), "Filters"); });
        time("filter rules",
             [&] { QTest::keyClick(test::find<QLineEdit>(window(), "textFilter"), '1'); });
        timeWithFile("export rules", scratch_.path("rules.csv"),
                     [&] { test::click(window(), "exportRules"); });
    }

    void visitReport() {
        showPage("report", Qt::Key_5);
        time("page through the preview", [&] {
            QScrollBar* bar = test::find<ReportPreview>(window())->verticalScrollBar();
            while (bar->value() < bar->maximum()) {
                bar->triggerAction(QScrollBar::SliderPageStepAdd);
                settle();
            }
        });
        time("preview a new title",
             [&] { QTest::keyClick(test::find<QLineEdit>(window(), "title"), 'x'); });
        for (const QString format : {"html", "pdf", "xlsx"}) {
            timeWithFile("export " + format, scratch_.path("report." + format),
                         [&] { test::click(window(), "primary"); });
        }
    }

    /// The study stands in for the next playtest. It is left as it was saved.
    void useFindings(const QString& saved) {
        const auto use = [this](const QString& item) {
            return [this, item] { test::chooseFromMenu(window(), "Use the findings", item); };
        };
        timeWithFile("export a model", scratch_.path("model.json"),
                     use("Export a model for the game…"));
        time("apply it", [&] {
            test::withDialog(use("Add types, scores and rules to a table…"), answering(saved),
                             answering(scratch_.path("scored.csv")));
        });
        timeWithFile("follow up", saved, use("Test them on the next playtest…"));
        time("undo follow-up", [&] { press(Qt::Key_Z); });
    }

    /// Each through its dialog and preview. The table is joined to itself, as the largest at hand.
    void readRawFiles() {
        const auto use = [this](const QString& menu, const QString& item, const QString& path) {
            test::withDialog([&] { test::chooseFromMenu(window(), menu, item); }, answering(path),
                             [&](QWidget& dialog) {
                                 const auto* accept = test::find<QAbstractButton>(dialog, "accept");
                                 test::waitUntil([&] { return accept->isEnabled(); });
                                 test::click(dialog, "accept");
                             });
        };
        time("open with options",
             [&] { use("&File", "Open a table with o&ptions…", sources_.path); });
        time("join",
             [&] { use("Prepare", "Join a questionnaire or a sheet of players…", sources_.path); });
        time("undo join", [&] { press(Qt::Key_Z); });
        time("cut a log", [&] { use("Open game &logs", "From files…", log_); });
    }

    /// Every view of the page in sight.
    void visitTabs() {
        QList<QAbstractButton*> tabs;
        for (const Segments* segments : window().findChildren<Segments*>()) {
            tabs << segments->findChildren<QAbstractButton*>();
        }
        tabs.removeIf([](const auto* tab) { return !tab->isVisible(); });
        for (QAbstractButton* tab : tabs) {
            if (tab->isVisible() && !tab->isChecked()) {
                time("tab " + tab->text(), [&] { tab->click(); });
            }
        }
    }

    void sortBy(const QString& name, int column) {
        table(name)->horizontalHeader()->setSortIndicator(column, Qt::DescendingOrder);
    }

    void chooseNext(const QString& box) {
        QTest::keyClick(test::find<QComboBox>(window(), box), Qt::Key_Down);
    }

    void showPage(const QString& name, Qt::Key key) {
        time("page " + name, [&] { press(key); });
    }

    void undoAndRedo(const QString& what) {
        time("undo " + what, [&] { press(Qt::Key_Z); });
        time("redo " + what, [&] { press(Qt::Key_Y); });
    }

    void switchThemes(const QString& page) {
        time("dark theme on " + page, [] { chooseTheme(ThemeChoice::Dark); });
        time("light theme on " + page, [] { chooseTheme(ThemeChoice::Light); });
    }

    QUndoStack& undoStack() { return window().document()->undoStack(); }

    bool lacks(const QString& analysis) {
        return lackingAnalyses(window().document()->study()).contains(analysis);
    }

    StudySources sources_;
    QString log_;
    test::Scratch scratch_;
};

} // namespace
} // namespace playatlas

int main(int argc, char** argv) {
    const playatlas::test::TestApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2) {
        std::fputs("Usage: benchmark_window TABLE PAIRS LOG, or benchmark_window STUDY\n", stderr);
        return 2;
    }
    return playatlas::Tour({.path = arguments[1], .pairs = arguments.value(2)}, arguments.value(3))
                   .run()
               ? 0
               : 1;
}
