#include "ui/pages/preferences/findings_view.h"

#include "core/base/wording.h"
#include "core/preference/effect_sentences.h"
#include "core/preference/sentences.h"
#include "ui/figures/preference_figures.h"
#include "ui/pages/preferences/block_list.h"
#include "ui/pages/preferences/curves_panel.h"
#include "ui/pages/preferences/two_line_list.h"
#include "ui/pages/preferences/what_if_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace playatlas::preference {
namespace {

QString questionDetail(const QuestionResult& question) {
    const Verdict verdict = verdictOf(question);
    return verdict == Verdict::Predictive
               ? Tr::tr("%1, %2").arg(verdictTitle(verdict),
                                      formatPercent(question.headline()->accuracy.value))
               : verdictTitle(verdict);
}

/// The answer in one sentence; empty unless the question is predictable.
QString answerSentence(const QuestionResult& question, const Table& table) {
    // It names the question, since to be picked for frustration is no praise.
    const QString asked = quoted(table.wordsFor(question.name).title);
    if (!typeWishes(question, table).isEmpty()) {
        return Tr::tr("Asked about %1, player types pick different games.").arg(asked);
    }
    const QString effects = verdictOf(question) == Verdict::Predictive
                                ? leadingEffectsText(question, *question.headline(), table)
                                : QString();
    return effects.isEmpty()
               ? effects
               : Tr::tr("Asked about %1, players pick the game with %2.").arg(asked, effects);
}

QStringList controllablesOutside(const Model& model, const Table& table) {
    QStringList titles;
    for (const Column& column : table.columns()) {
        if (column.role() == Role::Controllable &&
            !std::ranges::contains(model.inputs, column.name(), &ModelInput::column)) {
            titles << column.words().title;
        }
    }
    return titles;
}

} // namespace

FindingsView::FindingsView()
    : questions_(new TwoLineList(Tr::tr("Questions"))), title_(makeLabel({}, TextStyle::Muted)),
      answer_(new BlockList), facts_(new BlockList), verdict_(makeLabel({}, TextStyle::Lead)),
      accuracy_(new BlockList), models_(makeComboBox()), effects_(new BlockList),
      curves_(new CurvesPanel), types_(new BlockList), whatIfNotes_(new BlockList),
      whatIf_(new WhatIfPanel), variants_(new FigureView), notices_(new BlockList) {
    questions_->setObjectName("questions");
    questions_->setMaximumWidth(184);
    verdict_->setObjectName("verdict");
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    models_->setObjectName("model");
    models_->setAccessibleName(Tr::tr("Model"));
    models_->setMaximumWidth(240);
    models_->setToolTip(
        plainToolTip(Tr::tr("The model whose features are shown. The findings are those of the "
                            "first, unless another is clearly better.")));
    variants_->setAccessibleName(Tr::tr("Variant by variant"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(questions_, 1);
    row->addWidget(makeScrollArea(makeCards()), 3);

    connect(questions_, &QListWidget::currentRowChanged, this, [this](int index) {
        if (index >= 0) {
            questionName_ = run_->run.questions[index].name;
            modelKind_.reset();
            showQuestion();
        }
    });
    connect(models_, &QComboBox::activated, this, [this](int index) {
        modelKind_ = question().models[index].kind;
        showModel();
    });
}

QWidget* FindingsView::makeCards() {
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->setSpacing(10);
    const auto addCard = [&](std::initializer_list<QWidget*> widgets) {
        QFrame* card = makeCard();
        for (QWidget* widget : widgets) {
            card->layout()->addWidget(widget);
        }
        column->addWidget(card);
        return card;
    };
    auto* effectsTitle = new QWidget;
    auto* titleRow = new QHBoxLayout(effectsTitle);
    titleRow->setContentsMargins({});
    titleRow->addWidget(makeLabel(Tr::tr("The features that matter"), TextStyle::Heading), 1);
    titleRow->addWidget(models_, 1);

    addCard({title_, verdict_, answer_});
    addCard({facts_});
    accuracyCard_ =
        addCard({makeLabel(Tr::tr("How sure is that?"), TextStyle::Heading), accuracy_});
    effectsCard_ = addCard({effectsTitle, effects_, curves_});
    typesCard_ = addCard({makeLabel(Tr::tr("Type by type"), TextStyle::Heading), types_});
    whatIfCard_ = addCard({makeLabel(Tr::tr("What if you changed the game?"), TextStyle::Heading),
                           whatIfNotes_, whatIf_});
    variantsCard_ =
        addCard({makeLabel(Tr::tr("Variant by variant"), TextStyle::Heading), variants_});
    column->addWidget(notices_);
    column->addStretch(1);
    return cards;
}

void FindingsView::setRun(KeptRunPointer run, const Study& study) {
    if (run == run_ && study.episodes == study_.episodes && study.map == study_.map) {
        return;
    }
    run_ = std::move(run);
    study_ = study;
    const std::vector<QuestionResult>& all = run_->run.questions;
    std::vector<TwoLineList::Entry> entries;
    entries.reserve(all.size());
    for (const QuestionResult& own : all) {
        entries.push_back({study_.table().wordsFor(own.name).title, questionDetail(own)});
    }
    questions_->setEntries(entries, static_cast<int>(&question() - all.data()));
    report::Blocks notices;
    report::addParagraph(notices, run_->run.notices.join('\n'), report::Paragraph::Tone::Aside);
    notices_->setBlocks(notices);
    showQuestion();
}

const QuestionResult& FindingsView::question() const {
    const QuestionResult* named = run_->run.find(questionName_);
    return named != nullptr ? *named : run_->run.questions.front();
}

void FindingsView::showQuestion() {
    const QuestionResult& shown = question();
    const Table& table = study_.table();
    const QString answer = answerSentence(shown, table);
    title_->setText(table.wordsFor(shown.name).title);
    title_->setVisible(answer.isEmpty());
    verdict_->setText(answer.isEmpty() ? verdictSentence(shown) : answer);
    const QStringList wishes = typeWishes(shown, table);
    answer_->setBlocks(wishes.isEmpty() ? report::Blocks()
                                        : report::Blocks{report::Bullets{wishes}});
    facts_->setBlocks(report::answerFactBlocks(shown));

    report::Blocks accuracy = report::accuracyBlocks(shown);
    if (!answer.isEmpty()) {
        accuracy.insert(accuracy.begin(), report::Paragraph{verdictSentence(shown)});
    }
    accuracy_->setBlocks(accuracy);
    accuracyCard_->setVisible(!accuracy.empty());

    report::Blocks types = report::effectByTypeBlocks(shown, study_);
    std::erase_if(types, [](const report::Block& block) {
        return std::holds_alternative<report::Bullets>(block);
    });
    types_->setBlocks(types);
    typesCard_->setVisible(!types.empty());
    variants_->setFigure(variantsFigure(shown.facts));
    variantsCard_->setVisible(variants_->figure() != nullptr);
    QStringList titles;
    for (const ModelResult& model : shown.models) {
        titles << modelTitle(model.kind);
    }
    models_->clear();
    models_->addItems(titles);
    showModel();
}

void FindingsView::showModel() {
    const QuestionResult& shown = question();
    const ModelResult* chosen = modelKind_ ? shown.find(*modelKind_) : nullptr;
    const ModelResult* result = chosen != nullptr ? chosen : shown.headline();
    effectsCard_->setVisible(result != nullptr);
    whatIfCard_->setVisible(result != nullptr &&
                            !study_.table().withRole(Role::Controllable).empty());
    if (result == nullptr) {
        return;
    }
    models_->setCurrentIndex(static_cast<int>(result - shown.models.data()));
    effects_->setBlocks(report::effectBlocks(shown, *result, study_.table()));
    curves_->setCurves(result->curves);
    curves_->setVisible(!result->curves.features.isEmpty());
    // Only weights for each type can move each type's bar in its own way.
    const ModelResult* typed = shown.perType();
    const bool byType = chosen == nullptr && typed != nullptr && typed->predictive();
    showWhatIf(byType ? *typed : *result);
}

void FindingsView::showWhatIf(const ModelResult& result) {
    const Table& table = study_.table();
    const bool controllable =
        std::ranges::contains(result.model.inputs, Role::Controllable, &ModelInput::role);
    report::Blocks notes;
    if (controllable) {
        report::addParagraph(notes, effectsCaution(result), report::Paragraph::Tone::Caution);
        report::addParagraph(
            notes,
            Tr::tr("Change a setting, and see who would pick that game over a typical one."));
        whatIf_->setModel(result.model, study_);
    }
    if (const QStringList unused = controllablesOutside(result.model, table); !unused.isEmpty()) {
        report::addParagraph(notes,
                             Tr::tr("This model found no effect of %1.").arg(quotedList(unused)),
                             report::Paragraph::Tone::Aside);
    }
    whatIfNotes_->setBlocks(notes);
    whatIf_->setVisible(controllable);
}

} // namespace playatlas::preference
