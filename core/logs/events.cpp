#include "core/logs/events.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/io/category_cells.h"
#include "core/io/sheet_reader.h"
#include "core/logs/piece_reader.h"

#include <algorithm>

namespace playatlas {
namespace {

/// How many of a log's units make a second. No count of ticks or seconds reaches 1e11, so a larger
/// time is a date, and its size tells in which unit.
double unitsOfClock(double earliest) {
    if (earliest > 1e18) {
        return 1e9; // Nanoseconds since 1970.
    }
    if (earliest > 1e17) {
        return 1e7; // The ticks of .NET and of Windows file times.
    }
    if (earliest > 1e14) {
        return 1e6;
    }
    return earliest > 1e11 ? 1000 : 1;
}

Table fieldTable(EventBatch& all, const std::vector<LogField>& fields) {
    std::vector<Column> columns;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const LogField& field = fields[index];
        std::vector<double> numbers = std::move(all.numbers[index]);
        if (!field.asText) {
            columns.push_back(Column::ofNumbers(field.name, Role::Observable, std::move(numbers)));
        } else if (field.asNumber) {
            columns.push_back(Column::ofSpelledNumbers(field.name, Role::Note, std::move(numbers),
                                                       all.texts[index].take()));
        } else {
            columns.push_back(
                Column::ofCategories(field.name, Role::Note, all.texts[index].take()));
        }
    }
    return Table(std::move(columns));
}

QStringList readingNotices(const EventBatch& all, const QStringList& empty,
                           const QStringList& cut) {
    QStringList notices;
    const auto tell = [&](const char* message, std::size_t count, const QString& detail) {
        if (count > 0) {
            notices << Tr::tr(message, nullptr, static_cast<int>(count)).arg(detail);
        }
    };
    tell(QT_TRANSLATE_N_NOOP("Tr", "%n empty file(s) gave no episode: %1."), empty.size(),
         quotedList(empty, 3));
    tell(QT_TRANSLATE_N_NOOP("Tr", "%n cut last line(s) left out: %1."), cut.size(),
         quotedList(cut, 3));
    tell(QT_TRANSLATE_N_NOOP("Tr", "%n row(s) left out for lack of a time, an event or a "
                                   "key, or for too many cells. The first is %1."),
         all.incomplete, all.firstIncomplete);
    tell(QT_TRANSLATE_N_NOOP("Tr", "%1 %n such cell(s) counted as missing."), all.strays,
         all.firstStray);
    return notices;
}

} // namespace

std::vector<bool> Events::namedAmong(const QStringList& wanted) const {
    std::vector<bool> among(names.labels.size());
    for (std::size_t code = 0; code < among.size(); ++code) {
        among[code] = wanted.contains(names.labels.text(code), Qt::CaseInsensitive);
    }
    return among;
}

Events readEvents(const FolderListing& logs, const Recipe& recipe, const Progress& progress,
                  std::size_t mostEvents) {
    constexpr std::size_t eventLimit = 500'000'000;
    constexpr std::size_t batchRows = 16384;
    const std::vector<LogField> fields = fieldsOf(recipe);
    EventBatch all(fields.size());
    std::vector<bool> found;
    QStringList empty;
    QStringList cut;
    const auto count = static_cast<double>(logs.files.size());
    for (std::size_t index = 0; index < logs.files.size() && all.times.size() < mostEvents;
         ++index) {
        const FolderFile& file = logs.files[index];
        const auto take = [&](const Sheet& sheet) {
            const PieceReader reader(sheet, logs, file, recipe, fields);
            const std::vector<bool> here = reader.found();
            found.resize(here.size());
            std::transform(found.begin(), found.end(), here.begin(), found.begin(),
                           std::logical_or());
            const std::size_t rows = sheet.body.rows.size();
            const auto readBatch = [&](std::size_t batch) {
                return reader.read(batch * batchRows, std::min(rows, (batch + 1) * batchRows));
            };
            for (const EventBatch& batch :
                 parallelMap((rows + batchRows - 1) / batchRows, readBatch)) {
                all.append(batch);
            }
            if (all.times.size() > eventLimit) {
                throw Error(Tr::tr("There are more events than the limit of %1.")
                                .arg(formatCount(eventLimit)));
            }
            // Where the first piece lacks the essentials, so will the gigabytes behind it.
            return all.times.size() < mostEvents && found[0] && found[1];
        };
        try {
            const auto from = static_cast<double>(index);
            const PiecesRead read = readSheetInPieces(
                file.path, recipe.reading, take, progress.part(from / count, (from + 1) / count));
            empty << (read.empty ? QStringList{file.relativePath} : QStringList());
            cut << (read.lastLineCut ? QStringList{file.relativePath} : QStringList());
        } catch (const Error& error) {
            const QString message = error.message();
            throw Error(message.startsWith(file.relativePath)
                            ? message
                            : Tr::tr("%1: %2").arg(file.relativePath, message));
        }
    }
    checkColumnsExist(found, recipe, fields, logs);
    Events events{.partial = all.times.size() >= mostEvents};
    events.notices = logs.notices + readingNotices(all, empty, cut);
    if (all.times.empty()) {
        throw Error(paragraph(QStringList{Tr::tr("The logs have no events.")} + events.notices));
    }
    events.unitsPerSecond =
        recipe.unitsPerSecond.value_or(unitsOfClock(std::ranges::min(all.times)));
    events.fields = fieldTable(all, fields);
    events.streams = all.streams.take();
    QStringList merged;
    events.names = mergedSpellings(all.names.take(), merged);
    if (!merged.isEmpty()) {
        events.notices
            << Tr::tr("Events counted with the commoner spelling: %1.").arg(quotedList(merged, 3));
    }
    events.times = std::move(all.times);
    return events;
}

} // namespace playatlas
