#include "ui/pages/data/preview_dialog.h"

#include "core/base/wording.h"
#include "ui/document/job.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/episode_model.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/inspector.h"
#include "ui/widgets/tab_order.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QSet>
#include <QTableWidget>
#include <QTimer>

namespace playatlas {

QString firstNotices(const QStringList& notices, qsizetype most) {
    QStringList lines = notices.mid(0, most);
    if (notices.size() > most) {
        lines << Tr::tr("And %n more notice(s).", nullptr, static_cast<int>(notices.size() - most));
    }
    return lines.join(u'\n');
}

PreviewDialog::PreviewDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), form_(new InspectorSection), right_(new QVBoxLayout),
      caption_(makeLabel({}, TextStyle::Muted)), message_(new Banner),
      model_(new EpisodeModel(this)), view_(makeTableView()),
      accept_(makeButton(acceptText, ButtonStyle::Primary)), delay_(new QTimer(this)),
      job_(new Job(this)) {
    setWindowTitle(title);
    resize(1060, 620);
    view_->setObjectName("preview");
    view_->setAccessibleName(Tr::tr("Preview"));
    view_->setModel(model_);
    accept_->setObjectName("accept");
    accept_->setDefault(true);
    accept_->setEnabled(false);
    QPushButton* cancel = makeButton(Tr::tr("Cancel"));

    auto* side = new QWidget;
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins(0, 0, 14, 0);
    sideColumn->addWidget(makeLabel(title, TextStyle::Lead));
    sideColumn->addWidget(form_);
    sideColumn->addStretch(1);
    QScrollArea* scroller = makeScrollArea(side);
    scroller->setFixedWidth(320);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(caption_, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(accept_);
    right_->setSpacing(8);
    right_->addWidget(message_);
    right_->addWidget(view_, 1);
    right_->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 16);
    layout->addWidget(scroller);
    layout->addLayout(right_, 1);

    delay_->setSingleShot(true);
    delay_->setInterval(120);
    connect(delay_, &QTimer::timeout, this, &PreviewDialog::startPreview);
    connect(accept_, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(job_, &Job::failed, this, &PreviewDialog::showFailure);
}

void PreviewDialog::showEvent(QShowEvent* event) {
    constexpr QMargins frame(8, 36, 8, 8);
    resize(size().boundedTo(screen()->availableSize().shrunkBy(frame)));
    // A field rather than a button, which Enter would press.
    for (QWidget* stop : tabStops(this)) {
        if (qobject_cast<QAbstractButton*>(stop) == nullptr) {
            stop->setFocus(Qt::TabFocusReason);
            break;
        }
    }
    QDialog::showEvent(event);
}

void PreviewDialog::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && (delay_->isActive() || job_->running())) {
        acceptWhenReady_ = true;
    } else {
        QDialog::keyPressEvent(event);
    }
}

bool PreviewDialog::focusNextPrevChild(bool forwards) {
    return focusNextStop(this, forwards);
}

void PreviewDialog::explain(const QString& text) {
    form_->add(makeLabel(text, TextStyle::Muted));
}

Fold* PreviewDialog::addFolded(const QString& title, const std::function<void()>& addFields) {
    auto* fold = new Fold(title);
    form_->add(fold);
    InspectorSection* const outer = std::exchange(form_, fold->body());
    addFields();
    form_ = outer;
    return fold;
}

void PreviewDialog::addAbovePreview(QWidget* editor) {
    right_->insertWidget(0, editor);
}

QLineEdit* PreviewDialog::addText(const QString& label, const QString& text,
                                  const QString& explanation) {
    auto* edit = new QLineEdit(text);
    edit->setObjectName(label);
    form_->addField(label, edit, explanation);
    return edit;
}

QComboBox* PreviewDialog::addChoice(const QString& label, const QStringList& items,
                                    const QString& current, const QString& explanation) {
    QComboBox* box = makeComboBox();
    box->setObjectName(label);
    box->addItems(items);
    box->setCurrentText(current);
    form_->addField(label, box, explanation);
    return box;
}

void PreviewDialog::setWork(std::function<Work()> makeWork) {
    makeWork_ = std::move(makeWork);
    const auto watch =
        [this]<typename Widget, typename... Values>(void (Widget::*changed)(Values...)) {
            for (const Widget* widget : findChildren<Widget*>()) {
                connect(widget, changed, this, &PreviewDialog::formChanged);
            }
        };
    watch(&QLineEdit::textChanged);
    watch(&QComboBox::currentIndexChanged);
    watch(&QCheckBox::stateChanged);
    watch(&QListWidget::itemChanged);
    watch(&QTableWidget::cellChanged);
    startPreview();
}

void PreviewDialog::formChanged() {
    touched_ = touched_ || isVisible();
    acceptWhenReady_ = false;
    job_->cancel();
    accept_->setEnabled(false);
    delay_->start();
}

void PreviewDialog::startPreview() {
    caption_->setText(Tr::tr("Working out the preview…"));
    job_->start({}, makeWork_(), [this](Preview preview) { showPreview(std::move(preview)); });
}

void PreviewDialog::showPreview(Preview preview) {
    preview_ = std::move(preview);
    std::vector<Column> shown = preview_.study.table().columns();
    if (!preview_.columns.isEmpty()) {
        const QSet<QString> wanted(preview_.columns.begin(), preview_.columns.end());
        std::erase_if(shown, [&](const Column& column) { return !wanted.contains(column.name()); });
    }
    model_->show(Table(std::move(shown)));
    fitColumns(view_, model_->table());
    message_->tell(Banner::Tone::Notice, firstNotices(preview_.notices, 4));
    caption_->setText(preview_.caption);
    view_->setEnabled(true);
    accept_->setEnabled(true);
    if (acceptWhenReady_) {
        accept();
    }
}

void PreviewDialog::showFailure(const QString& message) {
    // Before anything was typed, it is what to do next rather than a mistake.
    message_->tell(touched_ ? Banner::Tone::Warning : Banner::Tone::Notice, message);
    view_->setEnabled(false);
    caption_->clear();
    acceptWhenReady_ = false;
    Q_EMIT failed(message);
}

} // namespace playatlas
