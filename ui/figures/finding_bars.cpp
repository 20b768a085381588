#include "ui/figures/finding_bars.h"

#include "core/base/wording.h"

#include <QPainter>

namespace playatlas {
namespace {

/// Its columns have fixed widths, so that those of several findings line up.
class TwoBars : public Figure {
public:
    struct Bar {
        QString label;
        double value = 0;
    };

    /// The scale is that of shares, or else runs from zero to the farther value.
    TwoBars(Bar first, Bar second, bool shares)
        : bars_{std::move(first), std::move(second)}, shares_(shares) {}

    double heightFor(double /*width*/) const override { return 2 * rowHeight; }

    void paint(QPainter& painter, const QRectF& area, const Colours& colours) const override {
        const double low = std::min({0.0, bars_[0].value, bars_[1].value});
        const double high = shares_ ? 1 : std::max({0.0, bars_[0].value, bars_[1].value});
        QRectF track(area.left() + labelWidth + 8, area.top() + 5,
                     area.width() - labelWidth - noteWidth - 16, rowHeight - 10);
        const auto xOf = [&](double value) {
            return track.left() + track.width() * (high > low ? (value - low) / (high - low) : 0);
        };
        painter.save();
        painter.setFont(figureFont(11));
        for (const Bar& bar : bars_) {
            const bool first = &bar == bars_.data();
            const double top = track.center().y() - rowHeight / 2;
            painter.setPen(first ? colours.text : colours.muted);
            drawLabel(painter, {area.left(), top, labelWidth, rowHeight},
                      Qt::AlignRight | Qt::AlignVCenter, bar.label, Qt::ElideMiddle);
            drawLabel(painter, {area.right() - noteWidth, top, noteWidth, rowHeight},
                      Qt::AlignVCenter, note(bar));
            painter.setPen(Qt::NoPen);
            painter.setBrush(shares_ ? colours.grid : colours.surface);
            painter.drawRoundedRect(track, 2, 2);
            painter.setBrush(first ? colours.accent : withAlpha(neutralGrey, 0.7));
            painter.drawRoundedRect(
                QRectF(QPointF(xOf(0), track.top()), QPointF(xOf(bar.value), track.bottom()))
                    .normalized(),
                2, 2);
            track.translate(0, rowHeight);
        }
        painter.restore();
    }

    QString describe(const QPointF& point, const QRectF& area) const override {
        const Bar& bar = bars_[point.y() < area.top() + rowHeight ? 0 : 1];
        return Tr::tr("%1: %2").arg(bar.label, note(bar));
    }

private:
    static constexpr double rowHeight = 19;
    static constexpr double labelWidth = 120;
    static constexpr double noteWidth = 38;

    QString note(const Bar& bar) const {
        return shares_ ? formatPercent(bar.value) : formatNumber(bar.value);
    }

    std::array<Bar, 2> bars_;
    bool shares_;
};

} // namespace

FigurePointer findingBars(const Table& table, const rules::RuleSet& set,
                          const rules::Evidence& evidence, const rules::Finding& finding) {
    using Bar = TwoBars::Bar;
    if (!finding.association) {
        const rules::Counts counts = set.counts(set.rules[*finding.rule]);
        //: Beside two bars: how often an outcome came under a rule's conditions, and in all
        //: episodes.
        return std::make_shared<TwoBars>(Bar{Tr::tr("in that case"), counts.confidence()},
                                         Bar{Tr::tr("overall"), counts.baseRate()}, true);
    }
    const rules::Association& found = evidence.associations[*finding.association];
    const rules::Sides& sides = finding.sides;
    // Differences between players can reverse the plain means, which would then mislead.
    if (!((sides.upper - sides.lower) * found.score > 0)) {
        return nullptr;
    }
    const ColumnWords words = table.wordsFor(set.items.features[found.feature.feature].name);
    const auto labelOf = [&](const rules::BinRange& range) {
        return range.isOneValue() ? Tr::tr("%1 = %2").arg(words.title, range.text(words))
                                  : range.text(words);
    };
    const bool isNumber = found.feature.isNumber();
    return std::make_shared<TwoBars>(
        Bar{isNumber ? labelOf(sides.upperRange) : found.feature.value, sides.upper},
        Bar{isNumber ? labelOf(sides.lowerRange) : Tr::tr("otherwise"), sides.lower},
        !found.experience.isNumber());
}

} // namespace playatlas
