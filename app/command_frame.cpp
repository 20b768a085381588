#include "app/command_frame.h"

#include "app/terminal.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/parallel.h"
#include "core/base/vector_target.h"
#include "core/base/wording.h"
#include "core/study/preparation.h"
#include "core/study/study_file.h"

#include <QDir>
#include <QJsonDocument>

namespace playatlas {

void declareSourceOptions(Options& options, StudySources& sources) {
    ReadOptions& reading = sources.options;
    options.text("--roles", "FILE", sources.roles,
                 Tr::tr("CSV of column,role; other columns get a guessed role"));
    options.text("--pairs", "FILE", sources.pairs,
                 Tr::tr("CSV of a,b,QUESTION... with answers A, B, both or neither"));
    options.text("--encoding", "NAME", reading.encoding,
                 Tr::tr("For text that is not UTF-8 or marked UTF-16"));
    options.text("--sheet", "NAME", reading.sheet, Tr::tr("The sheet of a workbook"));
    options.choice<char>("--separator", reading.separator,
                         {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}},
                         Tr::tr("What stands between cells"));
    options.choice<DecimalMark>("--decimal", reading.decimal,
                                {{"point", DecimalMark::Point}, {"comma", DecimalMark::Comma}},
                                Tr::tr("The decimal mark"));
    options.choice<DateOrder>(
        "--dates", reading.dates,
        {{"day-first", DateOrder::DayFirst}, {"month-first", DateOrder::MonthFirst}},
        Tr::tr("How to read 01/02/2024"));
    const auto parseHeaderRow = [&reading](const QString& value) {
        bool isNumber = false;
        reading.headerRow = value.toUInt(&isNumber);
        if (!isNumber) {
            throw Error(Tr::tr("%1 is not a row number.").arg(quoted(value)));
        }
    };
    options.custom("--header-row", "N", parseHeaderRow,
                   Tr::tr("The row with the column names; 0 for none"));
    options.text("--files", "PATTERN", reading.files,
                 Tr::tr("For a folder: its paths, such as {player}/{level}.csv"));
    options.text("--steps", "FILE", sources.steps,
                 Tr::tr("Prepare the table as this steps file says"));
    options.repeated("--join", "FILE", sources.joins,
                     Tr::tr("Add the columns of another table, by key"));
    options.list("--on", "KEY[=THEIRS]", sources.joinKeys,
                 Tr::tr("The keys for --join; guessed by default"));
    const auto parseRepeats = [&sources](const QString& value) {
        sources.repeats = value;
        if (!repeatsWords().contains(value)) {
            throw Error(
                Tr::tr("%1 is not one of %2.").arg(quoted(value), repeatsWords().join(", ")));
        }
    };
    options.custom("--repeats", "mean|first|last", parseRepeats,
                   Tr::tr("For a key with several rows in --join"));
    options.repeated("--missing", "CODE", sources.missingCodes,
                     Tr::tr("Treat this code, such as -1, as missing"));
    options.repeated("--column", "NAME=FORMULA", sources.formulas, Tr::tr("Add a column"));
    options.repeated("--exclude", "CONDITION", sources.exclusions,
                     Tr::tr("Leave out the episodes where it holds"));
}

void declareLanguageOption(Options& options, std::optional<QString>& code) {
    Options::Choices<QString> codes;
    for (const Language& language : languages) {
        codes.emplace_back(language.code, language.code);
    }
    options.choice("--language", code, codes, Tr::tr("In place of the system's language"));
}

void CommandFrame::declare(Command& command, Options& options) {
    command.declareInput(options, sources_);
    command.declare(options);
    options.beginShared();
    declareSourceOptions(options, sources_);
    options.integer("--seed", seed_, 0, std::numeric_limits<std::int64_t>::max(),
                    Tr::tr("For everything random; the study's own, or else 1"));
    options.integer("--threads", threads_, 1, 1024, Tr::tr("Never changes a result"));
    options.text("--vector-target", "NAME", vectorTarget_,
                 Tr::tr("Use this instruction set, such as AVX2, rather than the best"));
    options.text("--save", "STUDY", savePath_, Tr::tr("Keep the data, settings and results"));
    declareLanguageOption(options, language_);
    options.flag("--json", json_, Tr::tr("Print the summary as JSON"));
}

void CommandFrame::chooseWording(const Command& command) const {
    if (language_) {
        useLanguage(*language_, QLocale(*language_));
    } else if (json_) {
        usePortableWording();
    } else {
        useLanguage(systemLanguage(), QLocale::system());
    }
    // Only people read a report, unless its study is kept.
    if (!language_ && (!command.paints() || !savePath_.isEmpty())) {
        keepNamesPortable();
    }
}

void CommandFrame::runOrThrow(Command& command, Run& run) const {
    for (const QString& path :
         QStringList{sources_.path, sources_.roles, sources_.pairs, sources_.steps} +
             sources_.joins) {
        run.files.protect(path);
    }
    // A study may be saved over the one that it was opened from, but over no other input.
    OutputFiles studyFile;
    if (!savePath_.isEmpty()) {
        checkStudyPath(savePath_);
        studyFile.check(savePath_);
        run.files.protect(savePath_);
    }
    std::optional<ScopedVectorTarget> pinned;
    if (!vectorTarget_.isEmpty()) {
        pinned.emplace(vectorTarget_.toUpper().toStdString());
    }
    const TerminalProgress terminal;
    run.progress = terminal.progress().part(0, 0.3);
    run.study = command.open(sources_, run);
    run.study.seed = seed_ ? static_cast<std::uint64_t>(*seed_) : run.study.seed;
    run.notices = noticesOf(run.study);
    run.progress = terminal.progress().part(0.3, 1);
    command.run(run);
    run.summary["vector_target"] = QString::fromStdString(activeVectorTarget());
    if (!savePath_.isEmpty()) {
        studyFile.write(savePath_, [&](QIODevice& file) { writeStudy(file, run.study); });
    }
    run.files.commit();
    studyFile.commit();
}

int CommandFrame::run(Command& command, const QStringList& arguments) const {
    chooseWording(command);
    Run run;
    run.json = json_;
    run.commandLine << "playatlas";
    // A report shows this line, and should not give away the folders of whoever made it.
    for (const QString& argument : arguments) {
        const bool joined = argument.startsWith("--") && argument.contains(u'=');
        const QString value = joined ? argument.section(u'=', 1) : argument;
        const QFileInfo file(QDir::cleanPath(value));
        const bool isPath = value.contains(u'/') && file.dir().exists();
        run.commandLine << argument.chopped(value.size()) + (isPath ? file.fileName() : value);
    }
    try {
        withThreads(static_cast<int>(threads_.value_or(0)), [&] { runOrThrow(command, run); });
    } catch (const std::exception& error) {
        printLines(stderr, run.notices << failureMessage(error));
        return 1;
    }
    printLines(stderr, run.notices);
    if (json_) {
        std::fputs(QJsonDocument(run.summary).toJson().constData(), stdout);
    } else {
        printLines(stdout, run.lines);
    }
    return std::fflush(stdout) == 0 ? 0 : 1;
}

} // namespace playatlas
