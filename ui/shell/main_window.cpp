#include "ui/shell/main_window.h"

#include "core/base/wording.h"
#include "core/study/study_file.h"
#include "ui/document/job.h"
#include "ui/shell/recovery.h"
#include "ui/shell/selection_bar.h"
#include "ui/shell/settings.h"
#include "ui/shell/start_page.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/remembered.h"
#include "ui/widgets/tab_order.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QUndoGroup>
#include <QUndoStack>
#include <QVBoxLayout>

namespace playatlas {
namespace {

constexpr auto geometryKey = "windowGeometry";

QString droppedPath(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow()
    : stack_(new QStackedWidget), start_(new StartPage), undoGroup_(new QUndoGroup(this)),
      opening_(new Job(this)), saving_(new Job(this)), message_(new Banner), advice_(new Banner),
      whereSaved_(makeLabel({}, TextStyle::Caption)), recovery_(new Recovery(this)) {
    connect(start_, &StartPage::openWanted, this, [this] { askToOpen(false); });
    connect(start_, &StartPage::folderWanted, this, &MainWindow::askToOpenFolder);
    connect(start_, &StartPage::logsWanted, this, &MainWindow::askToOpenLogs);
    connect(start_, &StartPage::exampleWanted, this, &MainWindow::openExample);
    connect(start_, &StartPage::fileWanted, this, [this](const QString& path) { open({path}); });
    stack_->addWidget(start_);

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (Banner* banner : {message_, advice_}) {
        banner->allowClosing();
        banner->setStyleSheet("playatlas--Banner { border-radius: 0; }");
        column->addWidget(banner);
    }
    for (Job* job : {opening_, saving_}) {
        auto* bar = new JobBar(*job, centre);
        bar->setContentsMargins(12, 8, 12, 8);
        column->addWidget(bar);
        if (job == opening_) {
            bar->setRemedy([this] {
                return importable_
                           ? JobBar::Remedy{Tr::tr("Choose how to read it…"),
                                            [this] {
                                                importWithOptions(StudySources(*importable_));
                                            }}
                           : JobBar::Remedy();
            });
        }
    }
    column->addWidget(stack_, 1);
    setCentralWidget(centre);

    addFileMenu();
    addEditMenu();
    addViewMenu();
    addHelpMenu();
    setAcceptDrops(true);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(28);
    whereSaved_->setWordWrap(false);
    whereSaved_->setIndent(10);
    whereSaved_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(whereSaved_, 1);
    constexpr QMargins frame(4, 28, 4, 8);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize().shrunkBy(frame)));
    restoreGeometry(remembered(geometryKey).toByteArray());
    noteState();
    offerRecovery();
}

MainWindow::~MainWindow() {
    delete std::exchange(workspace_, nullptr);
}

Document* MainWindow::document() const {
    return workspace_ == nullptr ? nullptr : &workspace_->document();
}

void MainWindow::showStudy(Study study, const QString& path) {
    closeStudy();
    savedStudy_ = study;
    studyPath_ = path;
    workspace_ = new Workspace(std::move(study));
    stack_->addWidget(workspace_);
    stack_->setCurrentWidget(workspace_);
    workspace_->setFocus();
    undoGroup_->addStack(&document()->undoStack());
    undoGroup_->setActiveStack(&document()->undoStack());
    connect(document(), &Document::changed, this, &MainWindow::noteState);
    auto* selection = new SelectionBar(*document(), workspace_->drawer());
    connect(document(), &QObject::destroyed, selection, &QObject::deleteLater);
    statusBar()->addPermanentWidget(selection);
    noteState();
}

void MainWindow::closeStudy() {
    advice_->hide();
    undoGroup_->setActiveStack(nullptr);
    if (Workspace* closed = std::exchange(workspace_, nullptr)) {
        stack_->removeWidget(closed);
        closed->deleteLater();
    }
    savedStudy_ = {};
    noteState();
}

bool MainWindow::hasUnsavedChanges() const {
    return workspace_ != nullptr && document()->study() != savedStudy_;
}

void MainWindow::noteState() {
    const bool open = workspace_ != nullptr;
    const QString name = !open || !studyPath_.isEmpty() ? QFileInfo(studyPath_).completeBaseName()
                                                        : document()->study().title;
    setWindowTitle(open ? QString(name).replace("[*]", "[*][*]") + "[*] – Playatlas"
                        : "Playatlas[*]");
    setWindowModified(hasUnsavedChanges());
    if (hasUnsavedChanges()) {
        recovery_->keep(document()->study());
    } else {
        recovery_->forget();
    }
    statusBar()->setVisible(open);
    whereSaved_->setText(studyPath_.isEmpty() ? Tr::tr("Not yet saved as a study")
                                              : shortPath(studyPath_));
    for (QAction* action : studyActions_) {
        action->setEnabled(open);
    }
}

void MainWindow::save(bool askForPath, const Then& then) {
    QString path = studyPath_;
    if (askForPath || path.isEmpty()) {
        path = askPathToSave(this, Tr::tr("Save the study"),
                             Tr::tr("Playatlas study (*.%1)").arg(studySuffix),
                             document()->study().title + u'.' + studySuffix);
    }
    if (path.isEmpty()) {
        return;
    }
    const auto write = [path, study = document()->study()](const Progress& progress) {
        saveStudy(study, path, progress);
        return study;
    };
    saving_->startWriting(Tr::tr("Saving"), write,
                          [this, path, then, saver = QPointer(workspace_)](const Study& study) {
                              noteRecentFile(path);
                              if (saver == nullptr || saver != workspace_) {
                                  return;
                              }
                              savedStudy_ = study;
                              studyPath_ = path;
                              noteState();
                              statusBar()->showMessage(Tr::tr("Saved %1").arg(path), 4000);
                              if (then) {
                                  afterSettlingChanges(then);
                              }
                          });
}

void MainWindow::afterSettlingChanges(const Then& then) {
    // Opening and saving end in the background, perhaps under a dialog or menu that belongs to the
    // study which is about to go. And a file that is being written must be finished first.
    const bool writing = Job::anyWritingBelow(*this);
    if (writing) {
        statusBar()->showMessage(Tr::tr("Waiting until the file is written…"), 500);
    }
    // Only the latest wish waits, so that asking twice does not bring the question twice.
    const int wish = ++wishes_;
    if (writing || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr) {
        QTimer::singleShot(50, this, [this, then, wish] {
            if (wish == wishes_) {
                afterSettlingChanges(then);
            }
        });
        return;
    }
    if (!hasUnsavedChanges()) {
        then();
        return;
    }
    QMessageBox question(
        QMessageBox::NoIcon, Tr::tr("Unsaved changes"),
        Tr::tr("Save the changes to %1 first?").arg(quoted(document()->study().title)),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer == QMessageBox::Save) {
        save(false, then);
    } else if (answer == QMessageBox::Discard) {
        then();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (closeAgreed_ || !(hasUnsavedChanges() || Job::anyWritingBelow(*this))) {
        remember(geometryKey, saveGeometry());
        return;
    }
    event->ignore();
    afterSettlingChanges([this] {
        closeAgreed_ = true;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Cancel) && document() != nullptr) {
        document()->select({});
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

bool MainWindow::focusNextPrevChild(bool forwards) {
    return focusNextStop(this, forwards);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPath(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    open({droppedPath(*event)});
}

} // namespace playatlas
