#pragma once

#include "core/base/stopwatch.h"

#include <QTimer>

#include <algorithm>
#include <ctime>

namespace playatlas {

/// Finds the longest stretch in which the GUI thread did not get round to its timers, and so would
/// not have answered the user either.
class StallMeter {
public:
    struct Reading {
        double seconds = 0;
        double longestStall = 0;
        /// In the thread's own processor time, which other programs do not add to.
        double longestBusy = 0;
    };

    StallMeter() {
        heartbeat_.setTimerType(Qt::PreciseTimer);
        QObject::connect(&heartbeat_, &QTimer::timeout, [this] { beat(); });
        heartbeat_.start(2);
    }

    void restart() {
        clock_ = {};
        reading_ = {};
        busyAtBeat_ = threadSeconds();
    }

    /// Since the last restart.
    Reading read() {
        beat();
        return reading_;
    }

private:
    static double threadSeconds() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
    }

    void beat() {
        const double now = clock_.seconds();
        const double busy = threadSeconds();
        reading_ = {now, std::max(reading_.longestStall, now - reading_.seconds),
                    std::max(reading_.longestBusy, busy - busyAtBeat_)};
        busyAtBeat_ = busy;
    }

    QTimer heartbeat_;
    Stopwatch clock_;
    Reading reading_;
    double busyAtBeat_ = 0;
};

} // namespace playatlas
