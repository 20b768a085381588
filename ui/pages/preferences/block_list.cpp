#include "ui/pages/preferences/block_list.h"

#include "core/base/wording.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QTableView>
#include <QVBoxLayout>

namespace playatlas::preference {

namespace {

constexpr int columnAir = 12;
constexpr int widestColumn = 320;

} // namespace

BlockList::BlockList() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
}

void BlockList::setBlocks(const report::Blocks& blocks) {
    clearLayout(layout());
    for (const report::Block& block : blocks) {
        std::visit([this](const auto& own) { add(own); }, block);
    }
    setVisible(!blocks.empty());
}

void BlockList::add(QWidget* widget) {
    layout()->addWidget(widget);
    // At once, or the list would be empty for a moment and the page would scroll to its top.
    widget->show();
}

void BlockList::add(const report::Heading& heading) {
    add(makeLabel(heading.text, TextStyle::Heading));
}

void BlockList::add(const report::Paragraph& paragraph) {
    using Tone = report::Paragraph::Tone;
    if (paragraph.tone == Tone::Caution) {
        auto* banner = new Banner(this);
        banner->tell(Banner::Tone::Warning, paragraph.text);
        add(banner);
        return;
    }
    QLabel* label = makeLabel(paragraph.text,
                              paragraph.tone == Tone::Aside ? TextStyle::Muted : TextStyle::Body);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    add(label);
}

void BlockList::add(const report::Bullets& bullets) {
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < bullets.items.size(); ++row) {
        QLabel* text = makeLabel(bullets.items[row]);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        grid->addWidget(makeLabel(QStringLiteral("•"), TextStyle::Muted), row, 0, Qt::AlignTop);
        grid->addWidget(text, row, 1);
    }
    add(list);
}

void BlockList::add(const report::Picture& picture) {
    auto* view = new FigureView(picture.figure);
    view->setAccessibleName(picture.caption.isEmpty() ? Tr::tr("Chart") : picture.caption);
    add(view);
    if (!picture.caption.isEmpty()) {
        add(makeLabel(picture.caption, TextStyle::Caption));
    }
}

void BlockList::add(const report::Listing& listing) {
    if (!listing.caption.isEmpty()) {
        add(report::Heading{listing.caption});
    }
    QTableView* view = makeTableView();
    auto* model = new QStandardItemModel(view);
    model->setHorizontalHeaderLabels(listing.headers);
    for (const std::vector<report::Cell>& cells : listing.rows) {
        QList<QStandardItem*> items;
        for (const report::Cell& cell : cells) {
            items << new QStandardItem(cell.text);
            items.back()->setToolTip(plainToolTip(cell.text));
        }
        model->appendRow(items);
    }
    view->setModel(model);
    view->setAccessibleName(listing.caption.isEmpty() ? listInWords(listing.headers)
                                                      : listing.caption);
    view->setTextElideMode(Qt::ElideMiddle);

    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    add(view);
    view->resizeColumnsToContents();
    for (int column = 0; column < model->columnCount(); ++column) {
        view->setColumnWidth(column, std::min(view->columnWidth(column) + columnAir, widestColumn));
    }
    view->horizontalHeader()->setStretchLastSection(true);
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() +
                         view->verticalHeader()->length() +
                         view->horizontalScrollBar()->sizeHint().height() + 2 * view->frameWidth());
}

} // namespace playatlas::preference
