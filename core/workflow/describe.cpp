#include "core/workflow/describe.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"

#include <algorithm>

namespace playatlas {
namespace {

constexpr std::size_t profileBars = 20;

ColumnProfile profileOfNumbers(const Column& column) {
    const Summary summary = summarise(column.numbers());
    const ColumnWords& words = column.words();
    ColumnProfile profile{.missing = column.size() - summary.count};
    if (summary.count == 0) {
        return profile;
    }
    const QString least = words.amount(summary.minimum);
    const QString most = words.amount(summary.maximum);
    const double span = summary.maximum - summary.minimum;
    if (span == 0) {
        profile.values = Tr::tr("always %1").arg(least);
    } else if (words.isDate || !words.steps.isEmpty()) {
        profile.values = Tr::tr("%1 to %2").arg(least, most);
    } else {
        profile.values = Tr::tr("%1 to %2, mean %3").arg(least, most, formatNumber(summary.mean));
    }
    // Small whole numbers get a bar each, so that no bar holds two values while the next has one.
    const bool barEach =
        span < profileBars &&
        std::ranges::all_of(
            column.numbers(), [](double n) { return isMissing(n) || n == std::trunc(n); });
    profile.bars = barEach
                       ? histogram(column.numbers(), summary.minimum - 0.5, summary.maximum + 0.5,
                                   static_cast<std::size_t>(span) + 1)
                       : histogram(column.numbers(), summary.minimum, summary.maximum, profileBars);
    return profile;
}

ColumnProfile profileOfCategories(const Column& column) {
    ColumnProfile profile;
    std::vector<std::size_t> uses(column.labelCount());
    for (const std::int32_t code : column.codes()) {
        ++(code == missingCode ? profile.missing : uses[code]);
    }
    std::vector<std::uint32_t> used = indicesBelow(uses.size());
    std::erase_if(used, [&](std::size_t code) { return uses[code] == 0; });
    const auto shown = static_cast<std::ptrdiff_t>(std::min(used.size(), profileBars));
    std::partial_sort(used.begin(), used.begin() + shown, used.end(), [&](auto one, auto other) {
        return std::pair(uses[other], one) < std::pair(uses[one], other);
    });
    QStringList labels;
    for (const std::size_t code : std::span(used).first(shown)) {
        profile.bars.push_back(uses[code]);
        constexpr qsizetype longest = 28;
        const QString label = column.label(code).simplified();
        labels << (label.size() > longest ? label.first(longest - 1) + u'…' : label);
    }
    constexpr qsizetype named = 4;
    if (!labels.isEmpty()) {
        profile.values = Tr::tr("%n value(s): %1", nullptr, static_cast<int>(used.size()))
                             .arg(labels.mid(0, named).join(Tr::tr(", ")) +
                                  (labels.size() > named ? Tr::tr(", …") : QString()));
    }
    return profile;
}

} // namespace

ColumnProfile profileColumn(const Column& column) {
    return column.isNumber() ? profileOfNumbers(column) : profileOfCategories(column);
}

std::vector<ColumnProfile> profileColumns(const Table& table, const Progress& progress) {
    return parallelMap(table.columnCount(), [&](std::size_t index) {
        progress.check();
        return profileColumn(table.column(index));
    });
}

QString kindKey(const Column& column) {
    if (column.isNumber()) {
        return column.words().isDate ? "date" : "number";
    }
    return holdsText(column.role()) ? "text" : "category";
}

QString sizeSentence(const Study& study) {
    const Table& table = study.table();
    const Players players = table.players();
    const auto counted = [](std::size_t count) { return static_cast<int>(count); };
    const QString episodes = Tr::tr("%n episode(s)", nullptr, counted(table.rowCount()));
    QString sentence =
        players.named
            ? Tr::tr("%1 from %n player(s).", nullptr, counted(players.count)).arg(episodes)
            : Tr::tr("%1, each counted as its own player.").arg(episodes);
    if (study.answers) {
        const Pairs& pairs = study.answers->pairs;
        sentence = paragraph(
            {sentence,
             Tr::tr("%1, compared on %n question(s).", nullptr, counted(pairs.questions.size()))
                 .arg(Tr::tr("%n pair(s)", nullptr, counted(pairs.pairs.size())))});
    }
    return sentence;
}

} // namespace playatlas
