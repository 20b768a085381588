#pragma once

#include "core/base/progress.h"
#include "core/logs/recipe.h"
#include "core/table/table.h"
#include "core/workflow/path_patterns.h"

/// What a dialog needs to know of files before it can offer choices about them.
namespace playatlas {

struct FileSurvey {
    QStringList sheets;  ///< Of a workbook.
    QString examplePath; ///< Of a folder: its first table, from there.
    PathGuess guessed;   ///< Of a folder.
};

FileSurvey surveyFiles(const QString& path);

/// Whether the rows seem to be events rather than episodes.
bool looksLikeLog(const Table& table);

struct LogSurvey {
    QStringList columns;
    Recipe guessed;
    QStringList events; ///< Among the first, sorted; none until the event and time are known.
};

LogSurvey surveyLogs(const QStringList& paths, const Recipe& recipe, std::size_t mostEvents,
                     const Progress& progress = {});

} // namespace playatlas
