#include "core/io/pair_columns.h"
#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/io/number_cell.h"
#include "core/table/names.h"
#include "core/table/role_guess.h"
#include <QHash>

namespace playatlas {
namespace {

const QStringList firstSideNames{"a", "episode a", "game a", "id a"};
const QStringList preferredNames{"preferred", "winner"};

bool holdsAnswers(const Sheet& sheet, std::size_t column) {
    return std::ranges::any_of(sheet.body.rows, [&](const GridRow& row) {
        return answerInCell(row[column]).value_or(Answer::Blank) != Answer::Blank;
    });
}

} // namespace

std::optional<Answer> answerInCell(std::string_view cell) {
    static const QHash<QString, Answer> words{{"a", Answer::A},
                                              {"b", Answer::B},
                                              {"both", Answer::Both},
                                              {"bothequally", Answer::Both},
                                              {"equal", Answer::Both},
                                              {"tie", Answer::Both},
                                              {"neither", Answer::Neither},
                                              {"none", Answer::Neither}};
    if (cell == "A" || cell == "B") {
        return cell == "A" ? Answer::A : Answer::B;
    }
    if (meansMissing(cell)) {
        return Answer::Blank;
    }
    const auto found =
        words.find(nameKey(QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size()))));
    return found == words.end() ? std::nullopt : std::optional(*found);
}

PairColumns findPairColumns(const Sheet& sheet, QStringList& notices) {
    if (sheet.body.rows.empty()) {
        throw Error(Tr::tr("The file has a header but no pairs."));
    }
    auto a = findAnyName(sheet.names, firstSideNames);
    auto b = findAnyName(sheet.names, {"b", "episode b", "game b", "id b"});
    const bool aIsPreferred = !a && !b;
    if (aIsPreferred) {
        a = findAnyName(sheet.names, preferredNames);
        b = findAnyName(sheet.names, {"other", "not preferred", "non preferred", "loser"});
    }
    if (!a || !b) {
        throw Error(Tr::tr("A pairs file needs the columns “a” and “b”, or “preferred” and "
                           "“other”, but this one has %1.")
                        .arg(quotedList(sheet.names)));
    }
    PairColumns columns{
        *a,
        *b,
        aIsPreferred,
        findAnyName(sheet.names, {"first", "played first", "order"}),
        findAnyName(sheet.names, {"question"}),
        findAnyName(sheet.names, {"rater", "rater id", "judge", "player", "player id",
                                  "participant", "participant id", "subject", "subject id"})};
    QStringList unused;
    for (std::size_t index = 0; index < sheet.width(); ++index) {
        if (index == a || index == b || index == columns.first || index == columns.question ||
            index == columns.rater || mayNameThings(sheet.names[index])) {
            continue;
        }
        if (!aIsPreferred && holdsAnswers(sheet, index)) {
            columns.answers.push_back(index);
        } else {
            unused << sheet.names[index];
        }
    }
    if (!aIsPreferred && columns.answers.empty()) {
        throw Error(Tr::tr("No column holds answers. An answer is A, B, both or neither."));
    }
    if (columns.question && columns.answers.size() > 1) {
        throw Error(Tr::tr("With a column “question”, only one other column may hold answers."));
    }
    if (!unused.isEmpty()) {
        notices << Tr::tr("Left out for lack of answers (A, B, both or neither): %1.")
                       .arg(quotedList(unused));
    }
    return columns;
}

bool holdsPairs(const Sheet& sheet) {
    return findAnyName(sheet.names, firstSideNames + preferredNames).has_value();
}

} // namespace playatlas
