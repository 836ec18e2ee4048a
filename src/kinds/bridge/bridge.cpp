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
        for (const NodalLoad& share : bridge.setup->test.extra) {
            force.y += share.node == index ? testLoadAt(bridge, time) * share.force.y : 0;
        }
    }
}

/// What has stood between the joints in this step bends the members in the next. Riders keep to the straight
/// planks, so the work of that bending is booked as put in.
void noteStanding(State& bridge, const Deck& deck, const StepContext& context) {
    const Setup& setup = *bridge.setup;
    const std::vector<PointLoad> before = std::exchange(bridge.standing, setup.test.points);
    for (PointLoad& point : bridge.standing) {
        point.force *= testLoadAt(bridge, context.time + kStep);
    }
    for (const auto& [contactPoint, force] : context.contacts.loads) {
        if (contactPoint.deck == deck.index) {
            bridge.standing.push_back(pointLoadOf(
                setup, contactPoint, dot(deck.partOf(force), deck.plank(contactPoint.plank).normal())));
        }
    }
    for (const ImplicitContact& contact : context.contacts.implicit) {
        if (contact.contactPoint.deck == deck.index) {
            bridge.standing.push_back(pointLoadOf(setup, contact.contactPoint, -contact.impulse.y / kStep));
        }
    }
    const double gravity = context.around.environment.gravity;
    const bool reweighed = std::exchange(bridge.gravity, gravity) != gravity;
    if (bridge.beams.empty()) {
        return;
    }
    for (std::size_t i = 0; reweighed && i < bridge.broken.size(); ++i) {
        loadBeam(bridge, i);
    }
    for (const std::vector<PointLoad>* points : {&before, &std::as_const(bridge.standing)}) {
        for (std::size_t i = 0; i < points->size(); ++i) {
            if (i == 0 || (*points)[i].member != (*points)[i - 1].member) {
                loadBeam(bridge, (*points)[i].member);
            }
        }
    }
}

/// `duration` (s) is that of the sub-step.
SpringWork addMemberForces(State& bridge, double duration) {
    const double damping = bridge.stiffnessDamping / duration;
    return bridge.beams.empty() ? addSpringForces(bridge.kernel, bridge.springs, bridge.nodes(), damping)
                                : addBeamForces(bridge.kernel, bridge.springs, bridge.beams, bridge.nodes(),
                                                bridge.turning, damping, duration);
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

double testLoadAt(const State& bridge, double time) {
    const double rising = bridge.fractures.empty() ? time : bridge.fractures.front().time;
    return bridge.loads.empty() ? 0 : bridge.structure().spec.test.rate.value_or(0) * rising;
}

PointLoad pointLoadOf(const Setup& setup, const ContactPoint& contactPoint, double push) {
    const std::size_t member = setup.road.members[contactPoint.plank];
    const bool forwards = setup.structure.elements[member].ends.from == setup.road.nodes[contactPoint.plank];
    return {member, forwards ? contactPoint.fraction : 1 - contactPoint.fraction, forwards ? push : -push};
}

StepHealth step(State& bridge, StepContext& context) {
    const Deck& deck = context.around.decks[bridge.deck];
    setLoads(bridge, context.time + kStep / 2);
    std::ranges::fill(bridge.traffic, Vec2{});
    const double reachBefore = reachOfLoads(bridge);
    SubStepContext now{bridge, {kStep / bridge.subSteps, context.around.environment.gravity}};
    double& h = now.subStep.duration;
    now.subStep.massDamping = h * massDampingAt(bridge, context.time);
    double loss = 0;
    double input = 0;
    double utilisation = 0;
    for (int left = bridge.subSteps; left > 0; --left) {
        SpringWork work = addMemberForces(bridge, h);
        if (work.overloaded && breakOverloaded(bridge, deck, context, context.time + now.start)) {
            // The rest of the step is divided afresh, and the forces are found again.
            loss += work.loss;
            input += work.input;
            left =
                std::max(left, static_cast<int>(std::ceil((1 - now.start / kStep) * bridge.subSteps - 1e-9)));
            h = (kStep - now.start) / left;
            now.subStep.massDamping = 0;
            std::ranges::fill(bridge.forces, Vec2{});
            std::ranges::fill(bridge.turning.torques, 0);
            work = addMemberForces(bridge, h);
        }
        addContacts(now, deck, context);
        const Moved moved = move(bridge.kernel, bridge.nodes(), now.subStep);
        bridge.lowest = moved.lowest;
        loss += work.loss + moved.loss + (bridge.beams.empty() ? 0 : turn(bridge.turning, now.subStep));
        input += work.input;
        utilisation = work.utilisation;
        now.start += h;
    }
    context.ledger().bookNet(Loss::Damping, loss);
    context.ledger().input += input + reachOfLoads(bridge) - reachBefore;
    noteStanding(bridge, deck, context);
    if (std::isfinite(loss)) {
        breakBent(bridge, deck, context, utilisation);
    }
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
        const Flexure flexure = bridge.flexureOf(i);
        all.elastic += flexure.force * flexure.force / (2 * spring.stiffness);
        power -= dot(flexure.pull(), bridge.velocities[to] - bridge.velocities[from]);
        if (!bridge.beams.empty()) {
            const Vec2 torques = flexure.endTorques();
            all.elastic += flexure.bendingEnergy();
            all.kinetic += bulgingEnergy(bridge, i, flexure);
            power -= torques.x * bridge.turning.spins[from] + torques.y * bridge.turning.spins[to];
        }
    }
    for (std::size_t i = 0; i < bridge.turning.spins.size(); ++i) {
        all.kinetic += bridge.turning.inertias[i] * bridge.turning.spins[i] * bridge.turning.spins[i] / 2;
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
            force = force + (spring.ends.from == node ? 1.0 : -1.0) * bridge.flexureOf(i).pull();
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
           bridge.beams.size() * sizeof(BeamBlock) + 6 * bridge.turning.spins.size() * sizeof(double) +
           bridge.proven.size() * sizeof(Interval) + bridge.fractures.size() * sizeof(Fracture);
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
    for (std::size_t i = 0; i < bridge.turning.spins.size(); ++i) {
        hasher.add(bridge.turning.facings[i], bridge.turning.spins[i]);
    }
    for (std::size_t i = 0; i < kLanes * bridge.beams.size(); ++i) {
        hasher.add(bridge.beams[i / kLanes].bulge[0][i % kLanes],
                   bridge.beams[i / kLanes].bulge[1][i % kLanes]);
    }
    for (const Interval& forces : bridge.proven) {
        hasher.add(forces.least, forces.most);
    }
    for (const Fracture& fracture : bridge.fractures) {
        hasher.add(fracture.member, fracture.time);
    }
}

} // namespace trackyard::bridge
