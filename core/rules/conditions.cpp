#include "core/rules/conditions.h"

#include "core/rules/families.h"
#include "core/rules/player_model.h"

namespace playatlas::rules {
namespace {

/// The members of a set from position `first` to `last`, both included.
double countBetween(BitsView bits, std::size_t first, std::size_t last) {
    const Word fromFirst = ~Word{0} << (first % 64);
    const Word toLast = ~Word{0} >> (63 - last % 64);
    if (first / 64 == last / 64) {
        return std::popcount(bits[first / 64] & fromFirst & toLast);
    }
    return countBits(bits.subspan(first / 64 + 1, last / 64 - first / 64 - 1)) +
           std::popcount(bits[first / 64] & fromFirst) + std::popcount(bits[last / 64] & toLast);
}

/// The sums that a score needs of a condition x and an outcome y, among some episodes.
class ConditionTally {
public:
    ConditionTally(Bits among, BitsView condition, BitsView outcome)
        : among_(std::move(among)), x_(among_), y_(among_) {
        intersect(x_, condition);
        intersect(y_, outcome);
        both_ = x_;
        intersect(both_, outcome);
    }

    /// Each episode is a stretch, so whole players can be counted at once.
    void addEpisodes(std::size_t first, std::size_t last) {
        player_ = {countBetween(among_, first, last), countBetween(y_, first, last)};
        sumOfX_ = countBetween(x_, first, last);
        squares_ += sumOfX_;
        product_ += countBetween(both_, first, last);
    }

    void addStretch(std::size_t first, std::size_t last) {
        if (const double count = countBetween(among_, first, last); count > 0) {
            const double x = countBetween(x_, first, last) / count;
            const double y = countBetween(y_, first, last) / count;
            player_ = {player_.count + 1, player_.sum + y};
            sumOfX_ += x;
            squares_ += x * x;
            product_ += x * y;
        }
    }

    void closePlayer() {
        if (player_.count > 0) {
            outcomeSquares_ += player_.sum; // The outcome is 0 or 1.
            players_.push_back(std::exchange(player_, {}));
            sumsOfX_.push_back(std::exchange(sumOfX_, 0));
        }
    }

    double score() const {
        return PlayerLevels(players_, outcomeSquares_).score(product_, squares_, sumsOfX_);
    }

private:
    Bits among_;
    Bits x_;
    Bits y_;
    Bits both_;
    PlayerLevels::Player player_;
    double sumOfX_ = 0;
    std::vector<PlayerLevels::Player> players_;
    std::vector<double> sumsOfX_;
    double squares_ = 0;
    double product_ = 0;
    double outcomeSquares_ = 0;
};

} // namespace

double conditionScore(const RuleSet& set, const Stretches& stretches, const Rule& rule,
                      std::size_t condition) {
    const std::span<const ItemId> premise = set.premise(rule);
    Bits others = set.items.ratedFor(set.outcomeOf(rule));
    set.items.keepMatching(others, premise.first(condition));
    set.items.keepMatching(others, premise.subspan(condition + 1));
    ConditionTally tally(std::move(others), set.items.items[premise[condition]].episodes,
                         set.outcomeItem(rule).episodes);
    const bool merged = stretches.size() < stretches.positions.size();
    std::size_t begin = 0;
    for (const std::size_t end : stretches.playerEnds) {
        if (!merged) {
            tally.addEpisodes(stretches.positions[begin], stretches.positions[end - 1]);
        }
        for (std::size_t stretch = begin; merged && stretch < end; ++stretch) {
            tally.addStretch(stretches.episodes(stretch).front(),
                             stretches.episodes(stretch).back());
        }
        tally.closePlayer();
        begin = end;
    }
    return tally.score();
}

double scoreBeyondChance(std::size_t tried) {
    return -normalQuantile(significance / static_cast<double>(std::max<std::size_t>(tried, 1)));
}

} // namespace playatlas::rules
