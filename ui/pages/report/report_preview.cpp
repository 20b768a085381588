#include "ui/pages/report/report_preview.h"

#include "core/base/wording.h"
#include "ui/widgets/clipboard.h"
#include "ui/widgets/figure_view.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace playatlas {
namespace {

constexpr int pageGap = 14;

void copyListing(const report::Listing& listing) {
    std::vector<QStringList> rows{listing.headers};
    for (const std::vector<report::Cell>& row : listing.rows) {
        QStringList& texts = rows.emplace_back();
        for (const report::Cell& cell : row) {
            texts << cell.text;
        }
    }
    copyRows(rows);
}

} // namespace

ReportPreview::ReportPreview(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Preview of the report"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setSingleStep(30);
}

void ReportPreview::setReport(std::shared_ptr<const report::PagedReport> paged) {
    paged_ = std::move(paged);
    layOutPages();
}

void ReportPreview::scrollToSection(const QString& title) {
    if (paged_ && paged_->sectionStarts.contains(title)) {
        const auto [page, y] = paged_->sectionStarts[title];
        verticalScrollBar()->setValue(verticalScrollBar()->value() + pageRect(page).top() +
                                      qRound(y * scale()) - pageGap);
    }
}

double ReportPreview::scale() const {
    return std::clamp((viewport()->width() - 8) / paged_->pageSize.width(), 0.1, 1.2);
}

QRect ReportPreview::pageRect(std::size_t page) const {
    const QSize size = (paged_->pageSize * scale()).toSize();
    const int top = 1 + static_cast<int>(page) * (size.height() + pageGap);
    return {{(viewport()->width() - size.width()) / 2, top - verticalScrollBar()->value()}, size};
}

void ReportPreview::layOutPages() {
    painted_.clear();
    if (paged_) {
        const int end = pageRect(paged_->pages.size()).top() + verticalScrollBar()->value();
        verticalScrollBar()->setRange(0, std::max(0, end - viewport()->height()));
        verticalScrollBar()->setPageStep(viewport()->height());
    }
    viewport()->update();
}

void ReportPreview::resizeEvent(QResizeEvent* /*event*/) {
    layOutPages();
}

void ReportPreview::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setPen(hasFocus() ? Colours::current().accent : Colours::current().border);
    for (std::size_t page = 0; paged_ && page < paged_->pages.size(); ++page) {
        const QRect place = pageRect(page);
        if (!place.intersects(event->rect())) {
            continue;
        }
        if (!painted_.contains(page)) {
            auto image =
                std::make_unique<QImage>(place.size() * devicePixelRatio(), QImage::Format_RGB32);
            image->setDevicePixelRatio(devicePixelRatio());
            image->fill(Colours::light().surface);
            {
                QPainter onPage(image.get());
                onPage.scale(scale(), scale());
                paged_->paintPage(onPage, page);
            }
            painted_.insert(page, image.release());
        }
        painter.drawImage(place.topLeft(), *painted_[page]);
        painter.drawRect(place.adjusted(-1, -1, 0, 0));
    }
}

void ReportPreview::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    for (std::size_t page = 0; paged_ && page < paged_->pages.size(); ++page) {
        const QPointF point = QPointF(event->pos() - pageRect(page).topLeft()) / scale();
        for (const report::Mark& mark : paged_->pages[page]) {
            if (mark.figure && mark.box.contains(point)) {
                addFigureActions(menu, this, mark.figure, mark.box.size() / mark.figureScale);
            } else if (mark.listing && mark.box.contains(point)) {
                menu.addAction(Tr::tr("Copy table"), this,
                               [listing = mark.listing] { copyListing(*listing); });
            }
        }
    }
    if (!menu.isEmpty()) {
        menu.exec(event->globalPos());
    }
}

} // namespace playatlas
