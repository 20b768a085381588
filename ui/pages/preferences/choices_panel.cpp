#include "ui/pages/preferences/choices_panel.h"

#include "core/base/wording.h"
#include "core/preference/sentences.h"
#include "core/workflow/preference_runs.h"
#include "ui/pages/preferences/work_edit.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace playatlas::preference {
namespace {

constexpr int questionsWithoutScrolling = 7;
constexpr int questionHeight = 24;
constexpr int questionTitleWidth = 234;

/// The heading that stands before a parameter, if any.
QString headingBefore(const Parameter& parameter) {
    const std::map<QString, QString> headings{
        {"population", Tr::tr("Evolution")},
        {"selection-folds", Tr::tr("Evolution's choice of features")},
        {"table-two-runs", Tr::tr("Paper's tables")}};
    const auto found = headings.find(parameter.key);
    return found == headings.end() ? QString() : found->second;
}

/// In the order of the box's items.
std::vector<std::vector<TypeUse>> typeUseOffers() {
    return {{}, {TypeUse::None}, {allTypeUses.begin(), allTypeUses.end()}};
}

/// A run needs one of each, so the last tick cannot be taken away.
bool keepsOneTicked(const std::vector<QCheckBox*>& boxes, QObject* clicked) {
    if (std::ranges::none_of(boxes, &QCheckBox::isChecked)) {
        qobject_cast<QCheckBox*>(clicked)->setChecked(true);
        return false;
    }
    return true;
}

} // namespace

ChoicesPanel::ChoicesPanel(Document& document, Inspector& inspector)
    : QObject(&inspector), document_(document), questionHolder_(new QWidget),
      questionArea_(makeScrollArea(questionHolder_)),
      allQuestions_(makeButton({}, ButtonStyle::Link)), typeUses_(makeComboBox()),
      findTypes_(makeButton(Tr::tr("Find player types first"), ButtonStyle::Link)) {
    auto* questions = new QVBoxLayout(questionHolder_);
    questions->setContentsMargins({});
    questions->setSpacing(0);
    questionArea_->setFocusPolicy(Qt::NoFocus);
    InspectorSection* section = inspector.addSection(Tr::tr("Questions to learn"));
    section->add(questionArea_);
    section->add(allQuestions_);
    allQuestions_->setObjectName("allQuestions");
    connect(allQuestions_, &QPushButton::clicked, this, [this] {
        chooseQuestions(std::ranges::all_of(questionBoxes_, &QCheckBox::isChecked)
                            ? questions_.first(1)
                            : questions_);
    });
    addModelChoices(inspector);
    addAdvanced(inspector);
}

void ChoicesPanel::addModelChoices(Inspector& inspector) {
    InspectorSection* section = inspector.addSection(Tr::tr("Learners"));
    for (const Learner learner : allLearners) {
        auto* box = new QCheckBox(learnerTitle(learner));
        box->setToolTip(plainToolTip(learnerExplanation(learner)));
        connect(box, &QCheckBox::clicked, this, &ChoicesPanel::takeLearners);
        section->add(box);
        learnerBoxes_.push_back(box);
    }
    section->add(makeLabel(Tr::tr("Two ways to find what wins. The sparse one takes a moment; "
                                  "evolution, the published method, takes longer."),
                           TextStyle::Caption));
    findTypes_->setToolTip(
        plainToolTip(Tr::tr("With player types, you also learn what each kind of player wants.")));
    typeUses_->setObjectName("typeUses");
    typeUses_->addItems({Tr::tr("With and without"), Tr::tr("Without"), Tr::tr("In every way")});
    section->addField(Tr::tr("Player types"), typeUses_,
                      Tr::tr("With types, the sparse learner lets each type want something "
                             "different, and evolution takes the type as one more feature. “In "
                             "every way” also tries the type as the only feature."));
    section->add(findTypes_);
    connect(findTypes_, &QPushButton::clicked, this, &ChoicesPanel::typesWanted);
    connect(typeUses_, &QComboBox::activated, this, [this](int index) {
        editPreferences(document_, Tr::tr("Choose how types are used"), [&](PreferenceWork& work) {
            work.choices.typeUses = typeUseOffers()[index];
        });
    });
}

void ChoicesPanel::addAdvanced(Inspector& inspector) {
    InspectorSection* section = inspector.addFoldedSection(Tr::tr("Advanced"));
    QPushButton* replicate = makeButton(Tr::tr("Replicate the paper's tables"));
    replicate->setObjectName("replicate");
    connect(replicate, &QPushButton::clicked, this, &ChoicesPanel::replicationWanted);

    Settings defaults;
    for (const Parameter& parameter : parametersOf(defaults)) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(parameter.key);
        box->setDecimals(parameter.whole != nullptr ? 0 : 2);
        box->setRange(parameter.least, parameter.most);
        box->setSingleStep(parameter.most <= 1 ? 0.01 : 1);
        box->setKeyboardTracking(false);
        box->setGroupSeparatorShown(true);
        if (const QString heading = headingBefore(parameter); !heading.isEmpty()) {
            section->add(makeLabel(heading, TextStyle::Heading));
        }
        section->addRow(parameter.title, box, parameter.explanation);
        connect(box, &QDoubleSpinBox::valueChanged, this,
                [this, index = parameterBoxes_.size(), title = parameter.title](double value) {
                    editPreferences(
                        document_, Tr::tr("Set %1").arg(quoted(title)),
                        [&](PreferenceWork& work) {
                            parametersOf(work.choices.settings)[index].set(value);
                        },
                        "preference setting " + title);
                });
        parameterBoxes_.push_back(box);
    }
    section->add(replicate);
    QPushButton* reset = makeButton(Tr::tr("Restore the defaults"));
    connect(reset, &QPushButton::clicked, this, [this] {
        editPreferences(document_, Tr::tr("Reset the parameters"), [](PreferenceWork& work) {
            work.choices.settings = {.questions = work.choices.settings.questions};
        });
    });
    section->add(reset);
}

void ChoicesPanel::refresh(bool hasTypes) {
    PreferenceChoices choices = currentChoices(document_.study());
    showQuestions(choices.settings.questions);
    for (std::size_t index = 0; index < learnerBoxes_.size(); ++index) {
        learnerBoxes_[index]->setChecked(
            std::ranges::contains(choices.learners, allLearners.at(index)));
    }
    const auto offers = typeUseOffers();
    typeUses_->setCurrentIndex(
        static_cast<int>(std::ranges::find(offers, choices.typeUses) - offers.begin()));
    InspectorSection::setFieldVisible(typeUses_, hasTypes);
    findTypes_->setVisible(!hasTypes);
    const std::vector<Parameter> parameters = parametersOf(choices.settings);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        // Setting it anew would wipe out what the user is typing.
        if (parameterBoxes_[index]->value() != parameters[index].value()) {
            const QSignalBlocker quiet(parameterBoxes_[index]);
            parameterBoxes_[index]->setValue(parameters[index].value());
        }
    }
}

void ChoicesPanel::showQuestions(const QStringList& chosen) {
    const Study& study = document_.study();
    if (const QStringList names = questionNames(study); names != questions_) {
        questions_ = names;
        questionBoxes_.clear();
        clearLayout(questionHolder_->layout());
        for (qsizetype index = 0; index < names.size(); ++index) {
            auto* box = new QCheckBox;
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            box->setFixedHeight(questionHeight);
            connect(box, &QCheckBox::clicked, this, &ChoicesPanel::takeQuestions);
            questionHolder_->layout()->addWidget(box);
            questionBoxes_.push_back(box);
        }
    }
    for (qsizetype index = 0; index < questions_.size(); ++index) {
        const QString title = study.table().wordsFor(questions_[index]).title;
        questionBoxes_[index]->setText(withoutMnemonic(
            questionHolder_->fontMetrics().elidedText(title, Qt::ElideMiddle, questionTitleWidth)));
        questionBoxes_[index]->setAccessibleName(title);
        questionBoxes_[index]->setToolTip(plainToolTip(title));
        questionBoxes_[index]->setChecked(chosen.isEmpty() || chosen.contains(questions_[index]));
    }
    const auto count = static_cast<int>(questions_.size());
    questionArea_->setFixedHeight(std::min(count, questionsWithoutScrolling) * questionHeight);
    allQuestions_->setVisible(count > 4);
    allQuestions_->setText(chosen.isEmpty() ? Tr::tr("Tick only the first") : Tr::tr("Tick all"));
    InspectorSection::setFieldVisible(questionArea_, count > 0);
}

void ChoicesPanel::takeQuestions() {
    if (!keepsOneTicked(questionBoxes_, sender())) {
        return;
    }
    QStringList chosen;
    for (qsizetype index = 0; index < questions_.size(); ++index) {
        if (questionBoxes_[index]->isChecked()) {
            chosen << questions_[index];
        }
    }
    chooseQuestions(chosen);
}

void ChoicesPanel::chooseQuestions(const QStringList& chosen) {
    editPreferences(document_, Tr::tr("Choose questions"), [&](PreferenceWork& work) {
        work.choices.settings.questions = chosen == questions_ ? QStringList() : chosen;
    });
}

void ChoicesPanel::takeLearners() {
    if (!keepsOneTicked(learnerBoxes_, sender())) {
        return;
    }
    editPreferences(document_, Tr::tr("Choose learners"), [&](PreferenceWork& work) {
        work.choices.learners.clear();
        for (std::size_t index = 0; index < learnerBoxes_.size(); ++index) {
            if (learnerBoxes_[index]->isChecked()) {
                work.choices.learners.push_back(allLearners.at(index));
            }
        }
    });
}

} // namespace playatlas::preference
