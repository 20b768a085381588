#include "core/workflow/open_logs.h"

#include "core/base/wording.h"
#include "core/io/input_file.h"
#include "core/workflow/kept_rows.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"

#include <QDir>
#include <QFileInfo>

#include <map>

namespace playatlas {

Recipe readRecipeFile(const QString& path) {
    if (!isStudyFile(path)) {
        return namingFile(path, [&] { return parseRecipe(readText(path)); });
    }
    const Study study = openStudy({path});
    if (!study.episodes->log) {
        throw Error(
            aboutFile(path, Tr::tr("This study was not made from logs, so it has no recipe.")));
    }
    return study.episodes->log->recipe;
}

OpenedLogs openLogs(const QStringList& paths, const Recipe& recipe, const Progress& progress,
                    std::size_t mostEvents) {
    progress.setStage(Tr::tr("Reading the logs"));
    const FolderListing logs = listLogs(paths, recipe.reading.files);
    // Through its text, so that what the window or the options built is checked as a file is.
    const Recipe complete = parseRecipe(recipeText(withGuessedColumns(recipe, logs)));
    const Events events = readEvents(logs, complete, progress.part(0, 0.8), mostEvents);
    progress.setStage(Tr::tr("Cutting and measuring episodes"));
    LogEpisodes made = makeEpisodes(events, complete, progress.part(0.8, 1));
    const QFileInfo first(QDir::cleanPath(QFileInfo(paths.first()).absoluteFilePath()));
    return {{.title = first.completeBaseName(),
             .episodes = std::make_shared<const Episodes>(
                 Episodes{.table = std::move(made.table),
                          .fileName = first.fileName(),
                          .notices = made.notices,
                          .log = std::make_shared<const EventLog>(std::move(made.log))})},
            made.events,
            events.partial};
}

std::vector<TimelineLane> timelineOf(const Study& study, std::size_t row) {
    const auto& log = study.episodes->log;
    const std::size_t episode = unexcludedRow(study, row);
    const auto splits = [](const DataStep& step) {
        return std::holds_alternative<SplitVariants>(step);
    };
    if (!log || episode >= log->ends.size() || std::ranges::any_of(stepsOf(study), splits)) {
        return {};
    }
    std::map<std::string_view, TimelineLane> byName;
    for (std::size_t entry = episode == 0 ? 0 : log->ends[episode - 1]; entry < log->ends[episode];
         ++entry) {
        byName[log->names.view(log->codes[entry])].times.push_back(log->times[entry]);
    }
    std::vector<TimelineLane> lanes;
    lanes.reserve(byName.size());
    for (auto& [name, lane] : byName) {
        lanes.push_back({QString::fromStdString(std::string(name)), std::move(lane.times)});
    }
    return lanes;
}

} // namespace playatlas
