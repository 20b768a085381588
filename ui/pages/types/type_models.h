#pragma once

#include "core/map/type_table.h"
#include "ui/pages/types/profiled_types.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace playatlas {

/// A rounded square of the type's colour.
QIcon typeSwatch(const map::PlayerType& type);

/// Table I. Its first rows are the types, in order.
class TypeTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const ProfiledPointer& profiled);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    map::TypeTable table_;
    std::vector<QIcon> swatches_;
};

/// For each player, how many of their episodes each type has.
class PlayerSplitModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(ProfiledPointer profiled);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum Section : std::uint8_t { Player, UsualType, FirstCount };

    /// A type's name or swatch; the one past the last is "no type".
    QVariant typeData(std::size_t type, int role) const;

    ProfiledPointer profiled_;
};

} // namespace playatlas
