#include "core/prepare/join_keys.h"

#include "core/prepare/column_steps.h"
#include "core/table/names.h"

#include <QSet>

#include <algorithm>

namespace playatlas {
namespace {

/// Ratings whose rows repeat cells of particular episodes, such as the level, are of those alone.
Join withNarrowingKeys(const Join& join, const Table& episodes) {
    constexpr qsizetype mostKeys = 4;
    Join narrow = join;
    for (const Column& theirs : join.table.columns()) {
        const auto ours = isFeature(theirs.role()) ? episodes.find(theirs.name()) : std::nullopt;
        if (ours && narrow.keys.size() < mostKeys && !narrow.theirKeys.contains(theirs.name())) {
            narrow.keys << episodes.column(*ours).name();
            narrow.theirKeys << theirs.name();
        }
    }
    if (narrow.keys.size() == join.keys.size()) {
        return join;
    }
    // How many keys the episodes have, and how many of the file's rows have one of them.
    const auto keysAndMatches = [&](const Join& tried) {
        LabelIndex index;
        keyCodes(episodes, tried.keys, index);
        const auto keys = static_cast<std::int32_t>(index.labels().size());
        return std::pair(keys, std::ranges::count_if(keyCodes(tried.table, tried.theirKeys, index),
                                                     [&](std::int32_t code) {
                                                         return code != missingCode && code < keys;
                                                     }));
    };
    const auto [keys, matches] = keysAndMatches(join);
    if (static_cast<std::size_t>(keys) == episodes.rowCount()) {
        return join;
    }
    const auto [narrowKeys, narrowMatches] = keysAndMatches(narrow);
    return narrowKeys > keys && 10 * narrowMatches >= 9 * matches ? narrow : join;
}

} // namespace

std::vector<std::int32_t> keyCodes(const Table& table, const QStringList& keys, LabelIndex& index) {
    std::vector<Column> columns;
    for (const QString& key : keys) {
        columns.push_back(table.named(key).withRole(Role::Id));
    }
    std::vector<std::int32_t> codes(table.rowCount(), missingCode);
    std::string key;
    for (std::size_t row = 0; row < codes.size(); ++row) {
        if (std::ranges::any_of(columns,
                                [&](const Column& column) { return column.isMissing(row); })) {
            continue;
        }
        key.clear();
        for (const Column& column : columns) {
            (key += key.empty() ? "" : "\x1f") +=
                column.heldCategories()->labels.view(column.codes()[row]);
        }
        codes[row] = index.add(key);
    }
    return codes;
}

Join withGuessedKeys(Join join, const Table& episodes) {
    qsizetype mostShared = 0;
    for (const Column& ours : episodes.columns()) {
        if (ours.role() != Role::Id && ours.role() != Role::Player) {
            continue;
        }
        const QStringList labels = labelsInUse(ours);
        const QSet<QString> known(labels.begin(), labels.end());
        for (const Column& theirs : join.table.columns()) {
            const bool sameName = nameKey(theirs.name()) == nameKey(ours.name());
            const bool mayWin =
                sameName ||
                (!theirs.isNumber() && static_cast<qsizetype>(theirs.labelCount()) > mostShared);
            if (!mayWin) {
                continue;
            }
            const qsizetype found = std::ranges::count_if(
                labelsInUse(theirs), [&](const QString& label) { return known.contains(label); });
            if (const qsizetype shared = sameName ? 2 * found + 1 : found; shared > mostShared) {
                mostShared = shared;
                join.keys = {ours.name()};
                join.theirKeys = {theirs.name()};
            }
        }
    }
    const bool rates = !join.keys.isEmpty() && !join.table.withRole(Role::Experience).empty();
    return rates ? withNarrowingKeys(join, episodes) : join;
}

} // namespace playatlas
