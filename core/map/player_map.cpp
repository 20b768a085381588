#include "core/map/player_map.h"

#include "core/base/error.h"
#include "core/base/fingerprint.h"
#include "core/base/stopwatch.h"
#include "core/base/wording.h"
#include "core/map/feature_choice.h"
#include "core/map/matcher.h"
#include <QSet>

namespace playatlas::map {
namespace {

constexpr std::size_t choiceSampleSize = 3000;
constexpr std::size_t forwardSampleSize = 1000;
constexpr std::size_t forwardStepLimit = 10;

void checkSettings(const MapSettings& settings) {
    if (settings.rows != 0 || settings.columns != 0) {
        checkGrid({settings.rows, settings.columns});
    }
    if (settings.epochs < 1 || settings.epochs > MapSettings::mostEpochs) {
        throw Error(Tr::tr("A map trains for 1 to %1 epochs, not %2.")
                        .arg(formatCount(MapSettings::mostEpochs))
                        .arg(settings.epochs));
    }
}

QStringList featuresToConsider(const Table& table, const MapSettings& settings) {
    const bool byHand = settings.choice == FeatureChoice::ByHand;
    QStringList names = byHand ? settings.features : candidateFeatures(table);
    for (QString& name : names) {
        name = table.named(name).name();
    }
    names.removeDuplicates();
    if (names.empty()) {
        throw Error(byHand ? Tr::tr("Choose at least one feature for the map.")
                           : Tr::tr("A map needs a column of numbers with the role “observable”, "
                                    "such as a score, and this table has none."));
    }
    if (names.size() > MapSettings::mostFeatures) {
        throw Error(Tr::tr("A map takes at most %1 features, and there are %2.")
                        .arg(formatCount(MapSettings::mostFeatures), formatCount(names.size())));
    }
    const auto isBlank = [&](const QString& name) {
        return table.named(name).missingCount() == table.rowCount();
    };
    if (std::ranges::all_of(names, isBlank)) {
        throw Error(Tr::tr("No episode has a value for %1, so there is nothing to map.")
                        .arg(listInWords(names)));
    }
    return names;
}

SelectionCurve curveOf(const FeatureSpace& space, const Table& subjects,
                       const MapSettings& settings, std::uint64_t seed, const Progress& progress) {
    const Table sample = subjects.withRows(drawRows(subjects.rowCount(), forwardSampleSize, seed));
    const Grid paperGrid{15, 40, settings.toroid};
    const std::vector<ForwardStep> steps = selectForward(
        space.pointsOf(sample), paperGrid, settings.epochs, forwardStepLimit, seed, progress);
    SelectionCurve curve{.ruleSteps = static_cast<int>(stepsToTake(steps))};
    for (const ForwardStep& step : steps) {
        curve.features << space.features[step.feature];
        curve.quantizationErrors.push_back(step.quantizationError);
        curve.topographicErrors.push_back(step.topographicError);
    }
    return curve;
}

/// Narrows the map's space to the features that the settings' method chooses.
void chooseFeatures(PlayerMap& map, const Table& subjects, const MapSettings& settings,
                    std::uint64_t seed, const Progress& progress) {
    const Table sample = subjects.withRows(drawRows(subjects.rowCount(), choiceSampleSize, seed));
    map.space = map.space.withFeatures(usableFeatures(map.space.unclippedPointsOf(sample)));
    std::vector<std::uint32_t> kept;
    if (settings.choice == FeatureChoice::Forward) {
        if (map.curve.features.empty()) {
            map.curve = curveOf(map.space, subjects, settings, seed, progress);
        }
        const int steps = settings.forwardSteps > 0 ? settings.forwardSteps : map.curve.ruleSteps;
        for (const QString& name : map.curve.features.mid(0, steps)) {
            if (const qsizetype index = map.space.features.indexOf(name); index >= 0) {
                kept.push_back(static_cast<std::uint32_t>(index));
            }
        }
        map.reason = FeatureReason::Forward;
    } else {
        kept = structuredFeatures(map.space.unclippedPointsOf(sample), seed, progress);
        map.reason = kept.empty() ? FeatureReason::NoStructure : FeatureReason::Structure;
    }
    if (!kept.empty()) {
        map.space = map.space.withFeatures(kept);
    }
}

/// Adds what follows from the weights and the subjects' best matches.
void addHeights(PlayerMap& map, const Subjects& subjects, const Points& points, std::uint64_t seed,
                const Progress& progress) {
    map.u = uMatrix(map.grid, map.weights);
    const Stopwatch stopwatch;
    map.density = pMatrix(map.grid, map.weights, points, map.fit.bestMatches,
                          paretoRadius(points, seed), progress);
    map.densitySeconds = stopwatch.seconds();
    map.fit.bestMatches = subjects.toEpisodes(std::move(map.fit.bestMatches));
}

} // namespace

std::uint64_t PlayerMap::placementKey(const Table& table) const {
    Fingerprint key;
    for (const QString& name : space.features) {
        const std::optional<std::size_t> index = table.find(name);
        if (!index || !table.column(*index).isNumber()) {
            return 0;
        }
        key.add(table.column(*index).withRole(Role::Observable).fingerprint());
    }
    const auto groupsRows = [&](const Column& column) {
        return rowPerPlayer && column.role() == Role::Player;
    };
    return key.add(table.fingerprint(groupsRows)).value();
}

std::size_t PlayerMap::unplacedCount() const {
    return std::ranges::count(fit.bestMatches, noNeuron);
}

std::vector<double> PlayerMap::componentPlane(std::size_t feature) const {
    std::vector<double> plane(grid.size());
    for (std::size_t neuron = 0; neuron < plane.size(); ++neuron) {
        plane[neuron] = space.scales[feature].invert(weights[neuron][feature]);
    }
    return plane;
}

std::uint64_t mapInputs(const Table& table, const MapSettings& settings, std::uint64_t seed) {
    const bool byHand = settings.choice == FeatureChoice::ByHand;
    QSet<QString> chosen;
    for (const QString& name : byHand ? settings.features : candidateFeatures(table)) {
        const auto index = byHand ? table.find(name) : std::nullopt;
        chosen << (index ? table.column(*index).name() : name);
    }
    Fingerprint inputs;
    inputs.add(table.fingerprint([&](const Column& column) {
        return (settings.rowPerPlayer && column.role() == Role::Player) ||
               chosen.contains(column.name());
    }));
    inputs.add(settings.choice)
        .add(settings.choice == FeatureChoice::Forward ? settings.forwardSteps : 0);
    inputs.add(settings.rows).add(settings.columns).add(settings.toroid).add(settings.epochs);
    return inputs.add(settings.scale).add(settings.rowPerPlayer).add(seed).value();
}

PlayerMap makeMap(const Table& table, const MapSettings& settings, std::uint64_t seed,
                  const Progress& progress, const EpochWatcher& watcher, const PlayerMap* earlier) {
    checkSettings(settings);
    const QStringList names = featuresToConsider(table, settings);
    const Subjects subjects(table, names, settings.rowPerPlayer);
    PlayerMap map{.space = fitFeatureSpace(subjects.table(), names, settings.scale),
                  .rowPerPlayer = settings.rowPerPlayer};
    map.inputs = mapInputs(table, settings, seed);

    const bool forward = settings.choice == FeatureChoice::Forward;
    const double choosing = forward ? 0.85 : 0.15;
    if (settings.choice != FeatureChoice::ByHand) {
        MapSettings anyStep = settings;
        anyStep.forwardSteps = 0;
        const std::uint64_t curveInputs = forward ? mapInputs(table, anyStep, seed) : 0;
        if (earlier != nullptr && earlier->curve.inputs == curveInputs) {
            map.curve = earlier->curve;
        }
        progress.setStage(Tr::tr("Choosing features"));
        chooseFeatures(map, subjects.table(), settings, seed, progress.part(0, choosing));
        map.curve.inputs = curveInputs;
    }

    progress.setStage(Tr::tr("Training the map"));
    const Points points = map.space.pointsOf(subjects.table());
    map.grid =
        settings.rows > 0 ? Grid{settings.rows, settings.columns} : defaultGrid(points.size());
    map.grid.toroid = settings.toroid;
    if (map.grid.size() * points.width > MapSettings::mostWeights) {
        throw Error(Tr::tr("A map holds at most %1 weights, one for each neuron and feature. "
                           "Choose a smaller grid or fewer features.")
                        .arg(formatCount(MapSettings::mostWeights)));
    }
    const Stopwatch stopwatch;
    TrainedWeights trained =
        train(points, map.grid, settings.epochs, seed, progress.part(choosing, 0.95), watcher);
    map.trainingSeconds = stopwatch.seconds();
    map.weights = std::move(trained.weights);
    map.fit = std::move(trained.fit);
    addHeights(map, subjects, points, seed, progress);
    map.placed = map.placementKey(table);
    progress.report(1);
    return map;
}

PlayerMap adoptMap(PlayerMap map, const Table& table, std::uint64_t seed,
                   const Progress& progress) {
    const Subjects subjects(table, map.space.features, map.rowPerPlayer);
    const Points points = map.space.pointsOf(subjects.table());
    map.placed = map.placementKey(table);
    map.fit = measureFit(map.grid, map.weights, points, progress);
    addHeights(map, subjects, points, seed, progress);
    return map;
}

std::vector<Neuron> placeRows(const PlayerMap& map, const Table& table, const Progress& progress) {
    const Subjects subjects(table, map.space.features, map.rowPerPlayer);
    return subjects.toEpisodes(
        bestMatches(map.grid, map.weights, map.space.pointsOf(subjects.table()), progress));
}

Density densityAt(const PlayerMap& map, const Table& table, double radius,
                  const Progress& progress) {
    const Subjects subjects(table, map.space.features, map.rowPerPlayer);
    return pMatrix(map.grid, map.weights, map.space.pointsOf(subjects.table()),
                   subjects.fromEpisodes(map.fit.bestMatches), radius, progress);
}

} // namespace playatlas::map
