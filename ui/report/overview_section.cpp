#include "ui/report/sections.h"

#include "core/base/wording.h"
#include "core/workflow/rules_overview.h"
#include "ui/figures/overview_charts.h"

namespace playatlas::report {
namespace {

constexpr std::size_t comparisonsForEach = 4;
constexpr std::size_t associationsForEach = 8;
constexpr qsizetype overviewSummaryLength = 6;

QString statementWithCaveat(const TestedComparison& tested) {
    return paragraph({comparisonStatement(tested), tested.caveat});
}

bool isSupported(const TestedComparison& tested) {
    return tested.association && tested.association->supported();
}

/// Of an experience in words, the value that some feature goes with most, or else the commonest.
rules::NamedValue valueToCompare(const Study& study, rules::NamedValue commonest) {
    const auto associations = associationsWith(rulesWorkOf(study), commonest.column);
    if (!commonest.value.isEmpty() && !associations.empty() && !rulesOutOfDate(study)) {
        commonest.value = associations.front().experience.value;
    }
    return commonest;
}

/// Among dozens of columns, the few that came out highest by chance are not worth a page each.
void keepWorthShowing(ExperienceOverview& overview) {
    std::vector<TestedComparison>& all = overview.comparisons;
    while (overview.omitted > 0 && all.size() > 1 && all.back().association &&
           !isSupported(all.back())) {
        all.pop_back();
        ++overview.omitted;
    }
}

void addExperience(Section& section, const Study& study, const rules::NamedValue& experience) {
    const RulesWork& work = rulesWorkOf(study);
    ExperienceOverview overview = overviewOf(study, experience, comparisonsForEach);
    keepWorthShowing(overview);
    const auto associations = associationsWith(work, experience.column);
    if (overview.comparisons.empty() && associations.empty()) {
        return;
    }
    section.blocks.emplace_back(Heading{study.table().wordsFor(experience.column).title});
    for (const TestedComparison& tested : overview.comparisons) {
        //: Above a chart; %1 is a column, such as Level.
        const QString by = Tr::tr("By %1").arg(tested.comparison.columnWords.title);
        section.blocks.emplace_back(Paragraph{by});
        section.blocks.emplace_back(
            Picture{comparisonChart(tested.comparison), statementWithCaveat(tested)});
    }
    // Player types come first on the page, but a summary is better spent on what was designed.
    const auto strongest =
        std::ranges::min_element(overview.comparisons, {}, [](const TestedComparison& tested) {
            return std::pair(!isSupported(tested), tested.ofPlayerTypes);
        });
    if (strongest != overview.comparisons.end() && isSupported(*strongest) &&
        section.summary.size() < overviewSummaryLength) {
        const bool told = paragraph(section.summary).contains(strongest->caveat);
        section.summary << (told ? comparisonStatement(*strongest)
                                 : statementWithCaveat(*strongest));
    }
    if (overview.omitted > 0) {
        section.blocks.emplace_back(Paragraph{
            Tr::tr(
                "Not shown: %n more design or controllable column(s). The Rules page has them all.",
                nullptr, static_cast<int>(overview.omitted)),
            Paragraph::Tone::Aside});
    }
    if (!associations.empty()) {
        const auto shown = associations.first(std::min(associations.size(), associationsForEach));
        section.blocks.emplace_back(Paragraph{Tr::tr("What goes with it")});
        section.blocks.emplace_back(
            Picture{associationChart(rules::Phrases(study.table(), *work.mined), shown),
                    Tr::tr("The strongest %1 of %n single feature(s).", nullptr,
                           static_cast<int>(associations.size()))
                        .arg(shown.size())});
        section.outOfDate = rulesOutOfDate(study);
    }
}

} // namespace

std::optional<Section> overviewSection(const Study& study) {
    Section section{Tr::tr("How the variants compare")};
    QString previous;
    for (const rules::NamedValue& experience : rules::comparableExperiences(study.table())) {
        if (std::exchange(previous, experience.column) != experience.column) {
            addExperience(section, study, valueToCompare(study, experience));
        }
    }
    if (section.blocks.empty()) {
        return std::nullopt;
    }
    const RulesWork& work = rulesWorkOf(study);
    QStringList introduction{Tr::tr("Lines and bands are 95% intervals over players.")};
    if (work.evidence) {
        introduction << associationExplanation();
    }
    if (work.settings.focus) {
        introduction
            << Tr::tr("Only the episodes of %1 count.").arg(quoted(work.settings.focusName));
    }
    section.blocks.insert(section.blocks.begin(),
                          Paragraph{paragraph(introduction), Paragraph::Tone::Aside});
    const bool hasVariants = !study.table().withRole(Role::Design).empty() ||
                             !study.table().withRole(Role::Controllable).empty();
    if (!hasVariants) {
        section.summary.clear();
    }
    if (section.summary.isEmpty() && hasVariants && work.evidence && !rulesOutOfDate(study)) {
        section.summary << Tr::tr("No difference between the variants is supported: chance could "
                                  "explain them all.");
    }
    return section;
}

} // namespace playatlas::report
