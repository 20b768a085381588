#pragma once

#include <QMap>
#include <QString>

class QWidget;

namespace playatlas {
struct Study;
}

namespace playatlas::shake {

/// What the shaking has reached, so that it cannot pass by getting nowhere.
class Tally {
public:
    enum Feat : std::uint8_t {
        Cancelled,
        ClosedStudyDuringRun,
        ClosedWindowDuringRun,
        SavedAndReopened,
        UndidEverything,
        SwitchedTheme,
    };

    Tally();

    void count(Feat feat);
    void countPagesIn(const QWidget& window);
    /// For a new edit, and not for an undo or a redo.
    void countEdit(const QString& description, const Study& before, const Study& after);

    bool complete() const;
    /// Each aim, and how often it was reached.
    QString summary() const;

    int actions = 0;

private:
    void countIf(bool reached, const QString& aim);

    QMap<QString, int> counts_;
};

} // namespace playatlas::shake
