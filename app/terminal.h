#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <cstdio>
#include <thread>

namespace playatlas {

/// Rows of cells as lines whose columns line up.
QStringList alignedLines(const std::vector<QStringList>& rows);

/// Prints users' text without letting its control characters steer the terminal.
void printLines(std::FILE* stream, const QStringList& lines);

/// While it lives, draws a progress bar on standard error if that is a terminal.
class TerminalProgress {
public:
    TerminalProgress();
    Progress progress() const { return Progress(monitor_); }

private:
    std::shared_ptr<ProgressMonitor> monitor_ = std::make_shared<ProgressMonitor>();
    std::jthread drawer_;
};

} // namespace playatlas
