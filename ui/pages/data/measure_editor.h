#pragma once

#include "core/logs/recipe.h"

#include <QFrame>

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QListWidget;

namespace playatlas {

class NamePicker;
class PreviewDialog;

/// A recipe's measures: their list, and a form for the chosen one with just the fields it has.
class MeasureEditor : public QFrame {
    Q_OBJECT

public:
    explicit MeasureEditor(PreviewDialog& dialog);

    void setEventNames(const QStringList& names);
    void setMeasures(std::vector<Measure> measures);
    const std::vector<Measure>& measures() const { return measures_; }

private:
    QWidget* makeForm();
    void addMeasure();
    void showCurrent();
    void storeCurrent();

    PreviewDialog& dialog_;
    std::vector<Measure> measures_;
    bool showing_ = false;
    QWidget* invitation_;
    QWidget* editor_;
    QListWidget* list_;
    QWidget* form_ = nullptr;
    QLineEdit* name_;
    QComboBox* kind_;
    NamePicker* events_;
    QLineEdit* where_;
    QLineEdit* value_;
    QComboBox* statistic_;
    NamePicker* start_;
    NamePicker* end_;
    QDoubleSpinBox* longerThan_;
    QLineEdit* target_;
    QComboBox* metric_;
};

} // namespace playatlas
