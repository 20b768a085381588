#include "core/preference/replication.h"

#include "core/base/error.h"
#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/preference/forward_selection.h"

namespace playatlas::preference {
namespace {

struct Experiment {
    const Comparisons& comparisons;
    std::optional<Split> split;
    std::size_t runs = 0;
    const EvolutionSettings& settings;
    Random random;
};

SelectionScores compareWithTypes(const Experiment& experiment, const std::vector<Feature>& measured,
                                 const std::vector<Feature>& types, const Progress& progress) {
    const auto scores = [&](const std::vector<Feature>& features, int row, const Progress& part) {
        return selectionScores(features, experiment.comparisons, experiment.split, experiment.runs,
                               experiment.settings, experiment.random.stream(row), part);
    };
    const std::vector<double> plain = scores(measured, 0, progress.part(0, 0.49));
    if (types.empty()) {
        return {summarise(plain).mean};
    }
    std::vector<Feature> both = measured;
    both.append_range(types);
    const std::vector<double> typed = scores(both, 1, progress.part(0.49, 0.98));
    return {summarise(plain).mean, summarise(typed).mean, independentTTest(plain, typed),
            summarise(scores(types, 2, progress.part(0.98, 1))).mean};
}

} // namespace

std::vector<double> selectionScores(const std::vector<Feature>& features,
                                    const Comparisons& comparisons,
                                    const std::optional<Split>& fixed, std::size_t runs,
                                    const EvolutionSettings& settings, Random random,
                                    const Progress& progress, FitnessFunction fitness) {
    const std::vector<Feature> fitted = fitFeatures(features, comparisons, progress);
    std::atomic<std::size_t> done = 0;
    return parallelMap(runs, [&](std::size_t run) {
        const Random own = random.stream(run);
        const SelectionProtocol protocol{
            .splits = fixed
                          ? std::vector{*fixed}
                          : splitByPair(comparisons.size(), settings.selectionFolds, own.stream(0)),
            .tieCredit = 0,
            .fitness = fitness};
        const Selection selection = selectFeatures(fitted, comparisons, protocol, settings,
                                                   own.stream(1), progress.part(0, 0));
        progress.report(++done, runs);
        return selection.features.empty() ? missingNumber : selection.score;
    });
}

double independentTTest(std::span<const double> first, std::span<const double> second) {
    const Summary one = summarise(first);
    const Summary other = summarise(second);
    const auto n = static_cast<double>(one.count);
    const auto m = static_cast<double>(other.count);
    const double pooled =
        ((n - 1) * std::pow(one.deviation, 2) + (m - 1) * std::pow(other.deviation, 2)) /
        (n + m - 2);
    const double error = std::sqrt(pooled * (1 / n + 1 / m));
    if (error < 1e-12) {
        return std::abs(one.mean - other.mean) < 1e-12 ? 1 : 0;
    }
    return studentTwoSidedP((one.mean - other.mean) / error, n + m - 2);
}

Replication replicate(const Evidence& evidence, const Candidates& candidates, const Trials& trials,
                      const Settings& settings, const Progress& progress) {
    const Random random = trials.random.stream(2);
    const Comparisons& all = trials.answers.comparisons;
    const Comparisons comparisons = itemsAt(
        all, sampleIndices(all.size(), settings.evolution.selectionPairs, random.stream(0)));
    Replication replication;
    replication.tableTwo = compareWithTypes(
        {comparisons, std::nullopt, static_cast<std::size_t>(settings.tableTwoRuns),
         settings.evolution, random.stream(1)},
        candidates.measured(), candidates.forUse(TypeUse::Only), progress.part(0, 0.8));

    const Split split = splitByPair(comparisons.size(), 3, random.stream(2)).front();
    std::vector<Feature> ownTypes;
    if (!evidence.types || !evidence.typesFromTrainingRows) {
        replication.problem = Tr::tr("There are no player types to add.");
    } else {
        try {
            const std::size_t rowCount = evidence.table.rowCount();
            RowSet trainingRows = RowSet::all(rowCount);
            trainingRows -= comparedEpisodes(itemsAt(comparisons, split.test), rowCount);
            ownTypes = candidates.ofTypes(
                evidence.typesFromTrainingRows(trainingRows, progress.part(0.8, 0.82)));
        } catch (const Error& error) {
            replication.problem = Tr::tr("No map could be made without the validation games. %1")
                                      .arg(error.message());
        }
    }
    replication.tableThree =
        compareWithTypes({comparisons, split, static_cast<std::size_t>(settings.tableThreeRuns),
                          settings.evolution, random.stream(3)},
                         candidates.measured(), ownTypes, progress.part(0.82, 1));
    return replication;
}

} // namespace playatlas::preference
