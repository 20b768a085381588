#include "ui/widgets/wrapping_label.h"

#include <limits>

namespace playatlas {
namespace {

constexpr int sizeHintQuestion = std::numeric_limits<int>::min();
constexpr int minimumSizeQuestion = sizeHintQuestion + 1;

} // namespace

template <typename Measure>
QSize WrappingLabel::remembered(int question, const Measure& measure) const {
    if (text().isEmpty()) {
        return measure();
    }
    constexpr qsizetype mostRemembered = 32;
    ensurePolished();
    Basis now{text(),      font(),     contentsMargins(), minimumSize(), maximumSize(),
              alignment(), wordWrap(), margin(),          indent()};
    if (now != basis_ || sizes_.size() > mostRemembered) {
        basis_ = std::move(now);
        sizes_.clear();
    }
    if (!sizes_.contains(question)) {
        const QSize size = measure();
        sizes_.insert(question, size);
    }
    return sizes_.value(question);
}

QSize WrappingLabel::sizeHint() const {
    return remembered(sizeHintQuestion, [this] { return QLabel::sizeHint(); });
}

QSize WrappingLabel::minimumSizeHint() const {
    constexpr int widestWord = 150;
    const QSize size =
        remembered(minimumSizeQuestion, [this] { return QLabel::minimumSizeHint(); });
    return wordWrap() ? size.boundedTo({widestWord, size.height()}) : size;
}

int WrappingLabel::heightForWidth(int width) const {
    return remembered(width, [&] { return QSize(width, QLabel::heightForWidth(width)); }).height();
}

} // namespace playatlas
