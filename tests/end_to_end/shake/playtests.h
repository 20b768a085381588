#pragma once

#include <QDir>

namespace playatlas::shake {

/// Fills the folder with files to open, join, attach and import, some of them awkward or broken.
/// Returns those that a visit may start from.
QStringList writePlaytests(const QDir& folder);

} // namespace playatlas::shake
