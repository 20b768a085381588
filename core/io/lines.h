#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/wording.h"

#include <string_view>

namespace playatlas {

/// Calls take(line, number) for each line, and puts the line's number before any Error from it.
/// Returns the number of the last line.
template <typename Take>
std::uint32_t forEachLine(std::string_view text, const Progress& progress, const Take& take,
                          std::uint32_t linesBefore = 0) {
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    std::uint32_t number = linesBefore;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(lineEnd, start), text.size());
        try {
            take(text.substr(start, end - start), ++number);
        } catch (const Error& error) {
            throw Error(Tr::tr("Line %1: %2").arg(number).arg(error.message()));
        }
        start = end + 1;
        progress.report(start, text.size());
    }
    return number;
}

} // namespace playatlas
