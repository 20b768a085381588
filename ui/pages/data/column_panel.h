#pragma once

#include "core/table/table.h"

#include <QObject>

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace playatlas {

class Inspector;
class InspectorSection;

/// The commonest first.
inline constexpr std::array rolesAsOffered{Role::Observable,   Role::Experience, Role::Design,
                                           Role::Controllable, Role::Profile,    Role::Player,
                                           Role::Id,           Role::Note,       Role::Ignore};

/// The inspector's part about the selected columns: their role, and the words for one of them.
class ColumnPanel : public QObject {
    Q_OBJECT

public:
    explicit ColumnPanel(Inspector& inspector);

    void show(const Table& table, const std::vector<std::size_t>& columns);

Q_SIGNALS:
    void roleChosen(playatlas::Role role);
    void wordsEdited(const playatlas::ColumnWords& words);

private:
    QLabel* heading_;
    QButtonGroup* roles_;
    QLabel* explanation_;
    InspectorSection* wordsSection_ = nullptr;
    QLineEdit* title_;
    QLineEdit* unit_;
    QLineEdit* lowEnd_;
    QLineEdit* highEnd_;
    ColumnWords words_;
};

} // namespace playatlas
