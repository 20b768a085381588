#include "core/base/wording.h"

#include "core/base/language.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace playatlas {

QString formatNumber(double value, int significantDigits) {
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    const double size = std::abs(value);
    const QLocale locale = numberLocale();
    if (size == 0) {
        return locale.toString(0);
    }
    // Designers do not read 9.83E-05.
    if (size < 1e-4 && size >= 1e-9) {
        const int decimals = significantDigits - 1 - static_cast<int>(std::floor(std::log10(size)));
        const double rounded = QString::number(value, 'f', decimals).toDouble();
        return locale.toString(rounded, 'f', QLocale::FloatingPointShortest);
    }
    const bool whole = size >= std::pow(10.0, significantDigits - 1) && size < 1e15;
    return whole ? locale.toString(value, 'f', 0) : locale.toString(value, 'g', significantDigits);
}

QString formatDecimals(double value, int decimals) {
    return numberLocale().toString(value, 'f', decimals);
}

QString formatCount(std::size_t count) {
    return numberLocale().toString(static_cast<qulonglong>(count));
}

QString formatPercent(double share, int decimals) {
    if (std::isnan(share)) {
        return formatNumber(share);
    }
    return Tr::tr("%1%").arg(formatDecimals(100 * share, decimals));
}

QString exactNumber(double value) {
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    // The shortest form of 100000 is 1e+05, which no one would recognise as an id or a count.
    const bool whole = value == std::trunc(value) && std::abs(value) < 1e15;
    const auto written = whole ? std::to_chars(first, last, static_cast<long long>(value))
                               : std::to_chars(first, last, value);
    return QString::fromLatin1(first, written.ptr - first);
}

QString midSentence(const QString& title) {
    return currentLanguage() == "en" ? title.toLower() : title;
}

QString paragraph(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        const bool spaced = !text.isEmpty() && !sentence.isEmpty() && !text.endsWith(u'。');
        text += spaced ? u' ' + sentence : sentence;
    }
    return text;
}

QString listInWords(const QStringList& words, qsizetype most) {
    QStringList shown = words;
    if (words.size() > most) {
        shown = words.first(most);
        shown << Tr::tr("%n more", nullptr, static_cast<int>(words.size() - most));
    }
    if (shown.size() < 2) {
        return shown.value(0);
    }
    const QString last = shown.takeLast();
    return Tr::tr("%1 and %2").arg(shown.join(Tr::tr(", ")), last);
}

QString quoted(const QString& text) {
    constexpr qsizetype longest = 60;
    return Tr::tr("“%1”").arg(text.size() > longest ? text.first(longest) + u'…' : text);
}

QString quotedList(const QStringList& texts, qsizetype most) {
    QStringList words;
    for (const QString& text : texts) {
        words << quoted(text);
    }
    return listInWords(words, most);
}

} // namespace playatlas
