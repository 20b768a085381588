#include "core/preference/pair_recipe.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/base/wording.h"
#include "core/table/cells.h"
#include "core/table/names.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace playatlas::preference {
namespace {

/// All pairs of a player's episodes grow with the square of their number, and soon say nothing new.
constexpr std::size_t mostPartners = 20;
constexpr std::size_t pairBudget = 200'000;

const Column& ratingColumn(const Table& table, const Rating& rating) {
    const Column& column = table.named(rating.column);
    if (!column.isNumber()) {
        throw Error(Tr::tr("Pairs cannot be derived from %1, because it does not hold numbers.")
                        .arg(quoted(column.name())));
    }
    return column;
}

Answer answerOf(const Column& column, const Rating& rating, const Pair& pair) {
    const double a = column.numbers()[pair.a];
    const double b = column.numbers()[pair.b];
    if (isMissing(a) || isMissing(b)) {
        return Answer::Blank;
    }
    if (a == b) {
        return Answer::Both;
    }
    return (a > b) == rating.highestWins ? Answer::A : Answer::B;
}

/// Returns whether it left pairs out.
bool pairUp(std::vector<std::uint32_t> rows, std::size_t partners, std::vector<Pair>& pairs) {
    const auto add = [&](std::uint32_t one, std::uint32_t other) {
        pairs.push_back({std::min(one, other), std::max(one, other), PlayedFirst::Unknown});
    };
    const bool sampled = rows.size() > 2 * partners + 1;
    if (sampled) {
        Random(rows.front()).shuffle(rows);
    }
    for (std::size_t first = 0; first < rows.size(); ++first) {
        const std::size_t end = sampled ? first + partners + 1 : rows.size();
        for (std::size_t second = first + 1; second < end; ++second) {
            add(rows[first], rows[second % rows.size()]);
        }
    }
    return sampled;
}

double shareThatDiffer(const Column& column, const Pairs& pairs) {
    const auto differing = std::ranges::count_if(
        pairs.pairs, [&](const Pair& pair) { return cellsDiffer(column, pair.a, pair.b); });
    return pairs.empty() ? 0
                         : static_cast<double>(differing) / static_cast<double>(pairs.pairs.size());
}

bool isNamedLike(const Column& column, const QRegularExpression& pattern) {
    return pattern.match(nameKey(column.name())).hasMatch();
}

std::optional<Column> asVariants(const Column& column) {
    if (!column.isNumber()) {
        return column.labelCount() <= mostVariants ? std::optional(column) : std::nullopt;
    }
    std::map<double, std::int32_t> codeOf;
    QStringList labels;
    std::vector<std::int32_t> codes(column.size(), missingCode);
    for (std::size_t row = 0; row < column.size(); ++row) {
        if (column.isMissing(row)) {
            continue;
        }
        const auto [entry, isNew] =
            codeOf.emplace(column.numbers()[row], static_cast<std::int32_t>(codeOf.size()));
        if (codeOf.size() > mostVariants) {
            return std::nullopt;
        }
        if (isNew) {
            labels << column.text(row);
        }
        codes[row] = entry->second;
    }
    return Column::ofCategories(column.name(), column.role(), std::move(codes), labels);
}

} // namespace

std::vector<Rating> ratingsOf(const Table& table) {
    std::vector<Rating> ratings;
    for (const Column& column : table.columns()) {
        if (column.role() == Role::Experience && column.isNumber()) {
            ratings.push_back({column.name()});
        }
    }
    return ratings;
}

DerivedPairs derivePairs(const Table& table, const std::vector<Rating>& ratings) {
    std::vector<const Column*> columns;
    columns.reserve(ratings.size());
    for (const Rating& rating : ratings) {
        columns.push_back(&ratingColumn(table, rating));
    }
    const Players players = table.players();
    if (!players.named) {
        throw Error(
            Tr::tr("Ratings are compared within each player, and no column has the role "
                   "“player”. Give one that role, or add a pairs file. If everyone played just "
                   "once, mine rules instead: they need no pairs."));
    }
    std::vector<std::vector<std::uint32_t>> rowsOf(players.count);
    std::size_t rated = 0;
    for (std::uint32_t row = 0; row < table.rowCount(); ++row) {
        if (std::ranges::any_of(columns, [&](auto column) { return !column->isMissing(row); })) {
            rowsOf[players.ofRow[row]].push_back(row);
            ++rated;
        }
    }
    const std::size_t partners = std::clamp<std::size_t>(pairBudget / (rated + 1), 1, mostPartners);
    DerivedPairs derived;
    for (std::vector<std::uint32_t>& rows : rowsOf) {
        derived.sampled = pairUp(std::move(rows), partners, derived.pairs.pairs) || derived.sampled;
    }
    if (derived.pairs.empty()) {
        throw Error(Tr::tr("No player rated more than one episode, so there is nothing to compare. "
                           "Add a pairs file, or mine rules instead: they need no pairs."));
    }
    for (std::size_t index = 0; index < ratings.size(); ++index) {
        Question& question = derived.pairs.questions.emplace_back(Question{columns[index]->name()});
        for (const Pair& pair : derived.pairs.pairs) {
            question.answers.push_back(answerOf(*columns[index], ratings[index], pair));
        }
    }
    return derived;
}

QString derivationExample(const Table& table, const Rating& rating) {
    const Column& column = ratingColumn(table, rating);
    const Players players = table.players();
    std::vector<std::optional<std::uint32_t>> firstRated(players.count);
    for (std::uint32_t row = 0; row < table.rowCount(); ++row) {
        std::optional<std::uint32_t>& first = firstRated[players.ofRow[row]];
        if (!first && !column.isMissing(row)) {
            first = row;
        }
        const Answer answer = first ? answerOf(column, rating, {*first, row}) : Answer::Blank;
        if (answer == Answer::A || answer == Answer::B) {
            const std::size_t winner = answer == Answer::A ? *first : row;
            const std::size_t loser = answer == Answer::A ? row : *first;
            return Tr::tr("For player %1, episode %2 (rated %3) wins over episode %4 (rated %5).")
                .arg(quoted(table.playerName(row)), quoted(table.episodeId(winner)),
                     formatNumber(column.numbers()[winner]), quoted(table.episodeId(loser)),
                     formatNumber(column.numbers()[loser]));
        }
    }
    return {};
}

bool mayBeOrder(const Column& column) {
    static const QRegularExpression names(
        "^((play|playing|played|presentation|game|level|trial|session|episode)?order|"
        "(trial|round|sequence|runde)(no|nr|num|number|index)?|"
        "(spiel)?reihenfolge|順番|順序|プレイ順|ラウンド)$");
    return column.isNumber() && column.role() != Role::Experience && isNamedLike(column, names);
}

QString findOrderColumn(const Table& table, const Pairs& pairs) {
    for (const Column& column : table.columns()) {
        if (mayBeOrder(column) && shareThatDiffer(column, pairs) >= 0.5) {
            return column.name();
        }
    }
    return {};
}

void applyOrder(Pairs& pairs, const Column& order) {
    if (!order.isNumber()) {
        throw Error(Tr::tr("%1 cannot give the playing order, because it does not hold numbers.")
                        .arg(quoted(order.name())));
    }
    for (Pair& pair : pairs.pairs) {
        const double a = order.numbers()[pair.a];
        const double b = order.numbers()[pair.b];
        const PlayedFirst unlessA = b < a ? PlayedFirst::B : PlayedFirst::Unknown;
        pair.first = a < b ? PlayedFirst::A : unlessA;
    }
}

QString findVariantColumn(const Table& table, const Pairs& pairs) {
    static const QRegularExpression names(
        "^((game)?(variant|version|condition|build|mode)|"
        "(spiel)?(variante|version|modus)|bedingung|バリアント|バージョン|条件|モード)$");
    QString best;
    double bestScore = 0.6;
    for (const Column& column : table.columns()) {
        const bool named = isFeature(column.role()) && isNamedLike(column, names);
        const bool designed = column.role() == Role::Design || column.role() == Role::Controllable;
        if ((named || (designed && !column.isNumber())) && asVariants(column)) {
            const double share = shareThatDiffer(column, pairs);
            const double score = share + (named && share > 0 ? 1 : 0);
            best = score > bestScore ? column.name() : best;
            bestScore = std::max(bestScore, score);
        }
    }
    return best;
}

Column variantsOf(const Column& column) {
    if (const std::optional<Column> variants = asVariants(column)) {
        return *variants;
    }
    throw Error(Tr::tr("%1 cannot name the variants, because it has more than %2 different values.")
                    .arg(quoted(column.name()), formatCount(mostVariants)));
}

} // namespace playatlas::preference
