#include "core/tick.h"
#include "kinds/bridge/motion.h"

#include <algorithm>

namespace trackyard::bridge {
namespace {

/// Moves `mass` from a node to a new one at `place`, with the same velocity, so that momentum is kept.
void addTip(State& bridge, std::size_t node, Vec2 place, double mass) {
    const double left = bridge.masses[node].y - mass;
    bridge.masses[node] = {left, left};
    bridge.inverseMasses[node] = {bridge.inverseMasses[node].x > 0 ? 1 / left : 0,
                                  bridge.inverseMasses[node].y > 0 ? 1 / left : 0};
    const Vec2 velocity = bridge.velocities[node];
    bridge.positions.push_back(place);
    bridge.velocities.push_back(velocity);
    bridge.forces.emplace_back();
    bridge.masses.push_back({mass, mass});
    bridge.inverseMasses.push_back({1 / mass, 1 / mass});
}

/// The halves are slack, and what the member had stored is lost.
void split(State& bridge, std::size_t member, double time, Ledger& ledger) {
    const Element& element = bridge.structure().elements[member];
    const auto [from, to] = element.ends;
    const double force = bridge.forceIn(member);
    const Vec2 middle = mix(bridge.positions[from], bridge.positions[to], 0.5);
    const std::size_t tip = bridge.positions.size();
    addTip(bridge, from, middle, element.mass / 4);
    addTip(bridge, to, middle, element.mass / 4);

    // Half the stiffness, or less if even that would need shorter sub-steps: nothing hangs on a half but its
    // own tip.
    const double fastest = 0.9 * kMostPhase * bridge.subSteps / kStep;
    Spring half{{from, tip},
                norm(middle - bridge.positions[from]),
                std::min(element.stiffness / 2, element.mass / 8 * fastest * fastest)};
    putSpring(bridge, member, half);
    half.ends = {to, tip + 1};
    putSpring(bridge, bridge.springCount(), half);
    bridge.broken[member] = true;
    bridge.fractures.push_back({member, tip, time, force, middle});
    ledger.book(Loss::Fracture, force * force / (2 * element.stiffness));
}

} // namespace

void breakOverloaded(State& bridge, const Deck& deck, StepContext& context, double time) {
    const std::vector<Element>& elements = bridge.structure().elements;
    const auto utilisation = [&](std::size_t member) {
        return elements[member].utilisation(bridge.forceIn(member));
    };
    std::vector<std::size_t> members;
    for (std::size_t i = 0; i < elements.size(); ++i) {
        if (utilisation(i) > 1) {
            members.push_back(i);
        }
    }
    std::ranges::stable_sort(members, std::greater(), utilisation);
    for (const std::size_t member : members) {
        split(bridge, member, time, context.ledger());
        const Fracture& fracture = bridge.fractures.back();
        context.events.push_back({.time = time,
                                  .body = context.body,
                                  .type = EventType::Broke,
                                  .position = deck.point(fracture.at),
                                  .cause = whyItBreaks(elements[member], fracture.force),
                                  .part = member,
                                  .failure = elements[member].failureUnder(fracture.force)});
    }
    bridge.subSteps = std::max(bridge.subSteps, static_cast<int>(subStepsFor(fastestSquare(bridge))));
    bridge.stiffnessDamping = std::min(bridge.stiffnessDamping, mostStiffnessDamping(bridge));
}

double fastestSquare(const State& bridge) {
    std::vector<double> sums(bridge.positions.size());
    for (std::size_t i = 0; i < bridge.springCount(); ++i) {
        const Spring spring = springAt(bridge, i);
        sums[spring.ends.from] += spring.stiffness;
        sums[spring.ends.to] += spring.stiffness;
    }
    double greatest = 0;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        greatest = std::max(greatest, 2 * sums[i] * bridge.inverseMasses[i].x);
    }
    return greatest;
}

double mostStiffnessDamping(const State& bridge) {
    const double h = kStep / bridge.subSteps;
    return h / 2 * (3.9 / std::max(h * h * fastestSquare(bridge), 1e-12) - 1);
}

} // namespace trackyard::bridge
