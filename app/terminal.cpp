#include "app/terminal.h"

#include <unistd.h>

#include <condition_variable>
#include <cwchar>

namespace playatlas {
namespace {

QByteArray printable(QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n') {
            letter = u' ';
        }
    }
    return text.toUtf8();
}

/// A terminal gives two cells to a Japanese letter, which the C library knows in such a locale.
qsizetype cellsTaken(const QString& text) {
    qsizetype cells = 0;
    for (const char32_t letter : text.toUcs4()) {
        cells += std::abs(wcwidth(static_cast<wchar_t>(letter)));
    }
    return cells;
}

void drawUntilStopped(const std::stop_token& stop, const ProgressMonitor& monitor) {
    constexpr int width = 24;
    constexpr auto clearLine = "\r\033[K";
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any wake;
    while (!wake.wait_for(lock, stop, std::chrono::milliseconds(200),
                          [&] { return stop.stop_requested(); })) {
        const QByteArray bar = QByteArray(static_cast<int>(width * monitor.fraction()), '#');
        std::fprintf(stderr, "%s[%s] %s", clearLine, bar.leftJustified(width, '.').constData(),
                     printable(monitor.stage().left(48)).constData());
    }
    std::fputs(clearLine, stderr);
}

} // namespace

QStringList alignedLines(const std::vector<QStringList>& rows) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            widths[column] = std::max(widths[column], cellsTaken(row[column]));
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            line += row[column] + QString(widths[column] + 2 - cellsTaken(row[column]), u' ');
        }
        lines << line + row.value(row.size() - 1);
    }
    return lines;
}

void printLines(std::FILE* stream, const QStringList& lines) {
    for (const QString& line : lines) {
        std::fprintf(stream, "%s\n", printable(line).constData());
    }
}

TerminalProgress::TerminalProgress() {
    if (isatty(STDERR_FILENO) != 0) {
        drawer_ = std::jthread(
            [this](const std::stop_token& stop) { drawUntilStopped(stop, *monitor_); });
    }
}

} // namespace playatlas
