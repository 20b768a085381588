#pragma once

#include <QString>

class QMenu;

namespace playatlas {

/// The code of the language that the user chose for the window, or else the system's.
QString windowLanguage();

void addLanguageMenu(QMenu& parent);

} // namespace playatlas
