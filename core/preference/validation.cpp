#include "core/preference/validation.h"

#include "core/base/fingerprint.h"
#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/preference/forward_selection.h"
#include "core/preference/sparse_learner.h"

namespace playatlas::preference {
namespace {

/// Above this many values, folds take turns so that only one copy of them is in memory.
constexpr std::size_t valuesForParallelFolds = 2'000'000;

} // namespace

Comparisons Trials::trainingOf(std::size_t fold) const {
    return fold < splits.size() ? itemsAt(answers.comparisons, splits[fold].training)
                                : answers.comparisons;
}

Trials trialsOf(const Evidence& evidence, const Question& question, const Players& players,
                const Settings& settings) {
    Trials trials{.answers = clearAnswers(evidence.pairs, question, players)};
    trials.random = Random(settings.seed).stream(Fingerprint().add(question.name).value());
    const Comparisons& comparisons = trials.answers.comparisons;
    if (trials.answers.heldOut != HeldOut::Nothing) {
        trials.splits = splitByUnit(unitsOf(comparisons), settings.folds, trials.random.stream(0));
    }
    trials.baseline = testBaseline(comparisons, trials.splits, evidence.variants);
    return trials;
}

ModelResult validateModel(ModelKind kind, const Candidates& candidates, const Trials& trials,
                          const EvolutionSettings& settings, const CurveWatcher& watcher,
                          const Progress& progress) {
    const Comparisons& comparisons = trials.answers.comparisons;
    const TypeShares& shares = candidates.sharesFor(kind.types);
    const std::size_t folds = trials.splits.size();
    ModelResult result{.kind = kind,
                       .credits = std::vector<double>(trials.baseline.credits.size())};
    std::vector<Model> models(folds + 1);

    const auto learnFold = [&](std::size_t fold, const Progress& part) {
        const Comparisons training = trials.trainingOf(fold);
        const std::vector<Feature> features =
            fitFeatures(candidates.forUse(kind.types), training, part);
        const Random random = trials.randomOf(fold);
        if (kind.learner == Learner::Sparse) {
            models[fold] = learnSparse(features, shares, training, random, part);
        } else {
            EvolvedModel evolved =
                learnByEvolution(features, training, settings, random, watcher, part);
            models[fold] = std::move(evolved.model);
            result.curves = std::move(evolved.curves);
        }
        if (fold < folds) {
            const std::vector<std::uint32_t>& test = trials.splits[fold].test;
            const std::vector<double> logOdds = logOddsOfAnswers(
                models[fold], candidates.table(), shares, itemsAt(comparisons, test));
            for (std::size_t index = 0; index < test.size(); ++index) {
                result.credits[test[index]] = creditFor(logOdds[index]);
            }
        }
    };
    if (kind.learner == Learner::Sparse &&
        comparisons.size() * candidates.inputCount() < valuesForParallelFolds) {
        parallelFor(folds + 1, [&](std::size_t fold) { learnFold(fold, progress.part(0, 0)); });
    } else {
        const double share = 1 / static_cast<double>(folds + 1);
        for (std::size_t fold = 0; fold <= folds; ++fold) {
            const double from = share * static_cast<double>(fold);
            learnFold(fold, progress.part(from, from + share));
        }
    }

    result.model = models.back();
    result.effects =
        effectsOf(result.model, std::span(models).first(folds), candidates.table(), comparisons);
    const std::vector<Units> units = unitsOf(comparisons);
    result.accuracy = shareOverUnits(result.credits, units);
    std::vector<double> gains(result.credits.size());
    std::ranges::transform(result.credits, trials.baseline.credits, gains.begin(), std::minus());
    result.gain = meanOverUnits(gains, units);
    return result;
}

} // namespace playatlas::preference
