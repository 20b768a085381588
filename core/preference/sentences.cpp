#include "core/preference/sentences.h"

#include "core/base/wording.h"

namespace playatlas::preference {
namespace {

constexpr double strongOrder = 0.6;

QString signedPoints(double difference) {
    const double points = std::round(100 * difference);
    const QString sign = points > 0 ? QStringLiteral("+") : QString(points < 0 ? "−" : "");
    return sign + formatNumber(std::abs(points));
}

QString tallyText(const Tally& tally) {
    const QString wins = formatCount(tally.wins);
    const QString chances = formatCount(tally.chances);
    const QString share = formatPercent(tally.share.value);
    //: Follows "was picked in". %3 is a share.
    return isMissing(tally.share.low)
               ? Tr::tr("%1 of %2 clear answers (%3)").arg(wins, chances, share)
               : Tr::tr("%1 of %2 clear answers (%3, likely %4)")
                     .arg(wins, chances, share, intervalText(tally.share));
}

Tally reversed(const Tally& tally) {
    const Estimate& share = tally.share;
    return {tally.chances - tally.wins,
            tally.chances,
            {1 - share.value, 1 - share.high, 1 - share.low, share.groups}};
}

QString predictiveSentence(const QuestionResult& question) {
    const QString accuracy = formatPercent(question.headline()->accuracy.value);
    const QString baseline = formatPercent(question.baseline.accuracy.value);
    const QString rival = baselineTitle(question.baseline);
    if (question.heldOut == HeldOut::Items || question.heldOut == HeldOut::LinkedEpisodes) {
        return Tr::tr("Predicts choices between new episodes %1 of the time, against %2 for %3.")
            .arg(accuracy, baseline, rival);
    }
    //: %3 is a simple rule, such as "always picking the first" or "tossing a coin".
    return Tr::tr("Predicts new players' choices %1 of the time, against %2 for %3.")
        .arg(accuracy, baseline, rival);
}

QString heldOutSentence(const QuestionResult& question) {
    const auto groups = static_cast<int>(question.groups);
    switch (question.heldOut) {
    case HeldOut::Players:
        return Tr::tr("Each of %n player(s) was predicted by a model that had never seen them.",
                      nullptr, groups);
    case HeldOut::LinkedEpisodes:
        return Tr::tr("No player is named, so %n group(s) of episodes that were compared with "
                      "each other were held out in turn.",
                      nullptr, groups);
    case HeldOut::Raters:
        return Tr::tr("Everyone judged the same episodes, so %n rater(s) were held out in turn. "
                      "The result holds for new people, not for new episodes.",
                      nullptr, groups);
    case HeldOut::Items:
        return Tr::tr("The same %n episode(s) were judged again and again, so episodes were held "
                      "out, and only pairs of two held-out episodes were tested.",
                      nullptr, groups);
    case HeldOut::BothPlayers:
        return Tr::tr("Pairs compare the episodes of %n different player(s), so each pair was "
                      "tested with both of its players held out.",
                      nullptr, groups);
    case HeldOut::Nothing:
        break;
    }
    return {};
}

} // namespace

QString learnerTitle(Learner learner) {
    return learner == Learner::Sparse ? Tr::tr("Sparse") : Tr::tr("Evolution");
}

QString learnerExplanation(Learner learner) {
    return learner == Learner::Sparse
               ? Tr::tr("Weighs all features at once and keeps the few that earn their place. "
                        "Quick, and usually the more accurate.")
               : Tr::tr("Breeds small neural networks and adds one feature at a time, as in the "
                        "paper. Slower.");
}

QString modelTitle(ModelKind kind) {
    const std::array titles{QStringLiteral("%1"), Tr::tr("%1, type as a feature"),
                            Tr::tr("%1, by type"), Tr::tr("%1, types only")};
    return titles.at(static_cast<std::size_t>(kind.types)).arg(learnerTitle(kind.learner));
}

QString intervalText(const Estimate& share) {
    return isMissing(share.low)
               ? QString()
               : Tr::tr("%1 to %2").arg(formatPercent(share.low), formatPercent(share.high));
}

QString differenceText(const Estimate& difference) {
    //: Percentage points, with their interval.
    return isMissing(difference.low)
               ? QString()
               : Tr::tr("%1 points (%2 to %3)")
                     .arg(signedPoints(difference.value), signedPoints(difference.low),
                          signedPoints(difference.high));
}

QString countsSentence(const AnswerCounts& counts) {
    return Tr::tr("Answers: %1 for A, %2 for B, %3 both and %4 neither.")
        .arg(formatCount(counts.a), formatCount(counts.b), formatCount(counts.both),
             formatCount(counts.neither));
}

QStringList variantSentences(const Facts& facts) {
    if (facts.variants.size() < 2) {
        return {};
    }
    const VariantTally& leader = facts.variants.front();
    // Of many variants, one that few people played will lead by luck.
    const VariantTally& surest =
        *std::ranges::max_element(facts.variants, {}, [](const VariantTally& own) {
            return std::fmax(0.0, own.tally.share.low);
        });
    QStringList sentences;
    if (facts.variants.size() == 2 && leader.tally.aboveHalf()) {
        sentences << Tr::tr("%1 won over %2: it was picked in %3.")
                         .arg(quoted(leader.name), quoted(facts.variants.back().name),
                              tallyText(leader.tally));
    } else if (clearsAmongMany(surest.tally.share, 0.5, facts.variants.size())) {
        sentences << Tr::tr("Of the variants, %1 won most clearly: it was picked in %2.")
                         .arg(quoted(surest.name), tallyText(surest.tally));
    } else {
        sentences << Tr::tr("No variant clearly won: the leader, %1, was picked in %2.")
                         .arg(quoted(leader.name), tallyText(leader.tally));
    }
    for (const VariantTally& variant : facts.variants) {
        if (variant.playedFirst >= 0.9) {
            sentences << Tr::tr("%1 was played first in %2 of its pairs, so its result cannot be "
                                "told apart from playing order.")
                             .arg(quoted(variant.name), formatPercent(variant.playedFirst));
            break;
        }
    }
    return sentences;
}

QString orderSentence(const Facts& facts) {
    const Tally& earlier = facts.earlier;
    if (earlier.chances == 0) {
        return Tr::tr("The playing order is not known, so its effect could not be checked.");
    }
    if (!earlier.aboveHalf() && !earlier.belowHalf()) {
        return Tr::tr("There is no sign that playing order mattered: the earlier game was picked "
                      "in %1.")
            .arg(tallyText(earlier));
    }
    return earlier.aboveHalf()
               ? Tr::tr("Playing order mattered: the earlier game was picked in %1.")
                     .arg(tallyText(earlier))
               : Tr::tr("Playing order mattered: the later game was picked in %1.")
                     .arg(tallyText(reversed(earlier)));
}

Verdict verdictOf(const QuestionResult& question) {
    if (!question.problem.isEmpty()) {
        return Verdict::Unanswerable;
    }
    if (question.heldOut == HeldOut::Nothing) {
        return Verdict::Unchecked;
    }
    if (question.models.empty()) {
        return Verdict::Pending;
    }
    if (question.headline()->predictive()) {
        return Verdict::Predictive;
    }
    if (question.baseline.accuracy.low > 0.5) {
        return question.baseline.rule == BaselineRule::Variant ? Verdict::VariantOnly
                                                               : Verdict::OrderOnly;
    }
    return Verdict::Chance;
}

QString verdictKey(Verdict verdict) {
    constexpr std::array keys{"pending", "unanswerable", "unchecked", "predictive",
                              "order",   "variant",      "chance"};
    return keys.at(static_cast<std::size_t>(verdict));
}

QString verdictTitle(Verdict verdict) {
    const std::array titles{
        Tr::tr("Waiting"),     Tr::tr("No model"),      Tr::tr("Cannot be checked"),
        Tr::tr("Predictable"), Tr::tr("Playing order"), Tr::tr("One variant wins"),
        Tr::tr("Chance")};
    return titles.at(static_cast<std::size_t>(verdict));
}

QString verdictSentence(const QuestionResult& question) {
    const Baseline& baseline = question.baseline;
    switch (verdictOf(question)) {
    case Verdict::Pending:
        return Tr::tr("No model has been learned yet.");
    case Verdict::Unanswerable:
        return question.problem;
    case Verdict::Unchecked:
        return Tr::tr("There is no accuracy: the answers come from %n player(s) or linked "
                      "group(s), and at least %1 are needed to test on some that a model has not "
                      "seen.",
                      nullptr, static_cast<int>(question.groups))
            .arg(formatCount(fewestGroups));
    case Verdict::Predictive:
        return predictiveSentence(question);
    case Verdict::OrderOnly:
        return (baseline.accuracy.value >= strongOrder
                    ? Tr::tr("Playing order explains most answers: %1 is right %2 of the time, and "
                             "nothing measured does clearly better.")
                    : Tr::tr("Only playing order matters, a little: %1 is right %2 of the time, "
                             "and nothing measured does clearly better."))
            .arg(baselineTitle(baseline), formatPercent(baseline.accuracy.value));
    case Verdict::VariantOnly:
        return Tr::tr("Most prefer %1, and nothing measured explains who differs.")
            .arg(quoted(baseline.variant));
    case Verdict::Chance:
        break;
    }
    const Estimate& accuracy = question.headline()->accuracy;
    if (accuracy.low > 0.5) {
        return Tr::tr("Not clearly better than a simple rule: right %1 of the time, against %2 for "
                      "%3. More answers could settle it.")
            .arg(formatPercent(accuracy.value), formatPercent(baseline.accuracy.value),
                 baselineTitle(baseline));
    }
    return Tr::tr("No better than chance: nothing measured predicts these choices.");
}

QString baselineTitle(const Baseline& baseline) {
    switch (baseline.rule) {
    case BaselineRule::Earlier:
        return Tr::tr("always picking the first");
    case BaselineRule::Later:
        return Tr::tr("always picking the later");
    case BaselineRule::Variant:
        return Tr::tr("always picking %1").arg(quoted(baseline.variant));
    case BaselineRule::Chance:
        break;
    }
    return Tr::tr("tossing a coin");
}

QString validationSentence(const QuestionResult& question) {
    QStringList sentences{heldOutSentence(question)};
    if (question.baseline.accuracy.value < 0.495) {
        sentences << Tr::tr(
            "The baseline's rule is chosen without them too, so it can fall below 50%.");
    }
    if (verdictOf(question) != Verdict::Predictive &&
        std::ranges::any_of(question.models, &ModelResult::predictive)) {
        sentences << Tr::tr("One model is narrowly ahead of the baseline, which among several "
                            "can be luck.");
    }
    return paragraph(sentences);
}

QString typesSentence(const QuestionResult& question) {
    const ModelResult* typed = question.perType();
    for (const Learner learner : allLearners) {
        typed = typed != nullptr ? typed : question.find({learner, TypeUse::Input});
    }
    if (typed == nullptr || isMissing(typed->typeGain.low)) {
        return {};
    }
    if (typed->typeGain.low == 0 && typed->typeGain.high == 0) {
        return Tr::tr("Player types make no difference to the accuracy.");
    }
    const QString change = differenceText(typed->typeGain);
    if (!typed->typesHelp()) {
        return Tr::tr("Player types do not clearly help: they change the accuracy by %1.")
            .arg(change);
    }
    return (typed->kind.types == TypeUse::PerType
                ? Tr::tr("Player types want different things: they change the accuracy by %1.")
                : Tr::tr("Player types help: they change the accuracy by %1."))
        .arg(change);
}

} // namespace playatlas::preference
