#include "core/preference/features.h"
#include "core/study/preference_work.h"
#include "core/workflow/complete.h"
#include "core/workflow/deploy.h"
#include "core/workflow/example.h"
#include "core/workflow/next_playtest.h"
#include "core/workflow/preference_defaults.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace playatlas {
namespace {

const Study& analysedExample() {
    static const Study study = completeStudy(exampleStudy()).study;
    return study;
}

/// Evaluates a model file as docs/model-file.md says, with none of the engine's code.
class DocumentedModel {
public:
    DocumentedModel(const QByteArray& text, const Table& table)
        : json_(QJsonDocument::fromJson(text).object()), table_(table) {
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            types_ << typeOf(row);
        }
    }

    QString type(std::size_t row) const { return types_[static_cast<qsizetype>(row)]; }

    double score(int question, std::size_t row) const {
        const QJsonObject model = json_["preferences"][question].toObject();
        std::vector<double> x;
        for (const auto& entry : model["inputs"].toArray()) {
            const QJsonObject input = entry.toObject();
            const QString text = cell(input, row);
            const double indicator = text == input["label"].toString() ? 1 : 0;
            const double value =
                input["kind"] == "number" ? scaled(input, text.toDouble()) : indicator;
            x.push_back(text.isEmpty() ? input["typical"].toDouble() : value);
        }
        const QJsonArray weights = model["weights"].toArray();
        const int hidden = model["hidden"].toInt();
        const auto stride = static_cast<int>(x.size()) + 1;
        double sum = weights.last().toDouble() + (hidden == 0 ? dot(weights, 0, x) : 0);
        for (int h = 0; h < hidden; ++h) {
            const double net =
                dot(weights, h * stride, x) + weights[(h + 1) * stride - 1].toDouble();
            sum += weights[hidden * stride + h].toDouble() / (1 + std::exp(-net));
        }
        for (const auto& entry : model["by_type"].toArray()) {
            sum += share(entry.toObject()["type"].toString(), row) *
                   dot(entry.toObject()["weights"].toArray(), 0, x);
        }
        return model["sharpness"].toDouble() * sum;
    }

    QString matchingRules(std::size_t row) const {
        QStringList texts;
        for (const auto& rule : json_["rules"].toArray()) {
            bool matches = true;
            for (const auto& condition : rule.toObject()["when"].toArray()) {
                matches = matches && holds(condition.toObject(), row);
            }
            texts << (matches ? QStringList{rule.toObject()["text"].toString()} : QStringList());
        }
        return texts.join(" | ");
    }

private:
    QString cell(const QJsonObject& spec, std::size_t row) const {
        if (!spec.contains("column")) {
            return {};
        }
        return spec["column"] == json_["map"]["type_column"]
                   ? type(row)
                   : table_.named(spec["column"].toString()).text(row);
    }

    static double scaled(const QJsonObject& spec, double value) {
        const double low = spec["low"].toDouble();
        const double high = spec["high"].toDouble();
        const double x = high > low ? (value - low) / (high - low) : 0;
        return spec["clip"].toBool() ? std::clamp(x, 0.0, 1.0) : x;
    }

    static double dot(const QJsonArray& weights, int first, const std::vector<double>& x) {
        double sum = 0;
        for (const double value : x) {
            sum += weights[first++].toDouble() * value;
        }
        return sum;
    }

    QString typeOf(std::size_t row) const {
        const QJsonObject map = json_["map"].toObject();
        std::vector<double> x;
        for (const auto& feature : map["features"].toArray()) {
            const QString text = cell(feature.toObject(), row);
            x.push_back(text.isEmpty() ? missingNumber
                                       : scaled(feature.toObject(), text.toDouble()));
        }
        const QJsonArray weights = map["weights"].toArray();
        std::vector<double> distances(weights.size() / x.size());
        for (qsizetype index = 0; index < weights.size(); ++index) {
            const double gap = x[index % x.size()] - weights[index].toDouble();
            distances[index / x.size()] += isMissing(gap) ? 0 : gap * gap;
        }
        return map["types"]
                  [map["type_of_neuron"][std::ranges::min_element(distances) - distances.begin()]
                       .toInt()]
                      .toString();
    }

    double share(const QString& name, std::size_t row) const {
        const Column& player = table_.named(json_["player_columns"][0].toString());
        double own = 0;
        double ofType = 0;
        for (std::size_t other = 0; other < table_.rowCount(); ++other) {
            if (player.codes()[other] == player.codes()[row]) {
                ++own;
                ofType += type(other) == name ? 1 : 0;
            }
        }
        return ofType / own;
    }

    bool holds(const QJsonObject& condition, std::size_t row) const {
        const QString text = cell(condition, row);
        const QJsonArray cuts = condition["cuts"].toArray();
        if (cuts.isEmpty() || text.isEmpty()) {
            return text == condition["value"].toString();
        }
        const char* aboveLow = text.toDouble() > cuts.last().toDouble() ? "high" : "mid";
        return condition["value"] ==
               (text.toDouble() <= cuts.first().toDouble() ? "low" : aboveLow);
    }

    const QJsonObject json_;
    const Table& table_;
    QStringList types_;
};

Table withBlanks(const Table& table) {
    std::vector<Column> columns = table.columns();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (columns[index].isNumber()) {
            std::vector<double> numbers(columns[index].numbers().begin(),
                                        columns[index].numbers().end());
            numbers[index] = missingNumber;
            columns[index] =
                Column::ofNumbers(columns[index].name(), columns[index].role(), numbers);
        }
    }
    return Table(columns);
}

TEST(GameModel, AppliedToItsOwnTableGivesTheStudysTypesAndScores) {
    const Study& study = analysedExample();
    const GameModel model = gameModelOf(study);
    QStringList notices;
    const Table applied = applyGameModel(parseGameModel(gameModelText(model)),
                                         test::tableOfCsv(test::csvOf(study.table())), notices);
    EXPECT_EQ(test::cellsOf(applied, "player type"),
              test::cellsOf(analysisTable(study), "player type"));
    ASSERT_EQ(model.preferences.size(), 3);
    const preference::TypeShares shares(playerTypeColumn(study).value(), study.table().players());
    for (const preference::QuestionResult& question : leadingRun(study)->run.questions) {
        const std::span<const double> scores =
            applied.named("score(" + question.name + u')').numbers();
        for (const Pair& pair : study.answers->pairs.pairs) {
            const double logOdds = preference::logOddsOfAnswers(
                question.headline()->model, analysisTable(study), shares, {{pair.a, pair.b}})[0];
            ASSERT_NEAR(scores[pair.a] - scores[pair.b], logOdds, 1e-4);
        }
    }
}

TEST(GameModel, ItsPageIsEnoughToEvaluateIt) {
    GameModel model = gameModelOf(analysedExample());
    ASSERT_FALSE(model.rules.empty());
    ASSERT_FALSE(model.preferences[0].model.deviations.empty());
    using preference::InputKind;
    model.preferences.push_back({"Deep",
                                 {{{InputKind::Number, "Deaths", {}, {}, {0, 4}, 0.3},
                                   {InputKind::Label, "Cave", "Ember Hall"},
                                   {.kind = InputKind::PlayedLater, .typical = 0.5}},
                                  2,
                                  {1, -2, 0.5, 0.1, 3, 1, -1, 0.2, 2, -1, 0.7},
                                  1.5}});
    const QByteArray text = gameModelText(model);
    const Table table = withBlanks(exampleStudy(2).table().withRows(RowSet::all(120).rows()));
    QStringList notices;
    const Table applied = applyGameModel(parseGameModel(text), table, notices);
    const DocumentedModel documented(text, table);
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        ASSERT_EQ(applied.named("player type").text(row), documented.type(row));
        ASSERT_EQ(applied.named("matching rules").text(row), documented.matchingRules(row));
        for (int index = 0; const GameModel::Preference& one : model.preferences) {
            ASSERT_NEAR(applied.named("score(" + one.question + u')').numbers()[row],
                        documented.score(index++, row), 1e-9);
        }
    }
}

TEST(GameModel, AStaleStudyOrABrokenFileIsRefused) {
    const Study& study = analysedExample();
    EXPECT_THAT(test::refusalOf([&] {
                    gameModelOf(withRole(study, {*study.table().find("Deaths")}, Role::Ignore));
                }),
                testing::HasSubstr("out of date"));
    const QByteArray text = gameModelText(gameModelOf(study)).replace("\"rows\": ", "\"rows\": 1");
    EXPECT_THAT(test::refusalOf([&] { parseGameModel(text); }), testing::HasSubstr("map.weights"));
}

std::ptrdiff_t heldAmong(const std::vector<FollowUp::Check>& checks) {
    return std::ranges::count(checks, FollowUp::Verdict::Held, &FollowUp::Check::verdict);
}

TEST(NextPlaytest, TrueFindingsHoldOnNewPlayers) {
    const FollowUp followUp = followUpOn(analysedExample(), exampleStudy(2));
    EXPECT_EQ(heldAmong(followUp.preferences), 3);
    EXPECT_GE(5 * heldAmong(followUp.rules), 4 * std::ssize(followUp.rules));
    EXPECT_TRUE(std::ranges::none_of(followUp.types, &FollowUp::TypeShare::shifted));
}

TEST(NextPlaytest, AQuestionThatWasNotAskedAgainHoldsUpNoOther) {
    const Study study = withPreferences({.episodes = exampleStudy().episodes});
    std::vector<Column> columns = exampleStudy(2).table().columns();
    std::erase_if(columns, [](const Column& column) { return column.name() == "Frustration"; });
    const FollowUp followUp =
        followUpOn(study, {.episodes = std::make_shared<const Episodes>(Episodes{Table(columns)})});
    ASSERT_EQ(followUp.preferences.size(), 3);
    EXPECT_EQ(followUp.preferences[1].verdict, FollowUp::Verdict::Held);
    EXPECT_EQ(followUp.preferences[2].verdict, FollowUp::Verdict::Untested);
}

TEST(NextPlaytest, TheIntervalOfAShareStaysWithinZeroAndOne) {
    const Table few = exampleStudy(2).table().withRows(RowSet::all(18).rows());
    const FollowUp followUp = followUpOn(
        analysedExample(), {.episodes = std::make_shared<const Episodes>(Episodes{few})});
    EXPECT_THAT(followUp.rules, testing::Contains(testing::Truly([](const auto& check) {
                    return check.after.value < 1 && check.after.high == 1;
                })));
    for (const FollowUp::Check& check : followUp.rules) {
        EXPECT_FALSE(check.after.low < 0 || check.after.high > 1);
    }
}

TEST(NextPlaytest, NothingHoldsOnShuffledRatingsAndAMissingTypeShows) {
    Table table = exampleStudy(2).table();
    const Column& kills = table.named("Enemies defeated");
    table = table.withRows(RowSet::where(kills.size(), [&](std::size_t row) {
                               return kills.numbers()[row] < 20;
                           }).rows());
    std::vector<std::uint32_t> order = RowSet::all(table.rowCount()).rows();
    Random(5).shuffle(order);
    for (const std::size_t index : table.withRole(Role::Experience)) {
        table = table.replaced(index, table.column(index).withRows(order));
    }
    const test::Scratch scratch;
    Study study = analysedExample();
    const Study next =
        openLike(study, {scratch.write("next.csv", QByteArray::fromStdString(test::csvOf(table)))});
    EXPECT_EQ(next.table().withRole(Role::Controllable),
              study.table().withRole(Role::Controllable));
    study.followUp = std::make_shared<const FollowUp>(followUpOn(study, next));
    EXPECT_LE(heldAmong(study.followUp->rules) + heldAmong(study.followUp->preferences), 1);
    EXPECT_TRUE(std::ranges::any_of(study.followUp->types, [](const auto& type) {
        return type.shifted() && type.after.value == 0;
    }));

    saveStudy(study, scratch.path("s.playatlas"));
    const Study reopened = openStudy({scratch.path("s.playatlas")});
    EXPECT_EQ(followUpSentences(*reopened.followUp), followUpSentences(*study.followUp));
    EXPECT_FALSE(isFollowUpOutOfDate(reopened));
    study.preferences = nullptr;
    EXPECT_TRUE(isFollowUpOutOfDate(study));
}

} // namespace
} // namespace playatlas
