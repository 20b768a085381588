#include "core/map/suggestion.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/map/groups.h"
#include "core/map/smoothing.h"
#include "core/map/ties.h"

namespace playatlas::map {
namespace {

constexpr std::size_t suggestionSampleSize = 4096;

/// Placed episodes or players, drawn at random.
struct PlacedSample {
    Table table;
    std::vector<Neuron> neurons;
};

PlacedSample drawPlaced(const PlayerMap& map, const Table& table, std::uint64_t seed) {
    const Subjects subjects(table, map.space.features, map.rowPerPlayer);
    const std::vector<Neuron> neurons = subjects.fromEpisodes(map.fit.bestMatches);
    std::vector<std::uint32_t> placed;
    for (std::uint32_t row = 0; row < neurons.size(); ++row) {
        if (neurons[row] != noNeuron) {
            placed.push_back(row);
        }
    }
    if (placed.empty()) {
        throw Error(Tr::tr("No episode could be placed on this map, so it shows no types."));
    }
    std::vector<std::uint32_t> rows = drawRows(placed.size(), suggestionSampleSize, seed);
    PlacedSample sample;
    for (std::uint32_t& row : rows) {
        row = placed[row];
        sample.neurons.push_back(neurons[row]);
    }
    sample.table = subjects.table().withRows(rows);
    return sample;
}

/// Fills missing cells from each point's best match.
Points completed(Points points, const PlayerMap& map, std::span<const Neuron> neurons) {
    for (std::size_t row = 0; row < points.size(); ++row) {
        for (std::size_t feature = 0; feature < points.width; ++feature) {
            if (std::isnan(points[row][feature])) {
                points[row][feature] = map.weights[neurons[row]][feature];
            }
        }
    }
    return points;
}

/// Gives each neuron to the segment whose mean is nearest.
Labels nearestSegments(const Points& weights, const Points& points, const Labels& labels) {
    const auto members = membersOf(labels);
    Points means(members.size(), points.width);
    for (std::size_t row = 0; row < points.size(); ++row) {
        for (std::size_t feature = 0; feature < points.width; ++feature) {
            means[labels[row]][feature] +=
                points[row][feature] / static_cast<float>(members[labels[row]].size());
        }
    }
    Labels ofNeuron(weights.size());
    for (std::size_t neuron = 0; neuron < ofNeuron.size(); ++neuron) {
        std::pair nearest{HUGE_VAL, 0};
        for (TypeIndex segment = 0; segment < std::ssize(members); ++segment) {
            nearest =
                std::min(nearest, {squaredDistance(weights[neuron], means[segment]), segment});
        }
        ofNeuron[neuron] = nearest.second;
    }
    return ofNeuron;
}

/// A cut through a continuum could as well lie a little to one side, so it is made on a blurred
/// map, where it is smooth, unless that would lose a segment.
Labels segmentRegions(const PlayerMap& map, const Points& points, const Labels& labels,
                      std::span<const Neuron> neurons) {
    const double deviation = std::min(map.grid.rows, map.grid.columns) / 30.0;
    const PlayerTypes smooth{.ofNeuron = nearestSegments(
                                 blurOverGrid(map.grid, map.weights, deviation), points, labels)};
    return groupCount(numberedBySize(smooth.ofEpisodes(neurons))) == groupCount(labels)
               ? smooth.ofNeuron
               : labelNeurons(map, neurons, labels);
}

/// Orders the types by size and names them. One with fewer than `least` episodes, which the map
/// does not keep apart from others, goes to its neighbours.
void nameTypes(PlayerTypes& types, const PlayerMap& map, const PlacedSample& sample,
               std::size_t least) {
    const Labels before = types.ofEpisodes(sample.neurons);
    const Labels bySize = numberedBySize(before);
    const auto members = membersOf(bySize);
    Labels renumbered(groupCount(types.ofNeuron), noType);
    std::vector<Neuron> voters = sample.neurons;
    for (std::size_t row = 0; row < before.size(); ++row) {
        if (bySize[row] == 0 || members[bySize[row]].size() >= least) {
            renumbered[before[row]] = bySize[row];
        } else {
            voters[row] = noNeuron;
        }
    }
    const Labels fallback = labelNeurons(map, voters, bySize);
    for (std::size_t neuron = 0; neuron < fallback.size(); ++neuron) {
        const TypeIndex type = renumbered[types.ofNeuron[neuron]];
        types.ofNeuron[neuron] = type == noType ? fallback[neuron] : type;
    }
    for (const QString& name : nameGroups(sample.table, types.ofEpisodes(sample.neurons))) {
        types.add(name);
    }
}

} // namespace

PlayerTypes suggestTypes(const PlayerMap& map, const Table& table, const TypeRequest& request,
                         std::uint64_t seed, const Progress& progress) {
    using Kind = TypeRequest::Kind;
    if (request.kind == Kind::Exactly && (request.count < 1 || request.count > PlayerTypes::most)) {
        throw Error(Tr::tr("A map holds 1 to %1 player types.").arg(PlayerTypes::most));
    }
    progress.setStage(Tr::tr("Looking for player types"));
    const PlacedSample sample = drawPlaced(map, table, seed);
    // Ties first: a filled cell between two whole numbers would hide the step between them.
    const Points spread = withTiesSpread(map.space.unclippedPointsOf(sample.table), seed);
    Labels labels =
        naturalGroups(completed(spread, map, sample.neurons), seed, progress.part(0, 0.8));
    const std::size_t natural = groupCount(labels);
    const Points points = completed(map.space.pointsOf(sample.table), map, sample.neurons);

    PlayerTypes types{.origin = natural > 1 ? TypeOrigin::Natural : TypeOrigin::Continuum};
    if (natural == 1 && request.kind == Kind::NaturalOrSegments) {
        Segments segments = stableSegments(points, seed, progress);
        labels = std::move(segments.labels);
        types.stability = segments.stability;
    } else {
        const std::size_t count =
            request.kind == Kind::Exactly ? request.count : std::min(natural, PlayerTypes::most);
        labels = regrouped(points, std::move(labels), count, seed);
    }
    if (groupCount(labels) > natural) {
        types.origin = TypeOrigin::Segments;
    }
    types.ofNeuron = natural == 1 ? segmentRegions(map, points, labels, sample.neurons)
                                  : labelNeurons(map, sample.neurons, labels);
    nameTypes(types, map, sample,
              request.kind == Kind::Exactly || natural == 1 ? 1 : labels.size() / 200);
    progress.report(1);
    return types;
}

} // namespace playatlas::map
