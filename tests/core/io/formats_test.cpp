#include "core/io/arff_reader.h"
#include "core/io/json_lines_reader.h"
#include "core/io/output_files.h"
#include "core/io/pairs_file.h"
#include "core/io/rankings_file.h"
#include "core/io/roles_file.h"
#include "core/io/sheet_reader.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <rapidcheck.h>
#include <sys/resource.h>
#include <xlsxwriter.h>

#include <csignal>

namespace playatlas {
namespace {

using testing::HasSubstr;

std::string csvOfGrid(Grid grid) {
    return test::csvOf(test::typedSheet(findSheet(std::move(grid))).table);
}

std::string csvOfFile(const QString& path, const ReadOptions& options = {}) {
    return test::csvOf(test::typedSheet(readSheet(path, options)).table);
}

rc::Gen<std::string> awkwardText() {
    return rc::gen::map(
        rc::gen::container<std::string>(rc::gen::elementOf(std::string("a ,'\"\\%{}<&?\n"))),
        [](const std::string& inner) { return "x" + inner + "y"; });
}

TEST(Arff, ReadsDenseAndSparseRowsAndDates) {
    EXPECT_EQ(csvOfGrid(parseArff(
                  "% note\n@RELATION r\n@attribute 'a b' numeric\n@attribute c {red, 'dark blue'}\n"
                  "@attribute d date \"dd/MM/yyyy\"\n@data\n1.5, 'dark blue', 01/02/2024 % "
                  "why\n?,?,03/04/2024,{2}\n{0 7}\n")),
              "a b,c,d\n1.5,dark blue,2024-02-01\n,,2024-04-03\n7,red,\n");
    EXPECT_THAT(test::refusalOf([] { parseArff("@attribute a numeric\n@data\n1,2\n"); }),
                HasSubstr("Line 3"));
    EXPECT_TRUE(rc::check([] {
        const std::string text = *awkwardText();
        const QByteArray escaped = QByteArray::fromStdString(text)
                                       .replace('\\', "\\\\")
                                       .replace('\'', "\\'")
                                       .replace('\n', "\\n");
        RC_ASSERT(
            std::string(parseArff("@attribute s string\n@data\n'" + escaped.toStdString() + "'\n")
                            .rows.at(1)[0]) == text);
    }));
}

TEST(JsonLines, AlignsKeysFlattensAndKeepsLongIds) {
    EXPECT_EQ(csvOfGrid(JsonLinesStream().feed(
                  R"({"id":12345678901234567891,"at":{"x":1.5,"tags":["u","v"]},"won":true})"
                  "\n\n"
                  R"({"won":false,"id":7,"new":null})")),
              "id,at.x,at.tags.1,at.tags.2,won,new\n12345678901234567891,1.5,u,v,yes,\n7,,,,no,\n");
    EXPECT_EQ(csvOfGrid(JsonLinesStream().feed(R"([{"a":1,"b":"a NaN"},{"a":NaN}])")),
              "a,b\n1,a NaN\n,\n");
    EXPECT_THAT(test::refusalOf([] { JsonLinesStream().feed("{\"a\":1}\n{\"a\":"); }),
                HasSubstr("Line 2"));
    EXPECT_TRUE(rc::check([] {
        const std::string text = *awkwardText();
        const QByteArray line = QJsonDocument(QJsonObject{{"s", QString::fromStdString(text)}})
                                    .toJson(QJsonDocument::Compact);
        RC_ASSERT(std::string(JsonLinesStream().feed(line.toStdString()).rows.at(1)[0]) == text);
    }));
}

TEST(Xlsx, ReadsValuesDatesAndGapsFromTheChosenSheet) {
    const test::Scratch scratch;
    const QString path = scratch.path("book.xlsx");
    lxw_workbook* book = workbook_new(qPrintable(path));
    lxw_format* day = workbook_add_format(book);
    format_set_num_format(day, "dd/mm/yyyy");
    lxw_format* clock = workbook_add_format(book);
    format_set_num_format(clock, "[h]:mm:ss");
    for (const char* name : {"Pilot", "Main"}) {
        lxw_worksheet* sheet = workbook_add_worksheet(book, name);
        worksheet_write_string(sheet, 0, 0, "A title", nullptr);
        for (lxw_col_t column = 0; const char* header : {"player", "day", "took", "won", "sum"}) {
            worksheet_write_string(sheet, 2, column++, header, nullptr);
        }
        worksheet_write_string(sheet, 3, 0, "007", nullptr);
        worksheet_write_number(sheet, 3, 1, 45323, day);
        worksheet_write_number(sheet, 3, 2, 75.0 / 86400, clock);
        worksheet_write_boolean(sheet, 3, 3, 1, nullptr);
        worksheet_write_formula_num(sheet, 3, 4, "=1+1.234", nullptr, 2.234);
        worksheet_write_string(sheet, 5, 0, name, nullptr);
        worksheet_write_number(sheet, 5, 4, -1, nullptr);
    }
    workbook_close(book);
    EXPECT_THAT(test::refusalOf([&] { readSheet(path); }),
                HasSubstr("“Pilot” and “Main” (--sheet)"));
    EXPECT_EQ(csvOfFile(path, {.sheet = "main"}),
              "player,day,took,won,sum\n007,2024-02-01,75,yes,2.234\nMain,,,,-1\n");
    EXPECT_THAT(test::refusalOf([&] {
                    readSheet(scratch.write("cut.xlsx", test::contentsOf(path).left(900)));
                }),
                HasSubstr("damaged"));
}

TEST(Xlsx, ALongSheetKeepsItsRowsInOrder) {
    const test::Scratch scratch;
    lxw_workbook* book = workbook_new(qPrintable(scratch.path("long.xlsx")));
    lxw_worksheet* written = workbook_add_worksheet(book, nullptr);
    constexpr lxw_row_t rows = 40000;
    for (lxw_row_t row = 0; row < rows; ++row) {
        worksheet_write_number(written, row, 0, row + 1, nullptr);
    }
    workbook_close(book);
    const Sheet sheet = readSheet(scratch.path("long.xlsx"), {.headerRow = 0});
    ASSERT_EQ(sheet.body.rows.size(), rows);
    for (std::uint32_t number = 1; const GridRow& row : sheet.body.rows) {
        ASSERT_EQ(row.number(), number);
        ASSERT_EQ(row[0], std::to_string(number++));
    }
}

TEST(Xlsx, AnyTextSurvivesSharedOrInline) {
    const test::Scratch scratch;
    EXPECT_TRUE(rc::check([&](bool inlined) {
        const std::string text = *awkwardText();
        const auto column = *rc::gen::inRange<lxw_col_t>(0, 800);
        lxw_workbook_options options{.constant_memory = inlined};
        lxw_workbook* book = workbook_new_opt(qPrintable(scratch.path("t.xlsx")), &options);
        worksheet_write_string(workbook_add_worksheet(book, nullptr), 4, column, text.c_str(),
                               nullptr);
        workbook_close(book);
        const Sheet sheet = readSheet(scratch.path("t.xlsx"), {.headerRow = 0});
        RC_ASSERT(std::string(sheet.body.rows.at(0)[column]) == text);
        RC_ASSERT(sheet.body.rows[0].number() == 5U);
    }));
}

TEST(Folder, AlignsColumnsByNameAndTakesMoreFromThePaths) {
    const test::Scratch scratch;
    QDir(scratch.path("")).mkpath("all/p10");
    QDir(scratch.path("")).mkpath("all/p2");
    scratch.write("all/p10/level_1.csv", "Score;deaths\n5;1\n");
    scratch.write("all/p2/level_1.csv", "time,score\n9,7\n8,6\n");
    scratch.write("all/p2/level_2.csv", "");
    scratch.write("all/readme.txt", "hello");
    const ReadOptions options{.files = "{player}/level_{level}.csv"};
    EXPECT_EQ(csvOfFile(scratch.path("all"), options),
              "player,level,time,score,deaths\np2,1,9,7,\np2,1,8,6,\np10,1,,5,1\n");
    EXPECT_THAT(test::joined(readSheet(scratch.path("all"), options).notices),
                testing::AllOf(HasSubstr("readme.txt"), HasSubstr("empty: “p2/level_2.csv”")));
}

const Table& pairedEpisodes() {
    static const Table table = test::tableOfCsv("id,player,level\ne1,p,sky\ne2,p,cave\ne3,p,sea\n");
    return table;
}

std::string pairsRead(const char* csv, QStringList notices = {}) {
    const Sheet sheet = test::sheetOfCsv(csv);
    const Pairs pairs = holdsRankings(sheet) ? parseRankings(sheet, pairedEpisodes(), notices).pairs
                                             : parsePairs(sheet, pairedEpisodes(), notices);
    return test::writtenBy([&](QIODevice& device) {
               writePairs(device, pairs, pairedEpisodes());
           }).toStdString() +
           test::joined(notices);
}

TEST(Pairs, ComeWideLongAsAListOrAsRankings) {
    const char* wide = "a,b,Fun,Fear\ne1,e2,A,both\ne1,e3,,B\n";
    EXPECT_EQ(pairsRead(wide), wide);
    EXPECT_EQ(pairsRead("question,episode_a,episode_b,more\nFun,e1,e2,a\nFear,e1,e2,"
                        "Both\nFear,e1,e3,B\n"),
              wide);
    EXPECT_EQ(pairsRead("preferred,other\ne2,e1\n"), "a,b,Preference,first\ne2,e1,A,\n");
    EXPECT_EQ(pairsRead("who,First level,Second level,Third "
                        "level,Fun1,Fun2,Fun3\np,sea,sky,cave,cave,sea,sky\n"),
              "a,b,Fun\ne3,e1,A\ne3,e2,B\ne1,e2,B\n");
}

TEST(Pairs, BadRowsAreNamed) {
    EXPECT_THAT(pairsRead("a,b,Fun\ne1,e2,A\ne1,e9,B\ne2,e3,A\n"),
                HasSubstr("Row 3, column “b”: no episode has the id “e9”"));
    EXPECT_THAT(test::refusalOf([] { pairsRead("a,b,Fun\ne1,e2,A\ne1,e3,maybe\n"); }),
                HasSubstr("Row 3, column “Fun”: “maybe”"));
    EXPECT_THAT(test::refusalOf([] { pairsRead("x,y\ne1,e2\n"); }), HasSubstr("“a” and “b”"));
}

TEST(RolesFile, AMisspeltColumnIsRefusedRatherThanGuessed) {
    QStringList notices;
    const RoleList list =
        parseRoles(test::sheetOfCsv("Column;Role\nfunn;Experience\nTIME;ignore\n"));
    EXPECT_THAT(test::refusalOf([&] { rolesOf({"fun", "time"}, list, notices); }),
                HasSubstr("“funn”"));
    EXPECT_EQ(rolesOf({"time"}, list, notices).front(), Role::Ignore);
    EXPECT_THAT(test::refusalOf([] { parseRoles(test::sheetOfCsv("column,role\nx,boss\n")); }),
                HasSubstr("Row 2: “boss”"));
}

TEST(OutputFiles, AFullDiskOrALaterFailureLeavesTheOldFile) {
    const test::Scratch scratch;
    const QString path = scratch.write("kept.txt", "old");
    {
        OutputFiles files;
        files.write(path, [](QIODevice& file) { file.write("new"); });
        EXPECT_THAT(test::refusalOf([&] { files.write(scratch.path("no/such.txt"), {}); }),
                    HasSubstr("folder"));
    }
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{1000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int size : {2000, 100000}) {
        setrlimit(RLIMIT_FSIZE, &tight);
        const std::string refusal = test::refusalOf(
            [&] { writeFile(path, [&](QIODevice& file) { file.write(QByteArray(size, 'x')); }); });
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(refusal, HasSubstr("Cannot write"));
    }
    EXPECT_EQ(test::contentsOf(path), "old");
    EXPECT_EQ(QDir(scratch.path("")).entryList(QDir::Files | QDir::Hidden).size(), 1);
}

TEST(RealData, EveryTableHasItsRowsKindsAndMissingCells) {
    struct Expected {
        const char* path;
        std::size_t rows, numberColumns, missing;
    };
    for (const auto& [name, rows, numberColumns, missing] :
         std::initializer_list<Expected>{{"mario/episodes.csv", 225, 50, 0},
                                         {"mario/events.csv", 82354, 2, 0},
                                         {"esports/episodes.csv", 110, 15, 5},
                                         {"hanabi/games.csv", 2040, 3, 0},
                                         {"hanabi/participants.csv", 240, 9, 149},
                                         {"skillcraft/players.csv", 3395, 19, 168},
                                         {"arff/labor.arff", 57, 8, 326},
                                         {"arff/vote.arff", 435, 0, 392},
                                         {"arff/airline.arff", 144, 2, 0},
                                         {"arff/weather.numeric.arff", 14, 2, 0},
                                         {"mushroom/agaricus-lepiota.data", 8124, 0, 2480},
                                         {"fcps/Hepta.lrn", 212, 3, 0}}) {
        const QString path = test::realDataPath(name);
        if (path.isEmpty()) {
            GTEST_SKIP() << "the real data is not beside the checkout";
        }
        const Table table = test::typedSheet(readSheet(path)).table;
        std::size_t blank = 0;
        std::ranges::for_each(table.columns(),
                              [&](const Column& column) { blank += column.missingCount(); });
        EXPECT_EQ(std::tuple(table.rowCount(),
                             std::ranges::count_if(table.columns(), &Column::isNumber), blank),
                  std::tuple(rows, numberColumns, missing))
            << name;
    }
}

TEST(RealData, QuotingCasesMatchTheirJson) {
    const QString folder = test::realDataPath("csv-spectrum");
    if (folder.isEmpty()) {
        GTEST_SKIP() << "the real data is not beside the checkout";
    }
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.csv"})) {
        const Sheet sheet = readSheet(file.filePath());
        QJsonArray rows;
        for (const GridRow& row : sheet.body.rows) {
            QJsonObject cells;
            for (std::size_t column = 0; column < sheet.width(); ++column) {
                cells[sheet.names[column]] = row.text(column);
            }
            rows << cells;
        }
        EXPECT_TRUE(
            rows ==
            QJsonDocument::fromJson(test::contentsOf(file.filePath().chopped(3) + "json")).array())
            << qPrintable(file.fileName());
    }
}

} // namespace
} // namespace playatlas
