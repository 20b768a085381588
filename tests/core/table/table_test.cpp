#include "core/table/names.h"
#include "core/table/row_order.h"
#include "core/table/row_set.h"
#include "core/table/scaling.h"
#include "tests/support/matchers.h"
#include "tests/support/tables.h"

#include <numeric>

namespace playatlas {
namespace {

using testing::ElementsAre;

TEST(Column, NumbersGetTheirSpellingBackAsIds) {
    const Column code = test::tableOfCsv("code,x\n007,1\n12345678901234567,2\n").column(0);
    EXPECT_EQ(code.withRole(Role::Observable).numbers()[0], 7);
    EXPECT_EQ(code.withRole(Role::Player).text(0), "007");
    EXPECT_EQ(code.withRole(Role::Player).text(1), "12345678901234567");
    EXPECT_EQ(code.withRole(Role::Id).withRole(code.role()).fingerprint(), code.fingerprint());
}

TEST(Column, OnlyNameRoleAndCellsChangeTheFingerprint) {
    const Column column = Column::ofNumbers("x", Role::Observable, {1, 2});
    EXPECT_EQ(column.withWords({"Ex", "s"}).fingerprint(), column.fingerprint());
    EXPECT_NE(column.withRole(Role::Design).fingerprint(), column.fingerprint());
    EXPECT_NE(Column::ofNumbers("x", Role::Observable, {1, 3}).fingerprint(), column.fingerprint());
}

TEST(Table, SeveralColumnsNameAPlayerAndABlankIsItsOwn) {
    const Table table({Column::ofTexts("site", Role::Player, {"a", "b", "a", "", ""}),
                       Column::ofTexts("seat", Role::Player, {"1", "1", "1", "", ""})});
    EXPECT_THAT(table.players().ofRow, ElementsAre(0, 1, 0, 2, 3));
    EXPECT_EQ(table.playerName(1), "b-1");
    EXPECT_EQ(table.episodeId(1), "2");
}

TEST(Names, MatchAcrossSpellingsAndStayDistinct) {
    EXPECT_EQ(findName({"time", "Player ID"}, "player_id"), 1);
    EXPECT_EQ(findName({"a b", "A_B"}, "ab"), std::nullopt);
    EXPECT_THAT(distinctNames({"x", "", "x", "x 2"}), ElementsAre("x", "Column 2", "x 3", "x 2"));
}

TEST(Roles, AreGuessedFromNamesAndCells) {
    std::string csv = "episode,Participant,level,hand,kills,Fun,Polish,comment\n";
    for (int row = 0; row < 30; ++row) {
        csv += QString("e%1,p%2,%3,%4,%5,%6,%7,%8\n")
                   .arg(row)
                   .arg(row / 3)
                   .arg(row % 3)
                   .arg(row / 3 % 2 == 0 ? "left" : "right")
                   .arg(row * 7 % 23)
                   .arg(1 + row % 5)
                   .arg(5 - row % 5)
                   .arg(row == 2 ? "good" : "")
                   .toStdString();
    }
    const Table table = test::tableOfCsv(csv);
    std::vector<Role> roles;
    std::ranges::transform(table.columns(), std::back_inserter(roles), &Column::role);
    EXPECT_THAT(roles,
                ElementsAre(Role::Id, Role::Player, Role::Design, Role::Profile, Role::Observable,
                            Role::Experience, Role::Experience, Role::Note));
}

std::string rolesOfCsv(const std::string& csv) {
    QStringList keys;
    const Table table = test::tableOfCsv(csv);
    for (const Column& column : table.columns()) {
        keys << roleKey(column.role());
    }
    return keys.join(u' ').toStdString();
}

TEST(Roles, TellWhenAndHowAMatchWasSetUpFromHowItWent) {
    std::string csv = "match,player,time,night,won,level,xp,gold\n";
    for (int row = 0; row < 40; ++row) {
        const int match = row / 4;
        csv += QString("%1,p%2,%3,%4,%5,%6,%7,%8\n")
                   .arg(match)
                   .arg(row % 7)
                   .arg(1'700'000'000 + 60 * row)
                   .arg(match % 2)
                   .arg(match / 3 % 2)
                   .arg(5 + row % 9)
                   .arg(100 * row)
                   .arg(1'700'000'000 + row)
                   .toStdString();
    }
    EXPECT_EQ(rolesOfCsv(csv),
              "ignore player ignore design observable observable observable observable");
}

TEST(Roles, AreGuessedFromGermanAndJapaneseNames) {
    for (const std::string header :
         {"Spieler-ID,Karte,Alter,Tode,Spaß", "プレイヤーID,ステージ,年齢,死亡数,楽しさ"}) {
        EXPECT_EQ(rolesOfCsv(header + "\na,x,20,7,1\na,y,20,9,5\n"),
                  "player design profile observable experience");
    }
}

TEST(Scaling, ClipsToPercentilesOrForARareEventUsesTheRange) {
    std::vector<double> values(201);
    std::ranges::iota(values, 0);
    EXPECT_EQ(fitScale(values), (Scale{5, 195}));
    EXPECT_EQ(fitScale(values).apply(200), 1);
    std::ranges::fill(values, 0);
    values[7] = 4;
    EXPECT_EQ(fitScale(values), (Scale{0, 4}));
    EXPECT_TRUE(isMissing(fitScale(values).apply(missingNumber)));
}

TEST(RowOrder, ReadsNumbersInWordsAndPutsBlanksLast) {
    const Table table = test::tableOfCsv("map,x\nLevel 10,2\n,-1\nlevel 2,\nZoo,2\nÄther,0.5\n");
    const std::vector<std::uint32_t> rows{0, 1, 2, 3, 4};
    EXPECT_THAT(sortedRows(table.column(0), rows, Qt::AscendingOrder), ElementsAre(4, 2, 0, 3, 1));
    EXPECT_THAT(sortedRows(table.column(0), rows, Qt::DescendingOrder), ElementsAre(3, 0, 2, 4, 1));
    EXPECT_THAT(sortedRows(table.column(1), rows, Qt::DescendingOrder), ElementsAre(0, 3, 4, 1, 2));
}

TEST(RowSet, CombinesAcrossWords) {
    RowSet set = RowSet::where(130, [](std::size_t row) { return row % 43 == 0; });
    EXPECT_THAT(set.rows(), ElementsAre(0, 43, 86, 129));
    set -= RowSet::where(130, [](std::size_t row) { return row < 50; });
    EXPECT_THAT(set.rows(), ElementsAre(86, 129));
    EXPECT_EQ(RowSet::all(130).count(), 130);
}

} // namespace
} // namespace playatlas
