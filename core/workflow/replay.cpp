#include "core/workflow/replay.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/prepare/split_variants.h"
#include "core/workflow/kept_rows.h"
#include "core/workflow/rules_workflow.h"

#include <QHash>
#include <QSet>

namespace playatlas {
namespace {

struct Setting : ColumnSetting {
    /// A split changes roles, so it matters whether this one was given to the table after it.
    bool afterSplit = false;
};

using Settings = QHash<QString, Setting>;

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

/// A role that only the split gave does not reach the source, which is as it was if the split goes.
Table sourceWithSettings(const Table& source, const Settings& settings) {
    std::vector<Column> columns = withSettings(source, settings).columns();
    const auto players = std::ranges::count(columns, Role::Player, &Column::role);
    for (std::size_t index = 0; Column& column : columns) {
        const Role own = source.column(index++).role();
        const bool otherPlayers = players > (column.role() == Role::Player ? 1 : 0);
        if (own != column.role() && settings.value(column.name()).afterSplit &&
            roleAfterSplit(own, otherPlayers) == column.role()) {
            column = column.withRole(own);
        }
    }
    return Table(std::move(columns));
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

/// The focus of the rules is a set of rows, and would otherwise come to mean other episodes.
Study withFocusFollowing(Study study, const Study& before, bool sameRows) {
    rules::Settings settings = rulesWorkOf(study).settings;
    if (!settings.focus || settings.focus->empty() ||
        settings.focus->rowCount() != before.table().rowCount()) {
        return study;
    }
    if (sameRows) {
        settings.focus = followedRows(*settings.focus, before, study);
    } else {
        settings.focus.reset();
        settings.focusName.clear();
    }
    return withRuleSettings(std::move(study), settings);
}

} // namespace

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

Prepared replay(const Study& study, Preparation& preparation,
                const std::vector<ColumnSetting>& chosen, const Progress& progress) {
    Settings settings;
    const auto add = [&](const std::vector<ColumnSetting>& columns, const Preparation& madeBy) {
        const bool split = !splitsIn(madeBy.steps).empty();
        for (const ColumnSetting& setting : columns) {
            settings[setting.name] = {setting, split};
        }
    };
    add(settingsOf(study.table()), preparationOf(study));
    add(chosen, preparation);
    preparation.source = sourceWithSettings(preparation.source, settings);
    Prepared prepared{preparation.source, RowSet(preparation.source.rowCount())};
    for (std::size_t index = 0; index < preparation.steps.size(); ++index) {
        progress.report(index, preparation.steps.size());
        QStringList settled = prepared.table.names();
        if (std::holds_alternative<SplitVariants>(preparation.steps[index])) {
            settled.removeIf([&](const QString& name) {
                const Setting setting = settings.value(name);
                return setting.afterSplit && setting.role == Role::Observable;
            });
        }
        try {
            applyStep(prepared, preparation.steps[index], progress.part(0, 0));
        } catch (const Error& error) {
            throw index + 1 == preparation.steps.size()
                ? error
                : Error(Tr::tr("Step %1 (%2) fails: %3")
                            .arg(QString::number(index + 1), stepSentence(preparation.steps[index]),
                                 error.message()));
        }
        prepared.table = withSettings(prepared.table, settings, settled);
    }
    return prepared;
}

Study withPreparation(Study study, Preparation preparation,
                      const std::vector<ColumnSetting>& chosen, const Progress& progress) {
    const Study before = study;
    const bool sameRows = splitsIn(preparation.steps) == splitsIn(preparationOf(study).steps);
    const Prepared prepared = replay(study, preparation, chosen, progress);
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
    const bool ofSplit = answers && prepared.pairs && answers->fileName == study.episodes->fileName;
    if (answers && sameRows && !ofSplit) {
        study.answers = keptAnswers(
            *answers, answers->beforeExclusion ? *answers->beforeExclusion : answers->pairs, study);
    } else {
        study.answers = prepared.pairs
                            ? keptAnswers({{}, study.episodes->fileName}, *prepared.pairs, study)
                            : nullptr;
    }
    return withFocusFollowing(std::move(study), before, sameRows);
}

} // namespace playatlas
