#include "ui/pages/preferences/answers_view.h"

#include "core/base/wording.h"
#include "ui/document/job.h"
#include "ui/figures/preference_figures.h"
#include "ui/pages/preferences/block_list.h"
#include "ui/pages/preferences/work_edit.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace playatlas::preference {
namespace {

enum RatingEnd : std::uint8_t { HighestWins, LowestWins, LeftOut };

constexpr int sourceBoxWidth = 260;

/// The first item leaves the choice to the program, and the second is no column.
void offerColumns(QComboBox* box, const Table& table, const ColumnChoice& choice,
                  const QString& found, const QString& none,
                  const std::function<bool(const Column&)>& suits) {
    box->clear();
    box->addItem(
        choice ? Tr::tr("Automatic")
               : Tr::tr("Automatic: %1").arg(found.isEmpty() ? none : table.wordsFor(found).title));
    box->addItem(none, QString(""));
    for (const Column& column : table.columns()) {
        if (suits(column)) {
            box->addItem(column.words().title, column.name());
        }
    }
    if (choice && !choice->isEmpty() && box->findData(*choice) < 0) {
        box->addItem(*choice, *choice);
    }
    box->setCurrentIndex(choice ? std::max(1, box->findData(*choice)) : 0);
}

ColumnChoice columnChosenIn(const QComboBox* box) {
    return box->currentIndex() == 0 ? std::nullopt : std::optional(box->currentData().toString());
}

} // namespace

AnswersView::AnswersView(Document& document, Job& job)
    : document_(document), job_(job), problem_(new Banner(this)), counts_(new BlockList),
      source_(makeComboBox()), ratingGrid_(new QGridLayout), order_(makeComboBox()),
      variant_(makeComboBox()) {
    QFrame* counts = makeCard();
    counts->layout()->addWidget(counts_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(problem_);
    column->addWidget(makeSourceCard());
    ratingCard_ = makeRatingCard();
    column->addWidget(ratingCard_);
    column->addWidget(counts);
    column->addStretch(1);
}

QWidget* AnswersView::makeSourceCard() {
    QFrame* card = makeCard();
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    grid->setHorizontalSpacing(12);
    static_cast<QVBoxLayout*>(card->layout())->addLayout(grid);
    const auto addRow = [grid](int row, const QString& title, QComboBox* box) {
        QLabel* label = makeLabel(title, TextStyle::Heading);
        label->setWordWrap(false);
        box->setAccessibleName(title);
        box->setMaximumWidth(sourceBoxWidth);
        grid->addWidget(label, row, 0);
        grid->addWidget(box, row, 1);
    };

    source_->setObjectName("pairSource");
    source_->setToolTip(plainToolTip(
        Tr::tr("A pair is two episodes, A and B, and which of them a player picked.")));
    addRow(0, Tr::tr("Pairs come from"), source_);
    QPushButton* open = makeButton(Tr::tr("Open a pairs file…"), ButtonStyle::Link);
    grid->addWidget(open, 0, 2, Qt::AlignLeft);
    connect(open, &QPushButton::clicked, this, &AnswersView::pairsFileWanted);
    connect(source_, &QComboBox::activated, this, [this] {
        const bool derive = source_->currentData().toBool();
        if (derive == pairRecipe(document_.study()).ratings.empty()) {
            editPreferences(document_, Tr::tr("Choose the pairs"), [&](PreferenceWork& work) {
                work.recipe.ratings = ratingsOf(derive ? document_.study().table() : Table());
            });
        }
    });

    const auto addChoice = [&](int row, const QString& title, QComboBox* box,
                               const QString& explanation, ColumnChoice PairRecipe::* choice) {
        addRow(row, title, box);
        grid->addWidget(makeLabel(explanation, TextStyle::Muted), row, 2);
        connect(box, &QComboBox::activated, this, [this, box, title, choice] {
            editPreferences(
                document_, Tr::tr("Set %1").arg(quoted(title)),
                [&](PreferenceWork& work) { work.recipe.*choice = columnChosenIn(box); });
        });
    };
    order_->setObjectName("order");
    variant_->setObjectName("variant");
    addChoice(
        1, Tr::tr("Playing order"), order_,
        Tr::tr("Many players simply pick the first game, or the last. A model has to beat that."),
        &PairRecipe::order);
    addChoice(2, Tr::tr("Variant"), variant_,
              Tr::tr("The column that names the versions which were set against each other."),
              &PairRecipe::variant);
    return card;
}

QWidget* AnswersView::makeRatingCard() {
    QFrame* card = makeCard();
    auto* column = static_cast<QVBoxLayout*>(card->layout());
    column->addWidget(makeLabel(Tr::tr("Which end of each scale wins?"), TextStyle::Heading));
    column->addWidget(makeLabel(Tr::tr("Each player's episodes are compared with each other. For "
                                       "ranks where 1 is best, the lowest wins."),
                                TextStyle::Muted));
    column->addLayout(ratingGrid_);
    ratingGrid_->setColumnStretch(2, 1);
    ratingGrid_->setHorizontalSpacing(12);
    return card;
}

void AnswersView::refresh(const PreferenceInputs& now) {
    const PairRecipe recipe = pairRecipe(document_.study());
    showSource(recipe);
    showRatings(recipe.ratings);
    if (std::exchange(counted_, now.data) == now.data) {
        showOverview();
        return;
    }
    job_.start(
        Tr::tr("Counting answers"),
        [study = document_.study()](const JobContext& context) {
            return overviewOfPairs(study, context);
        },
        [this](PairsOverview overview) {
            overview_ = std::move(overview);
            showOverview();
        });
}

void AnswersView::showSource(const PairRecipe& recipe) {
    const Study& study = document_.study();
    source_->clear();
    if (study.answers) {
        const QString name = study.answers->fileName;
        source_->addItem(name.isEmpty() ? Tr::tr("The players' comparisons") : name, false);
    }
    if (!recipe.ratings.empty() || !ratingsOf(study.table()).empty()) {
        source_->addItem(Tr::tr("Ratings or ranks in the table"), true);
    }
    source_->setCurrentIndex(source_->findData(!recipe.ratings.empty()));
}

void AnswersView::showRatings(const std::vector<Rating>& chosen) {
    const Table& table = document_.study().table();
    QStringList columns;
    for (const auto& ratings : {ratingsOf(table), chosen}) {
        for (const Rating& rating : ratings) {
            columns << rating.column;
        }
    }
    columns.removeDuplicates();
    if (!std::ranges::equal(columns, ratings_, {}, {}, &RatingRow::column)) {
        clearLayout(ratingGrid_);
        ratings_.clear();
        for (const QString& column : columns) {
            const RatingRow row{column, makeLabel(), makeComboBox(),
                                makeLabel({}, TextStyle::Muted)};
            row.end->addItems({Tr::tr("Highest wins"), Tr::tr("Lowest wins"), Tr::tr("Leave out")});
            row.end->setObjectName("end of " + column);
            row.end->setAccessibleName(column);
            row.end->setSizeAdjustPolicy(QComboBox::AdjustToContents);
            connect(row.end, &QComboBox::activated, this, &AnswersView::takeRatings);
            const auto line = static_cast<int>(ratings_.size());
            ratingGrid_->addWidget(row.title, line, 0);
            ratingGrid_->addWidget(row.end, line, 1);
            ratingGrid_->addWidget(row.example, line, 2);
            ratings_.push_back(row);
        }
    }
    for (const RatingRow& row : ratings_) {
        const auto rating = std::ranges::find(chosen, row.column, &Rating::column);
        const bool used = rating != chosen.end();
        row.title->setText(table.wordsFor(row.column).title);
        row.end->setCurrentIndex(used ? (rating->highestWins ? HighestWins : LowestWins) : LeftOut);
    }
    ratingCard_->setVisible(!chosen.empty());
}

void AnswersView::showOverview() {
    const Study& study = document_.study();
    const PairRecipe recipe = pairRecipe(study);
    report::Blocks blocks{report::Heading{
        Tr::tr("Answers about %n pair(s)", nullptr, static_cast<int>(overview_.pairs))}};

    report::addPicture(blocks, answersFigure(overview_.questions),
                       recipe.ratings.empty()
                           ? Tr::tr("Only the clear answers, A and B, train a model.")
                           : Tr::tr("A is the episode higher up in the table, and equal ratings "
                                    "count as “both”. Only A and B train a model."));
    if (recipe.ratings.empty() && study.answers) {
        report::addParagraph(blocks, paragraph(study.answers->notices),
                             report::Paragraph::Tone::Caution);
    }
    counts_->setBlocks(blocks);
    counts_->parentWidget()->setVisible(overview_.problem.isEmpty());
    // With ratings but no pairs to make of them, the rules are the way on.
    const bool unpaired = !recipe.ratings.empty() && overview_.pairs == 0;
    problem_->tell(Banner::Tone::Warning, overview_.problem, Tr::tr("Go to the rules"),
                   unpaired ? [this] { Q_EMIT rulesWanted(); } : std::function<void()>());
    for (const RatingRow& row : ratings_) {
        row.example->setText(overview_.examples.value(row.column));
    }
    offerColumns(
        order_, study.table(), recipe.order, overview_.orderColumn,
        recipe.ratings.empty() ? Tr::tr("As the pairs file has it") : Tr::tr("Not known"),
        [](const Column& own) { return own.isNumber() && own.role() != Role::Experience; });
    offerColumns(variant_, study.table(), recipe.variant, overview_.variantColumn, Tr::tr("None"),
                 [](const Column& own) { return isFeature(own.role()); });
}

void AnswersView::takeRatings() {
    std::vector<Rating> ratings;
    for (const RatingRow& row : ratings_) {
        if (row.end->currentIndex() != LeftOut) {
            ratings.push_back({row.column, row.end->currentIndex() == HighestWins});
        }
    }
    editPreferences(document_, Tr::tr("Choose ratings"),
                    [&](PreferenceWork& work) { work.recipe.ratings = ratings; });
    // Leaving out the last rating may have changed nothing, and then nothing else resets its box.
    showRatings(pairRecipe(document_.study()).ratings);
}

} // namespace playatlas::preference
