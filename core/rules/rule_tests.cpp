#include "core/rules/rule_tests.h"

#include "core/base/parallel.h"
#include "core/rules/conditions.h"
#include "core/rules/miner.h"
#include "core/rules/player_model.h"

#include <algorithm>

namespace playatlas::rules {
namespace {

/// In the units of SearchBatch::words: a few seconds of one core.
constexpr double shuffleBudget = 5e9;
constexpr std::uint64_t workPerScoredEpisode = 4;
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Scores sets of episodes against outcomes of one experience, in time linear in their size.
class PremiseScorer {
public:
    PremiseScorer(const Stretches& stretches, std::size_t positions) : places_(positions) {
        std::uint32_t stretch = 0;
        for (std::uint32_t player = 0; player < stretches.playerEnds.size(); ++player) {
            for (; stretch < stretches.playerEnds[player]; ++stretch) {
                const std::span<const std::uint32_t> episodes = stretches.episodes(stretch);
                for (const std::uint32_t position : episodes) {
                    places_[position] = {stretch, player, 1 / static_cast<double>(episodes.size())};
                }
            }
        }
    }

    /// The model's score for the share of each stretch that is in the set, which is all rated.
    double score(const PlayerModel& model, BitsView matching) const {
        const std::span<const double> residuals = model.residuals();
        PlayerModel::Sums sums;
        Place last{~0U, ~0U};
        double ofStretch = 0;
        double ofPlayer = 0;
        // A sum's square grows by step × (2 × sum before + step), so no sum needs closing.
        forEachBit(matching, [&](std::size_t position) {
            const Place& place = places_[position];
            ofStretch *= static_cast<double>(place.stretch == last.stretch);
            ofPlayer *= static_cast<double>(place.player == last.player);
            const double step = place.share;
            sums.product += step * residuals[place.stretch];
            sums.squares += step * (2 * ofStretch + step -
                                    model.shrinkage(place.player) * (2 * ofPlayer + step));
            sums.level += step * model.weight(place.player);
            ofStretch += step;
            ofPlayer += step;
            last = place;
        });
        return model.score(sums);
    }

private:
    struct Place {
        std::uint32_t stretch = 0;
        std::uint32_t player = 0;
        double share = 0; ///< Of its stretch.
    };

    std::vector<Place> places_;
};

/// The highest scores of one shuffle, and what it took to find them.
struct ShuffleResult {
    PerFamily maxima{-unbounded, -unbounded, -unbounded};
    std::uint64_t work = 0;
    std::uint64_t premises = 0;
};

/// A shuffle passed the search's limit. It then counts against every rule.
struct SearchTooLarge {};

/// The rules about one experience.
class ExperienceTest {
public:
    ExperienceTest(const RuleSet& set, std::uint32_t feature, const Stretches& stretches)
        : set_(set), stretches_(stretches), rated_(set.items.features[feature].rated),
          scorer_(stretches, set.items.size()), shuffler_(stretches.playerEnds) {
        for (const ItemId id : set.items.itemsOf(feature)) {
            const Item& item = set.items.items[id];
            if (set.settings.wants(item.condition.name)) {
                values_.push_back(stretches.shares(item.episodes));
                candidates_ = candidatesFor(set.items, set.settings.shape, {&id, 1});
            }
        }
        for (std::uint32_t stretch = 0; stretch < stretches.size(); ++stretch) {
            const auto value = std::ranges::find_if(
                values_, [&](const std::vector<double>& own) { return own[stretch] > 0; });
            valueOf_.push_back(static_cast<ItemId>(value - values_.begin()));
            stretchAt_.resize(stretches.ends[stretch], stretch);
        }
    }

    const std::vector<Candidate>& candidates() const { return candidates_; }

    double score(const PlayerModel& model, std::span<const ItemId> premise, Bits& scratch) const {
        scratch = rated_;
        set_.items.keepMatching(scratch, premise);
        return scorer_.score(model, scratch);
    }

    void addShuffle(Shuffle& shuffle, ShuffleResult& result, const Progress& progress) const {
        const std::span<const std::uint32_t> sources = shuffle.sourcesFor(shuffler_);
        // One set of episodes for each value, and a last one for those that are not wanted.
        const std::size_t words = rated_.size();
        Bits holds((values_.size() + 1) * words);
        for (std::size_t index = 0; index < stretchAt_.size(); ++index) {
            const std::size_t value = valueOf_[sources[stretchAt_[index]]];
            setBit(holds, value * words * 64 + stretches_.positions[index]);
        }
        for (std::size_t value = 0; value < values_.size(); ++value) {
            result.work += workPerScoredEpisode * sources.size();
            scoreRulesOf(values_[value], sources, BitsView(holds).subspan(value * words, words),
                         result, progress);
        }
    }

private:
    void scoreRulesOf(std::span<const double> value, std::span<const std::uint32_t> sources,
                      BitsView holds, ShuffleResult& result, const Progress& progress) const {
        const Settings& settings = set_.settings;
        const SearchProblem problem{rated_,
                                    holds,
                                    candidates_,
                                    premiseTypes(settings.shape).last,
                                    settings.thresholds,
                                    settings.maxLength};
        std::optional<PlayerModel> model;
        Bits scratch;
        searchPremises(problem, [&](SearchBatch& batch) {
            progress.check();
            result.work += batch.words;
            result.premises += batch.premises;
            if (batch.hopeless || result.premises > mostPremises) {
                throw SearchTooLarge();
            }
            if (!model && !batch.found.rules.empty()) {
                model.emplace(shuffled(value, sources), stretches_.playerEnds);
            }
            for (const Rule& rule : batch.found.rules) {
                const std::span<const ItemId> premise = batch.found.premise(rule);
                double& best = result.maxima[static_cast<int>(familyOf(set_.items, premise))];
                best = std::max(best, score(*model, premise, scratch));
                result.work += workPerScoredEpisode * rule.matching;
            }
        });
    }

    const RuleSet& set_;
    const Stretches& stretches_;
    const Bits& rated_;
    PremiseScorer scorer_;
    RatingShuffler shuffler_;
    std::vector<std::vector<double>> values_; ///< For each wanted value, the stretches with it.
    std::vector<ItemId> valueOf_; ///< Each stretch's place in values_, or else their number.
    std::vector<std::uint32_t> stretchAt_; ///< For each of the stretches' positions.
    std::vector<Candidate> candidates_;
};

/// One for each feature; null unless it is an experience that may be concluded.
using ExperienceTests = std::vector<std::unique_ptr<const ExperienceTest>>;

std::vector<Family> familiesPresent(const RuleSet& set, const ExperienceTests& experiences) {
    const RuleType needed = premiseTypes(set.settings.shape).last;
    std::vector<Family> present;
    for (const auto& experience : experiences) {
        if (!experience) {
            continue;
        }
        for (const Candidate& candidate : experience->candidates()) {
            const Family family = familyOf(set.items.featureOf(candidate.item));
            if (candidate.type <= needed ||
                (family == Family::Play && needed != RuleType::Contextual)) {
                present.push_back(family);
            }
        }
    }
    return present;
}

std::vector<PerFamily> chanceMaxima(const ExperienceTests& experiences, Random random,
                                    const Progress& progress) {
    constexpr std::size_t trial = 8;
    const auto runShuffle = [&](std::size_t number) {
        ShuffleResult result;
        try {
            Shuffle shuffle(random.stream(number));
            for (const auto& experience : experiences) {
                if (experience) {
                    experience->addShuffle(shuffle, result, progress);
                }
            }
        } catch (const SearchTooLarge&) {
            result.maxima.fill(unbounded);
        }
        return result;
    };
    std::vector<PerFamily> maxima;
    double work = 1;
    for (const ShuffleResult& result : parallelMap(trial, runShuffle)) {
        maxima.push_back(result.maxima);
        work += static_cast<double>(result.work) / trial;
    }
    maxima.resize(shufflesFor(work / shuffleBudget));
    std::atomic<std::size_t> done = trial;
    parallelFor(maxima.size() - trial, [&](std::size_t index) {
        maxima[trial + index] = runShuffle(trial + index).maxima;
        progress.report(++done, maxima.size());
    });
    return maxima;
}

bool everyConditionAdds(const RuleSet& set, const Stretches& stretches, const Rule& rule,
                        double bar) {
    for (std::size_t condition = 0; rule.length > 1 && condition < rule.length; ++condition) {
        if (conditionScore(set, stretches, rule, condition) < bar) {
            return false;
        }
    }
    return true;
}

} // namespace

RuleTests testRules(const RuleSet& set, const std::vector<Stretches>& stretches, Random random,
                    const Progress& progress) {
    RuleTests tests{std::vector<RuleTest>(set.rules.size())};
    if (std::ranges::all_of(set.rules, [](const Rule& r) { return r.type == RuleType::Other; })) {
        return tests;
    }
    const ExperienceTests experiences = parallelMap(stretches.size(), [&](std::size_t feature) {
        const bool concluded = stretches[feature].size() > 0 &&
                               set.settings.wantsColumn(set.items.features[feature].name);
        return concluded ? std::make_unique<const ExperienceTest>(
                               set, static_cast<std::uint32_t>(feature), stretches[feature])
                         : nullptr;
    });
    const std::vector<PerFamily> maxima = chanceMaxima(experiences, random, progress.part(0, 0.95));
    tests.shuffles = static_cast<std::uint32_t>(maxima.size());
    const FamilyTest chance(maxima, familiesPresent(set, experiences));
    const double bar = scoreBeyondChance(set.items.items.size());

    std::vector<std::vector<std::uint32_t>> rulesOf(set.outcomes.size());
    for (std::uint32_t index = 0; index < set.rules.size(); ++index) {
        if (set.rules[index].type != RuleType::Other) {
            rulesOf[set.rules[index].outcome].push_back(index);
        }
    }
    parallelFor(rulesOf.size(), [&](std::size_t outcome) {
        if (rulesOf[outcome].empty()) {
            return;
        }
        const Item& value = set.items.items[set.outcomes[outcome].items.front()];
        const Stretches& units = stretches[value.feature];
        const PlayerModel model(units.shares(value.episodes), units.playerEnds);
        parallelBlocks(rulesOf[outcome].size(), 64, [&](std::size_t begin, std::size_t end) {
            progress.check();
            Bits scratch;
            for (const std::uint32_t index :
                 std::span(rulesOf[outcome]).subspan(begin, end - begin)) {
                const Rule& rule = set.rules[index];
                const auto premise = set.premise(rule);
                const double score = experiences[value.feature]->score(model, premise, scratch);
                RuleTest& test = tests.ofRule[index];
                test.score = static_cast<float>(score);
                test.pValue =
                    static_cast<float>(chance.pValue(familyOf(set.items, premise), score));
                test.everyConditionAdds = test.supported() && !rule.redundant &&
                                          everyConditionAdds(set, units, rule, bar);
            }
        });
    });
    return tests;
}

} // namespace playatlas::rules
