#pragma once

#include "core/table/categories.h"

namespace playatlas {

/// Texts as codes, in the order of their first appearance.
struct TextCells {
    LabelIndex labels;
    std::vector<std::int32_t> codes;

    void add(std::string_view text) {
        const bool same = !codes.empty() && codes.back() != missingCode &&
                          labels.labels().view(codes.back()) == text;
        if (same || text.empty()) {
            codes.push_back(same ? codes.back() : missingCode);
        } else {
            codes.push_back(labels.add(text));
        }
    }

    void append(const TextCells& later) {
        std::vector<std::int32_t> recoded(later.labels.labels().size());
        for (std::size_t code = 0; code < recoded.size(); ++code) {
            recoded[code] = labels.add(later.labels.labels().view(code));
        }
        for (const std::int32_t code : later.codes) {
            codes.push_back(code == missingCode ? missingCode : recoded[code]);
        }
    }

    Categories take() { return {std::move(codes), std::move(labels).labels()}; }
};

/// The events of some rows. Batches are filled on all threads, then appended in order.
struct EventBatch {
    explicit EventBatch(std::size_t fields = 0) : texts(fields), numbers(fields) {}

    TextCells streams;
    TextCells names;
    std::vector<double> times;
    std::vector<TextCells> texts;
    std::vector<std::vector<double>> numbers;
    std::size_t incomplete = 0;
    std::size_t strays = 0;
    QString firstIncomplete;
    QString firstStray;

    void append(const EventBatch& later) {
        streams.append(later.streams);
        names.append(later.names);
        times.append_range(later.times);
        for (std::size_t field = 0; field < texts.size(); ++field) {
            texts[field].append(later.texts[field]);
            numbers[field].insert(numbers[field].end(), later.numbers[field].begin(),
                                  later.numbers[field].end());
        }
        firstIncomplete = incomplete > 0 ? firstIncomplete : later.firstIncomplete;
        firstStray = strays > 0 ? firstStray : later.firstStray;
        incomplete += later.incomplete;
        strays += later.strays;
    }
};

} // namespace playatlas
