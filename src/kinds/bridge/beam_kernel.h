// The loops that step a bridge with rigid joints. They do for four members at once what Element and Flexure
// do for one.
#pragma once

#include "kinds/bridge/beam.h"
#include "kinds/bridge/kernel.h"

namespace trackyard::bridge {

/// What the four members of a SpringBlock have if they bend. One without a direction does not.
struct alignas(32) BeamBlock {
    using Lanes = std::array<double, kLanes>;

    std::array<Lanes, 2> direction{};         ///< x and y of its chord at rest, in the axes of its joints
    Lanes rigidity{};                         ///< N·m
    std::array<Lanes, kBendShapes> bend{};    ///< in the last sub-step
    std::array<Lanes, kBendShapes> damping{}; ///< N·m, the dashpots' moments then
    std::array<Lanes, kBendShapes> load{};    ///< N·m
    Lanes freeMoment{};                       ///< N·m of those loads, at its middle

    // Its belly and its ripple.
    std::array<Lanes, 2> bulge{};
    std::array<Lanes, 2> bulgeRate{};
    std::array<Lanes, 2> inverseInertia{};

    // The utilisation for each N or N·m. They are 0 for a half, which does not break again.
    Lanes perTension{};
    Lanes perCompression{};
    Lanes perBuckling{};
    Lanes perTearing{};
    Lanes perCrushing{};
    Lanes utilisation{}; ///< in the last sub-step, at its ends and its middle
};

/// How the joints of a frame turn. There is one of each for every node.
struct Turning {
    std::vector<Vec2> facings;           ///< the direction that its x axis has turned to
    std::vector<double> spins;           ///< rad/s, anticlockwise
    std::vector<double> torques;         ///< N·m
    std::vector<double> inertias;        ///< kg·m²
    std::vector<double> inverseInertias; ///< 0 if it is fixed, or has only cables

    void resize(std::size_t nodes) {
        facings.resize(nodes, {1, 0});
        for (std::vector<double>* list : {&spins, &torques, &inertias, &inverseInertias}) {
            list->resize(nodes);
        }
    }
};

/// In place of addSpringForces. It also moves each belly and ripple through the sub-step, of `duration`
/// seconds.
SpringWork addBeamForces(Kernel kernel, std::span<SpringBlock> springs, std::span<BeamBlock> beams,
                         const Masses& nodes, Turning& joints, double stiffnessDamping, double duration);

/// Spins from the torques, and then facings from the new spins. It clears the torques, and returns the loss
/// (J).
double turn(Turning& joints, const SubStep& subStep);

} // namespace trackyard::bridge
