#pragma once

#include "core/base/progress.h"
#include "ui/widgets/page.h"

class QCheckBox;
class QLineEdit;
class QMenu;
class QTableView;

namespace playatlas {

class ColumnModel;
class ColumnPanel;
class EpisodeModel;
class InspectorSection;
class Segments;

/// The table as it was understood: its columns and their roles, its episodes, and the files and
/// steps that prepare it.
class DataPage : public Page {
    Q_OBJECT

public:
    explicit DataPage(Document& document);

    /// Puts the keyboard in the box that filters the columns.
    void findColumn();

protected:
    void refresh() override;
    void refreshSelection() override;

private:
    using Change = std::function<Study(const Study&, const Progress&)>;

    QWidget* makeViews();
    void makeEpisodeView();
    QLayout* makeTools(QStackedWidget* views);
    void addInspector();
    QMenu* makePrepareMenu();
    QMenu* makeFilesMenu();
    void showAnswers();
    void showNotices(bool all);
    void showSteps();
    /// None stands for all.
    std::optional<std::vector<std::uint32_t>> listedEpisodes() const;
    void showEpisodes();
    void orderEpisodes();
    void showColumnPanel();
    /// Keeps the selection, or moves it to the first column that a step has added.
    void showColumns();
    void fitNames();
    void filterColumns();
    void offerRoles(const QModelIndex& index);

    std::vector<std::size_t> selectedColumns() const;
    void chooseRole(Role role);
    void selectEpisodes();
    /// Takes the table and the pairs of `changed`, as one undo step.
    void adopt(const QString& description, const Study& changed, const QString& mergeKey = {});
    /// Runs a change of the data on a worker, and adopts it.
    void startChange(const QString& description, const Change& change);
    using Ask = std::optional<Study> (*)(QWidget*, const Study&, const QStringList&);
    /// Runs a step's dialog on the selected columns, and adopts what it gives.
    void askForStep(const QString& description, Ask ask);
    void attachPairs();
    void loadRolesOrSteps();

    ColumnModel* columns_;
    EpisodeModel* episodes_;
    QTableView* columnView_;
    QTableView* episodeView_;
    Segments* segments_;
    QLineEdit* filter_;
    QCheckBox* onlySelected_;
    ColumnPanel* panel_;
    QLabel* answers_;
    QPushButton* detachPairs_;
    QPushButton* reopenNotices_;
    InspectorSection* stepsSection_ = nullptr;
    QVBoxLayout* steps_;
    Banner* simulated_;
    Banner* notices_;
    Job* profiling_;
    Job* sorting_;
    Job* changing_;
    Job* writing_;
    std::shared_ptr<const Episodes> shown_;
    QStringList closedNotices_;
};

} // namespace playatlas
