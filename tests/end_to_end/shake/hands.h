#pragma once

#include <QEvent>
#include <QPoint>

#include <deque>
#include <functional>

class QWidget;

namespace playatlas::shake {

/// Mouse and keyboard. A gesture is queued as single events, which are sent one for each turn of
/// the event loop: any of them may open a menu or dialog, and not return until that is closed.
/// Mouse events go to the window, which finds their widget as it does for a real mouse.
class Hands {
public:
    struct Grip {
        Qt::MouseButton button = Qt::LeftButton;
        Qt::KeyboardModifiers modifiers;
    };

    void press(const QWidget& widget, QPoint point, Grip grip);
    void move(const QWidget& widget, QPoint point, Grip grip = {Qt::NoButton, {}});
    void release(const QWidget& widget, QPoint point, Grip grip);
    void click(const QWidget& widget, QPoint point, Grip grip = {Qt::LeftButton, {}});
    void clickMiddleOf(const QWidget& widget);
    void doubleClick(const QWidget& widget, QPoint point);
    void scroll(const QWidget& widget, QPoint point, int notches);
    void askForToolTip(QWidget& widget, QPoint point);
    void dropFile(QWidget& window, const QString& path);
    /// As by the button in its frame.
    void close(QWidget& window);

    /// These go to whatever has the keyboard when their turn comes.
    void key(QKeyCombination keys);
    void type(const QString& text);

    void then(std::function<void()> step) { steps_.push_back(std::move(step)); }
    bool idle() const { return steps_.empty(); }
    void sendNext();

private:
    void mouse(QEvent::Type type, const QWidget& widget, QPoint point, Grip grip);

    std::deque<std::function<void()>> steps_;
};

/// The menu, dialog or window that input would go to; null if none is shown.
QWidget* frontWindow();

} // namespace playatlas::shake
