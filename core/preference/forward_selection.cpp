#include "core/preference/forward_selection.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/preference/shortlist.h"

namespace playatlas::preference {
namespace {

using InputList = std::vector<const InputValues*>;

FeatureValues valuesOf(const Feature& feature, const Comparisons& comparisons) {
    FeatureValues values;
    for (const BoundInput& input : feature) {
        values.push_back(input.values(comparisons));
    }
    return values;
}

InputList extended(InputList inputs, const FeatureValues& feature) {
    for (const InputValues& input : feature) {
        inputs.push_back(&input);
    }
    return inputs;
}

/// The preferred game's score less the other's.
std::vector<double> leadsOf(const EvolvedNetwork& network, std::size_t hiddenNeurons,
                            const InputList& inputs, std::span<const std::uint32_t> pairs) {
    std::vector<double> preferred(inputs.size());
    std::vector<double> other(inputs.size());
    std::vector<double> leads;
    leads.reserve(pairs.size());
    for (const std::uint32_t pair : pairs) {
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            preferred[input] = inputs[input]->preferred[pair];
            other[input] = inputs[input]->other[pair];
        }
        leads.push_back(networkScore(network.weights, hiddenNeurons, preferred) -
                        networkScore(network.weights, hiddenNeurons, other));
    }
    return leads;
}

struct Trial {
    double accuracy = -1;
    EvolvedNetwork network;
};

Trial bestOfFold(const InputList& inputs, const Split& split, std::span<const BreedingPlan> plans,
                 const SelectionProtocol& protocol, const EvolutionSettings& settings,
                 const Progress& progress) {
    const FitnessTask task = fitnessTask(inputs, split.training, settings);
    Trial best;
    for (const BreedingPlan& plan : plans) {
        EvolvedNetwork network = evolve(task, plan, settings, progress, protocol.fitness);
        double correct = 0;
        for (const double lead : leadsOf(network, task.hiddenNeurons, inputs, split.test)) {
            correct += lead == 0 ? protocol.tieCredit : static_cast<double>(lead > 0);
        }
        const double accuracy = correct / static_cast<double>(split.test.size());
        if (accuracy > best.accuracy) {
            best = {accuracy, std::move(network)};
        }
    }
    return best;
}

/// Each candidate's mean accuracy over the splits when it joins `chosen`, with one of its networks.
std::vector<Trial> tryCandidates(const InputList& chosen,
                                 const std::vector<const FeatureValues*>& candidates,
                                 const SelectionProtocol& protocol,
                                 const EvolutionSettings& settings, Random random,
                                 const Progress& progress) {
    const std::size_t folds = protocol.splits.size();
    const auto networks = static_cast<std::size_t>(settings.networksPerFold);
    const std::size_t widest = std::ranges::max(candidates, {}, &FeatureValues::size)->size();
    const std::size_t weights = weightCount(chosen.size() + widest, settings.hiddenNeurons);
    const std::vector<BreedingPlan> plans = parallelMap(folds * networks, [&](std::size_t index) {
        return drawBreedingPlan(settings, weights, random.stream(index), progress);
    });
    // Fold by fold, so that a thread keeps that fold's plans in its cache.
    std::vector<Trial> trials = parallelMap(folds * candidates.size(), [&](std::size_t index) {
        const std::size_t fold = index / candidates.size();
        return bestOfFold(
            extended(chosen, *candidates[index % candidates.size()]), protocol.splits[fold],
            std::span(plans).subspan(fold * networks, networks), protocol, settings, progress);
    });
    for (std::size_t index = candidates.size(); index < trials.size(); ++index) {
        trials[index % candidates.size()].accuracy += trials[index].accuracy;
    }
    trials.resize(candidates.size());
    for (Trial& trial : trials) {
        trial.accuracy /= static_cast<double>(folds);
    }
    return trials;
}

/// Fitness only ranks games. This is the slope that turns leads into chances: a logistic fit in
/// which each answer keeps Platt's small doubt, so that it is finite even if none disagrees.
double fitSharpness(std::span<const double> leads) {
    const auto count = static_cast<double>(leads.size());
    const double target = (count + 1) / (count + 2);
    double sharpness = 0;
    for (int step = 0; step < 25; ++step) {
        double slope = 0;
        double curvature = 1e-9;
        for (const double lead : leads) {
            const double chance = logistic(sharpness * lead);
            slope += (target - chance) * lead;
            curvature += chance * (1 - chance) * lead * lead;
        }
        sharpness += slope / curvature;
    }
    // Never zero or less, which would change the network's choices.
    return std::max(sharpness, 1e-3);
}

/// For each pair, the chance that a network without a hidden layer gives to the other answer.
std::vector<double> missesOf(const EvolvedNetwork& network, const InputList& inputs,
                             std::size_t pairs) {
    std::vector<double> misses(pairs, 0.5);
    if (!inputs.empty()) {
        const std::vector<double> leads = leadsOf(network, 0, inputs, indicesBelow(pairs));
        const double sharpness = fitSharpness(leads);
        std::ranges::transform(leads, misses.begin(),
                               [&](double lead) { return logistic(-sharpness * lead); });
    }
    return misses;
}

void showFitness(Curves& curves, const EvolvedNetwork& network, const CurveWatcher& watcher) {
    curves.bestFitness = network.bestFitness;
    curves.meanFitness = network.meanFitness;
    if (watcher) {
        watcher(curves);
    }
}

} // namespace

Selection selectFeatures(const std::vector<Feature>& features, const Comparisons& comparisons,
                         const SelectionProtocol& protocol, const EvolutionSettings& settings,
                         Random random, const Progress& progress) {
    const std::vector<FeatureValues> values = parallelMap(features.size(), [&](std::size_t index) {
        progress.check();
        return valuesOf(features[index], comparisons);
    });
    std::vector<const FeatureValues*> candidates(values.size());
    std::ranges::transform(values, candidates.begin(), [](const auto& own) { return &own; });

    Selection selection;
    InputList chosen;
    EvolvedNetwork network;
    for (int step = 0; step < settings.mostFeatures && !candidates.empty(); ++step) {
        // A hidden layer can use a feature that promises a linear model nothing.
        const std::vector<const FeatureValues*> tried =
            candidates.size() > protocol.mostTried && settings.hiddenNeurons == 0
                ? shortlist(candidates, missesOf(network, chosen, comparisons.size()),
                            protocol.mostTried)
                : candidates;
        const std::vector<Trial> trials =
            tryCandidates(chosen, tried, protocol, settings, random.stream(step), progress);
        const auto best = std::ranges::max_element(trials, {}, &Trial::accuracy);
        if (step > 0 && best->accuracy <= selection.score + 1e-12) {
            break;
        }
        const FeatureValues* winner = tried[best - trials.begin()];
        network = best->network;
        selection.features.push_back(winner - values.data());
        selection.score = best->accuracy;
        selection.curves.features << features[selection.features.back()].front().input.column;
        selection.curves.selectionScore.push_back(best->accuracy);
        showFitness(selection.curves, network, protocol.watcher);
        chosen = extended(chosen, *winner);
        std::erase(candidates, winner);
        progress.report(1 - std::pow(0.75, step + 1));
    }
    return selection;
}

EvolvedModel learnByEvolution(const std::vector<Feature>& features, const Comparisons& training,
                              const EvolutionSettings& settings, Random random,
                              const CurveWatcher& watcher, const Progress& progress) {
    const Comparisons sample = itemsAt(
        training, sampleIndices(training.size(), settings.selectionPairs, random.stream(0)));
    const SelectionProtocol protocol{
        .splits = tuningSplits(sample, settings.selectionFolds, random.stream(1)),
        .watcher = watcher,
        .mostTried = mostTriedByDefault};
    if (features.empty() || protocol.splits.empty()) {
        return {};
    }
    const Selection selection =
        selectFeatures(features, sample, protocol, settings, random.stream(2), progress);

    EvolvedModel result{.curves = selection.curves};
    Feature chosen;
    for (const std::size_t index : selection.features) {
        chosen.append_range(features[index]);
    }
    const FeatureValues values = valuesOf(chosen, training);
    const InputList inputs = extended({}, values);
    const std::vector<std::uint32_t> all = indicesBelow(training.size());
    const std::size_t mostBredOn = std::max<std::size_t>(20'000, settings.selectionPairs);
    const FitnessTask task = fitnessTask(
        inputs, sampleIndices(all.size(), mostBredOn, random.stream(0).stream(1)), settings);
    const auto networks = parallelMap(settings.finalNetworks, [&](std::size_t index) {
        const BreedingPlan plan =
            drawBreedingPlan(settings, weightCount(task.inputs, task.hiddenNeurons),
                             random.stream(3 + index), progress);
        return evolve(task, plan, settings, progress);
    });
    const EvolvedNetwork& fittest = *std::ranges::max_element(
        networks, {}, [](const EvolvedNetwork& network) { return network.bestFitness.back(); });
    showFitness(result.curves, fittest, watcher);

    for (const BoundInput& bound : chosen) {
        result.model.inputs.push_back(bound.input);
    }
    result.model.hiddenNeurons = task.hiddenNeurons;
    result.model.weights = fittest.weights;
    result.model.sharpness = fitSharpness(leadsOf(fittest, task.hiddenNeurons, inputs, all));
    return result;
}

} // namespace playatlas::preference
