#pragma once

class QMenu;

namespace playatlas {

/// Adds Cut, Copy, Paste and Select all, which act on whichever control has the keyboard.
void addFocusActions(QMenu& menu);

} // namespace playatlas
