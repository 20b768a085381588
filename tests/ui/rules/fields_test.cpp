#include "ui/pages/rules/fields.h"

#include <QScopeGuard>
#include <QTest>
#include <gtest/gtest.h>

namespace playatlas {
namespace {

TEST(RuleNumberField, FollowsTheLocale) {
    const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
    QLocale::setDefault(QLocale(QLocale::German));
    RuleNumberField field("field");
    for (const auto& [typed, value, shown] : {std::tuple{"2,5", 2.5, "2,5"},
                                              {"1.500", 1500, "1500"},
                                              {"2.5", 2.5, "2,5"},
                                              {"0.125", 0.125, "0,125"},
                                              {"１２", 12, "12"},
                                              {"many", 12, "12"}}) {
        field.setText(typed);
        field.setModified(true);
        QTest::keyClick(&field, Qt::Key_Return);
        EXPECT_EQ(field.value(), value) << typed;
        EXPECT_EQ(field.text(), shown) << typed;
    }
}

} // namespace
} // namespace playatlas
