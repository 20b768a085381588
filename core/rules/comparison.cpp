#include "core/rules/comparison.h"

#include "core/base/indices.h"
#include "core/base/wording.h"
#include "core/rules/bins.h"
#include "core/table/cells.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>

namespace playatlas::rules {
namespace {

constexpr std::size_t mostVariants = 24;
constexpr std::size_t mostUnrankedVariants = 8;
constexpr std::size_t mostSettings = 12;
constexpr std::size_t mostCurvePoints = 8;
constexpr std::size_t episodesPerCurvePoint = 25;

using Rows = std::vector<std::uint32_t>;

std::vector<Rows> rowsByLabel(const Column& column, const Rows& rows) {
    std::vector<Rows> groups(column.labelCount());
    for (const std::uint32_t row : rows) {
        groups[column.codes()[row]].push_back(row);
    }
    std::erase_if(groups, [](const Rows& group) { return group.empty(); });
    return groups;
}

/// A setting with few values has a point for each. Others are cut into ranges of equal size.
std::vector<Rows> rowsByNumber(const Column& column, const Rows& rows) {
    std::vector<std::pair<double, std::uint32_t>> sorted;
    sorted.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        sorted.emplace_back(column.numbers()[row], row);
    }
    boost::sort::pdqsort(sorted.begin(), sorted.end());
    const auto isStep = [&](std::size_t at) {
        return at == 0 || sorted[at - 1].first < sorted[at].first;
    };
    std::size_t distinct = 0;
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        distinct += isStep(at) ? 1 : 0;
    }
    const std::size_t points =
        std::clamp<std::size_t>(rows.size() / episodesPerCurvePoint, 3, mostCurvePoints);
    const std::size_t size = distinct <= mostSettings ? 1 : (rows.size() + points - 1) / points;
    std::vector<Rows> groups;
    for (std::size_t at = 0; at < sorted.size(); ++at) {
        if (at == 0 ||
            (isStep(at) && groups.back().size() >= size && sorted.size() - at > size / 2)) {
            groups.emplace_back();
        }
        groups.back().push_back(sorted[at].second);
    }
    return groups;
}

void nameVariant(VariantResult& variant, const Column& column, const Rows& rows) {
    if (!column.isNumber()) {
        variant.name = column.text(rows.front());
        return;
    }
    const std::span<const double> numbers = column.numbers();
    const double low = numbers[rows.front()];
    const double high = numbers[rows.back()];
    variant.range = {low, high, static_cast<std::uint8_t>(low == high ? 6 : 3)};
    variant.name = variant.range.text(column.words());
    variant.position = low;
    for (const std::uint32_t row : rows) {
        variant.position += (numbers[row] - low) / static_cast<double>(rows.size());
    }
}

std::vector<double> measuredValues(const Column& experience, const QString& value) {
    const std::int32_t code = experience.isNumber() ? missingCode : codeOfLabel(experience, value);
    std::vector<double> values(experience.size());
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = numberOrIndicator(experience, row, code);
    }
    return values;
}

/// Where every episode agrees, the spread between players is zero and says nothing. No event in
/// n players leaves a share of up to 1 - 0.025^(1/n) possible.
void boundShare(Estimate& share) {
    if (isMissing(share.low)) {
        return;
    }
    const double unseen = 1 - std::pow(0.025, 1 / static_cast<double>(share.groups));
    share.low = share.value == 1 ? 1 - unseen : std::max(share.low, 0.0);
    share.high = share.value == 0 ? unseen : std::min(share.high, 1.0);
}

} // namespace

std::vector<NamedValue> comparableExperiences(const Table& table) {
    std::vector<NamedValue> experiences;
    for (const std::size_t index : table.withRole(Role::Experience)) {
        const Column& column = table.column(index);
        if (column.isNumber()) {
            experiences.push_back({column.name(), {}});
            continue;
        }
        std::vector<Rows> groups = rowsByLabel(column, rowsWithCell(column).rows());
        std::ranges::stable_sort(groups, std::greater(), &Rows::size);
        groups.resize(std::min(groups.size(), mostSettings));
        for (const Rows& group : groups) {
            experiences.push_back({column.name(), column.text(group.front())});
        }
    }
    return experiences;
}

Comparison compareVariants(const Table& table, const Players& players, const NamedValue& experience,
                           const QString& column, const std::optional<RowSet>& focus) {
    const Column& variants = table.named(column);
    const std::vector<double> measured =
        measuredValues(table.named(experience.column), experience.value);
    const Rows rows = RowSet::where(table.rowCount(), [&](std::size_t row) {
                          return !isMissing(measured[row]) && !variants.isMissing(row) &&
                                 (!focus || focus->contains(row));
                      }).rows();
    Comparison comparison{experience, variants.name(), table.wordsFor(experience.column),
                          variants.words(), variants.isNumber()};
    std::vector<Rows> groups =
        comparison.isCurve ? rowsByNumber(variants, rows) : rowsByLabel(variants, rows);
    if (groups.size() > mostVariants) {
        std::ranges::stable_sort(groups, std::greater(), &Rows::size);
        comparison.rareValues = groups.size() - mostVariants;
        groups.resize(mostVariants);
    }
    for (const Rows& group : groups) {
        VariantResult variant{
            .estimate = meanOverGroups(itemsAt(measured, group), itemsAt(players.ofRow, group)),
            .episodes = group.size()};
        if (comparison.isShare()) {
            boundShare(variant.estimate);
        }
        nameVariant(variant, variants, group);
        comparison.variants.push_back(std::move(variant));
    }
    // A few values keep the table's order, which often means something. Many read better ranked.
    if (!comparison.isCurve && comparison.variants.size() > mostUnrankedVariants) {
        std::ranges::stable_sort(
            comparison.variants, std::greater(),
            [](const VariantResult& variant) { return variant.estimate.value; });
    }
    return comparison;
}

QString Comparison::figure(double value) const {
    return isShare() ? formatPercent(value) : meanText(value, experienceWords);
}

QString experienceTitle(const NamedValue& experience, const ColumnWords& words) {
    return experience.value.isEmpty() ? words.title
                                      : Tr::tr("%1: %2").arg(words.title, experience.value);
}

QString comparisonSentence(const Comparison& comparison) {
    const QString& column = comparison.columnWords.title;
    if (comparison.variants.size() < 2) {
        return Tr::tr("%1 does not vary among the rated episodes.").arg(column);
    }
    const auto [lowest, highest] = std::ranges::minmax_element(
        comparison.variants, {}, [](const VariantResult& v) { return v.estimate.value; });
    const auto described = [&](const VariantResult& variant) {
        //: A variant and its result, such as "Cave (3.4, from 9 players)".
        return Tr::tr("%1 (%2, from %3)")
            .arg(variant.name, comparison.figure(variant.estimate.value),
                 Tr::tr("%n player(s)", nullptr, static_cast<int>(variant.estimate.groups)));
    };
    const QString& experience = comparison.experienceWords.title;
    QString sentence =
        comparison.isShare()
            ? Tr::tr("%1 was most often %2 when %3 was %4, and least often when it was %5.")
                  .arg(experience, quoted(comparison.experience.value), column, described(*highest),
                       described(*lowest))
            : Tr::tr("%1 was highest when %2 was %3 and lowest when it was %4.")
                  .arg(experience, column, described(*highest), described(*lowest));
    if (comparison.rareValues > 0) {
        sentence = paragraph({sentence, Tr::tr("Not shown: %n rarer value(s).", nullptr,
                                               static_cast<int>(comparison.rareValues))});
    }
    return sentence;
}

} // namespace playatlas::rules
