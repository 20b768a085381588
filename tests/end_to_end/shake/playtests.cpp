#include "tests/end_to_end/shake/playtests.h"

#include "core/io/csv_writer.h"
#include "core/io/output_files.h"
#include "core/io/pairs_file.h"
#include "core/io/roles_file.h"
#include "core/workflow/complete.h"
#include "core/workflow/example.h"
#include "core/workflow/map_exchange.h"
#include "core/workflow/open_logs.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"
#include "tests/support/paths.h"

namespace playatlas::shake {
namespace {

void writeText(const QString& path, const QByteArray& text) {
    writeFile(path, [&](QIODevice& file) { file.write(text); });
}

/// Blanks, markup, placeholders, constant and empty columns, and numbers of every size.
void writeAwkwardTable(QIODevice& file) {
    const QStringList texts{"<b>bold</b> & <i", "%1 %2 %n",         "=1+1", "a \"b\",\nc",
                            "探索者 🎮",        QString(300, u'w'), ""};
    const QStringList agreement{"disagree", "neutral", "agree", "strongly agree", ""};
    Random random(7);
    CsvWriter csv(file);
    csv.row({"player", "level", "<i>kills</i> & %1", "time [s]", "huge", "tiny", "constant",
             "empty", "player type", "fun", "frustration", "Ich fühlte mich wohl", "date",
             "comment"});
    for (int row = 0; row < 90; ++row) {
        const double kind = row / 3 % 2;
        const auto number = [&](double value) {
            csv.number(random.uniform() < 0.15 ? missingNumber : value);
        };
        csv.text(row % 29 == 28 ? QString() : QString("<p%1>&").arg(row / 3)).text(texts[row % 3]);
        number(std::round(random.normal(20 * kind, 2)));
        number(random.normal(100 - 60 * kind, 5));
        number(random.normal() * 1e300);
        number(random.normal() * 1e-300);
        csv.number(5).text({}).text(texts[random.below(texts.size())]);
        number(1 + 2 * (row % 3) + random.below(2));
        number(row < 3 ? 2 : 1);
        csv.text(agreement[random.below(agreement.size())]);
        csv.text(QString("2024-05-%1").arg(10 + row % 20));
        csv.text(texts[random.below(texts.size())] + QString(" said once, at %1").arg(row))
            .endRow();
    }
}

void writeExampleFiles(const QDir& folder) {
    const Study example = exampleStudy();
    const auto write = [&](const char* name, const FileWriter& writer) {
        writeFile(folder.filePath(name), writer);
    };
    saveStudy(example, folder.filePath("example.playatlas"));
    write("runs.csv", [&](QIODevice& file) { writeTableCsv(file, example.table()); });
    write("roles.csv", [&](QIODevice& file) { writeRoles(file, example.table()); });
    write("pairs.csv",
          [&](QIODevice& file) { writePairs(file, example.answers->pairs, example.table()); });
    writeText(folder.filePath("players.csv"),
              "Player,age,comment\nP01,31,Too dark\nP02,,\nP03,19,x\n");

    // With steps, so that one click can change its rows or columns under the results.
    const Study analysed =
        completeStudy(withSources(example, {.formulas = {"Pace=Deaths / [Time played]"},
                                            .exclusions = {"Order > 4"}}))
            .study;
    saveStudy(analysed, folder.filePath("analysed.playatlas"));
    write("steps.json", [&](QIODevice& file) { writeStepsFile(file, analysed); });
    OutputFiles files;
    exportMap(analysed, folder.filePath("map"), files);
    files.commit();
}

void writeLogFiles(const QDir& folder) {
    for (const char* name :
         {"combat-log.csv", "combat-recipe.json", "maze-log.csv", "maze-recipe.json"}) {
        writeText(folder.filePath(name), test::contentsOf(test::sourcePath("examples/") + name));
    }
    const Recipe recipe = readRecipeFile(folder.filePath("combat-recipe.json"));
    saveStudy(openLogs({folder.filePath("combat-log.csv")}, recipe).study,
              folder.filePath("logs.playatlas"));
    for (const QString player : {"ann", "bo"}) {
        folder.mkpath("sessions/" + player);
        for (const QString level : {"1", "2"}) {
            writeText(folder.filePath("sessions/" + player + "/level_" + level + ".csv"),
                      "time,event,fun\n1,start,3\n2,jump,4\n9,end," + level.toUtf8() + '\n');
        }
    }
}

} // namespace

QStringList writePlaytests(const QDir& folder) {
    writeExampleFiles(folder);
    writeLogFiles(folder);
    writeFile(folder.filePath("awkward.csv"), writeAwkwardTable);
    saveStudy(completeStudy(openStudy({folder.filePath("awkward.csv")})).study,
              folder.filePath("awkward.playatlas"));
    writeText(folder.filePath("tiny.csv"),
              "player,kills,time,fun\na,1,9,1\na,2,9,5\nb,2,8,3\nb,7,9,3\nc,2,1,\n");
    writeText(folder.filePath("one-row.csv"), "score,fun\n1,2\n");
    writeText(
        folder.filePath("variants.csv"),
        "player,kills_A,kills_B,more fun,first\n1,3,4,A,A\n2,5,1,B,A\n3,2,2,A,B\n4,0,9,B,B\n");
    writeText(folder.filePath("broken.csv"), "a,b\n1,2\n3,\"4\n");
    writeText(folder.filePath("broken.playatlas"), "a,b\n");
    return {"example.playatlas", "analysed.playatlas", "awkward.playatlas", "logs.playatlas",
            "tiny.csv",          "analysed.playatlas", "awkward.csv",       "one-row.csv"};
}

} // namespace playatlas::shake
