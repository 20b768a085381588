#include "ui/report/paged_report.h"

#include "ui/report/page_flow.h"

#include <QPainter>

namespace playatlas::report {
namespace {

TextStyle asideStyle() {
    return {12, false, Colours::light().muted};
}

class BlockFlow {
public:
    explicit BlockFlow(PageFlow& flow) : flow_(flow) {}

    /// The height of the start of a block, which stays on one page with the headings above it.
    double openingHeight(const Block& block) const {
        const auto* picture = std::get_if<Picture>(&block);
        return picture != nullptr ? 0.75 * pictureHeight(*picture) + 60
                                  : (std::holds_alternative<Listing>(block) ? 170 : 50);
    }

    void operator()(const Heading& heading) const {
        flow_.space(12);
        flow_.flowText(heading.text, {15, true});
        flow_.advance(2);
    }

    void operator()(const Paragraph& paragraph) const {
        using Tone = Paragraph::Tone;
        const bool isCode = paragraph.tone == Tone::Code;
        if (isCode || paragraph.tone == Tone::Caution) {
            flow_.space(8);
            flow_.flowText(paragraph.text, {.size = 12, .fixedPitch = isCode}, 10,
                           isCode ? Colours::light().window : Colours::light().warningWash);
            flow_.advance(6);
        } else {
            flow_.flowText(paragraph.text,
                           paragraph.tone == Tone::Aside ? asideStyle() : TextStyle());
        }
        flow_.advance(6);
    }

    void operator()(const Bullets& bullets) const {
        for (const QString& item : bullets.items) {
            flow_.keepTogether(2 * TextStyle().lineHeight());
            flow_.placeText("•", {.colour = Colours::light().accent}, {4, flow_.y(), 12, 0});
            flow_.flowText(item, {}, 18);
            flow_.advance(3);
        }
        flow_.advance(3);
    }

    void operator()(const Picture& picture) const {
        const auto captionLines =
            static_cast<double>(asideStyle().wrap(picture.caption, pageWidth).size());
        const double caption = 5 + captionLines * asideStyle().lineHeight();
        flow_.space(8);
        // Shrinking a little is better than leaving half a page empty.
        flow_.keepTogether(0.75 * pictureHeight(picture) + caption);
        const double height = std::clamp(flow_.roomLeft() - caption, 0.75 * pictureHeight(picture),
                                         pictureHeight(picture));
        const double scale = height / std::max(1.0, picture.figure->heightFor(pageWidth));
        flow_.place({.box = {pageWidth * (1 - scale) / 2, flow_.y(), pageWidth * scale, height},
                     .figure = picture.figure,
                     .figureScale = scale});
        flow_.advance(height + 4);
        flow_.flowText(picture.caption, asideStyle());
        flow_.advance(10);
    }

    void operator()(const Listing& listing) const { flowListing(flow_, listing); }

private:
    double pictureHeight(const Picture& picture) const {
        return std::clamp(picture.figure->heightFor(pageWidth), 1.0, flow_.roomOnAPage() - 160);
    }

    PageFlow& flow_;
};

void flowSection(PageFlow& flow, const Section& section) {
    const BlockFlow blocks(flow);
    // A paragraph stays with the picture that it introduces.
    const auto introduces = [&](std::size_t index) {
        return index + 1 < section.blocks.size() &&
               std::holds_alternative<Paragraph>(section.blocks[index]) &&
               std::holds_alternative<Picture>(section.blocks[index + 1]);
    };
    const auto opening = [&](std::size_t index) {
        return (index < section.blocks.size() ? blocks.openingHeight(section.blocks[index]) : 0) +
               (introduces(index) ? blocks.openingHeight(section.blocks[index + 1]) : 0);
    };
    flow.space(24);
    flow.keepTogether(120 + opening(0));
    flow.startSection(section.title);
    flow.flowText(section.title, {19, true});
    flow.place({{0, flow.y() + 2, pageWidth, 2}, Colours::light().accent});
    flow.advance(14);
    for (std::size_t index = 0; index < section.blocks.size(); ++index) {
        if (index > 0 && std::holds_alternative<Heading>(section.blocks[index])) {
            flow.keepTogether(40 + opening(index + 1));
        } else if (introduces(index)) {
            flow.keepTogether(opening(index) - 20);
        }
        std::visit(blocks, section.blocks[index]);
    }
}

} // namespace

PagedReport paginate(const Report& report, Paper paper) {
    PageFlow flow(paper);
    flow.place({{0, flow.y(), 44, 5}, Colours::light().accent});
    flow.advance(14);
    flow.flowText(report.title, {28, true});
    flow.flowText(report.subtitle, {13, false, Colours::light().muted});
    QStringList contents;
    std::optional<double> summaryEnd;
    for (std::size_t index = 0; index < report.sections.size(); ++index) {
        // The summary has its page to itself.
        if (index == 1) {
            summaryEnd = flow.page() == 0 ? std::optional(flow.y()) : std::nullopt;
            flow.newPage();
        }
        flowSection(flow, report.sections[index]);
        contents << report.sections[index].title;
    }
    if (summaryEnd) {
        flow.addContents(contents.mid(1), *summaryEnd);
    }
    return std::move(flow).finish(report.title);
}

void PagedReport::paintPage(QPainter& painter, std::size_t page) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const Mark& mark : pages[page]) {
        if (mark.figure) {
            painter.save();
            painter.translate(mark.box.topLeft());
            painter.scale(mark.figureScale, mark.figureScale);
            painter.setFont(figureFont());
            painter.setPen(Colours::light().text);
            mark.figure->paint(painter, {{}, mark.box.size() / mark.figureScale}, Colours::light());
            painter.restore();
        } else if (mark.fontSize > 0) {
            painter.setFont(TextStyle{mark.fontSize, mark.bold, {}, mark.fixedPitch}.font());
            painter.setPen(mark.colour);
            const int side = mark.flushRight ? Qt::AlignRight : Qt::AlignLeft;
            painter.drawText(mark.box,
                             side | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                             mark.text);
        } else if (mark.colour.isValid()) {
            painter.fillRect(mark.box, mark.colour);
        }
    }
}

} // namespace playatlas::report
