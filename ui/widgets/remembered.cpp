#include "ui/widgets/remembered.h"

#include <QCoreApplication>
#include <QSettings>
#include <QThreadPool>

#include <mutex>

namespace playatlas {
namespace {

std::mutex unwrittenMutex;
QVariantHash unwritten;

QVariant unwrittenValue(const QString& key) {
    const std::scoped_lock lock(unwrittenMutex);
    return unwritten.value(key);
}

QThreadPool& writer() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(1);
        qAddPostRoutine([] { writer().waitForDone(); });
        return made;
    }();
    return *pool;
}

void writeLatest(const QString& key) {
    if (const QVariant value = unwrittenValue(key); value.isValid()) {
        QSettings().setValue(key, value);
        const std::scoped_lock lock(unwrittenMutex);
        if (unwritten.value(key) == value) {
            unwritten.remove(key);
        }
    }
}

} // namespace

QVariant remembered(const QString& key) {
    const QVariant value = unwrittenValue(key);
    return value.isValid() ? value : QSettings().value(key);
}

void remember(const QString& key, const QVariant& value) {
    const std::scoped_lock lock(unwrittenMutex);
    unwritten[key] = value;
    writer().start([key] { writeLatest(key); });
}

} // namespace playatlas
