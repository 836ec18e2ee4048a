#include "kinds/train/encounters.h"

#include "kinds/train/neighbours.h"

namespace trackyard::train {
namespace {

constexpr double kSight = 3.5;       ///< m: more than two trains at 200 m/s close between two looks
constexpr double kInLine = 1.3;      ///< m to the side, within which buffers meet
constexpr double kLeastFacing = 0.8; ///< the cosine of the greatest angle between them
/// In m; for finding what is near, a body is a round-ended cylinder at its buffers' height.
constexpr double kRadius = 1.4;

/// The gap (m) between two ends, if they are in line and near.
std::optional<double> gapTo(const Party& party, Vec3 tip, Vec3 outward, double slackness) {
    const Vec3 apart = tip - party.tip();
    const double gap = dot(apart, party.outward());
    const bool faces = -dot(party.outward(), outward) > kLeastFacing / slackness &&
                       gap < slackness * kSight &&
                       gap > -(slackness > 1 ? party.build.stock.length : kSight) &&
                       norm(apart - gap * party.outward()) < slackness * kInLine;
    return faces ? std::optional(gap) : std::nullopt;
}

Vec3 tipOf(const Frame& stop) {
    return stop.point({0, kBufferHeight, 0});
}

void part(End& end, Ledger& ledger) {
    ledger.book(Loss::Impact, end.stored);
    end = {.coupler = end.coupler == Coupler::Released ? Coupler::Active : end.coupler};
}

/// It keeps to what it has for somewhat longer than it would take it up, so that nothing flickers.
void loseSight(const Fleet& fleet, EndId id, const Surfaces& surfaces, std::span<Ledger> ledgers) {
    constexpr double kSlackness = 1.5;
    const Party party = fleet[id];
    Ledger& ledger = ledgers[id.of.rider];
    End& end = party.end();
    if (end.facing == Facing::BufferStop) {
        if (const Frame& stop = surfaces.bufferStops()[end.other.of.vehicle];
            !gapTo(party, tipOf(stop), stop.tangent, kSlackness)) {
            part(end, ledger);
        }
    } else if (const Party other = fleet[end.other];
               !gapTo(party, other.tip(), other.outward(), kSlackness)) {
        part(other.end(), ledgers[end.other.of.rider]);
        part(end, ledger);
    }
}

void catchSight(const Fleet& fleet, const Neighbours& neighbours, EndId id, const Surfaces& surfaces) {
    const Party party = fleet[id];
    End& end = party.end();
    double nearest = kInfinity;
    const auto consider = [&](Vec3 tip, Vec3 outward, Facing facing, EndId other) {
        if (const std::optional<double> gap = gapTo(party, tip, outward, 1); gap && *gap < nearest) {
            nearest = *gap;
            end.facing = facing;
            end.other = other;
        }
    };
    for (std::uint32_t i = 0; i < surfaces.bufferStops().size(); ++i) {
        consider(tipOf(surfaces.bufferStops()[i]), surfaces.bufferStops()[i].tangent, Facing::BufferStop,
                 {{0, i}});
    }
    neighbours.forEachNear(
        party.vehicle, party.build, [&](Vehicle& vehicle, const Build& build, VehicleId other) {
            for (const Side side : kSides) {
                if (const Party theirs{vehicle, build, side}; theirs.end().facing == Facing::Nothing) {
                    consider(theirs.tip(), theirs.outward(), Facing::Vehicle, {other, side});
                }
            }
        });
    if (end.facing != Facing::Nothing) {
        end.crushed = std::max(0.0, -nearest); // a wreck may swing into line when it is already past
    }
    if (end.facing == Facing::Vehicle) {
        End& theirs = fleet[end.other].end();
        theirs = {.coupler = theirs.coupler, .facing = Facing::Vehicle, .other = id, .crushed = end.crushed};
    }
}

bool faces(const Vehicle& vehicle, VehicleId other) {
    return std::ranges::any_of(vehicle.ends.items, [&](const End& end) {
        return end.facing == Facing::Vehicle && end.other.of == other;
    });
}

/// Those in the middle of a train on its rails can run into nothing that their neighbours have not.
bool isExposed(const Vehicle& vehicle) {
    return vehicle.isOffTheRails() || !vehicle.ends[Side::North].joined() ||
           !vehicle.ends[Side::South].joined();
}

struct Axis {
    Vec3 middle;
    Vec3 along;
    double half = 0; ///< m
};

Axis axisOf(const Vehicle& vehicle, const Build& build) {
    return {vehicle.body.pose.point({build.middle(), kBufferHeight - build.comHeight, 0}),
            vehicle.body.pose.tangent, std::max(0.0, build.stock.length / 2 - kRadius)};
}

/// From the first axis to the second, where they are nearest.
Chord shortestBetween(const Axis& a, const Axis& b) {
    const Vec3 apart = b.middle - a.middle;
    const double cosine = dot(a.along, b.along);
    const double onA = dot(apart, a.along);
    const double onB = dot(apart, b.along);
    // For two that are parallel, the small number picks the middle of where they are side by side.
    constexpr double kSmall = 1e-4;
    const double first =
        std::clamp((onA - cosine * onB + kSmall * onA / 2) / (1 - cosine * cosine + kSmall), -a.half, a.half);
    const double second = std::clamp(first * cosine - onB, -b.half, b.half);
    return {a.middle + std::clamp(onA + second * cosine, -a.half, a.half) * a.along,
            b.middle + second * b.along};
}

void noteFoulings(State& train, const Neighbours& neighbours, VehicleId id) {
    const Vehicle& own = train.vehicles[id.vehicle];
    const Build& build = train.buildOf(id.vehicle);
    neighbours.forEachNear(own, build, [&](const Vehicle& vehicle, const Build& theirs, VehicleId other) {
        const bool seesToIt = isExposed(vehicle) && other.precedes(id);
        const double reach =
            kSight + (own.isOffTheRails() || vehicle.isOffTheRails() ? build.stock.height : 0);
        if (!seesToIt && !faces(own, other) && overlapOf(own, build, vehicle, theirs) > -reach) {
            train.foulings.push_back({id.vehicle, other});
        }
    });
}

} // namespace

double overlapOf(const Vehicle& a, const Build& ofA, const Vehicle& b, const Build& ofB) {
    const auto [from, to] = shortestBetween(axisOf(a, ofA), axisOf(b, ofB));
    return 2 * kRadius - norm(to - from);
}

void lookAround(const Fleet& fleet, const Surfaces& surfaces, std::span<Ledger> ledgers) {
    const Neighbours neighbours(fleet, kSight);
    fleet.forEachVehicle([&](Vehicle& vehicle, const Build&, VehicleId id) {
        for (const Side side : kSides) {
            const End& end = vehicle.ends[side];
            if (end.facing != Facing::Nothing && !end.joined()) {
                loseSight(fleet, {id, side}, surfaces, ledgers);
            }
            if (end.facing == Facing::Nothing) {
                catchSight(fleet, neighbours, {id, side}, surfaces);
            }
        }
    });
    fleet.forEachTrain([&](State& train, std::uint32_t rider) {
        train.foulings.clear();
        for (std::uint32_t i = 0; i < train.vehicles.size(); ++i) {
            if (isExposed(train.vehicles[i])) {
                noteFoulings(train, neighbours, {rider, i});
            }
        }
    });
}

std::optional<std::pair<std::size_t, std::size_t>> findOverlap(const Fleet& fleet) {
    constexpr double kRounding = 0.005; // m
    std::optional<std::pair<std::size_t, std::size_t>> found;
    const Neighbours neighbours(fleet, 0);
    fleet.forEachVehicle([&](const Vehicle& own, const Build& build, VehicleId id) {
        neighbours.forEachNear(own, build, [&](const Vehicle& vehicle, const Build& theirs, VehicleId other) {
            if (!found && other.rider < id.rider && overlapOf(own, build, vehicle, theirs) > kRounding) {
                found = {other.rider, id.rider};
            }
        });
    });
    return found;
}

} // namespace trackyard::train
