#include "core/base/json_fields.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/base/selection.h"
#include "core/base/statistics.h"
#include "core/base/wording.h"
#include "tests/support/matchers.h"

namespace playatlas {
namespace {

using testing::HasSubstr;

TEST(Selection, AgreesWithSorting) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        std::vector<double> values(1 + random.below(400));
        const std::uint32_t kinds = 1U << random.below(12);
        std::ranges::generate(values, [&] { return random.below(kinds); });
        std::vector<double> sorted = values;
        std::ranges::sort(sorted);
        const std::size_t place = random.below(values.size());
        selectNth(values, place);
        std::ranges::sort(std::span(values).first(place));
        std::ranges::sort(std::span(values).subspan(place + 1));
        ASSERT_EQ(values, sorted) << round;
    }
}

TEST(Statistics, AgreeWithTextbookValues) {
    std::vector<double> values{9, 2, 4, missingNumber, 4, 4, 5, 5, 7};
    const Summary summary = summarise(values);
    EXPECT_EQ(summary.count, 8);
    EXPECT_DOUBLE_EQ(summary.mean, 5);
    EXPECT_DOUBLE_EQ(summary.deviation, std::sqrt(32.0 / 7));
    values = presentValues(values);
    EXPECT_DOUBLE_EQ(quantile(values, 0.5), 4.5);
    EXPECT_DOUBLE_EQ(quantile(values, 1), 9);
    EXPECT_NEAR(correlation(std::vector{1.0, 2.0, 3.0}, std::vector{1.0, 3.0, 2.0}), 0.5, 1e-12);
    EXPECT_NEAR(studentQuantile(0.975, 4), 2.776445, 1e-6);
    EXPECT_NEAR(studentTwoSidedP(2.776445, 4), 0.05, 1e-6);
}

TEST(Statistics, EqualValuesHaveNoDeviation) {
    const Summary summary = summarise(std::vector(3, 0.1));
    EXPECT_EQ(summary.mean, 0.1);
    EXPECT_EQ(summary.deviation, 0);
}

TEST(Statistics, RepeatingAPlayersEpisodesDoesNotNarrowTheInterval) {
    const Estimate once = meanOverGroups(std::vector{1.0, 2.0, 6.0}, std::vector{0U, 1U, 2U});
    const Estimate twice = meanOverGroups(std::vector{1.0, 2.0, 6.0, 1.0, 2.0, 6.0},
                                          std::vector{0U, 1U, 2U, 0U, 1U, 2U});
    EXPECT_NEAR(once.high, 3 + 4.302653 * std::sqrt(7.0 / 3), 1e-5);
    EXPECT_NEAR(twice.high, once.high, 1e-12);
    EXPECT_TRUE(isMissing(meanOverGroups(std::vector{1.0, 2.0}, std::vector{0U, 0U}).high));
}

TEST(Random, GivesSplitMix64AndStreamsThatDiffer) {
    // The published first output of SplitMix64 from the state 0, which the seed 0 mixes to.
    EXPECT_EQ(Random(0)(), 0xe220a8397b1dcdaf);
    EXPECT_NE(Random(1).stream(0)(), Random(1).stream(1)());
    Random random(1);
    std::vector<double> draws(20000);
    std::ranges::generate(draws, [&] { return random.normal(3, 2); });
    EXPECT_NEAR(summarise(draws).mean, 3, 0.05);
    EXPECT_NEAR(summarise(draws).deviation, 2, 0.05);
}

TEST(Parallel, BlocksCoverEachIndexOnceAndErrorsKeepTheirMessage) {
    withThreads(4, [] {
        std::vector<int> visits(1000);
        parallelBlocks(visits.size(), 64, [&](std::size_t begin, std::size_t end) {
            std::for_each(&visits[begin], visits.data() + end, [](int& count) { ++count; });
        });
        EXPECT_THAT(visits, testing::Each(1));
        EXPECT_EQ(test::refusalOf([] { parallelFor(9, [](std::size_t) { throw Error("no"); }); }),
                  "no");
    });
}

TEST(Progress, PartsNestNeverGoBackAndCancel) {
    const auto monitor = std::make_shared<ProgressMonitor>();
    const Progress part = Progress(monitor).part(0.5, 1).part(0, 0.5);
    part.report(0.5);
    part.report(0.1);
    EXPECT_DOUBLE_EQ(monitor->fraction(), 0.625);
    monitor->cancel();
    EXPECT_THROW(part.check(), Cancelled);
}

TEST(Wording, ReadsAsPeopleWrite) {
    EXPECT_EQ(Tr::tr("%n player(s)", nullptr, 1), "1 player");
    EXPECT_EQ(Tr::tr("%n player(s)", nullptr, 2), "2 players");
    EXPECT_EQ(formatNumber(0.012345), "0.0123");
    EXPECT_EQ(formatNumber(-0.000098345), "-0.0000983");
    EXPECT_EQ(formatNumber(0.00002), "0.00002");
    EXPECT_EQ(formatNumber(4321.9), "4322");
    EXPECT_EQ(exactNumber(100000), "100000");
    EXPECT_EQ(exactNumber(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(listInWords({"a", "b", "c"}), "a, b and c");
    EXPECT_EQ(listInWords({"a", "b", "c"}, 1), "a and 2 more");
}

TEST(JsonFields, NameTheFieldThatIsWrong) {
    JsonFields fields = JsonFields::ofFile(R"({"list": [{"size": "big", "colour": 1}]})", "f", 1);
    JsonFields item = fields.objects("list").front();
    EXPECT_THAT(test::refusalOf([&] { item.number("size"); }), HasSubstr("list[0].size"));
    EXPECT_THAT(test::refusalOf([&] { item.finish(); }), HasSubstr("list[0].colour"));
    EXPECT_THAT(test::refusalOf([] { JsonFields::ofFile("{\n\"a\": }", "f", 1); }),
                HasSubstr("Line 2"));
    EXPECT_THAT(test::refusalOf([] { JsonFields::ofFile(R"({"version": 2})", "f", 1); }),
                HasSubstr("newer"));
}

} // namespace
} // namespace playatlas
