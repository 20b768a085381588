#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace playatlas {

class ManualView;

/// The manual beside its contents, which a search narrows.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent = nullptr);

    /// `path` is from docs/.
    void showPage(const QString& path);

private:
    QWidget* makeSidebar();
    QStringList searchWords() const;
    void listPages();
    void pointAtPage();

    QLineEdit* search_;
    QTreeWidget* contents_;
    ManualView* view_;
};

} // namespace playatlas
