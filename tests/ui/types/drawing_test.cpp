#include "tests/ui/types/types_fixture.h"

namespace playatlas {
namespace {

using test::TrainedPage;
using testing::HasSubstr;

QList<QPoint> squareAround(const TrainedPage& shown, map::Spot centre, double reach) {
    return {shown.pixelAt(centre.x - reach, centre.y - reach),
            shown.pixelAt(centre.x + reach, centre.y - reach),
            shown.pixelAt(centre.x + reach, centre.y + reach),
            shown.pixelAt(centre.x - reach, centre.y + reach)};
}

std::vector<map::Neuron> fourCorners(const map::Grid& grid) {
    return {0, grid.at(0, -1), grid.at(-1, 0), grid.at(-1, -1)};
}

TEST(Drawing, ALassoAcrossTheCornerIsOneUndoStep) {
    TrainedPage shown;
    const int before = shown.undoSteps();
    test::drag(shown.canvas, squareAround(shown, shown.showSeam(), 1));
    EXPECT_EQ(shown.neuronsOf(0), fourCorners(shown.held().grid));
    EXPECT_EQ(shown.undoSteps(), before + 1);
    shown.settle();
    EXPECT_THAT(shown.text(), HasSubstr("without a type"));
    shown.document.undoStack().undo();
    EXPECT_TRUE(shown.types().empty());
}

TEST(Drawing, ShiftAddsToTheCurrentTypeAndControlTakesAway) {
    TrainedPage shown;
    const map::Spot seam = shown.showSeam();
    test::drag(shown.canvas, squareAround(shown, seam, 1));
    test::drag(shown.canvas, squareAround(shown, seam, 2), Qt::ShiftModifier);
    EXPECT_EQ(shown.neuronsOf(0).size(), 16);
    test::drag(shown.canvas, squareAround(shown, seam, 1), Qt::ControlModifier);
    EXPECT_EQ(shown.neuronsOf(0).size(), 12);
    test::drag(shown.canvas, squareAround(shown, seam, 1));
    EXPECT_EQ(shown.neuronsOf(1), fourCorners(shown.held().grid));
}

TEST(Drawing, APolygonClosesOnEnterAndEscapeDropsIt) {
    TrainedPage shown;
    shown.press("Polygon");
    const QList<QPoint> corners = squareAround(shown, shown.showSeam(), 1);
    for (const Qt::Key ending : {Qt::Key_Escape, Qt::Key_Return}) {
        EXPECT_TRUE(shown.types().empty());
        for (const QPoint corner : corners) {
            QTest::mouseClick(shown.canvas, Qt::LeftButton, {}, corner);
        }
        QTest::keyClick(shown.canvas, ending);
    }
    EXPECT_EQ(shown.neuronsOf(0), fourCorners(shown.held().grid));
}

TEST(Drawing, TheEraserUndoesTheBrushAcrossTheSeam) {
    TrainedPage shown;
    const map::Spot seam = shown.showSeam();
    const QList<QPoint> stroke{shown.pixelAt(seam.x - 4, seam.y), shown.pixelAt(seam.x, seam.y),
                               shown.pixelAt(seam.x + 4, seam.y)};
    const int before = shown.undoSteps();
    shown.press("Brush");
    test::drag(shown.canvas, stroke);
    EXPECT_THAT(shown.neuronsOf(0), testing::IsSupersetOf(fourCorners(shown.held().grid)));
    shown.press("Eraser");
    test::drag(shown.canvas, stroke);
    EXPECT_THAT(shown.neuronsOf(0), testing::IsEmpty());
    EXPECT_EQ(shown.undoSteps(), before + 2);
}

TEST(Drawing, AFillRisesWithTheDrag) {
    TrainedPage shown;
    shown.press("Fill");
    const map::Heights& heights = shown.canvas->scene().layer->shares;
    const auto deepest =
        static_cast<map::Neuron>(std::ranges::min_element(heights) - heights.begin());
    const QPoint source = shown.pixelOf(deepest);
    QTest::mouseClick(shown.canvas, Qt::LeftButton, {}, source);
    const std::vector<map::Neuron> shallow = shown.neuronsOf(0);
    EXPECT_THAT(shallow, testing::Contains(deepest));
    shown.document.undoStack().undo();
    test::drag(shown.canvas, {source, source + QPoint(60, 0)});
    EXPECT_THAT(shown.neuronsOf(0), testing::IsSupersetOf(shallow));
    EXPECT_GT(shown.neuronsOf(0).size(), shallow.size());
}

TEST(Drawing, WorksByKeyboardAlone) {
    TrainedPage shown;
    shown.press("Brush");
    QTest::keyClick(shown.canvas, Qt::Key_Space);
    for (int step = 0; step < 6; ++step) {
        QTest::keyClick(shown.canvas, Qt::Key_Right);
    }
    QTest::keyClick(shown.canvas, Qt::Key_Space);
    EXPECT_GE(shown.neuronsOf(0).size(), 7);
}

TEST(Viewing, PanningAWholeTurnComesBackToTheSamePicture) {
    TrainedPage shown;
    shown.press("Pan");
    const auto picture = [&] {
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(shown.canvas, &leave);
        return shown.canvas->grab().toImage().copy(shown.canvas->rect().adjusted(3, 3, -3, -3));
    };
    const QImage before = picture();
    const map::Neuron corner = shown.canvas->viewport().corner();
    const int width = shown.canvas->viewport().pictureSize().width();
    test::drag(shown.canvas, {{10, 50}, {110, 50}});
    EXPECT_NE(shown.canvas->viewport().corner(), corner);
    EXPECT_NE(picture(), before);
    test::drag(shown.canvas, {{10, 50}, {10 + width - 100, 50}});
    EXPECT_EQ(shown.canvas->viewport().corner(), corner);
    EXPECT_EQ(picture(), before);
}

TEST(Viewing, ZoomsAndTiles) {
    TrainedPage shown;
    const MapViewport& viewport = shown.canvas->viewport();
    const double cell = viewport.cellSize();
    QTest::keyClick(shown.canvas, Qt::Key_Plus);
    EXPECT_NEAR(viewport.cellSize(), 1.4 * cell, 0.1);
    shown.press("Show tiled");
    EXPECT_NEAR(viewport.cellSize(), cell / 2, 0.1);
    EXPECT_GE(viewport.copies().size(), 4);
}

} // namespace
} // namespace playatlas
