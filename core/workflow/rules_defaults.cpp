#include "core/workflow/rules_defaults.h"

#include "core/rules/miner.h"
#include "core/workflow/rules_workflow.h"

namespace playatlas {
namespace {

/// More rules than this take far longer to test, and only repeat the shorter ones.
constexpr std::size_t mostUnattendedRules = 1'000'000;

/// With no one to ask, the defaults give way to ever shorter rules. The result holds the limit,
/// and every account of it names its settings.
Study withRulesThatFit(Study study, const Progress& progress) {
    rules::Settings settings = rulesWorkOf(study).settings;
    const bool chosenByUser = settings != rules::Settings();
    for (;;) {
        const bool isLastTry = chosenByUser || settings.maxLength == 1;
        try {
            Study mined = withMinedRules(study, progress);
            if (isLastTry || mined.rules->mined->rules.size() <= mostUnattendedRules) {
                return mined;
            }
        } catch (const rules::TooManyRules&) {
            if (isLastTry) {
                throw;
            }
        }
        settings.maxLength = settings.maxLength == 0 ? 3 : settings.maxLength - 1;
        study = withRuleSettings(study, settings);
    }
}

} // namespace

Study withRules(Study study, const Progress& progress) {
    if (!rulesWorkOf(study).mined || rulesOutOfDate(study)) {
        study = withRulesThatFit(std::move(study), progress.part(0, 0.1));
    }
    return study.rules->evidence ? study : withRuleEvidence(study, progress.part(0.1, 1));
}

} // namespace playatlas
