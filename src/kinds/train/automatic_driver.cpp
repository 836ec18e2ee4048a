// Each restriction of the speed w, at the distance d, has a braking curve for the deceleration b:
//     v_c = √(w² + 2 b (d − v t_lag))
// The driver asks for the acceleration (max(w, v_c − b τ) − v) / τ, which is −b on that curve, and takes the
// least over all restrictions. It then works out the force that this needs, with the grade and the
// resistance, and sets the air brake or the motors to give it.

#include "kinds/train/automatic_driver.h"

#include "kinds/train/incidents.h"
#include "kinds/train/outlook.h"

namespace trackyard::train {
namespace {

constexpr double kFreightBraking = 0.225; ///< m/s²
constexpr double kPassengerBraking = 0.375;
constexpr double kUsedBrakes = 0.6;     ///< the most of their force that it plans with
constexpr double kShortOfAStop = 5;     ///< m
constexpr double kShortOfASwitch = 50;  ///< m, at which the other track is clear of this one
constexpr double kTimeToFullThrust = 6; ///< s
constexpr double kMargin = 0.05;        ///< m/s under a limit, as the slack makes vehicles surge
constexpr double kWalkingPace = 0.3;    ///< m/s

/// The steepest fall (as a sine) within a distance (m), or 0.
double fallWithin(const Outlook& outlook, double distance) {
    double fall = 0;
    for (std::size_t i = 0; i < outlook.slopes.size() && outlook.slopes[i].x <= distance; ++i) {
        fall = std::max(fall, -outlook.slopes[std::min(i + 1, outlook.slopes.size() - 1)].y);
        fall = std::max(fall, -outlook.slopes[i].y);
    }
    return fall;
}

/// How far (m) it may go. Two that come towards each other have half of the way each.
double roomBefore(const Obstacle& obstacle) {
    switch (obstacle.kind) {
    case Obstacle::Kind::Switch: return obstacle.distance - kShortOfASwitch;
    case Obstacle::Kind::Vehicle: return obstacle.distance - 4 * kShortOfAStop;
    case Obstacle::Kind::Oncoming: return obstacle.distance / 2 - 2 * kShortOfAStop;
    default: return obstacle.distance - kShortOfAStop;
    }
}

/// What all that it has seen asks of it.
class Plan {
public:
    Plan(const Consist& consist, const Outlook& outlook, double gravity)
        : consist_(consist), outlook_(outlook), gravity_(gravity), lag_(consist.brakeLag(1)),
          response_(std::max(3.0, 2 * lag_)),
          speed_(std::min({consist.topSpeed, outlook.limit, outlook.curveSpeed})) {
        const double drift = std::max(0.0, downhill() - consist.resistance) / consist.inertia;
        speed_ -= std::min(speed_ / 2, drift > 0 ? 2 * kMargin + drift * lag_ : kMargin);
        acceleration_ = (speed_ - consist.speed) / response_;
        for (const std::vector<Restriction>* list : {&outlook.limits, &outlook.curves}) {
            for (const Restriction& restriction : *list) {
                heed(restriction);
            }
        }
        if (outlook.obstacle) {
            heed({roomBefore(*outlook.obstacle), 0});
        }
    }

    double speed() const { return speed_; } ///< m/s, up to which it may pull
    /// In N forwards, from the motors or the brakes.
    double force() const { return consist_.inertia * acceleration_ + consist_.resistance - downhill(); }
    /// The distance (m) that it would take to stop in the usual way.
    double brakingDistance() const {
        const double speed = std::max(0.0, consist_.speed);
        return speed * lag_ + speed * speed / (2 * brakingWithin(kInfinity));
    }

private:
    /// Now, or by the time that the brakes could answer.
    double downhill() const {
        const double fall = fallWithin(outlook_, lag_ * consist_.speed);
        return fall > 0 ? std::max(consist_.downhill, consist_.mass * gravity_ * fall) : consist_.downhill;
    }

    double brakingWithin(double distance) const {
        const double downhill =
            std::max(consist_.downhill, consist_.mass * gravity_ * fallWithin(outlook_, distance));
        return std::clamp((kUsedBrakes * consist_.brakeForce - downhill) / consist_.inertia, 0.02,
                          consist_.carriesFreight ? kFreightBraking : kPassengerBraking);
    }

    void heed(const Restriction& restriction) {
        if (restriction.speed >= consist_.topSpeed) {
            return;
        }
        const double braking = brakingWithin(restriction.distance);
        const double room = restriction.distance - lag_ * std::max(consist_.speed, 0.0);
        const double curve = std::sqrt(
            std::max(0.0, restriction.speed * restriction.speed + 2 * braking * std::max(0.0, room)));
        const double allowed = std::max(restriction.speed, curve - braking * response_);
        speed_ = std::min(speed_, allowed);
        acceleration_ = std::min(acceleration_, (allowed - consist_.speed) / response_);
    }

    const Consist& consist_;
    const Outlook& outlook_;
    double gravity_;
    double lag_;      ///< s
    double response_; ///< s, in which it makes up a difference of speed
    double speed_;
    double acceleration_ = 0; ///< m/s²
};

void reportArrival(State& train, std::uint32_t rider, const Obstacle& end, StepContext& context) {
    train.result = {Outcome::Stopped, context.time, 0};
    report(context, train, {rider, static_cast<std::uint32_t>(train.setup->leader)}, EventType::Stopped,
           {end.kind == Obstacle::Kind::BufferStop ? "Its driver stopped %1 short of the buffer stop."
                                                   : "Its driver stopped %1 short of the end of the line.",
            {Figure{end.distance, Unit::Metre}}});
}

} // namespace

void driveAutomatically(const Fleet& fleet, State& train, std::uint32_t rider, StepContext& context) {
    const Side forwards = train.setup->spec.heading == Heading::North ? Side::North : Side::South;
    const Consist consist = consistOf(fleet.bodies, rider, forwards, context.around);
    const double speed = std::max(consist.speed, 0.0) + 2;
    const double weakest =
        std::clamp(kUsedBrakes * consist.brakeForce / consist.inertia - 0.15, 0.02, kFreightBraking);
    const Outlook outlook = outlookOf(consist, fleet.bodies, context.around,
                                      300 + 6 * consist.brakeLag(1) * speed + speed * speed / weakest);
    const Plan plan(consist, outlook, context.around.environment.gravity);

    train.heldSwitches.clear();
    for (const SwitchAhead& ahead : outlook.switches) {
        if (!ahead.against &&
            ahead.distance < plan.brakingDistance() + (ahead.facing ? 2 : kShortOfASwitch - 2)) {
            train.heldSwitches.push_back(ahead.index);
        }
    }
    Controls& controls = train.controls;
    const bool stands = plan.speed() < kWalkingPace && consist.speed < kWalkingPace;
    if (train.result.outcome != Outcome::Running || stands) {
        controls = {.airBrake =
                        train.result.outcome == Outcome::Running
                            ? std::clamp(0.3 + std::abs(consist.downhill) / std::max(1.0, consist.brakeForce),
                                         0.0, 1.0)
                            : 1};
    } else if (plan.force() < 0) {
        controls = {.airBrake = std::min(1.0, -plan.force() / std::max(1.0, consist.brakeForce))};
    } else {
        const double change = (train.slips() || consist.pull > plan.force() ? -2 : 1) *
                              secondsAt(kTicksPerDecision) / kTimeToFullThrust;
        const bool rollsBack = consist.speed < -0.05;
        controls = {std::clamp(controls.thrust + change, 0.0, 1.0), 0, signOf(forwards) * plan.speed(),
                    rollsBack ? 0.5 : 0};
    }
    if (stands && std::abs(consist.speed) < 1e-3 && train.result.outcome == Outcome::Running &&
        outlook.obstacle && outlook.obstacle->kind <= Obstacle::Kind::EndOfLine) {
        reportArrival(train, rider, *outlook.obstacle, context);
    }
}

} // namespace trackyard::train
