#include "ui/widgets/episode_model.h"

#include "core/base/wording.h"
#include "ui/figures/colours.h"
#include "ui/widgets/controls.h"

#include <QTableView>

namespace playatlas {
namespace {

QString shownCell(const Column& column, std::size_t row) {
    const ColumnWords& words = column.words();
    if (!column.isNumber() || column.isMissing(row) || words.isDate) {
        return column.text(row);
    }
    const double value = column.numbers()[row];
    return words.steps.isEmpty() ? formatNumber(value, 6) : words.amount(value);
}

/// In widths of a digit. Chinese, Japanese and Korean letters take nearly two.
qsizetype roughWidth(const QString& text) {
    return text.size() +
           std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x2e80; });
}

Qt::Alignment alignmentOf(const Column& column) {
    const bool figures = column.isNumber() && column.words().steps.isEmpty();
    return Qt::AlignVCenter | (figures ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

void EpisodeModel::show(Table table, std::optional<std::vector<std::uint32_t>> rows) {
    beginResetModel();
    table_ = std::move(table);
    rows_ = std::move(rows);
    endResetModel();
}

void EpisodeModel::light(RowSet rows) {
    lit_ = rows.empty() ? RowSet() : std::move(rows);
    if (rowCount() > 0 && columnCount() > 0) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1),
                           {Qt::ForegroundRole});
    }
}

int EpisodeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_ ? rows_->size() : table_.rowCount());
}

int EpisodeModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columnCount());
}

QVariant EpisodeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Column& column = table_.column(index.column());
    const std::size_t row = tableRow(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return shownCell(column, row).left(300).simplified();
    case Qt::ToolTipRole:
        return column.isNumber() ? QString() : plainToolTip(column.text(row).left(2000));
    case Qt::TextAlignmentRole:
        return alignmentOf(column).toInt();
    case Qt::ForegroundRole:
        if (lit_.rowCount() == 0) {
            return {};
        }
        return lit_.contains(row) ? Colours::current().accent
                                  : withAlpha(Colours::current().muted, 0.7);
    default:
        return {};
    }
}

QVariant EpisodeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = table_.column(section);
    switch (role) {
    case Qt::DisplayRole:
        return column.words().heading();
    case Qt::ToolTipRole:
        return plainToolTip(Tr::tr("%1: %2").arg(column.name(), roleTitle(column.role())));
    case Qt::TextAlignmentRole:
        return alignmentOf(column).toInt();
    default:
        return {};
    }
}

void fitColumns(QTableView* view, const Table& table) {
    constexpr std::size_t rowsToMeasure = 8;
    const int letter = view->fontMetrics().horizontalAdvance(u'0');
    for (int index = 0; const Column& column : table.columns()) {
        qsizetype letters = roughWidth(column.words().heading());
        for (std::size_t row = 0; row < std::min(rowsToMeasure, table.rowCount()); ++row) {
            letters = std::max(letters, roughWidth(shownCell(column, row).left(50)));
        }
        view->setColumnWidth(index++,
                             static_cast<int>(std::clamp<qsizetype>(letters, 5, 44)) * letter + 26);
    }
}

} // namespace playatlas
