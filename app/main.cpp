#include "app/command_frame.h"
#include "core/base/language.h"
#include "core/base/wording.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/run_window.h"

#include <QApplication>
#include <QTemporaryDir>

#include <array>
#include <clocale>

namespace playatlas {
namespace {

/// Qt would take arguments such as -style for itself, so it gets none.
template <typename Application, typename Work>
auto withApplication(char** argv, const Work& work) {
    int count = 1;
    const Application application(count, argv);
    // Qt adopts the user's C locale, in which libraries would write 0,5 into a workbook.
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setOrganizationName("Playatlas");
    QCoreApplication::setApplicationName("Playatlas");
    QCoreApplication::setApplicationVersion(PLAYATLAS_VERSION);
    return work();
}

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// The arguments decide which kind of application the work needs, so they are read under one of
/// their own.
class Program {
public:
    /// Returns the exit status if there is nothing to run.
    std::optional<int> parse(int argc, char** argv) {
        useLanguage(systemLanguage(), QLocale::system());
        CommandLine line(Tr::tr("Player types, preferences and experience rules from a playtest. "
                                "Without a command, opens the window."),
                         "Playatlas " PLAYATLAS_VERSION);
        declare(line);
        if (const auto status = line.parse(argc, argv)) {
            return status;
        }
        for (const auto& command : commands_) {
            chosen_ = line.chose(command->name()) ? command.get() : chosen_;
        }
        if (chosen_ != nullptr && (toOpen_ != StudySources() || language_)) {
            printLines(stderr, {Tr::tr("Put the command first, before its input and options.")});
            return 2;
        }
        if (chosen_ == nullptr && !hasDisplay()) {
            printLines(stderr,
                       {Tr::tr("There is no display to open the window on. "
                               "For the commands, which need none, see playatlas --help.")});
            return 1;
        }
        return std::nullopt;
    }

    int run(int argc, char** argv) const {
        if (chosen_ == nullptr) {
            return withApplication<QApplication>(argv, [&] {
                useLanguage(language_.value_or(windowLanguage()),
                            language_ ? QLocale(*language_) : QLocale::system());
                return runWindow(toOpen_);
            });
        }
        const auto work = [&] { return frame_.run(*chosen_, QStringList(argv + 1, argv + argc)); };
        if (!chosen_->paints()) {
            return withApplication<QCoreApplication>(argv, work);
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt looks for this folder as it starts, and complains where there is no desktop session.
        const QTemporaryDir runtimeFolder;
        qputenv("XDG_RUNTIME_DIR", runtimeFolder.path().toLocal8Bit());
        return withApplication<QApplication>(argv, work);
    }

private:
    void declare(CommandLine& line) {
        for (const auto& command : commands_) {
            Options options = line.addCommand(command->name(), command->description());
            frame_.declare(*command, options);
        }
        Options options = line.options();
        options.text("FILE", "", toOpen_.path, Tr::tr("A table or a study to open in the window"));
        declareSourceOptions(options, toOpen_);
        declareLanguageOption(options, language_);
    }

    std::array<std::unique_ptr<Command>, 9> commands_{
        makeDescribeCommand(), makeMapCommand(),      makeLearnCommand(),
        makeRulesCommand(),    makeEpisodesCommand(), makeReportCommand(),
        makeFollowUpCommand(), makeExportCommand(),   makeApplyCommand()};
    CommandFrame frame_;
    Command* chosen_ = nullptr;
    StudySources toOpen_;
    std::optional<QString> language_;
};

} // namespace
} // namespace playatlas

int main(int argc, char** argv) {
    using playatlas::withApplication;
    playatlas::Program program;
    const auto status =
        withApplication<QCoreApplication>(argv, [&] { return program.parse(argc, argv); });
    return status ? *status : program.run(argc, argv);
}
