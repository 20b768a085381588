#include "ui/pages/report/report_page.h"

#include "core/base/wording.h"
#include "core/io/csv_writer.h"
#include "core/io/output_files.h"
#include "core/workflow/deploy.h"
#include "core/workflow/next_playtest.h"
#include "core/workflow/prepare.h"
#include "ui/document/job.h"
#include "ui/report/build_report.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QMenu>
#include <QPushButton>

namespace playatlas {

void ReportPage::addBeyondMenu() {
    auto* menu = new QMenu(Tr::tr("Use the findings"), this);
    menu->addAction(Tr::tr("Test them on the next playtest…"), this, [this] { followUp(false); });
    menu->addAction(Tr::tr("Test them on a folder…"), this, [this] { followUp(true); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Export a model for the game…"), this, &ReportPage::exportModel);
    menu->addAction(Tr::tr("Add types, scores and rules to a table…"), this,
                    &ReportPage::applyToTable);
    QPushButton* button = makeButton(menu->title());
    button->setProperty("popup", true);
    button->setMenu(menu);
    setHeaderControl(button);
}

std::optional<StudySources> ReportPage::askForNextPlaytest(bool folder) {
    const QString title = Tr::tr("The next playtest");
    StudySources next{folder ? askFolderToOpen(this, title)
                             : askPathToOpen(this, title, studyAndTableFilters())};
    if (next.path.isEmpty()) {
        return std::nullopt;
    }
    if (!isStudyFile(next.path)) {
        const auto joins = askForThisPlaytests(this, joinedFileNames(stepsFileOf(study())));
        if (!joins) {
            return std::nullopt;
        }
        next.joins = *joins;
    }
    return next;
}

void ReportPage::followUp(bool folder) {
    std::optional<StudySources> next = askForNextPlaytest(folder);
    if (!next) {
        return;
    }
    if (study().answers && !isStudyFile(next->path)) {
        next->pairs = askPathToOpen(this, Tr::tr("Its pairs or rankings; cancel if it has none"),
                                    tableFilters());
    }
    const auto test = [study = study(), next = *next](const Progress& progress) {
        const Study opened = openLike(study, next, progress.part(0, 0.5));
        return std::pair(
            std::make_shared<const FollowUp>(followUpOn(study, opened, progress.part(0.5, 1))),
            noticesOf(opened));
    };
    working_->start(Tr::tr("Testing the findings"), test, [this](const auto& tested) {
        showNext_ = report::partTitle(ReportPart::FollowUp);
        document().edit(Tr::tr("Test on the next playtest"),
                        [&](Study& study) { study.followUp = tested.first; });
        tellDone(tested.second.mid(0, 4).join(u'\n'));
    });
}

void ReportPage::exportModel() {
    const QString path =
        askPathToSave(this, Tr::tr("Export a model"), Tr::tr("JSON (*.json)"), "model.json");
    if (!path.isEmpty()) {
        const auto write = [path, study = study()](const Progress& /*progress*/) {
            const QByteArray text = gameModelText(gameModelOf(study));
            writeFile(path, [&](QIODevice& file) { file.write(text); });
            return Tr::tr("Wrote %1").arg(path);
        };
        working_->startWriting(Tr::tr("Writing the model"), write,
                               [this](const QString& message) { tellDone(message); });
    }
}

void ReportPage::applyToTable() {
    const std::optional<StudySources> sources = askForNextPlaytest(false);
    const QString path =
        sources ? askPathToSave(this, Tr::tr("Save the table"), Tr::tr("CSV (*.csv)"), "scored.csv")
                : QString();
    if (!path.isEmpty()) {
        const auto write = [path, sources, study = study()](const Progress& progress) {
            const GameModel model = gameModelOf(study);
            const Study opened = openLike(study, *sources, progress.part(0, 0.4));
            QStringList notices = noticesOf(opened);
            const Table applied =
                applyGameModel(model, opened.table(), notices, progress.part(0.4, 0.6));
            writeFile(path, [&](QIODevice& file) {
                writeTableCsv(file, applied, progress.part(0.6, 1));
            });
            return (QStringList{Tr::tr("Wrote %1").arg(path)} + notices.mid(0, 4)).join(u'\n');
        };
        working_->startWriting(Tr::tr("Applying the model"), write,
                               [this](const QString& message) { tellDone(message); });
    }
}

} // namespace playatlas
