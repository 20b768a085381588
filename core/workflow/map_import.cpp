#include "core/base/language.h"
#include "core/base/wording.h"
#include "core/io/databionic.h"
#include "core/io/input_file.h"
#include "core/workflow/map_exchange.h"
#include "core/workflow/map_steps.h"

#include <map>
#include <unordered_map>

namespace playatlas {
namespace {

using databionic::File;

constexpr std::size_t keyLimit = std::size_t{1} << 31;

map::Grid gridInHeader(const File& file) {
    const auto side = [&](qsizetype cell) {
        return static_cast<int>(std::min(file.headerNumber(0, cell), keyLimit - 1));
    };
    const auto isPlanar = [](const QString& comment) { return comment.contains("grid.Bound"); };
    const map::Grid grid{side(0), side(1), std::ranges::none_of(file.comments, isPlanar)};
    map::checkGrid(grid);
    return grid;
}

/// The features and scales that exportMap() notes in comments; none in other programs' files.
map::FeatureSpace spaceInComments(const File& file, const Table& table) {
    map::FeatureSpace space;
    for (const QString& comment : file.comments) {
        if (const QStringList cells = comment.split('\t');
            cells.size() == 5 && cells[0] == "feature") {
            const Scale scale{cells[2].toDouble(), cells[3].toDouble(), cells[4] == "clipped"};
            if (std::isfinite(scale.high - scale.low)) {
                space.features << table.named(cells[1]).name();
                space.scales.push_back(scale);
            }
        }
    }
    return space;
}

/// Another program's weights are taken to be in the table's own units, unless they all lie
/// between 0 and 1 and the table's values do not.
map::FeatureSpace guessedSpace(const Study& study, const map::Points& weights,
                               map::MapSettings& settings) {
    const bool byHand = settings.choice == map::FeatureChoice::ByHand;
    const QStringList features = byHand ? settings.features : map::candidateFeatures(study.table());
    if (std::cmp_not_equal(features.size(), weights.width)) {
        throw Error(Tr::tr("The map has %n weight(s) for each neuron, and the study has %1. "
                           "Choose the map's features by hand first, in the order of its weights.",
                           nullptr, static_cast<int>(weights.width))
                        .arg(Tr::tr("%n feature(s)", nullptr, static_cast<int>(features.size()))));
    }
    const auto isScaled = [](const map::Points& points) {
        return std::ranges::none_of(points.cells, [](float cell) { return cell < 0 || cell > 1; });
    };
    const map::FeatureSpace raw = map::fitFeatureSpace(study.table(), features, ScaleMethod::None);
    if (!isScaled(weights) || isScaled(raw.pointsOf(study.table()))) {
        settings.scale = ScaleMethod::None;
    }
    return map::fitFeatureSpace(study.table(), features, settings.scale);
}

Study withWts(const Study& study, const File& file, const Progress& progress) {
    map::PlayerMap made{.grid = gridInHeader(file),
                        .space = spaceInComments(file, study.table()),
                        .rowPerPlayer = file.comments.contains("one row a player"),
                        .reason = map::FeatureReason::Imported};
    file.requireShape(made.grid.size(), file.headerNumber(1));
    made.weights = map::Points(made.grid.size(), file.headerNumber(1));
    for (std::size_t cell = 0; cell < made.weights.cells.size(); ++cell) {
        const double weight = file.number(cell / made.weights.width, cell % made.weights.width);
        made.weights.cells[cell] =
            static_cast<float>(std::clamp(weight, -map::largestScaled, map::largestScaled));
    }
    map::MapSettings settings = mapWorkOf(study).settings;
    if (made.space.scales.size() != made.weights.width) {
        made.space = guessedSpace(study, made.weights, settings);
    }
    settings.choice = map::FeatureChoice::ByHand;
    settings.features = made.space.features;
    settings.rows = made.grid.rows;
    settings.columns = made.grid.columns;
    settings.toroid = made.grid.toroid;
    settings.rowPerPlayer = made.rowPerPlayer;
    made.inputs = map::mapInputs(study.table(), settings, study.seed);
    MapWork work =
        mapWorkOf(withMap(study, map::adoptMap(made, study.table(), study.seed, progress)));
    work.settings = settings;
    return withMapWork(study, std::move(work));
}

/// A copy of the study's map, if the file is about a grid like its.
map::PlayerMap mapToAmend(const Study& study, const File& file) {
    const map::Grid grid = gridInHeader(file);
    const map::PlayerMap& held = *mapOf(study);
    if (grid.rows != held.grid.rows || grid.columns != held.grid.columns) {
        throw Error(
            Tr::tr("It is for a grid of %1×%2, and the map is %3×%4. Import its .wts file too.")
                .arg(grid.rows)
                .arg(grid.columns)
                .arg(held.grid.rows)
                .arg(held.grid.columns));
    }
    return held;
}

/// For each line of the file, the table's row that its key names.
std::vector<std::uint32_t> rowsOfKeys(const File& file, const Table& table) {
    std::unordered_map<std::uint32_t, std::uint32_t> rowOfKey;
    for (const std::uint32_t key : databionicKeys(table)) {
        rowOfKey.emplace(key, rowOfKey.size());
    }
    std::vector<std::uint32_t> rows;
    for (std::size_t line = 0; line < file.body.rows.size(); ++line) {
        const auto found = rowOfKey.find(file.index(line, 0, keyLimit));
        if (found == rowOfKey.end()) {
            throw Error(Tr::tr("Line %1 is about episode %2, which the table does not have.")
                            .arg(QString::number(file.body.rows[line].number()),
                                 file.body.rows[line].text(0)));
        }
        rows.push_back(found->second);
    }
    return rows;
}

Study withAmendedMap(const Study& study, map::PlayerMap amended) {
    MapWork work = mapWorkOf(study);
    work.map = std::make_shared<const map::PlayerMap>(std::move(amended));
    return withMapWork(study, std::move(work));
}

Study withUmx(const Study& study, const File& file, const Progress& /*progress*/) {
    map::PlayerMap amended = mapToAmend(study, file);
    const map::Grid& grid = amended.grid;
    file.requireShape(grid.rows, grid.columns);
    std::vector<double> heights(grid.size());
    for (map::Neuron neuron = 0; neuron < std::ssize(heights); ++neuron) {
        heights[neuron] = std::max(0.0, file.number(grid.rowOf(neuron), grid.columnOf(neuron)));
    }
    const double highest = std::ranges::max(heights);
    std::ranges::transform(heights, amended.u.begin(), [=](double height) {
        return static_cast<float>(highest > 0 ? height / highest : 0);
    });
    return withAmendedMap(study, std::move(amended));
}

Study withBm(const Study& study, const File& file, const Progress& /*progress*/) {
    map::PlayerMap amended = mapToAmend(study, file);
    const map::Grid& grid = amended.grid;
    file.requireShape(file.headerNumber(1), 3);
    const std::vector<std::uint32_t> rows = rowsOfKeys(file, study.table());
    for (std::size_t line = 0; line < rows.size(); ++line) {
        amended.fit.bestMatches[rows[line]] =
            grid.at(file.index(line, 1, grid.rows), file.index(line, 2, grid.columns));
    }
    return withAmendedMap(study, std::move(amended));
}

/// Adds the types that the header's further lines name: number, name, red, green and blue.
std::map<std::int32_t, map::TypeIndex> addLegend(const File& file, map::PlayerTypes& types) {
    std::map<std::int32_t, map::TypeIndex> typeOfClass{{0, map::noType}};
    for (const QStringList& cells : std::span(file.header).subspan(1)) {
        if (cells.size() >= 2 && !typeOfClass.contains(cells[0].toInt())) {
            typeOfClass[cells[0].toInt()] = types.add(cells[1]);
            if (cells.size() == 5) {
                const auto channel = [&](int cell) { return cells[cell].toUInt() & 0xff; };
                types.types.back().colour = channel(2) << 16 | channel(3) << 8 | channel(4);
            }
        }
    }
    return typeOfClass;
}

Study withCls(const Study& study, const File& file, const Progress& /*progress*/) {
    file.requireShape(file.headerNumber(0), 2);
    const std::vector<std::uint32_t> rows = rowsOfKeys(file, study.table());
    MapWork work = mapWorkOf(study);
    work.types = {};
    auto typeOfClass = addLegend(file, work.types);
    map::Labels labels(study.table().rowCount(), map::noType);
    for (std::size_t line = 0; line < rows.size(); ++line) {
        const std::int32_t number = file.index(line, 1, keyLimit);
        if (!typeOfClass.contains(number)) {
            const NamingData naming;
            typeOfClass[number] = work.types.add(Tr::tr("Class %1").arg(number));
        }
        labels[rows[line]] = typeOfClass[number];
    }
    work.types.ofNeuron = map::labelNeurons(*work.map, work.map->fit.bestMatches, labels);
    return withMapWork(study, std::move(work));
}

} // namespace

Study withImportedMap(Study study, const QStringList& paths, const Progress& progress) {
    using Importer = Study (*)(const Study&, const File&, const Progress&);
    const std::array<std::pair<QString, Importer>, 4> importers{
        {{"wts", withWts}, {"umx", withUmx}, {"bm", withBm}, {"cls", withCls}}};
    for (const QString& path : paths) {
        if (!mapFilesAt({}).contains('.' + formatSuffix(path))) {
            throw Error(
                aboutFile(path, Tr::tr("A map is imported from .wts, .umx, .bm and .cls files.")));
        }
    }
    for (const auto& importer : importers) {
        for (const QString& path : paths) {
            if (formatSuffix(path) != importer.first) {
                continue;
            }
            study = namingFile(path, [&] {
                if (importer.second != withWts && mapOf(study) == nullptr) {
                    throw Error(
                        Tr::tr("It needs a map. Train one first, or import a .wts file too."));
                }
                return importer.second(study, databionic::readFile(path), progress);
            });
        }
    }
    return study;
}

} // namespace playatlas
