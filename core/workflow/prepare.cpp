#include "core/workflow/prepare.h"

#include "core/base/wording.h"
#include "core/io/column_typing.h"
#include "core/io/input_file.h"
#include "core/io/pairs_file.h"
#include "core/io/rankings_file.h"
#include "core/io/sheet_reader.h"
#include "core/prepare/column_steps.h"
#include "core/prepare/join.h"
#include "core/table/names.h"
#include "core/workflow/open_study.h"
#include "core/workflow/ranking_columns.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace playatlas {
namespace {

using Settings = QHash<QString, ColumnSetting>;

Preparation preparationOf(const Study& study) {
    const auto& known = study.episodes->preparation;
    Preparation preparation = known ? *known : Preparation();
    preparation.source = preparation.steps.empty() ? study.table() : preparation.source;
    return preparation;
}

std::vector<ColumnSetting> settingsOf(const Table& table) {
    std::vector<ColumnSetting> settings;
    for (const Column& column : table.columns()) {
        settings.push_back({column.name(), column.role(), column.words()});
    }
    return settings;
}

/// Applies the settings to the columns that are not among `settled`.
Table withSettings(const Table& table, const Settings& settings, const QStringList& settled = {}) {
    const QSet<QString> skipped(settled.begin(), settled.end());
    std::vector<Column> columns = table.columns();
    for (Column& column : columns) {
        const auto setting = settings.find(column.name());
        if (setting != settings.end() && !skipped.contains(column.name())) {
            ColumnWords words = setting->words;
            words.steps = column.words().steps;
            words.isDate = column.words().isDate;
            column = column.withRole(setting->role.value_or(column.role())).withWords(words);
        }
    }
    return Table(std::move(columns));
}

Prepared replay(Preparation& preparation, const std::vector<ColumnSetting>& columns,
                const Progress& progress) {
    Settings settings;
    for (const ColumnSetting& setting : columns) {
        settings[setting.name] = setting;
    }
    preparation.source = withSettings(preparation.source, settings);
    Prepared prepared{preparation.source, RowSet(preparation.source.rowCount())};
    for (std::size_t index = 0; index < preparation.steps.size(); ++index) {
        progress.report(index, preparation.steps.size());
        const QStringList before = prepared.table.names();
        try {
            applyStep(prepared, preparation.steps[index], progress.part(0, 0));
        } catch (const Error& error) {
            throw index + 1 == preparation.steps.size()
                ? error
                : Error(Tr::tr("Step %1 (%2) fails: %3")
                            .arg(QString::number(index + 1), stepSentence(preparation.steps[index]),
                                 error.message()));
        }
        prepared.table = withSettings(prepared.table, settings, before);
    }
    return prepared;
}

Table keptEpisodes(const Table& all, const std::vector<std::uint32_t>& keptRows) {
    std::vector<Column> columns;
    // Without an id an episode goes by its row, which must not shift.
    if (all.withRole(Role::Id).empty()) {
        std::vector<double> rows(keptRows.size());
        std::ranges::transform(keptRows, rows.begin(), [](std::uint32_t row) { return row + 1.0; });
        columns.push_back(
            Column::ofNumbers(unusedName(all.names(), "row"), Role::Id, std::move(rows)));
    }
    for (const Column& column : all.columns()) {
        columns.push_back(withoutUnusedLabels(column.withRows(keptRows)));
    }
    return Table(std::move(columns));
}

/// `answers` with those of `all` pairs whose episodes are both kept.
std::shared_ptr<const Answers> keptAnswers(Answers answers, const Pairs& all, const Study& study) {
    const auto& preparation = study.episodes->preparation;
    const bool excludes = preparation && !preparation->keptRows.empty();
    const auto rowNow = [&](std::uint32_t row) -> std::optional<std::uint32_t> {
        if (!excludes) {
            return row < study.table().rowCount() ? std::optional(row) : std::nullopt;
        }
        const auto& kept = preparation->keptRows;
        const auto place = std::ranges::lower_bound(kept, row);
        return place != kept.end() && *place == row
                   ? std::optional(static_cast<std::uint32_t>(place - kept.begin()))
                   : std::nullopt;
    };
    Pairs kept;
    for (const Question& question : all.questions) {
        kept.questions.push_back({question.name, {}});
    }
    for (std::size_t index = 0; index < all.pairs.size(); ++index) {
        const auto a = rowNow(all.pairs[index].a);
        const auto b = rowNow(all.pairs[index].b);
        if (a && b) {
            kept.pairs.push_back({*a, *b, all.pairs[index].first});
            if (!all.raters.empty()) {
                kept.raters.push_back(all.raters[index]);
            }
            for (std::size_t question = 0; question < all.questions.size(); ++question) {
                kept.questions[question].answers.push_back(all.questions[question].answers[index]);
            }
        }
    }
    answers.beforeExclusion = excludes ? std::make_shared<const Pairs>(all) : nullptr;
    answers.pairs = std::move(kept);
    return std::make_shared<const Answers>(std::move(answers));
}

/// What tells whether two lists of steps number the episodes alike.
std::vector<QStringList> splitsIn(const std::vector<DataStep>& steps) {
    std::vector<QStringList> variants;
    for (const DataStep& step : steps) {
        if (const auto* split = std::get_if<SplitVariants>(&step)) {
            variants.push_back(split->variants);
        }
    }
    return variants;
}

Study withPreparation(Study study, Preparation preparation,
                      const std::vector<ColumnSetting>& settings, const Progress& progress) {
    const bool sameRows = splitsIn(preparation.steps) == splitsIn(stepsOf(study));
    const Prepared prepared = replay(preparation, settings, progress);
    preparation.notices = prepared.notices;
    preparation.keptRows =
        prepared.excluded.empty()
            ? std::vector<std::uint32_t>()
            : (RowSet::all(prepared.table.rowCount()) -= prepared.excluded).rows();
    Episodes episodes = *study.episodes;
    episodes.table = preparation.keptRows.empty()
                         ? prepared.table
                         : keptEpisodes(prepared.table, preparation.keptRows);
    preparation.source = preparation.steps.empty() ? Table() : preparation.source;
    episodes.preparation = std::make_shared<const Preparation>(std::move(preparation));
    study.episodes = std::make_shared<const Episodes>(std::move(episodes));

    const auto& answers = study.answers;
    if (answers && sameRows) {
        study.answers = keptAnswers(
            *answers, answers->beforeExclusion ? *answers->beforeExclusion : answers->pairs, study);
    } else {
        study.answers = prepared.pairs
                            ? keptAnswers({{}, study.episodes->fileName}, *prepared.pairs, study)
                            : nullptr;
    }
    return study;
}

} // namespace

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
    std::vector<ColumnSetting> all = settingsOf(study.table());
    all.insert(all.end(), settings.begin(), settings.end());
    return withPreparation(std::move(study), std::move(preparation), all, progress);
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

StepsFile stepsFileOf(const Study& study) {
    const Preparation preparation = preparationOf(study);
    std::vector<ColumnSetting> settings = settingsOf(study.table());
    for (const ColumnSetting& used : settingsOf(preparation.source)) {
        if (std::ranges::count(settings, used.name, &ColumnSetting::name) == 0) {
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
            *join = withTableOf(*join, joinOfFile({}, joinPaths.value(next++),
                                                  {file.reading.encoding, join->sheet},
                                                  progress.part(0, 0)));
        }
    }
    return withSteps(std::move(study), std::move(file.steps), progress, file.columns);
}

Study withPairsFile(Study study, const QString& path, const QString& encoding) {
    Preparation preparation = preparationOf(study);
    const Table all = preparation.keptRows.empty()
                          ? study.table()
                          : replay(preparation, settingsOf(study.table()), {}).table;
    Answers answers{.fileName = QFileInfo(path).fileName()};
    std::vector<Column> gained;
    const Pairs pairs = namingFile(path, [&] {
        const Sheet sheet = readSheet(path, {.encoding = encoding});
        answers.notices = sheet.notices;
        if (!holdsRankings(sheet)) {
            return parsePairs(sheet, all, answers.notices);
        }
        const Rankings rankings = parseRankings(sheet, all, answers.notices);
        if (all.rowCount() == preparation.source.rowCount()) {
            gained = rankingColumns(sheet, rankings, all, answers.notices);
        }
        return rankings.pairs;
    });
    for (const Column& column : gained) {
        // Ranks that were attached before give way to these.
        const auto known = preparation.source.find(column.name());
        preparation.source = known ? preparation.source.replaced(*known, column)
                                   : preparation.source.appended(column);
    }
    if (!gained.empty()) {
        study = withPreparation(study, preparation, settingsOf(study.table()), {});
    }
    study.answers = keptAnswers(std::move(answers), pairs, study);
    return study;
}

QString encodingOf(const Study& study) {
    return study.episodes->preparation ? study.episodes->preparation->reading.encoding : QString();
}

std::size_t unexcludedRow(const Study& study, std::size_t row) {
    const auto& preparation = study.episodes->preparation;
    return preparation && !preparation->keptRows.empty() ? preparation->keptRows[row] : row;
}

} // namespace playatlas
