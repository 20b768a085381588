#pragma once

#include <QStringList>

class QWidget;

namespace playatlas::test {

/// Presses Tab all the way round a window. Lists each visible control that it missed, and each
/// that a screen reader would find no name for.
QStringList keyboardFaults(QWidget& window);

} // namespace playatlas::test
