#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace playatlas {

/// Every visible string goes through Tr::tr(). Counts read Tr::tr("%n player(s)", nullptr, n).
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// For people: three significant digits, or a whole number from 100 up, in the user's locale.
QString formatNumber(double value, int significantDigits = 3);
QString formatDecimals(double value, int decimals);
QString formatCount(std::size_t count);
/// A share of 0.284 reads "28%".
QString formatPercent(double share, int decimals = 0);
/// For files: the shortest text that reads back as the same number, alike in every locale.
QString exactNumber(double value);

/// One of our titles, such as "Confidence", as it is written in the middle of a sentence.
QString midSentence(const QString& title);
/// Whole sentences as one paragraph, without the empty ones. Not every language has spaces.
QString paragraph(const QStringList& sentences);
/// "a, b and c". Words past `most` are counted instead: "a, b and 3 more".
QString listInWords(const QStringList& words, qsizetype most = 6);
/// The user's text in quotation marks, shortened if it would swamp a message.
QString quoted(const QString& text);
QString quotedList(const QStringList& texts, qsizetype most = 6);

} // namespace playatlas
