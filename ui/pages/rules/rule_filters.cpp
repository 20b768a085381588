#include "ui/pages/rules/rule_filters.h"

#include "core/base/wording.h"
#include "core/rules/bins.h"
#include "core/rules/verdicts.h"
#include "ui/pages/rules/fields.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace playatlas {
namespace {

constexpr int anyType = -1;

QString withCount(const QString& text, std::size_t count) {
    return Tr::tr("%1 (%2)").arg(text, formatCount(count));
}

/// A filter stays in its list when mining again leaves no rule for it, so that it can be seen.
void keepChosen(std::vector<ComboChoice>& choices, const QVariant& chosen, const QString& text) {
    if (!std::ranges::contains(choices, chosen, &ComboChoice::data)) {
        choices.push_back({withCount(text, 0), chosen});
    }
}

QCheckBox* addCheckBox(InspectorSection& section, const QString& name, const QString& explanation) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setToolTip(plainToolTip(explanation));
    section.add(box);
    return box;
}

} // namespace

RuleFilters::RuleFilters(InspectorSection& more)
    : text_(new QLineEdit), outcome_(makeNamedComboBox("outcomeFilter", Tr::tr("Outcome"))),
      type_(makeNamedComboBox("typeFilter", Tr::tr("Rule type"))),
      feature_(makeNamedComboBox("featureFilter", Tr::tr("Feature"))),
      evidence_(makeNamedComboBox("evidenceFilter", Tr::tr("Evidence"))),
      top_(addCheckBox(
          more, "topFilter",
          Tr::tr("The best fifth of the rules on confidence, lift, conviction or leverage."))),
      notRedundant_(addCheckBox(more, "redundantFilter", rules::redundancyExplanation())),
      starred_(addCheckBox(more, "starredFilter", Tr::tr("The rules that go into the report."))),
      length_(addRange(more, "length", Tr::tr("Conditions"),
                       Tr::tr("How many conditions a rule has."), false)) {
    starred_->setText(Tr::tr("Starred"));
    outcome_->setToolTip(plainToolTip(Tr::tr("Only rules that end in this.")));
    type_->setToolTip(plainToolTip(
        Tr::tr("Contextual, adaptive, dynamic or static, by what the conditions are about.")));
    feature_->setToolTip(plainToolTip(Tr::tr("Only rules with a condition on this column.")));
    evidence_->setToolTip(plainToolTip(rules::evidenceExplanation()));
    for (const rules::Metric metric : rules::allMetrics) {
        ranges_[static_cast<std::size_t>(metric)] =
            addRange(more, metricKey(metric), metricTitle(metric), metricExplanation(metric),
                     isShare(metric));
    }
    text_->setObjectName("textFilter");
    text_->setPlaceholderText(Tr::tr("Search"));
    text_->setAccessibleName(Tr::tr("Search the rules"));
    text_->setClearButtonEnabled(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 3);
    connect(text_, &QLineEdit::textEdited, this, &RuleFilters::readControls);
    for (QComboBox* box : {outcome_, type_, feature_, evidence_}) {
        box->setMinimumWidth(80);
        row->addWidget(box, 4);
        connect(box, &QComboBox::activated, this, &RuleFilters::readControls);
    }
    for (QCheckBox* box : {top_, notRedundant_, starred_}) {
        connect(box, &QCheckBox::clicked, this, &RuleFilters::readControls);
    }
}

RuleFilters::RangeFields RuleFilters::addRange(InspectorSection& section, const QString& key,
                                               const QString& title, const QString& explanation,
                                               bool percent) {
    const RangeFields fields{new RuleNumberField(key + "From", percent),
                             new RuleNumberField(key + "To", percent)};
    fields.low->setPlaceholderText(Tr::tr("from"));
    fields.low->setAccessibleName(Tr::tr("%1 from").arg(title));
    fields.high->setPlaceholderText(Tr::tr("to"));
    fields.high->setAccessibleName(Tr::tr("%1 to").arg(title));
    auto* holder = new QWidget;
    holder->setToolTip(plainToolTip(explanation));
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->addWidget(makeLabel(title), 1);
    for (RuleNumberField* field : {fields.low, fields.high}) {
        field->setFixedWidth(76);
        row->addWidget(field);
        connect(field, &RuleNumberField::entered, this, &RuleFilters::readControls);
    }
    section.add(holder);
    return fields;
}

bool RuleFilters::starredOnly() const {
    return starred_->isChecked();
}

void RuleFilters::readControls() {
    const auto rangeOf = [](const RangeFields& fields) {
        const rules::Range open;
        return rules::Range{isMissing(fields.low->value()) ? open.low : fields.low->value(),
                            isMissing(fields.high->value()) ? open.high : fields.high->value()};
    };
    const QStringList outcome = outcome_->currentData().toStringList();
    const int type = type_->count() == 0 ? anyType : type_->currentData().toInt();
    filter_.text = text_->text();
    filter_.outcome = {outcome.value(0), outcome.value(1)};
    filter_.type =
        type == anyType ? std::nullopt : std::optional(static_cast<rules::RuleType>(type));
    filter_.feature = feature_->currentData().toString();
    filter_.evidence = static_cast<rules::EvidenceFilter>(evidence_->currentData().toInt());
    filter_.topOnly = top_->isChecked();
    filter_.hideRedundant = notRedundant_->isChecked();
    filter_.length = rangeOf(length_);
    std::ranges::transform(ranges_, filter_.ranges.begin(), rangeOf);
    Q_EMIT changed();
}

void RuleFilters::setFilter(rules::RuleFilter filter) {
    const auto showRange = [](const RangeFields& fields, const rules::Range& range) {
        fields.low->setValue(range.low);
        fields.high->setValue(range.high);
    };
    filter_ = std::move(filter);
    text_->setText(filter_.text);
    top_->setChecked(filter_.topOnly);
    notRedundant_->setChecked(filter_.hideRedundant);
    showRange(length_, filter_.length);
    for (std::size_t metric = 0; metric < ranges_.size(); ++metric) {
        showRange(ranges_[metric], filter_.ranges[metric]);
    }
    Q_EMIT changed();
}

void RuleFilters::reset(rules::RuleFilter filter) {
    starred_->setChecked(false);
    setFilter(std::move(filter));
}

void RuleFilters::listOutcomes(const ShownRules& shown, const rules::RuleCounts& counts) {
    const rules::ItemTable& items = shown.set.items;
    std::map<std::uint32_t, std::map<rules::ItemId, std::uint32_t>> concluded;
    for (const rules::ItemId item : shown.set.concludedItems()) {
        concluded[items.items[item].feature][item] = counts.concluding(item, filter_.type);
    }
    std::vector<ComboChoice> choices{{Tr::tr("Any outcome"), QStringList{{}, {}}}};
    for (const auto& [feature, values] : concluded) {
        const QString& name = items.features[feature].name;
        std::size_t total = 0;
        std::ranges::for_each(values, [&](const auto& value) { total += value.second; });
        choices.push_back({withCount(shown.phrases.column(feature), total), QStringList{name, {}}});
        for (const auto& [item, count] : values) {
            const rules::Condition& condition = items.items[item].condition;
            const QString& value = condition.name.value;
            const QString word = condition.cuts.empty() ? value : rules::binWord(condition, {});
            choices.push_back(
                {withCount(Tr::tr("%1: %2").arg(shown.phrases.column(feature), word), count),
                 QStringList{name, value}, shown.phrases.value(item)});
        }
    }
    const QStringList chosen{filter_.outcome.column, filter_.outcome.value};
    keepChosen(choices, chosen, chosen.join(u' '));
    fillComboBox(outcome_, choices, chosen);
}

void RuleFilters::showCounts(const ShownRules& shown, const rules::RuleCounts& counts) {
    listOutcomes(shown, counts);

    std::vector<ComboChoice> types{{Tr::tr("Any rule type"), anyType}};
    for (const rules::RuleType type : rules::allRuleTypes) {
        if (type != rules::RuleType::Other || !concludesOneExperience(shown.set.settings.shape) ||
            filter_.type == type) {
            types.push_back(
                {withCount(typeTitle(type), counts.byType[static_cast<std::size_t>(type)]),
                 static_cast<int>(type), typeExplanation(type)});
        }
    }
    fillComboBox(type_, types, filter_.type ? static_cast<int>(*filter_.type) : anyType);

    std::vector<ComboChoice> features{{Tr::tr("Any feature"), QString()}};
    for (std::uint32_t feature = 0; feature < counts.byFeature.size(); ++feature) {
        if (counts.byFeature[feature] > 0) {
            features.push_back({withCount(shown.phrases.column(feature), counts.byFeature[feature]),
                                shown.set.items.features[feature].name});
        }
    }
    keepChosen(features, filter_.feature, filter_.feature);
    fillComboBox(feature_, features, filter_.feature);

    const auto choice = [&](rules::EvidenceFilter which, const QString& text,
                            const QString& explanation) {
        return ComboChoice{withCount(text, counts.byEvidence[static_cast<std::size_t>(which)]),
                           static_cast<int>(which), explanation};
    };
    using enum rules::EvidenceFilter;
    fillComboBox(
        evidence_,
        {{Tr::tr("Any evidence"), static_cast<int>(Any)},
         choice(Supported, Tr::tr("Supported"), rules::evidenceExplanation()),
         choice(EveryConditionAdds, Tr::tr("Each part counts"),
                Tr::tr("Supported, and every condition adds more than chance would.")),
         choice(Unconfirmed, Tr::tr("Unconfirmed"), Tr::tr("Chance could have given it."))},
        static_cast<int>(filter_.evidence));

    top_->setText(withCount(Tr::tr("In the top set"), counts.top));
    notRedundant_->setText(withCount(Tr::tr("Not redundant"), counts.notRedundant));
}

} // namespace playatlas
