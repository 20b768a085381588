#include "ui/pages/preferences/what_if_panel.h"

#include "core/base/wording.h"
#include "core/preference/effects.h"
#include "ui/figures/preference_figures.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

namespace playatlas::preference {
namespace {

constexpr int sliderSteps = 100;

/// The wheel scrolls the page, even when a slider passes under the pointer.
class SteadySlider : public QSlider {
public:
    SteadySlider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

WhatIfPanel::WhatIfPanel() : controls_(new QGridLayout), chart_(new FigureView) {
    controls_->setColumnStretch(1, 1);
    controls_->setColumnMinimumWidth(2, 100);
    controls_->setHorizontalSpacing(12);
    chart_->setObjectName("whatIf");
    chart_->setAccessibleName(Tr::tr("Chance of being picked over a typical game"));
    QPushButton* reset = makeButton(Tr::tr("Back to a typical game"), ButtonStyle::Link);
    connect(reset, &QPushButton::clicked, this, &WhatIfPanel::rebuild);
    auto* footer = new QHBoxLayout;
    footer->addWidget(makeLabel(Tr::tr("All else stays typical. Sliders cover only what was "
                                       "playtested, and a prediction is no proof of cause."),
                                TextStyle::Caption),
                      1);
    footer->addWidget(reset);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(controls_);
    column->addWidget(chart_);
    column->addLayout(footer);
}

void WhatIfPanel::setModel(const Model& model, const Study& study) {
    std::vector<ColumnWords> words;
    words.reserve(model.inputs.size());
    for (const ModelInput& input : model.inputs) {
        words.push_back(study.table().wordsFor(input.column));
    }
    typeColours_ = coloursOfTypes(model, study);
    if (model != model_ || words != words_) {
        model_ = model;
        words_ = std::move(words);
        rebuild();
    } else {
        predict();
    }
}

void WhatIfPanel::rebuild() {
    values_ = model_.typicalValues();
    clearLayout(controls_);
    QStringList shown;
    for (std::size_t index = 0; index < model_.inputs.size(); ++index) {
        const ModelInput& input = model_.inputs[index];
        if (input.role != Role::Controllable || shown.contains(input.column)) {
            continue;
        }
        const auto row = static_cast<int>(shown.size());
        shown << input.column;
        controls_->addWidget(makeLabel(words_[index].title), row, 0);
        if (input.kind == InputKind::Number) {
            addSlider(row, index);
        } else {
            addLabelChoice(row, index);
        }
    }
    predict();
}

void WhatIfPanel::addSlider(int row, std::size_t input) {
    auto* slider = new SteadySlider;
    slider->setObjectName(model_.inputs[input].column);
    slider->setAccessibleName(words_[input].title);
    slider->setRange(0, sliderSteps);
    slider->setValue(static_cast<int>(std::lround(values_[input] * sliderSteps)));
    QLabel* amount = makeLabel({}, TextStyle::Muted);
    const auto showAmount = [this, amount, input] {
        amount->setText(words_[input].amount(model_.inputs[input].scale.invert(values_[input])));
    };
    showAmount();
    connect(slider, &QSlider::valueChanged, this, [this, input, showAmount](int position) {
        values_[input] = static_cast<double>(position) / sliderSteps;
        showAmount();
        predict();
    });
    controls_->addWidget(slider, row, 1);
    controls_->addWidget(amount, row, 2);
}

void WhatIfPanel::addLabelChoice(int row, std::size_t firstInput) {
    QComboBox* box = makeComboBox();
    box->setObjectName(model_.inputs[firstInput].column);
    box->setAccessibleName(words_[firstInput].title);
    box->addItem(Tr::tr("The playtest's mix"));
    std::vector<std::size_t> inputs;
    double covered = 0;
    for (std::size_t index = firstInput; index < model_.inputs.size(); ++index) {
        if (model_.inputs[index].column == model_.inputs[firstInput].column) {
            box->addItem(model_.inputs[index].label);
            inputs.push_back(index);
            covered += model_.inputs[index].typical;
        }
    }
    if (covered < 1 - 1e-6) {
        box->addItem(Tr::tr("Any other"));
    }
    connect(box, &QComboBox::activated, this, [this, inputs](int item) {
        for (std::size_t place = 0; place < inputs.size(); ++place) {
            values_[inputs[place]] = item == 0
                                         ? model_.inputs[inputs[place]].typical
                                         : static_cast<double>(std::cmp_equal(item, place + 1));
        }
        predict();
    });
    controls_->addWidget(box, row, 1);
}

void WhatIfPanel::predict() {
    chart_->setFigure(whatIfFigure(model_, values_, typeColours_));
}

} // namespace playatlas::preference
