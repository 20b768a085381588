#pragma once

#include "core/base/statistics.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <string_view>

// In a header, since a call would cost as much as the work.
namespace playatlas {

/// One to eight letters in the high bytes of a number, the last one highest.
inline std::uint64_t lettersAsNumber(std::string_view text) {
    const std::size_t size = text.size();
    if (size < 4) {
        const auto letter = [&](std::size_t at) {
            return std::uint64_t{static_cast<unsigned char>(text[at])} << (8 * (8 - size + at));
        };
        return letter(0) | letter(size / 2) | letter(size - 1);
    }
    const std::uint64_t first = qFromLittleEndian<std::uint32_t>(text.data());
    const std::uint64_t last = qFromLittleEndian<std::uint32_t>(&text[size - 4]);
    return first << (8 * (8 - size)) | last << 32;
}

/// Reads up to eight digits and a point, as most cells are, all at once: a loop over them would
/// guess wrong where it ends. Missing for anything else.
inline double shortDecimal(std::string_view text) {
    if (text.empty() || text.size() > 8 || text == ".") {
        return missingNumber;
    }
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::uint64_t digits = lettersAsNumber(text) ^ ('0' * ones << (8 * (8 - text.size())));
    const std::uint64_t others = ((digits + (0x80 - 10) * ones) | digits) >> 7 & ones;
    if ((others & (others - 1)) != 0 || (digits & others * 0xff) != others * ('.' ^ '0')) {
        return missingNumber;
    }
    // What stands before the point moves up into its place.
    const std::uint64_t before = others - (others != 0 ? 1 : 0);
    digits = (digits & ~(before | others * 0xff)) | (digits & before) << 8;
    digits = (digits * 10 + (digits >> 8)) & 0x00ff00ff00ff00ff;
    digits = (digits * 100 + (digits >> 16)) & 0x0000ffff0000ffff;
    const auto whole = static_cast<std::uint32_t>(digits * 10000 + (digits >> 32));
    // Both sides of the division are exact, so it rounds correctly.
    static constexpr std::array scales{1e7, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1.0, 1.0};
    return whole / scales[std::countr_zero(others) / 8];
}

} // namespace playatlas
