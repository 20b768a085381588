#include "ui/figures/map_dots.h"

#include "core/base/wording.h"

#include <QPainter>

#include <numeric>

namespace playatlas {
namespace {

constexpr std::size_t mostSingleDots = 2500;
constexpr std::size_t mostDotCategories = 11;
constexpr QRgb plainDot = 0xffffff;

/// Colours the episodes of one dot.
using DotColourer = std::function<QRgb(std::span<const std::uint32_t> rows)>;

DotColourer colourByNumber(const Column& column, MapDots& dots) {
    const auto sample = map::drawRows(column.size(), 20'000, 1);
    const Scale scale = fitScale(column.withRows(sample).numbers());
    dots.words = column.words();
    dots.low = scale.low;
    dots.high = scale.high;
    return [numbers = column.numbers(), scale](std::span<const std::uint32_t> rows) {
        double sum = 0;
        double count = 0;
        for (const std::uint32_t row : rows) {
            sum += isMissing(numbers[row]) ? 0 : numbers[row];
            count += isMissing(numbers[row]) ? 0 : 1;
        }
        return count > 0 ? dotRampColour(scale.apply(sum / count)) : QRgb{0x9aa0a6};
    };
}

/// The first categories get colours of their own, and the others share one.
DotColourer colourByCategory(const Column& column, MapDots& dots) {
    for (std::size_t code = 0; code < std::min(column.labelCount(), mostDotCategories); ++code) {
        dots.legend.push_back({column.label(code), categoryColour(code)});
    }
    if (column.labelCount() > mostDotCategories) {
        dots.legend.push_back({Tr::tr("others"), categoryColour(mostDotCategories)});
    }
    return [codes = column.codes()](std::span<const std::uint32_t> rows) {
        std::array<std::size_t, mostDotCategories + 1> counts{};
        for (const std::uint32_t row : rows) {
            if (codes[row] != missingCode) {
                ++counts[std::min<std::size_t>(codes[row], mostDotCategories)];
            }
        }
        auto* const commonest = std::ranges::max_element(counts);
        return *commonest > 0 ? categoryColour(commonest - counts.begin()).rgb() : plainDot;
    };
}

DotColourer colourerFor(const Study& study, const QString& name, MapDots& dots) {
    if (const auto index = name.isEmpty() ? std::nullopt : study.table().find(name)) {
        const Column& column = study.table().column(*index);
        return column.isNumber() ? colourByNumber(column, dots) : colourByCategory(column, dots);
    }
    return [&work = *study.map](std::span<const std::uint32_t> rows) {
        const map::TypeIndex type = work.types.ofNeuron[work.map->fit.bestMatches[rows.front()]];
        return type == map::noType ? plainDot : work.types.types[type].colour;
    };
}

/// A neuron's episodes spread around its centre like the seeds of a sunflower.
map::Spot seedSpot(map::Spot centre, std::size_t index, std::size_t count) {
    const double radius =
        count == 1
            ? 0
            : 0.42 * std::sqrt((static_cast<double>(index) + 0.5) / static_cast<double>(count));
    const double angle = 2.39996 * static_cast<double>(index);
    return {centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)};
}

} // namespace

QRgb dotRampColour(double share) {
    // From purple through white to orange, which none of the grounds uses.
    const QColor end(share < 0.5 ? 0x5e2d91 : 0xe66100);
    const double along = std::abs(2 * share - 1);
    const auto channel = [&](int value) { return qRound(std::lerp(250, value, along)); };
    return qRgb(channel(end.red()), channel(end.green()), channel(end.blue()));
}

QPointF spotFromCorner(const map::Grid& grid, map::Spot spot, map::Neuron corner) {
    return {std::fmod(spot.x + grid.columns - grid.columnOf(corner), grid.columns),
            std::fmod(spot.y + grid.rows - grid.rowOf(corner), grid.rows)};
}

MapDots dotsOf(const Study& study, const std::vector<std::vector<std::uint32_t>>& rowsOfNeuron,
               const QString& column, const RowSet& selected) {
    const map::PlayerMap& held = *study.map->map;
    MapDots made{.pooled = held.fit.bestMatches.size() > mostSingleDots};
    const DotColourer colourOf = colourerFor(study, column, made);
    const bool selecting = !selected.empty();
    std::vector<double> counts;
    for (map::Neuron neuron = 0; neuron < std::ssize(rowsOfNeuron); ++neuron) {
        const std::span rows = rowsOfNeuron[neuron];
        const map::Spot centre{held.grid.columnOf(neuron) + 0.5, held.grid.rowOf(neuron) + 0.5};
        for (std::size_t index = 0; !made.pooled && index < rows.size(); ++index) {
            made.dots.push_back({seedSpot(centre, index, rows.size()), 1,
                                 colourOf(rows.subspan(index, 1)),
                                 selecting && !selected.contains(rows[index])});
        }
        if (made.pooled && !rows.empty()) {
            const auto picked =
                selecting
                    ? std::ranges::count_if(rows, [&](auto row) { return selected.contains(row); })
                    : 0;
            made.dots.push_back({centre, static_cast<float>(picked > 0 ? picked : std::ssize(rows)),
                                 colourOf(rows), selecting && picked == 0});
            counts.push_back(static_cast<double>(rows.size()));
        }
    }
    const auto full =
        static_cast<float>(counts.empty() ? 1 : std::max(quantile(counts, 0.98), 6.0));
    for (MapDots::Dot& dot : made.dots) {
        dot.weight = std::min(dot.weight / full, 1.0F);
    }
    std::ranges::stable_sort(made.dots, std::greater(), &MapDots::Dot::faint);
    return made;
}

void MapDots::paint(QPainter& painter, const map::Island& island, const QTransform& toPixel) const {
    const double cell = toPixel.m11();
    const double largest = pooled ? 0.42 * cell : std::clamp(0.19 * cell, 1.5, 5.0);
    const QPen rim = pooled ? QPen(Qt::NoPen) : QPen(QColor(20, 26, 34, 210), 0.8);
    painter.save();
    for (const Dot& dot : dots) {
        const double radius = largest * std::sqrt(dot.weight) * (dot.faint ? 0.6 : 1);
        // Without a rim a white dot would be lost on the ridges.
        const QColor colour(pooled && dot.colour == plainDot ? 0x3f4c5c : dot.colour);
        painter.setPen(dot.faint ? QPen(Qt::NoPen) : rim);
        painter.setBrush(dot.faint ? QColor(40, 48, 60, 90) : colour);
        const map::Spot spot = island.spotOf(dot.spot);
        painter.drawEllipse(toPixel.map(QPointF(spot.x, spot.y)), radius, radius);
    }
    painter.restore();
}

} // namespace playatlas
