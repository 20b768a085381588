#include "tests/end_to_end/shake/controls.h"

#include "core/prepare/formula.h"
#include "tests/end_to_end/shake/journal.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace playatlas::shake {
namespace {

template <typename... Widgets>
bool isA(const QWidget* widget) {
    return (... || (qobject_cast<const Widgets*>(widget) != nullptr));
}

QString nameOf(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return QStringList{widget.metaObject()->className(), widget.objectName(),
                       button != nullptr ? button->text() : QString(), widget.accessibleName()}
        .join(u' ');
}

/// How much there is to try on it; nothing on what only holds or labels other widgets.
double interestOf(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (isA<QLabel, QScrollArea>(&widget) || isA<QAbstractSpinBox, QComboBox>(parent) ||
        (isA<QAbstractScrollArea>(parent) && !isA<QAbstractItemView>(&widget))) {
        return 0;
    }
    if (isA<QScrollBar>(&widget)) {
        return 0.2;
    }
    if (isA<QAbstractButton>(&widget)) {
        return widget.property("popup").toBool() ? 5 : 1;
    }
    if (isA<QAbstractItemView, QLineEdit, QMenuBar>(&widget)) {
        return 3;
    }
    const bool control = isA<QAbstractScrollArea, QAbstractSpinBox, QComboBox>(&widget);
    return control || widget.findChild<QWidget*>() == nullptr ? 1.5 : 0;
}

void scrollIntoView(QWidget& widget) {
    for (QWidget* outer = widget.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer);
            area != nullptr && area->widget()->isAncestorOf(&widget)) {
            area->ensureWidgetVisible(&widget);
        }
    }
}

QRect reachableArea(const QWidget& widget) {
    const QRect seen = widget.visibleRegion().boundingRect();
    return seen.isEmpty() ? widget.rect() : seen;
}

template <typename Thing>
struct Candidate {
    Thing* thing;
    QString name;
    double weight;
};

} // namespace

double Controls::freshness(const QString& name) const {
    return 1 / std::sqrt(1.0 + uses_.value(name));
}

void Controls::workOneIn(QWidget& window) {
    std::vector<Candidate<QWidget>> found;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool usable = widget->isVisible() && widget->isEnabled() &&
                            widget->window() == &window && !widget->size().isEmpty();
        if (const double interest = usable ? interestOf(*widget) : 0; interest > 0) {
            const QString name = nameOf(*widget);
            found.push_back({widget, name, interest * freshness(name)});
        }
    }
    if (!found.empty()) {
        const Candidate<QWidget>& chosen = dice_.weighted(found);
        ++uses_[chosen.name];
        journal::note("use " + chosen.name);
        scrollIntoView(*chosen.thing);
        work(*chosen.thing);
    }
}

void Controls::work(QWidget& control) {
    if (isA<QAbstractButton, QComboBox>(&control)) {
        // A check box answers only where its box and its text are.
        hands_.click(control, {std::min(8, control.width() / 2), control.height() / 2});
    } else if (isA<QAbstractSpinBox>(&control)) {
        typeInto(control, someNumber());
    } else if (isA<QLineEdit, QPlainTextEdit>(&control)) {
        typeInto(control, dice_.chance(0.3) ? someNumber() : someText());
    } else if (auto* view = qobject_cast<QAbstractItemView*>(&control)) {
        workView(*view);
    } else if (const auto* bar = qobject_cast<QMenuBar*>(&control)) {
        hands_.click(*bar, bar->actionGeometry(dice_.oneOf(bar->actions())).center());
    } else if (const auto* area = qobject_cast<QAbstractScrollArea*>(&control)) {
        workSurface(*area->viewport());
    } else {
        workSurface(control);
    }
}

void Controls::typeInto(const QWidget& field, const QString& text) {
    journal::note("  type " + text);
    hands_.click(field, {std::min(8, field.width() / 2), field.height() / 2});
    // What starts with a space goes on from the text that is there.
    hands_.key(text.startsWith(u' ') ? QKeyCombination(Qt::Key_End) : Qt::CTRL | Qt::Key_A);
    if (text.isEmpty()) {
        hands_.key(Qt::Key_Backspace);
    } else {
        hands_.type(text);
    }
    if (dice_.chance(0.8)) {
        hands_.key(dice_.oneOf({Qt::Key_Return, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Up}));
    }
}

void Controls::workView(QAbstractItemView& view) {
    QWidget& rows = *view.viewport();
    const QRect area = reachableArea(rows);
    QPoint point = dice_.pointIn(area);
    for (int tries = 0; tries < 5 && !view.indexAt(point).isValid(); ++tries) {
        point = dice_.pointIn(area);
    }
    if (dice_.chance(0.3)) {
        workSurface(rows);
    } else if (dice_.chance(0.25)) {
        // Where a tick or a branch's arrow would be.
        hands_.click(rows, {12, point.y()});
    } else {
        hands_.click(rows, point, {.modifiers = someModifiers()});
    }
    if (dice_.chance(0.1)) {
        hands_.type(someText());
        hands_.key(Qt::Key_Tab);
    }
}

void Controls::workSurface(QWidget& surface) {
    const QPoint point = dice_.pointIn(reachableArea(surface));
    switch (dice_.between(0, 8)) {
    case 0:
        journal::note("  context menu");
        hands_.click(surface, point, {.button = Qt::RightButton});
        break;
    case 1:
        journal::note("  scroll");
        hands_.scroll(surface, point, dice_.between(-9, 9));
        break;
    case 2:
        journal::note("  tooltip");
        hands_.askForToolTip(surface, point);
        break;
    case 3:
        journal::note("  double click");
        hands_.doubleClick(surface, point);
        break;
    case 4:
    case 5:
        hands_.click(surface, point);
        pressSomeKeys();
        break;
    default:
        drawOn(surface, dice_.chance(0.3));
    }
}

void Controls::drawOn(const QWidget& surface, bool byClicks) {
    const QRect area = reachableArea(surface);
    const Hands::Grip grip{dice_.chance(0.9) ? Qt::LeftButton : Qt::MiddleButton, someModifiers()};
    journal::note(byClicks ? "  a few clicks" : "  drag");
    QPoint point = dice_.pointIn(area);
    hands_.press(surface, point, grip);
    for (int corners = dice_.between(2, 4); corners > 0; --corners) {
        if (byClicks) {
            hands_.release(surface, point, grip);
            point = dice_.pointIn(area);
            hands_.press(surface, point, grip);
        } else {
            point = dice_.pointIn(area.adjusted(-30, -30, 30, 30));
            hands_.move(surface, point, grip);
        }
        if (dice_.chance(0.04)) {
            journal::note("  and a key in mid-gesture");
            hands_.key(dice_.oneOf<QKeyCombination>(
                {Qt::Key_Escape, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, Qt::Key_B}));
        }
    }
    hands_.release(surface, point, grip);
    if (byClicks) {
        hands_.key(Qt::Key_Return);
    }
}

void Controls::pressSomeKeys() {
    for (int count = dice_.between(0, 4); count > 0; --count) {
        const auto keys = dice_.oneOf<QKeyCombination>(
            {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End,
             Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Return, Qt::Key_Delete, Qt::Key_Plus,
             Qt::Key_Minus, Qt::Key_BracketRight, Qt::Key_Tab, Qt::SHIFT | Qt::Key_Down,
             Qt::CTRL | Qt::Key_A, Qt::CTRL | Qt::Key_C});
        journal::note("  press " + QKeySequence(keys).toString());
        hands_.key(keys);
    }
}

void Controls::answerPopup(QWidget& popup) {
    const auto* menu = qobject_cast<QMenu*>(&popup);
    const auto* list = popup.findChild<QAbstractItemView*>();
    if (dice_.chance(0.07) || (menu == nullptr && list == nullptr)) {
        journal::note("back out of the popup");
        hands_.key(Qt::Key_Escape);
    } else if (menu != nullptr) {
        pickFrom(*menu);
    } else {
        const int row = dice_.between(0, std::min(list->model()->rowCount() - 1, 24));
        journal::note("choose " + list->model()->index(row, 0).data().toString());
        hands_.key(Qt::Key_Home);
        for (int step = 0; step < row; ++step) {
            hands_.key(Qt::Key_Down);
        }
        hands_.key(Qt::Key_Return);
    }
}

void Controls::pickFrom(const QMenu& menu) {
    std::vector<Candidate<QAction>> items;
    for (QAction* action : menu.actions()) {
        if (action->isVisible() && action->isEnabled() && !action->isSeparator() &&
            menu.rect().contains(menu.actionGeometry(action).center())) {
            items.push_back({action, action->text(), freshness(action->text())});
        }
    }
    if (items.empty()) {
        hands_.key(Qt::Key_Escape);
        return;
    }
    const Candidate<QAction>& chosen = dice_.weighted(items);
    ++uses_[chosen.name];
    journal::note("pick " + chosen.name);
    hands_.click(menu, menu.actionGeometry(chosen.thing).center());
}

QString Controls::someText() {
    const QString column = columnNames_.isEmpty() ? "x" : dice_.oneOf(columnNames_);
    const QString operand = formulaName(column);
    const QString comparison = dice_.oneOf({" > ", " < ", " = "}) + someNumber();
    if (dice_.chance(0.5)) {
        return dice_.oneOf<QString>({operand + comparison, comparison, column, operand + " / 0",
                                     operand + " * 1e300", "missing(" + operand + ')'});
    }
    return dice_.oneOf<QString>({"", " ", "a", "Sneaks", "player type", "A, B", "<b>&amp;</b> & <i",
                                 "%1 %2 %n [*]", "=1+1", "\"'\\/..", "((", "{player}/{level}.csv",
                                 "Größe 探索者 🎮", "مرحبا", QString("long words ").repeated(40)});
}

QString Controls::someNumber() {
    return dice_.chance(0.7) ? QString::number(dice_.between(0, 12))
                             : dice_.oneOf({"-1", "0.5", "0.01", "40", "100", "99999999999",
                                            "1e308", "-1e308", "1e-320", "NaN", "1,5"});
}

Qt::KeyboardModifiers Controls::someModifiers() {
    return dice_.chance(0.7) ? Qt::NoModifier
                             : dice_.oneOf({Qt::ShiftModifier, Qt::ControlModifier});
}

} // namespace playatlas::shake
