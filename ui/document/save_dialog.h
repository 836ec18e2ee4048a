#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QWidget;

namespace trackyard::ui {

struct SaveOffer {
    QString title;
    QStringList filters; ///< such as "Tables (*.csv)". The first pattern of the chosen one gives the suffix
    QString name;        ///< with a folder, or else it goes where the last file went
    qsizetype usualFilter = 0;
};

struct SaveTarget {
    QString file;
    qsizetype filter = 0;
};

/// Nothing if the user gave up.
std::optional<SaveTarget> askWhereToSave(QWidget* parent, const SaveOffer& offer);

/// The same, and then calls `save`. If that throws an InputError, a message says why.
void askAndSave(QWidget* parent, const SaveOffer& offer, const std::function<void(const SaveTarget&)>& save);

} // namespace trackyard::ui
