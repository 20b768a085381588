#include "core/workflow/example.h"

#include "core/base/wording.h"

#include <algorithm>
#include <array>

namespace playatlas {
namespace {

constexpr int examplePlayers = 72;
constexpr int runsEach = 6;

/// How one type of player tends to play, and what it enjoys.
struct Temperament {
    double share;
    double explored;
    double kills;
    double minutes;
    double hiding;
    double likesEnemies;
    double likesLight;
};

constexpr std::array<Temperament, 4> temperaments{{
    // share, explored, kills, minutes, hiding, likesEnemies, likesLight
    {0.30, 86, 9, 13.5, 10, -0.9, 0.5}, // explorers
    {0.28, 48, 34, 9.5, 4, 1.3, 0.4},   // fighters
    {0.22, 26, 6, 4.5, 5, -0.2, 0.9},   // runners
    {0.20, 52, 3, 12.0, 46, -1.0, 0.3}, // sneaks
}};

struct CaveRun {
    int player = 0;
    int order = 0;
    std::int32_t habit = 0;
    std::int32_t cave = 0;
    double enemies = 0;
    double light = 0;
    double potions = 0;
    double explored = 0;
    double secrets = 0;
    double kills = 0;
    double minutes = 0;
    double hiding = 0;
    double damage = 0;
    double deaths = 0;
    double jumps = 0;
    std::array<double, 3> felt{}; ///< Fun, challenge and frustration, before anyone is asked.
    std::array<double, 3> rated{};
};

double rounded(double value, double least, double most, double perUnit = 1) {
    return std::round(std::clamp(value, least, most) * perUnit) / perUnit;
}

CaveRun playCave(Random& random, const Temperament& type, double skill) {
    CaveRun run;
    run.cave = static_cast<std::int32_t>(random.below(3));
    const double enemies = random.normal();
    const double light = random.normal();
    const double potions = random.normal();
    const double danger = 0.7 * enemies - 0.4 * skill + (run.cave == 2 ? 0.8 : -0.4);
    const double hurt = danger + random.normal(0, 0.5);
    run.enemies = rounded(6 + 1.8 * enemies, 1, 12, 10);
    run.light = rounded(8 + 2 * light, 2, 14, 10);
    run.potions = rounded(4 + 1.5 * potions, 0, 9);
    run.explored = rounded(random.normal(type.explored, 5), 5, 100);
    run.secrets = rounded(random.normal(run.explored * run.explored / 900, 0.7), 0, 12);
    run.kills = rounded(type.kills * (1 + 0.07 * enemies) + random.normal(0, 2), 0, 80);
    run.minutes = rounded(random.normal(type.minutes, 0.9), 2, 30, 10);
    run.hiding = rounded(random.normal(type.hiding, 1.5 + 0.07 * type.hiding), 0, 90);
    run.damage = rounded(140 + 45 * hurt, 0, 400);
    run.deaths = rounded(1.3 + 0.8 * hurt - 0.5 * potions + random.normal(0, 0.5), 0, 8);
    run.jumps = rounded(random.normal(11, 3), 1, 25, 10);
    const bool lostInTheDark = run.cave == 1 && run.light < 8;
    run.felt = {type.likesEnemies * enemies + type.likesLight * light, 1.1 * hurt,
                0.6 * (run.deaths - 1.3) + (lostInTheDark ? 2.0 : -0.3)};
    return run;
}

std::vector<CaveRun> playtest(const Random& streams) {
    std::vector<CaveRun> runs;
    for (int player = 0; player < examplePlayers; ++player) {
        Random random = streams.stream(player);
        // A golden-ratio sequence keeps the types' shares close to those above.
        double draw = std::fmod(0.618034 * player, 1.0);
        const auto* type = temperaments.begin();
        while (type + 1 != temperaments.end() && (draw -= type->share) >= 0) {
            ++type;
        }
        const auto habit = static_cast<std::int32_t>(random.below(3));
        const double skill = 0.7 * (habit - 1) + random.normal(0, 0.6);
        const double generosity = random.normal(0, 0.4);
        for (int order = 1; order <= runsEach; ++order) {
            CaveRun& run = runs.emplace_back(playCave(random, *type, skill));
            run.player = player + 1;
            run.order = order;
            run.habit = habit;
            for (std::size_t feeling = 0; feeling < run.felt.size(); ++feeling) {
                run.rated[feeling] =
                    rounded(4 + run.felt[feeling] + generosity + random.normal(0, 0.7), 1, 7);
            }
        }
    }
    return runs;
}

QStringList exampleFeelings() {
    return {Tr::tr("Fun", "example"), Tr::tr("Challenge", "example"),
            Tr::tr("Frustration", "example")};
}

Table tableOfRuns(const std::vector<CaveRun>& runs) {
    const auto each = [&]<typename List>(List list, const auto& cell) {
        for (const CaveRun& run : runs) {
            list.push_back(std::invoke(cell, run));
        }
        return list;
    };
    const auto number = [&](const QString& name, Role role, const auto& cell,
                            const QString& unit = {}) {
        return Column::ofNumbers(name, role, each(std::vector<double>(), cell))
            .withWords({.unit = unit});
    };
    const auto player = [](const CaveRun& run) {
        return QString("P%1").arg(run.player, 2, 10, QChar(u'0'));
    };
    const auto id = [&](const CaveRun& run) {
        return player(run) + u'-' + QString::number(run.order);
    };
    const std::vector<std::int32_t> codes;
    std::vector<Column> columns{
        Column::ofTexts(Tr::tr("Run", "example"), Role::Id, each(QStringList(), id)),
        Column::ofTexts(Tr::tr("Player", "example"), Role::Player, each(QStringList(), player)),
        Column::ofCategories(Tr::tr("Plays games", "example"), Role::Profile,
                             each(codes, &CaveRun::habit),
                             {Tr::tr("monthly", "example"), Tr::tr("weekly", "example"),
                              Tr::tr("daily", "example")}),
        number(Tr::tr("Order", "example"), Role::Design, &CaveRun::order),
        Column::ofCategories(Tr::tr("Cave", "example"), Role::Design, each(codes, &CaveRun::cave),
                             {Tr::tr("Mossy Steps", "example"), Tr::tr("Drowned Maze", "example"),
                              Tr::tr("Ember Hall", "example")}),
        number(Tr::tr("Enemy spawn rate", "example"), Role::Controllable, &CaveRun::enemies,
               Tr::tr("a minute", "example")),
        number(Tr::tr("Lantern radius", "example"), Role::Controllable, &CaveRun::light, "m"),
        number(Tr::tr("Potions dropped", "example"), Role::Controllable, &CaveRun::potions),
        number(Tr::tr("Map explored", "example"), Role::Observable, &CaveRun::explored, "%"),
        number(Tr::tr("Secrets found", "example"), Role::Observable, &CaveRun::secrets),
        number(Tr::tr("Enemies defeated", "example"), Role::Observable, &CaveRun::kills),
        number(Tr::tr("Time played", "example"), Role::Observable, &CaveRun::minutes, "min"),
        number(Tr::tr("Time in hiding", "example"), Role::Observable, &CaveRun::hiding, "%"),
        number(Tr::tr("Damage taken", "example"), Role::Observable, &CaveRun::damage),
        number(Tr::tr("Deaths", "example"), Role::Observable, &CaveRun::deaths),
        number(Tr::tr("Jump rate", "example"), Role::Observable, &CaveRun::jumps,
               Tr::tr("a minute", "example"))};
    for (qsizetype feeling = 0; feeling < exampleFeelings().size(); ++feeling) {
        columns.push_back(number(exampleFeelings()[feeling], Role::Experience,
                                 [&](const CaveRun& run) { return run.rated[feeling]; }));
    }
    return Table(std::move(columns));
}

Pairs comparisons(const std::vector<CaveRun>& runs, Random random) {
    Pairs pairs;
    for (std::uint32_t row = 1; row < runs.size(); ++row) {
        if (runs[row].order > 1) {
            pairs.pairs.push_back({row - 1, row});
        }
    }
    for (qsizetype feeling = 0; feeling < exampleFeelings().size(); ++feeling) {
        Question& question = pairs.questions.emplace_back(Question{exampleFeelings()[feeling], {}});
        for (const Pair& pair : pairs.pairs) {
            const double first = runs[pair.a].felt[feeling];
            const double second = runs[pair.b].felt[feeling];
            const double lead = first - second + random.normal(0, 0.8);
            const Answer clear = lead > 0 ? Answer::A : Answer::B;
            const Answer unclear = first + second > 0 ? Answer::Both : Answer::Neither;
            question.answers.push_back(std::abs(lead) > 0.25 ? clear : unclear);
        }
    }
    return pairs;
}

} // namespace

Study exampleStudy(std::uint64_t seed) {
    const Random random(seed);
    const std::vector<CaveRun> runs = playtest(random.stream(0));
    const QString title = Tr::tr("Lantern Deep (simulated)");
    return {.title = title,
            .episodes = std::make_shared<const Episodes>(Episodes{tableOfRuns(runs), title, true}),
            .answers = std::make_shared<const Answers>(
                Answers{comparisons(runs, random.stream(1)), title})};
}

} // namespace playatlas
