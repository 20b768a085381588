#include "core/workflow/open_study.h"

#include "core/base/wording.h"
#include "core/io/column_typing.h"
#include "core/io/input_file.h"
#include "core/io/output_files.h"
#include "core/io/pairs_file.h"
#include "core/io/rankings_file.h"
#include "core/io/read_options_json.h"
#include "core/io/roles_file.h"
#include "core/io/sheet_reader.h"
#include "core/study/study_file.h"
#include "core/table/names.h"
#include "core/workflow/kept_rows.h"
#include "core/workflow/open_logs.h"
#include "core/workflow/prepare.h"
#include "core/workflow/ranking_columns.h"
#include "core/workflow/replay.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace playatlas {
namespace {

RoleList roleListOf(const QString& path, const QString& encoding) {
    return path.isEmpty() ? RoleList() : namingFile(path, [&] {
        return parseRoles(readSheet(path, {.encoding = encoding}));
    });
}

Study withRoles(Study study, const std::vector<std::optional<Role>>& roles,
                const QStringList& notices) {
    Episodes episodes = *study.episodes;
    std::vector<Column> columns = episodes.table.columns();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index] = columns[index].withRole(roles[index].value_or(columns[index].role()));
    }
    episodes.table = Table(std::move(columns));
    episodes.notices << notices;
    study.episodes = std::make_shared<const Episodes>(std::move(episodes));
    return study;
}

/// The roles that are known before the table is typed, so that ids keep their spelling.
std::vector<std::optional<Role>> earlyRoles(const Sheet& sheet, const StepsFile& steps,
                                            const RoleList& list) {
    std::vector<std::optional<Role>> roles = sheet.roles;
    roles.resize(sheet.width());
    const auto give = [&](const QString& name, std::optional<Role> role) {
        if (const auto index = findName(sheet.names, name)) {
            roles[*index] = role;
        }
    };
    for (const ColumnSetting& setting : steps.columns) {
        give(setting.name, setting.role);
    }
    for (qsizetype entry = 0; entry < list.columns.size(); ++entry) {
        give(list.columns[entry], list.roles[entry]);
    }
    return roles;
}

Study studyOfTable(const StudySources& sources, const StepsFile& steps, const Progress& progress) {
    const ReadOptions options = withDefaults(sources.options, steps.reading);
    const RoleList roles = roleListOf(sources.roles, options.encoding);
    TypedTable typed = namingFile(sources.path, [&] {
        const Sheet sheet = readSheet(sources.path, options, progress.part(0, 0.5));
        return typeColumns(sheet, earlyRoles(sheet, steps, roles), options, progress.part(0.5, 1));
    });
    const QFileInfo file(QDir::cleanPath(QFileInfo(sources.path).absoluteFilePath()));
    Episodes episodes{std::move(typed.table), file.fileName(), false, typed.notices};
    if (options != ReadOptions()) {
        episodes.preparation = std::make_shared<const Preparation>(Preparation{options});
    }
    return {.title = file.isDir() ? file.fileName() : withoutFormatSuffix(file.fileName()),
            .episodes = std::make_shared<const Episodes>(std::move(episodes))};
}

Study savedStudy(const QString& path, const Progress& progress) {
    return namingFile(path, [&] {
        QFile file(path);
        openToRead(file);
        return readStudy(file, progress);
    });
}

/// Takes from `joins` the paths that the steps file's joins use.
Study withSourceSteps(const Study& study, StepsFile file, const StudySources& sources,
                      QStringList& joins, const Progress& progress) {
    QStringList paths;
    for (const QString& name : joinedFileNames(file)) {
        // Never beside the steps file: the table there would be the last playtest's.
        const QString beside =
            QFileInfo(QDir::cleanPath(sources.path)).dir().filePath(QFileInfo(name).fileName());
        if (joins.isEmpty() && !QFileInfo::exists(beside)) {
            throw Error(
                Tr::tr("The steps join %1, which is not beside the table. Name it with --join.")
                    .arg(quoted(name)));
        }
        paths << (joins.isEmpty() ? beside : joins.takeFirst());
    }
    file.reading = withDefaults(sources.options, file.reading);
    return withStepsFile(study, std::move(file), paths, progress);
}

Join joinOfSources(const Study& study, const QString& path, const StudySources& sources) {
    Join join = joinOfFileBeside(study.table(), path, {}, sources.options);
    join.repeats =
        static_cast<Repeats>(std::max<qsizetype>(repeatsWords().indexOf(sources.repeats), 0));
    if (!sources.joinKeys.isEmpty()) {
        join.keys = join.theirKeys = {};
    }
    for (const QString& key : sources.joinKeys) {
        join.keys << key.section(u'=', 0, 0);
        join.theirKeys << key.section(u'=', -1);
    }
    return join;
}

std::optional<StepsFile> stepsIn(const StudySources& sources) {
    return sources.steps.isEmpty() ? std::nullopt : std::optional(readStepsFile(sources.steps));
}

Study prepared(Study study, const std::optional<StepsFile>& steps, const StudySources& sources,
               const Progress& progress) {
    QStringList joins = sources.joins;
    if (steps) {
        study = withSourceSteps(study, *steps, sources, joins, progress);
    }
    for (const QString& path : joins) {
        study = withStep(study, joinOfSources(study, path, sources), progress);
    }
    for (const QString& code : sources.missingCodes) {
        study = withStep(study, MarkMissing{{}, code}, progress);
    }
    for (const QString& formula : sources.formulas) {
        study = withStep(
            study,
            AddFormula{formula.section(u'=', 0, 0).trimmed(), formula.section(u'=', 1).trimmed()},
            progress);
    }
    for (const QString& condition : sources.exclusions) {
        study = withStep(study, Exclude{condition}, progress);
    }
    if (!sources.roles.isEmpty()) {
        study = withRolesFile(study, sources.roles, sources.options.encoding);
    }
    return sources.pairs.isEmpty() ? study
                                   : withPairsFile(study, sources.pairs, sources.options.encoding);
}

} // namespace

bool isStudyFile(const QString& path) {
    return QFileInfo(path).suffix().compare(studySuffix, Qt::CaseInsensitive) == 0;
}

void checkStudyPath(const QString& path) {
    if (!isStudyFile(path)) {
        throw Error(Tr::tr("The name of a study ends in .%1, and %2 does not.")
                        .arg(studySuffix, quoted(QFileInfo(path).fileName())));
    }
}

Study openStudy(const StudySources& sources, const Progress& progress) {
    progress.setStage(Tr::tr("Reading %1").arg(QFileInfo(sources.path).fileName()));
    const std::optional<StepsFile> steps = stepsIn(sources);
    const Progress reading = progress.part(0, 0.9);
    return prepared(isStudyFile(sources.path)
                        ? savedStudy(sources.path, reading)
                        : studyOfTable(sources, steps.value_or(StepsFile()), reading),
                    steps, sources, progress.part(0.9, 1));
}

Study withSources(Study study, const StudySources& sources, const Progress& progress) {
    return prepared(std::move(study), stepsIn(sources), sources, progress);
}

Study openLike(const Study& study, const StudySources& next, const Progress& progress) {
    if (isStudyFile(next.path)) {
        return openStudy(next, progress);
    }
    const StepsFile steps = stepsIn(next).value_or(stepsFileOf(study));
    if (!study.episodes->log) {
        return prepared(studyOfTable(next, steps, progress), steps, next, progress.part(1, 1));
    }
    Recipe recipe = study.episodes->log->recipe;
    recipe.reading = withDefaults(next.options, recipe.reading);
    return prepared(openLogs({next.path}, recipe, progress).study, steps, next,
                    progress.part(1, 1));
}

void saveStudy(const Study& study, const QString& path, const Progress& progress) {
    checkStudyPath(path);
    writeFile(path, [&](QIODevice& file) { writeStudy(file, study, progress); });
}

Study withRolesFile(Study study, const QString& path, const QString& encoding) {
    const RoleList list = roleListOf(path, encoding);
    QStringList notices;
    const auto roles =
        namingFile(path, [&] { return rolesOf(study.table().names(), list, notices); });
    return withRoles(std::move(study), roles, notices);
}

Study withPairsFile(Study study, const QString& path, const QString& encoding) {
    Preparation preparation = preparationOf(study);
    const Table all =
        preparation.keptRows.empty() ? study.table() : replay(study, preparation).table;
    Answers answers;
    answers.fileName = QFileInfo(path).fileName();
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
        study = withPreparation(study, preparation);
    }
    study.answers = keptAnswers(std::move(answers), pairs, study);
    return study;
}

Study withRole(Study study, const std::vector<std::size_t>& columns, Role role) {
    std::vector<std::optional<Role>> roles(study.table().columnCount());
    for (const std::size_t index : columns) {
        roles.at(index) = role;
    }
    return withRoles(std::move(study), roles, {});
}

QStringList noticesOf(const Study& study) {
    QStringList notices;
    for (const QString& notice : study.episodes->notices) {
        notices << aboutFile(study.episodes->fileName, notice);
    }
    if (study.episodes->preparation) {
        notices << study.episodes->preparation->notices;
    }
    if (study.answers) {
        for (const QString& notice : study.answers->notices) {
            notices << aboutFile(study.answers->fileName, notice);
        }
    }
    return notices;
}

} // namespace playatlas
