#include "core/map/cloud.h"

#include <algorithm>
#include <numeric>

namespace playatlas::map {
namespace {

/// A group stands alone if it is typically this many times denser than the way out of it.
constexpr double gapContrast = 4;

/// Points that are connected at the density reached so far.
struct DenseIsland {
    double size = 1;
    double logReach = 0;  ///< Summed over the points: the distance to the last neighbour.
    double logRatios = 0; ///< Summed likewise: how far that lies beyond the other neighbours.

    /// The log of its typical density over that where the neighbours are at `logLevel`. Volume
    /// grows with the island's own dimension, as estimated by Levina and Bickel.
    double contrast(double logLevel, double features) const {
        const double dimension = size * (neighbourCount - 2) / std::max(logRatios, 1e-9);
        return std::clamp(dimension, 1.0, features) * (logLevel - logReach / size);
    }
};

struct Crossing {
    double logLevel;
    std::int32_t from;
    std::int32_t to;

    auto operator<=>(const Crossing&) const = default;
};

/// Gives the points of islands that are too small to the nearest point of one that is not.
void absorbSmallIslands(const Cloud& cloud, std::size_t smallest, Labels& labels) {
    const auto members = membersOf(labels);
    std::vector<std::uint32_t> kept;
    std::vector<std::uint32_t> stray;
    for (std::uint32_t point = 0; point < labels.size(); ++point) {
        (members[labels[point]].size() >= smallest ? kept : stray).push_back(point);
    }
    if (kept.empty()) {
        std::ranges::fill(labels, 0);
        return;
    }
    const Labels nearest = nearestCentres(partOf(cloud, stray), partOf(cloud, kept));
    for (std::size_t index = 0; index < stray.size(); ++index) {
        labels[stray[index]] = labels[kept[nearest[index]]];
    }
}

struct Channel {
    double missed = 0; ///< How many points the density on its banks would have put in it.
    double position = 0;
};

Channel widestChannel(Eigen::VectorXd positions) {
    std::sort(positions.begin(), positions.end());
    const Eigen::Index bank = positions.size() / 8;
    const Eigen::VectorXd steps =
        positions.tail(positions.size() - 1) - positions.head(positions.size() - 1);
    Eigen::Index widest = 0;
    const double width = steps.segment(bank, steps.size() - 2 * bank).maxCoeff(&widest);
    const auto before = steps.segment(widest, bank);
    const auto after = steps.segment(widest + bank + 1, bank);
    // Points on a lattice leave many channels of the same width.
    if (width <= 3 * std::max(before.maxCoeff(), after.maxCoeff())) {
        return {};
    }
    return {static_cast<double>(bank) * width / std::max(before.sum(), after.sum()),
            positions[widest + bank] + width / 2};
}

} // namespace

Labels splitAtChannel(const Cloud& cloud, Random random) {
    Labels labels(cloud.cols());
    double mostMissed = 24; // By chance, once in billions of places.
    // A random direction has little hope in many dimensions.
    const Eigen::Index directions = cloud.rows() + (cloud.rows() <= 3 ? 120 : 0);
    for (Eigen::Index attempt = 0; attempt < directions && cloud.cols() >= 100; ++attempt) {
        Eigen::VectorXd direction(cloud.rows());
        std::generate(direction.begin(), direction.end(), [&] { return random.normal(); });
        if (attempt < cloud.rows()) {
            direction.setUnit(attempt);
        }
        const Eigen::VectorXd positions = cloud.transpose() * direction;
        if (const Channel channel = widestChannel(positions); channel.missed > mostMissed) {
            mostMissed = channel.missed;
            std::transform(positions.begin(), positions.end(), labels.begin(),
                           [&](double at) { return at > channel.position ? 1 : 0; });
        }
    }
    return labels;
}

Labels splitAtGaps(const Cloud& cloud, std::size_t smallest, const Progress& progress) {
    const auto count = static_cast<std::size_t>(cloud.cols());
    Labels labels(count);
    if (count <= 2 * neighbourCount) {
        return labels;
    }
    const std::vector<Neighbours> neighbours = neighboursIn(cloud, progress);

    std::vector<DenseIsland> islands(count);
    std::vector<Crossing> crossings;
    for (std::int32_t point = 0; point < cloud.cols(); ++point) {
        const double reach = islands[point].logReach = neighbours[point].back().first;
        for (const auto& [distance, other] : neighbours[point]) {
            islands[point].logRatios += reach - distance;
            crossings.push_back({std::max(reach, neighbours[other].back().first), point, other});
        }
    }
    std::ranges::sort(crossings);

    // Lower the density step by step, joining islands unless both stand clear of the crossing.
    DisjointSets sets(count);
    const auto standsClear = [&](const DenseIsland& island, double logLevel) {
        return island.size >= static_cast<double>(std::max(smallest, neighbourCount)) &&
               island.contrast(logLevel, static_cast<double>(cloud.rows())) > std::log(gapContrast);
    };
    for (const Crossing& crossing : crossings) {
        const std::int32_t kept = sets.find(crossing.from);
        const std::int32_t joining = sets.find(crossing.to);
        if (kept == joining || (standsClear(islands[kept], crossing.logLevel) &&
                                standsClear(islands[joining], crossing.logLevel))) {
            continue;
        }
        sets.join(kept, joining);
        islands[kept].size += islands[joining].size;
        islands[kept].logReach += islands[joining].logReach;
        islands[kept].logRatios += islands[joining].logRatios;
    }
    for (std::int32_t point = 0; point < cloud.cols(); ++point) {
        labels[point] = sets.find(point);
    }
    absorbSmallIslands(cloud, smallest, labels);
    return numberedBySize(std::move(labels));
}

} // namespace playatlas::map
