#include "app/usage.h"

#include "app/terminal.h"
#include "core/base/wording.h"

namespace playatlas {
namespace {

QStringList helpSection(const QString& title, const std::vector<Usage::Entry>& entries) {
    std::vector<QStringList> rows;
    rows.reserve(entries.size());
    for (const Usage::Entry& entry : entries) {
        constexpr qsizetype widest = 30;
        if (entry.spelling.size() > widest) {
            rows.insert(rows.end(), {{{}, entry.spelling}, {{}, {}, entry.help}});
        } else {
            rows.push_back({{}, entry.spelling, entry.help});
        }
    }
    return rows.empty() ? QStringList() : QStringList{{}, title} + alignedLines(rows);
}

QString roff(QString text) {
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-");
}

QStringList roffEntries(const std::vector<Usage::Entry>& entries) {
    QStringList lines;
    for (const Usage::Entry& entry : entries) {
        lines << ".TP"
              << "\\fB" + roff(entry.spelling) + "\\fR" << roff(entry.help);
    }
    return lines;
}

} // namespace

QStringList helpLines(const Usage& usage) {
    std::vector<Usage::Entry> commands;
    commands.reserve(usage.commands.size());
    for (const Usage& command : usage.commands) {
        commands.push_back({command.name, command.description});
    }
    return QStringList{usage.description, {}, Tr::tr("Usage: %1").arg(usage.synopsis)} +
           helpSection(Tr::tr("Commands:"), commands) +
           helpSection(Tr::tr("Options:"), usage.options) +
           helpSection(Tr::tr("Options of every command:"), usage.sharedOptions);
}

QStringList manualPageLines(const Usage& program) {
    QStringList lines{".TH PLAYATLAS 1 \"\" Playatlas \"User Commands\"",
                      ".SH NAME",
                      "playatlas \\- player types, preferences and rules from a playtest",
                      ".SH SYNOPSIS",
                      roff(program.synopsis),
                      ".SH DESCRIPTION",
                      roff(program.description),
                      ".SH COMMANDS"};
    for (const Usage& command : program.commands) {
        lines << ".SS " + roff(command.synopsis) << roff(command.description)
              << roffEntries(command.options);
    }
    return lines << ".SH OPTIONS OF EVERY COMMAND"
                 << roffEntries(program.commands.front().sharedOptions) << ".SH EXIT STATUS"
                 << "0 on success, 1 for a refusal with its reason, and 2 for wrong usage."
                 << ".SH EXAMPLE"
                 << roff("playatlas report episodes.csv --pairs pairs.csv --out report.html")
                 << ".SH SEE ALSO"
                 << "The manual: press F1 in the window, or read share/doc/playatlas/manual.";
}

} // namespace playatlas
