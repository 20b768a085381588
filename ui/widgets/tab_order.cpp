#include "ui/widgets/tab_order.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace playatlas {
namespace {

void addLaidOut(const QLayout* layout, QList<QWidget*>& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr) {
            widgets << item->widget();
        }
        addLaidOut(item->layout(), widgets);
    }
}

QList<QWidget*> childrenAsRead(const QWidget* parent) {
    QList<QWidget*> laidOut;
    addLaidOut(parent->layout(), laidOut);
    QList<QWidget*> others = parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return child->isWindow() || laidOut.contains(child); });
    std::ranges::stable_sort(
        others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return laidOut + others;
}

bool isUsable(const QWidget* widget) {
    return widget->isVisible() && widget->isEnabled();
}

bool standsForItsGroup(const QAbstractButton* button) {
    if (QAbstractButton* chosen = button->group()->checkedButton(); chosen && isUsable(chosen)) {
        return button == chosen;
    }
    const QList<QAbstractButton*> buttons = button->group()->buttons();
    return button == *std::ranges::find_if(buttons, isUsable);
}

bool takesTab(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    if (button != nullptr && button->group() != nullptr && button->group()->exclusive()) {
        return standsForItsGroup(button);
    }
    if (const auto* area = qobject_cast<const QScrollArea*>(widget)) {
        // One that holds controls follows the focus by itself.
        return area->verticalScrollBar()->maximum() > 0 && tabStops(area->widget()).isEmpty();
    }
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
}

void addUsable(QWidget* widget, QList<QWidget*>& widgets) {
    if (isUsable(widget)) {
        widgets << widget;
        for (QWidget* child : childrenAsRead(widget)) {
            addUsable(child, widgets);
        }
    }
}

} // namespace

QList<QWidget*> tabStops(QWidget* root) {
    QList<QWidget*> stops;
    addUsable(root, stops);
    stops.removeIf([](const QWidget* widget) { return !takesTab(widget); });
    return stops;
}

bool focusNextStop(QWidget* window, bool forwards) {
    QList<QWidget*> widgets;
    addUsable(window, widgets);
    if (!forwards) {
        std::ranges::reverse(widgets);
    }
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(window->focusWidget()) + 1);
    const auto next = std::ranges::find_if(widgets, takesTab);
    if (next != widgets.end()) {
        (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
    return next != widgets.end();
}

} // namespace playatlas
