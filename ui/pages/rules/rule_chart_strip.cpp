#include "ui/pages/rules/rule_chart_strip.h"

#include "core/base/wording.h"
#include "ui/figures/rule_charts.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figure_view.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace playatlas {
namespace {

constexpr int chartStripHeight = 216;
constexpr std::size_t chartStripRows = 8;
constexpr double clickReach = 6;

/// Takes the height that it is given, rather than the figure's own.
class StripView : public FigureView {
public:
    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return {200, 100}; }
};

/// Reports a dragged box, or a small one around a click, in pixels.
class BrushView : public StripView {
public:
    explicit BrushView(std::function<void(const QRectF&)> brushed) : brushed_(std::move(brushed)) {
        setCursor(Qt::CrossCursor);
        setFocusPolicy(Qt::ClickFocus);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton) {
            box_ = QRectF(event->position(), event->position());
        }
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (box_) {
            box_->setBottomRight(event->position());
            update();
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (box_ && figure()) {
            const QRectF box = QRectF(box_->topLeft(), event->position()).normalized();
            const bool isClick = box.width() + box.height() < clickReach;
            brushed_(isClick ? box.adjusted(-clickReach, -clickReach, clickReach, clickReach)
                             : box);
        }
        box_.reset();
        update();
    }

    void keyPressEvent(QKeyEvent* event) override {
        event->setAccepted(event->key() == Qt::Key_Escape && box_);
        box_.reset();
        update();
    }

    void paintEvent(QPaintEvent* event) override {
        FigureView::paintEvent(event);
        if (box_) {
            QPainter painter(this);
            painter.setPen(QPen(Colours::current().accent, 1, Qt::DashLine));
            painter.drawRect(box_->normalized());
        }
    }

private:
    std::function<void(const QRectF&)> brushed_;
    std::optional<QRectF> box_;
};

/// Outwards to tenths of a percent, which read well in the filter's fields.
rules::Range roundedRange(double low, double high) {
    return {std::floor(1000 * low) / 1000, std::ceil(1000 * high) / 1000};
}

} // namespace

RuleChartStrip::RuleChartStrip()
    : byType_(makeCountView("rulesByType", Tr::tr("Rules by experience and type"))),
      byValue_(makeCountView("rulesByValue", Tr::tr("Rules by experience and value"))),
      scatter_(new BrushView([this](const QRectF& box) { filterToBox(box); })) {
    scatter_->setObjectName("ruleScatter");
    scatter_->setAccessibleName(Tr::tr("Rules by support and confidence"));
    scatter_->setToolTip(plainToolTip(
        Tr::tr("Click or drag to filter the table. Click outside the box to undo that.")));
    setProperty("card", true);
    setFixedHeight(chartStripHeight);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 8, 6, 4);
    row->setSpacing(10);
    row->addWidget(byType_, 11);
    row->addWidget(byValue_, 9);
    row->addWidget(scatter_, 9);
}

FigureView* RuleChartStrip::makeCountView(const QString& name, const QString& description) {
    auto* view = new StripView;
    view->setObjectName(name);
    view->setAccessibleName(description);
    view->setCursor(Qt::PointingHandCursor);
    connect(view, &FigureView::clicked, this, [this, view](const QPointF& point) {
        if (const auto* chart = static_cast<const RuleCountChart*>(view->figure().get())) {
            Q_EMIT filterChosen(chart->filterAfterClick(point, view->rect()));
        }
    });
    return view;
}

void RuleChartStrip::filterToBox(const QRectF& box) {
    const auto* chart = static_cast<const XyChart*>(scatter_->figure().get());
    const QRectF values = chart->toPixel(scatter_->rect()).inverted().mapRect(box);
    rules::RuleFilter filter = filter_;
    rules::Range& support = filter.range(rules::Metric::Support);
    rules::Range& confidence = filter.range(rules::Metric::Confidence);
    const bool clickedOutside =
        box.width() + box.height() <= 5 * clickReach &&
        !(support.contains(values.center().x()) && confidence.contains(values.center().y()));
    support = clickedOutside ? rules::Range() : roundedRange(values.left(), values.right());
    confidence = clickedOutside ? rules::Range() : roundedRange(values.top(), values.bottom());
    Q_EMIT filterChosen(filter);
}

void RuleChartStrip::showCounts(const ShownRules& shown, const rules::RuleCounts& counts,
                                const rules::RuleFilter& filter) {
    using Split = RuleCountChart::Split;
    filter_ = filter;
    byType_->setFigure(std::make_shared<RuleCountChart>(Split::ByType, shown.phrases, shown.set,
                                                        counts, filter, chartStripRows));
    byValue_->setFigure(std::make_shared<RuleCountChart>(Split::ByValue, shown.phrases, shown.set,
                                                         counts, filter, chartStripRows));
    scatter_->setFigure(ruleScatter(counts.density, filter, shown.evidence() != nullptr));
}

} // namespace playatlas
