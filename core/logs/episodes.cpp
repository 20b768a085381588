#include "core/logs/episodes.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/logs/measuring.h"
#include "core/prepare/column_steps.h"
#include "core/table/names.h"
#include "core/table/role_guess.h"

#include <ranges>

namespace playatlas {
namespace {

qsizetype playerKey(const Recipe& recipe) {
    if (!recipe.player.isEmpty()) {
        return recipe.by.indexOf(recipe.player);
    }
    const auto named = std::ranges::find_if(recipe.by, namesPlayers);
    return named == recipe.by.end() ? 0 : named - recipe.by.begin();
}

/// The id, the cells of the key, and where a key has several episodes the number of each.
std::vector<Column> keyColumns(const Events& events, const CutEpisodes& episodes,
                               const Recipe& recipe) {
    const bool numbered = recipe.cut.pause || !recipe.cut.start.isEmpty();
    QStringList ids;
    std::vector<QStringList> keys(recipe.by.size());
    std::vector<double> numbers;
    std::vector<double> soFar(events.streams.labels.size());
    for (std::size_t episode = 0; episode < episodes.lists.size(); ++episode) {
        const std::int32_t stream = events.streams.codes[episodes.lists[episode].front()];
        QStringList cells = events.streams.labels.text(stream)
                                .split(QLatin1Char(keySeparator))
                                .first(recipe.by.size());
        for (std::size_t key = 0; key < keys.size(); ++key) {
            keys[key] << cells[key];
        }
        numbers.push_back(++soFar[stream]);
        ids << (numbered ? cells << exactNumber(numbers.back()) : cells).join(u'-');
    }
    std::vector<Column> columns{Column::ofTexts(unusedName(recipe.by, "episode"), Role::Id, ids)};
    for (qsizetype key = 0; key < recipe.by.size(); ++key) {
        const Column column = Column::ofTexts(recipe.by[key], Role::Design, keys[key]);
        const bool namesEach = mayNameThings(column.name()) || column.labelCount() == column.size();
        columns.push_back(key == playerKey(recipe) ? column.withRole(Role::Player)
                                                   : numbersIfAllAre(column.withRole(
                                                         namesEach ? Role::Ignore : Role::Design)));
    }
    if (!recipe.cut.group.isEmpty()) {
        const Column& groups = events.fields.named(recipe.cut.group);
        columns.push_back(Column::ofCategories(groups.name(), Role::Design,
                                               {episodes.groups, groups.heldCategories()->labels}));
    }
    if (numbered) {
        columns.push_back(Column::ofNumbers("number", Role::Design, std::move(numbers)));
    }
    return columns;
}

EventLog timelines(const Events& events, const EventLists& episodes, const Recipe& recipe) {
    const std::size_t entries = episodes.events.size();
    EventLog log{recipe,
                 events.names.labels,
                 std::vector<std::uint32_t>(entries),
                 std::vector<float>(entries),
                 {episodes.ends.begin(), episodes.ends.end()}};
    parallelBlocks(episodes.size(), 64, [&](std::size_t begin, std::size_t end) {
        std::size_t entry = episodes.ends[begin] - episodes[begin].size();
        for (std::size_t episode = begin; episode < end; ++episode) {
            const std::span<const std::uint32_t> own = episodes[episode];
            for (const std::uint32_t event : own) {
                log.codes[entry] = events.names.codes[event];
                log.times[entry++] =
                    static_cast<float>(std::min(events.between(own.front(), event), 1e30));
            }
        }
    });
    return log;
}

} // namespace

LogEpisodes makeEpisodes(const Events& events, const Recipe& recipe, const Progress& progress) {
    LogEpisodes result{.notices = events.notices};
    result.events = events.size();
    const EventLists streams = orderStreams(events, result.notices);
    const CutEpisodes episodes =
        cutEpisodes(events, streams, recipe.cut, result.notices, progress.part(0.1, 0.3));
    Measurer measurer(events, streams, episodes.lists, recipe);

    std::vector<Column> columns = keyColumns(events, episodes, recipe);
    std::vector<double> starts;
    starts.reserve(episodes.lists.size());
    for (std::size_t episode = 0; episode < episodes.lists.size(); ++episode) {
        starts.push_back(events.times[episodes.lists[episode].front()]);
    }
    columns.push_back(Column::ofNumbers("start", Role::Ignore, std::move(starts)));
    columns.push_back(Column::ofNumbers("duration", Role::Observable, measurer.durations()));
    progress.report(0.4);
    if (recipe.counts) {
        columns.append_range(std::views::as_rvalue(measurer.countsAndRates()));
    }
    const QStringList names = distinctNames(Table(columns).names());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        columns[index] = columns[index].withName(names[index]);
    }
    result.table = Table(std::move(columns));

    const Progress measuring = progress.part(0.5, 0.95);
    for (std::size_t index = 0; index < recipe.measures.size(); ++index) {
        const Measure& measure = recipe.measures[index];
        measuring.report(index, recipe.measures.size());
        try {
            if (measure.name.isEmpty() || result.table.names().contains(measure.name)) {
                throw Error(Tr::tr("It needs a name that no other column has."));
            }
            result.table = result.table.appended(
                measurer.column(measure, result.table, result.notices, measuring.part(0, 0)));
        } catch (const Error& error) {
            throw Error(Tr::tr("Field “measures[%1]”, %2: %3")
                            .arg(QString::number(index), quoted(measure.name), error.message()));
        }
    }
    result.log = timelines(events, episodes.lists, recipe);
    return result;
}

} // namespace playatlas
