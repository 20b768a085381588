#include "core/base/language.h"
#include "core/base/wording.h"
#include "core/map/suggestion.h"

#include <QRegularExpression>

namespace playatlas::map {
namespace {

/// "n_LostLevel" is spoken "lost level" in English. Abbreviations such as APM keep their capitals.
QString spokenName(QString name) {
    static const QRegularExpression countPrefix("^n_(?=.)");
    static const QRegularExpression wordStart("(?<=\\p{Ll})(?=\\p{Lu})|_");
    QStringList words = name.remove(countPrefix).replace(wordStart, " ").split(' ');
    for (QString& word : words) {
        if (word.size() > 1 && word[1].isLower()) {
            word = midSentence(word);
        }
    }
    return words.join(' ');
}

struct Trait {
    QString subject; ///< The column's spoken name.
    QString words;
    double strength = 0; ///< In deviations, from everyone's mean to the group's.
};

/// `between`: other groups lie well beyond this one on both sides.
QString traitWords(const ColumnWords& words, const Summary& group, const Summary& everyone,
                   bool between) {
    QString spoken = spokenName(words.title);
    if (between && std::abs(group.mean - everyone.mean) < 0.4 * everyone.deviation) {
        return Tr::tr("medium %1").arg(spoken);
    }
    const bool high = group.mean > everyone.mean;
    if (const QString& own = high ? words.highEnd : words.lowEnd; !own.isEmpty()) {
        return own;
    }
    if (group.minimum == 0 && group.maximum == 0) {
        return Tr::tr("no %1").arg(spoken);
    }
    if (group.minimum == 1 && everyone.minimum == 0 && everyone.maximum == 1) {
        return spoken;
    }
    return (high ? Tr::tr("high %1") : Tr::tr("low %1")).arg(spoken);
}

/// "deaths" and "deaths rate" say the same thing.
bool shareSubject(const Trait& one, const Trait& other) {
    return one.subject.startsWith(other.subject + u' ') ||
           other.subject.startsWith(one.subject + u' ');
}

/// For each group, its traits from the most to the least marked.
std::vector<std::vector<Trait>> traitsOf(const Table& features, const Labels& labels) {
    const auto members = membersOf(labels);
    std::vector<std::vector<Trait>> traits(members.size());
    for (const Column& column : features.columns()) {
        const Summary everyone = summarise(column.numbers());
        std::vector<Summary> groups;
        std::vector<double> deviations;
        for (const auto& rows : members) {
            groups.push_back(summarise(column.withRows(rows).numbers()));
            const double apart = (groups.back().mean - everyone.mean) / everyone.deviation;
            deviations.push_back(std::isfinite(apart) ? apart : 0);
        }
        const auto [lowest, highest] = std::ranges::minmax(deviations);
        for (std::size_t group = 0; group < members.size(); ++group) {
            const double own = deviations[group];
            const bool between = std::min(own - lowest, highest - own) > 0.5;
            traits[group].push_back({spokenName(column.words().title),
                                     traitWords(column.words(), groups[group], everyone, between),
                                     std::abs(own)});
        }
    }
    for (auto& own : traits) {
        std::ranges::stable_sort(own, std::greater(), &Trait::strength);
        const Trait first = own.empty() ? Trait() : own.front();
        std::erase_if(own, [&](const Trait& trait) { return shareSubject(first, trait); });
    }
    return traits;
}

/// `least` traits, or two where the second is nearly as marked as the first.
QString phraseOf(const std::vector<Trait>& traits, std::size_t least) {
    if (traits.size() > 1 && traits[0].strength < 0.25) {
        return Tr::tr("Average all round");
    }
    if (traits.size() > 1 && traits[1].strength >= std::max(0.35, traits[0].strength / 2)) {
        least = std::max<std::size_t>(least, 2);
    }
    QStringList words;
    for (const Trait& trait : std::span(traits).first(std::min(least, traits.size()))) {
        words << trait.words;
    }
    QString phrase = words.join(Tr::tr(", "));
    return phrase.replace(0, 1, phrase.left(1).toUpper());
}

/// Ends the names of groups that their traits do not tell apart with the mean of the feature on
/// which they differ the most.
void addMeans(QStringList& names, const QString& shared, const Table& features,
              const Labels& labels) {
    const auto members = membersOf(labels);
    double widest = 0;
    const QStringList before = names;
    for (const Column& column : features.columns()) {
        QStringList longer = before;
        std::vector<double> means;
        for (qsizetype group = 0; group < before.size(); ++group) {
            if (before[group] == shared) {
                means.push_back(summarise(column.withRows(members[group]).numbers()).mean);
                longer[group] =
                    Tr::tr("%1, %2 near %3")
                        .arg(shared.section(Tr::tr(", "), 0, 0), spokenName(column.words().title),
                             column.words().amount(means.back()));
            }
        }
        if (const double spread =
                summarise(means).deviation / summarise(column.numbers()).deviation;
            spread > widest) {
            widest = spread;
            names = longer;
        }
    }
}

} // namespace

QStringList nameGroups(const Table& features, const Labels& labels) {
    const NamingData naming;
    if (groupCount(labels) == 1) {
        return {Tr::tr("Everyone")};
    }
    const auto traits = traitsOf(features, labels);
    QStringList names(std::ssize(traits));
    for (std::size_t least = 1; least <= 3; ++least) {
        const QStringList before = names;
        for (qsizetype group = 0; group < names.size(); ++group) {
            if (before.count(before[group]) > 1) {
                names[group] = phraseOf(traits[group], least);
            }
        }
    }
    for (const QString& name : QStringList(names)) {
        if (names.count(name) > 1) {
            addMeans(names, name, features, labels);
        }
    }
    return names;
}

} // namespace playatlas::map
