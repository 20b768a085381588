// Times the sparse learner for peers/preferences.py. With PLAYATLAS_FOLDS=FOLDER it also
// writes every fold's scaled differences there, with the part that each pair plays in that fold.

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/preference/learn.h"
#include "core/preference/sparse_learner.h"
#include "core/preference/validation.h"
#include "tests/support/maze_study.h"

#include <benchmark/benchmark.h>

#include <filesystem>
#include <fstream>

namespace playatlas::preference {
namespace {

template <typename T>
void appendNumbers(const std::filesystem::path& path, const std::vector<T>& numbers) {
    std::ofstream(path, std::ios::binary | std::ios::app)
        .write(reinterpret_cast<const char*>(numbers.data()),
               static_cast<std::streamsize>(numbers.size() * sizeof(T)));
}

void writeFolds(const std::filesystem::path& folder, const Candidates& candidates,
                const Trials& trials) {
    std::filesystem::create_directories(folder);
    const Comparisons& all = trials.answers.comparisons;
    for (std::size_t fold = 0; fold <= trials.splits.size(); ++fold) {
        const Comparisons training = trials.trainingOf(fold);
        const auto places =
            fold < trials.splits.size() ? trials.splits[fold].training : indicesBelow(all.size());
        std::vector<std::int32_t> tuningFoldOf(all.size(), -1);
        std::int32_t number = 0;
        for (const Split& split :
             tuningSplits(training, sparseTuningFolds, trials.randomOf(fold))) {
            for (const std::uint32_t index : split.test) {
                tuningFoldOf[places[index]] = number;
            }
            ++number;
        }
        appendNumbers(folder / (std::to_string(fold) + ".folds"), tuningFoldOf);
        for (const Feature& feature : fitFeatures(candidates.measured(), training, {})) {
            InputValues values = feature.front().values(all);
            std::ranges::transform(values.preferred, values.other, values.preferred.begin(),
                                   std::minus());
            appendNumbers(folder / (std::to_string(fold) + ".values"), values.preferred);
        }
    }
}

void sparseFolds(benchmark::State& state, const std::string& label, test::MazeRecipe recipe,
                 std::uint64_t count) {
    std::vector<Evidence> studies;
    for (recipe.seed = 1; recipe.seed <= count; ++recipe.seed) {
        const test::MazeStudy maze = test::simulateMaze(recipe);
        studies.push_back(gatherEvidence(maze.table, maze.pairs, {}));
    }
    std::vector<double> accuracies;
    const auto learnAll = [&] {
        for (const Evidence& evidence : studies) {
            for (const QuestionResult& question : learnPreferences(evidence, {}).questions) {
                accuracies.push_back(question.models.front().accuracy.value);
            }
        }
    };
    const Stopwatch alone;
    withThreads(1, learnAll);
    state.counters["oneThread"] = alone.seconds();
    for ([[maybe_unused]] auto iteration : state) {
        learnAll();
    }
    state.counters["accuracy"] = summarise(accuracies).mean;
    state.SetLabel(label);

    const std::filesystem::path folder = qgetenv("PLAYATLAS_FOLDS").toStdString();
    int written = 0;
    for (const Evidence& evidence : std::span(studies).first(folder.empty() ? 0 : count)) {
        const Candidates candidates(evidence, {}, {});
        for (const Question& question : evidence.pairs.questions) {
            writeFolds(folder / label / std::to_string(written++), candidates,
                       trialsOf(evidence, question, evidence.table.players(), {}));
        }
    }
}

void thrice(benchmark::internal::Benchmark* benchmark) {
    benchmark->Unit(benchmark::kSecond)->UseRealTime()->Iterations(3);
}

BENCHMARK_CAPTURE(sparseFolds, paper, "paper", {}, 15)->Apply(thrice);
BENCHMARK_CAPTURE(sparseFolds, tall, "tall", {.pairs = 10'000, .players = 3000, .questions = 1}, 1)
    ->Apply(thrice);
BENCHMARK_CAPTURE(sparseFolds, wide, "wide", {.otherFeatures = 1994, .questions = 1}, 1)
    ->Apply(thrice);

} // namespace
} // namespace playatlas::preference
