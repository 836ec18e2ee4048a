#include "kinds/train/fleet.h"

#include "kinds/train/air_brake.h"
#include "kinds/train/automatic_driver.h"
#include "kinds/train/crashes.h"
#include "kinds/train/drivers.h"
#include "kinds/train/encounters.h"
#include "kinds/train/incidents.h"
#include "kinds/train/switching.h"

namespace trackyard::train {
namespace {

constexpr double kTrigger = 0.01;  ///< m between the buffers, at which two trigger spheres meet
constexpr double kRearmed = 0.3;   ///< m between them, after uncoupling
constexpr double kLeastBump = 0.1; ///< m/s; a softer touch is no event
constexpr Controls kFullBrake{.brake = 1};

void setBoth(const Fleet& fleet, EndId id, Coupler coupler) {
    End& end = fleet[id].end();
    end.coupler = fleet[end.other].end().coupler = coupler;
    fleet.trainAt(id.of.rider)->regroups = true;
}

void reportUncoupling(const Fleet& fleet, State& train, EndId id, StepContext& context) {
    report(context, train, id.of, EventType::Uncoupled,
           {id.side == Side::South ? "Uncoupled behind vehicle %1, at %2."
                                   : "Uncoupled ahead of vehicle %1, at %2.",
            {numberOf(id.of), speedOf(fleet[id.of])}});
}

void followScript(const Fleet& fleet, State& train, std::uint32_t rider, StepContext& context) {
    const std::vector<Cue>& cues = train.setup->spec.controls;
    for (; train.cuesDone < cues.size() && cues[train.cuesDone].time <= context.time + kStep / 2;
         ++train.cuesDone) {
        const Cue& cue = cues[train.cuesDone];
        cue.applyTo(train.scripted);
        const EndId id{{rider, static_cast<std::uint32_t>(cue.uncouple.value_or(1)) - 1}, Side::South};
        // A script that is edited in mid-run is read again from its start.
        const bool due = cue.time > context.time - kStep;
        if (cue.uncouple && due && !train.cab && fleet[id].end().coupler == Coupler::Coupled) {
            setBoth(fleet, id, Coupler::Released);
            reportUncoupling(fleet, train, id, context);
        }
    }
    const Controls scripted = train.result.outcome == Outcome::Finished ? kFullBrake : train.scripted;
    if (!train.drivesItself()) {
        train.controls = train.cab ? controlsOf(*train.cab, train.setup->speedLimit) : scripted;
    } else if (nearestTick(context.time) % kTicksPerDecision == 0) {
        driveAutomatically(fleet, train, rider, context);
    }
}

Controls controlsFor(const Fleet& fleet, const Vehicle& vehicle, const State& own, std::uint32_t rider) {
    if (vehicle.air.ventedAt || !vehicle.driver) {
        return {};
    }
    Controls controls = (*vehicle.driver == rider ? own : *fleet.trainAt(*vehicle.driver)).controls;
    controls.targetSpeed *= vehicle.sense;
    return controls;
}

void reportBoth(const Fleet& fleet, EndId id, EventType type, const Cause& cause, StepContext& context) {
    const VehicleId other = fleet[id].end().other.of;
    report(context, *fleet.trainAt(id.of.rider), id.of, type, cause);
    if (other.rider != id.of.rider) {
        report(context, *fleet.trainAt(other.rider), other, type, cause);
    }
}

void breakCoupling(const Fleet& fleet, EndId id, const Engagement& engagement, double strength,
                   StepContext& context) {
    if (fleet.trainAt(id.of.rider)->setup->spec.automaticBrake) {
        vent(fleet[id.of], context.time);
        vent(fleet[fleet[id].end().other.of], context.time);
    }
    const bool pulled = engagement.pull >= engagement.push;
    reportBoth(fleet, id, EventType::CouplingBroke,
               {pulled ? "The coupling at vehicle %1 was pulled with %2, and holds %3."
                       : "The coupling at vehicle %1 was pushed with %2, and holds %3.",
                {numberOf(id.of), forceFigure(pulled ? engagement.pull : engagement.push, strength),
                 forceFigure(strength, strength)}},
               context);
    setBoth(fleet, id, Coupler::Broken);
}

/// A drawbar that parts under load loses what it stored.
void loseDrawbar(const Party& a, const Party& b, Ledger& ledger) {
    const double stored = a.end().stored + b.end().stored;
    Vehicle first = a.vehicle;
    Vehicle second = b.vehicle;
    Ledger unused;
    engage({first, a.build, a.side}, {second, b.build, b.side}, unused);
    ledger.bookNet(Loss::Fracture, stored - 2 * first.ends[a.side].stored);
    a.end().stored = b.end().stored = first.ends[a.side].stored;
}

/// For two ends that are not coupled.
void meet(const Fleet& fleet, EndId id, const Party& b, const Engagement& engagement, StepContext& context) {
    End& own = fleet[id].end();
    const auto [gap, stretch] = engagement.clearance;
    const Figure closing{std::max(0.0, engagement.closing), Unit::MetrePerSecond};
    for (End* end : {&own, &b.end()}) {
        end->coupler = end->coupler == Coupler::Released && gap > kRearmed ? Coupler::Active : end->coupler;
    }
    if (!own.touching && gap <= kTrigger && closing.value > kCrashSpeed) {
        own.touching = true;
        setBoth(fleet, id, Coupler::Broken);
        for (const VehicleId each : {id.of, own.other.of}) {
            crash(*fleet.trainAt(each.rider), each,
                  {"Vehicle %1 met another at %2. Anything over %3 is a crash.",
                   {numberOf(each), closing, Figure{kCrashSpeed, Unit::MetrePerSecond}}},
                  closing.value, context);
        }
        return;
    }
    const bool railed = fleet[id.of].motion == Motion::Railed && b.vehicle.motion == Motion::Railed;
    const bool ready = railed && own.coupler == Coupler::Active && b.end().coupler == Coupler::Active;
    if (ready && gap <= kTrigger && stretch <= 1e-9) {
        setBoth(fleet, id, Coupler::Coupled);
        reportBoth(fleet, id, EventType::Coupled, {"Two active couplings met at %1.", {closing}}, context);
    } else if (!ready && !own.touching && gap <= 0 && closing.value > kLeastBump) {
        reportBoth(fleet, id, EventType::Collided, {"The buffers met at %1, and did not couple.", {closing}},
                   context);
    }
    own.touching = gap <= 0 || (own.touching && gap <= kRearmed);
}

void workEnd(const Fleet& fleet, State& train, EndId id, StepContext& context) {
    const Party a{train.vehicles[id.of.vehicle], train.buildOf(id.of.vehicle), id.side};
    End& end = a.end();
    const EndId other = end.other;
    if (end.facing == Facing::BufferStop) {
        const Engagement hit =
            engage(a, context.around.surfaces.bufferStops()[other.of.vehicle], context.ledgers[id.of.rider]);
        if (!std::exchange(end.touching, hit.clearance.gap <= 0) && end.touching &&
            hit.closing > kLeastBump) {
            report(context, train, id.of, EventType::Bumped,
                   {"Ran into the buffer stop at %1.", {Figure{hit.closing, Unit::MetrePerSecond}}});
            if (hit.closing > kCrashSpeed) {
                crash(
                    train, id.of,
                    {"Hit the buffer stop at %1. Anything over %2 is a crash.",
                     {Figure{hit.closing, Unit::MetrePerSecond}, Figure{kCrashSpeed, Unit::MetrePerSecond}}},
                    hit.closing, context);
            }
        }
        return;
    }
    State& theirs = other.of.rider == id.of.rider ? train : *fleet.trainAt(other.of.rider);
    const Party b{theirs.vehicles[other.of.vehicle], theirs.buildOf(other.of.vehicle), other.side};
    std::optional<Ledger> between; // two trains, which bear half each
    Ledger& ledger = &theirs == &train ? context.ledgers[id.of.rider] : between.emplace();
    if (end.coupler == Coupler::Released && end.taut) {
        loseDrawbar(a, b, ledger);
    }
    const Engagement engagement = engage(a, b, ledger);
    const double strength = std::min(a.build.stock.coupling.strength, b.build.stock.coupling.strength);
    if (!end.joined()) {
        meet(fleet, id, b, engagement, context);
    } else if (std::max(engagement.pull, engagement.push) > strength) {
        breakCoupling(fleet, id, engagement, strength, context);
        loseDrawbar(a, b, ledger);
    }
    if (between) {
        context.ledgers[id.of.rider].add(*between, 0.5);
        context.ledgers[other.of.rider].add(*between, 0.5);
    }
}

/// Returns whether any vehicle has a new target.
bool workVehicles(const Fleet& fleet, State& train, std::uint32_t rider, StepContext& context) {
    bool retargets = false;
    for (std::uint32_t i = 0; i < train.vehicles.size(); ++i) {
        Vehicle& vehicle = train.vehicles[i];
        const VehicleId id{rider, i};
        const Controls controls = controlsFor(fleet, vehicle, train, rider);
        retargets = retargets || controls.targetSpeed != vehicle.controls.targetSpeed;
        vehicle.controls = controls;
        for (const Side side : kSides) {
            const End& end = vehicle.ends[side];
            if (end.facing == Facing::BufferStop ||
                (end.facing == Facing::Vehicle && id.precedes(end.other.of))) {
                workEnd(fleet, train, {id, side}, context);
            }
        }
    }
    keepApart(fleet, train, rider, context);
    return retargets;
}

/// Trains of the same spec keep one Setup between them, so that a yard of loose wagons stays in the cache.
void shareSetups(const Fleet& fleet) {
    std::vector<std::shared_ptr<const Setup>> distinct;
    fleet.forEachTrain([&](State& train, std::uint32_t) {
        const auto same = std::ranges::find_if(distinct, [&](const auto& other) {
            return other->mass == train.setup->mass && other->spec == train.setup->spec;
        });
        train.setup = same == distinct.end() ? distinct.emplace_back(train.setup) : *same;
    });
}

} // namespace

std::optional<std::pair<std::size_t, std::size_t>> assemble(const Fleet& fleet, const Surroundings& around) {
    shareSetups(fleet);
    takeTrailed(fleet);
    std::vector<Ledger> unused(fleet.bodies.size());
    lookAround(fleet, around.surfaces, unused);
    fleet.forEachVehicle([&](Vehicle& vehicle, const Build& build, VehicleId id) {
        for (const Side side : kSides) {
            if (const End& end = vehicle.ends[side];
                end.facing == Facing::Vehicle && id.precedes(end.other.of)) {
                engage({vehicle, build, side}, fleet[end.other], unused[id.rider]);
            }
        }
    });
    fleet.forEachVehicle([](Vehicle& vehicle, const Build&, VehicleId) { vehicle.wrench = {}; });
    findDrivers(fleet);
    return findOverlap(fleet);
}

void couplerPrePass(const Fleet& fleet, StepContext& context, Tick tick) {
    const bool looks = tick % kTicksPerLook == 0;
    workSwitches(fleet, context, looks);
    bool regroups = false;
    fleet.forEachTrain([&](State& train, std::uint32_t rider) {
        for (const EndId id : train.workedByHand) {
            if (fleet[id].end().joined()) {
                report(context, train, id.of, EventType::Coupled,
                       {"Vehicle %1 was put back on the rails, and coupled up.", {numberOf(id.of)}});
            } else {
                reportUncoupling(fleet, train, id, context);
            }
        }
        train.workedByHand.clear();
        followScript(fleet, train, rider, context);
        regroups = regroups || train.regroups;
    });
    if (regroups) {
        findDrivers(fleet);
    }
    if (looks) {
        lookAround(fleet, context.around.surfaces, context.ledgers);
    }
    bool retargets = false;
    fleet.forEachTrain([&](State& train, std::uint32_t rider) {
        retargets = workVehicles(fleet, train, rider, context) || retargets;
    });
    if (looks) {
        workAirBrakes(fleet, context.time, secondsAt(kTicksPerLook));
    }
    if (looks || retargets) {
        govern(fleet);
    }
}

void workCoupling(const Fleet& fleet, EndId id) {
    Coupler& coupler = fleet[id].end().coupler;
    switch (coupler) {
    case Coupler::Coupled:
        setBoth(fleet, id, Coupler::Released);
        fleet.trainAt(id.of.rider)->workedByHand.push_back(id);
        break;
    case Coupler::Active: coupler = Coupler::Passive; break;
    case Coupler::Passive:
    case Coupler::Released: coupler = Coupler::Active; break;
    case Coupler::Broken:
    case Coupler::Articulated: break;
    }
}

void workCab(const Fleet& fleet, std::size_t rider, const Cab& cab) {
    State& train = *fleet.trainAt(rider);
    train.regroups = train.regroups || !train.cab;
    train.cab = cab;
    train.controls = controlsOf(cab, train.setup->speedLimit);
    train.result = train.result.outcome == Outcome::Stopped ? Result() : train.result;
    fleet.forEachVehicle([&](Vehicle& vehicle, const Build&, VehicleId) { // the driver charges the pipe again
        vehicle.air.ventedAt = vehicle.driver == rider ? std::nullopt : vehicle.air.ventedAt;
    });
}

} // namespace trackyard::train
