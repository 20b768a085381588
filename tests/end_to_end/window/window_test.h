#pragma once

#include "tests/support/paths.h"

#include <QObject>

/// Drives the real window by mouse and keyboard.
class WindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWholeJobFromATableToTheReport();
    void theExampleIsLabelledAsSimulated();
    void findingsGoIntoTheGameAndMeetTheNextPlaytest();
    void theReportPagePointsToAMapThatIsOutOfDate();
    void aBadFileIsExplainedAndCostsNothing();
    void workNobodyAskedForStillSaysWhenItFails();
    void closingAsksBeforeWorkIsLost();
    void unsavedWorkIsOfferedBackAfterACrash();
    void selectedEpisodesShowTheirCommentsAndTimelines();

    void everyControlHasANameAndIsReachedByTab();
    void noViewIsCutOffOnASmallScreen();
    void tabFollowsTheLayoutAndEnterAndEscapeWork();
    void menusCopyFindExportAndForget();
    void noPageWidensASmallWindowWhoseSizeIsRemembered();
    void aLogOpenedAsATableIsOfferedForCutting();

    void theFirstStudyGoesAsTheManualSays();
    void helpOpensTheManualAtTheCurrentStep();

private:
    playatlas::test::Scratch scratch_;
};
