#include "core/base/indices.h"
#include "core/preference/evidence.h"
#include "core/preference/facts.h"
#include "tests/support/matchers.h"

#include <set>

namespace playatlas::preference {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Table rankedLevels() {
    return Table({Column::ofTexts("player", Role::Player, {"ann", "bo", "ann", "bo", "ann"}),
                  Column::ofNumbers("Play order", Role::Design, {3, 1, 1, 2, 2}),
                  Column::ofTexts("level", Role::Design, {"sea", "sky", "sky", "sea", "cave"}),
                  Column::ofNumbers("fun", Role::Experience, {1, 2, 3, 2, missingNumber})});
}

TEST(DerivedPairs, CompareEpisodesOfOnePlayerByTheChosenEnd) {
    const Pairs highest = derivePairs(rankedLevels(), {{"fun", true}}).pairs;
    EXPECT_THAT(highest.pairs,
                ElementsAre(Pair{0, 2, PlayedFirst::Unknown}, Pair{1, 3, PlayedFirst::Unknown}));
    EXPECT_THAT(highest.questions.front().answers, ElementsAre(Answer::B, Answer::Both));
    EXPECT_THAT(derivePairs(rankedLevels(), {{"fun", false}}).pairs.questions.front().answers,
                ElementsAre(Answer::A, Answer::Both));
    EXPECT_EQ(derivationExample(rankedLevels(), {"fun", false}),
              "For player “ann”, episode “1” (rated 1) wins over episode “3” (rated 3).");
}

TEST(DerivedPairs, GrowLinearlyForAPlayerWithManyEpisodes) {
    const Table table({Column::ofTexts("player", Role::Player, QStringList(500, "ann")),
                       Column::ofNumbers("fun", Role::Experience, std::vector(500, 1.0))});
    const DerivedPairs derived = derivePairs(table, ratingsOf(table));
    std::set<std::pair<int, int>> distinct;
    for (const Pair& pair : derived.pairs.pairs) {
        distinct.emplace(pair.a, pair.b);
    }
    EXPECT_TRUE(derived.sampled);
    EXPECT_EQ(derived.pairs.pairs.size(), 500U * 20);
    EXPECT_EQ(distinct.size(), derived.pairs.pairs.size());
}

TEST(DerivedPairs, SayWhyTheyCannotBeMade) {
    const Column fun = Column::ofNumbers("fun", Role::Experience, {1, 2});
    const auto refusal = [](const Table& table, const QString& column) {
        return test::refusalOf([&] { derivePairs(table, {{column}}); });
    };
    EXPECT_THAT(refusal(Table({fun}), "fun"), HasSubstr("no column has the role"));
    EXPECT_THAT(refusal(Table({fun, Column::ofTexts("who", Role::Player, {"a", "b"})}), "fun"),
                HasSubstr("No player rated more than one"));
    EXPECT_THAT(refusal(rankedLevels(), "level"), HasSubstr("does not hold numbers"));
}

TEST(Evidence, FindsTheOrderAndTheVariantUnlessToldOtherwise) {
    const Evidence found = gatherEvidence(rankedLevels(), {}, {.ratings = {{"fun"}}});
    EXPECT_EQ(found.orderColumn, "Play order");
    EXPECT_THAT(found.pairs.pairs,
                ElementsAre(Pair{0, 2, PlayedFirst::B}, Pair{1, 3, PlayedFirst::A}));
    EXPECT_EQ(found.variants->name(), "level");

    const Evidence bare = gatherEvidence(rankedLevels(), {}, {{{"fun"}}, "", ""});
    EXPECT_EQ(bare.pairs.pairs.front().first, PlayedFirst::Unknown);
    EXPECT_FALSE(bare.variants);
}

TEST(Evidence, KnowsTheOrderAndTheVariantByTheirGermanAndJapaneseNames) {
    for (const auto& [order, variant] :
         {std::pair("Reihenfolge", "Spielmodus"), {"順番", "バージョン"}}) {
        const Table table({Column::ofTexts("player", Role::Player, {"p", "p"}),
                           Column::ofNumbers(order, Role::Observable, {2, 1}),
                           Column::ofTexts(variant, Role::Observable, {"x", "y"}),
                           Column::ofNumbers("fun", Role::Experience, {1, 5})});
        const Evidence found = gatherEvidence(table, {}, {.ratings = {{"fun"}}});
        EXPECT_EQ(found.orderColumn, order);
        EXPECT_EQ(found.variants.value().name(), variant);
    }
}

/// Every pair of `items` episodes, judged by each of `raters`; A always wins.
Pairs roundRobin(std::uint32_t items, std::uint32_t raters, bool named) {
    Pairs pairs;
    for (std::uint32_t index = 0; index < raters * items * items; ++index) {
        if (const Pair pair{index / items % items, index % items}; pair.a < pair.b) {
            pairs.pairs.push_back(pair);
            pairs.raters.resize(named ? pairs.pairs.size() : 0, index / (items * items));
        }
    }
    pairs.questions.push_back({"fun", std::vector(pairs.pairs.size(), Answer::A)});
    return pairs;
}

ClearAnswers answersOf(const Pairs& pairs, const Players& players) {
    return clearAnswers(pairs, pairs.questions.front(), players);
}

/// Checks that each comparison is tested once, by a split that has seen neither of its players.
void expectHonestSplits(const Comparisons& comparisons, const Players& players) {
    std::vector<int> tests(comparisons.size());
    for (const Split& split : splitByUnit(unitsOf(comparisons), 6, Random(1))) {
        std::set<std::uint32_t> seen;
        for (const Comparison& own : itemsAt(comparisons, split.training)) {
            seen.insert({players.ofRow[own.preferred], players.ofRow[own.other]});
        }
        EXPECT_FALSE(seen.empty());
        for (const std::uint32_t index : split.test) {
            ++tests[index];
            EXPECT_FALSE(seen.contains(players.ofRow[comparisons[index].preferred]));
            EXPECT_FALSE(seen.contains(players.ofRow[comparisons[index].other]));
        }
    }
    EXPECT_THAT(tests, testing::Each(1));
}

TEST(Folds, NeverTestAPlayerThatTrainingSawHoweverPairsLinkThem) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Random random(seed);
        Players players{std::vector<std::uint32_t>(200), 40, true};
        std::ranges::generate(players.ofRow, [row = 0]() mutable { return row++ / 5; });
        Pairs pairs;
        for (int index = 0; index < 150; ++index) {
            const std::uint32_t a = random.below(200);
            const bool crosses = random.below(60) < 2 * seed;
            pairs.pairs.push_back({a, crosses ? random.below(200) : a / 5 * 5 + (a + 1) % 5});
        }
        pairs.questions.push_back({"fun", std::vector(150, Answer::B)});
        const ClearAnswers answers = answersOf(pairs, players);
        EXPECT_THAT(answers.heldOut, testing::AnyOf(HeldOut::Players, HeldOut::BothPlayers));
        expectHonestSplits(answers.comparisons, players);
    }
}

TEST(Folds, HoldOutRatersOfFixedItemsOrElseTheItems) {
    const Players items{indicesBelow(12), 12, false};
    const ClearAnswers named = answersOf(roundRobin(12, 7, true), items);
    EXPECT_EQ(named.heldOut, HeldOut::Raters);
    EXPECT_EQ(named.groups, 7U);

    const ClearAnswers anonymous = answersOf(roundRobin(12, 7, false), items);
    EXPECT_EQ(anonymous.heldOut, HeldOut::Items);
    expectHonestSplits(anonymous.comparisons, items);

    EXPECT_EQ(answersOf(roundRobin(4, 7, false), items).heldOut, HeldOut::Nothing);
}

TEST(Intervals, OfAShareAreWilsonsAndWidenWhenPlayersRepeatThemselves) {
    std::vector<double> wins(400);
    std::vector<Units> alone;
    std::vector<Units> tens;
    for (std::uint32_t index = 0; index < 400; ++index) {
        wins[index] = index < 360 ? 1 : 0;
        alone.push_back({index, index});
        tens.push_back({index / 10, index / 10});
    }
    EXPECT_NEAR(shareOverUnits(wins, alone).low, 0.8667, 0.001);
    EXPECT_NEAR(shareOverUnits(wins, alone).high, 0.9257, 0.001);
    EXPECT_NEAR(shareOverUnits(wins, tens).low, 0.77, 0.01);
    EXPECT_NEAR(shareOverUnits(std::vector(100, 1.0), tens).low, 0.7225, 0.001);
}

TEST(Baseline, IsChosenWithoutTheAnswersThatTestIt) {
    // Each player contradicts the other, so a rule from one is always wrong on the other.
    const Comparisons comparisons{{0, 1, -1, {0, 0}}, {2, 3, 1, {1, 1}}};
    const auto splits = splitByUnit(unitsOf(comparisons), 2, Random(1));
    EXPECT_THAT(testBaseline(comparisons, splits, std::nullopt).credits, ElementsAre(0, 0));
}

} // namespace
} // namespace playatlas::preference
