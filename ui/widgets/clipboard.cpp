#include "ui/widgets/clipboard.h"

#include "core/base/wording.h"
#include "core/io/csv_writer.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QTableView>
#include <QToolTip>

namespace playatlas {
namespace {

void copyFromView(QTableView* view, bool onlySelected) {
    // More would stall the window; an export has no such limit.
    constexpr std::size_t mostCells = 60'000;
    const QAbstractItemModel* model = view->model();
    if (model == nullptr) {
        return;
    }
    const auto cellsOf = [&](const auto& textOf) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            if (!view->isColumnHidden(column)) {
                cells << textOf(column).toString();
            }
        }
        return cells;
    };
    std::vector<QStringList> rows{
        cellsOf([&](int column) { return model->headerData(column, Qt::Horizontal); })};
    const QItemSelection selection = view->selectionModel()->selection();
    for (int row = 0; row < model->rowCount(); ++row) {
        const auto covers = [row](const QItemSelectionRange& range) {
            return row >= range.top() && row <= range.bottom();
        };
        if (!view->isRowHidden(row) && (!onlySelected || std::ranges::any_of(selection, covers))) {
            rows.push_back(cellsOf([&](int column) { return model->index(row, column).data(); }));
        }
        if (rows.size() * rows.front().size() > mostCells) {
            QToolTip::showText(
                view->mapToGlobal(view->rect().center()),
                Tr::tr("That is too much to copy. Select fewer rows, or export them."), view);
            return;
        }
    }
    copyRows(rows);
}

} // namespace

void copyRows(const std::vector<QStringList>& rows) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter cells(buffer, '\t');
    for (const QStringList& row : rows) {
        cells.row(row);
    }
    QGuiApplication::clipboard()->setText(QString::fromUtf8(buffer.data()));
}

void enableCopying(QTableView* view) {
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* selected = view->addAction(Tr::tr("Copy rows"), QKeySequence::Copy, view,
                                        [view] { copyFromView(view, true); });
    selected->setShortcutContext(Qt::WidgetShortcut);
    view->addAction(Tr::tr("Copy table"), view, [view] { copyFromView(view, false); });
}

} // namespace playatlas
