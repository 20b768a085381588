#include "ui/widgets/inspector.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace playatlas {
namespace {

/// The wheel scrolls the inspector, and changes no setting that happens to pass under the pointer.
class WheelGuard : public QObject {
public:
    explicit WheelGuard(QWidget* field) : QObject(field) {
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(this);
    }

    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }
};

void guardAgainstWheel(QWidget* field) {
    if (qobject_cast<QAbstractSpinBox*>(field) != nullptr ||
        qobject_cast<QAbstractSlider*>(field) != nullptr) {
        new WheelGuard(field);
    }
}

QWidget* labelled(QBoxLayout::Direction direction, const QString& text, QWidget* field,
                  const QString& explanation) {
    const bool beside = direction == QBoxLayout::LeftToRight;
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    layout->setSpacing(beside ? 8 : 4);
    layout->addWidget(makeLabel(text, beside ? TextStyle::Body : TextStyle::Muted), beside ? 1 : 0);
    layout->addWidget(field);
    guardAgainstWheel(field);
    if (beside) {
        field->setFixedWidth(116);
    }
    holder->setToolTip(plainToolTip(explanation));
    field->setAccessibleName(text);
    field->setAccessibleDescription(explanation);
    return holder;
}

} // namespace

InspectorSection::InspectorSection() : layout_(new QVBoxLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(8);
}

void InspectorSection::add(QWidget* widget) {
    layout_->addWidget(widget);
    guardAgainstWheel(widget);
}

void InspectorSection::addField(const QString& label, QWidget* field, const QString& explanation) {
    add(labelled(QBoxLayout::TopToBottom, label, field, explanation));
}

void InspectorSection::addRow(const QString& label, QWidget* field, const QString& explanation) {
    add(labelled(QBoxLayout::LeftToRight, label, field, explanation));
}

void InspectorSection::setFieldVisible(QWidget* field, bool visible) {
    field->parentWidget()->setVisible(visible);
}

Inspector::Inspector(QWidget* parent) : QFrame(parent), layout_(new QVBoxLayout) {
    setFixedWidth(304);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 18, 16, 16);
    column->addLayout(layout_);
    column->addStretch(1);
    layout_->setSpacing(20);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(makeScrollArea(content));
}

InspectorSection* Inspector::addSection(const QString& title) {
    auto* section = new InspectorSection;
    if (!title.isEmpty()) {
        section->add(makeLabel(title, TextStyle::Heading));
    }
    layout_->addWidget(section);
    return section;
}

InspectorSection* Inspector::addFoldedSection(const QString& title) {
    auto* fold = new Fold(title);
    layout_->addWidget(fold);
    return fold->body();
}

} // namespace playatlas
