// The two loops that take nearly all of a bridge's time. Each works on four numbers at once.
#pragma once

#include "core/vec3.h"

#include <array>
#include <cstdint>
#include <span>

namespace trackyard::bridge {

inline constexpr std::size_t kLanes = 4;

/// Four members, or halves of members, field by field. A lane that is not in use has no stiffness.
struct alignas(32) SpringBlock {
    template <class T>
    using Lanes = std::array<T, kLanes>;

    Lanes<std::uint32_t> from{}; ///< its node's index, in bytes of an array of Vec2
    Lanes<std::uint32_t> to{};
    Lanes<double> length{};                                                   ///< m, at rest
    Lanes<double> stiffness{};                                                ///< N/m
    Lanes<double> leastForce{-kInfinity, -kInfinity, -kInfinity, -kInfinity}; ///< N: 0 for a cable
    Lanes<double> leastSafe{-kInfinity, -kInfinity, -kInfinity,
                            -kInfinity}; ///< N: outside these two it breaks
    Lanes<double> mostSafe{kInfinity, kInfinity, kInfinity, kInfinity};
    Lanes<double> stretch{}; ///< m, in the last sub-step
    Lanes<double> damping{}; ///< N, the dashpot's part of the force then
};

/// The nodes, of which there is an even number.
struct Masses {
    std::span<Vec2> positions;
    std::span<Vec2> velocities;
    std::span<Vec2> forces;              ///< N, without weight
    std::span<const Vec2> masses;        ///< kg, the same in x and y
    std::span<const Vec2> inverseMasses; ///< 1/kg; 0 in a direction that a support holds
};

struct SpringWork {
    double loss = 0;         ///< J, in the dashpots
    bool overloaded = false; ///< some spring is past what is safe
    double input = 0;        ///< J, from the loads between a frame's joints
    double utilisation = 0;  ///< the greatest of a frame's members
};

struct SubStep {
    double duration = 0;    ///< s
    double gravity = 0;     ///< m/s²
    double massDamping = 0; ///< the share of its velocity that each node loses
};

struct Moved {
    double loss = 0;   ///< J, to mass-proportional damping
    double lowest = 0; ///< m, the least y of any node
};

/// Both paths are made from one source and sum in one order, so they give the same bits.
enum class Kernel : std::uint8_t { Portable, Avx2 };

Kernel fastestKernel();

/// Adds each spring's force to its nodes. A dashpot adds k × `stiffnessDamping` × the change of stretch since
/// the last call.
SpringWork addSpringForces(Kernel kernel, std::span<SpringBlock> springs, const Masses& nodes,
                           double stiffnessDamping);
/// Velocities from the forces, and then places from the new velocities. It clears the forces.
Moved move(Kernel kernel, const Masses& nodes, const SubStep& subStep);

} // namespace trackyard::bridge
