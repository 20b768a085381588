#pragma once

#include <QWidget>

class QVBoxLayout;

namespace playatlas {

/// What the window shows before a study is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget* parent = nullptr);

    void showRecentFiles();

Q_SIGNALS:
    void openWanted();
    void folderWanted();
    void logsWanted(bool folder);
    void exampleWanted();
    void fileWanted(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons();

    QVBoxLayout* recent_;
};

} // namespace playatlas
