#include "track/layout.h"

#include "core/input_error.h"
#include "core/variant.h"
#include "track/circuit.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace trackyard {
namespace {

/// A turn's length is its length from above over cos(pitch), which has no bound as the track nears vertical.
constexpr double kSteepestTurn = 89; // degrees

/// An arc this short (m) comes from an angle of zero or nearly so, and is treated as no piece at all.
constexpr double kShortestArc = 1e-9;

Vec3 rightAt(double heading) {
    return {std::sin(heading), 0, std::cos(heading)};
}

void shapeArc(PlacedPiece& placed, double& rate, double angle, double length) {
    if (length >= kShortestArc) {
        placed.length = length;
        rate = angle / length;
    }
}

void shapeTurn(PlacedPiece& placed, const Turn& turn) {
    const double level = std::abs(std::cos(placed.start.pitch));
    if (level < std::cos(radians(kSteepestTurn))) {
        throw InputError(
            fmt::format("a turn cannot be steeper than {}°; put a bend before it", kSteepestTurn));
    }
    const double angle = radians(turn.angle);
    shapeArc(placed, placed.headingRate, angle, turn.radius * std::abs(angle) / level);
}

void shapeGap(PlacedPiece& placed, const Gap& gap) {
    placed.length = gap.length;
    if (std::cos(placed.start.pitch) < -1e-9) { // upside down, the track runs against its heading
        placed.start.heading += kPi;
    }
    placed.start.pitch = 0;
}

void shapeCrossing(PlacedPiece& placed, const Crossing& crossing, std::optional<double> bank) {
    const bool banked = std::abs(std::remainder(placed.start.bank, 2 * kPi)) > 1e-9 ||
                        (bank && std::abs(radians(*bank) - placed.start.bank) > 1e-9);
    if (banked || std::cos(placed.start.pitch) <= 0) {
        throw InputError(fmt::format("the bridge {} needs track that is upright and not banked",
                                     inQuotes(crossing.bridge)));
    }
    for (std::size_t i = 1; i < crossing.road.size(); ++i) {
        placed.length += norm(crossing.road[i] - crossing.road[i - 1]);
    }
}

TrackPose bearingOnRoad(const TrackPose& start, std::span<const Vec2> road, double along) {
    while (road.size() > 2 && along > norm(road[1] - road[0])) {
        along -= norm(road[1] - road[0]);
        road = road.subspan(1);
    }
    const Vec2 plank = road[1] - road[0];
    const Vec2 at = road[0] + (along / norm(plank)) * plank;
    return {start.position + at.x * forwardAt(start.heading) + at.y * kUp, std::atan2(plank.y, plank.x),
            start.heading, start.bank};
}

} // namespace

double sideStepShare(double round) {
    const double u = std::clamp(round, 0.0, 1.0);
    return u * u * (3 - 2 * u);
}

TrackPose poseOf(const TrackStart& start) {
    return {start.at, radians(start.pitch), radians(start.heading), radians(start.bank)};
}

Vec3 forwardAt(double heading) {
    return {std::cos(heading), 0, -std::sin(heading)};
}

PlacedPiece place(const Piece& piece, const TrackPose& start, double s) {
    PlacedPiece placed{.shape = piece.shape,
                       .s = s,
                       .start = start,
                       .grip = piece.grip.value_or(Vec2{1, 1}),
                       .speedLimit = piece.speedLimit.value_or(kInfinity)};
    std::visit(Overloaded{
                   [&](const Straight& straight) { placed.length = straight.length; },
                   [&](const Booster& booster) { placed.length = booster.length; },
                   [&](const Bend& bend) {
                       const double angle = radians(bend.angle);
                       shapeArc(placed, placed.pitchRate, angle, bend.radius * std::abs(angle));
                   },
                   [&](const Loop& loop) {
                       shapeArc(placed, placed.pitchRate, 2 * kPi, 2 * kPi * loop.radius);
                       placed.sideStep = loop.offset * rightAt(start.heading);
                   },
                   [&](const Turn& turn) { shapeTurn(placed, turn); },
                   [&](const Gap& gap) { shapeGap(placed, gap); },
                   [&](const Crossing& crossing) { shapeCrossing(placed, crossing, piece.bank); },
               },
               piece.shape);
    if (piece.bank && placed.length > 0) {
        placed.bankRate = (radians(*piece.bank) - start.bank) / placed.length;
    }
    return placed;
}

TrackPose PlacedPiece::poseAt(double along) const {
    if (const auto* crossing = std::get_if<Crossing>(&shape)) {
        return bearingOnRoad(start, crossing->road, along);
    }
    // An arc that turns through 2φ has a chord of sin(φ)/φ times its length, in the direction that it has
    // half way. Only one of pitch and heading changes in a piece; a helix's climb is not shortened.
    const auto chordRatio = [](double half) { return half == 0 ? 1 : std::sin(half) / half; };
    const double halfPitch = pitchRate * along / 2;
    const double halfHeading = headingRate * along / 2;
    const double chord = along * chordRatio(halfPitch);
    const double run = chord * std::cos(start.pitch + halfPitch) * chordRatio(halfHeading);
    const auto* gap = std::get_if<Gap>(&shape);
    const double rise = gap ? -gap->drop * along / length : chord * std::sin(start.pitch + halfPitch);
    const Vec3 inPlane = start.position + run * forwardAt(start.heading + halfHeading) + rise * kUp;
    return {.position = sideStep == Vec3{} ? inPlane : inPlane + sideStepShare(along / length) * sideStep,
            .pitch = start.pitch + 2 * halfPitch,
            .heading = start.heading + 2 * halfHeading,
            .bank = start.bank + bankRate * along};
}

CurvePoint PlacedPiece::pointAt(double along) const {
    const TrackPose pose = poseAt(along);
    const double cosPitch = std::cos(pose.pitch);
    const double sinPitch = std::sin(pose.pitch);
    const double cosBank = std::cos(pose.bank);
    const double sinBank = std::sin(pose.bank);
    const Vec3 forward = forwardAt(pose.heading);
    const Vec3 right = rightAt(pose.heading);
    const Vec3 unbankedNormal = cosPitch * kUp - sinPitch * forward;

    // T′ = pitch′ × (unbanked normal) − heading′ cos(pitch) × (right), which the bank shares between N and B.
    const double leftward = headingRate * cosPitch;
    return {.frame = {.position = pose.position,
                      .tangent = cosPitch * forward + sinPitch * kUp,
                      .normal = cosBank * unbankedNormal - sinBank * right,
                      .binormal = cosBank * right + sinBank * unbankedNormal},
            .normalCurvature = pitchRate * cosBank + leftward * sinBank,
            .sideCurvature = pitchRate * sinBank - leftward * cosBank,
            .twist = bankRate - headingRate * sinPitch};
}

TrackPose PlacedPiece::exit() const {
    TrackPose pose = poseAt(length);
    if (const auto* gap = std::get_if<Gap>(&shape)) {
        pose.pitch = radians(gap->pitch);
    } else if (std::holds_alternative<Crossing>(shape)) {
        pose.pitch = start.pitch;
    }
    return pose;
}

std::vector<PlacedPiece> PlacedPiece::planks() const {
    std::vector<PlacedPiece> all;
    const std::vector<Vec2>& road = std::get<Crossing>(shape).road;
    double along = 0; // summed as the length was, so that the last plank ends where the piece does
    for (std::size_t i = 1; i < road.size(); ++i) {
        const double own = norm(road[i] - road[i - 1]);
        all.push_back(place({.shape = Straight{own}, .grip = grip, .speedLimit = speedLimit},
                            bearingOnRoad(start, std::span(road).subspan(i - 1, 2), 0), s + along));
        along += own;
    }
    return all;
}

double PlacedPiece::turning() const {
    return (std::abs(pitchRate) + std::abs(headingRate) + std::abs(bankRate)) * length;
}

std::vector<PlacedPiece> placeAll(std::span<const Piece> pieces, TrackPose start, double s) {
    std::vector<PlacedPiece> layout;
    layout.reserve(pieces.size());
    for (const Piece& piece : pieces) {
        layout.push_back(under("pieces", layout.size(), [&] { return place(piece, start, s); }));
        s += layout.back().length;
        start = layout.back().exit();
    }
    return layout;
}

Layout layOut(const TrackSpec& track) {
    Layout layout{placeAll(track.pieces, poseOf(track.start), 0)};
    if (track.needsWayHome()) {
        Layout way = wayHome(track, layout.pieces);
        std::ranges::move(way.pieces, std::back_inserter(layout.pieces));
        layout.clear = way.clear;
    }
    return layout;
}

} // namespace trackyard
