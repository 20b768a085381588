#include "core/table/role_guess.h"

#include "core/base/parallel.h"
#include "core/table/names.h"
#include "core/table/role_names.h"

#include <algorithm>

namespace playatlas {
namespace {

bool namesEveryRow(const Column& column) {
    if (column.missingCount() > 0) {
        return false;
    }
    if (!column.isNumber()) {
        return column.labelCount() == column.size();
    }
    return std::ranges::all_of(column.numbers(), [](double n) { return n == std::trunc(n); }) &&
           column.withRole(Role::Id).labelCount() == column.size();
}

bool isProse(const Column& column) {
    constexpr std::size_t lettersInASentence = 40;
    return !column.isNumber() && 2 * column.labelCount() > column.size() - column.missingCount() &&
           column.heldCategories()->labels.bytes.size() > lettersInASentence * column.labelCount();
}

bool isMostlyDistinct(const Column& column) {
    constexpr std::size_t manyLabels = 30;
    return !column.isNumber() && column.labelCount() > manyLabels &&
           2 * column.labelCount() > column.size();
}

/// Seconds or milliseconds since 1970, from 2001 to 2100: when it was played, and not how.
bool isTimestamp(const Column& column) {
    if (!column.isNumber() || !namedAs(column.name(), namePatterns().moment)) {
        return false;
    }
    const Summary times = summarise(column.numbers());
    const double second = times.minimum >= 1e12 ? 1000 : 1;
    return times.minimum >= 1e9 * second && times.maximum <= 4.1e9 * second;
}

/// The role that a column's own name and cells suggest. Ids and players are settled beforehand.
std::optional<Role> roleOnItsOwn(const Column& column) {
    const NamePatterns& patterns = namePatterns();
    const QString& name = column.name();
    if (isProse(column) || (!column.isNumber() && namedAs(name, patterns.note))) {
        return Role::Note;
    }
    if (column.words().isDate || isTimestamp(column) || isMostlyDistinct(column) ||
        (column.size() > 0 && column.isMissing(0) && column.missingCount() == column.size())) {
        return Role::Ignore;
    }
    if (namedAs(name, patterns.design)) {
        return Role::Design;
    }
    if (namedAs(name, patterns.key) || namedAs(name, patterns.player) ||
        namedAs(name, patterns.episode)) {
        return Role::Ignore;
    }
    if (namedAs(name, patterns.profile)) {
        return Role::Profile;
    }
    return namedAs(name, patterns.experience) ? std::optional(Role::Experience) : std::nullopt;
}

/// How many values a column takes, if it has just one within each group; else 0.
std::size_t valuesAcrossGroups(const Column& column, const Players& groups) {
    std::vector<double> seen(groups.count, missingNumber);
    for (std::size_t row = 0; row < column.size(); ++row) {
        if (!column.isMissing(row)) {
            const double value = column.isNumber() ? column.numbers()[row] : column.codes()[row];
            double& known = seen[groups.ofRow[row]];
            if (!isMissing(known) && known != value) {
                return 0;
            }
            known = value;
        }
    }
    std::erase_if(seen, isMissing);
    std::ranges::sort(seen);
    return seen.size() - std::ranges::unique(seen).size();
}

/// Questionnaire items stand side by side, and share one short scale of whole numbers.
bool sharesRatingScale(const Column& column, const Column& rating) {
    if (!column.isNumber() || !rating.isNumber()) {
        return false;
    }
    const Summary own = summarise(column.numbers());
    const Summary other = summarise(rating.numbers());
    const double span = own.maximum - own.minimum;
    return own.minimum == other.minimum && own.maximum == other.maximum && span >= 2 &&
           span <= 10 && std::ranges::all_of(column.numbers(), [](double value) {
               return isMissing(value) || value == std::trunc(value);
           });
}

class RoleGuesser {
public:
    RoleGuesser(const Table& table, std::vector<std::optional<Role>> given)
        : table_(table), roles_(std::move(given)) {}

    Table run() {
        guessKeys();
        guessLevelReached();
        parallelFor(roles_.size(), [&](std::size_t index) {
            roles_[index] = roles_[index] ? roles_[index] : roleOnItsOwn(table_.column(index));
        });
        spreadRatings();
        guessProfiles();
        guessMatchConditions();
        return current();
    }

private:
    template <typename Predicate>
    void giveToFirst(Role role, const Predicate& fits) {
        for (std::size_t index = 0; index < roles_.size() && !has(role); ++index) {
            if (!roles_[index] && fits(table_.column(index))) {
                roles_[index] = role;
            }
        }
    }

    bool has(Role role) const { return std::ranges::contains(roles_, std::optional(role)); }

    void guessKeys() {
        const NamePatterns& patterns = namePatterns();
        giveToFirst(Role::Player, [](const Column& column) { return namesPlayers(column.name()); });
        giveToFirst(Role::Id, [&](const Column& column) {
            const bool leading =
                &column == &table_.column(0) && (!column.isNumber() || column.name() == "Column 1");
            return (leading || namedAs(column.name(), patterns.episode)) && !isProse(column) &&
                   namesEveryRow(column);
        });
        // An id that repeats names whoever played those rows.
        giveToFirst(Role::Player,
                    [&](const Column& column) { return nameKey(column.name()) == "id"; });
    }

    /// Beside experience points, a numbered level is the one that a character reached.
    void guessLevelReached() {
        const auto holdsPoints = [](const Column& column) {
            return column.isNumber() && namedAs(column.name(), namePatterns().points);
        };
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            const Column& column = table_.column(index);
            if (!roles_[index] && column.isNumber() &&
                column.name().compare("level", Qt::CaseInsensitive) == 0 &&
                std::ranges::any_of(table_.columns(), holdsPoints)) {
                roles_[index] = Role::Observable;
            }
        }
    }

    void spreadRatings() {
        const auto spread = [&](std::size_t to, std::size_t from) {
            if (!roles_[to] && roles_[from] == Role::Experience &&
                sharesRatingScale(table_.column(to), table_.column(from))) {
                roles_[to] = Role::Experience;
            }
        };
        for (std::size_t index = 1; index < roles_.size(); ++index) {
            spread(index, index - 1);
        }
        for (std::size_t index = roles_.size(); index > 1; --index) {
            spread(index - 2, index - 1);
        }
    }

    /// Gives a role to the open columns that are constant within each group, and that `fits`.
    template <typename Predicate>
    void giveToConstants(Role role, const Players& groups, const Predicate& fits) {
        // With few repeats, a column of play can be constant within groups by chance.
        constexpr std::size_t enoughRepeats = 12;
        if (table_.rowCount() < groups.count + enoughRepeats) {
            return;
        }
        parallelFor(roles_.size(), [&](std::size_t index) {
            const Column& column = table_.column(index);
            const std::size_t values = roles_[index] ? 0 : valuesAcrossGroups(column, groups);
            if (values > 1 && fits(column, values)) {
                roles_[index] = role;
            }
        });
    }

    void guessProfiles() {
        if (has(Role::Player)) {
            giveToConstants(Role::Profile, current().players(),
                            [](const Column&, std::size_t) { return true; });
        }
    }

    /// What all the rows of a match share is how it was set up, unless it says how it went.
    void guessMatchConditions() {
        constexpr std::size_t fewValues = 4;
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            const Column& match = table_.column(index);
            if (roles_[index] == Role::Ignore && namedAs(match.name(), namePatterns().episode)) {
                const Players matches = Table({match.withRole(Role::Player)}).players();
                giveToConstants(Role::Design, matches,
                                [&](const Column& column, std::size_t values) {
                                    return values <= fewValues && 2 * values <= matches.count &&
                                           !namedAs(column.name(), namePatterns().outcome);
                                });
                return;
            }
        }
    }

    Table current() const {
        std::vector<Column> columns;
        columns.reserve(roles_.size());
        for (std::size_t index = 0; index < roles_.size(); ++index) {
            columns.push_back(
                table_.column(index).withRole(roles_[index].value_or(Role::Observable)));
        }
        return Table(std::move(columns));
    }

    const Table& table_;
    std::vector<std::optional<Role>> roles_;
};

} // namespace

bool mayNameThings(const QString& columnName) {
    const NamePatterns& patterns = namePatterns();
    return namedAs(columnName, patterns.player) || namedAs(columnName, patterns.episode) ||
           namedAs(columnName, patterns.key);
}

bool namesPlayers(const QString& columnName) {
    return namedAs(columnName, namePatterns().player);
}

Table withGuessedRoles(const Table& table, const std::vector<std::optional<Role>>& given) {
    return RoleGuesser(table, given).run();
}

} // namespace playatlas
