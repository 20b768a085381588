#pragma once

#include <QString>

#include <cstdint>

/// What was done lately. It is printed when the program fails, crashes, hangs or gets a warning.
namespace playatlas::shake::journal {

/// Call before the application is made. With `verbose`, each line is also printed at once.
void watch(bool verbose);
void beginVisit(std::uint64_t seed);
void note(const QString& line);
/// A long time without this counts as a hang.
void beat();
[[noreturn]] void fail(const QString& reason);

} // namespace playatlas::shake::journal
