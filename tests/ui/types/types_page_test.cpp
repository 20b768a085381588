#include "core/workflow/example.h"
#include "core/workflow/map_steps.h"
#include "tests/support/paths.h"
#include "tests/ui/types/types_fixture.h"
#include "ui/figures/xy_chart.h"
#include "ui/pages/types/gallery_view.h"
#include "ui/report/sections.h"
#include "ui/widgets/figure_view.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>
#include <QTimer>

namespace playatlas {
namespace {

using test::TrainedPage;
using testing::HasSubstr;

/// Opens a button's menu, and picks the entry that starts so.
void pickFromMenu(TrainedPage& shown, const QString& button, const QString& entry) {
    QTimer polling;
    QObject::connect(&polling, &QTimer::timeout, [&] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (menu == nullptr) {
            return;
        }
        polling.stop();
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(entry)) {
                menu->setActiveAction(action);
                QTest::keyClick(menu, Qt::Key_Return);
                return;
            }
        }
        menu->close();
        FAIL() << entry.toStdString();
    });
    polling.start(1);
    test::click(shown.page, button);
    test::waitUntil([&] { return !polling.isActive(); });
    shown.settle();
}

QTableView* clickTableRow(TrainedPage& shown, const QString& name, int row) {
    auto* table = test::find<QTableView>(shown.page, name);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, 0)).center());
    return table;
}

TEST(TypesPage, SuggestsTypesThatCanBeRenamedRecolouredMergedAndDeleted) {
    TrainedPage shown;
    shown.press("Suggest types");
    const std::size_t count = shown.types().types.size();
    ASSERT_GE(count, 4);
    EXPECT_THAT(shown.text(), HasSubstr("natural types"));

    QTableView* table = clickTableRow(shown, "types", 1);
    const QAbstractItemModelTester tester(table->model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    const std::size_t episodes = shown.document.selection().rows.count();
    EXPECT_EQ(table->model()->index(1, 1).data().toULongLong(), episodes);
    EXPECT_THAT(shown.text(), HasSubstr("Most typical"));
    auto* name = test::find<QLineEdit>(shown.page, "typeName");
    name->selectAll();
    QTest::keyClicks(name, "<b>Wary</b>");
    QTest::keyClick(name, Qt::Key_Return);
    shown.settle();
    pickFromMenu(shown, "Colour", "Wine");
    EXPECT_EQ(shown.types().types[1], (map::PlayerType{"<b>Wary</b>", 0x882255}));

    clickTableRow(shown, "types", 0);
    const std::size_t merged = episodes + shown.document.selection().rows.count();
    pickFromMenu(shown, "Merge into", "<b>Wary");
    EXPECT_EQ(table->model()->index(0, 1).data().toULongLong(), merged);
    shown.press("Delete");
    EXPECT_EQ(shown.types().types.size(), count - 2);
    EXPECT_THAT(shown.text(), HasSubstr(std::to_string(merged) + " without a type"));
}

TEST(TypesPage, OffersSegmentsForAContinuumAndTakesANumber) {
    TrainedPage shown(test::studyOfShape(test::namedShape("normal", 1)));
    shown.press("Suggest types");
    EXPECT_EQ(shown.types().types.size(), 1);
    shown.press("Cut into segments");
    EXPECT_THAT(shown.text(), HasSubstr("cuts through a continuum"));
    auto* count = test::find<QSpinBox>(shown.page, "typeCount");
    QTest::keyClick(count, Qt::Key_Up);
    shown.press("Suggest types");
    EXPECT_EQ(shown.types().types.size(), 2);
}

TEST(TypesPage, RetrainingWithOtherFeaturesKeepsTheTypes) {
    TrainedPage shown;
    shown.press("Suggest types");
    const auto types = shown.types().types;
    test::choose(test::find<QComboBox>(shown.page, "featureChoice"), "Chosen by hand");
    auto* features = test::find<QListWidget>(shown.page, "features");
    features->setCurrentRow(3);
    QTest::keyClick(features, Qt::Key_Space);
    EXPECT_THAT(shown.text(), HasSubstr("out of date"));
    shown.press("Train again");
    EXPECT_THAT(shown.held().space.features, testing::ElementsAre("f0", "f1", "f2", "f3"));
    EXPECT_EQ(shown.types().types, types);
    EXPECT_THAT(shown.text(), HasSubstr("were carried over"));
}

TEST(TypesPage, TicksTheFeaturesThatASearchFinds) {
    TrainedPage shown;
    test::choose(test::find<QComboBox>(shown.page, "featureChoice"), "Chosen by hand");
    shown.press("None");
    QTest::keyClicks(test::find<QLineEdit>(shown.page, "featureSearch"), "F4");
    shown.press("All");
    EXPECT_THAT(shown.document.study().map->settings.features, testing::ElementsAre("f4"));
}

TEST(TypesPage, OffersAMapWithoutTheColumnThatTheTypesRestate) {
    test::Shape shape = test::namedShape("normal", 1);
    for (std::size_t row = 0; row < shape.points.size(); ++row) {
        shape.points[row][0] = static_cast<float>(row % 2);
    }
    const MapWork work{{map::FeatureChoice::ByHand, {"f0", "f1"}}};
    TrainedPage shown(withMapWork(test::studyOfShape(shape), work));
    shown.press("Suggest types");
    shown.press("Map without that");
    EXPECT_THAT(shown.held().space.features, testing::ElementsAre("f1"));
    EXPECT_THAT(shown.text(), HasSubstr("continuum"));
}

TEST(TypesPage, AClickOnTheSelectionCurveTakesThatStep) {
    const MapWork work{{.choice = map::FeatureChoice::Forward, .epochs = 4}};
    TrainedPage shown(withMapWork(test::studyOfShape(test::telemetryShape(80, 5, 1)), work));
    auto* curve = test::find<FigureView>(shown.page, "curve");
    const auto& chart = dynamic_cast<const XyChart&>(*curve->figure());
    QTest::mouseClick(curve, Qt::LeftButton, {},
                      chart.toPixel(curve->rect()).map(QPointF(4, 0.01)).toPoint());
    shown.settle();
    EXPECT_EQ(shown.held().space.features, shown.held().curve.features.first(4));
    test::screenshot(shown.page, "types-curve");
}

TEST(TypesPage, TheRadiusSliderRecountsTheDensity) {
    TrainedPage shown;
    shown.press("Density");
    const double before = shown.canvas->scene().layer->high;
    QTest::keyClick(test::find<QSlider>(shown.page, "radius"), Qt::Key_End);
    shown.settle();
    EXPECT_GT(shown.canvas->scene().layer->high, before);
    shown.document.undoStack().undo();
    EXPECT_EQ(shown.canvas->scene().layer->high, before);
}

TEST(TypesPage, HoverNamesTheEpisodesAndMarksEveryView) {
    TrainedPage shown;
    auto* strip = test::find<GalleryView>(shown.page, "strip");
    const QImage before = strip->grab().toImage();
    const map::Neuron neuron = shown.held().fit.bestMatches[0];
    QTest::mouseMove(shown.canvas, shown.pixelOf(neuron));
    EXPECT_THAT(shown.text(), testing::ContainsRegex("episodes?: 1[^0-9]"));
    EXPECT_NE(strip->grab().toImage(), before);

    shown.press("Features");
    QTest::mouseClick(test::find<GalleryView>(shown.page, "planes"), Qt::LeftButton, {}, {40, 40});
    EXPECT_EQ(shown.canvas->scene().layer->words.title, "f0");
    EXPECT_TRUE(shown.canvas->isVisible());
}

TEST(TypesPage, CanBeWatchedAndCancelledAsItTrains) {
    TrainedPage shown;
    const auto trained = shown.document.study().map->map;
    shown.press("fold");
    shown.press("Train slowly, to watch");
    shown.press("Join opposite edges (toroid)");
    test::click(shown.page, "Train again");
    test::waitUntil(
        [&] { return testing::Value(shown.text(), testing::ContainsRegex("Epoch [0-9]+ of 20")); });
    test::waitForCancelButton(shown.page);
    EXPECT_FALSE(shown.canvas->scene().layer->grid.toroid);
    shown.press("cancel");
    EXPECT_EQ(shown.document.study().map->map, trained);
    EXPECT_TRUE(shown.canvas->scene().layer->grid.toroid);
}

TEST(TypesPage, TheLastMapsTablesAreInertWhileANewOneTrains) {
    TrainedPage shown(exampleStudy());
    shown.press("Suggest types");
    shown.press("By player");
    shown.press("fold");
    shown.press("Train slowly, to watch");
    shown.document.undoStack().setIndex(0);
    test::click(shown.page, "invitation");
    test::waitUntil([&] { return shown.canvas->isVisible(); });
    QWidget* players = test::find<QTableView>(shown.page, "players")->viewport();
    QTest::mouseClick(players, Qt::LeftButton, {}, {20, 10});
    EXPECT_TRUE(shown.document.selection().empty());
}

TEST(TypesPage, AGestureIsDroppedIfItsMapIsUndone) {
    TrainedPage shown;
    shown.press("Brush");
    QTest::mousePress(shown.canvas, Qt::LeftButton);
    shown.document.undoStack().undo();
    QTest::mouseRelease(shown.canvas, Qt::LeftButton);
    EXPECT_EQ(shown.undoSteps(), 0);
}

TEST(TypesPage, CountsTheEpisodesThatItCannotPlace) {
    test::Shape shape = test::mazeShape(0, 1);
    std::ranges::fill(shape.points[7], NAN);
    EXPECT_THAT(TrainedPage(test::studyOfShape(shape)).text(), HasSubstr("1 could not be placed"));
}

TEST(TypesPage, ShowsTheExampleByPlayerAndByRatingAndExportsIt) {
    TrainedPage shown(exampleStudy());
    shown.press("Suggest types");
    clickTableRow(shown, "types", 0);
    test::screenshot(shown.page, "types");
    shown.press("By player");
    clickTableRow(shown, "players", 2);
    EXPECT_EQ(shown.document.selection().rows.count(), 6);
    QTest::keyClick(test::find<QComboBox>(shown.page, "dots"), Qt::Key_Down);
    EXPECT_TRUE(shown.canvas->scene().dots->words.has_value());

    const test::Scratch scratch;
    for (const auto& [entry, name, start] :
         {std::tuple{"Export positions", "a.csv", "id,row,column,type"},
          {"Export for", "a.wts", "# g ="},
          {"Save picture", "a.png", "\x89PNG"},
          {"Save picture", "a.svg", "<?xml"}}) {
        const QString chosen = entry;
        test::withFileDialog(scratch.path(name),
                             [&] { pickFromMenu(shown, "Import and export", chosen); });
        shown.settle();
        EXPECT_TRUE(test::contentsOf(scratch.path(name)).startsWith(start)) << name;
    }
    const QStringList names = shown.types().names();
    shown.document.undoStack().undo();
    test::withFileDialog(scratch.path("a.cls"),
                         [&] { pickFromMenu(shown, "Import and export", "Import from"); });
    shown.settle();
    EXPECT_EQ(shown.types().names(), names);
}

TEST(TypesSection, HasTheMapTheTableAndAProfileForEachType) {
    EXPECT_FALSE(report::typesSection(exampleStudy()));
    const Study study = withSuggestedTypes(withTrainedMap(exampleStudy(), {}), {}, {});
    const report::Section section = *report::typesSection(study);
    EXPECT_THAT(section.summary.front().toStdString(), HasSubstr("natural types"));
    std::size_t pictures = 0;
    for (const report::Block& block : section.blocks) {
        if (const auto* picture = std::get_if<report::Picture>(&block)) {
            const QSizeF size(report::pageWidth, picture->figure->heightFor(report::pageWidth));
            EXPECT_FALSE(toImage(*picture->figure, size, Colours::light(), 1).allGray());
            ++pictures;
        } else if (const auto* listing = std::get_if<report::Listing>(&block)) {
            EXPECT_EQ(listing->rows.back()[1].number, 432);
        }
    }
    EXPECT_EQ(pictures, 2 + 2 * study.map->types.types.size());
}

} // namespace
} // namespace playatlas
