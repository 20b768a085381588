#include "core/io/json_lines_reader.h"

#include "core/io/lines.h"
#include "core/io/read_limits.h"
#include "core/table/categories.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace playatlas {
namespace {

using Json = nlohmann::json;

/// Flattens each outermost object into a row.
class RowCollector : public nlohmann::json_sax<Json> {
public:
    void read(std::string_view text, std::uint32_t number) {
        number_ = number;
        if (!text.contains("NaN") && !text.contains("Infinity")) {
            Json::sax_parse(text, this);
            return;
        }
        // Python writes these bare, although JSON has no such words.
        static const QRegularExpression bare(
            R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(-?Infinity|NaN))");
        Json::sax_parse(
            QString::fromStdString(std::string(text)).replace(bare, R"("\1")").toStdString(), this);
    }

    Grid finish() && {
        GridBlock header;
        for (std::size_t column = 0; column < keys_.labels().size(); ++column) {
            header.addCell(keys_.labels().view(column));
        }
        header.endRow(0);
        Grid grid(std::move(header));
        grid.append(std::move(body_));
        grid.headed = true;
        return grid;
    }

    bool null() override { return value({}); }
    bool boolean(bool truth) override { return value(truth ? "true" : "false"); }
    bool number_integer(number_integer_t whole) override { return value(std::to_string(whole)); }
    bool number_unsigned(number_unsigned_t whole) override { return value(std::to_string(whole)); }
    bool number_float(number_float_t real, const string_t& spelling) override {
        // The library spells it with the C locale's decimal mark; long whole numbers have none.
        const bool whole = spelling.find_first_not_of("-0123456789") == std::string::npos;
        return value(whole ? spelling : exactNumber(real).toStdString());
    }
    bool string(string_t& text) override { return value(text); }
    bool binary(binary_t& /*bytes*/) override { return value({}); }

    bool key(string_t& name) override {
        path_.resize(levels_.back().pathSize);
        (path_ += path_.empty() ? "" : ".") += name;
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return enter(false); }
    bool start_array(std::size_t /*size*/) override { return levels_.empty() || enter(true); }
    bool end_array() override { return levels_.empty() || leave(); }
    bool end_object() override { return leave(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::detail::exception& /*error*/) override {
        throw Error(Tr::tr("This is not valid JSON, at character %1.").arg(position));
    }

private:
    struct Level {
        std::size_t pathSize = 0;
        bool isArray = false;
        std::size_t items = 0;
    };

    void nameArrayItem() {
        if (!levels_.empty() && levels_.back().isArray) {
            std::string name = std::to_string(++levels_.back().items);
            key(name);
        }
    }

    bool enter(bool isArray) {
        constexpr std::size_t deepest = 32;
        if (levels_.size() >= deepest) {
            throw Error(Tr::tr("Values are nested deeper than the limit of %1.").arg(deepest));
        }
        nameArrayItem();
        levels_.push_back({path_.size(), isArray});
        return true;
    }

    bool leave() {
        levels_.pop_back();
        if (levels_.empty()) {
            for (const std::string& cell : cells_) {
                body_.addCell(cell);
            }
            body_.endRow(number_++);
            cells_.clear();
            path_.clear();
        }
        return true;
    }

    bool value(const std::string& text) {
        if (levels_.empty()) {
            throw Error(Tr::tr("Expected an object in braces."));
        }
        nameArrayItem();
        const auto column = static_cast<std::size_t>(keys_.add(path_.empty() ? "?" : path_));
        if (column >= limits::columns || keys_.labels().bytes.size() > 16 * limits::mebibyte) {
            throw Error(Tr::tr("There are more columns than the limit of %1.")
                            .arg(formatCount(limits::columns)));
        }
        cells_.resize(std::max(cells_.size(), column + 1));
        cells_[column] = text;
        return true;
    }

    LabelIndex keys_;
    GridBlock body_;
    std::vector<Level> levels_;
    std::string path_;
    std::vector<std::string> cells_;
    std::uint32_t number_ = 0;
};

} // namespace

Grid JsonLinesStream::feed(std::string_view text, const Progress& progress) {
    RowCollector rows;
    if (linesBefore_ == 0 && trimmed(text).starts_with('[')) {
        rows.read(text, 1);
    } else {
        const auto readLine = [&](std::string_view line, std::uint32_t number) {
            if (!trimmed(line).empty()) {
                rows.read(line, number);
            }
        };
        linesBefore_ = forEachLine(text, progress, readLine, linesBefore_);
    }
    return std::move(rows).finish();
}

} // namespace playatlas
