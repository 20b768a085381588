#include "ui/report/sections.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"
#include "core/workflow/rules_workflow.h"
#include "ui/figures/rule_charts.h"

namespace playatlas::report {
namespace {

constexpr std::size_t rulesListed = 200;
constexpr std::size_t rulesOnPaper = 30;
constexpr qsizetype findingsInSummary = 5;

class RulesSectionWriter {
public:
    explicit RulesSectionWriter(const Study& study)
        : table_(analysisTable(study)), work_(*study.rules), set_(*work_.mined),
          phrases_(table_, set_), section_{.title = Tr::tr("When each experience arises"),
                                           .outOfDate = rulesOutOfDate(study)} {}

    Section write() && {
        const QString summary = resultSummary(set_, work_.evidence.get());
        section_.summary << summary;
        if (work_.evidence) {
            addFindings(*work_.evidence);
        } else {
            add(Paragraph{
                Tr::tr("These rules have not been tested, and most mined rules are chance."),
                Paragraph::Tone::Caution});
        }
        addStarredRules();
        add(Heading{Tr::tr("All rules")});
        add(Paragraph{paragraph({summary, ruleSettingsSentence(set_.settings)})});
        if (!set_.rules.empty()) {
            addFigures();
            addListing();
        }
        if (!section_.outOfDate) {
            addBinRemarks();
        }
        return std::move(section_);
    }

private:
    void add(Block block) { section_.blocks.push_back(std::move(block)); }

    std::span<const rules::RuleTest> tests() const {
        return work_.evidence ? std::span(work_.evidence->tests.ofRule)
                              : std::span<const rules::RuleTest>();
    }

    Bullets bulletsOf(std::span<const rules::Finding> findings) const {
        Bullets bullets;
        for (const rules::Finding& finding : findings) {
            bullets.items << paragraph({phrases_.statement(*work_.evidence, finding),
                                        phrases_.footnote(*work_.evidence, finding)});
        }
        return bullets;
    }

    void addFindings(const rules::Evidence& evidence) {
        const rules::Findings& findings = evidence.findings;
        add(Paragraph{findingsSummary(evidence)});
        std::vector<const rules::Finding*> strongest;
        for (auto begin = findings.ofPlay.begin(); begin != findings.ofPlay.end();) {
            const auto end = std::find_if(begin, findings.ofPlay.end(), [&](const auto& finding) {
                return finding.experience != begin->experience;
            });
            add(Heading{phrases_.column(begin->experience)});
            add(bulletsOf({begin, end}));
            strongest.push_back(&*std::exchange(begin, end));
        }
        if (!findings.leads.empty()) {
            add(bulletsOf(findings.leads));
        }
        if (!findings.ofRatings.empty()) {
            add(Heading{Tr::tr("Experiences that came together")});
            add(bulletsOf(findings.ofRatings));
        }
        for (const QString& notice : phrases_.notices(evidence)) {
            add(Paragraph{notice, Paragraph::Tone::Caution});
        }
        summarise(evidence, strongest);
    }

    /// The first finding of each experience, with each caveat told once.
    void summarise(const rules::Evidence& evidence, std::vector<const rules::Finding*> findings) {
        std::ranges::stable_sort(findings, {}, &rules::Finding::pValue);
        QStringList told;
        for (const rules::Finding* finding : findings) {
            const QString caveat = phrases_.caveat(finding->twins);
            if (section_.summary.size() <= findingsInSummary) {
                section_.summary << (told.contains(caveat)
                                         ? phrases_.sentence(evidence, *finding)
                                         : phrases_.statement(evidence, *finding));
            }
            told << caveat;
        }
        if (findings.empty()) {
            section_.summary << noFindingSentence(evidence);
        }
    }

    void addStarredRules() {
        Bullets bullets;
        for (const RuleNote& note : work_.notes) {
            if (!note.starred) {
                continue;
            }
            const std::optional<std::uint32_t> index = set_.find(note.rule);
            QString text = index
                               ? paragraph({phrases_.sentence(set_.rules[*index]),
                                            verdictSentence(testOf(work_.evidence.get(), *index))})
                               : Tr::tr("%1 is not among the rules that meet the settings now.")
                                     .arg(note.rule.text());
            bullets.items << (note.text.isEmpty() ? text
                                                  : Tr::tr("%1 Note: %2").arg(text, note.text));
        }
        if (!bullets.items.isEmpty()) {
            add(Heading{Tr::tr("Starred rules")});
            add(bullets);
        }
    }

    void addFigures() {
        const rules::RuleCounts top =
            queryRules(table_, set_, tests(), {.topOnly = true}, {}).counts;
        const auto chart = [&](RuleCountChart::Split split) {
            return std::make_shared<RuleCountChart>(split, phrases_, set_, top,
                                                    rules::RuleFilter());
        };
        add(Picture{chart(RuleCountChart::Split::ByType),
                    Tr::tr("The top set (the best fifth on some metric) by experience and type.")});
        add(Picture{chart(RuleCountChart::Split::ByValue),
                    Tr::tr("The top set by experience and value.")});
        add(Picture{
            ruleScatter(queryRules(table_, set_, tests(), {}, {}).counts.density, {},
                        work_.evidence != nullptr),
            Tr::tr("Every rule, by how many episodes it covers and how often it is right.")});
    }

    void addListing() {
        std::vector<std::uint32_t> order =
            queryRules(table_, set_, tests(), {.hideRedundant = true}, {}).rules;
        Listing listing{
            order.size() > rulesListed
                ? Tr::tr("The strongest %1 of the %2 rules that are not redundant. The Rules page "
                         "exports them all.")
                      .arg(formatCount(rulesListed), formatCount(order.size()))
                : Tr::tr("The rules that are not redundant, strongest first."),
            {Tr::tr("When"), Tr::tr("Then"), Tr::tr("Type", "of a rule"), Tr::tr("Episodes"),
             Tr::tr("Players"), Tr::tr("Confidence"), Tr::tr("Lift"), Tr::tr("p-value")}};
        order.resize(std::min(order.size(), rulesListed));
        listing.rowsOnPaper = rulesOnPaper;
        for (const std::uint32_t index : order) {
            const rules::Rule& rule = set_.rules[index];
            Cell pValue = Cell::ofNumber(testOf(work_.evidence.get(), index).pValue);
            pValue.text = rules::pValueText(pValue.number);
            listing.rows.push_back({phrases_.title(set_.premise(rule)),
                                    phrases_.title(set_.outcomeOf(rule)), typeTitle(rule.type),
                                    Cell::ofCount(rule.both), Cell::ofCount(rule.players),
                                    Cell::ofShare(set_.counts(rule).confidence()),
                                    Cell::ofNumber(set_.counts(rule).lift()), pValue});
        }
        add(std::move(listing));
        addTerms();
    }

    void addTerms() {
        Listing terms{Tr::tr("What the terms mean"), {Tr::tr("Term"), Tr::tr("Meaning")}};
        for (const rules::Metric metric :
             {rules::Metric::Support, rules::Metric::Confidence, rules::Metric::Lift}) {
            terms.rows.push_back({metricTitle(metric), metricExplanation(metric)});
        }
        terms.rows.push_back({Tr::tr("p-value"), rules::pValueExplanation()});
        for (const rules::RuleType type : rules::allRuleTypes) {
            if (type != rules::RuleType::Other) {
                terms.rows.push_back({typeTitle(type), typeExplanation(type)});
            }
        }
        add(std::move(terms));
    }

    void addBinRemarks() {
        Listing listing{Tr::tr("Columns whose values were dropped or cut differently."),
                        {Tr::tr("Column"), Tr::tr("What was done")}};
        for (const rules::ColumnBins& bins : rules::binColumns(table_, set_.settings.cuts)) {
            if (const QString remark = bins.remark(); !remark.isEmpty()) {
                listing.rows.push_back({bins.column().words().title, remark});
            }
        }
        if (!listing.rows.empty()) {
            add(std::move(listing));
        }
    }

    Table table_;
    const RulesWork& work_;
    const rules::RuleSet& set_;
    rules::Phrases phrases_;
    Section section_;
};

} // namespace

std::optional<Section> rulesSection(const Study& study) {
    if (!rulesWorkOf(study).mined) {
        return std::nullopt;
    }
    return RulesSectionWriter(study).write();
}

} // namespace playatlas::report
