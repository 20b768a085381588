#pragma once

#include "core/io/read_options.h"

#include <QObject>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace playatlas {

class Fold;
class PreviewDialog;
struct FileSurvey;

/// The part of a dialog's form that says how to read files: what a file leaves open and, for a
/// folder, which parts of the paths are columns.
class ReadingForm : public QObject {
    Q_OBJECT

public:
    ReadingForm(PreviewDialog& dialog, const QStringList& paths);

    ReadOptions options() const;
    void setOptions(const ReadOptions& options);
    /// Its fields are folded away until this, or until a file cannot be read without them.
    void unfold();

private:
    void addFields(PreviewDialog& dialog);
    void addPathEditor(PreviewDialog& dialog, const FileSurvey& survey);

    Fold* fold_ = nullptr;
    QComboBox* sheet_ = nullptr;
    QComboBox* encoding_ = nullptr;
    QComboBox* separator_ = nullptr;
    QSpinBox* headerRow_;
    QComboBox* decimal_ = nullptr;
    QComboBox* dates_ = nullptr;
    QLineEdit* files_;
};

} // namespace playatlas
