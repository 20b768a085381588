#include "tests/ui_support/driving.h"

#include "core/base/language.h"
#include "ui/document/job.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QTimer>

namespace playatlas::test {

TestApplication::TestApplication(int& argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, home_.path().toUtf8());
    }
    // The offscreen platform says of each dialog and menu what it cannot do for it.
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not support")) {
                usual(type, context, message);
            }
        });
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    application_ = std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setOrganizationName("Playatlas");
    useLanguage("en", QLocale(QLocale::English, QLocale::UnitedKingdom));
    applyTheme(qEnvironmentVariableIsSet("PLAYATLAS_DARK") ? Colours::dark() : Colours::light());
}

TestApplication::~TestApplication() {
    Job::waitForWorkers();
}

void showWidget(QWidget& widget, QSize size) {
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    if (!QTest::qWaitForWindowActive(&widget)) {
        throw std::runtime_error("the window did not appear");
    }
}

void click(const QWidget& root, const QString& button) {
    QCoreApplication::processEvents();
    for (QAbstractButton* candidate : root.findChildren<QAbstractButton*>()) {
        const QStringList names{candidate->objectName(), candidate->text(),
                                candidate->accessibleName()};
        if (candidate->isVisible() && candidate->isEnabled() && names.contains(button)) {
            // A check box answers only where its box and its text are.
            QTest::mouseClick(candidate, Qt::LeftButton, {},
                              {std::min(8, candidate->width() / 2), candidate->height() / 2});
            return;
        }
    }
    throw std::runtime_error("no button to click: " + button.toStdString());
}

void choose(QComboBox* box, const QString& item) {
    const int index = box->findText(item);
    if (index < 0) {
        throw std::runtime_error("no item to choose: " + item.toStdString());
    }
    box->showPopup();
    QWidget* list = QApplication::activePopupWidget()->findChild<QAbstractScrollArea*>();
    QTest::keyClick(list, Qt::Key_Home);
    for (int step = 0; step < index; ++step) {
        QTest::keyClick(list, Qt::Key_Down);
    }
    QTest::keyClick(list, Qt::Key_Return);
}

void drag(QWidget* widget, const QList<QPoint>& path, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, Qt::LeftButton, modifiers, path.first());
    for (const QPoint& point : path) {
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton,
                         Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, path.last());
}

void waitUntil(const std::function<bool()>& condition) {
    constexpr int patience = 120'000;
    if (!QTest::qWaitFor(condition, patience)) {
        throw std::runtime_error("waited in vain");
    }
}

void waitForCancelButton(const QWidget& root) {
    waitUntil([&] {
        return std::ranges::any_of(root.findChildren<QWidget*>("cancel"), &QWidget::isVisible);
    });
}

void waitForJobs(const QObject& root) {
    QCoreApplication::processEvents();
    waitUntil([&] { return std::ranges::none_of(root.findChildren<Job*>(), &Job::running); });
    QCoreApplication::processEvents();
}

void withDialog(const std::function<void()>& action, const DialogAnswer& answer,
                const DialogAnswer& next) {
    const QWidget* const outer = QApplication::activeModalWidget();
    QWidget* const active = QApplication::activeWindow();
    int toAnswer = next ? 2 : 1;
    std::exception_ptr failure;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || dialog == outer || toAnswer == 0) {
            return;
        }
        try {
            (next && toAnswer == 1 ? next : answer)(*dialog);
            --toAnswer;
        } catch (...) {
            failure = std::current_exception();
            toAnswer = 0;
            dialog->reject();
        }
    });
    poll.start(10);
    action();
    waitUntil([&] { return toAnswer == 0; });
    if (failure) {
        std::rethrow_exception(failure);
    }
    // With no window manager, nothing else gives the keyboard back.
    if (active != nullptr && active->isVisible()) {
        active->activateWindow();
        waitUntil([&] { return active->isActiveWindow() || !active->isVisible(); });
    }
}

void answerFileDialog(QWidget& dialog, const QString& path) {
    auto* name = find<QLineEdit>(dialog, "fileNameEdit");
    // All at once, since the completer's popups would take the focus and swallow Return.
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void withFileDialog(const QString& path, const std::function<void()>& action) {
    withDialog(action, [&](QWidget& dialog) { answerFileDialog(dialog, path); });
}

void chooseFromMenu(const QWidget& root, const QString& menu, const QString& item) {
    for (QMenu* candidate : root.findChildren<QMenu*>()) {
        if (candidate->title() != menu) {
            continue;
        }
        candidate->popup(root.mapToGlobal(QPoint()));
        for (QAction* action : candidate->actions()) {
            if (action->text() == item && action->isEnabled()) {
                candidate->setActiveAction(action);
                QTest::keyClick(candidate, Qt::Key_Return);
                return;
            }
        }
    }
    throw std::runtime_error("no menu item to choose: " + item.toStdString());
}

QString visibleText(const QWidget& root) {
    QStringList lines;
    for (const QLabel* label : root.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join(u'\n');
}

void screenshot(QWidget& widget, const QString& name) {
    if (const QString folder = qEnvironmentVariable("PLAYATLAS_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(50);
        widget.grab().save(QDir(folder).filePath(name + ".png"));
    }
}

} // namespace playatlas::test
