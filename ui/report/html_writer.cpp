#include "ui/report/writers.h"

#include "core/base/language.h"
#include "core/base/wording.h"

#include <QCryptographicHash>
#include <QFile>

namespace playatlas::report {
namespace {

/// Longer tables scroll, and get a box to filter them.
constexpr std::size_t shortListing = 14;

QByteArray reportResource(const QString& name) {
    QFile file(":/report/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray escaped(const QString& text) {
    return text.toHtmlEscaped().toUtf8();
}

QByteArray element(const QByteArray& tag, const QString& text, const QByteArray& attributes = {}) {
    return '<' + tag + attributes + '>' + escaped(text) + "</" + tag + '>';
}

struct HtmlBlocks {
    QByteArray operator()(const Heading& heading) const { return element("h3", heading.text); }

    QByteArray operator()(const Paragraph& paragraph) const {
        static constexpr std::array classes{"", " class=\"aside\"", " class=\"caution\"",
                                            " class=\"code\""};
        return element("p", paragraph.text, classes.at(static_cast<std::size_t>(paragraph.tone)));
    }

    QByteArray operator()(const Bullets& bullets) const {
        QByteArray html = "<ul>";
        for (const QString& item : bullets.items) {
            html += element("li", item);
        }
        return html + "</ul>";
    }

    // As an image rather than inline, so that the ids within two drawings cannot collide.
    QByteArray operator()(const Picture& picture) const {
        const QByteArray svg =
            toSvg(*picture.figure, {pageWidth, std::ceil(picture.figure->heightFor(pageWidth))},
                  Colours::light());
        return "<figure><img alt=\"" + escaped(picture.caption) +
               "\" src=\"data:image/svg+xml;base64," + svg.toBase64() + "\">" +
               element("figcaption", picture.caption) + "</figure>";
    }

    QByteArray operator()(const Listing& listing) const {
        QByteArray html =
            "<div class=\"listing\"><div class=\"above\">" + element("span", listing.caption);
        if (listing.rows.size() > shortListing) {
            const QByteArray hint = escaped(Tr::tr("Filter rows"));
            html +=
                "<input type=\"search\" placeholder=\"" + hint + "\" aria-label=\"" + hint + "\">";
        }
        html += "</div><div class=\"scroll\"><table><thead><tr>";
        std::vector<QByteArray> alignments;
        for (const QString& header : listing.headers) {
            alignments.emplace_back(listing.holdsNumbers(alignments.size()) ? " class=\"n\"" : "");
            html += element("th", header, alignments.back() + " scope=\"col\" tabindex=\"0\"");
        }
        html += "</tr></thead><tbody>\n";
        for (const std::vector<Cell>& row : listing.rows) {
            html += "<tr>";
            for (std::size_t column = 0; column < std::min(row.size(), alignments.size());
                 ++column) {
                const double number = row[column].number;
                const QByteArray value =
                    std::isfinite(number) ? " data-value=\"" + exactNumber(number).toLatin1() + '"'
                                          : QByteArray();
                html += element("td", row[column].text, alignments[column] + value);
            }
            html += "</tr>\n";
        }
        return html + "</tbody></table></div></div>";
    }
};

QByteArray htmlHead(const Report& report, const QByteArray& script) {
    const QByteArray hash = QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64();
    return "<!DOCTYPE html>\n<html lang=\"" + escaped(currentLanguage()) +
           "\"><head><meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
           "img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" +
           hash + "'\">\n" + element("title", report.title) + "\n<style>\n" +
           reportResource("report.css") + "</style></head>\n";
}

} // namespace

void writeHtml(QIODevice& device, const Report& report, const Writing& writing) {
    const QByteArray script = reportResource("report.js");
    device.write(htmlHead(report, script) + "<body><nav>");
    const auto anchor = [](std::size_t index) {
        return "part" + QByteArray::number(qulonglong{index});
    };
    for (std::size_t index = 0; index < report.sections.size(); ++index) {
        device.write(element("a", report.sections[index].title, " href=\"#" + anchor(index) + '"'));
    }
    device.write("</nav>\n<main><header>" + element("h1", report.title) +
                 element("p", report.subtitle, " class=\"aside\"") + "</header>\n");
    for (std::size_t index = 0; index < report.sections.size(); ++index) {
        const Section& section = report.sections[index];
        device.write("<section id=\"" + anchor(index) + "\">" + element("h2", section.title) +
                     '\n');
        for (const Block& block : section.blocks) {
            writing.progress.report(index, report.sections.size());
            device.write(std::visit(HtmlBlocks(), block) + '\n');
        }
        device.write("</section>\n");
    }
    device.write("</main><script>" + script + "</script></body></html>\n");
}

} // namespace playatlas::report
