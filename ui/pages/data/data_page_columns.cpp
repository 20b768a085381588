#include "ui/pages/data/data_page.h"

#include "core/base/wording.h"
#include "core/workflow/open_study.h"
#include "ui/pages/data/column_model.h"
#include "ui/pages/data/column_panel.h"
#include "ui/widgets/segments.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>

namespace playatlas {

void DataPage::findColumn() {
    segments_->setCurrent(0);
    filter_->setFocus();
    filter_->selectAll();
}

void DataPage::showColumns() {
    const int before = columns_->rowCount();
    columns_->setTable(study().table());
    fitNames();
    const bool gained = before > 0 && columns_->rowCount() > before;
    if (gained) {
        filter_->clear();
    }
    filterColumns();
    if (!columnView_->selectionModel()->hasSelection()) {
        columnView_->selectRow(gained ? before : 0);
        columnView_->scrollTo(columnView_->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
}

void DataPage::fitNames() {
    if (study().table().columnCount() == 0) {
        return;
    }
    const QFontMetrics metrics = columnView_->fontMetrics();
    const QString longest =
        std::ranges::max(study().table().columns(), {},
                         [](const Column& column) {
                             return column.words().title.size() + column.words().unit.size();
                         })
            .words()
            .heading();
    columnView_->setColumnWidth(ColumnModel::Name,
                                std::clamp(metrics.horizontalAdvance(longest) + 36, 180, 320));
    int widestRole = 0;
    for (const Role role : allRoles) {
        widestRole = std::max(widestRole, metrics.horizontalAdvance(roleTitle(role)));
    }
    columnView_->setColumnWidth(ColumnModel::RoleField, widestRole + 44);
    columnView_->setColumnWidth(
        ColumnModel::Missing,
        std::max(76, columnView_->horizontalHeader()->sectionSizeHint(ColumnModel::Missing)));
}

void DataPage::filterColumns() {
    const QString wanted = filter_->text().trimmed();
    for (int row = 0; row < columns_->rowCount(); ++row) {
        const Column& column = columns_->columnAt(row);
        const bool shown = column.name().contains(wanted, Qt::CaseInsensitive) ||
                           column.words().title.contains(wanted, Qt::CaseInsensitive) ||
                           roleTitle(column.role()).compare(wanted, Qt::CaseInsensitive) == 0;
        columnView_->setRowHidden(row, !shown);
    }
    showColumnPanel();
}

std::vector<std::size_t> DataPage::selectedColumns() const {
    RowSet selected(columns_->rowCount());
    for (const QItemSelectionRange& range : columnView_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (!columnView_->isRowHidden(row)) {
                selected.insert(row);
            }
        }
    }
    const std::vector<std::uint32_t> rows = selected.rows();
    return {rows.begin(), rows.end()};
}

void DataPage::offerRoles(const QModelIndex& index) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Role role : rolesAsOffered) {
        menu->addAction(roleTitle(role), this, [this, role] { chooseRole(role); });
    }
    const QRect cell = columnView_->visualRect(index.siblingAtColumn(ColumnModel::RoleField));
    menu->popup(columnView_->viewport()->mapToGlobal(cell.bottomLeft()));
}

void DataPage::showColumnPanel() {
    // The view lets go of its selection while the model still has the table before.
    const bool inStep = columns_->rowCount() == static_cast<int>(study().table().columnCount());
    panel_->show(study().table(), inStep ? selectedColumns() : std::vector<std::size_t>());
}

void DataPage::chooseRole(Role role) {
    const std::vector<std::size_t> columns = selectedColumns();
    const QString description = Tr::tr("Set the role to %1").arg(roleTitle(role));
    // Spelling out numbers as ids takes a moment in a long table.
    constexpr std::size_t quickCells = 100'000;
    if (holdsText(role) && columns.size() * study().table().rowCount() > quickCells) {
        startChange(description, [columns, role](const Study& study, const Progress&) {
            return withRole(study, columns, role);
        });
    } else {
        adopt(description, withRole(study(), columns, role));
    }
}

} // namespace playatlas
