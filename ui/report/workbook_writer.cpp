#include "ui/report/writers.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <QFile>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <xlsxwriter.h>

namespace playatlas::report {
namespace {

// Excel's limits.
constexpr qsizetype longestSheetName = 31;
constexpr qsizetype longestCell = 32767;

void expectWritten(lxw_error status) {
    if (status != LXW_NO_ERROR) {
        throw Error(Tr::tr("The workbook cannot be made: %1").arg(lxw_strerror(status)));
    }
}

class Workbook {
public:
    explicit Workbook(const QString& path)
        : book_(workbook_new(QFile::encodeName(path).constData()), lxw_workbook_free),
          bold_(workbook_add_format(book_.get())), wrapped_(workbook_add_format(book_.get())),
          percent_(workbook_add_format(book_.get())) {
        format_set_bold(bold_);
        format_set_text_wrap(wrapped_);
        format_set_num_format(percent_, "0.0%");
        text_ = addSheet(Tr::tr("Report"));
        worksheet_set_column(text_, 0, 0, 120, nullptr);
    }

    void close() { expectWritten(workbook_close(book_.release())); }

    void addLine(const QString& text, bool heading = false) {
        line_ += heading && line_ > 0 ? 1 : 0;
        put(text_, line_++, 0, text, heading ? bold_ : wrapped_);
    }

    void add(const Section& section) {
        addLine(section.title, true);
        for (const Block& block : section.blocks) {
            if (const auto* heading = std::get_if<Heading>(&block)) {
                addLine(heading->text, true);
            } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
                addLine(paragraph->text);
            } else if (const auto* bullets = std::get_if<Bullets>(&block)) {
                std::ranges::for_each(bullets->items,
                                      [this](const QString& item) { addLine(item); });
            } else if (const auto* listing = std::get_if<Listing>(&block)) {
                const QString name = listing->caption.isEmpty() ? section.title : listing->caption;
                const QString tab = name.size() > longestSheetName ? section.title : name;
                addListing(*listing, section.outOfDate ? Tr::tr("Out of date - %1").arg(tab) : tab);
                addLine(Tr::tr("Sheet %1: %2").arg(quoted(sheetNames_.last()), name));
            }
        }
    }

private:
    /// A string cell is never a formula, whatever it starts with.
    static void put(lxw_worksheet* sheet, std::size_t row, std::size_t column, const QString& text,
                    lxw_format* format) {
        expectWritten(worksheet_write_string(
            sheet, static_cast<lxw_row_t>(row),
            static_cast<lxw_col_t>(std::min<std::size_t>(column, LXW_COL_MAX)),
            text.left(longestCell).toUtf8().constData(), format));
    }

    lxw_worksheet* addSheet(QString wish) {
        static const QRegularExpression forbidden(R"([\[\]:*?/\\'\p{C}]|[^\x{0}-\x{ffff}])");
        wish = wish.replace(forbidden, " ").simplified();
        QString name = wish.left(longestSheetName).trimmed();
        for (int number = 2; name.isEmpty() || name.compare("History", Qt::CaseInsensitive) == 0 ||
                             sheetNames_.contains(name, Qt::CaseInsensitive);
             ++number) {
            name = QString("%1 %2").arg(wish.left(longestSheetName - 5), QString::number(number));
        }
        sheetNames_ << name;
        lxw_worksheet* sheet = workbook_add_worksheet(book_.get(), name.toUtf8().constData());
        expectWritten(sheet == nullptr ? LXW_ERROR_PARAMETER_VALIDATION : LXW_NO_ERROR);
        return sheet;
    }

    void addListing(const Listing& listing, const QString& name) {
        lxw_worksheet* sheet = addSheet(name);
        const auto rows = static_cast<lxw_row_t>(listing.rows.size());
        lxw_col_t column = 0;
        for (const QString& header : listing.headers) {
            put(sheet, 0, column, header, bold_);
            qsizetype widest = header.size() + 2;
            for (lxw_row_t row = 0; row < rows; ++row) {
                const Cell cell =
                    column < listing.rows[row].size() ? listing.rows[row][column] : Cell();
                widest = std::max(widest, cell.text.size());
                if (std::isfinite(cell.number)) {
                    expectWritten(worksheet_write_number(sheet, row + 1, column, cell.number,
                                                         cell.percent ? percent_ : nullptr));
                } else if (cell.text != formatNumber(missingNumber)) {
                    put(sheet, row + 1, column, cell.text, nullptr);
                }
            }
            worksheet_set_column(sheet, column, column,
                                 static_cast<double>(std::clamp<qsizetype>(widest + 2, 10, 80)),
                                 nullptr);
            ++column;
        }
        worksheet_freeze_panes(sheet, 1, 0);
        if (column > 0) {
            worksheet_autofilter(sheet, 0, 0, rows, static_cast<lxw_col_t>(column - 1));
        }
    }

    std::unique_ptr<lxw_workbook, void (*)(lxw_workbook*)> book_;
    lxw_format* bold_;
    lxw_format* wrapped_;
    lxw_format* percent_;
    lxw_worksheet* text_ = nullptr;
    std::size_t line_ = 0;
    QStringList sheetNames_;
};

} // namespace

void writeWorkbook(QIODevice& device, const Report& report, const Writing& writing) {
    // This libxlsxwriter writes only to a path.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        expectWritten(LXW_ERROR_CREATING_TMPFILE);
    }
    QFile file(folder.filePath("report.xlsx"));
    Workbook workbook(file.fileName());
    workbook.addLine(report.title, true);
    workbook.addLine(report.subtitle);
    for (std::size_t index = 0; index < report.sections.size(); ++index) {
        writing.progress.report(index, report.sections.size());
        workbook.add(report.sections[index]);
    }
    workbook.close();
    expectWritten(file.open(QIODevice::ReadOnly) ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
    device.write(file.readAll());
}

} // namespace playatlas::report
