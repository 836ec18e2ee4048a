#pragma once

#include "world/model.h"

#include <functional>
#include <optional>
#include <vector>

namespace trackyard {

/// The hardest push that a rider got along one track, in short stretches of equal length.
class PushMap {
public:
    explicit PushMap(const Track& track);

    /// In g. Nothing where the rider never rolled.
    std::optional<double> at(double s) const;

    /// Notes a push (g) on the way between two values of s.
    void add(double from, double to, double push);

private:
    std::size_t indexOf(double s) const;

    double stretchLength_;       ///< m
    std::vector<double> pushes_; ///< negative where there is none
};

/// An event, with the place on the track that it happened at or flew from.
struct Milestone {
    Event event;
    Location anchor;
};

struct FlightPath {
    Location takeoff;
    std::vector<Vec3> points;
};

/// What one rider would do in a race.
struct Prediction {
    std::size_t rider = 0;
    std::vector<PushMap> pushes; ///< one for each track
    std::vector<FlightPath> flights;
    std::vector<Milestone> milestones;
    std::optional<Location> stall; ///< where it first runs out of speed and rolls back
    Result result;                 ///< if it is still running, the time is how far the prediction looked
    double hardestPush = 0;        ///< g
    bool moves = false;
};

inline constexpr double kLongestPrediction = 60; ///< s

/// Runs one rider with the world's own step, and with all that it could meet. So it does to the bit what it
/// does in the race.
///
/// `goOn` is shown the prediction so far, several times for each second of it, and may end it early.
Prediction predict(const Model& model, std::size_t rider,
                   const std::function<bool(const Prediction&)>& goOn = {});

} // namespace trackyard
