#include "app/command.h"

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/base/wording.h"
#include "core/rules/phrases.h"
#include "core/rules/verdicts.h"
#include "core/workflow/rules_files.h"
#include "core/workflow/rules_options.h"
#include "core/workflow/rules_workflow.h"

#include <QJsonArray>

namespace playatlas {
namespace {

QJsonArray findingsJson(const RulesWork& work, const rules::Phrases& phrases,
                        const std::vector<rules::Finding>& findings) {
    const rules::RuleSet& set = *work.mined;
    QJsonArray list;
    for (const rules::Finding& finding : findings) {
        QJsonObject entry{
            {"experience", set.items.features[finding.experience].name},
            {"sentence", phrases.statement(*work.evidence, finding)},
            {"features", QJsonArray::fromStringList(featuresOf(set, *work.evidence, finding))},
            {"kind", finding.association ? "feature" : "rule"},
            {"p_value", finding.pValue},
            {"folded",
             static_cast<qint64>(finding.foldedAssociations.size() + finding.foldedRules.size())}};
        if (finding.rule) {
            entry["premise"] = set.text(set.premise(set.rules[*finding.rule]));
            entry["consequent"] = set.text(set.outcomeOf(set.rules[*finding.rule]));
        }
        list << entry;
    }
    return list;
}

QJsonObject cutsJson(const rules::ItemTable& items) {
    QJsonObject columns;
    for (const rules::Item& item : items.items) {
        QJsonArray cuts;
        std::ranges::copy(item.condition.cuts, std::back_inserter(cuts));
        if (!cuts.isEmpty()) {
            columns[item.condition.name.column] = cuts;
        }
    }
    return columns;
}

QStringList findingLines(const rules::Evidence& evidence, const rules::Phrases& phrases,
                         const std::vector<rules::Finding>& findings) {
    QStringList lines;
    std::optional<std::uint32_t> experience;
    for (const rules::Finding& finding : findings) {
        if (std::exchange(experience, finding.experience) != finding.experience) {
            lines << QString() << phrases.column(finding.experience);
        }
        lines << "  - " + phrases.statement(evidence, finding)
              << "    " + phrases.footnote(evidence, finding);
    }
    return lines;
}

void summariseRules(Run& run, double mineSeconds) {
    const RulesWork& work = *run.study.rules;
    const rules::RuleSet& set = *work.mined;
    const rules::Phrases phrases(analysisTable(run.study), set);
    const rules::Evidence untested;
    const rules::Evidence& evidence = work.evidence ? *work.evidence : untested;
    QJsonObject byType;
    QStringList typeCounts;
    for (const rules::RuleType type : rules::allRuleTypes) {
        const auto count = std::ranges::count(set.rules, type, &rules::Rule::type);
        byType[typeKey(type)] = static_cast<qint64>(count);
        if (count > 0) {
            typeCounts << Tr::tr("%1 %2", "a count, and the title of what is counted")
                              .arg(formatCount(count), midSentence(typeTitle(type)));
        }
    }
    const rules::Findings& findings = evidence.findings;
    run.summary = {{"episodes", static_cast<qint64>(set.items.size())},
                   {"rules", static_cast<qint64>(set.rules.size())},
                   {"supported", static_cast<qint64>(evidence.supportedCount())},
                   {"by_type", byType},
                   {"findings", findingsJson(work, phrases, findings.ofPlay)},
                   {"rating_findings", findingsJson(work, phrases, findings.ofRatings)},
                   {"leads", findingsJson(work, phrases, findings.leads)},
                   {"shuffles", static_cast<qint64>(evidence.tests.shuffles)},
                   {"cuts", cutsJson(set.items)},
                   {"summary", resultSummary(set, work.evidence.get())},
                   {"seconds", QJsonObject{{"mine", set.searchSeconds},
                                           {"list", mineSeconds},
                                           {"evidence", evidence.seconds}}}};
    run.lines << resultSummary(set, work.evidence.get());
    if (!typeCounts.isEmpty()) {
        run.lines << Tr::tr("By type: %1.").arg(listInWords(typeCounts));
    }
    run.lines << ruleSettingsSentence(set.settings);
    if (!work.evidence) {
        return;
    }
    run.notices << phrases.notices(evidence);
    run.lines << QString() << findingsSummary(evidence)
              << findingLines(evidence, phrases, findings.ofPlay)
              << findingLines(evidence, phrases, findings.leads);
    if (!findings.ofRatings.empty()) {
        run.lines << QString() << Tr::tr("Experiences that came together:")
                  << findingLines(evidence, phrases, findings.ofRatings);
    }
}

class RulesCommand : public Command {
public:
    const char* name() const override { return "rules"; }
    QString description() const override {
        return Tr::tr("Mine rules for when each experience arises");
    }

    void declare(Options& options) override {
        Options::Choices<rules::Template> templates;
        for (const rules::Template shape : rules::allTemplates) {
            templates.emplace_back(templateKey(shape), shape);
        }
        options.choice("--template", shape_, templates,
                       Tr::tr("Which rules; experience by default"));
        declareThreshold(options, "--min-support", rules::Metric::Support);
        declareThreshold(options, "--min-confidence", rules::Metric::Confidence);
        declareThreshold(options, "--min-lift", rules::Metric::Lift);
        declareThreshold(options, "--min-conviction", rules::Metric::Conviction);
        declareThreshold(options, "--min-leverage", rules::Metric::Leverage);
        options.integer("--max-length", maxLength_, 0, 1000,
                        Tr::tr("The most conditions in a rule; 0, the default, for no limit"));
        options.repeated("--experience", "NAME[=VALUE]", outcomes_,
                         Tr::tr("Mine only for this outcome, such as Fun=high"));
        options.repeated("--focus", "COLUMN=VALUE", focus_,
                         Tr::tr("Mine only these episodes, such as one player type's"));
        options.repeated("--cuts", "COLUMN=A[,B]", cuts_, Tr::tr("Cut this column's bins here"));
        options.flag("--no-evidence", skipEvidence_, Tr::tr("List the rules without testing them"));
        options.text("--out", "FILE.csv", out_, Tr::tr("Write every rule"));
        options.text("--out-bins", "FILE.csv", binsOut_, Tr::tr("Write the binned episodes"));
        options.text("--out-overview", "FILE.csv", overviewOut_,
                     Tr::tr("Write each experience by each variant"));
        options.text("--out-features", "FILE.csv", featuresOut_,
                     Tr::tr("Write the test of each single feature"));
        options.exclusive("--out-features", "--no-evidence");
    }

    void run(Run& run) override {
        for (const QString& path : {out_, binsOut_, overviewOut_, featuresOut_}) {
            if (!path.isEmpty()) {
                run.files.check(path);
            }
        }
        const Stopwatch stopwatch;
        run.study = withMinedRules(withRuleSettings(run.study, settingsFor(run.study)),
                                   run.progress.part(0, 0.1));
        const double mineSeconds = stopwatch.seconds();
        if (!skipEvidence_) {
            run.study = withRuleEvidence(run.study, run.progress.part(0.1, 0.9));
        }
        summariseRules(run, mineSeconds);
        writeFiles(run);
    }

private:
    void declareThreshold(Options& options, const char* option, rules::Metric metric) {
        const auto [least, most] = rules::thresholdLimits(metric);
        options.number(
            option, thresholds_[static_cast<std::size_t>(metric)], least, most,
            Tr::tr("%1 By default %2.")
                .arg(metricExplanation(metric), formatNumber(rules::Thresholds().of(metric))));
    }

    /// The study's own, or the defaults, with the options that were given on top.
    rules::Settings settingsFor(const Study& study) const {
        rules::Settings settings = rulesWorkOf(study).settings;
        settings.shape = shape_.value_or(settings.shape);
        settings.maxLength = static_cast<std::uint32_t>(maxLength_.value_or(settings.maxLength));
        for (const rules::Metric metric : rules::allMetrics) {
            double& threshold = settings.thresholds.of(metric);
            threshold = thresholds_[static_cast<std::size_t>(metric)].value_or(threshold);
        }
        const Table table = analysisTable(study);
        applyCutsOptions(settings, table, cuts_);
        applyOutcomeOptions(settings, table, outcomes_);
        applyFocusOptions(settings, table, focus_);
        return settings;
    }

    void writeFiles(Run& run) const {
        const RulesWork& work = *run.study.rules;
        const Progress progress = run.progress.part(0.9, 1);
        const auto write = [&](const QString& path, const FileWriter& writer) {
            if (!path.isEmpty()) {
                run.files.write(path, writer);
            }
        };
        write(out_,
              [&](QIODevice& file) { writeRulesCsv(file, work, rulesByEvidence(work), progress); });
        write(binsOut_, [&](QIODevice& file) { writeBinnedCsv(file, run.study, progress); });
        write(overviewOut_, [&](QIODevice& file) { writeOverviewCsv(file, run.study, progress); });
        write(featuresOut_, [&](QIODevice& file) { writeAssociationsCsv(file, work); });
    }

    std::optional<rules::Template> shape_;
    std::array<std::optional<double>, rules::allMetrics.size()> thresholds_;
    std::optional<std::int64_t> maxLength_;
    QStringList outcomes_;
    QStringList focus_;
    QStringList cuts_;
    bool skipEvidence_ = false;
    QString out_;
    QString binsOut_;
    QString overviewOut_;
    QString featuresOut_;
};

} // namespace

std::unique_ptr<Command> makeRulesCommand() {
    return std::make_unique<RulesCommand>();
}

} // namespace playatlas
