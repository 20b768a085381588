#include "ui/pages/data/import_dialogs.h"

#include "core/base/wording.h"
#include "core/workflow/describe.h"
#include "ui/pages/data/preview_dialog.h"
#include "ui/pages/data/reading_form.h"

#include <QFileInfo>

namespace playatlas {

std::optional<Study> askHowToImport(QWidget* parent, const StudySources& sources) {
    PreviewDialog dialog(parent, Tr::tr("Open %1").arg(QFileInfo(sources.path).fileName()),
                         Tr::tr("Open"));
    auto* reading = new ReadingForm(dialog, {sources.path});
    reading->setOptions(sources.options);
    reading->unfold();
    dialog.setWork([&] {
        StudySources chosen = sources;
        chosen.options = reading->options();
        return [chosen](const Progress& progress) {
            const Study study = openStudy(chosen, progress);
            return Preview{study, {}, noticesOf(study), sizeSentence(study)};
        };
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.study()) : std::nullopt;
}

} // namespace playatlas
