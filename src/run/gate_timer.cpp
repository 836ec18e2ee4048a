#include "run/gate_timer.h"

#include <algorithm>
#include <cmath>

namespace trackyard {
namespace {

constexpr std::size_t kChannelsEach = 3;

double progressThroughGates(const Instant& now, std::size_t rider) {
    const Surfaces& surfaces = now.model().surfaces;
    const Kinematics motion = kinematicsOf(now.model(), now.state(), rider);
    const Track& track = surfaces.tracks()[motion.location.track];
    const bool clear =
        motion.airborne && norm(motion.pose.position - surfaces.centre(motion.location).frame.position) >
                               track.halfWidth() + kGateHeightInLanes * track.laneWidth();
    return clear ? std::nan("") : surfaces.progress(motion.location);
}

} // namespace

GateTimer::GateTimer(const Model& model, std::span<const Gate> gates) {
    for (std::size_t i = 0; i < gates.size(); ++i) {
        const std::optional<std::size_t> index = findWord(gates[i].track, idsOf(model.scene.tracks));
        if (const Track* track = index ? &model.surfaces.tracks()[*index] : nullptr;
            track != nullptr && gates[i].s <= track->length()) {
            beams_.push_back(
                {i, *index, gates[i].s, track->closed() ? std::optional(track->length()) : std::nullopt});
        }
    }
    last_.resize(beams_.empty() ? 0 : model.scene.riders.size());
    for (std::size_t rider = 0; rider < last_.size(); ++rider) {
        channels_.push_back({.read = [rider](const Instant& now) {
            const BodyState& own = now.state().bodies[rider];
            return static_cast<double>(
                riderKindOf(own).locationOf(own, surroundings(now.model(), now.state())).track);
        }});
        channels_.push_back(
            {.read = [rider](const Instant& now) { return progressThroughGates(now, rider); }});
        channels_.push_back({.read = [rider](const Instant& now) {
            return norm(kinematicsOf(now.model(), now.state(), rider).velocity);
        }});
    }
}

void GateTimer::take(Tick tick, const double* values) {
    passages_.resize(tick == 0 ? 0 : passages_.size());
    const auto earlier = std::ssize(passages_);
    for (std::size_t rider = 0; rider < last_.size(); ++rider, values += kChannelsEach) {
        const Sample now{values[0], values[1], values[2]};
        const Sample last = std::exchange(last_[rider], now);
        for (const auto& [gate, track, s, period] : beams_) {
            const double line = period ? s + *period * std::round((now.progress - s) / *period) : s;
            const bool crosses = (last.progress < line && line <= now.progress) ||
                                 (now.progress <= line && line < last.progress);
            if (tick > 0 && crosses && now.track == static_cast<double>(track) && last.track == now.track &&
                passages_.size() < kMostPassages) {
                const double share = (line - last.progress) / (now.progress - last.progress);
                const bool caught = now.speed == 0; // by the finish, within this step
                passages_.push_back({gate, rider, secondsAt(tick - 1) + share * kStep,
                                     caught ? last.speed : mix(last.speed, now.speed, share)});
            }
        }
    }
    std::ranges::stable_sort(passages_.begin() + earlier, passages_.end(), {}, &Passage::time);
}

} // namespace trackyard
