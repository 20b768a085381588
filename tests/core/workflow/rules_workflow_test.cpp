#include "core/rules/phrases.h"
#include "core/study/records/rules_record.h"
#include "core/workflow/open_study.h"
#include "core/workflow/rules_defaults.h"
#include "core/workflow/rules_files.h"
#include "core/workflow/rules_options.h"
#include "core/workflow/rules_overview.h"
#include "core/workflow/rules_workflow.h"
#include "tests/support/combat_study.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <QBuffer>

namespace playatlas {
namespace {

using testing::HasSubstr;

Study studyOfRulesTable(Table table) {
    return {.episodes = std::make_shared<const Episodes>(Episodes{std::move(table)})};
}

const Study& minedCombat() {
    static const Study study = withRules(
        studyOfRulesTable(test::combatStudy({.episodes = 300, .stretch = 2, .thinning = 5})));
    return study;
}

template <typename Write>
QStringList linesWritten(const Write& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return QString::fromUtf8(buffer.data()).split(u'\n', Qt::SkipEmptyParts);
}

/// All that people can read of a study's rules.
QStringList accountOfRules(const Study& study) {
    const RulesWork& work = *study.rules;
    QStringList lines = linesWritten([&](QIODevice& file) {
        writeRulesCsv(file, work, rulesByEvidence(work));
        writeAssociationsCsv(file, work);
    });
    const rules::Phrases phrases(study.table(), *work.mined);
    const rules::Findings& findings = work.evidence->findings;
    for (const auto* list : {&findings.ofPlay, &findings.ofRatings, &findings.leads}) {
        for (const rules::Finding& finding : *list) {
            lines << phrases.statement(*work.evidence, finding)
                  << phrases.footnote(*work.evidence, finding);
        }
    }
    return lines << phrases.notices(*work.evidence) << ruleSettingsSentence(work.mined->settings);
}

TEST(RulesWorkflow, MinesOnlyWhatIsMissingOrOutOfDate) {
    const Study& study = minedCombat();
    EXPECT_EQ(withRules(study), study);
    Study reseeded = study;
    reseeded.seed = 2;
    EXPECT_TRUE(rulesOutOfDate(reseeded));
    EXPECT_TRUE(rulesOutOfDate(withRole(study, {3}, Role::Ignore)));
    const Study changed = withRuleSettings(study, {.maxLength = 1});
    EXPECT_TRUE(rulesOutOfDate(changed));
    EXPECT_LT(withRules(changed).rules->mined->rules.size(), study.rules->mined->rules.size());

    Study renamed = study;
    renamed.episodes =
        studyOfRulesTable(study.table().replaced(3, study.table().column(3).withWords({"Enemies"})))
            .episodes;
    EXPECT_FALSE(rulesOutOfDate(renamed));
    EXPECT_THAT(accountOfRules(renamed).join(u' ').toStdString(), HasSubstr("when Enemies was"));
}

TEST(RulesWorkflow, TheDefaultsGiveWayToShortRulesButChosenSettingsDoNot) {
    std::vector<double> numbers(60);
    std::ranges::generate(numbers, [value = 0]() mutable { return ++value; });
    std::vector columns{Column::ofNumbers("Fun", Role::Experience, numbers)};
    for (int copy = 0; copy < 30; ++copy) {
        columns.push_back(Column::ofNumbers(QString::number(copy), Role::Design, numbers));
    }
    const Study study = studyOfRulesTable(Table(columns));
    const Study mined = withRules(study);
    EXPECT_THAT(ruleSettingsSentence(mined.rules->settings).toStdString(),
                HasSubstr("at most 3 conditions"));
    EXPECT_EQ(mined.rules->evidence->findings.ofPlay.size(), 1U);
    EXPECT_THAT(test::refusalOf(
                    [&] { withRules(withRuleSettings(study, {.thresholds = {.support = 0.2}})); }),
                HasSubstr("Raise the minimum support"));
}

TEST(RulesWorkflow, ReopensExactlyAsLeft) {
    rules::Settings settings{rules::Template::Observable,
                             {.support = 0.08},
                             3,
                             {{"cd_00", {50}}},
                             {{"Challenge"}, {"Lost", "high"}}};
    applyFocusOptions(settings, minedCombat().table(), {"plays=Less", "plays=Daily"});
    Study study = withRules(withRuleSettings(minedCombat(), settings));
    const rules::RuleSet& set = *study.rules->mined;
    study = withRuleNote(study, {set.portable(set.rules[1]), true, "楽しさ"});
    const test::Scratch scratch;
    saveStudy(study, scratch.path("a.playatlas"));
    const Study reopened = openStudy({scratch.path("a.playatlas")});
    EXPECT_FALSE(rulesOutOfDate(reopened));
    EXPECT_EQ(reopened.rules->settings, settings);
    EXPECT_EQ(reopened.rules->notes, study.rules->notes);
    EXPECT_EQ(accountOfRules(reopened), accountOfRules(study));
    EXPECT_EQ(records::rulesSection(*reopened.rules).bytes,
              records::rulesSection(*study.rules).bytes);
}

TEST(RulesWorkflow, TheDefaultsGiveWayToShorterRulesRatherThanTestMillions) {
    QStringList cells;
    for (int row = 0; row < 40; ++row) {
        cells << (row % 2 == 0 ? "a" : "b");
    }
    std::vector<Column> columns{Column::ofTexts("Mood", Role::Experience, cells)};
    for (int copy = 0; copy < 19; ++copy) {
        columns.push_back(Column::ofTexts(QString("copy %1").arg(copy), Role::Observable, cells));
    }
    const Study study = studyOfRulesTable(Table(std::move(columns)));
    EXPECT_EQ(withMinedRules(study).rules->mined->rules.size(), 2 * ((1U << 19) - 1));
    EXPECT_EQ(withRules(study).rules->mined->rules.size(), 2U * (19 + 171 + 969));
}

TEST(RulesWorkflow, ADamagedRecordIsRefusedOrStillSafeToShow) {
    Study study =
        withRules(withRuleSettings(minedCombat(), {.maxLength = 1, .outcomes = {{"Danger"}}}));
    const records::Section sound = records::rulesSection(*study.rules);
    Random random(1);
    int refused = 0;
    for (int round = 0; round < 300; ++round) {
        records::Section damaged = sound;
        damaged.bytes[random.below(damaged.bytes.size())] ^=
            static_cast<char>(1 << random.below(8));
        refused += test::refusalOf([&] {
                       study.rules = records::readRulesSection(damaged);
                       accountOfRules(study);
                   }).empty()
                       ? 0
                       : 1;
    }
    EXPECT_GT(refused, 30);
}

TEST(RulesWorkflow, ANoteFollowsItsRuleWhenTheCutsMove) {
    const rules::RuleSet& set = *minedCombat().rules->mined;
    const rules::PortableRule rule =
        set.portable(set.rules[rulesByEvidence(*minedCombat().rules)[0]]);
    rules::Settings settings;
    settings.cuts[rule.premise[0].name.column] = {rule.premise[0].cuts[0] + 0.1,
                                                  rule.premise[0].cuts[1] - 0.1};
    const Study moved =
        withMinedRules(withRuleSettings(withRuleNote(minedCombat(), {rule, true}), settings));
    const std::vector<std::uint32_t> starred =
        starredRules(*moved.rules->mined, moved.rules->notes);
    ASSERT_EQ(starred.size(), 1U);
    EXPECT_EQ(moved.rules->mined->portable(moved.rules->mined->rules[starred[0]]).text(),
              rule.text());
    EXPECT_TRUE(withRuleNote(moved, {rule}).rules->notes.empty());
}

TEST(RulesWorkflow, WritesEveryRuleByEvidence) {
    const RulesWork& work = *minedCombat().rules;
    const QStringList lines =
        linesWritten([&](QIODevice& file) { writeRulesCsv(file, work, rulesByEvidence(work)); });
    EXPECT_EQ(lines[0], "type,premise,consequent,episodes,players,support,confidence,lift,"
                        "conviction,leverage,top,redundant,p_value,evidence");
    EXPECT_EQ(lines.size() - 1, std::ssize(work.mined->rules));
    EXPECT_TRUE(std::ranges::is_sorted(lines.mid(1), {}, [](const QString& line) {
        return line.section(u',', 12, 12).toDouble();
    }));
    EXPECT_EQ(lines.filter(",supported").size(),
              static_cast<qsizetype>(work.evidence->supportedCount()));
}

TEST(RulesWorkflow, OptionsNameWhatIsWrongWithThem) {
    const Table& table = minedCombat().table();
    rules::Settings settings;
    applyFocusOptions(settings, table, {"cd_00=high", "player=p3"});
    EXPECT_EQ(settings.focus->count(), RowSet::where(300, [&](std::size_t row) {
                                           return table.playerName(row) == "p3" &&
                                                  table.named("cd_00").numbers()[row] >
                                                      rules::binColumns(table, {})[2].cuts()[1];
                                       }).count());
    EXPECT_THAT(test::refusalOf([&] { applyFocusOptions(settings, table, {"plays=Often"}); }),
                HasSubstr("“Weekly”"));
    EXPECT_THAT(test::refusalOf([&] { applyOutcomeOptions(settings, table, {"Joy=high"}); }),
                HasSubstr("no column “Joy”"));
    EXPECT_THAT(test::refusalOf([&] { applyCutsOptions(settings, table, {"cd_00=3,1"}); }),
                HasSubstr("rising order"));
}

TEST(RulesWorkflow, TheOverviewPutsTheStrongestColumnsFirst) {
    const ExperienceOverview overview = overviewOf(minedCombat(), {"Danger"}, 2);
    EXPECT_EQ(overview.omitted, 7U);
    for (const TestedComparison& tested : overview.comparisons) {
        EXPECT_THAT(tested.comparison.column, testing::AnyOf("cn_00", "cn_01"));
    }
}

TEST(RulesWorkflow, MarioHasFewFindingsAndTheyNameTheOrderConfound) {
    const QString path = test::realDataPath("mario/episodes.csv");
    if (path.isEmpty()) {
        GTEST_SKIP() << "the Mario playtest is not beside the checkout";
    }
    const Study study = withRules(openStudy({path, test::realDataPath("mario/roles.csv")}));
    const rules::RuleSet& set = *study.rules->mined;
    const rules::Evidence& evidence = *study.rules->evidence;
    std::map<std::uint32_t, int> counts;
    for (const rules::Finding& finding : evidence.findings.ofPlay) {
        if (++counts[finding.experience] == 1) {
            EXPECT_THAT(featuresOf(set, evidence, finding),
                        testing::IsSupersetOf({"level", "order"}));
        }
    }
    EXPECT_GE(counts.size(), 3U);
    EXPECT_THAT(overviewOf(study, {"Fun"}, 1).comparisons[0].caveat.toStdString(),
                HasSubstr("cannot be told apart"));
    for (const rules::Finding& finding : evidence.findings.ofRatings) {
        ++counts[finding.experience];
    }
    EXPECT_THAT(counts, testing::Each(testing::Pair(testing::_, testing::Le(5))));
}

} // namespace
} // namespace playatlas
