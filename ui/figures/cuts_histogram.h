#pragma once

#include "core/rules/bins.h"
#include "ui/figures/legend.h"

namespace playatlas {

/// A number column's histogram, coloured by bin, with a handle on each cut.
class CutsHistogram : public Figure {
public:
    explicit CutsHistogram(const rules::ColumnBins& bins);

    const std::vector<double>& cuts() const { return cuts_; }
    /// The cut under the mouse.
    std::optional<std::size_t> cutAt(const QPointF& point, const QRectF& area) const;
    /// A preview with one cut dragged to `x`. It lands on a round number, or between two whole
    /// ones, and stays on its side of the other cut.
    CutsHistogram withCutDragged(std::size_t cut, double x, const QRectF& area) const;
    double xOf(double value, const QRectF& area) const;

    double heightFor(double /*width*/) const override { return 220; }
    void paint(QPainter& painter, const QRectF& area, const Colours& colours) const override;

private:
    QRectF plotIn(const QRectF& area) const;
    void paintBars(QPainter& painter, const QRectF& area, const Colours& colours) const;
    void paintCuts(QPainter& painter, const QRectF& area, const Colours& colours) const;

    ColumnWords words_;
    double low_ = 0;
    double high_ = 1;
    bool wholeNumbers_ = true;
    std::vector<std::size_t> bars_;
    std::vector<double> cuts_;
    std::vector<LegendEntry> bins_; ///< Their titles and colours.
    bool dragged_ = false;          ///< The titles are then those from before, and are not shown.
};

/// What the Bins view shows for a column: a CutsHistogram, or a bar for each label.
FigurePointer binsFigure(const rules::ColumnBins& bins);

} // namespace playatlas
