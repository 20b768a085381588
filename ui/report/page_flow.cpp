#include "ui/report/page_flow.h"

#include "core/base/wording.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace playatlas::report {

QFont TextStyle::font() const {
    QFont chosen = figureFont(size, bold ? QFont::DemiBold : QFont::Normal);
    // Shaping swaps brackets beside digits for glyphs that a PDF reader cannot copy or find.
    chosen.setStyleStrategy(QFont::PreferNoShaping);
    if (fixedPitch) {
        chosen.setFamily("monospace");
        chosen.setStyleHint(QFont::Monospace);
    }
    return chosen;
}

double TextStyle::widthOf(const QString& text) const {
    return QFontMetricsF(font()).horizontalAdvance(text);
}

QStringList TextStyle::wrap(const QString& text, double width) const {
    // A long name may break after an underscore.
    static const QRegularExpression underscore(R"((?<=\w{12}_)(?=\w{4}))");
    constexpr QChar invisibleBreak(0x200b);
    // Unlike simplified(), this keeps the space in "73 %" from breaking.
    static const QRegularExpression spaces(R"(\s+)");
    const QString words = text.trimmed().replace(spaces, " ").replace(underscore, invisibleBreak);
    QTextLayout layout(words, font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines << words.mid(line.textStart(), line.textLength()).remove(invisibleBreak).trimmed();
    }
    layout.endLayout();
    return lines;
}

PageFlow::PageFlow(Paper paper) {
    const double width = pageWidth + 2 * margin;
    paged_.pageSize = {width, width * (paper == Paper::A4 ? 297.0 / 210 : 11 / 8.5)};
    paged_.pages.emplace_back();
    bottom_ = paged_.pageSize.height() - margin - 10;
}

void PageFlow::newPage() {
    paged_.pages.emplace_back();
    y_ = margin;
}

void PageFlow::keepTogether(double height) {
    if (!fits(height)) {
        newPage();
    }
}

void PageFlow::place(Mark mark) {
    mark.box.translate(margin, 0);
    paged_.pages.back().push_back(std::move(mark));
}

void PageFlow::placeText(const QString& line, const TextStyle& style, QRectF box, bool flushRight) {
    box.setHeight(style.lineHeight());
    place({box, style.colour, line, style.size, style.bold, style.fixedPitch, flushRight});
}

void PageFlow::flowText(const QString& text, const TextStyle& style, double indent,
                        const QColor& background) {
    const double width = pageWidth - (background.isValid() ? 2 : 1) * indent;
    for (const QString& line : style.wrap(text, width)) {
        keepTogether(style.lineHeight());
        if (background.isValid()) {
            // Behind all that is on the page, so that no line's box covers the line before.
            std::vector<Mark>& page = paged_.pages.back();
            page.insert(page.begin(),
                        {{margin, y_ - 5, pageWidth, style.lineHeight() + 10}, background});
        }
        placeText(line, style, {indent, y_, width, 0});
        advance(style.lineHeight());
    }
}

void PageFlow::addContents(const QStringList& titles, double top) {
    const TextStyle style{12};
    const double step = style.lineHeight() + 6;
    double y = bottom_ - step * static_cast<double>(titles.size() + 1);
    if (y < top + step) {
        return;
    }
    std::vector<Mark>& marks = paged_.pages.front();
    marks.push_back(
        {{margin, y, pageWidth, step}, style.colour, Tr::tr("Contents"), style.size, true});
    for (const QString& title : titles) {
        y += step;
        const QRectF line(margin, y, pageWidth, step);
        marks.push_back({{margin, y, pageWidth, 1}, Colours::light().grid});
        marks.push_back({line, style.colour, title, style.size});
        marks.push_back({.box = line,
                         .colour = Colours::light().muted,
                         .text = formatCount(paged_.sectionStarts[title].first + 1),
                         .fontSize = style.size,
                         .flushRight = true});
    }
}

PagedReport PageFlow::finish(const QString& title) && {
    const TextStyle style{11, false, Colours::light().muted};
    const QString shortTitle =
        QFontMetricsF(style.font()).elidedText(title.simplified(), Qt::ElideRight, 0.7 * pageWidth);
    const QRectF foot(margin, bottom_ + 26, pageWidth, style.lineHeight());
    for (std::size_t page = 0; page < paged_.pages.size(); ++page) {
        const QString number = Tr::tr("Page %1 of %2").arg(page + 1).arg(paged_.pages.size());
        paged_.pages[page].push_back({foot, style.colour, shortTitle, style.size});
        paged_.pages[page].push_back({.box = foot,
                                      .colour = style.colour,
                                      .text = number,
                                      .fontSize = style.size,
                                      .flushRight = true});
    }
    return std::move(paged_);
}

} // namespace playatlas::report
