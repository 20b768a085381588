#include "tests/end_to_end/shake/visit.h"

#include "core/prepare/formula.h"
#include "tests/end_to_end/shake/invariants.h"
#include "tests/end_to_end/shake/journal.h"
#include "tests/ui_support/driving.h"
#include "ui/document/job.h"
#include "ui/pages/types/map_canvas.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QUndoStack>

namespace playatlas::shake {
namespace {

constexpr int longWait = 2500;
/// Learning preferences lasts long enough to be interrupted on a quick machine too.
constexpr int slowestPage = 3;

QKeyCombination keysOfPage(int number) {
    return Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + number);
}

QStringList patternsIn(const QString& filter) {
    QStringList patterns;
    for (const auto& match : QRegularExpression(R"(\*\.\w+)").globalMatch(filter)) {
        patterns << match.captured();
    }
    return patterns;
}

MapCanvas* visibleMap(const QWidget& window) {
    auto* map = window.findChild<MapCanvas*>();
    return map != nullptr && map->isVisible() ? map : nullptr;
}

} // namespace

void Visit::moveInMainWindow() {
    struct Choice {
        double weight;
        Move move;
    };
    const double open = document_ ? 1 : 0;
    const double running = isAnalysing() ? 1 : 0;
    const auto repeat = [this](QKeyCombination keys) {
        for (int count = dice_.between(1, 4); count > 0; --count) {
            press(keys);
        }
    };
    const auto resize = [this] {
        journal::note("resize");
        window_.resize(dice_.between(500, 1700), dice_.between(300, 1000));
    };
    const auto drop = [this] {
        const QString name =
            dice_.oneOf(folder_.entryList(QDir::AllEntries | QDir::NoDotAndDotDot));
        journal::note("drop " + name);
        hands_.dropFile(window_, folder_.filePath(name));
    };
    const auto wait = [this] {
        journal::note("wait");
        allowWork(longWait / 4);
    };
    const auto startAndCancel = [this] {
        startAnAnalysis(slowestPage, 0);
        plan_.emplace_back([this] { cancelARun(); });
    };
    const auto startAndClose = [this] {
        startAnAnalysis(slowestPage, 0);
        plan_.emplace_back([this] { closeDuringARun(Qt::CTRL | Qt::Key_W); });
    };
    const std::vector<Choice> choices{
        {100, [this] { controls_.workOneIn(window_); }},
        {open * 5, [this] { press(keysOfPage(dice_.between(1, 5))); }},
        {open * 4, [=] { repeat(Qt::CTRL | Qt::Key_Z); }},
        {open * 2, [=] { repeat(Qt::CTRL | Qt::Key_Y); }},
        {open * 2, [this] { startAnAnalysis(dice_.between(2, 4), dice_.oneOf({0, longWait})); }},
        {open * 0.7, startAndCancel},
        {open * 0.25, startAndClose},
        {open * 0.6, [this] { addAnExclusion(); }},
        {open * 0.4, [this] { saveAndReopen(); }},
        {open * 0.5, [this] { undoEverything(); }},
        {visibleMap(window_) != nullptr ? 25.0 : 0, [this] { drawOnTheMap(); }},
        {running * 4, wait},
        {running * 5, [this] { cancelARun(); }},
        {running * 0.7, [this] { closeDuringARun(Qt::CTRL | Qt::Key_W); }},
        {1.5, resize},
        {document_ ? 0.3 : 60, drop}};
    dice_.weighted(choices).move();
}

void Visit::moveInDialog(QWidget& dialog) {
    // Qt's own dialogs are only answered: a file dialog could wander off and delete things.
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        answerFileDialog(*files, dice_.chance(0.1) ? QString() : somePathFor(*files));
    } else if (const auto* question = qobject_cast<QMessageBox*>(&dialog)) {
        const QAbstractButton* answer = dice_.oneOf(question->buttons());
        journal::note("answer " + answer->text());
        hands_.clickMiddleOf(*answer);
    } else if (qobject_cast<QColorDialog*>(&dialog) != nullptr) {
        press(dice_.oneOf({Qt::Key_Return, Qt::Key_Escape}));
    } else if (dice_.chance(0.8)) {
        controls_.workOneIn(dialog);
        allowWork(dice_.chance(0.2) ? longWait : 0);
    } else {
        allowWork(longWait);
        plan_.emplace_back([this] {
            if (QWidget* front = frontWindow(); !click("accept") && front != &window_) {
                journal::note("close the dialog");
                hands_.close(*front);
            }
        });
    }
}

QString Visit::somePathFor(const QFileDialog& dialog) {
    if (dialog.fileMode() == QFileDialog::Directory) {
        return dice_.oneOf({"sessions", "sessions/ann"});
    }
    const QStringList patterns = patternsIn(dice_.oneOf(dialog.nameFilters()));
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        const QString suffix = dice_.chance(0.9) ? patterns.value(0).mid(1) : ".odd";
        return QString("written %1").arg(dice_.between(1, 3)) + suffix;
    }
    const QStringList fitting = folder_.entryList(patterns, QDir::Files);
    return dice_.oneOf(fitting.isEmpty() || dice_.chance(0.1) ? folder_.entryList(QDir::Files)
                                                              : fitting);
}

void Visit::answerFileDialog(QFileDialog& dialog, const QString& path) {
    journal::note("answer “" + dialog.windowTitle() + "” with " + path);
    hands_.then([shown = QPointer(&dialog), path = path.isEmpty() ? path : folder_.filePath(path)] {
        if (shown && path.isEmpty()) {
            shown->reject();
        } else if (shown) {
            test::answerFileDialog(*shown, path);
        }
    });
}

void Visit::press(QKeyCombination keys) {
    journal::note("press " + QKeySequence(keys).toString());
    hands_.key(keys);
}

bool Visit::click(const QString& name) {
    for (const QAbstractButton* button : frontWindow()->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() &&
            (button->objectName() == name || button->accessibleName() == name)) {
            journal::note("click " + name);
            hands_.clickMiddleOf(*button);
            return true;
        }
    }
    return false;
}

void Visit::startAnAnalysis(int page, int patience) {
    press(keysOfPage(page));
    plan_.emplace_back([this, patience] {
        click("primary");
        allowWork(patience);
    });
}

void Visit::cancelARun() {
    // The button appears only once the work has taken a moment.
    allowWork(200);
    plan_.emplace_back([this] {
        if (isAnalysing() && click("cancel")) {
            tally_.count(Tally::Cancelled);
        }
    });
}

void Visit::drawOnTheMap() {
    const auto tool = static_cast<MapTool>(dice_.between(0, static_cast<int>(MapTool::Fill)));
    click(toolName(tool));
    controls_.drawOn(*visibleMap(window_), dice_.chance(tool == MapTool::Polygon ? 0.8 : 0.2));
}

/// Chance alone seldom types a condition that leaves some rows, and results go stale on those.
void Visit::addAnExclusion() {
    press(keysOfPage(1));
    plan_.emplace_back([this] {
        for (QAction* action : window_.findChildren<QAction*>()) {
            if (frontWindow() == &window_ && action->text().startsWith("Exclude episodes")) {
                QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
                hands_.then([] {});
            }
        }
    });
    plan_.emplace_back([this] {
        auto* field = frontWindow()->findChild<QLineEdit*>("Exclude where");
        if (field == nullptr) {
            return;
        }
        const Table& table = document_->study().table();
        const Column column = dice_.oneOf(table.columns());
        const QString cell = column.text(dice_.between(0, static_cast<int>(table.rowCount()) - 1));
        const QString condition =
            formulaName(column.name()) + (column.isNumber() ? " > " + cell : " = \"" + cell + u'"');
        journal::note("exclude where " + condition);
        hands_.clickMiddleOf(*field);
        hands_.key(Qt::CTRL | Qt::Key_A);
        hands_.type(condition);
        allowWork(longWait);
    });
    plan_.emplace_back([this] { click("accept"); });
}

void Visit::saveAndReopen() {
    const QString name = QString("saved %1.playatlas").arg(actions_);
    const auto saved = std::make_shared<std::optional<Study>>();
    const auto answer = [this, name] {
        if (auto* dialog = qobject_cast<QFileDialog*>(frontWindow())) {
            answerFileDialog(*dialog, name);
            allowWork(longWait);
        }
    };
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    plan_.emplace_back(answer);
    plan_.emplace_back([=, this] {
        if (document_ && folder_.exists(name) && !window_.isWindowModified()) {
            *saved = document_->study();
            press(Qt::CTRL | Qt::Key_O);
        }
    });
    plan_.emplace_back(answer);
    plan_.emplace_back([=, this, before = document_] {
        if (*saved && document_ && document_ != before &&
            window_.windowTitle().startsWith(QFileInfo(name).baseName())) {
            checkEqual(**saved, opened_);
            tally_.count(Tally::SavedAndReopened);
        }
    });
}

void Visit::undoEverything() {
    if (document_ && document_->undoStack().canUndo()) {
        journal::note("undo and redo everything");
        checkHistory(*document_, opened_);
        tally_.count(Tally::UndidEverything);
    }
}

void Visit::closeDuringARun(QKeyCombination keys) {
    press(keys);
    allowWork(Job::anyWritingBelow(window_) ? longWait : 0);
    plan_.emplace_back([this] {
        const auto* question = qobject_cast<QMessageBox*>(frontWindow());
        if (question != nullptr && question->button(QMessageBox::Discard) != nullptr) {
            journal::note("discard");
            hands_.clickMiddleOf(*question->button(QMessageBox::Discard));
        }
    });
}

void Visit::leave() {
    if (actions_ > mostActions_ + 100) {
        journal::fail("The window does not close");
    }
    if (QWidget* front = frontWindow(); front != &window_) {
        journal::note("close what is in front");
        hands_.close(*front);
        return;
    }
    undoEverything();
    startAnAnalysis(slowestPage, 0);
    plan_.emplace_back([this] { closeDuringARun(Qt::CTRL | Qt::Key_Q); });
}

} // namespace playatlas::shake
