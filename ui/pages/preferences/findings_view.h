#pragma once

#include "core/study/preference_work.h"

#include <QWidget>

class QComboBox;
class QFrame;
class QLabel;

namespace playatlas {
class FigureView;
} // namespace playatlas

namespace playatlas::preference {

class BlockList;
class CurvesPanel;
class TwoLineList;
class WhatIfPanel;

/// A run's questions, and for the chosen one the answer, how sure it is and what matters.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    FindingsView();

    void setRun(KeptRunPointer run, const Study& study);

private:
    QWidget* makeCards();
    const QuestionResult& question() const;
    void showQuestion();
    void showModel();
    void showWhatIf(const ModelResult& result);

    KeptRunPointer run_;
    Study study_; ///< For the words of columns and the colours of types.
    QString questionName_;
    std::optional<ModelKind> modelKind_; ///< The user's choice, if any.

    TwoLineList* questions_;
    QLabel* title_;
    BlockList* answer_;
    BlockList* facts_;
    QLabel* verdict_;
    BlockList* accuracy_;
    QFrame* accuracyCard_ = nullptr;
    QFrame* effectsCard_ = nullptr;
    QComboBox* models_;
    BlockList* effects_;
    CurvesPanel* curves_;
    QFrame* typesCard_ = nullptr;
    BlockList* types_;
    QFrame* whatIfCard_ = nullptr;
    BlockList* whatIfNotes_;
    WhatIfPanel* whatIf_;
    QFrame* variantsCard_ = nullptr;
    FigureView* variants_;
    BlockList* notices_;
};

} // namespace playatlas::preference
