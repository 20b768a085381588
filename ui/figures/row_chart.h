#pragma once

#include "core/base/statistics.h"
#include "ui/figures/legend.h"

#include <optional>

namespace playatlas {

/// A chart read like a table: a label, a mark on a shared scale, and a note in each row.
class RowChart : public Figure {
public:
    QString axisTitle;
    QString axisExplanation; ///< The tooltip of the scale.
    bool percent = false;
    std::optional<double> minimum; ///< From the rows when unset.
    std::optional<double> maximum;
    std::vector<LegendEntry> legend;

    double heightFor(double width) const override;
    void paint(QPainter& painter, const QRectF& area, const Colours& colours) const override;
    QString describe(const QPointF& point, const QRectF& area) const override;

    std::optional<std::size_t> rowAt(const QPointF& point, const QRectF& area) const;

protected:
    struct RowText {
        QString label;
        QString note;
        bool heading = false;
        QString explanation;
    };

    struct Layout {
        QRectF plot;
        double low = 0;
        double high = 1;
        double rowHeight = 1;

        double xOf(double value) const;
        QRectF rowBox(std::size_t row) const;
    };

    Layout layOut(const QRectF& area) const;

    virtual std::vector<RowText> rowTexts() const = 0;
    /// Every value that the scale must reach.
    virtual std::vector<double> extremes() const = 0;
    virtual void paintMarks(QPainter& painter, const Layout& layout,
                            const Colours& colours) const = 0;
};

/// Estimates as dots or bars, with intervals, against a reference line.
class IntervalChart : public RowChart {
public:
    struct Row {
        QString label;
        double value = missingNumber;
        double low = missingNumber;
        double high = missingNumber;
        QString note;  ///< At the right, such as "78% (70–85%)".
        QColor colour; ///< When unset: the accent for a dot, and by its side for a bar.
        double reference = missingNumber; ///< This row's own, such as its baseline.
        bool faint = false;
        bool heading = false; ///< Just a label, over the rows that follow.
        QString explanation;  ///< For its tooltip.
    };

    std::vector<Row> rows;
    double reference = missingNumber;
    bool bars = false; ///< From the reference, or from zero.

protected:
    std::vector<RowText> rowTexts() const override;
    std::vector<double> extremes() const override;
    void paintMarks(QPainter& painter, const Layout& layout, const Colours& colours) const override;
};

/// Stacked bars. Each row has one amount for each entry of the legend.
class StackedBarChart : public RowChart {
public:
    struct Row {
        QString label;
        std::vector<double> amounts;
        QString note;
    };

    struct Segment {
        std::size_t row = 0;
        std::size_t part = 0;
    };

    std::vector<Row> rows;

    std::optional<Segment> segmentAt(const QPointF& point, const QRectF& area) const;
    QString describe(const QPointF& point, const QRectF& area) const override;

protected:
    std::vector<RowText> rowTexts() const override;
    std::vector<double> extremes() const override;
    void paintMarks(QPainter& painter, const Layout& layout, const Colours& colours) const override;
};

} // namespace playatlas
