#include "core/prepare/formula.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/wording.h"

#include <QHash>
#include <QRegularExpression>
#include <muParser.h>

#include <algorithm>

namespace playatlas {
namespace {

using Use = Formula::Input::Use;

const QHash<QString, QString> operatorSpellings{
    {"and", "&&"}, {"or", "||"}, {"=", "=="}, {"<>", "!="}};

bool isQuoted(const QString& token) {
    return token.size() > 1 && QStringView(u"\"'“").contains(token.front());
}

bool isBareName(const QString& token) {
    return !token.isEmpty() && (token.front().isLetter() || token.front() == u'_') &&
           !operatorSpellings.contains(token.toLower());
}

std::optional<QString> columnIn(const QString& token) {
    if (token.size() > 2 && token.startsWith(u'[')) {
        return token.mid(1, token.size() - 2).replace("]]", "]");
    }
    return isBareName(token) ? std::optional(token) : std::nullopt;
}

QStringList tokensOf(const QString& text) {
    static const QRegularExpression token(
        R"(\[(?:[^\]]|\]\])+\]|"[^"]*"|'[^']*'|“[^”]*”|[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?|\w+|[<>=!]=|<>|&&|\|\||\S)",
        QRegularExpression::UseUnicodePropertiesOption);
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        tokens << match.captured();
    }
    return tokens;
}

/// A muparser with the inputs bound to `values`.
class Evaluator {
public:
    Evaluator(const std::string& expression, std::size_t inputs) : values(inputs) {
        parser_.DefineFun("round", [](double x) { return std::round(x); });
        parser_.DefineFun("floor", [](double x) { return std::floor(x); });
        parser_.DefineFun("not", [](double x) { return x == 0 ? 1.0 : 0.0; });
        parser_.DefineFun("if",
                          [](double test, double yes, double no) { return test != 0 ? yes : no; });
        for (std::size_t index = 0; index < inputs; ++index) {
            parser_.DefineVar('v' + std::to_string(index), &values[index]);
        }
        parser_.SetExpr(expression);
    }

    std::vector<double> values;

    double result() const { return parser_.Eval(); }
    bool hasOneResult() const { return parser_.GetNumResults() == 1; }
    bool hasFunction(const QString& name) const {
        return parser_.GetFunDef().contains(name.toStdString());
    }

private:
    mu::Parser parser_;
};

std::vector<double> matchesOf(const Column& column, const QString& text) {
    const Column named = column.withRole(Role::Note);
    const QStringList& steps = column.words().steps;
    std::vector<double> matches(named.labelCount());
    for (std::size_t code = 0; code < matches.size(); ++code) {
        const QString label =
            steps.isEmpty() ? named.label(code) : steps.value(named.label(code).toInt() - 1);
        matches[code] = label.compare(text, Qt::CaseInsensitive) == 0 ? 1 : 0;
    }
    std::vector<double> values;
    values.reserve(named.size());
    for (const std::int32_t code : named.codes()) {
        values.push_back(code == missingCode ? 0 : matches[code]);
    }
    return values;
}

/// An input's value in each row. `made` holds it if the column does not.
std::span<const double> valuesOf(const Formula::Input& input, const Table& table,
                                 std::vector<double>& made) {
    const Column& column = table.named(input.column);
    if (input.use == Use::EqualsText) {
        return made = matchesOf(column, input.text);
    }
    if (input.use == Use::IsMissing) {
        for (std::size_t row = 0; row < column.size(); ++row) {
            made.push_back(column.isMissing(row) ? 1 : 0);
        }
        return made;
    }
    if (column.heldNumbers() == nullptr) {
        throw Error(Tr::tr("%1 holds words, not numbers. Compare it with one, as in %2 = \"%3\".")
                        .arg(quoted(column.name()), formulaName(column.name()),
                             column.labelCount() > 0 ? column.label(0) : QString()));
    }
    return *column.heldNumbers();
}

} // namespace

Formula::Formula(const QString& text) {
    constexpr qsizetype longest = 4000;
    if (text.trimmed().isEmpty() || text.size() > longest) {
        throw Error(Tr::tr("A formula has between 1 and %1 characters.").arg(formatCount(longest)));
    }
    const QStringList tokens = tokensOf(text);
    const auto variable = [&](Input input) {
        inputs_.push_back(std::move(input));
        return QString("v%1").arg(inputs_.size() - 1);
    };
    QString expression;
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const QString& token = tokens[at];
        const QString next = operatorSpellings.value(tokens.value(at + 1), tokens.value(at + 1));
        const QString third = tokens.value(at + 2);
        const std::optional<QString> column = columnIn(token);
        if (token.toLower() == "missing" && next == "(" && columnIn(third) &&
            tokens.value(at + 3) == ")") {
            expression += variable({*columnIn(third), Use::IsMissing});
            at += 3;
        } else if (isBareName(token) && next == "(") {
            if (!Evaluator("0", 0).hasFunction(token.toLower())) {
                throw Error(Tr::tr("There is no function %1. Put a column's name in square "
                                   "brackets if it has spaces or signs.")
                                .arg(quoted(token)));
            }
            expression += u' ' + token.toLower() + u'(';
            ++at;
        } else if (column && (next == "==" || next == "!=") && isQuoted(third)) {
            expression +=
                QString("(%1 %2 1)")
                    .arg(variable({*column, Use::EqualsText, third.mid(1, third.size() - 2)}),
                         next);
            at += 2;
        } else {
            expression +=
                column ? variable({*column}) : operatorSpellings.value(token.toLower(), token);
        }
        expression += u' ';
    }
    expression_ = expression.toStdString();
    try {
        const Evaluator trial(expression_, inputs_.size());
        if (trial.result(), trial.hasOneResult()) {
            return;
        }
    } catch (const mu::ParserError&) { // NOLINT(bugprone-empty-catch): refused below
        // Its message speaks of the translated expression, which the user has never seen.
    }
    throw Error(Tr::tr("The formula %1 cannot be understood. Check its brackets and signs, put "
                       "names with spaces in square brackets, and write decimals with a point.")
                    .arg(quoted(text)));
}

std::vector<double> Formula::run(const Table& table, bool missingSpreads,
                                 const Progress& progress) const {
    std::vector<std::vector<double>> made(inputs_.size());
    std::vector<std::span<const double>> columns;
    std::vector<bool> guarded;
    for (const Input& input : inputs_) {
        columns.push_back(valuesOf(input, table, made[columns.size()]));
        guarded.push_back(std::ranges::any_of(inputs_, [&](const Input& other) {
            return other.use == Use::IsMissing && other.column == input.column;
        }));
    }
    std::vector<double> results(table.rowCount());
    parallelBlocks(results.size(), 65536, [&](std::size_t begin, std::size_t end) {
        progress.check();
        Evaluator evaluator(expression_, inputs_.size());
        for (std::size_t row = begin; row < end; ++row) {
            bool unknown = false;
            for (std::size_t input = 0; input < columns.size(); ++input) {
                evaluator.values[input] = columns[input][row];
                unknown = unknown || (isMissing(columns[input][row]) && !guarded[input]);
            }
            const double result = unknown && missingSpreads ? missingNumber : evaluator.result();
            results[row] = std::isfinite(result) ? result + 0.0 : missingNumber;
        }
    });
    return results;
}

std::vector<double> Formula::evaluate(const Table& table, const Progress& progress) const {
    return run(table, true, progress);
}

RowSet Formula::rowsWhereTrue(const Table& table, const Progress& progress) const {
    const std::vector<double> truth = run(table, false, progress);
    return RowSet::where(truth.size(), [&](std::size_t row) { return std::abs(truth[row]) > 0; });
}

QString formulaName(const QString& column) {
    return tokensOf(column) == QStringList{column} && isBareName(column)
               ? column
               : u'[' + QString(column).replace("]", "]]") + u']';
}

} // namespace playatlas
