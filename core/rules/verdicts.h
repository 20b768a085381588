#pragma once

#include "core/rules/evidence.h"

namespace playatlas::rules {

// How far rules can be trusted, in words.

/// "0.012", with as many digits as shuffles can give.
QString pValueText(double pValue);
/// "supported", "unconfirmed" or "untested", as in files.
QString evidenceKey(const RuleTest& test);
QString evidenceTitle(const RuleTest& test);
/// How far one rule can be trusted, with its p-value.
QString verdictSentence(const RuleTest& test);
QString evidenceExplanation();
QString pValueExplanation();
QString redundancyExplanation();

/// How many rules there are and how many are supported, or why there are none.
QString resultSummary(const RuleSet& set, const Evidence* evidence);
/// For evidence that has no finding of play.
QString noFindingSentence(const Evidence& evidence);
/// What to make of the findings, or of there being none.
QString findingsSummary(const Evidence& evidence);

} // namespace playatlas::rules
