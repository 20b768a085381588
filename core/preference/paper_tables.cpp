#include "core/preference/paper_tables.h"

#include "core/base/wording.h"

namespace playatlas::preference {
namespace {

PaperTable paperTable(const Run& run, QString title, SelectionScores Replication::* which) {
    PaperTable table{std::move(title),
                     {},
                     {{Tr::tr("SLP, selection score")},
                      {Tr::tr("SLP+ESOM, selection score")},
                      {Tr::tr("p-value"), {}, false},
                      {Tr::tr("SLP on types only, selection score")},
                      {Tr::tr("SLP, held-out accuracy")},
                      {Tr::tr("SLP+ESOM, held-out accuracy")},
                      {Tr::tr("SLP on types only, held-out accuracy")}}};
    for (const QuestionResult& question : run.questions) {
        if (!question.replication) {
            continue;
        }
        const auto accuracy = [&](TypeUse use) {
            const ModelResult* model = question.find({Learner::Evolution, use});
            return model != nullptr ? model->accuracy.value : missingNumber;
        };
        const SelectionScores& scores = *question.replication.*which;
        const std::array values{
            scores.plain,           scores.withTypes,        scores.pValue,
            scores.typesOnly,       accuracy(TypeUse::None), accuracy(TypeUse::Input),
            accuracy(TypeUse::Only)};
        table.questions << question.name;
        for (std::size_t row = 0; row < values.size(); ++row) {
            table.rows[row].values.push_back(values.at(row));
        }
    }
    return table;
}

bool isReplicated(const Run& run) {
    return std::ranges::any_of(run.questions,
                               [](auto& own) { return own.replication.has_value(); });
}

} // namespace

QString PaperTable::Row::text(double value) const {
    if (isShare || isMissing(value)) {
        return formatPercent(value, 1);
    }
    constexpr double least = 1e-4;
    return value < least ? Tr::tr("<%1").arg(formatDecimals(least, 4)) : formatNumber(value, 2);
}

std::vector<PaperTable> paperTables(const Run& run) {
    if (!isReplicated(run)) {
        return {};
    }
    return {paperTable(run,
                       Tr::tr("Table II: means of %n selection run(s), cross-validated by pair",
                              nullptr, run.settings.tableTwoRuns),
                       &Replication::tableTwo),
            paperTable(run,
                       Tr::tr("Table III: means of %n selection run(s) on one split, with types "
                              "from a map that saw no validation game",
                              nullptr, run.settings.tableThreeRuns),
                       &Replication::tableThree)};
}

QStringList paperTableNotes(const Run& run) {
    if (!isReplicated(run)) {
        return {};
    }
    QStringList notes{
        Tr::tr("A selection score is the highest that selection found, on the folds that it used, "
               "and is about 69% even on coin flips. Only the held-out accuracy says how well new "
               "players are predicted."),
        Tr::tr("SLP is the single neuron, and ESOM the player types. As in the paper, a tie counts "
               "as wrong in selection scores, and the p-value is a t-test over reruns: it measures "
               "the luck of the search, not of the players.")};
    for (const QuestionResult& question : run.questions) {
        notes << (question.replication ? question.replication->problem : QString());
    }
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

} // namespace playatlas::preference
