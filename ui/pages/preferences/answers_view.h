#pragma once

#include "core/workflow/preference_runs.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;

namespace playatlas {
class Banner;
class Document;
class Job;
} // namespace playatlas

namespace playatlas::preference {

class BlockList;

/// What a run would learn from: the answers to each question, and where the pairs come from.
class AnswersView : public QWidget {
    Q_OBJECT

public:
    AnswersView(Document& document, Job& job);

    void refresh(const PreferenceInputs& now);

Q_SIGNALS:
    void pairsFileWanted();
    void rulesWanted();

private:
    struct RatingRow {
        QString column;
        QLabel* title = nullptr;
        QComboBox* end = nullptr;
        QLabel* example = nullptr;
    };

    QWidget* makeSourceCard();
    QWidget* makeRatingCard();
    void showSource(const PairRecipe& recipe);
    void showRatings(const std::vector<Rating>& chosen);
    void showOverview();
    void takeRatings();

    Document& document_;
    Job& job_;
    std::optional<std::uint64_t>
        counted_; ///< The fingerprint of what overview_ is, or will be, of.
    PairsOverview overview_;
    Banner* problem_;
    BlockList* counts_;
    QComboBox* source_;
    QWidget* ratingCard_ = nullptr;
    QGridLayout* ratingGrid_;
    std::vector<RatingRow> ratings_;
    QComboBox* order_;
    QComboBox* variant_;
};

} // namespace playatlas::preference
