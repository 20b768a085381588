#include "core/rules/verdicts.h"
#include "core/base/wording.h"
#include <algorithm>

namespace playatlas::rules {

QString pValueText(double pValue) {
    if (isMissing(pValue)) {
        return formatNumber(pValue);
    }
    constexpr double smallest = 0.001;
    const QString digits = formatDecimals(std::max(pValue, smallest), 3);
    return pValue < smallest / 2 ? Tr::tr("<%1").arg(digits) : digits;
}

QString evidenceKey(const RuleTest& test) {
    if (!test.tested()) {
        return QStringLiteral("untested");
    }
    return test.supported() ? QStringLiteral("supported") : QStringLiteral("unconfirmed");
}

QString evidenceTitle(const RuleTest& test) {
    if (!test.tested()) {
        return Tr::tr("Untested");
    }
    return test.supported() ? Tr::tr("Supported") : Tr::tr("Unconfirmed");
}

QString verdictSentence(const RuleTest& test) {
    if (!test.tested()) {
        return Tr::tr("Not tested against chance.");
    }
    return (test.supported() ? Tr::tr("Supported (p-value %1).")
                             : Tr::tr("Unconfirmed: chance could have given it (p-value %1)."))
        .arg(pValueText(test.pValue));
}

QString pValueExplanation() {
    return Tr::tr("How often chance alone would give any result this strong in a study like this "
                  "one. At 0.05 or less it counts as supported.");
}

QString redundancyExplanation() {
    return Tr::tr(
        "A rule is redundant if some of its conditions alone are at least as often right.");
}

QString evidenceExplanation() {
    return Tr::tr("Ratings are shuffled between players and mined again, many times. A rule is "
                  "supported if chance gives any rule as strong in at most 5% of studies.");
}

QString resultSummary(const RuleSet& set, const Evidence* evidence) {
    const Thresholds& thresholds = set.settings.thresholds;
    if (set.outcomes.empty()) {
        return Tr::tr("No outcome occurs in %1 of the episodes, so there is no rule. Lower the "
                      "minimum support.")
            .arg(formatPercent(thresholds.support));
    }
    if (set.rules.empty()) {
        return Tr::tr("No rule meets the thresholds. Try a support under %1, a confidence under "
                      "%2, or a wider template.")
            .arg(formatPercent(thresholds.support, 1), formatPercent(thresholds.confidence));
    }
    QString mined = Tr::tr("%n rule(s) from %1", nullptr, static_cast<int>(set.rules.size()))
                        .arg(Tr::tr("%n episode(s)", nullptr, static_cast<int>(set.items.size())));
    if (evidence == nullptr || evidence->tests.shuffles == 0) {
        return Tr::tr("%1.").arg(mined);
    }
    const std::size_t supported = evidence->supportedCount();
    return supported == 0 ? Tr::tr("%1; chance could have given any of them.").arg(mined)
                          : Tr::tr("%1; %2 supported.").arg(mined, formatCount(supported));
}

QString noFindingSentence(const Evidence& evidence) {
    const bool anySupported = evidence.supportedCount() > 0 ||
                              std::ranges::any_of(evidence.associations, &Association::supported);
    return anySupported
               ? Tr::tr(
                     "With these settings, no finding about the game or its players is supported.")
               : Tr::tr("Nothing is supported: chance could have given every association in this "
                        "study.");
}

QString findingsSummary(const Evidence& evidence) {
    const Findings& findings = evidence.findings;
    if (!findings.ofPlay.empty()) {
        return Tr::tr("These went together more than chance explains. Whether one causes the other "
                      "takes a playtest to tell.");
    }
    return findings.leads.empty()
               ? noFindingSentence(evidence)
               : Tr::tr("%1 These are the strongest, as leads to test with more players.")
                     .arg(noFindingSentence(evidence));
}

} // namespace playatlas::rules
