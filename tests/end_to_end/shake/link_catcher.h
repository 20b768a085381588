#pragma once

#include "tests/end_to_end/shake/journal.h"

#include <QDesktopServices>
#include <QUrl>

#include <array>

namespace playatlas::shake {

/// Takes the links that would otherwise start a browser or a viewer.
class LinkCatcher : public QObject {
    Q_OBJECT

public:
    LinkCatcher() {
        for (const char* scheme : schemes) {
            QDesktopServices::setUrlHandler(scheme, this, "take");
        }
    }
    ~LinkCatcher() override {
        for (const char* scheme : schemes) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }
    Q_INVOKABLE void take(const QUrl& link) { journal::note("  opens " + link.toString()); }

private:
    static constexpr std::array schemes{"file", "http", "https", "mailto"};
};

} // namespace playatlas::shake
