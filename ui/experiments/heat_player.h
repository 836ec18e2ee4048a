#pragma once

#include "experiment/tournament_file.h"
#include "ui/document/run_controller.h"
#include "ui/document/run_preview.h"
#include "ui/experiments/chance_table.h"

#include <QLabel>
#include <QPushButton>

namespace trackyard::ui {

/// Races a tournament's heats one after another in the view. Its table gives nothing away: a heat counts once
/// it has been seen to end.
class HeatPlayer : public QWidget {
    Q_OBJECT

public:
    HeatPlayer(const Document& document, RunPreview& preview, const RunController& run);

    /// It lines up the first heat.
    void begin(const experiment::HeldTournament& held);

signals:
    /// Its tournament has gone with its scene.
    void ended();
    void crowned(const QString& news);

private:
    void race(std::size_t heat);
    /// Counts the rest of the round without watching it. In a league, that is all but the last heat.
    void skip();
    void refresh();

    RunPreview& preview_;
    std::optional<experiment::HeldTournament> held_;
    std::size_t raced_ = 0;
    std::optional<std::size_t> racing_; ///< the heat that is in the view
    QLabel* title_;
    QPushButton* next_;
    QPushButton* skip_;
    QPushButton* sheet_;
    ChanceTable* table_;
};

} // namespace trackyard::ui
