#include "core/rules/settings.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <algorithm>
#include <cmath>

namespace playatlas::rules {
namespace {

struct Term {
    const char* key;
    QString title;
    QString explanation;
};

Term termOf(RuleType type) {
    switch (type) {
    case RuleType::Contextual:
        return {"contextual", Tr::tr("Contextual"),
                Tr::tr("A condition is another rating: which experiences come together.")};
    case RuleType::Adaptive:
        return {"adaptive", Tr::tr("Adaptive"),
                Tr::tr("A condition is something observed in play, which a game could react to.")};
    case RuleType::Dynamic:
        return {"dynamic", Tr::tr("Dynamic"),
                Tr::tr("A condition is something that the game controls during play.")};
    case RuleType::Static:
        return {"static", Tr::tr("Static"),
                Tr::tr("Every condition is known beforehand: the design or the player's profile.")};
    case RuleType::Other:
        break;
    }
    return {"other", Tr::tr("Other"), Tr::tr("The outcome is not a single experience.")};
}

Term termOf(Template shape) {
    switch (shape) {
    case Template::General:
        return {"general", Tr::tr("General"),
                Tr::tr("Any conditions, with any one or more values as the outcome.")};
    case Template::Class:
        return {"class", Tr::tr("Class"),
                Tr::tr("Any conditions, with any one value as the outcome.")};
    case Template::Experience:
        return {"experience", Tr::tr("Experience"),
                Tr::tr("Any conditions, with an experience as the outcome.")};
    case Template::Contextual:
        return termOf(RuleType::Contextual);
    case Template::Observable:
        return {"observable", Tr::tr("Observable"),
                Tr::tr("No condition is a rating, so the game can check them all by itself.")};
    case Template::Adaptive:
        return termOf(RuleType::Adaptive);
    case Template::Content:
        return {"content", Tr::tr("Content"),
                Tr::tr("Every condition is known beforehand or controlled by the game.")};
    case Template::Dynamic:
        return termOf(RuleType::Dynamic);
    case Template::Static:
        break;
    }
    return termOf(RuleType::Static);
}

Term termOf(Metric metric) {
    switch (metric) {
    case Metric::Support:
        return {"support", Tr::tr("Support"),
                Tr::tr("The share of rated episodes with both the conditions and the outcome.")};
    case Metric::Confidence:
        return {"confidence", Tr::tr("Confidence"),
                Tr::tr("Of the episodes that meet the conditions, the share with the outcome.")};
    case Metric::Lift:
        return {"lift", Tr::tr("Lift"),
                Tr::tr("How many times as common the outcome is under the conditions as overall.")};
    case Metric::Conviction:
        return {"conviction", Tr::tr("Conviction"),
                Tr::tr("How many times as often the rule would be wrong if it were mere chance.")};
    case Metric::Leverage:
        break;
    }
    return {"leverage", Tr::tr("Leverage"),
            Tr::tr("The share of episodes that the rule covers beyond what chance would give.")};
}

} // namespace

RuleType typeOfRole(Role role) {
    switch (role) {
    case Role::Experience:
        return RuleType::Contextual;
    case Role::Observable:
        return RuleType::Adaptive;
    case Role::Controllable:
        return RuleType::Dynamic;
    default:
        return RuleType::Static;
    }
}

TypeRange premiseTypes(Template shape) {
    switch (shape) {
    case Template::Contextual:
        return {RuleType::Contextual, RuleType::Contextual};
    case Template::Observable:
        return {RuleType::Adaptive, RuleType::Static};
    case Template::Adaptive:
        return {RuleType::Adaptive, RuleType::Adaptive};
    case Template::Content:
        return {RuleType::Dynamic, RuleType::Static};
    case Template::Dynamic:
        return {RuleType::Dynamic, RuleType::Dynamic};
    case Template::Static:
        return {RuleType::Static, RuleType::Static};
    default:
        return {};
    }
}

std::pair<double, double> thresholdLimits(Metric metric) {
    if (metric == Metric::Lift || metric == Metric::Conviction) {
        return {0, 1e6};
    }
    return {metric == Metric::Leverage ? -1 : 0, 1};
}

bool Settings::wants(const NamedValue& outcome) const {
    return outcomes.empty() || std::ranges::any_of(outcomes, [&](const NamedValue& wanted) {
               return wanted.covers(outcome);
           });
}

bool Settings::wantsColumn(const QString& column) const {
    return outcomes.empty() || std::ranges::contains(outcomes, column, &NamedValue::column);
}

void Settings::validate() const {
    for (const Metric metric : allMetrics) {
        const auto [least, most] = thresholdLimits(metric);
        if (const double value = thresholds.of(metric);
            std::isnan(value) || value < least || value > most) {
            throw Error(Tr::tr("The minimum %1 must be from %2 to %3, not %4.")
                            .arg(metricKey(metric), formatNumber(least), formatNumber(most),
                                 exactNumber(value)));
        }
    }
    for (const auto& [column, values] : cuts) {
        const bool finite = std::ranges::all_of(values, [](double v) { return std::isfinite(v); });
        const bool ordered = values.size() == 1 || (values.size() == 2 && values[0] < values[1]);
        if (!finite || !ordered) {
            throw Error(Tr::tr("The cuts of %1 must be one number, or two in rising order.")
                            .arg(quoted(column)));
        }
    }
}

QString templateKey(Template shape) {
    return QString::fromLatin1(termOf(shape).key);
}

QString templateTitle(Template shape) {
    return termOf(shape).title;
}

QString templateExplanation(Template shape) {
    return termOf(shape).explanation;
}

QString typeKey(RuleType type) {
    return QString::fromLatin1(termOf(type).key);
}

QString typeTitle(RuleType type) {
    return termOf(type).title;
}

QString typeExplanation(RuleType type) {
    return termOf(type).explanation;
}

QString metricKey(Metric metric) {
    return QString::fromLatin1(termOf(metric).key);
}

QString metricTitle(Metric metric) {
    return termOf(metric).title;
}

QString metricExplanation(Metric metric) {
    return termOf(metric).explanation;
}

} // namespace playatlas::rules
