#include "core/map/player_types.h"

#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/palette.h"
#include "core/base/wording.h"
#include "core/map/matcher.h"
#include "core/map/player_map.h"

#include <algorithm>

namespace playatlas::map {

QStringList PlayerTypes::names() const {
    QStringList all;
    for (const PlayerType& type : types) {
        all << type.name;
    }
    return all;
}

Labels PlayerTypes::ofEpisodes(std::span<const Neuron> bestMatches) const {
    Labels labels(bestMatches.size());
    std::ranges::transform(bestMatches, labels.begin(), [&](Neuron neuron) {
        return neuron == noNeuron ? noType : ofNeuron[neuron];
    });
    return labels;
}

TypeIndex PlayerTypes::add(const QString& name) {
    if (types.size() >= most) {
        throw Error(Tr::tr("A map holds at most %1 player types.").arg(most));
    }
    const NamingData naming;
    const QStringList taken = names();
    QString free = name;
    for (qsizetype number = name.isEmpty() ? taken.size() + 1 : 2;
         free.isEmpty() || taken.contains(free); ++number) {
        free = name.isEmpty() ? Tr::tr("Type %1").arg(number)
                              : Tr::tr("%1 (%2)").arg(name, QString::number(number));
    }
    const std::uint32_t leastUsed =
        std::ranges::min(categoryPalette, {}, [&](std::uint32_t colour) {
            return std::ranges::count(types, colour, &PlayerType::colour);
        });
    types.push_back({free, leastUsed});
    return static_cast<TypeIndex>(types.size() - 1);
}

void PlayerTypes::rename(TypeIndex type, const QString& name) {
    const QString tidy = name.simplified();
    if (tidy.isEmpty()) {
        throw Error(Tr::tr("A player type needs a name."));
    }
    if (tidy != types[type].name && names().contains(tidy)) {
        throw Error(
            Tr::tr("Another player type is already called %1. To make them one, merge them.")
                .arg(quoted(tidy)));
    }
    types[type].name = tidy;
}

void PlayerTypes::assign(std::span<const Neuron> neurons, TypeIndex type) {
    for (const Neuron neuron : neurons) {
        edited |= std::exchange(ofNeuron[neuron], type) != type;
    }
}

void PlayerTypes::remove(TypeIndex type, TypeIndex heir) {
    for (TypeIndex& own : ofNeuron) {
        own = own == type ? heir : own;
        own -= own > type ? 1 : 0;
    }
    types.erase(types.begin() + type);
    edited = true;
    if (types.empty()) {
        *this = {.ofNeuron = std::move(ofNeuron)};
    }
}

Labels labelNeurons(const PlayerMap& map, std::span<const Neuron> bestMatches,
                    std::span<const TypeIndex> labels) {
    // The last of each neuron's votes is for no type, so that a tie goes to a type.
    const std::size_t choices = groupCount(labels) + 1;
    std::vector<std::uint32_t> votes(map.grid.size() * choices);
    for (std::size_t row = 0; row < labels.size(); ++row) {
        if (bestMatches[row] != noNeuron) {
            ++votes[bestMatches[row] * choices + (labels[row] + choices) % choices];
        }
    }
    Labels ofNeuron(map.grid.size(), noType);
    std::vector<bool> wins(map.grid.size());
    Points winners = map.weights;
    for (std::size_t neuron = 0; neuron < ofNeuron.size(); ++neuron) {
        const auto own = std::span(votes).subspan(neuron * choices, choices);
        const auto commonest = std::ranges::max_element(own);
        wins[neuron] = *commonest > 0;
        if (!wins[neuron]) {
            std::ranges::fill(winners[neuron], 1e14F);
        } else if (commonest + 1 != own.end()) {
            ofNeuron[neuron] = static_cast<TypeIndex>(commonest - own.begin());
        }
    }
    const std::vector<Neuron> nearest = map::bestMatches(map.grid, winners, map.weights);
    for (std::size_t neuron = 0; neuron < ofNeuron.size(); ++neuron) {
        if (!wins[neuron]) {
            ofNeuron[neuron] = ofNeuron[nearest[neuron]];
        }
    }
    return ofNeuron;
}

PlayerTypes carryOver(PlayerTypes types, std::span<const TypeIndex> ofEpisodes,
                      const PlayerMap& onto) {
    types.ofNeuron = labelNeurons(onto, onto.fit.bestMatches, ofEpisodes);
    types.origin = types.origin == TypeOrigin::Segments ? types.origin : TypeOrigin::Carried;
    types.stability = 0;
    return types;
}

} // namespace playatlas::map
