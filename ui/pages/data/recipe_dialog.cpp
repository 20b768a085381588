#include "ui/pages/data/import_dialogs.h"

#include "core/base/wording.h"

#include "core/workflow/describe.h"
#include "core/workflow/file_survey.h"
#include "core/workflow/open_logs.h"
#include "ui/document/job.h"
#include "ui/document/writing.h"
#include "ui/pages/data/measure_editor.h"
#include "ui/pages/data/name_picker.h"
#include "ui/pages/data/preview_dialog.h"
#include "ui/pages/data/reading_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/inspector.h"
#include "ui/widgets/job_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>

namespace playatlas {
namespace {

constexpr std::size_t previewEvents = 200'000;

enum CutKind : std::uint8_t { ByKey, ByPause, ByBrackets };

class RecipeDialog : public PreviewDialog {
public:
    RecipeDialog(QWidget* parent, QStringList paths, const Recipe& recipe)
        : PreviewDialog(parent, Tr::tr("Cut logs into episodes"), Tr::tr("Make the episodes")),
          paths_(std::move(paths)) {
        resize(1180, 690);
        explain(Tr::tr("An episode is one fight, level or session, and becomes one row."));
        addColumns();
        addCutting();
        movement_ = addFolded(Tr::tr("Positions, to measure movement"), [this] { addPositions(); });
        reading_ = new ReadingForm(*this, paths_);
        addFileButtons();
        measures_ = new MeasureEditor(*this);
        addAbovePreview(measures_);
        showRecipe(recipe);
        setWork([this] { return previewWork(); });
    }

    Recipe recipe() const {
        const auto unlessZero = [](const QDoubleSpinBox* box) {
            return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
        };
        Recipe recipe{reading_->options(), columnIn(event_), columnIn(time_),
                      unlessZero(unitsPerSecond_), by_->chosen()};
        recipe.player = recipe.by.contains(columnIn(player_)) ? columnIn(player_) : QString();
        if (cutKind_->currentIndex() == ByPause) {
            recipe.cut.pause = pause_->value();
        } else if (cutKind_->currentIndex() == ByBrackets) {
            recipe.cut = {{},
                          start_->chosen(),
                          end_->chosen(),
                          weakStart_->chosen(),
                          within_->value(),
                          columnIn(group_)};
        }
        recipe.positions = {columnIn(x_),      columnIn(y_),       columnIn(z_),
                            cell_->value(),    unlessZero(cells_), columnIn(kind_),
                            columnIn(entity_), gone_->chosen()};
        recipe.counts = counts_->isChecked();
        recipe.measures = measures_->measures();
        return recipe;
    }

private:
    /// The first item of a list of columns stands for none.
    static QString columnIn(const QComboBox* box) {
        return box->currentIndex() > 0 ? box->currentText() : QString();
    }

    static void choose(QComboBox* box, const QString& column) {
        if (!column.isEmpty() && box->findText(column) < 0) {
            box->addItem(column);
        }
        box->setCurrentIndex(std::max(0, box->findText(column)));
    }

    QComboBox* addColumn(const QString& label, const QString& explanation = {},
                         const QString& none = Tr::tr("–")) {
        columnBoxes_ << addChoice(label, {none}, {}, explanation);
        return columnBoxes_.last();
    }

    NamePicker* addEvents(const QString& label, const QString& explanation = {}) {
        eventPickers_ << new NamePicker(*this);
        eventPickers_.last()->setObjectName(label);
        form()->addField(label, eventPickers_.last(), explanation);
        return eventPickers_.last();
    }

    QDoubleSpinBox* addNumber(const QString& label, const QString& explanation,
                              const QString& atZero = {}) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(label);
        box->setRange(0, 1e9);
        box->setDecimals(3);
        box->setSpecialValueText(atZero);
        form()->addRow(label, box, explanation);
        return box;
    }

    void addFileButtons() {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        QPushButton* load = makeButton(Tr::tr("Load a recipe…"));
        QPushButton* save = makeButton(Tr::tr("Save it…"));
        layout->addWidget(load);
        layout->addWidget(save);
        form()->add(row);
        form()->add(new JobBar(filing_));
        connect(load, &QPushButton::clicked, this, [this] {
            if (const QString path =
                    askPathToOpen(this, Tr::tr("Load a recipe"),
                                  Tr::tr("Recipes, or studies made with one (*.json *.playatlas)"));
                !path.isEmpty()) {
                filing_.start(
                    {}, [path](const Progress&) { return readRecipeFile(path); },
                    [this](const Recipe& read) { showRecipe(read); });
            }
        });
        connect(save, &QPushButton::clicked, this, [this] {
            if (const QString path = askPathToSave(this, Tr::tr("Save the recipe"),
                                                   Tr::tr("JSON (*.json)"), "recipe.json");
                !path.isEmpty()) {
                startWriting(filing_, path,
                             [text = recipeText(recipe())](QIODevice& file, const Progress&) {
                                 file.write(text);
                             });
            }
        });
    }

    void addColumns() {
        event_ = addColumn(Tr::tr("Event"), Tr::tr("The column that says what happened."));
        time_ =
            addColumn(Tr::tr("Time"), Tr::tr("Ticks, seconds, milliseconds since 1970, or dates."));
        unitsPerSecond_ =
            addNumber(Tr::tr("Ticks a second"), Tr::tr("Turns durations and rates into seconds."),
                      Tr::tr("As logged"));
        by_ = new NamePicker(*this);
        by_->setObjectName("by");
        form()->addField(Tr::tr("One episode for each"), by_, Tr::tr("Such as player and level."));
        player_ = addColumn(Tr::tr("Of those, the player is"), {}, Tr::tr("Automatic"));
        counts_ = new QCheckBox(Tr::tr("Count and rate of every event"));
        form()->add(counts_);
    }

    void addCutting() {
        cutKind_ = addChoice(Tr::tr("Cut further"), {Tr::tr("No"), Tr::tr("At each pause"),
                                                     Tr::tr("From start to end events")});
        pause_ =
            addNumber(Tr::tr("Pause longer than"), Tr::tr("In seconds, or in the log's ticks."));
        start_ = addEvents(Tr::tr("Starts with"));
        end_ = addEvents(Tr::tr("Ends with"));
        weakStart_ =
            addEvents(Tr::tr("Weak starts"),
                      Tr::tr("Such an event starts an episode only if a real start follows soon."));
        within_ = addNumber(Tr::tr("Count within"),
                            Tr::tr("How long before a real start a weak one still counts."));
        group_ = addColumn(Tr::tr("Separately for each"),
                           Tr::tr("Such as the group of enemies. These episodes may overlap."));
        const auto showFields = [this] {
            InspectorSection::setFieldVisible(pause_, cutKind_->currentIndex() == ByPause);
            for (QWidget* field :
                 std::initializer_list<QWidget*>{start_, end_, weakStart_, within_, group_}) {
                InspectorSection::setFieldVisible(field, cutKind_->currentIndex() == ByBrackets);
            }
        };
        connect(cutKind_, &QComboBox::currentIndexChanged, this, showFields);
        showFields();
    }

    void addPositions() {
        x_ = addColumn(Tr::tr("Position: x"), Tr::tr("Needed only for measures of movement."));
        y_ = addColumn(Tr::tr("Position: y"));
        z_ = addColumn(Tr::tr("Position: z, if any"));
        cell_ = addNumber(Tr::tr("Side of a grid cell"), {});
        cells_ = addNumber(Tr::tr("Cells in the level"), Tr::tr("For the share explored."),
                           Tr::tr("All visited"));
        cells_->setDecimals(0);
        kind_ = addColumn(Tr::tr("Kind of entity"),
                          Tr::tr("Where it is blank or “player”, the position is the player's."));
        entity_ = addColumn(Tr::tr("Which entity"));
        gone_ = addEvents(Tr::tr("An entity is gone after"));
        const auto showFields = [this] {
            for (QWidget* field :
                 std::initializer_list<QWidget*>{y_, z_, cell_, cells_, kind_, entity_, gone_}) {
                InspectorSection::setFieldVisible(field, !columnIn(x_).isEmpty());
            }
        };
        connect(x_, &QComboBox::currentIndexChanged, this, showFields);
        showFields();
    }

    void showRecipe(const Recipe& recipe) {
        const Cutting& cut = recipe.cut;
        const Positions& at = recipe.positions;
        reading_->setOptions(recipe.reading);
        for (const auto& [box, column] :
             std::initializer_list<std::pair<QComboBox*, QString>>{{event_, recipe.event},
                                                                   {time_, recipe.time},
                                                                   {player_, recipe.player},
                                                                   {group_, cut.group},
                                                                   {x_, at.x},
                                                                   {y_, at.y},
                                                                   {z_, at.z},
                                                                   {kind_, at.kind},
                                                                   {entity_, at.entity}}) {
            choose(box, column);
        }
        unitsPerSecond_->setValue(recipe.unitsPerSecond.value_or(0));
        by_->setChosen(recipe.by);
        counts_->setChecked(recipe.counts);
        const CutKind unlessPause = cut.start.isEmpty() ? ByKey : ByBrackets;
        cutKind_->setCurrentIndex(cut.pause ? ByPause : unlessPause);
        pause_->setValue(cut.pause.value_or(30));
        start_->setChosen(cut.start);
        end_->setChosen(cut.end);
        weakStart_->setChosen(cut.weakStart);
        within_->setValue(cut.weakStart.isEmpty() ? 3 : cut.within);
        movement_->setOpen(!at.x.isEmpty());
        cell_->setValue(at.cell);
        cells_->setValue(at.cells.value_or(0));
        gone_->setChosen(at.gone);
        measures_->setMeasures(recipe.measures);
        guessedBy_.clear();
    }

    /// Offers the log's own columns and events, and fills in what is still open.
    void offer(const LogSurvey& survey) {
        for (QComboBox* box : columnBoxes_) {
            const QSignalBlocker quiet(box);
            const QString current = columnIn(box);
            const QString none = box->itemText(0);
            box->clear();
            box->addItems(QStringList{none} + survey.columns);
            choose(box, current);
        }
        by_->setNames(survey.columns);
        measures_->setEventNames(survey.events);
        for (NamePicker* picker : eventPickers_) {
            picker->setNames(survey.events);
        }
        choose(event_, survey.guessed.event);
        choose(time_, survey.guessed.time);
        if ((by_->chosen().isEmpty() || by_->chosen() == guessedBy_) &&
            by_->chosen() != survey.guessed.by) {
            guessedBy_ = survey.guessed.by;
            by_->setChosen(guessedBy_);
            formChanged();
        }
    }

    Work previewWork() {
        const Recipe now = recipe();
        const Recipe basics{now.reading, now.event, now.time};
        if (std::exchange(surveyed_, basics) != basics) {
            surveying_.start(
                {},
                [paths = paths_, basics](const Progress& progress) {
                    return surveyLogs(paths, basics, previewEvents, progress);
                },
                [this](const LogSurvey& survey) { offer(survey); });
        }
        return [paths = paths_, now](const Progress& progress) {
            const OpenedLogs opened = openLogs(paths, now, progress, previewEvents);
            const QString events = opened.partial ? Tr::tr("From the first %n event(s):", nullptr,
                                                           static_cast<int>(opened.events))
                                                  : Tr::tr("From %n event(s):", nullptr,
                                                           static_cast<int>(opened.events));
            Preview preview{opened.study,
                            {},
                            opened.study.episodes->notices,
                            paragraph({events, sizeSentence(opened.study)})};
            // The measures come after every count and rate, where they would be out of sight.
            for (const Column& column : opened.study.table().columns()) {
                const bool standard =
                    column.name().startsWith("count(") || column.name().startsWith("rate(");
                preview.columns << (standard && !now.measures.empty() ? QString() : column.name());
            }
            return preview;
        };
    }

    QStringList paths_;
    Job filing_;
    Job surveying_;
    std::optional<Recipe> surveyed_;
    QStringList guessedBy_;
    QList<QComboBox*> columnBoxes_;
    QList<NamePicker*> eventPickers_;
    Fold* movement_ = nullptr;
    ReadingForm* reading_ = nullptr;
    MeasureEditor* measures_ = nullptr;
    QComboBox* event_ = nullptr;
    QComboBox* time_ = nullptr;
    QDoubleSpinBox* unitsPerSecond_ = nullptr;
    NamePicker* by_ = nullptr;
    QComboBox* player_ = nullptr;
    QCheckBox* counts_ = nullptr;
    QComboBox* cutKind_ = nullptr;
    QDoubleSpinBox* pause_ = nullptr;
    NamePicker* start_ = nullptr;
    NamePicker* end_ = nullptr;
    NamePicker* weakStart_ = nullptr;
    QDoubleSpinBox* within_ = nullptr;
    QComboBox* group_ = nullptr;
    QComboBox* x_ = nullptr;
    QComboBox* y_ = nullptr;
    QComboBox* z_ = nullptr;
    QDoubleSpinBox* cell_ = nullptr;
    QDoubleSpinBox* cells_ = nullptr;
    QComboBox* kind_ = nullptr;
    QComboBox* entity_ = nullptr;
    NamePicker* gone_ = nullptr;
};

} // namespace

std::optional<Recipe> askForRecipe(QWidget* parent, const QStringList& paths,
                                   const Recipe& recipe) {
    RecipeDialog dialog(parent, paths, recipe);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.recipe()) : std::nullopt;
}

} // namespace playatlas
