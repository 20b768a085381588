#include "ui/figures/map_pixels.h"

#include "core/base/parallel.h"

#include <QPainter>

#include <cmath>

namespace playatlas {
namespace {

/// Beyond the edge of a planar map its last row or column goes on.
map::Neuron neuronNear(const map::Grid& grid, int row, int column) {
    return grid.toroid ? grid.at(row, column)
                       : grid.at(std::clamp(row, 0, grid.rows - 1),
                                 std::clamp(column, 0, grid.columns - 1));
}

/// The cubic B-spline's weights for the four neurons around a pixel, and their slopes.
struct SplineTaps {
    int first = 0;
    std::array<float, 4> weights{};
    std::array<float, 4> slopes{};

    SplineTaps(int pixel, int pixels, int neurons) {
        const double position = (pixel + 0.5) * neurons / pixels - 0.5;
        first = static_cast<int>(std::floor(position)) - 1;
        const auto t = static_cast<float>(position - std::floor(position));
        const float s = 1 - t;
        weights = {s * s * s / 6, t * t * (t / 2 - 1) + 2.0F / 3, s * s * (s / 2 - 1) + 2.0F / 3,
                   t * t * t / 6};
        slopes = {-s * s / 2, t * (1.5F * t - 2), s * (2 - 1.5F * s), t * t / 2};
    }
};

float blendOf(const std::array<float, 4>& weights, const float* values) {
    return weights[0] * values[0] + weights[1] * values[1] + weights[2] * values[2] +
           weights[3] * values[3];
}

/// Lit from the top left, and darkened near every tenth of the height.
QRgb shaded(QRgb colour, float height, float east, float south, float linesPerNeuron) {
    const float slope = std::sqrt(east * east + south * south) + 1e-6F;
    const float light = 1 + 0.3F * (east + south) / (slope + 0.16F);
    const float tenths = height * 10;
    const auto nearest = static_cast<float>(std::max((static_cast<int>(2 * tenths) + 1) / 2, 1));
    const float lineWidths = std::abs(tenths - nearest) * linesPerNeuron / (10 * slope);
    const float factor = light * (1 - 0.2F * std::max(0.0F, 1 - lineWidths));
    const auto channel = [&](int value) {
        return std::min(255, static_cast<int>(static_cast<float>(value) * factor));
    };
    return qRgb(channel(qRed(colour)), channel(qGreen(colour)), channel(qBlue(colour)));
}

/// The quadratic B-spline's weights for a neuron and its two neighbours, at a place within it.
std::array<float, 3> voteWeights(int pixel, int pixels, int neuron, int neurons) {
    const auto t = static_cast<float>((pixel + 0.5) * neurons / pixels - neuron);
    return {(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2};
}

float voteOf(const std::array<float, 9>& values, const std::array<float, 3>& down,
             const std::array<float, 3>& across) {
    float sum = 0;
    for (int at = 0; at < 9; ++at) {
        sum += values[at] * down[at / 3] * across[at % 3];
    }
    return sum;
}

/// The types among a neuron and the eight around it.
struct NearbyTypes {
    std::array<map::TypeIndex, 9> types{};
    std::array<int, 9> slots{}; ///< For each of the nine, its place in `types`.
    int count = 0;

    NearbyTypes(const map::Grid& grid, const map::Labels& labels, int row, int column) {
        for (int at = 0; at < 9; ++at) {
            const map::TypeIndex type =
                labels[neuronNear(grid, row + at / 3 - 1, column + at % 3 - 1)];
            slots[at] = static_cast<int>(std::find(types.begin(), types.begin() + count, type) -
                                         types.begin());
            types[slots[at]] = type;
            count = std::max(count, slots[at] + 1);
        }
    }

    /// The type with the most weight, and its lead over the next.
    std::pair<map::TypeIndex, float> winner(const std::array<float, 3>& down,
                                            const std::array<float, 3>& across) const {
        std::array<float, 9> votes{};
        for (int at = 0; at < 9; ++at) {
            votes[slots[at]] += down[at / 3] * across[at % 3];
        }
        auto* const first = std::max_element(votes.begin(), votes.begin() + count);
        const float most = std::exchange(*first, 0.0F);
        return {types[first - votes.begin()],
                most - *std::max_element(votes.begin(), votes.begin() + count)};
    }
};

} // namespace

QImage surfacePicture(const MapLayer& layer, QSize size, double scale) {
    const map::Grid& grid = layer.grid;
    std::array<QRgb, 512> ramp{};
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        ramp[step] = rampColour(layer.ramp, static_cast<double>(step) / 511);
    }
    std::vector<SplineTaps> across;
    across.reserve(size.width());
    for (int x = 0; x < size.width(); ++x) {
        across.emplace_back(x, size.width(), grid.columns);
    }
    const auto linesPerNeuron = static_cast<float>(size.width() / (0.9 * scale * grid.columns));
    const bool relief = layer.isLandscape();
    QImage image(size, QImage::Format_RGB32);
    uchar* const bits = image.bits();
    parallelBlocks(size.height(), 64, [&](std::size_t begin, std::size_t end) {
        // The surface along one line of pixels, and its slope southwards, from column -2 on.
        std::vector<float> heights(grid.columns + 4);
        std::vector<float> slopes(heights.size());
        for (auto y = static_cast<int>(begin); y < static_cast<int>(end); ++y) {
            const SplineTaps down(y, size.height(), grid.rows);
            for (int at = 0; at < std::ssize(heights); ++at) {
                std::array<float, 4> values{};
                for (int tap = 0; tap < 4; ++tap) {
                    values[tap] = layer.shares[neuronNear(grid, down.first + tap, at - 2)];
                }
                heights[at] = blendOf(down.weights, values.data());
                slopes[at] = blendOf(down.slopes, values.data());
            }
            auto* pixel = reinterpret_cast<QRgb*>(bits + y * image.bytesPerLine());
            for (const SplineTaps& taps : across) {
                const float height = blendOf(taps.weights, &heights[taps.first + 2]);
                const QRgb colour = ramp[std::clamp(static_cast<int>(height * 511), 0, 511)];
                *pixel++ =
                    relief ? shaded(colour, height, blendOf(taps.slopes, &heights[taps.first + 2]),
                                    blendOf(taps.weights, &slopes[taps.first + 2]), linesPerNeuron)
                           : colour;
            }
        }
    });
    return image;
}

const QImage& RegionPicture::update(const map::Grid& grid, const map::PlayerTypes& types,
                                    const Look& look) {
    std::vector<QRgb> colours(types.types.size());
    std::ranges::transform(types.types, colours.begin(), &map::PlayerType::colour);
    if (grid != grid_ || look.size != look_.size || look.scale != look_.scale ||
        look.tinted != look_.tinted) {
        image_ = QImage(look.size, QImage::Format_ARGB32_Premultiplied);
        image_.fill(Qt::transparent);
        labels_.assign(grid.size(), map::noType);
    } else if (labels_ == types.ofNeuron && colours == colours_ &&
               look.emphasised == look_.emphasised) {
        return image_;
    }
    const auto looksTheSame = [&](map::TypeIndex was, map::TypeIndex now) {
        return was == now &&
               (now == map::noType || (colours_[was] == colours[now] &&
                                       (was == look_.emphasised) == (now == look.emphasised)));
    };
    std::vector<std::uint8_t> stale(grid.size());
    for (map::Neuron neuron = 0; neuron < std::ssize(stale); ++neuron) {
        for (int at = 0; at < 9 && !looksTheSame(labels_[neuron], types.ofNeuron[neuron]); ++at) {
            stale[neuronNear(grid, grid.rowOf(neuron) + at / 3 - 1,
                             grid.columnOf(neuron) + at % 3 - 1)] = 1;
        }
    }
    std::tie(grid_, labels_, colours_, look_) = std::tie(grid, types.ofNeuron, colours, look);
    uchar* const bits = image_.bits();
    parallelBlocks(stale.size(), 256, [&](std::size_t begin, std::size_t end) {
        for (std::size_t neuron = begin; neuron < end; ++neuron) {
            if (stale[neuron] != 0) {
                paintCell(static_cast<map::Neuron>(neuron), bits);
            }
        }
    });
    return image_;
}

/// A white hairline on the border, then a band of the type's colour, then its tint. `depth` is the
/// distance from the border in logical pixels.
QRgb RegionPicture::pixelOf(map::TypeIndex type, double depth) const {
    const auto cover = [&](double width) {
        return std::clamp((width - depth) * look_.scale + 0.5, 0.0, 1.0);
    };
    const double white = 0.9 * cover(0.6);
    const bool bold = type == look_.emphasised;
    const double inner = look_.tinted ? (bold ? 0.26 : 0.12) : 0;
    const double tint = type == map::noType ? 0 : std::lerp(inner, 1.0, cover(bold ? 4 : 2.5));
    const QRgb colour = type == map::noType ? 0 : colours_[type];
    const auto channel = [&](int value) {
        return static_cast<int>(255 * white + (1 - white) * tint * value);
    };
    return qRgba(channel(qRed(colour)), channel(qGreen(colour)), channel(qBlue(colour)),
                 channel(255));
}

void RegionPicture::paintCell(map::Neuron neuron, uchar* bits) const {
    const int row = grid_.rowOf(neuron);
    const int column = grid_.columnOf(neuron);
    const NearbyTypes nearby(grid_, labels_, row, column);
    const QRgb inside = pixelOf(nearby.types[0], 100);
    const int width = image_.width();
    const int height = image_.height();
    const int left = column * width / grid_.columns;
    const int right = (column + 1) * width / grid_.columns;
    // Across a straight border the lead grows by about 1.8 for each neuron.
    const double depthPerLead = width / (1.8 * look_.scale * grid_.columns);
    for (int y = row * height / grid_.rows; y < (row + 1) * height / grid_.rows; ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(bits + y * image_.bytesPerLine());
        std::fill(pixels + left, pixels + right, inside);
        const auto down = voteWeights(y, height, row, grid_.rows);
        for (int x = left; nearby.count > 1 && x < right; ++x) {
            const auto [type, lead] =
                nearby.winner(down, voteWeights(x, width, column, grid_.columns));
            pixels[x] = pixelOf(type, lead > 0.95F ? 100 : lead * depthPerLead);
        }
    }
}

MapVeil veilAround(const map::Island& island, const QColor& colour) {
    const QRect cells(QPoint(island.first().column - 1, island.first().row - 1),
                      QPoint(island.end().column, island.end().row));
    const int fineness = std::clamp(500 / std::max(cells.width(), cells.height()), 2, 12);
    QImage picture(cells.size() * fineness, QImage::Format_ARGB32_Premultiplied);

    for (int cell = 0; cell < cells.width() * cells.height(); ++cell) {
        const int row = cell / cells.width();
        const int column = cell % cells.width();
        std::array<float, 9> land{};
        for (int at = 0; at < 9; ++at) {
            const map::Island::Place near{cells.top() + row + at / 3 - 1,
                                          cells.left() + column + at % 3 - 1};
            land[at] = island.at(near) == map::noNeuron ? 0.0F : 1.0F;
        }
        const bool even = std::ranges::count(land, land[0]) == 9;
        for (int pixel = 0; pixel < fineness * fineness; ++pixel) {
            const float vote = even ? land[0]
                                    : voteOf(land, voteWeights(pixel / fineness, fineness, 0, 1),
                                             voteWeights(pixel % fineness, fineness, 0, 1));
            // A border lies at a half. The veil starts beyond it, and so spares the outlines.
            const float opacity = std::clamp((0.46F - vote) * 6, 0.0F, 1.0F);
            reinterpret_cast<QRgb*>(picture.scanLine(
                row * fineness + pixel / fineness))[column * fineness + pixel % fineness] =
                qPremultiply(
                    qRgba(colour.red(), colour.green(), colour.blue(), qRound(255 * opacity)));
        }
    }
    return {picture, cells};
}

QImage rolledPicture(const QImage& picture, const map::Grid& grid, map::Neuron corner) {
    QImage rolled(picture.size(), picture.format());
    QPainter painter(&rolled);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setBrushOrigin(-grid.columnOf(corner) * picture.width() / grid.columns,
                           -grid.rowOf(corner) * picture.height() / grid.rows);
    painter.fillRect(rolled.rect(), picture);
    return rolled;
}

} // namespace playatlas
