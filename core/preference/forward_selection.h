#pragma once

#include "core/preference/curves.h"
#include "core/preference/features.h"
#include "core/preference/folds.h"

namespace playatlas::preference {

struct SelectionProtocol {
    std::vector<Split> splits;
    double tieCredit = 0.5; ///< The paper counts a tie as wrong.
    CurveWatcher watcher;
    FitnessFunction fitness = populationFitness;
    /// Of more candidates than this, a step tries only the most promising.
    std::size_t mostTried = std::numeric_limits<std::size_t>::max();
};

/// More than the paper's 41 features, so that a study of its size is learned just as it was.
inline constexpr std::size_t mostTriedByDefault = 48;

struct Selection {
    std::vector<std::size_t> features;
    double score = 0;
    Curves curves;
};

/// Adds the feature that scores best, until none helps. `features` are fitted.
Selection selectFeatures(const std::vector<Feature>& features, const Comparisons& comparisons,
                         const SelectionProtocol& protocol, const EvolutionSettings& settings,
                         Random random, const Progress& progress);

struct EvolvedModel {
    Model model;
    Curves curves;
};

/// The paper's learner: selection, then the fittest of several networks on the chosen features.
EvolvedModel learnByEvolution(const std::vector<Feature>& features, const Comparisons& training,
                              const EvolutionSettings& settings, Random random,
                              const CurveWatcher& watcher, const Progress& progress);

} // namespace playatlas::preference
