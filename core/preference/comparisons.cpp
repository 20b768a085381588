#include "core/preference/comparisons.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <unordered_map>

namespace playatlas::preference {
namespace {

constexpr std::size_t fewestItems = 10;

/// Numbers the units from 0, in the order in which they appear; returns how many there are.
std::size_t renumber(std::vector<Units>& units) {
    std::unordered_map<std::uint32_t, std::uint32_t> numbers;
    for (Units& both : units) {
        for (std::uint32_t* unit : {&both.first, &both.second}) {
            *unit = numbers.try_emplace(*unit, static_cast<std::uint32_t>(numbers.size()))
                        .first->second;
        }
    }
    return numbers.size();
}

/// Comparisons that share a player or a rater, however indirectly, get one unit.
std::vector<Units> linkedUnits(const std::vector<Units>& players, std::size_t playerCount,
                               const std::vector<Units>& raters, std::size_t raterCount) {
    boost::disjoint_sets_with_storage<> sets(playerCount + raterCount);
    for (std::size_t index = 0; index < players.size(); ++index) {
        const std::size_t player = players[index].first;
        sets.union_set(player, std::size_t{players[index].second});
        if (!raters.empty()) {
            sets.union_set(player, playerCount + raters[index].first);
        }
    }
    std::vector<Units> linked;
    linked.reserve(players.size());
    for (const Units& both : players) {
        const auto root = static_cast<std::uint32_t>(sets.find_set(std::size_t{both.first}));
        linked.push_back({root, root});
    }
    return linked;
}

bool oneHoldsMost(const std::vector<Units>& units, std::size_t count) {
    std::vector<std::size_t> sizes(count);
    for (const Units& both : units) {
        ++sizes[both.first];
    }
    return count > 0 && 2 * std::ranges::max(sizes) > units.size();
}

void chooseUnits(ClearAnswers& answers, std::vector<Units> players, std::vector<Units> raters,
                 bool playersNamed) {
    const std::size_t playerCount = renumber(players);
    const std::size_t raterCount = renumber(raters);
    std::vector<Units> linked = linkedUnits(players, playerCount, raters, raterCount);
    const std::size_t linkedCount = renumber(linked);
    const auto use = [&](const std::vector<Units>& units, std::size_t count, HeldOut heldOut) {
        for (std::size_t index = 0; index < units.size(); ++index) {
            answers.comparisons[index].units = units[index];
        }
        answers.groups = count;
        answers.heldOut = count >= fewestGroups ? heldOut : HeldOut::Nothing;
    };

    const bool tangled = linkedCount < fewestGroups || oneHoldsMost(linked, linkedCount);
    if (tangled && raterCount >= fewestGroups && raterCount > linkedCount) {
        use(raters, raterCount, HeldOut::Raters);
    } else if (tangled && playerCount >= fewestItems && playerCount > linkedCount) {
        use(players, playerCount, playersNamed ? HeldOut::BothPlayers : HeldOut::Items);
    } else {
        use(linked, linkedCount,
            playersNamed || raterCount > 0 ? HeldOut::Players : HeldOut::LinkedEpisodes);
    }
}

} // namespace

ClearAnswers clearAnswers(const Pairs& pairs, const Question& question, const Players& players) {
    ClearAnswers answers;
    std::vector<Units> playersOfPair;
    std::vector<Units> raters;
    for (std::size_t index = 0; index < pairs.pairs.size(); ++index) {
        const Answer answer = question.answers[index];
        if (answer != Answer::A && answer != Answer::B) {
            continue;
        }
        const Pair& pair = pairs.pairs[index];
        const bool choseA = answer == Answer::A;
        Comparison comparison{choseA ? pair.a : pair.b, choseA ? pair.b : pair.a};
        if (pair.first != PlayedFirst::Unknown) {
            comparison.later = choseA == (pair.first == PlayedFirst::A) ? -1 : 1;
        }
        answers.comparisons.push_back(comparison);
        playersOfPair.push_back(
            {players.ofRow[comparison.preferred], players.ofRow[comparison.other]});
        if (!pairs.raters.empty()) {
            raters.push_back({pairs.raters[index], pairs.raters[index]});
        }
    }
    chooseUnits(answers, std::move(playersOfPair), std::move(raters), players.named);
    return answers;
}

AnswerCounts countAnswers(const Question& question) {
    const auto count = [&](Answer answer) {
        return static_cast<std::size_t>(std::ranges::count(question.answers, answer));
    };
    return {count(Answer::A), count(Answer::B), count(Answer::Both), count(Answer::Neither)};
}

RowSet comparedEpisodes(const Comparisons& comparisons, std::size_t rowCount) {
    RowSet rows(rowCount);
    for (const Comparison& comparison : comparisons) {
        rows.insert(comparison.preferred);
        rows.insert(comparison.other);
    }
    return rows;
}

std::vector<Units> unitsOf(const Comparisons& comparisons) {
    std::vector<Units> units(comparisons.size());
    std::ranges::transform(comparisons, units.begin(), &Comparison::units);
    return units;
}

} // namespace playatlas::preference
