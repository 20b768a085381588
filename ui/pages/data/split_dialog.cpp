#include "ui/pages/data/step_dialogs.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/prepare/split_variants.h"
#include "ui/pages/data/name_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace playatlas {
namespace {

/// Edits a measure's name as text, and each variant's cell by choosing a column.
class ColumnChooser : public QStyledItemDelegate {
public:
    ColumnChooser(QStringList names, QObject* parent)
        : QStyledItemDelegate(parent), names_(std::move(names)) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        if (index.column() == 0) {
            return QStyledItemDelegate::createEditor(parent, option, index);
        }
        QComboBox* box = makeComboBox();
        box->setParent(parent);
        box->addItems(QStringList{QString()} + names_);
        return box;
    }

private:
    QStringList names_;
};

QStringList variantsTyped(const QLineEdit* edit) {
    QStringList variants;
    for (const QString& variant : edit->text().split(u',', Qt::SkipEmptyParts)) {
        variants << variant.trimmed();
    }
    return variants;
}

std::vector<SplitVariants::Measure> measuresIn(const QTableWidget* grid) {
    std::vector<SplitVariants::Measure> measures;
    for (int row = 0; row < grid->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < grid->columnCount(); ++column) {
            cells << grid->model()->index(row, column).data().toString();
        }
        if (!cells.mid(1).join(QString()).isEmpty()) {
            measures.push_back({cells.first().trimmed(), cells.mid(1)});
        }
    }
    return measures;
}

} // namespace

std::optional<Study> askToSplitVariants(QWidget* parent, const Study& study,
                                        const QStringList& /*columns*/) {
    PreviewDialog dialog(parent, Tr::tr("Split rows by variant"), Tr::tr("Split them"));
    const QStringList names = study.table().names();
    const SplitVariants suggested = suggestedSplit(study.table());
    dialog.explain(Tr::tr("For one row a player, with a set of columns for each variant. Each "
                          "variant becomes an episode."));
    QLineEdit* variants =
        dialog.addText(Tr::tr("Variants, as the answers name them"),
                       suggested.variants.isEmpty() ? "A, B" : suggested.variants.join(", "));
    auto* questions = new NamePicker(dialog, names, suggested.questions);
    dialog.form()->addField(Tr::tr("Answers that name a variant"), questions);
    const QComboBox* first =
        dialog.addChoice(Tr::tr("Column that names the one played first"),
                         QStringList{QString()} + names, suggested.playedFirst);

    auto* grid = new QTableWidget(static_cast<int>(suggested.measures.size()) + 1, 0);
    grid->setObjectName("measures");
    grid->setAccessibleName(Tr::tr("Measures"));
    grid->setItemDelegate(new ColumnChooser(names, grid));
    grid->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    QObject::connect(grid, &QTableWidget::clicked, grid,
                     qOverload<const QModelIndex&>(&QTableWidget::edit));
    grid->verticalHeader()->hide();
    grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    grid->setFixedHeight(std::clamp(40 + 31 * (grid->rowCount() + 1), 130, 220));
    grid->setTabKeyNavigation(false);
    const auto nameVariants = [grid, variants] {
        const QStringList headers =
            QStringList{Tr::tr("Measure")} + variantsTyped(variants).mid(0, 20);
        grid->setColumnCount(static_cast<int>(headers.size()));
        grid->setHorizontalHeaderLabels(headers);
    };
    nameVariants();
    for (int row = 0; const SplitVariants::Measure& measure : suggested.measures) {
        for (int column = 0; const QString& cell : QStringList{measure.name} + measure.columns) {
            grid->model()->setData(grid->model()->index(row, column++), cell);
        }
        ++row;
    }
    QObject::connect(variants, &QLineEdit::editingFinished, grid, nameVariants);
    // There is always an empty row in which to match one more measure.
    QObject::connect(grid, &QTableWidget::cellChanged, grid,
                     [grid](int row) { grid->setRowCount(std::max(grid->rowCount(), row + 2)); });
    dialog.addAbovePreview(grid);
    return runStepDialog(dialog, study, [&]() -> StepMaker {
        const SplitVariants split{variantsTyped(variants), measuresIn(grid), questions->chosen(),
                                  first->currentText()};
        return [split](const Progress& /*progress*/) {
            if (split.measures.empty() && split.questions.isEmpty()) {
                throw Error(
                    Tr::tr("In the grid, name a measure and choose its column for each variant."));
            }
            return DataStep(split);
        };
    });
}

} // namespace playatlas
