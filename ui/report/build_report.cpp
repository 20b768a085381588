#include "ui/report/build_report.h"

#include "core/base/wording.h"
#include "core/workflow/describe.h"
#include "ui/report/section_cache.h"
#include "ui/report/sections.h"

#include <QRegularExpression>

#include <map>

namespace playatlas::report {
namespace {

std::optional<Section> commentsSection(const ReportPlan& plan) {
    if (plan.quotations.empty()) {
        return std::nullopt;
    }
    Listing listing{
        Tr::tr("Comments"), {Tr::tr("Comment"), Tr::tr("From", "the source of a comment")}, {}};
    for (const Quotation& quotation : plan.quotations) {
        listing.rows.push_back({quotation.text, quotation.source});
    }
    return Section{partTitle(ReportPart::Comments),
                   {},
                   {Paragraph{Tr::tr("Chosen by hand, so they illustrate and do not measure."),
                              Paragraph::Tone::Aside},
                    std::move(listing)}};
}

std::optional<Section> sectionOf(ReportPart part, const Study& study, const QString& command) {
    switch (part) {
    case ReportPart::Overview:
        return overviewSection(study);
    case ReportPart::Types:
        return typesSection(study);
    case ReportPart::Preferences:
        return preferencesSection(study);
    case ReportPart::Rules:
        return rulesSection(study);
    case ReportPart::FollowUp:
        return followUpSection(study);
    case ReportPart::Comments:
        return commentsSection(reportPlanOf(study));
    case ReportPart::Data:
        break;
    }
    return dataSection(study, command);
}

Paragraph outOfDateCaution() {
    return {Tr::tr("Out of date: the data or the settings have changed since this was worked out."),
            Paragraph::Tone::Caution};
}

Section openingSection(const Study& study, const QString& notes) {
    Section summary{Tr::tr("Summary"), {}, {}};
    if (study.episodes->simulated) {
        summary.blocks.emplace_back(
            Paragraph{Tr::tr("The data is simulated: this game and its players do not exist."),
                      Paragraph::Tone::Caution});
    }
    for (const QString& line : notes.split(u'\n', Qt::SkipEmptyParts)) {
        summary.blocks.emplace_back(Paragraph{line});
    }
    return summary;
}

} // namespace

QString partTitle(ReportPart part) {
    const std::array titles{Tr::tr("How the variants compare"),
                            Tr::tr("Player types"),
                            Tr::tr("Preferences"),
                            Tr::tr("Rules"),
                            Tr::tr("The next playtest"),
                            Tr::tr("In the players' words"),
                            Tr::tr("Data and settings")};
    return titles.at(static_cast<std::size_t>(part));
}

Report buildReport(const Study& study, const QString& command, const QStringList& omissions,
                   const Progress& progress, SectionCache* cache) {
    const ReportPlan plan = reportPlanOf(study);
    Report report{study.title, sizeSentence(study), {openingSection(study, plan.notes)}};
    // The summary keeps its own order, from the simplest question on.
    std::map<ReportPart, std::vector<Block>> summaries;
    for (const ReportPlan::Entry& entry : plan.entries) {
        progress.report(&entry - plan.entries.data(), plan.entries.size());
        if (!entry.included) {
            continue;
        }
        const auto write = [&] {
            progress.check();
            return sectionOf(entry.part, study, command);
        };
        const bool followsPlan =
            entry.part == ReportPart::Comments || entry.part == ReportPart::Data;
        std::optional<Section> section =
            cache == nullptr || followsPlan ? write() : cache->section(entry.part, study, write);
        if (!section) {
            continue;
        }
        section->title = partTitle(entry.part);
        std::vector<Block>& summary = summaries[entry.part];
        if (!section->summary.isEmpty()) {
            summary.emplace_back(Heading{section->title});
            if (section->outOfDate) {
                summary.emplace_back(outOfDateCaution());
            }
            summary.emplace_back(Bullets{section->summary});
        }
        if (section->outOfDate) {
            section->blocks.emplace(section->blocks.begin(), outOfDateCaution());
        }
        report.sections.push_back(std::move(*section));
    }
    std::vector<Block>& summary = report.sections.front().blocks;
    const std::size_t opening = summary.size();
    for (const auto& [part, blocks] : summaries) {
        summary.append_range(blocks);
    }
    if (!omissions.isEmpty()) {
        summary.emplace_back(Heading{Tr::tr("Not in this report")});
        summary.emplace_back(Bullets{omissions});
    }
    if (summary.size() == opening && !study.map && !study.preferences && !study.rules) {
        summary.emplace_back(Paragraph{Tr::tr("No analysis has been run yet.")});
    }
    return report;
}

QString shellCommand(const QStringList& words) {
    static const QRegularExpression plain(R"(\A[\w./,=:-]+\z)");
    QStringList written;
    for (const QString& word : words) {
        written << (plain.match(word).hasMatch()
                        ? word
                        : u'\'' + QString(word).replace("'", "'\\''") + u'\'');
    }
    return written.join(u' ');
}

} // namespace playatlas::report
