#pragma once

#include <QVariant>

/// Values that last from one run to the next.
namespace playatlas {

/// Invalid if there is none.
QVariant remembered(const QString& key);
/// Returns at once: QSettings waits for the disk, which may be busy, so a worker writes it.
void remember(const QString& key, const QVariant& value);

} // namespace playatlas
