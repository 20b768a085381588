#include "ui/widgets/banner.h"

#include "core/base/wording.h"
#include "ui/widgets/controls.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

#include <array>

namespace playatlas {

Banner::Banner(QWidget* parent)
    : QFrame(parent), label_(makeLabel()), button_(makeButton({}, ButtonStyle::Link)) {
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 7, 8, 7);
    layout->addWidget(label_, 1);
    layout->addWidget(button_);
    // A copy, since the action may put up another message.
    connect(button_, &QPushButton::clicked, this, [this] {
        const auto action = action_;
        action();
    });
    hide();
}

void Banner::tell(Tone tone, const QString& message, const QString& button,
                  std::function<void()> action) {
    static constexpr std::array names{"notice", "warning", "problem"};
    setStyleProperty(this, "tone", names.at(static_cast<std::size_t>(tone)));
    // Messages are shared with the command line, whose options mean nothing here.
    static const QRegularExpression option(R"( ?[(（]--[a-z][^)）]*[)）])");
    label_->setText(QString(message).remove(option));
    button_->setText(button);
    button_->setVisible(static_cast<bool>(action));
    action_ = std::move(action);
    setVisible(!message.isEmpty());
}

void Banner::allowClosing() {
    QToolButton* close = makeToolButton("close", Tr::tr("Hide this message"));
    close->setStyleSheet("padding: 0;");
    layout()->addWidget(close);
    connect(close, &QToolButton::clicked, this, [this] {
        hide();
        Q_EMIT closed();
    });
}

QString Banner::message() const {
    return isHidden() ? QString() : label_->text();
}

} // namespace playatlas
