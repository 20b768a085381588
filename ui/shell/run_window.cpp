#include "ui/shell/run_window.h"

#include "core/workflow/open_study.h"
#include "ui/document/job.h"
#include "ui/shell/main_window.h"
#include "ui/shell/settings.h"

#include <QApplication>

namespace playatlas {

int runWindow(const StudySources& sources) {
    applySavedTheme();
    QApplication::setWindowIcon(QIcon(":/icons/playatlas.svg"));
    QApplication::setDesktopFileName("org.playatlas.Playatlas");
    int status = 0;
    {
        MainWindow window;
        window.show();
        if (!sources.path.isEmpty()) {
            window.open(sources);
        }
        status = QApplication::exec();
    }
    Job::waitForWorkers();
    return status;
}

} // namespace playatlas
