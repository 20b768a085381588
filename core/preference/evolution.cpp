#include "core/preference/evolution.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace playatlas::preference {
namespace {

constexpr std::size_t maskBits = 32;

constexpr std::size_t wholeLanes(std::size_t networks) {
    constexpr std::size_t multiple = Population::laneMultiple;
    return (networks + multiple - 1) / multiple * multiple;
}

BreedingPlan::Generation drawGeneration(const EvolutionSettings& settings, std::size_t weights,
                                        std::size_t stride, Random& random) {
    BreedingPlan::Generation generation;
    generation.rivals.resize(settings.population);
    generation.fromFather.resize((weights + maskBits - 1) / maskBits * stride);
    for (std::size_t child = 0; child < generation.rivals.size(); ++child) {
        for (std::uint16_t& rival : generation.rivals[child]) {
            rival = static_cast<std::uint16_t>(random.below(settings.population));
        }
        const bool crosses = random.uniform() < settings.crossoverRate;
        for (std::size_t at = child; crosses && at < generation.fromFather.size(); at += stride) {
            generation.fromFather[at] = static_cast<std::uint32_t>(random());
        }
    }
    for (std::uint32_t place = 0; place < weights * stride; ++place) {
        if (random.uniform() < settings.mutationRate) {
            const auto change = static_cast<float>(settings.mutationSize * random.normal());
            generation.mutations.push_back({place, change});
        }
    }
    return generation;
}

/// The first child is a copy of `best`.
void breed(const Population& parents, std::span<const float> fitness, std::size_t best,
           const BreedingPlan::Generation& plan, float limit, Population& children) {
    const std::size_t stride = parents.stride;
    const std::size_t size = parents.weights.size();
    // Masks instead of branches, which would guess wrong half of the time.
    const auto fitter = [&](std::uint32_t first, std::uint32_t second) {
        return first ^ ((first ^ second) & (0U - (fitness[second] > fitness[first] ? 1U : 0U)));
    };
    for (std::size_t word = 0; word * maskBits * stride < size; ++word) {
        const std::size_t begin = word * maskBits * stride;
        const std::size_t end = std::min(size, begin + maskBits * stride);
        const float* from = parents.weights.data();
        float* to = children.weights.data();
        for (std::size_t child = 0; child < plan.rivals.size(); ++child) {
            const auto& rivals = plan.rivals[child];
            const std::uint32_t mother = fitter(rivals[0], rivals[1]);
            const std::uint32_t toFather = mother ^ fitter(rivals[2], rivals[3]);
            std::uint32_t bits = plan.fromFather[word * stride + child];
            for (std::size_t row = begin; row < end; row += stride, bits >>= 1) {
                to[row + child] = from[row + (mother ^ (toFather & (0U - (bits & 1))))];
            }
        }
    }
    for (const auto& [place, change] : plan.mutations) {
        if (place >= size) {
            break;
        }
        children.weights[place] = std::clamp(children.weights[place] + change, -limit, limit);
    }
    for (std::size_t row = 0; row < size; row += stride) {
        children.weights[row] = parents.weights[row + best];
    }
}

} // namespace

FitnessTask fitnessTask(std::span<const InputValues* const> inputs,
                        std::span<const std::uint32_t> pairs, const EvolutionSettings& settings) {
    const std::size_t width = 2 * inputs.size();
    std::vector<float> values;
    values.reserve(pairs.size() * width);
    std::vector<std::span<const float>> rows;
    for (const std::uint32_t pair : pairs) {
        bool differs = false;
        for (const InputValues* input : inputs) {
            values.push_back(input->preferred[pair]);
            values.push_back(input->other[pair]);
            differs = differs || input->preferred[pair] != input->other[pair];
        }
        if (differs) {
            rows.emplace_back(std::span(values).last(width));
        }
    }
    std::ranges::sort(rows, std::ranges::lexicographical_compare);

    FitnessTask task{.inputs = inputs.size(),
                     .hiddenNeurons = static_cast<std::size_t>(settings.hiddenNeurons),
                     .agreeSteepness = static_cast<float>(settings.agreeSteepness),
                     .disagreeSteepness = static_cast<float>(settings.disagreeSteepness)};
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index > 0 && std::ranges::equal(rows[index], rows[index - 1])) {
            ++task.counts.back();
        } else {
            task.values.append_range(rows[index]);
            task.counts.push_back(1);
        }
    }
    task.counts.resize(task.counts.size() + task.counts.size() % 2);
    task.values.resize(task.counts.size() * width);
    return task;
}

BreedingPlan drawBreedingPlan(const EvolutionSettings& settings, std::size_t mostWeights,
                              Random random, const Progress& progress) {
    BreedingPlan plan;
    plan.founders.stride = wholeLanes(settings.population);
    plan.founders.weights.resize(mostWeights * plan.founders.stride);
    for (float& weight : plan.founders.weights) {
        weight = static_cast<float>((2 * random.uniform() - 1) * settings.weightLimit);
    }
    for (int generation = 1; generation < settings.generations; ++generation) {
        progress.check();
        plan.generations.push_back(
            drawGeneration(settings, mostWeights, plan.founders.stride, random));
    }
    return plan;
}

EvolvedNetwork evolve(const FitnessTask& task, const BreedingPlan& plan,
                      const EvolutionSettings& settings, const Progress& progress,
                      FitnessFunction fitnessOf) {
    const std::size_t stride = plan.founders.stride;
    const auto founders = std::span(plan.founders.weights)
                              .first(weightCount(task.inputs, task.hiddenNeurons) * stride);
    Population population{stride, {founders.begin(), founders.end()}};
    Population children = population;
    std::vector<float> fitness(stride);
    const double pairs = std::max(1.0, std::reduce(task.counts.begin(), task.counts.end(), 0.0));
    // Some milliseconds of work between looks at whether the user has cancelled.
    const std::size_t chunk =
        wholeLanes(1 + 50'000'000 / ((task.values.size() + 1) * (task.hiddenNeurons + 1)));

    EvolvedNetwork network;
    std::size_t best = 0;
    for (std::size_t generation = 0; generation <= plan.generations.size(); ++generation) {
        if (generation > 0) {
            breed(population, fitness, best, plan.generations[generation - 1],
                  static_cast<float>(settings.weightLimit), children);
            std::swap(population, children);
        }
        for (std::size_t first = 0; first < stride; first += chunk) {
            progress.check();
            fitnessOf(task, population, first, std::min(stride, first + chunk), fitness.data());
        }
        const auto living = std::span(fitness).first(settings.population);
        const float highest = std::reduce(living.begin(), living.end(), 0.0F,
                                          [](float a, float b) { return std::max(a, b); });
        best = std::ranges::find(living, highest) - living.begin();
        network.bestFitness.push_back(highest / pairs);
        network.meanFitness.push_back(std::reduce(living.begin(), living.end(), 0.0) /
                                      (pairs * settings.population));
    }
    for (std::size_t row = 0; row < founders.size(); row += stride) {
        network.weights.push_back(population.weights[row + best]);
    }
    return network;
}

} // namespace playatlas::preference
