#include "core/workflow/preference_runs.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/preference/learn.h"
#include "core/workflow/player_types.h"

namespace playatlas {
namespace {

preference::Evidence evidenceOfStudy(const Study& study) {
    const Pairs none;
    return gatherEvidence(study.table(), study.answers ? study.answers->pairs : none,
                          pairRecipe(study));
}

} // namespace

KeptRunPointer runPreferences(const Study& study, const PreferenceChoices& choices,
                              std::uint32_t number, const Progress& progress,
                              const RunWatcher& watcher) {
    preference::Evidence evidence = evidenceOfStudy(study);
    evidence.types = playerTypeColumn(study);
    evidence.typesFromTrainingRows = [&](const RowSet& rows, const Progress& part) {
        return playerTypesFromTrainingRows(study, rows, part);
    };
    preference::Settings settings = choices.settings;
    settings.models =
        modelKinds(choices.learners, choices.typeUses, evidence.types && hasPlayerTypes(study));
    settings.seed = study.seed;

    const PreferenceInputs inputs = preferenceInputs(study);
    const auto kept = [&](preference::Run run, bool finished) {
        return std::make_shared<const KeptRun>(KeptRun{number, finished, inputs, std::move(run)});
    };
    preference::Watcher own{.curves = watcher.curves};
    if (watcher.resultsSoFar) {
        own.resultsSoFar = [&](const auto& run) { watcher.resultsSoFar(kept(run, false)); };
    }
    preference::Run run = learnPreferences(evidence, settings, progress, own);
    if (std::ranges::all_of(run.questions,
                            [](auto& question) { return question.models.empty(); })) {
        QStringList reasons{Tr::tr("No question allows a model.")};
        for (const preference::QuestionResult& question : run.questions) {
            reasons << Tr::tr("%1: %2").arg(quoted(question.name), question.problem);
        }
        throw Error(paragraph(reasons.mid(0, 3)));
    }
    return kept(std::move(run), true);
}

Study withPreferenceRun(Study study, const PreferenceChoices& choices, const Progress& progress) {
    const KeptRunPointer run =
        runPreferences(study, choices, preferenceWork(study).nextNumber(), progress);
    editPreferenceWork(study, [&](PreferenceWork& work) { work.keep(run); });
    return study;
}

Study withTypesFor(Study study, const PreferenceChoices& choices, QStringList& notices,
                   const Progress& progress) {
    const bool named = std::ranges::any_of(
        choices.typeUses, [](preference::TypeUse use) { return use != preference::TypeUse::None; });
    if (!named && !choices.settings.replicate) {
        return study;
    }
    try {
        return withPlayerTypes(study, progress);
    } catch (const Error& error) {
        notices << Tr::tr("No player types could be suggested. %1").arg(error.message());
        return study;
    }
}

PreferenceChoices currentChoices(const Study& study) {
    PreferenceChoices choices = preferenceWork(study).choices;
    const QStringList known = questionNames(study);
    choices.settings.questions.removeIf([&](const QString& name) { return !known.contains(name); });
    return choices;
}

PairsOverview overviewOfPairs(const Study& study, const Progress& progress) {
    PairsOverview overview;
    try {
        const preference::Evidence evidence = evidenceOfStudy(study);
        overview.pairs = evidence.pairs.pairs.size();
        overview.orderColumn = evidence.orderColumn;
        overview.variantColumn = evidence.variants ? evidence.variants->name() : QString();
        for (const Question& question : evidence.pairs.questions) {
            overview.questions.emplace_back(study.table().wordsFor(question.name).title,
                                            preference::countAnswers(question));
        }
        for (const preference::Rating& rating : pairRecipe(study).ratings) {
            progress.check();
            overview.examples[rating.column] = derivationExample(study.table(), rating);
        }
    } catch (const Error& error) {
        overview.problem = error.message();
    }
    return overview;
}

} // namespace playatlas
