#include "core/preference/sparse_learner.h"

#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/preference/folds.h"
#include "core/preference/lasso.h"
#include "core/preference/logistic_kernel.h"

#include <numeric>

namespace playatlas::preference {
namespace {

constexpr int mostLevels = 30;
constexpr double levelRatio = 0.8;
/// The path ends after this many levels that predict no better.
constexpr int patience = 3;
/// The root mean square difference of a scaled, normally distributed feature.
constexpr double usualSpread = 0.35;

Terms termsOf(const std::vector<const BoundInput*>& inputs, const TypeShares& shares,
              const Comparisons& training, const Progress& progress) {
    Terms terms{(training.size() + pairMultiple - 1) / pairMultiple * pairMultiple};
    terms.differences = parallelMap(inputs.size(), [&](std::size_t index) {
        progress.check();
        const InputValues values = inputs[index]->values(training);
        std::vector<float> differences(terms.pairs);
        std::ranges::transform(values.preferred, values.other, differences.begin(), std::minus());
        return differences;
    });
    terms.shares.assign(shares.types().size(), std::vector<float>(terms.pairs));
    for (std::size_t type = 0; type < terms.shares.size(); ++type) {
        std::ranges::transform(training, terms.shares[type].begin(), [&](const Comparison& own) {
            return static_cast<float>(shares.of(own, type));
        });
    }
    return terms;
}

/// A two-valued input always differs by its whole range, and would otherwise get in cheaply.
std::vector<double> inputFactors(const Terms& terms, std::size_t pairs) {
    return parallelMap(terms.differences.size(), [&](std::size_t input) {
        const float* column = terms.differences[input].data();
        double squares = 0;
        dotColumns({&column, 1}, terms.differences[input], &squares);
        return std::max(1.0, std::sqrt(squares / static_cast<double>(pairs)) / usualSpread);
    });
}

/// Penalties ease where the last level found a large weight. A plain L1 penalty shrinks real
/// effects, and then lets in noise to make up for it. An input's deviations ease together, so
/// that what one type shows helps to find it in the others.
std::vector<double> termFactors(const std::vector<double>& ofInput,
                                const std::vector<double>& weights) {
    const std::size_t inputs = ofInput.size();
    std::vector<double> factors(weights.size());
    for (std::size_t input = 0; input < inputs; ++input) {
        double deviation = 0;
        for (std::size_t term = inputs + input; term < weights.size(); term += inputs) {
            deviation = std::max(deviation, std::abs(weights[term]));
        }
        const double own = ofInput[input];
        factors[input] = own / (1 + own * std::abs(weights[input]));
        for (std::size_t term = inputs + input; term < weights.size(); term += inputs) {
            factors[term] = own / (1 + own * deviation);
        }
    }
    return factors;
}

/// Lowers the penalty level by level, for all tuning folds and the whole in step, and returns the
/// whole's weights at the level whose folds predicted best.
std::vector<double> tunedWeights(const Terms& terms, std::vector<Split> splits, std::size_t pairs,
                                 const Progress& progress) {
    splits.push_back({.training = indicesBelow(pairs)});
    auto fits = parallelMap(splits.size(), [&](std::size_t fold) {
        return std::make_unique<Lasso>(terms, splits[fold].training, progress);
    });
    const Lasso& whole = *fits.back();
    const std::vector<double> ofInput = inputFactors(terms, pairs);
    const std::vector<double> first = termFactors(ofInput, whole.weights());
    double level = std::transform_reduce(
        first.begin(), first.end(), whole.slopes().begin(), 0.0,
        [](double a, double b) { return std::max(a, b); },
        [](double factor, double slope) { return std::abs(slope) / factor; });

    std::vector<double> best = whole.weights();
    double bestLoss = 0;
    for (const Split& split : splits) {
        bestLoss += std::numbers::ln2 * static_cast<double>(split.test.size());
    }
    for (int step = 1, stale = 0; step <= mostLevels && stale < patience && level > 1e-6; ++step) {
        level *= levelRatio;
        const std::vector<double> losses = parallelMap(fits.size(), [&](std::size_t fold) {
            fits[fold]->solve(level, termFactors(ofInput, fits[fold]->weights()), progress);
            return fits[fold]->lossOn(splits[fold].test);
        });
        const double loss = std::accumulate(losses.begin(), losses.end(), 0.0);
        ++stale;
        if (loss < bestLoss * (1 - 1e-4)) {
            bestLoss = loss;
            best = whole.weights();
            stale = 0;
        }
        progress.report(step, mostLevels);
    }
    return best;
}

} // namespace

Model learnSparse(const std::vector<Feature>& features, const TypeShares& shares,
                  const Comparisons& training, Random random, const Progress& progress) {
    std::vector<const BoundInput*> inputs;
    for (const Feature& feature : features) {
        for (const BoundInput& input : feature) {
            inputs.push_back(&input);
        }
    }
    if (training.empty()) {
        return {};
    }
    const Terms terms = termsOf(inputs, shares, training, progress);
    const std::vector<double> weights = tunedWeights(
        terms, tuningSplits(training, sparseTuningFolds, random), training.size(), progress);

    Model model{.weights = {}, .types = shares.types()};
    model.deviations.resize(terms.shares.size());
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        bool used = false;
        for (std::size_t term = input; term < weights.size(); term += inputs.size()) {
            used = used || weights[term] != 0;
        }
        if (used) {
            model.inputs.push_back(inputs[input]->input);
            model.weights.push_back(weights[input]);
        }
        for (std::size_t type = 0; used && type < terms.shares.size(); ++type) {
            model.deviations[type].push_back(weights[(type + 1) * inputs.size() + input]);
        }
    }
    model.weights.push_back(0); // A bias cancels within a pair.
    for (const std::vector<float>& own : terms.shares) {
        model.typicalShares.push_back(std::accumulate(own.begin(), own.end(), 0.0) /
                                      static_cast<double>(training.size()));
    }
    return model;
}

} // namespace playatlas::preference
