#include "core/study/study_file.h"

#include "core/base/parallel.h"
#include "core/study/records/container.h"
#include "core/study/records/data_record.h"
#include "core/study/records/follow_up_record.h"
#include "core/study/records/map_record.h"
#include "core/study/records/preference_record.h"
#include "core/study/records/report_record.h"
#include "core/study/records/rules_record.h"

#include <algorithm>

namespace playatlas {
namespace {

using namespace records;

std::vector<Column> readColumns(std::span<const StoredSection> sections, const Progress& progress) {
    std::atomic<std::size_t> done = 0;
    const auto read = parallelMap(sections.size(), [&](std::size_t index) {
        progress.report(done++, sections.size());
        return std::optional(readColumnSection(sections[index].unpacked()));
    });
    std::vector<Column> columns;
    columns.reserve(read.size());
    for (const auto& column : read) {
        columns.push_back(*column);
    }
    return columns;
}

void readPart(const Section& section, Study& study) {
    const auto editEpisodes = [&](auto field, const auto& value) {
        auto episodes = std::make_shared<Episodes>(*study.episodes);
        (*episodes).*field = value;
        study.episodes = episodes;
    };
    if (section.name == "preparation") {
        editEpisodes(&Episodes::preparation, readPreparationSection(section, study.table()));
    } else if (section.name == "log") {
        editEpisodes(&Episodes::log, readLogSection(section));
    } else if (section.name == "answers") {
        study.answers = readAnswersSection(section, study);
    } else if (section.name == "map") {
        study.map = readMapSection(section);
    } else if (section.name == "preferences") {
        study.preferences = readPreferenceSection(section);
    } else if (section.name == "rules") {
        study.rules = readRulesSection(section);
    } else if (section.name == "report") {
        study.report = readReportSection(section);
    } else if (section.name == "follow-up") {
        study.followUp = readFollowUpSection(section);
    } else {
        // Skipping a part that only a later release knows would lose it at the next save.
        requireVersion(section.version, 0);
    }
}

} // namespace

void writeStudy(QIODevice& device, const Study& study, const Progress& progress) {
    std::vector<std::function<Section()>> sections;
    for (const Column& column : study.table().columns()) {
        sections.emplace_back([&] { return columnSection(column); });
    }
    sections.emplace_back([&] { return studySection(study); });
    const auto addPart = [&](const auto& part, auto toSection) {
        if (part) {
            sections.emplace_back([&part, toSection] { return toSection(*part); });
        }
    };
    addPart(study.episodes->preparation, [&](const Preparation& preparation) {
        return preparationSection(preparation, study.table());
    });
    addPart(study.episodes->log, logSection);
    addPart(study.answers, answersSection);
    addPart(study.map, mapSection);
    addPart(study.preferences, preferenceSection);
    addPart(study.rules, rulesSection);
    addPart(study.report, reportSection);
    addPart(study.followUp, followUpSection);
    writeContainer(device, sections, progress);
}

Study readStudy(QIODevice& device, const Progress& progress) {
    QByteArray bytes;
    const std::vector<StoredSection> sections = readContainer(device, bytes);
    auto next = std::ranges::find_if(
        sections, [](const StoredSection& section) { return section.name != "column"; });
    require(next != sections.end() && next->name == "study");
    Study study =
        readStudySection(next->unpacked(), readColumns({sections.begin(), next}, progress));
    for (++next; next != sections.end(); ++next) {
        progress.check();
        readPart(next->unpacked(), study);
    }
    return study;
}

} // namespace playatlas
