#include "core/logs/piece_reader.h"
#include "core/base/wording.h"
#include "core/io/date_cell.h"
#include "core/io/decimal_mark.h"
#include "core/io/number_cell.h"
#include "core/logs/events.h"
#include "core/table/names.h"
#include <algorithm>
#include <ranges>

namespace playatlas {

PieceReader::PieceReader(Sheet sheet, const FolderListing& logs, const FolderFile& file,
                         const Recipe& recipe, const std::vector<LogField>& fields)
    : sheet_(std::move(sheet)), recipe_(recipe), fields_(fields) {
    sheet_.files = {{0, file.relativePath}};
    const auto locate = [&](const QString& name) {
        const auto column = findName(sheet_.names, name);
        const auto inPath = column ? std::nullopt : findName(logs.columns, name);
        return Source{column, inPath ? file.fields[*inPath].toStdString() : "", column || inPath};
    };
    event_ = locate(recipe.event);
    time_ = locate(recipe.time);
    std::ranges::transform(recipe.by, std::back_inserter(keys_), locate);
    std::vector<bool> isText(sheet_.width(), true);
    for (const LogField& field : fields) {
        const Source& source = sources_.emplace_back(locate(field.name));
        if (field.asNumber && source.column) {
            isText[*source.column] = false;
        }
    }
    if (time_.column) {
        isText[*time_.column] = false;
    }
    marks_ = recipe.reading.decimal ? std::vector(sheet_.width(), *recipe.reading.decimal)
                                    : decimalMarks(sheet_, isText);
}

std::vector<bool> PieceReader::found() const {
    std::vector<bool> all{event_.found, time_.found};
    for (const auto* sources : {&keys_, &sources_}) {
        all.append_range(std::views::transform(*sources, &Source::found));
    }
    return all;
}

EventBatch PieceReader::read(std::size_t begin, std::size_t end) const {
    EventBatch batch(fields_.size());
    std::string key;
    for (const GridRow& row : std::span(sheet_.body.rows).subspan(begin, end - begin)) {
        bool complete = !event_.cell(row).empty() &&
                        (sheet_.body.separator == 0 || row.size() <= sheet_.width() ||
                         row.extent() <= sheet_.width());
        key.clear();
        for (const Source& source : keys_) {
            complete = complete && !source.cell(row).empty();
            (key += source.cell(row)) += keySeparator;
        }
        const double time = timeOf(row);
        if (complete && std::isfinite(time)) {
            batch.streams.add(key);
            batch.names.add(event_.cell(row));
            batch.times.push_back(time);
            addFields(row, batch);
        } else if (batch.incomplete++ == 0) {
            batch.firstIncomplete =
                Tr::tr("%1, row %2")
                    .arg(sheet_.files.front().second, QString::number(row.number()));
        }
    }
    return batch;
}

double PieceReader::numberIn(const GridRow& row, const Source& source) const {
    const std::string_view cell = source.cell(row);
    const DecimalMark mark = source.column ? marks_[*source.column] : DecimalMark::Point;
    if (const auto plain = mark == DecimalMark::Point ? plainNumber(cell) : std::nullopt) {
        return *plain;
    }
    const auto written = cell.empty() ? std::nullopt : writtenNumber(cell, mark);
    return written ? written->value : missingNumber;
}

double PieceReader::timeOf(const GridRow& row) const {
    const std::string_view cell = time_.cell(row);
    const bool iso = cell.size() >= 10 && cell[4] == '-';
    if (const double number = iso ? missingNumber : numberIn(row, time_);
        !isMissing(number) || !time_.column) {
        return number;
    }
    const auto date = dateSeconds(cell, recipe_.reading.dates.value_or(DateOrder::DayFirst));
    // A piece cannot tell the order from the other pieces, so any such date needs it stated.
    if (!iso && !recipe_.reading.dates && date != dateSeconds(cell, DateOrder::MonthFirst)) {
        throw Error(aboutCell(sheet_, row, *time_.column, ambiguousDateMessage()));
    }
    return date.value_or(missingNumber);
}

void PieceReader::addFields(const GridRow& row, EventBatch& batch) const {
    for (std::size_t field = 0; field < fields_.size(); ++field) {
        const Source& source = sources_[field];
        if (fields_[field].asText) {
            batch.texts[field].add(meansMissing(source.cell(row)) ? "" : source.cell(row));
        }
        if (!fields_[field].asNumber) {
            continue;
        }
        const double number = numberIn(row, source);
        batch.numbers[field].push_back(std::isfinite(number) ? number : missingNumber);
        if (!std::isfinite(number) && source.column && !meansNoNumber(source.cell(row)) &&
            batch.strays++ == 0) {
            batch.firstStray =
                aboutCell(sheet_, row, *source.column, Tr::tr("%1 is not a number."));
        }
    }
}

} // namespace playatlas
