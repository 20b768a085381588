#include "core/workflow/rules_overview.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/rules/phrases.h"
#include "core/rules/twins.h"
#include "core/rules/verdicts.h"

#include <algorithm>

namespace playatlas {
namespace {

void addOverviewCaveats(ExperienceOverview& overview, const Table& table,
                        const rules::RuleSet& set) {
    const rules::Twins twins(set.items);
    const rules::Phrases phrases(table, set);
    for (TestedComparison& tested : overview.comparisons) {
        if (!tested.association || tested.ofPlayerTypes) {
            continue;
        }
        for (const rules::ItemId item : set.items.itemsOf(tested.association->feature.feature)) {
            rules::TwinConditions same{twins.of(item)};
            std::erase_if(same.items, [&](rules::ItemId twin) {
                return !rules::isDesigned(set.items.featureOf(twin).role);
            });
            if (same.items.size() > 1 && tested.caveat.isEmpty()) {
                tested.caveat = phrases.caveat({&same, 1});
            }
        }
    }
}

/// Says just what was tested: for a number a steady rise or fall, and else one value against the
/// rest.
QString comparisonVerdict(const rules::Comparison& comparison, const rules::Association& test) {
    const QString p = rules::pValueText(test.pValue);
    const bool isPair = comparison.variants.size() == 2;
    if (!test.supported()) {
        return (comparison.isCurve && !isPair
                    ? Tr::tr("No steady trend is supported (p-value %1).")
                    : Tr::tr("Chance could explain the difference (p-value %1)."))
            .arg(p);
    }
    if (test.experience.value != comparison.experience.value) {
        return Tr::tr("A difference in how often it was %1 is supported (p-value %2).")
            .arg(quoted(test.experience.value), p);
    }
    if (isPair) {
        return Tr::tr("The difference is supported (p-value %1).").arg(p);
    }
    return comparison.isCurve ? Tr::tr("The trend is supported (p-value %1).").arg(p)
                              : Tr::tr("That %1 differs from the rest is supported (p-value %2).")
                                    .arg(test.feature.value, p);
}

} // namespace

ExperienceOverview overviewOf(const Study& study, const rules::NamedValue& experience,
                              std::size_t most, const Progress& progress) {
    const Table table = analysisTable(study);
    const RulesWork& work = rulesWorkOf(study);
    const auto tests = rulesOutOfDate(study) ? std::span<const rules::Association>()
                                             : associationsWith(work, experience.column);
    const auto testOf = [&](std::size_t index) {
        return std::ranges::find(tests, table.column(index).name(), [&](const auto& found) {
            return work.mined->items.features[found.feature.feature].name;
        });
    };
    // Each column with its place in the order; past the study's own come the player types.
    std::vector<std::pair<std::ptrdiff_t, std::size_t>> columns;
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        if (index >= study.table().columnCount()) {
            columns.emplace_back(-1, index);
        } else if (rules::isDesigned(table.column(index).role())) {
            columns.emplace_back(testOf(index) - tests.begin(), index);
        }
    }
    std::ranges::sort(columns);
    ExperienceOverview overview{.omitted = columns.size() - std::min(most, columns.size())};
    const Players players = table.players();
    std::atomic<std::size_t> done = 0;
    overview.comparisons = parallelMap(columns.size() - overview.omitted, [&](std::size_t place) {
        progress.report(done++, columns.size() - overview.omitted);
        const std::size_t index = columns[place].second;
        const auto test = testOf(index);
        return TestedComparison{compareVariants(table, players, experience,
                                                table.column(index).name(), work.settings.focus),
                                test == tests.end() ? std::nullopt : std::optional(*test),
                                columns[place].first < 0};
    });
    std::erase_if(overview.comparisons, [](const TestedComparison& tested) {
        return tested.comparison.variants.size() < 2;
    });
    if (!tests.empty()) {
        addOverviewCaveats(overview, table, *work.mined);
    }
    return overview;
}

QString comparisonStatement(const TestedComparison& tested) {
    if (!tested.association) {
        return comparisonSentence(tested.comparison);
    }
    return paragraph({comparisonSentence(tested.comparison),
                      comparisonVerdict(tested.comparison, *tested.association)});
}

std::span<const rules::Association> associationsWith(const RulesWork& work,
                                                     const QString& experience) {
    if (!work.evidence) {
        return {};
    }
    const std::vector<rules::Feature>& features = work.mined->items.features;
    const auto feature =
        std::ranges::find(features, experience, &rules::Feature::name) - features.begin();
    return std::ranges::equal_range(
        work.evidence->associations, static_cast<std::uint32_t>(feature), {},
        [](const rules::Association& found) { return found.experience.feature; });
}

} // namespace playatlas
