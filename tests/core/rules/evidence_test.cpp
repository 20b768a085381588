#include "core/base/parallel.h"
#include "core/rules/conditions.h"
#include "core/rules/evidence.h"
#include "core/rules/miner.h"
#include "core/rules/phrases.h"
#include "core/rules/player_model.h"
#include "core/rules/verdicts.h"
#include "tests/core/rules/oracle.h"
#include "tests/support/combat_study.h"
#include "tests/support/matchers.h"

#include <numeric>
#include <ranges>

namespace playatlas::rules {
namespace {

using testing::HasSubstr;

Evidence evidenceOf(const Table& table, const Settings& settings = {}) {
    return weighEvidence(table, mine(table, settings), defaultSeed);
}

std::vector<float> pValuesOf(const Evidence& evidence) {
    return {std::from_range, std::views::transform(evidence.tests.ofRule, &RuleTest::pValue)};
}

/// Everyone plays the cave first and then two other levels, and most like the cave best.
Table confoundedStudy() {
    Random random(3);
    QStringList players;
    QStringList levels;
    std::vector<double> order;
    std::vector<double> bats;
    std::vector<double> fun;
    for (int player = 0; player < 50; ++player) {
        const bool swapped = random.below(2) == 0;
        levels << "cave" << (swapped ? "sky" : "sea") << (swapped ? "sea" : "sky");
        for (int game = 1; game <= 3; ++game) {
            players << QString::number(player);
            order.push_back(game);
            bats.push_back(random.normal(game == 1 ? 2 : 0));
            fun.push_back(random.normal(game == 1 ? 2 : 0));
        }
    }
    return Table({Column::ofTexts("player", Role::Player, players),
                  Column::ofNumbers("order", Role::Design, order),
                  Column::ofTexts("level", Role::Design, levels),
                  Column::ofNumbers("bats", Role::Observable, bats),
                  Column::ofNumbers("Fun", Role::Experience, fun)});
}

TEST(PlayerModel, WithOneEpisodeEachTheScoreIsPearsons) {
    const std::vector<double> x{1, 4, 2, 8, 5, 7};
    const std::vector<double> y{0, 3, 3, 6, 2, 9};
    const std::vector<std::uint32_t> ends{1, 2, 3, 4, 5, 6};
    EXPECT_NEAR(PlayerModel(y, ends).scoreOf(x), correlation(x, y) * std::sqrt(5), 1e-12);
}

TEST(PlayerModel, LookalikeEpisodesOfOnePlayerCountLittle) {
    Random random(1);
    std::vector<double> x;
    std::vector<double> y;
    std::vector<std::uint32_t> ends;
    for (const double level : {-1.0, -0.5, 0.5, 1.0}) {
        for (int episode = 0; episode < 100; ++episode) {
            x.push_back(level);
            y.push_back(random.normal(level));
        }
        ends.push_back(static_cast<std::uint32_t>(x.size()));
    }
    const PlayerModel model(y, ends);
    EXPECT_GT(correlation(x, y) * std::sqrt(399), 10);
    EXPECT_LT(model.scoreOf(x), 2);
    const std::vector<double> first = model.standardised(x);
    EXPECT_NEAR(std::inner_product(first.begin(), first.end(), model.standardised(y).begin(), 0.0) *
                    std::sqrt(399),
                model.scoreOf(x), 1e-9);
}

TEST(PlayerModel, AConditionScoresAsItsColumnWouldAmongTheOtherConditionsEpisodes) {
    for (const std::size_t length : {1, 3}) {
        const Table table =
            test::combatStudy({.episodes = 2000, .players = 7, .stretch = length, .thinning = 4});
        const RuleSet set = mine(table, {.thresholds = {.support = 0.05}});
        const Rule& rule = *std::ranges::find(set.rules, 2, &Rule::length);
        const auto episodesOf = [&](ItemId item) {
            return BitsView(set.items.items[item].episodes);
        };
        const ItemId outcome = set.outcomeOf(rule)[0];
        const Stretches stretches =
            findStretches(table, set.items)[set.items.items[outcome].feature];
        const std::vector<double> both = stretches.shares(set.matching(rule));
        const std::vector<double> among = stretches.shares(episodesOf(set.premise(rule)[1]));
        std::vector<double> x;
        std::vector<double> y;
        std::vector<std::uint32_t> ends;
        for (std::size_t stretch = 0; stretch < stretches.size(); ++stretch) {
            if (among[stretch] > 0) {
                x.push_back(both[stretch] / among[stretch]);
                y.push_back(hasBit(episodesOf(outcome), stretches.episodes(stretch)[0]) ? 1 : 0);
            }
            if (std::ranges::contains(stretches.playerEnds, stretch + 1)) {
                ends.push_back(static_cast<std::uint32_t>(x.size()));
            }
        }
        ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
        std::erase(ends, 0);
        EXPECT_NEAR(conditionScore(set, stretches, rule, 0), PlayerModel(y, ends).scoreOf(x), 1e-9);
    }
}

TEST(Stretches, AreFoundWhereRatingsAreSharedAndNowhereElse) {
    for (const std::size_t length : {1, 6}) {
        const Table table = test::combatStudy({.episodes = 600, .stretch = length, .thinning = 4});
        EXPECT_EQ(findStretches(table, makeItems(table, {})).back().size(), 600 / length);
    }
}

TEST(Stretches, OneQuestionMayCoverLongerOnesThanTheOthers) {
    const Table table = test::combatStudy({.episodes = 600, .thinning = 4});
    std::vector<double> mood(600);
    std::ranges::generate(mood, [row = 0]() mutable { return row++ / 5 % 3; });
    const Table both = table.appended(Column::ofNumbers("Mood", Role::Experience, mood));
    const std::vector<Stretches> stretches = findStretches(both, makeItems(both, {}));
    EXPECT_EQ(stretches.back().size(), 120U);
    EXPECT_EQ(stretches[stretches.size() - 2].size(), 600U);
}

TEST(RatingShuffler, HandsOverWholeRotatedSequencesBetweenSimilarPlayers) {
    const std::vector<std::uint32_t> ends{3, 6, 26};
    bool exchanged = false;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::vector<std::uint32_t> sources = RatingShuffler(ends).draw(Random(seed));
        EXPECT_EQ(sources[1], sources[0] / 3 * 3 + (sources[0] + 1) % 3);
        EXPECT_GE(std::ranges::min(std::span(sources).subspan(6)), 6U);
        exchanged = exchanged || sources[0] >= 3;
    }
    EXPECT_TRUE(exchanged);
}

TEST(Evidence, FindsWhatWasPlantedAndFoldsWhatRestatesIt) {
    const Table table = test::combatStudy({.thinning = 2});
    const RuleSet set = mine(table, {});
    const Evidence evidence = weighEvidence(table, set, defaultSeed);
    EXPECT_GT(evidence.supportedCount(), 5U);
    for (const test::PlantedEffect& effect : test::plantedEffects()) {
        QStringList named;
        for (const Finding& finding : evidence.findings.ofPlay) {
            if (set.items.features[finding.experience].name == effect.experience) {
                named << featuresOf(set, evidence, finding);
            }
        }
        named.removeDuplicates();
        EXPECT_THAT(named, testing::UnorderedElementsAreArray(effect.features));
    }
    EXPECT_TRUE(evidence.findings.leads.empty());
}

TEST(Evidence, OffersLeadsWhenNothingIsSupported) {
    const Table table = test::combatStudy({.planted = false, .thinning = 4});
    const RuleSet set = mine(table, {});
    const Evidence evidence = weighEvidence(table, set, defaultSeed);
    EXPECT_EQ(evidence.supportedCount(), 0U);
    EXPECT_TRUE(evidence.findings.ofPlay.empty());
    EXPECT_FALSE(evidence.findings.leads.empty());
    EXPECT_THAT(findingsSummary(evidence).toStdString(), HasSubstr("Nothing is supported"));
    EXPECT_THAT(Phrases(table, set).notices(evidence).join(' ').toStdString(),
                HasSubstr("24 players there are too few"));
}

TEST(Evidence, SaysWhenConditionsCannotBeToldApart) {
    const Table table = confoundedStudy();
    const RuleSet set = mine(table, {});
    const Evidence evidence = weighEvidence(table, set, defaultSeed);
    ASSERT_EQ(evidence.findings.ofPlay.size(), 1U);
    const Finding& finding = evidence.findings.ofPlay.front();
    EXPECT_THAT(Phrases(table, set).statement(evidence, finding).toStdString(),
                AllOf(HasSubstr("level was cave"), HasSubstr("order was 1"),
                      HasSubstr("cannot be told apart")));
    EXPECT_THAT(featuresOf(set, evidence, finding),
                testing::UnorderedElementsAre("level", "order"));
}

TEST(Evidence, UnratedEpisodesChangeNothingOnceTheCutsAreFixed) {
    const Table table = test::combatStudy({.stretch = 2, .thinning = 4});
    Settings settings;
    for (const ColumnBins& bins : binColumns(table, {})) {
        if (!bins.cuts().empty()) {
            settings.cuts[bins.column().name()] = bins.cuts();
        }
    }
    // Before every episode come three copies of the last one, without its ratings.
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < table.rowCount(); ++row) {
        rows.insert(rows.end(), {632, 632, 632, row});
    }
    Table padded = table.withRows(rows);
    for (const std::size_t index : padded.withRole(Role::Experience)) {
        std::vector<double> ratings(rows.size(), missingNumber);
        for (std::size_t row = 3; row < rows.size(); row += 4) {
            ratings[row] = padded.column(index).numbers()[row];
        }
        padded = padded.replaced(
            index, Column::ofNumbers(padded.column(index).name(), Role::Experience, ratings));
    }
    EXPECT_EQ(test::describeRules(mine(padded, settings)),
              test::describeRules(mine(table, settings)));
    EXPECT_EQ(pValuesOf(evidenceOf(padded, settings)), pValuesOf(evidenceOf(table, settings)));
}

TEST(Evidence, TheThreadCountChangesNothing) {
    const Table table = test::combatStudy({.thinning = 4});
    std::array<Evidence, 2> runs;
    withThreads(1, [&] { runs[0] = evidenceOf(table); });
    withThreads(3, [&] { runs[1] = evidenceOf(table); });
    EXPECT_EQ(pValuesOf(runs[0]), pValuesOf(runs[1]));
    EXPECT_EQ(runs[0].associations[5].pValue, runs[1].associations[5].pValue);
}

TEST(Evidence, OnlyRulesAboutOneExperienceAreTested) {
    const Table table = confoundedStudy();
    const RuleSet set = mine(table, {.shape = Template::General});
    const Evidence evidence = weighEvidence(table, set, defaultSeed);
    for (std::size_t index = 0; index < set.rules.size(); ++index) {
        EXPECT_EQ(evidence.tests.ofRule[index].tested(), set.rules[index].type != RuleType::Other);
    }
    EXPECT_GT(evidence.supportedCount(), 0U);
}

TEST(Evidence, RatingsAloneHaveNoFeatureToTest) {
    const Table study = confoundedStudy();
    EXPECT_TRUE(
        evidenceOf(Table({study.named("player"), study.named("Fun")})).associations.empty());
}

TEST(Evidence, CopesWithTinyTables) {
    for (const std::vector<std::uint32_t>& rows :
         {std::vector<std::uint32_t>{0}, {0, 1}, {0, 3}, {0, 1, 2}, {0, 0, 0, 0}}) {
        const Evidence evidence = evidenceOf(confoundedStudy().withRows(rows));
        EXPECT_EQ(evidence.supportedCount(), 0U);
        EXPECT_TRUE(evidence.findings.ofPlay.empty());
    }
}

} // namespace
} // namespace playatlas::rules
