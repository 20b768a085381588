#pragma once

#include "core/study/preparation.h"
#include "core/study/study.h"

class QIODevice;

namespace playatlas {

std::vector<DataStep> stepsOf(const Study& study);
QStringList stepSentences(const Study& study);

/// Makes the table anew from what was read. Roles and words stay with the columns of their names,
/// unless `settings` has others, and pairs follow their episodes.
Study withSteps(Study study, std::vector<DataStep> steps, const Progress& progress = {},
                const std::vector<ColumnSetting>& settings = {});
Study withStep(const Study& study, DataStep step, const Progress& progress = {});

Study withWords(Study study, std::size_t column, const ColumnWords& words);

/// Reads a table to join, and guesses the keys.
Join joinOfFile(const Table& episodes, const QString& path, const ReadOptions& options = {},
                const Progress& progress = {});

/// The same for a file that has no options of its own. It is read in the encoding of the study's
/// table, whose decimal mark and order of dates settle only what the file leaves open.
Join joinOfFileBeside(const Table& episodes, const QString& path, const QString& sheet,
                      const ReadOptions& ofTable, const Progress& progress = {});

StepsFile stepsFileOf(const Study& study);
void writeStepsFile(QIODevice& device, const Study& study);
StepsFile readStepsFile(const QString& path);

/// Replaces the study's steps, roles and words with the file's. `joinPaths` has a path for each of
/// its joins, in order.
Study withStepsFile(Study study, StepsFile file, const QStringList& joinPaths,
                    const Progress& progress = {});
/// The names of the files that its joins read the last time.
QStringList joinedFileNames(const StepsFile& file);

/// The one that the table was read in, which the files that go with it are likely to share.
QString encodingOf(const Study& study);

} // namespace playatlas
