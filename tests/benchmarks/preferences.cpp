#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/preference/learn.h"
#include "core/preference/replication.h"
#include "tests/support/maze_study.h"
#include "tests/support/plain_fitness.h"

#include <benchmark/benchmark.h>

#include <future>

namespace playatlas::preference {
namespace {

Evidence evidenceOf(const test::MazeRecipe& recipe) {
    const test::MazeStudy maze = test::simulateMaze(recipe);
    Evidence evidence = gatherEvidence(maze.table, maze.pairs, {});
    evidence.types = maze.types;
    return evidence;
}

/// `runs` selections for each question and each of Table II's first `rows`, at the paper's size.
void selectionRuns(benchmark::State& state, FitnessFunction fitness, int threads,
                   std::size_t questions, int rows, std::size_t runs) {
    const Evidence evidence = evidenceOf({.questions = questions});
    const Settings settings;
    const Candidates candidates(evidence, settings, {});
    const auto table = [&] {
        for (const Question& question : evidence.pairs.questions) {
            const Trials trials = trialsOf(evidence, question, evidence.table.players(), settings);
            std::vector<Feature> features = candidates.measured();
            for (int row = 0; row < rows; ++row) {
                benchmark::DoNotOptimize(selectionScores(features, trials.answers.comparisons, {},
                                                         runs, settings.evolution, Random(row), {},
                                                         fitness));
                features.push_back(candidates.forUse(TypeUse::Only).front());
            }
        }
    };
    for ([[maybe_unused]] auto iteration : state) {
        withThreads(threads, table);
    }
}

/// One question, with all of its folds. The arguments are the pairs and the features.
void validated(benchmark::State& state, ModelKind kind) {
    const auto pairs = static_cast<std::size_t>(state.range(0));
    const Evidence evidence =
        evidenceOf({.pairs = pairs,
                    .players = pairs * 36 / 122,
                    .otherFeatures = static_cast<std::size_t>(state.range(1)) - 6,
                    .questions = 1});
    for ([[maybe_unused]] auto iteration : state) {
        const Run run = learnPreferences(evidence, {.models = {kind}});
        state.counters["accuracy"] = run.questions.front().models.front().accuracy.value;
    }
}

/// The longest wait for a worker to stop, over cancels at several moments of a large run.
void cancelling(benchmark::State& state, const Settings& settings) {
    const Evidence evidence = evidenceOf({.pairs = 100'000, .players = 30'000, .questions = 1});
    double longest = 0;
    int round = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const auto monitor = std::make_shared<ProgressMonitor>();
        auto worker = std::async(std::launch::async,
                                 [&] { learnPreferences(evidence, settings, Progress(monitor)); });
        worker.wait_for(std::chrono::milliseconds(5 + 25 * round * round));
        ++round;
        monitor->cancel();
        const Stopwatch wait;
        worker.wait();
        longest = std::max(longest, wait.seconds());
    }
    state.counters["longestWait"] = longest;
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);
}

void sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime()->ArgNames({"pairs", "features"});
    benchmark->Args({122, 41})->Args({1000, 41})->Args({10'000, 41})->Args({100'000, 41});
    benchmark->Args({122, 2000});
}

BENCHMARK_CAPTURE(selectionRuns, twoByReference, test::plainFitness, 1, 1, 2, 1)->Apply(once);
BENCHMARK_CAPTURE(selectionRuns, two, populationFitness, 2, 1, 2, 1)->Apply(once);
BENCHMARK_CAPTURE(selectionRuns, tableTwo, populationFitness, 2, 6, 2, 25)->Apply(once);
BENCHMARK_CAPTURE(cancelling, perType, Settings{.models = {{Learner::Sparse, TypeUse::PerType}}})
    ->Iterations(7);
BENCHMARK_CAPTURE(cancelling, evolution,
                  Settings{.models = {{Learner::Evolution}},
                           .evolution = {.selectionPairs = 100'000}})
    ->Iterations(7);
BENCHMARK_CAPTURE(validated, sparse, ModelKind{})->Apply(sizes)->Args({10'000, 2000});
BENCHMARK_CAPTURE(validated, perType, ModelKind{Learner::Sparse, TypeUse::PerType})->Apply(sizes);
BENCHMARK_CAPTURE(validated, evolution, ModelKind{Learner::Evolution})->Apply(sizes);

} // namespace
} // namespace playatlas::preference
