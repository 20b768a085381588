#include "ui/shell/main_window.h"

#include "core/base/wording.h"
#include "core/study/preparation.h"
#include "core/workflow/example.h"
#include "core/workflow/file_survey.h"
#include "core/workflow/open_logs.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/pages/data/import_dialogs.h"
#include "ui/shell/recovery.h"
#include "ui/shell/settings.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"

#include <QDateTime>
#include <QFileInfo>

namespace playatlas {

void MainWindow::askToOpen(bool withOptions) {
    const QString path =
        askPathToOpen(this, Tr::tr("Open a table or study"), studyAndTableFilters());
    if (withOptions && !path.isEmpty() && !isStudyFile(path)) {
        importWithOptions({path});
    } else if (!path.isEmpty()) {
        open({path});
    }
}

void MainWindow::askToOpenFolder() {
    if (const QString path = askFolderToOpen(this, Tr::tr("Open a folder of tables"));
        !path.isEmpty()) {
        open({path});
    }
}

void MainWindow::askToOpenLogs(bool folder) {
    const QString title = Tr::tr("Open game logs");
    const QStringList paths = folder ? QStringList{askFolderToOpen(this, title)}
                                     : askPathsToOpen(this, title, tableFilters());
    if (!paths.value(0).isEmpty()) {
        // The open study's recipe is the likeliest one for the next playtest.
        const auto log = document() == nullptr ? nullptr : document()->study().episodes->log;
        openAsLogs(paths, log ? log->recipe : Recipe());
    }
}

void MainWindow::offerToCut(const StudySources& sources) {
    const Episodes& episodes = *document()->study().episodes;
    if (!isStudyFile(sources.path) && looksLikeLog(episodes.table)) {
        const Recipe recipe{episodes.preparation ? episodes.preparation->reading : ReadOptions()};
        advice_->tell(Banner::Tone::Warning,
                      Tr::tr("This looks like a game log, with a row for each event. The analyses "
                             "need a row for each fight, level or session."),
                      Tr::tr("Cut it into episodes…"),
                      [this, path = sources.path, recipe] { openAsLogs({path}, recipe); });
    }
}

void MainWindow::openAsLogs(const QStringList& paths, const Recipe& start) {
    if (const auto recipe = askForRecipe(this, paths, start)) {
        importable_.reset();
        opening_->start(
            Tr::tr("Reading the logs"),
            [paths, recipe](const Progress& progress) {
                return openLogs(paths, *recipe, progress).study;
            },
            [this](const Study& study) { showNewStudy(study); });
    }
}

void MainWindow::open(const StudySources& sources) {
    const QFileInfo file(sources.path);
    if (file.isDir() && sources.options.files.isEmpty() && sources.steps.isEmpty()) {
        QMetaObject::invokeMethod(
            this, [this, sources] { importWithOptions(sources); }, Qt::QueuedConnection);
        return;
    }
    importable_ =
        file.exists() && !isStudyFile(sources.path) ? std::optional(sources) : std::nullopt;
    opening_->start(
        Tr::tr("Opening"),
        [sources](const Progress& progress) { return openStudy(sources, progress); },
        [this, sources](const Study& study) {
            afterSettlingChanges([this, study, sources] {
                noteRecentFile(sources.path);
                showStudy(study, isStudyFile(sources.path) ? sources.path : QString());
                offerToCut(sources);
            });
        });
}

void MainWindow::importWithOptions(const StudySources& sources) {
    if (const std::optional<Study> study = askHowToImport(this, sources)) {
        opening_->cancel();
        afterSettlingChanges([this, study, sources] {
            showStudy(*study, {});
            offerToCut(sources);
        });
    }
}

void MainWindow::openExample() {
    showNewStudy(exampleStudy());
}

void MainWindow::showNewStudy(const Study& study) {
    opening_->cancel();
    afterSettlingChanges([this, study] {
        showStudy(study, {});
        // A recipe is work, and nothing but this study holds it.
        if (study.episodes->log) {
            savedStudy_ = {};
            noteState();
        }
    });
}

void MainWindow::offerRecovery() {
    const QString copy = Recovery::abandonedCopies().value(0);
    if (copy.isEmpty()) {
        message_->tell(Banner::Tone::Notice, {});
        return;
    }
    const auto restore = [this, copy](const Study& study) {
        afterSettlingChanges([this, copy, study] {
            showStudy(study, {});
            savedStudy_ = {};
            recovery_->takeOver(copy);
            noteState();
            offerRecovery();
        });
    };
    const QString when = QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat);
    message_->tell(
        Banner::Tone::Warning,
        Tr::tr("Playatlas closed unexpectedly, but your unsaved work from %1 was kept.").arg(when),
        Tr::tr("Open it"), [this, copy, restore] {
            importable_.reset();
            opening_->start(
                Tr::tr("Opening"),
                [copy](const Progress& progress) { return openStudy({copy}, progress); }, restore);
        });
}

} // namespace playatlas
