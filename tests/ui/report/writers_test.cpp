#include "core/io/xlsx_reader.h"
#include "core/workflow/complete.h"
#include "core/workflow/example.h"
#include "core/workflow/open_study.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"
#include "tests/support/tables.h"
#include "tests/ui_support/driving.h"
#include "ui/figures/row_chart.h"
#include "ui/figures/xy_chart.h"
#include "ui/report/build_report.h"
#include "ui/report/paged_report.h"
#include "ui/report/section_cache.h"
#include "ui/report/writers.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QProcess>
#include <QXmlStreamReader>

#include <future>

namespace playatlas::report {
namespace {

const QStringList awkwardNames{"<b>x</b>", "=1+1", "楽しさ"};

Report awkwardReport() {
    auto rows = std::make_shared<IntervalChart>();
    auto lines = std::make_shared<XyChart>();
    Listing listing{awkwardNames[0], awkwardNames, {}};
    for (const QString& name : awkwardNames) {
        rows->rows.push_back({name, 1, 0, 2});
        lines->series.push_back({name, Series::Shape::Line, {{0, 0}, {1, 1}}});
    }
    for (int row = 0; row < 100; ++row) {
        listing.rows.push_back({awkwardNames[1], Cell::ofShare(row / 400.0),
                                QString("long words ").repeated(row % 20)});
    }
    return {awkwardNames[0],
            {},
            {{awkwardNames[1],
              {},
              {Paragraph{"Fun (70%): 3"}, Bullets{awkwardNames}, Picture{rows, {}},
               Picture{lines, {}}, listing}}}};
}

QByteArray bytesOf(Format format, const Report& report) {
    return test::writtenBy([&](QIODevice& device) { write(device, format, report, {}); });
}

TEST(Writers, AWorkerPaintsAChartAsTheGuiThreadDoes) {
    XyChart chart;
    chart.series = {{"line", Series::Shape::Line, {{0, 0}, {1, 3}, {2, 1}}},
                    {"dots", Series::Shape::Points, {{0.5, 2}, {1.5, 0.5}}}};
    const auto paint = [&] {
        // At a resolution other than the screen's, as a PDF's may be.
        QImage image(400, 240, QImage::Format_RGB32);
        image.setDotsPerMeterX(8000);
        image.setDotsPerMeterY(8000);
        image.fill(Qt::white);
        QPainter painter(&image);
        chart.paint(painter, image.rect(), Colours::light());
        painter.end();
        return image;
    };
    std::future<QImage> painted = std::async(std::launch::async, paint);
    test::waitUntil(
        [&] { return painted.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    EXPECT_TRUE(painted.get() == paint());
}

TEST(Writers, TextStaysTextInHtmlAndItsFigures) {
    const QByteArray html = bytesOf(Format::Html, awkwardReport());
    EXPECT_FALSE(html.contains("<b>"));
    EXPECT_TRUE(html.contains("<li>&lt;b&gt;x&lt;/b&gt;</li><li>=1+1</li><li>楽しさ</li>"));
    EXPECT_FALSE(html.contains("://"));
    const QStringList figures = QString(html).split("base64,").mid(1);
    ASSERT_EQ(figures.size(), 2);
    for (const QString& figure : figures) {
        QXmlStreamReader svg(QByteArray::fromBase64(figure.section(u'"', 0, 0).toLatin1()));
        QStringList texts;
        while (!svg.atEnd()) {
            svg.readNext();
            texts << svg.text().toString();
        }
        EXPECT_FALSE(svg.hasError());
        // Letters that the font lacks are drawn as outlines.
        EXPECT_THAT(texts, testing::IsSupersetOf(awkwardNames.first(2)));
    }
}

TEST(Writers, TheWorkbookHasRealNumbersAndNoFormulas) {
    const QByteArray book = bytesOf(Format::Workbook, awkwardReport());
    const Grid sheet = parseXlsx(book, xlsxSheetNames(book).value(1));
    ASSERT_EQ(sheet.rows.size(), 101);
    EXPECT_EQ((QStringList{sheet.rows[0].text(0), sheet.rows[0].text(1), sheet.rows[0].text(2)}),
              awkwardNames);
    EXPECT_EQ(sheet.rows[2][0], "=1+1");
    EXPECT_EQ(sheet.rows[2][1], "0.0025");
}

TEST(Writers, ThePdfRepeatsHeadersAndNumbersItsPages) {
    const test::Scratch scratch;
    QProcess poppler;
    poppler.start("pdftotext",
                  {"-layout", scratch.write("r.pdf", bytesOf(Format::Pdf, awkwardReport())), "-"});
    if (!poppler.waitForFinished()) {
        GTEST_SKIP() << "pdftotext is not installed";
    }
    const QStringList pages = QString::fromUtf8(poppler.readAll()).split(u'\f', Qt::SkipEmptyParts);
    ASSERT_GE(pages.size(), 3);
    EXPECT_THAT(pages.first().toStdString(), testing::HasSubstr("Fun (70%): 3"));
    for (qsizetype page = 0; page < pages.size(); ++page) {
        EXPECT_THAT(pages[page].toStdString(), testing::HasSubstr("楽しさ"));
        EXPECT_TRUE(pages[page].contains(QString("Page %1 of %2").arg(page + 1).arg(pages.size())));
    }
}

TEST(Writers, TheFirstPageSaysWhereEachSectionStarts) {
    Report report = awkwardReport();
    report.sections.insert(report.sections.begin(), {"Summary", {}, {Paragraph{"Short."}}});
    report.sections.push_back({"Last", {}, {Paragraph{"The end."}}});
    const PagedReport paged = paginate(report, Paper::A4);
    const auto entry = std::ranges::find(paged.pages.front(), QString("Last"), &Mark::text);
    ASSERT_TRUE(entry != paged.pages.front().end());
    EXPECT_EQ(std::next(entry)->text, QString::number(paged.pages.size()));
}

TEST(SectionCache, WritesAgainOnlyWhenMoreThanTheTitleAndPlanChange) {
    SectionCache cache;
    int writes = 0;
    const auto titleFor = [&](const Study& study) {
        return cache
            .section(ReportPart::Rules, study, [&] { return Section{QString::number(++writes)}; })
            ->title;
    };
    Study study = exampleStudy();
    EXPECT_EQ(titleFor(study), "1");
    study.title = "Another";
    study.report = std::make_shared<const ReportPlan>();
    EXPECT_EQ(titleFor(study), "1");
    EXPECT_EQ(titleFor(withRole(study, {0}, Role::Ignore)), "2");
}

TEST(Writers, NothingLeavesItsPageOrItsCell) {
    Report wide = awkwardReport();
    auto& listing = std::get<Listing>(wide.sections[0].blocks.back());
    listing.headers << QStringList(30, "A rather long heading");
    listing.rows[3][2].text = QString("x").repeated(9000);
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        const PagedReport paged = paginate(wide, paper);
        for (const std::vector<Mark>& page : paged.pages) {
            for (const Mark& mark : page) {
                const QFontMetricsF metrics(figureFont(
                    std::max(1, mark.fontSize), mark.bold ? QFont::DemiBold : QFont::Normal));
                ASSERT_TRUE(
                    mark.listing ||
                    QRectF({}, paged.pageSize).adjusted(40, 30, -40, -20).contains(mark.box));
                ASSERT_LE(metrics.horizontalAdvance(mark.text), mark.box.width() + 1);
            }
        }
    }
}

TEST(Writers, AReopenedStudyGivesTheSameReportAndAStaleOneIsMarked) {
    const Study study = completeStudy(exampleStudy()).study;
    const test::Scratch scratch;
    saveStudy(study, scratch.path("s.playatlas"));
    const auto htmlOf = [](const Study& one) {
        return bytesOf(Format::Html, buildReport(one, "playatlas"));
    };
    const QByteArray html = htmlOf(study);
    EXPECT_TRUE(htmlOf(openStudy({scratch.path("s.playatlas")})) == html);
    EXPECT_TRUE(html.contains("The data is simulated"));
    EXPECT_FALSE(html.contains("Out of date"));
    const Report stale = buildReport(
        withRole(study, {*study.table().find("Map explored")}, Role::Ignore), "playatlas");
    for (const ReportPart part : {ReportPart::Types, ReportPart::Preferences, ReportPart::Rules}) {
        const auto section = std::ranges::find(stale.sections, partTitle(part), &Section::title);
        ASSERT_TRUE(section != stale.sections.end()) << qPrintable(partTitle(part));
        EXPECT_TRUE(std::get<Paragraph>(section->blocks.front()).text.startsWith("Out of date"));
    }
}

} // namespace
} // namespace playatlas::report
