#pragma once

#include "core/io/read_options.h"
#include "core/table/role.h"

#include <QStringList>

#include <vector>

namespace playatlas {

enum class MeasureKind : std::uint8_t {
    Count,
    Rate,
    Value,
    Text,
    Time,
    Share,
    Span,
    Distance,
    Cells,
    Moves,
    Explored,
    Revisited,
    Stays,
    Stay,
    Nearest,
    ToAll,
    Spread,
    Formula,
};

/// How several values within one episode become one.
enum class Statistic : std::uint8_t { Mean, Deviation, Sum, Minimum, Maximum, First, Last };

enum class Metric : std::uint8_t { Euclidean, Manhattan };

/// One column of the episode table. Its kind says which of the other fields count.
struct Measure {
    QString name;
    MeasureKind kind = MeasureKind::Count;
    Role role = Role::Observable;
    QStringList events; ///< Empty for all.
    QString where;      ///< A formula over the log's columns.
    QString value;      ///< A formula over the log's columns, or for Formula over the episode's.
    Statistic statistic = Statistic::Mean;
    QStringList start;
    QStringList end;
    double longerThan = 0;
    QString target; ///< The kind of entity.
    Metric metric = Metric::Euclidean;

    bool operator==(const Measure&) const = default;
};

/// Which fields a kind of measure has, for its file and for its form.
struct MeasureSpec {
    const char* key;
    const char* title;
    bool events = false; ///< And `where`.
    bool value = false;
    bool statistic = false;
    bool paired = false;
    bool positions = false;
    bool threshold = false;
    bool target = false;
    bool metric = false;
};

const std::vector<MeasureSpec>& measureSpecs();
const MeasureSpec& specOf(MeasureKind kind);

/// Where an episode ends, besides where the key columns change.
struct Cutting {
    std::optional<double> pause; ///< After more than this long without an event.
    QStringList start;
    QStringList end;
    QStringList weakStart; ///< Starts an episode only if a start follows `within` this long.
    double within = 0;
    QString group; ///< A column whose values each have episodes of their own, which may overlap.

    bool operator==(const Cutting&) const = default;
};

struct Positions {
    QString x;
    QString y;
    QString z;
    double cell = 1;             ///< The side of a grid cell.
    std::optional<double> cells; ///< How many there are; else as many as anyone visited.
    QString kind;     ///< A column: what a sample is of. Blank or `player` is the player.
    QString entity;   ///< A column that tells entities of one kind apart.
    QStringList gone; ///< Events after which an entity is no longer there.

    bool operator==(const Positions&) const = default;
};

/// How to turn an event log into episodes. docs/recipes.md has the file's format.
struct Recipe {
    ReadOptions reading;
    QString event;
    QString time;
    std::optional<double> unitsPerSecond; ///< Else 1, unless the times are clearly dates.
    QStringList by;
    QString player; ///< One of `by`; else the one that is named like it, or the first.
    Cutting cut;
    Positions positions;
    bool counts = true; ///< A count and a rate for every event.
    std::vector<Measure> measures;

    bool operator==(const Recipe&) const = default;
};

/// Throws an Error that names the field that is wrong.
Recipe parseRecipe(const QByteArray& text);
QByteArray recipeText(const Recipe& recipe);

} // namespace playatlas
