// The loads that a scene's riders put on a bridge as they cross it.
#pragma once

#include "experiment/parallel_job.h"
#include "kinds/bridge/statics.h"
#include "world/scene.h"

namespace trackyard::edit {

/// The wheels on a bridge at one instant: how far each is along the span, from 0 to 1, and its load (N).
using WheelLoads = std::vector<Vec2>;
using Traffic = std::vector<WheelLoads>;

/// The scene with a straight road that cannot bend or break in place of one bridge, so that it stays the same
/// while that is drawn. Nothing if no rider could cross it.
std::optional<Scene> withStandIn(const Scene& scene, std::size_t bridge);
/// Runs such a scene, for three minutes at most.
Traffic trafficOver(const Scene& standIn, std::size_t bridge, const experiment::ParallelJob& job = {});
/// Whether a bridge breaks in as long a run of its scene.
bool breaksInARun(const Scene& scene, std::size_t bridge, const experiment::ParallelJob& job);

/// Moving traffic sets a bridge swinging, which may add this share to its loads.
inline constexpr double kImpactAllowance = 0.15;

/// Those instants at which the traffic bends some road member, or the span at some joint, the most.
std::vector<bridge::Loading> worstLoadings(const bridge::Structure& structure, const Traffic& traffic,
                                           double gravity);

} // namespace trackyard::edit
