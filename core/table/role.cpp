#include "core/table/role.h"

#include "core/base/wording.h"

namespace playatlas {
namespace {

struct RoleWords {
    const char* key;
    const char* title;
    const char* explanation;
};

constexpr std::array<RoleWords, allRoles.size()> roleWords{{
    {"id", QT_TRANSLATE_NOOP("Tr", "Episode id"),
     QT_TRANSLATE_NOOP("Tr", "Names the episode, so that pairs can refer to it.")},
    {"player", QT_TRANSLATE_NOOP("Tr", "Player"),
     QT_TRANSLATE_NOOP("Tr", "Says who played, so that no one person counts as many.")},
    {"profile", QT_TRANSLATE_NOOP("Tr", "Profile"),
     QT_TRANSLATE_NOOP("Tr", "Known about the player beforehand: age, skill, taste.")},
    {"design", QT_TRANSLATE_NOOP("Tr", "Design"),
     QT_TRANSLATE_NOOP("Tr", "Fixed before the episode starts: level, variant, order.")},
    {"controllable", QT_TRANSLATE_NOOP("Tr", "Controllable"),
     QT_TRANSLATE_NOOP("Tr", "What the game can change during play: enemy fire rate.")},
    {"observable", QT_TRANSLATE_NOOP("Tr", "Observable"),
     QT_TRANSLATE_NOOP("Tr", "What happened in play: score, deaths, time taken.")},
    {"experience", QT_TRANSLATE_NOOP("Tr", "Experience"),
     QT_TRANSLATE_NOOP("Tr", "How the player rated it: fun, challenge, frustration.")},
    {"note", QT_TRANSLATE_NOOP("Tr", "Note"),
     QT_TRANSLATE_NOOP("Tr", "Free text, kept out of every analysis.")},
    {"ignore", QT_TRANSLATE_NOOP("Tr", "Ignore"),
     QT_TRANSLATE_NOOP("Tr", "Kept in the study, but not used.")},
}};

const RoleWords& wordsOf(Role role) {
    return roleWords.at(static_cast<std::size_t>(role));
}

} // namespace

QString roleKey(Role role) {
    return wordsOf(role).key;
}

std::optional<Role> roleFromKey(const QString& key) {
    for (const Role role : allRoles) {
        if (key.compare(roleKey(role), Qt::CaseInsensitive) == 0) {
            return role;
        }
    }
    return std::nullopt;
}

QString roleTitle(Role role) {
    return Tr::tr(wordsOf(role).title);
}

QString roleExplanation(Role role) {
    return Tr::tr(wordsOf(role).explanation);
}

} // namespace playatlas
