#include "world/standings.h"
#include "world/rider_kind.h"

#include <algorithm>

namespace trackyard {
namespace {

bool beats(const Standing& a, const Standing& b) {
    const bool aFinished = a.result.outcome == Outcome::Finished;
    const bool bFinished = b.result.outcome == Outcome::Finished;
    if (aFinished != bFinished) {
        return aFinished;
    }
    return aFinished ? a.result.time < b.result.time : a.distance > b.distance;
}

/// Past the end of the track, distance goes on straight ahead, so that the longest jump wins.
double distanceOf(const Model& model, const Kinematics& now) {
    const double s = now.location.station.s;
    if (const Track& track = model.surfaces.tracks()[now.location.track];
        track.closed() || s < track.length()) {
        return model.surfaces.progress(now.location);
    }
    const Frame end = model.surfaces.centre(now.location).frame;
    const double beyond = dot(now.pose.position - end.position, end.tangent);
    return beyond > kContactDepth ? s + beyond : s;
}

} // namespace

std::vector<Standing> standings(const Model& model, const State& state) {
    std::vector<Standing> table;
    table.reserve(state.riders().size());
    for (std::size_t rider = 0; rider < state.riders().size(); ++rider) {
        const Kinematics now = kinematicsOf(model, state, rider);
        Result result = resultOf(state, rider);
        if (result.outcome == Outcome::Running) {
            result = {Outcome::Running, state.time(), norm(now.velocity)};
        }
        table.push_back({.rider = rider, .result = result, .distance = distanceOf(model, now)});
    }
    std::ranges::stable_sort(table, beats);
    for (std::size_t i = 1; i < table.size(); ++i) {
        table[i].place = beats(table[i - 1], table[i]) ? static_cast<int>(i) + 1 : table[i - 1].place;
    }
    return table;
}

double leadOf(const Model& model, std::size_t rider) {
    const BodyState& body = model.initial.bodies[rider];
    const std::optional<Bumper> bumper = riderKindOf(body).bumperOf(body);
    const Track& track = model.surfaces.tracks()[trackOf(model.scene.riders[rider], model.scene)];
    return bumper ? track.leadOf(model.surfaces.noseAtStart(bumper->location, bumper->reach)) : 0;
}

std::optional<double> finishDistanceOf(const Model& model, std::size_t rider) {
    const Track& track = model.surfaces.tracks()[trackOf(model.scene.riders[rider], model.scene)];
    return track.finish()
               ? std::optional(track.lastLap() * track.length() + *track.finish() - leadOf(model, rider))
               : std::nullopt;
}

} // namespace trackyard
