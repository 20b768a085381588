#pragma once

#include "tests/end_to_end/shake/dice.h"
#include "tests/end_to_end/shake/hands.h"

#include <QHash>
#include <QStringList>

class QAbstractItemView;
class QMenu;

namespace playatlas::shake {

/// Finds the controls of a window by their Qt classes, and works them. It knows no page, so a new
/// control is shaken as soon as it exists.
class Controls {
public:
    Controls(Hands& hands, Dice& dice) : hands_(hands), dice_(dice) {}

    /// What is typed often names one of these.
    void setColumnNames(QStringList names) { columnNames_ = std::move(names); }

    /// Works one visible, enabled control; the less it has been used, the likelier.
    void workOneIn(QWidget& window);
    /// Picks an item of a menu or of a box's list, or now and then backs out.
    void answerPopup(QWidget& popup);
    /// A drag, or a few clicks and Return, as on a map or a chart.
    void drawOn(const QWidget& surface, bool byClicks);

private:
    double freshness(const QString& name) const;
    void work(QWidget& control);
    void workSurface(QWidget& surface);
    void workView(QAbstractItemView& view);
    void typeInto(const QWidget& field, const QString& text);
    void pickFrom(const QMenu& menu);
    void pressSomeKeys();
    QString someText();
    QString someNumber();
    Qt::KeyboardModifiers someModifiers();

    Hands& hands_;
    Dice& dice_;
    QStringList columnNames_;
    QHash<QString, int> uses_;
};

} // namespace playatlas::shake
