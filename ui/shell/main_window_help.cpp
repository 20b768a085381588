#include "ui/shell/main_window.h"

#include "core/base/vector_target.h"
#include "core/base/wording.h"
#include "ui/help/manual_window.h"
#include "ui/shell/workspace.h"

#include <QMenuBar>
#include <QMessageBox>

namespace playatlas {
namespace {

constexpr auto firstStudyPage = "example.md";

QString manualPageOf(Step step) {
    static constexpr std::array pages{"data.md", "player-types.md", "preferences.md", "rules.md",
                                      "reports.md"};
    return pages.at(static_cast<std::size_t>(step));
}

void showManual(QWidget& window, const QString& page) {
    auto* manual = window.findChild<ManualWindow*>();
    (manual == nullptr ? new ManualWindow(&window) : manual)->showPage(page);
}

QString aboutText() {
    return QStringList{
        "Playatlas " + QCoreApplication::applicationVersion(),
        Tr::tr("Player types, preferences and experience rules from a playtest."),
        Tr::tr("Free software under the GNU General Public License, version 3, as Qt Charts "
               "requires. It comes with no warranty."),
        Tr::tr("The German and Japanese texts are model-translated."),
        Tr::tr("Vector instructions in use: %1").arg(QString::fromStdString(activeVectorTarget()))}
        .join("\n\n");
}

} // namespace

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Help"));
    menu->addAction(Tr::tr("&Help with this page"), QKeySequence::HelpContents, this, [this] {
        showManual(*this,
                   workspace_ == nullptr ? firstStudyPage : manualPageOf(workspace_->step()));
    });
    menu->addAction(Tr::tr("A &first study"), this, [this] { showManual(*this, firstStudyPage); });
    menu->addAction(Tr::tr("&Manual"), this, [this] { showManual(*this, "README.md"); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&About Playatlas"), this,
                    [this] { QMessageBox::about(this, Tr::tr("About Playatlas"), aboutText()); });
}

} // namespace playatlas
