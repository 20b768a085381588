#include "core/io/number_cell.h"

#include "core/io/grid.h"

#include <QByteArrayView>
#include <fast_float/fast_float.h>

#include <algorithm>

namespace playatlas {
namespace {

/// Tells most words from numbers and their stand-ins at a glance.
bool startsWithLetterOtherThan(char except, std::string_view cell) {
    const int lowerCase = cell.empty() ? 0 : cell.front() | 0x20;
    return lowerCase >= 'a' && lowerCase <= 'z' && lowerCase != except;
}

/// Removes whichever of `starts` the text begins with, and returns it.
std::string_view takeStart(std::string_view& text, std::initializer_list<std::string_view> starts) {
    for (const std::string_view start : starts) {
        if (text.starts_with(start)) {
            text.remove_prefix(start.size());
            return start;
        }
    }
    return {};
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits =
        text.substr(0, std::ranges::find_if_not(text, isDigit) - text.begin());
    text.remove_prefix(digits.size());
    return digits;
}

/// Takes 1,234.5e3 off the front of the text, and returns it as 1234.5e3.
std::string takeUnsigned(std::string_view& text, DecimalMark mark) {
    const bool comma = mark == DecimalMark::Comma;
    std::string plain(takeDigits(text));
    const bool mayGroup = !plain.empty() && plain.size() <= 3 && plain.front() != '0';
    for (std::string_view rest = text; mayGroup; text = rest) {
        const bool marked =
            !takeStart(rest, {comma ? "." : ",", " ", "'", "\u2019", "\u00a0", "\u202f"}).empty();
        const std::string_view group = takeDigits(rest);
        if (!marked || group.size() != 3) {
            break;
        }
        plain += group;
    }
    if (!takeStart(text, {comma ? "," : "."}).empty()) {
        (plain += '.') += takeDigits(text);
    }
    std::string_view rest = text;
    if (!takeStart(rest, {"e", "E"}).empty()) {
        const std::string_view sign = takeStart(rest, {"-", "+"});
        if (const std::string_view exponent = takeDigits(rest); !exponent.empty()) {
            ((plain += 'e') += sign) += exponent;
            text = rest;
        }
    }
    return plain;
}

std::optional<double> durationSeconds(std::string_view text, DecimalMark mark) {
    double total = 0;
    for (int part = 0; part < 2 && text.contains(':'); ++part) {
        const auto count = plainNumber(takeDigits(text));
        if (!count || takeStart(text, {":"}).empty() || text.size() < 2 || text[0] > '5' ||
            !isDigit(text[0]) || !isDigit(text[1])) {
            return std::nullopt;
        }
        total = 60 * (total + *count);
    }
    const auto seconds = plainNumber(takeUnsigned(text, mark));
    return seconds && *seconds < 60 && text.empty() ? std::optional(total + *seconds)
                                                    : std::nullopt;
}

/// Letters glued to a number, as in 30s or 2D, are more often a label than a unit.
bool isUnit(std::string_view afterNumber) {
    constexpr std::size_t longestUnit = 8;
    const std::string_view unit = trimmed(afterNumber);
    return unit.size() <= longestUnit &&
           (unit.size() < afterNumber.size() || isAnyOf(unit, {"€", "°", "ms", "px", "kg"})) &&
           std::ranges::none_of(unit, [](char letter) { return letter >= ' ' && letter < 'A'; });
}

} // namespace

bool isAnyOf(std::string_view cell, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) {
        return word.size() == cell.size() &&
               QByteArrayView(cell).compare(word, Qt::CaseInsensitive) == 0;
    });
}

bool meansMissing(std::string_view cell) {
    return cell.size() <= 4 && isAnyOf(cell, {"", "na", "n/a", "?", "nan", "null", "#n/a", "<na>"});
}

bool meansNoNumber(std::string_view cell) {
    if (startsWithLetterOtherThan('n', cell)) {
        return false;
    }
    return meansMissing(cell) ||
           isAnyOf(cell, {"-", "--", "\u2013", "\u2014", ".", "none", "nil", "n.a.", "#div/0!",
                          "#value!", "#ref!", "#num!", "#name?", "#null!"});
}

double anyPlainNumber(std::string_view cell) {
    double value = 0;
    const auto parsed = fast_float::from_chars(cell.begin(), cell.end(), value);
    return parsed.ec == std::errc() && parsed.ptr == cell.end() ? value : missingNumber;
}

std::optional<WrittenNumber> writtenNumber(std::string_view cell, DecimalMark mark) {
    if (startsWithLetterOtherThan('i', cell)) {
        return std::nullopt;
    }
    // Full-width forms, as an East Asian keyboard types them, all begin with these two bytes.
    const bool fullWidth = cell.contains("\xef\xbc");
    const std::string narrow = fullWidth ? QString::fromStdString(std::string(cell))
                                               .normalized(QString::NormalizationForm_KC)
                                               .toStdString()
                                         : "";
    cell = fullWidth ? narrow : cell;
    bool negative = cell.size() > 2 && cell.front() == '(' && cell.back() == ')';
    if (negative) {
        cell = cell.substr(1, cell.size() - 2);
    } else if (cell.size() > 1 && cell.back() == '-' && isDigit(cell.front())) {
        negative = true;
        cell.remove_suffix(1);
    }
    const auto takeSign = [&] {
        const std::string_view sign = takeStart(cell, {"-", "\u2212", "\u2013", "+"});
        negative = negative || (!sign.empty() && sign != "+");
    };
    takeSign();
    WrittenNumber number{.unit = std::string(takeStart(cell, {"$", "€", "£", "¥"}))};
    if (!number.unit.empty()) {
        cell = trimmed(cell);
        takeSign();
    }
    std::optional<double> size;
    if (cell.contains(':')) {
        size = durationSeconds(cell, mark);
        number.unit = 's';
    } else if (const std::string plain = takeUnsigned(cell, mark); trimmed(cell) == "%") {
        // Dividing by 100 would not always give the double that 0.07 gives.
        size = plainNumber(plain + "e-2");
    } else if (cell.empty() || isUnit(cell)) {
        size = plainNumber(plain);
        number.unit += trimmed(cell);
    } else if (plain.empty() && isAnyOf(cell, {"inf", "infinity", "∞"})) {
        size = std::numeric_limits<double>::infinity();
    }
    if (!size) {
        return std::nullopt;
    }
    number.value = negative ? -*size : *size;
    return number;
}

} // namespace playatlas
