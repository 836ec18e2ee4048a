// What can be said of a bridge while it is being drawn, without running it.
#pragma once

#include "kinds/bridge/load_test.h"
#include "kinds/bridge/rules.h"
#include "kinds/bridge/traffic.h"
#include "world/scene.h"

namespace trackyard::edit {

/// Why a bridge cannot be run yet.
struct BridgeFault {
    std::string message;
    std::optional<std::size_t> node;
    std::optional<std::size_t> member;
};

std::optional<BridgeFault> faultOf(const Scene& scene, std::size_t bridge);

/// What a survey loads a bridge with, beside its own weight and loads.
enum class SurveyBasis : std::uint8_t {
    Nothing,
    WorstTraffic,
    FailureLoad, ///< at mid-span, for a bridge that carries nothing else
};

struct Survey {
    std::optional<BridgeFault> fault;
    std::optional<bridge::Structure> structure; ///< unset if the fault is in its parts
    SurveyBasis basis = SurveyBasis::Nothing;
    bridge::Loading loading;                  ///< the worst
    bridge::Assessment worst;                 ///< under that
    std::vector<bridge::Stress> stresses;     ///< the worst of each member, under any; none if it folds
    std::optional<std::vector<Vec2>> folding; ///< if it is a mechanism
    double frequency = 0; ///< Hz, of its lowest mode without traffic; 0 if it does not stand
    std::vector<bridge::Breach> breaches;

    /// N, in all of that loading.
    double load() const;
};

Survey surveyOf(const Scene& scene, std::size_t bridge, const Traffic& traffic = {});

} // namespace trackyard::edit
