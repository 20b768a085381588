#include "tests/support/map_shapes.h"

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace playatlas::test {
namespace {

using Cells = std::vector<double>;

/// `draw` makes one point of a cluster; the clusters take turns.
struct ShapeRecipe {
    std::string name;
    int rows;
    int clusters;
    Cells (*draw)(Random&, int cluster);
};

Cells normalCells(Random& random, std::size_t count, double deviation = 1) {
    Cells cells(count);
    std::ranges::generate(cells, [&] { return random.normal(0, deviation); });
    return cells;
}

Cells onSphere(Random& random, double radius) {
    const Cells cells = normalCells(random, 3);
    const double scale = radius / std::hypot(cells[0], cells[1], cells[2]);
    return {cells[0] * scale, cells[1] * scale, cells[2] * scale};
}

Cells onArc(Random& random, double radius, double noise, double turns = 1) {
    const double angle = 2 * std::numbers::pi * turns * random.uniform();
    return {random.normal(radius * std::cos(angle), noise),
            random.normal(radius * std::sin(angle), noise)};
}

const std::vector<ShapeRecipe> shapeRecipes{
    {"core in a shell", 800, 2,
     [](Random& r, int k) { return k == 0 ? normalCells(r, 3, 4) : onSphere(r, r.normal(50, 1)); }},
    {"two shells", 1500, 2, [](Random& r, int k) { return onSphere(r, r.normal(1 + k, 0.04)); }},
    {"two rings", 800, 2, [](Random& r, int k) { return onArc(r, 1 + k, 0.08); }},
    {"linked rings", 1000, 2,
     [](Random& r, int k) {
         const Cells ring = onArc(r, 1, 0.06);
         return k == 0 ? Cells{ring[0], ring[1], r.normal(0, 0.06)}
                       : Cells{ring[0] + 1, r.normal(0, 0.06), ring[1]};
     }},
    {"moons", 600, 2,
     [](Random& r, int k) {
         const Cells arc = onArc(r, 1, 0.07, 0.5);
         return k == 0 ? arc : Cells{1 - arc[0], 0.5 - arc[1]};
     }},
    {"overlapping normals", 4000, 2,
     [](Random& r, int k) { return Cells{r.normal(3.6 * k, 1), r.normal(0, 1 + 0.5 * k)}; }},
    {"three close normals", 600, 3,
     [](Random& r, int k) { return Cells{r.normal(2.4 * k, 1), r.normal(4.1 * (k % 2), 1)}; }},
    {"touching balls", 400, 4,
     [](Random& r, int k) {
         Cells cells = onSphere(r, 1.38 * std::cbrt(r.uniform()));
         for (int axis = 0; axis < 3; ++axis) {
             cells[axis] += k == 3 || k == axis ? 1 : -1;
         }
         return cells;
     }},
    {"touching diamonds", 800, 2,
     [](Random& r, int k) {
         const Cells square{r.uniform(), r.uniform()};
         return Cells{square[0] + square[1] + 2 * k, square[0] - square[1]};
     }},
    {"wing nut", 1000, 2,
     [](Random& r, int k) {
         const Cells wing{0.15 + 2 * std::pow(r.uniform(), 1.4),
                          3 * std::pow(r.uniform(), 1.4) - 1.5};
         return k == 0 ? wing : Cells{-wing[0], -wing[1]};
     }},
    {"target with outliers", 770, 2,
     [](Random& r, int k) {
         if (r.uniform() < 0.015) {
             return Cells{r.normal(6.0 * r.below(2) - 3, 0.1), r.normal(6.0 * r.below(2) - 3, 0.1)};
         }
         return k == 0 ? normalCells(r, 2, 0.2) : onArc(r, 1.5, 0.1);
     }},
    {"normals among outliers", 900, 3,
     [](Random& r, int k) {
         return r.uniform() < 0.05 ? Cells{40 * r.uniform() - 14, 40 * r.uniform() - 17}
                                   : Cells{r.normal(4.0 * k, 1), r.normal(6.0 * (k % 2), 1)};
     }},
    {"parallel bars", 600, 3,
     [](Random& r, int k) { return Cells{r.normal(0, 4), r.normal(2.0 * k, 0.3)}; }},
    {"normal", 300, 1, [](Random& r, int) { return normalCells(r, 3); }},
    {"small normal", 40, 1, [](Random& r, int) { return normalCells(r, 2); }},
    {"wide normal", 150, 1, [](Random& r, int) { return normalCells(r, 30); }},
    {"line", 1000, 1, [](Random& r, int) { return Cells{r.uniform()}; }},
    {"square", 2000, 1, [](Random& r, int) { return Cells{r.uniform(), r.uniform()}; }},
    {"small square", 120, 1, [](Random& r, int) { return Cells{r.uniform(), r.uniform()}; }},
    {"ring", 400, 1, [](Random& r, int) { return onArc(r, 1, 0.1); }},
    {"sphere", 2000, 1, [](Random& r, int) { return onSphere(r, 1); }},
    {"skewed", 1500, 1,
     [](Random& r, int) {
         const double skill = r.normal();
         Cells cells = normalCells(r, 8, 0.5);
         std::ranges::transform(cells, cells.begin(),
                                [&](double own) { return std::exp(0.5 * skill + own); });
         return cells;
     }},
    {"counts", 500, 1,
     [](Random& r, int) {
         Cells cells = normalCells(r, 3, 1.5);
         std::ranges::transform(cells, cells.begin(),
                                [](double own) { return std::max(0.0, std::round(own + 1)); });
         return cells;
     }},
};

std::vector<std::string> shapeNames(bool clustered) {
    std::vector<std::string> names;
    for (const ShapeRecipe& recipe : shapeRecipes) {
        if ((recipe.clusters > 1) == clustered) {
            names.push_back(recipe.name);
        }
    }
    return names;
}

std::int32_t drawByShare(Random& random, const std::vector<int>& shares, int total) {
    std::int32_t index = 0;
    for (auto left = static_cast<int>(random.below(total)); left >= shares[index]; ++index) {
        left -= shares[index];
    }
    return index;
}

} // namespace

void Shape::add(std::int32_t cluster, const std::vector<double>& cells) {
    points.width = cells.size();
    for (const double cell : cells) {
        points.cells.push_back(static_cast<float>(cell));
    }
    truth.push_back(cluster);
}

Table Shape::table() const {
    std::vector<Column> columns;
    for (std::size_t feature = 0; feature < points.width; ++feature) {
        std::vector<double> numbers(truth.size());
        for (std::size_t row = 0; row < numbers.size(); ++row) {
            numbers[row] = points[row][feature];
        }
        columns.push_back(
            Column::ofNumbers(QString("f%1").arg(feature), Role::Observable, std::move(numbers)));
    }
    return Table(std::move(columns));
}

Shape telemetryShape(std::size_t rows, std::size_t features, std::uint64_t seed) {
    Random random(seed);
    const std::vector<int> shares{2, 3, 4, 5, 6, 7, 8};
    std::vector<std::array<Cells, 3>> planes(shares.size());
    for (auto& plane : planes) {
        plane = {normalCells(random, features, 1.5), normalCells(random, features, 0.5),
                 normalCells(random, features, 0.5)};
    }
    Shape shape;
    for (std::size_t row = 0; row < rows; ++row) {
        const std::int32_t type = drawByShare(random, shares, 35);
        const auto& [centre, first, second] = planes[type];
        const Cells along = normalCells(random, 2);
        Cells cells = normalCells(random, features, 0.5);
        for (std::size_t at = 0; at < features; ++at) {
            cells[at] += centre[at] + along[0] * first[at] + along[1] * second[at];
        }
        shape.add(type, cells);
    }
    return shape;
}

Shape mazeShape(std::size_t noise, std::uint64_t seed) {
    // Table I of Martínez, Hullett and Yannakakis (2010).
    const std::vector<Cells> centres{{0.24, 0.54, 0.75},
                                     {0.46, 0.78, 0.78},
                                     {0.76, 0.76, 0.81},
                                     {0.15, 0.31, 0.40},
                                     {0.35, 0.58, 0.64}};
    Random random(seed);
    std::vector<std::int32_t> types(36);
    std::ranges::generate(types, [&] { return drawByShare(random, {73, 71, 44, 23, 13}, 224); });
    Shape shape;
    for (std::size_t game = 0; game < 244; ++game) {
        const std::int32_t type = types[game * types.size() / 244];
        Cells cells = normalCells(random, 3 + noise);
        for (std::size_t feature = 0; feature < 3; ++feature) {
            cells[feature] = centres[type][feature] + 0.035 * cells[feature];
        }
        shape.add(type, cells);
    }
    return shape;
}

std::vector<std::string> clusteredShapeNames() {
    return shapeNames(true);
}

std::vector<std::string> continuumShapeNames() {
    return shapeNames(false);
}

Shape namedShape(const std::string& name, std::uint64_t seed) {
    const ShapeRecipe& recipe = *std::ranges::find(shapeRecipes, name, &ShapeRecipe::name);
    Random random(seed);
    Shape shape;
    for (int row = 0; row < recipe.rows; ++row) {
        shape.add(row % recipe.clusters, recipe.draw(random, row % recipe.clusters));
    }
    return shape;
}

} // namespace playatlas::test
