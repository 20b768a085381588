#include "ui/widgets/remembered.h"

#include "tests/ui_support/driving.h"

#include <QSettings>

#include <gtest/gtest.h>

namespace playatlas {
namespace {

TEST(Remembered, TheLatestValueIsReadAtOnceAndReachesTheFile) {
    EXPECT_FALSE(remembered("count").isValid());
    for (int count = 0; count <= 200; ++count) {
        remember("count", count % 3);
        ASSERT_EQ(remembered("count").toInt(), count % 3);
    }
    remember("count", 7);
    test::waitUntil([] { return QSettings().value("count").toInt() == 7; });
    EXPECT_EQ(remembered("count").toInt(), 7);
}

} // namespace
} // namespace playatlas
