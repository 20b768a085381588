#include "core/workflow/rules_files.h"

#include "core/base/indices.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/io/csv_writer.h"
#include "core/rules/query.h"
#include "core/rules/verdicts.h"
#include "core/workflow/rules_overview.h"

#include <QBuffer>

namespace playatlas {
namespace {

/// Without the digits that a float only seems to have.
double roundedPValue(double pValue) {
    return QString::number(pValue, 'g', 6).toDouble();
}

QString variantInFile(const rules::VariantResult& variant, const rules::Comparison& comparison) {
    const NamingData naming;
    return comparison.isCurve ? variant.range.text(comparison.columnWords) : variant.name;
}

void writeRule(CsvWriter& csv, const RulesWork& work, std::uint32_t index) {
    const rules::RuleSet& set = *work.mined;
    const rules::Rule& rule = set.rules[index];
    const rules::RuleTest test = testOf(work.evidence.get(), index);
    const auto truth = [](bool holds) {
        return holds ? QStringLiteral("true") : QStringLiteral("false");
    };
    csv.text(typeKey(rule.type)).text(set.text(set.premise(rule)));
    csv.text(set.text(set.outcomeOf(rule))).count(rule.both).count(rule.players);
    for (const rules::Metric metric : rules::allMetrics) {
        csv.number(set.counts(rule).metric(metric));
    }
    csv.text(truth(rule.top)).text(truth(rule.redundant));
    csv.number(test.tested() ? roundedPValue(test.pValue) : missingNumber);
    csv.text(evidenceKey(test)).endRow();
}

} // namespace

std::vector<std::uint32_t> rulesByEvidence(const RulesWork& work) {
    // Without tests, every rule ties on both numbers.
    return work.evidence ? queryRules({}, *work.mined, work.evidence->tests.ofRule, {}, {}).rules
                         : indicesBelow(work.mined->rules.size());
}

void writeRulesCsv(QIODevice& device, const RulesWork& work, std::span<const std::uint32_t> order,
                   const Progress& progress) {
    constexpr std::size_t block = 4096;
    constexpr std::size_t blocksAtOnce = 32;
    CsvWriter(device).row({"type", "premise", "consequent", "episodes", "players", "support",
                           "confidence", "lift", "conviction", "leverage", "top", "redundant",
                           "p_value", "evidence"});
    for (std::size_t start = 0; start < order.size(); start += block * blocksAtOnce) {
        const auto batch =
            order.subspan(start, std::min(block * blocksAtOnce, order.size() - start));
        std::vector<QByteArray> texts(blocksAtOnce);
        parallelBlocks(batch.size(), block, [&](std::size_t begin, std::size_t end) {
            QBuffer buffer(&texts[begin / block]);
            buffer.open(QIODevice::WriteOnly);
            CsvWriter csv(buffer);
            for (const std::uint32_t index : batch.subspan(begin, end - begin)) {
                writeRule(csv, work, index);
            }
        });
        for (const QByteArray& text : texts) {
            device.write(text);
        }
        progress.report(start + batch.size(), order.size());
    }
}

void writeBinnedCsv(QIODevice& device, const Study& study, const Progress& progress) {
    const Table table = analysisTable(study);
    const auto columns = rules::binColumns(table, rulesWorkOf(study).settings.cuts);
    CsvWriter csv(device);
    csv.text("id");
    for (const rules::ColumnBins& bins : columns) {
        csv.text(bins.column().name());
    }
    csv.endRow();
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        csv.text(table.episodeId(row));
        for (const rules::ColumnBins& bins : columns) {
            const std::int32_t bin = bins.binAt(row);
            const bool isItem = bin != missingCode && !bins.bins()[bin].dropped;
            csv.text(isItem ? bins.condition(bin).name.value : QString());
        }
        csv.endRow();
        progress.report(row, table.rowCount());
    }
}

void writeOverviewCsv(QIODevice& device, const Study& study, const Progress& progress) {
    CsvWriter csv(device);
    csv.row({"experience", "experience_value", "column", "variant", "position", "episodes",
             "players", "mean", "low", "high"});
    for (const rules::NamedValue& experience : rules::comparableExperiences(study.table())) {
        for (const TestedComparison& tested :
             overviewOf(study, experience, everyComparison, progress.part(0, 0)).comparisons) {
            const rules::Comparison& comparison = tested.comparison;
            for (const rules::VariantResult& variant : comparison.variants) {
                const Estimate& mean = variant.estimate;
                csv.text(experience.column).text(experience.value).text(comparison.column);
                csv.text(variantInFile(variant, comparison))
                    .number(variant.position)
                    .count(variant.episodes);
                csv.count(mean.groups).number(mean.value).number(mean.low).number(mean.high);
                csv.endRow();
            }
        }
    }
}

void writeAssociationsCsv(QIODevice& device, const RulesWork& work) {
    const std::vector<rules::Feature>& features = work.mined->items.features;
    CsvWriter csv(device);
    csv.row({"experience", "experience_value", "feature", "feature_value", "episodes", "players",
             "correlation", "score", "p_value", "evidence"});
    for (const rules::Association& found : work.evidence->associations) {
        csv.text(features[found.experience.feature].name).text(found.experience.value);
        csv.text(features[found.feature.feature].name).text(found.feature.value);
        csv.count(found.episodes)
            .count(found.players)
            .number(found.correlation)
            .number(found.score);
        csv.number(roundedPValue(found.pValue));
        csv.text(rules::evidenceKey({.pValue = static_cast<float>(found.pValue)})).endRow();
    }
}

} // namespace playatlas
