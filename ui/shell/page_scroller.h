#pragma once

#include <QScrollArea>

class QStackedWidget;

namespace playatlas {

/// Holds the pages. One that is wider than a small screen scrolls sideways, where it would
/// otherwise push the window's edge out of sight.
class PageScroller : public QScrollArea {
    Q_OBJECT

public:
    explicit PageScroller(QStackedWidget* pages);

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPage();
};

} // namespace playatlas
