#include "core/io/rankings_file.h"

#include "core/base/wording.h"
#include "core/io/pairs_file.h"
#include "core/table/names.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <functional>
#include <map>

namespace playatlas {
namespace {

struct RankedQuestion {
    QString name;
    std::map<int, std::size_t> columnOfRank;
};

std::vector<RankedQuestion> rankedQuestions(const Sheet& sheet) {
    static const QRegularExpression numbered(
        R"(^(.*?)[\s_.\-#(\[]*(?:rank[\s_]*)?(\d{1,2})[)\]]?$)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<RankedQuestion> questions;
    for (std::size_t column = 0; column < sheet.width(); ++column) {
        const QRegularExpressionMatch match = numbered.match(sheet.names[column]);
        if (match.capturedLength(1) > 0) {
            auto known = std::ranges::find(questions, match.captured(1), &RankedQuestion::name);
            if (known == questions.end()) {
                known = questions.insert(known, {match.captured(1), {}});
            }
            known->columnOfRank[match.captured(2).toInt()] = column;
        }
    }
    std::erase_if(questions,
                  [](const RankedQuestion& question) { return question.columnOfRank.size() < 2; });
    return questions;
}

/// The index from 0 for which `score` is highest, if it is above zero.
template <typename Score>
std::optional<std::size_t> bestScoring(std::size_t count, const Score& score) {
    std::optional<std::size_t> best;
    std::ptrdiff_t highest = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (const std::ptrdiff_t own = score(index); own > highest) {
            highest = own;
            best = index;
        }
    }
    return best;
}

class RankingReader {
public:
    RankingReader(const Sheet& sheet, const Table& episodes)
        : sheet_(sheet), episodes_(episodes), questions_(rankedQuestions(sheet)) {
        for (std::uint32_t row = 0; row < episodes.rowCount(); ++row) {
            episodesOfPlayer_[episodes.playerName(row)].push_back(row);
        }
        findPlayerColumn();
        findOrderColumns();
        findVariantColumn();
    }

    Rankings read(QStringList& notices) {
        Rankings rankings;
        rankings.otherColumns = otherColumns();
        rankings.sheetRows.resize(episodes_.rowCount());
        for (const RankedQuestion& question : questions_) {
            rankings.pairs.questions.push_back({question.name, {}});
        }
        QStringList variants(static_cast<qsizetype>(episodes_.rowCount()));
        QStringList unknown;
        for (const GridRow& row : sheet_.body.rows) {
            const std::vector<Played> played = playedBy(row);
            if (played.size() < 2) {
                unknown << row.text(player_);
            }
            for (const Played& one : played) {
                variants[one.episode] = one.variant;
                rankings.sheetRows[one.episode] = &row - sheet_.body.rows.data();
            }
            addPairs(row, played, rankings.pairs);
        }
        if (rankings.pairs.empty()) {
            throw Error(Tr::tr("No player's ranking matches two of their episodes."));
        }
        if (!unknown.isEmpty()) {
            notices << Tr::tr("Left out, since their episodes could not be matched: %1.")
                           .arg(quotedList(unknown));
        }
        if (!variantColumn_) {
            rankings.variants =
                Column::ofTexts(unusedName(episodes_.names(), "variant"), Role::Design, variants);
            notices << Tr::tr("Each player's episodes were matched, in the table's order, to the "
                              "columns that start with %1.")
                           .arg(quoted(sheet_.names[order_.front()]));
        }
        return rankings;
    }

private:
    struct Played {
        std::uint32_t episode = 0;
        QString variant;
    };

    QStringList otherColumns() const {
        QStringList names = sheet_.names;
        names[player_].clear();
        for (const std::size_t column : order_) {
            names[column].clear();
        }
        for (const RankedQuestion& question : questions_) {
            for (const auto& [rank, column] : question.columnOfRank) {
                names[column].clear();
            }
        }
        names.removeAll(QString());
        return names;
    }

    std::vector<std::uint32_t> episodesOf(const GridRow& row) const {
        return episodesOfPlayer_.value(row.text(player_));
    }

    std::optional<int> rankOf(const GridRow& row, const RankedQuestion& question,
                              const QString& variant) const {
        for (const auto& [rank, column] : question.columnOfRank) {
            if (!variant.isEmpty() && row.text(column).compare(variant, Qt::CaseInsensitive) == 0) {
                return rank;
            }
        }
        return std::nullopt;
    }

    bool isRanked(const GridRow& row, const QString& variant) const {
        return std::ranges::any_of(questions_, [&](const auto& question) {
            return rankOf(row, question, variant).has_value();
        });
    }

    bool holdsMostly(const std::function<bool(const GridRow&)>& holds) const {
        return 2 * static_cast<std::size_t>(std::ranges::count_if(sheet_.body.rows, holds)) >
               sheet_.body.rows.size();
    }

    void findPlayerColumn() {
        const auto best = bestScoring(sheet_.width(), [&](std::size_t column) {
            QSet<QString> matched;
            for (const GridRow& row : sheet_.body.rows) {
                if (episodesOfPlayer_.contains(row.text(column))) {
                    matched << row.text(column);
                }
            }
            return matched.size();
        });
        if (!best) {
            throw Error(
                Tr::tr("These look like rankings, but no column names the table's players."));
        }
        player_ = *best;
    }

    void findOrderColumns() {
        static const QRegularExpression ordering(
            R"(^(order|played|play order|level|game|variant|version)$)");
        const auto numbered = std::ranges::find_if(questions_, [](const RankedQuestion& question) {
            return ordering.match(wordsOfName(question.name).join(u' ')).hasMatch();
        });
        if (numbered != questions_.end()) {
            for (const auto& [rank, column] : numbered->columnOfRank) {
                order_.push_back(column);
            }
            questions_.erase(numbered);
            return;
        }
        for (const char* ordinal : {"first", "second", "third", "fourth", "fifth", "sixth"}) {
            const auto column = bestScoring(sheet_.width(), [&](std::size_t index) {
                return wordsOfName(sheet_.names[index]).contains(ordinal) &&
                       holdsMostly(
                           [&](const GridRow& row) { return isRanked(row, row.text(index)); });
            });
            if (!column) {
                return;
            }
            order_.push_back(*column);
        }
    }

    void findVariantColumn() {
        variantColumn_ = bestScoring(episodes_.columnCount(), [&](std::size_t index) {
            const Column& column = episodes_.column(index);
            const auto namesTwo = [&](const GridRow& row) {
                QSet<QString> named;
                for (const std::uint32_t episode : episodesOf(row)) {
                    named << column.text(episode);
                }
                return std::ranges::count_if(
                           named, [&](const QString& name) { return isRanked(row, name); }) > 1;
            };
            const bool designed = column.role() == Role::Design;
            return (designed || !column.isNumber()) && holdsMostly(namesTwo) ? (designed ? 2 : 1)
                                                                             : 0;
        });
        if (!variantColumn_ && order_.size() < 2) {
            throw Error(Tr::tr("These look like rankings, but no column of the table names the "
                               "ranked variants. A pairs file needs the columns “a” and “b”."));
        }
    }

    /// In playing order where the sheet gives it.
    std::vector<Played> playedBy(const GridRow& row) const {
        const std::vector<std::uint32_t> episodes = episodesOf(row);
        std::vector<Played> played;
        if (!variantColumn_) {
            // With an episode missing, the others could not be told apart.
            for (std::size_t place = 0; episodes.size() == order_.size() && place < order_.size();
                 ++place) {
                played.push_back({episodes[place], row.text(order_[place])});
            }
            return played;
        }
        for (const std::uint32_t episode : episodes) {
            if (const QString variant = episodes_.column(*variantColumn_).text(episode);
                isRanked(row, variant)) {
                if (std::ranges::contains(played, variant, &Played::variant)) {
                    throw Error(aboutCell(sheet_, row, player_,
                                          Tr::tr("%1 has several episodes of one variant, so a "
                                                 "rank names none of them.")));
                }
                played.push_back({episode, variant});
            }
        }
        std::ranges::stable_sort(played, {}, [&](const Played& one) {
            return std::ranges::find_if(
                order_, [&](std::size_t column) { return row.text(column) == one.variant; });
        });
        return played;
    }

    void addPairs(const GridRow& row, const std::vector<Played>& played, Pairs& pairs) const {
        for (std::size_t a = 0; a < played.size(); ++a) {
            for (std::size_t b = a + 1; b < played.size(); ++b) {
                pairs.pairs.push_back({played[a].episode, played[b].episode,
                                       order_.size() > 1 ? PlayedFirst::A : PlayedFirst::Unknown});
                for (std::size_t question = 0; question < questions_.size(); ++question) {
                    const auto first = rankOf(row, questions_[question], played[a].variant);
                    const auto second = rankOf(row, questions_[question], played[b].variant);
                    const Answer higher = first < second ? Answer::A : Answer::B;
                    pairs.questions[question].answers.push_back(
                        first && second && first != second ? higher : Answer::Blank);
                }
            }
        }
    }

    const Sheet& sheet_;
    const Table& episodes_;
    std::vector<RankedQuestion> questions_;
    QHash<QString, std::vector<std::uint32_t>> episodesOfPlayer_;
    std::size_t player_ = 0;
    std::vector<std::size_t> order_;
    std::optional<std::size_t> variantColumn_;
};

} // namespace

bool holdsRankings(const Sheet& sheet) {
    return !holdsPairs(sheet) && !rankedQuestions(sheet).empty();
}

Rankings parseRankings(const Sheet& sheet, const Table& episodes, QStringList& notices) {
    return RankingReader(sheet, episodes).read(notices);
}

} // namespace playatlas
