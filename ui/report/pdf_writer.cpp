#include "ui/report/writers.h"

#include "ui/report/paged_report.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace playatlas::report {

void writePdf(QIODevice& device, const Report& report, const Writing& writing) {
    const PagedReport paged = paginate(report, writing.paper);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(report.title);
    writer.setCreator("Playatlas");
    writer.setPageSize(QPageSize(writing.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter));
    writer.setPageMargins({});
    writer.setResolution(96);
    QPainter painter(&writer);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const double scale = writer.width() / paged.pageSize.width();
    painter.scale(scale, scale);
    for (std::size_t page = 0; page < paged.pages.size(); ++page) {
        writing.progress.report(page, paged.pages.size());
        if (page > 0) {
            writer.newPage();
        }
        paged.paintPage(painter, page);
    }
    painter.end();
    device.write(buffer.data());
}

} // namespace playatlas::report
