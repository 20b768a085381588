#include "tests/end_to_end/shake/hands.h"

#include <QApplication>
#include <QMimeData>
#include <QPointer>
#include <QTest>
#include <QWindow>

namespace playatlas::shake {
namespace {

void sendKey(Qt::Key key, const QString& text, Qt::KeyboardModifiers modifiers) {
    if (QWidget* front = frontWindow()) {
        QWidget* focused = front->focusWidget();
        const bool takes = focused != nullptr && focused->isVisible() && focused->isEnabled();
        QTest::sendKeyEvent(QTest::Click, takes ? focused : front, key, text, modifiers);
    }
}

} // namespace

QWidget* frontWindow() {
    QWidget* front = QApplication::activePopupWidget();
    front = front != nullptr ? front : QApplication::activeModalWidget();
    if (front != nullptr) {
        return front;
    }
    for (QWidget* window : QApplication::topLevelWidgets()) {
        const bool shown = window->isVisible() && window->windowType() != Qt::ToolTip &&
                           !window->testAttribute(Qt::WA_DontShowOnScreen);
        if (shown && (front == nullptr || front->inherits("playatlas::MainWindow"))) {
            front = window;
        }
    }
    return front;
}

void Hands::sendNext() {
    const std::function<void()> step = std::move(steps_.front());
    steps_.pop_front();
    step();
}

void Hands::mouse(QEvent::Type type, const QWidget& widget, QPoint point, Grip grip) {
    then([=, window = QPointer(widget.window()->windowHandle()),
          place = widget.mapTo(widget.window(), point)] {
        if (window && window->isVisible()) {
            QMouseEvent event(type, place, window->mapToGlobal(place),
                              type == QEvent::MouseMove ? Qt::NoButton : grip.button,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : grip.button,
                              grip.modifiers);
            QCoreApplication::sendEvent(window, &event);
        }
    });
}

void Hands::press(const QWidget& widget, QPoint point, Grip grip) {
    move(widget, point);
    mouse(QEvent::MouseButtonPress, widget, point, grip);
}

void Hands::move(const QWidget& widget, QPoint point, Grip grip) {
    mouse(QEvent::MouseMove, widget, point, grip);
}

void Hands::release(const QWidget& widget, QPoint point, Grip grip) {
    mouse(QEvent::MouseButtonRelease, widget, point, grip);
}

void Hands::click(const QWidget& widget, QPoint point, Grip grip) {
    press(widget, point, grip);
    release(widget, point, grip);
}

void Hands::clickMiddleOf(const QWidget& widget) {
    click(widget, widget.rect().center());
}

void Hands::doubleClick(const QWidget& widget, QPoint point) {
    click(widget, point);
    mouse(QEvent::MouseButtonDblClick, widget, point, {});
    release(widget, point, {});
}

void Hands::scroll(const QWidget& widget, QPoint point, int notches) {
    then([=, window = QPointer(widget.window()->windowHandle()),
          place = widget.mapTo(widget.window(), point)] {
        if (window) {
            QWheelEvent event(place, window->mapToGlobal(place), {}, {0, 120 * notches},
                              Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(window, &event);
        }
    });
}

void Hands::askForToolTip(QWidget& widget, QPoint point) {
    move(widget, point);
    then([point, target = QPointer(&widget)] {
        if (target && target->isVisible()) {
            QHelpEvent event(QEvent::ToolTip, point, target->mapToGlobal(point));
            QCoreApplication::sendEvent(target, &event);
        }
    });
}

void Hands::dropFile(QWidget& window, const QString& path) {
    then([&window, path] {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &enter);
        QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window, &drop);
    });
}

void Hands::close(QWidget& window) {
    then([shown = QPointer(&window)] {
        if (shown) {
            shown->close();
        }
    });
}

void Hands::key(QKeyCombination keys) {
    then([keys] {
        const bool prints = keys.key() <= Qt::Key_AsciiTilde && !keys.keyboardModifiers();
        sendKey(keys.key(), prints ? QString(QChar(keys.key())) : QString(),
                keys.keyboardModifiers());
    });
}

void Hands::type(const QString& text) {
    then([text] { sendKey(Qt::Key_A, text, {}); });
}

} // namespace playatlas::shake
