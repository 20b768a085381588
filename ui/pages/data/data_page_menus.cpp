#include "ui/pages/data/data_page.h"

#include "core/base/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/input_file.h"
#include "core/io/pairs_file.h"
#include "core/io/roles_file.h"
#include "core/logs/episodes.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"
#include "ui/document/job.h"
#include "ui/document/writing.h"
#include "ui/pages/data/step_dialogs.h"
#include "ui/widgets/file_dialogs.h"

#include <QMenu>

namespace playatlas {

void DataPage::askForStep(const QString& description, Ask ask) {
    // A change that landed under the dialog would be overwritten, unseen, by the dialog's result.
    changing_->cancel();
    QStringList names;
    for (const std::size_t column : selectedColumns()) {
        names << study().table().column(column).name();
    }
    if (const std::optional<Study> changed = ask(this, Study(study()), names)) {
        adopt(description, *changed);
    }
}

QMenu* DataPage::makePrepareMenu() {
    auto* menu = new QMenu(Tr::tr("Prepare"), this);
    menu->setToolTipsVisible(true);
    const auto add = [&](const QString& title, Ask ask) {
        return menu->addAction(Tr::tr("%1…").arg(title), this,
                               [this, title, ask] { askForStep(title, ask); });
    };
    add(Tr::tr("Join a questionnaire or a sheet of players"), askToJoin);
    add(Tr::tr("Split rows by variant"), askToSplitVariants);
    menu->addSeparator();
    QAction* order = add(Tr::tr("Put worded answers in order"), askToOrderAnswers);
    add(Tr::tr("Mark a code as missing"), askToMarkMissing);
    add(Tr::tr("Exclude episodes"), askToExclude);
    menu->addSeparator();
    add(Tr::tr("New column from a formula"), askForFormula);
    add(Tr::tr("New column from part of a text"), askToExtractText);
    QAction* group = add(Tr::tr("New column by grouping values"), askToGroupValues);
    connect(menu, &QMenu::aboutToShow, this, [this, order, group] {
        const std::vector<std::size_t> columns = selectedColumns();
        const bool worded =
            !columns.empty() && std::ranges::all_of(columns, [this](std::size_t index) {
                const Column& column = study().table().column(index);
                return !column.isNumber() && column.labelCount() <= mostLabelsListed;
            });
        order->setEnabled(worded);
        group->setEnabled(worded && columns.size() == 1);
        for (QAction* action : {order, group}) {
            action->setToolTip(action->isEnabled() ? QString()
                                                   : Tr::tr("First select a column of words."));
        }
    });
    return menu;
}

QMenu* DataPage::makeFilesMenu() {
    auto* menu = new QMenu(Tr::tr("Files"), this);
    const auto addSave = [&](const QString& title, const QString& name, auto write) {
        return menu->addAction(Tr::tr("%1…").arg(title), this, [this, title, name, write] {
            const QString filter =
                name.endsWith(".json") ? Tr::tr("JSON (*.json)") : Tr::tr("CSV (*.csv)");
            if (const QString path = askPathToSave(this, title, filter, name); !path.isEmpty()) {
                startWriting(*writing_, path,
                             [write, study = study()](QIODevice& file, const Progress& progress) {
                                 write(file, study, progress);
                             });
            }
        });
    };
    menu->addAction(Tr::tr("Load roles or steps…"), this, &DataPage::loadRolesOrSteps);
    addSave(
        Tr::tr("Save the steps, roles and words for the next playtest"), "steps.json",
        [](QIODevice& file, const Study& study, const Progress&) { writeStepsFile(file, study); });
    addSave(Tr::tr("Save just the roles"), "roles.csv",
            [](QIODevice& file, const Study& study, const Progress&) {
                writeRoles(file, study.table());
            });
    QAction* recipe = addSave(Tr::tr("Save the logs' recipe"), "recipe.json",
                              [](QIODevice& file, const Study& study, const Progress&) {
                                  file.write(recipeText(study.episodes->log->recipe));
                              });
    menu->addSeparator();
    addSave(Tr::tr("Export the table"), "table.csv",
            [](QIODevice& file, const Study& study, const Progress& progress) {
                writeTableCsv(file, study.table(), progress);
            });
    QAction* pairs = addSave(Tr::tr("Export the pairs"), "pairs.csv",
                             [](QIODevice& file, const Study& study, const Progress&) {
                                 writePairs(file, study.answers->pairs, study.table());
                             });
    connect(menu, &QMenu::aboutToShow, this, [this, recipe, pairs] {
        recipe->setVisible(study().episodes->log != nullptr);
        pairs->setEnabled(study().answers != nullptr);
    });
    return menu;
}

void DataPage::attachPairs() {
    const QString path = askPathToOpen(this, Tr::tr("Attach pairs or rankings"), tableFilters());
    if (!path.isEmpty()) {
        startChange(Tr::tr("Attach pairs"), [path](const Study& study, const Progress&) {
            return withPairsFile(study, path, encodingOf(study));
        });
    }
}

void DataPage::loadRolesOrSteps() {
    const QString path = askPathToOpen(this, Tr::tr("Load roles or steps"),
                                       Tr::tr("Roles or steps (*.csv *.json);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    if (formatSuffix(path) != "json") {
        startChange(Tr::tr("Load roles"), [path](const Study& study, const Progress&) {
            return withRolesFile(study, path, encodingOf(study));
        });
        return;
    }
    const auto replayFile = [this](const StepsFile& file) {
        const auto joins = askForThisPlaytests(this, joinedFileNames(file));
        if (!joins) {
            return;
        }
        startChange(Tr::tr("Replay steps"),
                    [file, joins](const Study& study, const Progress& progress) {
                        return withStepsFile(study, file, *joins, progress);
                    });
    };
    changing_->start({}, [path](const Progress&) { return readStepsFile(path); }, replayFile);
}

} // namespace playatlas
