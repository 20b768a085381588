#include "core/preference/features.h"

#include "core/base/error.h"
#include "core/base/indices.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"
#include "core/preference/folds.h"
#include "core/table/cells.h"
#include "core/table/row_set.h"

namespace playatlas::preference {
namespace {

/// Percentiles of this many episodes are as good as those of a million.
constexpr std::size_t scalingSample = 4096;

std::vector<std::uint32_t> episodesOf(const Comparisons& comparisons) {
    std::uint32_t last = 0;
    for (const Comparison& comparison : comparisons) {
        last = std::max({last, comparison.preferred, comparison.other});
    }
    return comparedEpisodes(comparisons, last + 1).rows();
}

/// The number, or the indicator, before scaling; missing where the cell is.
double cellOf(const BoundInput& bound, std::size_t row) {
    return numberOrIndicator(*bound.column, row, bound.code);
}

/// Returns whether the input varies in these rows.
bool fitInput(BoundInput& bound, std::span<const std::uint32_t> rows) {
    std::vector<double> cells(rows.size());
    std::ranges::transform(rows, cells.begin(), [&](auto row) { return cellOf(bound, row); });
    ModelInput& input = bound.input;
    input.scale = input.kind == InputKind::Number ? fitScale(cells) : Scale();
    std::ranges::transform(cells, cells.begin(), [&](double x) { return input.scale.apply(x); });
    const Summary summary = summarise(cells);
    input.typical = summary.count == 0 ? 0 : summary.mean;
    return summary.maximum > summary.minimum;
}

} // namespace

double BoundInput::value(std::size_t row) const {
    const double cell = column ? cellOf(*this, row) : missingNumber;
    return isMissing(cell) ? input.typical : input.scale.apply(cell);
}

InputValues BoundInput::values(const Comparisons& comparisons) const {
    InputValues both{std::vector<float>(comparisons.size()),
                     std::vector<float>(comparisons.size())};
    for (std::size_t index = 0; index < comparisons.size(); ++index) {
        const Comparison& comparison = comparisons[index];
        const double later = 0.5 * comparison.later;
        both.preferred[index] =
            static_cast<float>(column ? value(comparison.preferred) : 0.5 + later);
        both.other[index] = static_cast<float>(column ? value(comparison.other) : 0.5 - later);
    }
    return both;
}

BoundInput bindInput(const ModelInput& input, const Table& table) {
    if (input.kind == InputKind::PlayedLater) {
        return {input};
    }
    BoundInput bound{input, table.named(input.column)};
    if (bound.column->isNumber() != (input.kind == InputKind::Number)) {
        throw Error(Tr::tr("Column %1 does not hold the kind of value that the model learned from.")
                        .arg(quoted(input.column)));
    }
    if (!bound.column->isNumber()) {
        bound.code = codeOfLabel(*bound.column, input.label);
    }
    return bound;
}

Feature featureOf(const Column& column, InputKind labelKind, std::span<const std::uint32_t> rows) {
    if (column.isNumber()) {
        return {{{InputKind::Number, column.name(), {}, column.role()}, column}};
    }
    RowSet present(column.labelCount());
    for (const std::uint32_t row : rows) {
        if (const std::int32_t code = column.codes()[row]; code != missingCode) {
            present.insert(code);
        }
    }
    std::vector<std::uint32_t> codes = present.rows();
    if (labelKind == InputKind::Label && codes.size() > mostLabels) {
        return {};
    }
    if (codes.size() == 2) {
        codes.erase(codes.begin());
    }
    Feature feature;
    for (const std::uint32_t code : codes) {
        feature.push_back({{labelKind, column.name(), column.label(code), column.role()},
                           column,
                           static_cast<std::int32_t>(code)});
    }
    return feature;
}

Feature playedLaterFeature() {
    return {{{.kind = InputKind::PlayedLater, .role = Role::Design, .typical = 0.5}}};
}

std::vector<Feature> fitFeatures(std::vector<Feature> features, const Comparisons& training,
                                 const Progress& progress) {
    const std::vector<std::uint32_t> rows = episodesOf(training);
    const std::vector<std::uint32_t> sample =
        itemsAt(rows, sampleIndices(rows.size(), scalingSample, Random(defaultSeed)));
    parallelFor(features.size(), [&](std::size_t index) {
        progress.check();
        for (BoundInput& bound : features[index]) {
            // A rare event may be absent from the sample.
            if (bound.column && !fitInput(bound, sample) && sample.size() < rows.size()) {
                fitInput(bound, rows);
            }
        }
    });
    return features;
}

TypeShares::TypeShares(const Column& types, const Players& players)
    : playerOfRow_(players.ofRow), shares_(players.count * types.labelCount()) {
    for (std::size_t type = 0; type < types.labelCount(); ++type) {
        types_ << types.label(type);
    }
    std::vector<float> episodes(players.count);
    for (std::size_t row = 0; row < types.size(); ++row) {
        ++episodes[playerOfRow_[row]];
        if (const std::int32_t type = types.codes()[row]; type != missingCode) {
            ++shares_[playerOfRow_[row] * types.labelCount() + type];
        }
    }
    for (std::size_t index = 0; index < shares_.size(); ++index) {
        shares_[index] /= episodes[index / types.labelCount()];
    }
}

double TypeShares::of(const Comparison& comparison, std::size_t type) const {
    const auto share = [&](std::size_t row) {
        return shares_[playerOfRow_[row] * static_cast<std::size_t>(types_.size()) + type];
    };
    return 0.5 * (share(comparison.preferred) + share(comparison.other));
}

std::vector<double> logOddsOfAnswers(const Model& model, const Table& table,
                                     const TypeShares& shares, const Comparisons& comparisons) {
    std::vector<InputValues> inputs;
    inputs.reserve(model.inputs.size());
    for (const ModelInput& input : model.inputs) {
        inputs.push_back(bindInput(input, table).values(comparisons));
    }
    std::vector<double> preferred(inputs.size());
    std::vector<double> other(inputs.size());
    std::vector<double> own(model.types.size());
    std::vector<double> logOdds(comparisons.size());
    for (std::size_t index = 0; index < comparisons.size(); ++index) {
        for (std::size_t input = 0; input < inputs.size(); ++input) {
            preferred[input] = inputs[input].preferred[index];
            other[input] = inputs[input].other[index];
        }
        for (std::size_t type = 0; type < own.size(); ++type) {
            own[type] = shares.of(comparisons[index], type);
        }
        logOdds[index] = model.logOdds(preferred, other, own);
    }
    return logOdds;
}

} // namespace playatlas::preference
