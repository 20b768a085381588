#include "ui/document/writing.h"

#include "core/base/wording.h"
#include "core/io/output_files.h"
#include "ui/document/job.h"

namespace playatlas {

void startWriting(Job& job, const QString& path,
                  const std::function<void(QIODevice&, const Progress&)>& write) {
    const auto work = [path, write](const Progress& progress) {
        writeFile(path, [&](QIODevice& file) { write(file, progress); });
        return path;
    };
    job.startWriting(Tr::tr("Writing %1").arg(path), work, [](const QString& /*path*/) {});
}

} // namespace playatlas
