#include "tests/end_to_end/window/window_test.h"

#include "core/study/map_work.h"
#include "tests/end_to_end/window/designer.h"
#include "ui/help/manual_view.h"
#include "ui/help/manual_window.h"

using namespace playatlas;
using test::Designer;

namespace {

/// Names the type whose episodes are, on average, highest or lowest in a column.
void nameTypeByMean(Designer& designer, const QString& column, int sign, const QString& name) {
    const Column types = playerTypeColumn(designer.study()).value();
    const std::span<const double> values = designer.study().table().named(column).numbers();
    std::vector<double> means;
    for (const auto& rows : map::membersOf(types.codes())) {
        double sum = 0;
        for (const auto row : rows) {
            sum += sign * values[row];
        }
        means.push_back(sum / static_cast<double>(rows.size()));
    }
    designer.clickRow("types", static_cast<int>(std::ranges::max_element(means) - means.begin()));
    designer.type("typeName", name);
}

} // namespace

// scripts/pictures takes the pictures of docs/example.md from this test.
void WindowTest::theFirstStudyGoesAsTheManualSays() {
    Designer designer;
    const auto picture = [&](const QString& name) {
        designer.window.setFocus();
        test::screenshot(designer.window, "manual-" + name);
    };
    designer.click("Try the example (simulated)");
    QVERIFY(designer.sees("432 episodes from 72 players"));
    picture("data");

    designer.press(Qt::Key_2);
    designer.click("Train the map");
    designer.click("Suggest types");
    QVERIFY(designer.sees("4 natural types"));
    nameTypeByMean(designer, "Secrets found", 1, "Explorers");
    nameTypeByMean(designer, "Time played", -1, "Runners");
    nameTypeByMean(designer, "Time in hiding", 1, "Sneaks");
    nameTypeByMean(designer, "Enemies defeated", 1, "Fighters");
    QStringList names = designer.study().map->types.names();
    names.sort();
    QCOMPARE(names, QStringList({"Explorers", "Fighters", "Runners", "Sneaks"}));
    designer.window.document()->select({});
    picture("player-types");

    designer.press(Qt::Key_3);
    designer.click("Learn preferences");
    QVERIFY(designer.sees("Lantern radius"));
    picture("preferences");

    designer.press(Qt::Key_4);
    designer.click("Mine rules");
    QVERIFY(designer.sees("Drowned Maze"));
    picture("rules");

    designer.press(Qt::Key_5);
    designer.type("title", "Lantern Deep: first playtest");
    picture("report");
    designer.withFile(scratch_.path("first.html"), [&] { designer.click("primary"); });
    QVERIFY(test::contentsOf(scratch_.path("first.html")).contains("Sneaks"));
}

void WindowTest::helpOpensTheManualAtTheCurrentStep() {
    Designer designer;
    const auto pageForF1 = [&] {
        designer.press(Qt::Key_F1, {});
        return test::find<ManualView>(*test::find<ManualWindow>(designer.window))->page();
    };
    QCOMPARE(pageForF1(), "example.md");
    designer.click("example");
    designer.press(Qt::Key_4);
    QCOMPARE(pageForF1(), "rules.md");
}
