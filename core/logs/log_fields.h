#pragma once

#include "core/logs/log_files.h"

namespace playatlas {

/// A column that the recipe uses, besides the key, the event's name and the time.
struct LogField {
    QString name;
    QString recipeField;
    bool asNumber = false;
    bool asText = false;
};

std::vector<LogField> fieldsOf(const Recipe& recipe);

/// Throws an Error that names the recipe's field unless all were `found`: the event's column, the
/// time's, each key and each of `fields`.
void checkColumnsExist(const std::vector<bool>& found, const Recipe& recipe,
                       const std::vector<LogField>& fields, const FolderListing& logs);

} // namespace playatlas
