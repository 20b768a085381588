#include "ui/pages/rules/overview_view.h"

#include "core/base/wording.h"
#include "core/study/map_work.h"
#include "ui/document/job.h"
#include "ui/figures/overview_charts.h"
#include "ui/pages/rules/fields.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace playatlas {
namespace {

constexpr std::size_t firstComparisons = 12;
constexpr std::size_t firstAssociations = 14;

QScrollArea* scrollingColumn(QVBoxLayout* items) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 2, 0);
    column->addLayout(items);
    column->addStretch(1);
    items->setSpacing(10);
    return makeScrollArea(content);
}

QLayout* addTitledCard(QVBoxLayout& column, const QString& title, const QString& text) {
    QFrame* card = makeCard();
    card->layout()->setSpacing(4);
    card->layout()->addWidget(makeLabel(title, TextStyle::Heading));
    card->layout()->addWidget(makeLabel(text, TextStyle::Caption));
    column.addWidget(card);
    return card->layout();
}

} // namespace

struct OverviewView::Result {
    std::vector<rules::NamedValue> experiences;
    rules::NamedValue chosen;
    ExperienceOverview overview;
};

OverviewView::OverviewView(Job& job)
    : job_(job), comparisonLimit_(firstComparisons), associationLimit_(firstAssociations),
      experience_(makeNamedComboBox("overviewExperience", Tr::tr("Experience"))),
      comparisons_(new QVBoxLayout), associations_(new QVBoxLayout) {
    experience_->setMinimumWidth(260);
    auto* top = new QHBoxLayout;
    top->setSpacing(12);
    top->addWidget(experience_);
    top->addWidget(makeLabel(Tr::tr("Lines and bands show where the true mean probably lies (95% "
                                    "intervals over players)."),
                             TextStyle::Muted),
                   1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(8);
    columns->addWidget(scrollingColumn(comparisons_), 11);
    columns->addWidget(scrollingColumn(associations_), 9);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addLayout(columns, 1);
    connect(experience_, &QComboBox::activated, this, [this] {
        const QStringList name = experience_->currentData().toStringList();
        chosen_ = {name[0], name[1]};
        compare();
    });
}

void OverviewView::setStudy(const Study& study, ShownRulesPointer shown) {
    if (study != study_) {
        study_ = study;
        shown_ = std::move(shown);
        compare();
    }
}

void OverviewView::choose(const QString& experience) {
    chosen_ = {experience, {}};
    compare();
}

void OverviewView::compare() {
    job_.start(
        Tr::tr("Comparing the variants"),
        [study = study_, wanted = chosen_, limit = comparisonLimit_](const Progress& progress) {
            Result result{rules::comparableExperiences(study.table())};
            const std::vector<rules::NamedValue>& all = result.experiences;
            auto found = std::ranges::find(all, wanted);
            found = found == all.end()
                        ? std::ranges::find(all, wanted.column, &rules::NamedValue::column)
                        : found;
            if (!all.empty()) {
                result.chosen = found == all.end() ? all.front() : *found;
                result.overview = overviewOf(study, result.chosen, limit, progress);
            }
            return result;
        },
        [this](const Result& result) {
            chosen_ = result.chosen;
            std::vector<ComboChoice> choices;
            choices.reserve(result.experiences.size());
            for (const rules::NamedValue& one : result.experiences) {
                choices.push_back({experienceTitle(one, study_.table().wordsFor(one.column)),
                                   QStringList{one.column, one.value}});
            }
            fillComboBox(experience_, choices, QStringList{chosen_.column, chosen_.value});
            showComparisons(result.overview);
            showAssociations();
        });
}

void OverviewView::addMoreButton(QVBoxLayout& column, std::size_t hidden, std::size_t& limit) {
    if (hidden == 0) {
        return;
    }
    QPushButton* more =
        makeButton(Tr::tr("Show more (%1 left)").arg(formatCount(hidden)), ButtonStyle::Link);
    more->setObjectName(&column == comparisons_ ? "moreComparisons" : "moreAssociations");
    column.addWidget(more, 0, Qt::AlignLeft);
    connect(more, &QPushButton::clicked, this, [this, &limit] {
        limit *= 3;
        compare();
    });
}

void OverviewView::showComparisons(const ExperienceOverview& overview) {
    clearLayout(comparisons_);
    if (overview.comparisons.empty()) {
        addTitledCard(
            *comparisons_, Tr::tr("No variants to compare"),
            Tr::tr("Give the role “design” or “controllable” to a column that varies, such as "
                   "the level, or draw player types."));
    }
    std::vector<LegendEntry> typeColours;
    const MapWork work = mapWorkOf(study_);
    typeColours.reserve(work.types.types.size());
    for (const map::PlayerType& type : work.types.types) {
        typeColours.push_back({type.name, type.colour});
    }
    for (const TestedComparison& tested : overview.comparisons) {
        auto* view = new FigureView(comparisonChart(
            tested.comparison, tested.ofPlayerTypes ? typeColours : std::vector<LegendEntry>()));
        view->setObjectName("comparison");
        view->setAccessibleName(comparisonStatement(tested));
        QLayout* card =
            addTitledCard(*comparisons_, Tr::tr("By %1").arg(tested.comparison.columnWords.title),
                          comparisonStatement(tested));
        card->addWidget(view);
        auto* caveat = new Banner;
        card->addWidget(caveat);
        caveat->tell(Banner::Tone::Warning, tested.caveat);
    }
    addMoreButton(*comparisons_, overview.omitted, comparisonLimit_);
}

void OverviewView::showAssociations() {
    clearLayout(associations_);
    const auto all = shown_ && shown_->fitsTable ? associationsWith(shown_->work, chosen_.column)
                                                 : std::span<const rules::Association>();
    QLayout* card =
        addTitledCard(*associations_, Tr::tr("Each feature by itself"),
                      all.empty() ? Tr::tr("Every feature is tested when the rules are mined.")
                                  : associationExplanation());
    if (!all.empty()) {
        const auto strongest = all.first(std::min(all.size(), associationLimit_));
        auto* view = new FigureView(associationChart(shown_->phrases, strongest));
        view->setObjectName("associations");
        view->setAccessibleName(associationExplanation());
        card->addWidget(view);
        addMoreButton(*associations_, all.size() - strongest.size(), associationLimit_);
    }
}

} // namespace playatlas
