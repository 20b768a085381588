#pragma once

#include "core/map/profiles.h"

namespace playatlas::map {

/// The paper's Table I, with ratings: a row for each type, one for the episodes without a type if
/// there are any, and one for everyone.
struct TypeTable {
    struct Cell {
        QString text;
        double number = missingNumber;
        double deviations = 0; ///< From everyone's mean, for a feature.
    };

    QStringList headers;
    std::vector<std::vector<Cell>> rows;
};

/// Has the `mostFeatures` features on which the types differ the most, and as many ratings.
TypeTable typeTableOf(const PlayerTypes& types, const TypeProfiles& profiles,
                      std::size_t mostFeatures);

/// Indices of the `most` features on which the types differ the most, ascending.
std::vector<std::size_t> tellingFeatures(std::span<const TypeProfile> types, std::size_t features,
                                         std::size_t most);

} // namespace playatlas::map
