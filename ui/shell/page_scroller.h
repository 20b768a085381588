#pragma once

#include <QScrollArea>

class QStackedWidget;

namespace playatlas {

/// Holds the pages. One that is too large for a small screen scrolls, where it would otherwise be
/// crushed or push the window's edge out of sight.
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
