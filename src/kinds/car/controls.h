#pragma once

#include "core/parameter.h"

namespace trackyard::car {

inline constexpr int kMostGears = 10;

/// Pedals are from 0 to 1, where 1 is pressed.
struct Controls {
    double throttle = 0;
    double brake = 0;
    double handbrake = 0;
    double clutch = 0;
    double steer = 0; ///< 1 is full left lock
    int gear = 0;     ///< 0 is neutral, and −1 reverse
};

/// A line of a script. Each value that it sets holds until another changes it.
struct Cue {
    double time = 0; ///< s
    std::optional<double> throttle;
    std::optional<double> brake;
    std::optional<double> handbrake;
    std::optional<double> clutch;
    std::optional<double> gear;
    std::optional<double> steer;

    void applyTo(Controls& controls) const;

    friend bool operator==(const Cue&, const Cue&) = default;
};

Fields fields(Cue& cue);

/// The keys that a user holds down.
struct Keys {
    bool forward = false;
    bool back = false; ///< brakes, and at rest reverses
    bool left = false;
    bool right = false;
    bool handbrake = false;
    int gear = 0; ///< the forward gear asked for; 0 leaves the choice to the car

    friend bool operator==(const Keys&, const Keys&) = default;
};

/// An intervention: the keys that are down from now on, for a car whose driver is the keyboard.
struct HoldKeys {
    Keys keys;
};

/// An intervention: the car is stood on the road again.
struct PutBack {};

} // namespace trackyard::car
