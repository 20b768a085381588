#pragma once

#include "core/base/progress.h"
#include "core/io/read_options.h"
#include "core/study/study.h"

namespace playatlas {

/// The files that a study starts from. Only the first is needed.
struct StudySources {
    QString path; ///< A table, a folder of tables or a saved study.
    QString roles;
    QString pairs;
    ReadOptions options = ReadOptions(); ///< Spelled out; see scripts/nested-aggregate-check.
    QString steps; ///< A steps file, to prepare the table as an earlier one was.
    /// Tables to join: first those for the steps file's joins, which are otherwise looked for
    /// beside `path` under their old names.
    QStringList joins;
    QStringList joinKeys; ///< OURS or OURS=THEIRS, for the other joins; guessed when empty.
    QString repeats;      ///< One of repeatsWords().
    QStringList missingCodes;
    QStringList formulas; ///< NAME=FORMULA
    QStringList exclusions;

    bool operator==(const StudySources&) const = default;
};

bool isStudyFile(const QString& path);
/// Refuses to save under another suffix: it could replace a table, and would not open again.
void checkStudyPath(const QString& path);

/// Every Error names the file that it is about.
Study openStudy(const StudySources& sources, const Progress& progress = {});

/// Opens a later playtest as this study was opened: with its recipe if these are logs, and with
/// its reading options, steps and roles. A saved study is taken as it is.
Study openLike(const Study& study, const StudySources& next, const Progress& progress = {});

/// Applies the steps, roles and pairs of `sources` to a study that is already open.
Study withSources(Study study, const StudySources& sources, const Progress& progress = {});

/// Whole or not at all.
void saveStudy(const Study& study, const QString& path, const Progress& progress = {});

Study withRolesFile(Study study, const QString& path, const QString& encoding = {});
/// Reads pairs or rankings; see parsePairs() and parseRankings().
Study withPairsFile(Study study, const QString& path, const QString& encoding = {});
Study withRole(Study study, const std::vector<std::size_t>& columns, Role role);

/// What reading and preparing the study's files had to point out.
QStringList noticesOf(const Study& study);

} // namespace playatlas
