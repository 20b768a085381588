#pragma once

#include "core/base/progress.h"
#include "core/study/report_plan.h"
#include "ui/report/report.h"

class QIODevice;

namespace playatlas::report {

enum class Format : std::uint8_t { Html, Pdf, Workbook };

/// Going by the suffix. Throws an Error for any other.
Format formatOf(const QString& path);

struct Writing {
    Paper paper = Paper::A4;
    Progress progress;
};

/// One file that needs no network, with tables that sort and filter.
void writeHtml(QIODevice& device, const Report& report, const Writing& writing);
void writePdf(QIODevice& device, const Report& report, const Writing& writing);
/// The text on the first sheet, then a sheet for each table.
void writeWorkbook(QIODevice& device, const Report& report, const Writing& writing);

void write(QIODevice& device, Format format, const Report& report, const Writing& writing);

} // namespace playatlas::report
