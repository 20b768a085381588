#include "ui/pages/rules/findings_view.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"
#include "ui/figures/finding_bars.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace playatlas {
namespace {

constexpr std::size_t cardsAtOnce = 8;
constexpr std::size_t findingsAtOnce = 5;
constexpr int findingBarsWidth = 270;

} // namespace

FindingsView::FindingsView() : area_(makeScrollArea(new QWidget)) {
    area_->setAccessibleName(Tr::tr("Findings"));
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(area_);
}

void FindingsView::setRules(ShownRulesPointer shown) {
    if (std::exchange(shown_, std::move(shown)) == shown_) {
        return;
    }
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(10);
    column->addWidget(makeIntroduction());
    const std::vector<Group> all = groups();
    addInBatches(*column, all.size(), cardsAtOnce,
                 [this, all](std::size_t index) { return makeGroupCard(all[index]); });
    for (const QString& notice : shown_->phrases.notices(*shown_->evidence())) {
        auto* banner = new Banner(content);
        column->addWidget(banner);
        banner->tell(Banner::Tone::Notice, notice);
    }
    column->addStretch(1);
    // Not at once: a click on one of its links may have led here.
    area_->takeWidget()->deleteLater();
    area_->setWidget(content);
    content->setAutoFillBackground(false);
}

std::vector<FindingsView::Group> FindingsView::groups() const {
    const rules::Findings& findings = shown_->evidence()->findings;
    std::vector<Group> all;
    for (const rules::Finding& finding : findings.ofPlay) {
        if (all.empty() || all.back().findings.front()->experience != finding.experience) {
            all.push_back({shown_->phrases.column(finding.experience)});
        }
        all.back().findings.push_back(&finding);
    }
    for (const auto& [title, list] :
         {std::pair{Tr::tr("Leads to test"), &findings.leads},
          std::pair{Tr::tr("Experiences that came together"), &findings.ofRatings}}) {
        Group group{title};
        for (const rules::Finding& finding : *list) {
            group.findings.push_back(&finding);
        }
        if (!list->empty()) {
            all.push_back(std::move(group));
        }
    }
    return all;
}

void FindingsView::addInBatches(QVBoxLayout& column, std::size_t count, std::size_t batch,
                                const RowMaker& make) {
    QPushButton* more = makeButton({}, ButtonStyle::Link);
    more->setObjectName("moreFindings");
    column.addWidget(more, 0, Qt::AlignLeft);
    auto addBatch = [&column, more, count, batch, make, made = std::size_t{0}]() mutable {
        // A link that would show just one more takes as much room as that one.
        const std::size_t end = count - made <= batch + 1 ? count : made + batch;
        for (; made < end; ++made) {
            column.insertWidget(column.indexOf(more), make(made));
        }
        more->setText(Tr::tr("Show more (%1 left)").arg(formatCount(count - made)));
        if (made == count) {
            more->hide();
        }
    };
    addBatch();
    connect(more, &QPushButton::clicked, more, addBatch);
}

QWidget* FindingsView::makeIntroduction() {
    QPushButton* all = makeButton(
        Tr::tr("See all %n rule(s)", nullptr, static_cast<int>(shown_->set.rules.size())),
        ButtonStyle::Link);
    all->setObjectName("seeAllRules");
    all->setEnabled(!shown_->set.rules.empty());
    connect(all, &QPushButton::clicked, this, &FindingsView::allRulesWanted);
    auto* introduction = new QWidget;
    auto* row = new QHBoxLayout(introduction);
    row->setContentsMargins({});
    row->addWidget(makeLabel(findingsSummary(*shown_->evidence()), TextStyle::Muted), 1);
    row->addWidget(all);
    return introduction;
}

QWidget* FindingsView::makeGroupCard(const Group& group) {
    QFrame* card = makeCard();
    auto* column = static_cast<QVBoxLayout*>(card->layout());
    column->setSpacing(10);
    column->addWidget(makeLabel(group.title, TextStyle::Lead));
    addInBatches(*column, group.findings.size(), findingsAtOnce,
                 [this, group](std::size_t index) { return makeFinding(*group.findings[index]); });
    return card;
}

QWidget* FindingsView::makeFinding(const rules::Finding& finding) {
    const rules::Evidence& evidence = *shown_->evidence();
    auto* holder = new QWidget;
    QLabel* sentence = makeLabel(shown_->phrases.sentence(evidence, finding));
    sentence->setObjectName("finding");
    sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* bars = new FigureView(findingBars(shown_->table, shown_->set, evidence, finding));
    bars->setObjectName("findingBars");
    bars->setAccessibleName(sentence->text());
    bars->setFixedSize(findingBarsWidth, bars->heightForWidth(findingBarsWidth));
    auto* top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(sentence, 1);
    top->addWidget(bars, 0, Qt::AlignTop);

    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(0, 0, 0, 2);
    column->setSpacing(3);
    column->addLayout(top);
    if (!finding.twins.empty()) {
        auto* caveat = new Banner(holder);
        column->addWidget(caveat);
        caveat->tell(Banner::Tone::Warning, shown_->phrases.caveat(finding.twins));
    }
    column->addLayout(makeFooter(finding));
    return holder;
}

QLayout* FindingsView::makeFooter(const rules::Finding& finding) {
    auto* footer = new QHBoxLayout;
    QLabel* footnote =
        makeLabel(shown_->phrases.footnote(*shown_->evidence(), finding), TextStyle::Caption);
    footnote->setToolTip(plainToolTip(rules::pValueExplanation()));
    footer->addWidget(footnote, 1);
    std::vector<std::uint32_t> indices = finding.foldedRules;
    if (finding.rule) {
        indices.insert(indices.begin(), *finding.rule);
    }
    if (!indices.empty()) {
        QPushButton* open = makeButton(
            Tr::tr("%n rule(s)", nullptr, static_cast<int>(indices.size())), ButtonStyle::Link);
        open->setObjectName("findingRules");
        open->setToolTip(
            plainToolTip(Tr::tr("Show the rules behind this finding, and their episodes.")));
        footer->addWidget(open);
        connect(open, &QPushButton::clicked, this,
                [this, indices] { Q_EMIT rulesWanted(indices); });
    }
    if (finding.association) {
        QPushButton* compare = makeButton(Tr::tr("Overview"), ButtonStyle::Link);
        compare->setObjectName("findingOverview");
        compare->setToolTip(
            plainToolTip(Tr::tr("Show this experience by variant and by feature.")));
        footer->addWidget(compare);
        connect(compare, &QPushButton::clicked, this,
                [this, name = shown_->set.items.features[finding.experience].name] {
                    Q_EMIT overviewWanted(name);
                });
    }
    return footer;
}

} // namespace playatlas
