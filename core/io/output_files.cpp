#include "core/io/output_files.h"

#include "core/base/error.h"
#include "core/base/wording.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace playatlas {
namespace {

Error cannotWrite(const QString& path, const QString& cause) {
    //: %2 is a cause, such as "its folder does not exist."
    return Error(Tr::tr("Cannot write %1: %2").arg(path, cause));
}

/// A disk that fills up during a large write takes a part of it, and QSaveFile notes no error.
class StrictSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool tookEverything = true;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 written = QSaveFile::writeData(data, size);
        tookEverything = tookEverything && written == size;
#ifdef SYNC_FILE_RANGE_WRITE
        // The disk gets going on a large file now, rather than all at once when it is synced.
        constexpr qint64 worthStarting = 4 << 20;
        unsynced_ += size;
        if (unsynced_ > worthStarting) {
            sync_file_range(handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
            unsynced_ = 0;
        }
#endif
        return written;
    }

private:
    qint64 unsynced_ = 0;
};

/// The same for every spelling of a path, whether or not the file exists yet.
QString identityOf(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? info.canonicalFilePath()
                         : QDir(info.dir().canonicalPath()).filePath(info.fileName());
}

} // namespace

OutputFiles::OutputFiles() = default;
OutputFiles::~OutputFiles() = default;

void OutputFiles::protect(const QString& path) {
    protected_ << identityOf(path);
}

void OutputFiles::check(const QString& path) const {
    const QFileInfo info(path);
    if (!info.dir().exists()) {
        throw cannotWrite(path, Tr::tr("its folder does not exist."));
    }
    if (info.exists() && !info.isFile()) {
        throw cannotWrite(path, Tr::tr("it is not an ordinary file."));
    }
    if (protected_.contains(identityOf(path))) {
        throw cannotWrite(path, Tr::tr("this run reads or writes that file already."));
    }
}

void OutputFiles::write(const QString& path, const FileWriter& writer) {
    check(path);
    auto file = std::make_unique<StrictSaveFile>(path);
    if (!file->open(QIODevice::WriteOnly)) {
        throw cannotWrite(path, file->errorString());
    }
    writer(*file);
    // QSaveFile::commit() can succeed after a failed last flush, and install a cut file.
    if (!file->tookEverything || !file->flush()) {
        throw cannotWrite(path, Tr::tr("the disk did not take all of it, and may be full."));
    }
    // Nor does it report a failed sync, which is how some disks say that they are full.
    if (fsync(file->handle()) != 0 && errno != EINVAL) {
        throw cannotWrite(path, qt_error_string(errno));
    }
    protect(path);
    staged_.push_back(std::move(file));
}

void OutputFiles::commit() {
    for (const auto& file : std::exchange(staged_, {})) {
        if (!file->commit()) {
            throw cannotWrite(file->fileName(), file->errorString());
        }
    }
}

void writeFile(const QString& path, const FileWriter& writer) {
    OutputFiles files;
    files.write(path, writer);
    files.commit();
}

} // namespace playatlas
