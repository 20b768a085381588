#include "core/base/wording.h"
#include "core/map/findings.h"
#include "core/map/type_table.h"
#include "core/workflow/map_steps.h"
#include "ui/figures/map_charts.h"
#include "ui/figures/map_figure.h"
#include "ui/figures/map_gallery.h"
#include "ui/report/sections.h"

namespace playatlas::report {
namespace {

Listing typeListing(const map::TypeTable& table) {
    Listing listing{Tr::tr("Each type's size, and its means in the features' own units."),
                    table.headers};
    for (const auto& cells : table.rows) {
        std::vector<Cell>& row = listing.rows.emplace_back();
        for (const map::TypeTable::Cell& cell : cells) {
            row.emplace_back(cell.text).number = cell.number;
        }
    }
    return listing;
}

void addMapPictures(Section& section, const Study& study, const map::TypeProfiles& profiles) {
    const MapWork& work = *study.map;
    const map::PlayerMap& held = *work.map;
    const MapLayers layers(study);
    const map::Neuron corner = map::bestCorner(held.grid, held.u, work.types.ofNeuron);
    const MapScene scene{
        std::make_shared<const MapLayer>(layers.at(MapLayers::landscape)), work.types,
        std::make_shared<const MapDots>(dotsOf(study, map::membersOf(held.fit.bestMatches)))};
    QString caption = Tr::tr("Similar episodes lie close together. Low ground holds episodes that "
                             "are alike, and ridges part those that differ.");
    if (held.grid.toroid) {
        caption =
            paragraph({caption, Tr::tr("The map wraps around: each edge joins the opposite one.")});
    }
    section.blocks.emplace_back(Picture{std::make_shared<MapFigure>(scene, corner), caption});
    if (!work.types.empty()) {
        section.blocks.emplace_back(typeListing(map::typeTableOf(work.types, profiles, 5)));
    }

    std::vector<std::size_t> shown{MapLayers::density, MapLayers::combined};
    for (const std::size_t feature :
         map::tellingFeatures(profiles.types, profiles.features.size(), 14)) {
        shown.push_back(MapLayers::firstPlane + feature);
    }
    section.blocks.emplace_back(
        Picture{std::make_shared<MapGallery>(layers, shown, corner, 170),
                Tr::tr("The same map, coloured by how crowded it is and by the features.")});
}

void addTypeProfile(Section& section, const Study& study, const map::TypeProfiles& profiles,
                    map::TypeIndex type) {
    const map::TypeProfile& profile = profiles.types[type];
    const map::PlayerType& named = study.map->types.types[type];
    section.blocks.emplace_back(Heading{named.name});
    section.blocks.emplace_back(Paragraph{Tr::tr("%1. %2").arg(
        map::sizeInWords(profile, profiles), map::typicalSentence(profile, study.table()))});
    if (profile.episodes == 0) {
        return;
    }
    section.blocks.emplace_back(
        Picture{typeProfileChart(profiles, type, 5),
                Tr::tr("What sets it apart, with its means on the right.")});
    if (const auto ratings = typeRatingChart(profiles, type, named.colour)) {
        section.blocks.emplace_back(Picture{
            ratings,
            Tr::tr("Its ratings, with 95% intervals over players. A tick marks everyone's mean.")});
    }
}

} // namespace

std::optional<Section> typesSection(const Study& study) {
    if (!study.map || !study.map->map) {
        return std::nullopt;
    }
    Section section{.title = Tr::tr("Player types"), .outOfDate = isMapOutOfDate(study)};
    if (mapOf(study) == nullptr) {
        section.blocks.emplace_back(
            Paragraph{Tr::tr("The episodes have changed since the map was trained."),
                      Paragraph::Tone::Caution});
        return section;
    }
    const map::PlayerTypes& types = study.map->types;
    const map::TypeProfiles profiles = typeProfilesOf(study);
    for (const map::Finding& finding : map::findingsOf(types, profiles, study.table())) {
        section.summary << finding.sentence;
        section.blocks.emplace_back(Paragraph{finding.sentence, finding.isCaution()
                                                                    ? Paragraph::Tone::Caution
                                                                    : Paragraph::Tone::Plain});
    }
    if (types.types.size() > 1) {
        section.summary.insert(1, Tr::tr("They are %1.").arg(quotedList(types.names())));
    }
    addMapPictures(section, study, profiles);
    for (map::TypeIndex type = 0; type < std::ssize(types.types); ++type) {
        addTypeProfile(section, study, profiles, type);
    }
    section.blocks.emplace_back(Heading{Tr::tr("How the map was made")});
    section.blocks.emplace_back(
        Paragraph{paragraph({map::featureSentence(*mapOf(study), study.table()),
                             map::fitSentence(*mapOf(study))}),
                  Paragraph::Tone::Aside});
    if (!mapOf(study)->curve.features.empty()) {
        section.blocks.emplace_back(
            Picture{selectionCurveChart(*mapOf(study), study.table()),
                    Tr::tr("Forward selection. The map took the shaded step.")});
    }
    return section;
}

} // namespace playatlas::report
