#pragma once

#include <QLocale>

#include <array>

namespace playatlas {

struct Language {
    const char* code;
    const char* ownName;
};

/// The first is that of the source.
inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                      Language{"ja", "日本語"}};

/// The first of the user's preferred languages that is one of ours, or else English.
QString systemLanguage();
/// The code of the language in use.
QString currentLanguage();

/// Words in this language and numbers in this locale, from now on. Needs an application object,
/// and no other thread may be at work.
void useLanguage(const QString& code, const QLocale& numbers);
/// The wording that is the same for every user: English, with numbers as in C.
void usePortableWording();

/// Makes names that the program gives to data portable too, so that a script can rely on them.
void keepNamesPortable();

/// While one lives, its thread is wording names that become data, such as those of player types.
class NamingData {
public:
    NamingData();
    ~NamingData();
    NamingData(const NamingData&) = delete;
    NamingData& operator=(const NamingData&) = delete;

private:
    bool wasPortable_;
};

/// The locale for the numbers that this thread words.
QLocale numberLocale();

} // namespace playatlas
