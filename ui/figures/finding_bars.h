#pragma once

#include "core/rules/phrases.h"
#include "ui/figures/figure.h"

namespace playatlas {

/// A finding's two numbers as bars: under its condition, and otherwise. Null if it has no such
/// pair.
FigurePointer findingBars(const Table& table, const rules::RuleSet& set,
                          const rules::Evidence& evidence, const rules::Finding& finding);

} // namespace playatlas
