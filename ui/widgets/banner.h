#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace playatlas {

/// An inline message, with perhaps the button that deals with it. Hidden until it has one.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Notice, Warning, Problem };

    explicit Banner(QWidget* parent = nullptr);

    /// An empty message hides the banner.
    void tell(Tone tone, const QString& message, const QString& button = {},
              std::function<void()> action = {});
    QString message() const;

    /// Adds a button that hides the banner until its next message.
    void allowClosing();

Q_SIGNALS:
    void closed();

private:
    QLabel* label_;
    QPushButton* button_;
    std::function<void()> action_;
};

} // namespace playatlas
