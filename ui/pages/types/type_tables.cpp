#include "ui/pages/types/type_tables.h"

#include "core/base/wording.h"
#include "core/map/findings.h"
#include "core/workflow/player_types.h"
#include "ui/figures/map_charts.h"
#include "ui/pages/types/type_models.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"
#include "ui/widgets/segments.h"

#include <QAbstractButton>
#include <QFrame>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTableView>
#include <QVBoxLayout>

namespace playatlas {
namespace {

constexpr int typeRowHeight = 24;
constexpr int curveHeight = 200;

/// The first column holds names, and gets more room than the others.
void fitTypeColumns(QTableView* view) {
    for (int column = 0; column < view->model()->columnCount(); ++column) {
        view->resizeColumnToContents(column);
        // The style's estimate leaves out that the headings are bold.
        view->setColumnWidth(column,
                             std::min(view->columnWidth(column) + 6, column == 0 ? 330 : 210));
    }
}

QTableView* makeTypeTable(const char* name, const QString& description, QAbstractItemModel* model) {
    QTableView* view = makeTableView();
    view->setObjectName(name);
    view->setAccessibleName(description);
    view->setModel(model);
    view->setTextElideMode(Qt::ElideMiddle);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->verticalHeader()->setMinimumSectionSize(typeRowHeight);
    view->verticalHeader()->setDefaultSectionSize(typeRowHeight);

    view->horizontalHeader()->setStyleSheet("QHeaderView::section { padding: 4px 6px; }");
    return view;
}

} // namespace

TypeTables::TypeTables()
    : switcher_(new Segments), stack_(new QStackedWidget), typeModel_(new TypeTableModel(this)),
      playerModel_(new PlayerSplitModel(this)),
      types_(makeTypeTable("types", Tr::tr("Player types"), typeModel_)),
      players_(makeTypeTable("players", Tr::tr("Players"), playerModel_)), curve_(new FigureView) {
    switcher_->add(Tr::tr("By type"),
                   Tr::tr("Each type's size and means, in the features' own units."));
    playersButton_ = switcher_->add(Tr::tr("By player"),
                                    Tr::tr("How each player's episodes split between the types."));
    curveButton_ = switcher_->add(
        Tr::tr("Selection curve"),
        Tr::tr("The errors at each step of forward selection. Click a step to take it."));
    curve_->setObjectName("curve");
    curve_->setAccessibleName(curveButton_->text());
    curve_->setToolTip(plainToolTip(map::errorsExplanation()));
    curve_->setCursor(Qt::PointingHandCursor);
    curve_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QFrame* curveCard = makeCard();
    curveCard->layout()->setContentsMargins(10, 6, 6, 4);
    curveCard->layout()->addWidget(curve_);
    stack_->addWidget(types_);
    stack_->addWidget(players_);
    stack_->addWidget(curveCard);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(stack_);

    connect(switcher_, &Segments::currentChanged, this, [this](int index) {
        stack_->setCurrentIndex(index);
        updateGeometry();
    });
    connect(types_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& picked) {
                if (!following_ && !picked.empty()) {
                    const int row = picked.front().top();
                    Q_EMIT typePicked(row < std::ssize(profiled_->types().types) ? row
                                                                                 : map::noType);
                }
            });
    connect(players_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& picked) {
                if (!picked.empty()) {
                    Q_EMIT playerPicked(picked.front().top());
                }
            });
    connect(curve_, &FigureView::clicked, this, [this](const QPointF& point) {
        const auto& chart = static_cast<const XyChart&>(*curve_->figure());
        const int step = qRound(chart.toPixel(curve_->rect()).inverted().map(point).x());
        if (step >= 1 && step <= mapOf(profiled_->study)->curve.features.size()) {
            Q_EMIT stepPicked(step);
        }
    });
}

QWidget* TypeTables::switcher() const {
    return switcher_;
}

void TypeTables::show(ProfiledPointer profiled) {
    const bool hadCurve = curve_->figure() != nullptr;
    profiled_ = std::move(profiled);
    typeModel_->show(profiled_);
    playerModel_->show(profiled_);
    fitTypeColumns(types_);
    fitTypeColumns(players_);

    const map::PlayerMap& held = *mapOf(profiled_->study);
    const bool hasCurve = !held.curve.features.empty();
    const bool hasPlayers = playerModel_->rowCount() > 0 && hasPlayerTypes(profiled_->study);
    curve_->setFigure(hasCurve ? selectionCurveChart(held, profiled_->study.table()) : nullptr);
    curveButton_->setVisible(hasCurve);
    playersButton_->setVisible(hasPlayers);
    switcher_->setVisible(hasCurve || hasPlayers);
    if (hasCurve && !hadCurve) {
        switcher_->setCurrent(2);
    } else if ((switcher_->current() == 1 && !hasPlayers) ||
               (switcher_->current() == 2 && !hasCurve)) {
        switcher_->setCurrent(0);
    }
    updateGeometry();
}

void TypeTables::setCurrentType(map::TypeIndex type) {
    const QScopedValueRollback following(following_, true);
    if (type == map::noType) {
        types_->clearSelection();
    } else {
        types_->selectRow(type);
    }
}

QSize TypeTables::sizeHint() const {
    // While the user draws the first few types the map keeps its size.
    const int rows = std::clamp(typeModel_->rowCount(), 4, window()->height() < 800 ? 5 : 8);
    const int table = types_->horizontalHeader()->sizeHint().height() + rows * typeRowHeight + 14;
    return {400, stack_->currentIndex() == 2 ? curveHeight : table};
}

} // namespace playatlas
