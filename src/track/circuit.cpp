#include "track/circuit.h"

#include <cmath>
#include <complex>

namespace trackyard {
namespace {

// Lengths are for toy track, in metres, and grow with the surface's piece scale.
constexpr double kRadius = 0.3;
constexpr double kLead = 0.1;
constexpr double kSteepestClimb = radians(30);

// Boosters' speeds, m/s. The walls of a flat half turn take about half of a car's speed. A car stays on a
// crest while v² < g r cos θ: up to 1.6 m/s at the top of the climb, and 0.6 m/s before a start that falls at
// 45°.
constexpr double kTurnSpeed = 2.8;
constexpr double kClimbSpeed = 1.4;
constexpr double kCrestSpeed = 0.5;

constexpr double kNoAngle = 1e-9; ///< rad

/// A point seen from above. The imaginary axis is to the left of +x, so that a heading is an argument.
using PlanPoint = std::complex<double>;

struct PlanPose {
    PlanPoint at;
    double heading = 0; ///< rad

    PlanPose ahead(double distance) const { return {at + distance * std::polar(1.0, heading), heading}; }
};

PlanPose planPoseOf(const Bearing& bearing) {
    return {{bearing.position.x, -bearing.position.z}, bearing.heading};
}

/// The same direction, from −π to π.
double wrapped(double angle) {
    return std::remainder(angle, 2 * kPi);
}

/// The turn to the given side (1 is left) that changes a heading by `angle`.
double turnThrough(double angle, double side) {
    const double size = wrapped(side * angle);
    return side * (size < -kNoAngle ? size + 2 * kPi : size);
}

struct Route {
    double firstTurn = 0; ///< rad, positive to the left
    double straight = 0;  ///< m
    double lastTurn = 0;
};

/// The shortest of Dubins's four paths that have a straight, among those whose straight is long enough.
std::optional<Route> shortestRoute(const PlanPose& from, const PlanPose& to, double radius,
                                   double leastStraight) {
    const auto centre = [radius](const PlanPose& pose, double side) {
        return pose.at + side * std::polar(radius, pose.heading + kPi / 2);
    };
    std::optional<Route> best;
    double least = Box::kFar;
    for (const double first : {1.0, -1.0}) {
        for (const double last : {first, -first}) {
            // Between the two centres lie the straight and, across it, 0 or 2 radii.
            const PlanPoint between = centre(to, last) - centre(from, first);
            const double across = (last - first) * radius;
            const double square = std::norm(between) - across * across;
            if (square < leastStraight * leastStraight) {
                continue;
            }
            const double straight = std::sqrt(square);
            const double heading = std::arg(between) - std::atan2(across, straight);
            const Route route{turnThrough(heading - from.heading, first), straight,
                              turnThrough(to.heading - heading, last)};
            const double length = straight + radius * (std::abs(route.firstTurn) + std::abs(route.lastTurn));
            if (length < least * (1 - 1e-9)) { // of two mirror images, always the left one
                least = length;
                best = route;
            }
        }
    }
    return best;
}

/// Two opposite bends with a slope between them, which change the height and nothing else.
struct Climb {
    double angle = 0; ///< rad, positive upwards
    double slope = 0; ///< m along it
    double run = 0;   ///< m, of the whole, seen from above
};

Climb climbOf(double rise, double radius) {
    const double inBends = std::min(std::abs(rise), 2 * radius * (1 - std::cos(kSteepestClimb)));
    const double angle = 2 * std::asin(std::sqrt(inBends / (4 * radius))); // from rise = 2 r (1 − cos angle)
    const double slope = (std::abs(rise) - inBends) / std::sin(kSteepestClimb);
    return {std::copysign(angle, rise), slope, 2 * radius * std::sin(angle) + slope * std::cos(angle)};
}

/// Collects pieces, and leaves out those of no size.
struct Way {
    double radius = 0;
    bool boosted = false;
    std::vector<Piece> pieces;

    void straight(double length, double speed) {
        if (length > kNoAngle * radius) {
            pieces.push_back(boosted ? Piece{Booster{length, speed}} : Piece{Straight{length}});
        }
    }
    template <class Arc>
    void arc(double angle) {
        if (std::abs(angle) > kNoAngle) {
            pieces.push_back({Arc{radius, degrees(angle)}});
        }
    }
};

bool meets(const Bearing& end, const Bearing& start, SurfaceKind surface) {
    constexpr double kKink = 1e-3; // rad
    return norm(end.position - start.position) < scaleOf(surface).laneWidth / 400 &&
           std::abs(wrapped(end.pitch - start.pitch)) < kKink &&
           std::abs(wrapped(end.heading - start.heading)) < kKink &&
           std::abs(wrapped(end.bank - start.bank)) < kKink;
}

} // namespace

std::vector<Piece> wayHome(const TrackSpec& track, const Bearing& end) {
    const Bearing start = bearingOf(track.joins ? track.joins->meeting : track.start);
    if (meets(end, start, track.surface)) {
        return {};
    }
    const double scale = scaleOf(track.surface).pieceScale;
    const double radius = kRadius * scale;
    const double levelling = -wrapped(end.pitch);
    const double cresting = wrapped(start.pitch);
    const Bearing from = place({Bend{radius, degrees(levelling)}}, end).exit();
    Bearing to{.heading = start.heading};
    to.position = start.position - place({Bend{radius, degrees(cresting)}}, to).exit().position;

    const double rise = to.position.y - from.position.y;
    const Climb climb = climbOf(std::abs(rise) < kNoAngle * radius ? 0 : rise, radius);
    Way way{radius, track.surface == SurfaceKind::Toy && climb.angle > 0};
    const bool banked = end.bank != 0 || start.bank != 0;
    const double pad = way.boosted ? kLead : 0;
    double lead = way.boosted || banked ? kLead * scale : 0;
    std::optional<Route> route;
    // Longer leads move the two turns apart in the end, whichever way the ends point.
    while (!(route = shortestRoute(planPoseOf(from).ahead(lead), planPoseOf(to).ahead(-lead), radius,
                                   std::max(climb.run + 2 * pad, 1e-4 * radius)))) {
        lead = std::max(2 * lead, kLead * scale);
    }

    way.arc<Bend>(levelling);
    way.straight(lead, kTurnSpeed);
    way.arc<Turn>(route->firstTurn);
    way.straight(pad, kClimbSpeed);
    way.arc<Bend>(climb.angle);
    way.straight(climb.slope, kClimbSpeed);
    way.arc<Bend>(-climb.angle);
    way.straight(route->straight - pad - climb.run, kTurnSpeed);
    way.arc<Turn>(route->lastTurn);
    way.straight(lead, cresting < 0 ? kCrestSpeed : kTurnSpeed);
    way.arc<Bend>(cresting);
    if (banked) {
        const double level = end.bank - wrapped(end.bank);
        way.pieces.front().bank = degrees(level);
        way.pieces.back().bank = degrees(level + wrapped(start.bank));
    }
    return way.pieces;
}

} // namespace trackyard
