#pragma once

#include "core/workflow/open_study.h"

#include <QMainWindow>

#include <functional>

class QLabel;
class QStackedWidget;
class QUndoGroup;

namespace playatlas {

class Banner;
class Document;
class Job;
struct Recipe;
class Recovery;
class StartPage;
class Workspace;

/// The one window: the start page or an open study, the menus, and opening and saving.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Asks about unsaved work first. If the files cannot be read, the open study stays.
    void open(const StudySources& sources);
    /// Null on the start page.
    Document* document() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool forwards) override;

private:
    using Then = std::function<void()>;

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();

    void askToOpen(bool withOptions);
    void askToOpenFolder();
    void askToOpenLogs(bool folder);
    void openAsLogs(const QStringList& paths, const Recipe& start);
    /// Where the open table seems to hold events, offers to cut them into episodes.
    void offerToCut(const StudySources& sources);
    void importWithOptions(const StudySources& sources);
    void offerRecovery();
    /// Shows a study that no file holds yet, once unsaved work has been settled.
    void showNewStudy(const Study& study);
    void openExample();
    void showStudy(Study study, const QString& path);
    void closeStudy();
    void save(bool askForPath, const Then& then = {});
    /// Goes on at once if nothing would be lost; else after the user has saved or discarded it.
    void afterSettlingChanges(const Then& then);
    bool hasUnsavedChanges() const;
    /// Brings the title, the menus and the copy of unsaved work in line with the study.
    void noteState();

    QStackedWidget* stack_;
    StartPage* start_;
    Workspace* workspace_ = nullptr;
    QUndoGroup* undoGroup_;
    Job* opening_;
    Job* saving_;
    Banner* message_;
    Banner* advice_;
    QLabel* whereSaved_;
    Recovery* recovery_;
    std::optional<StudySources>
        importable_; ///< What is being opened, if options could help with it.
    QList<QAction*> studyActions_;
    QString studyPath_;
    Study savedStudy_;
    int wishes_ = 0; ///< How often afterSettlingChanges() was called.
    bool closeAgreed_ = false;
};

} // namespace playatlas
