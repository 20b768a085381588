#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>

namespace playatlas {
namespace {

QByteArray resourceBytes(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QByteArray svg) : svg_(std::move(svg)) {}

    QIconEngine* clone() const override { return new ThemedIcon(svg_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        const Colours& colours = Colours::current();
        const QColor& enabled = state == QIcon::On ? colours.accent : colours.muted;
        const QColor& colour = mode == QIcon::Disabled ? colours.border : enabled;
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1()))
            .render(painter, area);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        // A button that a small window has squeezed asks for no pixels at all.
        QPixmap drawn(size.expandedTo({1, 1}));
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

private:
    QByteArray svg_;
};

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.surface, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(colours.muted, 0.6));
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.accentText);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::Mid, colours.border);
    return palette;
}

QString styleSheetOf(const Colours& colours) {
    QString sheet = QString::fromUtf8(resourceBytes("theme.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"window", colours.window},
        {"surface", colours.surface},
        {"border", colours.border},
        {"grid", colours.grid},
        {"text", colours.text},
        {"muted", colours.muted},
        {"accent", colours.accent},
        {"accentText", colours.accentText},
        {"accentWash", colours.accentWash},
        {"accentHover", colours.accent.lighter(112)},
        {"warning", colours.warning},
        {"warningWash", colours.warningWash},
        {"error", colours.error},
        {"errorWash", colours.errorWash}};
    for (const auto& [name, colour] : names) {
        sheet.replace(QString("$(%1)").arg(name), colour.name());
    }
    return sheet.replace("$(theme)", colours.isDark ? "dark" : "light");
}

/// Given a new sheet, Qt restyles each widget that it knows once for every ancestor, and lays all
/// of them out again, which takes seconds. Themes differ only in colours, so it is made to forget
/// them.
void recolour(const Colours& colours) {
    QApplication::style()->unpolish(qApp);
    qApp->setStyleSheet(styleSheetOf(colours));
    QApplication::setPalette(paletteOf(colours));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_WState_Polished)) {
            widget->style()->polish(widget);
            widget->update();
        }
    }
}

} // namespace

void applyTheme(const Colours& colours) {
    if (!qApp->styleSheet().isEmpty()) {
        recolour(colours);
        return;
    }
    QApplication::setStyle("Fusion");
    QFont font("Inter");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(13);
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(styleSheetOf(colours));
}

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIcon(resourceBytes("icons/" + name + ".svg")));
}

} // namespace playatlas
