#include "app/options.h"

#include "app/terminal.h"
#include "app/usage.h"
#include "core/base/error.h"
#include "core/base/wording.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace playatlas {
namespace {

constexpr auto sharedGroup = "shared";

CLI::Option* addOption(CLI::App& command, const char* name, const QString& valueName,
                       const std::function<void(const QString&)>& take, const QString& help) {
    const auto takeAll = [name, take](const CLI::results_t& values) {
        try {
            for (const std::string& value : values) {
                take(QString::fromStdString(value));
            }
        } catch (const Error& error) {
            throw CLI::ValidationError(name, error.what());
        }
        return true;
    };
    return command.add_option(name, takeAll, help.toStdString())
        ->type_name(valueName.toStdString());
}

Usage usageOf(const CLI::App& command) {
    Usage usage{QString::fromStdString(command.get_name()),
                QString::fromStdString(command.get_description())};
    QStringList synopsis{"playatlas", command.get_parent() == nullptr ? "[COMMAND]" : usage.name};
    for (const CLI::Option* option : command.get_options()) {
        const QString spelling =
            QString::fromStdString(option->get_name() + ' ' + option->get_type_name()).trimmed();
        if (option->get_required() || option->get_positional()) {
            synopsis << (option->get_required() ? spelling : u'[' + spelling + u']');
        }
        if (option != command.get_help_ptr() && !option->get_group().empty()) {
            (option->get_group() == sharedGroup ? usage.sharedOptions : usage.options)
                .push_back({spelling, QString::fromStdString(option->get_description())});
        }
    }
    usage.synopsis = (synopsis << "[OPTION...]").join(u' ');
    for (const CLI::App* each : command.get_subcommands({})) {
        usage.commands.push_back(usageOf(*each));
    }
    return usage;
}

/// CLI11 words its own errors in English, so only the names of the options are taken from them.
QString usageProblem(const CLI::App& program, const CLI::ParseError& error) {
    static const QRegularExpression optionName(R"(--[\w-]+|^[A-Z]{2,})");
    QString said = QString::fromUtf8(error.what());
    QStringList names;
    for (const QRegularExpressionMatch& name : optionName.globalMatch(said)) {
        names << name.captured();
    }
    if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
        return Tr::tr("%1 is required.").arg(names.value(0));
    }
    if (dynamic_cast<const CLI::ExcludesError*>(&error) != nullptr) {
        return Tr::tr("%1 cannot be used with %2.").arg(names.value(0), names.value(1));
    }
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr) {
        return Tr::tr("Give %1 once, with one value.").arg(names.value(0));
    }
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr) {
        QStringList extras;
        for (const std::string& extra : program.remaining(true)) {
            extras << QString::fromStdString(extra);
        }
        return Tr::tr("Not understood: %1.").arg(quotedList(extras));
    }
    return said;
}

} // namespace

void Options::flag(const char* name, bool& target, const QString& help) {
    command_.add_flag_callback(name, [&target] { target = true; }, help.toStdString());
}

void Options::text(const char* name, const char* valueName, QString& target, const QString& help,
                   bool required) {
    addOption(
        command_, name, valueName, [&target](const QString& value) { target = value; }, help)
        ->required(required);
}

void Options::list(const char* name, const char* valueName, QStringList& target,
                   const QString& help) {
    const auto split = [&target](const QString& value) {
        for (const QString& item : value.split(u',', Qt::SkipEmptyParts)) {
            target << item.trimmed();
        }
    };
    addOption(command_, name, valueName, split, help)->take_all();
}

void Options::repeated(const char* name, const char* valueName, QStringList& target,
                       const QString& help, bool required) {
    CLI::Option* option = addOption(
        command_, name, valueName, [&target](const QString& value) { target << value; }, help);
    option->take_all()->required(required);
    if (option->get_positional()) {
        option->expected(1, -1)->allow_extra_args();
    }
}

void Options::custom(const char* name, const QString& valueName,
                     const std::function<void(const QString&)>& parse, const QString& help) {
    addOption(command_, name, valueName, parse, help);
}

void Options::number(const char* name, std::optional<double>& target, double least, double most,
                     const QString& help) {
    const auto parse = [&target, least, most](const QString& value) {
        bool isNumber = false;
        target = value.toDouble(&isNumber);
        if (!isNumber || !(*target >= least && *target <= most)) {
            throw Error(Tr::tr("%1 is not a number from %2 to %3.")
                            .arg(quoted(value), exactNumber(least), exactNumber(most)));
        }
    };
    custom(name, "X", parse, help);
}

void Options::integer(const char* name, std::optional<std::int64_t>& target, std::int64_t least,
                      std::int64_t most, const QString& help) {
    const auto parse = [&target, least, most](const QString& value) {
        bool isNumber = false;
        target = value.toLongLong(&isNumber);
        if (!isNumber || *target < least || *target > most) {
            throw Error(Tr::tr("%1 is not a whole number from %2 to %3.")
                            .arg(quoted(value), QString::number(least), QString::number(most)));
        }
    };
    custom(name, "N", parse, help);
}

void Options::pick(const char* name, const QStringList& words, bool many,
                   const std::function<void(std::size_t)>& picked, const QString& help) {
    const auto parse = [words, many, picked](const QString& value) {
        for (const QString& word : many ? value.split(u',') : QStringList{value}) {
            const qsizetype index = words.indexOf(word.trimmed().toLower());
            if (index < 0) {
                throw Error(Tr::tr("%1 is not one of %2.").arg(quoted(word), words.join(", ")));
            }
            picked(index);
        }
    };
    CLI::Option* option = addOption(command_, name, words.join(many ? u',' : u'|'), parse, help);
    if (many) {
        option->take_all();
    }
}

void Options::beginShared() {
    command_.option_defaults()->group(sharedGroup);
}

void Options::exclusive(const char* name, const char* other) {
    command_.get_option(name)->excludes(command_.get_option(other));
}

CommandLine::CommandLine(const QString& description, const QString& version)
    : app_(std::make_unique<CLI::App>(description.toStdString(), "playatlas")) {
    app_->set_version_flag("--version", version.toStdString(),
                           Tr::tr("Print the version").toStdString());
    app_->add_flag("--manual-page")->group("");
    app_->require_subcommand(0, 1);
}

CommandLine::~CommandLine() = default;

Options CommandLine::options() {
    return Options(*app_);
}

Options CommandLine::addCommand(const char* name, const QString& description) {
    return Options(*app_->add_subcommand(name, description.toStdString()));
}

std::optional<int> CommandLine::parse(int argc, char** argv) {
    constexpr int wrongUsage = 2;
    try {
        app_->parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        const std::vector<CLI::App*> chosen = app_->get_subcommands();
        printLines(stdout, helpLines(usageOf(chosen.empty() ? *app_ : *chosen.front())));
        return 0;
    } catch (const CLI::CallForVersion& version) {
        printLines(stdout, {version.what()});
        return 0;
    } catch (const CLI::ParseError& error) {
        printLines(stderr, {usageProblem(*app_, error), Tr::tr("For the options, add --help.")});
        return wrongUsage;
    }
    if (app_->count("--manual-page") > 0) {
        printLines(stdout, manualPageLines(usageOf(*app_)));
        return 0;
    }
    return std::nullopt;
}

bool CommandLine::chose(const char* command) const {
    return app_->got_subcommand(command);
}

} // namespace playatlas
