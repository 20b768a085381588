#include "ui/pages/types/type_findings.h"

#include "core/base/wording.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QLabel>
#include <QPushButton>

namespace playatlas {

void TypeFindings::setTypes(const ProfiledPointer& profiled) {
    clearLayout(layout());
    if (!profiled || profiled->types().empty()) {
        add(makeLabel(profiled
                          ? Tr::tr("Draw around a valley with the lasso, or press Suggest types.")
                          : Tr::tr("Train the map to find some."),
                      TextStyle::Muted));
        return;
    }
    for (const map::Finding& finding :
         map::findingsOf(profiled->types(), profiled->profiles, profiled->study.table())) {
        if (finding.topic == map::Finding::Topic::Continuum) {
            // The banner above the map has the finding itself.
            add(makeLabel(Tr::tr("A continuum is common. Segments still let you compare, say, fast "
                                 "players with slow ones."),
                          TextStyle::Muted));
        } else if (finding.isCaution()) {
            addCaution(finding, *profiled);
        } else {
            add(makeLabel(finding.sentence));
        }
    }
}

void TypeFindings::addCaution(const map::Finding& finding, const ProfiledTypes& profiled) {
    auto* banner = new Banner;
    add(banner);
    banner->tell(Banner::Tone::Warning, finding.sentence);

    map::MapSettings settings = profiled.study.map->settings;
    if (finding.topic == map::Finding::Topic::Disloyal) {
        settings.rowPerPlayer = true;
        offer(Tr::tr("Map one row a player"), settings);
    } else if (finding.topic == map::Finding::Topic::Restated) {
        settings.choice = map::FeatureChoice::ByHand;
        settings.features = profiled.study.map->map->space.features;
        const auto restated = [&](const QString& name) {
            return profiled.profiles.restated.contains(name);
        };
        if (settings.features.removeIf(restated) > 0 && !settings.features.empty()) {
            offer(Tr::tr("Map without that"), settings);
        }
    }
}

void TypeFindings::offer(const QString& text, const map::MapSettings& settings) {
    QPushButton* button = makeButton(text, ButtonStyle::Link);
    connect(button, &QPushButton::clicked, this, [this, settings] { Q_EMIT mapWanted(settings); });
    add(button);
}

} // namespace playatlas
