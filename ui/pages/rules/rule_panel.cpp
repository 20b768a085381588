#include "ui/pages/rules/rule_panel.h"

#include "core/base/wording.h"
#include "core/rules/verdicts.h"
#include "core/workflow/rules_workflow.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/pages/rules/episode_groups.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace playatlas {
namespace {

constexpr std::size_t nearestRelatives = 4;

QString contributionText(const rules::Contribution& part, const rules::Counts& whole) {
    QString change =
        Tr::tr("From %1 without it to %2")
            .arg(formatPercent(part.without.confidence()), formatPercent(whole.confidence()));
    if (!part.beyondChance) {
        return change;
    }
    return (*part.beyondChance ? Tr::tr("%1, beyond chance") : Tr::tr("%1, within chance"))
        .arg(change);
}

} // namespace

RulePanel::RulePanel(Document& document, Job& tracing, Job& grouping)
    : document_(document), job_(tracing), sentence_(makeLabel()), details_(new QWidget),
      verdict_(makeLabel({}, TextStyle::Caption)), star_(makeButton({})), note_(new QLineEdit),
      table_(new QGridLayout), conditions_(new QVBoxLayout), relatives_(new QListWidget),
      allRelatives_(makeButton({}, ButtonStyle::Link)),
      groups_(new EpisodeGroups(document, grouping)) {
    sentence_->setObjectName("ruleSentence");
    verdict_->setToolTip(plainToolTip(rules::evidenceExplanation()));
    star_->setObjectName("star");
    star_->setCheckable(true);
    star_->setToolTip(plainToolTip(Tr::tr("Starred rules go into the report, with their notes.")));
    note_->setObjectName("ruleNote");
    note_->setPlaceholderText(Tr::tr("Note for the report"));
    note_->setAccessibleName(note_->placeholderText());
    relatives_->setObjectName("relatives");
    relatives_->setAccessibleName(Tr::tr("Relatives"));

    relatives_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    relatives_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    allRelatives_->setObjectName("allRelatives");
    table_->setSpacing(4);
    conditions_->setSpacing(1);

    auto* marks = new QHBoxLayout;
    marks->addWidget(star_);
    marks->addWidget(note_, 1);
    auto* column = new QVBoxLayout(details_);
    column->setContentsMargins({});
    const auto addHeading = [column](const QString& text) {
        column->addSpacing(6);
        column->addWidget(makeLabel(text, TextStyle::Heading));
    };
    column->addWidget(verdict_);
    column->addLayout(marks);
    column->addSpacing(4);
    column->addLayout(table_);
    addHeading(Tr::tr("What each condition adds"));
    column->addLayout(conditions_);
    column->addSpacing(6);
    column->addWidget(groups_);
    addHeading(Tr::tr("More general and more specific"));
    column->addWidget(relatives_);
    column->addWidget(allRelatives_, 0, Qt::AlignLeft);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(sentence_);
    outer->addWidget(details_);
    showTrace({});

    connect(star_, &QPushButton::clicked, this, [this](bool starred) {
        editNote(starred ? Tr::tr("Star a rule") : Tr::tr("Unstar a rule"), {});
    });
    connect(note_, &QLineEdit::textEdited, this, [this] {
        // A note is for the report, so its first letter stars the rule.
        star_->setChecked(star_->isChecked() || noteOn(document_.study(), *rule_).text.isEmpty());
        editNote(Tr::tr("Annotate a rule"), "note " + rule_->text());
    });
    const auto follow = [this](const QListWidgetItem* item) {
        pick(item->data(Qt::UserRole).toUInt());
    };
    connect(relatives_, &QListWidget::itemClicked, this, follow);
    connect(relatives_, &QListWidget::itemActivated, this, follow);
    connect(allRelatives_, &QPushButton::clicked, this, [this] {
        std::vector<std::uint32_t> family = trace_.moreSpecific;
        family.append_range(trace_.moreGeneral);
        family.push_back(index_);
        Q_EMIT relativesWanted(family);
    });
}

void RulePanel::setRules(ShownRulesPointer shown) {
    if (shown != shown_) {
        const bool sameRules = shown && shown_ && &shown->set == &shown_->set;
        shown_ = std::move(shown);
        if (!sameRules) {
            // Indices of the old rules mean nothing among the new ones.
            relatives_->clear();
            allRelatives_->hide();
            Q_EMIT ruleShown({});
        }
        trace(false);
    }
    showNote();
}

void RulePanel::pick(std::uint32_t index) {
    rule_ = shown_->set.portable(shown_->set.rules[index]);
    showNote();
    trace(true);
}

void RulePanel::trace(bool selectEpisodes) {
    if (!shown_ || !rule_) {
        job_.cancel();
        showTrace({});
        return;
    }
    job_.start(
        Tr::tr("Tracing the rule"),
        [shown = shown_, rule = *rule_](const Progress& /*progress*/) {
            const std::optional<std::uint32_t> index = shown->set.find(rule);
            return std::pair(index, index ? traceRule(shown->set, shown->evidence(), *index)
                                          : rules::RuleTrace());
        },
        [this, selectEpisodes](std::pair<std::optional<std::uint32_t>, rules::RuleTrace> found) {
            trace_ = std::move(found.second);
            showTrace(found.first);
            if (found.first && selectEpisodes) {
                select(true);
            }
            Q_EMIT ruleShown(found.first);
        });
}

void RulePanel::showTrace(std::optional<std::uint32_t> index) {
    details_->setVisible(index.has_value());
    if (!index) {
        sentence_->setText(rule_ && shown_
                               ? Tr::tr("The rule that you picked no longer meets the settings.")
                               : Tr::tr("Pick a rule in the table to see what is behind it."));
        return;
    }
    index_ = *index;
    const rules::Rule& rule = shown_->set.rules[index_];
    rule_ = shown_->set.portable(rule);
    sentence_->setText(shown_->phrases.sentence(rule));
    verdict_->setText(ruleVerdict(*shown_, index_));
    showTable();
    showConditions();
    showRelatives();
    groups_->setTrace(shown_, trace_, shown_->phrases.title(rule));
}

void RulePanel::showTable() {
    const rules::Counts& counts = trace_.counts;
    clearLayout(table_);
    const auto place = [this](const QString& text, TextStyle style, int row, int column) {
        QLabel* label = makeLabel(text, style);
        label->setAlignment(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        table_->addWidget(label, row, column);
    };
    place(Tr::tr("Outcome"), TextStyle::Caption, 0, 1);
    place(Tr::tr("No outcome"), TextStyle::Caption, 0, 2);
    place(Tr::tr("Conditions met"), TextStyle::Caption, 1, 0);
    place(Tr::tr("Not met"), TextStyle::Caption, 2, 0);
    const std::uint32_t outcomeAlone = counts.consequent - counts.both;
    place(formatCount(outcomeAlone), TextStyle::Body, 2, 1);
    place(formatCount(counts.rated - counts.premise - outcomeAlone), TextStyle::Body, 2, 2);
    for (const bool held : {true, false}) {
        QPushButton* cell =
            makeButton(formatCount(held ? counts.both : counts.premise - counts.both));
        cell->setObjectName(held ? "examples" : "counterExamples");
        cell->setToolTip(held ? Tr::tr("Select these episodes")
                              : Tr::tr("Select these counter-examples"));
        cell->setAccessibleDescription(cell->toolTip());
        cell->setEnabled(shown_->fitsTable);
        table_->addWidget(cell, 1, held ? 1 : 2);
        connect(cell, &QPushButton::clicked, this, [this, held] { select(held); });
    }
}

void RulePanel::showConditions() {
    clearLayout(conditions_);
    for (const rules::Contribution& part : trace_.contributions) {
        conditions_->addWidget(makeLabel(shown_->phrases.title({&part.condition, 1})));
        conditions_->addWidget(
            makeLabel(contributionText(part, trace_.counts), TextStyle::Caption));
        if (!part.twins.empty()) {
            conditions_->addWidget(
                makeLabel(Tr::tr("The same episodes as: %1").arg(shown_->phrases.title(part.twins)),
                          TextStyle::Caption));
        }
        conditions_->addSpacing(4);
    }
}

void RulePanel::showRelatives() {
    const rules::RuleSet& set = shown_->set;
    relatives_->clear();
    for (const bool general : {true, false}) {
        const std::vector<std::uint32_t>& all = general ? trace_.moreGeneral : trace_.moreSpecific;
        for (const std::uint32_t index :
             std::span(all).first(std::min(all.size(), nearestRelatives))) {
            const rules::Rule& relative = set.rules[index];
            std::vector<rules::ItemId> difference;
            std::ranges::set_symmetric_difference(set.premise(relative),
                                                  set.premise(set.rules[index_]),
                                                  std::back_inserter(difference));
            auto* item =
                new QListWidgetItem((general ? Tr::tr("%1 without %2") : Tr::tr("%1 with %2"))
                                        .arg(formatPercent(set.counts(relative).confidence()),
                                             shown_->phrases.title(difference)),
                                    relatives_);
            item->setData(Qt::UserRole, index);
            item->setToolTip(plainToolTip(shown_->phrases.sentence(relative)));
        }
    }
    const auto count = static_cast<int>(trace_.moreGeneral.size() + trace_.moreSpecific.size());
    relatives_->setVisible(count > 0);
    relatives_->setFixedHeight(relatives_->count() * std::max(0, relatives_->sizeHintForRow(0)) +
                               4);
    allRelatives_->setText(count == 0 ? Tr::tr("None meets the thresholds")
                                      : Tr::tr("List its %n relative(s)", nullptr, count));
    allRelatives_->setEnabled(count > 0);
    allRelatives_->show();
}

void RulePanel::showNote() {
    const RuleNote note = rule_ ? noteOn(document_.study(), *rule_) : RuleNote();
    star_->setChecked(note.starred);
    star_->setText(note.starred ? Tr::tr("★ Starred") : Tr::tr("☆ Star"));
    if (note_->text() != note.text) {
        note_->setText(note.text);
    }
}

void RulePanel::editNote(const QString& description, const QString& mergeKey) {
    const RuleNote note{*rule_, star_->isChecked(), note_->text()};
    document_.edit(description, [&](Study& study) { study = withRuleNote(study, note); }, mergeKey);
}

void RulePanel::select(bool examples) {
    // While a trace is on its way, the one at hand may be of other rules.
    if (shown_ && shown_->fitsTable && !job_.running()) {
        const QString title = shown_->phrases.title(shown_->set.rules[index_]);
        document_.select({examples ? trace_.examples : trace_.counterExamples,
                          examples ? title : Tr::tr("Counter-examples of %1").arg(title)});
    }
}

} // namespace playatlas
