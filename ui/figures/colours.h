#pragma once

#include <QColor>

namespace playatlas {

/// The colours of one theme. Figures take them as an argument: a report is always light.
struct Colours {
    bool isDark = false;
    QColor window;  ///< Behind everything.
    QColor surface; ///< Cards, tables and figures.
    QColor border;
    QColor grid;
    QColor text;
    QColor muted; ///< Secondary text.
    QColor accent;
    QColor accentText; ///< Text on the accent.
    QColor accentWash; ///< Behind a selected row or a notice.
    QColor positive;   ///< With `negative`, a pair that colour-blind readers tell apart.
    QColor negative;
    QColor warning;
    QColor warningWash;
    QColor error;
    QColor errorWash;

    static const Colours& light();
    static const Colours& dark();
    /// Whichever the window shows now.
    static const Colours& current();
};

/// Colour-blind-safe colours for types and other categories; they repeat after twelve.
QColor categoryColour(std::size_t index);

/// For what is neither side of a contrast; it shows on both themes.
inline constexpr QColor neutralGrey(0x93, 0x9c, 0xa9);

QColor withAlpha(QColor colour, double opacity);

} // namespace playatlas
