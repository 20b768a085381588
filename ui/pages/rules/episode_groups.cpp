#include "ui/pages/rules/episode_groups.h"

#include "core/base/wording.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/pages/rules/fields.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace playatlas {
namespace {

constexpr std::size_t mostTreeRows = 300;

void addRemainder(QTreeWidgetItem* parent, std::size_t total) {
    if (total > mostTreeRows) {
        const QString text = Tr::tr("%n more", nullptr, static_cast<int>(total - mostTreeRows));
        (new QTreeWidgetItem(parent, {text}))->setDisabled(true);
    }
}

} // namespace

EpisodeGroups::EpisodeGroups(Document& document, Job& job)
    : document_(document), job_(job),
      column_(makeNamedComboBox("groupBy", Tr::tr("Group the episodes by"))),
      tree_(new QTreeWidget) {
    tree_->setObjectName("episodeGroups");
    tree_->setAccessibleName(Tr::tr("The rule's episodes"));
    //: Heads the count of episodes in which the rule held; "Not" heads the others.
    tree_->setHeaderLabels({QString(), Tr::tr("Held"), Tr::tr("Not")});
    tree_->headerItem()->setToolTip(1, Tr::tr("Episodes with the conditions and the outcome"));
    tree_->headerItem()->setToolTip(2,
                                    Tr::tr("Counter-examples: the conditions without the outcome"));
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setFixedHeight(190);
    tree_->header()->setStretchLastSection(false);
    for (const int column : {1, 2}) {
        tree_->setColumnWidth(
            column, fontMetrics().horizontalAdvance(tree_->headerItem()->text(column)) + 34);
    }
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* title = new QHBoxLayout;
    QLabel* heading = makeLabel(Tr::tr("Episodes by"), TextStyle::Heading);
    heading->setWordWrap(false);
    title->addWidget(heading);
    title->addWidget(column_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(title);
    layout->addWidget(tree_);

    connect(column_, &QComboBox::activated, this, &EpisodeGroups::group);
    connect(tree_, &QTreeWidget::itemExpanded, this, &EpisodeGroups::listEpisodes);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this,
            [this] { selectItem(tree_->selectedItems().value(0)); });
}

void EpisodeGroups::setTrace(ShownRulesPointer shown, const rules::RuleTrace& trace,
                             const QString& ruleTitle) {
    shown_ = std::move(shown);
    trace_ = {.examples = trace.examples, .counterExamples = trace.counterExamples};
    ruleTitle_ = ruleTitle;
    std::vector<ComboChoice> columns{{Tr::tr("player"), QString()}};
    for (const Column& column : shown_->table.columns()) {
        if (column.role() != Role::Player) {
            columns.push_back({column.words().title, column.name()});
        }
    }
    fillComboBox(column_, columns, column_->currentData());
    setVisible(shown_->fitsTable);
    group();
}

void EpisodeGroups::group() {
    if (!shown_->fitsTable) {
        job_.cancel();
        return;
    }
    job_.start(
        Tr::tr("Grouping episodes"),
        [shown = shown_, trace = trace_,
         column = column_->currentData().toString()](const Progress& /*progress*/) {
            return groupEpisodes(shown->table, shown->set.settings.cuts, trace, column);
        },
        [this](std::vector<rules::TraceGroup> groups) {
            groups_ = std::move(groups);
            showGroups();
        });
}

void EpisodeGroups::showGroups() {
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    for (const rules::TraceGroup& group :
         std::span(groups_).first(std::min(groups_.size(), mostTreeRows))) {
        auto* item = new QTreeWidgetItem(tree_, {group.name, formatCount(group.examples.size()),
                                                 formatCount(group.counterExamples.size())});
        item->setToolTip(0, plainToolTip(group.name));
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    }
    addRemainder(tree_->invisibleRootItem(), groups_.size());
}

void EpisodeGroups::listEpisodes(QTreeWidgetItem* item) {
    if (item->childCount() > 0 || job_.running()) {
        return;
    }
    const rules::TraceGroup& group = groups_[tree_->indexOfTopLevelItem(item)];
    for (const bool held : {true, false}) {
        const std::vector<std::uint32_t>& rows = held ? group.examples : group.counterExamples;
        for (const std::uint32_t row : std::span(rows).first(std::min(rows.size(), mostTreeRows))) {
            auto* episode = new QTreeWidgetItem(item, {shown_->table.episodeId(row)});
            episode->setText(held ? 1 : 2, QStringLiteral("•"));
            episode->setData(0, Qt::UserRole, row);
        }
        addRemainder(item, rows.size());
    }
}

void EpisodeGroups::selectItem(const QTreeWidgetItem* item) {
    if (item == nullptr || job_.running() ||
        shown_->table.rowCount() != document_.study().table().rowCount()) {
        return;
    }
    RowSet rows(shown_->table.rowCount());
    if (item->parent() != nullptr) {
        rows.insert(item->data(0, Qt::UserRole).toUInt());
    } else {
        const rules::TraceGroup& group = groups_[tree_->indexFromItem(item).row()];
        for (const std::vector<std::uint32_t>* part : {&group.examples, &group.counterExamples}) {
            std::ranges::for_each(*part, [&](std::uint32_t row) { rows.insert(row); });
        }
    }
    //: A group of episodes, and the rule that they belong to.
    document_.select({std::move(rows), Tr::tr("%1, in %2").arg(item->text(0), ruleTitle_)});
}

} // namespace playatlas
