#include "core/io/decimal_mark.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/io/number_cell.h"

#include <algorithm>
#include <atomic>
#include <span>

namespace playatlas {
namespace {

struct MarkEvidence {
    std::size_t onlyPoint = 0; ///< Cells such as 0.5
    std::size_t onlyComma = 0;
    const GridRow* ambiguous = nullptr; ///< The first row with a cell such as 1,234

    std::optional<DecimalMark> verdict() const {
        if (onlyPoint == 0 && onlyComma == 0) {
            return std::nullopt;
        }
        return onlyComma > onlyPoint ? DecimalMark::Comma : DecimalMark::Point;
    }
};

bool hasMark(std::string_view cell) {
    return std::ranges::any_of(cell, [](char letter) { return letter == '.' || letter == ','; });
}

/// For each column, whether any cell has a point or a comma. Counts and names would be searched to
/// their last row, which is far quicker together, in the order in which the cells lie in memory.
std::vector<std::atomic<bool>> markedColumns(const Sheet& sheet, const std::vector<bool>& isText) {
    std::vector<std::atomic<bool>> marked(sheet.width());
    const std::span rows = sheet.body.rows;
    parallelBlocks(
        rows.size(), 1 + 32768 / (marked.size() + 1), [&](std::size_t begin, std::size_t end) {
            for (std::size_t column = 0; column < marked.size(); ++column) {
                if (!isText[column] && !marked[column] &&
                    std::ranges::any_of(rows.subspan(begin, end - begin),
                                        [&](const GridRow& row) { return hasMark(row[column]); })) {
                    marked[column] = true;
                }
            }
        });
    return marked;
}

MarkEvidence markEvidence(const Sheet& sheet, std::size_t column) {
    // Where commas part the cells, a number with a comma in it is rare and comes in quotes.
    const std::size_t enough = sheet.body.separator == ',' ? 20 : sheet.body.rows.size();
    std::size_t plain = 0;
    constexpr std::size_t beyondDoubt = 10;
    MarkEvidence evidence;
    std::size_t words = 0;
    std::size_t numbers = 0;
    for (const GridRow& row : sheet.body.rows) {
        const std::string_view cell = row[column];
        if (!hasMark(cell)) {
            continue;
        }
        const auto withPoint = writtenNumber(cell, DecimalMark::Point);
        const auto withComma = writtenNumber(cell, DecimalMark::Comma);
        ++(withPoint || withComma ? numbers : words);
        evidence.onlyPoint += withPoint && !withComma ? 1 : 0;
        evidence.onlyComma += withComma && !withPoint ? 1 : 0;
        if (withPoint && withComma && withPoint->value != withComma->value &&
            evidence.ambiguous == nullptr) {
            evidence.ambiguous = &row;
        }
        plain += plainNumber(cell) ? 1 : 0;
        if (std::max({evidence.onlyPoint, evidence.onlyComma, words / 5}) > beyondDoubt ||
            (plain > enough && evidence.onlyComma == 0)) {
            break;
        }
    }
    return words > numbers ? MarkEvidence() : evidence;
}

} // namespace

std::vector<DecimalMark> decimalMarks(const Sheet& sheet, const std::vector<bool>& isText) {
    const std::vector<std::atomic<bool>> marked = markedColumns(sheet, isText);
    const std::vector<MarkEvidence> columns = parallelMap(sheet.width(), [&](std::size_t column) {
        return marked[column] ? markEvidence(sheet, column) : MarkEvidence();
    });
    MarkEvidence file;
    for (const MarkEvidence& column : columns) {
        file.onlyPoint += column.onlyPoint;
        file.onlyComma += column.onlyComma;
    }
    std::vector<DecimalMark> marks;
    for (const MarkEvidence& column : columns) {
        // ARFF or JSON writes its numbers with a point, whatever its text cells have.
        const bool typed = sheet.body.headed && column.ambiguous != nullptr &&
                           plainNumber((*column.ambiguous)[marks.size()]);
        const auto mark = column.verdict() || typed || (file.onlyPoint > 0 && file.onlyComma > 0)
                              ? column.verdict()
                              : file.verdict();
        if (!mark && column.ambiguous != nullptr) {
            // Semicolons are the sign of a spreadsheet that uses the comma for decimals.
            const QString cell = column.ambiguous->text(marks.size());
            if (sheet.body.separator == ';' || cell.contains(u',') ||
                (file.onlyComma > 0 && !typed)) {
                throw Error(aboutCell(sheet, *column.ambiguous, marks.size(),
                                      Tr::tr("%1 could have decimals or thousands. Say which mark "
                                             "is the decimal one (--decimal point or comma).")));
            }
        }
        marks.push_back(mark.value_or(DecimalMark::Point));
    }
    return marks;
}

} // namespace playatlas
