#include "ui/report/sections.h"

#include "core/base/wording.h"
#include "core/preference/effect_sentences.h"
#include "core/preference/sentences.h"
#include "ui/figures/preference_figures.h"
#include "ui/report/preferences_section_blocks.h"

namespace playatlas::report {
namespace {

constexpr qsizetype questionsInSummary = 6;

void appendBlocks(Blocks& blocks, const Blocks& more) {
    blocks.append_range(more);
}

QString preferenceSummary(const preference::QuestionResult& question, const Table& table) {
    QStringList sentences{verdictSentence(question)};
    const preference::ModelResult* model = question.headline();
    if (const QStringList wishes = typeWishes(question, table); !wishes.isEmpty()) {
        sentences << Tr::tr("Player types want different things.");
    } else if (model != nullptr && model->predictive()) {
        const QString effects = leadingEffectsText(question, *model, table);
        sentences << (effects.isEmpty() ? QString() : Tr::tr("What wins: %1.").arg(effects));
    }
    return Tr::tr("%1: %2").arg(table.wordsFor(question.name).title, paragraph(sentences));
}

Listing verdictListing(const preference::Run& run, const Table& table) {
    Listing listing{Tr::tr("Preference models"),
                    {Tr::tr("Question"), Tr::tr("Clear answers"), Tr::tr("Baseline"),
                     Tr::tr("Held-out accuracy"), Tr::tr("95% interval"), Tr::tr("Verdict")}};
    for (const preference::QuestionResult& question : run.questions) {
        const preference::ModelResult* model = question.headline();
        const Estimate accuracy = model != nullptr ? model->accuracy : Estimate();
        listing.rows.push_back(
            {table.wordsFor(question.name).title, Cell::ofCount(question.counts.clear()),
             Cell::ofShare(question.baseline.accuracy.value), Cell::ofShare(accuracy.value),
             preference::intervalText(accuracy), verdictTitle(verdictOf(question))});
    }
    return listing;
}

Blocks questionBlocks(const preference::QuestionResult& question, const Study& study) {
    const Table& table = study.table();
    Blocks blocks{Heading{table.wordsFor(question.name).title}};
    addParagraph(blocks, verdictSentence(question));
    appendBlocks(blocks, accuracyBlocks(question));
    // A report is passed on, so it leaves out features that would only be misread.
    const preference::ModelResult* model = question.headline();
    if (model != nullptr && (model->predictive() || isMissing(model->accuracy.value))) {
        appendBlocks(blocks, effectBlocks(question, *model, table));
        const preference::ModelResult* typed = question.perType();
        if ((typed != nullptr && typed->typesHelp()) || !typeWishes(question, table).isEmpty()) {
            appendBlocks(blocks, effectByTypeBlocks(question, study));
        }
    }
    appendBlocks(blocks, answerFactBlocks(question));
    addPicture(blocks, variantsFigure(question.facts),
               Tr::tr("How often each variant was picked, with 95% intervals over players."));
    return blocks;
}

} // namespace

std::optional<Section> preferencesSection(const Study& study) {
    const KeptRunPointer kept = leadingRun(study);
    if (!kept) {
        return std::nullopt;
    }
    const preference::Run& run = kept->run;
    const Table& table = study.table();
    Section section{.title = Tr::tr("Preferences"),
                    .outOfDate = !kept->isUpToDate(preferenceInputs(study))};
    if (!kept->finished) {
        addParagraph(section.blocks, Tr::tr("This run did not finish, so some models are missing."),
                     Paragraph::Tone::Caution);
    }
    section.blocks.emplace_back(verdictListing(run, table));
    addParagraph(
        section.blocks,
        Tr::tr("Held-out accuracy is how often a model guesses the choice of a player whom it "
               "has never seen. It means something only where it clearly beats the baseline, "
               "which is the best simple rule."),
        Paragraph::Tone::Aside);
    addParagraph(section.blocks, paragraph(run.notices), Paragraph::Tone::Aside);
    for (const preference::QuestionResult& question : run.questions) {
        section.summary << preferenceSummary(question, table);
        appendBlocks(section.blocks, questionBlocks(question, study));
    }
    if (const qsizetype more = section.summary.size() - questionsInSummary; more > 1) {
        section.summary.resize(questionsInSummary);
        section.summary << Tr::tr("%n more question(s) follow below.", nullptr,
                                  static_cast<int>(more));
    }
    if (const Blocks tables = paperTableBlocks(run); !tables.empty()) {
        section.blocks.emplace_back(Heading{Tr::tr("The paper's tables")});
        appendBlocks(section.blocks, tables);
    }
    return section;
}

} // namespace playatlas::report
