#include "core/study/map_work.h"

#include "core/table/names.h"

namespace playatlas {

MapWork mapWorkOf(const Study& study) {
    return study.map ? *study.map : MapWork();
}

Study withMapWork(Study study, MapWork work) {
    study.map = std::make_shared<const MapWork>(std::move(work));
    return study;
}

const map::PlayerMap* mapOf(const Study& study) {
    const map::PlayerMap* held = study.map ? study.map->map.get() : nullptr;
    const bool places = held != nullptr &&
                        held->fit.bestMatches.size() == study.table().rowCount() &&
                        held->placed == held->placementKey(study.table());
    return places ? held : nullptr;
}

bool isMapOutOfDate(const Study& study) {
    if (!study.map || !study.map->map) {
        return false;
    }
    return mapOf(study) == nullptr ||
           mapOf(study)->inputs != map::mapInputs(study.table(), study.map->settings, study.seed);
}

Column typeColumnOf(const Study& study, map::Labels ofEpisodes) {
    // Scripts and saved results know the column by this name, so it is not translated.
    const QString name = unusedName(study.table().names(), "player type");
    static_assert(map::noType == missingCode);
    return Column::ofCategories(name, Role::Observable, std::move(ofEpisodes),
                                study.map->types.names())
        .withWords(study.table().wordsFor(name));
}

std::optional<Column> playerTypeColumn(const Study& study) {
    if (mapOf(study) == nullptr || study.map->types.empty()) {
        return std::nullopt;
    }
    return typeColumnOf(study, study.map->types.ofEpisodes(mapOf(study)->fit.bestMatches));
}

} // namespace playatlas
