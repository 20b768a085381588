#include "core/rules/bins.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/rules/cuts.h"
#include "core/table/cells.h"

#include <algorithm>

namespace playatlas::rules {
namespace {

constexpr std::size_t dominantPercent = 70;

QString binName(std::size_t bin, std::size_t cutCount) {
    if (bin == 0) {
        return QStringLiteral("low");
    }
    return bin == cutCount ? QStringLiteral("high") : QStringLiteral("mid");
}

std::size_t largestBin(std::span<const double> present, std::span<const double> cuts) {
    std::array<std::size_t, 3> sizes{};
    for (const double value : present) {
        ++sizes[binOf(value, cuts)];
    }
    return std::ranges::max(sizes);
}

} // namespace

RowSet Condition::rowsIn(const Table& table) const {
    const Column& column = table.named(name.column);
    if (cuts.empty() && !column.isNumber()) {
        const std::int32_t code = codeOfLabel(column, name.value);
        return RowSet::where(column.size(), [&](std::size_t row) {
            return numberOrIndicator(column, row, code) == 1;
        });
    }
    if (cuts.empty()) {
        return RowSet::where(column.size(),
                             [&](std::size_t row) { return column.text(row) == name.value; });
    }
    if (!column.isNumber()) {
        throw Error(Tr::tr("The column %1 must hold numbers.").arg(quoted(name.column)));
    }
    std::size_t bin = 0;
    while (bin <= cuts.size() && binName(bin, cuts.size()) != name.value) {
        ++bin;
    }
    const std::span<const double> numbers = column.numbers();
    return RowSet::where(column.size(), [&](std::size_t row) {
        return !isMissing(numbers[row]) && binOf(numbers[row], cuts) == bin;
    });
}

QString BinRange::text(const ColumnWords& words) const {
    const bool worded = words.isDate || !words.steps.isEmpty();
    const auto bare = [&](double value) {
        return worded ? words.amount(value) : formatNumber(value, digits);
    };
    const auto withUnit = [&](double value) {
        return worded || words.unit.isEmpty() ? bare(value)
                                              : Tr::tr("%1 %2").arg(bare(value), words.unit);
    };
    if (isOneValue()) {
        return withUnit(to);
    }
    if (isMissing(from)) {
        return Tr::tr("up to %1").arg(withUnit(to));
    }
    if (!isMissing(to)) {
        return Tr::tr("%1 to %2").arg(bare(from), withUnit(to));
    }
    if (words.isDate) {
        return Tr::tr("after %1").arg(bare(from));
    }
    return worded ? Tr::tr("%1 or above").arg(bare(from + 1))
                  : Tr::tr("over %1").arg(withUnit(from));
}

QString binWord(const Condition& condition, const ColumnWords& words) {
    return condition.name.value == u"mid" ? Tr::tr("mid")
                                          : words.end(condition.name.value == u"high");
}

QString valueTitle(const Condition& condition, const BinRange& range, const ColumnWords& words) {
    return condition.cuts.empty()
               ? condition.name.value
               : Tr::tr("%1: %2").arg(binWord(condition, words), range.text(words));
}

QString meanText(double mean, const ColumnWords& words) {
    // A mean that happens to be whole is not that step's answer.
    ColumnWords plain = words;
    plain.steps.clear();
    return plain.amount(mean);
}

ColumnBins::ColumnBins(Column column, const MovedCuts& moved, const RowSet& rated)
    : column_(std::move(column)) {
    if (column_.isNumber()) {
        chooseCuts(moved);
    }
    fillBins();
    if (column_.role() != Role::Experience) {
        dropDominant(rated);
    }
}

void ColumnBins::chooseCuts(const MovedCuts& moved) {
    if (const auto found = moved.find(column_.name()); found != moved.end()) {
        cuts_ = found->second;
        origin_ = CutOrigin::Moved;
        return;
    }
    std::vector<double> present = presentValues(column_.numbers());
    cuts_ = equalFrequencyCuts(present);
    if (column_.role() != Role::Experience) {
        return;
    }
    const std::size_t largest = largestBin(present, cuts_);
    if (2 * largest > present.size()) {
        std::vector<double> balanced = balancedCuts(present);
        if (largestBin(present, balanced) < largest) {
            cuts_ = std::move(balanced);
            origin_ = CutOrigin::Rebalanced;
        }
    }
}

void ColumnBins::fillBins() {
    if (!column_.isNumber()) {
        bins_.resize(column_.labelCount());
        for (const std::int32_t code : column_.codes()) {
            if (code != missingCode) {
                ++bins_[code].episodes;
            }
        }
        return;
    }
    if (cuts_.empty()) {
        return;
    }
    bins_.resize(cuts_.size() + 1);
    for (const double value : column_.numbers()) {
        if (!isMissing(value)) {
            Bin& bin = bins_[binOf(value, cuts_)];
            ++bin.episodes;
            // In this order of arguments, the first value replaces the missing one.
            bin.lowest = std::min(value, bin.lowest);
            bin.highest = std::max(value, bin.highest);
            wholeNumbers_ = wholeNumbers_ && value == std::trunc(value);
        }
    }
}

void ColumnBins::dropDominant(const RowSet& rated) {
    const std::size_t total = rated.count();
    std::vector<std::size_t> counts(bins_.size());
    std::ranges::transform(bins_, counts.begin(), &Bin::episodes);
    for (std::size_t row = 0; total < column_.size() && row < column_.size(); ++row) {
        if (const std::int32_t bin = rated.contains(row) ? missingCode : binAt(row);
            bin != missingCode) {
            --counts[bin];
        }
    }
    for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
        bins_[bin].dropped = 100 * counts[bin] >= dominantPercent * total;
    }
}

std::int32_t ColumnBins::binAt(std::size_t row) const {
    if (!column_.isNumber()) {
        return column_.codes()[row];
    }
    const double value = column_.numbers()[row];
    return isMissing(value) || cuts_.empty() ? missingCode
                                             : static_cast<std::int32_t>(binOf(value, cuts_));
}

Condition ColumnBins::condition(std::size_t bin) const {
    return {{column_.name(), column_.isNumber() ? binName(bin, cuts_.size()) : column_.label(bin)},
            cuts_};
}

/// Enough to tell each cut from the other one and from the column's two ends.
std::uint8_t ColumnBins::digitsForCuts() const {
    double digits = 3;
    for (const double cut : cuts_) {
        for (const double other :
             {cuts_.front(), cuts_.back(), bins_.front().lowest, bins_.back().highest}) {
            if (other != cut) {
                digits = std::max(digits, 2 + std::ceil(std::log10(std::abs(cut / (other - cut)))));
            }
        }
    }
    return static_cast<std::uint8_t>(std::min(digits, 15.0));
}

BinRange ColumnBins::range(std::size_t bin) const {
    if (!column_.isNumber()) {
        return {};
    }
    if (bins_[bin].lowest == bins_[bin].highest) {
        return {bins_[bin].lowest, bins_[bin].highest, 6};
    }
    // Of whole numbers, "13 to 41" says more than "12.5 to 41.5".
    const auto shown = [&](double cut) { return wholeNumbers_ ? std::floor(cut) : cut; };
    BinRange range{.digits = digitsForCuts()};
    if (bin < cuts_.size()) {
        range.to = shown(cuts_[bin]);
    }
    if (bin > 0) {
        range.from = shown(cuts_[bin - 1]) + (wholeNumbers_ && bin < cuts_.size() ? 1 : 0);
    }
    return range;
}

QString ColumnBins::title(std::size_t bin) const {
    return valueTitle(condition(bin), range(bin), column_.words());
}

QString ColumnBins::titles() const {
    constexpr std::size_t most = 8;
    QStringList all;
    for (std::size_t bin = 0; bin < std::min(bins_.size(), most); ++bin) {
        all << title(bin);
    }
    if (bins_.size() > most) {
        all << Tr::tr("%n more", nullptr, static_cast<int>(bins_.size() - most));
    }
    return all.join(Tr::tr(" · "));
}

QString ColumnBins::remark() const {
    if (bins_.empty()) {
        return Tr::tr("It never varies, so it is in no rule.");
    }
    const auto dropped = std::ranges::find_if(bins_, &Bin::dropped);
    if (dropped != bins_.end()) {
        return Tr::tr("%1 covers %2 or more of the rated episodes, so it is in no rule.")
            .arg(quoted(title(dropped - bins_.begin())), formatPercent(dominantPercent / 100.0));
    }
    if (origin_ == CutOrigin::Rebalanced) {
        return Tr::tr("One bin held over half of the ratings, so the cuts were evened out.");
    }
    return origin_ == CutOrigin::Moved ? Tr::tr("The cuts were set by hand.") : QString();
}

bool takesPartInRules(const Column& column) {
    return isFeature(column.role()) || column.role() == Role::Experience;
}

RowSet ratedEpisodes(const Table& table) {
    RowSet rated(table.rowCount());
    for (const std::size_t index : table.withRole(Role::Experience)) {
        rated |= rowsWithCell(table.column(index));
    }
    return rated.empty() ? RowSet::all(table.rowCount()) : rated;
}

std::vector<ColumnBins> binColumns(const Table& table, const MovedCuts& moved) {
    const RowSet rated = ratedEpisodes(table);
    auto binned = parallelMap(table.columnCount(), [&](std::size_t index) {
        const Column& column = table.column(index);
        return takesPartInRules(column) ? std::optional(ColumnBins(column, moved, rated))
                                        : std::nullopt;
    });
    std::vector<ColumnBins> columns;
    for (std::optional<ColumnBins>& bins : binned) {
        if (bins) {
            columns.push_back(std::move(*bins));
        }
    }
    return columns;
}

} // namespace playatlas::rules
