#include "core/logs/recipe.h"

#include "core/base/wording.h"
#include "core/io/read_options_json.h"
#include "core/io/roles_file.h"
#include "core/prepare/formula.h"

namespace playatlas {
namespace {

constexpr auto recipeFormat = "playatlas-recipe";
constexpr double tiny = 1e-9;
const QStringList statisticWords{"mean", "sd", "sum", "min", "max", "first", "last"};
const QStringList metricWords{"euclidean", "manhattan"};

QString formulaField(JsonFields& fields, const QString& name) {
    QString text = fields.text(name);
    try {
        if (fields.has(name) && Formula(text).inputs().empty()) {
            throw Error(Tr::tr("it must use a column"));
        }
    } catch (const Error& error) {
        throw fields.wrong(name, error.message());
    }
    return text;
}

Measure measureFrom(JsonFields& fields) {
    QStringList kinds;
    for (const MeasureSpec& spec : measureSpecs()) {
        kinds << spec.key;
    }
    fields.require({"name", "measure"});
    Measure measure{fields.text("name"),
                    static_cast<MeasureKind>(*fields.choice("measure", kinds))};
    const auto role = fields.choice("role", roleKeys());
    measure.role = role ? allRoles.at(*role) : measure.role;
    const MeasureSpec& spec = specOf(measure.kind);
    if (spec.events) {
        measure.events = fields.texts("events");
        measure.where = formulaField(fields, "where");
    }
    if (spec.value) {
        fields.require({"value"});
        measure.value = measure.kind == MeasureKind::Text ? fields.text("value")
                                                          : formulaField(fields, "value");
    }
    if (spec.statistic) {
        measure.statistic =
            static_cast<Statistic>(fields.choice("summary", statisticWords).value_or(0));
    }
    if (spec.paired) {
        fields.require({"start", "end"});
        measure.start = fields.texts("start");
        measure.end = fields.texts("end");
    }
    if (spec.threshold) {
        fields.require({"longer_than"});
        measure.longerThan = *fields.number("longer_than", 0);
    }
    if (spec.target) {
        fields.require({"to"});
        measure.target = fields.text("to");
    }
    if (spec.metric) {
        measure.metric = static_cast<Metric>(fields.choice("metric", metricWords).value_or(0));
    }
    fields.finish();
    return measure;
}

QJsonValue recipeList(const QStringList& texts) {
    return QJsonArray::fromStringList(texts);
}

QJsonValue recipeNumber(const std::optional<double>& number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

QJsonObject measureJson(const Measure& measure) {
    const MeasureSpec& spec = specOf(measure.kind);
    QJsonObject object{{"name", measure.name}, {"measure", spec.key}};
    const auto put = [&](bool counts, const char* name, const QJsonValue& value) {
        object[name] = counts ? value : QJsonValue();
    };
    put(measure.role != Role::Observable, "role", roleKey(measure.role));
    put(spec.events, "events", recipeList(measure.events));
    put(spec.events, "where", measure.where);
    put(spec.value, "value", measure.value);
    put(spec.statistic, "summary", statisticWords[static_cast<qsizetype>(measure.statistic)]);
    put(spec.paired, "start", recipeList(measure.start));
    put(spec.paired, "end", recipeList(measure.end));
    put(spec.threshold, "longer_than", measure.longerThan);
    put(spec.target, "to", measure.target);
    put(spec.metric, "metric", metricWords[static_cast<qsizetype>(measure.metric)]);
    return object;
}

Cutting cuttingFrom(JsonFields fields) {
    Cutting cut{fields.number("pause", tiny),
                fields.texts("start"),
                fields.texts("end"),
                fields.texts("weak_start"),
                fields.number("within", 0).value_or(0),
                fields.text("group")};
    fields.finish();
    if (!cut.weakStart.isEmpty()) {
        fields.require({"within"});
    }
    if (!cut.start.isEmpty() || !cut.end.isEmpty() || !cut.weakStart.isEmpty() ||
        !cut.group.isEmpty()) {
        fields.require({"start", "end"});
        if (cut.pause) {
            throw fields.wrong("pause", Tr::tr("cut either by a pause or by start and end events"));
        }
    }
    return cut;
}

Positions positionsFrom(JsonFields fields, const std::vector<Measure>& measures) {
    for (const Measure& measure : measures) {
        fields.require(specOf(measure.kind).positions ? QStringList{"x", "y"} : QStringList());
        fields.require(specOf(measure.kind).target ? QStringList{"kind", "entity"} : QStringList());
    }
    Positions positions{fields.text("x"),          fields.text("y"),
                        fields.text("z"),          fields.number("cell", tiny).value_or(1),
                        fields.number("cells", 1), fields.text("kind"),
                        fields.text("entity"),     fields.texts("gone")};
    fields.finish();
    return positions;
}

} // namespace

const std::vector<MeasureSpec>& measureSpecs() {
    static const std::vector<MeasureSpec> specs{
        {"count", QT_TRANSLATE_NOOP("Tr", "Count of events"), true},
        {"rate", QT_TRANSLATE_NOOP("Tr", "Rate of events"), true},
        {"value", QT_TRANSLATE_NOOP("Tr", "Summary of a value"), true, true, true},
        {"text", QT_TRANSLATE_NOOP("Tr", "First text in a column"), true, true},
        {.key = "time",
         .title = QT_TRANSLATE_NOOP("Tr", "Time between paired events"),
         .paired = true},
        {.key = "share",
         .title = QT_TRANSLATE_NOOP("Tr", "Share of time between paired events"),
         .paired = true},
        {.key = "span",
         .title = QT_TRANSLATE_NOOP("Tr", "Length of each span between paired events"),
         .statistic = true,
         .paired = true},
        {.key = "distance",
         .title = QT_TRANSLATE_NOOP("Tr", "Distance moved"),
         .positions = true,
         .metric = true},
        {.key = "cells", .title = QT_TRANSLATE_NOOP("Tr", "Cells visited"), .positions = true},
        {.key = "moves",
         .title = QT_TRANSLATE_NOOP("Tr", "Moves from cell to cell"),
         .positions = true},
        {.key = "explored",
         .title = QT_TRANSLATE_NOOP("Tr", "Share of cells explored"),
         .positions = true},
        {.key = "revisited",
         .title = QT_TRANSLATE_NOOP("Tr", "Share of visited cells entered again"),
         .positions = true},
        {.key = "stays",
         .title = QT_TRANSLATE_NOOP("Tr", "Long stays in a cell"),
         .positions = true,
         .threshold = true},
        {.key = "stay",
         .title = QT_TRANSLATE_NOOP("Tr", "Length of each stay in a cell"),
         .statistic = true,
         .positions = true},
        {.key = "nearest",
         .title = QT_TRANSLATE_NOOP("Tr", "Distance to the nearest of a kind"),
         .statistic = true,
         .positions = true,
         .target = true,
         .metric = true},
        {.key = "all",
         .title = QT_TRANSLATE_NOOP("Tr", "Mean distance to all of a kind"),
         .statistic = true,
         .positions = true,
         .target = true,
         .metric = true},
        {.key = "spread",
         .title = QT_TRANSLATE_NOOP("Tr", "Spread of the distances to all of a kind"),
         .statistic = true,
         .positions = true,
         .target = true,
         .metric = true},
        {.key = "formula",
         .title = QT_TRANSLATE_NOOP("Tr", "Ratio or formula of other measures"),
         .value = true},
    };
    return specs;
}

const MeasureSpec& specOf(MeasureKind kind) {
    return measureSpecs().at(static_cast<std::size_t>(kind));
}

Recipe parseRecipe(const QByteArray& text) {
    JsonFields fields = JsonFields::ofFile(text, recipeFormat, 1);
    Recipe recipe{
        readOptionsFrom(fields.object("reading")), fields.text("event"), fields.text("time"),
        fields.number("units_per_second", tiny),   fields.texts("by"),   fields.text("player"),
        cuttingFrom(fields.object("cut"))};
    recipe.counts = fields.truth("counts").value_or(true);
    for (JsonFields& measure : fields.objects("measures")) {
        recipe.measures.push_back(measureFrom(measure));
    }
    recipe.positions = positionsFrom(fields.object("positions"), recipe.measures);
    fields.finish();
    if (!recipe.player.isEmpty() && !recipe.by.contains(recipe.player)) {
        throw fields.wrong("player", Tr::tr("it must be one of the columns in “by”"));
    }
    return recipe;
}

QByteArray recipeText(const Recipe& recipe) {
    const Cutting& cut = recipe.cut;
    const Positions& at = recipe.positions;
    QJsonArray measures;
    for (const Measure& measure : recipe.measures) {
        measures << measureJson(measure);
    }
    const QJsonObject cutting{{"pause", recipeNumber(cut.pause)},
                              {"start", recipeList(cut.start)},
                              {"end", recipeList(cut.end)},
                              {"weak_start", recipeList(cut.weakStart)},
                              {"within", cut.weakStart.isEmpty() ? QJsonValue() : cut.within},
                              {"group", cut.group}};
    const QJsonObject positions{{"x", at.x},
                                {"y", at.y},
                                {"z", at.z},
                                {"cell", at.x.isEmpty() ? QJsonValue() : at.cell},
                                {"cells", recipeNumber(at.cells)},
                                {"kind", at.kind},
                                {"entity", at.entity},
                                {"gone", recipeList(at.gone)}};
    return jsonFile({{"reading", readOptionsJson(recipe.reading)},
                     {"event", recipe.event},
                     {"time", recipe.time},
                     {"units_per_second", recipeNumber(recipe.unitsPerSecond)},
                     {"by", recipeList(recipe.by)},
                     {"player", recipe.player},
                     {"cut", cutting},
                     {"positions", positions},
                     {"counts", recipe.counts},
                     {"measures", measures}},
                    recipeFormat, 1);
}

} // namespace playatlas
