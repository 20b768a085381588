#pragma once

#include "tests/ui_support/driving.h"
#include "ui/document/document.h"
#include "ui/shell/main_window.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTableView>

namespace playatlas::test {

/// A person at the window.
struct Designer {
    MainWindow window;

    Designer() { test::showWidget(window, {1366, 768}); }

    const Study& study() const { return window.document()->study(); }
    bool sees(const QString& text) const { return test::visibleText(window).contains(text); }

    void click(const QString& button) {
        test::click(window, button);
        test::waitForJobs(window);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) {
        // Off screen, a closed popup does not give the keyboard back.
        window.activateWindow();
        test::waitUntil([&] { return QGuiApplication::focusWindow() == window.windowHandle(); });
        QTest::keyClick(&window, key, modifiers);
        test::waitForJobs(window);
    }

    void type(const QString& field, const QString& text) {
        auto* edit = find<QLineEdit>(window, field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
        QTest::keyClick(edit, Qt::Key_Return);
        test::waitForJobs(window);
    }

    void clickRow(const QString& table, int row, Qt::KeyboardModifiers modifiers = {}) {
        auto* view = find<QTableView>(window, table);
        const QModelIndex index = view->model()->index(row, 0);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(index).center());
        test::waitForJobs(window);
    }

    void choose(const QString& box, const QString& start) {
        auto* combo = find<QComboBox>(window, box);
        playatlas::test::choose(combo,
                                combo->itemText(combo->findText(start, Qt::MatchStartsWith)));
        test::waitForJobs(window);
    }

    /// Does what opens a file dialog, and answers it.
    void withFile(const QString& path, const std::function<void()>& action) {
        test::withFileDialog(path, action);
        test::waitForJobs(window);
    }

    void open(const QString& path) {
        withFile(path, [&] { press(Qt::Key_O); });
    }
};

} // namespace playatlas::test
