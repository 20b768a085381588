// Writes the simulated playtests on which commands.py and benchmark_window time every feature:
//
//     benchmark_playtests FOLDER NAME...
//
// Each gets a folder with episodes.csv, pairs.csv, log.csv, next.csv and next-pairs.csv. No column
// comes with a role, so guessing them is timed too. The tables that the peers get (telemetry,
// combat and combat-10k) have episodes.csv and roles.csv.

#include "core/base/random.h"
#include "core/io/csv_writer.h"
#include "core/io/output_files.h"
#include "core/io/roles_file.h"
#include "tests/support/combat_study.h"
#include "tests/support/map_shapes.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <string_view>
#include <vector>

namespace playatlas {
namespace {

struct Design {
    std::string_view name;
    std::size_t episodes = 0;
    std::size_t features = 0;
    std::size_t players = 0;
    double blanks = 0;
    bool mostlyZeros = false; ///< The counts, which are a third of the features.
};

constexpr std::array designs{Design{"usual", 600, 40, 40},
                             Design{"usual-x10", 6000, 40, 400},
                             Design{"wide", 5000, 200, 250},
                             Design{"wide-x10", 5000, 2000, 250},
                             Design{"tall", 100'000, 30, 500},
                             Design{"tall-x10", 1'000'000, 30, 5000},
                             Design{"sparse", 5000, 60, 250, 0.2, true},
                             Design{"sparse-x10", 50'000, 60, 2500, 0.2, true},
                             Design{"crowd", 30'000, 30, 10'000},
                             Design{"crowd-x10", 300'000, 30, 100'000}};

constexpr std::size_t typeCount = 5;
constexpr std::size_t typedFeatures = 9;
constexpr std::size_t eventsPerEpisode = 10;

struct Player {
    std::size_t type = 0;
    std::uint32_t age = 0;
    double mood = 0;
};

/// The first features tell the types apart. All come in threes that share a hidden cause.
std::vector<double> drawPlay(const Design& design, const Player& player, Random& random) {
    std::vector<double> play(design.features);
    double cause = 0;
    for (std::size_t feature = 0; feature < play.size(); ++feature) {
        cause = feature % 3 == 0 ? random.normal() : cause;
        play[feature] = 0.6 * cause + 0.8 * random.normal();
        if (feature < typedFeatures) {
            play[feature] = 0.35 * play[feature] + Random(player.type).stream(feature).normal();
        }
    }
    return play;
}

/// Measurements, skewed durations and counts take turns.
void writeCell(std::string& line, const Design& design, std::size_t feature, double value) {
    const double count = std::floor(design.mostlyZeros ? 3 * value - 1.5 : 3 * value + 6);
    const std::array shown{50 + 10 * value, std::exp(2 + value / 2), std::max(0.0, count)};
    std::array<char, 32> digits{};
    line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), shown.at(feature % 3),
                                             std::chars_format::fixed, feature % 3 == 2 ? 0 : 3)
                                   .ptr);
}

void writePlaytest(const Design& design, Random random, std::ostream& table, std::ostream& pairs) {
    table << "episode,player,age,level,Fun,Challenge,Frustration";
    for (std::size_t feature = 0; feature < design.features; ++feature) {
        table << ",m" << feature;
    }
    table << '\n';
    pairs << "a,b,Fun\n";
    const std::size_t each = design.episodes / design.players;
    Player player;
    double funBefore = 0;
    for (std::size_t episode = 0; episode < design.episodes; ++episode) {
        if (episode % each == 0) {
            player = {random.below(typeCount), 16 + random.below(40), random.normal(0, 0.5)};
        }
        const std::vector<double> play = drawPlay(design, player, random);
        const std::uint32_t level = random.below(4);
        const std::array feelings{play[9] - play[13] + random.normal(0, 0.7),
                                  play[15] + 0.5 * level - 0.75 + random.normal(0, 0.7),
                                  play[15] * play[18] + random.normal()};
        table << 'e' << episode << ",p" << episode / each << ',' << player.age << ",L" << level;
        std::string line;
        for (const double feeling : feelings) {
            line += ',';
            if (random.uniform() >= design.blanks) {
                line += std::to_string(std::clamp(std::lround(3 + feeling + player.mood), 1L, 5L));
            }
        }
        for (std::size_t feature = 0; feature < play.size(); ++feature) {
            line += ',';
            if (random.uniform() >= design.blanks) {
                writeCell(line, design, feature, play[feature]);
            }
        }
        table << line << '\n';
        if (episode % each % 2 == 1) {
            pairs << 'e' << episode - 1 << ",e" << episode
                  << (funBefore > feelings[0] ? ",A\n" : ",B\n");
        }
        funBefore = feelings[0];
    }
}

void writeLog(const Design& design, Random random, std::ostream& log) {
    log << "player,episode,time,event\n";
    const std::size_t each = design.episodes / design.players;
    for (std::size_t episode = 0; episode < design.episodes; ++episode) {
        for (std::size_t event = 0, time = 0; event < eventsPerEpisode; ++event) {
            time += 1 + random.below(90);
            log << 'p' << episode / each << ",e" << episode << ',' << time << ",event"
                << random.below(design.features) << '\n';
        }
    }
}

void writeFolder(const Design& design, const std::filesystem::path& folder) {
    const auto open = [&](const char* name) {
        std::ofstream file(folder / name);
        file.exceptions(std::ios::failbit | std::ios::badbit);
        return file;
    };
    const auto write = [&](std::uint64_t seed, std::ofstream table, std::ofstream pairs) {
        writePlaytest(design, Random(seed), table, pairs);
    };
    write(1, open("episodes.csv"), open("pairs.csv"));
    write(2, open("next.csv"), open("next-pairs.csv"));
    std::ofstream log = open("log.csv");
    writeLog(design, Random(3), log);
}

void writeWithRoles(const Table& table, const std::filesystem::path& folder) {
    const QString path = QString::fromStdString(folder.string());
    writeFile(path + "/episodes.csv", [&](QIODevice& file) { writeTableCsv(file, table); });
    writeFile(path + "/roles.csv", [&](QIODevice& file) { writeRoles(file, table); });
}

/// Returns whether there is one of that name.
bool writeNamed(std::string_view name, const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    if (const auto* design = std::ranges::find(designs, name, &Design::name);
        design != designs.end()) {
        writeFolder(*design, folder);
    } else if (name == "telemetry") {
        writeWithRoles(test::telemetryShape(20'000, 16, 1).table(), folder);
    } else if (name == "combat") {
        writeWithRoles(test::combatStudy(), folder);
    } else if (name == "combat-10k") {
        writeWithRoles(test::combatStudy({.episodes = 10'000}), folder);
    } else {
        return false;
    }
    return true;
}

} // namespace
} // namespace playatlas

int main(int argc, char** argv) {
    if (argc < 3) {
        std::cerr << "Usage: benchmark_playtests FOLDER NAME...\n";
        return 2;
    }
    for (const char* name : std::span(argv + 2, argv + argc)) {
        if (!playatlas::writeNamed(name, std::filesystem::path(argv[1]) / name)) {
            std::cerr << "There is no playtest '" << name << "'.\n";
            return 2;
        }
    }
}
