#include "core/map/findings.h"

#include "core/base/wording.h"
#include "core/map/feature_choice.h"

#include <QSet>

namespace playatlas::map {
namespace {

using Topic = Finding::Topic;

QStringList titlesOf(QStringList names, const Table& table) {
    for (QString& name : names) {
        name = table.wordsFor(name).title;
    }
    return names;
}

/// Names the yes-or-no columns that an automatic choice has passed over.
QString twoValuedSentence(const PlayerMap& map, const Table& table) {
    if (map.reason == FeatureReason::ByHand || map.reason == FeatureReason::Imported ||
        map.rowPerPlayer) {
        return {};
    }
    constexpr std::size_t rowsLookedAt = 2000;
    const QSet<QString> used(map.space.features.begin(), map.space.features.end());
    QStringList titles;
    for (const Column& column : table.columns()) {
        if (column.role() == Role::Observable && column.isNumber() &&
            !used.contains(column.name()) &&
            splitsInTwo(column.numbers().first(std::min(rowsLookedAt, column.size())))) {
            titles << column.words().title;
        }
    }
    return titles.empty()
               ? QString()
               : Tr::tr(
                     "It leaves out %1: types would merely restate a column with only two values.")
                     .arg(listInWords(titles, 3));
}

Finding loyaltyFinding(const Loyalty& loyalty) {
    const QString sentence =
        loyalty.low()
            ? Tr::tr("Players do not keep their type: two episodes of one player share it "
                     "%1 of the time (%2 by chance). These are kinds of episode more "
                     "than kinds of player.")
            : Tr::tr("Players mostly keep their type: two episodes of one player share "
                     "it %1 of the time (%2 by chance).");
    return {loyalty.low() ? Topic::Disloyal : Topic::Loyal,
            sentence.arg(formatPercent(loyalty.observed), formatPercent(loyalty.byChance))};
}

} // namespace

Finding originFinding(const PlayerTypes& types) {
    const auto count = static_cast<int>(types.types.size());
    if (types.origin == TypeOrigin::Segments) {
        QString sentence =
            Tr::tr("The %n segment(s) here are cuts through a continuum, not natural "
                   "types: players near a border differ little.",
                   nullptr, count);
        if (types.stability > 0 && !types.edited) {
            sentence =
                paragraph({sentence, Tr::tr("Segments cut from half of the data match them at %1, "
                                            "on a scale from 0 (chance) to 1 (exactly).")
                                         .arg(formatNumber(types.stability, 2))});
        }
        return {Topic::Types, sentence};
    }
    if (types.origin == TypeOrigin::Drawn) {
        return {Topic::Types, Tr::tr("The map has %n type(s), drawn or imported.", nullptr, count)};
    }
    if (types.origin == TypeOrigin::Carried) {
        return {Topic::Types, Tr::tr("The map has %n type(s), carried over from an earlier map "
                                     "through their episodes.",
                                     nullptr, count)};
    }
    if (types.edited) {
        return {Topic::Types,
                Tr::tr("The map has %n type(s), suggested and then edited.", nullptr, count)};
    }
    if (types.origin == TypeOrigin::Continuum) {
        return {Topic::Continuum, Tr::tr("The players form a continuum: no gap divides "
                                         "them, so there is one type.")};
    }
    return {Topic::Types,
            Tr::tr("Play falls into %n natural type(s), with few episodes in between.", nullptr,
                   count)};
}

std::vector<Finding> findingsOf(const PlayerTypes& types, const TypeProfiles& profiles,
                                const Table& table) {
    std::vector<Finding> findings;
    if (!types.empty()) {
        findings.push_back(originFinding(types));
    }
    if (!profiles.restated.empty()) {
        findings.push_back(
            {Topic::Restated, Tr::tr("These types merely restate %1, and add little to what the "
                                     "table already says.")
                                  .arg(listInWords(titlesOf(profiles.restated, table), 3))});
    }
    if (!isMissing(profiles.loyalty.observed)) {
        findings.push_back(loyaltyFinding(profiles.loyalty));
    }
    if (profiles.unplaced > 0) {
        findings.push_back(
            {Topic::Unplaced, Tr::tr("%n episode(s) could not be placed, having no value for any "
                                     "feature of the map.",
                                     nullptr, static_cast<int>(profiles.unplaced))});
    }
    return findings;
}

QString featureSentence(const PlayerMap& map, const Table& table) {
    const auto count = static_cast<int>(map.space.features.size());
    QString sentence;
    switch (map.reason) {
    case FeatureReason::Structure:
        sentence =
            Tr::tr("The map uses the %n feature(s) with cluster structure: %1.", nullptr, count);
        break;
    case FeatureReason::NoStructure:
        sentence =
            Tr::tr("No feature shows cluster structure, so the map uses every usable one: %1.");
        break;
    case FeatureReason::ByHand:
        sentence = Tr::tr("The map uses %n chosen feature(s): %1.", nullptr, count);
        break;
    case FeatureReason::Forward:
        sentence = Tr::tr("Forward selection gave the map %n feature(s): %1.", nullptr, count);
        break;
    case FeatureReason::Imported:
        sentence = Tr::tr("The map was imported, and uses %n feature(s): %1.", nullptr, count);
        break;
    }
    return paragraph({sentence.arg(listInWords(titlesOf(map.space.features, table))),
                      twoValuedSentence(map, table)});
}

QString fitSentence(const PlayerMap& map) {
    const QString grid = (map.grid.toroid ? Tr::tr("%1×%2 toroid") : Tr::tr("%1×%2 planar map"))
                             .arg(map.grid.rows)
                             .arg(map.grid.columns);
    return (map.rowPerPlayer ? Tr::tr("%1 with one row a player; quantization error %2, "
                                      "topographic error %3.")
                             : Tr::tr("%1; quantization error %2, topographic error %3."))
        .arg(grid, formatNumber(map.fit.quantizationError), formatNumber(map.fit.topographicError));
}

QString errorsExplanation() {
    return Tr::tr(
        "Quantization error: how far episodes lie from their places on the map. Topographic "
        "error: the share of episodes whose two best places are not neighbours.");
}

QString sizeInWords(const TypeProfile& type, const TypeProfiles& profiles) {
    const QString episodes = Tr::tr("%n episode(s)", nullptr, static_cast<int>(type.episodes));
    const QString share = formatPercent(static_cast<double>(type.episodes) /
                                        static_cast<double>(profiles.everyone.episodes));
    if (!profiles.playersNamed) {
        return Tr::tr("%1 (%2)").arg(episodes, share);
    }
    //: Such as "40 episodes (12%) from 9 players".
    return Tr::tr("%1 (%2) from %3")
        .arg(episodes, share, Tr::tr("%n player(s)", nullptr, static_cast<int>(type.players)));
}

QString coverageSentence(const TypeProfiles& profiles) {
    const auto count = [](std::size_t number) { return static_cast<int>(number); };
    QString sentence = Tr::tr("%n episode(s) on the map", nullptr,
                              count(profiles.everyone.episodes - profiles.unplaced));
    if (!profiles.types.empty()) {
        sentence = profiles.untyped.episodes == 0
                       ? Tr::tr("%1, all with a type").arg(sentence)
                       : Tr::tr("%1, %2 without a type")
                             .arg(sentence, formatCount(profiles.untyped.episodes));
    }
    return profiles.unplaced == 0
               ? sentence
               : Tr::tr("%1; %2 could not be placed").arg(sentence, formatCount(profiles.unplaced));
}

QString typicalSentence(const TypeProfile& type, const Table& table) {
    QStringList ids;
    for (const std::uint32_t row : type.typicalRows) {
        ids << table.episodeId(row);
    }
    return ids.empty() ? Tr::tr("No episode has this type.")
                       : Tr::tr("Most typical: %1.").arg(listInWords(ids));
}

QString ratingInWords(const Rating& rating) {
    return rating.commonest.isEmpty() ? formatNumber(rating.mean.value) : rating.commonest;
}

} // namespace playatlas::map
