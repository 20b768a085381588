#pragma once

#include <QRegularExpression>

namespace playatlas {

/// What columns are usually called, in English, German and Japanese.
struct NamePatterns {
    QRegularExpression player;
    QRegularExpression episode;
    QRegularExpression key; ///< Any other id.
    QRegularExpression note;
    QRegularExpression design;
    QRegularExpression profile;
    QRegularExpression experience;
    QRegularExpression outcome; ///< How a match went.
    QRegularExpression moment;  ///< When it was played.
    QRegularExpression points;  ///< Experience points.
};

const NamePatterns& namePatterns();

bool namedAs(const QString& name, const QRegularExpression& pattern);

} // namespace playatlas
