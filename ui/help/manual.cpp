#include "ui/help/manual.h"

#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace playatlas {

std::vector<ManualPage> manualPages() {
    static const QRegularExpression entry(R"(^\| \[(.+?)\]\((.+?)\))");
    std::vector<ManualPage> pages;
    QString part;
    for (const QString& line : manualText("README.md").split(u'\n')) {
        if (line.startsWith("## ")) {
            part = line.sliced(3);
        } else if (const QRegularExpressionMatch link = entry.match(line); link.hasMatch()) {
            pages.push_back({link.captured(2), link.captured(1), part});
        }
    }
    return pages;
}

QString manualText(const QString& path) {
    QFile file(":/docs/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool mentions(const ManualPage& page, const QStringList& words) {
    const QString text = manualText(page.path);
    return std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace playatlas
