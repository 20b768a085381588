#include "ui/pages/types/feature_list.h"

#include "core/base/wording.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSet>

namespace playatlas {

FeatureList::FeatureList() : search_(new QLineEdit), list_(new QListWidget) {
    search_->setObjectName("featureSearch");
    search_->setPlaceholderText(Tr::tr("Search"));
    search_->setAccessibleName(Tr::tr("Search the features"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("features");
    list_->setAccessibleName(Tr::tr("Features of the map"));
    list_->setFixedHeight(190);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setTextElideMode(Qt::ElideMiddle);

    auto* row = new QHBoxLayout;
    row->addWidget(search_, 1);
    for (const Qt::CheckState state : {Qt::Checked, Qt::Unchecked}) {
        QPushButton* button = makeButton(state == Qt::Checked ? Tr::tr("All", "features")
                                                              : Tr::tr("None", "features"),
                                         ButtonStyle::Link);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, state] { tickListed(state); });
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(list_);

    connect(search_, &QLineEdit::textChanged, this, &FeatureList::filter);
    connect(list_, &QListWidget::itemChanged, this, &FeatureList::announce);
}

/// Items are reused, since this may run inside the signal of the one that was just ticked.
void FeatureList::setFeatures(const Table& table, const QStringList& ticked) {
    const QScopedValueRollback filling(filling_, true);
    const QSet<QString> wanted(ticked.begin(), ticked.end());
    int row = 0;
    for (const Column& column : table.columns()) {
        const bool on = wanted.contains(column.name());
        if (column.isNumber() && (isFeature(column.role()) || on)) {
            QListWidgetItem* item =
                row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            item->setText(column.words().title);
            item->setToolTip(plainToolTip(column.words().title));
            item->setData(Qt::UserRole, column.name());
            item->setCheckState(on ? Qt::Checked : Qt::Unchecked);
            ++row;
        }
    }
    while (list_->count() > row) {
        delete list_->takeItem(row);
    }
    filter();
}

void FeatureList::filter() {
    for (int row = 0; row < list_->count(); ++row) {
        const bool hidden =
            !list_->item(row)->text().contains(search_->text(), Qt::CaseInsensitive);
        if (list_->isRowHidden(row) != hidden) {
            list_->setRowHidden(row, hidden);
        }
    }
}

void FeatureList::tickListed(Qt::CheckState state) {
    {
        const QScopedValueRollback filling(filling_, true);
        for (int row = 0; row < list_->count(); ++row) {
            if (!list_->isRowHidden(row)) {
                list_->item(row)->setCheckState(state);
            }
        }
    }
    announce();
}

void FeatureList::announce() {
    if (filling_) {
        return;
    }
    QStringList names;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            names << list_->item(row)->data(Qt::UserRole).toString();
        }
    }
    Q_EMIT ticked(names);
}

} // namespace playatlas
