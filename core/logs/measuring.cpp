#include "core/logs/measuring.h"

#include "core/base/indices.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/io/read_limits.h"
#include "core/logs/statistic.h"
#include "core/prepare/column_steps.h"
#include "core/prepare/formula.h"

#include <algorithm>

namespace playatlas {
namespace {

constexpr std::size_t episodesPerTask = 64;

double rateOver(double amount, double seconds) {
    const double rate = amount / seconds;
    return std::isfinite(rate) ? rate : missingNumber;
}

} // namespace

template <typename OfEpisode>
std::vector<double> Measurer::each(const OfEpisode& ofEpisode) const {
    std::vector<double> values(episodes_.size());
    parallelBlocks(values.size(), episodesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t episode = begin; episode < end; ++episode) {
            const double value = ofEpisode(episodes_[episode]);
            values[episode] = std::isfinite(value) ? value : missingNumber;
        }
    });
    return values;
}

double Measurer::perSecond(double amount, Episode episode) const {
    return rateOver(amount, events_.between(episode.front(), episode.back()));
}

std::vector<double> Measurer::durations() const {
    return each([&](Episode episode) { return events_.between(episode.front(), episode.back()); });
}

std::vector<Column> Measurer::countsAndRates() const {
    const TextList& names = events_.names.labels;
    if (2 * names.size() > limits::columns || 2 * names.size() * episodes_.size() > limits::cells) {
        throw Error(Tr::tr("Field “event”: %1 kinds of event in %2 episodes are too many to count. "
                           "Check that it names the right column, or set “counts” to false.")
                        .arg(formatCount(names.size()), formatCount(episodes_.size())));
    }
    std::vector<std::vector<double>> counts(names.size(), std::vector<double>(episodes_.size()));
    parallelBlocks(episodes_.size(), episodesPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t episode = begin; episode < end; ++episode) {
            for (const std::uint32_t event : episodes_[episode]) {
                ++counts[events_.names.codes[event]][episode];
            }
        }
    });
    std::vector<std::uint32_t> byName = indicesBelow(names.size());
    std::ranges::sort(byName, {}, [&](std::size_t code) { return names.view(code); });
    std::vector<Column> columns;
    std::vector<Column> rateColumns;
    const std::vector<double> seconds = durations();
    const NamingData naming;
    for (const std::size_t code : byName) {
        std::vector<double> rates(seconds.size());
        std::ranges::transform(counts[code], seconds, rates.begin(), rateOver);
        const QString event = names.text(code);
        columns.push_back(
            Column::ofNumbers("count(" + event + u')', Role::Observable, std::move(counts[code]))
                .withWords({event}));
        //: %1 is the name of a logged event, such as Jump.
        const QString rateTitle = Tr::tr("%1 rate").arg(event);
        rateColumns.push_back(
            Column::ofNumbers("rate(" + event + u')', Role::Observable, std::move(rates))
                .withWords({rateTitle}));
    }
    columns.append_range(rateColumns);
    return columns;
}

RowSet Measurer::chosenEvents(const Measure& measure, const Progress& progress) const {
    if (!specOf(measure.kind).events) {
        return RowSet::all(events_.size());
    }
    const std::vector<bool> named = events_.namedAmong(measure.events);
    RowSet chosen = RowSet::where(events_.size(), [&](std::size_t event) {
        return measure.events.isEmpty() || named[events_.names.codes[event]];
    });
    if (!measure.where.isEmpty()) {
        chosen &= Formula(measure.where).rowsWhereTrue(events_.fields, progress);
    }
    return chosen;
}

const Movement& Measurer::movement() {
    return movement_ ? *movement_ : movement_.emplace(events_, recipe_.positions);
}

std::vector<double> Measurer::ofEvents(const Measure& measure, const Progress& progress) {
    const RowSet chosen = chosenEvents(measure, progress);
    if (measure.kind == MeasureKind::Count || measure.kind == MeasureKind::Rate) {
        return each([&](Episode episode) {
            const auto count = static_cast<double>(std::ranges::count_if(
                episode, [&](std::uint32_t event) { return chosen.contains(event); }));
            return measure.kind == MeasureKind::Count ? count : perSecond(count, episode);
        });
    }
    const std::vector<double> perEvent =
        measure.kind == MeasureKind::Value
            ? Formula(measure.value).evaluate(events_.fields, progress)
            : movement().distancesToEntities(streams_, measure, progress);
    return each([&](Episode episode) {
        std::vector<double> values;
        for (const std::uint32_t event : episode) {
            if (chosen.contains(event)) {
                values.push_back(perEvent[event]);
            }
        }
        return statisticOf(measure.statistic, std::move(values));
    });
}

std::vector<double> Measurer::ofSpans(const Measure& measure, QStringList& notices) const {
    const std::vector<bool> starts = events_.namedAmong(measure.start);
    const std::vector<bool> ends = events_.namedAmong(measure.end);
    std::atomic<int> unended = 0;
    std::vector<double> values = each([&](Episode episode) {
        std::vector<double> lengths;
        const std::uint32_t* opened = nullptr;
        for (const std::uint32_t& event : episode) {
            if (opened != nullptr && ends[events_.names.codes[event]]) {
                lengths.push_back(events_.between(*std::exchange(opened, nullptr), event));
            } else if (opened == nullptr && starts[events_.names.codes[event]]) {
                opened = &event;
            }
        }
        if (opened != nullptr) {
            lengths.push_back(events_.between(*opened, episode.back()));
            ++unended;
        }
        const double value =
            statisticOf(measure.kind == MeasureKind::Span ? measure.statistic : Statistic::Sum,
                        std::move(lengths));
        return measure.kind == MeasureKind::Share ? perSecond(value, episode) : value;
    });
    if (unended > 0) {
        notices << Tr::tr("%1: %n start(s) had no end, and lasted until the episode ended.",
                          nullptr, unended)
                       .arg(quoted(measure.name));
    }
    return values;
}

Column Measurer::firstTexts(const Measure& measure, const Progress& progress) const {
    const RowSet chosen = chosenEvents(measure, progress);
    const Column& source = events_.fields.named(measure.value);
    QStringList texts;
    for (std::size_t index = 0; index < episodes_.size(); ++index) {
        const Episode episode = episodes_[index];
        const auto first = std::ranges::find_if(episode, [&](std::uint32_t event) {
            return chosen.contains(event) && !source.isMissing(event);
        });
        texts << (first == episode.end() ? QString() : source.text(*first));
    }
    return numbersIfAllAre(Column::ofTexts(measure.name, measure.role, texts));
}

Column Measurer::column(const Measure& measure, const Table& earlier, QStringList& notices,
                        const Progress& progress) {
    const MeasureSpec& spec = specOf(measure.kind);
    for (const QString& name : (spec.events ? measure.events : QStringList()) +
                                   (spec.paired ? measure.start + measure.end : QStringList())) {
        if (!std::ranges::contains(events_.namedAmong({name}), true)) {
            notices << Tr::tr("%1 uses the event %2, which never occurs.")
                           .arg(quoted(measure.name), quoted(name));
        }
    }
    if (measure.kind == MeasureKind::Text) {
        return firstTexts(measure, progress);
    }
    std::vector<double> values;
    if (measure.kind == MeasureKind::Formula) {
        values = Formula(measure.value).evaluate(earlier, progress);
    } else if (spec.paired) {
        values = ofSpans(measure, notices);
    } else if (spec.positions && !spec.target) {
        values = each([&path = movement(), &measure](Episode episode) {
            return path.ofPath(episode, measure);
        });
    } else {
        values = ofEvents(measure, progress);
    }
    return Column::ofNumbers(measure.name, measure.role, std::move(values));
}

} // namespace playatlas
