#include "core/workflow/kept_rows.h"
#include "core/prepare/column_steps.h"
#include "core/study/preparation.h"
#include "core/table/names.h"
#include <algorithm>

namespace playatlas {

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

std::size_t unexcludedRow(const Study& study, std::size_t row) {
    const auto& preparation = study.episodes->preparation;
    return preparation && !preparation->keptRows.empty() ? preparation->keptRows[row] : row;
}

RowSet followedRows(const RowSet& rows, const Study& before, const Study& after) {
    RowSet unexcluded(unexcludedRow(before, rows.rowCount() - 1) + 1);
    for (const std::uint32_t row : rows.rows()) {
        unexcluded.insert(unexcludedRow(before, row));
    }
    return RowSet::where(after.table().rowCount(), [&](std::size_t row) {
        return unexcluded.contains(unexcludedRow(after, row));
    });
}

} // namespace playatlas
