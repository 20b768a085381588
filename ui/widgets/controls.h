#pragma once

#include <QString>

#include <cstdint>

class QComboBox;
class QFrame;
class QLabel;
class QLayout;
class QPushButton;
class QScrollArea;
class QTableView;
class QToolButton;
class QWidget;

/// Small widgets in the window's style. Each shows its text as plain text.
namespace playatlas {

enum class TextStyle : std::uint8_t { Body, Muted, Caption, Heading, Lead, Title };

/// Wraps its words.
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
/// Takes whatever width is left, and ends in … where its text is longer.
QLabel* makeOneLineLabel(TextStyle style);

enum class ButtonStyle : std::uint8_t { Plain, Primary, Link };

QPushButton* makeButton(const QString& text, ButtonStyle style = ButtonStyle::Plain);
/// An icon from resources/icons; `name` is its tooltip and its accessible name.
QToolButton* makeToolButton(const QString& icon, const QString& name);
/// Long items do not widen it, and the wheel does not change it while the page scrolls.
QComboBox* makeComboBox();
/// A rounded surface with a vertical layout.
QFrame* makeCard();
/// `content` takes its width, and scrolls sideways only where it cannot be that narrow.
QScrollArea* makeScrollArea(QWidget* content);
/// Whole rows of one height, with no grid.
QTableView* makeTableView();

/// Tooltips guess whether they hold HTML; this makes any text show as typed, and wrap.
QString plainToolTip(const QString& text);
/// For a button, tab or menu item, where & would mark a shortcut.
QString withoutMnemonic(QString text);

/// Sets a property that the style sheet selects on, and restyles the widget.
void setStyleProperty(QWidget* widget, const char* name, const QString& value);
/// Deletes every widget in a layout.
void clearLayout(QLayout* layout);

} // namespace playatlas
