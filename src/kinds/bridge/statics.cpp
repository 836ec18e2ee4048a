#include "kinds/bridge/statics.h"

#include "kinds/bridge/stiffness.h"
#include <algorithm>

namespace trackyard::bridge {
namespace {

constexpr double kLongestMove = 0.1; ///< of a member's length, or in radians, in one iteration

/// Works out each member afresh from its joints. It keeps its belly, its ripple and its loads.
void follow(const Structure& structure, Equilibrium& shape) {
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const auto [from, to] = structure.elements[i].ends;
        Flexure& own = shape.members[i];
        Flexure next = structure.elements[i].flexure(shape.positions[to] - shape.positions[from],
                                                     {shape.facings[from], shape.facings[to]},
                                                     {own.bend[Belly], own.bend[Ripple]});
        next.spread = own.spread;
        next.points = std::move(own.points);
        own = std::move(next);
    }
}

void loadMembers(const Structure& structure, const Loading& loading, double share, Equilibrium& shape) {
    std::vector<PointLoad> points = loading.points;
    for (PointLoad& point : points) {
        point.force *= share;
    }
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        structure.elements[i].load(shape.members[i], i, points, share * loading.gravity);
    }
}

/// On each freedom, under a share of the whole loading. A cable counts as slack if its stretch was foreseen
/// so.
Vector unbalanced(const System& system, const Structure& structure, const Loading& loading, double share,
                  const Equilibrium& shape, std::span<const double> foreseen) {
    Vector forces = system.gathered([&](std::size_t i) {
        return share * (structure.spec.nodes[i].load + Vec2{0, -loading.gravity * structure.masses[i]});
    });
    for (const auto& [node, force] : loading.extra) {
        scatter(forces, system.rowsOfNode(node), {share * force.x, share * force.y, 0});
    }
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Element& element = structure.elements[i];
        const Flexure& own = shape.members[i];
        const Gradients by(element, own);
        const bool slack = element.kind == MemberKind::Cable && foreseen[i] < 0;
        Freedoms part = -(slack ? 0 : element.stiffness * own.stretch) * by.stretch;
        const Bend loads = own.loads();
        for (std::size_t k = 0; k < kBendShapes && element.isRigid(); ++k) {
            part += (loads.at(k) - element.rigidity * kBendStiffness.at(k) * own.bend.at(k)) * by.bend.at(k);
        }
        scatter(forces, system.rowsOf(i), part);
    }
    return forces;
}

/// A pinned bar may turn through 20° in settling, and a rigid one through 60°. A cable takes whatever shape
/// its loads give it, however it was drawn.
bool hasFolded(const Structure& structure, const Equilibrium& shape, double floor) {
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Element& element = structure.elements[i];
        const double leastCosine = element.isRigid() ? 0.5 : 0.94;
        const Vec2 chord = shape.members[i].chord;
        const bool upright = dot(chord, element.direction) >
                             (element.kind == MemberKind::Cable ? -2 : leastCosine) * norm(chord);
        if (!upright) { // also if it is not a number
            return true;
        }
    }
    return std::ranges::any_of(shape.positions, [&](Vec2 place) { return place.y < floor - 1e-9; });
}

/// Takes as much of one of Newton's moves as is safe, and foresees each member's stretch from it.
void advance(const System& system, const Structure& structure, const Vector& moves, Equilibrium& shape,
             std::vector<double>& stretches) {
    double largest = 0;
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Freedoms part = system.partOf(moves, i);
        largest =
            std::max({largest, (part.segment<2>(2) - part.head<2>()).norm() / structure.elements[i].length,
                      part.tail<4>().lpNorm<Eigen::Infinity>() / 2,
                      part.head<4>().lpNorm<Eigen::Infinity>() / structure.size()});
    }
    const double taken = std::min(1.0, kLongestMove / largest);
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Element& element = structure.elements[i];
        Flexure& own = shape.members[i];
        const Freedoms part = system.partOf(moves, i);
        const double change = Gradients(element, own).stretch.dot(part);
        // A slack cable that comes taut does so with no force yet.
        const bool slack = element.kind == MemberKind::Cable && stretches[i] < 0;
        stretches[i] = slack ? std::min(0.0, own.stretch + taken * change) : own.stretch + change;
        own.bend[Belly] += taken * part[6];
        own.bend[Ripple] += taken * part[7];
    }
    for (std::size_t node = 0; node < shape.positions.size(); ++node) {
        const Eigen::Vector3d move = taken * gather(moves, system.rowsOfNode(node));
        Vec2& facing = shape.facings[node];
        shape.positions[node] = shape.positions[node] + Vec2{move.x(), move.y()};
        facing = std::cos(move.z()) * facing + std::sin(move.z()) * leftOf(facing);
    }
    follow(structure, shape);
}

struct Increment {
    Equilibrium rest;
    bool smooth = false; ///< the members' forces came out about as the first iteration foresaw
};

bool isAsForeseen(const Structure& structure, const Equilibrium& from, const Equilibrium& to,
                  std::span<const double> foreseen) {
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Element& element = structure.elements[i];
        const double expected = element.forceAt(foreseen[i]);
        if (element.kind == MemberKind::Bar &&
            std::abs(to.members[i].force - expected) >
                0.25 * std::abs(expected - from.members[i].force) + 0.01 * element.limitFor(-1)) {
            return false;
        }
    }
    return true;
}

/// Newton's method, from one shape to the balance under a share of the loading. The tangent takes each force
/// from the linear prediction, and not from the new length: a member that swings is stretched by every
/// straight move, and would seem far too stiff across.
std::optional<Increment> balance(System& system, const Structure& structure, const Loading& loading,
                                 double share, const Equilibrium& from) {
    const bool frame = structure.isFrame();
    Equilibrium shape = from;
    loadMembers(structure, loading, share, shape);
    std::vector<double> stretches = stretchesOf(shape.members);
    std::vector<double> foreseen;
    double lastMove = kInfinity;
    for (int iteration = 0; iteration < (frame ? 40 : 80); ++iteration) {
        shape.stable = system.factoriseAt(shape.members, stretches);
        if (frame && !shape.stable) {
            return std::nullopt;
        }
        const Vector moves =
            system.factors().solve(unbalanced(system, structure, loading, share, shape, stretches));
        advance(system, structure, moves, shape, stretches);
        foreseen = iteration == 0 ? stretches : foreseen;
        if (hasFolded(structure, shape, loading.floor)) {
            return std::nullopt;
        }
        const double move = moves.lpNorm<Eigen::Infinity>() / structure.size();
        if (move < (frame ? 1e-11 : 1e-14) ||
            (move < 1e-9 && move >= lastMove)) { // no better than rounding allows
            loadMembers(structure, loading, share, shape);
            const bool smooth = isAsForeseen(structure, from, shape, foreseen);
            return Increment{std::move(shape), smooth};
        }
        lastMove = move;
    }
    return std::nullopt;
}

bool isOverloaded(const Structure& structure, const Equilibrium& rest) {
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        if (structure.elements[i].stressUnder(rest.members[i]).utilisation > 1) {
            return true;
        }
    }
    return false;
}

} // namespace

void Loading::add(const Structure& structure, std::size_t member, double fraction, Vec2 force) {
    const Element& element = structure.elements[member];
    extra.push_back({element.ends.from, (1 - fraction) * force});
    extra.push_back({element.ends.to, fraction * force});
    points.push_back({member, fraction, dot(force, leftOf(element.direction))});
}

Equilibrium unloaded(const Structure& structure) {
    Equilibrium drawn{structure.drawnPositions(), std::vector(structure.masses.size(), Vec2{1, 0}),
                      std::vector<Flexure>(structure.elements.size()), true};
    follow(structure, drawn);
    return drawn;
}

// The load is put on in increments, each as large as leaves the forces nearly linear. For most bridges that
// is all of it at once. One jump could land on a balance that no slow loading reaches, such as an arch turned
// inside out.
std::optional<Equilibrium> settle(const Structure& structure, const Loading& loading) {
    constexpr int kMostIncrements = 100;
    const bool frame = structure.isFrame();
    const double leastIncrement = frame ? 2e-3 : 1e-4;
    System system(structure, loading.floor + 1e-9);
    Equilibrium rest = unloaded(structure);
    if (system.size() == 0) {
        loadMembers(structure, loading, 1, rest);
        return rest;
    }
    double share = 0;
    double increment = 1;
    for (int i = 0; i < kMostIncrements && increment >= leastIncrement; ++i) {
        const double next = std::min(1.0, share + increment);
        std::optional<Increment> found = balance(system, structure, loading, next, rest);
        if (!found && !frame && next == 1 && share == 0) {
            return std::nullopt;
        }
        if (!found || (!found->smooth && (!frame || next - share > 8 * leastIncrement))) {
            increment = (next - share) / 4;
            continue;
        }
        rest = std::move(found->rest);
        share = next;
        increment *= 2;
        if (share == 1 || isOverloaded(structure, rest)) {
            return rest;
        }
    }
    rest.stable = false;
    return frame && share > 0 ? std::optional(rest) : std::nullopt;
}

} // namespace trackyard::bridge
