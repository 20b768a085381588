#include "ui/shell/main_window.h"

#include "core/base/wording.h"
#include "ui/shell/focus_actions.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/settings.h"
#include "ui/shell/start_page.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QUndoGroup>

namespace playatlas {

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("&Open…"), QKeySequence::Open, this, [this] { askToOpen(false); });
    menu->addAction(Tr::tr("Open a table with o&ptions…"), this, [this] { askToOpen(true); });
    menu->addAction(Tr::tr("Open a &folder of tables…"), this, &MainWindow::askToOpenFolder);
    QMenu* logs = menu->addMenu(Tr::tr("Open game &logs"));
    logs->addAction(Tr::tr("From files…"), this, [this] { askToOpenLogs(false); });
    logs->addAction(Tr::tr("From a folder…"), this, [this] { askToOpenLogs(true); });
    QMenu* recent = menu->addMenu(Tr::tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            const QString shown =
                recent->fontMetrics().elidedText(shortPath(path), Qt::ElideMiddle, 520);
            recent->addAction(withoutMnemonic(shown), this, [this, path] { open({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(Tr::tr("&Clear this list"), this, [this] {
            forgetRecentFiles();
            start_->showRecentFiles();
        });
    });
    menu->addAction(Tr::tr("Open the &example"), this, &MainWindow::openExample);
    menu->addSeparator();
    studyActions_ << menu->addAction(Tr::tr("&Save"), QKeySequence::Save, this, [this] {
        save(false);
    }) << menu->addAction(Tr::tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] {
        save(true);
    }) << menu->addAction(Tr::tr("E&xport the report…"), Qt::CTRL | Qt::Key_E, this, [this] {
        workspace_->exportReport();
    }) << menu->addAction(Tr::tr("&Close"), Qt::CTRL | Qt::Key_W, this, [this] {
        afterSettlingChanges([this] { closeStudy(); });
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    QAction* undo = undoGroup_->createUndoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = undoGroup_->createRedoAction(this);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    // Qt's wording needs a noun in some languages, and our edits are named by commands.
    connect(undoGroup_, &QUndoGroup::undoTextChanged, undo, [undo](const QString& edit) {
        if (!edit.isEmpty()) {
            undo->setText(Tr::tr("Undo %1").arg(edit));
        }
    });
    connect(undoGroup_, &QUndoGroup::redoTextChanged, redo, [redo](const QString& edit) {
        if (!edit.isEmpty()) {
            redo->setText(Tr::tr("Redo %1").arg(edit));
        }
    });
    menu->addActions({undo, redo});
    menu->addSeparator();
    addFocusActions(*menu);
    studyActions_ << menu->addAction(Tr::tr("Clear the &selection"),
                                     Qt::CTRL | Qt::SHIFT | Qt::Key_A, this,
                                     [this] { document()->select({}); });
    menu->addSeparator();
    studyActions_ << menu->addAction(Tr::tr("&Find a column"), QKeySequence::Find, this,
                                     [this] { workspace_->findColumn(); });
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&View"));
    for (const Step step : allSteps) {
        const auto key = static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(step));
        studyActions_ << menu->addAction(stepTitle(step), Qt::CTRL | key, this,
                                         [this, step] { workspace_->showStep(step); });
    }
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    const std::array<std::pair<QString, ThemeChoice>, 3> choices{
        {{Tr::tr("The &system's theme"), ThemeChoice::System},
         {Tr::tr("&Light theme"), ThemeChoice::Light},
         {Tr::tr("Dar&k theme"), ThemeChoice::Dark}}};
    for (const auto& [title, choice] : choices) {
        QAction* action = menu->addAction(title, this, [theme = choice] { chooseTheme(theme); });
        action->setCheckable(true);
        action->setChecked(choice == savedTheme());
        themes->addAction(action);
    }
    menu->addSeparator();
    addLanguageMenu(*menu);
    QAction* fullScreen = menu->addAction(Tr::tr("&Full screen"), Qt::Key_F11, this, [this] {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    });
    fullScreen->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this,
            [this, fullScreen] { fullScreen->setChecked(isFullScreen()); });
}

} // namespace playatlas
