#include "core/preference/settings.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <algorithm>
#include <cmath>

namespace playatlas::preference {

QString learnerKey(Learner learner) {
    return learner == Learner::Sparse ? "sparse" : "evolution";
}

QString typeUseKey(TypeUse use) {
    constexpr std::array keys{"none", "input", "per-type", "only"};
    return keys.at(static_cast<std::size_t>(use));
}

std::vector<ModelKind> modelKinds(const std::vector<Learner>& learners,
                                  const std::vector<TypeUse>& uses, bool hasTypes) {
    std::vector<ModelKind> kinds;
    for (const Learner learner : learners) {
        const bool sparse = learner == Learner::Sparse;
        for (const TypeUse use : uses) {
            if (sparse || use != TypeUse::PerType) {
                kinds.push_back({learner, use});
            }
        }
        if (uses.empty()) {
            kinds.push_back({learner, TypeUse::None});
        }
        if (uses.empty() && hasTypes) {
            kinds.push_back({learner, sparse ? TypeUse::PerType : TypeUse::Input});
        }
    }
    std::ranges::sort(kinds);
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    return kinds;
}

void Parameter::check(double value) const {
    if (std::isnan(value) || value < least || value > most) {
        throw Error(Tr::tr("%1 must be between %2 and %3, and is %4.")
                        .arg(title, formatNumber(least), formatNumber(most), formatNumber(value)));
    }
}

void Parameter::set(double value) const {
    if (whole != nullptr) {
        *whole = static_cast<int>(std::lround(value));
    } else {
        *real = value;
    }
}

std::vector<Parameter> parametersOf(Settings& settings) {
    EvolutionSettings& evolution = settings.evolution;
    return {
        {"folds", Tr::tr("Held-out folds"),
         Tr::tr("Players are dealt into this many groups. Each group in turn is hidden from the "
                "model, and then used to test it."),
         2, 20, &settings.folds},
        {"population", Tr::tr("Population"), Tr::tr("Networks in each generation."), 2, 10'000,
         &evolution.population},
        {"generations", Tr::tr("Generations"),
         Tr::tr("Generations of networks, counting the random first one."), 1, 200,
         &evolution.generations},
        {"crossover-rate", Tr::tr("Crossover rate"),
         Tr::tr("The share of children that mix the weights of two parents."), 0, 1, nullptr,
         &evolution.crossoverRate},
        {"mutation-rate", Tr::tr("Mutation rate"),
         Tr::tr("The chance that a child's weight is changed at random."), 0, 1, nullptr,
         &evolution.mutationRate},
        {"mutation-size", Tr::tr("Mutation size"),
         Tr::tr("The standard deviation of a random change."), 0, 20, nullptr,
         &evolution.mutationSize},
        {"weight-limit", Tr::tr("Weight limit"),
         Tr::tr("Weights stay between minus and plus this."), 0.1, 50, nullptr,
         &evolution.weightLimit},
        {"agree-steepness", Tr::tr("Steepness, agreeing"),
         Tr::tr("How soon a network gets full credit for agreeing with a player: the paper's ε."),
         0.1, 80, nullptr, &evolution.agreeSteepness},
        {"disagree-steepness", Tr::tr("Steepness, disagreeing"),
         Tr::tr(
             "How soon a network loses all credit for disagreeing with a player: the paper's ε."),
         0.1, 80, nullptr, &evolution.disagreeSteepness},
        {"hidden", Tr::tr("Hidden neurons"),
         Tr::tr("A hidden layer can learn that the middle of a range is best. The paper has none."),
         0, 16, &evolution.hiddenNeurons},
        {"selection-folds", Tr::tr("Selection folds"),
         Tr::tr("To score a feature, the pairs are dealt into this many groups, and each is "
                "predicted from the others."),
         2, 10, &evolution.selectionFolds},
        {"networks-per-fold", Tr::tr("Networks per fold"),
         Tr::tr("The best of this many networks counts in each selection fold."), 1, 10,
         &evolution.networksPerFold},
        {"final-networks", Tr::tr("Final networks"),
         Tr::tr("The fittest of this many networks on the chosen features is kept."), 1, 100,
         &evolution.finalNetworks},
        {"most-features", Tr::tr("Most features"),
         Tr::tr("Selection stops here, even if more features would help."), 1, 50,
         &evolution.mostFeatures},
        {"selection-pairs", Tr::tr("Pairs for selection"),
         Tr::tr("Where there are more pairs, selection uses a random sample of this size."), 20,
         10'000'000, &evolution.selectionPairs},
        {"table-two-runs", Tr::tr("Runs for Table II"),
         Tr::tr("Selection runs behind each cell of the paper's Table II."), 2, 1000,
         &settings.tableTwoRuns},
        {"table-three-runs", Tr::tr("Runs for Table III"),
         Tr::tr("Selection runs behind each cell of the paper's Table III."), 2, 1000,
         &settings.tableThreeRuns},
    };
}

void checkSettings(Settings settings) {
    for (const Parameter& parameter : parametersOf(settings)) {
        parameter.check(parameter.value());
    }
    if (settings.models.empty() && !settings.replicate) {
        throw Error(Tr::tr("No model is left to learn. Choose a learner; weights for each player "
                           "type need the sparse one."));
    }
}

} // namespace playatlas::preference
