#include "core/io/category_cells.h"

#include "core/base/parallel.h"
#include "core/io/number_cell.h"

#include <QHash>

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

namespace playatlas {
namespace {

/// Past this many labels a column holds names, and names differ however little.
constexpr std::size_t mostLabelsToMerge = 1000;

QString spellingKey(const QString& label) {
    const QString plain = label.normalized(QString::NormalizationForm_KC).simplified();
    // Codes of one letter often use both cases.
    return plain.size() > 1 ? plain.toCaseFolded() : plain;
}

std::string_view yesOrNo(std::string_view label) {
    if (isAnyOf(label, {"true", "yes"})) {
        return "yes";
    }
    return isAnyOf(label, {"false", "no"}) ? "no" : "";
}

/// Gives each label the text that `textOf` has for its code; an empty one is missing.
template <typename TextOf>
Categories respelled(Categories cells, const TextOf& textOf) {
    LabelIndex index(cells.labels.size());
    std::vector<std::int32_t> recoded(cells.labels.size());
    for (std::size_t code = 0; code < recoded.size(); ++code) {
        const std::string text(textOf(cells.labels, code));
        recoded[code] = text.empty() ? missingCode : index.add(text);
    }
    for (std::int32_t& code : cells.codes) {
        code = code == missingCode ? missingCode : recoded[code];
    }
    return {std::move(cells.codes), std::move(index).labels()};
}

template <typename Predicate>
bool anyLabel(const TextList& labels, const Predicate& holds) {
    for (std::size_t code = 0; code < labels.size(); ++code) {
        if (holds(labels.view(code))) {
            return true;
        }
    }
    return false;
}

/// Whether no cell is blank and no two have one hash. For a million ids this takes a fifth of the
/// time of a LabelIndex, since the slots can be fetched ahead and no text is compared.
bool areSurelyDistinct(std::span<const GridRow> rows, std::size_t column) {
    std::vector<std::uint64_t> hashes(rows.size());
    parallelBlocks(rows.size(), 16384, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            hashes[row] =
                rows[row][column].empty() ? 0 : std::hash<std::string_view>()(rows[row][column]);
        }
    });
    std::vector<std::uint64_t> slots(std::bit_ceil(rows.size() * 3 / 2 + 1));
    const std::size_t mask = slots.size() - 1;
    for (std::size_t row = 0; row < hashes.size(); ++row) {
        __builtin_prefetch(&slots[hashes[std::min(row + 16, hashes.size() - 1)] & mask]);
        std::size_t slot = hashes[row] & mask;
        while (slots[slot] != 0 && slots[slot] != hashes[row]) {
            slot = (slot + 1) & mask;
        }
        if (std::exchange(slots[slot], hashes[row]) == hashes[row]) {
            return false;
        }
    }
    return true;
}

} // namespace

Categories spelledCells(const Sheet& sheet, std::size_t column) {
    const std::vector<GridRow>& rows = sheet.body.rows;
    if (areSurelyDistinct(std::span(rows).first(std::min<std::size_t>(rows.size(), 1000)),
                          column) &&
        areSurelyDistinct(rows, column)) {
        Categories ids{std::vector<std::int32_t>(rows.size()), {}};
        std::ranges::iota(ids.codes, 0);
        ids.labels.ends.reserve(rows.size());
        std::ranges::for_each(rows, [&](const GridRow& row) { ids.labels.append(row[column]); });
        return ids;
    }
    LabelIndex index;
    std::vector<std::int32_t> codes;
    codes.reserve(rows.size());
    for (const GridRow& row : rows) {
        codes.push_back(row[column].empty() ? missingCode : index.add(row[column]));
    }
    return {std::move(codes), std::move(index).labels()};
}

Categories mergedSpellings(Categories spelled, QStringList& merged) {
    if (spelled.labels.size() > mostLabelsToMerge) {
        return spelled;
    }
    std::vector<std::size_t> uses(spelled.labels.size());
    for (const std::int32_t code : spelled.codes) {
        if (code != missingCode) {
            ++uses[code];
        }
    }
    QHash<QString, std::size_t> commonest;
    for (std::size_t code = 0; code < uses.size(); ++code) {
        const QString key = spellingKey(spelled.labels.text(code));
        if (!commonest.contains(key) || uses[code] > uses[commonest[key]]) {
            commonest[key] = code;
        }
    }
    return respelled(std::move(spelled), [&](const TextList& labels, std::size_t code) {
        const std::size_t common = commonest[spellingKey(labels.text(code))];
        if (common != code) {
            merged << labels.text(code);
        }
        return labels.text(common).normalized(QString::NormalizationForm_C).toStdString();
    });
}

Categories tidiedCategories(Categories spelled, QStringList& merged) {
    // Beside EU, NA is North America.
    const bool regions =
        anyLabel(spelled.labels, [](std::string_view label) { return label.starts_with("EU"); });
    const bool others = anyLabel(spelled.labels, [](std::string_view label) {
        return !meansMissing(label) && yesOrNo(label).empty();
    });
    const auto meaning = [&](const TextList& labels, std::size_t code) {
        const std::string_view label = labels.view(code);
        const bool missing = meansMissing(label) && !(regions && label == "NA");
        return others && !missing ? label : yesOrNo(label);
    };
    return mergedSpellings(respelled(std::move(spelled), meaning), merged);
}

} // namespace playatlas
