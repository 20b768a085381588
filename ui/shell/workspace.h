#pragma once

#include "ui/widgets/page.h"

class QButtonGroup;

namespace playatlas {

QString stepTitle(Step step);
inline constexpr std::array allSteps{Step::Data, Step::Types, Step::Preferences, Step::Rules,
                                     Step::Report};

/// One open study: its document, the rail of five steps, and their pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(Study study, QWidget* parent = nullptr);
    ~Workspace() override;

    Document& document() { return document_; }
    QWidget& drawer() { return *drawer_; }
    Step step() const;
    void showStep(Step step);
    /// These two go to the page that does it.
    void findColumn();
    void exportReport();

private:
    QWidget* makeRail();
    Page* makePage(Step step);
    Page* pageOf(Step step);
    /// One at a time, since making a page and showing it would together hold up the window.
    void makePagesAhead();

    Document document_;
    QButtonGroup* rail_;
    QStackedWidget* stack_;
    QWidget* drawer_;
    std::array<Page*, allSteps.size()> pages_{};
};

} // namespace playatlas
