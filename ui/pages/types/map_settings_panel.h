#pragma once

#include "core/study/map_work.h"

#include <QObject>

#include <functional>

class QCheckBox;
class QComboBox;
class QLabel;

class QSpinBox;

namespace playatlas {

class Document;
class FeatureList;
class Inspector;

/// The inspector's controls for the next training. Each change is an undo step.
class MapSettingsPanel : public QObject {
    Q_OBJECT

public:
    MapSettingsPanel(Document& document, Inspector& inspector);

    void refresh();
    /// Whether training should be slowed down enough to follow.
    bool watching() const;

Q_SIGNALS:
    void importWanted();

private:
    void addAdvanced(Inspector& inspector);

    void change(const QString& description, const std::function<void(MapWork&)>& edit);
    void chooseMethod(int index);

    void takeGrid(bool automatic);

    Document& document_;
    bool refreshing_ = false;
    QLabel* features_;
    QLabel* fit_;
    QComboBox* choice_;
    FeatureList* ticks_;
    QSpinBox* steps_;
    QCheckBox* perPlayer_;
    QCheckBox* colourBlind_;
    QCheckBox* watch_;
    QSpinBox* rows_;
    QSpinBox* columns_;
    QSpinBox* epochs_;
    QComboBox* scale_;
    QCheckBox* toroid_;
};

} // namespace playatlas
