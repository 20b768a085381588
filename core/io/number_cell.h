#pragma once

#include "core/base/statistics.h"
#include "core/io/read_options.h"
#include "core/io/short_decimal.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace playatlas {

inline bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// In any letter case.
bool isAnyOf(std::string_view cell, std::initializer_list<std::string_view> words);

/// Blank, NA, N/A, ?, NaN or null, in any letter case.
bool meansMissing(std::string_view cell);

/// Also what stands for "no number" only among numbers: a dash, none, a spreadsheet's error.
bool meansNoNumber(std::string_view cell);

/// A number as programs write it, which may be infinite; or else missing.
double anyPlainNumber(std::string_view cell);

/// The same, and quicker for the usual short ones.
inline std::optional<double> plainNumber(std::string_view cell) {
    static constexpr std::array signs{1.0, -1.0};
    const std::size_t minus = cell.starts_with('-') ? 1 : 0;
    double value = signs[minus] * shortDecimal(cell.substr(minus));
    if (isMissing(value)) [[unlikely]] {
        value = anyPlainNumber(cell);
    }
    return isMissing(value) ? std::nullopt : std::optional(value);
}

struct WrittenNumber {
    double value = 0;
    std::string unit; ///< The currency sign before it, or the word after it.
};

/// A number as people write it: 1,234.5, (12), 45%, $3, 12 kg or 00:01:15, which is in seconds.
std::optional<WrittenNumber> writtenNumber(std::string_view cell, DecimalMark mark);

/// Whether a double would not give these digits back: 007, or more than 15 of them.
inline bool losesDigits(std::string_view cell) {
    constexpr std::size_t exactDigits = 15;
    return cell.size() > 1 && ((cell[0] == '0' && isDigit(cell[1])) ||
                               (cell.size() > exactDigits && std::ranges::all_of(cell, isDigit)));
}

} // namespace playatlas
