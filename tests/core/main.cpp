#include "core/base/language.h"

#include <QCoreApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    playatlas::usePortableWording();
    return RUN_ALL_TESTS();
}
