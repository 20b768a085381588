#include "core/prepare/column_steps.h"
#include "core/prepare/formula.h"
#include "core/prepare/join_keys.h"
#include "core/prepare/split_variants.h"
#include "tests/support/matchers.h"
#include "tests/support/tables.h"

#include <rapidcheck.h>

namespace playatlas {
namespace {

using test::cellsOf;
using test::refusalOf;
using test::tableOfCsv;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Prepared after(const char* csv, const DataStep& step) {
    const Table table = tableOfCsv(csv);
    Prepared prepared{table, RowSet(table.rowCount())};
    applyStep(prepared, step);
    return prepared;
}

constexpr auto fights =
    "player,level,kills,time played,fun\np1,cave_1,4,2,5\np1,sky_2,-1,0,1\np2,Cave_3,,5,3\n";

std::string formulaCells(const QString& formula) {
    return cellsOf(after(fights, AddFormula{"new", formula}).table, "new");
}

TEST(Formula, ComputesAndCarriesMissingValues) {
    EXPECT_EQ(formulaCells("kills / [time played]"), "2||");
    EXPECT_EQ(formulaCells("IF(missing(kills), 9, max(kills, 0)) + 2^2"), "8|4|13");
    EXPECT_EQ(formulaCells("level = \"CAVE_1\" or [time played] >= 5"), "1|0|1");
    EXPECT_EQ(after(fights, AddFormula{"new", "fun * kills"}).table.named("new").role(),
              Role::Experience);
    EXPECT_THAT(refusalOf([] { formulaCells("level + 1"); }), HasSubstr("holds words"));
    EXPECT_THAT(refusalOf([] { formulaCells("kils"); }), HasSubstr("no column “kils”"));
    for (const char* wrong : {"kills +", "1,5 * kills", "(kills", "time played"}) {
        EXPECT_THAT(refusalOf([&] { formulaCells(wrong); }), HasSubstr("cannot be understood"))
            << wrong;
    }
}

TEST(Formula, CanNameAnyColumn) {
    EXPECT_TRUE(rc::check([](std::int16_t value) {
        const QString name = QString::fromStdString(*rc::gen::nonEmpty(
            rc::gen::container<std::string>(rc::gen::elementOf(std::string("or1 []\"+(e")))));
        const Table table({Column::ofNumbers(name, Role::Observable, {1.0 * value})});
        RC_ASSERT(Formula("2 * " + formulaName(name)).evaluate(table).front() == 2.0 * value);
    }));
}

TEST(Steps, ChangeAndDeriveColumns) {
    EXPECT_EQ(cellsOf(after(fights, MarkMissing{{}, "-1"}).table, "kills"), "4||");
    EXPECT_EQ(cellsOf(after(fights, ExtractText{"n", "level", "_", -1}).table, "n"), "1|2|3");
    EXPECT_EQ(cellsOf(after(fights, ExtractText{"n", "level", "", 1, "^(.)"}).table, "n"), "c|s|C");
    EXPECT_EQ(
        cellsOf(
            after(fights, GroupValues{"g", "level", {"cave_1", "cave_3"}, {"dark", "dark"}}).table,
            "g"),
        "dark|sky_2|dark");
    EXPECT_THAT(after(fights, Exclude{"kills < 0 or kills > 9"}).excluded.rows(), ElementsAre(1));
    EXPECT_THAT(refusalOf([] { after(fights, Exclude{"fun > 0"}); }), HasSubstr("every episode"));
}

TEST(Steps, WordedAnswersGoInOrder) {
    const char* answers = "id,q\n1,Agree\n2,Strongly disagree\n3,Neither agree nor "
                          "disagree\n4,Strongly agree\n5,Disagree\n";
    const QStringList order = suggestedOrder(tableOfCsv(answers), {"q"});
    const Table table = after(answers, OrderAnswers{{"q"}, order}).table;
    EXPECT_EQ(cellsOf(table, "q"), "4|1|3|5|2");
    EXPECT_EQ(table.wordsFor("q").amount(5), "Strongly agree");
    EXPECT_THAT(refusalOf([&] { after(answers, OrderAnswers{{"q"}, order.mid(1)}); }),
                HasSubstr("“Strongly disagree”"));
}

TEST(Join, NeverMultipliesRowsAndReportsWhatDidNotMatch) {
    Join join = withGuessedKeys(
        {.fileName = "sheet.csv", .table = tableOfCsv("who,years\np1,2\np1,6\np9,1\n")},
        tableOfCsv(fights));
    EXPECT_THAT(refusalOf([&] { after(fights, join); }),
                AllOf(HasSubstr("several rows for 1 key: “p1”"), HasSubstr("--repeats")));
    for (const auto& [repeats, cells] :
         {std::pair{Repeats::Mean, "4|4|"}, {Repeats::First, "2|2|"}, {Repeats::Last, "6|6|"}}) {
        join.repeats = repeats;
        const Prepared prepared = after(fights, join);
        EXPECT_EQ(cellsOf(prepared.table, "years"), cells);
        EXPECT_EQ(prepared.table.named("years").role(), Role::Profile);
        EXPECT_THAT(test::joined(prepared.notices),
                    AllOf(HasSubstr("episodes: “p2”"), HasSubstr("no episode has: “p9”")));
    }
}

TEST(Join, ANarrowerRatingOverridesAWiderOne) {
    const Join join{
        .table = tableOfCsv("player,from,to,danger,lost\np,0,100,1,2\np,20,30,3,\nq,,,5,6\n"),
        .keys = {"player"},
        .theirKeys = {"player"},
        .position = "at",
        .from = "from",
        .to = "to"};
    const Table table = after("player,at\np,10\np,30\np,101\nq,7\n", join).table;
    EXPECT_EQ(cellsOf(table, "danger"), "1|3||5");
    EXPECT_EQ(cellsOf(table, "lost"), "2|2||6");
}

TEST(Join, OfRatingsWithoutAnEndTheLatestCounts) {
    const Join join{.table =
                        tableOfCsv("player,from,to,danger\np,,,9\np,10,,1\np,50,,2\np,90,95,3\n"),
                    .keys = {"player"},
                    .theirKeys = {"player"},
                    .position = "at",
                    .from = "from",
                    .to = "to"};
    EXPECT_EQ(cellsOf(after("player,at\np,5\np,20\np,60\np,92\n", join).table, "danger"),
              "9|1|2|3");
}

TEST(Split, OneRowAPlayerBecomesEpisodesAndPairs) {
    const char* wide = "id,age,score_solo,score_coop,time_solo,time_coop,More fun,Played first\n"
                       "u1,20,1,2,3,4,Coop,solo\nu2,30,5,6,7,8,both equally,coop\n";
    const Prepared prepared = after(wide, suggestedSplit(tableOfCsv(wide)));
    EXPECT_EQ(cellsOf(prepared.table, "episode"), "u1-coop|u1-solo|u2-coop|u2-solo");
    EXPECT_EQ(cellsOf(prepared.table, "score"), "2|1|6|5");
    EXPECT_EQ(cellsOf(prepared.table, "age"), "20|20|30|30");
    EXPECT_EQ(prepared.table.players().count, 2);
    EXPECT_EQ(prepared.pairs, (Pairs{{{0, 1, PlayedFirst::B}, {2, 3, PlayedFirst::A}},
                                     {{"More fun", {Answer::A, Answer::Both}}}}));
}

} // namespace
} // namespace playatlas
