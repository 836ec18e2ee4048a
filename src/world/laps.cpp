#include "world/laps.h"

#include <algorithm>

namespace trackyard {
namespace {

Event endLap(LapCount& count, double time, const Kinematics& motion, double speed) {
    const double lapTime = time - std::exchange(count.since, time);
    ++count.done;
    return {.time = time,
            .body = count.rider,
            .type = EventType::Lap,
            .position = motion.pose.position,
            .speed = speed,
            .cause = {"Lap %1 took %2.",
                      {Figure{static_cast<double>(count.done), Unit::Count}, Figure{lapTime, Unit::Second}}},
            .lap = count.done,
            .lapTime = lapTime};
}

[[gnu::noinline]] void checkLaps(State& state, StepContext& context) {
    constexpr double kSpeedMargin = 10; // m/s between two checks, without an event
    double soonest = 0.1;               // s, in which a rider could end its lap
    for (LapCount& count : state.laps) {
        const BodyState& body = state.bodies[count.rider];
        const RiderKind& kind = riderKindOf(body);
        const Result& result = kind.resultOf(body);
        if (result.outcome == Outcome::Finished && !std::exchange(count.over, true)) {
            const auto finish =
                std::ranges::find_if(context.events.rbegin(), context.events.rend(), [&](const Event& event) {
                    return event.type == EventType::Finished && event.body == count.rider;
                });
            context.events.insert(
                finish == context.events.rend() ? context.events.end() : finish.base() - 1,
                endLap(count, result.time, kind.motionOf(body, context.around), result.speed));
        } else if (result.outcome != Outcome::Running) {
            continue;
        } else if (const Kinematics motion = kind.motionOf(body, context.around);
                   motion.location.lap <= count.done) {
            const double left =
                context.around.surfaces.tracks()[motion.location.track].length() - motion.location.station.s;
            soonest = std::min(soonest, left / (2 * norm(motion.velocity) + kSpeedMargin));
        } else {
            const double ago =
                motion.alongTrack > 0 ? std::min(kStep, motion.location.station.s / motion.alongTrack) : 0;
            context.events.push_back(
                endLap(count, context.time + kStep - ago, motion, norm(motion.velocity)));
        }
    }
    state.nextLapCheck = state.tick + static_cast<Tick>(soonest * kTicksPerSecond);
}

} // namespace

std::vector<LapCount> startLaps(const Model& model) {
    std::vector<LapCount> laps;
    for (std::size_t rider = 0; rider < model.scene.riders.size(); ++rider) {
        if (model.surfaces.tracks()[trackOf(model.scene.riders[rider], model.scene)].closed()) {
            laps.push_back({rider});
        }
    }
    return laps;
}

void countLaps(State& state, StepContext& context) {
    const bool eventful = !context.events.empty() && context.events.back().time >= context.time;
    if (eventful || state.tick >= state.nextLapCheck) {
        checkLaps(state, context);
    }
}

} // namespace trackyard
