#pragma once

#include "core/map/profiles.h"
#include "ui/figures/row_chart.h"
#include "ui/figures/xy_chart.h"

namespace playatlas {

/// How far a type's means lie from everyone's, on the `most` features where it differs the most.
std::shared_ptr<IntervalChart> typeProfileChart(const map::TypeProfiles& profiles,
                                                map::TypeIndex type, std::size_t most);

/// A type's mean ratings with their intervals, against everyone's: the `most` that differ the most
/// clearly. Null without ratings in numbers.
std::shared_ptr<IntervalChart> typeRatingChart(const map::TypeProfiles& profiles,
                                               map::TypeIndex type, const QColor& colour,
                                               std::size_t most = 24);

/// The paper's Figure 3, with a mark at the step that the map took.
std::shared_ptr<XyChart> selectionCurveChart(const map::PlayerMap& held, const Table& table);

} // namespace playatlas
