#include "core/study/game_model.h"

#include "core/base/json_fields.h"
#include "core/base/wording.h"
#include "core/preference/fitness_kernel.h"

namespace playatlas {
namespace {

constexpr auto modelFormat = "playatlas-model";
/// In the order of preference::InputKind.
const QStringList inputWords{"number", "label", "type", "played_later"};

template <typename Numbers>
QJsonArray numberArray(const Numbers& numbers) {
    QJsonArray array;
    for (const auto number : numbers) {
        array << static_cast<double>(number);
    }
    return array;
}

template <typename Items, typename ToJson>
QJsonArray arrayOf(const Items& items, const ToJson& toJson) {
    QJsonArray array;
    for (const auto& item : items) {
        array << toJson(item);
    }
    return array;
}

QJsonObject scaledColumnJson(const QString& column, const Scale& scale) {
    return {{"column", column}, {"low", scale.low}, {"high", scale.high}, {"clip", scale.clips}};
}

Scale scaleFrom(JsonFields& fields) {
    fields.require({"low", "high"});
    return {*fields.number("low"), *fields.number("high"), fields.truth("clip").value_or(true)};
}

std::vector<double> sizedNumbers(JsonFields& fields, const QString& name, std::size_t size) {
    std::vector<double> numbers = fields.numbers(name);
    if (numbers.size() != size) {
        throw fields.wrong(name,
                           Tr::tr("it must hold %n number(s)", nullptr, static_cast<int>(size)));
    }
    return numbers;
}

QJsonObject mapJson(const GameModel& model) {
    const map::PlayerMap& held = *model.map;
    QJsonArray features;
    for (qsizetype index = 0; index < held.space.features.size(); ++index) {
        features << scaledColumnJson(held.space.features[index], held.space.scales[index]);
    }
    return {{"rows", held.grid.rows},
            {"columns", held.grid.columns},
            {"toroid", held.grid.toroid},
            {"per_player", held.rowPerPlayer},
            {"features", features},
            {"weights", numberArray(held.weights.cells)},
            {"type_column", model.typeColumn},
            {"types", QJsonArray::fromStringList(model.types.names())},
            {"type_of_neuron", numberArray(model.types.ofNeuron)}};
}

void readMap(JsonFields fields, GameModel& model) {
    fields.require({"rows", "columns", "features", "types", "type_column"});
    auto held = std::make_shared<map::PlayerMap>();
    const auto side = [&](const char* name) {
        return static_cast<int>(
            *fields.number(name, map::Grid::shortestSide, map::Grid::mostNeurons));
    };
    held->grid = {side("rows"), side("columns"), fields.truth("toroid").value_or(true)};
    held->rowPerPlayer = fields.truth("per_player").value_or(false);
    for (JsonFields& feature : fields.objects("features")) {
        held->space.features << feature.text("column");
        held->space.scales.push_back(scaleFrom(feature));
    }
    held->weights.width = held->space.scales.size();
    if (held->weights.width == 0 || held->grid.size() > map::Grid::mostNeurons) {
        throw fields.wrong("features",
                           Tr::tr("a map has at least one feature, and at most %1 neurons")
                               .arg(map::Grid::mostNeurons));
    }
    for (const double weight :
         sizedNumbers(fields, "weights", held->grid.size() * held->weights.width)) {
        held->weights.cells.push_back(
            static_cast<float>(std::clamp(weight, -map::largestScaled, map::largestScaled)));
    }
    for (const QString& name : fields.texts("types")) {
        model.types.types.push_back({name});
    }
    for (const double type : sizedNumbers(fields, "type_of_neuron", held->grid.size())) {
        if (type < map::noType || type >= static_cast<double>(model.types.types.size())) {
            throw fields.wrong("type_of_neuron",
                               Tr::tr("%1 is not the index of a type").arg(exactNumber(type)));
        }
        model.types.ofNeuron.push_back(static_cast<map::TypeIndex>(type));
    }
    model.typeColumn = fields.text("type_column");
    model.map = held;
}

QJsonObject preferenceJson(const GameModel::Preference& one) {
    const preference::Model& model = one.model;
    const auto inputJson = [](const preference::ModelInput& input) {
        QJsonObject object = scaledColumnJson(input.column, input.scale);
        object["kind"] = inputWords[static_cast<qsizetype>(input.kind)];
        object["label"] = input.label;
        object["typical"] = input.typical;
        return object;
    };
    QJsonArray byType;
    for (std::size_t type = 0; type < model.deviations.size(); ++type) {
        byType << QJsonObject{{"type", model.types[static_cast<qsizetype>(type)]},
                              {"weights", numberArray(model.deviations[type])}};
    }
    const auto known = [](double share) { return isMissing(share) ? QJsonValue() : share; };
    return {{"question", one.question},
            {"accuracy", known(one.accuracy)},
            {"baseline", known(one.baseline)},
            {"predictive", one.predictive},
            {"inputs", arrayOf(model.inputs, inputJson)},
            {"hidden", static_cast<int>(model.hiddenNeurons)},
            {"weights", numberArray(model.weights)},
            {"sharpness", model.sharpness},
            {"by_type", byType}};
}

GameModel::Preference preferenceFrom(JsonFields& fields, const QStringList& types) {
    GameModel::Preference one;
    one.question = fields.text("question");
    one.accuracy = fields.number("accuracy").value_or(missingNumber);
    one.baseline = fields.number("baseline").value_or(missingNumber);
    one.predictive = fields.truth("predictive").value_or(false);
    preference::Model& model = one.model;
    for (JsonFields& input : fields.objects("inputs")) {
        model.inputs.push_back({.kind = static_cast<preference::InputKind>(
                                    input.choice("kind", inputWords).value_or(0)),
                                .column = input.text("column"),
                                .label = input.text("label"),
                                .scale = scaleFrom(input),
                                .typical = input.number("typical").value_or(0)});
    }
    model.hiddenNeurons = static_cast<std::size_t>(fields.number("hidden", 0, 1000).value_or(0));
    model.weights = sizedNumbers(fields, "weights",
                                 preference::weightCount(model.inputs.size(), model.hiddenNeurons));
    model.sharpness = fields.number("sharpness").value_or(1);
    for (JsonFields& type : fields.objects("by_type")) {
        model.types << type.text("type");
        model.deviations.push_back(sizedNumbers(type, "weights", model.inputs.size()));
    }
    if (!model.types.isEmpty() && model.types != types) {
        throw fields.wrong("by_type", Tr::tr("it must list the map's types, in their order"));
    }
    return one;
}

QJsonObject conditionJson(const rules::Condition& condition) {
    return {{"column", condition.name.column},
            {"value", condition.name.value},
            {"cuts", numberArray(condition.cuts)}};
}

std::vector<rules::Condition> conditionsFrom(JsonFields& rule, const QString& name) {
    std::vector<rules::Condition> conditions;
    for (JsonFields& fields : rule.objects(name)) {
        rules::Condition& condition = conditions.emplace_back();
        condition.name = {fields.text("column"), fields.text("value")};
        condition.cuts = fields.numbers("cuts");
        const QStringList bins =
            QStringList{"low", "high", "mid"}.mid(0, std::ssize(condition.cuts) + 1);
        if (!condition.cuts.empty() &&
            (condition.cuts.size() > 2 || !bins.contains(condition.name.value))) {
            throw fields.wrong(
                "value", Tr::tr("with one cut it is low or high, and with two it may also be mid"));
        }
    }
    return conditions;
}

} // namespace

QByteArray gameModelText(const GameModel& model) {
    const auto ruleJson = [](const GameModel::Rule& one) {
        return QJsonObject{{"text", one.rule.text()},
                           {"when", arrayOf(one.rule.premise, conditionJson)},
                           {"then", arrayOf(one.rule.outcome, conditionJson)},
                           {"confidence", one.confidence},
                           {"base_rate", one.baseRate}};
    };
    return jsonFile({{"player_columns", QJsonArray::fromStringList(model.playerColumns)},
                     {"map", model.map ? mapJson(model) : QJsonObject()},
                     {"preferences", arrayOf(model.preferences, preferenceJson)},
                     {"rules", arrayOf(model.rules, ruleJson)}},
                    modelFormat, 1);
}

GameModel parseGameModel(const QByteArray& text) {
    JsonFields fields = JsonFields::ofFile(text, modelFormat, 1);
    fields.require({"format"});
    GameModel model{fields.texts("player_columns")};
    if (fields.has("map")) {
        readMap(fields.object("map"), model);
    }
    for (JsonFields& one : fields.objects("preferences")) {
        model.preferences.push_back(preferenceFrom(one, model.types.names()));
    }
    for (JsonFields& rule : fields.objects("rules")) {
        GameModel::Rule& one = model.rules.emplace_back();
        one.rule = {conditionsFrom(rule, "when"), conditionsFrom(rule, "then")};
        one.confidence = rule.number("confidence").value_or(0);
        one.baseRate = rule.number("base_rate").value_or(0);
    }
    return model;
}

} // namespace playatlas
