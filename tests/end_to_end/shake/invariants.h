#pragma once

class QWidget;

namespace playatlas {
class Document;
struct Study;
} // namespace playatlas

/// What must hold whatever the user does. Each ends the program if it does not.
namespace playatlas::shake {

void checkEqual(const Study& saved, const Study& reopened);
void checkSavesAndReopens(const Study& study);
/// Undoing everything gives `opened`, and redoing as much gives today's study again.
void checkHistory(Document& document, const Study& opened);
void checkSelection(const Document& document);
/// No label tells of an unforeseen exception, or shows a number that is none.
void checkLabels(const QWidget& window);

} // namespace playatlas::shake
