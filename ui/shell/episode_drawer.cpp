#include "ui/shell/episode_drawer.h"

#include "core/base/wording.h"
#include "core/study/report_plan.h"
#include "ui/document/document.h"
#include "ui/figures/timeline_figure.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/episode_model.h"
#include "ui/widgets/figure_view.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>

namespace playatlas {
namespace {

/// Who and what was said come first; then the ratings, the conditions and the play.
Table drawerColumns(const Table& table) {
    std::vector<Column> columns;
    for (const Role role : {Role::Id, Role::Player, Role::Note, Role::Experience, Role::Design,
                            Role::Controllable, Role::Observable}) {
        for (const std::size_t index : table.withRole(role)) {
            columns.push_back(table.column(index));
        }
    }
    return Table(std::move(columns));
}

std::vector<Quotation> commentsOf(const Table& table, std::size_t row) {
    std::vector<Quotation> comments;
    for (const std::size_t index : table.withRole(Role::Note)) {
        const Column& column = table.column(index);
        if (!column.isMissing(row)) {
            comments.push_back({column.text(row),
                                Tr::tr("%1, %2").arg(table.episodeId(row), column.words().title)});
        }
    }
    return comments;
}

bool isQuoted(const ReportPlan& plan, const std::vector<Quotation>& comments) {
    return !comments.empty() && std::ranges::contains(plan.quotations, comments.front());
}

} // namespace

EpisodeDrawer::EpisodeDrawer(Document& document, QWidget* parent)
    : QFrame(parent), document_(document), model_(new EpisodeModel(this)), view_(makeTableView()),
      quote_(makeButton({}, ButtonStyle::Link)), timeline_(new FigureView),
      timelineArea_(makeScrollArea(timeline_)) {
    setObjectName("drawer");
    view_->setAccessibleName(Tr::tr("Selected episodes"));
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setModel(model_);
    quote_->setObjectName("quote");
    timeline_->setAccessibleName(Tr::tr("Timeline"));
    timelineArea_->setAccessibleName(Tr::tr("Timeline"));
    auto* left = new QVBoxLayout;
    left->addWidget(view_);
    left->addWidget(quote_, 0, Qt::AlignLeft);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(left, 2);
    layout->addWidget(timelineArea_, 3);

    connect(&document, &Document::selectionChanged, this, &EpisodeDrawer::showSelection);
    connect(&document, &Document::changed, this, [this](const Study& before) {
        if (before.episodes != document_.study().episodes) {
            showSelection();
        } else if (before.report != document_.study().report) {
            showEpisode();
        }
    });
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &EpisodeDrawer::showEpisode);
    connect(quote_, &QPushButton::clicked, this, &EpisodeDrawer::toggleQuotation);
}

void EpisodeDrawer::showEvent(QShowEvent* event) {
    QFrame::showEvent(event);
    showSelection();
}

void EpisodeDrawer::showSelection() {
    const Table& table = document_.study().table();
    std::vector<std::uint32_t> rows =
        isVisible() ? document_.selection().rows.rows() : std::vector<std::uint32_t>();
    const std::vector<std::size_t> notes = table.withRole(Role::Note);
    std::ranges::stable_partition(rows, [&](std::uint32_t row) {
        return std::ranges::any_of(
            notes, [&](std::size_t index) { return !table.column(index).isMissing(row); });
    });
    model_->show(isVisible() ? drawerColumns(table) : Table(), std::move(rows));
    fitColumns(view_, model_->table());
    for (int index = 0; index < model_->columnCount(); ++index) {
        if (model_->table().column(index).role() == Role::Note) {
            view_->setColumnWidth(index, 420);
        }
    }
    view_->selectRow(0);
    showEpisode();
}

void EpisodeDrawer::showEpisode() {
    const Study& study = document_.study();
    const QModelIndex current = view_->currentIndex();
    const std::size_t row = current.isValid() ? model_->tableRow(current.row()) : 0;
    const auto comments =
        current.isValid() ? commentsOf(study.table(), row) : std::vector<Quotation>();
    quote_->setVisible(!study.table().withRole(Role::Note).empty());
    quote_->setEnabled(!comments.empty());
    quote_->setText(isQuoted(reportPlanOf(study), comments)
                        ? Tr::tr("Take this comment out of the report")
                        : Tr::tr("Quote this comment in the report"));
    timelineArea_->setVisible(study.episodes->log != nullptr);
    timeline_->setFigure(
        current.isValid() ? std::make_shared<TimelineFigure>(timelineOf(study, row)) : nullptr);
}

void EpisodeDrawer::toggleQuotation() {
    ReportPlan plan = reportPlanOf(document_.study());
    const auto comments =
        commentsOf(document_.study().table(), model_->tableRow(view_->currentIndex().row()));
    if (isQuoted(plan, comments)) {
        std::erase_if(plan.quotations,
                      [&](const Quotation& one) { return std::ranges::contains(comments, one); });
    } else {
        plan.quotations.append_range(comments);
    }
    document_.edit(Tr::tr("Choose comments"),
                   [&](Study& study) { study.report = std::make_shared<const ReportPlan>(plan); });
}

} // namespace playatlas
