#include "core/workflow/map_steps.h"

#include "core/base/error.h"
#include "core/base/indices.h"
#include "core/base/wording.h"
#include "core/workflow/player_types.h"

namespace playatlas {
namespace {

/// If the table has been edited, today's rows are placed on the old map anew, by whichever of its
/// features are left.
map::Labels typesOfEpisodes(const Study& study) {
    const map::PlayerMap& old = *study.map->map;
    Table table = study.table();
    const bool lacksFeature = old.placementKey(table) == 0;
    if (mapOf(study) != nullptr ||
        (lacksFeature && old.fit.bestMatches.size() == table.rowCount())) {
        return study.map->types.ofEpisodes(old.fit.bestMatches);
    }
    for (const QString& name : old.space.features) {
        const std::optional<std::size_t> index = table.find(name);
        if (!index || !table.column(*index).isNumber()) {
            Column blank = Column::ofNumbers(name, Role::Observable,
                                             std::vector(table.rowCount(), missingNumber));
            table =
                index ? table.replaced(*index, std::move(blank)) : table.appended(std::move(blank));
        }
    }
    return study.map->types.ofEpisodes(map::placeRows(old, table));
}

} // namespace

bool hasPlayerTypes(const Study& study) {
    if (!study.map) {
        return false;
    }
    const map::PlayerTypes& types = study.map->types;
    return !types.empty() && (types.origin != map::TypeOrigin::Continuum || types.edited);
}

Study withMap(const Study& study, map::PlayerMap next) {
    MapWork work = mapWorkOf(study);
    work.types = hasPlayerTypes(study)
                     ? map::carryOver(work.types, typesOfEpisodes(study), next)
                     : map::PlayerTypes{.ofNeuron = map::Labels(next.grid.size(), map::noType)};
    work.map = std::make_shared<const map::PlayerMap>(std::move(next));
    work.chosenDensity.reset();
    return withMapWork(study, std::move(work));
}

Study withTrainedMap(const Study& study, const Progress& progress,
                     const map::EpochWatcher& watcher) {
    return withMap(study, map::makeMap(study.table(), mapWorkOf(study).settings, study.seed,
                                       progress, watcher, mapOf(study)));
}

Study withCurrentMap(const Study& study, const Progress& progress) {
    return mapOf(study) == nullptr || isMapOutOfDate(study) ? withTrainedMap(study, progress)
                                                            : study;
}

Study withSuggestedTypes(const Study& study, const map::TypeRequest& request,
                         const Progress& progress) {
    MapWork work = mapWorkOf(study);
    work.types = map::suggestTypes(*work.map, study.table(), request, study.seed, progress);
    return withMapWork(study, std::move(work));
}

std::shared_ptr<const map::Density> densityAtMultiple(const Study& study, double multiple,
                                                      const Progress& progress) {
    const map::PlayerMap& current = *mapOf(study);
    return std::make_shared<const map::Density>(
        map::densityAt(current, study.table(), multiple * current.density.radius, progress));
}

map::TypeProfiles typeProfilesOf(const Study& study, const Progress& progress) {
    return map::profileTypes(*mapOf(study), study.map->types, study.table(), progress);
}

QString carryOverNotice(const Study& before, const Study& after) {
    if (!hasPlayerTypes(before) || before.map->map == after.map->map) {
        return {};
    }
    const map::Labels was = typesOfEpisodes(before);
    const map::Labels now = typesOfEpisodes(after);
    int changed = 0;
    for (std::size_t row = 0; row < was.size(); ++row) {
        changed += was[row] == now[row] ? 0 : 1;
    }
    QString notice =
        changed == 0
            ? Tr::tr("The types were carried over to the new map, and every episode kept its type.")
            : Tr::tr("The types were carried over to the new map. %n episode(s) changed type, by "
                     "landing among episodes of another.",
                     nullptr, changed);
    QStringList emptied;
    for (map::TypeIndex type = 0; type < std::ssize(before.map->types.types); ++type) {
        if (std::ranges::contains(before.map->types.ofNeuron, type) &&
            !std::ranges::contains(after.map->types.ofNeuron, type)) {
            emptied << before.map->types.types[type].name;
        }
    }
    if (!emptied.empty()) {
        notice = paragraph({notice, Tr::tr("No place was left for %1, which can be drawn again.")
                                        .arg(quotedList(emptied))});
    }
    return notice;
}

Study withPlayerTypes(Study study, const Progress& progress) {
    if (hasPlayerTypes(study)) {
        return mapOf(study) != nullptr ? std::move(study) : withTrainedMap(study, progress);
    }
    return withSuggestedTypes(withCurrentMap(study, progress.part(0, 0.8)),
                              {map::TypeRequest::Kind::NaturalOrSegments}, progress.part(0.8, 1));
}

Column playerTypesFromTrainingRows(const Study& study, const RowSet& trainingRows,
                                   const Progress& progress) {
    if (mapOf(study) == nullptr || study.map->types.empty()) {
        throw Error(Tr::tr("The study has no player types yet."));
    }
    const map::PlayerMap& whole = *mapOf(study);
    map::MapSettings settings = study.map->settings;
    settings.choice = map::FeatureChoice::ByHand;
    settings.features = whole.space.features;
    settings.rowPerPlayer = whole.rowPerPlayer;
    const std::vector<std::uint32_t> rows = trainingRows.rows();
    const map::PlayerMap partial =
        map::makeMap(study.table().withRows(rows), settings, study.seed, progress.part(0, 0.9));

    const map::Labels ofTrainingRows = itemsAt(typesOfEpisodes(study), rows);
    const map::PlayerTypes carried = map::carryOver(study.map->types, ofTrainingRows, partial);
    return typeColumnOf(study,
                        carried.ofEpisodes(map::placeRows(partial, study.table(), progress)));
}

} // namespace playatlas
