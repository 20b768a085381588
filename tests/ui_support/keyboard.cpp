#include "tests/ui_support/keyboard.h"

#include "tests/ui_support/driving.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>
#include <QComboBox>
#include <QScrollArea>
#include <QSet>

namespace playatlas::test {
namespace {

QSet<const QWidget*> reachedByTab(QWidget& window) {
    window.activateWindow();
    waitUntil([&] { return window.isActiveWindow(); });
    QSet<const QWidget*> reached;
    for (bool isNew = true; isNew;) {
        QWidget* focused = window.focusWidget();
        QTest::keyClick(focused != nullptr ? focused : &window, Qt::Key_Tab);
        isNew = !reached.contains(window.focusWidget());
        reached << window.focusWidget();
    }
    // Arrow keys move within a group of which one button is chosen.
    for (const QWidget* widget : QSet(reached)) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        if (button != nullptr && button->group() != nullptr && button->group()->exclusive()) {
            for (const QAbstractButton* other : button->group()->buttons()) {
                reached << other;
            }
        }
    }
    return reached;
}

bool isControl(const QWidget* widget) {
    const bool partOfAField = widget->parentWidget()->inherits("QLineEdit") ||
                              widget->inherits("QTableCornerButton") ||
                              widget->focusProxy() != nullptr;
    // Such a picture takes a click's focus only so that Escape can end a drag; fields do the same
    // job.
    const bool justDragged =
        widget->inherits("playatlas::FigureView") && widget->focusPolicy() == Qt::ClickFocus;
    const bool takesKeys = widget->focusPolicy() != Qt::NoFocus && !justDragged &&
                           !widget->inherits("QLabel") &&
                           qobject_cast<const QScrollArea*>(widget) == nullptr;
    return !partOfAField && (takesKeys || widget->inherits("QAbstractButton"));
}

bool hasName(QWidget* widget) {
    // Qt offers a list's current item as its name, which does not say what the list is for.
    if (qobject_cast<QComboBox*>(widget) != nullptr) {
        return !widget->accessibleName().isEmpty();
    }
    return !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
}

QString whereabouts(const QWidget* widget) {
    QStringList path;
    for (; widget != nullptr; widget = widget->parentWidget()) {
        const QString kind = widget->metaObject()->className();
        if (path.isEmpty() || kind.startsWith("playatlas")) {
            path << QStringList{kind, widget->objectName(), widget->property("text").toString()}
                        .join(u' ')
                        .simplified();
        }
    }
    return path.join(" in ");
}

} // namespace

QStringList keyboardFaults(QWidget& window) {
    const QSet<const QWidget*> reached = reachedByTab(window);
    QStringList faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->window() != &window || !widget->isVisible() || !widget->isEnabled()) {
            continue;
        }
        if (isControl(widget) && !reached.contains(widget)) {
            faults << "out of reach of Tab: " + whereabouts(widget);
        }
        if ((isControl(widget) || reached.contains(widget)) && !hasName(widget)) {
            faults << "no accessible name: " + whereabouts(widget);
        }
    }
    return faults;
}

} // namespace playatlas::test
