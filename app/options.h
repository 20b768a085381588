#pragma once

#include <QStringList>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace CLI {
class App;
}

namespace playatlas {

/// Declares a command's options. It keeps CLI11, which takes ten seconds to compile, in one file.
/// A value outside its stated range or choices is wrong usage: exit status 2.
class Options {
public:
    template <typename T>
    using Choices = std::vector<std::pair<QString, T>>;

    explicit Options(CLI::App& command) : command_(command) {}

    void flag(const char* name, bool& target, const QString& help);
    /// `valueName` stands for the value in the help: FILE, NAME. A name without dashes is
    /// positional.
    void text(const char* name, const char* valueName, QString& target, const QString& help,
              bool required = false);
    /// Comma-separated, and may be repeated.
    void list(const char* name, const char* valueName, QStringList& target, const QString& help);
    /// May be repeated; a comma is part of the value.
    void repeated(const char* name, const char* valueName, QStringList& target, const QString& help,
                  bool required = false);
    /// Calls `parse` with the value. It throws an Error to say what is wrong with it.
    void custom(const char* name, const QString& valueName,
                const std::function<void(const QString&)>& parse, const QString& help);
    void number(const char* name, std::optional<double>& target, double least, double most,
                const QString& help);
    void integer(const char* name, std::optional<std::int64_t>& target, std::int64_t least,
                 std::int64_t most, const QString& help);

    template <typename T>
    void choice(const char* name, std::optional<T>& target, const Choices<T>& choices,
                const QString& help) {
        pick(
            name, wordsOf(choices), false,
            [&target, choices](std::size_t index) { target = choices[index].second; }, help);
    }

    /// Any number of the choices, comma-separated.
    template <typename T>
    void choiceList(const char* name, std::vector<T>& target, const Choices<T>& choices,
                    const QString& help) {
        pick(
            name, wordsOf(choices), true,
            [&target, choices](std::size_t index) { target.push_back(choices[index].second); },
            help);
    }

    /// The options that follow are those that every command takes.
    void beginShared();
    /// Makes it wrong usage to give both.
    void exclusive(const char* name, const char* other);

private:
    template <typename T>
    static QStringList wordsOf(const Choices<T>& choices) {
        QStringList words;
        for (const auto& choice : choices) {
            words << choice.first;
        }
        return words;
    }

    void pick(const char* name, const QStringList& words, bool many,
              const std::function<void(std::size_t)>& picked, const QString& help);

    CLI::App& command_;
};

/// The program's arguments, and its commands.
class CommandLine {
public:
    CommandLine(const QString& description, const QString& version);
    ~CommandLine();
    CommandLine(const CommandLine&) = delete;
    CommandLine& operator=(const CommandLine&) = delete;

    Options options();
    Options addCommand(const char* name, const QString& description);

    /// Returns the exit status if the program is done: help was printed, or the usage was wrong.
    std::optional<int> parse(int argc, char** argv);
    bool chose(const char* command) const;

private:
    std::unique_ptr<CLI::App> app_;
};

} // namespace playatlas
