#pragma once

#include "core/rules/settings.h"

#include <QObject>

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QSlider;
class QSpinBox;

namespace playatlas {

class Document;
class Inspector;
class InspectorSection;
class RuleNumberField;

/// The inspector's settings for mining. It only proposes them; the page edits the study.
class MiningPanel : public QObject {
    Q_OBJECT

public:
    MiningPanel(const Document& document, Inspector& inspector);

    void refresh();
    void setVisible(bool visible);

Q_SIGNALS:
    /// `continues` if it is part of the same drag as the last one.
    void chosen(const playatlas::rules::Settings& settings, const QString& description,
                bool continues = false);

private:
    const rules::Settings& settings() const;
    RuleNumberField* makeThreshold(rules::Metric metric);
    void slideSupport(int step);
    void listOutcomes();
    void toggleOutcome(const rules::NamedValue& outcome);
    void listFocuses();
    void chooseFocus();

    const Document& document_;
    InspectorSection* main_;
    InspectorSection* advanced_;
    QComboBox* template_;
    QLabel* templateNote_;
    QSlider* support_;

    QSpinBox* length_;
    QPushButton* outcomes_;
    QMenu* outcomeMenu_;
    QComboBox* focus_;
    std::array<RuleNumberField*, rules::allMetrics.size()> thresholds_{};
    bool dragging_ = false;
};

} // namespace playatlas
