#include "ui/widgets/fold.h"

#include "ui/widgets/inspector.h"
#include "ui/widgets/theme.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace playatlas {

Fold::Fold(const QString& title) : title_(new QToolButton), body_(new InspectorSection) {
    title_->setObjectName("fold");
    title_->setText(title);
    title_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(title_);
    layout->addWidget(body_);
    setOpen(false);
    connect(title_, &QToolButton::clicked, this, [this] { setOpen(body_->isHidden()); });
}

void Fold::setOpen(bool open) {
    body_->setVisible(open);
    title_->setIcon(themedIcon(open ? "chevron-down" : "chevron-right"));
}

} // namespace playatlas
