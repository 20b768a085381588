#pragma once

#include <QWidget>

class QToolButton;

namespace playatlas {

class InspectorSection;

/// A section that shows just its title until that is clicked. The title button is named `fold`.
class Fold : public QWidget {
    Q_OBJECT

public:
    explicit Fold(const QString& title);

    InspectorSection* body() const { return body_; }
    void setOpen(bool open);

private:
    QToolButton* title_;
    InspectorSection* body_;
};

} // namespace playatlas
