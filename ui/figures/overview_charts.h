#pragma once

#include "core/rules/comparison.h"
#include "core/rules/phrases.h"
#include "ui/figures/legend.h"

namespace playatlas {

/// A dot and an interval for each value of a category; a curve in a band for a number. A value that
/// `colours` names gets that colour.
FigurePointer comparisonChart(const rules::Comparison& comparison,
                              const std::vector<LegendEntry>& colours = {});

/// A bar for each feature's correlation with one experience, faint unless it is supported.
FigurePointer associationChart(const rules::Phrases& phrases,
                               std::span<const rules::Association> associations);

QString associationExplanation();

} // namespace playatlas
