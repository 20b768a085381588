#include "ui/pages/rules/rule_browser.h"

#include "core/base/wording.h"
#include "core/io/output_files.h"
#include "core/workflow/rules_files.h"
#include "core/workflow/rules_workflow.h"
#include "ui/document/job.h"
#include "ui/pages/rules/rule_chart_strip.h"
#include "ui/pages/rules/rule_filters.h"
#include "ui/pages/rules/rule_table_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/sorting.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QVBoxLayout>

namespace playatlas {

namespace {

/// An outcome ends in its value, which must outlast a long name.
class OutcomeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideMiddle;
    }
};

} // namespace

struct RuleBrowser::Result {
    ShownRulesPointer shown;
    rules::RuleView view;
    std::vector<std::uint32_t> starred;
};

RuleBrowser::RuleBrowser(Job& query, Job& exporting, InspectorSection& moreFilters)
    : query_(query), export_(exporting), filters_(new RuleFilters(moreFilters)),
      charts_(new RuleChartStrip), model_(new RuleTableModel(this)), table_(makeTableView()),
      count_(makeLabel({}, TextStyle::Muted)),
      clear_(makeButton(Tr::tr("Clear filters"), ButtonStyle::Link)),
      showCharts_(new QCheckBox(Tr::tr("Charts"))), exportButton_(makeButton(Tr::tr("Export…"))) {
    makeTable();
    count_->setObjectName("ruleCount");
    exportButton_->setObjectName("exportRules");
    exportButton_->setToolTip(plainToolTip(Tr::tr("Save exactly the rules in the table, as CSV.")));
    showCharts_->setChecked(true);
    auto* footer = new QHBoxLayout;
    footer->setSpacing(12);
    footer->addWidget(count_, 1);
    footer->addWidget(clear_);
    footer->addWidget(showCharts_);
    footer->addWidget(exportButton_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(filters_);
    column->addWidget(charts_);
    column->addWidget(table_, 1);
    column->addLayout(footer);

    connect(filters_, &RuleFilters::changed, this, [this] {
        keepScroll_ = false;
        this->query();
    });
    connect(charts_, &RuleChartStrip::filterChosen, filters_, &RuleFilters::setFilter);
    connect(showCharts_, &QCheckBox::toggled, charts_, &QWidget::setVisible);
    connect(showCharts_, &QCheckBox::clicked, this, [this] { chartsChosenByHand_ = true; });
    connect(clear_, &QPushButton::clicked, this, &RuleBrowser::clearFilters);
    connect(exportButton_, &QPushButton::clicked, this, &RuleBrowser::exportShown);
}

void RuleBrowser::makeTable() {
    using rules::SortKey;
    table_->setObjectName("ruleTable");
    table_->setAccessibleName(Tr::tr("Rules"));
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    QHeaderView* header = table_->horizontalHeader();
    table_->setItemDelegateForColumn(RuleTableModel::columnOf(SortKey::Outcome),
                                     new OutcomeDelegate(table_));
    connect(header, &QHeaderView::sectionResized, this,
            [this] { resizedByHand_ = resizedByHand_ || !fitting_; });
    enableSorting(table_);
    header->setSortIndicator(RuleTableModel::columnOf(SortKey::Evidence), Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this] {
        keepScroll_ = false;
        query();
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!marking_ && !rows.isEmpty() && model_->shown() == shown_) {
                    marked_ = model_->order()[rows.front().top()];
                    Q_EMIT rulePicked(*marked_);
                }
            });
}

/// The conditions take the room that the columns up to the lift leave.
void RuleBrowser::fitColumns() {
    using rules::SortKey;
    if (resizedByHand_) {
        return;
    }
    const QScopedValueRollback fitting(fitting_, true);
    int room = width() - 2 * table_->frameWidth() - table_->verticalScrollBar()->sizeHint().width();
    for (int column = 1; column < model_->columnCount(); ++column) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, std::min(table_->columnWidth(column) + 4, 250));
        room -= column <= RuleTableModel::columnOf(SortKey::Lift) ? table_->columnWidth(column) : 0;
    }
    table_->setColumnWidth(RuleTableModel::columnOf(SortKey::Premise), std::clamp(room, 260, 640));
}

void RuleBrowser::resizeEvent(QResizeEvent* /*event*/) {
    // In a low window the charts would leave the table a row or two.
    constexpr int roomForCharts = 460;
    if (!chartsChosenByHand_) {
        showCharts_->setChecked(height() >= roomForCharts);
    }
    fitColumns();
}

void RuleBrowser::setRules(ShownRulesPointer shown, std::vector<RuleNote> notes) {
    if (shown == shown_ && notes == notes_) {
        return;
    }
    const bool sameRules = shown_ && shown && &shown_->set == &shown->set;
    keepScroll_ = sameRules && (keepScroll_ || !query_.running());
    shown_ = std::move(shown);
    notes_ = std::move(notes);
    if (sameRules || !filters_->filter().among) {
        query();
        return;
    }
    rules::RuleFilter filter = filters_->filter();
    filter.among.reset();
    filters_->setFilter(filter);
}

void RuleBrowser::showOnly(std::vector<std::uint32_t> indices, const QString& description) {
    std::ranges::sort(indices);
    onlyDescription_ = description;
    filters_->reset({.among = std::move(indices)});
}

void RuleBrowser::clearFilters() {
    filters_->reset();
}

void RuleBrowser::query() {
    if (!shown_) {
        query_.cancel();
        model_->setRules(nullptr, {}, {});
        return;
    }
    const QHeaderView* header = table_->horizontalHeader();
    const rules::RuleOrder order{RuleTableModel::keyOf(header->sortIndicatorSection()),
                                 header->sortIndicatorOrder() == Qt::DescendingOrder};
    // Until the result is in, the table shows something other than the filters say.
    exportButton_->setEnabled(false);
    query_.start(
        Tr::tr("Filtering rules"),
        [shown = shown_, notes = notes_, wanted = filters_->filter(), order,
         starredOnly = filters_->starredOnly()](const Progress& /*progress*/) {
            const std::vector<std::uint32_t> starred = starredRules(shown->set, notes);
            rules::RuleFilter filter = wanted;
            if (starredOnly) {
                filter.among.emplace();
                std::ranges::set_intersection(starred, wanted.among.value_or(starred),
                                              std::back_inserter(*filter.among));
            }
            return Result{shown,
                          queryRules(shown->table, shown->set, shown->tests(), filter, order),
                          starred};
        },
        [this](Result result) { showResult(std::move(result)); });
}

void RuleBrowser::showResult(Result result) {
    const ShownRules& shown = *result.shown;
    const std::size_t passing = result.view.rules.size();
    const int scrolled = keepScroll_ ? table_->verticalScrollBar()->value() : 0;
    filters_->showCounts(shown, result.view.counts);
    charts_->showCounts(shown, result.view.counts, filters_->filter());
    const bool otherRules = model_->shown() != result.shown;
    model_->setRules(result.shown, std::move(result.view.rules), std::move(result.starred));
    if (otherRules) {
        fitColumns();
    }
    markRule(marked_);
    table_->verticalScrollBar()->setValue(scrolled);
    QString count = Tr::tr("%n rule(s)", nullptr, static_cast<int>(shown.set.rules.size()));
    if (filters_->isActive()) {
        count = Tr::tr("%1 of %2").arg(formatCount(passing), count);
    }
    count_->setText(filters_->filter().among ? Tr::tr("%1: %2").arg(count, onlyDescription_)
                                             : count);
    clear_->setVisible(filters_->isActive());
    exportButton_->setEnabled(true);
}

void RuleBrowser::markRule(std::optional<std::uint32_t> index) {
    const QScopedValueRollback quiet(marking_, true);
    marked_ = index;
    const std::vector<std::uint32_t>& order = model_->order();
    const auto found =
        index && model_->shown() == shown_ ? std::ranges::find(order, *index) : order.end();
    if (found == order.end()) {
        table_->clearSelection();
    } else if (const auto row = static_cast<int>(found - order.begin());
               !table_->selectionModel()->isRowSelected(row)) {
        table_->selectRow(row);
    }
}

void RuleBrowser::exportShown() {
    const ShownRulesPointer shown = model_->shown();
    std::vector<std::uint32_t> order = model_->order();
    const QString path =
        askPathToSave(this, Tr::tr("Export rules"), Tr::tr("CSV table (*.csv)"), Tr::tr("rules"));
    if (path.isEmpty() || !shown) {
        return;
    }
    export_.startWriting(
        Tr::tr("Exporting rules"),
        [shown, order = std::move(order), path](const Progress& progress) {
            writeFile(path,
                      [&](QIODevice& file) { writeRulesCsv(file, shown->work, order, progress); });
            return order.size();
        },
        [this](std::size_t count) {
            count_->setText(Tr::tr("Exported %n rule(s).", nullptr, static_cast<int>(count)));
        });
}

} // namespace playatlas
