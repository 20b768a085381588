#pragma once

#include <QList>

class QWidget;

/// Qt's own order is that in which widgets were made, and pages make theirs as results arrive.
namespace playatlas {

/// What Tab stops at below `root`, in the order of the layouts. A group of which one button is
/// chosen is one stop, within which the arrow keys move.
QList<QWidget*> tabStops(QWidget* root);

/// Moves the focus to the next or previous of tabStops(); for a window's focusNextPrevChild().
bool focusNextStop(QWidget* window, bool forwards);

} // namespace playatlas
