#include "ui/pages/types/types_page.h"

#include "core/base/wording.h"
#include "core/map/findings.h"
#include "core/workflow/map_steps.h"
#include "ui/document/job.h"
#include "ui/pages/types/map_canvas.h"
#include "ui/pages/types/map_edits.h"
#include "ui/pages/types/map_panel.h"
#include "ui/pages/types/map_settings_panel.h"
#include "ui/pages/types/type_details.h"
#include "ui/pages/types/type_findings.h"
#include "ui/pages/types/type_tables.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace playatlas {

TypesPage::TypesPage(Document& document)
    : Page(document, Tr::tr("Player types")), job_(addJob()), exporting_(addJob()),
      profiling_(addQuietJob()), status_(addBanner()), notice_(addBanner()),
      panel_(new MapPanel(document, *addQuietJob())), tables_(new TypeTables) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(panel_, 1);
    layout->addWidget(tables_);
    tables_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setContent(content);
    setHeaderControl(panel_->switcher());
    panel_->addToFooter(tables_->switcher());
    tables_->switcher()->hide();
    notice_->allowClosing();
    addInspector();
    connectViews();

    connect(primaryButton(), &QPushButton::clicked, this, &TypesPage::runPrimary);
    // What is running started from the map as it was, and would overwrite this edit.
    connect(&document, &Document::changed, this, [this](const Study& before) {
        if (before.map != study().map) {
            notice_->hide();
            job_->cancel();
        }
    });
    connect(job_, &Job::started, this, [this] {
        status_->hide();
        if (mapOf(study()) == nullptr) {
            inviteToTrain();
        }
    });
    connect(job_, &Job::stopped, this, &TypesPage::refresh);
}

void TypesPage::addInspector() {
    details_ = new TypeDetails([this](const QString& description, const auto& change) {
        editMapWork(document(), description, [&](MapWork& work) { change(work.types); });
    });
    inspector()->addSection({})->add(details_);
    InspectorSection* types = inspector()->addSection(Tr::tr("Types"));
    findings_ = new TypeFindings;
    connect(findings_, &TypeFindings::mapWanted, this,
            [this](const map::MapSettings& settings) { train(settings, true); });
    typeCount_ = new QSpinBox;
    typeCount_->setObjectName("typeCount");
    typeCount_->setRange(1, map::PlayerTypes::most);
    typeCount_->setSpecialValueText(Tr::tr("Automatic"));

    types->add(findings_);
    types->addRow(Tr::tr("Number to suggest"), typeCount_,
                  Tr::tr("How many types “Suggest types” makes. Automatic finds as many as have "
                         "clear gaps between them."));
    settings_ = new MapSettingsPanel(document(), *inspector());
    connect(settings_, &MapSettingsPanel::importWanted, this, &TypesPage::importFiles);
}

void TypesPage::connectViews() {
    MapCanvas* canvas = panel_->canvas();
    connect(canvas, &MapCanvas::drawn, this,
            [this, canvas](const map::PlayerTypes& types, map::TypeIndex target) {
                // An undo in mid-gesture may have taken the map away.
                if (mapOf(study()) == nullptr) {
                    return;
                }
                editMapWork(document(), toolName(canvas->tool()),
                            [&](MapWork& work) { work.types = types; });
                if (target != map::noType) {
                    setCurrentType(target);
                }
            });
    connect(canvas, &MapCanvas::picked, this, [this, canvas](map::Neuron neuron) {
        pickType(neuron == map::noNeuron ? map::noType : canvas->scene().types.ofNeuron[neuron]);
    });
    connect(canvas, &MapCanvas::refused, this, &TypesPage::tellOnce);
    connect(panel_, &MapPanel::filesMenuOpened, this, &TypesPage::addFileActions);
    connect(tables_, &TypeTables::typePicked, this, &TypesPage::pickType);
    connect(tables_, &TypeTables::playerPicked, this, [this](std::size_t player) {
        const auto rows = profiled_->profiles.byPlayer.of(player);
        selectRows(rows,
                   Tr::tr("Player %1").arg(profiled_->study.table().playerName(rows.front())));
    });
    connect(tables_, &TypeTables::stepPicked, this, [this](int steps) {
        map::MapSettings settings = study().map->settings;
        settings.choice = map::FeatureChoice::Forward;
        settings.forwardSteps = steps;
        train(settings);
    });
    connect(details_, &TypeDetails::rowsPicked, this, &TypesPage::selectRows);
}

void TypesPage::refresh() {
    settings_->refresh();
    const bool mapped = mapOf(study()) != nullptr;
    const bool outOfDate = isMapOutOfDate(study());
    showHeader(mapped, outOfDate);
    InspectorSection::setFieldVisible(typeCount_, mapped);
    status_->hide();
    if (!mapped) {
        inviteToTrain();
        return;
    }
    primaryButton()->setEnabled(true);
    const map::PlayerTypes& types = study().map->types;
    if (outOfDate) {
        status_->tell(Banner::Tone::Warning,
                      Tr::tr("The map is out of date: its data or settings have changed."),
                      Tr::tr("Train again"), [this] { runPrimary(); });
    } else if (types.origin == map::TypeOrigin::Continuum && !types.edited) {
        status_->tell(Banner::Tone::Notice, map::originFinding(types).sentence,
                      Tr::tr("Cut into segments"),
                      [this] { suggest({map::TypeRequest::Kind::NaturalOrSegments}); });
    }
    showContent();
    panel_->refresh();
    setCurrentType(current_ < std::ssize(types.types) ? current_ : map::noType);
    refreshProfiles();
}

void TypesPage::showHeader(bool mapped, bool outOfDate) {
    const bool suggests = mapped && !outOfDate;
    primaryButton()->setText(suggests ? Tr::tr("Suggest types") : Tr::tr("Train the map"));
    primaryButton()->setToolTip(plainToolTip(
        suggests
            ? Tr::tr("Finds groups of episodes that were played alike, and draws and names them "
                     "for you.")
            : Tr::tr("Lays the episodes out, so that those that were played alike lie together.")));
    panel_->switcher()->setVisible(mapped);
}

void TypesPage::inviteToTrain() {
    profiling_->cancel();
    profiled_.reset();
    // The tables are in sight again during the next training, with what the last map had.
    tables_->setEnabled(false);
    tables_->switcher()->hide();
    setCurrentType(map::noType);
    findings_->setTypes(profiled_);
    setSubtitle(Tr::tr("Which kinds of player do you have?"));
    const MapWork work = mapWorkOf(study());
    const bool possible = work.settings.choice == map::FeatureChoice::ByHand ||
                          !map::candidateFeatures(study().table()).empty();
    primaryButton()->setEnabled(possible);
    if (job_->running()) {
        showInvitation(
            {Tr::tr("Making the map…"), Tr::tr("It appears as soon as its features are chosen.")});
    } else if (!possible) {
        showInvitation({Tr::tr("The map needs numbers about play"),
                        Tr::tr("Give at least one column of numbers, such as a score or a count of "
                               "deaths, the role “observable”."),
                        Tr::tr("Go to the data"), [this] { Q_EMIT stepWanted(Step::Data); }});
    } else if (work.map) {
        showInvitation({Tr::tr("The episodes have changed"),
                        Tr::tr("Train the map again. Your types are kept, and carry over through "
                               "their episodes."),
                        Tr::tr("Train the map"), [this] { runPrimary(); }});
    } else {
        showInvitation({Tr::tr("See your players as a landscape"),
                        Tr::tr("The map puts episodes that were played alike close together, and "
                               "raises ridges between "
                               "those that were not. Draw around its valleys to name your player "
                               "types, or have some suggested."),
                        Tr::tr("Train the map"), [this] { runPrimary(); }});
    }
}

void TypesPage::refreshSelection() {
    if (mapOf(study()) != nullptr && !job_->running()) {
        panel_->refresh();
    }
}

void TypesPage::refreshProfiles() {
    if (profiled_ && profiled_->study.episodes == study().episodes &&
        profiled_->study.map->map == study().map->map && profiled_->types() == study().map->types) {
        profiling_->cancel();
        return;
    }
    profiling_->start(
        {},
        [study = study()](const Progress& progress) {
            return std::make_shared<const ProfiledTypes>(
                ProfiledTypes{study, typeProfilesOf(study, progress)});
        },
        [this](const ProfiledPointer& profiled) { showProfiles(profiled); });
}

void TypesPage::showProfiles(ProfiledPointer profiled) {
    profiled_ = std::move(profiled);
    tables_->show(profiled_);
    tables_->setEnabled(true);
    setCurrentType(current_);
    findings_->setTypes(profiled_);
    setSubtitle(map::coverageSentence(profiled_->profiles));
}

void TypesPage::setCurrentType(std::int32_t current) {
    current_ = current;
    panel_->canvas()->setCurrentType(current);
    tables_->setCurrentType(current);
    details_->show(profiled_, current);
    details_->parentWidget()->setVisible(!details_->isHidden());
}

void TypesPage::pickType(std::int32_t type) {
    const map::PlayerMap* held = mapOf(study());
    if (held == nullptr || type == map::noType || type >= std::ssize(study().map->types.types)) {
        setCurrentType(map::noType);
        document().select({});
        return;
    }
    setCurrentType(type);
    const map::Labels types = study().map->types.ofEpisodes(held->fit.bestMatches);
    document().select(
        {RowSet::where(types.size(), [&](std::size_t row) { return types[row] == type; }),
         study().map->types.types[type].name});
}

void TypesPage::selectRows(std::span<const std::uint32_t> rows, const QString& label) {
    if (profiled_->study.table().rowCount() == study().table().rowCount()) {
        RowSet picked(study().table().rowCount());
        for (const std::uint32_t row : rows) {
            picked.insert(row);
        }
        document().select({std::move(picked), label});
    }
}

} // namespace playatlas
