#pragma once

#include "app/command.h"

namespace playatlas {

/// Declares the options that say how to read INPUT; the window takes them too.
void declareSourceOptions(Options& options, StudySources& sources);
void declareLanguageOption(Options& options, std::optional<QString>& code);

/// What all commands share: their common options, opening INPUT, saving, printing, exit status.
class CommandFrame {
public:
    void declare(Command& command, Options& options);
    int run(Command& command, const QStringList& arguments) const;

private:
    void chooseWording(const Command& command) const;
    void runOrThrow(Command& command, Run& run) const;

    StudySources sources_;
    std::optional<std::int64_t> seed_;
    std::optional<std::int64_t> threads_;
    std::optional<QString> language_;
    QString vectorTarget_;
    QString savePath_;
    bool json_ = false;
};

} // namespace playatlas
