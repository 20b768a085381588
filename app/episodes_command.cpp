#include "app/command.h"

#include "core/base/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/read_options_json.h"
#include "core/workflow/describe.h"
#include "core/workflow/open_logs.h"
#include "core/workflow/path_patterns.h"

namespace playatlas {
namespace {

class EpisodesCommand : public Command {
public:
    const char* name() const override { return "episodes"; }
    QString description() const override {
        return Tr::tr("Cut game logs into episodes, and measure them");
    }

    void declareInput(Options& options, StudySources& /*sources*/) override {
        options.repeated("LOG", "", logs_, Tr::tr("Files or folders of events"), true);
    }

    void declare(Options& options) override {
        options.list("--by", "A,B", by_, Tr::tr("The columns that name an episode"));
        options.text("--event", "COLUMN", event_, Tr::tr("The column that says what happened"));
        options.text("--time", "COLUMN", time_, Tr::tr("The column that says when"));
        options.text("--recipe", "FILE", recipe_,
                     Tr::tr("A recipe, or a study that was made with one"));
        options.text("--out", "FILE.csv", out_, Tr::tr("Write the episodes"));
        options.text("--out-recipe", "FILE.json", recipeOut_,
                     Tr::tr("Write the recipe that was used"));
    }

    Study open(const StudySources& sources, Run& run) override {
        Recipe recipe = recipe_.isEmpty() ? Recipe() : readRecipeFile(recipe_);
        recipe.reading = withDefaults(sources.options, recipe.reading);
        recipe.event = event_.isEmpty() ? recipe.event : event_;
        recipe.time = time_.isEmpty() ? recipe.time : time_;
        recipe.by = by_.isEmpty() ? recipe.by : by_;
        if (recipe.by.isEmpty() && recipe.reading.files.isEmpty() && logs_.size() == 1) {
            recipe.reading.files = guessPathPattern(logs_.first()).pattern;
            guessedPattern_ = recipe.reading.files;
        }
        for (const QString& path : logs_ + QStringList{recipe_}) {
            run.files.protect(path);
        }
        const OpenedLogs opened = openLogs(logs_, recipe, run.progress);
        events_ = opened.events;
        StudySources beside = sources;
        beside.path = logs_.first();
        return withSources(opened.study, beside, run.progress.part(1, 1));
    }

    void run(Run& run) override {
        const Table& table = run.study.table();
        const Recipe& recipe = run.study.episodes->log->recipe;
        run.summary = {{"episodes", static_cast<qint64>(table.rowCount())},
                       {"events", static_cast<qint64>(events_)},
                       {"players", static_cast<qint64>(table.players().count)}};
        run.lines << Tr::tr("%n event(s), by %1.", nullptr, static_cast<int>(events_))
                         .arg(listInWords(recipe.by))
                  << sizeSentence(run.study);
        if (!guessedPattern_.isEmpty()) {
            run.notices << Tr::tr("The paths were read as %1. For another reading, give --files.")
                               .arg(quoted(guessedPattern_));
        }
        if (!out_.isEmpty()) {
            run.files.write(out_,
                            [&](QIODevice& file) { writeTableCsv(file, table, run.progress); });
        }
        if (!recipeOut_.isEmpty()) {
            run.files.write(recipeOut_, [&](QIODevice& file) { file.write(recipeText(recipe)); });
        }
    }

private:
    QStringList logs_;
    QStringList by_;
    QString event_;
    QString time_;
    QString recipe_;
    QString out_;
    QString recipeOut_;
    QString guessedPattern_;
    std::size_t events_ = 0;
};

} // namespace

std::unique_ptr<Command> makeEpisodesCommand() {
    return std::make_unique<EpisodesCommand>();
}

} // namespace playatlas
