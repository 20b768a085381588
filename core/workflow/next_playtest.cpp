#include "core/workflow/next_playtest.h"

#include "core/base/error.h"
#include "core/base/fingerprint.h"
#include "core/base/indices.h"
#include "core/base/wording.h"
#include "core/preference/evidence.h"
#include "core/preference/facts.h"
#include "core/preference/features.h"
#include "core/study/preference_work.h"
#include "core/table/cells.h"
#include "core/table/names.h"
#include "core/workflow/deploy.h"

#include <QSet>

namespace playatlas {
namespace {

using Verdict = FollowUp::Verdict;

std::uint64_t fingerprintOfFindings(const GameModel& model) {
    Fingerprint print;
    if (model.map) {
        print.add(model.map->weights.cells)
            .add(model.types.ofNeuron)
            .add(model.types.names().join(u'\n'));
    }
    for (const GameModel::Preference& one : model.preferences) {
        print.add(one.question).add(one.model.weights);
    }
    for (const GameModel::Rule& one : model.rules) {
        print.add(one.rule.text()).add(one.confidence);
    }
    return print.value();
}

Estimate shareOfType(const Column& types, std::int32_t type, const Players& players) {
    std::vector<double> isOfType(types.size());
    std::ranges::transform(types.codes(), isOfType.begin(),
                           [type](std::int32_t code) { return code == type ? 1.0 : 0.0; });
    return meanOverGroups(isOfType, players.ofRow);
}

/// `hits` has a 1 for each success, and `base` what a success would have been worth by default.
void judge(FollowUp::Check& check, const std::vector<double>& hits, const std::vector<double>& base,
           const std::vector<std::uint32_t>& players) {
    // With fewer, an interval can have no width at all.
    constexpr std::size_t fewestPlayers = 5;
    std::vector<double> gains(hits.size());
    std::ranges::transform(hits, base, gains.begin(), std::minus());
    const Estimate gain = meanOverGroups(gains, players);
    check.after = meanOverGroups(hits, players);
    check.after.low = std::clamp(check.after.low, 0.0, 1.0);
    check.after.high = std::clamp(check.after.high, 0.0, 1.0);
    check.baseAfter = summarise(base).mean;
    check.verdict = Verdict::Unclear;
    if (gain.groups >= fewestPlayers && gain.low > 0) {
        check.verdict = Verdict::Held;
    } else if (gain.groups >= fewestPlayers && gain.high < check.before - check.baseBefore) {
        check.verdict = Verdict::Failed;
    }
}

/// Runs the test; what the new data does not allow leaves the finding untested.
template <typename Test>
FollowUp::Check checked(FollowUp::Check check, const Test& test) {
    try {
        test(check);
    } catch (const Error& error) {
        check.problem = error.message();
    }
    return check;
}

/// From that question's ratings alone, since the new playtest may not have asked the others.
preference::Evidence evidenceOn(const QString& question, preference::PairRecipe recipe,
                                const Study& next) {
    std::erase_if(recipe.ratings, [&](const preference::Rating& rating) {
        return nameKey(rating.column) != nameKey(question);
    });
    return preference::gatherEvidence(next.table(), next.answers ? next.answers->pairs : Pairs(),
                                      recipe);
}

void testPreference(FollowUp::Check& check, const GameModel& model,
                    const preference::Model& learned, const Table& table,
                    const preference::Evidence& evidence) {
    const auto question = std::ranges::find_if(evidence.pairs.questions, [&](const Question& one) {
        return nameKey(one.name) == nameKey(check.name);
    });
    const Players players = table.players();
    const preference::Comparisons answers =
        question == evidence.pairs.questions.end()
            ? preference::Comparisons()
            : preference::clearAnswers(evidence.pairs, *question, players).comparisons;
    if (answers.empty()) {
        throw Error(Tr::tr("The new playtest has no clear answer to it."));
    }
    const auto shares = model.map ? preference::TypeShares(table.named(model.typeColumn), players)
                                  : preference::TypeShares();
    std::vector<double> credits = preference::logOddsOfAnswers(learned, table, shares, answers);
    std::ranges::transform(credits, credits.begin(), preference::creditFor);
    const std::vector<std::uint32_t> all = indicesBelow(answers.size());
    std::vector<std::uint32_t> raters(answers.size());
    std::ranges::transform(answers, raters.begin(),
                           [&](const auto& answer) { return players.ofRow[answer.preferred]; });
    judge(check, credits,
          preference::testBaseline(answers, {{all, all}}, evidence.variants).credits, raters);
    // A baseline that happened to do badly is beaten by tossing coins.
    if (check.verdict == Verdict::Held && check.after.low <= 0.5) {
        check.verdict = Verdict::Unclear;
    }
}

void testRule(FollowUp::Check& check, const rules::PortableRule& rule, const Table& table,
              const Players& players) {
    const RowSet concluded = rowsMeeting(rule.outcome, table);
    RowSet rated = RowSet::all(table.rowCount());
    for (const rules::Condition& condition : rule.outcome) {
        rated &= rowsWithCell(table.named(condition.name.column));
    }
    std::vector<double> hits;
    std::vector<std::uint32_t> who;
    for (const std::uint32_t row : (rowsMeeting(rule.premise, table) &= rated).rows()) {
        hits.push_back(concluded.contains(row) ? 1 : 0);
        who.push_back(players.ofRow[row]);
    }
    if (hits.empty()) {
        throw Error(Tr::tr("No rated episode of the new playtest meets its conditions."));
    }
    judge(check, hits,
          std::vector(hits.size(),
                      static_cast<double>(concluded.count()) / static_cast<double>(rated.count())),
          who);
}

QSet<QString> playerNames(const Table& table) {
    QSet<QString> names;
    const bool named = !table.withRole(Role::Player).empty();
    for (std::size_t row = 0; named && row < table.rowCount(); ++row) {
        names << table.playerName(row);
    }
    return names;
}

QString checksSentence(const QString& subject, const std::vector<FollowUp::Check>& checks) {
    QStringList parts;
    for (const Verdict verdict :
         {Verdict::Held, Verdict::Failed, Verdict::Unclear, Verdict::Untested}) {
        if (const auto count = std::ranges::count(checks, verdict, &FollowUp::Check::verdict);
            count > 0) {
            parts << Tr::tr("%1 %2", "a count, and the title of what is counted")
                         .arg(formatCount(count), midSentence(verdictTitle(verdict)));
        }
    }
    //: Such as "Of 3 rules: 2 held up and 1 unclear."
    return Tr::tr("Of %1: %2.").arg(subject, listInWords(parts));
}

} // namespace

FollowUp followUpOn(const Study& study, const Study& next, const Progress& progress) {
    const GameModel model = gameModelOf(study);
    if (next.table().rowCount() == 0) {
        throw Error(Tr::tr("The new playtest has no episodes."));
    }
    const Table table = withModelTypes(model, next.table(), progress.part(0, 0.4));
    const Players players = table.players();
    FollowUp followUp{
        next.episodes->fileName, fingerprintOfFindings(model), table.rowCount(), players.count,
        static_cast<std::uint64_t>((playerNames(table) & playerNames(study.table())).size())};
    if (model.map) {
        followUp.bestMatches = map::placeRows(*model.map, table, progress.part(0.4, 0.8));
        const Column before = *playerTypeColumn(study);
        const Players playersBefore = study.table().players();
        for (std::int32_t type = 0; const QString& name : model.types.names()) {
            followUp.types.push_back({name, shareOfType(before, type, playersBefore),
                                      shareOfType(table.named(model.typeColumn), type, players)});
            ++type;
        }
    }
    for (const GameModel::Preference& one : model.preferences) {
        progress.check();
        followUp.preferences.push_back(
            checked({one.question, one.accuracy, one.baseline}, [&](FollowUp::Check& check) {
                testPreference(check, model, one.model, table,
                               evidenceOn(one.question, pairRecipe(study), next));
            }));
    }
    for (const GameModel::Rule& one : model.rules) {
        followUp.rules.push_back(
            checked({one.rule.text(), one.confidence, one.baseRate},
                    [&](FollowUp::Check& check) { testRule(check, one.rule, table, players); }));
    }
    return followUp;
}

bool isFollowUpOutOfDate(const Study& study) {
    try {
        return study.followUp->model != fingerprintOfFindings(gameModelOf(study));
    } catch (const Error&) {
        return true;
    }
}

QString verdictTitle(Verdict verdict) {
    const std::array titles{Tr::tr("Not tested"), Tr::tr("Unclear"), Tr::tr("Held up"),
                            Tr::tr("Did not hold")};
    return titles.at(static_cast<std::size_t>(verdict));
}

QStringList followUpSentences(const FollowUp& followUp) {
    QStringList sentences{Tr::tr("The findings were tested on %1: %2 from %n player(s).", nullptr,
                                 static_cast<int>(followUp.players))
                              .arg(followUp.fileName, Tr::tr("%n episode(s)", nullptr,
                                                             static_cast<int>(followUp.episodes)))};
    if (followUp.returningPlayers > 0) {
        sentences << Tr::tr(
            "%n player name(s) also occur in the first playtest. If those are the same "
            "people, this is an easier test than new players would be.",
            nullptr, static_cast<int>(followUp.returningPlayers));
    }
    QStringList shifts;
    for (const FollowUp::TypeShare& type : followUp.types) {
        if (type.shifted()) {
            shifts << Tr::tr("%1 from %2 to %3")
                          .arg(quoted(type.name), formatPercent(type.before.value),
                               formatPercent(type.after.value));
        }
    }
    if (!followUp.types.empty()) {
        sentences << (shifts.isEmpty()
                          ? Tr::tr("No type's share moved by more than chance would explain.")
                          : Tr::tr("The types' shares moved: %1.").arg(listInWords(shifts)));
    }
    if (!followUp.preferences.empty()) {
        sentences << checksSentence(Tr::tr("%n preference model(s)", nullptr,
                                           static_cast<int>(followUp.preferences.size())),
                                    followUp.preferences);
    }
    if (!followUp.rules.empty()) {
        sentences << checksSentence(
            Tr::tr("%n rule(s)", nullptr, static_cast<int>(followUp.rules.size())), followUp.rules);
    }
    return sentences;
}

} // namespace playatlas
