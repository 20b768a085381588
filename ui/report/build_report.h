#pragma once

#include "core/base/progress.h"
#include "core/study/report_plan.h"
#include "ui/report/report.h"

namespace playatlas::report {

class SectionCache;

QString partTitle(ReportPart part);

/// The summary, then the sections that the study's plan asks for and its results allow.
/// `command` repeats the report from a shell; `omissions` say what could not be run, and why.
Report buildReport(const Study& study, const QString& command, const QStringList& omissions = {},
                   const Progress& progress = {}, SectionCache* cache = nullptr);

/// The words as one line that a POSIX shell splits into the same words.
QString shellCommand(const QStringList& words);

} // namespace playatlas::report
