#include "ui/shell/workspace.h"

#include "core/base/wording.h"
#include "ui/pages/data/data_page.h"
#include "ui/pages/preferences/preferences_page.h"
#include "ui/pages/report/report_page.h"
#include "ui/pages/rules/rules_page.h"
#include "ui/pages/types/types_page.h"
#include "ui/shell/episode_drawer.h"
#include "ui/shell/page_scroller.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QButtonGroup>
#include <QFrame>
#include <QHBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTimer>
#include <QToolButton>

namespace playatlas {

QString stepTitle(Step step) {
    const std::array titles{Tr::tr("Data"), Tr::tr("Player types"), Tr::tr("Preferences"),
                            Tr::tr("Rules"), Tr::tr("Report")};
    return titles.at(static_cast<std::size_t>(step));
}

Workspace::Workspace(Study study, QWidget* parent)
    : QWidget(parent), document_(std::move(study)), rail_(new QButtonGroup(this)),
      stack_(new QStackedWidget), drawer_(new EpisodeDrawer(document_)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeRail());
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    auto* pages = new PageScroller(stack_);
    splitter->addWidget(pages);
    splitter->addWidget(drawer_);
    splitter->setStretchFactor(0, 1);
    // A page gives way to the drawer rather than make the window taller.
    pages->setMinimumHeight(300);
    drawer_->hide();
    layout->addWidget(splitter, 1);
    connect(rail_, &QButtonGroup::idClicked, this,
            [this](int index) { showStep(static_cast<Step>(index)); });
    showStep(Step::Data);
    makePagesAhead();
}

Workspace::~Workspace() {
    // The pages refer to the document, which would otherwise go first.
    delete stack_;
    delete drawer_;
}

QWidget* Workspace::makeRail() {
    static constexpr std::array names{"step-data", "step-types", "step-preferences", "step-rules",
                                      "step-report"};
    auto* rail = new QFrame;
    rail->setObjectName("rail");
    auto* column = new QVBoxLayout(rail);
    column->setContentsMargins(6, 12, 6, 12);
    column->setSpacing(4);
    for (const Step step : allSteps) {
        const auto index = static_cast<int>(step);
        QToolButton* button = makeToolButton(names.at(index), stepTitle(step));
        button->setObjectName(names.at(index));
        button->setText(stepTitle(step));
        button->setToolTip(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index))
                               .toString(QKeySequence::NativeText));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({24, 24});
        button->setCheckable(true);
        button->setMinimumWidth(88);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        rail_->addButton(button, index);
        column->addWidget(button);
    }
    column->addStretch();
    return rail;
}

Page* Workspace::makePage(Step step) {
    switch (step) {
    case Step::Data:
        return new DataPage(document_);
    case Step::Types:
        return new TypesPage(document_);
    case Step::Preferences:
        return new PreferencesPage(document_);
    case Step::Rules:
        return new RulesPage(document_);
    case Step::Report:
        break;
    }
    return new ReportPage(document_);
}

Step Workspace::step() const {
    return static_cast<Step>(rail_->checkedId());
}

void Workspace::findColumn() {
    showStep(Step::Data);
    static_cast<DataPage*>(stack_->currentWidget())->findColumn();
}

void Workspace::exportReport() {
    showStep(Step::Report);
    static_cast<ReportPage*>(stack_->currentWidget())->exportReport();
}

void Workspace::makePagesAhead() {
    constexpr std::chrono::milliseconds pause(100);
    QTimer::singleShot(pause, this, [this] {
        if (const auto* unmade = std::ranges::find(pages_, nullptr); unmade != pages_.end()) {
            pageOf(allSteps.at(unmade - pages_.begin()));
            makePagesAhead();
        }
    });
}

Page* Workspace::pageOf(Step step) {
    Page*& page = pages_.at(static_cast<std::size_t>(step));
    if (page == nullptr) {
        page = makePage(step);
        stack_->addWidget(page);
        connect(page, &Page::stepWanted, this, &Workspace::showStep);
    }
    return page;
}

void Workspace::showStep(Step step) {
    Page* page = pageOf(step);
    rail_->button(static_cast<int>(step))->setChecked(true);
    const bool hadKeyboard =
        page != stack_->currentWidget() && stack_->isAncestorOf(QApplication::focusWidget());
    stack_->setCurrentWidget(page);
    // Rather than its first button, which a stray Enter would press.
    if (hadKeyboard) {
        page->setFocus();
    }
}

} // namespace playatlas
