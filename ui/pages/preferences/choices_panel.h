#pragma once

#include "core/study/preference_work.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QPushButton;
class QScrollArea;
class QWidget;

namespace playatlas {
class Document;
class Inspector;
} // namespace playatlas

namespace playatlas::preference {

/// The inspector's settings for the next run.
class ChoicesPanel : public QObject {
    Q_OBJECT

public:
    ChoicesPanel(Document& document, Inspector& inspector);

    void refresh(bool hasTypes);

Q_SIGNALS:
    void replicationWanted();
    void typesWanted();

private:
    void addModelChoices(Inspector& inspector);
    void addAdvanced(Inspector& inspector);
    void showQuestions(const QStringList& chosen);
    void takeQuestions();
    void chooseQuestions(const QStringList& chosen);
    void takeLearners();

    Document& document_;
    QWidget* questionHolder_;
    QScrollArea* questionArea_;
    QPushButton* allQuestions_;
    QStringList questions_;
    std::vector<QCheckBox*> questionBoxes_;
    std::vector<QCheckBox*> learnerBoxes_;
    QComboBox* typeUses_;
    QPushButton* findTypes_;
    std::vector<QDoubleSpinBox*> parameterBoxes_;
};

} // namespace playatlas::preference
