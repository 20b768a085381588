#include "ui/pages/data/column_panel.h"

#include "core/base/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>

namespace playatlas {

ColumnPanel::ColumnPanel(Inspector& inspector)
    : QObject(&inspector), heading_(makeLabel({}, TextStyle::Heading)),
      roles_(new QButtonGroup(this)), explanation_(makeLabel({}, TextStyle::Caption)),
      title_(new QLineEdit), unit_(new QLineEdit), lowEnd_(new QLineEdit), highEnd_(new QLineEdit) {
    InspectorSection* section = inspector.addSection({});
    section->add(heading_);
    auto* choices = new QWidget;
    auto* grid = new QGridLayout(choices);
    grid->setContentsMargins({});
    for (int place = 0; const Role role : rolesAsOffered) {
        auto* button = new QRadioButton(roleTitle(role));
        button->setToolTip(plainToolTip(roleExplanation(role)));
        roles_->addButton(button, static_cast<int>(role));
        grid->addWidget(button, place % 5, place / 5);
        ++place;
    }
    section->add(choices);
    explanation_->setMinimumHeight(32);
    explanation_->setAlignment(Qt::AlignTop);
    section->add(explanation_);
    connect(roles_, &QButtonGroup::idClicked, this,
            [this](int role) { Q_EMIT roleChosen(static_cast<Role>(role)); });

    wordsSection_ = inspector.addSection(Tr::tr("Words for it"));
    title_->setObjectName("displayName");
    wordsSection_->addField(Tr::tr("Display name"), title_,
                            Tr::tr("What every sentence and chart calls this column."));
    wordsSection_->addRow(Tr::tr("Unit"), unit_);
    wordsSection_->addRow(Tr::tr("Low means"), lowEnd_, Tr::tr("Such as “died early”."));
    wordsSection_->addRow(Tr::tr("High means"), highEnd_, Tr::tr("Such as “survived”."));
    for (const QLineEdit* edit : {title_, unit_, lowEnd_, highEnd_}) {
        connect(edit, &QLineEdit::textEdited, this, [this] {
            Q_EMIT wordsEdited({title_->text().trimmed(), unit_->text().trimmed(),
                                lowEnd_->text().trimmed(), highEnd_->text().trimmed(), words_.steps,
                                words_.isDate});
        });
    }
}

void ColumnPanel::show(const Table& table, const std::vector<std::size_t>& columns) {
    const Column* first = columns.empty() ? nullptr : &table.column(columns.front());
    const bool oneRole = first != nullptr && std::ranges::all_of(columns, [&](std::size_t index) {
                             return table.column(index).role() == first->role();
                         });
    const auto shortened = [this](const QString& name) {
        return heading_->fontMetrics().elidedText(name, Qt::ElideMiddle, 230);
    };
    heading_->setText(
        columns.size() == 1
            ? Tr::tr("Role of %1").arg(quoted(shortened(first->name())))
            : Tr::tr("Role of %n column(s)", nullptr, static_cast<int>(columns.size())));
    explanation_->setText(
        oneRole
            ? roleExplanation(first->role())
            : Tr::tr("Select columns, with Shift or Ctrl for many, and choose a role for all."));
    roles_->setExclusive(false);
    for (QAbstractButton* button : roles_->buttons()) {
        button->setChecked(oneRole && roles_->id(button) == static_cast<int>(first->role()));
        button->setEnabled(first != nullptr);
    }
    roles_->setExclusive(true);

    wordsSection_->setVisible(columns.size() == 1);
    if (columns.size() != 1) {
        return;
    }
    words_ = first->words();
    title_->setPlaceholderText(first->name());
    const auto showText = [](QLineEdit* edit, const QString& text) {
        // Not while it is being typed, where a closing space would vanish.
        if (edit->text().trimmed() != text &&
            !(edit->hasFocus() && text.isEmpty() && edit->text() == edit->placeholderText())) {
            edit->setText(text);
        }
    };
    showText(title_, words_.title == first->name() ? QString() : words_.title);
    showText(unit_, words_.unit);
    showText(lowEnd_, words_.lowEnd);
    showText(highEnd_, words_.highEnd);
    for (QLineEdit* edit : {unit_, lowEnd_, highEnd_}) {
        InspectorSection::setFieldVisible(edit, first->isNumber());
    }
}

} // namespace playatlas
