#include "core/base/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/databionic.h"
#include "core/study/map_work.h"
#include "core/workflow/map_exchange.h"

#include <numeric>

namespace playatlas {
namespace {

using databionic::Writer;

QString gridSides(const map::Grid& grid) {
    return QString("%1 %2").arg(grid.rows).arg(grid.columns);
}

/// The comments say what the format cannot, so that the map reads back whole.
void writeWts(Writer file, const map::PlayerMap& held) {
    file.comment({QString("g = databionics.esom.grid.%1EuclideanGrid")
                      .arg(held.grid.toroid ? "Toroid" : "Bound")});
    if (held.rowPerPlayer) {
        file.comment({"one row a player"});
    }
    for (qsizetype feature = 0; feature < held.space.features.size(); ++feature) {
        const Scale& scale = held.space.scales[feature];
        file.comment({"feature", held.space.features[feature], exactNumber(scale.low),
                      exactNumber(scale.high), scale.clips ? "clipped" : "open"});
    }
    file.header({gridSides(held.grid)});
    file.header({QString::number(held.weights.width)});
    file.header(QStringList(held.space.features.size(), "1"));
    for (std::size_t neuron = 0; neuron < held.grid.size(); ++neuron) {
        file.row(held.weights[neuron]);
    }
}

void writeUmx(Writer file, const map::PlayerMap& held) {
    file.header({gridSides(held.grid)});
    for (int row = 0; row < held.grid.rows; ++row) {
        file.row(std::span(held.u).subspan(held.grid.at(row, 0), held.grid.columns));
    }
}

void writeBm(Writer file, const map::PlayerMap& held, std::span<const std::uint32_t> keys) {
    file.header({gridSides(held.grid)});
    file.header({QString::number(keys.size() - held.unplacedCount())});
    for (std::size_t row = 0; row < keys.size(); ++row) {
        if (const map::Neuron neuron = held.fit.bestMatches[row]; neuron != map::noNeuron) {
            file.row({QString::number(keys[row]), QString::number(held.grid.rowOf(neuron)),
                      QString::number(held.grid.columnOf(neuron))});
        }
    }
}

/// Class 0 is no type.
void writeCls(Writer file, const MapWork& work, std::span<const std::uint32_t> keys) {
    file.header({QString::number(keys.size())});
    int number = 0;
    for (const auto& [name, colour] : work.types.types) {
        file.header({QString::number(++number), name, QString::number(colour >> 16 & 0xff),
                     QString::number(colour >> 8 & 0xff), QString::number(colour & 0xff)});
    }
    const map::Labels types = work.types.ofEpisodes(work.map->fit.bestMatches);
    for (std::size_t row = 0; row < keys.size(); ++row) {
        file.row({QString::number(keys[row]), QString::number(types[row] + 1)});
    }
}

} // namespace

void writePlacements(QIODevice& device, const Study& study, const Progress& progress) {
    const map::PlayerMap& held = *mapOf(study);
    const map::PlayerTypes& types = study.map->types;
    CsvWriter csv(device);
    csv.row({"id", "row", "column", "type"});
    for (std::size_t row = 0; row < held.fit.bestMatches.size(); ++row) {
        progress.report(row, held.fit.bestMatches.size());
        csv.text(study.table().episodeId(row));
        const map::Neuron neuron = held.fit.bestMatches[row];
        if (neuron == map::noNeuron) {
            csv.text({}).text({}).text({}).endRow();
            continue;
        }
        const map::TypeIndex type = types.ofNeuron[neuron];
        csv.count(held.grid.rowOf(neuron)).count(held.grid.columnOf(neuron));
        csv.text(type == map::noType ? QString() : types.types[type].name).endRow();
    }
}

QStringList mapFilesAt(const QString& prefix) {
    return {prefix + ".wts", prefix + ".umx", prefix + ".bm", prefix + ".cls"};
}

void exportMap(const Study& study, const QString& prefix, OutputFiles& files) {
    const map::PlayerMap& held = *mapOf(study);
    const std::vector<std::uint32_t> keys = databionicKeys(study.table());
    const QStringList paths = mapFilesAt(prefix);
    files.write(paths[0], [&](QIODevice& file) { writeWts(Writer(file), held); });
    files.write(paths[1], [&](QIODevice& file) { writeUmx(Writer(file), held); });
    files.write(paths[2], [&](QIODevice& file) { writeBm(Writer(file), held, keys); });
    files.write(paths[3], [&](QIODevice& file) { writeCls(Writer(file), *study.map, keys); });
}

std::vector<std::uint32_t> databionicKeys(const Table& table) {
    std::vector<std::uint32_t> keys(table.rowCount());
    bool whole = true;
    for (std::size_t row = 0; whole && row < keys.size(); ++row) {
        const int key = table.episodeId(row).toInt(&whole);
        whole = whole && key >= 0;
        keys[row] = key;
    }
    std::vector<std::uint32_t> sorted = keys;
    std::ranges::sort(sorted);
    if (!whole || std::ranges::adjacent_find(sorted) != sorted.end()) {
        std::ranges::iota(keys, 1);
    }
    return keys;
}

} // namespace playatlas
