#pragma once

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>
#include <QWidget>

#include <functional>
#include <stdexcept>

class QComboBox;

/// Drives real widgets as a user would. These throw when the user could not do the thing.
namespace playatlas::test {

/// The application in the light theme, off screen, with settings of its own.
class TestApplication {
public:
    TestApplication(int& argc, char** argv);
    ~TestApplication();
    TestApplication(const TestApplication&) = delete;
    TestApplication& operator=(const TestApplication&) = delete;

private:
    QTemporaryDir home_;
    std::unique_ptr<QApplication> application_;
};

/// Shows a top-level widget; a page gets the room that it has in a window of 1366×768.
void showWidget(QWidget& widget, QSize size = {1266, 690});

/// The visible descendant of that type, and of that object name if one is given.
template <typename Widget>
Widget* find(const QWidget& root, const QString& name = {}) {
    for (Widget* widget : root.findChildren<Widget*>(name)) {
        if (widget->isVisible()) {
            return widget;
        }
    }
    throw std::runtime_error(std::string("no visible ") + Widget::staticMetaObject.className() +
                             " " + name.toStdString());
}

/// Clicks the visible button with this object name, text or accessible name.
void click(const QWidget& root, const QString& button);
/// Picks an item with the arrow keys.
void choose(QComboBox* box, const QString& item);
/// Opens the menu with this title below `root`, and picks an item with the keyboard.
void chooseFromMenu(const QWidget& root, const QString& menu, const QString& item);
/// Presses at the first point, moves through the others, and lets go.
void drag(QWidget* widget, const QList<QPoint>& path, Qt::KeyboardModifiers modifiers = {});

void waitUntil(const std::function<bool()>& condition);
/// Waits until a running job offers its Cancel button, which quick work never shows.
void waitForCancelButton(const QWidget& root);
/// Waits until no Job below `root` is running.
void waitForJobs(const QObject& root);
using DialogAnswer = std::function<void(QWidget&)>;
/// Runs `action`, and `answer` on the modal dialog that it opens; `next` on the one after that.
void withDialog(const std::function<void()>& action, const DialogAnswer& answer,
                const DialogAnswer& next = {});
void answerFileDialog(QWidget& dialog, const QString& path);
/// Runs `action`, and types the path into the file dialog that it opens.
void withFileDialog(const QString& path, const std::function<void()>& action);

/// The text of every visible label below `root`, one a line.
QString visibleText(const QWidget& root);
/// Saves NAME.png if the variable PLAYATLAS_SCREENSHOTS names a folder.
void screenshot(QWidget& widget, const QString& name);

} // namespace playatlas::test
