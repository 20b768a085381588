#include "ui/report/preferences_section_blocks.h"

#include "core/base/wording.h"
#include "core/preference/effect_sentences.h"
#include "core/preference/paper_tables.h"
#include "core/preference/run_comparison.h"
#include "core/preference/sentences.h"
#include "ui/figures/preference_figures.h"

namespace playatlas::report {
namespace {

std::vector<Cell> modelComparisonRow(const QString& question,
                                     const preference::ModelComparison& comparison,
                                     const Estimate& difference, const QString& firstRun,
                                     const QString& secondRun) {
    const QString first = modelTitle(comparison.first->kind);
    const QString second = modelTitle(comparison.second->kind);

    QString better =
        isMissing(difference.low) ? Tr::tr("Other folds") : Tr::tr("Neither", "of two runs");
    better = difference.low > 0 ? firstRun : better;
    better = difference.high < 0 ? secondRun : better;
    return {question,
            first == second ? first : Tr::tr("%1 against %2").arg(first, second),
            Cell::ofShare(comparison.first->accuracy.value),
            Cell::ofShare(comparison.second->accuracy.value),
            preference::differenceText(difference),
            better};
}

} // namespace

void addParagraph(Blocks& blocks, const QString& text, Paragraph::Tone tone) {
    if (!text.isEmpty()) {
        blocks.emplace_back(Paragraph{text, tone});
    }
}

void addPicture(Blocks& blocks, FigurePointer figure, const QString& caption) {
    if (figure) {
        blocks.emplace_back(Picture{std::move(figure), caption});
    }
}

Blocks answerFactBlocks(const preference::QuestionResult& question) {
    Blocks blocks;
    addParagraph(blocks, countsSentence(question.counts), Paragraph::Tone::Aside);
    addParagraph(blocks, paragraph(variantSentences(question.facts)));

    addParagraph(blocks, orderSentence(question.facts));
    return blocks;
}

Blocks accuracyBlocks(const preference::QuestionResult& question) {
    Blocks blocks;
    addPicture(blocks, accuracyFigure(question), validationSentence(question));
    addParagraph(blocks, typesSentence(question));
    return blocks;
}

Blocks effectBlocks(const preference::QuestionResult& question,
                    const preference::ModelResult& result, const Table& table) {
    Blocks blocks;
    addParagraph(blocks, effectsCaution(result),
                 result.effects.empty() ? Paragraph::Tone::Aside : Paragraph::Tone::Caution);
    if (result.predictive() && !result.effects.empty() && !result.typesHelp()) {
        addParagraph(blocks, effectSentence(result.model, result.effects.front(), table));
    }
    QStringList caption{
        Tr::tr("Each step is the usual difference between two compared games. A faint bar is "
               "small, or was selected in few folds, and may be chance.")};
    if (!result.model.types.isEmpty()) {
        caption << Tr::tr("A bar is for the average player, and its line spans the player types.");
    }
    addPicture(blocks, effectsFigure(question, result, table), paragraph(caption));
    return blocks;
}

Blocks effectByTypeBlocks(const preference::QuestionResult& question, const Study& study) {
    const preference::ModelResult* typed = question.perType();
    const FigurePointer figure = typed != nullptr ? effectsByTypeFigure(*typed, study) : nullptr;
    Blocks blocks;
    if (const QStringList wishes = typeWishes(question, study.table()); !wishes.isEmpty()) {
        blocks.emplace_back(Bullets{wishes});
    }
    if (figure && !typed->typesHelp()) {
        addParagraph(blocks,
                     Tr::tr("Weights for each type do not clearly predict better, so differences "
                            "between these columns may be chance."),
                     Paragraph::Tone::Aside);
    }
    addPicture(blocks, figure,
               Tr::tr("The chance that each type picks the game with this difference. A dot marks "
                      "a controllable feature."));
    return blocks;
}

Blocks paperTableBlocks(const preference::Run& run) {
    Blocks blocks;
    for (const QString& note : paperTableNotes(run)) {
        addParagraph(blocks, note,
                     blocks.empty() ? Paragraph::Tone::Caution : Paragraph::Tone::Aside);
    }
    for (const preference::PaperTable& table : paperTables(run)) {
        Listing listing{table.title,
                        QStringList{Tr::tr("Measure", "a statistic")} + table.questions};
        for (const preference::PaperTable::Row& row : table.rows) {
            std::vector<Cell>& cells = listing.rows.emplace_back(1, row.title);
            for (const double value : row.values) {
                Cell& cell = cells.emplace_back(row.text(value));
                cell.number = value;
                cell.percent = row.isShare;
            }
        }
        blocks.emplace_back(std::move(listing));
    }
    return blocks;
}

Blocks runComparisonBlocks(const KeptRun& first, const KeptRun& second) {
    Listing listing{{},
                    {Tr::tr("Question"), Tr::tr("Model"), first.title(), second.title(),
                     Tr::tr("Difference"), Tr::tr("Clearly better")}};
    for (const preference::QuestionResult& question : first.run.questions) {
        if (const preference::QuestionResult* rival = second.run.find(question.name)) {
            for (const preference::ModelComparison& comparison : compareModels(question, *rival)) {
                listing.rows.push_back(modelComparisonRow(
                    question.name, comparison, differenceBetween(question, *rival, comparison),
                    first.title(), second.title()));
            }
        }
    }
    if (listing.rows.empty()) {
        return {Paragraph{Tr::tr("These runs have no answered question in common.")}};
    }
    QStringList differences = settingDifferences(first.run, second.run);
    if (first.inputs.data != second.inputs.data) {
        differences << Tr::tr("The columns, their roles or the pairs changed between the runs.");
    }
    if (first.usesTypes() && second.usesTypes() && first.inputs.types != second.inputs.types) {
        differences << Tr::tr("The player types changed between the runs.");
    }
    Blocks blocks{differences.isEmpty()
                      ? Block(Paragraph{Tr::tr("Both runs had the same data and parameters.")})
                      : Block(Bullets{differences}),
                  std::move(listing)};
    addParagraph(blocks,
                 Tr::tr("A difference is measured answer by answer, with a 95% interval over "
                        "players. That needs the same answers in the same folds."),
                 Paragraph::Tone::Aside);
    addPicture(blocks, preference::runsFigure(first, second));
    return blocks;
}

} // namespace playatlas::report
