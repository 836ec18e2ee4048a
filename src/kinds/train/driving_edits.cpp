#include "kinds/train/driving_edits.h"

#include "kinds/train/fleet.h"
#include "run/replay.h"
#include "world/railway.h"

#include <algorithm>
#include <set>

namespace trackyard::edit {
namespace {

using train::Rerail, train::ThrowSwitch, train::WorkCab, train::WorkCoupling;

/// A coupling, by the vehicle whose south end it is at.
struct CouplingPlace {
    std::size_t rider = 0;
    std::uint32_t vehicle = 0;
};

/// The coupling at one end of a vehicle, if it has just been uncoupled and is at some vehicle's south end.
std::optional<CouplingPlace> releasedCoupling(const State& state, std::size_t rider, std::uint32_t vehicle,
                                              train::Side side) {
    const train::End& end = state.bodies[rider].as<train::State>().vehicles.at(vehicle).ends[side];
    if (end.coupler != train::Coupler::Released) {
        return std::nullopt;
    }
    if (side == train::Side::South) {
        return CouplingPlace{rider, vehicle};
    }
    return end.other.side == train::Side::South
               ? std::optional(CouplingPlace{end.other.of.rider, end.other.of.vehicle})
               : std::nullopt;
}

class ScriptWriter {
public:
    ScriptWriter(Scene& scene, const History& history) : scene_(scene), history_(history) {}

    /// Returns whether a script can express it.
    bool write(Tick tick, const Intervention& done) {
        if (const auto* levers = done.is<WorkCab>()) {
            return drive(tick, done.rider, levers->cab);
        }
        if (const auto* end = done.is<WorkCoupling>()) {
            return uncouple(tick, done.rider, *end);
        }
        const auto* lever = done.is<ThrowSwitch>();
        return lever != nullptr ? throwSwitch(tick, lever->index) : done.is<Rerail>() == nullptr;
    }

private:
    std::vector<train::Cue>& scriptOf(std::size_t rider) {
        return scene_.riders.at(rider).vehicle.spec.as<train::Spec>().controls;
    }

    std::vector<double>& throwsOf(const SwitchPlace& place) {
        return (scene_.tracks[place.track].*place.end)->throwAt;
    }

    /// After any that are at the same time.
    void insert(std::size_t rider, const train::Cue& cue) {
        std::vector<train::Cue>& script = scriptOf(rider);
        script.insert(std::ranges::upper_bound(script, cue.time, {}, &train::Cue::time), cue);
    }

    // A driver who takes over ends that train's script, and the timetable of all switches.
    bool drive(Tick tick, std::size_t rider, const train::Cab& cab) {
        const double time = secondsAt(tick);
        if (tick > 0 &&
            scene_.riders.at(rider).vehicle.spec.as<train::Spec>().driver == train::Driver::Automatic) {
            return false; // a script cannot begin with the automatic driver
        }
        for (const SwitchPlace& place : driven_.empty() ? switchesOf(scene_) : std::vector<SwitchPlace>()) {
            std::erase_if(throwsOf(place), [time](double at) { return at > time; });
        }
        const bool takesOver = driven_.insert(rider).second;
        std::erase_if(scriptOf(rider), [&](const train::Cue& cue) {
            return cue.time >= time && (takesOver || !cue.uncouple);
        });
        const train::Controls controls = controlsOf(
            cab,
            history_.timeline().front().model->initial.bodies.at(rider).as<train::State>().setup->speedLimit);
        insert(rider, {time, controls.thrust, controls.brake, controls.targetSpeed, {}, controls.airBrake});
        scene_.riders.at(rider).vehicle.spec.as<train::Spec>().driver = train::Driver::Script;
        return true;
    }

    bool uncouple(Tick tick, std::size_t rider, const WorkCoupling& clicked) {
        std::optional<CouplingPlace> place;
        replay(history_, {tick, tick + 1}, [&](const Model&, const State& state) {
            place = releasedCoupling(state, rider, clicked.vehicle, clicked.side);
            return false;
        });
        if (!place) {
            return false;
        }
        insert(place->rider, {.time = secondsAt(tick), .uncouple = place->vehicle + 1});
        return true;
    }

    bool throwSwitch(Tick tick, std::size_t index) {
        std::vector<double>& times = throwsOf(switchesOf(scene_).at(index));
        if (std::erase(times, secondsAt(tick)) == 0) { // twice at once is not at all
            times.insert(std::ranges::upper_bound(times, secondsAt(tick)), secondsAt(tick));
        }
        return true;
    }

    Scene& scene_;
    const History& history_;
    std::set<std::size_t> driven_;
};

} // namespace

bool wasDrivenByHand(const History& history) {
    return std::ranges::any_of(history.timeline(), [](const TimelineEntry& entry) {
        return entry.intervention && (entry.intervention->is<WorkCab>() != nullptr ||
                                      entry.intervention->is<WorkCoupling>() != nullptr ||
                                      entry.intervention->is<ThrowSwitch>() != nullptr);
    });
}

int keepDriving(Scene& scene, const History& history) {
    ScriptWriter writer(scene, history);
    int leftOut = 0;
    for (const TimelineEntry& entry : history.timeline()) {
        leftOut += entry.intervention && !writer.write(entry.from, *entry.intervention) ? 1 : 0;
    }
    scene.duration = std::max(scene.duration, std::ceil(secondsAt(history.end())));
    return leftOut;
}

} // namespace trackyard::edit
