#include "ui/widgets/figure_view.h"

#include "core/base/error.h"
#include "core/base/wording.h"
#include "core/io/output_files.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace playatlas {
namespace {

void saveFigure(QWidget* window, const Figure& figure, const QSizeF& size) {
    const QString path =
        askPathToSave(window, Tr::tr("Save picture"),
                      Tr::tr("PNG picture (*.png);;SVG drawing (*.svg)"), Tr::tr("figure"));
    if (path.isEmpty()) {
        return;
    }
    try {
        writeFile(path, [&](QIODevice& file) {
            if (path.endsWith(".svg", Qt::CaseInsensitive)) {
                file.write(toSvg(figure, size, Colours::light()));
            } else {
                toImage(figure, size, Colours::light()).save(&file, "PNG");
            }
        });
    } catch (const Error& error) {
        QToolTip::showText(window->mapToGlobal(window->rect().center()),
                           plainToolTip(error.message()), window);
    }
}

} // namespace

void addFigureActions(QMenu& menu, QWidget* view, const FigurePointer& figure, const QSizeF& size) {
    // A result that arrives meanwhile may delete the view, and would take its dialog with it.
    QWidget* window = view->window();
    menu.addAction(Tr::tr("Copy picture"), window, [figure, size] {
        QGuiApplication::clipboard()->setImage(toImage(*figure, size, Colours::light()));
    });
    menu.addAction(Tr::tr("Save picture…"), window,
                   [window, figure, size] { saveFigure(window, *figure, size); });
}

FigureView::FigureView(FigurePointer figure, QWidget* parent)
    : QWidget(parent), figure_(std::move(figure)) {}

void FigureView::setFigure(FigurePointer figure) {
    figure_ = std::move(figure);
    painted_ = {};
    updateGeometry();
    update();
}

QSize FigureView::sizeHint() const {
    constexpr int usualWidth = 260;
    return {usualWidth, heightForWidth(usualWidth)};
}

int FigureView::heightForWidth(int width) const {
    return figure_ ? qCeil(figure_->heightFor(width)) : 0;
}

bool FigureView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && figure_) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const QString text = figure_->describe(help->pos(), rect()); !text.isEmpty()) {
            QToolTip::showText(help->globalPos(), plainToolTip(text), this);
            return true;
        }
    }
    return QWidget::event(event);
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    if (!figure_) {
        return;
    }
    const Colours& colours = Colours::current();
    if (painted_.size() != (QSizeF(size()) * devicePixelRatio()).toSize() ||
        paintedIn_ != &colours) {
        painted_ = toImage(*figure_, size(), colours, devicePixelRatio());
        paintedIn_ = &colours;
    }
    QPainter(this).drawImage(0, 0, painted_);
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        Q_EMIT clicked(event->position());
    }
}

void FigureView::contextMenuEvent(QContextMenuEvent* event) {
    if (figure_) {
        QMenu menu;
        addFigureActions(menu, this, figure_, size());
        menu.exec(event->globalPos());
    }
}

} // namespace playatlas
