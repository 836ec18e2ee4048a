// What a driver knows of the train, and sees of the line ahead. The automatic driver and the cab share it.
#pragma once

#include "kinds/train/state.h"

namespace trackyard::train {

/// All that is joined to a train's leading engine, as its driver knows it. Forwards is the way that it is to
/// go.
struct Consist {
    std::vector<VehicleId> vehicles; ///< the one in front first
    RailPlace front;                 ///< its north is forwards
    double laneOffset = 0;           ///< m to the right, likewise
    double length = 0;               ///< m
    double mass = 0;                 ///< kg
    double inertia = 0;              ///< kg, with what turns
    double speed = 0;                ///< m/s forwards
    double topSpeed = kInfinity;     ///< m/s
    double brakeForce = 0;           ///< N at full pressure, as far as the wheels grip
    double applied = 0;              ///< the share of that which the cylinders have now
    double resistance = 0;           ///< N, without the grade's
    double downhill = 0;             ///< N of its weight that pull it forwards
    double pull = 0;                 ///< N forwards, of its motors
    BrakeMode mode = BrakeMode::P;
    bool carriesFreight = false;

    /// The time (s) by which its brakes come on late, for a share of their force.
    double brakeLag(double share) const;
    /// In metres, with a full application from now on. It is infinite if the brakes cannot hold the grade.
    double stoppingDistance() const;
};

Consist consistOf(std::span<const BodyState> bodies, std::size_t rider, Side forwards,
                  const Surroundings& around);

/// Something that holds a train to a speed, over a stretch of the line.
struct Restriction {
    double distance = 0; ///< m ahead of its front
    double speed = 0;    ///< m/s
};

struct SwitchAhead {
    double distance = 0; ///< m
    std::size_t index = 0;
    bool facing = false; ///< it chooses the way, where any other only has to be set for the train
    bool against = false;
};

struct Obstacle {
    enum class Kind : std::uint8_t { BufferStop, EndOfLine, Switch, Vehicle, Oncoming };

    Kind kind = Kind::BufferStop;
    double distance = 0; ///< m
};

/// The line ahead of a train, through the switches as they are set, up to the first obstacle.
struct Outlook {
    double limit = kInfinity;        ///< m/s: the lowest that any part of the train is in
    double curveSpeed = kInfinity;   ///< m/s, likewise
    std::vector<Restriction> limits; ///< each change
    std::vector<Restriction> curves;
    std::vector<SwitchAhead> switches;
    std::optional<Obstacle> obstacle;
    std::vector<Vec2> slopes; ///< the sine of the climb, from each distance on
};

/// It looks `horizon` metres ahead.
Outlook outlookOf(const Consist& consist, std::span<const BodyState> bodies, const Surroundings& around,
                  double horizon);

} // namespace trackyard::train
