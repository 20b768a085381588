#include "ui/pages/data/name_picker.h"

#include "core/base/wording.h"
#include "ui/pages/data/preview_dialog.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace playatlas {

NamePicker::NamePicker(PreviewDialog& dialog, QStringList names, const QStringList& chosen)
    : names_(std::move(names)) {
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    setMenu(new QMenu(this));
    setChosen(chosen);
    connect(this, &NamePicker::picked, &dialog, &PreviewDialog::formChanged);
    connect(menu(), &QMenu::aboutToShow, this, [this] {
        constexpr qsizetype mostListed = 1000;
        menu()->clear();
        QStringList listed = names_.mid(0, mostListed) + chosen_;
        listed.removeDuplicates();
        for (const QString& name : listed) {
            QAction* action = menu()->addAction(withoutMnemonic(name), this, [this, name] {
                QStringList toggled = chosen_;
                setChosen(toggled.removeOne(name) ? toggled : toggled << name);
                Q_EMIT picked();
            });
            action->setCheckable(true);
            action->setChecked(chosen_.contains(name));
        }
    });
}

void NamePicker::setChosen(const QStringList& chosen) {
    chosen_ = chosen;
    const QString text = chosen.isEmpty() ? Tr::tr("Choose…") : chosen.join(Tr::tr(", "));
    // Qt drops the left padding of a button that has a menu.
    constexpr QChar enSpace(0x2002);
    setText(enSpace + withoutMnemonic(fontMetrics().elidedText(text, Qt::ElideRight, 230)));
}

} // namespace playatlas
