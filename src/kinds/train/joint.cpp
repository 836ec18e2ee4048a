// Each of a vehicle's two supports stands on a spring on each rail, and is held sideways by a third. The
// rails only push, so past a torque the inner wheels lift. A flange holds only so much, so past a force it
// climbs. With the support's mass m, k = m ω², a rail's squeeze d, and the shift y to the side,
//     Q = max(0, k d / 2 + c d′ / 2) on each rail,   Y = −k y − c y′,   |Y| ≤ (Y/Q) ΣQ
// The ratio Y/Q stands for Nadal's limit, (tan δ − μ) / (1 + μ tan δ) for a flange at the angle δ. See
// Marquis and Greif, Application of Nadal Limit in the Prediction of Wheel Climb Derailment, JRC2011-56064.
//
// Roll is measured against the mean of the anchors' frames, as if the wheelframes could twist freely against
// each other. A rigid body would lift a wheel on every ramp of cant.
#include "kinds/train/joint.h"

namespace trackyard::train {
namespace {

constexpr double kHalfGauge = kGauge / 2;
constexpr double kHeaveDamping = 0.35; ///< of critical
constexpr double kSideDamping = 0.5;
constexpr double kCurveResistance = 0.7; ///< m: 700 / R newtons for each kN
constexpr double kDeepestDrop = 0.03;    ///< m that wheels with nothing under them sink before they are lost

/// How far a support is from where the rails would have it.
struct Stray {
    double height = 0; ///< m
    double rising = 0; ///< m/s
    double side = 0;   ///< m to the right
    double sliding = 0;
    double inverseMass = 0; ///< 1/kg, of a deck
    bool carried = true;
};

/// Against the rails. It is positive when the right side is up.
struct Roll {
    double sine = 0;
    double cosine = 1;
    double rate = 0;  ///< rad/s
    double twist = 0; ///< rad/m, of the track
};

struct Survey {
    PerSide<Stray> strays;
    Roll roll;
    double curvature = 0; ///< 1/m, the mean of its size
};

template <bool AmongDecks>
Survey surveyOf(State& train, std::size_t index, const Surroundings& around,
                std::span<RailContact> contacts) {
    const Vehicle& vehicle = train.vehicles[index];
    const Build& build = train.buildOf(index);
    const Frame& pose = vehicle.body.pose;
    const std::span<AnchorState> states = train.anchorsOf(index);
    PerSide<Stray> strays;
    Roll roll;
    double curvature = 0;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const Anchor& anchor = build.anchors[i];
        AnchorState& state = states[i];

        advance(around, state.place, state.behind, train.trailed);
        const CurvePoint rail = railAt(around.surfaces, state.place);
        const Footprint under =
            AmongDecks ? footprintOf(around, state.place, rail.frame, axlesUnder(*train.setup, index, anchor))
                       : Footprint{{}, hasRails(around.surfaces, state.place.at) ? 1.0 : 0.0};

        const Vec3 arm = anchor.x * pose.tangent - build.comHeight * pose.normal;
        const Vec3 offset = rail.frame.localOf(pose.position + arm - rail.frame.position);
        const Vec3 velocity = rail.frame.localOf(vehicle.velocityAt(arm));
        state.behind = offset.x - anchor.lead + kStep * velocity.x;

        // The hinge's own path rises and veers by this much against the anchor's frame.
        const double slope =
            anchor.lead * rail.normalCurvature + train.laneOffset * rail.twist + under.mean.slope;
        const double veer = anchor.lead * rail.sideCurvature;
        RailContact& contact = contacts[i];
        contact.arm = arm;
        contact.up = rail.frame.normal - slope * rail.frame.tangent;
        contact.right = rail.frame.binormal - veer * rail.frame.tangent;
        if (AmongDecks) {
            contact.rail = rail.frame;
            contact.laid = under.laid;
        }
#pragma GCC unroll 2
        for (const Side side : kSides) {
            const double weight = anchor.weights[side];
            Stray& stray = strays[side];
            stray.height += weight * (offset.y - under.mean.rise);
            stray.rising += weight * (velocity.y - slope * velocity.x - under.mean.speed);
            stray.side += weight * (offset.z - train.laneOffset);
            stray.sliding += weight * (velocity.z - veer * velocity.x);
            stray.inverseMass = AmongDecks ? stray.inverseMass + weight * weight * under.mean.inverseMass : 0;
            stray.carried = stray.carried && (under.laid > 0 || weight < anchor.weights[opposite(side)]);
        }
        roll.sine += anchor.share * dot(pose.binormal, rail.frame.normal);
        roll.twist += anchor.share * rail.twist;
        curvature += anchor.share * std::abs(rail.sideCurvature);
    }
    roll.cosine = std::sqrt(std::max(0.0, 1 - roll.sine * roll.sine));
    roll.rate = -vehicle.body.spin.x - roll.twist * vehicle.speed();
    return {strays, roll, curvature};
}

/// What the rails do to one support.
struct Reaction {
    WheelRailJoint joint;
    double torque = 0; ///< N·m that raises the right side
    double stored = 0; ///< J
    double power = 0;  ///< W lost
};

Reaction reactionAt(const Build& build, Side side, const Stray& stray, const Roll& roll, double lastLoad) {
    const Support& support = build.supports[side];
    const double mass = support.share * build.inertia.mass;
    const double stiffness = mass * kJointFrequency * kJointFrequency;
    const double damping = 2 * kHeaveDamping * mass * kJointFrequency;

    // The left wheels and the right.
    const double lift = kHalfGauge * roll.sine;
    const double lifting = kHalfGauge * roll.cosine * roll.rate;
    const std::array squeezes{kPreload - stray.height + lift, kPreload - stray.height - lift};
    const std::array rates{lifting - stray.rising, -lifting - stray.rising};
    const bool bothDown = support.captive || std::min(squeezes[0], squeezes[1]) > 0;
    const double steadying = bothDown ? support.share * build.rollDamping * roll.rate * (1 / kGauge) : 0;
    std::array<double, 2> springs{};
    std::array<double, 2> loads{};
#pragma GCC unroll 2
    for (std::size_t i = 0; i < 2; ++i) {
        if (stray.carried && (support.captive || squeezes[i] > 0)) {
            springs[i] = stiffness / 2 * squeezes[i];
            const double load = springs[i] + damping / 2 * rates[i] + (i == 0 ? steadying : -steadying);
            loads[i] = support.captive ? load : std::max(0.0, load);
        }
    }
    if (const double total = loads[0] + loads[1]; stray.inverseMass > 0 && total > 0) {
        // A light deck gives way within the step, which takes off some of any change in the force.
        const double giving = 2 * kStep * (damping + kStep * stiffness) * stray.inverseMass;
        const double factor = (1 + giving * lastLoad / total) / (1 + giving);
        loads = {factor * loads[0], factor * loads[1]};
    }
    const double load = loads[0] + loads[1];

    // When it tips, it is the lower wheels that stay against their rail.
    const double leverage = kHalfGauge * std::abs(roll.sine);
    const double shift = stray.side + std::copysign(kHalfGauge * (1 - roll.cosine), roll.sine);
    const double shifting = stray.sliding + leverage * roll.rate;
    const double ratio = build.stock.derailing.flangeRatio;
    const bool unlimited = support.captive && stray.carried;
    const double most = unlimited ? kInfinity : ratio * load;
    const double wanted = -stiffness * shift - 2 * kSideDamping * mass * kJointFrequency * shifting;
    const double push = std::clamp(wanted, -most, most);
    // The part of that which stores energy: a spring, and then the ramp of the flange under the standing
    // load.
    const double ramp = unlimited ? kInfinity : ratio * kPreload;
    const double elastic = std::clamp(shift, -ramp, ramp);

    const double used = std::max(ratio * std::abs(loads[0] - loads[1]), std::abs(wanted));
    return {{load, push, used < ratio * load ? used / (ratio * load) : 1},
            (loads[1] - loads[0]) * kHalfGauge * roll.cosine + push * leverage,
            (springs[0] * squeezes[0] + springs[1] * squeezes[1]) / 2 +
                stiffness * elastic * (shift - elastic / 2),
            (loads[0] - springs[0]) * rates[0] + (loads[1] - springs[1]) * rates[1] -
                (push + stiffness * elastic) * shifting};
}

/// For a support whose joint has given way. It adds how far it has gone to the danger.
[[gnu::noinline]] Derailment judge(const Build& build, Side side, const Stray& stray, const Roll& roll,
                                   WheelRailJoint& joint) {
    if (!stray.carried && stray.height < -kDeepestDrop) {
        return Derailment::RanOut;
    }
    if (build.supports[side].captive) {
        return Derailment::None;
    }
    const DerailingLimits& limits = build.stock.derailing;
    const double tilt = std::atan2(std::abs(roll.sine), roll.cosine);
    const double gone = std::max(std::hypot(std::max(0.0, stray.height), stray.side) / limits.distance,
                                 tilt / radians(limits.angle));
    joint.danger += std::min(1.0, gone);
    if (gone < 1) {
        return Derailment::None;
    }
    if (kHalfGauge * std::abs(roll.sine) > std::max(stray.height, std::abs(stray.side)) / 2) {
        return Derailment::Tipped;
    }
    return std::abs(stray.side) > stray.height ? Derailment::Climbed : Derailment::Lifted;
}

void loadDeck(const RailContact& railContact, const AnchorState& anchor, std::span<const Axle> axles,
              StepContext& context) {
    for (const Axle& axle : axles) {
        if (const auto head = railHeadAt(context.around, anchor.place, railContact.rail, axle.offset);
            head && head->contactPoint) {
            context.contacts.loads.push_back(
                {*head->contactPoint, -anchor.load * axle.share / railContact.laid *
                                          railContact.rail.direction({-head->slope, 1, 0})});
        }
    }
}

/// A wheelframe that is shared bears a neighbour's load as well.
void tellHosts(State& train, std::size_t index) {
    const Build& build = train.buildOf(index);
    if (build.borrows(Side::North)) {
        train.anchorsOf(index - 1).back().guestLoad = train.anchorsOf(index).front().load;
    }
    if (build.borrows(Side::South)) {
        train.anchorsOf(index + 1).front().guestLoad = train.anchorsOf(index).back().load;
    }
}

/// It is compiled twice, as most railways have no bridge and this is half of a train's cost.
template <bool AmongDecks>
[[gnu::flatten]] Held hold(State& train, std::size_t index, StepContext& context) {
    Vehicle& vehicle = train.vehicles[index];
    const Build& build = train.buildOf(index);
    const std::span<RailContact> contacts = context.contacts.rails;
    const Survey survey = surveyOf<AmongDecks>(train, index, context.around, contacts);
    Held held{.curvature = survey.curvature};
    double torque = 0;
    vehicle.stored = 0;
    vehicle.tilt = survey.roll.sine;
#pragma GCC unroll 2
    for (const Side side : kSides) {
        WheelRailJoint& joint = vehicle.joints[side];
        const Reaction reaction = reactionAt(build, side, survey.strays[side], survey.roll, joint.load);
        joint = reaction.joint;
        torque += reaction.torque;
        vehicle.stored += reaction.stored;
        context.ledger().bookNet(Loss::Damping, kStep * reaction.power);
        held.curveResistance += kCurveResistance * survey.curvature * std::abs(joint.load);
        if (joint.danger >= 1) {
            held.derailment =
                std::max(held.derailment, judge(build, side, survey.strays[side], survey.roll, joint));
        }
    }
    const Vec3 north = vehicle.body.pose.tangent;
    vehicle.wrench = {vehicle.wrench.force - torque * survey.roll.twist * north,
                      vehicle.wrench.torque - torque * north};

    const std::span<AnchorState> states = train.anchorsOf(index);
    const auto& [front, back] = vehicle.joints.items;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const Anchor& anchor = build.anchors[i];
        const RailContact& railContact = contacts[i];
        const auto [ofFront, ofBack] = anchor.weights.items;
        states[i].load = ofFront * front.load + ofBack * back.load;
        vehicle.wrench.add(railContact.arm,
                           states[i].load * railContact.up +
                               (ofFront * front.side + ofBack * back.side) * railContact.right);
        if (AmongDecks && railContact.laid > 0) {
            loadDeck(railContact, states[i], axlesUnder(*train.setup, index, anchor), context);
        }
    }
    tellHosts(train, index);
    return held;
}

} // namespace

std::span<const Axle> axlesUnder(const Setup& setup, std::size_t vehicle, const Anchor& anchor) {
    const Build& own = setup.buildOf(vehicle);
    if (anchor.axles > 0) {
        return own.axlesOf(anchor);
    }
    const bool atNorth = &anchor == &own.anchors.front();
    const Build& host = setup.buildOf(atNorth ? vehicle - 1 : vehicle + 1);
    return host.axlesOf(host.outermost(atNorth ? Side::South : Side::North));
}

Footprint footprintOf(const Surroundings& around, const RailPlace& place, const Frame& frame,
                      std::span<const Axle> axles) {
    Footprint all;
    RailHead& mean = all.mean;
    for (const Axle& axle : axles) {
        if (const std::optional<RailHead> head = railHeadAt(around, place, frame, axle.offset)) {
            all.laid += axle.share;
            mean = {mean.rise + axle.share * head->rise, mean.slope + axle.share * head->slope,
                    mean.speed + axle.share * head->speed, std::max(mean.inverseMass, head->inverseMass)};
        }
    }
    if (all.laid > 0) {
        mean = {mean.rise / all.laid, mean.slope / all.laid, mean.speed / all.laid, mean.inverseMass};
    }
    return all;
}

Held holdOnRails(State& train, std::size_t index, StepContext& context) {
    if (const std::size_t anchors = train.buildOf(index).anchors.size();
        context.contacts.rails.size() < anchors) {
        context.contacts.rails.resize(anchors);
    }
    return context.around.decks.empty() ? hold<false>(train, index, context)
                                        : hold<true>(train, index, context);
}

} // namespace trackyard::train
