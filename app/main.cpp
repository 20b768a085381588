#include "app/command_frame.h"
#include "app/terminal.h"
#include "core/base/language.h"
#include "core/base/wording.h"
#include "ui/shell/run_window.h"

#include <QApplication>
#include <QTemporaryDir>

#include <array>

namespace playatlas {
namespace {

/// Qt would take arguments such as -style for itself, so it gets none.
template <typename Application>
int withApplication(char** argv, const std::function<int()>& work) {
    int count = 1;
    const Application application(count, argv);
    QCoreApplication::setOrganizationName("Playatlas");
    QCoreApplication::setApplicationName("Playatlas");
    QCoreApplication::setApplicationVersion(PLAYATLAS_VERSION);
    useLanguage(systemLanguage(), QLocale::system());
    return work();
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

int runProgram(int argc, char** argv) {
    const std::array commands{makeDescribeCommand(), makeMapCommand(),      makeLearnCommand(),
                              makeRulesCommand(),    makeEpisodesCommand(), makeReportCommand(),
                              makeFollowUpCommand(), makeExportCommand(),   makeApplyCommand()};
    CommandLine line(Tr::tr("Player types, preferences and experience rules from a playtest. "
                            "Without a command, opens the window."),
                     "Playatlas " PLAYATLAS_VERSION);
    CommandFrame frame;
    for (const auto& command : commands) {
        Options options = line.addCommand(command->name(), command->description());
        frame.declare(*command, options);
    }
    StudySources toOpen;
    Options windowOptions = line.options();
    windowOptions.text("FILE", "", toOpen.path, Tr::tr("A table or a study to open in the window"));
    declareSourceOptions(windowOptions, toOpen);
    if (const auto status = line.parse(argc, argv)) {
        return *status;
    }
    for (const auto& command : commands) {
        if (!line.chose(command->name())) {
            continue;
        }
        if (toOpen != StudySources()) {
            printLines(stderr, {Tr::tr("Put the command first, before its input and options.")});
            return 2;
        }
        const auto run = [&] { return frame.run(*command, QStringList(argv + 1, argv + argc)); };
        if (!command->paints()) {
            return withApplication<QCoreApplication>(argv, run);
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt looks for this folder as it starts, and complains where there is no desktop session.
        const QTemporaryDir runtimeFolder;
        qputenv("XDG_RUNTIME_DIR", runtimeFolder.path().toLocal8Bit());
        return withApplication<QApplication>(argv, run);
    }
    if (!hasDisplay()) {
        printLines(stderr, {Tr::tr("There is no display to open the window on. "
                                   "For the commands, which need none, see playatlas --help.")});
        return 1;
    }
    return withApplication<QApplication>(argv, [&] { return runWindow(toOpen); });
}

} // namespace
} // namespace playatlas

int main(int argc, char** argv) {
    return playatlas::runProgram(argc, argv);
}
