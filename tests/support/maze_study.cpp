#include "tests/support/maze_study.h"

#include "core/base/random.h"

#include <array>
#include <numeric>

namespace playatlas::test {
namespace {

struct MazeType {
    const char* name;
    std::uint32_t episodes;
    std::array<double, 3> centre;
    bool contrary;
};

// The sizes and centres of the paper's Table I.
constexpr std::array mazeTypes{MazeType{"Wary", 73, {0.24, 0.54, 0.75}, false},
                               MazeType{"Explorer", 71, {0.46, 0.78, 0.78}, true},
                               MazeType{"Winner", 44, {0.76, 0.76, 0.81}, false},
                               MazeType{"Impetuous", 23, {0.15, 0.31, 0.40}, true},
                               MazeType{"Neutral", 13, {0.35, 0.58, 0.64}, false}};
constexpr std::size_t firstDriverColumn = 5;

std::int32_t drawMazeType(Random& random) {
    std::int32_t type = 0;
    for (std::uint32_t left = random.below(224); left >= mazeTypes[type].episodes; ++type) {
        left -= mazeTypes[type].episodes;
    }
    return type;
}

Table mazeTable(const MazeRecipe& recipe, std::vector<std::int32_t>& typeOfRow, Random& random) {
    std::vector<std::int32_t> typeOfPlayer(recipe.players);
    std::ranges::generate(typeOfPlayer, [&] { return drawMazeType(random); });
    QStringList games;
    QStringList players;
    for (std::size_t row = 0; row < 2 * recipe.pairs; ++row) {
        const std::size_t player = row / 2 * recipe.players / recipe.pairs;
        games << QString("g%1").arg(row);
        players << QString("p%1").arg(player);
        typeOfRow.push_back(typeOfPlayer[player]);
    }
    std::vector<Column> columns{Column::ofTexts("game", Role::Id, games),
                                Column::ofTexts("player", Role::Player, players)};
    const QStringList named{"score", "explored", "pauses", "height", "distance", "coherence"};
    for (std::size_t feature = 0; feature < 6 + recipe.otherFeatures; ++feature) {
        std::vector<double> values(typeOfRow.size());
        std::ranges::transform(typeOfRow, values.begin(), [&](std::int32_t type) {
            return feature < 3 ? random.normal(mazeTypes[type].centre[feature], 0.035)
                               : random.normal();
        });
        columns.push_back(Column::ofNumbers(
            named.value(static_cast<qsizetype>(feature), QString("stat_%1").arg(feature - 6)),
            feature / 3 == 1 ? Role::Controllable : Role::Observable, std::move(values)));
    }
    return Table(std::move(columns));
}

void askMazeQuestion(MazeStudy& study, const MazeRecipe& recipe, const QString& name,
                     Random& random) {
    std::vector<std::size_t> drivers(study.table.columnCount() - firstDriverColumn);
    std::ranges::iota(drivers, firstDriverColumn);
    random.shuffle(drivers);
    const std::array weights{1.0, -0.8, 0.6};
    Question question{name};
    double hits = 0;
    double clear = 0;
    for (const Pair& pair : study.pairs.pairs) {
        double lead = 0;
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const auto values = study.table.column(drivers[index]).numbers();
            lead += weights[index] * (values[pair.a] - values[pair.b]);
        }
        lead *= recipe.byType && mazeTypes[study.types.codes()[pair.a]].contrary ? -1 : 1;
        const double felt = random.normal() + (recipe.coinFlips ? 0 : lead);
        if (const double doubt = random.uniform(); doubt < 0.26) {
            question.answers.push_back(doubt < 0.13 ? Answer::Both : Answer::Neither);
            continue;
        }
        question.answers.push_back(felt > 0 ? Answer::A : Answer::B);
        hits += (felt > 0) == (lead > 0) ? 1 : 0;
        ++clear;
    }
    study.pairs.questions.push_back(std::move(question));
    study.trueAccuracy.push_back(hits / clear);
    study.drivers.push_back({study.table.column(drivers[0]).name(),
                             study.table.column(drivers[1]).name(),
                             study.table.column(drivers[2]).name()});
}

} // namespace

MazeStudy simulateMaze(const MazeRecipe& recipe) {
    Random random(recipe.seed);
    std::vector<std::int32_t> typeOfRow;
    Table table = mazeTable(recipe, typeOfRow, random);
    QStringList typeNames;
    for (const MazeType& type : mazeTypes) {
        typeNames << type.name;
    }
    MazeStudy study{std::move(table), Pairs{},
                    Column::ofCategories("Player type", Role::Observable, typeOfRow, typeNames)};
    for (std::uint32_t pair = 0; pair < recipe.pairs; ++pair) {
        study.pairs.pairs.push_back({2 * pair, 2 * pair + 1});
    }
    const QStringList states{"fun",     "challenge",  "excitement",
                             "anxiety", "relaxation", "frustration"};
    for (const QString& state : states.first(static_cast<qsizetype>(recipe.questions))) {
        askMazeQuestion(study, recipe, state, random);
    }
    return study;
}

} // namespace playatlas::test
