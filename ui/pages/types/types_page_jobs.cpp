#include "core/base/stopwatch.h"
#include "core/base/wording.h"
#include "core/workflow/map_exchange.h"
#include "core/workflow/map_steps.h"
#include "ui/document/job.h"
#include "ui/pages/types/map_panel.h"
#include "ui/pages/types/map_settings_panel.h"
#include "ui/pages/types/types_page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSpinBox>
#include <QThread>

namespace playatlas {
namespace {

bool isUntouchedSuggestion(const map::PlayerTypes& types) {
    return !types.edited && types.origin != map::TypeOrigin::Drawn &&
           types.origin != map::TypeOrigin::Carried;
}

} // namespace

void TypesPage::runPrimary() {
    using Request = map::TypeRequest::Kind;
    if (mapOf(study()) == nullptr || isMapOutOfDate(study())) {
        train(mapWorkOf(study()).settings);
    } else {
        const auto count = static_cast<std::size_t>(typeCount_->value());
        suggest({count > 1 ? Request::Exactly : Request::Natural, count});
    }
}

void TypesPage::train(const map::MapSettings& settings, bool andSuggest) {
    MapWork work = mapWorkOf(study());
    work.settings = settings;
    andSuggest = andSuggest && isUntouchedSuggestion(work.types);
    const int epochs = settings.epochs;
    const unsigned long pause = settings_->watching() ? 3000 / std::max(epochs, 10) : 0;
    const auto show = [this, epochs](const std::shared_ptr<const MapLayer>& layer, int epoch) {
        showContent();
        panel_->showTraining(layer, Tr::tr("Epoch %1 of %2").arg(epoch).arg(epochs));
    };
    job_->start(
        Tr::tr("Training the map"),
        [before = withMapWork(study(), work), pause, show, andSuggest](const JobContext& context) {
            Stopwatch sinceShown;
            const auto watcher = [&](const map::Grid& grid, const map::Points& weights, int epoch) {
                if (pause > 0 || sinceShown.seconds() > 0.08) {
                    const auto layer = std::make_shared<const MapLayer>(landscapeLayer(
                        grid, map::uMatrix(grid, weights), before.map->colourBlindLandscape));
                    context.post([=] { show(layer, epoch); });
                    QThread::msleep(pause);
                    sinceShown = {};
                }
            };
            const Study after =
                withTrainedMap(before, context.part(0, andSuggest ? 0.8 : 1), watcher);
            if (andSuggest) {
                return std::pair(withSuggestedTypes(after, {}, context.part(0.8, 1)), QString());
            }
            return std::pair(after, carryOverNotice(before, after));
        },
        [this](const std::pair<Study, QString>& result) {
            adopt(Tr::tr("Train the map"), result.first, result.second);
        });
}

void TypesPage::suggest(const map::TypeRequest& request) {
    const map::PlayerTypes& types = study().map->types;
    const QString notice =
        types.empty() || isUntouchedSuggestion(types)
            ? QString()
            : Tr::tr("The suggestion has replaced your types. Undo brings them back.");
    job_->start(
        Tr::tr("Looking for player types"),
        [study = study(), request](const Progress& progress) {
            return withSuggestedTypes(study, request, progress);
        },
        [this, notice](const Study& result) {
            setCurrentType(map::noType);
            adopt(Tr::tr("Suggest types"), result, notice);
        });
}

void TypesPage::adopt(const QString& description, const Study& result, const QString& notice) {
    document().edit(description, [&](Study& study) { study.map = result.map; });
    panel_->centre();
    tellOnce(notice);
}

void TypesPage::tellOnce(const QString& notice) {
    notice_->tell(Banner::Tone::Notice, notice);
}

void TypesPage::addFileActions(QMenu* menu) {
    const bool mapped = mapOf(study()) != nullptr;
    menu->addAction(Tr::tr("Export positions and types as CSV…"), this,
                    [this] { exportFiles(false); })
        ->setEnabled(mapped);
    menu->addAction(Tr::tr("Export for Databionic ESOM…"), this, [this] { exportFiles(true); })
        ->setEnabled(mapped);
    menu->addAction(Tr::tr("Import from Databionic ESOM…"), this, &TypesPage::importFiles);
}

void TypesPage::importFiles() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, Tr::tr("Import a map or types"), {},
        Tr::tr("Databionic ESOM files (%1)").arg("*.wts *.umx *.bm *.cls"));
    if (paths.empty()) {
        return;
    }
    const bool replaces =
        !mapWorkOf(study()).types.empty() && !paths.filter(".cls", Qt::CaseInsensitive).empty();
    job_->start(
        Tr::tr("Importing"),
        [study = study(), paths, replaces](const Progress& progress) {
            const Study after = withImportedMap(study, paths, progress);
            return std::pair(
                after,
                replaces ? Tr::tr("The imported types have replaced yours. Undo brings them back.")
                         : carryOverNotice(study, after));
        },
        [this](const std::pair<Study, QString>& result) {
            adopt(Tr::tr("Import a map"), result.first, result.second);
        });
}

void TypesPage::exportFiles(bool databionic) {
    const QString path =
        databionic
            ? askPathToSave(this, Tr::tr("Export the map as .wts, .umx, .bm and .cls"),
                            Tr::tr("Databionic ESOM weights (*.wts)"), study().title)
            : askPathToSave(this, Tr::tr("Export positions and types"), Tr::tr("CSV table (*.csv)"),
                            Tr::tr("%1 types").arg(study().title));
    if (path.isEmpty()) {
        return;
    }
    const QString prefix = path.endsWith(".wts") ? path.chopped(4) : path;
    // The dialog has asked only about the file that was named.
    QStringList others = databionic ? mapFilesAt(prefix) : QStringList();
    others.removeIf([&](const QString& other) { return other == path || !QFile::exists(other); });
    if (!others.empty()) {
        QMessageBox question(QMessageBox::Question, Tr::tr("Replace files"),
                             Tr::tr("Replace %1?").arg(listInWords(others)),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes) {
            return;
        }
    }
    exporting_->startWriting(
        Tr::tr("Exporting"),
        [study = study(), path, prefix, databionic](const Progress& progress) {
            OutputFiles files;
            if (databionic) {
                exportMap(study, prefix, files);
            } else {
                files.write(path, [&](QIODevice& file) { writePlacements(file, study, progress); });
            }
            progress.check();
            files.commit();
            return databionic ? mapFilesAt(QFileInfo(prefix).fileName())
                              : QStringList(QFileInfo(path).fileName());
        },
        [this](const QStringList& names) {
            tellOnce(Tr::tr("Exported %1.").arg(listInWords(names)));
        });
}

} // namespace playatlas
