#pragma once

#include <QStringList>

#include <cstdint>

/// What the window remembers from one run to the next.
namespace playatlas {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

ThemeChoice savedTheme();
void chooseTheme(ThemeChoice choice);
void applySavedTheme();

/// Newest first, without the files that are gone.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void forgetRecentFiles();
/// For showing: with ~ for the home folder.
QString shortPath(const QString& path);

} // namespace playatlas
