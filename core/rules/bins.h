#pragma once

#include "core/rules/settings.h"
#include "core/table/table.h"

namespace playatlas::rules {

/// A test of one episode, in terms that also apply to another playtest's table.
struct Condition {
    NamedValue name;
    /// Empty for a category. For a number, all its column's cuts; the value names the bin.
    std::vector<double> cuts;

    QString text() const { return name.text(); }
    /// Throws an Error if the table lacks the column or holds another kind of value in it.
    RowSet rowsIn(const Table& table) const;

    bool operator==(const Condition&) const = default;
};

/// A bin's extent as people read it.
struct BinRange {
    double from = missingNumber; ///< Missing for the lowest bin; for the highest, its cut.
    double to = missingNumber;   ///< Missing for the highest bin.
    std::uint8_t digits = 3;     ///< Enough to tell the cuts apart.

    bool isOneValue() const { return from == to; }
    /// In the column's own units, such as "over 41 s".
    QString text(const ColumnWords& words) const;
};

/// "low", "mid" or "high" for people, or the user's words for that end.
QString binWord(const Condition& condition, const ColumnWords& words);
/// "high: over 41", or a category's label.
QString valueTitle(const Condition& condition, const BinRange& range, const ColumnWords& words);
/// A mean of the column's values, with its unit.
QString meanText(double mean, const ColumnWords& words);

enum class CutOrigin : std::uint8_t { EqualFrequency, Rebalanced, Moved };

/// One bin of a number column, or one label of a category column.
struct Bin {
    std::uint32_t episodes = 0;
    double lowest = missingNumber;
    double highest = missingNumber;
    bool dropped = false; ///< So common that it would turn up in every rule.
};

/// How a column's cells become conditions.
class ColumnBins {
public:
    /// `rated` decides which values dominate, so that unrated episodes change no rule.
    ColumnBins(Column column, const MovedCuts& moved, const RowSet& rated);

    const Column& column() const { return column_; }
    const std::vector<double>& cuts() const { return cuts_; }
    CutOrigin origin() const { return origin_; }
    /// None for a number column without a cut.
    const std::vector<Bin>& bins() const { return bins_; }

    /// The row's bin, or missingCode.
    std::int32_t binAt(std::size_t row) const;
    Condition condition(std::size_t bin) const;
    BinRange range(std::size_t bin) const;
    QString title(std::size_t bin) const;
    /// The first few of them in a line.
    QString titles() const;
    /// What was dropped, recut or left out, in a sentence; empty if nothing was.
    QString remark() const;

private:
    void chooseCuts(const MovedCuts& moved);
    void fillBins();
    void dropDominant(const RowSet& rated);
    std::uint8_t digitsForCuts() const;

    Column column_;
    std::vector<double> cuts_;
    CutOrigin origin_ = CutOrigin::EqualFrequency;
    std::vector<Bin> bins_;
    bool wholeNumbers_ = true;
};

bool takesPartInRules(const Column& column);

/// The episodes with at least one rating; all of them in a table that has no rating.
RowSet ratedEpisodes(const Table& table);

/// The bins of every feature and experience, in the table's order.
std::vector<ColumnBins> binColumns(const Table& table, const MovedCuts& moved);

} // namespace playatlas::rules
