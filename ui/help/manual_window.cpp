#include "ui/help/manual_window.h"

#include "core/base/wording.h"
#include "ui/help/manual.h"
#include "ui/help/manual_view.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace playatlas {
namespace {

constexpr int pathRole = Qt::UserRole;

QString pathOf(const QTreeWidgetItem& item) {
    return item.data(0, pathRole).toString();
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), contents_(new QTreeWidget), view_(new ManualView) {
    setWindowTitle(Tr::tr("Playatlas manual"));
    view_->setAccessibleName(windowTitle());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeSidebar());
    row->addWidget(view_, 1);
    resize(1080, 700);

    connect(contents_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr && item->parent() != nullptr) {
            view_->showPage(pathOf(*item));
            view_->mark(searchWords());
        }
    });
    connect(search_, &QLineEdit::textChanged, this, [this] {
        listPages();
        if (contents_->currentItem() == nullptr && contents_->topLevelItemCount() > 0) {
            contents_->setCurrentItem(contents_->topLevelItem(0)->child(0));
        }
        view_->mark(searchWords());
    });
    connect(view_, &ManualView::sourceChanged, this, &ManualWindow::pointAtPage);
    new QShortcut(QKeySequence::Find, this, this, [this] {
        search_->setFocus();
        search_->selectAll();
    });
    new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
    listPages();
}

QWidget* ManualWindow::makeSidebar() {
    search_->setObjectName("manualSearch");
    search_->setPlaceholderText(Tr::tr("Search the manual"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    contents_->setAccessibleName(Tr::tr("Contents"));
    contents_->setHeaderHidden(true);
    contents_->setIndentation(0);
    contents_->setItemsExpandable(false);

    QPushButton* back = makeButton(Tr::tr("Back", "to the page before"));
    back->setAutoDefault(false);
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, view_, &ManualView::backward);
    connect(view_, &ManualView::backwardAvailable, back, &QWidget::setEnabled);

    auto* sidebar = new QWidget;
    sidebar->setFixedWidth(250);
    auto* column = new QVBoxLayout(sidebar);
    column->addWidget(search_);
    column->addWidget(contents_, 1);
    column->addWidget(back);
    return sidebar;
}

void ManualWindow::showPage(const QString& path) {
    search_->clear();
    view_->showPage(path);
    show();
    raise();
    activateWindow();
}

QStringList ManualWindow::searchWords() const {
    return search_->text().split(u' ', Qt::SkipEmptyParts);
}

void ManualWindow::listPages() {
    contents_->clear();
    QFont heading = contents_->font();
    heading.setWeight(QFont::DemiBold);
    QTreeWidgetItem* part = nullptr;
    for (const ManualPage& page : manualPages()) {
        if (!mentions(page, searchWords())) {
            continue;
        }
        if (part == nullptr || part->text(0) != page.part) {
            part = new QTreeWidgetItem(contents_, {page.part});
            part->setFlags(Qt::ItemIsEnabled);
            part->setFont(0, heading);
            part->setSizeHint(0, {0, 30});
        }
        auto* item = new QTreeWidgetItem(part, {page.title});
        item->setData(0, pathRole, page.path);
        item->setSizeHint(0, {0, 24});
    }
    contents_->expandAll();
    pointAtPage();
}

void ManualWindow::pointAtPage() {
    const QSignalBlocker quiet(contents_);
    for (QTreeWidgetItemIterator item(contents_); *item != nullptr; ++item) {
        if ((*item)->parent() != nullptr && pathOf(**item) == view_->page()) {
            contents_->setCurrentItem(*item);
        }
    }
}

} // namespace playatlas
