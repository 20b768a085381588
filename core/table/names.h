#pragma once

#include <QStringList>

#include <optional>

namespace playatlas {

/// The words of a name in lower case: "playerID", "Player id" and "player_id" give player, id.
QStringList wordsOfName(const QString& name);

/// A name without letter case, spaces or punctuation.
QString nameKey(const QString& name);

/// The place of `name`; failing that, of the only name with the same key.
std::optional<std::size_t> findName(const QStringList& names, const QString& name);

/// As findName(), for the first of `candidates` that is there.
std::optional<std::size_t> findAnyName(const QStringList& names, const QStringList& candidates);

/// `name`, or "name 2", "name 3" and so on if it is taken.
QString unusedName(const QStringList& taken, const QString& name);

/// Names a blank "Column 3", and numbers repeats.
QStringList distinctNames(const QStringList& names);

} // namespace playatlas
