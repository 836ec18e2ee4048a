#pragma once

#include "kinds/toy_car/spec.h"

namespace trackyard::toy_car {

/// The loads (N) on the two axles, or those over the car's mass (m/s²).
struct AxleLoads {
    double front = 0;
    double rear = 0;

    double least() const { return std::min(front, rear); }
};

/// How a car with two axles stands on the track at one place. Vectors are in the track's axes there, and ′ is
/// d/ds.
struct Stance {
    double progress = kInfinity; ///< m, at which it was taken
    double s = 0;                ///< m, likewise
    double reach = 0; ///< m to either side, over which it would hardly change if the track went on as it is
    /// The s between which it hardly changes, and neither axle nor the middle passes a joint.
    double holdsFrom = 0;
    double holdsTo = 0;
    bool fits = true; ///< the track does not curl up too tightly for it

    Vec3 middle; ///< m from the centre line to the point between the axles
    Vec3 centre; ///< m from there to the centre of mass, P
    Vec3 forward{1, 0, 0};
    Vec3 up{0, 1, 0};
    Vec3 path{1, 0, 0};        ///< P′
    Vec3 pathSlope;            ///< the change in that for each metre, in axes that go with the track
    double curvature = 0;      ///< P″ · up, in 1/m
    double pitchRate = 0;      ///< θ′, in rad/m
    double pitchCurvature = 0; ///< θ″
    double massRatio = 1;      ///< M / m
    double massSlope = 0;      ///< M′ / 2 M, in 1/m
    AxleLoads perForce;        ///< the loads for each unit of force out of the car's roof
    AxleLoads perMoment;       ///< and for each unit of moment that lifts its nose
    double spinLever = 0;      ///< m: the moment that spinning up the wheels takes, for each m/s² and kg
    double gyration = 0;       ///< m², the car's
    double comHeight = 0;      ///< m, likewise

    /// The grade on which a point mass would feel what this car does, so many metres further on.
    Grade felt(const Grade& grade, double further = 0) const {
        const double both = perForce.front + perForce.rear;
        return {{dot(grade.up, path + further * pathSlope), both * dot(grade.up, up), grade.up.z},
                both * curvature,
                grade.sideCurvature};
    }

    /// In m/s², on the track's own grade. `acceleration` is the forces' along the track, and `rolling` is the
    /// part of that which the wheels' resistance gives.
    AxleLoads loads(const Grade& grade, double gravity, double velocity, double acceleration,
                    double rolling) const {
        const double square = velocity * velocity;
        const double gain = acceleration - massSlope * square;
        const double force = gravity * dot(grade.up, up) + curvature * square + dot(path, up) * gain;
        const double moment = gyration * (pitchCurvature * square + pitchRate * gain) + spinLever * gain -
                              comHeight * massRatio * rolling;
        return {perForce.front * force + perMoment.front * moment,
                perForce.rear * force + perMoment.rear * moment};
    }
};

Stance stanceAt(const Properties& car, const Surfaces& surfaces, const Location& at);

/// Where the track ends within `distance` (m) of a location, or behind it if that is negative. The start, and
/// an end with the finish at it, do not count: a car may stand there with one axle over them.
std::optional<Location> edgeWithin(const Surfaces& surfaces, const Location& at, double distance);

} // namespace trackyard::toy_car
