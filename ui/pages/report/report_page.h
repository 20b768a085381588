#pragma once

#include "core/study/report_plan.h"
#include "core/workflow/open_study.h"
#include "ui/widgets/page.h"

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace playatlas {

namespace report {
class SectionCache;
}

class ReportPreview;
class Segments;

/// Previews the report, lets the designer arrange it, and exports it.
class ReportPage : public Page {
    Q_OBJECT

public:
    explicit ReportPage(Document& document);

    /// Asks for a file, and writes the report to it.
    void exportReport();

protected:
    void refresh() override;

private:
    void addInspector();
    void addSectionList();
    void addFormats();
    void editPlan(const QString& description, const std::function<void(ReportPlan&)>& change,
                  const QString& mergeKey = {});
    void moveSection(int by);
    void showPlan();
    void showMissing();
    void markEmptySections();
    void runMissingAnalyses();
    void tellDone(const QString& message);

    void addBeyondMenu();
    std::optional<StudySources> askForNextPlaytest(bool folder);
    void followUp(bool folder);
    void exportModel();
    void applyToTable();

    ReportPreview* preview_;
    QLineEdit* title_;
    QPlainTextEdit* notes_;
    QListWidget* sections_;
    Segments* format_;
    Segments* paper_;
    Banner* oldMap_;
    Banner* missing_;
    Banner* exported_;
    Job* previewing_;
    Job* working_;
    Job* exporting_;
    std::shared_ptr<report::SectionCache> cache_;
    QStringList omissions_; ///< Why analyses could not be run on `omissionsOf_`.
    Study omissionsOf_;
    QString showNext_; ///< The title of a section to scroll to once it is laid out.
};

} // namespace playatlas
