#include "ui/figures/gui_painting.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPicture>
#include <QThread>

namespace playatlas {

void paintByGuiThread(QPainter& painter, const std::function<void(QPainter&)>& paint) {
    if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
        paint(painter);
        return;
    }
    QPicture picture;
    const auto record = [&, hints = painter.renderHints()] {
        QPainter recorder(&picture);
        recorder.setRenderHints(hints);
        paint(recorder);
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), record, Qt::BlockingQueuedConnection);
    painter.save();
    // Playing would scale it from the screen's resolution to the device's.
    painter.scale(1.0 * picture.logicalDpiX() / painter.device()->logicalDpiX(),
                  1.0 * picture.logicalDpiY() / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace playatlas
