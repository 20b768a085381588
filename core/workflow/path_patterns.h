#pragma once

#include <QStringList>

/// Patterns for ReadOptions::files, which make columns of the parts of a folder's paths.
namespace playatlas {

/// "p01/level_2.csv" as p01 / level _ 2 .csv: each word, then what follows it.
QStringList examplePathParts(const QString& examplePath);

/// The pattern in which each word that is given a name is that column.
QString pathPattern(const QString& examplePath, const QStringList& names);

struct PathGuess {
    QString pattern;
    QStringList names; ///< For each word of a path; none if the pattern's parts are not words.
};

/// Where the paths differ in just two places and the tables name no player, one place is taken for
/// the player and the other for the level or session. Empty otherwise.
PathGuess guessPathPattern(const QString& folder);

} // namespace playatlas
