#include "ui/pages/types/map_settings_panel.h"

#include "core/base/wording.h"
#include "core/map/findings.h"
#include "ui/document/document.h"
#include "ui/pages/types/feature_list.h"
#include "ui/pages/types/map_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace playatlas {
namespace {

/// 0 reads "Automatic".
QSpinBox* makeMapSpinBox(const char* name, int least, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    box->setSpecialValueText(least == 0 ? Tr::tr("Automatic") : QString());
    return box;
}

QCheckBox* makeMapCheckBox(const QString& text, const QString& explanation) {
    auto* box = new QCheckBox(text);
    box->setToolTip(plainToolTip(explanation));
    return box;
}

} // namespace

MapSettingsPanel::MapSettingsPanel(Document& document, Inspector& inspector)
    : QObject(&inspector), document_(document), features_(makeLabel({}, TextStyle::Muted)),
      fit_(makeLabel({}, TextStyle::Caption)), choice_(makeComboBox()), ticks_(new FeatureList),
      steps_(makeMapSpinBox("steps", 0, 10)),
      perPlayer_(makeMapCheckBox(
          Tr::tr("One row a player"),
          Tr::tr("Maps each player's mean, so that all their episodes have one type."))),
      colourBlind_(makeMapCheckBox(Tr::tr("Colour-blind-safe landscape"),
                                   Tr::tr("From dark blue valleys to pale yellow ridges."))),
      watch_(makeMapCheckBox(Tr::tr("Train slowly, to watch"),
                             Tr::tr("Pauses after each epoch. The map comes out the same."))),
      rows_(makeMapSpinBox("rows", 0, 256)), columns_(makeMapSpinBox("columns", 0, 256)),
      epochs_(makeMapSpinBox("epochs", 1, map::MapSettings::mostEpochs)), scale_(makeComboBox()),
      toroid_(makeMapCheckBox(Tr::tr("Join opposite edges (toroid)"),
                              Tr::tr("Without edges, no episodes are pushed into a corner."))) {
    choice_->setObjectName("featureChoice");
    choice_->addItems({Tr::tr("Those that show clusters"), Tr::tr("Chosen by hand"),
                       Tr::tr("Forward selection")});
    InspectorSection* section = inspector.addSection(Tr::tr("Map"));
    section->addField(
        Tr::tr("Features"), choice_,
        Tr::tr("The columns that decide which episodes are alike. The first choice looks for "
               "groups among the observable ones, and leaves out those that are only yes or no. "
               "Forward selection, the published method, favours a smooth map over clear groups."));
    section->add(ticks_);
    section->addRow(
        Tr::tr("Steps to take"), steps_,
        Tr::tr("How many of the selected features the map gets. Automatic stops where the two "
               "curves below the map cross."));
    section->add(features_);
    section->add(perPlayer_);
    section->add(colourBlind_);
    addAdvanced(inspector);

    connect(choice_, &QComboBox::activated, this, &MapSettingsPanel::chooseMethod);
    connect(ticks_, &FeatureList::ticked, this, [this](const QStringList& names) {
        change(Tr::tr("Change the map's features"),
               [&](MapWork& work) { work.settings.features = names; });
    });
    connect(steps_, &QSpinBox::valueChanged, this, [this](int steps) {
        change(Tr::tr("Change the map's features"),
               [=](MapWork& work) { work.settings.forwardSteps = steps; });
    });
    connect(perPlayer_, &QCheckBox::clicked, this, [this](bool on) {
        change(Tr::tr("Change the map's rows"),
               [=](MapWork& work) { work.settings.rowPerPlayer = on; });
    });
    connect(colourBlind_, &QCheckBox::clicked, this, [this](bool on) {
        change(Tr::tr("Change the landscape's colours"),
               [=](MapWork& work) { work.colourBlindLandscape = on; });
    });
}

void MapSettingsPanel::addAdvanced(Inspector& inspector) {
    scale_->addItems({Tr::tr("Middle 95% to 0–1"), Tr::tr("Whole range to 0–1"), Tr::tr("None")});
    fit_->setToolTip(plainToolTip(map::errorsExplanation()));
    InspectorSection* section = inspector.addFoldedSection(Tr::tr("Advanced"));
    const QString grid = Tr::tr(
        "The size of the map's grid, whose cells are called neurons. A larger one shows finer "
        "detail and trains more slowly. The published map has 15 rows and 40 columns.");
    section->addRow(Tr::tr("Rows"), rows_, grid);
    section->addRow(Tr::tr("Columns"), columns_, grid);
    section->addRow(Tr::tr("Epochs"), epochs_, Tr::tr("How often the map sees every episode."));
    section->addField(
        Tr::tr("Scaling"), scale_,
        Tr::tr("Brings features to one size, so that none outweighs the others by its unit."));
    section->add(toroid_);
    section->add(watch_);
    section->add(fit_);
    QPushButton* import = makeButton(Tr::tr("Import a map…"));
    import->setToolTip(
        plainToolTip(Tr::tr("Reads a map or types from the files of the Databionic ESOM Tools.")));
    connect(import, &QPushButton::clicked, this, &MapSettingsPanel::importWanted);
    section->add(import);

    for (QSpinBox* side : {rows_, columns_}) {
        connect(side, &QSpinBox::valueChanged, this, [this](int value) { takeGrid(value == 0); });
    }
    connect(epochs_, &QSpinBox::valueChanged, this, [this](int epochs) {
        change(Tr::tr("Change the map's epochs"),
               [=](MapWork& work) { work.settings.epochs = epochs; });
    });
    connect(scale_, &QComboBox::activated, this, [this](int index) {
        change(Tr::tr("Change the map's scaling"),
               [=](MapWork& work) { work.settings.scale = static_cast<ScaleMethod>(index); });
    });
    connect(toroid_, &QCheckBox::clicked, this, [this](bool on) {
        change(Tr::tr("Change the map's edges"), [=](MapWork& work) { work.settings.toroid = on; });
    });
}

bool MapSettingsPanel::watching() const {
    return watch_->isChecked();
}

void MapSettingsPanel::change(const QString& description,
                              const std::function<void(MapWork&)>& edit) {
    if (!refreshing_) {
        editMapWork(document_, description, edit);
    }
}

/// Choosing by hand starts from the features that the map has now.
void MapSettingsPanel::chooseMethod(int index) {
    const Study& study = document_.study();
    change(Tr::tr("Change the map's features"), [&](MapWork& work) {
        work.settings.choice = static_cast<map::FeatureChoice>(index);
        if (work.settings.choice == map::FeatureChoice::ByHand && work.settings.features.empty()) {
            work.settings.features =
                mapOf(study) ? mapOf(study)->space.features : map::candidateFeatures(study.table());
        }
    });
}

/// Both sides are automatic or neither is. Leaving automatic starts from what it would give.
void MapSettingsPanel::takeGrid(bool automatic) {
    const map::Grid usual = map::defaultGrid(document_.study().table().rowCount());
    change(Tr::tr("Change the map's grid"), [&](MapWork& work) {
        const bool wasAutomatic = work.settings.rows == 0;
        const auto side = [&](const QSpinBox* box, int otherwise) {
            const int least = wasAutomatic ? otherwise : map::Grid::shortestSide;
            return box->value() < map::Grid::shortestSide ? least : box->value();
        };
        work.settings.rows = automatic ? 0 : side(rows_, usual.rows);
        work.settings.columns = automatic ? 0 : side(columns_, usual.columns);
    });
    refresh();
}

void MapSettingsPanel::refresh() {
    const QScopedValueRollback refreshing(refreshing_, true);
    const Study& study = document_.study();
    const MapWork work = mapWorkOf(study);
    const map::MapSettings& settings = work.settings;
    choice_->setCurrentIndex(static_cast<int>(settings.choice));
    ticks_->setVisible(settings.choice == map::FeatureChoice::ByHand);
    if (settings.choice == map::FeatureChoice::ByHand) {
        ticks_->setFeatures(study.table(), settings.features);
    }
    InspectorSection::setFieldVisible(steps_, settings.choice == map::FeatureChoice::Forward);
    steps_->setValue(settings.forwardSteps);
    perPlayer_->setChecked(settings.rowPerPlayer);
    perPlayer_->setVisible(settings.rowPerPlayer || !study.table().withRole(Role::Player).empty());
    colourBlind_->setChecked(work.colourBlindLandscape);
    rows_->setValue(settings.rows);
    columns_->setValue(settings.columns);
    epochs_->setValue(settings.epochs);
    scale_->setCurrentIndex(static_cast<int>(settings.scale));
    toroid_->setChecked(settings.toroid);
    for (QLabel* label : {features_, fit_}) {
        label->setVisible(work.map != nullptr);
    }
    if (work.map) {
        features_->setText(map::featureSentence(*work.map, study.table()));
        fit_->setText(map::fitSentence(*work.map));
    }
}

} // namespace playatlas
