#include "core/workflow/rules_workflow.h"

#include "core/base/wording.h"
#include "core/rules/miner.h"

#include <algorithm>

namespace playatlas {
namespace {

template <typename Change>
Study withRulesWork(Study study, const Change& change) {
    RulesWork work = rulesWorkOf(study);
    change(work);
    if (work != rulesWorkOf(study)) {
        study.rules = std::make_shared<const RulesWork>(std::move(work));
    }
    return study;
}

auto isNoteOn(const rules::PortableRule& rule) {
    return [&rule](const RuleNote& note) { return note.rule.sameValuesAs(rule); };
}

} // namespace

Study withRuleSettings(Study study, const rules::Settings& settings) {
    settings.validate();
    return withRulesWork(std::move(study), [&](RulesWork& work) { work.settings = settings; });
}

Study withMinedRules(Study study, const Progress& progress) {
    const Table table = analysisTable(study);
    return withRulesWork(std::move(study), [&](RulesWork& work) {
        work.mined = std::make_shared<const rules::RuleSet>(mine(table, work.settings, progress));
        work.minedFrom = rulesInputs(table);
        work.evidence = nullptr;
    });
}

Study withRuleEvidence(Study study, const Progress& progress) {
    const Table table = analysisTable(study);
    const std::uint64_t seed = study.seed;
    return withRulesWork(std::move(study), [&](RulesWork& work) {
        work.evidence = std::make_shared<const rules::Evidence>(
            weighEvidence(table, *work.mined, seed, progress));
        work.evidenceSeed = seed;
    });
}

Study withRulesFrom(Study study, const Study& source) {
    return withRulesWork(std::move(study), [&](RulesWork& work) {
        const RulesWork& made = rulesWorkOf(source);
        work.mined = made.mined;
        work.minedFrom = made.minedFrom;
        work.evidence = made.evidence;
        work.evidenceSeed = made.evidenceSeed;
    });
}

RuleNote noteOn(const Study& study, const rules::PortableRule& rule) {
    const std::vector<RuleNote>& notes = rulesWorkOf(study).notes;
    const auto found = std::ranges::find_if(notes, isNoteOn(rule));
    return found == notes.end() ? RuleNote{rule} : RuleNote{rule, found->starred, found->text};
}

Study withRuleNote(Study study, const RuleNote& note) {
    return withRulesWork(std::move(study), [&](RulesWork& work) {
        const auto found = std::ranges::find_if(work.notes, isNoteOn(note.rule));
        (found == work.notes.end() ? work.notes.emplace_back() : *found) = note;
        std::erase_if(work.notes, [](const RuleNote& n) { return !n.starred && n.text.isEmpty(); });
    });
}

std::vector<std::uint32_t> starredRules(const rules::RuleSet& set,
                                        const std::vector<RuleNote>& notes) {
    std::vector<std::uint32_t> starred;
    for (const RuleNote& note : notes) {
        if (const auto index = note.starred ? set.find(note.rule) : std::nullopt) {
            starred.push_back(*index);
        }
    }
    std::ranges::sort(starred);
    return starred;
}

QString rulesObstacle(const Study& study) {
    return rules::obstacleToMining(study.table(), rulesWorkOf(study).settings.shape);
}

bool minesAtOnce(const Study& study) {
    constexpr std::size_t mostCells = 5'000'000;
    return study.table().rowCount() * study.table().columnCount() <= mostCells;
}

QString ruleSettingsSentence(const rules::Settings& settings) {
    QStringList minimums;
    for (const rules::Metric metric : rules::allMetrics) {
        minimums << Tr::tr("%1 %2").arg(midSentence(rules::metricTitle(metric)),
                                        formatNumber(settings.thresholds.of(metric), 6));
    }
    QStringList sentences{
        //: %2 is a list such as "support 0.1 and confidence 0.5".
        Tr::tr("Mined with the %1 template and at least %2.")
            .arg(midSentence(rules::templateTitle(settings.shape)), listInWords(minimums))};
    if (settings.maxLength > 0) {
        sentences << Tr::tr("Rules have at most %n condition(s).", nullptr,
                            static_cast<int>(settings.maxLength));
    }
    QStringList outcomes;
    for (const rules::NamedValue& outcome : settings.outcomes) {
        outcomes << outcome.text();
    }
    if (!outcomes.isEmpty()) {
        sentences << Tr::tr("The only outcomes are %1.").arg(listInWords(outcomes));
    }
    if (settings.focus) {
        sentences << Tr::tr("Only the %n episode(s) of %1 count.", nullptr,
                            static_cast<int>(settings.focus->count()))
                         .arg(quoted(settings.focusName));
    }
    return paragraph(sentences);
}

} // namespace playatlas
