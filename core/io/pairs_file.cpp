#include "core/io/pairs_file.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/io/csv_writer.h"

#include <QHash>

#include <map>

namespace playatlas {
namespace {

class PairReader {
public:
    PairReader(const Sheet& sheet, const Table& episodes, QStringList& notices)
        : sheet_(sheet), columns_(findPairColumns(sheet, notices)), ids_(episodes.rowCount()) {
        for (std::size_t row = 0; row < episodes.rowCount(); ++row) {
            const QString id = episodes.episodeId(row);
            if (static_cast<std::size_t>(ids_.add(id.toStdString())) != row) {
                throw Error(Tr::tr("Two episodes have the id %1, so a pair cannot name one. Give "
                                   "the role “id” to columns that tell them apart.")
                                .arg(quoted(id)));
            }
        }
    }

    Pairs read(QStringList& notices) {
        std::size_t unknown = 0;
        QString firstUnknown;
        for (const GridRow& row : sheet_.body.rows) {
            const auto a = ids_.find(row[columns_.a]);
            const auto b = ids_.find(row[columns_.b]);
            if (a && b) {
                add(row, static_cast<std::uint32_t>(*a), static_cast<std::uint32_t>(*b));
            } else if (unknown++ == 0) {
                firstUnknown = aboutCell(sheet_, row, a ? columns_.b : columns_.a,
                                         Tr::tr("no episode has the id %1."));
            }
        }
        if (2 * unknown > sheet_.body.rows.size()) {
            throw Error(Tr::tr("%1 Most pairs are like that. Check which column of the table has "
                               "the role “id”.")
                            .arg(firstUnknown));
        }
        if (unknown > 0) {
            notices << Tr::tr("%1 Left out: %n such pair(s).", nullptr, static_cast<int>(unknown))
                           .arg(firstUnknown);
        }
        for (Question& question : pairs_.questions) {
            question.answers.resize(pairs_.pairs.size(), Answer::Blank);
        }
        return std::move(pairs_);
    }

private:
    PlayedFirst playedFirst(const GridRow& row) const {
        if (!columns_.first) {
            return columns_.aIsPreferred ? PlayedFirst::Unknown : PlayedFirst::A;
        }
        const std::string_view cell = row[*columns_.first];
        const auto answer = answerInCell(cell);
        if (cell == row[columns_.a] || answer == Answer::A || cell == "AB") {
            return PlayedFirst::A;
        }
        if (cell == row[columns_.b] || answer == Answer::B || cell == "BA") {
            return PlayedFirst::B;
        }
        if (answer != Answer::Blank) {
            throw Error(aboutCell(sheet_, row, *columns_.first,
                                  Tr::tr("%1 does not say whether A or B was played first.")));
        }
        return PlayedFirst::Unknown;
    }

    Answer answerIn(const GridRow& row, std::size_t column) const {
        if (const auto answer = answerInCell(row[column])) {
            return *answer;
        }
        throw Error(aboutCell(sheet_, row, column,
                              Tr::tr("%1 is not an answer. Use A, B, both, neither or a blank.")));
    }

    std::size_t questionCalled(const QString& name) {
        if (!questionOfName_.contains(name)) {
            const auto known = std::ranges::find_if(pairs_.questions, [&](const Question& other) {
                return other.name.compare(name, Qt::CaseInsensitive) == 0;
            });
            questionOfName_[name] = known - pairs_.questions.begin();
            if (known == pairs_.questions.end()) {
                pairs_.questions.push_back({name, {}});
            }
        }
        return questionOfName_[name];
    }

    void record(std::size_t pair, std::size_t question, Answer answer) {
        std::vector<Answer>& answers = pairs_.questions[question].answers;
        answers.resize(std::max(answers.size(), pair + 1), Answer::Blank);
        answers[pair] = answer;
    }

    void append(const Pair& pair, std::uint32_t rater) {
        pairs_.pairs.push_back(pair);
        if (columns_.rater) {
            pairs_.raters.push_back(rater);
        }
    }

    void add(const GridRow& row, std::uint32_t a, std::uint32_t b) {
        if (a == b) {
            throw Error(aboutCell(sheet_, row, columns_.b, Tr::tr("%1 is compared with itself.")));
        }
        const Pair pair{a, b, playedFirst(row)};
        const auto rater =
            static_cast<std::uint32_t>(columns_.rater ? raters_.add(row[*columns_.rater]) : 0);
        if (!columns_.question && !columns_.aIsPreferred) {
            for (const std::size_t column : columns_.answers) {
                record(pairs_.pairs.size(), questionCalled(sheet_.names[column]),
                       answerIn(row, column));
            }
            append(pair, rater);
            return;
        }
        // One answer a row: the nth answer to each question about two episodes is their nth pair.
        const std::size_t question =
            questionCalled(columns_.question ? row.text(*columns_.question) : "Preference");
        Repeats& repeats = repeats_[{a, b, pair.first, rater}];
        const std::size_t repeat = repeats.answered[question]++;
        if (repeat == repeats.pairs.size()) {
            repeats.pairs.push_back(pairs_.pairs.size());
            append(pair, rater);
        }
        record(repeats.pairs[repeat], question,
               columns_.aIsPreferred ? Answer::A : answerIn(row, columns_.answers.front()));
    }

    struct Repeats {
        std::vector<std::size_t> pairs;
        std::map<std::size_t, std::size_t> answered;
    };

    const Sheet& sheet_;
    PairColumns columns_;
    LabelIndex ids_;
    LabelIndex raters_;
    Pairs pairs_;
    QHash<QString, std::size_t> questionOfName_;
    std::map<std::tuple<std::uint32_t, std::uint32_t, PlayedFirst, std::uint32_t>, Repeats>
        repeats_;
};

} // namespace

void writePairs(QIODevice& device, const Pairs& pairs, const Table& episodes) {
    static constexpr std::array words{"", "A", "B", "both", "neither"};
    const bool withOrder = std::ranges::any_of(
        pairs.pairs, [](const Pair& pair) { return pair.first != PlayedFirst::A; });
    CsvWriter csv(device);
    csv.text("a").text("b");
    for (const Question& question : pairs.questions) {
        csv.text(question.name);
    }
    if (!pairs.raters.empty()) {
        csv.text("rater");
    }
    csv.row(withOrder ? QStringList{"first"} : QStringList());
    for (std::size_t index = 0; index < pairs.pairs.size(); ++index) {
        const Pair& pair = pairs.pairs[index];
        csv.text(episodes.episodeId(pair.a)).text(episodes.episodeId(pair.b));
        for (const Question& question : pairs.questions) {
            csv.text(words.at(static_cast<std::size_t>(question.answers[index])));
        }
        if (!pairs.raters.empty()) {
            csv.count(pairs.raters[index] + 1);
        }
        csv.row(withOrder ? QStringList{words.at(static_cast<std::size_t>(pair.first))}
                          : QStringList());
    }
}

Pairs parsePairs(const Sheet& sheet, const Table& episodes, QStringList& notices) {
    return PairReader(sheet, episodes, notices).read(notices);
}

} // namespace playatlas
