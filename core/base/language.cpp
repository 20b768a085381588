#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

#include <tuple>

namespace playatlas {
namespace {

const QString english = languages.front().code;
bool namesArePortable = false;
thread_local bool threadIsPortable = false;

/// Our catalogue, then Qt's. The English one holds just the plural forms.
class Catalogues : public QTranslator {
public:
    explicit Catalogues(const QString& code)
        : QTranslator(QCoreApplication::instance()), code_(code) {
        // A catalogue that is absent leaves its words in English.
        std::ignore = english_.load(":/translations/playatlas_" + english);
        if (code != english) {
            std::ignore = ours_.load(":/translations/playatlas_" + code);
            std::ignore =
                qts_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        }
    }

    const QString& code() const { return code_; }
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        QString text;
        for (const QTranslator* catalogue : {&ours_, &qts_, &english_}) {
            if (text.isNull() && (!threadIsPortable || catalogue == &english_)) {
                text = catalogue->translate(context, source, disambiguation, count);
            }
        }
        return count < 0 ? text : text.replace("%n", numberLocale().toString(count));
    }

private:
    QString code_;
    QTranslator ours_;
    QTranslator qts_;
    QTranslator english_;
};

QPointer<Catalogues> installed;

} // namespace

QString systemLanguage() {
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        for (const Language& language : languages) {
            if (preferred.section(u'-', 0, 0) == language.code) {
                return language.code;
            }
        }
    }
    return english;
}

QString currentLanguage() {
    return installed == nullptr || threadIsPortable ? english : installed->code();
}

void useLanguage(const QString& code, const QLocale& numbers) {
    QLocale::setDefault(numbers);
    delete installed;
    installed = new Catalogues(code);
    QCoreApplication::installTranslator(installed);
}

void usePortableWording() {
    useLanguage(english, QLocale::c());
}

void keepNamesPortable() {
    namesArePortable = true;
}

NamingData::NamingData() : wasPortable_(std::exchange(threadIsPortable, namesArePortable)) {}

NamingData::~NamingData() {
    threadIsPortable = wasPortable_;
}

QLocale numberLocale() {
    return threadIsPortable ? QLocale::c() : QLocale();
}

} // namespace playatlas
