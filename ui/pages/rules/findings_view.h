#pragma once

#include "ui/pages/rules/shown_rules.h"

#include <QWidget>

#include <functional>

class QScrollArea;
class QVBoxLayout;

namespace playatlas {

/// The findings as sentences, a card for each experience. Widgets are slow to lay out, so it makes
/// a screenful or two, and the others on request.
class FindingsView : public QWidget {
    Q_OBJECT

public:
    FindingsView();

    /// The rules have been tested.
    void setRules(ShownRulesPointer shown);

Q_SIGNALS:
    void allRulesWanted();
    /// The finding's own rule comes first.
    void rulesWanted(const std::vector<std::uint32_t>& indices);
    void overviewWanted(const QString& experience);

private:
    struct Group {
        QString title;
        std::vector<const rules::Finding*> findings;
    };
    using RowMaker = std::function<QWidget*(std::size_t index)>;

    std::vector<Group> groups() const;
    /// Adds the first `batch` of `count` rows, and a link that adds as many again.
    static void addInBatches(QVBoxLayout& column, std::size_t count, std::size_t batch,
                             const RowMaker& make);
    QWidget* makeIntroduction();
    QWidget* makeGroupCard(const Group& group);
    QWidget* makeFinding(const rules::Finding& finding);
    QLayout* makeFooter(const rules::Finding& finding);

    ShownRulesPointer shown_;
    QScrollArea* area_;
};

} // namespace playatlas
