// The results of experiments, as trackyard-cli prints them.
#pragma once

#include "cli/table.h"
#include "experiment/fit.h"
#include "experiment/limit.h"
#include "experiment/sweep.h"
#include "experiment/tournament.h"

namespace trackyard::cli {

std::string report(const experiment::Limit& limit, const experiment::Range& range, Unit unit,
                   const experiment::Trigger& trigger, Format format);
std::string report(const experiment::Odds& odds, const Scene& scene, const experiment::Luck& luck, int runs,
                   Format format);
std::string report(const experiment::Tournament& result, const experiment::TournamentPlan& plan,
                   Format format);
std::string report(const experiment::Fit& fit, const experiment::FitPlan& plan, Format format);

} // namespace trackyard::cli
