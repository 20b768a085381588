#include "ui/shell/page_scroller.h"

#include <QEvent>
#include <QStackedWidget>

namespace playatlas {

PageScroller::PageScroller(QStackedWidget* pages) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidget(pages);
    connect(pages, &QStackedWidget::currentChanged, this, &PageScroller::fitPage);
}

bool PageScroller::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        fitPage();
    }
    return QScrollArea::event(event);
}

void PageScroller::resizeEvent(QResizeEvent* event) {
    fitPage();
    QScrollArea::resizeEvent(event);
}

void PageScroller::fitPage() {
    auto* pages = qobject_cast<QStackedWidget*>(widget());
    if (pages != nullptr && pages->currentWidget() != nullptr) {
        pages->resize(viewport()->size().expandedTo(pages->currentWidget()->minimumSizeHint()));
    }
}

} // namespace playatlas
