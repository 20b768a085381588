#include "core/rules/miner.h"

#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/base/wording.h"
#include "core/rules/rule_details.h"

#include <algorithm>
#include <ranges>

namespace playatlas::rules {
namespace {

constexpr std::size_t mostOutcomes = 1'000'000;
/// Enough to keep a workstation's cores busy, and fixed so that no order depends on them.
constexpr std::size_t searchTasks = 48;

/// Two columns with nearly the same bins are the usual cause of too many rules.
QString nearCopiesAdvice(const ItemTable& items) {
    const std::size_t count = std::min<std::size_t>(items.items.size(), 400);
    const std::size_t words = std::min<std::size_t>(wordsFor(items.size()), 256);
    const auto sample = [&](std::size_t item) {
        return BitsView(items.items[item].episodes).first(words);
    };
    QStringList largest;
    for (std::size_t first = 0; first < count; ++first) {
        QStringList copies;
        for (std::size_t second = first; second < count; ++second) {
            const std::size_t shared = countBoth(sample(first), sample(second));
            const std::size_t either =
                countBits(sample(first)) + countBits(sample(second)) - shared;
            if (10 * shared > 8 * either) {
                copies << quoted(items.items[second].condition.name.column);
            }
        }
        largest = copies.size() > largest.size() ? copies : largest;
    }
    return largest.size() < 3 ? QString()
                              : Tr::tr("The columns %1 are near-copies; ignoring all but "
                                       "one of them would help.")
                                    .arg(listInWords(largest, 3));
}

/// Thrown inside the search; the message is made once, outside it.
struct OverLimit {
    bool ofRules = false;
};

[[noreturn]] void refuseOverLimit(const ItemTable& items, const Settings& settings,
                                  OverLimit limit) {
    const QString cause =
        limit.ofRules
            ? Tr::tr("These settings give more than %1 rules, which is the limit.")
                  .arg(formatCount(mostRules))
            : Tr::tr("These settings give too many rules to search: the limit is %1 rules, from "
                     "%2 combinations of conditions.")
                  .arg(formatCount(mostRules), formatCount(mostPremises));
    const std::uint32_t shorter =
        settings.maxLength == 0 ? 3 : std::clamp(settings.maxLength - 1, 1U, 3U);
    // The length limit is on premises, and would leave the general template its many outcomes.
    const QString advice =
        (settings.shape == Template::General
             ? Tr::tr("Raise the minimum support above %1, or choose another template.")
             : Tr::tr("Raise the minimum support above %1, or limit the length to %n condition(s).",
                      nullptr, static_cast<int>(shorter)))
            .arg(formatPercent(settings.thresholds.support, 1));
    throw TooManyRules(paragraph({cause, advice, nearCopiesAdvice(items)}));
}

class OutcomeLister {
public:
    OutcomeLister(const ItemTable& items, const Settings& settings)
        : items_(items), settings_(settings) {
        for (std::size_t index = 0; index < items.items.size(); ++index) {
            const auto item = static_cast<ItemId>(index);
            if (settings.wants(items.items[item].condition.name) &&
                (items.isExperience(item) || !concludesOneExperience(settings.shape))) {
                allowed_.push_back(item);
            }
        }
        // One more experience in an outcome leaves fewer episodes that count, and so can raise
        // its support. Only this bound holds for every longer outcome.
        fewestEver_ = settings.thresholds.fewestEpisodes(countBits(items.ratedFor(allowed_)));
    }

    std::vector<Outcome> list() && {
        extend(items_.everyEpisode(), 0);
        return std::move(outcomes_);
    }

private:
    void extend(const Bits& holds, std::size_t from) {
        for (std::size_t index = from; index < allowed_.size(); ++index) {
            const Bits& added = items_.items[allowed_[index]].episodes;
            const std::uint32_t episodes = countBoth(holds, added);
            if (episodes < fewestEver_) {
                continue;
            }
            current_.push_back(allowed_[index]);
            if (++visited_ > mostOutcomes || std::ssize(current_) > std::bit_width(mostOutcomes)) {
                refuseOverLimit(items_, settings_, {});
            }
            const std::uint32_t rated = countBits(items_.ratedFor(current_));
            if (episodes >= settings_.thresholds.fewestEpisodes(rated)) {
                outcomes_.push_back({current_, rated, episodes});
            }
            if (settings_.shape == Template::General) {
                Bits narrowed = holds;
                intersect(narrowed, added);
                extend(narrowed, index + 1);
            }
            current_.pop_back();
        }
    }

    const ItemTable& items_;
    const Settings& settings_;
    std::vector<ItemId> allowed_;
    std::uint32_t fewestEver_ = 1;
    std::size_t visited_ = 0;
    std::vector<ItemId> current_;
    std::vector<Outcome> outcomes_;
};

void requireKnownOutcomes(const ItemTable& items, const Settings& settings) {
    for (const NamedValue& wanted : settings.outcomes) {
        QStringList known;
        bool found = false;
        for (const Item& item : items.items) {
            if (items.features[item.feature].role == Role::Experience ||
                !concludesOneExperience(settings.shape)) {
                known << quoted(item.condition.text());
                found = found || wanted.covers(item.condition.name);
            }
        }
        if (!found) {
            throw Error(Tr::tr("There is no outcome %1 to focus on. There are %2.")
                            .arg(quoted(wanted.text()), listInWords(known)));
        }
    }
}

} // namespace

std::vector<Outcome> listOutcomes(const ItemTable& items, const Settings& settings) {
    return OutcomeLister(items, settings).list();
}

std::vector<Candidate> candidatesFor(const ItemTable& items, Template shape,
                                     std::span<const ItemId> outcome) {
    std::vector<std::optional<RuleType>> types;
    types.reserve(items.features.size());
    for (const Feature& feature : items.features) {
        types.emplace_back(typeOfRole(feature.role));
    }
    for (const ItemId item : outcome) {
        types[items.items[item].feature].reset();
    }
    const RuleType first = premiseTypes(shape).first;
    std::vector<Candidate> candidates;
    candidates.reserve(items.items.size());
    ItemId id = 0;
    for (const Item& item : items.items) {
        if (const std::optional<RuleType> type = types[item.feature]; type && *type >= first) {
            candidates.push_back({item.episodes.data(), id, *type});
        }
        ++id;
    }
    return candidates;
}

std::vector<RuleList> findRules(const ItemTable& items, const std::vector<Outcome>& outcomes,
                                const Settings& settings, const Progress& progress) {
    const std::size_t parts = searchTasks / (outcomes.size() + 1) + 1;
    std::vector<std::vector<RuleList>> found(outcomes.size() * parts);
    std::atomic<std::uint64_t> ruleCount = 0;
    std::atomic<std::uint64_t> premiseCount = 0;
    std::atomic<std::size_t> outcomesDone = 0;
    const auto searchOutcome = [&](std::size_t index) {
        const std::vector<ItemId>& outcome = outcomes[index].items;
        const Bits rated = items.ratedFor(outcome);
        Bits holds = rated;
        items.keepMatching(holds, outcome);
        const std::vector<Candidate> candidates = candidatesFor(items, settings.shape, outcome);
        const SearchProblem problem{rated,
                                    holds,
                                    candidates,
                                    premiseTypes(settings.shape).last,
                                    settings.thresholds,
                                    settings.maxLength,
                                    static_cast<std::uint32_t>(index),
                                    parts};
        searchPremises(problem, [&](SearchBatch& batch) {
            progress.check();
            const bool tooManyRules = (ruleCount += batch.found.rules.size()) > mostRules;
            const bool tooManyPremises = (premiseCount += batch.premises) > mostPremises;
            if (tooManyPremises || tooManyRules || batch.hopeless) {
                throw OverLimit{tooManyRules};
            }
            if (!batch.found.rules.empty()) {
                found[index * parts + batch.part].push_back(batch.found);
            }
        });
        progress.report(++outcomesDone, outcomes.size());
    };
    try {
        parallelFor(outcomes.size(), searchOutcome);
    } catch (const OverLimit& limit) {
        found.clear();
        refuseOverLimit(items, settings, limit);
    }
    std::vector<RuleList> pieces;
    for (std::vector<RuleList>& ofPart : found) {
        pieces.append_range(std::views::as_rvalue(ofPart));
    }
    return pieces;
}

RuleSet mine(const Table& table, const Settings& settings, const Progress& progress) {
    progress.setStage(Tr::tr("Mining rules"));
    RuleSet set;
    set.settings = settings;
    set.items = makeItems(table, settings);
    requireKnownOutcomes(set.items, settings);
    progress.report(0.1);
    const Stopwatch stopwatch;
    set.outcomes = listOutcomes(set.items, settings);
    std::vector<RuleList> pieces =
        findRules(set.items, set.outcomes, settings, progress.part(0.1, 0.5));
    set.searchSeconds = stopwatch.seconds();
    gatherInTextOrder(set, std::move(pieces), progress.part(0.5, 0.7));
    addDetails(set, progress.part(0.7, 1));
    return set;
}

} // namespace playatlas::rules
