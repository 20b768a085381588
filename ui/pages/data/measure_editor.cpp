#include "ui/pages/data/measure_editor.h"

#include "core/base/wording.h"
#include "ui/pages/data/name_picker.h"
#include "ui/pages/data/preview_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/inspector.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace playatlas {

MeasureEditor::MeasureEditor(PreviewDialog& dialog)
    : dialog_(dialog), invitation_(new QWidget), editor_(new QWidget), list_(new QListWidget),
      name_(new QLineEdit), kind_(makeComboBox()), events_(new NamePicker(dialog)),
      where_(new QLineEdit), value_(new QLineEdit), statistic_(makeComboBox()),
      start_(new NamePicker(dialog)), end_(new NamePicker(dialog)), longerThan_(new QDoubleSpinBox),
      target_(new QLineEdit), metric_(makeComboBox()) {
    setProperty("card", true);
    editor_->setMinimumHeight(184);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    list_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    list_->setAccessibleName(Tr::tr("Measures"));
    list_->setFixedWidth(210);
    QPushButton* add = makeButton(Tr::tr("Add a measure"), ButtonStyle::Link);
    QPushButton* remove = makeButton(Tr::tr("Remove"), ButtonStyle::Link);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(remove);
    auto* left = new QVBoxLayout;
    left->addWidget(list_);
    left->addLayout(buttons);
    form_ = makeForm();
    auto* columns = new QHBoxLayout(editor_);
    columns->setContentsMargins({});
    columns->setSpacing(14);
    columns->addLayout(left);
    columns->addWidget(form_, 1);

    QPushButton* addFirst = makeButton(add->text(), ButtonStyle::Link);
    auto* row = new QHBoxLayout(invitation_);
    row->setContentsMargins({});
    row->addWidget(
        makeLabel(Tr::tr("Measure more than counts: damage taken, time in cover, distance moved."),
                  TextStyle::Muted),
        1);
    row->addWidget(addFirst);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 10);
    layout->addWidget(invitation_);
    layout->addWidget(editor_);

    connect(list_, &QListWidget::currentRowChanged, this, &MeasureEditor::showCurrent);
    connect(add, &QPushButton::clicked, this, &MeasureEditor::addMeasure);
    connect(addFirst, &QPushButton::clicked, this, &MeasureEditor::addMeasure);
    connect(remove, &QPushButton::clicked, this, [this] {
        if (list_->currentRow() >= 0) {
            measures_.erase(measures_.begin() + list_->currentRow());
            setMeasures(measures_);
        }
    });
    showCurrent();
}

QWidget* MeasureEditor::makeForm() {
    for (const MeasureSpec& spec : measureSpecs()) {
        kind_->addItem(Tr::tr(spec.title));
    }
    statistic_->addItems({Tr::tr("Mean"), Tr::tr("Standard deviation"), Tr::tr("Sum"),
                          Tr::tr("Minimum"), Tr::tr("Maximum"), Tr::tr("First"), Tr::tr("Last")});
    metric_->addItems({Tr::tr("Straight (Euclidean)"), Tr::tr("Along the axes (Manhattan)")});
    longerThan_->setRange(0, 1e9);
    name_->setObjectName("measureName");
    kind_->setObjectName("measureKind");
    value_->setObjectName("measureValue");
    where_->setPlaceholderText(Tr::tr("always; or such as damage > 10"));

    auto* what = new InspectorSection;
    what->addField(Tr::tr("Name"), name_);
    what->addField(Tr::tr("What to measure"), kind_);
    what->addField(Tr::tr("Summed up by"), statistic_);
    auto* how = new InspectorSection;
    how->addField(Tr::tr("Column or formula"), value_);
    how->addField(Tr::tr("Of the events (all if none)"), events_);
    how->addField(Tr::tr("Only where"), where_);
    how->addField(Tr::tr("From the event"), start_);
    how->addField(Tr::tr("To the event"), end_);
    how->addField(Tr::tr("Longer than"), longerThan_);
    how->addField(Tr::tr("Kind of entity"), target_);
    how->addField(Tr::tr("Distance"), metric_);
    auto* form = new QWidget;
    auto* columns = new QHBoxLayout(form);
    columns->setContentsMargins({});
    columns->setSpacing(14);
    columns->addWidget(what, 1, Qt::AlignTop);
    columns->addWidget(how, 1, Qt::AlignTop);

    for (const QLineEdit* edit : form->findChildren<QLineEdit*>()) {
        connect(edit, &QLineEdit::textChanged, this, &MeasureEditor::storeCurrent);
    }
    for (const QComboBox* box : {kind_, statistic_, metric_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &MeasureEditor::storeCurrent);
    }
    for (const NamePicker* picker : {events_, start_, end_}) {
        connect(picker, &NamePicker::picked, this, &MeasureEditor::storeCurrent);
    }
    connect(longerThan_, &QDoubleSpinBox::valueChanged, this, &MeasureEditor::storeCurrent);
    connect(kind_, &QComboBox::currentIndexChanged, this, &MeasureEditor::showCurrent);
    return form;
}

void MeasureEditor::addMeasure() {
    measures_.push_back({Tr::tr("Measure %1").arg(measures_.size() + 1)});
    setMeasures(measures_);
    name_->setFocus();
    name_->selectAll();
}

void MeasureEditor::setEventNames(const QStringList& names) {
    for (NamePicker* picker : {events_, start_, end_}) {
        picker->setNames(names);
    }
}

void MeasureEditor::setMeasures(std::vector<Measure> measures) {
    {
        const QSignalBlocker quiet(list_);
        measures_ = std::move(measures);
        list_->clear();
        for (const Measure& measure : measures_) {
            list_->addItem(measure.name);
        }
        list_->setCurrentRow(list_->count() - 1);
    }
    showCurrent();
    dialog_.formChanged();
}

void MeasureEditor::showCurrent() {
    if (std::exchange(showing_, true)) {
        return;
    }
    const int row = list_->currentRow();
    const Measure measure = row >= 0 ? measures_[row] : Measure();
    const MeasureSpec& spec = specOf(measure.kind);
    invitation_->setVisible(measures_.empty());
    editor_->setVisible(!measures_.empty());
    form_->setEnabled(row >= 0);
    name_->setText(measure.name);
    kind_->setCurrentIndex(static_cast<int>(measure.kind));
    events_->setChosen(measure.events);
    where_->setText(measure.where);
    value_->setText(measure.value);
    statistic_->setCurrentIndex(static_cast<int>(measure.statistic));
    start_->setChosen(measure.start);
    end_->setChosen(measure.end);
    longerThan_->setValue(measure.longerThan);
    target_->setText(measure.target);
    metric_->setCurrentIndex(static_cast<int>(measure.metric));
    const std::initializer_list<std::pair<QWidget*, bool>> fields{
        {events_, spec.events},        {where_, spec.events},  {value_, spec.value},
        {statistic_, spec.statistic},  {start_, spec.paired},  {end_, spec.paired},
        {longerThan_, spec.threshold}, {target_, spec.target}, {metric_, spec.metric}};
    for (const auto& [field, used] : fields) {
        InspectorSection::setFieldVisible(field, used);
    }
    showing_ = false;
}

void MeasureEditor::storeCurrent() {
    const int row = list_->currentRow();
    if (showing_ || row < 0) {
        return;
    }
    measures_[row] = {name_->text().trimmed(),
                      static_cast<MeasureKind>(kind_->currentIndex()),
                      measures_[row].role,
                      events_->chosen(),
                      where_->text().trimmed(),
                      value_->text().trimmed(),
                      static_cast<Statistic>(statistic_->currentIndex()),
                      start_->chosen(),
                      end_->chosen(),
                      longerThan_->value(),
                      target_->text().trimmed(),
                      static_cast<Metric>(metric_->currentIndex())};
    list_->item(row)->setText(measures_[row].name);
}

} // namespace playatlas
