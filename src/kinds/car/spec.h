#pragma once

// A powered car as a scene or the garage describes it. The defaults are estimates for a small saloon.

#include "kinds/car/controls.h"
#include "kinds/car/differential.h"
#include "kinds/car/engine.h"
#include "world/rider_kind.h"

namespace trackyard::car {

enum class Drive : std::uint8_t { Rear, Front, All };
enum class Driver : std::uint8_t { Auto, Script, Keyboard, Racer };
enum class Shifting : std::uint8_t { Manual, Automatic };
enum class BodyShape : std::uint8_t { Saloon, Hatchback, Coupe, Dragster, OffRoader, Kart, Truck, Bus };

/// Lengths are in metres.
struct Body {
    double wheelbase = 2.5;
    double trackWidth = 1.45;
    double frontShare = 0.53; ///< of the weight
    double comHeight = 0.55;
    double length = 4.1;
    double width = 1.65;
    double height = 1.4;

    friend bool operator==(const Body&, const Body&) = default;
};

struct Gearbox {
    Shifting shifting = Shifting::Manual;
    std::vector<double> ratios{3.6, 2.1, 1.4, 1.0};
    double reverse = 3.6;
    double finalDrive = 4;
    double efficiency = 0.92;
    double shiftRpm = 6000;
    double shiftTime = 0.4; ///< s
    double clutch = 1.6;    ///< the torque that it holds, over the engine's greatest

    int gears() const { return static_cast<int>(ratios.size()); }
    /// Engine turns for each of the driveshaft. 0 in neutral, and negative in reverse.
    double ratioOf(int gear) const {
        if (gear <= 0) {
            return gear * reverse;
        }
        return ratios[static_cast<std::size_t>(std::min(gear, gears()) - 1)];
    }

    friend bool operator==(const Gearbox&, const Gearbox&) = default;
};

/// It is given as a frequency and ratios, so that a car stays sound when only its mass is changed.
struct Suspension {
    double frequency = 1.5;     ///< Hz, of the empty body on its springs
    double damping = 0.35;      ///< of critical
    double travel = 0.1;        ///< m each way, to the stops
    double frontAntiRoll = 0.8; ///< the bar's rate in roll, over the springs'
    double rearAntiRoll = 0.2;
    double antiSquat = 6;      ///< degrees by which each wheel's travel leans away from the car's middle
    double bushFrequency = 30; ///< Hz, of a hub fore and aft on its rubber bushes

    friend bool operator==(const Suspension&, const Suspension&) = default;
};

struct Tires {
    double radius = 0.29;    ///< m, as it rolls
    double profile = 0.4;    ///< the sidewall's height over that
    double stiffness = 1;    ///< over that of a 205/60R15 of the same mass and profile
    double massShare = 0.03; ///< one whole wheel's share of the car's mass
    double grip = 1;         ///< over that of a road tire
    double rolling = 0.014;
    double loadSensitivity = 1; ///< over a road tire's
    double rearSize = 1;        ///< the load that the rear ones are made for, over the front ones'

    friend bool operator==(const Tires&, const Tires&) = default;
};

struct Brakes {
    double strength = 1.3; ///< the deceleration at full pedal, in g, if the tires allowed it
    double frontShare = 0.75;

    friend bool operator==(const Brakes&, const Brakes&) = default;
};

struct Spec {
    static const RiderKind& kind();

    double mass = 1100; ///< kg, empty, with its wheels
    double payload = 0; ///< kg
    Drive drive = Drive::Rear;
    double steeringLock = 32;        ///< degrees
    double steeringCompliance = 1.5; ///< degrees for each g
    double dragCoefficient = 0.38;
    double frontalArea = 1.9; ///< m²
    double downforce = 0;     ///< its coefficient, on the same area
    double downforceFrontShare = 0.45;
    Body body;
    Engine engine;
    Gearbox gearbox;
    Differential differential;
    Differential centreDifferential;
    Suspension suspension;
    Tires tires;
    Brakes brakes;

    Driver driver = Driver::Auto;
    double pace = 0.7;                ///< the share of the grip that the automatic driver corners with
    double commitment = 1;            ///< the same for the racer
    bool feathers = true;             ///< it eases off when the tires slip
    std::optional<double> speedLimit; ///< m/s
    std::vector<Cue> controls;        ///< in order of time

    BodyShape shape = BodyShape::Saloon;

    bool drivesItself() const { return driver == Driver::Auto || driver == Driver::Racer; }

    friend bool operator==(const Spec&, const Spec&) = default;
};

/// All but the controls, which are a list.
Fields fields(Spec& spec);

std::string_view keyword(BodyShape shape);

/// Whether a running car can change from one to the other, which it cannot if its wheels would have to move.
inline bool sameBuild(const Spec& a, const Spec& b) {
    return a.body == b.body && a.tires.radius == b.tires.radius;
}

/// Throws an InputError, under the key at fault, for values that do not go together.
void check(Spec spec);

} // namespace trackyard::car
