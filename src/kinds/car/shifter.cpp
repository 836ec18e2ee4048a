#include "kinds/car/shifter.h"

#include "core/tick.h"

namespace trackyard::car {
namespace {

constexpr double kEngagingTime = 0.15; ///< s
constexpr double kUsualSlip = 1.04;    ///< the wheels' speed over the road's, under power

/// Like a centrifugal clutch, it bites as the revs rise. From rest it slips up to the peak of the torque.
double biteAt(const Setup& setup, const Controls& controls, double rpm) {
    const Engine& engine = setup.spec.engine;
    const double first = 1.12 * engine.idle;
    const double launch =
        std::clamp(setup.peakTorque.x, 1.4 * first, std::max(1.4 * first, 0.7 * engine.limiter));
    const double full =
        mix(1.3 * first, launch, std::abs(controls.gear) == 1 ? std::min(1.0, 2 * controls.throttle) : 0);
    const double share =
        std::clamp((rpm - first) / (std::min(full, 0.95 * engine.limiter) - first), 0.0, 1.0);
    return share * share;
}

/// Whether full throttle in a gear matches the load, at the speed that is left after a shift into it.
bool holds(const Setup& setup, int gear, RoadLoad road) {
    const Spec& spec = setup.spec;
    const double speed = road.speed - road.resistance / setup.mass * spec.gearbox.shiftTime;
    return valueAt(spec.engine.torque, setup.rpmAt(speed, gear)) * setup.leverage(gear) *
               spec.gearbox.efficiency >=
           road.resistance;
}

} // namespace

int gearFor(const Setup& setup, int present, RoadLoad road, double eagerness) {
    const Spec& spec = setup.spec;
    const double top = std::min(spec.gearbox.shiftRpm, 0.97 * spec.engine.limiter);
    const double up = mix(std::max(0.5 * top, std::min(top, 2.5 * spec.engine.idle)), top, eagerness);
    const bool races = spec.driver == Driver::Racer;
    int gear = std::clamp(present, 1, spec.gearbox.gears());
    while (gear < spec.gearbox.gears() && (races ? 1 : kUsualSlip) * setup.rpmAt(road.speed, gear) > up &&
           (holds(setup, gear + 1, road) || setup.rpmAt(road.speed, gear) > spec.engine.limiter)) {
        ++gear;
    }
    while (gear > 1 && setup.rpmAt(road.speed, gear - 1) < (races ? 0.82 : 0.72) * up) {
        --gear;
    }
    return gear;
}

Controls shift(Shifter& shifter, const Setup& setup, Controls asked, ShiftSpeeds speeds) {
    shifter.since += kStep;
    if (asked.gear != shifter.gear && shifter.since > kEngagingTime) {
        shifter = {asked.gear, shifter.gear == 0 || asked.gear == 0 ? 0 : -setup.spec.gearbox.shiftTime};
    }
    asked.gear = shifter.gear;
    const double geared = setup.rpmAt(speeds.road, asked.gear);
    const double engaged = std::clamp(shifter.since / kEngagingTime, 0.0, 1.0);
    double bite = std::min(engaged, biteAt(setup, asked, speeds.engine));
    if (speeds.engine > 1.3 * geared) { // a slipping clutch passes its own torque whatever the engine does,
                                        // so it follows the pedal
        bite = std::min(bite, (0.15 + 1.1 * asked.throttle) / setup.spec.gearbox.clutch);
    }
    asked.clutch = std::max(asked.clutch, 1 - bite);
    // In a shift, the throttle brings the engine to the new gear's speed.
    asked.throttle = mix(std::clamp((geared - speeds.engine) / 1000, 0.0, 1.0), asked.throttle, engaged);
    return asked;
}

} // namespace trackyard::car
