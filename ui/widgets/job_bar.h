#pragma once

#include <QElapsedTimer>
#include <QWidget>

#include <functional>
#include <vector>

class QFrame;
class QLabel;
class QProgressBar;
class QTimer;

namespace playatlas {

class Banner;
class Job;

/// Shows a job's progress, time left and Cancel while it runs, and its message if it fails.
class JobBar : public QWidget {
    Q_OBJECT

public:
    explicit JobBar(Job& job, QWidget* parent = nullptr);

    struct Remedy {
        QString button;
        std::function<void()> action;
    };

    /// Asked after each failure for a button to offer in place of Dismiss.
    void setRemedy(std::function<Remedy()> remedy);

private:
    struct Reading {
        double seconds = 0;
        double fraction = 0;
    };

    QString timeLeftText() const;
    void showProgress();
    void showFailure(const QString& message);

    Job& job_;
    QFrame* running_;
    QLabel* stage_;
    QLabel* timeLeft_;
    QProgressBar* bar_;
    Banner* failure_;
    QTimer* timer_;
    QElapsedTimer elapsed_;
    std::vector<Reading> readings_;
    std::function<Remedy()> remedy_;
};

} // namespace playatlas
