#pragma once

#include "core/base/progress.h"
#include "core/study/study.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;
class QTimer;
class QVBoxLayout;

namespace playatlas {

class Banner;
class EpisodeModel;
class Fold;
class InspectorSection;
class Job;

struct Preview {
    Study study;
    QStringList columns; ///< Those to show; all when empty.
    QStringList notices;
    QString caption;
};

/// A form beside a live preview of the table that it would give. It can be accepted only while
/// the preview is that of the form as it stands.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    using Work = std::function<Preview(const Progress&)>;

    PreviewDialog(QWidget* parent, const QString& title, const QString& acceptText);

    InspectorSection* form() const { return form_; }
    /// A sentence or two in the form.
    void explain(const QString& text);
    /// The fields that `addFields` adds to the form go into a fold.
    Fold* addFolded(const QString& title, const std::function<void()>& addFields);
    /// Puts a wide editor above the preview, and above those that are there.
    void addAbovePreview(QWidget* editor);

    /// `makeWork` reads the form on the GUI thread; what it returns runs on a worker.
    void setWork(std::function<Work()> makeWork);
    /// Previews again after a moment. Text fields, lists and boxes below the dialog call it
    /// themselves, if they are there when setWork() is.
    void formChanged();

    QLineEdit* addText(const QString& label, const QString& text = {},
                       const QString& explanation = {});
    QComboBox* addChoice(const QString& label, const QStringList& items,
                         const QString& current = {}, const QString& explanation = {});

    const Study& study() const { return preview_.study; }

Q_SIGNALS:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool forwards) override;

private:
    void startPreview();
    void showPreview(Preview preview);
    void showFailure(const QString& message);

    InspectorSection* form_;
    QVBoxLayout* right_;
    QLabel* caption_;
    Banner* message_;
    EpisodeModel* model_;
    QTableView* view_;
    QPushButton* accept_;
    QTimer* delay_;
    Job* job_;
    std::function<Work()> makeWork_;
    Preview preview_;
    bool touched_ = false;
    bool acceptWhenReady_ = false;
};

/// A few of them, one a line, and how many more there are.
QString firstNotices(const QStringList& notices, qsizetype most);

} // namespace playatlas
