#pragma once

#include "core/study/report_plan.h"
#include "ui/report/report.h"

#include <QHash>

namespace playatlas::report {

/// One thing at one place on a page: a line of text, a filled box or a figure.
struct Mark {
    QRectF box;
    QColor colour;
    QString text;
    int fontSize = 0;
    bool bold = false;
    bool fixedPitch = false;
    bool flushRight = false;
    FigurePointer figure;
    double figureScale = 1;
    std::shared_ptr<const Listing> listing; ///< Of which this box shows a part.
};

/// A report broken into pages, for the PDF and for its preview.
struct PagedReport {
    QSizeF pageSize;
    std::vector<std::vector<Mark>> pages;
    QHash<QString, std::pair<std::size_t, double>>
        sectionStarts; ///< By title: the page, and how far down.

    void paintPage(QPainter& painter, std::size_t page) const;
};

PagedReport paginate(const Report& report, Paper paper);

} // namespace playatlas::report
