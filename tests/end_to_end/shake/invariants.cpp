#include "tests/end_to_end/shake/invariants.h"

#include "core/base/error.h"
#include "core/study/map_work.h"
#include "core/study/preference_work.h"
#include "core/study/report_plan.h"
#include "core/study/rules_work.h"
#include "core/study/study_file.h"
#include "core/workflow/complete.h"
#include "core/workflow/prepare.h"
#include "tests/end_to_end/shake/journal.h"
#include "tests/ui_support/driving.h"
#include "ui/document/document.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QUndoStack>

namespace playatlas::shake {
namespace {

void require(bool holds, const QString& otherwise) {
    if (!holds) {
        journal::fail(otherwise);
    }
}

QByteArray fileOf(const Study& study) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    writeStudy(file, study);
    return file.data();
}

auto columnsOf(const Study& study) {
    std::vector<std::pair<std::uint64_t, ColumnWords>> columns;
    const Table table = analysisTable(study);
    for (const Column& column : table.columns()) {
        columns.emplace_back(column.fingerprint(), column.words());
    }
    return columns;
}

} // namespace

void checkEqual(const Study& saved, const Study& reopened) {
    const auto same = [&](const char* what, const auto& of) {
        require(of(saved) == of(reopened), QString("Saving and reopening changes ") + what);
    };
    // Equal files would not show what neither of them holds.
    same("the title", [](const Study& study) { return study.title; });
    same("the columns", columnsOf);
    same("the steps", stepSentences);
    same("the pairs",
         [](const Study& study) { return study.answers ? study.answers->pairs : Pairs(); });
    same("the map's settings", [](const Study& study) { return mapWorkOf(study).settings; });
    same("the types", [](const Study& study) { return mapWorkOf(study).types; });
    same("whether the map is out of date", isMapOutOfDate);
    same("the source of pairs", pairRecipe);
    same("the learners", [](const Study& study) { return preferenceWork(study).choices; });
    same("the runs", [](const Study& study) { return preferenceWork(study).runs.size(); });
    same("the mining", [](const Study& study) { return rulesWorkOf(study).settings; });
    same("the notes on rules", [](const Study& study) { return rulesWorkOf(study).notes; });
    same("what is left to run", lackingAnalyses);
    same("the report", reportPlanOf);
    same("the file", fileOf);
}

void checkSavesAndReopens(const Study& study) {
    try {
        QByteArray bytes = fileOf(study);
        QBuffer file(&bytes);
        file.open(QIODevice::ReadOnly);
        checkEqual(study, readStudy(file));
    } catch (const Error& error) {
        journal::fail("The study does not save and reopen: " + error.message());
    }
}

void checkHistory(Document& document, const Study& opened) {
    QUndoStack& history = document.undoStack();
    const Study last = document.study();
    const int steps = history.count();
    const int done = history.index();
    for (int step = 0; step < done; ++step) {
        history.undo();
    }
    require(history.count() == steps && history.index() == 0, "Undoing made an edit of its own");
    require(document.study() == opened, "Undoing everything does not restore the opened study");
    for (int step = 0; step < done; ++step) {
        history.redo();
    }
    require(history.count() == steps && history.index() == done, "Redoing made an edit of its own");
    require(document.study() == last, "Redoing everything does not restore the last study");
}

void checkSelection(const Document& document) {
    require(document.selection().empty() ||
                document.selection().rows.rowCount() == document.study().table().rowCount(),
            "The selection is of another table's rows");
}

void checkLabels(const QWidget& window) {
    static const QRegularExpression wrong(R"(.*(Something unexpected|\b(nan|inf)\b).*)");
    const QRegularExpressionMatch found = wrong.match(test::visibleText(window));
    require(!found.hasMatch(), "The window says: " + found.captured());
}

} // namespace playatlas::shake
