#include "core/base/language.h"
#include "core/base/wording.h"
#include "tests/support/paths.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>
#include <gtest/gtest.h>

namespace playatlas {
namespace {

class Languages : public testing::Test {
protected:
    void TearDown() override { usePortableWording(); }

    static std::string players(int count) {
        return Tr::tr("%n player(s)", nullptr, count).toStdString();
    }
};

TEST_F(Languages, CountsTakeTheLanguagesPluralAndTheLocalesDigits) {
    useLanguage("en", QLocale("en_GB"));
    EXPECT_EQ(players(1), "1 player");
    EXPECT_EQ(players(0), "0 players");
    EXPECT_EQ(players(12000), "12,000 players");
    useLanguage("de", QLocale("de_DE"));
    EXPECT_EQ(players(12000), "12.000 Spieler");
    EXPECT_EQ(Tr::tr("%n rule(s)", nullptr, 1).toStdString(), "1 Regel");
    EXPECT_EQ(Tr::tr("%n rule(s)", nullptr, 2).toStdString(), "2 Regeln");
    EXPECT_EQ(formatNumber(0.25).toStdString(), "0,25");
    EXPECT_EQ(exactNumber(0.25).toStdString(), "0.25");
    EXPECT_EQ(midSentence("Konfidenz").toStdString(), "Konfidenz");
}

TEST_F(Languages, JapaneseSentencesFollowWithoutASpace) {
    EXPECT_EQ(paragraph({"One.", "", "Two."}).toStdString(), "One. Two.");
    EXPECT_EQ(paragraph({"", "一。", "二。"}).toStdString(), "一。二。");
}

QSet<QString> placeholdersOf(const QString& text) {
    static const QRegularExpression placeholder(R"(%(\d+|n)|\(\*\.[^)]*\)|--[a-z-]+[a-z])");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    return found;
}

TEST_F(Languages, EveryTranslationKeepsItsPlaceholdersPatternsAndOptions) {
    for (const Language& language : languages) {
        QXmlStreamReader catalogue(test::contentsOf(
            test::sourcePath(QString("translations/playatlas_%1.ts").arg(language.code))));
        QString source;
        int checked = 0;
        while (!catalogue.atEnd()) {
            catalogue.readNext();
            if (catalogue.isStartElement() && catalogue.name() == u"source") {
                source = catalogue.readElementText();
            } else if (catalogue.isStartElement() && catalogue.name() == u"translation") {
                const QString forms =
                    catalogue.readElementText(QXmlStreamReader::IncludeChildElements);
                EXPECT_TRUE(forms.trimmed().isEmpty() ||
                            placeholdersOf(forms) == placeholdersOf(source))
                    << qPrintable(source + " => " + forms);
                ++checked;
            }
        }
        EXPECT_FALSE(catalogue.hasError());
        EXPECT_GT(checked, 50) << language.code;
    }
}

} // namespace
} // namespace playatlas
