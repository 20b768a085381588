#include "core/io/grid.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/io/read_limits.h"

#include <array>
#include <bit>
#include <cstring>

namespace playatlas {
namespace {

constexpr std::size_t shortLine = 4096;

/// Bit i is set if flags[i], each 0 or 1, is; the product gathers eight of them into its top byte.
std::uint64_t maskOf64Flags(const std::uint8_t* flags) {
    std::uint64_t mask = 0;
    for (std::size_t word = 0; word < 8; ++word) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, flags + 8 * word, sizeof eight);
        mask |= (eight * 0x0102040810204080 >> 56) << (8 * word);
    }
    return mask;
}

/// Appends the cells of a short line with no branch for each letter or cell, which would be
/// mispredicted. Does nothing and returns false if a cell may have spaces to trim.
bool appendUntrimmed(TextList& cells, std::string_view line, char separator) {
    constexpr std::size_t stride = 16;
    std::array<char, shortLine + 64> text;
    std::array<std::uint8_t, shortLine + 64> parts;
    std::memcpy(text.data(), line.data(), line.size());
    std::memset(&text[line.size()], 'x', 64);
    text[line.size()] = separator;
    const std::size_t padded = (line.size() / 64 + 1) * 64;
    std::uint8_t spaces = 0;
    for (std::size_t at = 0; at < padded; ++at) {
        parts[at] = text[at] == separator ? 1 : 0;
        spaces |= static_cast<std::uint8_t>((static_cast<signed char>(text[at]) <= ' ' ? 1 : 0) &
                                            ~parts[at]);
    }
    if (spaces != 0) {
        return false;
    }
    std::array<char, shortLine + stride> bytes;
    std::array<std::uint32_t, shortLine> ends;
    std::size_t count = 0;
    std::size_t from = 0;
    for (std::size_t block = 0; block < padded; block += 64) {
        for (std::uint64_t mask = maskOf64Flags(&parts[block]); mask != 0; mask &= mask - 1) {
            const std::size_t to = block + std::countr_zero(mask);
            do {
                std::memcpy(&bytes[from - count], &text[from], stride);
            } while ((from += stride) < to);
            ends[count] = static_cast<std::uint32_t>(cells.bytes.size() + to - count);
            from = to + 1;
            ++count;
        }
    }
    cells.bytes.append(bytes.data(), from - count);
    cells.ends.insert(cells.ends.end(), ends.data(), ends.data() + count);
    return true;
}

} // namespace

std::string_view trimmed(std::string_view utf8) {
    const auto isPlain = [](char letter) { return letter > ' ' && letter < 0x7f; };
    if (utf8.empty() || (isPlain(utf8.front()) && isPlain(utf8.back()))) {
        return utf8;
    }
    static constexpr std::array<std::string_view, 8> spaces{" ",      "\t",     "\r",     "\n",
                                                            "\u00a0", "\u200b", "\u3000", "\ufeff"};
    for (std::size_t before = 0; before != utf8.size();) {
        before = utf8.size();
        for (const std::string_view space : spaces) {
            utf8.remove_prefix(utf8.starts_with(space) ? space.size() : 0);
            utf8.remove_suffix(utf8.ends_with(space) ? space.size() : 0);
        }
    }
    return utf8;
}

Error tooManyCells() {
    return Error(
        Tr::tr("The table is larger than the limit of %1 cells or %2 MB.")
            .arg(formatCount(limits::cells), formatCount(limits::fileBytes / limits::mebibyte)));
}

void GridBlock::reserve(std::size_t bytes) {
    cells_.bytes.reserve(bytes);
    cells_.ends.reserve(bytes / 6);
}

void GridBlock::addCell(std::string_view utf8) {
    if (utf8.size() > limits::cellBytes) {
        throw Error(Tr::tr("A cell is longer than the limit of 1 MB."));
    }
    if (cells_.size() >= limits::cells || cells_.bytes.size() > limits::fileBytes) {
        throw tooManyCells();
    }
    if (cellsInOpenRow() >= limits::columns) {
        throw Error(Tr::tr("There are more columns than the limit of %1.")
                        .arg(formatCount(limits::columns)));
    }
    cells_.append(trimmed(utf8));
}

void GridBlock::addCells(std::string_view line, char separator) {
    while (line.size() >= shortLine &&
           line.rfind(separator, shortLine - 1) != std::string_view::npos) {
        const std::size_t cut = line.rfind(separator, shortLine - 1);
        addCells(line.substr(0, cut), separator);
        line.remove_prefix(cut + 1);
    }
    const bool withinLimits =
        line.size() < shortLine && cellsInOpenRow() + line.size() < limits::columns;
    if (withinLimits && appendUntrimmed(cells_, line, separator)) {
        return;
    }
    for (std::size_t from = 0; from <= line.size();) {
        const std::size_t to = std::min(line.find(separator, from), line.size());
        addCell(line.substr(from, to - from));
        from = to + 1;
    }
}

void GridBlock::endRow(std::uint32_t number) {
    const std::uint32_t start = rowStart(rowCount());
    if (cells_.bytes.size() == (start == 0 ? 0 : cells_.ends[start - 1])) {
        cells_.ends.resize(start);
        return;
    }
    rowEnds_.push_back(static_cast<std::uint32_t>(cells_.size()));
    rowNumbers_.push_back(number);
}

void GridBlock::renumber(std::uint32_t rows) {
    for (std::uint32_t& number : rowNumbers_) {
        number += rows;
    }
}

std::size_t GridRow::extent() const {
    std::size_t last = size_;
    while (last > 0 && (*this)[last - 1].empty()) {
        --last;
    }
    return last;
}

std::size_t GridRow::filledCount() const {
    std::size_t filled = 0;
    for (std::size_t column = 0; column < size_; ++column) {
        filled += (*this)[column].empty() ? 0 : 1;
    }
    return filled;
}

bool GridRow::sameCells(const GridRow& other) const {
    for (std::size_t column = 0; column < std::max(size_, other.size_); ++column) {
        if ((*this)[column] != other[column]) {
            return false;
        }
    }
    return true;
}

void Grid::append(const Grid& later) {
    rows.append_range(later.rows);
    blocks_.append_range(later.blocks_);
    separator = later.separator;
}

void Grid::append(GridBlock block) {
    const GridBlock& kept =
        *blocks_.emplace_back(std::make_shared<const GridBlock>(std::move(block)));
    for (std::size_t row = 0; row < kept.rowCount(); ++row) {
        rows.emplace_back(kept, row);
    }
}

} // namespace playatlas
