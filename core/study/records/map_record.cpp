#include "core/study/records/map_record.h"

#include "core/study/map_work.h"
#include "core/study/records/archive.h"

#include <cmath>

namespace playatlas::records {
namespace {

struct MapSettingsRecord {
    std::uint8_t choice = 0;
    Texts features;
    std::int32_t forwardSteps = 0;
    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::uint8_t toroid = 0;
    std::int32_t epochs = 0;
    std::uint8_t scale = 0;
    std::uint8_t rowPerPlayer = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, choice, features, forwardSteps, rows, columns, toroid, epochs, scale,
               rowPerPlayer);
    }
};

struct MapFeatureRecord {
    Text name;
    double low = 0;
    double high = 0;
    std::uint8_t clips = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, name, low, high, clips);
    }
};

struct MapDensityRecord {
    double radius = 0;
    List<std::uint32_t> counts;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, radius, counts);
    }
};

struct MapCurveRecord {
    Texts features;
    List<double> quantizationErrors;
    List<double> topographicErrors;
    std::int32_t ruleSteps = 0;
    std::uint64_t inputs = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, features, quantizationErrors, topographicErrors, ruleSteps, inputs);
    }
};

struct PlayerMapRecord {
    std::int32_t rows = 0;
    std::int32_t columns = 0;
    std::uint8_t toroid = 0;
    List<MapFeatureRecord> features;
    std::uint8_t rowPerPlayer = 0;
    List<float> weights;
    List<std::int32_t> bestMatches;
    double quantizationError = 0;
    double topographicError = 0;
    List<float> u;
    MapDensityRecord density;
    std::uint8_t reason = 0;
    MapCurveRecord curve;
    std::uint64_t inputs = 0;
    std::uint64_t placed = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, rows, columns, toroid, features, rowPerPlayer, weights, bestMatches,
               quantizationError, topographicError, u, density, reason, curve, inputs, placed);
    }
};

struct PlayerTypesRecord {
    Texts names;
    List<std::uint32_t> colours;
    List<std::int32_t> ofNeuron;
    std::uint8_t origin = 0;
    std::uint8_t edited = 0;
    double stability = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, names, colours, ofNeuron, origin, edited, stability);
    }
};

struct MapWorkRecord {
    MapSettingsRecord settings;
    List<PlayerMapRecord> map; ///< None or one.
    PlayerTypesRecord types;
    List<MapDensityRecord> chosenDensity; ///< None or one.
    std::uint8_t colourBlindLandscape = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, settings, map, types, chosenDensity, colourBlindLandscape);
    }
};

template <typename T>
bool allWithin(const std::vector<T>& values, double low, double high) {
    return std::ranges::all_of(values, [=](T value) { return value >= low && value <= high; });
}

PlayerMapRecord playerMapRecord(const map::PlayerMap& held) {
    List<MapFeatureRecord> features;
    for (qsizetype index = 0; index < held.space.features.size(); ++index) {
        const Scale& scale = held.space.scales[index];
        features.push_back(
            {held.space.features[index], scale.low, scale.high, byteOf(scale.clips)});
    }
    const map::SelectionCurve& curve = held.curve;
    return {held.grid.rows,
            held.grid.columns,
            byteOf(held.grid.toroid),
            features,
            byteOf(held.rowPerPlayer),
            held.weights.cells,
            held.fit.bestMatches,
            held.fit.quantizationError,
            held.fit.topographicError,
            held.u,
            MapDensityRecord{held.density.radius, held.density.counts},
            byteOf(held.reason),
            {curve.features, curve.quantizationErrors, curve.topographicErrors, curve.ruleSteps,
             curve.inputs},
            held.inputs,
            held.placed};
}

map::Density storedDensity(MapDensityRecord record, const map::Grid& grid) {
    require(record.counts.size() == grid.size() && record.radius > 0 &&
            std::isfinite(record.radius));
    return {record.radius, std::move(record.counts)};
}

map::SelectionCurve storedCurve(const MapCurveRecord& record) {
    const std::size_t steps = record.features.size();
    require(record.quantizationErrors.size() == steps && record.topographicErrors.size() == steps);
    require(record.ruleSteps >= 0 && std::cmp_less_equal(record.ruleSteps, steps));
    return {record.features.texts(), record.quantizationErrors, record.topographicErrors,
            record.ruleSteps, record.inputs};
}

map::PlayerMap storedMap(PlayerMapRecord record) {
    map::PlayerMap made{.grid = {record.rows, record.columns, record.toroid != 0},
                        .rowPerPlayer = record.rowPerPlayer != 0,
                        .inputs = record.inputs,
                        .placed = record.placed};
    made.reason = enumerator(record.reason, map::FeatureReason::Imported);
    made.curve = storedCurve(record.curve);
    const std::size_t neurons = made.grid.size();
    require(std::min(record.rows, record.columns) >= map::Grid::shortestSide &&
            neurons <= map::Grid::mostNeurons);
    require(!record.features.empty() && record.weights.size() == neurons * record.features.size());
    require(allWithin(record.weights, -map::largestScaled, map::largestScaled));
    require(allWithin(record.bestMatches, map::noNeuron, static_cast<double>(neurons - 1)));
    require(record.u.size() == neurons && allWithin(record.u, 0, 1) && record.placed != 0);
    for (const MapFeatureRecord& feature : record.features) {
        require(std::isfinite(feature.high - feature.low));
        made.space.features << feature.name.text();
        made.space.scales.push_back({feature.low, feature.high, feature.clips != 0});
    }
    made.weights.width = record.features.size();
    made.weights.cells = std::move(record.weights);
    made.fit = {std::move(record.bestMatches), record.quantizationError, record.topographicError};
    made.u = std::move(record.u);
    made.density = storedDensity(std::move(record.density), made.grid);
    return made;
}

map::PlayerTypes storedTypes(const PlayerTypesRecord& record, std::size_t neurons) {
    const std::size_t count = record.names.size();
    require(record.colours.size() == count && count <= (neurons > 0 ? map::PlayerTypes::most : 0));
    require(record.ofNeuron.size() == neurons &&
            allWithin(record.ofNeuron, map::noType, static_cast<double>(count) - 1));
    map::PlayerTypes made{{},
                          record.ofNeuron,
                          enumerator(record.origin, map::TypeOrigin::Carried),
                          record.edited != 0,
                          record.stability};
    for (std::size_t type = 0; type < count; ++type) {
        made.types.push_back({record.names[type].text(), record.colours[type]});
    }
    return made;
}

} // namespace

Section mapSection(const MapWork& work) {
    const map::MapSettings& settings = work.settings;
    MapWorkRecord record{.settings = MapSettingsRecord{byteOf(settings.choice), settings.features,
                                                       settings.forwardSteps, settings.rows,
                                                       settings.columns, byteOf(settings.toroid),
                                                       settings.epochs, byteOf(settings.scale),
                                                       byteOf(settings.rowPerPlayer)},
                         .types = PlayerTypesRecord{work.types.names(),
                                                    {},
                                                    work.types.ofNeuron,
                                                    byteOf(work.types.origin),
                                                    byteOf(work.types.edited),
                                                    work.types.stability},
                         .colourBlindLandscape = byteOf(work.colourBlindLandscape)};
    for (const map::PlayerType& type : work.types.types) {
        record.types.colours.push_back(type.colour);
    }
    if (work.map) {
        record.map.push_back(playerMapRecord(*work.map));
    }
    if (work.chosenDensity) {
        record.chosenDensity.push_back({work.chosenDensity->radius, work.chosenDensity->counts});
    }
    return pack("map", 1, record);
}

std::shared_ptr<const MapWork> readMapSection(const Section& section) {
    requireVersion(section.version, 1);
    auto record = unpack<MapWorkRecord>(section);
    const MapSettingsRecord& settings = record.settings;
    MapWork work{.settings = {enumerator(settings.choice, map::FeatureChoice::Forward),
                              settings.features.texts(), settings.forwardSteps, settings.rows,
                              settings.columns, settings.toroid != 0, settings.epochs,
                              enumerator(settings.scale, ScaleMethod::None),
                              settings.rowPerPlayer != 0},
                 .colourBlindLandscape = record.colourBlindLandscape != 0};
    require(record.map.size() <= 1 && record.chosenDensity.size() <= record.map.size());
    if (!record.map.empty()) {
        work.map = std::make_shared<const map::PlayerMap>(storedMap(std::move(record.map.front())));
    }
    if (!record.chosenDensity.empty()) {
        work.chosenDensity = std::make_shared<const map::Density>(
            storedDensity(std::move(record.chosenDensity.front()), work.map->grid));
    }
    work.types = storedTypes(record.types, work.map ? work.map->grid.size() : 0);
    return std::make_shared<const MapWork>(std::move(work));
}

} // namespace playatlas::records
