#include "core/table/column.h"

#include "core/base/fingerprint.h"
#include "core/base/indices.h"
#include "core/base/wording.h"

#include <algorithm>

namespace playatlas {
namespace {

template <typename TextOfRow>
Categories categorise(std::size_t rows, const TextOfRow& textOfRow) {
    LabelIndex index;
    std::vector<std::int32_t> codes(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        const QString text = textOfRow(row);
        codes[row] = text.isEmpty() ? missingCode : index.add(text.toStdString());
    }
    return {std::move(codes), std::move(index).labels()};
}

QString numberText(double number) {
    return isMissing(number) ? QString() : exactNumber(number);
}

template <typename T>
std::shared_ptr<const T> frozen(T value) {
    return std::make_shared<const T>(std::move(value));
}

} // namespace

Column::Column(QString name, Role role, std::shared_ptr<const std::vector<double>> numbers,
               std::shared_ptr<const Categories> categories)
    : name_(std::move(name)), words_{name_}, role_(role), numbers_(std::move(numbers)),
      categories_(std::move(categories)) {
    if (isNumber()) {
        cellsFingerprint_ = Fingerprint().add(*numbers_).value();
        return;
    }
    if (!categories_) {
        categories_ = frozen(categorise(
            numbers_->size(), [&](std::size_t row) { return numberText((*numbers_)[row]); }));
    }
    cellsFingerprint_ = Fingerprint()
                            .add(categories_->codes)
                            .add(categories_->labels.ends)
                            .addBytes(std::as_bytes(std::span(categories_->labels.bytes)))
                            .value();
}

Column Column::ofNumbers(QString name, Role role, std::vector<double> numbers) {
    return {std::move(name), role, frozen(std::move(numbers)), nullptr};
}

Column Column::ofCategories(QString name, Role role, Categories categories) {
    return {std::move(name), role, nullptr, frozen(std::move(categories))};
}

Column Column::ofCategories(QString name, Role role, std::vector<std::int32_t> codes,
                            const QStringList& labels) {
    Categories categories{std::move(codes), {}};
    for (const QString& label : labels) {
        categories.labels.append(label.toStdString());
    }
    return ofCategories(std::move(name), role, std::move(categories));
}

Column Column::ofTexts(QString name, Role role, const QStringList& texts) {
    return ofCategories(std::move(name), role,
                        categorise(texts.size(), [&](std::size_t row) { return texts[row]; }));
}

Column Column::ofSpelledNumbers(QString name, Role role, std::vector<double> numbers,
                                Categories spelling) {
    return {std::move(name), role, frozen(std::move(numbers)), frozen(std::move(spelling))};
}

Kind Column::kind() const {
    return numbers_ && !holdsText(role_) ? Kind::Number : Kind::Category;
}

std::size_t Column::size() const {
    return numbers_ ? numbers_->size() : categories_->codes.size();
}

bool Column::isMissing(std::size_t row) const {
    return isNumber() ? playatlas::isMissing(numbers()[row]) : codes()[row] == missingCode;
}

std::size_t Column::missingCount() const {
    return isNumber() ? std::ranges::count_if(
                            numbers(), [](double value) { return playatlas::isMissing(value); })
                      : std::ranges::count(codes(), missingCode);
}

QString Column::text(std::size_t row) const {
    if (isNumber()) {
        return words_.isDate && !isMissing(row) ? dateText(numbers()[row])
                                                : numberText(numbers()[row]);
    }
    return isMissing(row) ? QString() : label(codes()[row]);
}

Column Column::withRole(Role role) const {
    if (numbers_ && holdsText(role) != holdsText(role_)) {
        return Column(name_, role, numbers_, categories_).withWords(words_);
    }
    Column changed = *this;
    changed.role_ = role;
    return changed;
}

Column Column::withName(QString name) const {
    Column changed = *this;
    changed.words_.title = words_.title == name_ ? name : words_.title;
    changed.name_ = std::move(name);
    return changed;
}

Column Column::withWords(ColumnWords words) const {
    Column changed = *this;
    changed.words_ = std::move(words);
    if (changed.words_.title.isEmpty()) {
        changed.words_.title = name_;
    }
    return changed;
}

Column Column::withRows(std::span<const std::uint32_t> rows) const {
    return Column(name_, role_, numbers_ ? frozen(itemsAt(*numbers_, rows)) : nullptr,
                  categories_
                      ? frozen(Categories{itemsAt(categories_->codes, rows), categories_->labels})
                      : nullptr)
        .withWords(words_);
}

std::uint64_t Column::fingerprint() const {
    return Fingerprint().add(name_).add(role_).add(cellsFingerprint_).value();
}

} // namespace playatlas
