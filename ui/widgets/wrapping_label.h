#pragma once

#include <QHash>
#include <QLabel>

#include <tuple>

namespace playatlas {

/// A label that remembers its sizes. A layout asks all its labels again whenever one widget
/// changes, and QLabel would shape its text anew for each answer.
class WrappingLabel : public QLabel {
public:
    QSize sizeHint() const override;
    /// One very long word does not push its neighbours out of the window.
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

private:
    using Basis = std::tuple<QString, QFont, QMargins, QSize, QSize, Qt::Alignment, bool, int, int>;

    /// `question` is a width, or stands for one of the two hints.
    template <typename Measure>
    QSize remembered(int question, const Measure& measure) const;

    mutable Basis basis_;
    mutable QHash<int, QSize> sizes_;
};

} // namespace playatlas
