#include "app/command.h"

#include "core/base/wording.h"

namespace playatlas {

void Command::declareInput(Options& options, StudySources& sources) {
    options.text("INPUT", "", sources.path, Tr::tr("A table, a folder of tables or a saved study"),
                 true);
}

Study Command::open(const StudySources& sources, Run& run) {
    return openStudy(sources, run.progress);
}

} // namespace playatlas
