#pragma once

#include "core/table/table.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace playatlas {

/// The columns that a map could use, with a tick on those that it is to use.
class FeatureList : public QWidget {
    Q_OBJECT

public:
    FeatureList();

    void setFeatures(const Table& table, const QStringList& ticked);

Q_SIGNALS:
    void ticked(const QStringList& names);

private:
    void filter();
    void tickListed(Qt::CheckState state);
    void announce();

    QLineEdit* search_;
    QListWidget* list_;
    bool filling_ = false;
};

} // namespace playatlas
