#include "core/workflow/prepare.h"

#include "core/io/column_typing.h"
#include "core/io/input_file.h"
#include "core/io/sheet_reader.h"
#include "core/prepare/join_keys.h"
#include "core/workflow/replay.h"

#include <QFileInfo>

#include <algorithm>

namespace playatlas {

std::vector<DataStep> stepsOf(const Study& study) {
    return study.episodes->preparation ? study.episodes->preparation->steps
                                       : std::vector<DataStep>();
}

QStringList stepSentences(const Study& study) {
    QStringList sentences;
    for (const DataStep& step : stepsOf(study)) {
        sentences << stepSentence(step);
    }
    return sentences;
}

Study withSteps(Study study, std::vector<DataStep> steps, const Progress& progress,
                const std::vector<ColumnSetting>& settings) {
    Preparation preparation = preparationOf(study);
    preparation.steps = std::move(steps);
    return withPreparation(std::move(study), std::move(preparation), settings, progress);
}

Study withStep(const Study& study, DataStep step, const Progress& progress) {
    std::vector<DataStep> steps = stepsOf(study);
    steps.push_back(std::move(step));
    return withSteps(study, std::move(steps), progress);
}

Study withWords(Study study, std::size_t column, const ColumnWords& words) {
    Episodes episodes = *study.episodes;
    episodes.table =
        episodes.table.replaced(column, episodes.table.column(column).withWords(words));
    study.episodes = std::make_shared<const Episodes>(std::move(episodes));
    return study;
}

Join joinOfFile(const Table& episodes, const QString& path, const ReadOptions& options,
                const Progress& progress) {
    const TypedTable typed = namingFile(path, [&] {
        const Sheet sheet = readSheet(path, options, progress.part(0, 0.5));
        return typeColumns(sheet, std::vector<std::optional<Role>>(sheet.width()), options,
                           progress.part(0.5, 1));
    });
    return withGuessedKeys({.fileName = QFileInfo(path).fileName(),
                            .sheet = options.sheet,
                            .table = typed.table,
                            .notices = typed.notices},
                           episodes);
}

Join joinOfFileBeside(const Table& episodes, const QString& path, const QString& sheet,
                      const ReadOptions& ofTable, const Progress& progress) {
    ReadOptions options{ofTable.encoding, sheet};
    try {
        return joinOfFile(episodes, path, options, progress);
    } catch (const Error&) {
        if (!ofTable.decimal && !ofTable.dates) {
            throw;
        }
    }
    options.decimal = ofTable.decimal;
    options.dates = ofTable.dates;
    return joinOfFile(episodes, path, options, progress);
}

StepsFile stepsFileOf(const Study& study) {
    const Preparation preparation = preparationOf(study);
    std::vector<ColumnSetting> settings = settingsOf(study.table());
    for (const ColumnSetting& used : settingsOf(preparation.source)) {
        if (!std::ranges::contains(settings, used.name, &ColumnSetting::name)) {
            settings.push_back(used);
        }
    }
    return {preparation.reading, preparation.steps, settings};
}

void writeStepsFile(QIODevice& device, const Study& study) {
    device.write(stepsFileText(stepsFileOf(study)));
}

StepsFile readStepsFile(const QString& path) {
    return namingFile(path, [&] { return parseStepsFile(readText(path)); });
}

QStringList joinedFileNames(const StepsFile& file) {
    QStringList names;
    for (const DataStep& step : file.steps) {
        if (const auto* join = std::get_if<Join>(&step)) {
            names << join->fileName;
        }
    }
    return names;
}

Study withStepsFile(Study study, StepsFile file, const QStringList& joinPaths,
                    const Progress& progress) {
    qsizetype next = 0;
    for (DataStep& step : file.steps) {
        if (auto* join = std::get_if<Join>(&step)) {
            *join = withTableOf(*join, joinOfFileBeside({}, joinPaths.value(next++), join->sheet,
                                                        file.reading, progress.part(0, 0)));
        }
    }
    return withSteps(std::move(study), std::move(file.steps), progress, file.columns);
}

QString encodingOf(const Study& study) {
    return study.episodes->preparation ? study.episodes->preparation->reading.encoding : QString();
}

} // namespace playatlas
