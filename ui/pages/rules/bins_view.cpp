#include "ui/pages/rules/bins_view.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/study/rules_work.h"
#include "ui/document/job.h"
#include "ui/pages/rules/cuts_view.h"
#include "ui/pages/rules/fields.h"
#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>
#include <QVBoxLayout>

namespace playatlas {

BinsView::BinsView(Job& job)
    : job_(job), title_(makeLabel({}, TextStyle::Lead)), remark_(makeLabel({}, TextStyle::Caption)),
      cutControls_(new QWidget),
      fields_{new RuleNumberField("firstCut"), new RuleNumberField("secondCut")},
      reset_(makeButton(Tr::tr("Automatic"))), view_(new CutsView),
      model_(new QStandardItemModel(0, 3, this)), table_(makeTableView()) {
    model_->setHorizontalHeaderLabels({Tr::tr("Column"), Tr::tr("Bins"), Tr::tr("Remark")});
    table_->setObjectName("binsTable");
    table_->setAccessibleName(Tr::tr("Columns and their bins"));
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setColumnWidth(0, 200);
    table_->setColumnWidth(1, 440);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->horizontalHeader()->setStretchLastSection(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(makeEditor());
    layout->addWidget(table_, 1);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (row.isValid() && row.row() < std::ssize(entries_)) {
                    chosen_ = entries_[row.row()].name;
                    showChosen();
                }
            });
    connect(view_, &CutsView::cutsDragged, this,
            [this](const std::vector<double>& cuts) { Q_EMIT cutsChosen(chosen_, cuts); });
    connect(reset_, &QPushButton::clicked, this, [this] { Q_EMIT cutsChosen(chosen_, {}); });
}

QWidget* BinsView::makeEditor() {
    auto* controls = new QHBoxLayout(cutControls_);
    controls->setContentsMargins({});
    QLabel* label = makeLabel(Tr::tr("Cuts"), TextStyle::Muted);
    label->setWordWrap(false);
    controls->addWidget(label);
    for (RuleNumberField* field : fields_) {
        field->setFixedWidth(96);
        field->setAccessibleName(field == fields_[0] ? Tr::tr("First cut") : Tr::tr("Second cut"));
        field->setToolTip(
            plainToolTip(Tr::tr("A value on a cut goes low. Leave one blank for two bins.")));
        controls->addWidget(field);
        connect(field, &RuleNumberField::entered, this, &BinsView::readFields);
    }
    reset_->setObjectName("automaticCuts");
    reset_->setToolTip(plainToolTip(Tr::tr("Puts about a third of the episodes in each bin.")));
    controls->addWidget(reset_);
    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(cutControls_);
    QFrame* card = makeCard();
    static_cast<QVBoxLayout*>(card->layout())->addLayout(top);
    card->layout()->addWidget(remark_);
    card->layout()->addWidget(view_);
    return card;
}

std::vector<BinsView::Entry> BinsView::describeColumns(const Study& study,
                                                       const Progress& progress) {
    std::vector<rules::ColumnBins> columns =
        rules::binColumns(analysisTable(study), rulesWorkOf(study).settings.cuts);
    // The ratings come first: their cuts decide what "high" means in every rule.
    std::ranges::stable_partition(
        columns, [](auto& bins) { return bins.column().role() == Role::Experience; });
    return parallelMap(columns.size(), [&](std::size_t index) {
        progress.check();
        const rules::ColumnBins& bins = columns[index];
        return Entry{bins.column().name(),
                     bins.column().words().heading(),
                     bins.column().isNumber(),
                     bins.origin() == rules::CutOrigin::Moved,
                     bins.cuts(),
                     bins.titles(),
                     bins.remark(),
                     binsFigure(bins)};
    });
}

void BinsView::setStudy(const Study& study) {
    if (study.episodes == study_.episodes && study.map == study_.map &&
        rulesWorkOf(study).settings.cuts == rulesWorkOf(study_).settings.cuts) {
        return;
    }
    study_ = study;
    job_.start(
        Tr::tr("Binning the columns"),
        [study](const Progress& progress) { return describeColumns(study, progress); },
        [this](std::vector<Entry> entries) { showEntries(std::move(entries)); });
}

void BinsView::showEntries(std::vector<Entry> entries) {
    const auto chosen = std::ranges::find(entries, chosen_, &Entry::name);
    const int chosenRow = chosen == entries.end() ? 0 : static_cast<int>(chosen - entries.begin());
    entries_ = std::move(entries);
    model_->setRowCount(static_cast<int>(entries_.size()));
    for (int row = 0; row < model_->rowCount(); ++row) {
        const Entry& entry = entries_[row];
        int column = 0;
        for (const QString& text : {entry.title, entry.values, entry.remark}) {
            model_->setItemData(model_->index(row, column++),
                                {{Qt::DisplayRole, text}, {Qt::ToolTipRole, plainToolTip(text)}});
        }
    }
    chosen_ = entries_.empty() ? QString() : entries_[chosenRow].name;
    table_->selectRow(chosenRow);
    showChosen();
}

void BinsView::showChosen() {
    const auto found = std::ranges::find(entries_, chosen_, &Entry::name);
    const Entry entry = found == entries_.end() ? Entry() : *found;
    title_->setText(entry.title);
    const QString hint = entry.isNumber ? Tr::tr("Drag a cut to change what low and high mean.")
                                        : Tr::tr("Each value is a condition of its own.");
    remark_->setText(entry.remark.isEmpty() ? hint : entry.remark);
    view_->setFigure(entry.figure);
    view_->setAccessibleName(Tr::tr("%1: %2").arg(entry.title, entry.values));
    cutControls_->setVisible(entry.isNumber);
    reset_->setEnabled(entry.moved);
    for (std::size_t cut = 0; cut < fields_.size(); ++cut) {
        fields_[cut]->setValue(cut < entry.cuts.size() ? entry.cuts[cut] : missingNumber);
    }
}

void BinsView::readFields() {
    std::vector<double> cuts = presentValues(std::array{fields_[0]->value(), fields_[1]->value()});
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    Q_EMIT cutsChosen(chosen_, cuts);
    if (!job_.running()) {
        showChosen();
    }
}

} // namespace playatlas
