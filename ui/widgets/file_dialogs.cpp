#include "ui/widgets/file_dialogs.h"

#include "core/base/wording.h"
#include "core/io/sheet_reader.h"
#include "core/study/study_file.h"
#include "ui/widgets/remembered.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace playatlas {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QString lastFolder() {
    const QVariant folder = remembered(lastFolderKey);
    return folder.isValid() ? folder.toString() : QDir::currentPath();
}

QString pathChosenIn(QFileDialog& dialog) {
    dialog.resize(840, 520);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    remember(lastFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askPathToOpen(QWidget* parent, const QString& title, const QString& filters) {
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return pathChosenIn(dialog);
}

QStringList askPathsToOpen(QWidget* parent, const QString& title, const QString& filters) {
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return pathChosenIn(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askPathToSave(QWidget* parent, const QString& title, const QString& filters,
                      const QString& suggestedName) {
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useSuffixOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useSuffixOf);
    useSuffixOf(filters);
    dialog.selectFile(QString(suggestedName).replace(u'/', u'-'));
    return pathChosenIn(dialog);
}

QString askFolderToOpen(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return pathChosenIn(dialog);
}

std::optional<QStringList> askForThisPlaytests(QWidget* parent, const QStringList& fileNames) {
    QStringList paths;
    for (const QString& name : fileNames) {
        //: %1 is the name that the file had in the last playtest.
        paths << askPathToOpen(parent, Tr::tr("This playtest's %1").arg(name), tableFilters());
        if (paths.last().isEmpty()) {
            return std::nullopt;
        }
    }
    return paths;
}

QString studyAndTableFilters() {
    return tableFilters().replace("(*.", QString("(*.%1 *.").arg(studySuffix));
}

QString tableFilters() {
    return Tr::tr("Tables (%1);;All files (*)").arg("*." + tableSuffixes().join(" *.") + " *.gz");
}

} // namespace playatlas
