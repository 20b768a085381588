#include "core/preference/lasso.h"

#include "core/preference/logistic_kernel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace playatlas::preference {
namespace {

constexpr int mostRounds = 30;
constexpr int mostSweeps = 100;
constexpr int mostHalvings = 12;

/// How far a term is from the condition that holds at the minimum.
double imbalance(double weight, double slope, double penalty) {
    return weight == 0 ? std::max(0.0, std::abs(slope) - penalty)
                       : std::abs(slope - std::copysign(penalty, weight));
}

double penaltyOf(const std::vector<double>& weights, const std::vector<double>& penalties) {
    return std::transform_reduce(weights.begin(), weights.end(), penalties.begin(), 0.0,
                                 std::plus(), [](double w, double p) { return std::abs(w) * p; });
}

/// Coordinate descent on the quadratic that `slopes` and `gram` describe around `weights`.
std::vector<double> descend(std::vector<double> weights, std::vector<double> slopes,
                            const std::vector<double>& gram, const std::vector<double>& penalties,
                            double slack) {
    const std::size_t size = weights.size();
    for (int sweep = 0; sweep < mostSweeps; ++sweep) {
        double largest = 0;
        for (std::size_t term = 0; term < size; ++term) {
            const double* row = &gram[term * size];
            const double curvature = row[term] + 1e-10;
            const double pull = slopes[term] + curvature * weights[term];
            const double kept = std::max(0.0, std::abs(pull) - penalties[term]);
            const double weight = kept == 0 ? 0 : std::copysign(kept, pull) / curvature;
            const double change = weight - weights[term];
            for (std::size_t other = 0; change != 0 && other < size; ++other) {
                slopes[other] -= change * row[other];
            }
            weights[term] = weight;
            largest = std::max(largest, std::abs(change) * curvature);
        }
        if (largest < slack / 4) {
            break;
        }
    }
    return weights;
}

std::vector<float> timesShares(const std::vector<float>& values, const std::vector<float>& shares) {
    std::vector<float> products(values.size());
    std::ranges::transform(values, shares, products.begin(), std::multiplies());
    return products;
}

} // namespace

struct Lasso::WorkingSet {
    std::vector<const float*> columns;
    std::vector<double> weights;
    std::vector<double> slopes;
    std::vector<double> penalties;

    double worstImbalance() const {
        double worst = 0;
        for (std::size_t term = 0; term < weights.size(); ++term) {
            worst = std::max(worst, imbalance(weights[term], slopes[term], penalties[term]));
        }
        return worst;
    }
};

Lasso::Lasso(const Terms& terms, std::span<const std::uint32_t> training, const Progress& progress)
    : terms_(&terms), weights_(terms.count()), slopes_(terms.count()), pairWeights_(terms.pairs),
      leads_(terms.pairs), pairSlopes_(terms.pairs), curvatures_(terms.pairs) {
    for (const std::uint32_t pair : training) {
        pairWeights_[pair] = 1 / static_cast<float>(training.size());
    }
    moveTo({}, {});
    updateSlopes(progress);
}

void Lasso::solve(double level, std::span<const double> factors, const Progress& progress) {
    for (int round = 0; round < mostRounds; ++round) {
        const std::vector<std::size_t> chosen = chooseTerms(level, factors);
        if (chosen.empty()) {
            return;
        }
        WorkingSet set;
        for (const std::size_t term : chosen) {
            set.columns.push_back(columnOf(term));
            set.weights.push_back(weights_[term]);
            set.slopes.push_back(slopes_[term]);
            set.penalties.push_back(level * factors[term]);
        }
        improve(set, tolerance * level, progress);
        for (std::size_t index = 0; index < chosen.size(); ++index) {
            weights_[chosen[index]] = set.weights[index];
        }
        updateSlopes(progress);
    }
}

double Lasso::lossOn(std::span<const std::uint32_t> pairs) const {
    const std::size_t length = (pairs.size() + pairMultiple - 1) / pairMultiple * pairMultiple;
    std::vector<float> arrays(4 * length);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        arrays[index] = leads_[pairs[index]];
        arrays[length + index] = 1;
    }
    float* const leads = arrays.data();
    return logisticTerms({leads, length}, leads + length, leads + 2 * length, leads + 3 * length);
}

const float* Lasso::columnOf(std::size_t term) {
    const std::size_t inputs = terms_->differences.size();
    if (term < inputs) {
        return terms_->differences[term].data();
    }
    std::vector<float>& column = typeColumns_[term];
    if (column.empty()) {
        column = timesShares(terms_->differences[term % inputs], terms_->shares[term / inputs - 1]);
    }
    return column.data();
}

void Lasso::updateSlopes(const Progress& progress) {
    const std::size_t inputs = terms_->differences.size();
    // So many pairs and columns at a time stay in the cache while each type takes its turn.
    constexpr std::size_t run = 8192;
    const std::size_t batch = 4 * (1 + run / (terms_->pairs + 1));
    std::vector<std::vector<float>> byType(terms_->shares.size() + 1);
    std::vector<const float*> columns;
    std::vector<double> products(batch);
    std::ranges::fill(slopes_, 0.0);
    for (std::size_t begin = 0; begin < terms_->pairs; begin += run) {
        progress.check();
        const auto own =
            std::span(pairSlopes_).subspan(begin, std::min(run, terms_->pairs - begin));
        byType[0].assign(own.begin(), own.end());
        for (std::size_t type = 1; type < byType.size(); ++type) {
            byType[type].resize(own.size());
            std::ranges::transform(own, std::span(terms_->shares[type - 1]).subspan(begin),
                                   byType[type].begin(), std::multiplies());
        }
        for (std::size_t first = 0; first < inputs; first += batch) {
            columns.resize(std::min(batch, inputs - first));
            for (std::size_t index = 0; index < columns.size(); ++index) {
                columns[index] = &terms_->differences[first + index][begin];
            }
            for (std::size_t type = 0; type < byType.size(); ++type) {
                dotColumns(columns, byType[type], products.data());
                double* slopes = &slopes_[type * inputs + first];
                std::transform(slopes, slopes + columns.size(), products.begin(), slopes,
                               std::plus());
            }
        }
    }
}

std::vector<std::size_t> Lasso::chooseTerms(double level, std::span<const double> factors) const {
    std::vector<std::size_t> chosen;
    std::vector<std::pair<double, std::size_t>> newcomers;
    double worst = 0;
    for (std::size_t term = 0; term < weights_.size(); ++term) {
        const double gap = imbalance(weights_[term], slopes_[term], level * factors[term]);
        worst = std::max(worst, gap);
        if (weights_[term] != 0) {
            chosen.push_back(term);
        } else if (gap > 0) {
            newcomers.emplace_back(-gap, term);
        }
    }
    if (worst <= tolerance * level) {
        return {};
    }
    // Among thousands of correlated terms, most stop pulling once the strongest few have moved.
    std::ranges::sort(newcomers);
    newcomers.resize(std::min(newcomers.size(), 16 + chosen.size()));
    for (const auto& newcomer : newcomers) {
        chosen.push_back(newcomer.second);
    }
    return chosen;
}

void Lasso::improve(WorkingSet& set, double slack, const Progress& progress) {
    std::vector<double> gram(set.columns.size() * set.columns.size());
    double before = 0;
    double now = set.worstImbalance();
    for (int round = 0; round < mostRounds && now > slack; ++round) {
        progress.check();
        // The curvature is the costly part, so it is kept for as long as it works well.
        if (now > before / 3) {
            weightedGram(set.columns, curvatures_, gram.data());
        }
        const double objective = loss_ + penaltyOf(set.weights, set.penalties);
        std::vector<double> next = descend(set.weights, set.slopes, gram, set.penalties, slack);
        for (int halving = 0; moveTo(set, next) > objective + 1e-6 && halving < mostHalvings;
             ++halving) {
            std::ranges::transform(next, set.weights, next.begin(),
                                   [](double to, double from) { return (to + from) / 2; });
        }
        set.weights = std::move(next);
        dotColumns(set.columns, pairSlopes_, set.slopes.data());
        before = now;
        now = set.worstImbalance();
    }
}

/// Returns the objective there.
double Lasso::moveTo(const WorkingSet& set, const std::vector<double>& weights) {
    combineColumns(set.columns, weights.data(), leads_);
    loss_ = logisticTerms(leads_, pairWeights_.data(), pairSlopes_.data(), curvatures_.data());
    return loss_ + penaltyOf(weights, set.penalties);
}

} // namespace playatlas::preference
