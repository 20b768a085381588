#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"
#include "core/table/row_set.h"

// What the other analyses need of the map.
namespace playatlas {

/// The single type that stands for a continuum does not count: it is a finding about one map.
bool hasPlayerTypes(const Study& study);

/// The study as it is if it has player types. Otherwise with suggested ones, on the default map if
/// it has no current map; a continuum gets segments. Throws an Error if the data allows no map.
Study withPlayerTypes(Study study, const Progress& progress);

/// playerTypeColumn() as it would be without the other rows: a map with the study's features is
/// scaled and trained on these rows alone, takes the study's types through them, and then types
/// every row of the table. Throws an Error if the study has no types.
Column playerTypesFromTrainingRows(const Study& study, const RowSet& trainingRows,
                                   const Progress& progress);

} // namespace playatlas
