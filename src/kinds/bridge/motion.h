// The parts of a bridge's step. Contacts act as forces, which are added to the nodes' before those move.
#pragma once

#include "core/tick.h"
#include "kinds/bridge/state.h"
#include "physics/context.h"

namespace trackyard::bridge {

/// One sub-step, with the forces on the nodes gathered so far.
struct SubStepContext {
    State& bridge;
    SubStep subStep;
    double start = 0; ///< s from the start of the step

    /// What a node's velocity will be if no more force comes.
    Vec2 nextVelocity(std::size_t node) const {
        const Vec2 force = bridge.forces[node] - Vec2{0, bridge.masses[node].y * subStep.gravity};
        return (1 - subStep.massDamping) * bridge.velocities[node] +
               subStep.duration *
                   Vec2{bridge.inverseMasses[node].x * force.x, bridge.inverseMasses[node].y * force.y};
    }
    /// Shares a force between the joints of a plank.
    void addLoad(const ContactPoint& contactPoint, Vec2 force) const {
        const std::vector<std::size_t>& joints = bridge.setup->road.nodes;
        const auto add = [&](std::size_t joint, Vec2 share) {
            bridge.forces[joints[joint]] = bridge.forces[joints[joint]] + share;
            bridge.traffic[joint] = bridge.traffic[joint] + (subStep.duration / kStep) * share;
        };
        add(contactPoint.plank, (1 - contactPoint.fraction) * force);
        add(contactPoint.plank + 1, contactPoint.fraction * force);
    }
};

/// A push (N) out of a plank's face, as a load on its member.
PointLoad pointLoadOf(const Setup& setup, const ContactPoint& contactPoint, double push);

/// Moves the point masses of a deck through the sub-step, and adds their forces to its joints.
void carry(const SubStepContext& now, const Deck& deck, std::span<ImplicitContact> contacts,
           std::span<Ledger> ledgers);
/// Stops the nodes that would go through the floor, which is at this y, without a bounce and with friction.
void meetFloor(const SubStepContext& now, double floor, Ledger& ledger);

/// Splits each member that is past its limit, reports it, and shortens the sub-steps if the lighter nodes
/// need that. Returns whether there was one.
bool breakOverloaded(State& bridge, const Deck& deck, StepContext& context, double time);
/// At the end of a step: the same for what the kernels do not see, which is the bending under a load between
/// joints, and whatever happens out of the plane. `utilisation` is the greatest that they saw.
void breakBent(State& bridge, const Deck& deck, StepContext& context, double utilisation);

/// The kinetic energy (J) of the belly and the ripple of a spring in a frame, from their rates before and
/// after the next kick.
double bulgingEnergy(const State& bridge, std::size_t spring, const Flexure& flexure);

/// The greatest 2 Σk / m of any node (1/s²). No mode has a greater ω².
double fastestSquare(const State& bridge);
/// The greatest β (s) that its dashpots can have. A sub-step h is stable while (h ω)² (1 + 2 β / h) < 4.
double mostStiffnessDamping(const State& bridge);

} // namespace trackyard::bridge
