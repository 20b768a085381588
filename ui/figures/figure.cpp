#include "ui/figures/figure.h"

#include "core/base/wording.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include <algorithm>

namespace playatlas {
namespace {

void paintOn(QPaintDevice& device, const Figure& figure, const QSizeF& size,
             const Colours& colours) {
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(QRectF({}, size), colours.surface);
    painter.setFont(figureFont());
    painter.setPen(colours.text);
    figure.paint(painter, {{}, size}, colours);
}

} // namespace

QString Figure::describe(const QPointF& /*point*/, const QRectF& /*area*/) const {
    return {};
}

QFont figureFont(int pixels, QFont::Weight weight) {
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               Qt::TextElideMode elision) {
    const QFontMetricsF metrics(painter.font());
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip,
                     metrics.elidedText(text, elision, box.width() + 1));
}

QStringList nameInLines(const QString& name, const QFont& font, double room) {
    if (QFontMetricsF(font).horizontalAdvance(name) <= room) {
        return {name};
    }
    const QString comma = Tr::tr(", ");
    qsizetype cut = name.indexOf(comma);
    cut = cut > 0 ? cut + comma.size() : name.lastIndexOf(u' ', 2 * name.size() / 3);
    return cut > 0 ? QStringList{name.first(cut).trimmed(), name.sliced(cut).trimmed()}
                   : QStringList{name};
}

QImage toImage(const Figure& figure, const QSizeF& size, const Colours& colours, double scale) {
    QImage image((size * scale).toSize(), QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(colours.surface);
    paintOn(image, figure, size, colours);
    return image;
}

QByteArray toSvg(const Figure& figure, const QSizeF& size, const Colours& colours) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size.toSize());
    generator.setViewBox(QRectF({}, size));
    generator.setTitle("Playatlas");
    generator.setDescription("Playatlas");
    paintOn(generator, figure, size, colours);
    QByteArray svg = buffer.data();
    // A control character in a label would make the whole drawing invalid XML.
    std::ranges::replace_if(
        svg, [](char byte) { return static_cast<unsigned char>(byte) < ' ' && byte != '\n'; }, ' ');
    // Readers without the font get its like rather than a serif.
    return svg.replace("font-family=\"Inter\"",
                       "font-family=\"Inter, Helvetica, Arial, sans-serif\"");
}

} // namespace playatlas
