#include "core/workflow/file_survey.h"

#include "core/io/sheet_reader.h"
#include "core/logs/events.h"
#include "core/table/names.h"

#include <QFileInfo>

namespace playatlas {

FileSurvey surveyFiles(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return {sheetNamesOf(path), {}};
    }
    const FolderFile first = listFolder(path, {}).files.front();
    return {sheetNamesOf(first.path), first.relativePath, guessPathPattern(path)};
}

bool looksLikeLog(const Table& table) {
    const auto columnCalled = [&](const QStringList& keys) {
        return std::ranges::find_if(table.columns(), [&](const Column& column) {
            return keys.contains(nameKey(column.name()));
        });
    };
    const auto event = columnCalled({"event", "eventname", "eventtype", "action"});
    const auto time = columnCalled({"time", "timestamp", "tick", "t", "ts", "frame"});
    return event != table.columns().end() && !event->isNumber() && time != table.columns().end() &&
           table.withRole(Role::Experience).empty();
}

LogSurvey surveyLogs(const QStringList& paths, const Recipe& recipe, std::size_t mostEvents,
                     const Progress& progress) {
    const FolderListing logs = listLogs(paths, recipe.reading.files);
    LogSurvey survey{logColumns(logs, recipe.reading), withGuessedColumns(recipe, logs), {}};
    if (survey.columns.contains(survey.guessed.event) &&
        survey.columns.contains(survey.guessed.time)) {
        const TextList names = readEvents(logs, survey.guessed, progress, mostEvents).names.labels;
        for (std::size_t code = 0; code < names.size(); ++code) {
            survey.events << names.text(code);
        }
        survey.events.sort(Qt::CaseInsensitive);
    }
    return survey;
}

} // namespace playatlas
