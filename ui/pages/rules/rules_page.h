#pragma once

#include "ui/widgets/page.h"

class QStackedWidget;

namespace playatlas {

class BinsView;
class FindingsView;
class InspectorSection;
class MiningPanel;
class OverviewView;
class RuleBrowser;
class RulePanel;
class Segments;
struct ShownRules;

namespace rules {
struct Settings;
}

class RulesPage : public Page {
    Q_OBJECT

public:
    explicit RulesPage(Document& document);

protected:
    void refresh() override;
    void refreshSelection() override;

private:
    enum View : std::uint8_t { Findings, Overview, AllRules, Bins };
    enum Panel : std::uint8_t { Mining, Filters, OneRule };

    void connectViews();
    void changeSettings(const rules::Settings& settings, const QString& description,
                        bool continues);
    /// Mines unless the rules are up to date and await their test, and then tests them.
    void run();
    void runAsNewStep();
    QString mergeKey() const;
    void updateShownRules();
    /// What the current view lacks, if it cannot be shown.
    std::optional<Invitation> lackOf(int view);
    void browseAll();
    void showView();
    void showPanel();
    void showBanner();

    Job* job_;
    Banner* banner_;
    Segments* viewChoice_;
    Segments* panelChoice_;
    MiningPanel* mining_;
    InspectorSection* filters_;
    InspectorSection* ruleSection_;
    RulePanel* rule_;
    FindingsView* findings_;
    OverviewView* overview_;
    RuleBrowser* browser_;
    BinsView* bins_;
    QStackedWidget* views_;
    std::shared_ptr<const ShownRules> shown_;
    Study shownFrom_;
    int step_ = 0; ///< A change of settings and the results that follow are one step to undo.
};

} // namespace playatlas
