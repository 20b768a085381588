#include "ui/report/page_flow.h"

#include "core/base/wording.h"

#include <algorithm>

namespace playatlas::report {
namespace {

/// Keeps text clear of the flush-right numbers before it.
constexpr double gapAfterNumbers = 14;
constexpr double cellPadding = 6;
/// Text narrower than this would break into a ribbon of single words.
constexpr double narrowestText = 150;

const TextStyle cellStyle{11};

TextStyle headerStyle() {
    return {11, true, Colours::light().muted};
}

struct ColumnRoom {
    std::size_t index = 0;
    double least = 0;
    double ideal = 0;
    double width = 0;
    bool numbers = false;
    double indent = 0;

    double textWidth() const { return width - 2 * cellPadding - indent; }
};

QString cellText(const std::vector<Cell>& row, std::size_t column) {
    return column < row.size() ? row[column].text : QString();
}

ColumnRoom measureColumn(const Listing& listing, std::size_t shownRows, std::size_t index) {
    double cells = 0;
    for (std::size_t row = 0; row < shownRows; ++row) {
        cells = std::max(cells, cellStyle.widthOf(cellText(listing.rows[row], index)));
    }
    const QString& header = listing.headers[static_cast<qsizetype>(index)];
    double longestWord = 0;
    for (const QString& word : header.split(u' ')) {
        longestWord = std::max(longestWord, headerStyle().widthOf(word));
    }
    const bool numbers = listing.holdsNumbers(index);
    const double indent =
        !numbers && index > 0 && listing.holdsNumbers(index - 1) ? gapAfterNumbers : 0;
    const double padding = 2 * cellPadding + 2 + indent;
    return {.index = index,
            .least = std::min(std::max(cells, longestWord), narrowestText) + padding,
            .ideal = std::max(cells, headerStyle().widthOf(header)) + padding,
            .numbers = numbers,
            .indent = indent};
}

/// Gives each column its least width, and shares out the rest by how much more each could use.
void shareWidth(std::vector<ColumnRoom>& columns) {
    double least = 0;
    double ideal = 0;
    for (const ColumnRoom& column : columns) {
        least += column.least;
        ideal += column.ideal;
    }
    for (ColumnRoom& column : columns) {
        column.width = ideal <= pageWidth
                           ? column.ideal * pageWidth / ideal
                           : column.least + (column.ideal - column.least) * (pageWidth - least) /
                                                (ideal - least);
    }
}

/// Each group fits the page, and starts with the first column.
std::vector<std::vector<ColumnRoom>> columnGroups(const Listing& listing, std::size_t shownRows) {
    const ColumnRoom first = measureColumn(listing, shownRows, 0);
    std::vector<std::vector<ColumnRoom>> groups{{first}};
    double used = first.least;
    for (std::size_t index = 1; index < static_cast<std::size_t>(listing.headers.size()); ++index) {
        const ColumnRoom column = measureColumn(listing, shownRows, index);
        if (used + column.least > pageWidth) {
            groups.push_back({first});
            used = first.least;
        }
        groups.back().push_back(column);
        used += column.least;
    }
    std::ranges::for_each(groups, shareWidth);
    return groups;
}

class ListingFlow {
public:
    ListingFlow(PageFlow& flow, std::shared_ptr<const Listing> listing,
                std::vector<ColumnRoom> columns)
        : flow_(flow), listing_(std::move(listing)), columns_(std::move(columns)) {}

    void run(std::size_t shownRows) {
        addHeader();
        for (std::size_t row = 0; row < shownRows; ++row) {
            const std::vector<QStringList> cells = wrapped(listing_->rows[row], cellStyle);
            const qsizetype lines = lineCount(cells);
            // A row stays whole, unless it is so long that it must run on.
            makeRoom(static_cast<double>(std::min<qsizetype>(lines, 12)) * cellStyle.lineHeight());
            const double top = flow_.y();
            flow_.advance(4);
            for (qsizetype line = 0; line < lines; ++line) {
                makeRoom(cellStyle.lineHeight() - 8);
                addLine(cells, line, cellStyle);
            }
            addRule(Colours::light().grid);
            flow_.place({.box = {0, top, pageWidth, flow_.y() - top}, .listing = listing_});
        }
    }

private:
    std::vector<QStringList> wrapped(const std::vector<Cell>& row, const TextStyle& style) const {
        std::vector<QStringList> cells;
        cells.reserve(columns_.size());
        for (const ColumnRoom& column : columns_) {
            cells.push_back(style.wrap(cellText(row, column.index), column.textWidth()));
        }
        return cells;
    }

    static qsizetype lineCount(const std::vector<QStringList>& cells) {
        return std::ranges::max(cells, {}, &QStringList::size).size();
    }

    void makeRoom(double height) {
        if (!flow_.fits(height + 8)) {
            flow_.newPage();
            addHeader();
        }
    }

    void addLine(const std::vector<QStringList>& cells, qsizetype line, const TextStyle& style) {
        double x = 0;
        for (std::size_t place = 0; place < columns_.size(); ++place) {
            const ColumnRoom& column = columns_[place];
            if (!cells[place].value(line).isEmpty()) {
                flow_.placeText(cells[place][line], style,
                                {x + cellPadding + column.indent, flow_.y(), column.textWidth(), 0},
                                column.numbers);
            }
            x += column.width;
        }
        flow_.advance(style.lineHeight());
    }

    void addRule(const QColor& colour) {
        flow_.advance(4);
        flow_.place({{0, flow_.y() - 1, pageWidth, 1}, colour});
    }

    void addHeader() {
        constexpr qsizetype mostHeaderLines = 8;
        const auto cells =
            wrapped({listing_->headers.begin(), listing_->headers.end()}, headerStyle());
        for (qsizetype line = 0; line < std::min(lineCount(cells), mostHeaderLines); ++line) {
            addLine(cells, line, headerStyle());
        }
        addRule(Colours::light().border);
    }

    PageFlow& flow_;
    std::shared_ptr<const Listing> listing_;
    std::vector<ColumnRoom> columns_;
};

} // namespace

void flowListing(PageFlow& flow, const Listing& listing) {
    if (listing.headers.isEmpty()) {
        return;
    }
    const std::size_t shownRows = std::min(listing.rows.size(), listing.rowsOnPaper);
    const auto shared = std::make_shared<const Listing>(listing);
    QString caption = listing.caption;
    for (std::vector<ColumnRoom>& columns : columnGroups(listing, shownRows)) {
        flow.space(14);
        flow.keepTogether(150);
        flow.flowText(std::exchange(caption, Tr::tr("More columns of the same table")), {12, true});
        flow.advance(4);
        ListingFlow(flow, shared, std::move(columns)).run(shownRows);
    }
    if (shownRows < listing.rows.size()) {
        flow.advance(4);
        flow.flowText(Tr::tr("The first %1 of %2 rows. The HTML report and the workbook have all.")
                          .arg(formatCount(shownRows), formatCount(listing.rows.size())),
                      {11, false, Colours::light().muted});
    }
    flow.advance(10);
}

} // namespace playatlas::report
