#pragma once

#include "core/study/map_work.h"
#include "tests/support/map_studies.h"
#include "tests/support/matchers.h"
#include "tests/ui_support/driving.h"
#include "ui/pages/types/map_canvas.h"
#include "ui/pages/types/types_page.h"

#include <QUndoStack>

namespace playatlas::test {

/// The page, shown, after its map has been trained.
struct TrainedPage {
    Document document;
    TypesPage page{document};
    MapCanvas* canvas = nullptr;

    explicit TrainedPage(Study study = studyOfShape(mazeShape(3, 1))) : document(std::move(study)) {
        showWidget(page);
        press("invitation");
        canvas = find<MapCanvas>(page);
    }

    void press(const QString& button) {
        click(page, button);
        settle();
    }

    void settle() const {
        waitForJobs(page);
        QTest::qWait(1);
    }

    const map::PlayerMap& held() const { return *mapOf(document.study()); }
    const map::PlayerTypes& types() const { return document.study().map->types; }
    int undoSteps() { return document.undoStack().index(); }
    std::string text() const { return visibleText(page).toStdString(); }
    QPoint pixelAt(double x, double y) const {
        return canvas->viewport().toPixel({x, y}).toPoint();
    }

    QPoint pixelOf(map::Neuron neuron) const {
        const MapViewport& viewport = canvas->viewport();
        const auto [row, column] = map::Island(held().grid, viewport.corner()).placeOf(neuron);
        return viewport.fromFrame().map(QPointF(column + 0.5, row + 0.5)).toPoint();
    }

    /// Puts the corner where the four edges meet, at the spot (columns, rows), in the middle.
    map::Spot showSeam() const {
        const map::Grid& grid = held().grid;
        canvas->showFrom(grid.at(grid.rows / 2, grid.columns / 2));
        return {1.0 * grid.columns, 1.0 * grid.rows};
    }

    std::vector<map::Neuron> neuronsOf(map::TypeIndex type) const {
        std::vector<map::Neuron> neurons;
        for (map::Neuron neuron = 0; neuron < std::ssize(types().ofNeuron); ++neuron) {
            if (types().ofNeuron[neuron] == type) {
                neurons.push_back(neuron);
            }
        }
        return neurons;
    }
};

} // namespace playatlas::test
