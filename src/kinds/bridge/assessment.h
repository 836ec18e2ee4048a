#pragma once

#include "kinds/bridge/statics.h"

namespace trackyard::bridge {

/// Whether a bridge holds one loading, and how hard each member then works.
struct Assessment {
    std::optional<Equilibrium> rest;
    /// Of a member that takes part in the buckling of a frame, the utilisation is no less than how near that
    /// is.
    std::vector<Stress> stresses;
    /// How two trusses would buckle: see SpaceSolution.
    std::vector<std::array<Vec3, 2>> buckled;

    /// It has fallen down without any one member being to blame.
    bool folds() const { return stresses.empty(); }
    /// Of twins in a symmetric bridge, the first. It must not fold.
    std::size_t weakest() const;
    double utilisation() const { return folds() ? kInfinity : stresses[weakest()].utilisation; }
    bool holds() const { return utilisation() < 1; }
};

Assessment assess(const Structure& structure, const Loading& loading);
/// The part that only two trusses together can show, for members that are worked as in `plane`.
Assessment assessInSpace(const Structure& structure, std::span<const Flexure> plane);
/// Keeps the greater utilisation of each member.
void keepWorst(std::vector<Stress>& worst, std::span<const Stress> others);

} // namespace trackyard::bridge
