#include "core/io/databionic.h"

#include "core/base/wording.h"
#include "core/io/input_file.h"
#include "core/io/number_cell.h"
#include "core/table/names.h"

#include <array>
#include <charconv>
#include <cmath>

namespace playatlas::databionic {
namespace {

/// Cells lie between tabs, or between runs of spaces in a line without a tab.
template <typename Take>
void forEachCell(std::string_view line, const Take& take) {
    line = trimmed(line);
    const char separator = line.contains('\t') ? '\t' : ' ';
    while (!line.empty()) {
        const std::string_view cell = line.substr(0, line.find(separator));
        if (separator == '\t' || !cell.empty()) {
            take(cell);
        }
        line.remove_prefix(std::min(cell.size() + 1, line.size()));
    }
}

QString textOfCell(std::string_view cell) {
    return QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size())).trimmed();
}

QByteArray legacyText(const QString& path, const QString& encoding) {
    try {
        return readText(path, encoding);
    } catch (const Error&) {
        if (!encoding.isEmpty()) {
            throw;
        }
        return readText(path, "ISO-8859-1");
    }
}

Role roleOfLrnType(const QString& type) {
    if (type == "9") {
        return Role::Id;
    }
    return type == "1" ? Role::Observable : Role::Ignore;
}

} // namespace

std::size_t File::headerNumber(std::size_t line, qsizetype cell) const {
    bool isNumber = false;
    const uint number = line < header.size() ? header[line]
                                                   .join(' ')
                                                   .simplified()
                                                   .section(' ', int(cell), int(cell))
                                                   .toUInt(&isNumber)
                                             : 0;
    if (!isNumber) {
        throw Error(Tr::tr("Header line %1, which starts with %, lacks a size.").arg(line + 1));
    }
    return number;
}

void File::requireShape(std::size_t rows, std::size_t cells) const {
    if (body.rows.size() != rows) {
        throw Error(Tr::tr("The header announces %n row(s), but the file has %1.", nullptr,
                           static_cast<int>(rows))
                        .arg(formatCount(body.rows.size())));
    }
    for (const GridRow& row : body.rows) {
        if (row.extent() != cells) {
            throw Error(Tr::tr("Line %1 has %n value(s), and should have %2.", nullptr,
                               static_cast<int>(row.extent()))
                            .arg(row.number())
                            .arg(cells));
        }
    }
}

double File::number(std::size_t row, std::size_t cell) const {
    const GridRow& line = body.rows[row];
    const std::optional<double> value = plainNumber(line[cell]);
    if (!value || !std::isfinite(*value)) {
        throw Error(Tr::tr("Line %1 has %2 where a number should be.")
                        .arg(QString::number(line.number()), quoted(line.text(cell))));
    }
    return *value;
}

std::int32_t File::index(std::size_t row, std::size_t cell, std::size_t limit) const {
    const double value = number(row, cell);
    if (value < 0 || value >= static_cast<double>(limit) || value != std::floor(value)) {
        throw Error(Tr::tr("Line %1 has %2 where a whole number from 0 to %3 should be.")
                        .arg(body.rows[row].number())
                        .arg(value)
                        .arg(limit - 1));
    }
    return static_cast<std::int32_t>(value);
}

File readFile(const QString& path, const QString& encoding) {
    const QByteArray bytes = legacyText(path, encoding);
    File file;
    GridBlock block;
    std::string_view left(bytes.data(), bytes.size());
    for (std::uint32_t number = 1; !left.empty(); ++number) {
        std::string_view line = left.substr(0, left.find('\n'));
        left.remove_prefix(std::min(line.size() + 1, left.size()));
        line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
        if (line.starts_with('#')) {
            file.comments << textOfCell(line.substr(1));
        } else if (line.starts_with('%')) {
            QStringList& cells = file.header.emplace_back();
            forEachCell(line.substr(std::min(line.find_first_not_of("% \t"), line.size())),
                        [&](std::string_view cell) { cells << textOfCell(cell); });
        } else {
            forEachCell(line, [&](std::string_view cell) { block.addCell(cell); });
            block.endRow(number);
        }
    }
    file.body = Grid(std::move(block));
    return file;
}

Sheet readLrn(const QString& path, const ReadOptions& options) {
    File file = readFile(path, options.encoding);
    const std::size_t width = file.headerNumber(1);
    file.requireShape(file.headerNumber(0), width);
    if (file.header.size() < 4 || std::cmp_not_equal(file.header[2].size(), width) ||
        std::cmp_not_equal(file.header[3].size(), width) || file.body.rows.empty()) {
        throw Error(Tr::tr("The third and fourth header lines should give the type and the name "
                           "of each of the %n column(s), and rows should follow.",
                           nullptr, static_cast<int>(width)));
    }
    Sheet sheet{distinctNames(file.header[3]), std::move(file.body)};
    sheet.body.separator = ','; // Decimals are written with a point.
    std::ranges::transform(file.header[2], std::back_inserter(sheet.roles), roleOfLrnType);
    return sheet;
}

void Writer::row(std::span<const float> numbers) {
    QByteArray text;
    for (const float number : numbers) {
        std::array<char, 24> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        text.append(digits.data(), end - digits.data()).append('\t');
    }
    text.back() = '\n';
    device_.write(text);
}

void Writer::line(const char* mark, QStringList cells) {
    for (QString& cell : cells) {
        cell.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
    }
    device_.write(mark + cells.join('\t').toUtf8() + '\n');
}

} // namespace playatlas::databionic
