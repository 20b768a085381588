#include "ui/pages/data/data_page.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "ui/document/job.h"
#include "ui/pages/data/column_model.h"
#include "ui/pages/data/column_panel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/episode_model.h"
#include "ui/widgets/segments.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStackedWidget>
#include <QTableView>

namespace playatlas {

DataPage::DataPage(Document& document)
    : Page(document, Tr::tr("Data")), columns_(new ColumnModel(this)),
      episodes_(new EpisodeModel(this)), columnView_(makeTableView()),
      episodeView_(makeTableView()), segments_(new Segments), filter_(new QLineEdit),
      onlySelected_(new QCheckBox(Tr::tr("Only selected"))), panel_(new ColumnPanel(*inspector())),
      answers_(makeLabel({}, TextStyle::Muted)),
      detachPairs_(makeButton(Tr::tr("Remove the pairs"), ButtonStyle::Link)),
      reopenNotices_(makeButton({}, ButtonStyle::Link)), steps_(new QVBoxLayout),
      simulated_(addBanner()), notices_(addBanner()), profiling_(addQuietJob()), sorting_(addJob()),
      changing_(addJob()), writing_(addJob()) {
    primaryButton()->setText(Tr::tr("Next: player types"));
    connect(primaryButton(), &QPushButton::clicked, this,
            [this] { Q_EMIT stepWanted(Step::Types); });
    setContent(makeViews());

    addInspector();
}

QWidget* DataPage::makeViews() {
    columnView_->setObjectName("columns");
    columnView_->setAccessibleName(Tr::tr("Columns"));
    columnView_->setModel(columns_);
    columnView_->setItemDelegate(new ColumnDelegate(this));
    columnView_->verticalHeader()->setDefaultSectionSize(32);
    columnView_->horizontalHeader()->setStretchLastSection(true);
    columnView_->setColumnWidth(ColumnModel::Shape, 136);
    connect(columnView_, &QTableView::doubleClicked, this, &DataPage::offerRoles);
    connect(columnView_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &DataPage::showColumnPanel);
    makeEpisodeView();

    auto* columns = new QWidget;
    auto* above = new QVBoxLayout(columns);
    above->setContentsMargins({});
    above->addWidget(columnView_, 1);
    above->addWidget(makeLabel(
        Tr::tr("Roles start as guesses, and every result depends on them. Select columns, with "
               "Shift or Ctrl for many, and correct them on the right."),
        TextStyle::Caption));
    auto* views = new QStackedWidget;
    views->addWidget(columns);
    views->addWidget(episodeView_);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(makeTools(views));
    column->addWidget(views, 1);
    return content;
}

QLayout* DataPage::makeTools(QStackedWidget* views) {
    segments_->add(Tr::tr("Columns"));
    segments_->add(Tr::tr("Episodes"),
                   Tr::tr("The table's rows: one for each fight, level or session."));
    onlySelected_->hide();
    connect(segments_, &Segments::currentChanged, this, [this, views](int index) {
        views->setCurrentIndex(index);
        filter_->setVisible(index == 0);
        onlySelected_->setVisible(index == 1);
    });
    filter_->setObjectName("findColumn");
    filter_->setPlaceholderText(Tr::tr("Find a column or role"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(260);
    connect(filter_, &QLineEdit::textChanged, this, &DataPage::filterColumns);

    auto* tools = new QHBoxLayout;
    tools->addWidget(segments_);
    tools->addWidget(filter_, 100);
    tools->addWidget(onlySelected_);
    tools->addStretch(1);
    tools->addWidget(reopenNotices_);
    for (QMenu* menu : {makePrepareMenu(), makeFilesMenu()}) {
        QPushButton* button = makeButton(menu->title());
        button->setMenu(menu);
        button->setProperty("popup", true);
        tools->addWidget(button);
    }
    return tools;
}

void DataPage::refresh() {
    const Study& now = study();
    showAnswers();
    simulated_->tell(Banner::Tone::Notice,
                     now.episodes->simulated
                         ? Tr::tr("Simulated data: Lantern Deep and its players are imaginary.")
                         : QString());
    showNotices(false);
    if (std::exchange(shown_, now.episodes) != now.episodes) {
        showColumns();
        showEpisodes();
        showSteps();
    }
    profiling_->start(
        {},
        [now](const Progress& progress) {
            return std::pair(sizeSentence(now), profileColumns(now.table(), progress));
        },
        [this](auto profiled) {
            setSubtitle(profiled.first);
            columns_->setProfiles(std::move(profiled.second));
        });
}

void DataPage::adopt(const QString& description, const Study& changed, const QString& mergeKey) {
    document().edit(
        description,
        [&](Study& study) {
            study.episodes = changed.episodes;
            study.answers = changed.answers;
        },
        mergeKey);
}

void DataPage::startChange(const QString& description, const Change& change) {
    const Study before = study();
    changing_->start(
        description,
        [before, change](const Progress& progress) { return change(before, progress); },
        [this, before, description](const Study& changed) {
            if (study().episodes != before.episodes || study().answers != before.answers) {
                throw Error(Tr::tr(
                    "The data was edited in the meantime, so this was not applied. Try it again."));
            }
            adopt(description, changed);
        });
}

} // namespace playatlas
