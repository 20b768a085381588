#include "ui/pages/types/map_panel.h"

#include "core/base/wording.h"
#include "core/workflow/map_steps.h"
#include "ui/document/job.h"
#include "ui/pages/types/gallery_view.h"
#include "ui/pages/types/map_canvas.h"
#include "ui/pages/types/map_edits.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/segments.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QStackedWidget>
#include <QToolButton>
#include <QtMath>

#include <numeric>

namespace playatlas {
namespace {

/// The slider's steps for each doubling of the radius.
constexpr double radiusStepsPerDoubling = 8;

} // namespace

void MapPanel::refresh() {
    const Study before = std::exchange(shown_, document_.study());
    const MapWork& work = *shown_.map;
    const bool newMap =
        std::exchange(training_, false) || !before.map || before.map->map != work.map;
    const bool newTable = before.episodes != shown_.episodes;
    if (newMap) {
        rowsOfNeuron_ = map::membersOf(work.map->fit.bestMatches);
        rowsOfNeuron_.resize(work.map->grid.size());
        tiled_->setEnabled(work.map->grid.toroid);
        layerIndex_ = layerIndex_ < MapLayers(shown_).size() ? layerIndex_ : MapLayers::landscape;
    }
    if (newTable) {
        refreshColumns();
    }
    const bool newLayers = newMap || newTable || before.map->chosenDensity != work.chosenDensity ||
                           before.map->colourBlindLandscape != work.colourBlindLandscape;
    if (newLayers) {
        scene_.layer.reset();
    }
    scene_.types = work.types;
    refreshDots();
    showScene();
    if (newMap) {
        centre();
    }
    if (newLayers || before.map->types != work.types) {
        refreshGalleries();
    }
    const double multiple = work.density().radius / work.map->density.radius;
    radiusLabel_->setText(Tr::tr("Radius %1").arg(formatPercent(multiple)));
    if (!radius_->isSliderDown() && !densityJob_->running()) {
        const QSignalBlocker blocker(radius_);
        radius_->setValue(qRound(radiusStepsPerDoubling * std::log2(multiple)));
    }
    mark(map::noNeuron);
}

void MapPanel::showTraining(std::shared_ptr<const MapLayer> layer, const QString& caption) {
    training_ = true;
    const std::size_t neurons = layer->grid.size();
    const MapScene scene{std::move(layer),
                         map::PlayerTypes{.ofNeuron = map::Labels(neurons, map::noType)}};
    stack_->setCurrentIndex(0);
    canvas_->setScene(scene, {});
    showLegend(scene);
    strip_->setGallery(nullptr);
    radius_->parentWidget()->hide();
    readout_->setText(caption);
}

void MapPanel::centre() {
    if (shown_.map && !training_) {
        canvas_->showFrom(
            map::bestCorner(shown_.map->map->grid, shown_.map->map->u, shown_.map->types.ofNeuron));
    }
}

void MapPanel::showLayer(std::size_t layer) {
    const QSignalBlocker blocker(views_);
    views_->setCurrent(static_cast<int>(std::min(layer, MapLayers::firstPlane)));
    stack_->setCurrentIndex(0);
    if (std::exchange(layerIndex_, layer) != layer) {
        scene_.layer.reset();
    }
    showScene();
}

void MapPanel::showView(int view) {
    if (std::cmp_less(view, MapLayers::firstPlane)) {
        showLayer(view);
    } else {
        stack_->setCurrentIndex(1);
        radius_->parentWidget()->hide();
    }
    mark(map::noNeuron);
}

void MapPanel::showScene() {
    if (training_ || !shown_.map) {
        return;
    }
    if (!scene_.layer) {
        const MapLayers layers(shown_);
        scene_.layer = std::make_shared<const MapLayer>(layers.at(layerIndex_));
        floodHeights_ = scene_.layer->isLandscape() ? scene_.layer->shares
                                                    : layers.at(MapLayers::landscape).shares;
    }
    canvas_->setScene(scene_, floodHeights_);
    showLegend(scene_);
    strip_->setChosen(layerIndex_);
    planes_->setChosen(layerIndex_);
    radius_->parentWidget()->setVisible(
        stack_->currentIndex() == 0 &&
        (layerIndex_ == MapLayers::density || layerIndex_ == MapLayers::combined));
}

void MapPanel::showLegend(const MapScene& scene) {
    legend_->setFigure(std::make_shared<MapLegend>(scene));
    legend_->setFixedHeight(legend_->heightForWidth(canvas_->width()));
}

void MapPanel::refreshColumns() {
    const QVariant chosen = dotColumn_->currentData();
    dotColumn_->clear();
    dotColumn_->addItem(Tr::tr("Dots by type"), QString());
    for (const bool ratings : {true, false}) {
        for (const Column& column : shown_.table().columns()) {
            if ((column.role() == Role::Experience) == ratings) {
                dotColumn_->addItem(Tr::tr("Dots by %1").arg(column.words().title), column.name());
            }
        }
    }
    dotColumn_->setCurrentIndex(std::max(0, dotColumn_->findData(chosen)));
}

void MapPanel::refreshDots() {
    // During a training the selection may be of more rows, or fewer, than the last map had.
    if (shown_.map && !training_) {
        scene_.dots = std::make_shared<const MapDots>(dotsOf(shown_, rowsOfNeuron_,
                                                             dotColumn_->currentData().toString(),
                                                             document_.selection().rows));
    }
}

void MapPanel::refreshGalleries() {
    const MapLayers layers(shown_);
    const map::Neuron corner = canvas_->viewport().corner();
    std::vector<std::size_t> indices(layers.size());
    std::ranges::iota(indices, 0);
    strip_->setGallery(std::make_shared<MapGallery>(layers, indices, corner, 100));
    indices.erase(indices.begin(), indices.begin() + MapLayers::firstPlane);
    planes_->setGallery(
        std::make_shared<MapGallery>(layers, indices, corner, indices.size() > 3 ? 180 : 250));
}

void MapPanel::mark(map::Neuron neuron) {
    if (training_ || !shown_.map) {
        return;
    }
    canvas_->setMarked(neuron);
    strip_->setMarked(neuron);
    planes_->setMarked(neuron);
    if (neuron == map::noNeuron) {
        readout_->setText(stack_->currentIndex() == 1
                              ? Tr::tr("Point at a place to read every feature there. Click a "
                                       "feature to see it large.")
                              : toolHint(canvas_->tool()));
        return;
    }
    const std::vector<std::uint32_t>& rows = rowsOfNeuron_[neuron];
    QStringList ids;
    for (const std::uint32_t row : std::span(rows).first(std::min<std::size_t>(rows.size(), 4))) {
        ids << shown_.table().episodeId(row);
    }
    if (rows.size() > 4) {
        ids << Tr::tr("%n more", nullptr, static_cast<int>(rows.size() - 4));
    }
    const map::TypeIndex type = scene_.types.ofNeuron[neuron];
    QStringList parts{type == map::noType ? Tr::tr("No type") : scene_.types.types[type].name,
                      rows.empty()
                          ? Tr::tr("No episodes")
                          : Tr::tr("%n episode(s): %1", nullptr, static_cast<int>(rows.size()))
                                .arg(listInWords(ids))};
    const map::PlayerMap& held = *shown_.map->map;
    for (std::size_t feature = 0; feature < std::min<std::size_t>(held.weights.width, 8);
         ++feature) {
        const ColumnWords words =
            shown_.table().wordsFor(held.space.features[static_cast<qsizetype>(feature)]);
        parts << Tr::tr("%1 %2", "a column and its value")
                     .arg(words.title, words.amount(held.space.scales[feature].invert(
                                           held.weights[neuron][feature])));
    }
    readout_->setText(parts.join("  ·  "));
}

/// One radius is worked out at a time, so that a drag shows its way even on a large study.
void MapPanel::changeRadius() {
    if (densityJob_->running()) {
        return;
    }
    const int steps = radius_->value();
    densityJob_->start(
        Tr::tr("Counting episodes"),
        [study = shown_, steps](const Progress& progress) {
            return steps == 0 ? nullptr
                              : densityAtMultiple(study, std::exp2(steps / radiusStepsPerDoubling),
                                                  progress);
        },
        [this, steps, held = shown_.map->map](const std::shared_ptr<const map::Density>& density) {
            if (mapOf(document_.study()) != held.get()) {
                return;
            }
            if (radius_->value() != steps) {
                changeRadius();
            }
            editMapWork(
                document_, Tr::tr("Change the density radius"),
                [&](MapWork& work) { work.chosenDensity = density; },
                QString("map radius %1").arg(radiusDrags_));
        });
}

} // namespace playatlas
