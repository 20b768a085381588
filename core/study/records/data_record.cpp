#include "core/study/records/data_record.h"

#include "core/study/records/archive.h"
#include "core/study/records/short_decimals.h"

#include <algorithm>

namespace playatlas::records {
namespace {

struct ColumnV1 {
    Text name;
    std::uint8_t role = 0;
    Text title;
    Text unit;
    Text lowEnd;
    Text highEnd;
    Texts steps;
    std::uint8_t isDate = 0;
    std::uint8_t hasNumbers = 0;
    std::uint8_t hasCategories = 0;
    List<std::int32_t> codes;
    List<char> labelBytes;
    List<std::uint32_t> labelEnds;
    List<double> numbers;
    List<std::int32_t> shortDecimals; ///< In place of `numbers`, if all of them fit.

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, name, role, title, unit, lowEnd, highEnd, steps, isDate, hasNumbers,
               hasCategories, codes, labelBytes, labelEnds, numbers, shortDecimals);
    }
};

struct StudyV1 {
    Text title;
    std::uint64_t seed = 0;
    Text fileName;
    std::uint8_t simulated = 0;
    Texts notices;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, title, seed, fileName, simulated, notices);
    }
};

struct PairsV1 {
    List<std::uint32_t> a;
    List<std::uint32_t> b;
    List<std::uint8_t> playedFirst;
    Texts questions;
    List<List<Answer>> answers;
    List<std::uint32_t> raters;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, a, b, playedFirst, questions, answers, raters);
    }
};

struct AnswersV1 {
    Text fileName;
    Texts notices;
    List<PairsV1> pairs; ///< The study's, then all of them if episodes are excluded.

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, fileName, notices, pairs);
    }
};

PairsV1 pairsRecord(const Pairs& pairs) {
    PairsV1 record;
    for (const Pair& pair : pairs.pairs) {
        record.a.push_back(pair.a);
        record.b.push_back(pair.b);
        record.playedFirst.push_back(byteOf(pair.first));
    }
    for (const Question& question : pairs.questions) {
        record.questions.emplace_back(question.name);
        record.answers.emplace_back(question.answers);
    }
    record.raters = pairs.raters;
    return record;
}

Pairs pairsOfRecord(const PairsV1& record) {
    const std::size_t count = record.a.size();
    require(record.b.size() == count && record.playedFirst.size() == count &&
            record.questions.size() == record.answers.size());
    Pairs pairs;
    for (std::size_t pair = 0; pair < count; ++pair) {
        pairs.pairs.push_back(
            {record.a[pair], record.b[pair], enumerator(record.playedFirst[pair], PlayedFirst::B)});
    }
    for (std::size_t question = 0; question < record.questions.size(); ++question) {
        const std::vector<Answer>& given = record.answers[question];
        require(given.size() == count && std::ranges::all_of(given, [](Answer answer) {
                    return answer <= Answer::Neither;
                }));
        pairs.questions.push_back({record.questions[question].text(), given});
    }
    require(record.raters.empty() || record.raters.size() == count);
    pairs.raters = record.raters;
    return pairs;
}

Categories categoriesOf(ColumnV1& record) {
    const auto labels = static_cast<std::int64_t>(record.labelEnds.size());
    require(std::ranges::all_of(
        record.codes, [&](std::int32_t code) { return code >= missingCode && code < labels; }));
    return {std::move(record.codes), checkedTexts(record.labelBytes, std::move(record.labelEnds))};
}

Column cellsOf(ColumnV1& record) {
    const QString name = record.name.text();
    const Role role = enumerator(record.role, Role::Ignore);
    if (record.hasNumbers == 0) {
        return Column::ofCategories(name, role, categoriesOf(record));
    }
    require(std::ranges::none_of(record.numbers, [](double value) { return std::isinf(value); }));
    if (!record.shortDecimals.empty()) {
        record.numbers = fromShortDecimals(record.shortDecimals);
    }
    if (record.hasCategories == 0) {
        return Column::ofNumbers(name, role, std::move(record.numbers));
    }
    require(record.codes.size() == record.numbers.size());
    return Column::ofSpelledNumbers(name, role, std::move(record.numbers), categoriesOf(record));
}

} // namespace

Section columnSection(const Column& column) {
    const ColumnWords& words = column.words();
    ColumnV1 record{column.name(), byteOf(column.role()), words.title, words.unit,
                    words.lowEnd,  words.highEnd,         words.steps, words.isDate};
    if (const auto* numbers = column.heldNumbers()) {
        record.hasNumbers = 1;
        if (auto packed = toShortDecimals(*numbers)) {
            record.shortDecimals = std::move(*packed);
        } else {
            record.numbers = *numbers;
        }
    }
    if (const Categories* categories = column.heldCategories()) {
        record.hasCategories = 1;
        record.codes = categories->codes;
        record.labelBytes.assign(categories->labels.bytes.begin(), categories->labels.bytes.end());
        record.labelEnds = categories->labels.ends;
    }
    return pack("column", 1, record);
}

Column readColumnSection(const Section& section) {
    requireVersion(section.version, 1);
    auto record = unpack<ColumnV1>(section);
    return cellsOf(record).withWords({record.title.text(), record.unit.text(), record.lowEnd.text(),
                                      record.highEnd.text(), record.steps.texts(),
                                      record.isDate != 0});
}

TextList checkedTexts(const std::vector<char>& bytes, std::vector<std::uint32_t> ends) {
    require(std::ranges::is_sorted(ends) && (ends.empty() ? 0 : ends.back()) == bytes.size());
    return {{bytes.begin(), bytes.end()}, std::move(ends)};
}

Table checkedTable(std::vector<Column> columns) {
    require(std::ranges::all_of(
        columns, [&](const Column& column) { return column.size() == columns.front().size(); }));
    return Table(std::move(columns));
}

Section studySection(const Study& study) {
    const Episodes& episodes = *study.episodes;
    return pack(
        "study", 1,
        StudyV1{study.title, study.seed, episodes.fileName, episodes.simulated, episodes.notices});
}

Study readStudySection(const Section& section, std::vector<Column> columns) {
    requireVersion(section.version, 1);
    const auto record = unpack<StudyV1>(section);
    return {record.title.text(), record.seed,
            std::make_shared<const Episodes>(Episodes{checkedTable(std::move(columns)),
                                                      record.fileName.text(), record.simulated != 0,
                                                      record.notices.texts()})};
}

Section answersSection(const Answers& answers) {
    AnswersV1 record{answers.fileName, answers.notices, {pairsRecord(answers.pairs)}};
    if (answers.beforeExclusion) {
        record.pairs.push_back(pairsRecord(*answers.beforeExclusion));
    }
    return pack("answers", 1, record);
}

std::shared_ptr<const Answers> readAnswersSection(const Section& section, const Study& study) {
    requireVersion(section.version, 1);
    const auto record = unpack<AnswersV1>(section);
    require(!record.pairs.empty());
    Answers answers{pairsOfRecord(record.pairs[0]), record.fileName.text(), record.notices.texts()};
    for (const Pair& pair : answers.pairs.pairs) {
        require(std::max(pair.a, pair.b) < study.table().rowCount());
    }
    if (record.pairs.size() > 1) {
        answers.beforeExclusion = std::make_shared<const Pairs>(pairsOfRecord(record.pairs[1]));
    }
    return std::make_shared<const Answers>(std::move(answers));
}

} // namespace playatlas::records
