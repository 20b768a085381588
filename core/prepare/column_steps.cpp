#include "core/prepare/column_steps.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/table/names.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace playatlas {
namespace {

/// A category column of each label's new text; an empty one is missing.
Column relabelled(const Column& column, const std::function<QString(const QString&)>& textOf) {
    const Column named = column.withRole(Role::Note);
    constexpr std::int32_t unseen = -2;
    std::vector<std::int32_t> recoded(named.labelCount(), unseen);
    LabelIndex labels;
    std::vector<std::int32_t> codes(named.codes().begin(), named.codes().end());
    for (std::int32_t& code : codes) {
        if (code != missingCode && recoded[code] == unseen) {
            const QString text = textOf(named.label(code));
            recoded[code] = text.isEmpty() ? missingCode : labels.add(text.toStdString());
        }
        code = code == missingCode ? missingCode : recoded[code];
    }
    return Column::ofCategories(column.name(), column.role(),
                                {std::move(codes), std::move(labels).labels()})
        .withWords(column.words());
}

std::vector<double> perRow(const Column& categories, const std::vector<double>& ofLabel) {
    std::vector<double> numbers;
    numbers.reserve(categories.size());
    for (const std::int32_t code : categories.codes()) {
        numbers.push_back(code == missingCode ? missingNumber : ofLabel[code]);
    }
    return numbers;
}

/// Where an answer stands on the scales that questionnaires commonly use.
double scalePosition(const QString& answer) {
    static const QHash<QString, double> anchors{
        {"never", -3},        {"none", -3},     {"no", -3},       {"terrible", -3},
        {"rarely", -2},       {"seldom", -2},   {"disagree", -2}, {"low", -2},
        {"poor", -2},         {"bad", -2},      {"easy", -2},     {"beginner", -2},
        {"dissatisfied", -2}, {"unlikely", -2}, {"little", -1.5}, {"yearly", -1.5},
        {"monthly", -1},      {"weekly", 1},    {"often", 1.5},   {"agree", 2},
        {"high", 2},          {"good", 2},      {"hard", 2},      {"difficult", 2},
        {"satisfied", 2},     {"likely", 2},    {"daily", 2},     {"lot", 2},
        {"much", 2},          {"expert", 3},    {"always", 3},    {"yes", 3},
        {"excellent", 3}};
    static const QHash<QString, double> degrees{{"slightly", 0.3},   {"somewhat", 0.5},
                                                {"very", 1.4},       {"strongly", 1.4},
                                                {"completely", 1.6}, {"extremely", 1.6}};
    const QStringList words = wordsOfName(answer);
    if (!words.isEmpty() && words.first().front().isDigit()) {
        return words.first().toDouble() * (answer.startsWith(u'-') ? -1 : 1);
    }
    if (words.contains("neither") || words.contains("not")) {
        return words.contains("not") ? -3 : 0;
    }
    double anchor = 0;
    double degree = 1;
    for (const QString& word : words) {
        anchor = anchors.value(word, anchor);
        degree = degrees.value(word, degree);
    }
    // On its own, as in "slightly" or "very", the degree is the answer.
    return anchor == 0 ? degree - 1 : anchor * degree;
}

} // namespace

Column numbersIfAllAre(const Column& categories) {
    std::vector<double> ofLabel;
    for (std::size_t code = 0; code < categories.labelCount(); ++code) {
        bool isNumber = false;
        ofLabel.push_back(categories.label(code).toDouble(&isNumber));
        if (!isNumber || !std::isfinite(ofLabel.back())) {
            return categories;
        }
    }
    return Column::ofSpelledNumbers(categories.name(), categories.role(),
                                    perRow(categories, ofLabel), *categories.heldCategories())
        .withWords(categories.words());
}

Column withCodeMissing(const Column& column, const QString& code) {
    if (!column.isNumber()) {
        return numbersIfAllAre(relabelled(column, [&](const QString& label) {
            return label.compare(code, Qt::CaseInsensitive) == 0 ? QString() : label;
        }));
    }
    bool isNumber = false;
    const double value = code.toDouble(&isNumber);
    if (!isNumber || !std::ranges::contains(column.numbers(), value)) {
        return column;
    }
    std::vector<double> numbers(column.numbers().begin(), column.numbers().end());
    std::ranges::replace(numbers, value, missingNumber);
    return Column::ofNumbers(column.name(), column.role(), std::move(numbers))
        .withWords(column.words());
}

Column withOrderedAnswers(const Column& column, const QStringList& answers) {
    const Column named = withoutUnusedLabels(column.withRole(Role::Note));
    std::vector<double> ofLabel;
    for (std::size_t code = 0; code < named.labelCount(); ++code) {
        const QString label = named.label(code);
        const auto place = std::ranges::find_if(answers, [&](const QString& answer) {
            return answer.compare(label, Qt::CaseInsensitive) == 0;
        });
        if (place == answers.end()) {
            throw Error(Tr::tr("%1 has the answer %2, which is not in the order.")
                            .arg(quoted(column.name()), quoted(label)));
        }
        ofLabel.push_back(static_cast<double>(place - answers.begin() + 1));
    }
    ColumnWords words = column.words();
    words.steps = answers;
    return Column::ofNumbers(column.name(), column.role(), perRow(named, ofLabel)).withWords(words);
}

QStringList suggestedOrder(const Table& table, const QStringList& columns) {
    QStringList answers;
    for (const QString& name : columns) {
        for (const QString& label : labelsInUse(table.named(name))) {
            if (!answers.contains(label, Qt::CaseInsensitive)) {
                answers << label;
            }
        }
    }
    std::ranges::stable_sort(answers, {}, scalePosition);
    return answers;
}

Column extractedText(const Column& column, const ExtractText& step) {
    const QRegularExpression pattern(step.pattern);
    if (!pattern.isValid()) {
        throw Error(Tr::tr("The pattern %1 is wrong: %2.")
                        .arg(quoted(step.pattern), pattern.errorString()));
    }
    if (step.pattern.isEmpty() && (step.separator.isEmpty() || step.part == 0)) {
        throw Error(Tr::tr("Give a separator and the number of a part, or a pattern."));
    }
    const int place = step.part > 0 ? step.part - 1 : step.part;
    return numbersIfAllAre(relabelled(column, [&](const QString& label) {
        return (step.pattern.isEmpty()
                    ? label.section(step.separator, place, place)
                    : pattern.match(label).captured(std::min(pattern.captureCount(), 1)))
            .trimmed();
    }));
}

Column groupedValues(const Column& column, const GroupValues& step) {
    QHash<QString, QString> groupOf;
    for (qsizetype index = 0; index < step.values.size(); ++index) {
        groupOf[step.values[index].toCaseFolded()] = step.groups.value(index);
    }
    return relabelled(
        column, [&](const QString& label) { return groupOf.value(label.toCaseFolded(), label); });
}

QStringList labelsInUse(const Column& column) {
    const Column used = withoutUnusedLabels(column.withRole(Role::Note));
    QStringList labels;
    for (std::size_t code = 0; code < used.labelCount(); ++code) {
        labels << used.label(code);
    }
    return labels;
}

Column withoutUnusedLabels(const Column& column) {
    if (column.isNumber()) {
        return column;
    }
    const Column used = relabelled(column, [](const QString& label) { return label; });
    const auto* numbers = column.heldNumbers();
    return numbers == nullptr ? used
                              : Column::ofSpelledNumbers(column.name(), column.role(), *numbers,
                                                         *used.heldCategories())
                                    .withWords(column.words());
}

} // namespace playatlas
