// The first byte picks a reader, and the rest is its input. A refusal is the only allowed failure.

#include "core/base/error.h"
#include "core/io/arff_reader.h"
#include "core/io/column_typing.h"
#include "core/io/csv_reader.h"
#include "core/io/json_lines_reader.h"
#include "core/io/pairs_file.h"
#include "core/io/rankings_file.h"
#include "core/io/xlsx_reader.h"
#include "core/logs/recipe.h"
#include "core/prepare/formula.h"
#include "core/study/preparation.h"

#include <zip.h>

namespace playatlas {
namespace {

Table understood(Grid grid) {
    const Sheet sheet = findSheet(std::move(grid));
    return typeColumns(sheet, std::vector<std::optional<Role>>(sheet.width())).table;
}

const Table& smallTable() {
    static const Table table =
        understood(parseCsv("id,player,level,x\na,p,u,1\nb,p,v,\nc,q,u,3\n"));
    return table;
}

/// A sound archive around fuzzed XML, which zip's checksums would otherwise keep out.
QByteArray workbookOf(std::string_view xml) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    const auto add = [&](const char* name, std::string_view text) {
        const zip_int64_t index =
            zip_file_add(archive, name, zip_source_buffer(archive, text.data(), text.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    };
    add("xl/_rels/workbook.xml.rels", "<r Id='1' Target='s.xml'/>");
    add("xl/workbook.xml", "<sheet name='s' id='1'/>");
    for (const char* part : {"xl/s.xml", "xl/styles.xml", "xl/sharedStrings.xml"}) {
        add(part, xml);
    }
    zip_close(archive);
    QByteArray bytes(static_cast<qsizetype>(3 * xml.size() + 4096), '\0');
    zip_source_open(memory);
    bytes.resize(zip_source_read(memory, bytes.data(), bytes.size()));
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

void readPairs(std::string_view text) {
    const Sheet sheet = findSheet(parseCsv(text));
    QStringList notices;
    if (holdsRankings(sheet)) {
        parseRankings(sheet, smallTable(), notices);
    } else {
        parsePairs(sheet, smallTable(), notices);
    }
}

void readAs(char reader, std::string_view text) {
    const QByteArray bytes(text.data(), static_cast<qsizetype>(text.size()));
    switch (reader) {
    case 'a':
        understood(parseArff(text));
        break;
    case 'j':
        understood(JsonLinesStream().feed(text));
        break;
    case 'x':
        understood(parseXlsx(workbookOf(text), {}));
        break;
    case 'p':
        readPairs(text);
        break;
    case 'f':
        Formula(QString::fromUtf8(bytes)).evaluate(smallTable());
        break;
    case 'r':
        parseRecipe(recipeText(parseRecipe(bytes)));
        break;
    case 's':
        parseStepsFile(bytes);
        break;
    default:
        understood(parseCsv(text));
    }
}

} // namespace
} // namespace playatlas

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    // The readers get only what TextReader has passed.
    if (size > 0 && QByteArrayView(data, static_cast<qsizetype>(size)).isValidUtf8() &&
        !input.contains('\0')) {
        try {
            playatlas::readAs(input.front(), input.substr(1));
        } catch (const playatlas::Error&) {
            return 0;
        }
    }
    return 0;
}
