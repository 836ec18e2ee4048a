#pragma once

#include "core/parameter.h"

namespace trackyard::train {

inline constexpr std::size_t kMostVehicles = 2000; ///< in a scene

/// Under the target speed the motors pull, and over it the brakes act, each with at most its share.
struct Controls {
    double thrust = 0;
    double brake = 0;
    double targetSpeed = 0; ///< m/s northwards
    double airBrake = 0;    ///< the driver's valve, which acts at any speed
};

/// A line of a script. Each value that it sets holds until another changes it.
struct Cue {
    double time = 0; ///< s
    std::optional<double> thrust;
    std::optional<double> brake;
    std::optional<double> targetSpeed;
    std::optional<double> uncouple; ///< the coupling behind the vehicle with this number, counted from 1
    std::optional<double> airBrake;

    void applyTo(Controls& controls) const;
    friend bool operator==(const Cue&, const Cue&) = default;
};

Fields fields(Cue& cue);

enum class Reverser : std::int8_t { Reverse = -1, Neutral, Forward };

/// A driver's levers.
struct Cab {
    double regulator = 0; ///< from 0 to 1
    double brake = 0;
    Reverser reverser = Reverser::Forward;

    friend bool operator==(const Cab&, const Cab&) = default;
};

/// The regulator pulls towards the speed limit (m/s). The brake lever works the air brake, and cuts it off.
Controls controlsOf(const Cab& cab, double speedLimit);
/// The levers as they would stand for these controls, at this speed (m/s northwards).
Cab leversOf(const Controls& controls, double speed);

} // namespace trackyard::train
