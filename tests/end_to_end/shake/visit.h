#pragma once

#include "tests/end_to_end/shake/controls.h"
#include "tests/end_to_end/shake/tally.h"
#include "ui/document/document.h"
#include "ui/shell/main_window.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QPointer>

class QFileDialog;

namespace playatlas::shake {

/// One life of the main window: it opens a file, is shaken, and is closed, if possible in mid-run.
class Visit : public QObject {
public:
    /// Every file that it opens or writes is in `folder`.
    Visit(std::uint64_t seed, const QDir& folder, Tally& tally);

    void run(const QString& firstFile, int actions);

private:
    using Move = std::function<void()>;

    // The beat of the visit, in visit.cpp.
    void tick();
    void act();
    void observe();
    void follow(Document& document);
    /// The next action waits until the work that follows this one is done, but no longer than this.
    void allowWork(int milliseconds) { patience_.setRemainingTime(milliseconds); }
    bool isWaiting();
    bool isAnalysing() const;

    // What is done, in visit_moves.cpp.
    void moveInMainWindow();
    void moveInDialog(QWidget& dialog);
    void answerFileDialog(QFileDialog& dialog, const QString& path);
    QString somePathFor(const QFileDialog& dialog);
    void press(QKeyCombination keys);
    /// False if the window in front shows no such button.
    bool click(const QString& name);
    void startAnAnalysis(int page, int patience);
    void cancelARun();
    void drawOnTheMap();
    void addAnExclusion();
    void saveAndReopen();
    void undoEverything();
    void closeDuringARun(QKeyCombination keys);
    void leave();

    Random streams_;
    Dice dice_;
    QDir folder_;
    Tally& tally_;
    Hands hands_;
    Controls controls_{hands_, dice_};
    std::deque<Move> plan_; ///< Moves that come before any random one.
    int actions_ = 0;
    int mostActions_ = 0;
    bool rested_ = false;
    QDeadlineTimer patience_;
    bool analysing_ = false; ///< As of the latest event.
    bool dark_ = false;
    QPointer<Document> document_;
    Study opened_;
    std::vector<Study> unchecked_;
    MainWindow window_;
};

} // namespace playatlas::shake
