#include "ui/widgets/controls.h"

#include "core/base/wording.h"
#include "ui/widgets/clipboard.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wrapping_label.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QStyleOptionHeader>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWheelEvent>

#include <array>

namespace playatlas {
namespace {

/// With a style sheet Qt clips a heading that does not fit, whatever its elide mode.
class ElidingHeader : public QHeaderView {
public:
    ElidingHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override {
        QHeaderView::initStyleOptionForIndex(option, section);
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        const int room = sectionSize(section) - (option->icon.isNull() ? 14 : 34);
        option->text = QFontMetrics(bold).elidedText(option->text, Qt::ElideMiddle, room);
    }
};

class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    /// Qt would cut a long choice off in the middle of a letter.
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                    QStyle::SC_ComboBoxEditField, this);
        const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
        option.currentText =
            fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width() - icon);
        QStylePainter painter(this);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

class OneLineLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter(this).drawItemText(
            contentsRect(), Qt::AlignLeft | Qt::AlignVCenter, palette(), isEnabled(),
            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()),
            foregroundRole());
    }
};

QLabel* styled(QLabel* label, TextStyle style) {
    static constexpr std::array names{"body", "muted", "caption", "heading", "lead", "title"};
    label->setTextFormat(Qt::PlainText);
    label->setProperty("textStyle", names.at(static_cast<std::size_t>(style)));
    return label;
}

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style) {
    QLabel* label = styled(new WrappingLabel, style);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* makeOneLineLabel(TextStyle style) {
    QLabel* label = styled(new OneLineLabel, style);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QPushButton* makeButton(const QString& text, ButtonStyle style) {
    static constexpr std::array names{"plain", "primary", "link"};
    auto* button = new QPushButton(text);
    button->setProperty("buttonStyle", names.at(static_cast<std::size_t>(style)));
    button->setFocusPolicy(Qt::TabFocus);
    // So that Enter presses it outside dialogs too.
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QToolButton* makeToolButton(const QString& icon, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setIconSize({18, 18});
    button->setToolTip(plainToolTip(name));
    button->setAccessibleName(name);
    return button;
}

QComboBox* makeComboBox() {
    auto* box = new SteadyComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(16);
    box->setFocusPolicy(Qt::StrongFocus);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    // Or its list would measure each of thousands of columns whenever the style changes.
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    return box;
}

QFrame* makeCard() {
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(8);
    return card;
}

QScrollArea* makeScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setAccessibleName(Tr::tr("Scrolling panel"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QTableView* makeTableView() {
    auto* view = new QTableView;
    view->setHorizontalHeader(new ElidingHeader);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view->verticalHeader()->setDefaultSectionSize(28);
    view->horizontalHeader()->setHighlightSections(false);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setResizeContentsPrecision(50);
    enableCopying(view);
    return view;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', "&&");
}

void setStyleProperty(QWidget* widget, const char* name, const QString& value) {
    if (widget->property(name) != value) {
        widget->setProperty(name, value);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            // Not at once: the click that caused this may still be inside the widget.
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace playatlas
