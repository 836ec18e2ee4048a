#include "kinds/bridge/bridge.h"

#include "core/tick.h"
#include "kinds/bridge/motion.h"

#include <algorithm>

namespace trackyard::bridge {
namespace {

constexpr double kFastest = 200; ///< m/s; a faster node is stopped a sub-step late, just under the floor
/// How far a roller goes before it drops off its seat, as a share of the bridge's size.
constexpr double kSeatWidth = 0.1;

bool stands(const State& bridge) {
    return bridge.fractures.empty() && bridge.setup->mode.frequency > 0;
}

double massDampingAt(const State& bridge, double time) {
    if (stands(bridge)) {
        return bridge.setup->massDamping;
    }
    return isFalling(bridge, time) ? 0 : bridge.setup->lateMassDamping;
}

void setLoads(State& bridge, double time) {
    for (auto& [index, force] : bridge.loads) {
        const Node& node = bridge.structure().spec.nodes[index];
        force.y =
            node.load.y +
            (node.shakeForce == 0 ? 0 : node.shakeForce * std::sin(2 * kPi * node.shakeFrequency * time));
    }
}

/// Σ load · deflection. Its change over a step is the loads' work.
double reachOfLoads(const State& bridge) {
    double sum = 0;
    for (const auto& [node, force] : bridge.loads) {
        sum += dot(force, bridge.deflectionOf(node));
    }
    return sum;
}

/// A load is a force without a mass, and would drive a loose scrap ever faster. A roller would slide on
/// through the air.
void letGo(State& bridge, const Deck& deck) {
    const Structure& structure = bridge.structure();
    std::erase_if(bridge.loads, [&](const NodalLoad& load) {
        return !bridge.fractures.empty() &&
               norm(bridge.deflectionOf(load.node)) > kSeatWidth * structure.size();
    });
    for (std::size_t i = 0; i < structure.masses.size() && (deck.planks() > 0 || !bridge.fractures.empty());
         ++i) {
        if (Vec2& inverseMass = bridge.inverseMasses[i];
            inverseMass.y != inverseMass.x &&
            std::abs(bridge.deflectionOf(i).x) > kSeatWidth * structure.size()) {
            inverseMass.y = inverseMass.x;
        }
    }
}

void addContacts(const SubStepContext& now, const Deck& deck, StepContext& context) {
    for (const auto& [node, force] : now.bridge.loads) {
        now.bridge.forces[node] = now.bridge.forces[node] + force;
    }
    for (const auto& [contactPoint, force] : context.contacts.loads) {
        if (contactPoint.deck == deck.index) {
            now.addLoad(contactPoint, deck.partOf(force));
        }
    }
    carry(now, deck, context.contacts.implicit, context.ledgers);
    const double floor = context.around.environment.floor - deck.frame.position.y;
    if (now.bridge.lowest < floor + kFastest * now.subStep.duration) {
        meetFloor(now, floor, context.ledger());
    }
}

} // namespace

StepHealth step(State& bridge, StepContext& context) {
    const Deck& deck = context.around.decks[bridge.deck];
    setLoads(bridge, context.time + kStep / 2);
    std::ranges::fill(bridge.traffic, Vec2{});
    const double reachBefore = reachOfLoads(bridge);
    SubStepContext now{bridge, {kStep / bridge.subSteps, context.around.environment.gravity}};
    double& h = now.subStep.duration;
    now.subStep.massDamping = h * massDampingAt(bridge, context.time);
    double loss = 0;
    for (int left = bridge.subSteps; left > 0; --left) {
        SpringWork work =
            addSpringForces(bridge.kernel, bridge.springs, bridge.nodes(), bridge.stiffnessDamping / h);
        if (work.overloaded) { // the rest of the step is divided afresh, and the forces are found again
            loss += work.loss;
            breakOverloaded(bridge, deck, context, context.time + now.start);
            left =
                std::max(left, static_cast<int>(std::ceil((1 - now.start / kStep) * bridge.subSteps - 1e-9)));
            h = (kStep - now.start) / left;
            now.subStep.massDamping = 0;
            std::ranges::fill(bridge.forces, Vec2{});
            work =
                addSpringForces(bridge.kernel, bridge.springs, bridge.nodes(), bridge.stiffnessDamping / h);
        }
        addContacts(now, deck, context);
        const Moved moved = move(bridge.kernel, bridge.nodes(), now.subStep);
        bridge.lowest = moved.lowest;
        loss += work.loss + moved.loss;
        now.start += h;
    }
    context.ledger().bookNet(Loss::Damping, loss);
    context.ledger().input += reachOfLoads(bridge) - reachBefore;
    if (!stands(bridge)) {
        letGo(bridge, deck);
    }
    return std::isfinite(loss) ? StepHealth::Sound : StepHealth::Diverged;
}

void show(const State& bridge, Deck& deck) {
    const auto& [nodes, members] = bridge.setup->road;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        deck.joints[i] = {bridge.positions[nodes[i]], bridge.velocities[nodes[i]],
                          bridge.inverseMasses[nodes[i]].x};
    }
    for (std::size_t i = 0; i < members.size() && !bridge.fractures.empty(); ++i) {
        deck.intact[i] = !bridge.broken[members[i]];
    }
}

// The velocities are half a sub-step behind the places. What semi-implicit Euler keeps is ½ m v₋·v₊, from the
// velocities before and after the next kick, which is ½ m v₋² plus half a sub-step of the forces' power.
Energy energy(const State& bridge, const Surroundings& around) {
    const Deck& deck = around.decks[bridge.deck];
    const double gravity = around.environment.gravity;
    Energy all;
    double power = 0;
    for (std::size_t i = 0; i < bridge.positions.size(); ++i) {
        const double mass = bridge.masses[i].y;
        all.kinetic += mass / 2 * dot(bridge.velocities[i], bridge.velocities[i]);
        all.potential += mass * gravity * (deck.frame.position.y + bridge.positions[i].y);
        power -= mass * gravity * bridge.velocities[i].y;
    }
    for (const auto& [node, force] : bridge.loads) {
        power += dot(force, bridge.velocities[node]);
    }
    for (std::size_t i = 0; i < bridge.springCount(); ++i) {
        const Spring spring = springAt(bridge, i);
        const auto [from, to] = spring.ends;
        const Vec2 chord = bridge.positions[to] - bridge.positions[from];
        const double force = spring.forceAt(norm(chord));
        all.elastic += force * force / (2 * spring.stiffness);
        power -= force * dot(bridge.velocities[to] - bridge.velocities[from], chord) / (norm(chord) + 1e-100);
    }
    all.kinetic = std::max(0.0, all.kinetic + kStep / bridge.subSteps / 2 * power);
    all.potential += all.elastic;
    return all;
}

Vec2 reactionAt(const State& bridge, std::size_t node, double gravity) {
    if (bridge.inverseMasses[node].y > 0) {
        return {};
    }
    Vec2 force{0, -bridge.masses[node].y * gravity};
    for (const NodalLoad& load : bridge.loads) {
        force = force + (load.node == node ? load.force : Vec2{});
    }
    for (std::size_t i = 0; i < bridge.springCount(); ++i) {
        if (const Spring spring = springAt(bridge, i); spring.ends.from == node || spring.ends.to == node) {
            const Vec2 away =
                bridge.positions[spring.ends.from + spring.ends.to - node] - bridge.positions[node];
            force = force + (spring.forceAt(norm(away)) / (norm(away) + 1e-100)) * away;
        }
    }
    const std::vector<std::size_t>& joints = bridge.setup->road.nodes;
    if (const auto joint = std::ranges::find(joints, node); joint != joints.end()) {
        force = force + bridge.traffic[static_cast<std::size_t>(joint - joints.begin())];
    }
    return {bridge.inverseMasses[node].x > 0 ? 0 : 0 - force.x, 0 - force.y};
}

bool isFalling(const State& bridge, double time) {
    return !stands(bridge) &&
           time < (bridge.fractures.empty() ? 0 : bridge.fractures.back().time) + bridge.setup->fallTime;
}

std::size_t bytesOf(const State& bridge) {
    return 5 * bridge.positions.size() * sizeof(Vec2) + bridge.springs.size() * sizeof(SpringBlock) +
           bridge.fractures.size() * sizeof(Fracture);
}

void addToHash(const State& bridge, Hasher& hasher) {
    hasher.add(bridge.subSteps, bridge.stiffnessDamping, bridge.loads.size());
    for (std::size_t i = 0; i < bridge.positions.size(); ++i) {
        hasher.add(bridge.positions[i], bridge.velocities[i], bridge.inverseMasses[i]);
    }
    for (const SpringBlock& block : bridge.springs) {
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            hasher.add(block.stiffness[lane], block.stretch[lane], block.damping[lane]);
        }
    }
    for (const Fracture& fracture : bridge.fractures) {
        hasher.add(fracture.member, fracture.time);
    }
}

} // namespace trackyard::bridge
