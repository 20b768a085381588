#include "core/rules/associations.h"

#include "core/base/parallel.h"
#include "core/rules/player_model.h"
#include "core/table/cells.h"

#include <Eigen/Core>
#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>

namespace playatlas::rules {
namespace {

constexpr std::size_t mostValuesTested = 32;
/// Multiplications for all shuffles together.
constexpr double featureBudget = 2e9;
/// A study that would need this many budgets is large enough for scores to be normal.
constexpr double budgetsBeforeNormal = 4;
constexpr std::size_t shufflesTogether = 12;

std::vector<Contrast> contrastsOf(const Table& table, const ItemTable& items,
                                  std::uint32_t feature) {
    const Column& column = table.named(items.features[feature].name);
    if (column.isNumber()) {
        return {{feature}};
    }
    std::vector<std::pair<std::size_t, std::int32_t>> counts(column.labelCount());
    for (const std::uint32_t row : items.rowAt) {
        if (const std::int32_t code = column.codes()[row]; code != missingCode) {
            counts[code] = {counts[code].first + 1, code};
        }
    }
    std::erase_if(counts, [](const auto& entry) { return entry.first == 0; });
    std::ranges::sort(counts, [&](const auto& a, const auto& b) {
        return a.first != b.first ? a.first > b.first
                                  : column.label(a.second) < column.label(b.second);
    });
    if (counts.size() == 2) {
        // Either value against the other is the same test; the rarer is the one worth naming.
        counts.erase(counts.begin());
    }
    std::vector<Contrast> contrasts;
    for (const auto& [count, code] : counts) {
        if (contrasts.size() < mostValuesTested && count > 1) {
            contrasts.push_back({feature, code, column.label(code)});
        }
    }
    return contrasts;
}

/// One contrast of an experience, with the model that its real values give.
struct Target {
    Contrast contrast;
    const Stretches* stretches = nullptr;
    std::vector<double> values;
    std::optional<PlayerModel> model;
};

/// The features' contrasts over one experience's stretches, a column each, ready for shuffles.
struct Predictors {
    Eigen::MatrixXd values;
    Eigen::MatrixXd playerSums;
    Eigen::MatrixXd squaredPlayerSums;
    Eigen::VectorXd squares;

    void complete(std::span<const std::uint32_t> playerEnds) {
        playerSums.resize(static_cast<Eigen::Index>(playerEnds.size()), values.cols());
        std::uint32_t begin = 0;
        for (Eigen::Index player = 0; player < playerSums.rows(); ++player) {
            playerSums.row(player) =
                values.middleRows(begin, playerEnds[player] - begin).colwise().sum();
            begin = playerEnds[player];
        }
        squaredPlayerSums = playerSums.cwiseAbs2();
        squares = values.colwise().squaredNorm();
    }

    /// Takes several shuffles, each with its model and its maxima, in one pass over the values.
    void raiseMaxima(std::span<PerFamily> maxima, std::span<const PlayerModel> models,
                     std::span<const Family> families) const {
        const Eigen::Index count = std::ssize(models);
        Eigen::MatrixXd residuals(values.rows(), count);
        Eigen::MatrixXd shrinkage(playerSums.rows(), count);
        Eigen::MatrixXd weights(playerSums.rows(), count);
        for (Eigen::Index shuffle = 0; shuffle < count; ++shuffle) {
            std::ranges::copy(models[shuffle].residuals(), residuals.col(shuffle).data());
            for (Eigen::Index player = 0; player < playerSums.rows(); ++player) {
                shrinkage(player, shuffle) = models[shuffle].shrinkage(player);
                weights(player, shuffle) = models[shuffle].weight(player);
            }
        }
        const Eigen::MatrixXd products = values.transpose() * residuals;
        const Eigen::MatrixXd shrunk = squaredPlayerSums.transpose() * shrinkage;
        const Eigen::MatrixXd levels = playerSums.transpose() * weights;
        for (Eigen::Index shuffle = 0; shuffle < count; ++shuffle) {
            for (Eigen::Index index = 0; index < values.cols(); ++index) {
                const double score = models[shuffle].score({products(index, shuffle),
                                                            squares[index] - shrunk(index, shuffle),
                                                            levels(index, shuffle)});
                double& best = maxima[shuffle][static_cast<std::size_t>(families[index])];
                best = std::max(best, std::abs(score));
            }
        }
    }
};

class FeatureTest {
public:
    FeatureTest(const Table& table, const ItemTable& items, const std::vector<Stretches>& stretches)
        : table_(table), items_(items), stretches_(stretches), predictors_(stretches.size()) {
        double work = 1;
        for (std::uint32_t feature = 0; feature < items.features.size(); ++feature) {
            for (const Contrast& contrast : contrastsOf(table, items, feature)) {
                if (items.features[feature].role != Role::Experience) {
                    contrasts_.push_back(contrast);
                    families_.push_back(familyOf(items.features[feature]));
                } else if (const Stretches& units = stretches[feature]; units.size() > 2) {
                    targets_.push_back({contrast, &units});
                    work += static_cast<double>(units.size() + 2 * units.playerEnds.size());
                }
            }
        }
        const double part = work * static_cast<double>(contrasts_.size() + 1) / featureBudget;
        shuffles_ = part * fewestShuffles > budgetsBeforeNormal ? 0 : shufflesFor(part);
    }

    std::vector<Association> run(Random random, const Progress& progress) {
        if (contrasts_.empty()) {
            return {};
        }
        fitTargets();
        std::vector<Association> all = scoreAll(progress.part(0, shuffles_ > 0 ? 0.1 : 1));
        const FamilyTest chance(chanceMaxima(random, progress.part(0.1, 1)), families_);
        for (Association& found : all) {
            const Family family = familyOf(items_.features[found.feature.feature]);
            const auto tests = std::ranges::count(families_, family) * std::ssize(targets_);
            const double alone = std::erfc(std::abs(found.score) / std::numbers::sqrt2);
            found.pValue = shuffles_ > 0
                               ? chance.pValue(family, std::abs(found.score))
                               : chance.acrossFamilies(family, alone * static_cast<double>(tests));
        }
        return all;
    }

private:
    void fitTargets() {
        parallelFor(targets_.size(), [&](std::size_t index) {
            Target& target = targets_[index];
            const std::vector<double> values = contrastValues(table_, items_, target.contrast);
            target.values = target.stretches->means([&](std::uint32_t at) { return values[at]; });
            target.model.emplace(target.values, target.stretches->playerEnds);
        });
        for (std::size_t feature = 0; shuffles_ > 0 && feature < stretches_.size(); ++feature) {
            predictors_[feature].values.setZero(std::ssize(stretches_[feature].ends),
                                                std::ssize(contrasts_));
        }
    }

    std::vector<Association> scoreAll(const Progress& progress) {
        std::vector<Association> all(targets_.size() * contrasts_.size());
        std::atomic<std::size_t> done = 0;
        parallelFor(contrasts_.size(), [&](std::size_t index) {
            const std::vector<double> values = contrastValues(table_, items_, contrasts_[index]);
            const Column& column = table_.named(items_.features[contrasts_[index].feature].name);
            const Bits present = items_.withCellIn(column);
            for (std::size_t number = 0; number < targets_.size(); ++number) {
                all[number * contrasts_.size() + index] =
                    associate(targets_[number], index, values, present);
            }
            progress.report(++done, contrasts_.size());
        });
        return all;
    }

    Association associate(const Target& target, std::size_t contrast,
                          const std::vector<double>& values, Bits present) {
        const std::vector<double> predictor =
            target.stretches->means([&](std::uint32_t position) { return values[position]; });
        if (shuffles_ > 0) {
            std::ranges::copy(predictor, predictors_[target.contrast.feature]
                                             .values.col(static_cast<Eigen::Index>(contrast))
                                             .begin());
        }
        const double score = target.model->scoreOf(predictor);
        intersect(present, items_.features[target.contrast.feature].rated);
        return {.experience = target.contrast,
                .feature = contrasts_[contrast],
                .correlation = score / std::sqrt(static_cast<double>(predictor.size() - 1)),
                .score = score,
                .episodes = countBits(present),
                .players = items_.playersIn(present)};
    }

    std::vector<PerFamily> chanceMaxima(Random random, const Progress& progress) {
        std::vector<RatingShuffler> shufflers;
        for (std::size_t feature = 0; shuffles_ > 0 && feature < stretches_.size(); ++feature) {
            predictors_[feature].complete(stretches_[feature].playerEnds);
            shufflers.emplace_back(stretches_[feature].playerEnds);
        }
        std::atomic<std::size_t> done = 0;
        std::vector<PerFamily> maxima(shuffles_);
        parallelBlocks(shuffles_, shufflesTogether, [&](std::size_t begin, std::size_t end) {
            std::vector<Shuffle> batch;
            for (std::size_t number = begin; number < end; ++number) {
                batch.emplace_back(random.stream(number));
            }
            for (const Target& target : targets_) {
                const std::uint32_t feature = target.contrast.feature;
                std::vector<PlayerModel> models;
                models.reserve(batch.size());
                for (Shuffle& shuffle : batch) {
                    models.emplace_back(
                        shuffled(target.values, shuffle.sourcesFor(shufflers[feature])),
                        target.stretches->playerEnds);
                }
                predictors_[feature].raiseMaxima(std::span(maxima).subspan(begin), models,
                                                 families_);
            }
            progress.report(done += batch.size(), shuffles_);
        });
        return maxima;
    }

    const Table& table_;
    const ItemTable& items_;
    const std::vector<Stretches>& stretches_;
    std::vector<Contrast> contrasts_;
    std::vector<Family> families_; ///< Of each contrast.
    std::vector<Target> targets_;
    std::vector<Predictors> predictors_; ///< For each feature that is an experience.
    std::size_t shuffles_ = 0;
};

} // namespace

std::vector<double> contrastValues(const Table& table, const ItemTable& items,
                                   const Contrast& contrast) {
    const Column& column = table.named(items.features[contrast.feature].name);
    std::vector<std::pair<double, std::uint32_t>> present;
    present.reserve(items.size());
    for (std::uint32_t position = 0; position < items.size(); ++position) {
        if (const std::uint32_t row = items.rowAt[position]; !column.isMissing(row)) {
            present.emplace_back(numberOrIndicator(column, row, contrast.code), position);
        }
    }
    boost::sort::pdqsort_branchless(present.begin(), present.end(),
                                    [](const auto& a, const auto& b) { return a.first < b.first; });
    // Centred mid-ranks: a few extreme episodes cannot make an association, nor hide one.
    std::vector<double> values(items.size());
    for (std::size_t begin = 0, end = 0; begin < present.size(); begin = end) {
        while (end < present.size() && present[end].first == present[begin].first) {
            ++end;
        }
        const double rank = static_cast<double>(begin + end) / static_cast<double>(present.size());
        for (std::size_t index = begin; index < end; ++index) {
            values[present[index].second] = rank - 1;
        }
    }
    return values;
}

std::vector<Association> testFeatures(const Table& table, const ItemTable& items,
                                      const std::vector<Stretches>& stretches, Random random,
                                      const Progress& progress) {
    std::vector<Association> all = FeatureTest(table, items, stretches).run(random, progress);
    std::ranges::stable_sort(all, {}, [](const Association& found) {
        return std::tuple(found.experience.feature, found.pValue, -std::abs(found.score));
    });
    std::vector<Association> strongest;
    std::vector<std::int64_t> listedFor(items.features.size(), -1);
    for (const Association& found : all) {
        const std::int64_t experience = found.experience.feature;
        if (std::exchange(listedFor[found.feature.feature], experience) != experience &&
            found.score != 0) {
            strongest.push_back(found);
        }
    }
    return strongest;
}

} // namespace playatlas::rules
