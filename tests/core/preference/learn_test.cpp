#include "core/base/parallel.h"
#include "core/preference/learn.h"
#include "core/preference/replication.h"
#include "core/preference/sentences.h"
#include "tests/support/matchers.h"
#include "tests/support/maze_study.h"

namespace playatlas::preference {
namespace {

constexpr ModelKind sparse{};
constexpr ModelKind perType{Learner::Sparse, TypeUse::PerType};
constexpr ModelKind evolution{Learner::Evolution};
const Settings bothLearners{.models = {sparse, evolution}, .evolution = {.population = 128}};

MATCHER_P(Says, words, "") { // NOLINT(readability-identifier-naming)
    return arg.contains(words);
}

Evidence mazeEvidence(const test::MazeStudy& maze) {
    Evidence evidence = gatherEvidence(maze.table, maze.pairs, {});
    evidence.types = maze.types;
    return evidence;
}

QuestionResult firstResult(const Evidence& evidence, const Settings& settings = {}) {
    return learnPreferences(evidence, settings).questions.front();
}

/// Replaces the first question's answers: A where `picksA` holds for the pair.
void answerBy(Pairs& pairs, const std::function<bool(const Pair&)>& picksA) {
    std::ranges::transform(pairs.pairs, pairs.questions.front().answers.begin(),
                           [&](const Pair& pair) { return picksA(pair) ? Answer::A : Answer::B; });
}

void expectSameModels(const QuestionResult& one, const QuestionResult& other) {
    ASSERT_EQ(one.models.size(), other.models.size());
    for (std::size_t index = 0; index < one.models.size(); ++index) {
        EXPECT_EQ(one.models[index].model, other.models[index].model);
        EXPECT_EQ(one.models[index].credits, other.models[index].credits);
    }
    EXPECT_EQ(verdictSentence(one), verdictSentence(other));
    EXPECT_EQ(orderSentence(one.facts), orderSentence(other.facts));
}

TEST(Learning, EvolutionFindsThePlantedFeaturesAmongHundreds) {
    const auto maze = test::simulateMaze({.pairs = 300, .otherFeatures = 400, .questions = 1});
    const Settings settings{.models = {evolution},
                            .evolution = {.population = 64, .mostFeatures = 3}};
    const ModelResult model = firstResult(mazeEvidence(maze), settings).models.front();
    EXPECT_THAT(model.features(), testing::UnorderedElementsAreArray(maze.drivers.front()));
    EXPECT_NEAR(model.accuracy.value, maze.trueAccuracy.front(), 0.07);
}

TEST(Learning, BothLearnersFindThePlantedFeaturesAndTheirDirections) {
    const auto maze = test::simulateMaze({.pairs = 300, .otherFeatures = 8, .questions = 1});
    const QuestionResult result = firstResult(mazeEvidence(maze), bothLearners);
    EXPECT_THAT(verdictSentence(result), Says("Predicts new players' choices"));
    for (const ModelResult& model : result.models) {
        EXPECT_TRUE(model.predictive());
        EXPECT_NEAR(model.accuracy.value, maze.trueAccuracy.front(), 0.07);
        EXPECT_THAT(model.features().mid(0, 3),
                    testing::UnorderedElementsAreArray(maze.drivers.front()));
        for (const Effect& effect : std::span(model.effects).first(3)) {
            const QString& name = model.model.inputs[effect.input].column;
            EXPECT_EQ(effect.logOdds < 0, name == maze.drivers.front()[1]);
            EXPECT_GE(effect.folds, 5U);
            EXPECT_NEAR(effect.step, std::sqrt(2.0), 0.2);
        }
        // A step of 1.35 in a feature of weight 1 wins with the normal chance of 91%.
        EXPECT_NEAR(logistic(model.effects.front().logOdds), 0.91, 0.07);
    }
}

TEST(Learning, FindsNothingInCoinFlipsWhereThePapersScoreIsHigh) {
    const auto maze = test::simulateMaze({.questions = 1, .coinFlips = true});
    Settings settings = bothLearners;
    settings.replicate = true;
    settings.tableTwoRuns = 3;
    settings.tableThreeRuns = 2;
    Evidence evidence = mazeEvidence(maze);
    std::size_t mapRows = 0;
    evidence.typesFromTrainingRows = [&](const RowSet& rows, const Progress&) {
        mapRows = rows.count();
        return maze.types;
    };
    const QuestionResult result = firstResult(evidence, settings);
    EXPECT_EQ(verdictOf(result), Verdict::Chance);
    EXPECT_GT(result.replication->tableTwo.plain, 0.62);
    EXPECT_GT(result.replication->tableTwo.withTypes, 0.62);
    EXPECT_GT(result.replication->tableThree.withTypes, 0.62);
    // Both games of a pair have one type here: a tie, which the paper counts as wrong.
    EXPECT_EQ(result.replication->tableTwo.typesOnly, 0);
    EXPECT_EQ(result.find({Learner::Evolution, TypeUse::Only})->accuracy.value, 0.5);
    EXPECT_NEAR(static_cast<double>(244 - mapRows),
                2.0 / 3 * static_cast<double>(result.counts.clear()), 2);
}

TEST(Learning, TTestEqualsSciPys) {
    EXPECT_NEAR(independentTTest(std::vector{1.0, 2.0, 3.0, 4.0}, std::vector{3.0, 5.0, 7.0}),
                0.0981118, 1e-6);
}

TEST(Learning, WeightsForEachTypeShowWhoWantsTheOpposite) {
    const auto maze =
        test::simulateMaze({.pairs = 600, .players = 150, .questions = 1, .byType = true});
    const QuestionResult result = firstResult(mazeEvidence(maze), {.models = {sparse, perType}});
    const ModelResult& typed = *result.find(perType);
    EXPECT_EQ(result.headline(), &typed);
    EXPECT_GT(typed.typeGain.value, 0.15);
    EXPECT_THAT(typesSentence(result), Says("want different things"));
    EXPECT_EQ(typed.features().front(), maze.drivers.front().front());
    EXPECT_GT(typed.effects.front().byType[typed.model.types.indexOf("Wary")], 1);
    EXPECT_LT(typed.effects.front().byType[typed.model.types.indexOf("Explorer")], -1);
}

TEST(Learning, AHiddenLayerLearnsThatTheMiddleIsBest) {
    auto maze = test::simulateMaze({.pairs = 200, .otherFeatures = 0, .questions = 1});
    const auto height = maze.table.named("height").numbers();
    answerBy(maze.pairs, [&](auto& p) { return std::abs(height[p.a]) < std::abs(height[p.b]); });
    const QuestionResult result = firstResult(
        mazeEvidence(maze),
        {.models = {sparse, evolution},
         .folds = 3,
         .evolution = {
             .population = 200, .generations = 15, .hiddenNeurons = 3, .mostFeatures = 1}});
    EXPECT_LT(result.find(sparse)->accuracy.value, 0.62);
    EXPECT_GT(result.find(evolution)->accuracy.value, 0.8);
    EXPECT_EQ(result.headline()->kind, evolution);
}

TEST(Learning, DoesNotDependOnTheThreadCount) {
    const Evidence evidence =
        mazeEvidence(test::simulateMaze({.otherFeatures = 6, .questions = 1}));
    QuestionResult one;
    QuestionResult many;
    withThreads(1, [&] { one = firstResult(evidence, bothLearners); });
    withThreads(5, [&] { many = firstResult(evidence, bothLearners); });
    expectSameModels(one, many);
}

TEST(Learning, OrderIsTheVerdictWhenOnlyItMattersAndSwappingChangesNothing) {
    auto maze = test::simulateMaze({.pairs = 200, .otherFeatures = 4, .questions = 1});
    Random random(3);
    answerBy(maze.pairs, [&](const Pair&) { return random.uniform() < 0.25; });
    std::vector<double> order(400);
    std::ranges::generate(order, [row = 0]() mutable { return 1 + row++ % 2; });
    maze.table = maze.table.appended(Column::ofNumbers("order", Role::Design, order));
    const QuestionResult before = firstResult(mazeEvidence(maze), bothLearners);
    EXPECT_EQ(verdictOf(before), Verdict::OrderOnly);
    EXPECT_EQ(before.baseline.rule, BaselineRule::Later);
    EXPECT_THAT(orderSentence(before.facts), Says("mattered: the later game"));

    for (std::size_t index = 0; index < 200; ++index) {
        if (Answer& answer = maze.pairs.questions.front().answers[index]; random.uniform() < 0.5) {
            std::swap(maze.pairs.pairs[index].a, maze.pairs.pairs[index].b);
            answer = answer == Answer::A ? Answer::B : Answer::A;
        }
    }
    expectSameModels(before, firstResult(mazeEvidence(maze), bothLearners));
}

TEST(Learning, SaysWhichVariantWonAndThatNothingElseExplains) {
    auto maze = test::simulateMaze({.pairs = 120, .players = 120, .questions = 1});
    QStringList modes;
    for (int row = 0; row < 240; ++row) {
        modes << (row % 4 == 0 || row % 4 == 3 ? "multiplayer" : "solo");
    }
    maze.table = maze.table.appended(Column::ofTexts("company", Role::Controllable, modes));
    answerBy(maze.pairs,
             [&](auto& pair) { return (modes[pair.a] == "solo") == (pair.a % 10 == 0); });
    const QuestionResult result = firstResult(mazeEvidence(maze));
    EXPECT_THAT(variantSentences(result.facts),
                testing::ElementsAre("“multiplayer” won over “solo”: it was picked in 96 of 120 "
                                     "clear answers (80%, likely 72% to 86%)."));
    EXPECT_EQ(verdictSentence(result),
              "Most prefer “multiplayer”, and nothing measured explains who differs.");
}

TEST(Learning, ARatingNeverPredictsItsOwnPairsWhateverItsRole) {
    const auto maze = test::simulateMaze({.otherFeatures = 4, .questions = 1});
    const preference::Run run =
        learnPreferences(gatherEvidence(maze.table, {}, {.ratings = {{"stat_0"}}}), {});
    EXPECT_THAT(run.questions.front().models.front().features(),
                testing::Not(testing::Contains("stat_0")));
    EXPECT_EQ(verdictOf(run.questions.front()), Verdict::Chance);
    EXPECT_THAT(run.notices, testing::Contains(Says("no answer predicts itself: “stat_0”")));
}

TEST(Learning, AQuestionWithTooFewAnswersHoldsUpNoOther) {
    auto maze = test::simulateMaze({.questions = 2});
    std::vector<Answer>& answers = maze.pairs.questions.front().answers;
    std::fill(answers.begin(), answers.end(), Answer::Neither);
    std::fill_n(answers.begin(), 4, Answer::B);
    const preference::Run run = learnPreferences(mazeEvidence(maze), {});
    EXPECT_EQ(run.questions[0].counts, (AnswerCounts{0, 4, 0, 118}));
    EXPECT_THAT(verdictSentence(run.questions[0]), Says("Too few clear answers: 4 picked"));
    EXPECT_EQ(verdictOf(run.questions[1]), Verdict::Predictive);
    expectSameModels(run.questions[1],
                     firstResult(mazeEvidence(maze), {.questions = {"Challenge"}}));
}

TEST(Learning, ASinglePlayerGetsAModelButNoAccuracy) {
    const auto maze = test::simulateMaze({.players = 1, .otherFeatures = 4, .questions = 1});
    const QuestionResult result = firstResult(mazeEvidence(maze), bothLearners);
    EXPECT_THAT(verdictSentence(result), Says("no accuracy: the answers come from 1 player"));
    for (const ModelResult& model : result.models) {
        EXPECT_TRUE(isMissing(model.accuracy.value));
        EXPECT_FALSE(model.predictive());
        EXPECT_THAT(model.features(), testing::Contains(maze.drivers.front().front()));
    }
}

TEST(Learning, MissingValuesCountAsTypicalAndAreMentioned) {
    auto maze = test::simulateMaze({.pairs = 300, .otherFeatures = 4, .questions = 1});
    const QString driver = maze.drivers.front().front();
    const Column whole = maze.table.named(driver);
    std::vector<double> values(whole.numbers().begin(), whole.numbers().end());
    for (std::size_t row = 0; row < values.size(); row += 9) {
        values[row] = missingNumber;
    }
    maze.table = maze.table.replaced(*maze.table.find(driver),
                                     Column::ofNumbers(driver, whole.role(), values));
    const preference::Run run = learnPreferences(mazeEvidence(maze), bothLearners);
    EXPECT_THAT(run.notices, testing::Contains(Says("Values are missing in “" + driver)));
    for (const ModelResult& model : run.questions.front().models) {
        EXPECT_TRUE(model.predictive());
        const auto input = std::ranges::find(model.model.inputs, driver, &ModelInput::column);
        EXPECT_NEAR(bindInput(*input, maze.table).value(0), 0.5, 0.05);
    }
}

TEST(Learning, ShowsQuickResultsFirstAndStopsWhenCancelled) {
    const Evidence evidence = mazeEvidence(test::simulateMaze({.questions = 2}));
    const auto monitor = std::make_shared<ProgressMonitor>();
    preference::Run latest;
    int curves = 0;
    const Watcher watcher{[&](const preference::Run& run) { latest = run; },
                          [&](const Curves& own) {
                              EXPECT_EQ(own.bestFitness.size(), 5U);
                              ++curves;
                              monitor->cancel();
                          }};
    EXPECT_THROW(learnPreferences(evidence, bothLearners, Progress(monitor), watcher), Cancelled);
    EXPECT_EQ(curves, 1);
    ASSERT_EQ(latest.questions.back().models.size(), 1U);
    EXPECT_EQ(latest.questions.back().models.front().kind, sparse);
}

TEST(Learning, RefusesSettingsThatCannotWork) {
    Evidence evidence = mazeEvidence(test::simulateMaze({.questions = 1}));
    evidence.types.reset();
    const auto refusal = [&](const Settings& settings) {
        return test::refusalOf([&] { learnPreferences(evidence, settings); });
    };
    EXPECT_THAT(refusal({.questions = {"joy"}}), testing::HasSubstr("The questions are fun."));
    EXPECT_THAT(refusal({.evolution = {.mutationRate = 2}}), testing::HasSubstr("Mutation rate"));
    EXPECT_THAT(refusal({.models = {perType}}), testing::HasSubstr("needs player types"));
}

} // namespace
} // namespace playatlas::preference
