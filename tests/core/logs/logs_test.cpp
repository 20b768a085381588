#include "core/base/random.h"
#include "core/io/sheet_reader.h"
#include "core/logs/episodes.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <QDir>

#include <map>

namespace playatlas {
namespace {

using test::cellsOf;
using testing::AllOf;
using testing::HasSubstr;

LogEpisodes episodesAt(const QString& path, const QByteArray& recipeJson) {
    const Recipe given = parseRecipe(recipeJson);
    EXPECT_EQ(parseRecipe(recipeText(given)), given);
    const FolderListing logs = listLogs({path}, given.reading.files);
    const Recipe recipe = withGuessedColumns(given, logs);
    return makeEpisodes(readEvents(logs, recipe), recipe);
}

LogEpisodes episodesOf(const QByteArray& log, const QByteArray& recipe = "{}",
                       const QString& name = "log.csv") {
    const test::Scratch scratch;
    return episodesAt(scratch.write(name, log), recipe);
}

/// The first episode's value of one measure.
double measured(const QByteArray& log, const QByteArray& fields, const QByteArray& more = {}) {
    return episodesOf(log, "{" + more + R"("measures": [{"name": "m", )" + fields + "}]}")
        .table.named("m")
        .numbers()[0];
}

TEST(Logs, EachMeasureOfEventsEqualsItsValueByHand) {
    const QByteArray log =
        "player,time,event,damage,weapon\np,-2,hit,10,axe\np,0,down,,\np,3,up,,\np,4,hit,30,bow\n"
        "p,5,down,,\np,6,hit,20,axe\np,8,miss,99,axe\n";
    EXPECT_EQ(measured(log, R"("measure": "count", "events": "hit")"), 3);
    EXPECT_EQ(measured(log, R"("measure": "rate", "events": "hit", "where": "weapon = 'axe'")"),
              0.2);
    for (const auto& [summary, expected] : std::map<QByteArray, double>{{"first", 10},
                                                                        {"last", 20},
                                                                        {"sum", 60},
                                                                        {"mean", 20},
                                                                        {"sd", 10},
                                                                        {"min", 10},
                                                                        {"max", 30}}) {
        EXPECT_EQ(
            measured(log,
                     R"("measure": "value", "events": "hit", "value": "damage", "summary": ")" +
                         summary + '"'),
            expected);
    }
    EXPECT_EQ(measured(log, R"("measure": "time", "start": "down", "end": "up")"), 6);
    EXPECT_EQ(measured(log, R"("measure": "share", "start": "down", "end": "up")"), 0.6);
    EXPECT_EQ(measured(log, R"("measure": "span", "start": "down", "end": "up")"), 3);
    EXPECT_EQ(measured(log, R"("measure": "formula", "value": "[count(hit)] / [count(miss)]")"), 3);
    EXPECT_EQ(
        cellsOf(
            episodesOf(
                log,
                R"({"measures": [{"name": "m", "measure": "text", "value": "weapon", "where": "damage > 10"}]})")
                .table,
            "m"),
        "bow");
}

TEST(Logs, EachMeasureOfMovementEqualsItsValueByHand) {
    const QByteArray log = "player,time,event,kind,id,x,y\np,0,at,foe,1,3,4\np,0,at,foe,2,0,12\np,"
                           "0,at,,,0,0\np,1,at,player,,3,4\n"
                           "p,2,at,,,13,4\np,2,died,foe,1,,\np,7,at,,,0,4\np,8,at,,,0,4\n";
    const auto value = [&](const QByteArray& fields) {
        return measured(
            log, fields,
            R"("positions": {"x": "x", "y": "y", "cell": 10, "cells": 8, "kind": "kind", "entity": "id", "gone": "died"},)");
    };
    EXPECT_EQ(value(R"("measure": "distance")"), 5 + 10 + 13);
    EXPECT_EQ(value(R"("measure": "distance", "metric": "manhattan")"), 7 + 10 + 13);
    EXPECT_EQ(value(R"("measure": "cells")"), 2);
    EXPECT_EQ(value(R"("measure": "moves")"), 2);
    EXPECT_EQ(value(R"("measure": "explored")"), 0.25);
    EXPECT_EQ(value(R"("measure": "revisited")"), 0.5);
    EXPECT_EQ(value(R"("measure": "stays", "longer_than": 1)"), 2);
    EXPECT_EQ(value(R"("measure": "stay", "summary": "max")"), 5);
    EXPECT_EQ(value(R"("measure": "nearest", "to": "foe")"), (5 + 0 + 10 + 8 + 8) / 5.0);
    EXPECT_EQ(value(R"("measure": "all", "to": "foe", "metric": "manhattan", "summary": "first")"),
              (7 + 12) / 2.0);
    EXPECT_DOUBLE_EQ(value(R"("measure": "spread", "to": "foe", "summary": "first")"),
                     7 / std::sqrt(2.0));
}

TEST(Logs, CutAtPausesLongerThanTheLimit) {
    const Table table = episodesOf("player,time,event\na,0,x\nb,1,x\na,5,x\na,11,x\nb,2,y\n",
                                   R"({"cut": {"pause": 5}})")
                            .table;
    EXPECT_EQ(cellsOf(table, "episode"), "a-1|a-2|b-1");
    EXPECT_EQ(cellsOf(table, "count(x)"), "2|1|1");
}

TEST(Logs, FightsOverlapAndAWeakStartCountsOnlyNearAStrongOne) {
    const LogEpisodes made = episodesOf(
        "player,time,event,group\np,0,fire,A\np,8,fire,A\np,10,hurt,A\np,11,jump,\np,12,hurt,B\n"
        "p,14,dead,A\np,15,dead,C\np,16,jump,\np,18,lost,\np,30,fire,D\np,40,hurt,E\np,41,jump,\n",
        R"({"cut": {"start": "hurt", "weak_start": "fire", "within": 3, "end": ["dead", "lost"], "group": "group"}})");
    EXPECT_EQ(cellsOf(made.table, "group"), "A|B|E");
    EXPECT_EQ(cellsOf(made.table, "start"), "8|12|40");
    EXPECT_EQ(cellsOf(made.table, "duration"), "6|6|1");
    EXPECT_EQ(cellsOf(made.table, "count(hurt)"), "1|1|1");
    EXPECT_EQ(cellsOf(made.table, "count(jump)"), "1|1|1");
    EXPECT_THAT(test::joined(made.notices), AllOf(HasSubstr("1 episode had a start but no end"),
                                                  HasSubstr("1 end event came outside")));
}

TEST(Logs, TimesMayBeTicksMillisecondsOrDates) {
    const auto duration = [](const QByteArray& from, const QByteArray& to,
                             const QByteArray& recipe = "{}") {
        return cellsOf(
            episodesOf("player,time,event\np," + from + ",a\np," + to + ",b\n", recipe).table,
            "duration");
    };
    EXPECT_EQ(duration("-30", "45", R"({"units_per_second": 30})"), "2.5");
    EXPECT_EQ(duration("1700000000000", "1700000002500"), "2.5");
    EXPECT_EQ(duration("1700000000000000", "1700000002500000"), "2.5");
    EXPECT_EQ(duration("638400000000000000", "638400000160000000"), "16");
    EXPECT_EQ(duration("1700000000000000000", "1700000002000000000"), "2");
    EXPECT_EQ(duration("2024-03-01T23:59:59Z", "2024-03-02T01:00:01.5+01:00"), "2.5");
    EXPECT_EQ(duration("00:00:59", "00:01:01.5"), "2.5");
}

TEST(Logs, DisorderCutLinesAndEmptyFilesAreHandledAndCounted) {
    const test::Scratch scratch;
    QDir(scratch.path("")).mkdir("logs");
    scratch.write("logs/a.csv", "event,time,x\nb,5,1\na,1,1\nc,,1\nb,9");
    scratch.write("logs/b.csv", "");
    scratch.write("logs/c.jsonl", "{\"event\":\"a\",\"time\":2}\n{\"event\":\"a\",\"ti");
    const LogEpisodes made = episodesAt(scratch.path("logs"), "{}");
    EXPECT_EQ(test::csvOf(made.table), "episode,file,start,duration,count(a),count(b),rate(a),rate("
                                       "b)\na,a,1,4,1,1,0.25,0.25\nc,c,2,0,1,0,,\n");
    EXPECT_THAT(test::joined(made.notices),
                AllOf(HasSubstr("1 empty file"), HasSubstr("2 cut last lines"),
                      HasSubstr("a.csv, row 4"), HasSubstr("1 event came before")));
}

TEST(Logs, AWrongRecipeIsRefusedWithItsField) {
    const QByteArray log = "player,time,event\np,1,a\n";
    for (const auto& [recipe, field] : std::map<QByteArray, std::string>{
             {R"({"cut": {"paws": 3}})", "cut.paws"},
             {R"({"cut": {"start": "a"}})", "cut.end"},
             {R"({"time": "tick"})", "“time”"},
             {R"({"cut": {"start": "z", "end": "a"}})", "cut.start"},
             {R"({"measures": [{"name": "m", "measure": "avg"}]})", "measures[0].measure"},
             {R"({"measures": [{"name": "m", "measure": "distance"}]})", "positions.x"},
             {R"({"measures": [{"name": "m", "measure": "value", "value": "hp"}]})",
              "measures[0].value"}}) {
        EXPECT_THAT(test::refusalOf([&, text = recipe] { episodesOf(log, text); }),
                    HasSubstr(field));
    }
}

TEST(Logs, CountsOfALongShuffledLogEqualAPlainTally) {
    Random random(3);
    QByteArray log = "player,level,event,time\n";
    std::map<std::pair<QString, QString>, double> tally;
    for (int event = 0; event < 120000; ++event) {
        const QString player = QString::number(random.below(40));
        const QString level = QString::number(random.below(3));
        const QString name = QString("e%1").arg(random.below(5));
        log += QStringList{player, level, name, QString::number(random.below(9999))}
                   .join(u',')
                   .toUtf8() +
               '\n';
        ++tally[{player + u'-' + level, "count(" + name + u')'}];
    }
    const Table table = episodesOf(log).table;
    ASSERT_EQ(table.rowCount(), 120);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        for (const char* column : {"count(e0)", "count(e4)"}) {
            EXPECT_EQ(table.named(column).numbers()[row], (tally[{table.episodeId(row), column}]));
        }
    }
}

TEST(Logs, TheShippedRecipesMeasureTheirLogs) {
    for (const QString name : {"maze", "combat"}) {
        const QString stem = test::sourcePath("examples/" + name);
        const LogEpisodes made =
            episodesAt(stem + "-log.csv", test::contentsOf(stem + "-recipe.json"));
        EXPECT_GE(made.table.rowCount(), 12);
        for (const Measure& measure : made.log.recipe.measures) {
            const Column& column = made.table.named(measure.name);
            EXPECT_TRUE(!column.isNumber() || summarise(column.numbers()).deviation > 0)
                << qPrintable(measure.name);
        }
    }
}

TEST(RealLogs, MarioGivesThePublishedCounts) {
    if (test::realDataPath("mario").isEmpty()) {
        GTEST_SKIP() << "the real data is not beside the checkout";
    }
    const Table expected =
        test::typedSheet(readSheet(test::realDataPath("mario/episodes.csv"))).table;
    for (const Table& made :
         {episodesAt(test::realDataPath("mario/events.csv"), R"({"by": ["player", "order"]})")
              .table,
          episodesAt(test::realDataPath("mario/raw/logs"),
                     R"({"reading": {"files": "{player}/{level}.csv"}})")
              .table}) {
        EXPECT_EQ(cellsOf(made, "player"), cellsOf(expected, "player"));
        for (const QString& name : expected.names().filter("n_")) {
            EXPECT_EQ(cellsOf(made, "count(" + name.mid(2) + u')'), cellsOf(expected, name));
        }
    }
}

} // namespace
} // namespace playatlas
