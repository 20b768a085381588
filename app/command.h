#pragma once

#include "app/options.h"
#include "app/terminal.h"
#include "core/base/progress.h"
#include "core/io/output_files.h"
#include "core/workflow/open_study.h"

#include <QJsonObject>

namespace playatlas {

/// What a command works on, and what it leaves behind.
struct Run {
    Study
        study; ///< Opened from INPUT, with --seed applied. --save keeps it as the command left it.
    Progress progress;
    OutputFiles files; ///< They replace existing files only once the whole run has succeeded.
    bool json = false;
    QJsonObject summary;     ///< Printed with --json.
    QStringList lines;       ///< Printed without it.
    QStringList notices;     ///< For standard error.
    QStringList commandLine; ///< As typed, but with files by their names alone.
};

/// One command. The frame around it deals with INPUT, the options that all commands share,
/// printing, and the exit status: throw an Error to refuse.
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual const char* name() const = 0;
    virtual QString description() const = 0;
    virtual void declare(Options& options) = 0;
    /// For a command whose input is not one table or study, with open().
    virtual void declareInput(Options& options, StudySources& sources);
    virtual Study open(const StudySources& sources, Run& run);
    /// Whether it paints, and so needs a QApplication.
    virtual bool paints() const { return false; }
    virtual void run(Run& run) = 0;
};

std::unique_ptr<Command> makeDescribeCommand();
std::unique_ptr<Command> makeMapCommand();
std::unique_ptr<Command> makeLearnCommand();
std::unique_ptr<Command> makeRulesCommand();
std::unique_ptr<Command> makeEpisodesCommand();
std::unique_ptr<Command> makeReportCommand();
std::unique_ptr<Command> makeFollowUpCommand();
std::unique_ptr<Command> makeExportCommand();
std::unique_ptr<Command> makeApplyCommand();

} // namespace playatlas
