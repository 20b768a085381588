#include "ui/figures/preference_figures.h"

#include "core/base/wording.h"
#include "core/preference/effect_sentences.h"
#include "core/preference/run_comparison.h"
#include "core/preference/sentences.h"
#include "core/study/map_work.h"
#include "ui/figures/chance_grid.h"
#include "ui/figures/row_chart.h"
#include "ui/figures/xy_chart.h"

namespace playatlas::preference {
namespace {

constexpr std::size_t effectsDrawn = 10;
constexpr double curveHeight = 140;

std::shared_ptr<IntervalChart> shareChart(const QString& axisTitle) {
    auto chart = std::make_shared<IntervalChart>();
    chart->axisTitle = axisTitle;
    chart->percent = true;
    chart->minimum = 0;
    chart->maximum = 1;
    chart->reference = 0.5;
    return chart;
}

IntervalChart::Row estimateRow(const QString& label, const Estimate& share) {
    const QString value = formatPercent(share.value);
    return {label, share.value, share.low, share.high,
            share.low < share.high ? Tr::tr("%1 (%2)").arg(value, intervalText(share)) : value};
}

std::shared_ptr<IntervalChart> accuracyChart() {
    auto chart = shareChart(Tr::tr("Held-out accuracy, with 95% intervals"));
    chart->axisExplanation =
        Tr::tr("The held-out accuracy: the share of answers that a model predicts, among players "
               "whom it did not learn from. The true share probably lies along the line.");
    return chart;
}

QString answersNote(const AnswerCounts& counts) {
    return counts.both + counts.neither == 0
               ? Tr::tr("%1 A, %2 B").arg(formatCount(counts.a), formatCount(counts.b))
               : Tr::tr("%1 A, %2 B, %3 both, %4 neither")
                     .arg(formatCount(counts.a), formatCount(counts.b), formatCount(counts.both),
                          formatCount(counts.neither));
}

/// Starts the scale at a round share below every interval.
void fitAccuracyScale(IntervalChart& chart) {
    double lowest = 0.45;
    for (const IntervalChart::Row& row : chart.rows) {
        lowest = std::fmin(lowest, row.low);
    }
    chart.minimum = std::floor(10 * lowest) / 10;
}

std::span<const Effect> strongest(const ModelResult& result) {
    return std::span(result.effects).first(std::min(effectsDrawn, result.effects.size()));
}

/// The types that have players among the answers.
std::vector<std::size_t> typesPresent(const Model& model) {
    std::vector<std::size_t> types;
    for (std::size_t type = 0; type < model.typicalShares.size(); ++type) {
        if (model.typicalShares[type] > 0) {
            types.push_back(type);
        }
    }
    return types;
}

QList<QPointF> fromOne(const std::vector<double>& values) {
    QList<QPointF> points;
    for (const double value : values) {
        points << QPointF(static_cast<double>(points.size() + 1), value);
    }
    return points;
}

std::shared_ptr<XyChart> curveChart(const QString& x, const QString& y, std::size_t steps) {
    auto chart = std::make_shared<XyChart>();
    chart->height = curveHeight;
    chart->x = {x, 0.8, static_cast<double>(steps) + 0.2, false, true};
    chart->y = {y, 0.4, 1.0, true};
    return chart;
}

} // namespace

FigurePointer answersFigure(const std::vector<std::pair<QString, AnswerCounts>>& questions) {
    auto chart = std::make_shared<StackedBarChart>();
    const Colours& colours = Colours::light();
    chart->legend = {
        {Tr::tr("A"), colours.positive, Tr::tr("The pair's first episode was picked.")},
        {Tr::tr("B"), colours.negative, Tr::tr("The pair's second episode was picked.")},
        {Tr::tr("Both"), neutralGrey},
        {Tr::tr("Neither"), withAlpha(neutralGrey, 0.4)}};
    for (const auto& [name, counts] : questions) {
        chart->rows.push_back(
            {name,
             {static_cast<double>(counts.a), static_cast<double>(counts.b),
              static_cast<double>(counts.both), static_cast<double>(counts.neither)},
             answersNote(counts)});
    }
    return questions.empty() ? nullptr : chart;
}

FigurePointer variantsFigure(const Facts& facts) {
    const auto chart = shareChart(Tr::tr("Picked when set against another variant"));
    for (const VariantTally& variant : facts.variants) {
        IntervalChart::Row row = estimateRow(variant.name, variant.tally.share);
        row.note =
            Tr::tr("%1 of %2, %3")
                .arg(formatCount(variant.tally.wins), formatCount(variant.tally.chances), row.note);
        chart->rows.push_back(row);
    }
    return facts.variants.size() < 3 ? nullptr : chart;
}

FigurePointer accuracyFigure(const QuestionResult& question) {
    if (question.heldOut == HeldOut::Nothing || question.models.empty()) {
        return nullptr;
    }
    const auto chart = accuracyChart();
    for (const ModelResult& model : question.models) {
        chart->rows.push_back(estimateRow(modelTitle(model.kind), model.accuracy));
        chart->rows.back().faint = !model.predictive();
        chart->rows.back().explanation = learnerExplanation(model.kind.learner);
    }
    chart->rows.push_back(estimateRow(Tr::tr("Baseline: %1").arg(baselineTitle(question.baseline)),
                                      question.baseline.accuracy));
    chart->rows.back().colour = neutralGrey;
    chart->rows.back().explanation =
        Tr::tr("The best guess that needs no model. A model is of use only if it beats this.");
    chart->reference = question.baseline.accuracy.value;
    fitAccuracyScale(*chart);
    return chart;
}

FigurePointer effectsFigure(const QuestionResult& question, const ModelResult& result,
                            const Table& table) {
    std::vector<IntervalChart::Row> controllable;
    std::vector<IntervalChart::Row> others;
    for (const Effect& effect : strongest(result)) {
        const double chance = logistic(effect.logOdds);
        IntervalChart::Row row{.label = effectTitle(result.model, effect, table),
                               .value = chance,
                               .note = chanceText(chance),
                               .faint = !result.predictive() || !isFirm(effect, question),
                               .explanation = effectSentence(result.model, effect, table)};
        for (const std::size_t type : typesPresent(result.model)) {
            row.low = std::fmin(row.low, logistic(effect.byType[type]));
            row.high = std::fmax(row.high, logistic(effect.byType[type]));
        }
        if (question.folds > 0) {
            row.note = Tr::tr("%1, in %2 of %n fold(s)", nullptr, static_cast<int>(question.folds))
                           .arg(row.note, formatCount(effect.folds));
            row.explanation =
                paragraph({row.explanation,
                           Tr::tr("Each fold learns the model anew without some of the players. A "
                                  "feature that all folds keep does not hang on a few of them.")});
        }
        (result.model.inputs[effect.input].role == Role::Controllable ? controllable : others)
            .push_back(row);
    }
    const auto chart =
        shareChart(Tr::tr("Chance of being picked over a game that is otherwise alike"));
    chart->bars = true;
    const auto add = [&](const QString& heading, const std::vector<IntervalChart::Row>& rows) {
        if (!controllable.empty() && !rows.empty()) {
            chart->rows.push_back({.label = heading, .heading = true});
        }
        chart->rows.append_range(rows);
    };
    add(Tr::tr("Controllable: you can change these"), controllable);
    add(Tr::tr("Other features"), others);
    return result.effects.empty() ? nullptr : chart;
}

std::vector<QColor> coloursOfTypes(const Model& model, const Study& study) {
    const QStringList names = study.map ? study.map->types.names() : QStringList();
    std::vector<QColor> colours;
    for (const QString& name : model.types) {
        const qsizetype index = names.indexOf(name);
        colours.push_back(index < 0 ? neutralGrey : QColor(study.map->types.types[index].colour));
    }
    return colours;
}

FigurePointer effectsByTypeFigure(const ModelResult& result, const Study& study) {
    const Model& model = result.model;
    const std::vector<QColor> colours = coloursOfTypes(model, study);
    const std::vector<std::size_t> types = typesPresent(model);
    auto grid = std::make_shared<ChanceGrid>();
    for (const std::size_t type : types) {
        grid->columns.push_back({model.types[static_cast<qsizetype>(type)], colours[type]});
    }
    for (const Effect& effect : strongest(result)) {
        const QString title = effectTitle(model, effect, study.table());
        const bool controllable = model.inputs[effect.input].role == Role::Controllable;
        grid->rows.push_back({controllable ? Tr::tr("• %1").arg(title) : title});
        for (const std::size_t type : types) {
            grid->rows.back().chances.push_back(logistic(effect.byType[type]));
        }
    }
    return types.empty() || grid->rows.empty() ? nullptr : grid;
}

FigurePointer whatIfFigure(const Model& model, std::span<const double> values,
                           const std::vector<QColor>& typeColours) {
    const auto chart = shareChart(Tr::tr("Chance of being picked over a typical game"));
    chart->bars = true;
    const auto add = [&](const QString& name, const std::vector<double>& shares, QColor colour) {
        const double chance = chanceOverTypical(model, values, shares);
        // Padded, so that the scale stays still while a slider moves.
        chart->rows.push_back({.label = name,
                               .value = chance,
                               .note = chanceText(chance).rightJustified(4, u'\u2007'),
                               .colour = colour});
    };
    for (const std::size_t type : typesPresent(model)) {
        add(model.types[static_cast<qsizetype>(type)], model.sharesOfType(type), typeColours[type]);
    }
    add(Tr::tr("All players"), model.typicalShares, model.types.isEmpty() ? QColor() : neutralGrey);
    return chart;
}

FigurePointer fitnessFigure(const Curves& curves) {
    const auto chart = curveChart(Tr::tr("Generation: best and mean (dashed)"), Tr::tr("Fitness"),
                                  curves.bestFitness.size());
    chart->series = {{{}, Series::Shape::LineWithPoints, fromOne(curves.bestFitness)},
                     {{}, Series::Shape::DashedLine, fromOne(curves.meanFitness), {}, neutralGrey}};
    return curves.bestFitness.empty() ? nullptr : chart;
}

FigurePointer selectionFigure(const Curves& curves) {
    const auto chart = curveChart(Tr::tr("Selection score by number of features"), Tr::tr("Score"),
                                  std::max<std::size_t>(6, curves.selectionScore.size()));
    chart->series = {{{}, Series::Shape::LineWithPoints, fromOne(curves.selectionScore)}};
    return curves.selectionScore.empty() ? nullptr : chart;
}

FigurePointer runsFigure(const KeptRun& first, const KeptRun& second) {
    const auto chart = accuracyChart();
    chart->legend = {{first.title(), categoryColour(0)}, {second.title(), categoryColour(1)}};
    for (const QuestionResult& question : first.run.questions) {
        const QuestionResult* rival = second.run.find(question.name);
        if (rival == nullptr || question.heldOut == HeldOut::Nothing) {
            continue;
        }
        chart->rows.push_back({.label = question.name, .heading = true});
        for (const ModelComparison& comparison : compareModels(question, *rival)) {
            const auto add = [&](const ModelResult& model, const QString& label, std::size_t run) {
                chart->rows.push_back(estimateRow(label, model.accuracy));
                chart->rows.back().colour = categoryColour(run);
            };
            const ModelKind kind = comparison.second->kind;
            add(*comparison.first, modelTitle(comparison.first->kind), 0);
            add(*comparison.second, kind == comparison.first->kind ? QString() : modelTitle(kind),
                1);
        }
    }
    fitAccuracyScale(*chart);
    return chart->rows.empty() ? nullptr : chart;
}

} // namespace playatlas::preference
