#include "ui/pages/preferences/two_line_list.h"

#include "ui/figures/figure.h"
#include "ui/widgets/controls.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace playatlas::preference {
namespace {

class TwoLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return {1, TwoLineList::entryHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Colours& colours = Colours::current();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool focused = option.state.testFlag(QStyle::State_HasFocus);
            painter->setPen(focused ? colours.accent : colours.accentWash);
            painter->setBrush(colours.accentWash);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5), 5, 5);
        }
        const QRectF upper(option.rect.left() + 10, option.rect.top() + 5, option.rect.width() - 18,
                           19);
        painter->setPen(colours.text);
        painter->setFont(figureFont(13, QFont::DemiBold));
        drawLabel(*painter, upper, Qt::AlignVCenter, index.data().toString(), Qt::ElideMiddle);
        painter->setPen(colours.muted);
        painter->setFont(figureFont());
        drawLabel(*painter, upper.translated(0, 17), Qt::AlignVCenter,
                  index.data(Qt::AccessibleDescriptionRole).toString());
        painter->restore();
    }
};

} // namespace

TwoLineList::TwoLineList(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setItemDelegate(new TwoLineDelegate(this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void TwoLineList::setEntries(const std::vector<Entry>& entries, int current) {
    const QSignalBlocker quiet(this);
    while (std::cmp_greater(count(), entries.size())) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; std::cmp_less(row, entries.size()); ++row) {
        QListWidgetItem* own = row < count() ? item(row) : new QListWidgetItem(this);
        own->setText(entries[row].title);
        own->setData(Qt::AccessibleDescriptionRole, entries[row].detail);
        own->setToolTip(plainToolTip(entries[row].title + '\n' + entries[row].detail));
    }
    setCurrentRow(current);
}

} // namespace playatlas::preference
