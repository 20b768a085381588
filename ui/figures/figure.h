#pragma once

#include "ui/figures/colours.h"

#include <QFont>
#include <QImage>
#include <QRectF>
#include <QStringList>

#include <memory>

class QPainter;

namespace playatlas {

/// An immutable picture that paints alike on the screen and in a report. It may be made and
/// painted on any thread, while the GUI thread runs its events.
class Figure {
public:
    Figure() = default;
    Figure(const Figure&) = default;
    Figure& operator=(const Figure&) = default;
    virtual ~Figure() = default;

    /// The height, in pixels, that suits this width.
    virtual double heightFor(double width) const = 0;
    /// The background is already `colours.surface`.
    virtual void paint(QPainter& painter, const QRectF& area, const Colours& colours) const = 0;
    /// Plain text about what lies at `point` when painted in `area`, for a tooltip.
    virtual QString describe(const QPointF& point, const QRectF& area) const;
};

using FigurePointer = std::shared_ptr<const Figure>;

/// Sized in pixels, so that it scales with the figure on every device.
QFont figureFont(int pixels = 12, QFont::Weight weight = QFont::Normal);

/// Draws one line of plain text in `box`, shortened with an ellipsis if it does not fit.
void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
               Qt::TextElideMode elision = Qt::ElideRight);

/// One line, or two if a type's name is wider than `room`: it breaks after its first trait, or else
/// near its middle.
QStringList nameInLines(const QString& name, const QFont& font, double room);

/// A tooltip: what is shown, and beneath it what that means, if there is more to say.
inline QString withExplanation(const QString& shown, const QString& explanation) {
    return explanation.isEmpty() ? shown : shown + u'\n' + explanation;
}

QImage toImage(const Figure& figure, const QSizeF& size, const Colours& colours, double scale = 2);
QByteArray toSvg(const Figure& figure, const QSizeF& size, const Colours& colours);

} // namespace playatlas
