#pragma once

#include "ui/pages/types/profiled_types.h"

#include <QWidget>

class QAbstractButton;
class QStackedWidget;
class QTableView;

namespace playatlas {

class FigureView;
class PlayerSplitModel;
class Segments;
class TypeTableModel;

/// Beneath the map: the types, the players, or the curve of forward selection.
class TypeTables : public QWidget {
    Q_OBJECT

public:
    TypeTables();

    void show(ProfiledPointer profiled);
    void setCurrentType(map::TypeIndex type);
    /// Switches between the three; the page puts it just above.
    QWidget* switcher() const;

    QSize sizeHint() const override;
    bool hasHeightForWidth() const override { return false; }

Q_SIGNALS:
    void typePicked(playatlas::map::TypeIndex type);
    void playerPicked(std::size_t player);
    /// How many features of the curve to take.
    void stepPicked(int steps);

private:
    ProfiledPointer profiled_;
    bool following_ = false; ///< The selection is being set from outside, not picked.
    Segments* switcher_;
    QAbstractButton* playersButton_;
    QAbstractButton* curveButton_;
    QStackedWidget* stack_;
    TypeTableModel* typeModel_;
    PlayerSplitModel* playerModel_;
    QTableView* types_;
    QTableView* players_;
    FigureView* curve_;
};

} // namespace playatlas
