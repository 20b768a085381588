#include "core/io/column_typing.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/io/category_cells.h"
#include "core/io/date_cell.h"
#include "core/io/decimal_mark.h"
#include "core/io/number_cell.h"
#include "core/table/role_guess.h"

#include <sys/mman.h>

#include <algorithm>
#include <memory>

namespace playatlas {
namespace {

/// On huge pages where they fit, which spares a long table most of its page faults.
std::vector<double> zeros(std::size_t count) {
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    std::vector<double> numbers;
    numbers.reserve(count);
    void* start = numbers.data();
    std::size_t bytes = count * sizeof(double);
    if (std::align(hugePage, hugePage, start, bytes) != nullptr) {
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
    }
    numbers.resize(count);
    return numbers;
}

/// What reading some rows of a column as numbers came to.
struct Tally {
    std::size_t numbers = 0;
    std::size_t strays = 0; ///< Neither a number nor missing.
    std::size_t infinite = 0;
    std::size_t firstStray = 0;
    std::size_t firstInfinite = 0;
    bool losesDigits = false;
    bool mixedUnits = false;
    std::string unit;

    void addUnit(const std::string& other) {
        mixedUnits = mixedUnits || (!unit.empty() && !other.empty() && unit != other);
        unit = unit.empty() ? other : unit;
    }

    void add(const Tally& later) {
        firstStray = strays > 0 ? firstStray : later.firstStray;
        firstInfinite = infinite > 0 ? firstInfinite : later.firstInfinite;
        numbers += later.numbers;
        strays += later.strays;
        infinite += later.infinite;
        losesDigits = losesDigits || later.losesDigits;
        mixedUnits = mixedUnits || later.mixedUnits;
        addUnit(later.unit);
    }

    /// One word among numbers is a slip; a tenth of them make a column of labels.
    bool isNumberColumn() const {
        return !mixedUnits && (strays <= 1 ? numbers >= 2 * strays : numbers >= 10 * strays);
    }
};

double readNumber(std::string_view cell, DecimalMark mark, std::size_t row, Tally& tally) {
    std::optional<double> value = mark == DecimalMark::Point ? plainNumber(cell) : std::nullopt;
    if (!value) {
        if (meansNoNumber(cell)) {
            return missingNumber;
        }
        const auto written = writtenNumber(cell, mark);
        if (!written) {
            tally.firstStray = tally.strays++ == 0 ? row : tally.firstStray;
            return missingNumber;
        }
        tally.addUnit(written->unit);
        value = written->value;
    }
    if (std::isinf(*value)) {
        tally.firstInfinite = tally.infinite++ == 0 ? row : tally.firstInfinite;
        return missingNumber;
    }
    ++tally.numbers;
    tally.losesDigits = tally.losesDigits || losesDigits(cell);
    return *value + 0.0; // -0 becomes 0
}

class ColumnTyper {
public:
    ColumnTyper(const Sheet& sheet, const std::vector<std::optional<Role>>& roles,
                const ReadOptions& options)
        : sheet_(sheet), rows_(sheet.body.rows), roles_(roles), options_(options),
          numbers_(sheet.width()), tallies_(sheet.width()), notices_(sheet.width()) {
        for (const auto& role : roles) {
            isText_.push_back(role && holdsText(*role));
        }
    }

    TypedTable run(const Progress& progress) {
        readNumbers(progress.part(0, 0.7));
        const auto typed = parallelMap(sheet_.width(), [&](std::size_t index) {
            progress.check();
            return std::optional(column(index));
        });
        TypedTable result{.notices = sheet_.notices};
        std::vector<Column> columns;
        std::vector<std::optional<Role>> roles;
        for (std::size_t index = 0; index < typed.size(); ++index) {
            if (!isSpacer(*typed[index], index)) {
                columns.push_back(*typed[index]);
                roles.push_back(roles_[index]);
                result.notices << notices_[index];
            }
        }
        progress.report(0.9);
        result.table = withGuessedRoles(Table(std::move(columns)), roles);
        return result;
    }

private:
    /// Goes through the cells in the order in which they lie in memory.
    void readNumbers(const Progress& progress) {
        const std::size_t width = sheet_.width();
        const std::vector<DecimalMark> marks = options_.decimal
                                                   ? std::vector(width, *options_.decimal)
                                                   : decimalMarks(sheet_, isText_);
        parallelFor(width, [&](std::size_t index) { numbers_[index] = zeros(rows_.size()); });
        const std::size_t blockRows = std::max<std::size_t>(256, 65536 / width);
        const std::size_t blockCount = (rows_.size() + blockRows - 1) / blockRows;
        std::atomic<std::size_t> done = 0;
        const auto blocks = parallelMap(blockCount, [&](std::size_t block) {
            progress.report(done++, blockCount);
            std::vector<Tally> tallies(width);
            const std::size_t end = std::min(rows_.size(), (block + 1) * blockRows);
            // A few rows at a time: one scatters the writes, and many scatter the reads.
            constexpr std::size_t tileRows = 4;
            for (std::size_t tile = block * blockRows; tile < end; tile += tileRows) {
                for (std::size_t index = 0; index < width; ++index) {
                    for (std::size_t row = tile; row < std::min(end, tile + tileRows); ++row) {
                        numbers_[index][row] =
                            readNumber(rows_[row][index], marks[index], row, tallies[index]);
                    }
                }
            }
            return tallies;
        });
        for (const std::vector<Tally>& tallies : blocks) {
            for (std::size_t index = 0; index < width; ++index) {
                tallies_[index].add(tallies[index]);
            }
        }
    }

    bool isSpacer(const Column& column, std::size_t index) const {
        return !rows_.empty() && column.name() == QString("Column %1").arg(index + 1) &&
               column.missingCount() == column.size();
    }

    Column column(std::size_t index) {
        const QString& name = sheet_.names[index];
        const Tally& tally = tallies_[index];
        const bool namesThings = isText_[index] || (!roles_[index] && mayNameThings(name));
        if (tally.isNumberColumn() && !(namesThings && tally.strays + tally.infinite > 0)) {
            return numberColumn(index, namesThings);
        }
        Categories spelled = spelledCells(sheet_, index);
        if (auto dates = isText_[index] ? std::nullopt : dateColumn(index, spelled)) {
            return *dates;
        }
        numbers_[index] = {};
        if (namesThings) {
            return Column::ofCategories(name, Role::Ignore, std::move(spelled));
        }
        QStringList merged;
        Categories tidied = tidiedCategories(std::move(spelled), merged);
        if (!merged.isEmpty()) {
            notices_[index] << Tr::tr("Column %1: %2 counted with the commoner spelling.")
                                   .arg(quoted(name), quotedList(merged, 3));
        }
        if (tally.numbers > tally.strays && tally.strays > 0) {
            notice(index, tally.firstStray,
                   Tr::tr("%n cell(s) such as %1 make this a column of categories.", nullptr,
                          static_cast<int>(tally.strays)));
        }
        return Column::ofCategories(name, Role::Ignore, std::move(tidied));
    }

    Column numberColumn(std::size_t index, bool namesThings) {
        const QString& name = sheet_.names[index];
        const Tally& tally = tallies_[index];
        if (tally.strays > 0) {
            notice(index, tally.firstStray,
                   Tr::tr("%1 is not a number, and counts as missing (%n such cell(s)).", nullptr,
                          static_cast<int>(tally.strays)));
        }
        if (tally.infinite > 0) {
            notice(index, tally.firstInfinite,
                   Tr::tr("%1 is infinite, and counts as missing (%n such cell(s)).", nullptr,
                          static_cast<int>(tally.infinite)));
        }
        std::vector<double> numbers = std::move(numbers_[index]);
        const Column column = namesThings || tally.losesDigits || tally.strays > 0
                                  ? Column::ofSpelledNumbers(name, Role::Ignore, std::move(numbers),
                                                             spelledCells(sheet_, index))
                                  : Column::ofNumbers(name, Role::Ignore, std::move(numbers));
        return column.withWords({.unit = tally.unit.empty() ? unitInHeader(index)
                                                            : QString::fromStdString(tally.unit)});
    }

    QString unitInHeader(std::size_t index) const {
        constexpr qsizetype longestUnit = 10;
        QString unit = sheet_.units.value(static_cast<qsizetype>(index));
        unit.removeIf([](QChar letter) { return QStringView(u"()[]").contains(letter); });
        return unit.size() <= longestUnit ? unit : QString();
    }

    /// Each label's time, or nothing unless every label is a date in that order.
    static std::optional<std::vector<double>> labelDates(const TextList& labels, DateOrder order) {
        std::vector<double> seconds;
        for (std::size_t code = 0; code < labels.size(); ++code) {
            const auto date = dateSeconds(labels.view(code), order);
            if (!date && !meansNoNumber(labels.view(code))) {
                return std::nullopt;
            }
            seconds.push_back(date.value_or(missingNumber));
        }
        return seconds;
    }

    std::optional<Column> dateColumn(std::size_t index, const Categories& spelled) {
        const auto chosen =
            labelDates(spelled.labels, options_.dates.value_or(DateOrder::DayFirst));
        const auto other =
            options_.dates ? std::nullopt : labelDates(spelled.labels, DateOrder::MonthFirst);
        if (!chosen && !other) {
            return std::nullopt;
        }
        std::vector<double>& seconds = numbers_[index];
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const std::int32_t code = spelled.codes[row];
            seconds[row] = code == missingCode ? missingNumber : (chosen ? *chosen : *other)[code];
            if (chosen && other && !isMissing(seconds[row]) && seconds[row] != (*other)[code]) {
                throw Error(aboutCell(sheet_, rows_[row], index, ambiguousDateMessage()));
            }
        }
        return Column::ofNumbers(sheet_.names[index], Role::Ignore, std::move(seconds))
            .withWords({.isDate = true});
    }

    void notice(std::size_t index, std::size_t row, const QString& message) {
        notices_[index] << aboutCell(sheet_, rows_[row], index, message);
    }

    const Sheet& sheet_;
    const std::vector<GridRow>& rows_;
    const std::vector<std::optional<Role>>& roles_;
    const ReadOptions& options_;
    std::vector<bool> isText_;
    std::vector<std::vector<double>> numbers_;
    std::vector<Tally> tallies_;
    std::vector<QStringList> notices_;
};

} // namespace

TypedTable typeColumns(const Sheet& sheet, const std::vector<std::optional<Role>>& roles,
                       const ReadOptions& options, const Progress& progress) {
    return ColumnTyper(sheet, roles, options).run(progress);
}

} // namespace playatlas
