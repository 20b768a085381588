#include "core/logs/log_files.h"

#include "core/base/wording.h"
#include "core/io/input_file.h"
#include "core/io/sheet_reader.h"
#include "core/table/names.h"

#include <QFileInfo>

namespace playatlas {
namespace {

QString firstCalled(const QStringList& columns, const QStringList& usualNames) {
    const auto index = findAnyName(columns, usualNames);
    return index ? columns[static_cast<qsizetype>(*index)] : QString();
}

FolderListing listFile(const QString& path, bool alone) {
    const QFileInfo file(path);
    return {{"file"}, {{path, alone ? file.fileName() : path, {file.completeBaseName()}}}};
}

} // namespace

FolderListing listLogs(const QStringList& paths, const QString& pattern) {
    FolderListing all;
    for (const QString& path : paths) {
        const FolderListing own = QFileInfo(path).isDir()
                                      ? namingFile(path, [&] { return listFolder(path, pattern); })
                                      : listFile(path, paths.size() == 1);
        if (!all.files.empty() && own.columns != all.columns) {
            throw Error(Tr::tr("A pattern for paths applies to folders, and %1 is a file.")
                            .arg(quoted(path)));
        }
        all.columns = own.columns;
        all.files.append_range(own.files);
        all.notices << own.notices;
    }
    return all;
}

QStringList logColumns(const FolderListing& logs, const ReadOptions& reading) {
    QStringList names;
    for (auto file = logs.files.begin(); file != logs.files.end() && names.isEmpty(); ++file) {
        namingFile(file->path, [&] {
            return readSheetInPieces(file->path, reading, [&](const Sheet& sheet) {
                names = sheet.names;
                return false;
            });
        });
    }
    if (names.isEmpty()) {
        throw Error(Tr::tr("The logs are empty."));
    }
    names = logs.columns + names;
    names.removeDuplicates();
    return names;
}

Recipe withGuessedColumns(Recipe recipe, const FolderListing& logs) {
    if (!recipe.event.isEmpty() && !recipe.time.isEmpty() && !recipe.by.isEmpty()) {
        return recipe;
    }
    const QStringList columns = logColumns(logs, recipe.reading);
    if (recipe.event.isEmpty()) {
        recipe.event =
            firstCalled(columns, {"event", "event name", "event type", "action", "type", "name"});
    }
    if (recipe.time.isEmpty()) {
        recipe.time = firstCalled(columns, {"time", "timestamp", "tick", "t", "ts", "seconds",
                                            "frame", "datetime", "date"});
    }
    if (recipe.by.isEmpty()) {
        const QString player =
            firstCalled(columns, {"player", "player id", "participant", "user", "user id"});
        const QString part = firstCalled(
            columns, {"episode", "session", "session id", "match", "run", "order", "level"});
        recipe.by = logs.columns == QStringList{"file"} && !player.isEmpty()
                        ? QStringList{player, part}
                        : (logs.columns + QStringList{player});
        recipe.by.removeAll(QString());
        recipe.by.removeDuplicates();
    }
    return recipe;
}

} // namespace playatlas
