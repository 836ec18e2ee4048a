#pragma once

#include "ui/document/run_controller.h"
#include "world/standings.h"

#include <QAbstractListModel>

namespace trackyard::ui {

/// How a rider stands against the pinned run. Its text is empty if there is none.
struct GhostGap {
    QString text;
    double gain = 0; ///< s
};

/// One rider's line in the standings, in words.
struct StandingRow {
    std::size_t rider = 0;
    Outcome outcome = Outcome::Running;
    QString place; ///< empty unless it is a race
    QString name;
    QString status;
    QString time;
    QString gap;
    QString speed;
    QString scaleSpeed;
    GhostGap ghost;
};

/// The live standings, best first.
class StandingsModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit StandingsModel(RunController& run);

    StandingRow rowAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    QString statusOf(const Standing& standing) const;
    GhostGap gainOf(const Standing& standing) const;
    QString gapOf(const Standing& standing) const;

    RunController& run_;
    std::vector<Standing> table_;
};

} // namespace trackyard::ui
