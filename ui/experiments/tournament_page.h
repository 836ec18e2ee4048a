#pragma once

#include "experiment/tournament.h"
#include "ui/document/garage_store.h"
#include "ui/experiments/chance_table.h"
#include "ui/experiments/page.h"

#include <set>

class QPushButton;

namespace trackyard::ui {

class TournamentPage : public ExperimentPage {
    Q_OBJECT

public:
    explicit TournamentPage(const GarageStore& garage);

    void offer(const Scene& scene) override;
    Job::Work prepare(const Scene& scene) override;

private:
    void chooseField();
    Garage entrants() const;
    void countField();
    void present();
    /// Those of the selected entrant, or else all, with the last first.
    QString summary() const;
    void listHeats();

    const GarageStore& garage_;
    QPushButton* field_;
    QComboBox* format_;
    QSpinBox* repeats_;
    std::optional<LuckForm> luckForm_;
    ChanceTable* table_;
    ChanceTable* heats_;
    Garage eligible_;
    std::set<std::string> leftOut_;
    std::set<std::string> inScene_;

    // What the tables are of.
    Scene scene_;
    experiment::TournamentPlan plan_;
    experiment::Tournament result_;
};

} // namespace trackyard::ui
