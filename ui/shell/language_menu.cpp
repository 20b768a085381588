#include "ui/shell/language_menu.h"

#include "core/base/language.h"
#include "core/base/wording.h"
#include "ui/widgets/remembered.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>

namespace playatlas {
namespace {

constexpr auto languageKey = "language";

/// Empty for the system's.
QString chosenLanguage() {
    return remembered(languageKey).toString();
}

} // namespace

QString windowLanguage() {
    return chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage();
}

void addLanguageMenu(QMenu& parent) {
    QMenu* menu = parent.addMenu(Tr::tr("L&anguage"));
    auto* group = new QActionGroup(menu);
    const auto offer = [&](const QString& title, const QString& code) {
        QAction* action = menu->addAction(title, menu, [code, window = parent.parentWidget()] {
            remember(languageKey, code);
            if (windowLanguage() != currentLanguage()) {
                QMessageBox::information(
                    window, Tr::tr("Language"),
                    Tr::tr("The language changes the next time that Playatlas starts."));
            }
        });
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
        group->addAction(action);
    };
    offer(Tr::tr("The &system's language"), {});
    for (const Language& language : languages) {
        offer(language.ownName, language.code);
    }
}

} // namespace playatlas
