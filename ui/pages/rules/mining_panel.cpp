#include "ui/pages/rules/mining_panel.h"

#include "core/base/wording.h"
#include "core/rules/comparison.h"
#include "core/workflow/rules_workflow.h"
#include "ui/document/document.h"
#include "ui/pages/rules/fields.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace playatlas {
namespace {

constexpr int outcomesWidth = 225;
constexpr int supportSteps = 200; ///< Of the slider, from 0 to 1.

/// What the focus box holds besides the player types, which count from 0.
enum FocusChoice : std::int8_t { EveryEpisode = -1, KeptFocus = -2, SelectedEpisodes = -3 };

RowSet rowsOfType(const Column& types, int type) {
    return RowSet::where(types.size(), [&](std::size_t row) { return types.codes()[row] == type; });
}

} // namespace

MiningPanel::MiningPanel(const Document& document, Inspector& inspector)
    : QObject(&inspector), document_(document),
      main_(inspector.addSection(Tr::tr("What to look for"))),
      advanced_(inspector.addFoldedSection(Tr::tr("Advanced"))),
      template_(makeNamedComboBox("template", {})),
      templateNote_(makeLabel({}, TextStyle::Caption)), support_(new QSlider(Qt::Horizontal)),
      length_(new QSpinBox), outcomes_(makeButton({})), outcomeMenu_(new QMenu(outcomes_)),
      focus_(makeNamedComboBox("focus", {})) {
    using rules::Metric;
    outcomes_->setObjectName("outcomes");
    outcomes_->setMenu(outcomeMenu_);
    // Like the boxes below it.
    outcomes_->setStyleSheet("QPushButton { text-align: left; padding: 5px 7px; }");
    outcomes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    main_->addField(Tr::tr("Outcomes"), outcomes_,
                    Tr::tr("Mining for fewer outcomes leaves less to chance, if you choose them "
                           "before looking at the rules."));
    main_->addField(Tr::tr("Episodes"), focus_,
                    Tr::tr("Mine one player type, or the episodes selected on any page. The bins "
                           "stay as they are."));
    main_->addField(Tr::tr("Template"), template_, Tr::tr("Which kinds of column a rule may use."));
    main_->add(templateNote_);
    main_->addRow(Tr::tr("Minimum support"), makeThreshold(Metric::Support),
                  metricExplanation(Metric::Support));
    support_->setObjectName("supportSlider");
    support_->setAccessibleName(Tr::tr("Minimum support"));
    support_->setRange(supportSteps / 50, supportSteps * 3 / 10);
    support_->setPageStep(4);
    main_->add(support_);
    main_->add(makeLabel(
        Tr::tr(
            "The share of episodes in which a rule must come true. Lower it to find rarer rules."),
        TextStyle::Caption));
    length_->setObjectName("maxLength");
    length_->setSpecialValueText(Tr::tr("No limit"));
    length_->setKeyboardTracking(false);
    main_->addRow(Tr::tr("Most conditions"), length_,
                  Tr::tr("Shorter rules are fewer, quicker to mine and easier to act on."));
    for (const Metric metric : std::span(rules::allMetrics).subspan(1)) {
        advanced_->addRow(Tr::tr("Minimum %1").arg(midSentence(metricTitle(metric))),
                          makeThreshold(metric), metricExplanation(metric));
    }
    QPushButton* reset = makeButton(Tr::tr("Restore the defaults"));
    advanced_->add(reset);

    connect(reset, &QPushButton::clicked, this, [this] {
        Q_EMIT chosen({.cuts = settings().cuts}, Tr::tr("Restore the mining defaults"));
    });
    connect(support_, &QSlider::valueChanged, this, &MiningPanel::slideSupport);
    connect(support_, &QSlider::sliderReleased, this, [this] { dragging_ = false; });
    connect(length_, &QSpinBox::valueChanged, this, [this](int length) {
        rules::Settings changed = settings();
        changed.maxLength = length;
        Q_EMIT chosen(changed, Tr::tr("Limit the length of rules"));
    });
    connect(template_, &QComboBox::activated, this, [this] {
        rules::Settings changed = settings();
        changed.shape = static_cast<rules::Template>(template_->currentData().toInt());
        Q_EMIT chosen(changed, Tr::tr("Choose a template"));
    });
    connect(outcomeMenu_, &QMenu::aboutToShow, this, &MiningPanel::listOutcomes);
    connect(focus_, &QComboBox::activated, this, &MiningPanel::chooseFocus);
}

const rules::Settings& MiningPanel::settings() const {
    return rulesWorkOf(document_.study()).settings;
}

RuleNumberField* MiningPanel::makeThreshold(rules::Metric metric) {
    auto* field = new RuleNumberField("min-" + metricKey(metric), isShare(metric));
    thresholds_[static_cast<std::size_t>(metric)] = field;
    connect(field, &RuleNumberField::entered, this, [this, metric](double value) {
        const auto [least, most] = thresholdLimits(metric);
        rules::Settings changed = settings();
        changed.thresholds.of(metric) =
            isMissing(value) ? rules::Thresholds().of(metric) : std::clamp(value, least, most);
        Q_EMIT chosen(changed, Tr::tr("Set the minimum %1").arg(midSentence(metricTitle(metric))));
        refresh();
    });
    return field;
}

void MiningPanel::slideSupport(int step) {
    rules::Settings changed = settings();
    changed.thresholds.support = static_cast<double>(step) / supportSteps;
    Q_EMIT chosen(changed, Tr::tr("Set the minimum support"),
                  std::exchange(dragging_, support_->isSliderDown()));
}

void MiningPanel::listOutcomes() {
    const Table& table = document_.study().table();
    const std::shared_ptr<const rules::RuleSet>& mined = rulesWorkOf(document_.study()).mined;
    outcomeMenu_->clear();
    qDeleteAll(outcomeMenu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto add = [this](QMenu* menu, const QString& text, const rules::NamedValue& outcome) {
        const std::vector<rules::NamedValue>& wanted = settings().outcomes;
        QAction* action =
            menu->addAction(withoutMnemonic(text), this, [=, this] { toggleOutcome(outcome); });
        action->setCheckable(true);
        action->setChecked(outcome.column.isEmpty() ? wanted.empty()
                                                    : std::ranges::contains(wanted, outcome));
    };
    add(outcomeMenu_, Tr::tr("Every outcome"), {});
    for (const std::size_t index : table.withRole(Role::Experience)) {
        const Column& column = table.column(index);
        QMenu* values = outcomeMenu_->addMenu(withoutMnemonic(column.words().title));
        add(values, Tr::tr("Any value"), {column.name(), {}});
        for (const rules::Item& item :
             mined ? std::span(mined->items.items) : std::span<const rules::Item>()) {
            if (item.condition.name.column == column.name()) {
                add(values, valueTitle(item.condition, item.range, column.words()),
                    item.condition.name);
            }
        }
    }
}

void MiningPanel::toggleOutcome(const rules::NamedValue& outcome) {
    rules::Settings changed = settings();
    if (outcome.column.isEmpty()) {
        changed.outcomes.clear();
    } else if (std::erase(changed.outcomes, outcome) == 0) {
        std::erase_if(changed.outcomes, [&](const rules::NamedValue& other) {
            return other.column == outcome.column &&
                   (other.value.isEmpty() || outcome.value.isEmpty());
        });
        changed.outcomes.push_back(outcome);
    }
    Q_EMIT chosen(changed, Tr::tr("Choose outcomes"));
}

void MiningPanel::listFocuses() {
    const auto counted = [](const QString& name, const RowSet& rows) {
        return Tr::tr("%1 (%2)").arg(name, formatCount(rows.count()));
    };
    std::vector<ComboChoice> choices{{Tr::tr("Every episode"), int{EveryEpisode}}};
    int current = settings().focus ? KeptFocus : EveryEpisode;
    if (const std::optional<Column> types = playerTypeColumn(document_.study())) {
        for (int type = 0; type < static_cast<int>(types->labelCount()); ++type) {
            choices.push_back({types->label(type), type});
            if (settings().focusName == types->label(type) &&
                settings().focus == rowsOfType(*types, type)) {
                current = type;
            }
        }
    }
    if (current == KeptFocus) {
        choices.push_back({counted(settings().focusName, *settings().focus), int{KeptFocus}});
    }
    if (const Selection& selection = document_.selection();
        !selection.empty() && settings().focus != selection.rows) {
        choices.push_back({counted(Tr::tr("The selection"), selection.rows), int{SelectedEpisodes},
                           selection.label});
    }
    fillComboBox(focus_, choices, current);
}

void MiningPanel::chooseFocus() {
    const int choice = focus_->currentData().toInt();
    rules::Settings changed = settings();
    if (choice == EveryEpisode) {
        changed.focus.reset();
        changed.focusName.clear();
    } else if (choice == SelectedEpisodes) {
        changed.focus = document_.selection().rows;
        changed.focusName = document_.selection().label;
    } else if (choice != KeptFocus) {
        changed.focus = rowsOfType(*playerTypeColumn(document_.study()), choice);
        changed.focusName = focus_->currentText();
    }
    Q_EMIT chosen(changed, Tr::tr("Choose the episodes to mine"));
}

void MiningPanel::refresh() {
    const rules::Settings& now = settings();
    const QSignalBlocker quietSlider(support_);
    const QSignalBlocker quietLength(length_);
    support_->setValue(qRound(now.thresholds.support * supportSteps));
    length_->setValue(static_cast<int>(now.maxLength));
    for (const rules::Metric metric : rules::allMetrics) {
        thresholds_[static_cast<std::size_t>(metric)]->setValue(now.thresholds.of(metric));
    }
    std::vector<ComboChoice> templates;
    templates.reserve(rules::allTemplates.size());
    for (const rules::Template shape : rules::allTemplates) {
        templates.push_back(
            {templateTitle(shape), static_cast<int>(shape), templateExplanation(shape)});
    }
    fillComboBox(template_, templates, static_cast<int>(now.shape));
    QStringList outcomes;
    for (const rules::NamedValue& outcome : now.outcomes) {
        outcomes << experienceTitle(outcome, document_.study().table().wordsFor(outcome.column));
    }
    const QString wanted = outcomes.isEmpty() ? Tr::tr("Every outcome") : listInWords(outcomes, 2);
    // Qt ignores the padding of a button that has a menu.
    outcomes_->setText(u'\u2002' + withoutMnemonic(outcomes_->fontMetrics().elidedText(
                                       wanted, Qt::ElideMiddle, outcomesWidth)));
    templateNote_->setText(templateExplanation(now.shape));

    listFocuses();
}

void MiningPanel::setVisible(bool visible) {
    main_->setVisible(visible);
    advanced_->parentWidget()->setVisible(visible);
}

} // namespace playatlas
