#include "core/study/records/follow_up_record.h"

#include "core/study/records/archive.h"

namespace playatlas::records {
namespace {

struct ShareV1 {
    double value = 0;
    double low = 0;
    double high = 0;
    std::uint64_t players = 0;

    static ShareV1 of(const Estimate& share) {
        return {share.value, share.low, share.high, share.groups};
    }
    Estimate estimate() const { return {value, low, high, players}; }

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, value, low, high, players);
    }
};

struct TypeShareV1 {
    Text name;
    ShareV1 before;
    ShareV1 after;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, name, before, after);
    }
};

struct CheckV1 {
    Text name;
    double before = 0;
    double baseBefore = 0;
    ShareV1 after;
    double baseAfter = 0;
    std::uint8_t verdict = 0;
    Text problem;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, name, before, baseBefore, after, baseAfter, verdict, problem);
    }
};

struct FollowUpV1 {
    Text fileName;
    std::uint64_t model = 0;
    std::uint64_t episodes = 0;
    std::uint64_t players = 0;
    std::uint64_t returningPlayers = 0;
    List<std::int32_t> bestMatches;
    List<TypeShareV1> types;
    List<CheckV1> preferences;
    List<CheckV1> rules;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, fileName, model, episodes, players, returningPlayers, bestMatches, types,
               preferences, rules);
    }
};

List<CheckV1> checkRecords(const std::vector<FollowUp::Check>& checks) {
    List<CheckV1> records;
    for (const FollowUp::Check& check : checks) {
        records.push_back({check.name, check.before, check.baseBefore, ShareV1::of(check.after),
                           check.baseAfter, byteOf(check.verdict), check.problem});
    }
    return records;
}

std::vector<FollowUp::Check> checksOfRecords(const List<CheckV1>& records) {
    std::vector<FollowUp::Check> checks;
    for (const CheckV1& record : records) {
        checks.push_back({record.name.text(), record.before, record.baseBefore,
                          record.after.estimate(), record.baseAfter,
                          enumerator(record.verdict, FollowUp::Verdict::Failed),
                          record.problem.text()});
    }
    return checks;
}

} // namespace

Section followUpSection(const FollowUp& followUp) {
    FollowUpV1 record{followUp.fileName,
                      followUp.model,
                      followUp.episodes,
                      followUp.players,
                      followUp.returningPlayers,
                      followUp.bestMatches,
                      {},
                      checkRecords(followUp.preferences),
                      checkRecords(followUp.rules)};
    for (const FollowUp::TypeShare& type : followUp.types) {
        record.types.push_back({type.name, ShareV1::of(type.before), ShareV1::of(type.after)});
    }
    return pack("follow-up", 1, record);
}

std::shared_ptr<const FollowUp> readFollowUpSection(const Section& section) {
    requireVersion(section.version, 1);
    auto record = unpack<FollowUpV1>(section);
    FollowUp followUp{record.fileName.text(),
                      record.model,
                      record.episodes,
                      record.players,
                      record.returningPlayers,
                      std::move(record.bestMatches),
                      {},
                      checksOfRecords(record.preferences),
                      checksOfRecords(record.rules)};
    for (const TypeShareV1& type : record.types) {
        followUp.types.push_back({type.name.text(), type.before.estimate(), type.after.estimate()});
    }
    return std::make_shared<const FollowUp>(std::move(followUp));
}

} // namespace playatlas::records
