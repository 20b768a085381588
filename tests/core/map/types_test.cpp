#include "core/base/random.h"
#include "core/map/findings.h"
#include "core/map/suggestion.h"
#include "tests/support/map_shapes.h"
#include "tests/support/matchers.h"

namespace playatlas::map {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Request = TypeRequest::Kind;

struct Suggested {
    Table table;
    PlayerMap map;
    PlayerTypes types;

    explicit Suggested(Table data, TypeRequest request = {}, const MapSettings& settings = {})
        : table(std::move(data)), map(makeMap(table, settings, 1)),
          types(suggestTypes(map, table, request, 1)) {}

    Labels labels() const { return types.ofEpisodes(map.fit.bestMatches); }

    std::string findings() const {
        QString all;
        for (const Finding& finding : findingsOf(types, profileTypes(map, types, table), table)) {
            all += finding.sentence;
        }
        return all.toStdString();
    }
};

/// Forty players with three episodes each. Those of every other episode or player are wins.
Table winsAndLosses(bool byPlayer) {
    Random random(1);
    QStringList players;
    std::vector<double> won;
    std::vector<double> score;
    for (int row = 0; row < 120; ++row) {
        players << QString::number(row / 3);
        won.push_back((byPlayer ? row / 3 : row) % 2);
        score.push_back(random.normal(100 + 500 * won.back(), 20));
    }
    return Table({Column::ofTexts("player", Role::Player, players),
                  Column::ofNumbers("n_WonLevel", Role::Observable, won),
                  Column::ofNumbers("finalScore", Role::Observable, score),
                  Column::ofNumbers("Fun", Role::Experience, won)});
}

TEST(Labels, AdjustedRandIndexMatchesAWorkedExample) {
    EXPECT_NEAR(adjustedRandIndex(Labels{0, 0, 1, 2}, Labels{0, 0, 1, 1}), 4.0 / 7, 1e-12);
    EXPECT_EQ(adjustedRandIndex(Labels{0, 0, 1, 1}, Labels{5, 5, 2, 2}), 1);
    EXPECT_EQ(adjustedRandIndex(Labels{0, 0, 0, 0}, Labels{0, 1, 2, 3}), 0);
}

TEST(Suggestion, FindsPlantedTypes) {
    for (const auto& [shape, least] : {std::pair{test::telemetryShape(2000, 16, 1), 0.9},
                                       {test::mazeShape(35, 1), 0.85},
                                       {test::namedShape("core in a shell", 1), 0.95},
                                       {test::namedShape("linked rings", 1), 0.95},
                                       {test::namedShape("touching diamonds", 1), 0.95},
                                       {test::namedShape("wing nut", 1), 0.95}}) {
        const Suggested found(shape.table());
        EXPECT_GE(adjustedRandIndex(found.labels(), shape.truth), least);
        EXPECT_EQ(found.types.origin, TypeOrigin::Natural);
    }
}

TEST(Suggestion, CallsAContinuumOneTypeAndCanCutIt) {
    for (const char* name : {"normal", "counts", "ring"}) {
        const Table table = test::namedShape(name, 1).table();
        EXPECT_THAT(Suggested(table).findings(), HasSubstr("so there is one type"));
        const Suggested cut(table, {Request::NaturalOrSegments});
        EXPECT_THAT(cut.types.types.size(), testing::AnyOf(3, 4, 5));
        EXPECT_THAT(cut.findings(), HasSubstr("cuts through a continuum"));
    }
}

TEST(Suggestion, MakesNoTypesOfACoinToss) {
    for (const char* name : {"normal", "three close normals"}) {
        const test::Shape shape = test::namedShape(name, 1);
        Random random(2);
        std::vector<double> tosses(shape.truth.size());
        std::ranges::generate(tosses, [&] { return random.below(2); });
        const Suggested found(
            shape.table().appended(Column::ofNumbers("toss", Role::Observable, tosses)));
        EXPECT_EQ(groupCount(found.labels()), groupCount(shape.truth)) << name;
        EXPECT_THAT(featureSentence(found.map, found.table).toStdString(),
                    HasSubstr("leaves out toss"));
    }
}

TEST(Suggestion, MakesNoTypesOfTheStepsOfAScaleWithBlanks) {
    Random random(3);
    std::vector<Column> columns;
    for (const char* name : {"a", "b", "c"}) {
        std::vector<double> answers(600);
        std::ranges::generate(answers, [&] {
            return random.below(10) == 0 ? missingNumber
                                         : std::clamp(std::round(random.normal(3, 1)), 1.0, 5.0);
        });
        columns.push_back(Column::ofNumbers(name, Role::Observable, answers));
    }
    EXPECT_EQ(Suggested(Table(columns)).types.origin, TypeOrigin::Continuum);
}

TEST(Suggestion, GivesTheNumberAskedFor) {
    const Table table = test::namedShape("three close normals", 1).table();
    for (const std::size_t count : {1, 2, 3, 6}) {
        const Suggested found(table, {Request::Exactly, count});
        EXPECT_EQ(groupCount(found.labels()), count);
        EXPECT_EQ(found.types.origin, count > 3 ? TypeOrigin::Segments : TypeOrigin::Natural);
    }
}

TEST(Suggestion, NamesTypesFromWhatSetsThemApart) {
    const Table table = winsAndLosses(true);
    const Suggested found(table, {}, {FeatureChoice::ByHand, candidateFeatures(table)});
    EXPECT_THAT(found.types.names(),
                testing::UnorderedElementsAre("Won level, high final score",
                                              "No won level, low final score"));
}

TEST(Suggestion, TellsGroupsWithTheSameTraitsApartByTheirMeans) {
    const Table table({Column::ofNumbers("score", Role::Observable, {1, 1, 1, 1, 80, 99})});
    EXPECT_THAT(nameGroups(table, {0, 0, 0, 0, 1, 2}),
                ElementsAre("Low score", "High score, score near 80", "High score, score near 99"));
}

TEST(Names, DoNotSpeakOfACountAndItsRate) {
    const Table table({Column::ofNumbers("deaths", Role::Observable, {1, 1, 9, 9}),
                       Column::ofNumbers("deaths rate", Role::Observable, {1, 2, 8, 9}),
                       Column::ofNumbers("coins", Role::Observable, {9, 6, 4, 1})});
    EXPECT_THAT(nameGroups(table, {0, 0, 1, 1}),
                ElementsAre("Low deaths, high coins", "High deaths, low coins"));
}

TEST(Findings, SayWhenTypesRestateAColumnOrChangeWithinPlayers) {
    EXPECT_THAT(Suggested(winsAndLosses(true)).findings(),
                testing::AllOf(HasSubstr("merely restate n_WonLevel"), HasSubstr("mostly keep")));
    EXPECT_THAT(Suggested(winsAndLosses(false)).findings(), HasSubstr("do not keep their type"));
    EXPECT_THAT(Suggested(test::mazeShape(0, 1).table()).findings(),
                testing::Not(HasSubstr("restate")));
}

TEST(Profiles, DescribeEachTypeInRealUnits) {
    const Table table(
        {Column::ofTexts("player", Role::Player, {"a", "a", "b", "b", "c", "c"}),
         Column::ofNumbers("score", Role::Observable, {10, 20, 60, 500, 900, missingNumber}),
         Column::ofNumbers("Fun", Role::Experience, {1, 2, 6, 5, 5, 5}),
         Column::ofTexts("Mood", Role::Experience, {"up", "down", "down", "up", "up", "up"})});
    const PlayerMap map = makeMap(table, {.scale = ScaleMethod::Range}, 1);
    PlayerTypes types{.ofNeuron = Labels(map.grid.size(), noType)};
    types.assign(std::span(map.fit.bestMatches).first(3), types.add("Low"));
    types.add("Nobody");

    const TypeProfiles profiles = profileTypes(map, types, table);
    const TypeProfile& low = profiles.types[0];
    EXPECT_EQ(sizeInWords(low, profiles), "3 episodes (50%) from 2 players");
    EXPECT_THAT(low.means, ElementsAre(30));
    EXPECT_THAT(low.typicalRows, ElementsAre(1, 0, 2));
    EXPECT_EQ(low.ratings[0].mean.value, 3);
    EXPECT_EQ(low.ratings[1].commonest, "down");
    EXPECT_EQ(profiles.types[1].episodes, 0);
    EXPECT_EQ(std::pair(profiles.untyped.episodes, profiles.unplaced), std::pair(2UL, 1UL));
    EXPECT_THAT(profiles.splitOf(1), ElementsAre(1, 0, 1));
}

TEST(PlayerTypes, MergeDeleteAndRenameKeepNeuronsWithTheirTypes) {
    PlayerTypes types{.ofNeuron = {0, 1, 2, noType}};
    for (const char* name : {"Wary", "Wary", ""}) {
        types.add(name);
    }
    EXPECT_THAT(types.names(), ElementsAre("Wary", "Wary (2)", "Type 3"));
    EXPECT_THAT(test::refusalOf([&] { types.rename(2, " Wary "); }), HasSubstr("already called"));
    types.remove(0, 2);
    EXPECT_THAT(types.ofNeuron, ElementsAre(1, 0, 1, noType));
    types.remove(0);
    EXPECT_THAT(types.ofNeuron, ElementsAre(0, noType, 0, noType));
    EXPECT_THAT(types.names(), ElementsAre("Type 3"));
}

} // namespace
} // namespace playatlas::map
