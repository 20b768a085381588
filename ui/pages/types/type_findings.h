#pragma once

#include "core/map/findings.h"
#include "ui/pages/types/profiled_types.h"
#include "ui/widgets/inspector.h"

namespace playatlas {

/// What there is to say about the types as a whole, each caution with the map that would mend it.
class TypeFindings : public InspectorSection {
    Q_OBJECT

public:
    /// Null while there is no map.
    void setTypes(const ProfiledPointer& profiled);

Q_SIGNALS:
    void mapWanted(const playatlas::map::MapSettings& settings);

private:
    void addCaution(const map::Finding& finding, const ProfiledTypes& profiled);
    void offer(const QString& text, const map::MapSettings& settings);
};

} // namespace playatlas
