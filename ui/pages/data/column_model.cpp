#include "ui/pages/data/column_model.h"

#include "core/base/wording.h"
#include "ui/figures/figure.h"
#include "ui/widgets/controls.h"

#include <QPainter>

namespace playatlas {
namespace {

QColor roleColour(Role role) {
    constexpr std::size_t grey = 11;
    static constexpr std::array<std::size_t, allRoles.size()> categories{grey, grey, 3,    1,   4,
                                                                         0,    2,    grey, grey};
    return categoryColour(categories.at(static_cast<std::size_t>(role)))
        .lighter(Colours::current().isDark ? 125 : 100);
}

void paintRole(QPainter& painter, const QRectF& cell, Role role) {
    const Colours& colours = Colours::current();
    const QString title = roleTitle(role);
    painter.setFont(figureFont(12, QFont::Medium));
    const double width =
        std::min(painter.fontMetrics().horizontalAdvance(title) + 20.0, cell.width());
    const QRectF tag(cell.left(), cell.center().y() - 10, width, 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(roleColour(role), role == Role::Ignore ? 0.08 : 0.24));
    painter.drawRoundedRect(tag, 10, 10);
    painter.setPen(role == Role::Ignore ? colours.muted : colours.text);
    drawLabel(painter, tag, Qt::AlignCenter, title);
}

void paintBars(QPainter& painter, const QRectF& cell, const std::vector<std::size_t>& bars,
               Role role) {
    const auto tallest = static_cast<double>(std::ranges::max(bars));
    const double step = std::min(14.0, cell.width() / static_cast<double>(bars.size()));
    double left = cell.left();
    for (const std::size_t bar : bars) {
        const double height =
            bar == 0 ? 0 : std::max(1.0, cell.height() * static_cast<double>(bar) / tallest);
        painter.fillRect(QRectF(left, cell.bottom() - height, step - 1, height),
                         withAlpha(roleColour(role), 0.75));
        left += step;
    }
}

} // namespace

void ColumnModel::setTable(const Table& table) {
    if (table.names() == table_.names()) {
        table_ = table;
        announceChange();
        return;
    }
    beginResetModel();
    table_ = table;
    profiles_.clear();
    endResetModel();
}

void ColumnModel::setProfiles(std::vector<ColumnProfile> profiles) {
    profiles_ = std::move(profiles);
    announceChange();
}

void ColumnModel::announceChange() {
    if (rowCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
    }
}

const ColumnProfile* ColumnModel::profileAt(int row) const {
    return row < std::ssize(profiles_) ? &profiles_[row] : nullptr;
}

int ColumnModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columnCount());
}

int ColumnModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FieldCount;
}

QVariant ColumnModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& column = columnAt(index.row());
    const ColumnProfile* profile = profileAt(index.row());
    const std::array<QString, FieldCount> texts{
        column.words().heading(), roleTitle(column.role()), QString(),
        profile != nullptr && profile->missing > 0 ? formatCount(profile->missing) : QString(),
        profile != nullptr ? profile->values : QString()};
    switch (role) {
    case Qt::DisplayRole:
        return texts.at(index.column());
    case Qt::ToolTipRole:
        if (index.column() == Name && column.words().title != column.name()) {
            return plainToolTip(Tr::tr("%1 (%2)").arg(column.words().title, column.name()));
        }
        return plainToolTip(index.column() == RoleField ? roleExplanation(column.role())
                                                        : texts.at(index.column()));
    case Qt::ForegroundRole:
        return index.column() == Values || column.role() == Role::Ignore ? Colours::current().muted
                                                                         : Colours::current().text;
    default:
        return {};
    }
}

QVariant ColumnModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{Tr::tr("Column"), Tr::tr("Role"), Tr::tr("Shape"), Tr::tr("Missing"),
                             Tr::tr("Values")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section)
                                                                    : QVariant();
}

void ColumnDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    if (index.column() == ColumnModel::RoleField) {
        option->text.clear();
    }
}

void ColumnDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const auto& model = *static_cast<const ColumnModel*>(index.model());
    const Role role = model.columnAt(index.row()).role();
    const ColumnProfile* profile = model.profileAt(index.row());
    const QRectF cell = option.rect.adjusted(8, 6, -8, -6);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (index.column() == ColumnModel::RoleField) {
        paintRole(*painter, cell, role);
    } else if (index.column() == ColumnModel::Shape && profile != nullptr &&
               !profile->bars.empty() && !holdsText(role)) {
        paintBars(*painter, cell, profile->bars, role);
    }
    painter->restore();
}

} // namespace playatlas
