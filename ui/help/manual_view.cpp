#include "ui/help/manual_view.h"

#include "ui/figures/colours.h"
#include "ui/help/manual.h"

#include <QFontDatabase>
#include <QTextBlock>
#include <QTextTable>

namespace playatlas {
namespace {

const QString manualRoot = "/docs/";
constexpr int pageMargin = 28;
constexpr int bodySize = 14;

struct Stretch {
    QTextCursor selection;
    QTextCharFormat format;
};

/// A copy, since restyling a fragment merges it with its neighbours.
std::vector<Stretch> stretchesOf(const QTextDocument& document) {
    std::vector<Stretch> stretches;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCursor selection(block);
            selection.setPosition(block.position() + range.start);
            selection.setPosition(selection.position() + range.length, QTextCursor::KeepAnchor);
            stretches.push_back({selection, range.format});
        }
    }
    return stretches;
}

void styleBlock(const QTextBlock& block, const Colours& colours) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setNonBreakableLines(false);
        format.setBackground(colours.window);
    } else if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        format.setBottomMargin(8);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(block.textList() == nullptr ? 10 : 4);
        format.setBottomMargin(block.textList() == nullptr ? 10 : 4);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void styleStretch(Stretch stretch, const Colours& colours) {
    QTextCharFormat& format = stretch.format;
    const QTextBlock block = stretch.selection.block();
    const int level = block.blockFormat().headingLevel();
    if (level > 0) {
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.setProperty(QTextFormat::FontPixelSize, level == 1 ? 24 : level == 2 ? 18 : 15);
        format.setFontWeight(QFont::DemiBold);
        format.setAnchor(true);
        format.setAnchorNames({anchorOf(block.text())});
    } else if (format.fontFixedPitch() ||
               block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, bodySize - 1);
    }
    if (!format.anchorHref().isEmpty()) {
        format.setForeground(colours.accent);
    }
    stretch.selection.setCharFormat(format);
}

void styleTable(QTextTable& table, const Colours& colours) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colours.border);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
}

} // namespace

ManualView::ManualView(QWidget* parent) : QTextBrowser(parent) {
    setFrameShape(QFrame::NoFrame);
    QFont body = font();
    body.setPixelSize(bodySize);
    setFont(body);
    // Going back loads a page without doSetSource(), and source() follows only after this signal.
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& url) {
        url_ = url;
        restyle();
    });
}

void ManualView::showPage(const QString& path) {
    setSource(QUrl("qrc:" + manualRoot + path));
}

QString ManualView::page() const {
    return url_.path().mid(manualRoot.size());
}

void ManualView::doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/) {
    const QUrl target = url_.resolved(url);
    if (target.scheme() != "qrc") {
        return;
    }
    QTextBrowser::doSetSource(target, QTextDocument::MarkdownResource);
    scrollToAnchor(target.fragment());
}

void ManualView::restyle() {
    const Colours& colours = Colours::current();
    QTextCursor edit(document());
    edit.beginEditBlock();
    // Qt's Markdown keeps the backslash that lets code in a table hold a bar.
    for (QTextCursor bar = document()->find("\\|"); !bar.isNull();
         bar = document()->find("\\|", bar)) {
        bar.insertText("|");
    }
    QTextFrameFormat frame = document()->rootFrame()->frameFormat();
    frame.setMargin(pageMargin);
    document()->rootFrame()->setFrameFormat(frame);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        styleBlock(block, colours);
    }
    for (const Stretch& stretch : stretchesOf(*document())) {
        styleStretch(stretch, colours);
    }
    for (QTextFrame* child : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(child)) {
            styleTable(*table, colours);
        }
    }
    fitPictures();
    edit.endEditBlock();
}

void ManualView::fitPictures() {
    const int width = std::max(viewport()->width() - 2 * pageMargin, 200);
    for (Stretch& stretch : stretchesOf(*document())) {
        if (!stretch.format.isImageFormat()) {
            continue;
        }
        QTextImageFormat picture = stretch.format.toImageFormat();
        const QUrl url = url_.resolved(picture.name());
        const QPixmap whole(u':' + url.path());
        // Going back can resize the view while url_ is still that of the page being left.
        if (whole.isNull()) {
            continue;
        }
        const QSize size = whole.size().scaled(width, whole.height(), Qt::KeepAspectRatio);
        // The document itself would shrink it without smoothing.
        document()->addResource(QTextDocument::ImageResource, url,
                                whole.scaled(size * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                             Qt::SmoothTransformation));
        picture.setName(url.toString());
        picture.setWidth(size.width());
        picture.setHeight(size.height());
        stretch.selection.setCharFormat(picture);
    }
}

void ManualView::mark(const QStringList& words) {
    QTextCharFormat marked;
    marked.setBackground(withAlpha(Colours::current().warning, 0.35));
    QList<ExtraSelection> marks;
    for (const QString& word : words) {
        for (QTextCursor found = document()->find(word); !found.isNull();
             found = document()->find(word, found)) {
            marks << ExtraSelection{found, marked};
        }
    }
    setExtraSelections(marks);
    if (!marks.isEmpty()) {
        QTextCursor first = marks.front().cursor;
        first.clearSelection();
        setTextCursor(first);
    }
}

void ManualView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        restyle();
    }
}

void ManualView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

} // namespace playatlas
