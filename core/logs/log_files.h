#pragma once

#include "core/io/folder.h"
#include "core/logs/recipe.h"

namespace playatlas {

/// The files and folders as one listing; with several, each file's name is the column "file".
FolderListing listLogs(const QStringList& paths, const QString& pattern);

/// The columns of the paths, then those of the first log that has any.
QStringList logColumns(const FolderListing& logs, const ReadOptions& reading);

/// Fills in `event`, `time` and `by` where they are empty, going by the columns' names.
Recipe withGuessedColumns(Recipe recipe, const FolderListing& logs);

} // namespace playatlas
