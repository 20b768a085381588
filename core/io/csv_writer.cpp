#include "core/io/csv_writer.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"

#include <QBuffer>

#include <algorithm>

namespace playatlas {
namespace {

bool couldRunAsFormula(const QString& cell) {
    const QStringView start = QStringView(cell).trimmed();
    if (start.isEmpty() || !QStringView(u"=+-@").contains(start.front())) {
        return false;
    }
    bool isNumber = false;
    return !std::isfinite(start.toDouble(&isNumber)) || !isNumber;
}

QByteArray linesOf(const Table& table, std::size_t begin, std::size_t end) {
    QBuffer lines;
    lines.open(QIODevice::WriteOnly);
    CsvWriter csv(lines);
    for (std::size_t row = begin; row < end; ++row) {
        for (const Column& column : table.columns()) {
            if (column.isNumber() && !column.words().isDate) {
                csv.number(column.numbers()[row]);
            } else {
                csv.text(column.text(row));
            }
        }
        csv.endRow();
    }
    return lines.data();
}

} // namespace

CsvWriter& CsvWriter::append(const QByteArray& cell) {
    if (std::exchange(rowBegun_, true)) {
        line_ += separator_;
    }
    line_ += cell;
    return *this;
}

CsvWriter& CsvWriter::text(const QString& cell) {
    QByteArray bytes = (couldRunAsFormula(cell) ? u'\'' + cell : cell).toUtf8();
    // Semicolons and tabs too: a spreadsheet that splits on them could find a formula behind one.
    if (std::string_view(bytes.data(), bytes.size()).find_first_of("\",;\t\r\n") !=
        std::string_view::npos) {
        bytes = '"' + bytes.replace('"', "\"\"") + '"';
    }
    return append(bytes);
}

CsvWriter& CsvWriter::number(double cell) {
    return append(isMissing(cell) ? QByteArray() : exactNumber(cell).toLatin1());
}

CsvWriter& CsvWriter::count(std::size_t cell) {
    return append(QByteArray::number(static_cast<qulonglong>(cell)));
}

void CsvWriter::endRow() {
    line_ += '\n';
    device_.write(line_);
    line_.resize(0);
    rowBegun_ = false;
}

void CsvWriter::row(const QStringList& cells) {
    for (const QString& cell : cells) {
        text(cell);
    }
    endRow();
}

void writeTableCsv(QIODevice& device, const Table& table, const Progress& progress) {
    CsvWriter(device).row(table.names());
    constexpr std::size_t blocksAtOnce = 64;
    const std::size_t blockRows = 1 + 16384 / (table.columnCount() + 1);
    for (std::size_t first = 0; first < table.rowCount(); first += blocksAtOnce * blockRows) {
        for (const QByteArray& lines : parallelMap(blocksAtOnce, [&](std::size_t block) {
                 const std::size_t begin = first + block * blockRows;
                 return linesOf(table, begin, std::min(begin + blockRows, table.rowCount()));
             })) {
            device.write(lines);
        }
        progress.report(first, table.rowCount());
    }
}

} // namespace playatlas
