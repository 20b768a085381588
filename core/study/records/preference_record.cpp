#include "core/study/records/preference_record.h"

#include "core/preference/fitness_kernel.h"
#include "core/study/preference_work.h"
#include "core/study/records/preference_v1.h"

namespace playatlas::records {
namespace preferences_v1 {
namespace {

Interval stored(const Estimate& estimate) {
    return {estimate.value, estimate.low, estimate.high, estimate.groups};
}

Estimate restored(const Interval& record) {
    require(isMissing(record.low) || record.groups >= 2);
    return {record.value, record.low, record.high, record.groups};
}

preference::Learner learnerOf(std::uint8_t number) {
    return enumerator(number, preference::Learner::Evolution);
}

preference::TypeUse typeUseOf(std::uint8_t number) {
    return enumerator(number, preference::TypeUse::Only);
}

Settings stored(preference::Settings settings) {
    Settings record{.questions = settings.questions,
                    .learners =
                        each(settings.models, [](auto kind) { return byteOf(kind.learner); }),
                    .typeUses = each(settings.models, [](auto kind) { return byteOf(kind.types); }),
                    .replicate = byteOf(settings.replicate),
                    .seed = settings.seed};
    for (const preference::Parameter& parameter : parametersOf(settings)) {
        record.parameters.emplace_back(parameter.key);
        record.values.push_back(parameter.value());
    }
    return record;
}

preference::Settings restored(const Settings& record) {
    require(record.learners.size() == record.typeUses.size() &&
            record.parameters.size() == record.values.size());
    preference::Settings settings{.questions = record.questions.texts(),
                                  .models = {},
                                  .replicate = record.replicate != 0,
                                  .seed = record.seed};
    for (std::size_t index = 0; index < record.learners.size(); ++index) {
        settings.models.push_back(
            {learnerOf(record.learners[index]), typeUseOf(record.typeUses[index])});
    }
    const QStringList keys = record.parameters.texts();
    for (const preference::Parameter& parameter : parametersOf(settings)) {
        if (const qsizetype index = keys.indexOf(parameter.key); index >= 0) {
            const double value = record.values[index];
            require(value >= parameter.least && value <= parameter.most);
            parameter.set(value);
        }
    }
    return settings;
}

Model stored(const preference::Model& model) {
    const auto input = [](const preference::ModelInput& own) {
        return Input{byteOf(own.kind), own.column,     own.label,  byteOf(own.role),
                     own.scale.low,    own.scale.high, own.typical};
    };
    return {each(model.inputs, input),
            byteOf(model.hiddenNeurons),
            model.weights,
            model.sharpness,
            model.types,
            each(model.deviations, [](const auto& own) { return List<double>(own); }),
            model.typicalShares};
}

preference::Model restored(const Model& record) {
    const std::size_t inputs = record.inputs.size();
    require(record.weights.size() == preference::weightCount(inputs, record.hiddenNeurons) &&
            record.deviations.size() == record.types.size() &&
            record.typicalShares.size() == record.types.size());
    const auto input = [](const Input& own) {
        require(own.typical >= 0 && own.typical <= 1);
        return preference::ModelInput{enumerator(own.kind, preference::InputKind::PlayedLater),
                                      own.column.text(),
                                      own.label.text(),
                                      enumerator(own.role, Role::Ignore),
                                      {own.low, own.high},
                                      own.typical};
    };
    const auto deviation = [&](const List<double>& own) -> std::vector<double> {
        require(own.size() == inputs);
        return own;
    };
    return {each(record.inputs, input), record.hiddenNeurons, record.weights,
            record.sharpness,           record.types.texts(), each(record.deviations, deviation),
            record.typicalShares};
}

Result stored(const preference::ModelResult& result) {
    const auto effect = [](const preference::Effect& own) {
        return Effect{own.input, own.step, own.logOdds, own.byType, own.strength, own.folds};
    };
    const preference::Curves& curves = result.curves;
    return {byteOf(result.kind.learner),
            byteOf(result.kind.types),
            stored(result.model),
            each(result.effects, effect),
            curves.features,
            curves.selectionScore,
            curves.bestFitness,
            curves.meanFitness,
            each(result.credits, [](double credit) { return byteOf(2 * credit); }),
            stored(result.accuracy),
            stored(result.gain),
            stored(result.typeGain)};
}

preference::ModelResult restored(const Result& record, std::size_t comparisons) {
    require(record.selected.size() == record.selectionScore.size() &&
            (record.halfCredits.empty() || record.halfCredits.size() == comparisons));
    const auto effect = [&](const Effect& own) {
        require(own.input < record.model.inputs.size() &&
                own.byType.size() == record.model.types.size());
        return preference::Effect{own.input,  own.step,     own.logOdds,
                                  own.byType, own.strength, own.folds};
    };
    return {{learnerOf(record.learner), typeUseOf(record.typeUse)},
            restored(record.model),
            each(record.effects, effect),
            preference::Curves{record.selected.texts(), record.selectionScore, record.bestFitness,
                               record.meanFitness},
            each(record.halfCredits, [](std::uint8_t halves) { return halves / 2.0; }),
            restored(record.accuracy),
            restored(record.gain),
            restored(record.typeGain)};
}

Tally stored(const preference::VariantTally& variant) {
    const preference::Tally& tally = variant.tally;
    return {variant.name, tally.wins, tally.chances, stored(tally.share), variant.playedFirst};
}

preference::VariantTally restored(const Tally& record) {
    return {record.variant.text(),
            {record.wins, record.chances, restored(record.share)},
            record.playedFirst};
}

Question stored(const preference::QuestionResult& question) {
    const preference::AnswerCounts& counts = question.counts;
    Question record{question.name,
                    {counts.a, counts.b, counts.both, counts.neither},
                    question.problem,
                    stored(preference::VariantTally{.tally = question.facts.earlier}),
                    each(question.facts.variants, [](const auto& own) { return stored(own); }),
                    byteOf(question.heldOut),
                    question.groups,
                    question.folds,
                    {},
                    question.fingerprint,
                    byteOf(question.baseline.rule),
                    question.baseline.variant,
                    stored(question.baseline.accuracy),
                    each(question.models, [](const auto& own) { return stored(own); }),
                    byteOf(question.headlineIndex)};
    for (const preference::Units units : question.units) {
        record.units.insert(record.units.end(), {units.first, units.second});
    }
    if (const auto& replication = question.replication) {
        for (const auto& table : {replication->tableTwo, replication->tableThree}) {
            record.selectionScores.insert(
                record.selectionScores.end(),
                {table.plain, table.withTypes, table.pValue, table.typesOnly});
        }
        record.replicationProblem = replication->problem;
    }
    return record;
}

preference::QuestionResult restored(const Question& record) {
    const List<double>& scores = record.selectionScores;
    require(record.counts.size() == 4 && (scores.empty() || scores.size() == 8) &&
            (record.headline == 0 || record.headline < record.results.size()));
    preference::QuestionResult question{
        record.name.text(),
        {record.counts[0], record.counts[1], record.counts[2], record.counts[3]},
        record.problem.text(),
        preference::Facts{restored(record.earlier).tally,
                          each(record.variants, [](const Tally& own) { return restored(own); })},
        enumerator(record.heldOut, preference::HeldOut::BothPlayers),
        record.groups,
        record.folds,
        {},
        record.fingerprint,
        preference::Baseline{enumerator(record.baselineRule, preference::BaselineRule::Variant),
                             record.baselineVariant.text(), restored(record.baseline)},
        each(record.results,
             [&](const Result& own) { return restored(own, record.units.size() / 2); }),
        record.headline};
    for (std::size_t index = 0; index + 1 < record.units.size(); index += 2) {
        question.units.push_back({record.units[index], record.units[index + 1]});
    }
    if (!scores.empty()) {
        question.replication = {{scores[0], scores[1], scores[2], scores[3]},
                                {scores[4], scores[5], scores[6], scores[7]},
                                record.replicationProblem.text()};
    }
    return question;
}

Run stored(const KeptRun& kept) {
    const preference::Run& run = kept.run;
    return {kept.number,
            byteOf(kept.finished),
            kept.inputs.data,
            kept.inputs.types,
            stored(run.settings),
            run.orderColumn,
            run.variantColumn,
            run.notices,
            each(run.questions, [](const auto& own) { return stored(own); })};
}

KeptRunPointer restored(const Run& record) {
    require(record.number > 0 && !record.questions.empty());
    return std::make_shared<const KeptRun>(
        KeptRun{record.number,
                record.finished != 0,
                {record.dataFingerprint, record.typesFingerprint},
                {restored(record.settings), record.orderColumn.text(), record.variantColumn.text(),
                 record.notices.texts(),
                 each(record.questions, [](const Question& own) { return restored(own); })}});
}

Work stored(const PreferenceWork& work) {
    const auto choice = [](const preference::ColumnChoice& own) {
        return own ? QStringList{*own} : QStringList();
    };
    Work record{.order = choice(work.recipe.order),
                .variant = choice(work.recipe.variant),
                .learners = each(work.choices.learners, byteOf),
                .typeUses = each(work.choices.typeUses, byteOf),
                .settings = stored(work.choices.settings),
                .runs = each(work.runs, [](const KeptRunPointer& own) { return stored(*own); })};
    for (const preference::Rating& rating : work.recipe.ratings) {
        record.ratings.emplace_back(rating.column);
        record.highestWins.push_back(byteOf(rating.highestWins));
    }
    return record;
}

PreferenceWork restored(const Work& record) {
    require(record.ratings.size() == record.highestWins.size());
    const auto choice = [](const Texts& own) {
        return own.empty() ? std::nullopt : std::optional(own.front().text());
    };
    PreferenceWork work{preference::PairRecipe{{}, choice(record.order), choice(record.variant)},
                        {each(record.learners, learnerOf), each(record.typeUses, typeUseOf),
                         restored(record.settings)}};
    for (std::size_t index = 0; index < record.ratings.size(); ++index) {
        work.recipe.ratings.push_back(
            {record.ratings[index].text(), record.highestWins[index] != 0});
    }
    for (const Run& run : record.runs) {
        require(run.number >= work.nextNumber());
        work.runs.push_back(restored(run));
    }
    return work;
}

} // namespace
} // namespace preferences_v1

Section preferenceSection(const PreferenceWork& work) {
    return pack("preferences", 1, preferences_v1::stored(work));
}

std::shared_ptr<const PreferenceWork> readPreferenceSection(const Section& section) {
    requireVersion(section.version, 1);
    return std::make_shared<const PreferenceWork>(
        preferences_v1::restored(unpack<preferences_v1::Work>(section)));
}

} // namespace playatlas::records
