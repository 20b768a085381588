#include "app/command.h"

#include "app/learn_command_summary.h"
#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/workflow/preference_runs.h"

namespace playatlas {
namespace {

class LearnCommand : public Command {
public:
    const char* name() const override { return "learn"; }
    QString description() const override { return Tr::tr("Learn what players prefer"); }

    void declare(Options& options) override {
        Options::Choices<preference::Learner> learners;
        for (const preference::Learner learner : preference::allLearners) {
            learners.emplace_back(learnerKey(learner), learner);
        }
        Options::Choices<preference::TypeUse> uses;
        for (const preference::TypeUse use : preference::allTypeUses) {
            uses.emplace_back(typeUseKey(use), use);
        }
        options.choiceList("--learner", learners_, learners, Tr::tr("Both unless given"));
        options.choiceList("--with-types", choices_.typeUses, uses,
                           Tr::tr("How player types enter; suggests some if the study has none"));
        options.repeated("--question", "NAME", choices_.settings.questions,
                         Tr::tr("Only this question; may be repeated"));
        options.flag("--replicate", choices_.settings.replicate,
                     Tr::tr("Add the paper's Tables II and III"));
        options.list("--highest-wins", "COLUMNS", highestWins_,
                     Tr::tr("Derive pairs within each player from these ratings"));
        options.list("--lowest-wins", "COLUMNS", lowestWins_,
                     Tr::tr("The same for ranks in which the lowest is best"));
        options.text("--order", "COLUMN", order_,
                     Tr::tr("The column with the playing order, or none; found unless given"));
        options.text("--variant", "COLUMN", variant_,
                     Tr::tr("The column that names the variants, or none; found unless given"));
        for (const preference::Parameter& parameter : parametersOf(choices_.settings)) {
            declareParameter(options, parameter);
        }
    }

    void run(Run& run) override {
        choices_.learners = learners_.empty() ? choices_.learners : learners_;
        editPreferenceWork(run.study,
                           [&](PreferenceWork& work) { amend(work.recipe, run.study.table()); });
        run.study = withTypesFor(run.study, choices_, run.notices, run.progress.part(0, 0.05));
        run.study = withPreferenceRun(run.study, choices_, run.progress.part(0.05, 1));
        const preference::Run& learned = run.study.preferences->runs.back()->run;
        run.notices << learned.notices;
        run.summary = preferencesJson(learned);
        run.lines = preferencesLines(learned, run.study.table());
    }

private:
    static void declareParameter(Options& options, const preference::Parameter& parameter) {
        const bool whole = parameter.whole != nullptr;
        const auto parse = [parameter, whole](const QString& text) {
            bool isNumber = false;
            const double value = whole ? text.toInt(&isNumber) : text.toDouble(&isNumber);
            if (!isNumber) {
                throw Error(
                    (whole ? Tr::tr("%1 is not a whole number.") : Tr::tr("%1 is not a number."))
                        .arg(quoted(text)));
            }
            parameter.check(value);
            parameter.set(value);
        };
        options.custom(
            qPrintable("--" + parameter.key), whole ? "N" : "X", parse,
            Tr::tr("%1 Default: %2").arg(parameter.explanation, exactNumber(parameter.value())));
    }

    void amend(preference::PairRecipe& recipe, const Table& table) const {
        std::vector<preference::Rating> ratings;
        for (const QString& given : highestWins_ + lowestWins_) {
            const QString name = table.named(given).name();
            if (std::ranges::contains(ratings, name, &preference::Rating::column)) {
                throw Error(Tr::tr("The rating %1 is named twice.").arg(quoted(name)));
            }
            ratings.push_back({name, highestWins_.contains(given)});
        }
        recipe.ratings = ratings.empty() ? recipe.ratings : ratings;
        const auto choose = [&](preference::ColumnChoice& choice, const QString& given) {
            if (!given.isEmpty()) {
                choice = given == "none" ? QString() : table.named(given).name();
            }
        };
        choose(recipe.order, order_);
        choose(recipe.variant, variant_);
    }

    PreferenceChoices choices_;
    std::vector<preference::Learner> learners_;
    QStringList highestWins_;
    QStringList lowestWins_;
    QString order_;
    QString variant_;
};

} // namespace

std::unique_ptr<Command> makeLearnCommand() {
    return std::make_unique<LearnCommand>();
}

} // namespace playatlas
