#pragma once

#include "core/base/statistics.h"
#include "ui/figures/figure.h"

#include <QStringList>

#include <variant>
#include <vector>

/// What a report says, apart from any format. All text is plain: the writers escape it.
namespace playatlas::report {

struct Heading {
    QString text;
};

struct Paragraph {
    enum class Tone : std::uint8_t { Plain, Aside, Caution, Code };

    QString text;
    Tone tone = Tone::Plain;
};

struct Bullets {
    QStringList items;
};

struct Picture {
    FigurePointer figure;
    QString caption;
};

struct Cell {
    QString text;
    double number = missingNumber; ///< What `text` shows, for sorting and for spreadsheets.
    bool percent = false;

    Cell() = default;
    Cell(QString words) : text(std::move(words)) {}
    static Cell ofNumber(double value, int significantDigits = 3);
    static Cell ofCount(std::size_t count);
    static Cell ofShare(double share, int decimals = 0);
};

struct Listing {
    QString caption;
    QStringList headers;
    std::vector<std::vector<Cell>> rows;
    std::size_t rowsOnPaper = 120;

    /// Such a column is set flush right.
    bool holdsNumbers(std::size_t column) const;
};

using Block = std::variant<Heading, Paragraph, Bullets, Picture, Listing>;

struct Section {
    QString title;
    QStringList summary; ///< Up to about six sentences for the first page, with how sure each is.
    std::vector<Block> blocks;
    bool outOfDate = false; ///< The report then marks it, and its summary.
};

struct Report {
    QString title;
    QString subtitle;
    std::vector<Section> sections;
};

/// Of a page's text, in the pixels that figures are painted in.
inline constexpr double pageWidth = 760;

} // namespace playatlas::report
