#include "core/table/names.h"

#include <QHash>
#include <QSet>

namespace playatlas {
namespace {

QString numberedName(const QString& name, qsizetype number) {
    return name + u' ' + QString::number(number);
}

} // namespace

QStringList wordsOfName(const QString& name) {
    QStringList words;
    QChar previous = u' ';
    for (const QChar letter : name.normalized(QString::NormalizationForm_KC)) {
        const bool inWord = letter.isLetterOrNumber() || letter.isMark();
        const bool afterGap = !previous.isLetterOrNumber() && !previous.isMark();
        if (inWord && (afterGap || (previous.isLower() && letter.isUpper()) ||
                       previous.isDigit() != letter.isDigit())) {
            words.emplace_back();
        }
        if (inWord) {
            words.last() += letter.toCaseFolded();
        }
        previous = letter;
    }
    return words;
}

QString nameKey(const QString& name) {
    const QString key = wordsOfName(name).join(QString());
    return key.isEmpty() ? name : key;
}

std::optional<std::size_t> findName(const QStringList& names, const QString& name) {
    if (const qsizetype exact = names.indexOf(name); exact >= 0) {
        return exact;
    }
    const QString key = nameKey(name);
    std::vector<std::size_t> alike;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (nameKey(names[index]) == key) {
            alike.push_back(index);
        }
    }
    return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
}

std::optional<std::size_t> findAnyName(const QStringList& names, const QStringList& candidates) {
    for (const QString& candidate : candidates) {
        if (const auto index = findName(names, candidate)) {
            return index;
        }
    }
    return std::nullopt;
}

QString unusedName(const QStringList& taken, const QString& name) {
    QString candidate = name;
    for (qsizetype number = 2; taken.contains(candidate); ++number) {
        candidate = numberedName(name, number);
    }
    return candidate;
}

QStringList distinctNames(const QStringList& names) {
    QSet<QString> taken(names.begin(), names.end());
    QHash<QString, qsizetype> lastNumber;
    QStringList distinct;
    for (const QString& given : names) {
        // Not translated: roles files and scripts refer to it.
        const QString name = given.isEmpty() ? numberedName("Column", distinct.size() + 1) : given;
        qsizetype& number = lastNumber[name];
        QString candidate = name;
        if (++number > 1) {
            while (taken.contains(candidate = numberedName(name, number))) {
                ++number;
            }
        }
        taken.insert(candidate);
        distinct << candidate;
    }
    return distinct;
}

} // namespace playatlas
