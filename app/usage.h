#pragma once

#include <QStringList>

#include <vector>

namespace playatlas {

/// What --help and the manual page say of the program, or of one command.
struct Usage {
    struct Entry {
        QString spelling; ///< Such as "--out FILE".
        QString help;
    };

    QString name;
    QString description;
    QString synopsis;
    std::vector<Entry> options;
    std::vector<Entry> sharedOptions; ///< Those that every command takes.
    std::vector<Usage> commands;
};

QStringList helpLines(const Usage& usage);
/// The program's page for man(1), in roff.
QStringList manualPageLines(const Usage& program);

} // namespace playatlas
