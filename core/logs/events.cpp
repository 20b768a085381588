#include "core/logs/events.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/io/category_cells.h"
#include "core/io/date_cell.h"
#include "core/io/decimal_mark.h"
#include "core/io/number_cell.h"
#include "core/io/sheet_reader.h"
#include "core/prepare/formula.h"
#include "core/table/names.h"

#include <algorithm>

namespace playatlas {
namespace {

/// A column that the recipe uses, besides the key, the event's name and the time.
struct Field {
    QString name;
    QString recipeField;
    bool asNumber = false;
    bool asText = false;
};

std::vector<Field> fieldsOf(const Recipe& recipe) {
    std::vector<Field> fields;
    const auto use = [&](const QString& name, const QString& recipeField, bool asNumber) {
        if (!name.isEmpty()) {
            auto known = std::ranges::find(fields, name, &Field::name);
            known = known == fields.end() ? fields.insert(known, {name, recipeField}) : known;
            (asNumber ? known->asNumber : known->asText) = true;
        }
    };
    const auto useFormula = [&](const QString& text, const QString& recipeField) {
        const Formula formula(text.isEmpty() ? "0" : text);
        for (const Formula::Input& input : formula.inputs()) {
            use(input.column, recipeField, input.use == Formula::Input::Use::Number);
        }
    };
    const Positions& positions = recipe.positions;
    use(recipe.cut.group, "cut.group", false);
    use(positions.x, "positions.x", true);
    use(positions.y, "positions.y", true);
    use(positions.z, "positions.z", true);
    use(positions.kind, "positions.kind", false);
    use(positions.entity, "positions.entity", false);
    for (const Measure& measure : recipe.measures) {
        const QString path = QString("measures[%1].").arg(&measure - recipe.measures.data());
        useFormula(specOf(measure.kind).events ? measure.where : QString(), path + "where");
        useFormula(measure.kind == MeasureKind::Value ? measure.value : QString(), path + "value");
        use(measure.kind == MeasureKind::Text ? measure.value : QString(), path + "value", false);
    }
    return fields;
}

/// Texts as codes, in the order of their first appearance.
struct TextCells {
    LabelIndex labels;
    std::vector<std::int32_t> codes;

    void add(std::string_view text) {
        const bool same = !codes.empty() && codes.back() != missingCode &&
                          labels.labels().view(codes.back()) == text;
        if (same || text.empty()) {
            codes.push_back(same ? codes.back() : missingCode);
        } else {
            codes.push_back(labels.add(text));
        }
    }

    void append(const TextCells& later) {
        std::vector<std::int32_t> recoded(later.labels.labels().size());
        for (std::size_t code = 0; code < recoded.size(); ++code) {
            recoded[code] = labels.add(later.labels.labels().view(code));
        }
        for (const std::int32_t code : later.codes) {
            codes.push_back(code == missingCode ? missingCode : recoded[code]);
        }
    }

    Categories take() { return {std::move(codes), std::move(labels).labels()}; }
};

/// The events of some rows. Batches are filled on all threads, then appended in order.
struct Batch {
    explicit Batch(std::size_t fields = 0) : texts(fields), numbers(fields) {}

    TextCells streams;
    TextCells names;
    std::vector<double> times;
    std::vector<TextCells> texts;
    std::vector<std::vector<double>> numbers;
    std::size_t incomplete = 0;
    std::size_t strays = 0;
    QString firstIncomplete;
    QString firstStray;

    void append(const Batch& later) {
        streams.append(later.streams);
        names.append(later.names);
        times.insert(times.end(), later.times.begin(), later.times.end());
        for (std::size_t field = 0; field < texts.size(); ++field) {
            texts[field].append(later.texts[field]);
            numbers[field].insert(numbers[field].end(), later.numbers[field].begin(),
                                  later.numbers[field].end());
        }
        firstIncomplete = incomplete > 0 ? firstIncomplete : later.firstIncomplete;
        firstStray = strays > 0 ? firstStray : later.firstStray;
        incomplete += later.incomplete;
        strays += later.strays;
    }
};

/// Reads one piece of one file.
class PieceReader {
public:
    PieceReader(Sheet sheet, const FolderListing& logs, const FolderFile& file,
                const Recipe& recipe, const std::vector<Field>& fields)
        : sheet_(std::move(sheet)), recipe_(recipe), fields_(fields) {
        sheet_.files = {{0, file.relativePath}};
        const auto locate = [&](const QString& name) {
            const auto column = findName(sheet_.names, name);
            const auto inPath = column ? std::nullopt : findName(logs.columns, name);
            return Source{column, inPath ? file.fields[*inPath].toStdString() : "",
                          column || inPath};
        };
        event_ = locate(recipe.event);
        time_ = locate(recipe.time);
        std::ranges::transform(recipe.by, std::back_inserter(keys_), locate);
        std::vector<bool> isText(sheet_.width(), true);
        for (const Field& field : fields) {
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

    /// For the event, the time, each key and each field, whether this piece has it.
    std::vector<bool> found() const {
        std::vector<bool> all{event_.found, time_.found};
        for (const auto* sources : {&keys_, &sources_}) {
            std::ranges::transform(*sources, std::back_inserter(all), &Source::found);
        }
        return all;
    }

    Batch read(std::size_t begin, std::size_t end) const {
        Batch batch(fields_.size());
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

private:
    struct Source {
        std::optional<std::size_t> column;
        std::string fromPath;
        bool found = false;

        std::string_view cell(const GridRow& row) const { return column ? row[*column] : fromPath; }
    };

    double numberIn(const GridRow& row, const Source& source) const {
        const std::string_view cell = source.cell(row);
        const DecimalMark mark = source.column ? marks_[*source.column] : DecimalMark::Point;
        if (const auto plain = mark == DecimalMark::Point ? plainNumber(cell) : std::nullopt) {
            return *plain;
        }
        const auto written = cell.empty() ? std::nullopt : writtenNumber(cell, mark);
        return written ? written->value : missingNumber;
    }

    double timeOf(const GridRow& row) const {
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

    void addFields(const GridRow& row, Batch& batch) const {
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

    Sheet sheet_;
    const Recipe& recipe_;
    const std::vector<Field>& fields_;
    Source event_;
    Source time_;
    std::vector<Source> keys_;
    std::vector<Source> sources_;
    std::vector<DecimalMark> marks_;
};

void checkColumnsExist(const std::vector<bool>& found, const Recipe& recipe,
                       const std::vector<Field>& fields, const FolderListing& logs) {
    std::vector<Field> wanted{{recipe.event, "event"}, {recipe.time, "time"}};
    for (const QString& key : recipe.by) {
        wanted.push_back({key, "by"});
    }
    wanted.insert(wanted.end(), fields.begin(), fields.end());
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (!found[index]) {
            const QString cause =
                wanted[index].name.isEmpty()
                    ? Tr::tr("it is missing")
                    : Tr::tr("there is no column %1").arg(quoted(wanted[index].name));
            throw Error(Tr::tr("Field %1: %2. The log has %3.")
                            .arg(quoted(wanted[index].recipeField), cause,
                                 quotedList(logColumns(logs, recipe.reading), 12)));
        }
    }
}

Table fieldTable(Batch& all, const std::vector<Field>& fields) {
    std::vector<Column> columns;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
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

QStringList readingNotices(const Batch& all, const QStringList& empty, const QStringList& cut) {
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
    const std::vector<Field> fields = fieldsOf(recipe);
    Batch all(fields.size());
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
            for (const Batch& batch : parallelMap((rows + batchRows - 1) / batchRows, readBatch)) {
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
    Events events{.notices = logs.notices + readingNotices(all, empty, cut),
                  .partial = all.times.size() >= mostEvents};
    if (all.times.empty()) {
        throw Error(paragraph(QStringList{Tr::tr("The logs have no events.")} + events.notices));
    }
    // No count of ticks or seconds reaches this, and every millisecond since 1973 does.
    constexpr double epochMilliseconds = 1e11;
    events.unitsPerSecond =
        recipe.unitsPerSecond.value_or(std::ranges::min(all.times) > epochMilliseconds ? 1000 : 1);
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
