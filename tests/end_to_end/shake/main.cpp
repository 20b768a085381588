// Makes thousands of random actions in the real window; docs/building.md says how to steer it.

#include "core/base/stopwatch.h"
#include "tests/end_to_end/shake/journal.h"
#include "tests/end_to_end/shake/link_catcher.h"
#include "tests/end_to_end/shake/playtests.h"
#include "tests/end_to_end/shake/visit.h"
#include "tests/ui_support/driving.h"
#include "ui/document/job.h"
#include "ui/shell/settings.h"

#include <QSettings>

#include <filesystem>
#include <iostream>

using namespace playatlas;

namespace {

constexpr int actionsOfAVisit = 250;

int numberFromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

/// Starts from nothing but its seed, so that it can be repeated alone.
void visit(int seed, const QDir& playtests, const QStringList& firstFiles, shake::Tally& tally) {
    shake::journal::beginVisit(seed);
    const QTemporaryDir folder;
    std::filesystem::copy(playtests.filesystemPath(), QDir(folder.path()).filesystemPath(),
                          std::filesystem::copy_options::recursive);
    QDir::setCurrent(folder.path());
    QSettings().clear();
    applySavedTheme();
    shake::Visit(seed, QDir(folder.path()), tally)
        .run(firstFiles[seed % firstFiles.size()], actionsOfAVisit);
    Job::waitForWorkers();
    QDir::setCurrent(playtests.path());
}

} // namespace

int main(int argc, char** argv) {
    const int firstSeed = numberFromEnvironment("PLAYATLAS_SHAKE_SEED", 1);
    const int actions = numberFromEnvironment("PLAYATLAS_SHAKE_ACTIONS", 0);
    shake::journal::watch(qEnvironmentVariableIsSet("PLAYATLAS_SHAKE_VERBOSE"));
    const QTemporaryDir home;
    for (const char* folder : {"HOME", "TMPDIR", "XDG_CACHE_HOME"}) {
        qputenv(folder, home.path().toUtf8());
    }
    const test::TestApplication application(argc, argv);
    const shake::LinkCatcher links;
    const QTemporaryDir playtests;
    const QStringList firstFiles = shake::writePlaytests(playtests.path());

    // How far a visit gets depends on the machine's speed, so by default it goes on until it has
    // been everywhere.
    constexpr int usualActions = 2000;
    shake::Tally tally;
    const auto goesOn = [&] {
        return actions > 0 ? tally.actions < actions
                           : tally.actions < (tally.complete() ? 1 : 8) * usualActions;
    };
    const Stopwatch clock;
    int seed = firstSeed;
    while (goesOn()) {
        visit(seed++, playtests.path(), firstFiles, tally);
    }
    std::cout << tally.summary().toStdString() << tally.actions << " actions with the seeds "
              << firstSeed << " to " << seed - 1 << " in " << clock.seconds() << " s\n";
    if (actions == 0 && !tally.complete()) {
        std::cout << "FAILED: some of that was never reached.\n";
        return 1;
    }
    return 0;
}
