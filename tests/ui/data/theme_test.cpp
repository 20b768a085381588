#include "core/workflow/example.h"
#include "tests/ui_support/driving.h"
#include "ui/pages/data/data_page.h"
#include "ui/widgets/theme.h"

#include <QScopeGuard>
#include <gtest/gtest.h>

namespace playatlas {
namespace {

QImage darkPageOpenedIn(const Colours& first) {
    applyTheme(first);
    Document document(exampleStudy());
    DataPage page(document);
    test::showWidget(page);
    test::waitForJobs(page);
    applyTheme(Colours::dark());
    test::waitForJobs(page);
    return page.grab().toImage();
}

TEST(Theme, ASwitchedPageLooksLikeOneOpenedInThatTheme) {
    const auto restore = qScopeGuard([usual = &Colours::current()] { applyTheme(*usual); });
    const QImage switched = darkPageOpenedIn(Colours::light());
    EXPECT_EQ(switched.pixelColor(2, 2), Colours::dark().window);
    EXPECT_TRUE(switched == darkPageOpenedIn(Colours::dark()));
}

} // namespace
} // namespace playatlas
