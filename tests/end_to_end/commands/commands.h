#pragma once

#include "core/io/output_files.h"
#include "core/io/pairs_file.h"
#include "core/io/roles_file.h"
#include "core/workflow/example.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace playatlas {

struct Outcome {
    int status = 0;
    QByteArray output;
    std::string errors;

    QJsonValue operator[](const char* key) const {
        return QJsonDocument::fromJson(output).object().value(key);
    }
};

/// Runs the real program, with no display, in a folder that holds the example as files.
class Commands : public testing::Test {
protected:
    Commands() {
        const Study example = exampleStudy();
        scratch.write("runs.csv", QByteArray::fromStdString(test::csvOf(example.table())));
        writeFile(scratch.path("roles.csv"),
                  [&](QIODevice& file) { writeRoles(file, example.table()); });
        writeFile(scratch.path("pairs.csv"), [&](QIODevice& file) {
            writePairs(file, example.answers->pairs, example.table());
        });
    }

    Outcome run(const QString& arguments, const QString& locale = "C.UTF-8") const {
        QProcess program;
        program.setWorkingDirectory(scratch.path(""));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
            environment.remove(name);
        }
        environment.insert("LC_ALL", locale);
        environment.insert("LOCPATH", scratch.path(""));
        program.setProcessEnvironment(environment);
        program.start(PLAYATLAS_PROGRAM, QProcess::splitCommand(arguments));
        program.waitForFinished(-1);
        EXPECT_EQ(program.exitStatus(), QProcess::NormalExit) << qPrintable(arguments);
        return {program.exitCode(), program.readAllStandardOutput(),
                program.readAllStandardError().toStdString()};
    }

    QByteArray file(const QString& name) const { return test::contentsOf(scratch.path(name)); }

    test::Scratch scratch;
    const QString files = " runs.csv --roles roles.csv --pairs pairs.csv";
};

} // namespace playatlas
