#include "kinds/train/controls.h"

#include "core/tick.h"

namespace trackyard::train {

void Cue::applyTo(Controls& controls) const {
    controls = {thrust.value_or(controls.thrust), brake.value_or(controls.brake),
                targetSpeed.value_or(controls.targetSpeed), airBrake.value_or(controls.airBrake)};
}

Fields fields(Cue& cue) {
    Field uncouple =
        numberField(cue.uncouple, {"uncouple",
                                   "Uncouple",
                                   "Parts the coupling behind the vehicle with this number, counted from 1.",
                                   Unit::None,
                                   {1, kMostVehicles}});
    uncouple.type = ValueType::Integer;
    return {
        numberField(cue.time, {"time", "Time", "From when it holds.", Unit::Second, {0, kLongestRun}}),
        numberField(cue.thrust, {"thrust",
                                 "Thrust",
                                 "The most that the motors may pull with, under the target speed.",
                                 Unit::None,
                                 {0, 1}}),
        numberField(
            cue.brake,
            {"brake",
             "Brake",
             "An ideal brake that acts at once: the most that it may hold with, over the target speed.",
             Unit::None,
             {0, 1}}),
        numberField(cue.targetSpeed, {"target_speed",
                                      "Target speed",
                                      "Negative is backwards. At 0 the brakes hold the train either way.",
                                      Unit::MetrePerSecond,
                                      {-200, 200}}),
        uncouple,
        numberField(cue.airBrake, {"air_brake",
                                   "Air brake",
                                   "The driver's valve, from 0 for released to 1 for full.",
                                   Unit::None,
                                   {0, 1}}),
    };
}

Controls controlsOf(const Cab& cab, double speedLimit) {
    if (cab.brake > 0 || cab.reverser == Reverser::Neutral) {
        return {.airBrake = cab.brake};
    }
    return {cab.regulator, 0, static_cast<double>(cab.reverser) * speedLimit};
}

Cab leversOf(const Controls& controls, double speed) {
    constexpr double kNear = 0.05; // m/s
    if (controls.targetSpeed == 0) {
        return {0, std::max(controls.brake, controls.airBrake),
                speed < -kNear ? Reverser::Reverse : Reverser::Forward};
    }
    const Reverser reverser = controls.targetSpeed < 0 ? Reverser::Reverse : Reverser::Forward;
    const bool tooFast = static_cast<double>(reverser) * speed > std::abs(controls.targetSpeed) + kNear;
    return {tooFast ? 0 : controls.thrust, std::max(tooFast ? controls.brake : 0, controls.airBrake),
            reverser};
}

} // namespace trackyard::train
