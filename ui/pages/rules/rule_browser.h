#pragma once

#include "core/rules/query.h"
#include "ui/pages/rules/shown_rules.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTableView;

namespace playatlas {

class InspectorSection;
class Job;
class RuleChartStrip;
class RuleFilters;
class RuleTableModel;

/// Every rule in a table, with filters and charts. Sorting and filtering happen in a worker.
class RuleBrowser : public QWidget {
    Q_OBJECT

public:
    RuleBrowser(Job& query, Job& exporting, InspectorSection& moreFilters);

    void setRules(ShownRulesPointer shown, std::vector<RuleNote> notes);
    /// Replaces the filters with these rules, which `description` names.
    void showOnly(std::vector<std::uint32_t> indices, const QString& description);
    void clearFilters();
    /// Highlights its row, if it has one.
    void markRule(std::optional<std::uint32_t> index);

Q_SIGNALS:
    void rulePicked(std::uint32_t index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Result;

    void makeTable();
    void fitColumns();
    void query();
    void showResult(Result result);
    void exportShown();

    Job& query_;
    Job& export_;
    ShownRulesPointer shown_;
    std::vector<RuleNote> notes_;
    std::optional<std::uint32_t> marked_;
    QString onlyDescription_;
    bool fitting_ = false;
    bool resizedByHand_ = false;
    bool chartsChosenByHand_ = false;
    bool marking_ = false;
    bool keepScroll_ = false;
    RuleFilters* filters_;
    RuleChartStrip* charts_;
    RuleTableModel* model_;
    QTableView* table_;
    QLabel* count_;
    QPushButton* clear_;
    QCheckBox* showCharts_;
    QPushButton* exportButton_;
};

} // namespace playatlas
