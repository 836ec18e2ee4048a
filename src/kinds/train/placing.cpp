#include "kinds/train/placing.h"

#include "core/input_error.h"
#include "kinds/train/encounters.h"
#include "kinds/train/joint.h"

#include <fmt/format.h>

namespace trackyard::train {
namespace {

constexpr int kFits = 6; ///< each gains two digits or more, in any curve that a vehicle can take

/// Sets the body on its anchors, as its springs carry it at rest. Returns whether they all have rails.
bool fitBody(State& train, std::size_t index, double speed, const Surroundings& around) {
    const Build& build = train.buildOf(index);
    const std::span<AnchorState> states = train.anchorsOf(index);
    Vehicle& vehicle = train.vehicles[index];
    PerSide<Vec3> supports;
    PerSide<Vec3> paths;
    Vec3 up;
    double twist = 0;
    bool laid = true;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const Anchor& anchor = build.anchors[i];
        const CurvePoint rail = railAt(around.surfaces, states[i].place);
        const Footprint under =
            footprintOf(around, states[i].place, rail.frame, axlesUnder(*train.setup, index, anchor));
        const double sink =
            around.environment.gravity * rail.frame.normal.y / (kJointFrequency * kJointFrequency) - kPreload;
        for (const Side side : kSides) {
            supports[side] = supports[side] +
                             anchor.weights[side] *
                                 rail.frame.point({anchor.lead, under.mean.rise - sink, train.laneOffset});
            paths[side] = paths[side] + anchor.weights[side] * rail.frame.direction({1, under.mean.slope, 0});
        }
        up = up + anchor.share * rail.frame.normal;
        twist += anchor.share * rail.twist;
        laid = laid && under.laid > 1 - 1e-9;
    }
    const double front = build.supports[Side::North].x;
    Frame& pose = vehicle.body.pose =
        frameAlong(supports[Side::North], supports[Side::North] - supports[Side::South], up);
    pose.position = pose.point({-front, build.comHeight, 0});

    // Each support moves along its own path, and both as fast along the body.
    const auto velocityOf = [&](Side side) { return speed / dot(paths[side], pose.tangent) * paths[side]; };
    vehicle.turning = (1 / (front - build.supports[Side::South].x)) *
                          cross(pose.tangent, velocityOf(Side::North) - velocityOf(Side::South)) -
                      twist * speed * pose.tangent;
    vehicle.body.spin = pose.localOf(vehicle.turning);
    vehicle.body.velocity =
        velocityOf(Side::North) + cross(vehicle.turning, pose.position - supports[Side::North]);
    return laid;
}

/// With its north anchor at `place`, and the others where the body, as a chord, puts them.
bool layVehicle(State& train, std::size_t index, const RailPlace& place, double speed,
                const Surroundings& around) {
    const Build& build = train.buildOf(index);
    const std::span<AnchorState> states = train.anchorsOf(index);
    const auto along = [&](std::size_t i) { return build.anchors[i].x - build.anchors[i].lead; };
    for (std::size_t i = 0; i < states.size(); ++i) {
        states[i] = {travel(around, place, along(i) - along(0), &train.trailed)};
    }
    const auto missOf = [&](std::size_t i) {
        const Frame rail = railAt(around.surfaces, states[i].place).frame;
        const Vec3 hinge = train.vehicles[index].body.pose.point({build.anchors[i].x, -build.comHeight, 0});
        return dot(hinge - rail.position, rail.tangent) - build.anchors[i].lead;
    };
    for (int fit = 0; fit < kFits; ++fit) {
        fitBody(train, index, speed, around);
        for (std::size_t i = 1; i < states.size(); ++i) {
            states[i].place = travel(around, states[i].place, missOf(i) - missOf(0));
        }
    }
    for (AxleState& wheel : train.axlesOf(index)) {
        wheel = {speed, wheel.distance};
    }
    return fitBody(train, index, speed, around);
}

Party partyOf(State& train, std::size_t index, Side side) {
    return {train.vehicles[index], train.buildOf(index), side};
}

bool layBehind(State& train, std::size_t index, double speed, const Surroundings& around) {
    const double distance =
        overhangOf(train.buildOf(index - 1), Side::South) + overhangOf(train.buildOf(index), Side::North);
    RailPlace place = travel(around, train.anchorsOf(index - 1).back().place, -distance, &train.trailed);
    const Party before = partyOf(train, index - 1, Side::South);
    bool laid = layVehicle(train, index, place, speed, around);
    for (int fit = 0; fit < kFits; ++fit) {
        const Clearance clearance = clearanceOf(before, partyOf(train, index, Side::North));
        const double surplus =
            before.end().coupler == Coupler::Coupled ? surplusOf(clearance) : clearance.gap;
        if (std::abs(surplus) < 1e-11) {
            break;
        }
        place = travel(around, place, surplus);
        laid = layVehicle(train, index, place, speed, around);
    }
    return laid;
}

/// Fills in what the joints store and bear, which is otherwise known only after a step.
void feelRails(State& train, std::size_t index, const Surroundings& around) {
    Ledger ledger;
    std::vector<Event> events;
    Contacts contacts;
    StepContext context{around, {&ledger, 1}, events, contacts};
    Vehicle& vehicle = train.vehicles[index];
    for (const Side side : kSides) {
        vehicle.joints[side] = {train.buildOf(index).supports[side].share *
                                train.buildOf(index).inertia.mass * around.environment.gravity};
    }
    holdOnRails(train, index, context);
    vehicle.wrench = {};
    for (AnchorState& anchor : train.anchorsOf(index)) {
        anchor.behind = 0;
    }
}

/// With the vehicle before it.
void joinUp(State& train, VehicleId id) {
    const std::size_t index = id.vehicle;
    End& front = train.vehicles[index - 1].ends[Side::South];
    End& back = train.vehicles[index].ends[Side::North];
    if (train.setup->articulated(index - 1)) {
        front.coupler = back.coupler = Coupler::Articulated;
    } else if (front.coupler == Coupler::Active && back.coupler == Coupler::Active) {
        front.coupler = back.coupler = Coupler::Coupled;
    }
    front.facing = back.facing = Facing::Vehicle;
    front.other = {id, Side::North};
    back.other = {{id.rider, id.vehicle - 1}, Side::South};
}

/// Whether it is clear of all that stands on the rails, but for a neighbour that it shares a wheelframe with.
bool isClear(const Fleet& fleet, VehicleId id, const Surfaces& surfaces) {
    const State& train = *fleet.trainAt(id.rider);
    const Vehicle& own = train.vehicles[id.vehicle];
    const Build& build = train.buildOf(id.vehicle);
    bool clear = std::ranges::none_of(surfaces.bufferStops(), [&](const Frame& stop) {
        const Vec3 at = own.body.pose.localOf(stop.position - own.body.pose.position);
        return std::abs(at.x - build.middle()) < build.stock.length / 2 && std::abs(at.z) < 1;
    });
    fleet.forEachVehicle([&](const Vehicle& other, const Build& theirs, VehicleId otherId) {
        const bool joined = std::ranges::any_of(
            own.ends.items, [&](const End& end) { return end.joined() && end.other.of == otherId; });
        clear = clear && (otherId == id || joined || other.isOffTheRails() ||
                          overlapOf(own, build, other, theirs) < 0.02);
    });
    return clear;
}

/// Lets go of whatever an end faces, unless they share a wheelframe.
void freeEnd(const Fleet& fleet, End& end) {
    if (end.coupler == Coupler::Articulated) {
        return;
    }
    for (End* each : {end.facing == Facing::Vehicle ? &fleet[end.other].end() : &end, &end}) {
        const bool hooked = each->coupler == Coupler::Coupled || each->coupler == Coupler::Released;
        *each = {.coupler = hooked ? Coupler::Active : each->coupler};
    }
}

bool findRoom(const Fleet& fleet, VehicleId id, const Surroundings& around) {
    constexpr int kMostMetres = 1000;
    State& train = *fleet.trainAt(id.rider);
    const std::size_t index = id.vehicle;
    const RailPlace left = train.anchorsOf(index).front().place;
    for (End& end : train.vehicles[index].ends.items) {
        freeEnd(fleet, end);
    }
    if (index > 0) {
        Vehicle& before = train.vehicles[index - 1];
        End& tail = before.ends[Side::South];
        const bool articulated = tail.coupler == Coupler::Articulated;
        if (before.motion == Motion::Railed && std::abs(before.speed()) < 0.1 &&
            tail.coupler != Coupler::Coupled) {
            freeEnd(fleet, tail);
            joinUp(train, id);
            if (layBehind(train, index, 0, around) && isClear(fleet, id, around.surfaces)) {
                if (tail.coupler == Coupler::Coupled) {
                    train.workedByHand.push_back({id, Side::North});
                }
                return true;
            }
            freeEnd(fleet, tail);
        }
        if (articulated) {
            return false;
        }
    }
    for (int attempt = 0; attempt < 2 * kMostMetres; ++attempt) {
        const int metres = attempt % 2 == 0 ? -attempt / 2 : attempt / 2;
        if (layVehicle(train, index, travel(around, left, metres), 0, around) &&
            isClear(fleet, id, around.surfaces)) {
            return true;
        }
    }
    return false;
}

/// The vehicles from this one on that share wheelframes, up to but not including the index returned.
std::size_t endOfSet(const State& train, std::size_t first) {
    while (train.setup->articulated(first)) {
        ++first;
    }
    return first + 1;
}

bool rerailSet(const Fleet& fleet, VehicleId first, const Surroundings& around) {
    State& train = *fleet.trainAt(first.rider);
    const std::size_t end = endOfSet(train, first.vehicle);
    std::vector<std::pair<State*, State>> before; // letting go changes its neighbours too
    fleet.forEachTrain([&](State& each, std::uint32_t) { before.emplace_back(&each, each); });
    for (std::size_t i = first.vehicle; i < end; ++i) {
        train.vehicles[i].motion = Motion::Derailed;
    }
    for (VehicleId id = first; id.vehicle < end; ++id.vehicle) {
        if (!findRoom(fleet, id, around)) {
            for (const auto& [each, copy] : before) {
                *each = copy;
            }
            return false;
        }
        train.vehicles[id.vehicle].motion = Motion::Railed;
    }
    for (std::size_t i = first.vehicle; i < end; ++i) {
        for (End& own : train.vehicles[i].ends.items) {
            own.stored = own.force = 0;
        }
        feelRails(train, i, around);
    }
    return true;
}

} // namespace

void layTrain(State& train, const StartingPoint& point) {
    const Surroundings& around = point.around;
    const double speed = point.velocity;
    for (std::size_t i = 0; i < train.vehicles.size(); ++i) {
        for (const Side side : kSides) {
            train.vehicles[i].ends[side].coupler =
                train.buildOf(i).readiness[side] == Readiness::Active ? Coupler::Active : Coupler::Passive;
        }
        if (i > 0) {
            joinUp(train, {static_cast<std::uint32_t>(point.body), static_cast<std::uint32_t>(i)});
        }
        const bool laid = i > 0
                              ? layBehind(train, i, speed, around)
                              : layVehicle(train, 0,
                                           travel(around, {train.head},
                                                  -overhangOf(train.buildOf(0), Side::North), &train.trailed),
                                           speed, around);
        if (!laid) {
            throw InputError(fmt::format("vehicle {} of this train has no rails under it; the train is "
                                         "{:.7g} m long, and s is where its north end stands",
                                         i + 1, train.setup->length),
                             "s");
        }
        feelRails(train, i, around);
    }
}

void rerail(const Fleet& fleet, std::size_t rider, const Surroundings& around) {
    State& train = *fleet.trainAt(rider);
    bool any = false;
    for (std::size_t i = 0; i < train.vehicles.size(); i = endOfSet(train, i)) {
        if (std::ranges::any_of(std::span(train.vehicles).subspan(i, endOfSet(train, i) - i),
                                &Vehicle::isOffTheRails)) {
            any = rerailSet(fleet, {static_cast<std::uint32_t>(rider), static_cast<std::uint32_t>(i)},
                            around) ||
                  any;
        }
    }
    if (any) { // it waits for a driver, with its brakes on
        workCab(fleet, rider, {.brake = 1});
        for (Vehicle& vehicle : train.vehicles) {
            vehicle.air.cylinder = 1;
        }
        train.trailed.clear();
        train.regroups = true;
        train.result = {};
    }
}

} // namespace trackyard::train
