#include "ui/shell/settings.h"

#include "ui/widgets/remembered.h"
#include "ui/widgets/theme.h"

#include <QDir>
#include <QFileInfo>

namespace playatlas {
namespace {

constexpr auto themeKey = "theme";
constexpr auto recentKey = "recentFiles";
const QStringList themeWords{"system", "light", "dark"};

} // namespace

ThemeChoice savedTheme() {
    const qsizetype index = themeWords.indexOf(remembered(themeKey).toString());
    return static_cast<ThemeChoice>(std::max<qsizetype>(index, 0));
}

void chooseTheme(ThemeChoice choice) {
    remember(themeKey, themeWords[static_cast<qsizetype>(choice)]);
    applySavedTheme();
}

void applySavedTheme() {
    // Only before the first theme is applied does the palette show the desktop's.
    static const Colours& system = Colours::current();
    const ThemeChoice choice = savedTheme();
    const Colours& chosen = choice == ThemeChoice::Dark ? Colours::dark() : Colours::light();
    applyTheme(choice == ThemeChoice::System ? system : chosen);
}

QStringList recentFiles() {
    QStringList paths = remembered(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecentFile(const QString& path) {
    constexpr qsizetype most = 6;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    remember(recentKey, paths.mid(0, most));
}

void forgetRecentFiles() {
    remember(recentKey, QStringList());
}

QString shortPath(const QString& path) {
    const QString home = QDir::homePath();
    const bool inHome = path == home || path.startsWith(home + u'/');
    return QDir::toNativeSeparators(inHome ? u'~' + path.mid(home.size()) : path);
}

} // namespace playatlas
