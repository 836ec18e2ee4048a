// A tournament and its results, as a part of a scene's file.
#pragma once

#include "experiment/tournament.h"
#include "io/json_file.h"

namespace trackyard::experiment {

/// A tournament with all that it takes to show its tables and to watch its heats.
struct HeldTournament {
    Scene scene;
    TournamentPlan plan;
    Tournament result;
};

std::string tournamentText(HeldTournament held);
HeldTournament readTournament(const JsonNode& node);

} // namespace trackyard::experiment
