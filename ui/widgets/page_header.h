#pragma once

#include <QWidget>

class QGridLayout;

namespace playatlas {

/// A page's titles, a control such as its choice of view, and its primary button. They share a row
/// where they fit; on a small screen the control goes below the others.
class PageHeader : public QWidget {
public:
    PageHeader(const QString& title, QWidget* subtitle, QWidget* primary);

    void setControl(QWidget* control);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void placeControl();

    QGridLayout* grid_;
    QWidget* primary_;
    QWidget* control_ = nullptr;
    bool controlIsBelow_ = false;
};

} // namespace playatlas
