#include "ui/widgets/sorting.h"

#include "core/base/wording.h"

#include <QAction>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace playatlas {
namespace {

void moveIndicator(const QTableView& view, int step, bool reverse) {
    QHeaderView* header = view.horizontalHeader();
    if (header->count() == 0) {
        return;
    }
    const int section = std::clamp(header->sortIndicatorSection() + step, 0, header->count() - 1);
    const bool descending = (header->sortIndicatorOrder() == Qt::DescendingOrder) != reverse;
    header->setSortIndicator(section, descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    const int left = header->sectionPosition(section);
    const int right = left + header->sectionSize(section);
    QScrollBar* bar = view.horizontalScrollBar();
    bar->setValue(std::min(left, std::max(bar->value(), right - view.viewport()->width())));
}

} // namespace

void enableSorting(QTableView* view) {
    view->horizontalHeader()->setSortIndicatorShown(true);
    const auto add = [view](const QString& title, Qt::Key key, int step) {
        view->addAction(title, Qt::ALT | key, view,
                        [view, step] { moveIndicator(*view, step, step == 0); })
            ->setShortcutContext(Qt::WidgetShortcut);
    };
    view->addAction(QString())->setSeparator(true);
    add(Tr::tr("Sort by the next column"), Qt::Key_Right, 1);
    add(Tr::tr("Sort by the previous column"), Qt::Key_Left, -1);
    add(Tr::tr("Reverse the order"), Qt::Key_Down, 0);
}

} // namespace playatlas
