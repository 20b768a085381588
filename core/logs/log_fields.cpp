#include "core/logs/log_fields.h"
#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/prepare/formula.h"
#include <algorithm>

namespace playatlas {

std::vector<LogField> fieldsOf(const Recipe& recipe) {
    std::vector<LogField> fields;
    const auto use = [&](const QString& name, const QString& recipeField, bool asNumber) {
        if (!name.isEmpty()) {
            auto known = std::ranges::find(fields, name, &LogField::name);
            known = known == fields.end() ? fields.insert(known, {name, recipeField}) : known;
            (asNumber ? known->asNumber : known->asText) = true;
        }
    };
    const auto useFormula = [&](const QString& text, const QString& recipeField) {
        const Formula formula(text.isEmpty() ? "0" : text);
        for (const Formula::Input& input : formula.inputs()) {
            use(input.column, recipeField, input.use == Formula::Input::Use::Number);
        }
    };
    const Positions& positions = recipe.positions;
    use(recipe.cut.group, "cut.group", false);
    use(positions.x, "positions.x", true);
    use(positions.y, "positions.y", true);
    use(positions.z, "positions.z", true);
    use(positions.kind, "positions.kind", false);
    use(positions.entity, "positions.entity", false);
    for (const Measure& measure : recipe.measures) {
        const QString path = QString("measures[%1].").arg(&measure - recipe.measures.data());
        useFormula(specOf(measure.kind).events ? measure.where : QString(), path + "where");
        useFormula(measure.kind == MeasureKind::Value ? measure.value : QString(), path + "value");
        use(measure.kind == MeasureKind::Text ? measure.value : QString(), path + "value", false);
    }
    return fields;
}

void checkColumnsExist(const std::vector<bool>& found, const Recipe& recipe,
                       const std::vector<LogField>& fields, const FolderListing& logs) {
    std::vector<LogField> wanted{{recipe.event, "event"}, {recipe.time, "time"}};
    for (const QString& key : recipe.by) {
        wanted.push_back({key, "by"});
    }
    wanted.append_range(fields);
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (!found[index]) {
            const QString cause =
                wanted[index].name.isEmpty()
                    ? Tr::tr("it is missing")
                    : Tr::tr("there is no column %1").arg(quoted(wanted[index].name));
            throw Error(Tr::tr("Field %1: %2. The log has %3.")
                            .arg(quoted(wanted[index].recipeField), cause,
                                 quotedList(logColumns(logs, recipe.reading), 12)));
        }
    }
}

} // namespace playatlas
