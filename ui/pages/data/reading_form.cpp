#include "ui/pages/data/reading_form.h"

#include "core/base/wording.h"
#include "core/workflow/file_survey.h"
#include "ui/document/job.h"
#include "ui/pages/data/preview_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/inspector.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>

namespace playatlas {
namespace {

constexpr std::string_view separators = ",;\t|";

/// The first item of each list leaves the matter to the reader.
template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox* box) {
    return box->currentIndex() > 0 ? std::optional(static_cast<Enum>(box->currentIndex() - 1))
                                   : std::nullopt;
}

template <typename Enum>
void chooseIn(QComboBox* box, const std::optional<Enum>& value) {
    box->setCurrentIndex(value ? static_cast<int>(*value) + 1 : 0);
}

} // namespace

ReadingForm::ReadingForm(PreviewDialog& dialog, const QStringList& paths)
    : QObject(&dialog), headerRow_(new QSpinBox), files_(new QLineEdit(&dialog)) {
    sheet_ = dialog.addChoice(Tr::tr("Sheet"), {Tr::tr("Automatic")});
    InspectorSection::setFieldVisible(sheet_, false);
    fold_ = dialog.addFolded(Tr::tr("How to read it"), [&] { addFields(dialog); });
    connect(&dialog, &PreviewDialog::failed, this, [this](const QString& message) {
        static const QRegularExpression option("--(encoding|decimal|dates|header-row)");
        if (message.contains(option)) {
            unfold();
        }
    });
    files_->setObjectName("files");
    files_->hide();

    auto* surveying = new Job(this);
    surveying->start(
        {}, [path = paths.first()](const Progress& /*progress*/) { return surveyFiles(path); },
        [this, &dialog](const FileSurvey& survey) {
            sheet_->addItems(survey.sheets);
            InspectorSection::setFieldVisible(sheet_, !survey.sheets.isEmpty());
            if (!survey.examplePath.isEmpty()) {
                addPathEditor(dialog, survey);
            }
        });
}

void ReadingForm::unfold() {
    fold_->setOpen(true);
}

void ReadingForm::addFields(PreviewDialog& dialog) {
    const QString automatic = Tr::tr("Automatic");
    encoding_ = dialog.addChoice(Tr::tr("Encoding"),
                                 {Tr::tr("UTF-8, or as marked"), "windows-1252", "windows-1250",
                                  "windows-1251", "UTF-16LE", "UTF-16BE", "Shift_JIS", "GB18030",
                                  "EUC-KR", "macintosh"});
    separator_ =
        dialog.addChoice(Tr::tr("Between cells"), {automatic, Tr::tr("Comma"), Tr::tr("Semicolon"),
                                                   Tr::tr("Tab"), Tr::tr("Bar")});
    decimal_ = dialog.addChoice(Tr::tr("Decimal mark"),
                                {automatic, Tr::tr("Point: 1,234.5"), Tr::tr("Comma: 1.234,5")});
    dates_ = dialog.addChoice(Tr::tr("Dates"), {automatic, Tr::tr("Day first: 31/12/2024"),
                                                Tr::tr("Month first: 12/31/2024")});
    headerRow_->setRange(-1, 9999);
    headerRow_->setValue(-1);
    headerRow_->setSpecialValueText(automatic);
    dialog.form()->addRow(Tr::tr("Header row"), headerRow_,
                          Tr::tr("The row with the columns' names; 0 if there is none."));
}

void ReadingForm::addPathEditor(PreviewDialog& dialog, const FileSurvey& survey) {
    const QString& examplePath = survey.examplePath;
    const PathGuess guessed = files_->text().isEmpty() ? survey.guessed : PathGuess();
    QFrame* card = makeCard();
    card->layout()->addWidget(makeLabel(
        Tr::tr("Name the parts of a path that should become columns"), TextStyle::Heading));
    auto* grid = new QGridLayout;
    const QStringList parts = examplePathParts(examplePath);
    QList<QLineEdit*> names;
    for (int place = 0; 2 * place < parts.size(); ++place) {
        names << new QLineEdit(guessed.names.value(place));
        names.last()->setObjectName(QString("part%1").arg(place + 1));
        names.last()->setAccessibleName(parts[2 * place]);
        names.last()->setPlaceholderText(Tr::tr("not a column"));
        grid->addWidget(makeLabel(parts[2 * place] + parts[2 * place + 1], TextStyle::Muted), 0,
                        place);
        grid->addWidget(names.last(), 1, place);
    }
    for (const QLineEdit* name : names) {
        connect(name, &QLineEdit::textEdited, this, [this, names, examplePath] {
            QStringList typed;
            for (const QLineEdit* each : names) {
                typed << each->text().trimmed();
            }
            files_->setText(pathPattern(examplePath, typed));
        });
    }
    static_cast<QVBoxLayout*>(card->layout())->addLayout(grid);
    files_->setPlaceholderText(Tr::tr("Or type a pattern, such as {player}/level_{level}.csv"));
    files_->setAccessibleName(Tr::tr("Pattern of the paths"));
    card->layout()->addWidget(files_);
    files_->show();
    if (!guessed.pattern.isEmpty()) {
        files_->setText(guessed.pattern);
    }
    dialog.addAbovePreview(card);
}

ReadOptions ReadingForm::options() const {
    const auto separator = chosenIn<std::size_t>(separator_);
    return {encoding_->currentIndex() > 0 ? encoding_->currentText() : QString(),
            sheet_->currentIndex() > 0 ? sheet_->currentText() : QString(),
            separator ? std::optional(separators[*separator]) : std::nullopt,
            headerRow_->value() >= 0 ? std::optional<std::uint32_t>(headerRow_->value())
                                     : std::nullopt,
            chosenIn<DecimalMark>(decimal_),
            chosenIn<DateOrder>(dates_),
            files_->text().trimmed()};
}

void ReadingForm::setOptions(const ReadOptions& options) {
    for (const auto& [box, text] :
         {std::pair{encoding_, options.encoding}, std::pair{sheet_, options.sheet}}) {
        if (!text.isEmpty() && box->findText(text) < 0) {
            box->addItem(text);
        }
        box->setCurrentIndex(std::max(box->findText(text), 0));
    }
    separator_->setCurrentIndex(
        options.separator ? static_cast<int>(separators.find(*options.separator)) + 1 : 0);
    headerRow_->setValue(options.headerRow ? static_cast<int>(*options.headerRow) : -1);
    chooseIn(decimal_, options.decimal);
    chooseIn(dates_, options.dates);
    files_->setText(options.files);
}

} // namespace playatlas
