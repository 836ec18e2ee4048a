#pragma once

#include "experiment/tournament.h"
#include "experiment/tournament_file.h"
#include "ui/document/document.h"
#include "ui/document/garage_store.h"
#include "ui/experiments/chance_table.h"
#include "ui/experiments/page.h"

#include <QCheckBox>

#include <set>

class QPushButton;

namespace trackyard::ui {

class TournamentPage : public ExperimentPage {
    Q_OBJECT

public:
    /// It keeps its result in the document's file.
    TournamentPage(Document& document, const GarageStore& garage);

    void offer(const Scene& scene) override;
    Job::Work prepare(const Scene& scene) override;

signals:
    /// A file has brought a result.
    void restored();
    void playWanted(const trackyard::experiment::HeldTournament& held);

private:
    void restore(const experiment::HeldTournament& held);
    void chooseField();
    Garage entrants() const;
    void countField();
    void present();
    /// Those of the selected entrant, or else all, with the last first.
    QString summary() const;
    void listHeats();

    Document& document_;
    const GarageStore& garage_;
    QPushButton* field_;
    QComboBox* format_;
    QSpinBox* repeats_;
    QCheckBox* live_;
    std::optional<LuckForm> luckForm_;
    ChanceTable* table_;
    ChanceTable* heats_;
    Garage eligible_;
    std::set<std::string> leftOut_;
    std::set<std::string> inScene_;

    std::optional<experiment::HeldTournament> held_; ///< what the tables are of
};

} // namespace trackyard::ui
