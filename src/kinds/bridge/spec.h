// A bridge as people draw and save it: joints and members in a vertical plane, with x forward and y up.
#pragma once

#include "core/parameter.h"
#include "world/structure_kind.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace trackyard::bridge {

/// Elastic until it breaks. The defaults are those of mild steel, up to its yield.
struct Material {
    std::string id;
    double modulus = 200e9;             ///< Pa
    double density = 7850;              ///< kg/m³
    double breakStrain = 0.00125;       ///< in tension
    std::optional<double> crushStrain;  ///< in compression, if that differs
    double price = 0;                   ///< for each kg
    std::optional<double> shearModulus; ///< Pa

    friend bool operator==(const Material&, const Material&) = default;
};

enum class Support : std::uint8_t { None, Pin, Roller, Fixed };

/// Whether it keeps its joint from moving forward and back.
constexpr bool holdsStill(Support support) {
    return support == Support::Pin || support == Support::Fixed;
}

struct Node {
    std::string id;
    Vec2 at; ///< m
    Support support = Support::None;
    double mass = 0;           ///< kg hung on it
    Vec2 load;                 ///< N
    double shakeForce = 0;     ///< N, the amplitude of a vertical sine
    double shakeFrequency = 1; ///< Hz

    friend bool operator==(const Node&, const Node&) = default;
};

enum class MemberKind : std::uint8_t { Bar, Cable };

struct Member {
    std::string id;
    std::array<std::string, 2> nodes;
    MemberKind kind = MemberKind::Bar;
    bool road = false;
    double area = 1e-3;                 ///< m²
    std::optional<double> secondMoment; ///< m⁴; unset for a solid square
    std::optional<double> stiffness;    ///< N/m, in place of EA/L
    std::string material = "steel";     ///< one of its bridge's, unless it has its own
    std::optional<Material> ownMaterial;
    std::optional<double> depth; ///< m, in the plane

    double secondMomentOrSquare() const { return secondMoment.value_or(area * area / 12); }
    /// The default is right for a solid square and for a square tube.
    double depthOrSquare() const {
        return depth.value_or(std::sqrt((12 * secondMomentOrSquare() / area + area) / 2));
    }

    friend bool operator==(const Member&, const Member&) = default;
};

enum class Start : std::uint8_t { Settled, Unloaded };
enum class Joints : std::uint8_t { Pinned, Rigid };
enum class TopBracing : std::uint8_t { None, Struts, Full };

/// What a contest asks. A rule that is not set does not apply.
struct Rules {
    std::optional<double> span;   ///< m at least, between two supports
    std::optional<double> height; ///< m at most
    std::optional<double> width;  ///< m at least
    std::optional<double> mass;   ///< kg at most
    std::string material;
    std::optional<double> stick; ///< m at most, across a member
    std::optional<double> block; ///< m, the length of the loading block
    std::optional<double> load;  ///< N, past which the score does not rise

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// A load that rises evenly through a run, as a testing machine's does, until the first member breaks.
struct RisingLoad {
    std::optional<double> rate; ///< N/s
    std::string node;           ///< empty for mid-span

    friend bool operator==(const RisingLoad&, const RisingLoad&) = default;
};

struct Spec {
    static const StructureKind& kind();

    std::string id;
    Start start = Start::Settled;
    double damping = 0.015; ///< of critical, in the lowest mode
    std::vector<Node> nodes;
    std::vector<Member> members;
    std::vector<Material> materials; ///< its own copies, so that it does not change when the stock does
    Joints joints = Joints::Pinned;
    std::optional<double> width; ///< m between two copies of the drawing; unset for one
    TopBracing topBracing = TopBracing::None;
    Rules rules;
    RisingLoad test;

    friend bool operator==(const Spec&, const Spec&) = default;
};

enum class SectionShape : std::uint8_t { Square, Tube, Rope };

/// A cross-section that a material is sold in.
struct Section {
    std::string name;
    std::string material;
    double area = 0;         ///< m²
    double secondMoment = 0; ///< m⁴, about its weaker axis
    MemberKind kind = MemberKind::Bar;
    SectionShape shape = SectionShape::Square;
};

/// What there is to build with. A material's sections run from light to heavy.
struct Catalogue {
    std::vector<Material> materials;
    std::vector<Section> sections;

    /// A material that has none of its own comes in every solid square.
    std::vector<Section> sectionsOf(const std::string& material) const;
};

inline constexpr std::size_t kMostMembers = 25'000; ///< in a scene, and as many nodes
inline constexpr std::size_t kMostMaterials = 250;
inline constexpr double kShortestMember = 1e-3; ///< m

Fields fields(Spec& bridge);
Fields fields(Rules& rules);
Fields fields(Node& node);
/// Without its nodes and its material.
Fields fields(Member& member);
/// Without its id.
Fields fields(Material& material);
/// The same as people know it, with strengths in place of strains. A new modulus keeps them.
Fields strengthFields(Material& material);
Field idOf(Material& material);
/// The name of its material. Setting it drops any material of its own.
Field materialField(Member& member);

/// Throws an InputError if the bridge has none of that name.
const Material& materialOf(const Spec& bridge, const Member& member);
/// Adds those of `materials` whose ids the bridge does not have yet.
void stockUp(Spec& bridge, const std::vector<Material>& materials);

/// Checks each parameter on its own. Whether the parts make a bridge is for Structure to say.
void validate(Spec& bridge);

} // namespace trackyard::bridge
