#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/vector_target.h"
#include "core/rules/miner.h"
#include "tests/core/rules/oracle.h"
#include "tests/support/combat_study.h"
#include "tests/support/matchers.h"

namespace playatlas::rules {
namespace {

using test::refusalOf;
using testing::HasSubstr;

Table randomTable(Random& random, std::size_t rows, std::size_t columnCount) {
    constexpr std::array roles{Role::Experience,   Role::Observable, Role::Design,
                               Role::Controllable, Role::Experience, Role::Profile};
    std::vector<double> hidden(rows);
    std::ranges::generate(hidden, [&] { return random.normal(); });
    QStringList players;
    for (std::size_t row = 0; row < rows; ++row) {
        players << QString::number(random.below(rows / 3 + 1));
    }
    std::vector columns{Column::ofTexts("player", Role::Player, players)};
    for (std::size_t index = 0; index < columnCount; ++index) {
        const double gaps = random.below(3) == 0 ? 0.3 : 0;
        std::vector<double> numbers;
        QStringList texts;
        for (const double shared : hidden) {
            const bool missing = !numbers.empty() && random.uniform() < gaps;
            numbers.push_back(missing ? missingNumber : std::round(shared + random.normal(0, 0.7)));
            texts << (missing ? "" : (numbers.back() > 0 ? "yes" : "no"));
        }
        const QString name = QStringLiteral("c%1").arg(9 - index);
        const Role role = roles[index % roles.size()];
        columns.push_back(random.below(2) == 0 ? Column::ofNumbers(name, role, numbers)
                                               : Column::ofTexts(name, role, texts));
    }
    return Table(columns);
}

Settings randomSettings(Random& random, Template shape, std::size_t rows) {
    // In hundredths, which small tables often meet exactly.
    const auto hundredths = [&](int from, int step, int steps) {
        return (from + step * static_cast<int>(random.below(steps))) / 100.0;
    };
    Settings settings{shape,
                      {hundredths(0, 4, 6), hundredths(0, 25, 4), hundredths(50, 25, 4),
                       hundredths(0, 50, 3), hundredths(-4, 2, 4)},
                      random.below(4)};
    if (random.below(4) == 0) {
        settings.focus = RowSet::where(rows, [&](std::size_t row) { return row % 5 != 1; });
    }
    return settings;
}

/// Categories with the given labels, in runs of the given lengths.
Column runs(const QString& name, Role role, const std::vector<std::pair<QString, int>>& parts) {
    QStringList texts;
    for (const auto& [label, count] : parts) {
        texts << QStringList(count, label);
    }
    return Column::ofTexts(name, role, texts);
}

const Settings lenient{.thresholds = {0.01, 0, 0, 0, -1}};

class EveryTemplate : public testing::TestWithParam<Template> {};

TEST_P(EveryTemplate, EqualsBruteForceOnRandomTables) {
    std::size_t compared = 0;
    for (std::uint64_t seed = 0; seed < 14; ++seed) {
        Random random = Random(seed).stream(static_cast<std::uint64_t>(GetParam()));
        const std::size_t rows = std::array{3, 20, 25, 50, 64, 100, 130}[seed % 7];
        const Table table = randomTable(random, rows, GetParam() == Template::General ? 4 : 6);
        const Settings settings = randomSettings(random, GetParam(), rows);
        const std::vector<std::string> expected = test::bruteForceRules(table, settings);
        EXPECT_EQ(test::describeRules(mine(table, settings)), expected) << "seed " << seed;
        compared += expected.size();
    }
    EXPECT_GT(compared, 10U);
}

INSTANTIATE_TEST_SUITE_P(Miner, EveryTemplate, testing::ValuesIn(allTemplates),
                         [](const auto& of) { return templateKey(of.param).toStdString(); });

TEST(Miner, EqualsBruteForceOnEveryVectorTarget) {
    for (const std::size_t rows : {300, 1100, 9000}) {
        Random random(rows);
        const Table table = randomTable(random, rows, rows > 2000 ? 4 : 6);
        const Settings settings{.thresholds = {.support = 0.06}};
        const std::vector<std::string> expected = test::bruteForceRules(table, settings);
        ASSERT_FALSE(expected.empty());
        for (const std::string& target : vectorTargets()) {
            const ScopedVectorTarget pinned(target);
            EXPECT_EQ(test::describeRules(mine(table, settings)), expected) << target;
        }
    }
}

TEST(Miner, FindsEveryPairAmongHundredsOfItemsOnEveryVectorTarget) {
    const Settings settings{
        .thresholds = {.support = 0.07}, .maxLength = 2, .outcomes = {{"Lost", "low"}}};
    // Four times the features, so that the first candidates go through the sieve.
    Table table = test::combatStudy();
    for (const std::uint64_t seed : {2, 3, 4}) {
        const Table other = test::combatStudy({.seed = seed});
        for (const Column& column : other.columns()) {
            if (isFeature(column.role())) {
                table = table.appended(column.withName(column.name() + QString(" %1").arg(seed)));
            }
        }
    }
    const ItemTable items = makeItems(table, settings);
    std::size_t expected = 0;
    for (const Outcome& outcome : listOutcomes(items, settings)) {
        const std::vector<Candidate> candidates =
            candidatesFor(items, settings.shape, outcome.items);
        const Word* holds = items.items[outcome.items[0]].episodes.data();
        for (std::size_t first = 0; first < candidates.size(); ++first) {
            for (std::size_t second = first; second < candidates.size(); ++second) {
                Counts counts{outcome.rated, 0, outcome.episodes, 0};
                for (std::size_t word = 0; word < wordsFor(items.size()); ++word) {
                    const Word matching =
                        candidates[first].episodes[word] & candidates[second].episodes[word];
                    counts.premise += std::popcount(matching);
                    counts.both += std::popcount(matching & holds[word]);
                }
                expected += settings.thresholds.metBy(counts) ? 1 : 0;
            }
        }
    }
    ASSERT_GT(expected, 100U);
    for (const std::string& target : vectorTargets()) {
        const ScopedVectorTarget pinned(target);
        EXPECT_EQ(mine(table, settings).rules.size(), expected) << target;
    }
}

TEST(Miner, GivesThePapersFiguresForRuleC6) {
    const Table table(
        {runs("take", Role::Observable, {{"low", 84}, {"other", 300}, {"low", 249}}),
         runs("Danger", Role::Experience, {{"high", 200}, {"other", 433}}),
         runs("Challenge", Role::Experience, {{"high", 74}, {"other", 454}, {"high", 105}})});
    const RuleSet set = mine(table, {});
    const auto found =
        set.find({{{{"take", "low"}}, {{"Danger", "high"}}}, {{{"Challenge", "high"}}}});
    ASSERT_TRUE(found);
    const Counts counts = set.counts(set.rules[*found]);
    EXPECT_EQ(counts, (Counts{633, 84, 179, 74}));
    EXPECT_NEAR(counts.support(), 0.12, 0.005);
    EXPECT_NEAR(counts.confidence(), 0.88, 0.005);
    EXPECT_NEAR(counts.lift(), 3.12, 0.005);
    EXPECT_NEAR(counts.conviction(), 5.48, 0.005);
    EXPECT_EQ(set.rules[*found].type, RuleType::Contextual);
}

TEST(Miner, ThresholdsAreInclusiveAtExactBoundaries) {
    EXPECT_EQ(Thresholds{.support = 0.28}.fewestEpisodes(25), 7U);
    EXPECT_EQ(Thresholds{.support = 0.07}.fewestEpisodes(100), 7U);
    EXPECT_EQ(Thresholds{.support = 0.2801}.fewestEpisodes(25), 8U);
    const Table table(
        {runs("a", Role::Design, {{"x", 7}, {"y", 9}, {"z", 9}}),
         runs("Fun", Role::Experience, {{"yes", 7}, {"no", 6}, {"meh", 6}, {"?", 6}})});
    EXPECT_EQ(mine(table, {.thresholds = {.support = 0.28}}).rules.size(), 1U);
}

TEST(Miner, ARuleNoMoreConfidentThanItsPartIsRedundant) {
    const Table table({runs("A", Role::Design, {{"1", 8}, {"0", 8}}),
                       runs("B", Role::Design, {{"1", 4}, {"0", 4}, {"1", 4}, {"0", 4}}),
                       runs("X", Role::Experience, {{"1", 3}, {"0", 2}, {"1", 3}, {"0", 8}})});
    const RuleSet set = mine(table, {});
    const Condition a{{"A", "1"}};
    const Condition x{{"X", "1"}};
    EXPECT_FALSE(set.rules[set.find({{a}, {x}}).value()].redundant);
    EXPECT_TRUE(set.rules[set.find({{a, {{"B", "1"}}}, {x}}).value()].redundant);
}

TEST(Miner, FocusesOnChosenOutcomes) {
    const Table table = test::combatStudy({.thinning = 4});
    const RuleSet focused = mine(table, {.outcomes = {{"Challenge", "high"}}});
    const RuleSet all = mine(table, {});
    EXPECT_EQ(std::ssize(focused.rules), std::ranges::count_if(all.rules, [&](const Rule& rule) {
                  return all.text(all.outcomeOf(rule)) == "Challenge=high";
              }));
    EXPECT_FALSE(focused.rules.empty());
    EXPECT_THAT(refusalOf([&] { mine(table, {.outcomes = {{"Joy"}}}); }), HasSubstr("“Joy”"));
}

TEST(Miner, TheThreadCountChangesNothing) {
    const Table table = test::combatStudy({.thinning = 4});
    std::array<RuleSet, 2> sets;
    withThreads(1, [&] { sets[0] = mine(table, {}); });
    withThreads(5, [&] { sets[1] = mine(table, {}); });
    EXPECT_EQ(sets[0].pool, sets[1].pool);
    EXPECT_EQ(test::describeRules(sets[0]), test::describeRules(sets[1]));
}

TEST(Miner, APortableRuleSelectsTheSameEpisodes) {
    const Table table = test::combatStudy({.thinning = 4});
    const RuleSet set = mine(table, {});
    for (std::size_t index = 0; index < set.rules.size(); index += 37) {
        RowSet rows = RowSet::all(table.rowCount());
        for (const Condition& condition : set.portable(set.rules[index]).premise) {
            rows &= condition.rowsIn(table);
        }
        EXPECT_EQ(rows, set.items.rowsOf(set.matching(set.rules[index])));
    }
}

TEST(Miner, RefusesNearCopiesAndSaysWhatToChange) {
    Random random(1);
    std::vector<double> original(300);
    std::ranges::generate(original, [&] { return random.normal(); });
    std::vector columns{Column::ofNumbers("Fun", Role::Experience, original)};
    for (int copy = 0; copy < 40; ++copy) {
        std::vector<double> numbers = original;
        std::ranges::for_each(numbers, [&](double& value) { value += random.normal(0, 0.02); });
        columns.push_back(Column::ofNumbers(QString("copy%1").arg(copy), Role::Design, numbers));
    }
    EXPECT_THAT(refusalOf([&] { mine(Table(columns), {}); }),
                AllOf(HasSubstr("minimum support"), HasSubstr("length"), HasSubstr("“copy0”")));
    EXPECT_EQ(mine(Table(columns), {.maxLength = 2}).rules.size(), 3U * (40 + 40 * 39 / 2));
}

TEST(Miner, SaysWhyThereIsNothingToMine) {
    const Column level = runs("level", Role::Design, {{"a", 5}, {"b", 5}});
    const Column unrated = runs("Fun", Role::Experience, {{"", 10}});
    EXPECT_THAT(refusalOf([&] { mine(Table({level}), {}); }), HasSubstr("“experience”"));
    EXPECT_THAT(refusalOf([&] { mine(Table({level, unrated}), {}); }), HasSubstr("is empty"));
    EXPECT_THAT(refusalOf([&] { mine(Table({level.withRows({})}), {}); }),
                HasSubstr("no episodes"));
    EXPECT_THAT(refusalOf([&] { mine(Table({level}), {.thresholds = {.support = 10}}); }),
                HasSubstr("support"));
    EXPECT_TRUE(mine(Table({level}), {.shape = Template::Class, .thresholds = lenient.thresholds})
                    .rules.empty());
}

TEST(Miner, StopsWhenCancelled) {
    const auto monitor = std::make_shared<ProgressMonitor>();
    monitor->cancel();
    EXPECT_THROW(mine(test::combatStudy({.thinning = 4}), {}, Progress(monitor)), Cancelled);
}

} // namespace
} // namespace playatlas::rules
