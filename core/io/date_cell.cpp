#include "core/io/date_cell.h"

#include "core/base/wording.h"
#include "core/io/number_cell.h"

#include <QByteArrayView>

#include <array>
#include <chrono>

namespace playatlas {
namespace {

/// Reads the parts of a date from left to right.
class DateScanner {
public:
    explicit DateScanner(std::string_view text) : text_(text) {}

    std::optional<double> read(DateOrder order) {
        const auto day = date(order);
        const auto time = text_.empty() ? 0.0 : timeOfDay();
        if (!day || !time || !text_.empty()) {
            return std::nullopt;
        }
        return 86400 * static_cast<double>(day->time_since_epoch().count()) + *time;
    }

private:
    struct Part {
        int value = 0;
        std::size_t digits = 0; ///< 0 for a month's name.
    };

    char take(std::string_view anyOf) {
        if (text_.empty() || !anyOf.contains(text_.front())) {
            return 0;
        }
        const char taken = text_.front();
        text_.remove_prefix(1);
        return taken;
    }

    bool takeWord(std::string_view word) {
        const bool found =
            QByteArrayView(text_.substr(0, word.size())).compare(word, Qt::CaseInsensitive) == 0;
        text_.remove_prefix(found ? word.size() : 0);
        return found;
    }

    Part digits(std::size_t most) {
        Part part;
        for (char digit = 0; part.digits < most && (digit = take("0123456789")) != 0;) {
            part = {10 * part.value + (digit - '0'), part.digits + 1};
        }
        return part;
    }

    Part datePart() {
        static constexpr std::array<std::string_view, 12> months{
            "january", "february", "march",     "april",   "may",      "june",
            "july",    "august",   "september", "october", "november", "december"};
        const Part number = digits(4);
        for (std::size_t month = 0; number.digits == 0 && month < months.size(); ++month) {
            if (takeWord(months[month]) || takeWord(months[month].substr(0, 3))) {
                return {static_cast<int>(month) + 1, 0};
            }
        }
        return number;
    }

    std::optional<std::chrono::sys_days> date(DateOrder order) {
        const Part first = datePart();
        const char mark = take("-/. ");
        const Part second = datePart();
        const char secondMark = take("-/., ");
        take(secondMark == ',' ? " " : "");
        const Part third = datePart();
        const bool named = first.digits == 0 || second.digits == 0;
        if (mark == 0 || (!named && (mark != secondMark || mark == ' ')) || third.digits == 0) {
            return std::nullopt;
        }
        if (first.digits == 4) {
            return calendarDay(first.value, second.value, third.value);
        }
        // With points and a short year, it is more likely a version number.
        if (third.digits != 4 && (third.digits != 2 || mark == '.')) {
            return std::nullopt;
        }
        const int century = third.value < 70 ? 2000 : 1900;
        const int year = third.digits == 4 ? third.value : century + third.value;
        const bool monthFirst =
            named ? first.digits == 0 : mark != '.' && order == DateOrder::MonthFirst;
        return monthFirst ? calendarDay(year, first.value, second.value)
                          : calendarDay(year, second.value, first.value);
    }

    static std::optional<std::chrono::sys_days> calendarDay(int year, int month, int day) {
        const auto date = std::chrono::year(year) / month / day;
        return month <= 12 && day <= 31 && date.ok() ? std::optional(std::chrono::sys_days(date))
                                                     : std::nullopt;
    }

    std::optional<double> timeOfDay() {
        take(",");
        const bool apart = take("T ") != 0;
        Part hour = digits(2);
        const bool colon = take(":") != 0;
        const Part minute = digits(2);
        double seconds = 0;
        if (take(":") != 0) {
            const std::string_view number = text_.substr(0, text_.find_first_not_of(".0123456789"));
            seconds = plainNumber(number).value_or(61);
            text_.remove_prefix(number.size());
        }
        take(" ");
        if (const bool afternoon = takeWord("pm"); afternoon || takeWord("am")) {
            hour.value = hour.value % 12 + (afternoon ? 12 : 0);
        }
        if (!apart || !colon || hour.digits == 0 || minute.digits != 2 || hour.value > 24 ||
            minute.value > 59 || seconds >= 61) {
            return std::nullopt;
        }
        return 3600.0 * hour.value + 60.0 * minute.value + seconds - zoneOffset();
    }

    int zoneOffset() {
        take(" ");
        if (!takeWord("z") && !takeWord("utc")) {
            takeWord("gmt");
        }
        const char sign = take("+-");
        if (sign == 0) {
            return 0;
        }
        const int hours = digits(2).value;
        take(":");
        return (sign == '-' ? -60 : 60) * (60 * hours + digits(2).value);
    }

    std::string_view text_;
};

} // namespace

QString ambiguousDateMessage() {
    return Tr::tr(
        "%1 could start with the day or the month. Say which (--dates day-first or month-first).");
}

std::optional<double> dateSeconds(std::string_view cell, DateOrder order) {
    return DateScanner(cell).read(order);
}

} // namespace playatlas
