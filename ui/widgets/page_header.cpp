#include "ui/widgets/page_header.h"

#include "ui/widgets/controls.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>

namespace playatlas {
namespace {

constexpr int roomForTitles = 200;

int widthOf(const QWidget* widget) {
    return widget == nullptr || widget->isHidden() ? 0 : widget->sizeHint().width();
}

} // namespace

PageHeader::PageHeader(const QString& title, QWidget* subtitle, QWidget* primary)
    : grid_(new QGridLayout(this)), primary_(primary) {
    auto* titles = new QVBoxLayout;
    titles->setSpacing(1);
    titles->addWidget(makeLabel(title, TextStyle::Title));
    titles->addWidget(subtitle);
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(10);
    grid_->addLayout(titles, 0, 0);
    grid_->addWidget(primary, 0, 2, Qt::AlignVCenter);
    grid_->setColumnStretch(0, 1);
}

void PageHeader::setControl(QWidget* control) {
    control_ = control;
    grid_->addWidget(control, 0, 1, Qt::AlignVCenter);
}

QSize PageHeader::minimumSizeHint() const {
    return {std::max(roomForTitles + widthOf(primary_), widthOf(control_)),
            QWidget::minimumSizeHint().height()};
}

bool PageHeader::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        placeControl();
    }
    return QWidget::event(event);
}

void PageHeader::placeControl() {
    const bool below = width() < roomForTitles + widthOf(control_) + widthOf(primary_);
    if (control_ == nullptr || std::exchange(controlIsBelow_, below) == below) {
        return;
    }
    grid_->removeWidget(control_);
    if (below) {
        grid_->addWidget(control_, 1, 0, 1, -1, Qt::AlignLeft);
    } else {
        setControl(control_);
    }
}

} // namespace playatlas
