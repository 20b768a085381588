#pragma once

#include "core/rules/bins.h"
#include "core/rules/settings.h"
#include "core/table/table.h"

namespace playatlas::rules {

/// An experience in the episodes with one value, or one range, of a column.
struct VariantResult {
    QString name;
    double position = missingNumber; ///< For a number column, its mean in these episodes.
    Estimate estimate;               ///< Its groups are players.
    std::size_t episodes = 0;
    BinRange range; ///< Of a number column.
};

/// How the variants of one column compare on one experience.
struct Comparison {
    /// The mean of a number; with a value, the share of episodes that have it.
    NamedValue experience;
    QString column;
    ColumnWords experienceWords;
    ColumnWords columnWords;
    bool isCurve = false; ///< The column holds numbers, and the variants are in their order.
    std::vector<VariantResult> variants;
    std::size_t rareValues = 0; ///< Values left out because there are too many to show.

    bool isShare() const { return !experience.value.isEmpty(); }
    /// A mean with its unit, or a percentage.
    QString figure(double value) const;
};

/// Each number experience, and each value of the others, the commonest first.
std::vector<NamedValue> comparableExperiences(const Table& table);

/// `players` are the table's. Counts the episodes in `focus`, if there is one, that were rated.
Comparison compareVariants(const Table& table, const Players& players, const NamedValue& experience,
                           const QString& column, const std::optional<RowSet>& focus = {});

/// "Fun", or "Mood: tense".
QString experienceTitle(const NamedValue& experience, const ColumnWords& words);
/// Names the highest and the lowest variant.
QString comparisonSentence(const Comparison& comparison);

} // namespace playatlas::rules
