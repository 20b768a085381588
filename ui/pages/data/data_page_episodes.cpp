#include "ui/pages/data/data_page.h"

#include "core/base/indices.h"
#include "core/base/wording.h"
#include "core/table/row_order.h"
#include "ui/document/job.h"
#include "ui/widgets/episode_model.h"
#include "ui/widgets/sorting.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTableView>

namespace playatlas {

void DataPage::makeEpisodeView() {
    episodeView_->setObjectName("episodes");
    episodeView_->setAccessibleName(Tr::tr("Episodes"));
    episodeView_->setModel(episodes_);
    enableSorting(episodeView_);
    QHeaderView* header = episodeView_->horizontalHeader();
    // With the view's own, the header would ask of each row whether it is selected.
    header->setSelectionModel(new QItemSelectionModel(episodes_, this));
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &DataPage::orderEpisodes);
    connect(episodeView_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &DataPage::selectEpisodes);
    connect(onlySelected_, &QCheckBox::toggled, this, &DataPage::showEpisodes);
}

std::optional<std::vector<std::uint32_t>> DataPage::listedEpisodes() const {
    const Selection& selection = document().selection();
    return onlySelected_->isChecked() && !selection.empty() ? std::optional(selection.rows.rows())
                                                            : std::nullopt;
}

void DataPage::showEpisodes() {
    const bool otherColumns = episodes_->table().names() != study().table().names();
    episodes_->show(study().table(), listedEpisodes());
    QHeaderView* header = episodeView_->horizontalHeader();
    if (otherColumns) {
        header->setSortIndicator(-1, Qt::AscendingOrder);
        fitColumns(episodeView_, study().table());
    } else if (header->sortIndicatorSection() >= 0) {
        orderEpisodes();
    }
}

void DataPage::orderEpisodes() {
    const QHeaderView* header = episodeView_->horizontalHeader();
    const Table table = episodes_->table();
    if (header->sortIndicatorSection() < 0) {
        sorting_->cancel();
        episodes_->show(table, listedEpisodes());
        return;
    }
    sorting_->start(
        Tr::tr("Sorting"),
        [column = table.column(header->sortIndicatorSection()), rows = listedEpisodes(),
         order = header->sortIndicatorOrder()](const Progress& progress) {
            return sortedRows(column, rows ? *rows : indicesBelow(column.size()), order, progress);
        },
        [this, table](std::vector<std::uint32_t> rows) {
            episodes_->show(table, std::move(rows));
        });
}

void DataPage::refreshSelection() {
    episodes_->light(document().selection().rows);
    if (onlySelected_->isChecked()) {
        showEpisodes();
    }
}

void DataPage::selectEpisodes() {
    RowSet rows(study().table().rowCount());
    // Ranges rather than indices, which would be a million for a million rows.
    for (const QItemSelectionRange& range : episodeView_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.insert(episodes_->tableRow(row));
        }
    }
    if (!onlySelected_->isChecked() && !rows.empty()) {
        document().select({std::move(rows), Tr::tr("picked in the table")});
    }
}

} // namespace playatlas
