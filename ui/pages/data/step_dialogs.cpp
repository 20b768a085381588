#include "ui/pages/data/step_dialogs.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/prepare/column_steps.h"
#include "core/prepare/formula.h"
#include "core/table/names.h"
#include "core/workflow/describe.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSet>
#include <QSpinBox>
#include <QTableWidget>

namespace playatlas {
namespace {

/// A formula's field, with a list from which to put in a column's name.
QLineEdit* addFormulaField(PreviewDialog& dialog, const QString& label, const Table& table,
                           const QString& examples) {
    QLineEdit* edit = dialog.addText(label);
    QComboBox* names = makeComboBox();
    names->addItems(QStringList{Tr::tr("Put in a column…")} + table.names());
    names->setAccessibleName(names->itemText(0));
    dialog.form()->add(names);
    QObject::connect(names, &QComboBox::activated, edit, [edit, names](int index) {
        edit->insert(index == 0 ? QString() : formulaName(names->itemText(index)));
        names->setCurrentIndex(0);
        edit->setFocus();
    });
    dialog.form()->add(makeLabel(examples, TextStyle::Caption));
    return edit;
}

/// Until something is typed, the dialog asks for it.
StepMaker onceTyped(const QLineEdit* formula, const DataStep& step) {
    return [step, empty = formula->text().trimmed().isEmpty()](const Progress& /*progress*/) {
        if (empty) {
            throw Error(Tr::tr("Type a formula, and its result shows here."));
        }
        return step;
    };
}

QStringList listedTexts(const QListWidget* list) {
    QStringList texts;
    for (int row = 0; row < list->count(); ++row) {
        texts << list->item(row)->text();
    }
    return texts;
}

} // namespace

std::optional<Study> runStepDialog(PreviewDialog& dialog, const Study& study,
                                   const std::function<StepMaker()>& readForm) {
    dialog.setWork([&] {
        return [study, makeStep = readForm()](const Progress& progress) {
            const DataStep step = makeStep(progress);
            Preview preview{withStep(study, step, progress), columnsReadBy(step)};
            const QStringList names = study.table().names();
            const QSet<QString> known(names.begin(), names.end());
            for (const Column& column : preview.study.table().columns()) {
                const bool isNew = !known.contains(column.name());
                if (!preview.columns.isEmpty() && (isNew || column.role() == Role::Id)) {
                    preview.columns << column.name();
                }
            }
            preview.notices = noticesOf(preview.study);
            preview.notices.removeIf(
                [old = noticesOf(study)](const QString& notice) { return old.contains(notice); });
            preview.caption = sizeSentence(preview.study);
            return preview;
        };
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.study()) : std::nullopt;
}

std::optional<Study> runStepDialog(PreviewDialog& dialog, const Study& study,
                                   const std::function<DataStep()>& readForm) {
    return runStepDialog(dialog, study, [&]() -> StepMaker {
        return [step = readForm()](const Progress& /*progress*/) { return step; };
    });
}

std::optional<Study> askToMarkMissing(QWidget* parent, const Study& study,
                                      const QStringList& columns) {
    PreviewDialog dialog(parent, Tr::tr("Mark a code as missing"), Tr::tr("Mark it"));
    dialog.explain(Tr::tr("Some files write a code, such as -1 or 99, where there is no answer."));
    const QLineEdit* code =
        dialog.addText(Tr::tr("Code"), "-1", Tr::tr("What the file has for “no answer”."));
    auto* everywhere = new QCheckBox(Tr::tr("In every column"));
    const auto namesThings = [&](const QString& name) {
        return holdsText(study.table().named(name).role());
    };
    everywhere->setChecked(std::ranges::all_of(columns, namesThings));
    everywhere->setEnabled(!columns.isEmpty());
    dialog.form()->add(everywhere);
    QLabel* selected =
        makeLabel(Tr::tr("Only in %1.").arg(quotedList(columns)), TextStyle::Caption);
    dialog.form()->add(selected);
    selected->setHidden(everywhere->isChecked());
    QObject::connect(everywhere, &QCheckBox::toggled, selected, &QLabel::setHidden);
    return runStepDialog(dialog, study, [&]() -> DataStep {
        return MarkMissing{everywhere->isChecked() ? QStringList() : columns,
                           code->text().trimmed()};
    });
}

std::optional<Study> askToOrderAnswers(QWidget* parent, const Study& study,
                                       const QStringList& columns) {
    PreviewDialog dialog(parent, Tr::tr("Put answers in order"), Tr::tr("Use this order"));
    dialog.explain(Tr::tr("The answers become 1, 2, 3 and so on, and keep their words."));
    auto* list = new QListWidget;
    list->addItems(suggestedOrder(study.table(), columns));
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setCurrentRow(0);
    list->setMinimumHeight(240);
    dialog.form()->addField(Tr::tr("From least to most; drag to change"), list);
    QObject::connect(list->model(), &QAbstractItemModel::rowsMoved, &dialog,
                     &PreviewDialog::formChanged);
    for (const int by : {-1, 1}) {
        QPushButton* button = makeButton(by < 0 ? Tr::tr("Move up") : Tr::tr("Move down"));
        dialog.form()->add(button);
        QObject::connect(button, &QPushButton::clicked, list, [list, by] {
            const int from = list->currentRow();
            list->model()->moveRow({}, from, {}, by < 0 ? from - 1 : from + 2);
        });
    }
    return runStepDialog(dialog, study,
                         [&]() -> DataStep { return OrderAnswers{columns, listedTexts(list)}; });
}

std::optional<Study> askForFormula(QWidget* parent, const Study& study,
                                   const QStringList& /*columns*/) {
    PreviewDialog dialog(parent, Tr::tr("New column from a formula"), Tr::tr("Add the column"));
    const QLineEdit* name =
        dialog.addText(Tr::tr("Name"), unusedName(study.table().names(), Tr::tr("New column")));
    const QLineEdit* formula = addFormulaField(
        dialog, Tr::tr("Formula"), study.table(),
        Tr::tr("For example:\nkills / [time played]\nif(deaths > 0, 1, 0)\nlog10(1 + score)"));
    return runStepDialog(dialog, study, [&] {
        return onceTyped(formula, AddFormula{name->text().trimmed(), formula->text()});
    });
}

std::optional<Study> askToExclude(QWidget* parent, const Study& study,
                                  const QStringList& /*columns*/) {
    PreviewDialog dialog(parent, Tr::tr("Exclude episodes"), Tr::tr("Exclude them"));
    const QLineEdit* condition = addFormulaField(
        dialog, Tr::tr("Exclude where"), study.table(),
        Tr::tr("For example:\nduration < 10\nlevel = \"tutorial\" or missing(score)\n\n"
               "The preview shows the episodes that stay."));
    return runStepDialog(dialog, study,
                         [&] { return onceTyped(condition, Exclude{condition->text()}); });
}

std::optional<Study> askToExtractText(QWidget* parent, const Study& study,
                                      const QStringList& columns) {
    PreviewDialog dialog(parent, Tr::tr("New column from part of a text"),
                         Tr::tr("Add the column"));
    dialog.explain(Tr::tr("Takes “cave” from “cave_2”, for example."));
    const QLineEdit* name =
        dialog.addText(Tr::tr("Name"), unusedName(study.table().names(), Tr::tr("New column")));
    const QComboBox* column = dialog.addChoice(Tr::tr("From", "the column to take text from"),
                                               study.table().names(), columns.value(0));
    const QLineEdit* separator = dialog.addText(Tr::tr("Parts are separated by"), "_");
    auto* part = new QSpinBox;
    part->setRange(-20, 20);
    part->setValue(1);
    dialog.form()->addRow(Tr::tr("Take part"), part,
                          Tr::tr("1 is the first part, and -1 the last."));
    const QLineEdit* pattern =
        dialog.addText(Tr::tr("Or a regular expression"), {},
                       Tr::tr("The column gets what its first group matches."));
    return runStepDialog(dialog, study, [&]() -> DataStep {
        return ExtractText{name->text().trimmed(), column->currentText(), separator->text(),
                           part->value(), pattern->text()};
    });
}

std::optional<Study> askToGroupValues(QWidget* parent, const Study& study,
                                      const QStringList& columns) {
    PreviewDialog dialog(parent, Tr::tr("New column by grouping values"), Tr::tr("Add the column"));
    const QString& column = columns.first();
    const QLineEdit* name = dialog.addText(
        Tr::tr("Name"), unusedName(study.table().names(), Tr::tr("%1 group").arg(column)));
    const QStringList values = labelsInUse(study.table().named(column));
    auto* grid = new QTableWidget(static_cast<int>(values.size()), 1);
    grid->setObjectName("groups");
    grid->setTabKeyNavigation(false);
    grid->setVerticalHeaderLabels(values);
    grid->verticalHeader()->setMaximumWidth(150);
    grid->horizontalHeader()->hide();
    grid->horizontalHeader()->setStretchLastSection(true);
    grid->setMinimumHeight(380);
    dialog.form()->addField(
        Tr::tr("Type each value's group"), grid,
        Tr::tr(
            "What you type goes to every selected value. A value without a group keeps its name."));
    QObject::connect(grid, &QTableWidget::itemChanged, grid, [grid](const QTableWidgetItem* typed) {
        const QSignalBlocker quiet(grid);
        for (const QModelIndex& index : grid->selectionModel()->selectedIndexes()) {
            grid->model()->setData(index, typed->text());
        }
    });
    return runStepDialog(dialog, study, [&]() -> DataStep {
        GroupValues step{name->text().trimmed(), column, {}, {}};
        for (int row = 0; row < grid->rowCount(); ++row) {
            if (const QString group = grid->model()->index(row, 0).data().toString().trimmed();
                !group.isEmpty()) {
                step.values << values[row];
                step.groups << group;
            }
        }
        return step;
    });
}

} // namespace playatlas
