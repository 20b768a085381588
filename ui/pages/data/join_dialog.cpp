#include "ui/pages/data/step_dialogs.h"

#include "core/base/wording.h"
#include "core/workflow/open_study.h"
#include "core/workflow/prepare.h"
#include "ui/document/job.h"
#include "ui/pages/data/reading_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/inspector.h"

#include <QComboBox>
#include <QFileInfo>

#include <mutex>

namespace playatlas {
namespace {

/// The first item of each list stands for "none".
QString chosenColumn(const QComboBox* box) {
    return box->currentIndex() > 0 ? box->currentText() : QString();
}

/// A file that is read once, by whichever worker needs it first, however often the keys change.
class JoinedFile {
public:
    JoinedFile(Table episodes, QString path, ReadOptions options)
        : episodes_(std::move(episodes)), path_(std::move(path)), options_(std::move(options)) {}

    const ReadOptions& options() const { return options_; }

    Join read(const Progress& progress) {
        const std::scoped_lock lock(reading_);
        if (!read_) {
            read_ = joinOfFile(episodes_, path_, options_, progress);
        }
        return *read_;
    }

private:
    Table episodes_;
    QString path_;
    ReadOptions options_;
    std::mutex reading_;
    std::optional<Join> read_;
};

struct KeyBoxes {
    QComboBox* ours;
    QComboBox* theirs;
};

/// Each pair of columns to match appears once the one before is chosen.
std::vector<KeyBoxes> addKeyBoxes(PreviewDialog& dialog, const QStringList& ours) {
    constexpr int mostKeys = 4;
    std::vector<KeyBoxes> keys;
    for (int key = 0; key < mostKeys; ++key) {
        const QComboBox* before = keys.empty() ? nullptr : keys.back().theirs;
        const KeyBoxes boxes{dialog.addChoice(key == 0 ? Tr::tr("The episodes' column")
                                                       : Tr::tr("And, if it takes more"),
                                              ours),
                             dialog.addChoice(Tr::tr("matches the file's"), ours.first(1))};
        keys.push_back(boxes);
        if (before == nullptr) {
            continue;
        }
        const auto showFields = [before, boxes] {
            const bool used = boxes.ours->currentIndex() > 0;
            InspectorSection::setFieldVisible(boxes.ours, used || before->currentIndex() > 0);
            InspectorSection::setFieldVisible(boxes.theirs, used);
        };
        QObject::connect(before, &QComboBox::currentIndexChanged, &dialog, showFields);
        QObject::connect(boxes.ours, &QComboBox::currentIndexChanged, &dialog, showFields);
        QObject::connect(boxes.ours, &QComboBox::currentTextChanged, boxes.theirs,
                         &QComboBox::setCurrentText);
        showFields();
    }
    return keys;
}

/// Questionnaires often hold rankings, which a join would take for facts about the players.
void offerAsPairs(PreviewDialog& dialog, const Study& study, const QString& path,
                  std::optional<Study>& taken) {
    auto* offer = new Banner;
    dialog.addAbovePreview(offer);
    (new Job(&dialog))
        ->start(
            {},
            [study, path](const Progress&) {
                return withPairsFile(study, path, encodingOf(study));
            },
            [&dialog, &taken, offer](const Study& attached) {
                offer->tell(
                    Banner::Tone::Warning,
                    Tr::tr("This file seems to compare or rank episodes. A join would not turn "
                           "that into preferences."),
                    Tr::tr("Attach it as pairs"), [&dialog, &taken, attached] {
                        taken = attached;
                        dialog.reject();
                    });
            });
}

} // namespace

std::optional<Study> askToJoin(QWidget* parent, const Study& study,
                               const QStringList& /*columns*/) {
    const QString path = askPathToOpen(parent, Tr::tr("Join a table"), tableFilters());
    if (path.isEmpty()) {
        return std::nullopt;
    }
    PreviewDialog dialog(parent, Tr::tr("Join a table"), Tr::tr("Join it"));
    const QStringList none{Tr::tr("–")};
    const QStringList ours = none + study.table().names();
    dialog.explain(Tr::tr("Each episode gets the columns of the row that matches it in %1.")
                       .arg(QFileInfo(path).fileName()));
    const std::vector<KeyBoxes> keys = addKeyBoxes(dialog, ours);
    const QComboBox* repeats =
        dialog.addChoice(Tr::tr("Where a key has several rows"),
                         {Tr::tr("Ask me"), Tr::tr("Take the mean"), Tr::tr("Take the first"),
                          Tr::tr("Take the last")});
    QComboBox* position = nullptr;
    QComboBox* from = nullptr;
    QComboBox* to = nullptr;
    dialog.addFolded(Tr::tr("If each row rates a stretch of play"), [&] {
        position = dialog.addChoice(
            Tr::tr("Episodes are placed by"), ours, {},
            Tr::tr("A rating applies to each episode in its stretch. A narrower one "
                   "overrides a wider one."));
        from = dialog.addChoice(Tr::tr("A stretch runs from"), none);
        to = dialog.addChoice(Tr::tr("up to and including"), none);
    });
    std::optional<Study> asPairs;
    offerAsPairs(dialog, study, path, asPairs);
    const auto* reading = new ReadingForm(dialog, {path});

    // The file's own columns are known only once it has been read with the chosen options.
    Job listing;
    std::shared_ptr<JoinedFile> file;
    const auto listColumns = [&](const Join& read) {
        QList<QComboBox*> boxes{from, to};
        std::ranges::transform(keys, std::back_inserter(boxes), &KeyBoxes::theirs);
        for (QComboBox* box : boxes) {
            box->clear();
            box->addItems(none + read.table.names());
        }
        for (qsizetype key = 0; key < std::min<qsizetype>(read.keys.size(), std::ssize(keys));
             ++key) {
            keys[key].ours->setCurrentText(read.keys[key]);
            keys[key].theirs->setCurrentText(read.theirKeys[key]);
        }
    };
    const std::optional<Study> joined = runStepDialog(dialog, study, [&]() -> StepMaker {
        if (!file || file->options() != reading->options()) {
            file = std::make_shared<JoinedFile>(study.table(), path, reading->options());
            listing.start(
                {}, [file](const Progress& progress) { return file->read(progress); }, listColumns);
        }
        Join chosen{.repeats = static_cast<Repeats>(repeats->currentIndex()),
                    .position = chosenColumn(position),
                    .from = chosenColumn(from),
                    .to = chosenColumn(to)};
        for (const auto& [own, theirs] : keys) {
            if (own->currentIndex() > 0 && theirs->currentIndex() > 0) {
                chosen.keys << own->currentText();
                chosen.theirKeys << theirs->currentText();
            }
        }
        return [file, chosen](const Progress& progress) {
            return withTableOf(chosen, file->read(progress));
        };
    });
    return asPairs ? asPairs : joined;
}

} // namespace playatlas
