#include "core/map/feature_space.h"

#include "core/base/error.h"
#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"

namespace playatlas::map {
namespace {

const Column& numberColumn(const Table& table, const QString& name) {
    const Column& column = table.named(name);
    if (!column.isNumber()) {
        throw Error(Tr::tr("A map needs numbers, but the column %1 holds text or names.")
                        .arg(quoted(column.name())));
    }
    return column;
}

Column playerMeans(const Column& column, const Players& players) {
    std::vector<double> means(players.count, missingNumber);
    std::vector<double> counts(players.count);
    const auto numbers = column.numbers();
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        if (!isMissing(numbers[row])) {
            const std::uint32_t player = players.ofRow[row];
            const double count = ++counts[player];
            means[player] =
                count == 1 ? numbers[row] : std::lerp(means[player], numbers[row], 1 / count);
        }
    }
    return Column::ofNumbers(column.name(), column.role(), std::move(means))
        .withWords(column.words());
}

} // namespace

Points FeatureSpace::pointsOf(const Table& table) const {
    std::vector<std::span<const double>> columns;
    for (const QString& name : features) {
        columns.push_back(numberColumn(table, name).numbers());
    }
    Points points(table.rowCount(), columns.size());
    parallelBlocks(points.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t feature = 0; feature < columns.size(); ++feature) {
            for (std::size_t row = begin; row < end; ++row) {
                const double scaled = scales[feature].apply(columns[feature][row]);
                points[row][feature] =
                    static_cast<float>(std::clamp(scaled, -largestScaled, largestScaled));
            }
        }
    });
    return points;
}

Points FeatureSpace::unclippedPointsOf(const Table& table) const {
    FeatureSpace open = *this;
    for (Scale& scale : open.scales) {
        scale.clips = false;
    }
    return open.pointsOf(table);
}

FeatureSpace FeatureSpace::withFeatures(std::span<const std::uint32_t> kept) const {
    FeatureSpace part;
    for (const std::uint32_t feature : kept) {
        part.features << features[feature];
        part.scales.push_back(scales[feature]);
    }
    return part;
}

QStringList candidateFeatures(const Table& table) {
    QStringList names;
    for (const Column& column : table.columns()) {
        if (column.role() == Role::Observable && column.isNumber()) {
            names << column.name();
        }
    }
    return names;
}

FeatureSpace fitFeatureSpace(const Table& table, const QStringList& features, ScaleMethod method) {
    const auto fitOne = [&](std::size_t feature) {
        const Column& column = numberColumn(table, features[feature]);
        const Scale scale = fitScale(column.numbers(), method);
        const auto tooLarge = [](double value) { return std::abs(value) > largestScaled; };
        if (!scale.clips && std::ranges::any_of(column.numbers(), tooLarge)) {
            throw Error(
                Tr::tr("The column %1 has values beyond ±%2, which must be scaled for a map.")
                    .arg(quoted(column.name()), formatNumber(largestScaled)));
        }
        if (!std::isfinite(scale.high - scale.low)) {
            throw Error(Tr::tr("The values of the column %1 lie too far apart to be scaled.")
                            .arg(quoted(column.name())));
        }
        return scale;
    };
    return {features, parallelMap(features.size(), fitOne)};
}

Subjects::Subjects(const Table& episodes, const QStringList& features, bool rowPerPlayer) {
    Players players = rowPerPlayer ? episodes.players() : Players();
    std::vector<Column> columns;
    for (const QString& name : features) {
        const Column& column = numberColumn(episodes, name);
        columns.push_back(rowPerPlayer ? playerMeans(column, players) : column);
    }
    table_ = Table(std::move(columns));
    subjectOfEpisode_ = std::move(players.ofRow);
}

std::vector<std::int32_t> Subjects::toEpisodes(std::vector<std::int32_t> ofSubject) const {
    return subjectOfEpisode_.empty() ? std::move(ofSubject) : itemsAt(ofSubject, subjectOfEpisode_);
}

std::vector<std::int32_t> Subjects::fromEpisodes(std::vector<std::int32_t> ofEpisode) const {
    if (subjectOfEpisode_.empty()) {
        return ofEpisode;
    }
    std::vector<std::int32_t> ofSubject(table_.rowCount());
    for (std::size_t row = 0; row < ofEpisode.size(); ++row) {
        ofSubject[subjectOfEpisode_[row]] = ofEpisode[row];
    }
    return ofSubject;
}

} // namespace playatlas::map
