#include "core/workflow/example.h"
#include "tests/support/matchers.h"
#include "tests/ui_support/driving.h"
#include "ui/document/document.h"
#include "ui/document/job.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QUndoStack>

namespace playatlas {
namespace {

TEST(Document, EditsMergeByKeyAndUndoRestoresTheStudy) {
    const Study opened = exampleStudy();
    Document document(opened);
    for (const char* title : {"a", "ab"}) {
        document.edit("Type", [&](Study& study) { study.title = title; }, "title");
    }
    document.edit("Nothing", [](Study&) {});
    document.edit("Seed", [](Study& study) { study.seed = 9; }, "seed");
    EXPECT_EQ(document.undoStack().count(), 2);
    document.undoStack().setIndex(0);
    EXPECT_TRUE(document.study() == opened);
    document.undoStack().redo();
    EXPECT_EQ(document.study().title, "ab");
}

TEST(Job, AReplacedResultIsDroppedAndAFailureKeepsItsMessage) {
    Job job;
    const QSignalSpy failures(&job, &Job::failed);
    const auto gate = std::make_shared<QSemaphore>();
    std::vector<int> delivered;
    const auto deliver = [&](int result) { delivered.push_back(result); };
    job.start(
        {},
        [gate](const Progress&) {
            gate->acquire();
            return 1;
        },
        deliver);
    job.start({}, [](const Progress&) { return 2; }, deliver);
    gate->release();
    Job::waitForWorkers();
    test::waitUntil([&] { return !job.running(); });
    EXPECT_THAT(delivered, testing::ElementsAre(2));
    job.start({}, [](const Progress&) -> int { throw Error("Row 3 is wrong."); }, deliver);
    test::waitUntil([&] { return !job.running(); });
    EXPECT_EQ(failures.value(0).value(0).toString(), "Row 3 is wrong.");
}

TEST(Job, CancellingIsNoFailureAndFreesAWorkerThatWaitsForTheWindow) {
    Job job;
    const QSignalSpy failures(&job, &Job::failed);
    bool ran = false;
    job.start(
        {},
        [&ran](const JobContext& context) {
            context.call([&] { ran = true; });
            return 0;
        },
        [&](int) { ran = true; });
    job.cancel();
    EXPECT_FALSE(job.running());
    Job::waitForWorkers();
    QCoreApplication::processEvents();
    EXPECT_FALSE(ran);
    EXPECT_TRUE(failures.isEmpty());
}

} // namespace
} // namespace playatlas
