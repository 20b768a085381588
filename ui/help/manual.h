#pragma once

#include <QStringList>

#include <vector>

/// The pages of docs/, which the program carries.
namespace playatlas {

struct ManualPage {
    QString path; ///< From docs/.
    QString title;
    QString part; ///< The heading that the contents put it under.
};

/// In the order of the contents, docs/README.md.
std::vector<ManualPage> manualPages();
/// Markdown; empty if there is no such page.
QString manualText(const QString& path);
/// Whether the page has every one of the words, in any letter case.
bool mentions(const ManualPage& page, const QStringList& words);
/// What a link calls a heading: "The `map` command" is the-map-command.
QString anchorOf(const QString& heading);

} // namespace playatlas
