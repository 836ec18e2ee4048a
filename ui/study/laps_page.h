#pragma once

#include "ui/graphs/plot.h"
#include "ui/study/lap_table.h"

class QLabel;

namespace trackyard::ui {

/// The table of laps, over two of them against distance and the time that one gains on the other.
class LapsPage : public QWidget {
    Q_OBJECT

public:
    LapsPage(LapStudy& study, RunController& run);

signals:
    void shownOrHidden(bool shown);

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    /// The one of the two that the playhead can be on.
    LapId liveLap() const;

    LapStudy& study_;
    LapTable* table_;
    std::array<QLabel*, 2> keys_;
    Plot* values_;
    Plot* gain_;
    std::optional<Interval> zoom_; ///< m
};

} // namespace trackyard::ui
