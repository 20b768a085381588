#include "ui/shell/start_page.h"

#include "core/base/wording.h"
#include "ui/shell/settings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

namespace playatlas {
namespace {

QLabel* iconLabel(const QIcon& icon, int size) {
    auto* label = new QLabel;
    label->setPixmap(
        icon.pixmap(QSize(size, size), label->devicePixelRatio(), QIcon::Normal, QIcon::On));
    return label;
}

QFrame* promiseCard(const QString& icon, const QString& title, const QString& text) {
    QFrame* card = makeCard();
    auto* layout = static_cast<QVBoxLayout*>(card->layout());
    layout->addWidget(iconLabel(themedIcon(icon), 28));
    layout->addWidget(makeLabel(title, TextStyle::Heading));
    layout->addWidget(makeLabel(text, TextStyle::Muted));
    layout->addStretch();
    return card;
}

QLayout* masthead() {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    QLabel* name = makeLabel("Playatlas");
    name->setStyleSheet("font-size: 30px; font-weight: 600;");
    words->addWidget(name);
    words->addWidget(makeLabel(
        Tr::tr("From a playtest table to a report that your team can act on."), TextStyle::Muted));
    auto* row = new QHBoxLayout;
    row->setSpacing(18);
    row->addWidget(iconLabel(QIcon(":/icons/playatlas.svg"), 64));
    row->addLayout(words, 1);
    return row;
}

QLayout* promises() {
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(
        promiseCard("step-types", Tr::tr("Who plays?"),
                    Tr::tr("See your players as a landscape, and draw their types on it.")),
        1);
    row->addWidget(
        promiseCard("step-preferences", Tr::tr("What do they prefer?"),
                    Tr::tr("Learn it from their comparisons, and test it on new players.")),
        1);
    row->addWidget(promiseCard("step-rules", Tr::tr("When does it happen?"),
                               Tr::tr("Find the conditions behind fun, challenge or frustration.")),
                   1);
    return row;
}

} // namespace

QLayout* StartPage::makeButtons() {
    QPushButton* open = makeButton(Tr::tr("Open a table or study…"), ButtonStyle::Primary);
    open->setObjectName("open");
    QPushButton* example = makeButton(Tr::tr("Try the example (simulated)"));
    example->setObjectName("example");
    connect(open, &QPushButton::clicked, this, &StartPage::openWanted);
    connect(example, &QPushButton::clicked, this, &StartPage::exampleWanted);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(10);
    buttons->addWidget(open);
    QPushButton* folder = makeButton(Tr::tr("A folder…"));
    folder->setToolTip(
        plainToolTip(Tr::tr("Many tables with the same columns, such as one for each player.")));
    connect(folder, &QPushButton::clicked, this, &StartPage::folderWanted);
    QPushButton* logs = makeButton(Tr::tr("Game logs"));
    logs->setProperty("popup", true);
    logs->setToolTip(plainToolTip(
        Tr::tr("Files with a row for each event, to be cut into fights, levels or sessions.")));
    logs->setMenu(new QMenu(logs));
    logs->menu()->addAction(Tr::tr("From files…"), this, [this] { Q_EMIT logsWanted(false); });
    logs->menu()->addAction(Tr::tr("From a folder…"), this, [this] { Q_EMIT logsWanted(true); });
    buttons->addWidget(logs);
    buttons->addWidget(folder);
    buttons->addStretch();
    buttons->addWidget(example);
    return buttons;
}

StartPage::StartPage(QWidget* parent) : QWidget(parent), recent_(new QVBoxLayout) {
    QLayout* buttons = makeButtons();

    auto* sheet = new QWidget;

    auto* column = new QVBoxLayout(sheet);
    column->setSpacing(24);
    column->addStretch(2);
    column->addLayout(masthead());
    column->addLayout(promises());
    auto* opening = new QVBoxLayout;
    opening->setSpacing(8);
    opening->addLayout(buttons);
    opening->addWidget(makeLabel(Tr::tr("Or drop a file here: CSV, Excel, JSON Lines or ARFF, with "
                                        "one row for each fight, level or session."),
                                 TextStyle::Caption));
    column->addLayout(opening);
    column->addLayout(recent_);
    column->addStretch(3);
    recent_->setSpacing(2);
    sheet->ensurePolished();
    sheet->setFixedWidth(std::max(740, buttons->sizeHint().width() + 24));
    auto* centred = new QWidget;
    (new QHBoxLayout(centred))->addWidget(sheet);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrollArea(centred));
}

void StartPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    showRecentFiles();
}

void StartPage::showRecentFiles() {
    clearLayout(recent_);
    const QStringList paths = recentFiles();
    if (!paths.isEmpty()) {
        recent_->addWidget(makeLabel(Tr::tr("Recent"), TextStyle::Heading));
    }
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const auto shortened = [this](const QString& text) {
            return fontMetrics().elidedText(text, Qt::ElideMiddle, 320);
        };
        QPushButton* link =
            makeButton(withoutMnemonic(shortened(file.fileName())), ButtonStyle::Link);
        connect(link, &QPushButton::clicked, this, [this, path] { Q_EMIT fileWanted(path); });
        link->setStyleSheet("padding-left: 0;");
        auto* row = new QHBoxLayout;
        row->addWidget(link);
        row->addWidget(makeLabel(shortened(shortPath(file.path())), TextStyle::Caption), 1);
        recent_->addLayout(row);
    }
}

} // namespace playatlas
