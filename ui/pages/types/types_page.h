#pragma once

#include "ui/widgets/page.h"

class QMenu;
class QSpinBox;

namespace playatlas {

namespace map {
struct MapSettings;
struct TypeRequest;
} // namespace map

class MapPanel;
class MapSettingsPanel;
class TypeDetails;
class TypeFindings;
class TypeTables;
struct ProfiledTypes;

class TypesPage : public Page {
    Q_OBJECT

public:
    explicit TypesPage(Document& document);

protected:
    void refresh() override;
    void refreshSelection() override;

private:
    void addInspector();
    void connectViews();
    void inviteToTrain();
    void showHeader(bool mapped, bool outOfDate);
    void refreshProfiles();
    void showProfiles(std::shared_ptr<const ProfiledTypes> profiled);

    /// `current` is an index into the study's types, or -1.
    void setCurrentType(std::int32_t current);
    void pickType(std::int32_t type);
    void selectRows(std::span<const std::uint32_t> rows, const QString& label);

    void runPrimary();
    /// With `andSuggest`, types that are an untouched suggestion are suggested afresh.
    void train(const map::MapSettings& settings, bool andSuggest = false);
    void suggest(const map::TypeRequest& request);
    void adopt(const QString& description, const Study& result, const QString& notice);
    void tellOnce(const QString& notice);
    void addFileActions(QMenu* menu);
    void importFiles();
    void exportFiles(bool databionic);

    Job* job_;
    Job* exporting_;
    Job* profiling_;
    Banner* status_;
    Banner* notice_;
    MapPanel* panel_;
    TypeTables* tables_;
    TypeDetails* details_ = nullptr;
    MapSettingsPanel* settings_ = nullptr;
    TypeFindings* findings_ = nullptr;
    QSpinBox* typeCount_ = nullptr;
    std::shared_ptr<const ProfiledTypes> profiled_;
    std::int32_t current_ = -1;
};

} // namespace playatlas
