#include "core/io/csv_reader.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/io/read_limits.h"

#include <csv.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace playatlas {
namespace {

/// The rows of one stretch of text, numbered from its start.
struct CsvPiece {
    GridBlock block;
    std::uint32_t rowCount = 0;
    bool insideQuotes = false; ///< The text ended within a quoted cell.
    QString refusal;           ///< What is wrong with the row after the last one.
};

class CsvScanner {
public:
    explicit CsvScanner(char separator) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_blk_size(&parser_, sliceBytes);
    }
    ~CsvScanner() { csv_free(&parser_); }
    CsvScanner(const CsvScanner&) = delete;
    CsvScanner& operator=(const CsvScanner&) = delete;

    CsvPiece scan(std::string_view text, const Progress& progress) && {
        piece_.block.reserve(text.size());
        for (std::size_t done = 0; done < text.size() && piece_.refusal.isEmpty();
             done += sliceBytes) {
            feed(text.substr(done, sliceBytes));
            progress.check();
            if (csv_get_buffer_size(&parser_) > 2 * limits::cellBytes) {
                piece_.refusal = Tr::tr("A cell is longer than the limit of 1 MB. Perhaps a "
                                        "quotation mark is never closed.");
            }
        }
        // Only an open quotation mark keeps a line end from ending the row.
        const std::uint32_t rows = piece_.rowCount;
        const bool ended = text.ends_with('\n') || text.ends_with('\r');
        afterReturn_ = false;
        feed("\n");
        piece_.insideQuotes = piece_.rowCount == rows;
        piece_.rowCount = ended ? rows : piece_.rowCount;
        return std::move(piece_);
    }

private:
    static constexpr std::size_t sliceBytes = 65536;

    void feed(std::string_view text) {
        if (csv_parse(&parser_, text.data(), text.size(), onCell, onRowEnd, this) != text.size()) {
            throw std::bad_alloc();
        }
    }

    static void onCell(void* cell, std::size_t size, void* self) {
        auto& scanner = *static_cast<CsvScanner*>(self);
        scanner.afterReturn_ = false;
        // An exception must not cross the C library.
        try {
            if (scanner.piece_.refusal.isEmpty()) {
                scanner.piece_.block.addCell({static_cast<const char*>(cell), size});
            }
        } catch (const std::exception& error) {
            scanner.piece_.refusal = error.what();
        }
    }

    static void onRowEnd(int terminator, void* self) {
        auto& scanner = *static_cast<CsvScanner*>(self);
        const bool secondHalfOfCrLf = scanner.afterReturn_ && terminator == '\n';
        scanner.afterReturn_ = terminator == '\r';
        if (!secondHalfOfCrLf && scanner.piece_.refusal.isEmpty()) {
            scanner.piece_.block.endRow(++scanner.piece_.rowCount);
        }
    }

    csv_parser parser_{};
    CsvPiece piece_;
    bool afterReturn_ = false;
};

/// Text without quotation marks or lone carriage returns, as programs write it, needs no parser.
/// Splitting it directly is three times as fast.
std::optional<CsvPiece> splitPlainText(std::string_view text, char separator) {
    if (text.contains('"')) {
        return std::nullopt;
    }
    const bool hasReturns = text.contains('\r');
    CsvPiece piece;
    piece.block.reserve(text.size());
    try {
        for (std::size_t from = 0; from < text.size();) {
            const std::size_t to = std::min(text.find('\n', from), text.size());
            std::string_view line = text.substr(from, to - from);
            line.remove_suffix(line.ends_with('\r') ? 1 : 0);
            if (hasReturns && line.contains('\r')) {
                return std::nullopt;
            }
            piece.block.addCells(line, separator);
            piece.block.endRow(++piece.rowCount);
            from = to + 1;
        }
    } catch (const Error& error) {
        piece.refusal = error.message();
    }
    return piece;
}

char likeliestSeparator(std::string_view text) {
    const std::string_view sample = text.substr(0, limits::mebibyte / 4);
    char best = ',';
    std::pair<std::size_t, std::size_t> bestRowsAndWidth{0, 0};
    for (const char separator : {',', ';', '\t', '|'}) {
        if (!sample.contains(separator)) {
            continue;
        }
        const Grid grid(CsvScanner(separator).scan(sample, {}).block);
        std::map<std::size_t, std::size_t> rowsOfWidth;
        for (const GridRow& row : grid.rows) {
            const std::pair score{++rowsOfWidth[row.size()], row.size()};
            if (row.size() > 1 && score > bestRowsAndWidth) {
                bestRowsAndWidth = score;
                best = separator;
            }
        }
    }
    return best;
}

std::vector<std::string_view> cutAtLineEnds(std::string_view text) {
    std::vector<std::string_view> stretches;
    while (!text.empty()) {
        // An odd count of quotation marks suggests that the line end lies within a cell.
        std::size_t size = 0;
        std::ptrdiff_t quotes = 0;
        do {
            const std::size_t lineEnd = text.find('\n', std::max(size, limits::mebibyte / 4));
            const std::size_t next = std::min(lineEnd, text.size() - 1) + 1;
            const std::string_view added = text.substr(size, next - size);
            quotes += added.contains('"') ? std::ranges::count(added, '"') : 0;
            size = next;
        } while (quotes % 2 == 1 && size < std::min(text.size(), limits::mebibyte));
        stretches.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return stretches;
}

} // namespace

Grid CsvStream::feed(std::string_view text, bool last, const Progress& progress) {
    std::string carried = std::exchange(unfinished_, {});
    if (!carried.empty()) {
        text = carried.append(text);
    }
    if (rowsBefore_ == 0 && text.starts_with("sep=") && text.find_first_of("\r\n") == 5) {
        separator_ = separator_.value_or(text[4]);
        text.remove_prefix(5);
    }
    Grid grid;
    grid.separator = separator_ ? *separator_ : likeliestSeparator(text);
    separator_ = grid.separator;

    const std::vector<std::string_view> stretches = cutAtLineEnds(text);
    std::atomic<std::size_t> done = 0;
    std::vector<CsvPiece> pieces = parallelMap(stretches.size(), [&](std::size_t index) {
        progress.report(done++, stretches.size());
        std::optional<CsvPiece> plain = splitPlainText(stretches[index], grid.separator);
        return plain ? std::move(*plain)
                     : CsvScanner(grid.separator).scan(stretches[index], progress);
    });
    grid.rows.reserve(
        std::transform_reduce(pieces.begin(), pieces.end(), std::size_t{0}, std::plus(),
                              [](const CsvPiece& piece) { return piece.block.rowCount(); }));
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        CsvPiece& piece = pieces[index];
        const std::string_view rest = text.substr(stretches[index].data() - text.data());
        if (piece.insideQuotes && piece.refusal.isEmpty() && index + 1 < pieces.size()) {
            // The cut fell within a cell after all, so what follows is read in one go.
            pieces.resize(index + 1);
            piece = CsvScanner(grid.separator).scan(rest, progress);
        }
        if (piece.insideQuotes && piece.refusal.isEmpty()) {
            if (!last) {
                unfinished_ = rest;
                break;
            }
            piece.refusal = Tr::tr("A quotation mark is never closed.");
        }
        if (!piece.refusal.isEmpty()) {
            throw Error(
                Tr::tr("Row %1: %2").arg(rowsBefore_ + piece.rowCount + 1).arg(piece.refusal));
        }
        piece.block.renumber(rowsBefore_);
        rowsBefore_ += piece.rowCount;
        grid.append(std::move(piece.block));
    }
    return grid;
}

Grid parseCsv(std::string_view text, std::optional<char> separator, const Progress& progress) {
    return CsvStream(separator).feed(text, true, progress);
}

} // namespace playatlas
