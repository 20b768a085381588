#include "core/study/records/report_record.h"

#include "core/study/records/archive.h"

namespace playatlas::records {
namespace {

struct ReportV1 {
    Text notes;
    std::uint8_t paper = 0;
    List<std::uint8_t> parts;
    List<std::uint8_t> included;
    Texts quotations;
    Texts sources;

    template <typename Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        fields(archive, notes, paper, parts, included, quotations, sources);
    }
};

} // namespace

Section reportSection(const ReportPlan& plan) {
    ReportV1 record{plan.notes, byteOf(plan.paper)};
    for (const ReportPlan::Entry& entry : plan.entries) {
        record.parts.push_back(byteOf(entry.part));
        record.included.push_back(byteOf(entry.included));
    }
    for (const Quotation& quotation : plan.quotations) {
        record.quotations.emplace_back(quotation.text);
        record.sources.emplace_back(quotation.source);
    }
    return pack("report", 1, record);
}

std::shared_ptr<const ReportPlan> readReportSection(const Section& section) {
    requireVersion(section.version, 1);
    const auto record = unpack<ReportV1>(section);
    require(record.parts.size() == record.included.size() &&
            record.quotations.size() == record.sources.size());
    ReportPlan plan{record.notes.text(), {}, {}, enumerator(record.paper, Paper::Letter)};
    for (std::size_t index = 0; index < record.parts.size(); ++index) {
        plan.entries.push_back(
            {enumerator(record.parts[index], ReportPart::Data), record.included[index] != 0});
    }
    for (std::size_t index = 0; index < record.quotations.size(); ++index) {
        plan.quotations.push_back({record.quotations[index].text(), record.sources[index].text()});
    }
    return std::make_shared<const ReportPlan>(std::move(plan));
}

} // namespace playatlas::records
