#include "tests/end_to_end/window/window_test.h"

#include "core/base/error.h"
#include "core/io/csv_writer.h"
#include "core/io/output_files.h"
#include "core/io/pairs_file.h"
#include "core/study/map_work.h"
#include "core/study/report_plan.h"
#include "core/study/rules_work.h"
#include "core/workflow/complete.h"
#include "core/workflow/example.h"
#include "core/workflow/open_logs.h"
#include "tests/end_to_end/window/designer.h"
#include "ui/document/job.h"
#include "ui/pages/report/report_preview.h"
#include "ui/pages/rules/rule_table_model.h"
#include "ui/pages/types/map_canvas.h"
#include "ui/shell/recovery.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/page.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QTableView>

using namespace playatlas;
using test::Designer;
using test::find;

namespace {

/// Lassos around the episode that is highest in a column, and names the type.
void drawTypeAround(Designer& designer, const QString& column, const QString& name) {
    const std::span<const double> values = designer.study().table().named(column).numbers();
    const map::PlayerMap& held = *mapOf(designer.study());
    const map::Neuron neuron =
        held.fit.bestMatches[std::ranges::max_element(values) - values.begin()];
    auto* canvas = find<MapCanvas>(designer.window);
    canvas->showFrom(held.grid.at(held.grid.rowOf(neuron) + held.grid.rows / 2,
                                  held.grid.columnOf(neuron) + held.grid.columns / 2));
    const QPoint middle = canvas->rect().center();
    test::drag(canvas, {middle + QPoint(-90, -70), middle + QPoint(90, -70),
                        middle + QPoint(90, 70), middle + QPoint(-90, 70)});
    test::waitForJobs(designer.window);
    designer.type("typeName", name);
}

test::DialogAnswer pressing(QMessageBox::StandardButton button) {
    return [button](QWidget& dialog) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(button), Qt::LeftButton);
    };
}

double meanOfType(const Study& study, const QString& type, const QString& column) {
    const Column types = playerTypeColumn(study).value();
    const RowSet members =
        RowSet::where(types.size(), [&](std::size_t row) { return types.text(row) == type; });
    return summarise(study.table().named(column).withRows(members.rows()).numbers()).mean;
}

} // namespace

void WindowTest::theWholeJobFromATableToTheReport() {
    const Study truth = exampleStudy();
    writeFile(scratch_.path("runs.csv"),
              [&](QIODevice& file) { writeTableCsv(file, truth.table()); });
    writeFile(scratch_.path("pairs.csv"),
              [&](QIODevice& file) { writePairs(file, truth.answers->pairs, truth.table()); });
    Designer designer;

    test::screenshot(designer.window, "start");
    designer.withFile(scratch_.path("runs.csv"), [&] { designer.click("open"); });
    QVERIFY(designer.sees("432 episodes from 72 players"));
    designer.clickRow("columns", 5);
    designer.clickRow("columns", 7, Qt::ShiftModifier);
    designer.click("Controllable");
    QCOMPARE(designer.study().table().withRole(Role::Controllable),
             truth.table().withRole(Role::Controllable));
    QCOMPARE(designer.study().table().withRole(Role::Experience),
             truth.table().withRole(Role::Experience));
    designer.withFile(scratch_.path("pairs.csv"), [&] { designer.click("attachPairs"); });
    QCOMPARE(designer.study().answers->pairs, truth.answers->pairs);

    test::screenshot(designer.window, "data");
    designer.click("primary");
    designer.click("invitation");
    QVERIFY(mapOf(designer.study()) != nullptr);
    const QImage landscape = find<MapCanvas>(designer.window)->grab().toImage();
    designer.click("Density");
    QVERIFY(find<MapCanvas>(designer.window)->grab().toImage() != landscape);
    designer.click("Features");
    QVERIFY(find<QWidget>(designer.window, "planes") != nullptr);
    designer.click("Landscape");
    drawTypeAround(designer, "Enemies defeated", "Fighters");
    drawTypeAround(designer, "Time in hiding", "Sneaks");
    QVERIFY(meanOfType(designer.study(), "Fighters", "Enemies defeated") > 28);
    QVERIFY(meanOfType(designer.study(), "Sneaks", "Time in hiding") > 35);
    test::screenshot(designer.window, "types");
    const Study drawn = designer.study();
    designer.press(Qt::Key_Z);
    designer.press(Qt::Key_Z);
    QCOMPARE(playerTypeColumn(designer.study())->labelCount(), 1U);
    designer.press(Qt::Key_Y);
    designer.press(Qt::Key_Y);
    QVERIFY(designer.study() == drawn);

    designer.press(Qt::Key_3);
    designer.click("primary");
    QVERIFY(!lackingAnalyses(designer.study()).contains("Preferences"));
    QVERIFY(designer.sees("redicts new players' choices"));

    test::screenshot(designer.window, "preferences");
    designer.press(Qt::Key_4);
    designer.click("primary");
    QVERIFY(designer.sees("Damage taken"));
    test::screenshot(designer.window, "findings");
    designer.click("All rules");
    designer.click("Filters");
    const auto& model =
        *static_cast<RuleTableModel*>(find<QTableView>(designer.window, "ruleTable")->model());
    std::size_t shown = model.order().size();
    QCOMPARE(shown, designer.study().rules->mined->rules.size());
    const auto narrows = [&] {
        return model.order().size() < std::exchange(shown, model.order().size()) && shown > 0;
    };
    designer.choose("typeFilter", "Adaptive");
    QVERIFY(narrows());
    designer.choose("outcomeFilter", "Challenge");
    QVERIFY(narrows());
    designer.type("liftFrom", "2.2");
    QVERIFY(narrows());
    designer.clickRow("ruleTable", 0);
    QVERIFY(!designer.window.document()->selection().empty());

    test::screenshot(designer.window, "rules");
    designer.press(Qt::Key_5);
    designer.type("title", "Caves & <co>");
    QVERIFY(find<ReportPreview>(designer.window)->report()->pages.size() > 3);
    test::screenshot(designer.window, "report");
    designer.withFile(scratch_.path("report.html"), [&] { designer.click("primary"); });
    const QByteArray html = test::contentsOf(scratch_.path("report.html"));
    for (const char* expected :
         {"<h1>Caves &amp; &lt;co&gt;</h1>", "<h2>Player types</h2>", "Fighters", "Sneaks",
          "<h2>Preferences</h2>", "<h2>Rules</h2>", "Damage taken", "image/svg+xml"}) {
        QVERIFY2(html.contains(expected), expected);
    }
    QVERIFY(!html.contains("Out of date"));
    designer.withFile(scratch_.path("report.pdf"), [&] { designer.click("primary"); });
    QVERIFY(test::contentsOf(scratch_.path("report.pdf")).startsWith("%PDF"));

    QVERIFY(designer.window.isWindowModified());
    designer.withFile(scratch_.path("caves.playatlas"), [&] { designer.press(Qt::Key_S); });
    QVERIFY(!designer.window.isWindowModified());
    designer.press(Qt::Key_W);
    QVERIFY(designer.window.document() == nullptr);
    designer.click("caves.playatlas");
    designer.press(Qt::Key_5);
    designer.withFile(scratch_.path("again.html"), [&] { designer.click("primary"); });
    QVERIFY(test::contentsOf(scratch_.path("again.html")) == html);
}

void WindowTest::theExampleIsLabelledAsSimulated() {
    Designer designer;
    designer.click("example");
    QVERIFY(designer.sees("Simulated data"));
    QVERIFY(designer.window.windowTitle().contains("simulated"));
}

void WindowTest::findingsGoIntoTheGameAndMeetTheNextPlaytest() {
    const Study next = exampleStudy(2);
    writeFile(scratch_.path("june.csv"),
              [&](QIODevice& file) { writeTableCsv(file, next.table()); });
    writeFile(scratch_.path("june-pairs.csv"),
              [&](QIODevice& file) { writePairs(file, next.answers->pairs, next.table()); });
    Designer designer;
    designer.click("example");
    designer.press(Qt::Key_5);
    designer.click("Run now");
    QVERIFY(lackingAnalyses(designer.study()).isEmpty());
    const auto use = [&](const QString& item, const QString& file, const QString& nextFile) {
        const auto answering = [this](const QString& name) -> test::DialogAnswer {
            return [path = scratch_.path(name)](QWidget& dialog) {
                test::answerFileDialog(dialog, path);
            };
        };
        test::withDialog([&] { test::chooseFromMenu(designer.window, "Use the findings", item); },
                         answering(file), nextFile.isEmpty() ? nullptr : answering(nextFile));
        test::waitForJobs(designer.window);
    };
    use("Export a model for the game…", "model.json", {});
    QVERIFY(test::contentsOf(scratch_.path("model.json")).contains("type_of_neuron"));
    use("Add types, scores and rules to a table…", "june.csv", "scored.csv");
    QVERIFY(test::contentsOf(scratch_.path("scored.csv")).contains("player type,score(Fun)"));
    use("Test them on the next playtest…", "june.csv", "june-pairs.csv");
    test::screenshot(designer.window, "next");
    QVERIFY(designer.study().followUp != nullptr);
    QVERIFY(find<ReportPreview>(designer.window)
                ->report()
                ->sectionStarts.contains("The next playtest"));
}

void WindowTest::theReportPagePointsToAMapThatIsOutOfDate() {
    Designer designer;
    designer.click("example");
    designer.press(Qt::Key_5);
    designer.click("Run now");
    QVERIFY(!designer.sees("The map is out of date"));
    designer.window.document()->edit("Ignore", [](Study& study) {
        study = withRole(study, {study.table().withRole(Role::Observable).front()}, Role::Ignore);
    });
    designer.click("Run now");
    QVERIFY(designer.sees("The map is out of date"));
    test::click(*find<Page>(designer.window), "Player types");
    QVERIFY(find<MapCanvas>(designer.window) != nullptr);
}

void WindowTest::aBadFileIsExplainedAndCostsNothing() {
    Designer designer;
    designer.click("example");
    designer.click("Ignore");
    const Study edited = designer.study();
    designer.open(scratch_.write("bad.csv", "a,b\n1,2\n3,\"4\n"));
    QVERIFY(designer.sees("bad.csv: Row 3: A quotation mark is never closed."));
    designer.open(scratch_.write("bad.playatlas", "a,b\n"));
    QVERIFY(designer.sees("bad.playatlas: This is not a Playatlas study."));
    QVERIFY(designer.study() == edited);
}

void WindowTest::workNobodyAskedForStillSaysWhenItFails() {
    Designer designer;
    designer.click("example");
    for (const Qt::Key step : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
        designer.press(step);
        const QList<Job*> jobs = find<Page>(designer.window)->findChildren<Job*>();
        for (int number = 0; Job* job : jobs) {
            const QString message = QString("Failure %1.").arg(++number);
            job->start({}, [message](const Progress&) -> int { throw Error(message); }, [](int) {});
            test::waitForJobs(designer.window);
            QVERIFY2(designer.sees(message), qPrintable(message));
        }
    }
}

void WindowTest::closingAsksBeforeWorkIsLost() {
    Designer designer;
    designer.click("example");
    designer.click("Ignore");
    test::withDialog([&] { designer.press(Qt::Key_Q); }, pressing(QMessageBox::Cancel));
    QVERIFY(designer.window.isVisible());
    test::withDialog(
        [&] { designer.press(Qt::Key_Q); }, pressing(QMessageBox::Save),
        [&](QWidget& dialog) { test::answerFileDialog(dialog, scratch_.path("kept")); });
    test::waitUntil([&] { return !designer.window.isVisible(); });
    QCOMPARE(openStudy({scratch_.path("kept.playatlas")}).table().column(0).role(), Role::Ignore);
}

void WindowTest::unsavedWorkIsOfferedBackAfterACrash() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                      "/unsaved");
    const auto copies = [&] { return QDir(folder.path()).entryList({"*.playatlas"}); };
    {
        Designer first;
        first.click("example");
        first.click("Ignore");
        test::waitUntil([&] { return !copies().isEmpty(); });
        QVERIFY(Recovery::abandonedCopies().isEmpty());
        // A crash leaves the copy without a living owner.
        QVERIFY(QFile::copy(folder.filePath(copies().first()), folder.filePath("left.playatlas")));
    }
    QCOMPARE(copies(), QStringList{"left.playatlas"});
    Designer second;
    second.click("Open it");
    QCOMPARE(second.study().table().column(0).role(), Role::Ignore);
    QVERIFY(second.window.isWindowModified());
    test::withDialog([&] { second.press(Qt::Key_W); }, pressing(QMessageBox::Discard));
    QVERIFY(copies().isEmpty());
}

void WindowTest::selectedEpisodesShowTheirCommentsAndTimelines() {
    const Study logs = openLogs({test::sourcePath("examples/combat-log.csv")},
                                readRecipeFile(test::sourcePath("examples/combat-recipe.json")))
                           .study;
    saveStudy(withSources(
                  logs, {.joins = {scratch_.write(
                             "said.csv", "episode,comment\nP1-2,Too much fire on the bridge\n")}}),
              scratch_.path("logs.playatlas"));
    Designer designer;
    designer.open(scratch_.path("logs.playatlas"));
    designer.click("Episodes");
    designer.clickRow("episodes", 0);
    designer.clickRow("episodes", 3, Qt::ShiftModifier);
    QVERIFY(designer.sees("4 episodes selected"));
    designer.click("showEpisodes");
    const auto* timeline = find<FigureView>(*find<QWidget>(designer.window, "drawer"));
    QVERIFY(timeline->figure()->describe({5, 8}, timeline->rect()).startsWith("enemy fired"));
    designer.click("quote");
    test::screenshot(designer.window, "drawer");
    QCOMPARE(reportPlanOf(designer.study()).quotations.at(0).text, "Too much fire on the bridge");
}

int main(int argc, char** argv) {
    const test::TestApplication application(argc, argv);
    WindowTest tests;
    return QTest::qExec(&tests, argc, argv);
}
