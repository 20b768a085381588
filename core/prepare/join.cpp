#include "core/prepare/join.h"

#include "core/base/error.h"
#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/prepare/column_steps.h"
#include "core/prepare/gather.h"
#include "core/prepare/join_keys.h"
#include "core/table/names.h"

#include <QFileInfo>

#include <algorithm>

namespace playatlas {
namespace {

using RowList = std::vector<std::uint32_t>;

std::span<const double> placesIn(const Table& table, const QString& name) {
    const Column& column = table.named(name);
    if (column.heldNumbers() == nullptr) {
        throw Error(
            Tr::tr("%1 must hold numbers or dates to mark a stretch of play.").arg(quoted(name)));
    }
    return *column.heldNumbers();
}

class Joiner {
public:
    Joiner(const Table& episodes, const Join& join)
        : join_(join), ours_(keyCodes(episodes, join.keys, keys_)) {
        const std::vector<std::int32_t> theirs = keyCodes(join.table, join.theirKeys, keys_);
        rowsOfKey_.resize(keys_.labels().size());
        for (std::uint32_t row = 0; row < theirs.size(); ++row) {
            if (theirs[row] != missingCode) {
                rowsOfKey_[theirs[row]].push_back(row);
            }
        }
        if (byStretch()) {
            position_ = placesIn(episodes, join.position);
            from_ = placesIn(join.table, join.from);
            to_ = placesIn(join.table, join.to);
        }
    }

    QStringList matchNotices() const {
        std::vector<bool> played(rowsOfKey_.size());
        for (const std::int32_t key : ours_) {
            if (key != missingCode) {
                played[key] = true;
            }
        }
        QStringList onlyOurs;
        QStringList onlyTheirs;
        QStringList repeated;
        for (std::size_t key = 0; key < played.size(); ++key) {
            if (rowsOfKey_[key].empty() || !played[key]) {
                (played[key] ? onlyOurs : onlyTheirs) << keyText(key);
            } else if (hasRepeats(rowsOfKey_[key])) {
                repeated << keyText(key);
            }
        }
        if (onlyOurs.isEmpty() && static_cast<std::size_t>(onlyTheirs.size()) == played.size()) {
            throw Error(Tr::tr("No episode has a value in %1.").arg(quotedList(join_.keys)));
        }
        if (static_cast<std::size_t>(onlyOurs.size() + onlyTheirs.size()) == played.size()) {
            throw Error(
                onlyTheirs.isEmpty()
                    ? Tr::tr("%1 has no row with a key.").arg(join_.fileName)
                    : Tr::tr("No key matches. The episodes have %1, and %2 has %3.")
                          .arg(quotedList(onlyOurs, 2), join_.fileName, quotedList(onlyTheirs, 2)));
        }
        QStringList notices;
        const auto tell = [&](const char* message, const QStringList& keys) {
            if (!keys.isEmpty()) {
                const qsizetype listed = keys.first().size() > 10 ? 4 : 12;
                notices << Tr::tr(message, nullptr, static_cast<int>(keys.size()))
                               .arg(join_.fileName, quotedList(keys, listed));
            }
        };
        tell(QT_TRANSLATE_N_NOOP("Tr", "%1 has several rows for %n key(s): %2."), repeated);
        if (!repeated.isEmpty() && join_.repeats == Repeats::Refuse) {
            throw Error(Tr::tr("%1 Choose the mean, the first or the last (--repeats).")
                            .arg(notices.first()));
        }
        const auto matched = std::ranges::count_if(ours_, [this](std::int32_t key) {
            return key != missingCode && !rowsOfKey_[key].empty();
        });
        // A file about just some episodes has not mistyped all the others.
        if (join_.keys.size() > 1 && 2 * matched < std::ssize(ours_)) {
            notices
                << Tr::tr(
                       "%1 is about %2 of the %n episode(s). The others are blank in its columns.",
                       nullptr, static_cast<int>(ours_.size()))
                       .arg(join_.fileName, formatCount(matched));
        } else {
            tell(QT_TRANSLATE_N_NOOP("Tr", "%1 has no row for %n key(s) of the episodes: %2."),
                 onlyOurs);
        }
        tell(QT_TRANSLATE_N_NOOP("Tr", "%1 has %n key(s) that no episode has: %2."), onlyTheirs);
        return notices;
    }

    Column joined(const Column& theirs) const {
        const bool averaged = join_.repeats == Repeats::Mean && theirs.isNumber();
        std::vector<CellSource> sources(ours_.size());
        std::vector<double> means(averaged ? ours_.size() : 0, missingNumber);
        // Without stretches a key's episodes all get the same cell, so it is worked out once.
        std::vector<std::optional<std::size_t>> workedOut(rowsOfKey_.size());
        for (std::size_t row = 0; row < ours_.size(); ++row) {
            if (ours_[row] == missingCode) {
                continue;
            }
            const std::size_t first = byStretch() ? row : workedOut[ours_[row]].value_or(row);
            workedOut[ours_[row]] = first;
            const RowList rows = first == row ? bestRows(row, theirs) : RowList();
            sources[row] = rows.empty()
                               ? sources[first]
                               : CellSource{&theirs, join_.repeats == Repeats::Last ? rows.back()
                                                                                    : rows.front()};
            if (averaged) {
                means[row] =
                    rows.empty() ? means[first] : summarise(itemsAt(theirs.numbers(), rows)).mean;
            }
        }
        return averaged ? Column::ofNumbers(theirs.name(), theirs.role(), std::move(means))
                              .withWords(theirs.words())
                        : gatherCells(theirs, sources);
    }

private:
    bool byStretch() const { return !join_.position.isEmpty(); }

    QString keyText(std::size_t key) const {
        return keys_.labels().text(key).replace(u'\x1f', u' ');
    }

    /// A blank end leaves the stretch open.
    std::pair<double, double> stretchOf(std::uint32_t row) const {
        constexpr double far = 1e300;
        if (!byStretch()) {
            return {-far, far};
        }
        return {isMissing(from_[row]) ? -far : from_[row], isMissing(to_[row]) ? far : to_[row]};
    }

    bool hasRepeats(RowList rows) const {
        const auto stretch = [this](std::uint32_t row) { return stretchOf(row); };
        std::ranges::sort(rows, {}, stretch);
        return std::ranges::adjacent_find(rows, {}, stretch) != rows.end();
    }

    /// The number of open ends, and then the length with those at the episode.
    std::pair<int, double> widthOf(std::uint32_t row, std::size_t episode) const {
        if (!byStretch()) {
            return {};
        }
        const double at = position_[episode];
        return {static_cast<int>(isMissing(from_[row])) + static_cast<int>(isMissing(to_[row])),
                std::fmax(to_[row], at) - std::fmin(from_[row], at)};
    }

    /// The narrowest of the rows that cover an episode and have a value in this column.
    RowList bestRows(std::size_t episode, const Column& theirs) const {
        RowList best;
        std::pair<int, double> narrowest{2, HUGE_VAL};
        for (const std::uint32_t row : rowsOfKey_[ours_[episode]]) {
            const auto [from, to] = stretchOf(row);
            const bool covers =
                !byStretch() || (position_[episode] >= from && position_[episode] <= to);
            const auto width = widthOf(row, episode);
            if (covers && !theirs.isMissing(row) && width <= narrowest) {
                best.resize(width < narrowest ? 0 : best.size());
                best.push_back(row);
                narrowest = width;
            }
        }
        return best;
    }

    const Join& join_;
    LabelIndex keys_;
    std::vector<std::int32_t> ours_;
    std::vector<RowList> rowsOfKey_;
    std::span<const double> position_;
    std::span<const double> from_;
    std::span<const double> to_;
};

/// Whether the file has one row for each player, whatever else it is matched on.
bool listsEachPlayerOnce(const Join& join, const Table& episodes) {
    for (qsizetype key = 0; key < join.keys.size(); ++key) {
        if (episodes.named(join.keys[key]).role() == Role::Player) {
            const Column players = join.table.named(join.theirKeys[key]).withRole(Role::Id);
            return std::ssize(labelsInUse(players)) ==
                   static_cast<qsizetype>(players.size() - players.missingCount());
        }
    }
    return false;
}

Role joinedRole(const Column& theirs, bool aboutPlayers) {
    if (theirs.role() == Role::Id || theirs.role() == Role::Player) {
        return Role::Ignore;
    }
    return aboutPlayers && theirs.role() == Role::Observable ? Role::Profile : theirs.role();
}

} // namespace

void applyJoin(Prepared& prepared, const Join& join, const Progress& progress) {
    if (join.keys.isEmpty() || join.keys.size() != join.theirKeys.size()) {
        throw Error(
            Tr::tr("Name the columns that tie %1 to the episodes (--on).").arg(join.fileName));
    }
    const Table& episodes = prepared.table;
    const Joiner joiner(episodes, join);
    for (const QString& notice : join.notices) {
        prepared.notices << Tr::tr("%1: %2").arg(join.fileName, notice);
    }
    prepared.notices << joiner.matchNotices();
    QStringList used;
    for (const QString& name :
         join.theirKeys +
             (join.position.isEmpty() ? QStringList() : QStringList{join.from, join.to})) {
        used << join.table.named(name).name();
    }
    const bool aboutPlayers =
        join.position.isEmpty() && std::ranges::all_of(join.keys, [&](const QString& key) {
            return episodes.named(key).role() == Role::Player;
        });
    std::vector<Column> columns = episodes.columns();
    QStringList names = episodes.names();
    QStringList ratings;
    const bool describesPlayers =
        aboutPlayers || (join.position.isEmpty() && listsEachPlayerOnce(join, episodes));
    std::vector<Column> added = join.table.columns();
    std::erase_if(added, [&](const Column& theirs) { return used.contains(theirs.name()); });
    parallelFor(added.size(), [&](std::size_t index) {
        progress.check();
        Column& theirs = added[index];
        theirs = joiner.joined(theirs.withRole(joinedRole(theirs, describesPlayers)));
    });
    for (const Column& theirs : added) {
        names << unusedName(names, theirs.name());
        const Column joined = theirs.withName(names.last());
        ColumnWords words = joined.words();
        if (joined.name() != theirs.name()) {
            words.title = theirs.name() + " (" + QFileInfo(join.fileName).baseName() + u')';
        }
        columns.push_back(joined.withWords(words));
        if (joined.role() == Role::Experience) {
            ratings << joined.words().title;
        }
    }
    if (aboutPlayers && !ratings.isEmpty() && episodes.players().count < episodes.rowCount()) {
        prepared.notices << Tr::tr(
                                "All episodes of a player get the same %1. If players rated just "
                                "one episode, match on more columns or exclude the others.")
                                .arg(quotedList(ratings, 3));
    }
    prepared.table = Table(std::move(columns));
}

} // namespace playatlas
