#include "core/preference/learn.h"

#include "core/base/error.h"
#include "core/base/fingerprint.h"
#include "core/base/wording.h"
#include "core/preference/replication.h"
#include "core/preference/sentences.h"

namespace playatlas::preference {
namespace {

std::vector<const Question*> chosenQuestions(const Pairs& pairs, const QStringList& names) {
    std::vector<const Question*> chosen;
    QStringList known;
    for (const Question& question : pairs.questions) {
        known << question.name;
    }
    for (const QString& name : names.isEmpty() ? known : names) {
        qsizetype index = known.indexOf(name);
        for (qsizetype other = 0; index < 0 && other < known.size(); ++other) {
            index = known[other].compare(name, Qt::CaseInsensitive) == 0 ? other : -1;
        }
        if (index < 0) {
            throw Error(Tr::tr("There is no question %1. The questions are %2.")
                            .arg(quoted(name), listInWords(known, 12)));
        }
        if (!std::ranges::contains(chosen, &pairs.questions[index])) {
            chosen.push_back(&pairs.questions[index]);
        }
    }
    return chosen;
}

/// Adds the models that stand beside the paper's tables, and drops those that lack their types.
void settleModels(Settings& settings, bool hasTypes, QStringList& notices) {
    std::vector<ModelKind>& models = settings.models;
    if (settings.replicate) {
        for (const TypeUse use : {TypeUse::None, TypeUse::Input, TypeUse::Only}) {
            models.push_back({Learner::Evolution, use});
        }
    }
    const auto lacksTypes = [&](ModelKind kind) {
        return !hasTypes && kind.types != TypeUse::None;
    };
    if (std::erase_if(models, lacksTypes) > 0) {
        notices << Tr::tr("There are no player types, so the models that use them were left out.");
    }
    if (models.empty()) {
        throw Error(Tr::tr("Every chosen model needs player types, and there are none."));
    }
    std::ranges::sort(models);
    models.erase(std::unique(models.begin(), models.end()), models.end());
}

std::uint64_t fingerprintOf(const Trials& trials) {
    std::vector<std::uint32_t> numbers;
    for (const Comparison& comparison : trials.answers.comparisons) {
        numbers.insert(numbers.end(), {comparison.preferred, comparison.other,
                                       comparison.units.first, comparison.units.second});
    }
    Fingerprint fingerprint;
    fingerprint.add(numbers);
    for (const Split& split : trials.splits) {
        fingerprint.add(split.test);
    }
    return fingerprint.value();
}

QuestionResult countedResult(const Question& question, const Trials& trials,
                             const Evidence& evidence, std::size_t inputs) {
    const Comparisons& comparisons = trials.answers.comparisons;
    QuestionResult result{.name = question.name,
                          .counts = countAnswers(question),
                          .facts = countFacts(comparisons, evidence.variants)};
    if (comparisons.size() < fewestClearAnswers) {
        result.problem = Tr::tr("Too few clear answers: %1 picked A or B, and a model needs %2.")
                             .arg(formatCount(comparisons.size()), formatCount(fewestClearAnswers));
    } else if (comparisons.size() * inputs > mostValues) {
        result.problem =
            Tr::tr("%1 answers by %2 features is more than the limit of %3 values. "
                   "Give some columns the role “ignore”.")
                .arg(formatCount(comparisons.size()), formatCount(inputs), formatCount(mostValues));
    } else {
        result.heldOut = trials.answers.heldOut;
        result.groups = trials.answers.groups;
        result.folds = trials.splits.size();
        result.units = unitsOf(comparisons);
        result.fingerprint = fingerprintOf(trials);
        result.baseline = trials.baseline.baseline;
    }
    return result;
}

/// A model for one question, or with no model that question's replication.
struct Step {
    std::size_t question = 0;
    std::optional<ModelKind> model;
    double cost = 0; ///< In forward selections, roughly.
};

std::vector<Step> stepsOf(const Run& run) {
    const Settings& settings = run.settings;
    std::vector<Step> steps;
    const auto add = [&](std::optional<ModelKind> model, double cost) {
        for (std::size_t question = 0; question < run.questions.size(); ++question) {
            if (run.questions[question].problem.isEmpty()) {
                steps.push_back({question, model, cost});
            }
        }
    };
    for (const ModelKind model : settings.models) {
        const bool quick = model.learner == Learner::Sparse || model.types == TypeUse::Only;
        add(model, (settings.folds + 1) * (quick ? 0.02 : 1));
    }
    if (settings.replicate) {
        add(std::nullopt, 2 * (settings.tableTwoRuns + settings.tableThreeRuns / 3.0));
    }
    return steps;
}

void noteLimits(Run& run, const Players& players, const Pairs& pairs) {
    if (!players.named && pairs.raters.empty()) {
        run.notices << Tr::tr("No column names the player, so each episode counts as its own. If "
                              "people answered several times, accuracies may be too high.");
    }
    const std::size_t sample = run.settings.evolution.selectionPairs;
    if (run.settings.models.back().learner == Learner::Evolution &&
        std::ranges::any_of(run.questions, [&](auto& own) { return own.units.size() > sample; })) {
        run.notices << Tr::tr("Evolution selected its features on a random sample of %n pair(s).",
                              nullptr, static_cast<int>(sample));
    }
}

} // namespace

Run learnPreferences(const Evidence& evidence, Settings settings, const Progress& progress,
                     const Watcher& watcher) {
    checkSettings(settings);
    const std::vector<const Question*> questions =
        chosenQuestions(evidence.pairs, settings.questions);
    progress.setStage(Tr::tr("Counting answers"));
    const Candidates candidates(evidence, settings, progress);
    QStringList notices = evidence.notices + candidates.notices();
    settleModels(settings, evidence.types.has_value(), notices);
    Run run{settings, evidence.orderColumn, evidence.variants ? evidence.variants->name() : "",
            notices};

    const Players players = evidence.table.players();
    std::vector<Trials> trials;
    for (const Question* question : questions) {
        progress.check();
        trials.push_back(trialsOf(evidence, *question, players, settings));
        run.questions.push_back(
            countedResult(*question, trials.back(), evidence, candidates.inputCount()));
    }
    noteLimits(run, players, evidence.pairs);

    const std::vector<Step> steps = stepsOf(run);
    double total = 0;
    for (const Step& step : steps) {
        total += step.cost;
    }
    double done = 0;
    for (const Step& step : steps) {
        if (watcher.resultsSoFar) {
            watcher.resultsSoFar(run);
        }
        const Progress part = progress.part(done / total, (done + step.cost) / total);
        QuestionResult& question = run.questions[step.question];
        part.setStage(Tr::tr("%1: %2").arg(
            question.name, step.model ? modelTitle(*step.model) : Tr::tr("The paper's tables")));
        if (step.model) {
            question.add(validateModel(*step.model, candidates, trials[step.question],
                                       settings.evolution, watcher.curves, part));
        } else {
            question.replication =
                replicate(evidence, candidates, trials[step.question], settings, part);
        }
        part.report(1);
        done += step.cost;
    }
    return run;
}

} // namespace playatlas::preference
