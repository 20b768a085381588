#pragma once

#include "core/rules/evidence.h"

namespace playatlas::rules {

/// Rules in words, for the window, the report and the command line alike. They speak of what went
/// together, never of what caused what.
class Phrases {
public:
    /// Takes display names and units from the table as it is now. The set must outlive this.
    Phrases(const Table& table, const RuleSet& set);

    const QString& column(std::uint32_t feature) const { return words_[feature].title; }
    /// "high: over 41", or a category's label.
    QString value(ItemId item) const;
    /// "damage high (over 41) & level = Cave", for a table's cell.
    QString title(std::span<const ItemId> conditions) const;
    /// "damage was high (over 41) and level was Cave".
    QString clause(std::span<const ItemId> conditions) const;
    /// Both sides, with an arrow between.
    QString title(const Rule& rule) const;
    QString sentence(const Rule& rule) const;

    /// "level: Cave", or just the column for a number.
    QString title(const Contrast& contrast) const;
    QString sentence(const Evidence& evidence, const Finding& finding) const;
    /// Which conditions select the same episodes; often empty.
    QString caveat(std::span<const TwinConditions> groups) const;
    /// The sentence and the caveat.
    QString statement(const Evidence& evidence, const Finding& finding) const;
    /// Its p-value, and what it stands for.
    QString footnote(const Evidence& evidence, const Finding& finding) const;

    /// What the study's design leaves uncertain.
    QStringList notices(const Evidence& evidence) const;

private:
    QString valueInSentence(ItemId item) const;
    QString fromPlayers(std::uint32_t players) const;
    QString tendency(const Association& found, const QString& featureValue) const;

    const RuleSet& set_;
    std::vector<ColumnWords> words_; ///< Of each feature.
};

} // namespace playatlas::rules
