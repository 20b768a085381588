#include "core/workflow/path_patterns.h"

#include "core/base/error.h"
#include "core/io/input_file.h"
#include "core/logs/events.h"
#include "core/table/names.h"
#include "core/table/role_guess.h"

#include <QRegularExpression>
#include <QSet>

namespace playatlas {
namespace {

/// Each match of `word` in the path, then what follows it.
QStringList partsOfPath(const QString& path, const QRegularExpression& word) {
    const QString stem = withoutFormatSuffix(path);
    QStringList parts;
    for (const QRegularExpressionMatch& match : word.globalMatch(stem)) {
        parts << match.captured(1) << match.captured(2);
    }
    if (!parts.isEmpty()) {
        parts.last() += path.mid(stem.size());
    }
    return parts;
}

QStringList folderAndFileNames(const QString& path) {
    static const QRegularExpression name("([^/]+)(/?)");
    return partsOfPath(path, name);
}

/// The values that each part takes. Nothing unless the paths are all built alike.
std::vector<QSet<QString>> valuesOfParts(const FolderListing& listing,
                                         QStringList (*split)(const QString&)) {
    std::vector<QSet<QString>> values(split(listing.files.front().relativePath).size());
    for (const FolderFile& file : listing.files) {
        const QStringList parts = split(file.relativePath);
        if (parts.size() != std::ssize(values)) {
            return {};
        }
        for (qsizetype place = 0; place < parts.size(); ++place) {
            values[place] << parts[place];
            if (place % 2 == 1 && values[place].size() > 1) {
                return {};
            }
        }
    }
    return values;
}

/// The closing words that all have, as in CaveLog and SkyLog.
QString sharedEnding(const QSet<QString>& values) {
    const QString one = *values.begin();
    for (qsizetype start = 1; start < one.size(); ++start) {
        QString ending = one.mid(start);
        const auto endsSo = [&](const QString& value) {
            return value.size() > ending.size() && value.endsWith(ending);
        };
        if (one[start].isUpper() && !one[start - 1].isUpper() &&
            std::ranges::all_of(values, endsSo)) {
            return ending;
        }
    }
    return {};
}

/// Whether a word in each of a part's values, or in the fixed part before it, tells what it is.
bool isAnnounced(const std::vector<QSet<QString>>& values, std::size_t place,
                 bool (*tells)(const QString&)) {
    const auto announces = [&](const QString& text) {
        return std::ranges::any_of(wordsOfName(text), tells);
    };
    return std::ranges::all_of(values[place], announces) ||
           (place > 0 && values[place - 2].size() == 1 && announces(*values[place - 2].begin()));
}

/// As in player_3, user7 or p01.
bool saysPlayer(const QString& word) {
    return word == "p" || namesPlayers(word);
}

bool saysEpisode(const QString& word) {
    static const QStringList words{"level", "lvl",   "stage",   "map", "mission",
                                   "round", "match", "session", "run", "day"};
    return words.contains(word);
}

PathGuess guessFromParts(const std::vector<QSet<QString>>& values, std::size_t files,
                         const QStringList& columns) {
    std::vector<std::size_t> varying;
    for (std::size_t place = 0; place < values.size(); place += 2) {
        if (values[place].size() > 1) {
            varying.push_back(place);
        }
    }
    const auto namesEachFile = [&](std::size_t place) {
        return static_cast<std::size_t>(values[place].size()) == files;
    };
    if (varying.size() != 2 || std::ranges::all_of(varying, namesEachFile)) {
        return {};
    }
    // Where no word tells: a player has more than one file, and players outnumber levels.
    const std::size_t player = std::ranges::max(varying, {}, [&](std::size_t place) {
        return std::tuple(isAnnounced(values, place, saysPlayer),
                          !isAnnounced(values, place, saysEpisode), !namesEachFile(place),
                          values[place].size());
    });
    PathGuess guess;
    for (std::size_t place = 0; place < values.size(); place += 2) {
        QString name;
        if (values[place].size() > 1) {
            const char* other = namesEachFile(place) ? "session" : "level";
            name = place == player ? "player" : unusedName(columns, other);
        }
        const QString ending = place == player ? QString() : sharedEnding(values[place]);
        guess.names << name;
        guess.pattern += (name.isEmpty() ? QString("*") : u'{' + name + u'}' + ending) +
                         *values[place + 1].begin();
    }
    return guess;
}

QStringList columnsIfReadable(const FolderListing& listing) {
    try {
        return logColumns(listing, {});
    } catch (const Error&) {
        return {};
    }
}

} // namespace

QStringList examplePathParts(const QString& examplePath) {
    static const QRegularExpression word("([^-/_. ]+)([-/_. ]*)");
    return partsOfPath(examplePath, word);
}

QString pathPattern(const QString& examplePath, const QStringList& names) {
    const QStringList parts = examplePathParts(examplePath);
    QString pattern;
    for (qsizetype place = 0; 2 * place < parts.size(); ++place) {
        const QString name = names.value(place);
        pattern += (name.isEmpty() ? "*" : QString(u'{' + name + u'}')) + parts[2 * place + 1];
    }
    return names.join(QString()).isEmpty() ? QString() : pattern;
}

PathGuess guessPathPattern(const QString& folder) {
    const FolderListing listing = listLogs({folder}, {});
    const QStringList columns = columnsIfReadable(listing);
    if (std::ranges::any_of(columns, namesPlayers)) {
        return {};
    }
    const std::size_t files = listing.files.size();
    PathGuess guess = guessFromParts(valuesOfParts(listing, examplePathParts), files, columns);
    if (guess.pattern.isEmpty()) {
        guess.pattern =
            guessFromParts(valuesOfParts(listing, folderAndFileNames), files, columns).pattern;
    }
    return guess;
}

} // namespace playatlas
