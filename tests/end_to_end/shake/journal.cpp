#include "tests/end_to_end/shake/journal.h"

#include "core/base/stopwatch.h"

#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace playatlas::shake::journal {
namespace {

// Plain buffers, since a signal handler reads them.
using Line = std::array<char, 200>;
Line heading;
std::array<Line, 40> lines;
std::size_t noted = 0;
bool echoes = false;
std::array<struct sigaction, NSIG> earlierHandlers;

void print(const char* text) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text, std::strlen(text));
}

void printAndDie(int signal) {
    static std::atomic_flag printed;
    if (!printed.test_and_set()) {
        print(signal == SIGALRM ? "FAILED: the program hangs.\n" : "");
        print(heading.data());
        for (std::size_t line = noted - std::min(noted, lines.size()); line < noted; ++line) {
            print(lines.at(line % lines.size()).data());
        }
    }
    if (signal == SIGALRM) {
        std::abort();
    }
    // The fault recurs on return, and then reaches a sanitizer's handler if there is one.
    sigaction(signal, &earlierHandlers.at(signal), nullptr);
}

} // namespace

void watch(bool verbose) {
    echoes = verbose;
    struct sigaction handler{};
    handler.sa_handler = printAndDie;
    handler.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) {
        sigaction(signal, &handler, &earlierHandlers.at(signal));
    }
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        // Text read in the wrong encoding has scripts for which the machine may have no font.
        const bool lacksFont = message.contains("OpenType support missing");
        if (type != QtDebugMsg && type != QtInfoMsg && !lacksFont) {
            fail("Qt warns: " + message);
        }
    });
}

void beginVisit(std::uint64_t seed) {
    std::snprintf(heading.data(), heading.size(),
                  "To go this way again, set PLAYATLAS_SHAKE_SEED=%s. The last actions:\n",
                  std::to_string(seed).c_str());
    noted = 0;
}

void note(const QString& line) {
    static const Stopwatch clock;
    Line& kept = lines.at(noted++ % lines.size());
    std::snprintf(kept.data(), kept.size(), "%9.3f  %.180s\n", clock.seconds(),
                  qUtf8Printable(line.simplified()));
    if (echoes) {
        print(kept.data());
    }
}

void beat() {
    constexpr unsigned patienceSeconds = 180;
    alarm(patienceSeconds);
}

void fail(const QString& reason) {
    print(qUtf8Printable("FAILED: " + reason + u'\n'));
    std::abort();
}

} // namespace playatlas::shake::journal
