#include "core/rules/findings.h"

#include "core/base/parallel.h"
#include "core/rules/conditions.h"
#include "core/rules/finding_writer.h"
#include "core/rules/folding.h"

#include <algorithm>
#include <ranges>

namespace playatlas::rules {
namespace {

constexpr std::size_t leadsOfEachKind = 3;

bool templateAdmits(const RuleSet& set, const Association& found) {
    const RuleType type = typeOfRole(set.items.features[found.feature.feature].role);
    const TypeRange admitted = premiseTypes(set.settings.shape);
    return type >= admitted.first && type <= admitted.last &&
           set.settings.wantsColumn(set.items.features[found.experience.feature].name);
}

/// Lower is stronger. Of equal rules the shortest comes first, and then the one most in the
/// designer's hands.
auto ruleStrength(const RuleSet& set, const Evidence& evidence) {
    return [&](std::uint32_t index) {
        const RuleTest& test = evidence.tests.ofRule[index];
        const Rule& rule = set.rules[index];
        return std::tuple(test.pValue, -test.score, rule.length, -static_cast<int>(rule.type),
                          index);
    };
}

/// The squared correlation of two sets of episodes.
double sharedVariance(BitsView first, BitsView second, std::size_t episodes) {
    const auto all = static_cast<double>(episodes);
    const double one = countBits(first);
    const double two = countBits(second);
    return std::pow(all * countBoth(first, second) - one * two, 2) /
           (one * (all - one) * two * (all - two));
}

/// The findings about one experience.
class ExperienceFindings {
public:
    ExperienceFindings(const Table& table, const RuleSet& set, const Evidence& evidence,
                       const FindingWriter& writer, std::uint32_t experience)
        : table_(table), set_(set), evidence_(evidence), writer_(writer), experience_(experience),
          stretches_(evidence.stretches[experience]),
          model_(overStretches(typicalContrast()), stretches_.playerEnds),
          bar_(scoreBeyondChance(set.items.items.size())) {}

    Findings choose(std::vector<std::uint32_t> rules, const Progress& progress) const {
        std::ranges::sort(rules, {}, ruleStrength(set_, evidence_));
        const auto contextual = std::ranges::stable_partition(
            rules, [&](std::uint32_t i) { return set_.rules[i].type != RuleType::Contextual; });
        Folding features(model_, bar_);
        Findings findings{ofFeatures(features, progress)};
        for (Finding& finding : ofRules({rules.begin(), contextual.begin()}, progress)) {
            merge(findings.ofPlay, features, std::move(finding));
        }
        findings.ofRatings = ofRules({contextual.begin(), contextual.end()}, progress);
        return findings;
    }

private:
    Contrast typicalContrast() const {
        const bool number = table_.named(set_.items.features[experience_].name).isNumber();
        return {experience_, number ? missingCode : firstCode()};
    }

    std::int32_t firstCode() const {
        return table_.named(set_.items.features[experience_].name)
            .codes()[set_.items.rowAt[stretches_.positions.front()]];
    }

    std::vector<double> overStretches(const Contrast& contrast) const {
        const std::vector<double> values = contrastValues(table_, set_.items, contrast);
        return stretches_.means([&](std::uint32_t position) { return values[position]; });
    }

    /// A column's values: a kept finding about one of them speaks for the others too.
    std::vector<std::vector<double>> valuesOf(std::uint32_t feature) const {
        std::vector<std::vector<double>> values;
        for (const ItemId item : set_.items.itemsOf(feature)) {
            values.push_back(stretches_.shares(set_.items.items[item].episodes));
        }
        return values;
    }

    std::vector<Finding> ofFeatures(Folding& folding, const Progress& progress) const {
        std::vector<Finding> kept;
        std::map<std::int32_t, std::vector<double>> outcomes;
        for (std::uint32_t index = 0; index < evidence_.associations.size(); ++index) {
            const Association& found = evidence_.associations[index];
            if (found.experience.feature != experience_ || !found.supported() ||
                !templateAdmits(set_, found)) {
                continue;
            }
            progress.check();
            std::vector<double>& outcome = outcomes[found.experience.code];
            if (outcome.empty()) {
                outcome = overStretches(found.experience);
            }
            std::vector<double> predictor = overStretches(found.feature);
            if (const auto number = folding.restated(predictor, outcome)) {
                kept[*number].foldedAssociations.push_back(index);
                continue;
            }
            std::vector<std::vector<double>> predictors = valuesOf(found.feature.feature);
            predictors.push_back(std::move(predictor));
            folding.keep(predictors);
            kept.push_back(writer_.ofAssociation(index));
        }
        return kept;
    }

    std::vector<Finding> ofRules(std::span<const std::uint32_t> rules,
                                 const Progress& progress) const {
        Folding folding(model_, bar_);
        std::vector<Finding> kept;
        std::vector<Bits> keptEpisodes;
        for (const std::uint32_t index : rules) {
            progress.check();
            const Rule& rule = set_.rules[index];
            Bits episodes = set_.matching(rule);
            // Most rules are settled by their episodes alone, which costs far less than the model.
            const auto alike = std::ranges::find_if(keptEpisodes, [&](const Bits& other) {
                return sharedVariance(episodes, other, stretches_.positions.size()) >=
                       nearDuplicate;
            });
            if (alike != keptEpisodes.end()) {
                kept[alike - keptEpisodes.begin()].foldedRules.push_back(index);
                continue;
            }
            std::vector<double> predictor = stretches_.shares(episodes);
            const Item& outcome = set_.outcomeItem(rule);
            if (const auto number =
                    folding.restated(predictor, stretches_.shares(outcome.episodes))) {
                kept[*number].foldedRules.push_back(index);
                continue;
            }
            folding.keep(rule.length == 1
                             ? valuesOf(set_.items.items[set_.premise(rule).front()].feature)
                             : std::vector<std::vector<double>>{predictor});
            kept.push_back(writer_.ofRule(index));
            keptEpisodes.push_back(std::move(episodes));
        }
        return kept;
    }

    /// Adds a rule's finding to those of the features, unless it only restates one of them.
    void merge(std::vector<Finding>& findings, const Folding& features, Finding ofRule) const {
        const Rule& rule = set_.rules[*ofRule.rule];
        const std::span<const ItemId> premise = set_.premise(rule);
        const auto findingOn = [&](ItemId item) {
            return std::ranges::find_if(findings, [&](const Finding& finding) {
                return finding.association &&
                       evidence_.associations[*finding.association].feature.feature ==
                           set_.items.items[item].feature;
            });
        };
        const bool ofKnownFeatures = std::ranges::all_of(
            premise, [&](ItemId item) { return findingOn(item) != findings.end(); });
        Finding* host = nullptr;
        if (!ofKnownFeatures) {
            const auto number =
                features.restated(stretches_.shares(set_.matching(rule)),
                                  stretches_.shares(set_.outcomeItem(rule).episodes));
            host = number ? &findings[*number] : nullptr;
        } else if (premise.size() == 1) {
            host = &*findingOn(premise.front());
        }
        if (host == nullptr) {
            findings.push_back(std::move(ofRule));
            return;
        }
        // A rule of one condition puts its feature's finding in numbers.
        if (ofKnownFeatures && !host->rule) {
            host->rule = ofRule.rule;
        } else {
            host->foldedRules.push_back(*ofRule.rule);
        }
        host->foldedRules.append_range(ofRule.foldedRules);
    }

    const Table& table_;
    const RuleSet& set_;
    const Evidence& evidence_;
    const FindingWriter& writer_;
    std::uint32_t experience_;
    const Stretches& stretches_;
    PlayerModel model_;
    double bar_;
};

/// "When A, then B" and "when B, then A" are one finding.
void foldMirrorImages(std::vector<Finding>& findings, const RuleSet& set) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> placeOfPair;
    std::vector<Finding> kept;
    for (Finding& finding : findings) {
        const std::span<const ItemId> premise = set.premise(set.rules[*finding.rule]);
        const std::uint32_t other = set.items.items[premise.front()].feature;
        const std::size_t place =
            premise.size() > 1
                ? kept.size()
                : placeOfPair.try_emplace(std::minmax(other, finding.experience), kept.size())
                      .first->second;
        if (place == kept.size()) {
            kept.push_back(std::move(finding));
        } else {
            kept[place].foldedRules.push_back(*finding.rule);
            kept[place].foldedRules.append_range(finding.foldedRules);
        }
    }
    findings = std::move(kept);
}

/// The strongest feature and the strongest rule of a few different experiences.
std::vector<Finding> chooseLeads(const RuleSet& set, const Evidence& evidence,
                                 const FindingWriter& writer) {
    std::map<std::uint32_t, std::uint32_t> bestAssociation;
    for (std::uint32_t index = 0; index < evidence.associations.size(); ++index) {
        if (templateAdmits(set, evidence.associations[index])) {
            bestAssociation.emplace(evidence.associations[index].experience.feature, index);
        }
    }
    const auto strength = ruleStrength(set, evidence);
    std::map<std::uint32_t, std::uint32_t> bestRule;
    for (std::uint32_t index = 0; index < set.rules.size(); ++index) {
        const Rule& rule = set.rules[index];
        const bool ofPlay = rule.type != RuleType::Contextual && rule.type != RuleType::Other;
        if (ofPlay && !rule.redundant && !evidence.tests.ofRule[index].supported()) {
            const std::uint32_t experience = set.outcomeItem(rule).feature;
            std::uint32_t& best = bestRule.emplace(experience, index).first->second;
            best = strength(index) < strength(best) ? index : best;
        }
    }
    const auto strongest = [](const auto& best, const auto& key) {
        std::vector<std::uint32_t> indices;
        indices.reserve(best.size());
        for (const auto& [experience, index] : best) {
            indices.push_back(index);
        }
        std::ranges::stable_sort(indices, {}, key);
        indices.resize(std::min(indices.size(), leadsOfEachKind));
        return indices;
    };
    std::vector<Finding> leads;
    for (const std::uint32_t index : strongest(bestAssociation, [&](std::uint32_t index) {
             const Association& found = evidence.associations[index];
             return std::pair(found.pValue, -std::abs(found.score));
         })) {
        leads.push_back(writer.ofAssociation(index));
    }
    for (const std::uint32_t index : strongest(bestRule, strength)) {
        leads.push_back(writer.ofRule(index));
    }
    std::ranges::stable_sort(leads, {}, &Finding::pValue);
    return leads;
}

} // namespace

Findings chooseFindings(const Table& table, const RuleSet& set, const Evidence& evidence,
                        const Progress& progress) {
    const FindingWriter writer(table, set, evidence);
    std::vector<std::vector<std::uint32_t>> rulesOf(set.items.features.size());
    for (std::uint32_t index = 0; index < set.rules.size(); ++index) {
        if (evidence.tests.ofRule[index].everyConditionAdds) {
            rulesOf[set.outcomeItem(set.rules[index]).feature].push_back(index);
        }
    }
    Findings all;
    for (Findings& some : parallelMap(rulesOf.size(), [&](std::size_t feature) {
             return evidence.stretches[feature].size() == 0
                        ? Findings()
                        : ExperienceFindings(table, set, evidence, writer,
                                             static_cast<std::uint32_t>(feature))
                              .choose(rulesOf[feature], progress);
         })) {
        all.ofPlay.append_range(std::views::as_rvalue(some.ofPlay));
        all.ofRatings.append_range(std::views::as_rvalue(some.ofRatings));
    }
    foldMirrorImages(all.ofRatings, set);
    if (all.ofPlay.empty()) {
        all.leads = chooseLeads(set, evidence, writer);
    }
    for (std::vector<Finding>* list : {&all.ofPlay, &all.ofRatings, &all.leads}) {
        for (Finding& finding : *list) {
            writer.addTwins(finding);
        }
    }
    return all;
}

} // namespace playatlas::rules
