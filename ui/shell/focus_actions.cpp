#include "ui/shell/focus_actions.h"

#include "core/base/wording.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QPointer>

#include <functional>
#include <memory>

namespace playatlas {
namespace {

/// What the keys would do in that control: an action of its own, or else its slot of that name.
std::function<void()> commandOf(QWidget* control, const QKeySequence& keys, const char* slot) {
    if (control == nullptr || !control->isVisible()) {
        return {};
    }
    for (QAction* action : control->actions()) {
        if (action->shortcut() == keys) {
            return [action] { action->trigger(); };
        }
    }
    const auto* view = qobject_cast<QAbstractItemView*>(control);
    if ((view != nullptr && view->selectionMode() == QAbstractItemView::SingleSelection) ||
        control->metaObject()->indexOfSlot(QByteArray(slot).append("()").constData()) < 0) {
        return {};
    }
    return [control, slot] { QMetaObject::invokeMethod(control, slot); };
}

} // namespace

void addFocusActions(QMenu& menu) {
    // The menu bar itself takes the focus while the keyboard walks through it.
    const auto control = std::make_shared<QPointer<QWidget>>();
    QObject::connect(qApp, &QApplication::focusChanged, &menu, [control](QWidget*, QWidget* now) {
        if (now != nullptr && !now->inherits("QMenuBar") && !now->inherits("QMenu")) {
            *control = now;
        }
    });
    const auto add = [&](const QString& title, const QKeySequence& keys, const char* slot) {
        // The controls handle the keys themselves, so the menu only shows them.
        QAction* action = menu.addAction(title + u'\t' + keys.toString(QKeySequence::NativeText));
        QObject::connect(action, &QAction::triggered, action, [control, keys, slot] {
            if (const auto command = commandOf(*control, keys, slot)) {
                command();
            }
        });
        QObject::connect(&menu, &QMenu::aboutToShow, action, [action, control, keys, slot] {
            action->setEnabled(commandOf(*control, keys, slot) != nullptr);
        });
    };
    add(Tr::tr("Cu&t"), QKeySequence::Cut, "cut");
    add(Tr::tr("&Copy"), QKeySequence::Copy, "copy");
    add(Tr::tr("&Paste"), QKeySequence::Paste, "paste");
    add(Tr::tr("Select &all"), QKeySequence::SelectAll, "selectAll");
}

} // namespace playatlas
