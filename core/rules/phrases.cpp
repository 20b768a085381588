#include "core/rules/phrases.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"

#include <algorithm>

namespace playatlas::rules {
namespace {

/// With fewer, a difference of one standard deviation between two halves of the players is
/// more likely to be missed than found.
constexpr std::uint32_t playersForProfiles = 50;
constexpr std::uint32_t playersForAnything = 6;

QString wasPhrase(const QString& column, const QString& value) {
    //: A column and its value, as a condition. It follows "when" or "in which".
    return Tr::tr("%1 was %2", "condition").arg(column, value);
}

/// Some languages join clauses that all hold with another word than they do a list of things.
QString allOf(QStringList clauses) {
    const QString last = clauses.isEmpty() ? QString() : clauses.takeLast();
    return clauses.isEmpty() ? last
                             : Tr::tr("%1 and %2", "conditions that both hold")
                                   .arg(clauses.join(Tr::tr(", ")), last);
}

/// "high (over 41)", or just "3" for a bin of one value.
QString binPhrase(const QString& word, const BinRange& range, const ColumnWords& words) {
    return range.isOneValue() ? range.text(words) : Tr::tr("%1 (%2)").arg(word, range.text(words));
}

} // namespace

Phrases::Phrases(const Table& table, const RuleSet& set) : set_(set) {
    for (const Feature& feature : set.items.features) {
        words_.push_back(table.wordsFor(feature.name));
    }
}

QString Phrases::value(ItemId item) const {
    const Item& known = set_.items.items[item];
    return valueTitle(known.condition, known.range, words_[known.feature]);
}

QString Phrases::valueInSentence(ItemId item) const {
    const Item& known = set_.items.items[item];
    const ColumnWords& words = words_[known.feature];
    if (known.condition.cuts.empty()) {
        return known.condition.name.value;
    }
    // A bare rating does not say which end of the scale it is.
    if (set_.items.isExperience(item) && words.steps.isEmpty()) {
        return Tr::tr("%1 (%2)").arg(binWord(known.condition, words), known.range.text(words));
    }
    return binPhrase(binWord(known.condition, words), known.range, words);
}

QString Phrases::title(std::span<const ItemId> conditions) const {
    QStringList titles;
    for (const ItemId id : conditions) {
        const Item& item = set_.items.items[id];
        const bool bare = item.condition.cuts.empty() ||
                          (item.range.isOneValue() && !set_.items.isExperience(id));
        titles << (bare ? Tr::tr("%1 = %2") : Tr::tr("%1 %2", "a column and its value"))
                      .arg(column(item.feature), valueInSentence(id));
    }
    return titles.join(Tr::tr(" & "));
}

QString Phrases::clause(std::span<const ItemId> conditions) const {
    QStringList clauses;
    for (const ItemId item : conditions) {
        clauses << wasPhrase(column(set_.items.items[item].feature), valueInSentence(item));
    }
    return allOf(clauses);
}

QString Phrases::fromPlayers(std::uint32_t players) const {
    return set_.items.playersNamed
               ? Tr::tr(", from %n player(s)", nullptr, static_cast<int>(players))
               : QString();
}

QString Phrases::title(const Rule& rule) const {
    return Tr::tr("%1 → %2").arg(title(set_.premise(rule)), title(set_.outcomeOf(rule)));
}

QString Phrases::sentence(const Rule& rule) const {
    const Counts counts = set_.counts(rule);
    QStringList outcomes;
    for (const ItemId item : set_.outcomeOf(rule)) {
        outcomes << Tr::tr("%1 was %2", "outcome")
                        .arg(column(set_.items.items[item].feature), valueInSentence(item));
    }
    //: %1 and %2 list conditions and outcomes, each "%1 was %2". %5 is ", from 9 players" or empty.
    return Tr::tr("When %1, %2 in %3 of %4 episodes%5 (%6, against %7 overall).")
        .arg(clause(set_.premise(rule)), listInWords(outcomes, outcomes.size()),
             formatCount(counts.both), formatCount(counts.premise), fromPlayers(rule.players),
             formatPercent(counts.confidence()), formatPercent(counts.baseRate()));
}

QString Phrases::title(const Contrast& contrast) const {
    return contrast.isNumber() ? column(contrast.feature)
                               : Tr::tr("%1: %2").arg(column(contrast.feature), contrast.value);
}

QString Phrases::tendency(const Association& found, const QString& featureValue) const {
    const ColumnWords& experience = words_[found.experience.feature];
    const bool rises = found.score > 0;
    const QString when = wasPhrase(column(found.feature.feature), featureValue);
    if (!found.experience.isNumber()) {
        return (rises ? Tr::tr("%1 was more often %2 when %3")
                      : Tr::tr("%1 was less often %2 when %3"))
            .arg(experience.title, quoted(found.experience.value), when);
    }
    if (const QString& end = rises ? experience.highEnd : experience.lowEnd; !end.isEmpty()) {
        return Tr::tr("%1 tended towards %2 when %3").arg(experience.title, quoted(end), when);
    }
    return (rises ? Tr::tr("%1 tended to be higher when %2")
                  : Tr::tr("%1 tended to be lower when %2"))
        .arg(experience.title, when);
}

QString Phrases::sentence(const Evidence& evidence, const Finding& finding) const {
    if (!finding.association) {
        return sentence(set_.rules[*finding.rule]);
    }
    const Association& found = evidence.associations[*finding.association];
    const Sides& sides = finding.sides;
    const ColumnWords& feature = words_[found.feature.feature];
    const ColumnWords& experience = words_[found.experience.feature];
    const bool isNumber = found.feature.isNumber();
    const QString basis = Tr::tr("%n episode(s)", nullptr, static_cast<int>(found.episodes)) +
                          fromPlayers(found.players);
    // Differences between players can hide, or even reverse, what holds for each of them.
    if (!((sides.upper - sides.lower) * found.score > 0)) {
        //: %1 is a clause such as "Fun tended to be higher when ...", and %2 counts episodes.
        return Tr::tr("%1, once differences between players are allowed for (%2).")
            .arg(tendency(found, isNumber ? feature.end(true) : found.feature.value), basis);
    }
    const auto figure = [&](double value) {
        return found.experience.isNumber() ? meanText(value, experience) : formatPercent(value);
    };
    const QString upper = found.experience.isNumber()
                              ? Tr::tr("%1 on average").arg(figure(sides.upper))
                              : figure(sides.upper);
    if (!isNumber) {
        //: %1 is a clause such as "Fun tended to be higher when ...", and %4 counts episodes.
        return Tr::tr("%1: %2, against %3 otherwise (%4).")
            .arg(tendency(found, found.feature.value), upper, figure(sides.lower), basis);
    }
    //: %1 is such a clause too, %4 a range such as "up to 3", and %5 counts episodes.
    return Tr::tr("%1: %2, against %3 when it was %4 (%5).")
        .arg(tendency(found, binPhrase(feature.end(true), sides.upperRange, feature)), upper,
             figure(sides.lower), sides.lowerRange.text(feature), basis);
}

QString Phrases::caveat(std::span<const TwinConditions> groups) const {
    QStringList sentences;
    for (const TwinConditions& twins : groups) {
        QStringList clauses;
        QStringList columns;
        for (const ItemId item : twins.items) {
            clauses << clause({&item, 1});
            columns << column(set_.items.items[item].feature);
        }
        if (!twins.ofFindingItself) {
            sentences << Tr::tr("It overlaps with %1.").arg(columns.front());
        }
        sentences << Tr::tr("The episodes in which %1 are exactly those in which %2, so %3 cannot "
                            "be told apart.")
                         .arg(clauses.front(), listInWords(clauses.mid(1), 3),
                              listInWords(columns, 4));
    }
    return paragraph(sentences);
}

QString Phrases::statement(const Evidence& evidence, const Finding& finding) const {
    return finding.twins.empty() ? sentence(evidence, finding)
                                 : paragraph({sentence(evidence, finding), caveat(finding.twins)});
}

QString Phrases::footnote(const Evidence& evidence, const Finding& finding) const {
    QStringList columns;
    for (const std::uint32_t index : finding.foldedAssociations) {
        columns << column(evidence.associations[index].feature.feature);
    }
    std::vector<bool> named(words_.size());
    for (const std::uint32_t index : finding.foldedRules) {
        for (const ItemId item : set_.premise(set_.rules[index])) {
            if (const std::uint32_t feature = set_.items.items[item].feature; !named[feature]) {
                named[feature] = true;
                columns << column(feature);
            }
        }
    }
    columns.removeDuplicates();
    const QString p = verdictSentence({.pValue = static_cast<float>(finding.pValue)});
    const std::size_t count = finding.foldedAssociations.size() + finding.foldedRules.size();
    return count == 0 ? p
                      : Tr::tr("%1 Stands for %n similar result(s), on %2.", nullptr,
                               static_cast<int>(count))
                            .arg(p, listInWords(columns, 4));
}

QStringList Phrases::notices(const Evidence& evidence) const {
    const ItemTable& items = set_.items;
    const std::uint32_t players = countBits(items.lastOfPlayer);
    QStringList notices;
    if (!items.playersNamed) {
        notices << Tr::tr("There is no player column, so every episode counts as its own player. "
                          "If people played more than once, the evidence is overstated.");
    } else if (players < playersForAnything) {
        notices << Tr::tr("The ratings come from %n player(s), so even a supported finding may "
                          "not hold for other people.",
                          nullptr, static_cast<int>(players));
    }
    QStringList profiles;
    for (std::uint32_t feature = 0; feature < items.features.size(); ++feature) {
        if (familyOf(items.features[feature]) == Family::Player) {
            profiles << column(feature);
        }
    }
    if (!profiles.isEmpty() && players < playersForProfiles) {
        notices << Tr::tr("With %n player(s) there are too few to support any but a very large "
                          "difference between players, such as by %1.",
                          nullptr, static_cast<int>(players))
                       .arg(listInWords(profiles, 3));
    }
    const auto merged = std::ranges::find_if(evidence.stretches, [](const Stretches& units) {
        return units.size() < units.positions.size();
    });
    if (merged != evidence.stretches.end()) {
        notices << Tr::tr("Consecutive episodes often share their ratings, so each such stretch "
                          "counts once: %1 has %2 stretches in %3 episodes.")
                       .arg(words_[merged - evidence.stretches.begin()].title,
                            formatCount(merged->size()), formatCount(merged->positions.size()));
    }
    return notices;
}

} // namespace playatlas::rules
