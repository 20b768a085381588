#include "core/base/statistics.h"
#include "core/map/dip.h"
#include "core/map/mixture.h"

#include <algorithm>
#include <numeric>

namespace playatlas::map {
namespace {

/// Two pieces' own points along the line from the first's mean, at 0, to the second's, at 1.
class Profile {
public:
    void add(double position, bool second) {
        ++counts_[second ? 1 : 0];
        scatter_ += std::pow(position - (second ? 1 : 0), 2);
        low_ = std::min(low_, position);
        high_ = std::max(high_, position);
    }

    double count() const { return counts_[0] + counts_[1]; }
    double deviation() const { return std::sqrt(scatter_ / count()); }

    /// The log likelihood of two bells over that of an even spread, as along a ring or a bar.
    double evidenceForBells() const {
        constexpr double normalEntropy = 1.419;
        return count() * (std::log((high_ - low_) / deviation()) - normalEntropy) +
               counts_[0] * std::log(counts_[0] / count()) +
               counts_[1] * std::log(counts_[1] / count());
    }

private:
    std::array<double, 2> counts_{};
    double scatter_ = 1e-12;
    double low_ = 0;
    double high_ = 1;
};

struct Setting {
    int contacts = 0;
    bool round = false; ///< They are not stretches of one strand, long only towards each other.
    bool equallyDense = false;
    std::size_t pieces = 0;
    Eigen::Index features = 0;
};

/// How many standard errors deep a dip must be. The more else speaks for two groups, the fewer;
/// the more pieces there are, the more tries chance has had.
double dipNeeded(const Profile& profile, const Setting& setting) {
    constexpr double slight = 1.3;
    constexpr double likely = 2.8;
    if (setting.contacts == 0) {
        return setting.equallyDense ? slight : likely;
    }
    // The halves of an even spread lie 3.5 deviations apart, and seem farther if points are few.
    const double wide = 3.8 + 8 * static_cast<double>(setting.features + 1) / profile.count();
    const double separation = 1 / profile.deviation();
    if (profile.evidenceForBells() < 6) {
        return setting.round && separation >= wide + 30 / profile.count() ? likely : 5;
    }
    if (separation < wide) {
        return 3.5;
    }
    return setting.pieces <= 3 ? slight : likely;
}

/// For each two pieces, how many of their points have each other among their nearest neighbours.
Eigen::MatrixXi contactsBetween(const Cloud& cloud, const Mixture& mixture,
                                const Progress& progress) {
    const std::vector<Neighbours> neighbours = neighboursIn(cloud, progress);
    const auto count = std::ssize(mixture.pieces);
    Eigen::MatrixXi contacts = Eigen::MatrixXi::Zero(count, count);
    for (std::int32_t point = 0; point < cloud.cols(); ++point) {
        for (const auto& [distance, other] : neighbours[point]) {
            contacts(mixture.labels[point], mixture.labels[other]) += static_cast<int>(
                std::ranges::count(neighbours[other], point, &Neighbours::value_type::second));
        }
    }
    return contacts;
}

/// Looks along the line between two pieces' means, in a tube as wide as they are. All points in
/// the tube count, whichever piece they belong to: the pieces' own outlines would make a waist.
bool valleyBetween(const Cloud& cloud, const Mixture& mixture, std::int32_t from, std::int32_t to,
                   int contacts) {
    const Piece& first = mixture.pieces[from];
    const Piece& second = mixture.pieces[to];
    const Eigen::VectorXd step = second.mean - first.mean;
    // Thickened, so that the tube still holds a thin sheet that curves between the means.
    Eigen::MatrixXd covariance = (first.covariance + second.covariance) / 2;
    const double lengthwise = step.dot(covariance * step) / step.squaredNorm();
    const double crosswise =
        (covariance.trace() - lengthwise) / std::max(static_cast<double>(cloud.rows()) - 1, 1.0);
    covariance.diagonal().array() += 0.02 * step.squaredNorm();
    const Cloud offsets = whitened(cloud.colwise() - first.mean, covariance);
    const Eigen::VectorXd line = whitened(step, covariance);
    if (line.norm() < 1.5) {
        return false;
    }
    const Eigen::ArrayXd along = offsets.transpose() * line / line.squaredNorm();
    const Eigen::ArrayXd aside =
        offsets.colwise().squaredNorm().transpose().array() - along.square() * line.squaredNorm();

    std::vector<double> ownAside;
    Profile profile;
    for (Eigen::Index point = 0; point < cloud.cols(); ++point) {
        if (const std::int32_t piece = mixture.labels[point]; piece == from || piece == to) {
            ownAside.push_back(aside[point]);
            profile.add(along[point], piece == to);
        }
    }
    const double tube = std::max(quantile(ownAside, 0.95), 4.0);
    std::vector<double> positions;
    for (Eigen::Index point = 0; point < cloud.cols(); ++point) {
        if (aside[point] <= tube) {
            positions.push_back(along[point]);
        }
    }
    const Setting setting{contacts, lengthwise < 2 * crosswise,
                          std::abs(first.logPeak - second.logPeak) < 1, mixture.pieces.size(),
                          cloud.rows()};
    return clearestDip(positions, 0, 1, {0.2, 0.3, 0.45}) >= dipNeeded(profile, setting);
}

/// Which pieces are too small to be a group, or are a thin scatter of outliers.
std::vector<bool> slightPieces(const Mixture& mixture, std::size_t smallest) {
    const double highest = std::ranges::max(mixture.pieces, {}, &Piece::logPeak).logPeak;
    std::vector<bool> slight(mixture.pieces.size());
    for (std::int32_t piece = 0; piece < std::ssize(slight); ++piece) {
        const auto size = static_cast<std::size_t>(std::ranges::count(mixture.labels, piece));
        const bool thin = mixture.pieces[piece].logPeak < highest - std::log(50.0);
        slight[piece] = size < smallest || (thin && size < mixture.labels.size() / 12);
    }
    return slight;
}

/// Joins each piece, densest first, to the denser ones that no valley parts it from.
DisjointSets joinPieces(const Cloud& cloud, const Mixture& mixture, const std::vector<bool>& slight,
                        const Progress& progress) {
    const auto peakOf = [&](std::int32_t piece) { return mixture.pieces[piece].logPeak; };
    Labels order(slight.size());
    std::ranges::iota(order, 0);
    std::erase_if(order, [&](std::int32_t piece) { return slight[piece]; });
    std::ranges::stable_sort(order, std::greater(), peakOf);

    const Eigen::MatrixXi contacts = contactsBetween(cloud, mixture, progress);
    DisjointSets sets(slight.size());
    for (auto piece = order.begin(); piece != order.end(); ++piece) {
        progress.check();
        for (auto denser = order.begin(); denser != piece; ++denser) {
            // Each set is named after its densest piece.
            std::int32_t kept = sets.find(*denser);
            std::int32_t joining = sets.find(*piece);
            if (peakOf(joining) > peakOf(kept)) {
                std::swap(kept, joining);
            }
            // A thin scatter of outliers may lie around two groups, and does not make them one.
            const bool merelyScatter = peakOf(*piece) < peakOf(joining) - std::log(8.0);
            if (kept != joining && !merelyScatter &&
                !valleyBetween(cloud, mixture, *denser, *piece, contacts(*denser, *piece))) {
                sets.join(kept, joining);
            }
        }
    }
    return sets;
}

} // namespace

Labels splitAtValleys(const Cloud& cloud, std::size_t smallest, const Random& random,
                      const Progress& progress) {
    const Mixture mixture = fitMixture(cloud, random, progress);
    const std::vector<bool> slight = slightPieces(mixture, smallest);
    if (std::ranges::count(slight, false) < 2) {
        return Labels(cloud.cols());
    }
    DisjointSets sets = joinPieces(cloud, mixture, slight, progress);

    Labels groups;
    Cloud means(cloud.rows(), std::ranges::count(slight, false));
    for (std::int32_t piece = 0; piece < std::ssize(slight); ++piece) {
        if (!slight[piece]) {
            means.col(std::ssize(groups)) = mixture.pieces[piece].mean;
            groups.push_back(sets.find(piece));
        }
    }
    Labels labels = nearestCentres(cloud, means);
    for (std::size_t point = 0; point < labels.size(); ++point) {
        const std::int32_t piece = mixture.labels[point];
        labels[point] = slight[piece] ? groups[labels[point]] : sets.find(piece);
    }
    return numberedBySize(std::move(labels));
}

} // namespace playatlas::map
