#pragma once

class QTableView;

namespace playatlas {

/// Lets a click on a heading, the keyboard and the context menu move the header's sort indicator.
/// The sorting itself is the owner's, on QHeaderView::sortIndicatorChanged, so that it can be done
/// by a worker.
void enableSorting(QTableView* view);

} // namespace playatlas
