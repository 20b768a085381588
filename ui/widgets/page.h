#pragma once

#include "ui/document/document.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;
class QStackedWidget;
class QVBoxLayout;

namespace playatlas {

class Banner;
class Inspector;
class Job;
class PageHeader;

enum class Step : std::uint8_t { Data, Types, Preferences, Rules, Report };

/// What a page says while it has nothing to show, and the button that supplies what it needs.
struct Invitation {
    QString title;
    QString text;
    QString button;
    std::function<void()> action;
};

/// The frame of one step: a title with the primary button, inline messages, the content, and the
/// inspector. A page lives as long as its document; opening another study makes new pages.
class Page : public QWidget {
    Q_OBJECT

Q_SIGNALS:
    void stepWanted(playatlas::Step step);

protected:
    Page(Document& document, const QString& title);

    Document& document() const { return document_; }
    const Study& study() const { return document_.study(); }

    /// Brings the widgets in line with the study. Called when the page is first shown, and after
    /// each change of the study once the page is visible. It must not edit the document.
    virtual void refresh() = 0;
    /// The same for the shared selection.
    virtual void refreshSelection() {}

    /// One line under the title.
    void setSubtitle(const QString& text);
    /// Named `primary`.
    QPushButton* primaryButton() const { return primary_; }
    /// Call once. It goes beside the primary button.
    void setHeaderControl(QWidget* control);
    Banner* addBanner();
    /// A lane of background work, whose progress and failures show above the content.
    Job* addJob();
    /// The same for work that the user did not ask for: only its failures show.
    Job* addQuietJob();
    Inspector* inspector() const { return inspector_; }

    /// Call once, with the picture or table that takes most of the room.
    void setContent(QWidget* content);
    void showContent();
    /// Replaces the content. Its button is named `invitation`.
    void showInvitation(Invitation invitation);

    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeInvitation();
    void catchUp();

    Document& document_;
    QLabel* subtitle_;
    QPushButton* primary_;
    PageHeader* header_;
    QVBoxLayout* column_;
    QStackedWidget* stack_;
    Inspector* inspector_;
    QLabel* invitationTitle_;
    QLabel* invitationText_;
    QPushButton* invitationButton_;
    std::function<void()> invitationAction_;
    bool studyIsNews_ = true;
    bool selectionIsNews_ = true;
};

} // namespace playatlas
