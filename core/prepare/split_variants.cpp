#include "core/prepare/split_variants.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/prepare/column_steps.h"
#include "core/prepare/gather.h"
#include "core/table/names.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace playatlas {
namespace {

/// The variant that an answer names: all of it, or just one of its words, as in "Version B".
std::optional<std::size_t> variantNamedBy(const QString& answer, const QStringList& variants) {
    if (const auto whole = findName(variants, answer)) {
        return whole;
    }
    const QStringList words = wordsOfName(answer);
    const auto isNamed = [&](const QString& variant) { return words.contains(nameKey(variant)); };
    if (words.size() > 3 || std::ranges::count_if(variants, isNamed) != 1) {
        return std::nullopt;
    }
    return std::ranges::find_if(variants, isNamed) - variants.begin();
}

std::optional<Answer> answerWithoutWinner(const QString& cell) {
    const QString first = wordsOfName(cell).value(0);
    if (first.isEmpty()) {
        return Answer::Blank;
    }
    if (first == "both" || first == "same" || first == "equal" || first == "all") {
        return Answer::Both;
    }
    return first == "neither" || first == "none" ? std::optional(Answer::Neither) : std::nullopt;
}

Answer answerAbout(const Column& question, std::size_t row, const QStringList& variants,
                   std::size_t a, std::size_t b) {
    const QString cell = question.text(row);
    if (const auto winner = variantNamedBy(cell, variants)) {
        const Answer other = winner == b ? Answer::B : Answer::Blank;
        return winner == a ? Answer::A : other;
    }
    if (const auto answer = answerWithoutWinner(cell)) {
        return *answer;
    }
    throw Error(Tr::tr("Column %1 has the answer %2, which names none of the variants %3.")
                    .arg(quoted(question.name()), quoted(cell), quotedList(variants)));
}

Pairs pairsOfVariants(const Table& table, const SplitVariants& split) {
    const auto count = static_cast<std::uint32_t>(split.variants.size());
    Pairs pairs;
    for (std::uint32_t row = 0; row < table.rowCount(); ++row) {
        for (std::uint32_t a = 0; a < count; ++a) {
            for (std::uint32_t b = a + 1; b < count; ++b) {
                const Answer first =
                    split.playedFirst.isEmpty()
                        ? Answer::Blank
                        : answerAbout(table.named(split.playedFirst), row, split.variants, a, b);
                const PlayedFirst other =
                    first == Answer::B ? PlayedFirst::B : PlayedFirst::Unknown;
                pairs.pairs.push_back({row * count + a, row * count + b,
                                       first == Answer::A ? PlayedFirst::A : other});
            }
        }
    }
    for (const QString& name : split.questions) {
        const Column& column = table.named(name);
        Question& question = pairs.questions.emplace_back(Question{name, {}});
        for (const Pair& pair : pairs.pairs) {
            question.answers.push_back(answerAbout(column, pair.a / count, split.variants,
                                                   pair.a % count, pair.b % count));
        }
    }
    return pairs;
}

Column measureColumn(const Table& table, const SplitVariants::Measure& measure,
                     std::size_t variants) {
    std::vector<const Column*> columns;
    const Column* model = nullptr;
    for (std::size_t variant = 0; variant < variants; ++variant) {
        const QString name = measure.columns.value(static_cast<qsizetype>(variant));
        columns.push_back(name.isEmpty() ? nullptr : &table.named(name));
        model = model == nullptr ? columns.back() : model;
    }
    if (model == nullptr || measure.name.isEmpty()) {
        throw Error(Tr::tr("Each measure needs a name and at least one column."));
    }
    std::vector<CellSource> sources;
    sources.reserve(table.rowCount() * variants);
    for (std::size_t episode = 0; episode < table.rowCount() * variants; ++episode) {
        sources.push_back({columns[episode % variants], episode / variants});
    }
    return gatherCells(*model, sources).withName(measure.name);
}

/// Each row's player, numbered from their second row on. An id beside a player column is not used:
/// the split takes its role away, so it would not be there when the steps are replayed.
QStringList idStems(const Table& table) {
    QHash<QString, int> rowsSoFar;
    QStringList stems;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        const QString player = table.playerName(row);
        const int number = ++rowsSoFar[player];
        stems << (number == 1 ? player : player + u'-' + QString::number(number));
    }
    return stems;
}

/// For each measure, the column of each variant, taking the variant from one end of the names.
using Matches = std::vector<std::pair<QString, std::map<QString, QString>>>;

Matches matchNames(const Table& table, bool variantLast) {
    static const QRegularExpression leading(R"(^[(\[]?(?<v>[^\W_]+)[)\]]?[\s_.:\-]+(?<m>.+)$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression trailing(
        R"(^(?<m>.+?)(?:[\s_.:\-]+[(\[]?|(?<=\p{Ll})(?=[\p{Lu}\d]))(?<v>[^\W_]+)[)\]]?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    Matches matches;
    for (const QString& name : table.names()) {
        const QRegularExpressionMatch match = (variantLast ? trailing : leading).match(name);
        if (match.hasMatch()) {
            auto known =
                std::ranges::find(matches, match.captured("m"), &Matches::value_type::first);
            known =
                known == matches.end() ? matches.insert(known, {match.captured("m"), {}}) : known;
            known->second[match.captured("v")] = name;
        }
    }
    std::erase_if(matches, [](const auto& match) { return match.second.size() < 2; });
    return matches;
}

/// The set of variants that covers the most columns, with its measures.
SplitVariants commonestSplit(const Matches& matches) {
    std::map<QStringList, SplitVariants> byVariants;
    for (const auto& [measure, columns] : matches) {
        QStringList variants;
        QStringList names;
        for (const auto& [variant, column] : columns) {
            variants << variant;
            names << column;
        }
        byVariants[variants].variants = variants;
        byVariants[variants].measures.push_back({measure, names});
    }
    SplitVariants best;
    for (const auto& [variants, split] : byVariants) {
        best = split.measures.size() > best.measures.size() ? split : best;
    }
    return best;
}

void findQuestions(const Table& table, SplitVariants& split) {
    for (const Column& column : table.columns()) {
        const QStringList labels =
            column.isNumber() || holdsText(column.role()) ? QStringList() : labelsInUse(column);
        const auto namesOne = [&](const QString& label) {
            return variantNamedBy(label, split.variants).has_value();
        };
        const auto isAnswer = [&](const QString& label) {
            return namesOne(label) || answerWithoutWinner(label);
        };
        if (std::ranges::any_of(labels, namesOne) && std::ranges::all_of(labels, isAnswer)) {
            const QStringList words = wordsOfName(column.name());
            if (words.contains("first") || words.contains("order")) {
                split.playedFirst = column.name();
            } else {
                split.questions << column.name();
            }
        }
    }
}

} // namespace

Role roleAfterSplit(Role role, bool hasPlayers) {
    if (role == Role::Id) {
        return hasPlayers ? Role::Ignore : Role::Player;
    }
    return role == Role::Observable ? Role::Profile : role;
}

void applySplit(Prepared& prepared, const SplitVariants& split) {
    constexpr qsizetype mostVariants = 20;
    if (split.variants.size() < 2 || split.variants.size() > mostVariants ||
        distinctNames(split.variants) != split.variants) {
        throw Error(Tr::tr("Name from 2 to %1 variants, each differently.").arg(mostVariants));
    }
    const Table& table = prepared.table;
    std::vector<std::uint32_t> rows;
    std::vector<std::int32_t> variants;
    QStringList ids;
    QStringList players;
    const QStringList stems = idStems(table);
    for (std::uint32_t row = 0; row < table.rowCount(); ++row) {
        for (const QString& variant : split.variants) {
            variants.push_back(static_cast<std::int32_t>(rows.size() % split.variants.size()));
            rows.push_back(row);
            players << table.playerName(row);
            ids << stems[row] + u'-' + variant;
        }
    }

    QStringList used = split.questions;
    std::vector<Column> made{
        Column::ofTexts("episode", Role::Id, ids),
        Column::ofCategories("variant", Role::Design, variants, split.variants)};
    const bool hasPlayers = !table.withRole(Role::Player).empty();
    if (!hasPlayers && table.withRole(Role::Id).empty()) {
        made.push_back(Column::ofTexts("player", Role::Player, players));
    }
    for (const SplitVariants::Measure& measure : split.measures) {
        made.push_back(measureColumn(table, measure, split.variants.size()));
        used << measure.columns;
    }
    std::vector<Column> columns;
    for (const Column& column : table.columns()) {
        if (!used.contains(column.name())) {
            columns.push_back(
                column.withRows(rows).withRole(roleAfterSplit(column.role(), hasPlayers)));
        }
    }
    QStringList names = Table(columns).names();
    for (const Column& column : made) {
        names << unusedName(names, column.name());
        columns.insert(column.role() == Role::Id ? columns.begin() : columns.end(),
                       column.withName(names.last()));
    }
    if (!split.questions.isEmpty()) {
        prepared.pairs = pairsOfVariants(table, split);
    }
    prepared.excluded = RowSet::where(
        rows.size(), [&](std::size_t row) { return prepared.excluded.contains(rows[row]); });
    prepared.table = Table(std::move(columns));
}

SplitVariants suggestedSplit(const Table& table) {
    SplitVariants best;
    const auto merit = [](const SplitVariants& split) {
        return std::tuple(split.questions.size(), split.measures.size(),
                          -split.variants.join("").size());
    };
    for (const bool variantLast : {true, false}) {
        SplitVariants split = commonestSplit(matchNames(table, variantLast));
        findQuestions(table, split);
        best = merit(split) > merit(best) ? split : best;
    }
    return best;
}

} // namespace playatlas
