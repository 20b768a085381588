#pragma once

#include "core/logs/event_batch.h"
#include "core/logs/log_fields.h"

namespace playatlas {

/// Reads one piece of one file.
class PieceReader {
public:
    PieceReader(Sheet sheet, const FolderListing& logs, const FolderFile& file,
                const Recipe& recipe, const std::vector<LogField>& fields);

    /// For the event, the time, each key and each field, whether this piece has it.
    std::vector<bool> found() const;

    EventBatch read(std::size_t begin, std::size_t end) const;

private:
    struct Source {
        std::optional<std::size_t> column;
        std::string fromPath;
        bool found = false;

        std::string_view cell(const GridRow& row) const { return column ? row[*column] : fromPath; }
    };

    double numberIn(const GridRow& row, const Source& source) const;
    double timeOf(const GridRow& row) const;
    void addFields(const GridRow& row, EventBatch& batch) const;

    Sheet sheet_;
    const Recipe& recipe_;
    const std::vector<LogField>& fields_;
    Source event_;
    Source time_;
    std::vector<Source> keys_;
    std::vector<Source> sources_;
    std::vector<DecimalMark> marks_;
};

} // namespace playatlas
