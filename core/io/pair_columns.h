#pragma once

#include "core/io/sheet.h"
#include "core/table/pairs.h"

namespace playatlas {

/// Which column of a pairs file holds what.
struct PairColumns {
    std::size_t a = 0;
    std::size_t b = 0;
    bool aIsPreferred = false;
    std::optional<std::size_t> first;
    std::optional<std::size_t> question;
    std::optional<std::size_t> rater;
    std::vector<std::size_t> answers;
};

/// Goes by the names and the cells. Throws an Error if they are not those of a pairs file.
PairColumns findPairColumns(const Sheet& sheet, QStringList& notices);

/// Nothing for a cell that is neither an answer nor blank.
std::optional<Answer> answerInCell(std::string_view cell);

/// Whether the sheet has a column for the first side of a pair.
bool holdsPairs(const Sheet& sheet);

} // namespace playatlas
