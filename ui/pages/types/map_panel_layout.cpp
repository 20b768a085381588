#include "core/base/wording.h"
#include "ui/document/job.h"
#include "ui/pages/types/gallery_view.h"
#include "ui/pages/types/map_canvas.h"
#include "ui/pages/types/map_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/segments.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QSlider>
#include <QStackedWidget>
#include <QToolButton>

namespace playatlas {

MapPanel::MapPanel(Document& document, Job& densityJob)
    : document_(document), views_(new Segments), dotColumn_(makeComboBox()),
      tiled_(makeToolButton("map-tiled", Tr::tr("Show tiled"))), stack_(new QStackedWidget),
      canvas_(new MapCanvas), strip_(new GalleryView), planes_(new GalleryView),
      legend_(new FigureView), footer_(new QHBoxLayout),
      readout_(makeOneLineLabel(TextStyle::Caption)), radius_(new QSlider(Qt::Horizontal)),
      radiusLabel_(makeLabel({}, TextStyle::Caption)), densityJob_(&densityJob) {
    strip_->setObjectName("strip");
    planes_->setObjectName("planes");
    planes_->setAccessibleName(Tr::tr("Features of the map"));
    readout_->setObjectName("readout");
    addViews();

    QScrollArea* allPlanes = makeScrollArea(planes_);
    allPlanes->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(6, 8, 4, 6);
    row->addLayout(makeToolBar());
    row->addWidget(stack_, 1);
    stack_->addWidget(makeLargeView());
    stack_->addWidget(allPlanes);

    footer_->setSpacing(12);
    footer_->addWidget(readout_, 1);
    footer_->addWidget(makeRadiusControl());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(card, 1);
    layout->addLayout(footer_);

    connect(canvas_, &MapCanvas::hovered, this, &MapPanel::mark);
    connect(canvas_, &MapCanvas::moved, this, [this] {
        if (strip_->gallery() && !training_ &&
            strip_->gallery()->corner() != canvas_->viewport().corner()) {
            refreshGalleries();
        }
    });
    for (GalleryView* gallery : {strip_, planes_}) {
        connect(gallery, &GalleryView::hovered, this, &MapPanel::mark);
        connect(gallery, &GalleryView::chosen, this, &MapPanel::showLayer);
    }
    for (QWidget* view : std::initializer_list<QWidget*>{canvas_, planes_}) {
        view->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(view, &QWidget::customContextMenuRequested, this, [this, view](QPoint point) {
            QMenu menu;
            fillFilesMenu(menu);
            menu.exec(view->mapToGlobal(point));
        });
    }
}

QWidget* MapPanel::switcher() const {
    return views_;
}

void MapPanel::addToFooter(QWidget* widget) {
    // Always as high, so that the map keeps its size when the first type makes the widget appear.
    footer_->addStrut(widget->sizeHint().height());
    footer_->insertWidget(0, widget);
}

void MapPanel::addViews() {
    views_->add(Tr::tr("Landscape"), Tr::tr("The U-matrix. Low ground holds episodes that are "
                                            "alike; ridges part those that differ."));
    views_->add(Tr::tr("Density"),
                Tr::tr("The P-matrix: how many episodes resemble each place on the map."));
    views_->add(Tr::tr("Combined"), Tr::tr("U*: the landscape, lowered where episodes are dense "
                                           "and raised where they are sparse."));
    views_->add(Tr::tr("Features"),
                Tr::tr("The component planes: each feature's value all over the map."));
    connect(views_, &Segments::currentChanged, this, &MapPanel::showView);
    // A second click on Features leads from one plane back to them all.
    connect(views_->findChildren<QAbstractButton*>().back(), &QAbstractButton::clicked, this,
            [this] { showView(views_->current()); });
}

QWidget* MapPanel::makeLargeView() {
    legend_->setAccessibleName(Tr::tr("Legend"));
    legend_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    dotColumn_->setObjectName("dots");
    dotColumn_->setAccessibleName(Tr::tr("Colour of the dots"));
    dotColumn_->setToolTip(plainToolTip(Tr::tr("The column that colours the episodes' dots")));
    connect(dotColumn_, &QComboBox::activated, this, [this] {
        refreshDots();
        showScene();
    });
    QScrollArea* beside = makeScrollArea(strip_);
    beside->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    for (QWidget* narrow : std::initializer_list<QWidget*>{beside, dotColumn_}) {
        narrow->setFixedWidth(160);
    }

    auto* view = new QWidget;
    auto* grid = new QGridLayout(view);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->addWidget(canvas_, 0, 0);
    grid->addWidget(legend_, 1, 0);
    grid->addWidget(beside, 0, 1);
    grid->addWidget(dotColumn_, 1, 1, Qt::AlignTop);
    return view;
}

QBoxLayout* MapPanel::makeToolBar() {
    auto* bar = new QVBoxLayout;
    bar->setSpacing(0);
    addTools(bar);
    bar->addStretch(1);

    QToolButton* centring = makeToolButton("map-centre", Tr::tr("Centre the map"));
    connect(centring, &QToolButton::clicked, this, &MapPanel::centre);
    centring->setToolTip(plainToolTip(
        Tr::tr("Centre the map\nShows all of it, with each type in one piece where that can be.")));
    tiled_->setToolTip(plainToolTip(Tr::tr(
        "Show tiled\nThe map has no edges: what leaves on one side comes back on the other.")));
    tiled_->setCheckable(true);
    connect(tiled_, &QToolButton::toggled, canvas_, &MapCanvas::setTiled);
    QToolButton* files = makeToolButton("map-files", Tr::tr("Import and export"));
    auto* menu = new QMenu(files);
    files->setMenu(menu);
    files->setPopupMode(QToolButton::InstantPopup);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        fillFilesMenu(*menu);
    });
    for (QToolButton* button : {centring, tiled_, files}) {
        bar->addWidget(button);
    }
    return bar;
}

void MapPanel::addTools(QBoxLayout* bar) {
    const std::array<std::tuple<MapTool, const char*, Qt::Key>, 6> tools{
        {{MapTool::Pan, "map-pan", Qt::Key_H},
         {MapTool::Lasso, "map-lasso", Qt::Key_L},
         {MapTool::Polygon, "map-polygon", Qt::Key_P},
         {MapTool::Brush, "map-brush", Qt::Key_B},
         {MapTool::Eraser, "map-eraser", Qt::Key_E},
         {MapTool::Fill, "map-fill", Qt::Key_F}}};
    auto* group = new QButtonGroup(this);
    for (const auto& [tool, icon, key] : tools) {
        QToolButton* button = makeToolButton(icon, toolName(tool));
        button->setToolTip(
            plainToolTip(Tr::tr("%1 (%2)\n%3")
                             .arg(toolName(tool), QKeySequence(key).toString(), toolHint(tool))));
        button->setShortcut(key);
        button->setCheckable(true);
        button->setChecked(tool == canvas_->tool());
        group->addButton(button, static_cast<int>(tool));
        bar->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this, [this](int tool) {
        canvas_->setTool(static_cast<MapTool>(tool));
        showLayer(layerIndex_);
        canvas_->setFocus();
        mark(map::noNeuron);
    });
}

QWidget* MapPanel::makeRadiusControl() {
    radius_->setObjectName("radius");
    radius_->setAccessibleName(Tr::tr("Radius"));
    radius_->setRange(-24, 12);
    radius_->setFixedWidth(130);
    radiusLabel_->setWordWrap(false);
    connect(radius_, &QSlider::valueChanged, this, &MapPanel::changeRadius);
    connect(radius_, &QSlider::sliderPressed, this, [this] { ++radiusDrags_; });
    auto* control = new QWidget;
    control->setToolTip(
        plainToolTip(Tr::tr("How alike an episode must be to count as nearby. At 100%, the "
                            "Pareto radius, a fifth of all episodes are near a typical one.")));
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(radiusLabel_);
    row->addWidget(radius_);
    return control;
}

void MapPanel::fillFilesMenu(QMenu& menu) {
    const MapViewport& viewport = canvas_->viewport();
    FigurePointer figure =
        std::make_shared<MapFigure>(canvas_->scene(), viewport.corner(), viewport.tiled());
    if (planes_->isVisible()) {
        figure = planes_->gallery();
    }
    constexpr double pictureWidth = 900;
    addFigureActions(menu, this, figure, {pictureWidth, figure->heightFor(pictureWidth)});
    menu.addSeparator();
    Q_EMIT filesMenuOpened(&menu);
}

} // namespace playatlas
