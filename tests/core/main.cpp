#include "core/base/language.h"

#include <QLocale>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    playatlas::usePortableWording();
    return RUN_ALL_TESTS();
}
