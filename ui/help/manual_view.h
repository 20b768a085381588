#pragma once

#include <QTextBrowser>

namespace playatlas {

/// One page of the manual, in the window's style. It follows links within the manual alone.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// `path` is from docs/.
    void showPage(const QString& path);
    QString page() const;
    /// Marks the words wherever they occur, and scrolls to the first.
    void mark(const QStringList& words);

protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();
    void fitPictures();

    QUrl url_;
};

} // namespace playatlas
