#include "kinds/bridge/modes.h"

#include "kinds/bridge/stiffness.h"
#include <utility>

namespace trackyard::bridge {
namespace {

/// How the freedoms carry the mass.
struct Inertia {
    SparseMatrix matrix;
    Vector weights; ///< kg that a unit of each freedom lifts
};

/// A rigid member's mass moves with its bent shape, and any other is half at each joint.
Inertia inertiaOf(const System& system, const Structure& structure, const Equilibrium& rest) {
    constexpr std::array<Vec2, 5> kGaussPoints{{{0.046910, 0.118463},
                                                {0.230765, 0.239314},
                                                {0.5, 0.284446},
                                                {0.769235, 0.239314},
                                                {0.953090, 0.118463}}};
    Vector weights = system.gathered([&](std::size_t node) { return Vec2{0, structure.masses[node]}; });
    Assembly assembly = system.assembled([&](std::size_t i) {
        const Element& element = structure.elements[i];
        MemberMatrix matrix = MemberMatrix::Zero();
        if (!element.isRigid()) {
            return matrix;
        }
        const Gradients by(element, rest.members[i]);
        for (const auto [fraction, weight] : kGaussPoints) {
            const Bend shapes = shapesAt(fraction);
            const Freedoms offset =
                element.length * (shapes[Bow] * by.bend[Bow] + shapes[Wave] * by.bend[Wave] +
                                  shapes[Belly] * by.bend[Belly] + shapes[Ripple] * by.bend[Ripple]);
            const Freedoms forward = (1 - fraction) * Freedoms::Unit(0) + fraction * Freedoms::Unit(2) -
                                     element.direction.y * offset;
            const Freedoms up = (1 - fraction) * Freedoms::Unit(1) + fraction * Freedoms::Unit(3) +
                                element.direction.x * offset;
            matrix += element.mass * weight * (forward * forward.transpose() + up * up.transpose());
            scatter(weights, system.rowsOf(i), element.mass * weight * element.direction.x * offset);
        }
        matrix.diagonal().head<4>().array() -= element.mass / 2;
        return matrix;
    });
    for (std::size_t node = 0; node < structure.masses.size(); ++node) {
        assembly.addToDiagonal(system.rowsOfNode(node)[0], structure.masses[node]);
        assembly.addToDiagonal(system.rowsOfNode(node)[1], structure.masses[node]);
    }
    return {assembly.matrix(system.size()), weights};
}

/// The slowest mode that is square to those `found`, by inverse iteration on K x = ω² M x, with Rayleigh's
/// quotient for ω² (1/s²), which it returns. `shape` is the first guess, and ends with a modal mass of 1.
double nextMode(const System& system, const SparseMatrix& masses, std::span<const Vector> found,
                Vector& shape) {
    const auto deflated = [&] {
        const Vector momentum = masses.selfadjointView<Eigen::Lower>() * shape;
        for (const Vector& other : found) {
            shape -= other.dot(momentum) * other;
        }
        return Vector(masses.selfadjointView<Eigen::Lower>() * shape);
    };
    Vector inertia = deflated();
    double square = 0;
    for (int i = 0; i < 300; ++i) {
        shape = system.factors().solve(inertia);
        const Vector next = deflated();
        const double modalMass = shape.dot(next);
        const double last = std::exchange(square, shape.dot(inertia) / modalMass);
        shape /= std::sqrt(modalMass);
        inertia = next / std::sqrt(modalMass);
        if (std::abs(square - last) < 1e-8 * square) {
            break;
        }
    }
    return square;
}

/// Twice the energy that a move would store in a member's stretching and bending.
double strainingOf(const Gradients& by, const Freedoms& move, const Tangent& tangent) {
    double sum = tangent.along * std::pow(by.stretch.dot(move), 2);
    for (std::size_t k = 0; k < kBendShapes; ++k) {
        sum += tangent.rigidity * kBendStiffness.at(k) * std::pow(by.bend.at(k).dot(move), 2);
    }
    return sum;
}

/// Its frequency is 0 if only the members' slack hold resists it.
Mode modeOf(const System& system, const Structure& structure, const Equilibrium& rest, const Vector& shape,
            double square) {
    double stretching = 0;
    double turning = 0;
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Flexure& own = rest.members[i];
        const Gradients by(structure.elements[i], own);
        const Freedoms move = system.partOf(shape, i);
        stretching += strainingOf(by, move, tangentAt(structure.elements[i], own.stretch));
        turning += std::max(0.0, own.force) * move.dot(geometricStiffness(structure.elements[i], own) * move);
    }
    const bool held = square > 0 && stretching + turning > square / 2;
    return held ? Mode{std::sqrt(square), stretching / square} : Mode{};
}

} // namespace

// Inverse iteration, with every stiffness 1, leaves the move that strains the members least.
std::optional<std::vector<Vec2>> foldingOf(const Structure& structure) {
    constexpr double kLeastStrain = 1e-7; // over the largest move
    System system(structure, -kInfinity);
    const std::vector<Flexure> members = unloaded(structure).members;
    const auto unit = [&](std::size_t i) { return Tangent{1, 0, std::pow(members[i].length, 2) / 12}; };
    Vector moves = system.gathered([](std::size_t node) { return Vec2{0.1 * uneven(~node), -uneven(node)}; });
    if (moves.isZero()) {
        return std::nullopt;
    }
    system.factorise(members, unit);
    std::vector<Vec2> folding(structure.masses.size());
    for (int i = 0; i < 4; ++i) {
        moves = system.factors().solve(moves);
        double largest = 0;
        for (std::size_t node = 0; node < folding.size(); ++node) {
            const Vec2 move = system.moveOf(moves, node);
            largest = std::max({largest, std::abs(move.x), std::abs(move.y)});
        }
        moves /= largest;
    }
    for (std::size_t i = 0; i < members.size(); ++i) {
        if (std::sqrt(strainingOf(Gradients(structure.elements[i], members[i]), system.partOf(moves, i),
                                  unit(i))) > kLeastStrain) {
            return std::nullopt;
        }
    }
    for (std::size_t node = 0; node < folding.size(); ++node) {
        folding[node] = system.moveOf(moves, node);
    }
    return folding;
}

// With a modal mass of 1, a mode's effective mass is (Σ m y)². That is 0 if one half rises as the other
// falls, as an arch's do, so a mode also counts if (Σ m |y|)² is large. A swinging hanger or a rippling cable
// passes neither test.
Mode lowestMode(const Structure& structure, const Equilibrium& rest) {
    constexpr double kLeastNetShare = 0.1; // of the mass that is free to move up and down
    constexpr double kLeastGrossShare = 1.0 / 3;
    constexpr int kMostModes = 32;
    System system(structure, -kInfinity);
    if (system.size() == 0) {
        return {};
    }
    system.factoriseAt(rest.members, stretchesOf(rest.members));
    const Inertia inertia = inertiaOf(system, structure, rest);
    const Vector upright = system.gathered([&](std::size_t node) { return Vec2{0, structure.masses[node]}; });
    std::vector<Vector> found;
    Mode slowest;
    while (std::ssize(found) < std::min(kMostModes, system.size())) {
        Vector shape = system.gathered(
            [&](std::size_t node) { return Vec2{0, uneven(node + found.size() * structure.masses.size())}; });
        if (shape.isZero()) { // only rollers can move, or members between their joints
            shape = Vector::LinSpaced(system.size(), 1, 2);
        }
        const double square = nextMode(system, inertia.matrix, found, shape);
        const Mode mode = modeOf(system, structure, rest, shape, square);
        slowest = found.empty() ? mode : slowest;
        if (mode.frequency == 0) {
            break;
        }
        if (std::pow(inertia.weights.dot(shape), 2) >= kLeastNetShare * upright.sum() ||
            std::pow(upright.dot(shape.cwiseAbs()), 2) >= kLeastGrossShare * upright.sum()) {
            return mode;
        }
        found.push_back(shape);
    }
    return slowest;
}

Buckling bucklingOf(const Structure& structure, const Equilibrium& rest) {
    System system(structure, -kInfinity);
    system.factoriseAt(rest.members, stretchesOf(rest.members));
    const auto softening = [&](std::size_t i) -> MemberMatrix {
        return std::max(0.0, -rest.members[i].force) *
               geometricStiffness(structure.elements[i], rest.members[i]);
    };
    const BucklingMode mode =
        bucklingMode(system.factors(), system.assembled(softening).matrix(system.size()));
    Buckling buckling{mode.nearness};
    for (std::size_t i = 0; i < rest.members.size(); ++i) {
        const Freedoms move = system.partOf(mode.shape, i);
        buckling.shares.push_back(move.dot(softening(i) * move));
    }
    return buckling;
}

} // namespace trackyard::bridge
