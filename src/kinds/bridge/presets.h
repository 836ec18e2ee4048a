#pragma once

#include "kinds/bridge/spec.h"

namespace trackyard::bridge {

enum class Preset : std::uint8_t {
    Beam,
    Warren,
    Pratt,
    Howe,
    Arch,
    Suspension,
    CableStayed,
    Vierendeel,
    TiedArch
};
inline constexpr std::array<std::string_view, 9> kPresetWords{
    "beam", "warren", "pratt", "howe", "arch", "suspension", "cable-stayed", "vierendeel", "tied-arch"};

/// Whether it has no diagonals, and so stands only with rigid joints.
constexpr bool needsRigidJoints(Preset preset) {
    return preset >= Preset::Vierendeel;
}

/// What a bridge is made of.
struct Make {
    Section bar;
    Section cable;
    std::optional<Section> road; ///< if that is not of the bars' section
};

/// The nodes and members of a bridge whose level road runs from the origin for `span` metres. It has no
/// materials yet.
Spec presetOf(Preset preset, double span, const Make& make);

/// What a bridge is wanted for.
struct Brief {
    double span = 0;      ///< m
    double load = 0;      ///< N, at mid-span
    std::string material; ///< of its bars
    std::string cable;    ///< the material of its cables
    double axle = 0;      ///< N, between two joints of the road
    Joints joints = Joints::Pinned;
    std::optional<double> width;
    TopBracing topBracing = TopBracing::None;
};

/// Of the lightest sections in stock that hold the load on Earth, or else of scaled-up ones.
Spec designed(Preset preset, const Brief& brief, const Catalogue& stock);

/// Gives a member a section, and its material.
void makeOf(Member& member, const Section& section);

} // namespace trackyard::bridge
