#include "core/preference/candidates.h"

#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/table/cells.h"

namespace playatlas::preference {
namespace {

enum class Standing : std::uint8_t { Useless, Usable, Incomplete, IsQuestion, TooManyLabels };

struct Examined {
    Standing standing = Standing::Useless;
    Feature feature;
};

Examined examine(const Column& column, const Evidence& evidence,
                 std::span<const std::uint32_t> rows, bool hiddenLayer) {
    if (!isFeature(column.role()) || column.name() == evidence.orderColumn) {
        return {};
    }
    if (std::ranges::any_of(evidence.pairs.questions, [&](const Question& question) {
            return question.name.compare(column.name(), Qt::CaseInsensitive) == 0;
        })) {
        return {Standing::IsQuestion};
    }
    // What both games share, such as the player's age, cancels unless a hidden layer combines it.
    const std::vector<Pair>& pairs = evidence.pairs.pairs;
    if (std::ranges::none_of(pairs, [&](const Pair& pair) {
            return cellsDiffer(column, pair.a, pair.b) ||
                   (hiddenLayer && cellsDiffer(column, pair.a, pairs.front().a));
        })) {
        return {};
    }
    Feature feature = featureOf(column, InputKind::Label, rows);
    if (feature.empty()) {
        return {Standing::TooManyLabels};
    }
    const bool gaps = std::ranges::any_of(rows, [&](auto row) { return column.isMissing(row); });
    return {gaps ? Standing::Incomplete : Standing::Usable, std::move(feature)};
}

QStringList noticesOf(const Table& table, const std::vector<Examined>& examined) {
    QStringList notices;
    const auto note = [&](Standing standing, const QString& sentence) {
        QStringList names;
        for (std::size_t index = 0; index < examined.size(); ++index) {
            if (examined[index].standing == standing) {
                names << quoted(table.column(index).name());
            }
        }
        if (!names.isEmpty()) {
            notices << sentence.arg(listInWords(names, 4));
        }
    };
    note(Standing::Incomplete,
         Tr::tr("Values are missing in %1. A missing value counts as the feature's mean in the "
                "training games."));
    note(Standing::IsQuestion, Tr::tr("Left out, so that no answer predicts itself: %1."));
    note(Standing::TooManyLabels, Tr::tr("Left out for having too many different labels: %1."));
    if (std::ranges::all_of(examined, [](const Examined& own) { return own.feature.empty(); })) {
        notices << Tr::tr("No feature differs between the compared episodes. Check the roles: only "
                          "profile, design, controllable and observable columns are used.");
    }
    return notices;
}

} // namespace

Candidates::Candidates(const Evidence& evidence, const Settings& settings, const Progress& progress)
    : table_(evidence.types ? evidence.table.appended(*evidence.types) : evidence.table) {
    RowSet paired(table_.rowCount());
    for (const Pair& pair : evidence.pairs.pairs) {
        paired.insert(pair.a);
        paired.insert(pair.b);
        ordered_ = ordered_ || pair.first != PlayedFirst::Unknown;
    }
    rows_ = paired.rows();
    std::vector<Examined> examined = parallelMap(evidence.table.columnCount(), [&](auto index) {
        progress.check();
        return examine(table_.column(index), evidence, rows_, settings.evolution.hiddenNeurons > 0);
    });
    notices_ = noticesOf(table_, examined);
    for (Examined& own : examined) {
        if (!own.feature.empty()) {
            measured_.push_back(std::move(own.feature));
        }
    }
    if (evidence.types) {
        types_ = ofTypes(*evidence.types);
        shares_ = TypeShares(*evidence.types, table_.players());
    }
}

std::vector<Feature> Candidates::forUse(TypeUse use) const {
    if (use == TypeUse::Only) {
        return types_;
    }
    // Without the order as an input, a feature that drifts during a session would take its credit.
    std::vector<Feature> features(ordered_ ? 1 : 0, playedLaterFeature());
    features.append_range(measured_);
    if (use == TypeUse::Input) {
        features.append_range(types_);
    }
    return features;
}

std::vector<Feature> Candidates::ofTypes(const Column& types) const {
    const Feature feature = featureOf(types, InputKind::PlayerType, rows_);
    return std::vector<Feature>(feature.empty() ? 0 : 1, feature);
}

const TypeShares& Candidates::sharesFor(TypeUse use) const {
    return use == TypeUse::PerType ? shares_ : noShares_;
}

std::size_t Candidates::inputCount() const {
    std::size_t count = 0;
    for (const Feature& feature : measured_) {
        count += feature.size();
    }
    return count;
}

} // namespace playatlas::preference
