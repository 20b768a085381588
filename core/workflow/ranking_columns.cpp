#include "core/workflow/ranking_columns.h"

#include "core/base/error.h"
#include "core/base/statistics.h"
#include "core/base/wording.h"
#include "core/io/column_typing.h"
#include "core/prepare/gather.h"

#include <ranges>

namespace playatlas {
namespace {

/// 1 for the episode that its player ranked last, and one more for each that it beat.
Column placesOn(const Question& question, const Pairs& pairs, std::size_t episodes) {
    std::vector<double> places(episodes, missingNumber);
    for (std::size_t index = 0; index < pairs.pairs.size(); ++index) {
        const Pair& pair = pairs.pairs[index];
        const Answer answer = question.answers[index];
        if (answer == Answer::Blank) {
            continue;
        }
        for (const std::uint32_t episode : {pair.a, pair.b}) {
            places[episode] = isMissing(places[episode]) ? 1 : places[episode];
        }
        ++places[answer == Answer::A ? pair.a : pair.b];
    }
    return Column::ofNumbers("ranked(" + question.name + u')', Role::Experience, std::move(places))
        .withWords({question.name});
}

std::vector<Column> otherAnswers(const Sheet& sheet, const Rankings& rankings,
                                 const Table& episodes) {
    std::vector<Column> columns;
    const Table answers = typeColumns(sheet, std::vector<std::optional<Role>>(sheet.width())).table;
    for (const Column& answer : answers.columns()) {
        const bool wanted = isFeature(answer.role()) || answer.role() == Role::Note;
        if (!wanted || !rankings.otherColumns.contains(answer.name()) ||
            episodes.find(answer.name())) {
            continue;
        }
        std::vector<CellSource> sources;
        sources.reserve(rankings.sheetRows.size());
        for (const std::optional<std::size_t> row : rankings.sheetRows) {
            sources.push_back(row ? CellSource{&answer, *row} : CellSource());
        }
        const Role role = answer.role() == Role::Observable ? Role::Profile : answer.role();
        columns.push_back(gatherCells(answer.withRole(role), sources));
    }
    return columns;
}

} // namespace

std::vector<Column> rankingColumns(const Sheet& sheet, const Rankings& rankings,
                                   const Table& episodes, QStringList& notices) {
    std::vector<Column> columns;
    if (rankings.variants) {
        columns.push_back(*rankings.variants);
    }
    QStringList ranked;
    for (const Question& question : rankings.pairs.questions) {
        if (!episodes.find(question.name)) {
            columns.push_back(placesOn(question, rankings.pairs, episodes.rowCount()));
            ranked << question.name;
        }
    }
    if (!ranked.isEmpty()) {
        notices << Tr::tr(
                       "The table gained a column for the ranks of %1. There 1 is the least, and "
                       "a higher number means more.")
                       .arg(quotedList(ranked));
    }
    try {
        columns.append_range(std::views::as_rvalue(otherAnswers(sheet, rankings, episodes)));
    } catch (const Error& error) {
        notices << Tr::tr("Only the ranks were read. %1").arg(error.message());
    }
    return columns;
}

} // namespace playatlas
