#include "core/workflow/deploy.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/io/input_file.h"
#include "core/preference/features.h"
#include "core/study/map_work.h"
#include "core/study/preference_work.h"
#include "core/study/rules_work.h"
#include "core/table/names.h"
#include "core/workflow/rules_workflow.h"

namespace playatlas {
namespace {

Error outOfDate(const QString& analysis) {
    return Error(Tr::tr("%1: the result is out of date. Run it again first.").arg(analysis));
}

std::vector<GameModel::Preference> preferencesOf(const Study& study) {
    const KeptRunPointer kept = leadingRun(study);
    if (!kept) {
        return {};
    }
    if (!kept->isUpToDate(preferenceInputs(study))) {
        throw outOfDate(Tr::tr("Preferences"));
    }
    std::vector<GameModel::Preference> preferences;
    for (const preference::QuestionResult& question : kept->run.questions) {
        if (const preference::ModelResult* best = question.headline()) {
            preferences.push_back({question.name, best->model, best->accuracy.value,
                                   question.baseline.accuracy.value, best->predictive()});
        }
    }
    return preferences;
}

std::vector<GameModel::Rule> chosenRules(const Study& study) {
    const RulesWork& work = rulesWorkOf(study);
    if (!work.mined) {
        return {};
    }
    if (rulesOutOfDate(study)) {
        throw outOfDate(Tr::tr("Rules"));
    }
    std::vector<std::uint32_t> indices = starredRules(*work.mined, work.notes);
    if (indices.empty() && work.evidence) {
        for (const rules::Finding& finding : work.evidence->findings.ofPlay) {
            if (finding.rule && !std::ranges::contains(indices, *finding.rule)) {
                indices.push_back(*finding.rule);
            }
        }
    }
    std::vector<GameModel::Rule> chosen;
    for (const std::uint32_t index : indices) {
        const rules::Rule& rule = work.mined->rules[index];
        const rules::Counts counts = work.mined->counts(rule);
        chosen.push_back({work.mined->portable(rule), counts.confidence(), counts.baseRate()});
    }
    return chosen;
}

std::vector<double> scoresOf(const preference::Model& model, const Table& table,
                             const preference::TypeShares& shares) {
    std::vector<preference::BoundInput> inputs;
    inputs.reserve(model.inputs.size());
    for (const preference::ModelInput& input : model.inputs) {
        inputs.push_back(preference::bindInput(input, table));
    }
    std::vector<double> scores(table.rowCount());
    parallelBlocks(scores.size(), 4096, [&](std::size_t begin, std::size_t end) {
        std::vector<double> values(inputs.size());
        std::vector<double> own(model.deviations.size());
        for (auto row = static_cast<std::uint32_t>(begin); row < end; ++row) {
            std::ranges::transform(inputs, values.begin(),
                                   [row](const auto& input) { return input.value(row); });
            for (std::size_t type = 0; type < own.size(); ++type) {
                own[type] = shares.of({row, row}, type);
            }
            const double score = model.sharpness * model.score(values, own);
            scores[row] = std::isfinite(score) ? score : missingNumber;
        }
    });
    return scores;
}

QStringList matchingRules(const GameModel& model, const Table& table, QStringList& notices) {
    QStringList texts(static_cast<qsizetype>(table.rowCount()));
    for (const GameModel::Rule& one : model.rules) {
        const QString text = one.rule.text();
        try {
            for (const std::uint32_t row : rowsMeeting(one.rule.premise, table).rows()) {
                texts[row] += texts[row].isEmpty() ? text : " | " + text;
            }
        } catch (const Error& error) {
            notices << Tr::tr("No row can match %1. %2").arg(quoted(text), error.message());
        }
    }
    return texts;
}

} // namespace

GameModel gameModelOf(const Study& study) {
    GameModel model;
    model.preferences = preferencesOf(study);
    model.rules = chosenRules(study);
    for (const std::size_t index : study.table().withRole(Role::Player)) {
        model.playerColumns << study.table().column(index).name();
    }
    if (study.map && !study.map->types.empty()) {
        const std::optional<Column> types = playerTypeColumn(study);
        if (!types) {
            throw outOfDate(Tr::tr("Player types"));
        }
        model.map = study.map->map;
        model.types = study.map->types;
        model.typeColumn = types->name();
    }
    if (model.empty()) {
        throw Error(Tr::tr("The study has no types, preferences or rules yet."));
    }
    return model;
}

GameModel readGameModel(const QString& path) {
    return namingFile(path, [&] { return parseGameModel(readText(path)); });
}

Table withModelTypes(const GameModel& model, const Table& table, const Progress& progress) {
    std::vector<Column> columns;
    for (const Column& column : table.columns()) {
        // The model, not a guess about this table, says who the players are.
        const Role other = column.role() == Role::Player ? Role::Ignore : column.role();
        const Column own =
            column.withRole(findName(model.playerColumns, column.name()) ? Role::Player : other);
        const bool inTheWay = model.map && column.name() == model.typeColumn;
        columns.push_back(inTheWay ? own.withName(unusedName(table.names(), column.name())) : own);
    }
    Table renamed(std::move(columns));
    if (!model.map) {
        return renamed;
    }
    return renamed.appended(
        Column::ofCategories(model.typeColumn, Role::Observable,
                             model.types.ofEpisodes(map::placeRows(*model.map, renamed, progress)),
                             model.types.names()));
}

RowSet rowsMeeting(const std::vector<rules::Condition>& conditions, const Table& table) {
    RowSet rows = RowSet::all(table.rowCount());
    for (const rules::Condition& condition : conditions) {
        rows &= condition.rowsIn(table);
    }
    return rows;
}

Table applyGameModel(const GameModel& model, const Table& table, QStringList& notices,
                     const Progress& progress) {
    const Table typed = withModelTypes(model, table, progress.part(0, 0.7));
    const Players players = typed.players();
    if (!players.named && !model.playerColumns.isEmpty()) {
        notices << Tr::tr("The table has no column %1, so each row counts as its own player.")
                       .arg(quotedList(model.playerColumns));
    }
    const auto shares = model.map ? preference::TypeShares(typed.named(model.typeColumn), players)
                                  : preference::TypeShares();
    Table applied = typed;
    for (const GameModel::Preference& one : model.preferences) {
        progress.check();
        applied = applied.appended(
            Column::ofNumbers(unusedName(applied.names(), "score(" + one.question + u')'),
                              Role::Ignore, scoresOf(one.model, typed, shares)));
    }
    return applied.appended(Column::ofTexts(unusedName(applied.names(), "matching rules"),
                                            Role::Note, matchingRules(model, typed, notices)));
}

} // namespace playatlas
