#include "core/workflow/complete.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/study/rules_work.h"
#include "core/workflow/player_types.h"
#include "core/workflow/preference_defaults.h"
#include "core/workflow/rules_defaults.h"

namespace playatlas {
namespace {

struct Analysis {
    QString name;
    bool (*isLacking)(const Study&);
    Study (*run)(Study, const Progress&);
};

bool lacksTypes(const Study& study) {
    return !playerTypeColumn(study);
}

bool lacksRules(const Study& study) {
    return !rulesWorkOf(study).evidence || rulesOutOfDate(study);
}

std::vector<Analysis> analyses() {
    return {{Tr::tr("Player types"), lacksTypes, withPlayerTypes},
            {Tr::tr("Preferences"), lacksPreferences, withPreferences},
            {Tr::tr("Rules"), lacksRules, withRules}};
}

} // namespace

Completion completeStudy(Study study, const Progress& progress) {
    Completion completion{std::move(study), {}};
    const std::vector<Analysis> all = analyses();
    const double share = 1 / static_cast<double>(all.size());
    for (double from = 0; const Analysis& analysis : all) {
        progress.setStage(analysis.name);
        try {
            completion.study = analysis.run(completion.study, progress.part(from, from + share));
        } catch (const Error& error) {
            completion.omissions << Tr::tr("%1: %2").arg(analysis.name, error.message());
        }
        from += share;
    }
    return completion;
}

QStringList lackingAnalyses(const Study& study) {
    QStringList names;
    for (const Analysis& analysis : analyses()) {
        if (analysis.isLacking(study)) {
            names << analysis.name;
        }
    }
    return names;
}

} // namespace playatlas
