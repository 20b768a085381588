#include "core/base/random.h"
#include "core/io/date_cell.h"
#include "core/io/input_file.h"
#include "core/io/number_cell.h"
#include "core/io/sheet_reader.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <QDateTime>
#include <QStringEncoder>
#include <QTimeZone>
#include <rapidcheck.h>
#include <zlib.h>

#include <charconv>

namespace playatlas {
namespace {

using test::cellsOf;
using test::csvOf;
using test::joined;
using test::refusalOf;
using test::tableOfCsv;
using testing::AllOf;
using testing::HasSubstr;

constexpr auto cleanCsv = "player,time,share,won,day\n007,75,0.07,yes,2024-03-21\n008,1234.5,,no,"
                          "2024-04-02\n009,-3,1,yes,\n010,4,0.5,no,2024-12-31\n";

TEST(Cells, ShortNumbersAreReadAsTheStandardLibraryReadsThem) {
    Random random(1);
    const std::string_view letters = "0123456789012345678901234567890123456789....--/:e\xb0";
    for (int round = 0; round < 100'000; ++round) {
        std::string cell(1 + random.below(10), ' ');
        std::ranges::generate(cell, [&] { return letters[random.below(letters.size())]; });
        double expected = 0;
        const auto read = std::from_chars(cell.data(), cell.data() + cell.size(), expected);
        if (read.ptr != cell.data() + cell.size()) {
            ASSERT_FALSE(plainNumber(cell)) << cell;
        } else if (read.ec == std::errc()) {
            ASSERT_EQ(plainNumber(cell), expected) << cell;
        }
    }
}

TEST(Csv, AFileAsPeopleSaveItReadsAsTheCleanOne) {
    for (const char* saved :
         {"player;time;share;won;day\r\n007;75;0,07;TRUE;21.03.2024\r\n008;1.234,5;N/"
          "A;FALSE;02.04.2024\r\n009;-3;1;true;\r\n010;4;0,5;False;31.12.2024",
          "Playtest 3\n\nAuthor,someone\nplayer, time, share, won, day\n007, 00:01:15, 7%, Yes, "
          "03/21/2024\n,,,,\n008, \"1,234.5\", ?, no, 04/02/2024\n009, (3), 100%, yes, NA\n010, 4, "
          "50%, NO, 12/31/2024\n\n",
          "sep=\t\nplayer\ttime\tshare\twon\tday\t\n\t(s)\t(of 1)\t\t\t\n007\t75.0\t.07\tyes\t21 "
          "Mar 2024\t\n008\t1 234.5\t-\tno\tApril 2, "
          "2024\t\n009\t\u22123\t1\tyes\t\t\n010\t4\t5e-1\tno\t2024/12/"
          "31\t\nTotal\t1310.5\t\t\t\t\n"}) {
        EXPECT_EQ(csvOf(tableOfCsv(saved)), cleanCsv) << saved;
    }
}

TEST(Csv, WhatCouldBeReadInTwoWaysIsRefusedUntilTheUserSays) {
    const char* thousands = "a;b\nx;1.234\ny;7\n";
    EXPECT_THAT(refusalOf([&] { tableOfCsv(thousands); }),
                AllOf(HasSubstr("Row 2, column “b”"), HasSubstr("--decimal")));
    EXPECT_EQ(cellsOf(tableOfCsv(thousands, {.decimal = DecimalMark::Comma}), "b"), "1234|7");
    EXPECT_EQ(cellsOf(tableOfCsv("a;b\n0,5;1.234\n"), "b"), "1234");
    EXPECT_THAT(refusalOf([] { tableOfCsv("a\tb\tc\n0,5\t1.234\t0.5\n"); }),
                HasSubstr("--decimal"));
    const char* dates = "a,b\nx,01/02/2024\n";
    EXPECT_THAT(refusalOf([&] { tableOfCsv(dates); }), HasSubstr("--dates"));
    EXPECT_EQ(cellsOf(tableOfCsv(dates, {.dates = DateOrder::MonthFirst}), "b"), "2024-01-02");
}

TEST(Csv, AStrayWordOrInfinityIsPointedOutAndLeavesNumbers) {
    const TypedTable typed =
        test::typedSheet(test::sheetOfCsv("a,score\nw,1\n\nx,oops\ny,inf\nz,4\nq,5\n"));
    EXPECT_TRUE(typed.table.named("score").isNumber());
    EXPECT_EQ(cellsOf(typed.table, "score"), "1|||4|5");
    EXPECT_THAT(joined(typed.notices), AllOf(HasSubstr("Row 4, column “score”: “oops”"),
                                             HasSubstr("Row 5, column “score”: “inf”")));
}

TEST(Csv, BadInputNamesItsRowAndCause) {
    EXPECT_THAT(refusalOf([] { tableOfCsv("a,b,c\n1,2,3\n4,5,6,7\n8,9,1\n2,3,4\n5,6,7\n"); }),
                HasSubstr("Row 3 has 4 cells"));
    EXPECT_THAT(refusalOf([] { tableOfCsv("a,b\n1,2\n3,\"open\n4,5\n"); }),
                HasSubstr("Row 3: A quotation mark"));
    EXPECT_THAT(refusalOf([] { tableOfCsv("\n\n"); }), HasSubstr("empty"));
    EXPECT_THAT(refusalOf([] { tableOfCsv("a,b\n1," + std::string(3 << 20, 'x')); }),
                HasSubstr("limit of 1 MB"));
    EXPECT_THAT(refusalOf([] { tableOfCsv(std::string(30000, ',') + "a\n"); }),
                HasSubstr("more columns than the limit"));
    EXPECT_EQ(tableOfCsv("a,b\n").rowCount(), 0);
}

TEST(Csv, NamesAndLabelsAreTidiedButRegionsAreNotMissing) {
    const Table table = tableOfCsv("楽しさ,x,x,region\nWin,1,2,NA\nwin,3,4,EU\nWin ,5,6,NA\n");
    EXPECT_THAT(table.names(), testing::ElementsAre("楽しさ", "x", "x 2", "region"));
    EXPECT_EQ(cellsOf(table, "楽しさ"), "Win|Win|Win");
    EXPECT_EQ(cellsOf(table, "region"), "NA|EU|NA");
    EXPECT_EQ(tableOfCsv("1,2\n3,4\n").rowCount(), 2);
}

TEST(Csv, AnyCellsSurviveWritingAndReading) {
    EXPECT_TRUE(rc::check([] {
        const auto cell = rc::gen::map(
            rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab ,;\"\n\r\t1"))),
            [](const std::string& inner) { return "x" + inner + "y"; });
        const auto width = *rc::gen::inRange<std::size_t>(1, 5);
        const auto rows = *rc::gen::container<std::vector<std::vector<std::string>>>(
            rc::gen::container<std::vector<std::string>>(width, cell));
        const QByteArray text = test::writtenBy([&](QIODevice& device) {
            CsvWriter csv(device);
            for (const auto& row : rows) {
                std::ranges::for_each(
                    row, [&](const std::string& one) { csv.text(QString::fromStdString(one)); });
                csv.endRow();
            }
        });
        const Grid grid = parseCsv(text.toStdString(), ',');
        RC_ASSERT(grid.rows.size() == rows.size());
        for (std::size_t index = 0; index < rows.size() * width; ++index) {
            RC_ASSERT(std::string(grid.rows[index / width][index % width]) ==
                      rows[index / width][index % width]);
        }
    }));
}

TEST(Csv, PlainTextSplitsAsTheParserWould) {
    EXPECT_TRUE(rc::check([] {
        const auto line =
            *rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab,,\n\n\r \t")));
        const std::string text = std::string(*rc::gen::element(0, 4095, 5000), 'x') + line +
                                 std::string(*rc::gen::element(0, 9000), ',');
        const Grid plain = parseCsv(text, ',');
        // One quotation mark sends all of it through the parser.
        const Grid parsed = parseCsv(text + "\n\"\"", ',');
        RC_ASSERT(plain.rows.size() == parsed.rows.size());
        for (std::size_t row = 0; row < plain.rows.size(); ++row) {
            RC_ASSERT(plain.rows[row].sameCells(parsed.rows[row]));
            RC_ASSERT(plain.rows[row].size() == parsed.rows[row].size());
            RC_ASSERT(plain.rows[row].number() == parsed.rows[row].number());
        }
    }));
}

TEST(Csv, LongFilesWithLineEndsAndStrayQuotesInCellsSplitRightly) {
    std::string text = "n,size,note\n";
    constexpr std::size_t rows = 90000;
    for (std::size_t row = 0; row < rows; ++row) {
        text +=
            std::to_string(row) + (row == 5 ? ",5\" disk" : ",small") + ",\"one\ntwo\nthree\"\n";
    }
    const test::Scratch scratch;
    std::size_t seen = 0;
    readSheetInPieces(scratch.write("long.csv", QByteArray::fromStdString(text)), {},
                      [&](const Sheet& piece) {
                          for (const GridRow& row : piece.body.rows) {
                              seen += row[0] == std::to_string(seen) && row.number() == seen + 2 &&
                                              row[2].size() == 13
                                          ? 1
                                          : 0;
                          }
                          return true;
                      });
    EXPECT_EQ(seen, rows);
    EXPECT_EQ(parseCsv(text).rows.size(), rows + 1);
}

TEST(Csv, NoExportedTextRunsAsAFormula) {
    const Table table({Column::ofTexts("=1+1", Role::Note, {"@SUM(A1)", "-2", " +cmd", "a;=b"})});
    EXPECT_EQ(csvOf(table), "'=1+1\n'@SUM(A1)\n-2\n' +cmd\n\"a;=b\"\n");
}

TEST(Cells, NumbersReadBackInBothConventions) {
    EXPECT_TRUE(rc::check([](std::int32_t hundredths) {
        const double value = hundredths / 100.0;
        for (const auto& [language, mark] : {std::pair{QLocale::English, DecimalMark::Point},
                                             {QLocale::German, DecimalMark::Comma},
                                             {QLocale::French, DecimalMark::Comma}}) {
            RC_ASSERT(writtenNumber(QLocale(language).toString(value, 'f', 2).toStdString(), mark)
                          .value()
                          .value == value);
        }
    }));
    for (const char* label : {"30s", "2D", "1.2.3", "12,34", "1-2", "e5", "%"}) {
        EXPECT_FALSE(writtenNumber(label, DecimalMark::Point)) << label;
    }
}

TEST(Cells, DatesAgreeWithQt) {
    EXPECT_TRUE(rc::check([](std::uint32_t seconds) {
        const QDateTime moment = QDateTime::fromSecsSinceEpoch(seconds, QTimeZone(19800));
        RC_ASSERT(
            dateSeconds(moment.toString(Qt::ISODate).toStdString(), DateOrder::DayFirst).value() ==
            seconds);
        RC_ASSERT(dateSeconds(moment.toUTC().toString("M/d/yyyy h:mm:ss AP").toStdString(),
                              DateOrder::MonthFirst)
                      .value() == seconds);
    }));
    EXPECT_FALSE(dateSeconds("2023-02-30", DateOrder::DayFirst));
    EXPECT_FALSE(dateSeconds("1.2.10", DateOrder::DayFirst));
}

void writeGzipped(const QString& path, const QByteArray& bytes) {
    gzFile file = gzopen(qPrintable(path), "wb");
    gzwrite(file, bytes.constData(), static_cast<unsigned>(bytes.size()));
    gzclose(file);
}

TEST(Text, MarksEncodingsAndGzipGiveTheSameText) {
    const test::Scratch scratch;
    const QString text = "a,b\nGröße,1\n";
    const QByteArray utf8 = text.toUtf8();
    const QByteArray utf16 =
        QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)(text);
    EXPECT_EQ(readText(scratch.write("bom.csv", "\xef\xbb\xbf" + utf8)), utf8);
    EXPECT_EQ(readText(scratch.write("wide.csv", utf16)), utf8);
    const QString latin = scratch.write("latin.csv", text.toLatin1());
    EXPECT_THAT(refusalOf([&] { readText(latin); }),
                AllOf(HasSubstr("Line 2"), HasSubstr("--encoding")));
    EXPECT_EQ(readText(latin, "windows-1252"), utf8);
    writeGzipped(scratch.path("t.csv.gz"), utf8);
    EXPECT_EQ(readText(scratch.path("t.csv.gz")), utf8);
    const QString cut =
        scratch.write("cut.gz", test::contentsOf(scratch.path("t.csv.gz")).chopped(6));
    EXPECT_THAT(refusalOf([&] { readText(cut); }), HasSubstr("cut short"));
    writeGzipped(scratch.path("bomb.gz"), QByteArray(64 << 20, '1'));
    EXPECT_THAT(refusalOf([&] { readText(scratch.path("bomb.gz")); }), HasSubstr("limit"));
}

} // namespace
} // namespace playatlas
