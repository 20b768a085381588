#include "ui/pages/report/report_page.h"

#include "core/base/wording.h"
#include "core/io/output_files.h"
#include "core/study/map_work.h"
#include "core/study/study_file.h"
#include "core/workflow/complete.h"
#include "ui/document/job.h"
#include "ui/pages/report/report_preview.h"
#include "ui/report/build_report.h"
#include "ui/report/section_cache.h"
#include "ui/report/writers.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/inspector.h"
#include "ui/widgets/segments.h"

#include <QDesktopServices>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QUrl>

namespace playatlas {
namespace {

report::Report reportOfWindow(const Study& study, report::SectionCache& cache,
                              const Progress& progress) {
    const QString command = report::shellCommand(
        {"playatlas", "report", study.title + u'.' + studySuffix, "--out", "report.html"});
    return report::buildReport(study, command, {}, progress, &cache);
}

} // namespace

ReportPage::ReportPage(Document& document)
    : Page(document, Tr::tr("Report")), preview_(new ReportPreview), title_(new QLineEdit),
      notes_(new QPlainTextEdit), sections_(new QListWidget), format_(new Segments),
      paper_(new Segments), oldMap_(addBanner()), missing_(addBanner()), exported_(addBanner()),
      previewing_(addJob()), working_(addJob()), exporting_(addJob()),
      cache_(std::make_shared<report::SectionCache>()) {
    setSubtitle(Tr::tr("A web page, a PDF or a workbook for your team."));
    primaryButton()->setText(Tr::tr("Export…"));
    connect(primaryButton(), &QPushButton::clicked, this, &ReportPage::exportReport);
    connect(exporting_, &Job::started, this, [this] { primaryButton()->setEnabled(false); });
    connect(exporting_, &Job::stopped, this, [this] { primaryButton()->setEnabled(true); });
    connect(working_, &Job::started, missing_, &QWidget::hide);
    connect(working_, &Job::stopped, this, &ReportPage::showMissing);
    setContent(preview_);
    exported_->allowClosing();
    addInspector();
    addSectionList();
    addFormats();
    addBeyondMenu();
}

void ReportPage::addInspector() {
    InspectorSection* words = inspector()->addSection({});
    title_->setObjectName("title");
    words->addField(Tr::tr("Title"), title_);
    notes_->setFixedHeight(96);
    notes_->setTabChangesFocus(true);
    notes_->setUndoRedoEnabled(false);
    notes_->setPlaceholderText(Tr::tr("What was tested, and why"));
    words->addField(Tr::tr("Notes"), notes_, Tr::tr("They open the summary."));
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        document().edit(
            Tr::tr("Change the title"), [&](Study& study) { study.title = text; }, "title");
    });
    connect(notes_, &QPlainTextEdit::textChanged, this, [this] {
        editPlan(
            Tr::tr("Change the notes"),
            [this](ReportPlan& plan) { plan.notes = notes_->toPlainText(); }, "notes");
    });
}

void ReportPage::addSectionList() {
    InspectorSection* parts = inspector()->addSection(Tr::tr("Sections"));
    sections_->setAccessibleName(Tr::tr("Sections"));
    sections_->setSizeAdjustPolicy(QListWidget::AdjustToContents);
    sections_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    sections_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    parts->add(sections_);
    connect(sections_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        editPlan(Tr::tr("Choose sections"), [&](ReportPlan& plan) {
            plan.entries[sections_->row(item)].included = item->checkState() == Qt::Checked;
        });
    });
    connect(sections_, &QListWidget::currentTextChanged, preview_, &ReportPreview::scrollToSection);
    auto* moves = new QWidget;
    auto* row = new QHBoxLayout(moves);
    row->setContentsMargins({});
    for (const int by : {-1, 1}) {
        QPushButton* button = makeButton(by < 0 ? Tr::tr("Move up") : Tr::tr("Move down"));
        connect(button, &QPushButton::clicked, this, [this, by] { moveSection(by); });
        button->setEnabled(false);
        connect(sections_, &QListWidget::currentRowChanged, button, [this, button, by](int from) {
            button->setEnabled(from >= 0 && from + by >= 0 && from + by < sections_->count());
        });
        row->addWidget(button);
    }
    parts->add(moves);
}

void ReportPage::addFormats() {
    format_->add(Tr::tr("Web page"),
                 Tr::tr("One file that opens in any browser, with tables that sort."));
    format_->add(Tr::tr("PDF"), Tr::tr("The pages as they are shown here."));
    format_->add(Tr::tr("Excel"), Tr::tr("The text, then a sheet for each table."));
    InspectorSection* section = inspector()->addSection(Tr::tr("Export as"));
    section->add(format_);
    paper_->add(Tr::tr("A4"));
    paper_->add(Tr::tr("Letter"));
    section->addField(Tr::tr("Paper for the PDF"), paper_);
    connect(paper_, &Segments::currentChanged, this, [this](int index) {
        editPlan(Tr::tr("Change the paper"),
                 [index](ReportPlan& plan) { plan.paper = static_cast<Paper>(index); });
    });
}

void ReportPage::editPlan(const QString& description,
                          const std::function<void(ReportPlan&)>& change, const QString& mergeKey) {
    ReportPlan plan = reportPlanOf(study());
    change(plan);
    if (plan != reportPlanOf(study())) {
        document().edit(
            description,
            [&](Study& study) { study.report = std::make_shared<const ReportPlan>(plan); },
            mergeKey);
    }
}

void ReportPage::moveSection(int by) {
    const int from = sections_->currentRow();
    if (from >= 0 && from + by >= 0 && from + by < sections_->count()) {
        editPlan(Tr::tr("Move a section"),
                 [&](ReportPlan& plan) { std::swap(plan.entries[from], plan.entries[from + by]); });
        sections_->setCurrentRow(from + by);
    }
}

void ReportPage::showPlan() {
    const ReportPlan plan = reportPlanOf(study());
    if (title_->text() != study().title) {
        title_->setText(study().title);
        title_->setCursorPosition(title_->hasFocus() ? title_->cursorPosition() : 0);
    }
    if (notes_->toPlainText() != plan.notes) {
        const QSignalBlocker quiet(notes_);
        notes_->setPlainText(plan.notes);
    }
    paper_->setCurrent(static_cast<int>(plan.paper));
    const QSignalBlocker quiet(sections_);
    for (int row = 0; const ReportPlan::Entry& entry : plan.entries) {
        QListWidgetItem* item =
            row < sections_->count() ? sections_->item(row) : new QListWidgetItem(sections_);
        item->setText(report::partTitle(entry.part));
        item->setCheckState(entry.included ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
}

void ReportPage::showMissing() {
    // Run now leaves such a map alone, since its types may be the user's own work.
    const bool keptOld = playerTypeColumn(study()) && isMapOutOfDate(study());
    oldMap_->tell(Banner::Tone::Warning,
                  keptOld ? Tr::tr("The map is out of date: its data or settings have changed.")
                          : QString(),
                  Tr::tr("Player types"), [this] { Q_EMIT stepWanted(Step::Types); });
    const QStringList lacking = lackingAnalyses(study());
    if (!omissions_.isEmpty() && omissionsOf_ == study()) {
        missing_->tell(Banner::Tone::Warning, omissions_.join(u'\n'));
    } else {
        missing_->tell(Banner::Tone::Notice,
                       lacking.isEmpty() || working_->running()
                           ? QString()
                           : Tr::tr("Not run yet, or out of date: %1.").arg(listInWords(lacking)),
                       Tr::tr("Run now"), [this] { runMissingAnalyses(); });
    }
}

void ReportPage::refresh() {
    showPlan();
    tellDone({});
    showMissing();
    previewing_->start(
        Tr::tr("Laying out the report"),
        [study = study(), cache = cache_](const Progress& progress) {
            return std::make_shared<const report::PagedReport>(report::paginate(
                reportOfWindow(study, *cache, progress), reportPlanOf(study).paper));
        },
        [this](const auto& paged) {
            preview_->setReport(paged);
            markEmptySections();
            preview_->scrollToSection(std::exchange(showNext_, {}));
        });
}

void ReportPage::markEmptySections() {
    const QSignalBlocker quiet(sections_);
    for (int row = 0; row < sections_->count(); ++row) {
        QListWidgetItem* item = sections_->item(row);
        const bool empty = item->checkState() == Qt::Checked &&
                           !preview_->report()->sectionStarts.contains(item->text());

        // The one grey that reads as faint in both themes.
        item->setData(Qt::ForegroundRole, empty ? QColor(0x7d8896) : QVariant());
        item->setToolTip(empty ? Tr::tr("There is nothing for this section yet.") : QString());
    }
}

void ReportPage::tellDone(const QString& message) {
    exported_->tell(Banner::Tone::Notice, message);
}

void ReportPage::runMissingAnalyses() {
    const Study before = study();
    working_->start(
        Tr::tr("Running the analyses"),
        [before](const Progress& progress) { return completeStudy(before, progress); },
        [this, before](const Completion& completion) {
            document().edit(Tr::tr("Run the analyses"), [&](Study& study) {
                // Whatever the user has changed in the meantime stays.
                const auto adopt = [&](auto part) {
                    study.*part =
                        study.*part == before.*part ? completion.study.*part : study.*part;
                };
                adopt(&Study::map);
                adopt(&Study::preferences);
                adopt(&Study::rules);
            });
            omissions_ = completion.omissions;
            omissionsOf_ = study();
        });
}

void ReportPage::exportReport() {
    if (exporting_->running()) {
        return;
    }
    QStringList filters =
        Tr::tr("Web page (*.html);;PDF document (*.pdf);;Excel workbook (*.xlsx)").split(";;");
    filters.move(std::min<qsizetype>(format_->current(), filters.size() - 1), 0);
    const QString path = askPathToSave(this, Tr::tr("Export the report"), filters.join(";;"),
                                       Tr::tr("%1 report").arg(study().title).replace(u'.', u' '));
    if (path.isEmpty()) {
        return;
    }
    const auto write = [path, study = study(), cache = cache_](const JobContext& context) {
        const report::Format format = report::formatOf(path);
        const report::Report built = reportOfWindow(study, *cache, context.part(0, 0.3));
        const report::Writing writing{reportPlanOf(study).paper, context.part(0.3, 1)};
        writeFile(path, [&](QIODevice& file) { report::write(file, format, built, writing); });
        return QString(path);
    };
    exporting_->startWriting(Tr::tr("Writing the report"), write, [this](const QString& written) {
        exported_->tell(Banner::Tone::Notice, Tr::tr("Wrote %1").arg(written), Tr::tr("Open it"),
                        [written] { QDesktopServices::openUrl(QUrl::fromLocalFile(written)); });
    });
}

} // namespace playatlas
