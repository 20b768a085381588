#pragma once

#include "core/study/study.h"
#include "core/table/row_set.h"

namespace playatlas {

// What is left of a study once episodes are excluded.

Table keptEpisodes(const Table& all, const std::vector<std::uint32_t>& keptRows);

/// `answers` with those of `all` pairs whose episodes the study keeps.
std::shared_ptr<const Answers> keptAnswers(Answers answers, const Pairs& all, const Study& study);

/// The row that an episode has with none excluded.
std::size_t unexcludedRow(const Study& study, std::size_t row);

/// The rows of `after` that were these rows of `before`, from which it differs by exclusions.
RowSet followedRows(const RowSet& rows, const Study& before, const Study& after);

} // namespace playatlas
