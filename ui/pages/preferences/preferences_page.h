#pragma once

#include "ui/widgets/page.h"

namespace playatlas {

namespace preference {
class AnswersView;
class BlockList;
class ChoicesPanel;
class CompareView;
class FindingsView;
class RunList;
class RunQueue;
} // namespace preference

class Segments;
struct KeptRun;
struct PreferenceInputs;

class PreferencesPage : public Page {
    Q_OBJECT

public:
    explicit PreferencesPage(Document& document);

protected:
    void refresh() override;

private:
    enum View : std::uint8_t { AnswersTab, FindingsTab, CompareTab, TablesTab };

    QWidget* makeContent();
    void learn(bool replicate);
    void askForPairsFile();
    std::shared_ptr<const KeptRun> shownRun() const;
    void showState(const KeptRun* run, const PreferenceInputs& now);
    /// Returns what the current view lacks, if it cannot be shown.
    std::optional<Invitation> fillView(const std::shared_ptr<const KeptRun>& run,
                                       const PreferenceInputs& now);

    Segments* views_;
    Banner* state_;
    Job* reading_;
    preference::RunQueue* queue_;
    preference::RunList* runList_;
    preference::ChoicesPanel* choices_;
    QStackedWidget* stack_;
    preference::AnswersView* answers_;
    preference::FindingsView* findings_;
    preference::CompareView* compare_;
    preference::BlockList* tables_;
    std::uint32_t shownNumber_ = 0; ///< Where no run has it, the leading run is shown.
    bool visited_ = false;
};

} // namespace playatlas
