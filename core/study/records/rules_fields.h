#pragma once

// The frozen records of the section "rules". docs/study-file/rules.md explains each field.

#include "core/study/records/archive.h"

namespace playatlas::records::rules_v1 {

/// Stands for an index that is absent.
inline constexpr std::uint32_t none = 0xffffffff;

struct Condition {
    Text column;
    Text value;
    List<double> cuts;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, column, value, cuts);
    }
};

struct Settings {
    std::uint8_t shape = 0;
    List<double> thresholds;
    std::uint32_t maxLength = 0;
    List<Condition> cuts;
    List<Condition> outcomes;
    std::uint32_t focusRows = none;
    List<std::uint64_t> focus;
    Text focusName;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, shape, thresholds, maxLength, cuts, outcomes, focusRows, focus, focusName);
    }
};

struct Range {
    double from = 0;
    double to = 0;
    std::uint8_t digits = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, from, to, digits);
    }
};

struct Feature {
    Text name;
    std::uint8_t role = 0;
    std::uint8_t ofPlayer = 0;
    List<std::uint64_t> rated;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, name, role, ofPlayer, rated);
    }
};

struct Item {
    Condition condition;
    Range range;
    std::uint32_t feature = 0;
    List<std::uint64_t> episodes;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, condition, range, feature, episodes);
    }
};

struct Outcome {
    List<std::uint16_t> items;
    std::uint32_t rated = 0;
    std::uint32_t episodes = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, items, rated, episodes);
    }
};

struct Mined {
    std::uint64_t inputs = 0;
    Settings settings;
    double seconds = 0;
    std::uint32_t tableRows = 0;
    List<std::uint32_t> rowAt;
    List<std::uint64_t> lastOfPlayer;
    std::uint8_t playersNamed = 0;
    List<Feature> features;
    List<Item> items;
    List<Outcome> outcomes;
    List<std::uint16_t> pool;
    // One entry for each rule.
    List<std::uint8_t> length;
    List<std::uint32_t> outcome;
    List<std::uint32_t> matching;
    List<std::uint32_t> both;
    List<std::uint32_t> players;
    List<std::uint8_t> type;
    List<std::uint8_t> redundant;
    List<std::uint8_t> top;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, inputs, settings, seconds, tableRows, rowAt, lastOfPlayer, playersNamed,
               features, items, outcomes, pool, length, outcome, matching, both, players, type,
               redundant, top);
    }
};

struct Contrast {
    std::uint32_t feature = 0;
    std::int32_t code = 0;
    Text value;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, feature, code, value);
    }
};

struct Association {
    Contrast experience;
    Contrast feature;
    double correlation = 0;
    double score = 0;
    double pValue = 0;
    std::uint32_t episodes = 0;
    std::uint32_t players = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, experience, feature, correlation, score, pValue, episodes, players);
    }
};

struct Twins {
    List<std::uint16_t> items;
    std::uint8_t ofFindingItself = 0;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, items, ofFindingItself);
    }
};

struct Finding {
    std::uint32_t experience = 0;
    double pValue = 0;
    std::uint32_t association = none;
    std::uint32_t rule = none;
    List<std::uint32_t> foldedAssociations;
    List<std::uint32_t> foldedRules;
    double upper = 0;
    double lower = 0;
    Range upperRange;
    Range lowerRange;
    List<Twins> twins;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, experience, pValue, association, rule, foldedAssociations, foldedRules,
               upper, lower, upperRange, lowerRange, twins);
    }
};

struct Stretches {
    List<std::uint32_t> positions;
    List<std::uint32_t> ends;
    List<std::uint32_t> playerEnds;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, positions, ends, playerEnds);
    }
};

struct Evidence {
    std::uint64_t seed = 0;
    double seconds = 0;
    std::uint32_t shuffles = 0;
    // One entry for each rule.
    List<float> score;
    List<float> pValue;
    List<std::uint8_t> everyConditionAdds;
    List<Association> associations;
    List<Finding> ofPlay;
    List<Finding> ofRatings;
    List<Finding> leads;
    List<Stretches> stretches;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, seed, seconds, shuffles, score, pValue, everyConditionAdds, associations,
               ofPlay, ofRatings, leads, stretches);
    }
};

struct Note {
    List<Condition> premise;
    List<Condition> outcome;
    std::uint8_t starred = 0;
    Text text;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, premise, outcome, starred, text);
    }
};

struct Work {
    Settings settings;
    List<Note> notes;
    List<Mined> mined; ///< None or one, as is the evidence.
    List<Evidence> evidence;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, settings, notes, mined, evidence);
    }
};

} // namespace playatlas::records::rules_v1
