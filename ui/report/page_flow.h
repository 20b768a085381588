#pragma once

#include "ui/report/paged_report.h"

namespace playatlas::report {

struct TextStyle {
    int size = 13;
    bool bold = false;
    QColor colour = Colours::light().text;
    bool fixedPitch = false;

    QFont font() const;
    double lineHeight() const { return std::round(1.5 * size); }
    double widthOf(const QString& text) const;
    /// Breaks between words, or within one that is too long.
    QStringList wrap(const QString& text, double width) const;
};

/// Fills pages from top to bottom. Horizontal places count from the left margin.
class PageFlow {
public:
    explicit PageFlow(Paper paper);

    double y() const { return y_; }
    std::size_t page() const { return paged_.pages.size() - 1; }
    double roomOnAPage() const { return bottom_ - margin; }
    double roomLeft() const { return bottom_ - y_; }
    bool fits(double height) const { return y_ + height <= bottom_ || y_ == margin; }

    void newPage();
    /// Starts a new page unless that much fits on this one.
    void keepTogether(double height);
    void advance(double height) { y_ += height; }
    /// As advance(), except at the top of a page.
    void space(double height) { y_ += y_ == margin ? 0 : height; }

    void startSection(const QString& title) {
        paged_.sectionStarts[title] = {paged_.pages.size() - 1, y_};
    }
    /// Lists the sections with their pages at the foot of the first page, if that has room.
    void addContents(const QStringList& titles, double top);

    void place(Mark mark);
    void placeText(const QString& line, const TextStyle& style, QRectF box,
                   bool flushRight = false);
    /// Wraps the text, and lets it run on over pages.
    void flowText(const QString& text, const TextStyle& style, double indent = 0,
                  const QColor& background = {});

    /// Adds the title and the page's number to the foot of each page.
    PagedReport finish(const QString& title) &&;

private:
    static constexpr double margin = 60;

    PagedReport paged_;
    double bottom_;
    double y_ = margin;
};

/// Lays out a table with its header on every page, and its columns in groups if they are too many.
void flowListing(PageFlow& flow, const Listing& listing);

} // namespace playatlas::report
