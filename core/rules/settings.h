#pragma once

#include "core/rules/metrics.h"
#include "core/table/role.h"
#include "core/table/row_set.h"

#include <map>

namespace playatlas::rules {

/// The paper's Table 1. Saved studies hold these numbers, so they never change.
enum class Template : std::uint8_t {
    General = 0,
    Class = 1,
    Experience = 2,
    Contextual = 3,
    Observable = 4,
    Adaptive = 5,
    Content = 6,
    Dynamic = 7,
    Static = 8,
};

inline constexpr std::array allTemplates{
    Template::General,    Template::Class,      Template::Experience,
    Template::Contextual, Template::Observable, Template::Adaptive,
    Template::Content,    Template::Dynamic,    Template::Static};

/// A premise has the first type that any of its conditions has. Saved studies hold these numbers.
enum class RuleType : std::uint8_t {
    Contextual = 0,
    Adaptive = 1,
    Dynamic = 2,
    Static = 3,
    Other = 4, ///< The consequent is not one experience.
};

inline constexpr std::array allRuleTypes{RuleType::Contextual, RuleType::Adaptive,
                                         RuleType::Dynamic, RuleType::Static, RuleType::Other};

/// Whether the designer decides a column of this role.
constexpr bool isDesigned(Role role) {
    return role == Role::Design || role == Role::Controllable;
}

/// The type of a premise that is one condition on a column of this role.
RuleType typeOfRole(Role role);

/// A template admits the premises whose type lies from `first` to `last`.
struct TypeRange {
    RuleType first = RuleType::Contextual;
    RuleType last = RuleType::Static;
};

TypeRange premiseTypes(Template shape);

constexpr bool concludesOneExperience(Template shape) {
    return shape != Template::General && shape != Template::Class;
}

/// The least and the most that a minimum of this metric can be.
std::pair<double, double> thresholdLimits(Metric metric);

/// One value of one column, by name: "low", "mid" or "high" for numbers, or a category's label.
struct NamedValue {
    QString column;
    QString value;

    /// "damage=high", as in files; just the column if the value is empty.
    QString text() const { return value.isEmpty() ? column : column + u'=' + value; }
    /// An empty value stands for all of its column's.
    bool covers(const NamedValue& other) const {
        return column == other.column && (value.isEmpty() || value == other.value);
    }
    bool operator==(const NamedValue&) const = default;
};

/// Cuts that the user set, by column name: one or two each, ascending.
using MovedCuts = std::map<QString, std::vector<double>>;

struct Settings {
    Template shape = Template::Experience;
    Thresholds thresholds;
    /// The most conditions in a premise; 0 for no limit.
    std::uint32_t maxLength = 0;
    MovedCuts cuts;
    /// Mines only for the values that these cover. Empty for all.
    std::vector<NamedValue> outcomes;
    /// Mines only these episodes. Cuts still come from the whole table.
    std::optional<RowSet> focus;
    QString focusName; ///< What chose them, such as a player type.

    bool operator==(const Settings&) const = default;

    bool wants(const NamedValue& outcome) const;
    bool wantsColumn(const QString& column) const;
    /// Throws an Error that names a setting that makes no sense.
    void validate() const;
};

// Keys are the words in files, options and JSON. Titles and explanations are for people.
QString templateKey(Template shape);
QString templateTitle(Template shape);
QString templateExplanation(Template shape);
QString typeKey(RuleType type);
QString typeTitle(RuleType type);
QString typeExplanation(RuleType type);
QString metricKey(Metric metric);
QString metricTitle(Metric metric);
QString metricExplanation(Metric metric);

} // namespace playatlas::rules
