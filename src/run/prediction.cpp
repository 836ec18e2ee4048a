#include "run/prediction.h"

#include "world/step.h"

#include <utility>

namespace trackyard {
namespace {

constexpr double kMostStretches = 20'000; ///< in one track
constexpr Tick kTicksPerLook = 4;
constexpr Tick kTicksPerFlightPoint = 20;
constexpr Tick kTicksPerShowing = 100;
constexpr std::size_t kMostMilestones = 200;

/// How far (s) to look. Large bridges, long trains and many cars shorten that, so that it takes about a
/// second at most.
double horizonOf(const State& state) {
    constexpr double kMostWork = 2e8; // members × sub-steps
    double work = 0;
    for (const BodyState& body : state.bodies) {
        work += body.kind().workOf(body);
    }
    return std::min(kLongestPrediction, kStep * kMostWork / work);
}

/// On a bridge the others' weight counts too.
bool meetsOthers(const Model& model, std::size_t rider) {
    const Vehicle& own = model.scene.riders.at(rider).vehicle;
    return !model.scene.bridges.empty() || own.can(Ability::Collides) || own.can(Ability::Bumps) ||
           own.can(Ability::Couples);
}

/// Watches one rider of a state.
class Observer {
public:
    Observer(const Model& model, const State& state, std::size_t rider, Prediction& prediction)
        : model_(model), state_(state), rider_(rider), prediction_(prediction),
          last_(kinematicsOf(model, state, rider)) {}

    void look() {
        const Kinematics now = kinematicsOf(model_, state_, rider_);
        if (now.airborne && state_.tick % kTicksPerFlightPoint == 0 && flying_) {
            prediction_.flights.back().points.push_back(now.pose.position);
        } else if (!now.airborne && resultOf(state_, rider_).outcome != Outcome::Floor) {
            const bool rolledHere = !last_.airborne && last_.location.track == now.location.track &&
                                    last_.location.lap == now.location.lap;
            const BodyState& own = state_.bodies[rider_];
            const double g =
                riderKindOf(own).loadOn(own, surroundings(model_, state_)) / Environment().gravity;
            prediction_.pushes[now.location.track].add((rolledHere ? last_ : now).location.station.s,
                                                       now.location.station.s, g);
            prediction_.hardestPush = std::max(prediction_.hardestPush, g);
            if (rolledHere && own.kind().can(Ability::Coasts) && last_.alongTrack > 0 && now.alongTrack < 0 &&
                !prediction_.stall) {
                prediction_.stall = now.location;
            }
        }
        prediction_.moves = prediction_.moves || now.velocity != Vec3{};
        last_ = now;
    }

    void note(Event event) {
        if (prediction_.milestones.size() >= kMostMilestones &&
            resultOf(state_, rider_).outcome == Outcome::Running) {
            flying_ = false;
            return;
        }
        event.body = prediction_.rider;
        Location anchor = kinematicsOf(model_, state_, rider_).location;
        if (event.type == EventType::Takeoff) {
            prediction_.flights.push_back({anchor, {event.position}});
            flying_ = true;
        } else if (flying_ && event.type != EventType::Shifted) {
            prediction_.flights.back().points.push_back(event.position);
            flying_ = event.type == EventType::Finished || kinematicsOf(model_, state_, rider_).airborne;
            anchor = event.type == EventType::Floor ? prediction_.flights.back().takeoff : anchor;
        }
        prediction_.milestones.push_back({event, anchor});
    }

private:
    const Model& model_;
    const State& state_;
    std::size_t rider_;
    Prediction& prediction_;
    Kinematics last_;
    bool flying_ = false;
};

} // namespace

PushMap::PushMap(const Track& track)
    : stretchLength_(std::max(track.laneWidth() / 8, track.length() / kMostStretches)),
      pushes_(static_cast<std::size_t>(track.length() / stretchLength_) + 1, -1) {}

std::size_t PushMap::indexOf(double s) const {
    return std::min(static_cast<std::size_t>(std::max(0.0, s) / stretchLength_), pushes_.size() - 1);
}

std::optional<double> PushMap::at(double s) const {
    const double push = pushes_[indexOf(s)];
    return push < 0 ? std::nullopt : std::optional(push);
}

void PushMap::add(double from, double to, double push) {
    for (std::size_t i = indexOf(std::min(from, to)); i <= indexOf(std::max(from, to)); ++i) {
        pushes_[i] = std::max(pushes_[i], push);
    }
}

Prediction predict(const Model& model, std::size_t rider,
                   const std::function<bool(const Prediction&)>& goOn) {
    Prediction prediction{.rider = rider};
    for (const Track& track : model.surfaces.tracks()) {
        prediction.pushes.emplace_back(track);
    }
    State state = model.initial;
    state.laps.clear(); // they are no milestones
    if (!meetsOthers(model, rider)) {
        state.bodies = {model.initial.bodies.at(std::exchange(rider, 0))};
    }
    Observer observer(model, state, rider, prediction);
    const double horizon = horizonOf(state);
    std::vector<Event> events;
    const auto mayMove = [&] { // one that has stopped may be knocked on
        const Outcome outcome = resultOf(state, rider).outcome;
        return outcome == Outcome::Running ||
               (outcome == Outcome::Stopped && state.bodies[rider].kind().can(Ability::Bumps));
    };
    while (mayMove() && !isOver(model, state) && state.time() < horizon && !step(model, state, events)) {
        for (const Event& event : events) {
            if (event.body == rider) {
                observer.note(event);
            }
        }
        if (state.tick % kTicksPerLook == 0 || !events.empty()) {
            observer.look();
        }
        events.clear();
        prediction.result.time = state.time();
        if (state.tick % kTicksPerShowing == 0 && goOn && !goOn(prediction)) {
            break;
        }
    }
    prediction.result = resultOf(state, rider);
    if (prediction.result.outcome == Outcome::Running) {
        prediction.result.time = state.time();
    }
    return prediction;
}

} // namespace trackyard
