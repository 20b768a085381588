#include "ui/pages/types/type_models.h"

#include "core/base/wording.h"
#include "ui/figures/colours.h"
#include "ui/widgets/controls.h"

#include <QPainter>

#include <ranges>

namespace playatlas {
namespace {

QVariant alignmentOfColumn(int column, int firstNumber = 1) {
    return QVariant::fromValue(Qt::AlignVCenter |
                               (column < firstNumber ? Qt::AlignLeft : Qt::AlignRight));
}

QString markExplanation(double deviations) {
    return (deviations > 0
                ? Tr::tr("Well above the mean of all episodes, by %1 standard deviations.")
                : Tr::tr("Well below the mean of all episodes, by %1 standard deviations."))
        .arg(formatNumber(std::abs(deviations), 2));
}

} // namespace

QIcon typeSwatch(const map::PlayerType& type) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(type.colour));
    painter.drawRoundedRect(4, 4, 24, 24, 6, 6);
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

void TypeTableModel::show(const ProfiledPointer& profiled) {
    beginResetModel();
    table_ = map::typeTableOf(profiled->types(), profiled->profiles, 40);
    swatches_.assign_range(std::views::transform(profiled->types().types, typeSwatch));
    endResetModel();
}

int TypeTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TypeTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.headers.size());
}

QVariant TypeTableModel::data(const QModelIndex& index, int role) const {
    const map::TypeTable::Cell& cell = table_.rows[index.row()][index.column()];
    const bool isType = std::cmp_less(index.row(), swatches_.size());
    const bool marked = std::abs(cell.deviations) >= 0.5;
    const Colours& colours = Colours::current();
    switch (role) {
    case Qt::DisplayRole:
        return marked ? (cell.deviations > 0 ? "▲ " : "▼ ") + cell.text : cell.text;
    case Qt::DecorationRole:
        return isType && index.column() == 0 ? swatches_[index.row()] : QVariant();
    case Qt::ForegroundRole:
        if (marked) {
            return cell.deviations > 0 ? colours.positive : colours.negative;
        }
        return isType ? colours.text : colours.muted;
    case Qt::TextAlignmentRole:
        return alignmentOfColumn(index.column());
    case Qt::ToolTipRole:
        return plainToolTip(marked ? markExplanation(cell.deviations) : cell.text);
    default:
        return {};
    }
}

QVariant TypeTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return table_.headers.value(section);
    }
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole) {
        return plainToolTip(table_.headers.value(section));
    }
    return role == Qt::TextAlignmentRole ? alignmentOfColumn(section) : QVariant();
}

void PlayerSplitModel::show(ProfiledPointer profiled) {
    beginResetModel();
    profiled_ = std::move(profiled);
    endResetModel();
}

int PlayerSplitModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !profiled_
               ? 0
               : static_cast<int>(profiled_->profiles.byPlayer.playerCount());
}

int PlayerSplitModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !profiled_
               ? 0
               : FirstCount + static_cast<int>(profiled_->types().types.size()) + 1;
}

QVariant PlayerSplitModel::typeData(std::size_t type, int role) const {
    const auto& types = profiled_->types().types;
    if (role == Qt::DecorationRole) {
        return type < types.size() ? typeSwatch(types[type]) : QVariant();
    }
    const QString name = type < types.size() ? types[type].name : Tr::tr("No type");
    if (role == Qt::ToolTipRole) {
        return plainToolTip(name);
    }
    return role == Qt::DisplayRole ? name : QVariant();
}

QVariant PlayerSplitModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOfColumn(index.column(), FirstCount);
    }
    if (role != Qt::DisplayRole && role != Qt::DecorationRole && role != Qt::ToolTipRole) {
        return {};
    }
    const auto rows = profiled_->profiles.byPlayer.of(index.row());
    const std::vector<std::size_t> split = profiled_->profiles.splitOf(index.row());
    if (index.column() == UsualType) {
        return typeData(std::ranges::max_element(split) - split.begin(), role);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == Player) {
        return profiled_->study.table().playerName(rows.front());
    }
    const std::size_t count = split[index.column() - FirstCount];
    return count == 0 ? QString()
                      : Tr::tr("%1 (%2)").arg(formatCount(count),
                                              formatPercent(static_cast<double>(count) /
                                                            static_cast<double>(rows.size())));
}

QVariant PlayerSplitModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || !profiled_) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOfColumn(section, FirstCount);
    }
    if (section >= FirstCount) {
        return typeData(section - FirstCount, role);
    }
    const QString title = section == Player ? Tr::tr("Player") : Tr::tr("Usual type");
    return role == Qt::DisplayRole ? title : QVariant();
}

} // namespace playatlas
