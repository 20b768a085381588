#pragma once

#include "core/study/study.h"

namespace playatlas {

// What is left of a study once episodes are excluded.

Table keptEpisodes(const Table& all, const std::vector<std::uint32_t>& keptRows);

/// `answers` with those of `all` pairs whose episodes the study keeps.
std::shared_ptr<const Answers> keptAnswers(Answers answers, const Pairs& all, const Study& study);

} // namespace playatlas
