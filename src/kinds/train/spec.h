// A train as a scene or the garage describes it. A pair of lengths is metres to the north, and up.
#pragma once

#include "kinds/train/controls.h"
#include "kinds/train/traction.h"
#include "world/rider_kind.h"

namespace trackyard::train {

/// An axle. Its torques (N·m) are the greatest that it has.
struct Wheelset {
    Vec2 position;        ///< in its wheelframe
    double radius = 0.46; ///< m
    double motorTorque = 0;
    double brakeTorque = 0;
    double frictionTorque = 0;

    friend bool operator==(const Wheelset&, const Wheelset&) = default;
};

/// One point, in the frames of the two parts that it joins.
struct Hinge {
    Vec2 onParent;
    Vec2 onChild;

    friend bool operator==(const Hinge&, const Hinge&) = default;
};

/// Its anchor, midway between its outermost wheelsets, follows the track.
struct Wheelframe {
    Hinge hinge;
    std::vector<Wheelset> wheelsets;
    bool shared = false; ///< it is the nearest one of the next vehicle, and has no wheelsets of its own
    bool derails = true;

    friend bool operator==(const Wheelframe&, const Wheelframe&) = default;
};

/// A body that is hinged to wheelframes and to other bogies.
struct Bogie {
    Hinge hinge; ///< the one at the root has none
    std::vector<Wheelframe> wheelframes;
    std::vector<Bogie> bogies;

    friend bool operator==(const Bogie&, const Bogie&) = default;
};

enum class Readiness : std::uint8_t { Active, Passive };

/// What takes up the blows between vehicles.
enum class DraftGear : std::uint8_t { Spring, Friction };

struct Coupling {
    double slack = 0.02;         ///< m
    double strength = 1.5e6;     ///< N
    double bufferSpacing = 1.75; ///< m; 0 for one that pushes in the middle
    Readiness north = Readiness::Active;
    Readiness south = Readiness::Active;
    DraftGear gear = DraftGear::Spring;

    friend bool operator==(const Coupling&, const Coupling&) = default;
};

struct DerailingLimits {
    double flangeRatio = 1.2; ///< Nadal's: the most sideways force, over the vertical one
    double distance = 0.36;   ///< m
    double angle = 45;        ///< degrees

    friend bool operator==(const DerailingLimits&, const DerailingLimits&) = default;
};

enum class BodyShape : std::uint8_t {
    Auto,
    Steam,
    Shunter,
    Electric,
    HoodUnit,
    Railcar,
    Coach,
    DoubleDeck,
    Van,
    Hopper,
    Tank,
    Container
};

/// One piece of rolling stock, or a run of like ones.
struct RollingStock {
    std::string name;
    int count = 1;
    bool turned = false;
    BodyShape shape = BodyShape::Auto;
    std::optional<Colour> paint;
    double mass = 40'000;             ///< kg
    double length = 15;               ///< m over buffers
    double height = 4;                ///< m over the rail
    double comHeight = 1.7;           ///< m over the rail
    std::optional<Vec2> centreOfMass; ///< in the body frame, in place of that
    Vec2 centreOfGeometry;            ///< in the body frame; the edges are half the length from it
    double rotatingMass = 1.06;
    std::vector<double> davis; ///< A, B and C of A + B v + C v² newtons; empty for an estimate
    Traction traction{{0, 1}};
    std::optional<double> adhesion;
    double speedLimit = 30; ///< m/s
    Coupling coupling;
    DerailingLimits derailing;
    Bogie gear; ///< the root of its tree; if that is bare, it gets two wheelframes of two wheelsets
    bool slipControl = false;

    friend bool operator==(const RollingStock&, const RollingStock&) = default;
};

/// How fast the brake cylinders fill: P for passenger trains, and G for long goods trains.
enum class BrakeMode : std::uint8_t { P, G };
enum class Driver : std::uint8_t { Script, Automatic };
enum class Heading : std::uint8_t { North, South };

struct Spec {
    static const RiderKind& kind();

    std::vector<RollingStock> vehicles; ///< the north end first
    std::vector<Cue> controls;          ///< in order of time
    bool derails = true;
    bool automaticBrake = false;
    BrakeMode brakeMode = BrakeMode::P;
    Driver driver = Driver::Script;
    Heading heading = Heading::North; ///< of the automatic driver

    /// With each `count` spelt out.
    std::size_t vehicleCount() const;
    friend bool operator==(const Spec&, const Spec&) = default;
};

inline constexpr std::size_t kMostParts = 16; ///< in any one list of wheelsets, wheelframes or bogies

// Each leaves out its lists of parts.
Fields fields(Wheelset& wheelset);
Fields fields(Wheelframe& wheelframe);
Fields fields(Bogie& bogie);
Fields fields(RollingStock& stock);
Fields fields(Spec& spec);

std::string_view keyword(BodyShape shape);

/// Its own, or else the usual one for its length.
Bogie gearOf(const RollingStock& stock);
void forEachWheelset(Bogie& gear, const std::function<void(Wheelset&)>& work);
/// Σ torque / radius over its wheelsets, in N.
double forceOf(const RollingStock& stock, double Wheelset::* torque);

/// Throws an InputError, under the key at fault, for a value out of range or out of order.
void check(Spec spec);

} // namespace trackyard::train
