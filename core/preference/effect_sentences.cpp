#include "core/preference/effect_sentences.h"

#include "core/base/wording.h"

namespace playatlas::preference {
namespace {

constexpr qsizetype effectsNamed = 3;
/// Weaker effects, of under 57 to 43, are not worth a sentence.
constexpr double notableLogOdds = 0.3;

QString stepAmount(const ModelInput& input, const Effect& effect, const Table& table) {
    const QString unit = table.wordsFor(input.column).unit;
    const QString amount = formatNumber(effect.step, 2);
    return unit.isEmpty() ? amount : Tr::tr("%1 %2").arg(amount, unit);
}

QString wishText(const ModelInput& input, bool more, const Table& table) {
    if (input.kind == InputKind::PlayedLater) {
        return more ? Tr::tr("a later place in the playing order")
                    : Tr::tr("an earlier place in the playing order");
    }
    const QString title = quoted(inputTitle(input, table));
    if (input.kind == InputKind::Number) {
        return (more ? Tr::tr("higher %1") : Tr::tr("lower %1")).arg(title);
    }
    return more ? title : Tr::tr("not %1").arg(title);
}

QString strongestText(const QuestionResult& question, const ModelResult& result, const Table& table,
                      const std::function<double(const Effect&)>& logOddsOf) {
    QStringList wishes;
    for (const Effect& effect : result.effects) {
        const double logOdds = logOddsOf(effect);
        if (isFirm(effect, question) && std::abs(logOdds) >= notableLogOdds) {
            wishes << wishText(result.model.inputs[effect.input], logOdds > 0, table);
        }
    }
    return listInWords(wishes.mid(0, effectsNamed));
}

} // namespace

bool isFirm(const Effect& effect, const QuestionResult& question) {
    const auto notable = [](double logOdds) { return std::abs(logOdds) >= notableLogOdds; };
    return 2 * effect.folds > question.folds &&
           (notable(effect.logOdds) || std::ranges::any_of(effect.byType, notable));
}

QString inputTitle(const ModelInput& input, const Table& table) {
    if (input.kind == InputKind::PlayedLater) {
        return Tr::tr("Played later");
    }
    const QString title = table.wordsFor(input.column).title;
    return input.kind == InputKind::Number ? title : Tr::tr("%1 = %2").arg(title, input.label);
}

QString effectTitle(const Model& model, const Effect& effect, const Table& table) {
    const ModelInput& input = model.inputs[effect.input];
    return input.kind == InputKind::Number
               ? Tr::tr("%1 +%2").arg(inputTitle(input, table), stepAmount(input, effect, table))
               : inputTitle(input, table);
}

QString effectSentence(const Model& model, const Effect& effect, const Table& table) {
    const ModelInput& input = model.inputs[effect.input];
    const QString chance = formatPercent(logistic(effect.logOdds));
    const QString title = quoted(table.wordsFor(input.column).title);
    if (input.kind == InputKind::PlayedLater) {
        return Tr::tr("Of two like games, the later one is picked %1 of the time.").arg(chance);
    }
    if (input.kind == InputKind::Number) {
        return Tr::tr("Of two like games, the one with %1 higher by %2 is picked %3 of the time.")
            .arg(title, stepAmount(input, effect, table), chance);
    }
    return Tr::tr("Of two like games, the one whose %1 is %2 is picked %3 of the time.")
        .arg(title, quoted(input.label), chance);
}

QString effectsCaution(const ModelResult& model) {
    if (model.effects.empty()) {
        return Tr::tr("No feature earned a place in this model.");
    }
    if (isMissing(model.accuracy.value)) {
        return Tr::tr(
            "These features describe the answers given, and may not hold for anyone else.");
    }
    return model.predictive() ? QString()
                              : Tr::tr("This model does not clearly beat the baseline, so do not "
                                       "act on its features. They may be chance.");
}

QString leadingEffectsText(const QuestionResult& question, const ModelResult& model,
                           const Table& table) {
    return strongestText(question, model, table, &Effect::logOdds);
}

QStringList typeWishes(const QuestionResult& question, const Table& table) {
    const ModelResult* typed = question.perType();
    QStringList sentences;
    for (qsizetype type = 0;
         typed != nullptr && typed->typesHelp() && type < typed->model.types.size(); ++type) {
        const QString wishes = strongestText(question, *typed, table,
                                             [&](const Effect& own) { return own.byType[type]; });
        if (typed->model.typicalShares[type] > 0 && !wishes.isEmpty()) {
            //: %1 is a player type, and %2 a list such as "higher speed and lower damage".
            sentences << Tr::tr("%1 players pick the game with %2.")
                             .arg(quoted(typed->model.types[type]), wishes);
        }
    }
    return sentences;
}

} // namespace playatlas::preference
