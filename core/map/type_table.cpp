#include "core/map/type_table.h"

#include "core/base/wording.h"
#include "core/map/findings.h"

#include <numeric>

namespace playatlas::map {

std::vector<std::size_t> tellingFeatures(std::span<const TypeProfile> types, std::size_t features,
                                         std::size_t most) {
    std::vector<double> strengths(features);
    for (const TypeProfile& type : types) {
        for (std::size_t feature = 0; feature < features; ++feature) {
            strengths[feature] = std::fmax(strengths[feature], std::abs(type.deviations[feature]));
        }
    }
    std::vector<std::size_t> order(features);
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return strengths[at]; });
    order.resize(std::min(most, features));
    std::ranges::sort(order);
    return order;
}

TypeTable typeTableOf(const PlayerTypes& types, const TypeProfiles& profiles,
                      std::size_t mostFeatures) {
    const auto features = tellingFeatures(profiles.types, profiles.features.size(), mostFeatures);
    const std::size_t ratings = std::min(profiles.experiences.size(), mostFeatures);
    TypeTable table{{Tr::tr("Type"), Tr::tr("Episodes")}};
    if (profiles.playersNamed) {
        table.headers << Tr::tr("Players");
    }
    for (const std::size_t feature : features) {
        table.headers << profiles.features[feature].heading();
    }
    for (std::size_t rating = 0; rating < ratings; ++rating) {
        table.headers << profiles.experiences[rating].heading();
    }

    const auto countCell = [](std::size_t count) {
        return TypeTable::Cell{formatCount(count), static_cast<double>(count)};
    };
    const auto addRow = [&](const QString& name, const TypeProfile& profile) {
        std::vector<TypeTable::Cell> row{{name}, countCell(profile.episodes)};
        if (profiles.playersNamed) {
            row.push_back(countCell(profile.players));
        }
        for (const std::size_t feature : features) {
            const double mean = profile.means[feature];
            row.push_back(
                {formatNumber(mean), mean, isMissing(mean) ? 0 : profile.deviations[feature]});
        }
        for (const Rating& rating : std::span(profile.ratings).first(ratings)) {
            row.push_back({ratingInWords(rating), rating.mean.value});
        }
        table.rows.push_back(std::move(row));
    };
    for (std::size_t type = 0; type < profiles.types.size(); ++type) {
        addRow(types.types[type].name, profiles.types[type]);
    }
    if (profiles.untyped.episodes > 0 && !types.empty()) {
        addRow(Tr::tr("No type"), profiles.untyped);
    }
    addRow(Tr::tr("All episodes"), profiles.everyone);
    return table;
}

} // namespace playatlas::map
