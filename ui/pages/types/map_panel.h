#pragma once

#include "ui/document/document.h"
#include "ui/figures/map_figure.h"

#include <QWidget>

class QComboBox;
class QBoxLayout;
class QHBoxLayout;
class QLabel;
class QMenu;

class QSlider;
class QStackedWidget;
class QToolButton;

namespace playatlas {

class FigureView;
class GalleryView;
class Job;
class MapCanvas;
class Segments;

/// The views of the map, with their tools, legend and readout.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    MapPanel(Document& document, Job& densityJob);

    /// Follows the study, which has a map, and the selection.
    void refresh();
    /// Shows a map that is still training, until the next refresh().
    void showTraining(std::shared_ptr<const MapLayer> layer, const QString& caption);
    /// Rolls the map so that its types are not cut in two.
    void centre();

    MapCanvas* canvas() const { return canvas_; }
    /// Switches between the views; the page puts it in its header.
    QWidget* switcher() const;
    /// Goes beneath the map, before the readout.
    void addToFooter(QWidget* widget);

Q_SIGNALS:
    /// The page adds its entries to the menu of files.
    void filesMenuOpened(QMenu* menu);

private:
    void addViews();
    QWidget* makeLargeView();
    QBoxLayout* makeToolBar();
    void addTools(QBoxLayout* bar);
    QWidget* makeRadiusControl();
    void fillFilesMenu(QMenu& menu);

    void showLayer(std::size_t layer);
    void showView(int view);
    void showScene();
    void showLegend(const MapScene& scene);
    void refreshColumns();
    void refreshDots();
    void refreshGalleries();
    void mark(map::Neuron neuron);
    void changeRadius();

    Document& document_;
    Study shown_;
    std::size_t layerIndex_ = MapLayers::landscape;
    MapScene scene_;
    map::Heights floodHeights_;
    std::vector<std::vector<std::uint32_t>> rowsOfNeuron_;
    bool training_ = false;

    Segments* views_;
    QComboBox* dotColumn_;
    QToolButton* tiled_;
    QStackedWidget* stack_;
    MapCanvas* canvas_;
    GalleryView* strip_;
    GalleryView* planes_;
    FigureView* legend_;
    QHBoxLayout* footer_;
    QLabel* readout_;
    QSlider* radius_;
    QLabel* radiusLabel_;
    Job* densityJob_;
    int radiusDrags_ = 0;
};

} // namespace playatlas
