#include "core/table/row_order.h"

#include "core/base/indices.h"
#include "core/base/language.h"

#include <QCollator>

#include <algorithm>
#include <limits>

namespace playatlas {
namespace {

std::vector<std::uint32_t> ranksOfLabels(const Column& column, const Progress& progress) {
    QCollator collator{QLocale(currentLanguage())};
    collator.setNumericMode(true);
    std::vector<QCollatorSortKey> keys;
    keys.reserve(column.labelCount());
    for (std::size_t code = 0; code < column.labelCount(); ++code) {
        progress.report(code, column.labelCount());
        keys.push_back(collator.sortKey(column.label(code)));
    }
    std::vector<std::uint32_t> codes = indicesBelow(keys.size());
    std::ranges::stable_sort(codes, [&](auto a, auto b) { return keys[a] < keys[b]; });
    std::vector<std::uint32_t> ranks(codes.size());
    for (std::uint32_t rank = 0; rank < codes.size(); ++rank) {
        ranks[codes[rank]] = rank;
    }
    return ranks;
}

} // namespace

std::vector<std::uint32_t> sortedRows(const Column& column, std::span<const std::uint32_t> rows,
                                      Qt::SortOrder order, const Progress& progress) {
    const auto ranks =
        column.isNumber() ? std::vector<std::uint32_t>() : ranksOfLabels(column, progress);
    const auto keyOf = [&](std::uint32_t row) {
        if (column.isMissing(row)) {
            return std::numeric_limits<double>::infinity();
        }
        const double value = column.isNumber() ? column.numbers()[row] : ranks[column.codes()[row]];
        return order == Qt::AscendingOrder ? value : -value;
    };
    using Keyed = std::pair<double, std::uint32_t>;
    std::vector<Keyed> keyed(rows.size());
    std::ranges::transform(rows, keyed.begin(), [&](auto row) { return Keyed(keyOf(row), row); });
    std::ranges::stable_sort(keyed, {}, &Keyed::first);
    std::vector<std::uint32_t> sorted(rows.size());
    std::ranges::transform(keyed, sorted.begin(), &Keyed::second);
    return sorted;
}

} // namespace playatlas
