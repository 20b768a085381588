#include "core/workflow/map_steps.h"
#include "core/workflow/player_types.h"
#include "tests/support/map_studies.h"
#include "tests/support/matchers.h"

namespace playatlas {
namespace {

TEST(MapSteps, TypesBecomeAColumnAndAreKept) {
    const test::Shape shape = test::mazeShape(5, 1);
    const Study bare = test::studyOfShape(shape);
    EXPECT_FALSE(playerTypeColumn(bare));
    const Study study = withPlayerTypes(bare, {});
    EXPECT_GT(map::adjustedRandIndex(playerTypeColumn(study)->codes(), shape.truth), 0.85);
    EXPECT_EQ(analysisTable(study).columns().back().name(), "player type");
    EXPECT_TRUE(withPlayerTypes(study, {}) == study);
}

TEST(MapSteps, AContinuumIsCutIntoSegmentsForOtherAnalyses) {
    const Study mapped = withTrainedMap(test::studyOfShape(test::namedShape("normal", 1)), {});
    const Study single = withSuggestedTypes(mapped, {}, {});
    ASSERT_EQ(single.map->types.types.size(), 1);
    const Study cut = withPlayerTypes(single, {});
    EXPECT_EQ(cut.map->types.origin, map::TypeOrigin::Segments);
    EXPECT_EQ(mapOf(cut), mapOf(mapped));
}

TEST(MapSteps, RetrainingCarriesTypesThroughTheirEpisodes) {
    Study study = withPlayerTypes(test::studyOfShape(test::mazeShape(0, 1)), {});
    MapWork work = mapWorkOf(study);
    work.types.remove(1);
    work.types.add("Not yet drawn");
    work.settings.rows = work.settings.columns = 40;
    EXPECT_FALSE(isMapOutOfDate(study));
    study = withMapWork(study, work);
    EXPECT_TRUE(isMapOutOfDate(study));

    const Study again = withCurrentMap(study, {});
    EXPECT_EQ(mapOf(again)->grid.rows, 40);
    EXPECT_EQ(again.map->types.types, work.types.types);
    EXPECT_GT(
        map::adjustedRandIndex(playerTypeColumn(again)->codes(), playerTypeColumn(study)->codes()),
        0.98);
    EXPECT_TRUE(carryOverNotice(study, again).contains("carried over"));
}

TEST(MapSteps, TypesSurviveLeavingEpisodesOut) {
    Study study = withPlayerTypes(test::studyOfShape(test::mazeShape(0, 1)), {});
    const auto kept = RowSet::where(244, [](std::size_t row) { return row % 4 != 0; }).rows();
    const Column before = playerTypeColumn(study)->withRows(kept);
    study.episodes = std::make_shared<const Episodes>(Episodes{study.table().withRows(kept)});
    EXPECT_TRUE(isMapOutOfDate(study));
    EXPECT_FALSE(playerTypeColumn(study));
    EXPECT_GT(map::adjustedRandIndex(playerTypeColumn(withPlayerTypes(study, {}))->codes(),
                                     before.codes()),
              0.98);

    const Table narrower({study.table().column(0), study.table().column(1)});
    study.episodes = std::make_shared<const Episodes>(Episodes{narrower});
    EXPECT_GT(map::adjustedRandIndex(playerTypeColumn(withPlayerTypes(study, {}))->codes(),
                                     before.codes()),
              0.85);
}

TEST(MapSteps, SaysWhichTypeHadNoEpisodeToCarryIt) {
    Study study = withTrainedMap(test::studyOfShape(test::mazeShape(0, 1)), {});
    MapWork work = mapWorkOf(study);
    map::Neuron empty = 0;
    while (std::ranges::contains(work.map->fit.bestMatches, empty)) {
        ++empty;
    }
    work.types.assign({&empty, 1}, work.types.add("Ridge"));
    study = withMapWork(study, work);
    const Study again = withTrainedMap(study, {});
    EXPECT_EQ(again.map->types.names(), QStringList{"Ridge"});
    EXPECT_TRUE(carryOverNotice(study, again).contains("No place was left for “Ridge”"));
}

TEST(MapSteps, TypesFromTrainingRowsOweNothingToTheOthers) {
    test::Shape shape = test::mazeShape(0, 1);
    Study study = withPlayerTypes(test::studyOfShape(shape), {});
    const RowSet training = RowSet::where(244, [](std::size_t row) { return row % 3 != 0; });
    const Column types = playerTypesFromTrainingRows(study, training, {});
    EXPECT_GT(map::adjustedRandIndex(types.codes(), playerTypeColumn(study)->codes()), 0.9);
    EXPECT_EQ(types.label(0), playerTypeColumn(study)->label(0));

    for (std::size_t row = 0; row < 244; row += 6) {
        shape.points[row][0] = 50;
    }
    study.episodes = test::studyOfShape(shape).episodes;
    MapWork work = mapWorkOf(study);
    auto unmoved = std::make_shared<map::PlayerMap>(*work.map);
    unmoved->placed = unmoved->placementKey(study.table());
    work.map = unmoved;
    study = withMapWork(study, work);
    const Column disturbed = playerTypesFromTrainingRows(study, training, {});
    for (std::size_t row = 1; row < 244; row += 2) {
        EXPECT_EQ(disturbed.codes()[row], types.codes()[row]);
    }
}

} // namespace
} // namespace playatlas
