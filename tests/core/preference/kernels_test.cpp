#include "core/base/indices.h"
#include "core/base/vector_target.h"
#include "core/preference/evolution.h"
#include "core/preference/folds.h"
#include "core/preference/lasso.h"
#include "core/preference/logistic_kernel.h"
#include "core/preference/model.h"
#include "tests/support/plain_fitness.h"

#include <gmock/gmock.h>

namespace playatlas::preference {
namespace {

std::vector<float> uniformFloats(std::size_t count, double low, double high, Random& random) {
    std::vector<float> values(count);
    for (float& value : values) {
        value = static_cast<float>(low + (high - low) * random.uniform());
    }
    return values;
}

class OnEveryTarget : public testing::TestWithParam<std::string> {
    ScopedVectorTarget target_{GetParam()};
};

INSTANTIATE_TEST_SUITE_P(Preference, OnEveryTarget, testing::ValuesIn(vectorTargets()),
                         [](const auto& target) { return target.param; });

void expectPlainFitness(const FitnessTask& task, const Population& population, double tolerance) {
    std::vector<float> fast(population.stride);
    std::vector<float> plain(population.stride);
    populationFitness(task, population, 0, population.stride, fast.data());
    test::plainFitness(task, population, 0, population.stride, plain.data());
    EXPECT_THAT(fast, testing::Pointwise(testing::FloatNear(static_cast<float>(tolerance)), plain));
}

TEST_P(OnEveryTarget, FitnessEqualsThePlainReference) {
    Random random(1);
    for (const std::size_t hidden : {0, 1, 4}) {
        for (const std::size_t inputs : {1, 2, 3, 4, 5, 6, 7, 30}) {
            for (const std::size_t pairs : {0, 2, 64, 70}) {
                SCOPED_TRACE(testing::Message() << hidden << ' ' << inputs << ' ' << pairs);
                expectPlainFitness(
                    {.inputs = inputs,
                     .hiddenNeurons = hidden,
                     .values = uniformFloats(2 * inputs * pairs, 0, 1, random),
                     .counts = uniformFloats(pairs, 0, 2, random)},
                    {32, uniformFloats(32 * weightCount(inputs, hidden), -5, 5, random)},
                    1e-3 * static_cast<double>(pairs));
            }
        }
    }
}

TEST_P(OnEveryTarget, FitnessSurvivesTheLargestWeightsAndSteepness) {
    Random random(2);
    for (const std::size_t hidden : {0, 3}) {
        expectPlainFitness(
            {20, hidden, 80, 80, uniformFloats(400, 0, 1, random), std::vector(10, 1.0F)},
            {64, uniformFloats(64 * weightCount(20, hidden), -50, 50, random)}, 0.05);
    }
}

TEST_P(OnEveryTarget, FitnessRewardsAgreementSteeplyAndPunishesGently) {
    Population population{16, std::vector(32, 0.0F)};
    population.weights[0] = 0.2F;
    population.weights[1] = -0.2F;
    std::vector<float> fitness(16);
    populationFitness({.inputs = 1, .values = {1, 0, 0, 0}, .counts = {1, 0}}, population, 0, 16,
                      fitness.data());
    // The outputs differ by 0.049834.
    EXPECT_NEAR(fitness[0], 0.81683, 1e-3);
    EXPECT_NEAR(fitness[1], 0.43803, 1e-3);
    EXPECT_NEAR(fitness[2], 0.5, 1e-3);
}

TEST_P(OnEveryTarget, LogisticTermsEqualThePlainOnes) {
    Random random(3);
    const std::vector<float> leads = uniformFloats(2064, -40, 40, random);
    const std::vector<float> weights = uniformFloats(leads.size(), 0, 1, random);
    std::vector<float> slopes(leads.size());
    std::vector<float> curvatures(leads.size());
    const double loss = logisticTerms(leads, weights.data(), slopes.data(), curvatures.data());
    double plainLoss = 0;
    for (std::size_t pair = 0; pair < leads.size(); ++pair) {
        const double chance = test::plainLogistic(leads[pair]);
        plainLoss -= weights[pair] * std::log(chance);
        ASSERT_NEAR(slopes[pair], weights[pair] * (1 - chance), 1e-6);
        ASSERT_NEAR(curvatures[pair], weights[pair] * chance * (1 - chance), 1e-6);
    }
    EXPECT_NEAR(loss, plainLoss, 1e-5 * plainLoss);
}

TEST_P(OnEveryTarget, ColumnProductsEqualThePlainOnes) {
    Random random(4);
    constexpr std::size_t pairs = 8208;
    constexpr std::size_t count = 5;
    const std::vector<float> cells = uniformFloats(count * pairs, -1, 1, random);
    const std::vector<float> weights = uniformFloats(pairs, 0, 1, random);
    std::vector<const float*> columns;
    columns.reserve(count);
    for (std::size_t column = 0; column < count; ++column) {
        columns.push_back(&cells[column * pairs]);
    }
    const std::vector<double> factors{0.5, 0, -2, 1, 3};
    std::vector<double> dots(count);
    std::vector<double> gram(count * count);
    std::vector<float> sum(pairs, 7);
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        sum[pair] = 0;
        for (std::size_t row = 0; row < count; ++row) {
            dots[row] += columns[row][pair] * weights[pair];
            sum[pair] += static_cast<float>(factors[row] * columns[row][pair]);
            for (std::size_t column = 0; column < count; ++column) {
                gram[row * count + column] +=
                    weights[pair] * columns[row][pair] * columns[column][pair];
            }
        }
    }
    std::vector<double> fastDots(count, 7);
    std::vector<double> fastGram(count * count, 7);
    std::vector<float> fastSum(pairs, 7);
    dotColumns(columns, weights, fastDots.data());
    weightedGram(columns, weights, fastGram.data());
    combineColumns(columns, factors.data(), fastSum);
    EXPECT_THAT(fastDots, testing::Pointwise(testing::DoubleNear(1e-3), dots));
    EXPECT_THAT(fastGram, testing::Pointwise(testing::DoubleNear(1e-3), gram));
    EXPECT_THAT(fastSum, testing::Pointwise(testing::FloatNear(1e-5F), sum));
}

double termValue(const Terms& terms, std::size_t term, std::size_t pair) {
    const std::size_t inputs = terms.differences.size();
    return terms.differences[term % inputs][pair] *
           (term < inputs ? 1 : terms.shares[term / inputs - 1][pair]);
}

std::vector<double> plainSlopes(const Terms& terms, const std::vector<double>& weights,
                                std::size_t pairs) {
    std::vector<double> slopes(weights.size());
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        double lead = 0;
        for (std::size_t term = 0; term < weights.size(); ++term) {
            lead += weights[term] * termValue(terms, term, pair);
        }
        for (std::size_t term = 0; term < weights.size(); ++term) {
            slopes[term] += test::plainLogistic(-lead) * termValue(terms, term, pair) /
                            static_cast<double>(pairs);
        }
    }
    return slopes;
}

TEST_P(OnEveryTarget, LassoMeetsTheConditionsForAMinimum) {
    Random random(5);
    Terms terms{96};
    for (int input = 0; input < 30; ++input) {
        terms.differences.push_back(uniformFloats(96, input < 3 ? -0.4 : -1, 1, random));
    }
    terms.differences.push_back(terms.differences.front());
    terms.differences.emplace_back(96);
    terms.shares = {uniformFloats(96, 0, 1, random), uniformFloats(96, 0, 1, random)};
    const std::vector<float> drawn = uniformFloats(terms.count(), 0.5, 2, random);
    const std::vector<double> factors(drawn.begin(), drawn.end());
    Lasso lasso(terms, indicesBelow(80), {});
    for (const double level : {0.1, 0.05, 0.01, 0.002}) {
        lasso.solve(level, factors, {});
        const std::vector<double> slopes = plainSlopes(terms, lasso.weights(), 80);
        for (std::size_t term = 0; term < slopes.size(); ++term) {
            const double weight = lasso.weights()[term];
            const double penalty = level * factors[term];
            EXPECT_NEAR(slopes[term], weight == 0 ? 0 : std::copysign(penalty, weight),
                        (weight == 0 ? penalty : 0) + 1.01 * Lasso::tolerance * level);
        }
        EXPECT_THAT(lasso.weights(), testing::Contains(testing::Gt(0)));
    }
}

TEST(Evolution, MergesEqualPairsAndDropsThoseThatLookAlike) {
    const InputValues input{{1, 0.5F, 1, 0, 0.25F}, {0, 0.5F, 0, 1, 0}};
    const FitnessTask task = fitnessTask(std::vector{&input}, indicesBelow(5), {});
    EXPECT_THAT(task.values, testing::ElementsAre(0, 1, 0.25, 0, 1, 0, 0, 0));
    EXPECT_THAT(task.counts, testing::ElementsAre(1, 1, 2, 0));
}

TEST(Evolution, KeepsItsBestImprovesTheRestAndStaysWithinTheLimit) {
    Random random(6);
    const InputValues wanted{uniformFloats(60, 0.4, 1, random), uniformFloats(60, 0, 0.6, random)};
    const InputValues shunned{wanted.other, uniformFloats(60, 0.4, 1, random)};
    const EvolutionSettings settings{
        .population = 50, .generations = 12, .mutationRate = 0.3, .weightLimit = 2};
    const EvolvedNetwork network =
        evolve(fitnessTask(std::vector{&wanted, &shunned}, indicesBelow(60), settings),
               drawBreedingPlan(settings, 40, random, {}), settings, {});
    ASSERT_EQ(network.bestFitness.size(), 12U);
    EXPECT_TRUE(std::ranges::is_sorted(network.bestFitness));
    EXPECT_GT(network.meanFitness.back(), network.meanFitness.front() + 0.2);
    EXPECT_THAT(network.weights, testing::Each(testing::DoubleNear(0, 2)));
    EXPECT_GT(network.weights[0], 0);
    EXPECT_LT(network.weights[1], 0);
}

TEST(Evolution, ScoresNetworksInTheLayoutThatItEvolves) {
    const std::vector<double> weights{1, -2, 0.5, 3, 1, -1, 2, -4, 0.25};
    const std::vector<float> game{0.2F, 0.9F};
    const std::vector<double> hidden{test::plainNeuron(weights.data(), game.data(), 2, 1),
                                     test::plainNeuron(&weights[3], game.data(), 2, 1)};
    EXPECT_NEAR(logistic(networkScore(weights, 2, std::vector{0.2, 0.9})),
                test::plainNeuron(&weights[6], hidden.data(), 2, 1), 1e-7);
}

} // namespace
} // namespace playatlas::preference
