// A spring gear gives the force S(x) + c x′ when it is squeezed or stretched by x. Friction gear has wedges
// that the spring itself presses together, so it loads along l S(x) and unloads along u S(x):
//     F = (l + u) S / 2 + f,   |f| ≤ (l − u) S / 2
// Within that bound the wedges stick, and f is the force of a stiff, damped spring. So it has a state, and
// does not switch with the sign of x′.

#include "kinds/train/coupling.h"

namespace trackyard::train {
namespace {

constexpr double kStiffness = 10e6;      ///< N/m of a joint, pulling or pushing
constexpr double kCouplingDamping = 0.2; ///< of critical, for the two vehicles alone
/// A drawbar swings about a pin this far (m) behind the buffers. So in a curve the inner buffers close up,
/// and a coupling with too little slack binds.
constexpr double kShank = 0.9;
constexpr double kStroke = 0.105;    ///< m; the buffers then go solid
constexpr double kSolid = 10;        ///< times as stiff
constexpr double kCrushDepth = 0.15; ///< m; the frames then give way, at about 6 MN
constexpr double kHardening = 0.1;   ///< m more of that for each metre that they have been crushed
// l and u. With them, two loaded wagons stay within the stroke up to 8 km/h, and part at 0.43 of that speed.
constexpr double kLoading = 2;
constexpr double kUnloading = 0.28;
constexpr double kStuckStiffness = 20; ///< times the spring's

/// An end, or a buffer stop, as the other sees it.
struct Face {
    Vec3 tip;
    Vec3 outward;
    Vec3 right; ///< as seen looking outward
    Vec3 velocity;
    Vec3 turning;
};

inline Face faceOf(const Party& party) {
    const Frame& pose = party.vehicle.body.pose;
    const Vec3 arm =
        party.build.edges[party.side] * pose.tangent + (kBufferHeight - party.build.comHeight) * pose.normal;
    return {pose.position + arm, party.outward(), signOf(party.side) * pose.binormal,
            party.vehicle.velocityAt(arm), party.vehicle.turning};
}

/// Of two unit vectors. Where they all but agree, a series saves the root and the division.
Vec3 bisectorOf(Vec3 one, Vec3 other) {
    const Vec3 mean = 0.5 * (one + other);
    const double shortfall = 1 - dot(mean, mean);
    return (shortfall < 1e-3 ? 1 + shortfall * (0.5 + 0.375 * shortfall) : 1 / (norm(mean) + 1e-12)) * mean;
}

/// The two pairs of buffers between two faces.
struct Buffers {
    Buffers(const Face& a, const Face& b, double spacing)
        : axis(bisectorOf(a.outward, -b.outward)), middle(0.5 * (a.tip + b.tip)),
          across(spacing / 4 * (a.right - b.right)), gap(dot(b.tip - a.tip, axis)),
          skew(-spacing / 2 * dot(a.right + b.right, axis)) {}

    Vec3 axis; ///< from the first face to the second
    Vec3 middle;
    Vec3 across; ///< from there to the pair on the first one's right
    double gap;  ///< m in the middle
    double skew; ///< m more at that pair, and less at the other
};

inline Vec3 velocityOf(const Face& face, Vec3 point) {
    return face.velocity + cross(face.turning, point - face.tip);
}

/// What a face is given, about a point.
struct Load {
    Wrench wrench;
    double size = 0;   ///< N
    double stored = 0; ///< J
};

/// The draft gear of a joint, or the share of it that one buffer is.
struct Gear {
    DraftGear kind = DraftGear::Spring;
    double damping = 0; ///< N·s/m
    double share = 1;

    /// Its force and its energy, if its spring alone would have those of `spring`. It is being loaded at
    /// `rate` (m/s).
    Load under(const Load& spring, double rate, double& grip, Ledger& ledger) const {
        if (kind == DraftGear::Spring) {
            const double force = std::max(0.0, spring.size + share * damping * rate);
            ledger.book(Loss::Damping, kStep * (force - spring.size) * rate);
            return {.size = force, .stored = spring.stored};
        }
        const double stiffness = share * kStuckStiffness * kStiffness;
        const double most = (kLoading - kUnloading) / 2 * spring.size;
        const double before = std::exchange(grip, std::clamp(grip + kStep * stiffness * rate, -most, most));
        const double friction =
            std::clamp(grip + share * std::sqrt(kStuckStiffness) * damping * rate, -most, most);
        ledger.bookNet(Loss::Damping, kStep * (friction + (before - grip) / 2) * rate -
                                          (grip * grip - before * before) * (0.5 / stiffness));
        return {.size = (kLoading + kUnloading) / 2 * spring.size + friction,
                .stored = (kLoading + kUnloading) / 2 * spring.stored + grip * grip * (0.5 / stiffness)};
    }
};

/// On the second face, about the buffers' middle. `end` keeps the joint's state.
Load pushOf(const Buffers& buffers, const Face& a, const Face& b, Gear gear, End& end, Ledger& ledger) {
    const double deepest = std::abs(buffers.skew) - buffers.gap;
    const double yielded =
        std::max(0.0, deepest - kCrushDepth - (1 + kHardening) * end.crushed) * (1 / (1 + kHardening));
    end.crushed = std::clamp(deepest, 0.0, end.crushed + yielded);
    gear.share = 0.5;
    const double closing = dot(velocityOf(a, buffers.middle) - velocityOf(b, buffers.middle), buffers.axis);
    const Vec3 lever = cross(buffers.across, buffers.axis);
    const double skewing = dot(a.turning - b.turning, lever); // m/s more at the pair on the right
    Load load;
    double excess = 0; // N, likewise
#pragma GCC unroll 2
    for (std::size_t pair = 0; pair < 2; ++pair) {
        const double side = pair == 0 ? -1 : 1;
        double& grip = end.grips[pair];
        const double depth = -(buffers.gap + side * buffers.skew) - end.crushed;
        if (depth <= 0) {
            grip = 0;
            continue;
        }
        const double solid = std::max(0.0, depth - kStroke);
        const Load spring{.size = kStiffness / 2 * (depth + kSolid * solid),
                          .stored = kStiffness / 4 * (depth * depth + kSolid * solid * solid)};
        const Load push = gear.under(spring, closing + side * skewing, grip, ledger);
        ledger.book(Loss::Impact, (gear.kind == DraftGear::Spring ? 1 : (kLoading + kUnloading) / 2) *
                                      spring.size * yielded);
        excess += side * push.size;
        load.size += push.size;
        load.stored += push.stored;
    }
    load.wrench = {load.size * buffers.axis, excess * lever};
    return load;
}

inline void give(Vehicle& vehicle, Vec3 point, const Wrench& wrench, double sign) {
    vehicle.wrench.add(point - vehicle.body.pose.position, sign * wrench.force);
    vehicle.wrench.torque = vehicle.wrench.torque + sign * wrench.torque;
}

double dampingOf(const Party& a, const Party& b) {
    const double root = a.build.inertia.mass == b.build.inertia.mass
                            ? a.build.rootOfHalfMass
                            : 1 / std::sqrt(a.build.inverseInertia.mass + b.build.inverseInertia.mass);
    return 2 * kCouplingDamping * std::sqrt(kStiffness) * root;
}

Vec3 pinOf(const Face& face) {
    return face.tip - kShank * face.outward;
}

double stretchOf(const Party& a, const Party& b, double length) {
    return length - 2 * kShank - (a.build.stock.coupling.slack + b.build.stock.coupling.slack) / 2;
}

double spacingOf(const Party& a, const Party& b) {
    return std::min(a.build.stock.coupling.bufferSpacing, b.build.stock.coupling.bufferSpacing);
}

/// At the rails' level, where two bodies that lean differently still agree.
Vec3 armToHinge(const Party& party) {
    return party.vehicle.body.pose.direction(
        {party.build.outermost(party.side).x, -party.build.comHeight, 0});
}

Vec3 hingeOf(const Party& party) {
    return party.vehicle.body.pose.position + armToHinge(party);
}

void note(const Party& a, const Party& b, double force, double stored) {
    a.end().force = b.end().force = force;
    a.end().stored = b.end().stored = stored / 2;
    b.end().crushed = a.end().crushed;
}

/// Two bodies on one wheelframe are held together by a ball joint.
Engagement articulate(const Party& a, const Party& b, Ledger& ledger) {
    const Vec3 apart = hingeOf(b) - hingeOf(a);
    const Vec3 parting = b.vehicle.velocityAt(armToHinge(b)) - a.vehicle.velocityAt(armToHinge(a));
    const double damping = dampingOf(a, b);
    const Vec3 force = kStiffness * apart + damping * parting;
    ledger.book(Loss::Damping, kStep * damping * dot(parting, parting));
    a.vehicle.wrench.add(armToHinge(a), force);
    b.vehicle.wrench.add(armToHinge(b), -force);
    note(a, b, dot(force, a.outward()), kStiffness / 2 * dot(apart, apart));
    return {};
}

} // namespace

Clearance clearanceOf(const Party& a, const Party& b) {
    if (a.end().coupler == Coupler::Articulated) {
        return {dot(hingeOf(b) - hingeOf(a), a.outward()), 0};
    }
    const Face first = faceOf(a);
    const Face second = faceOf(b);
    const Buffers buffers(first, second, spacingOf(a, b));
    return {buffers.gap - std::abs(buffers.skew), stretchOf(a, b, norm(pinOf(second) - pinOf(first)))};
}

// Where it binds, one buffer pushes against a drawbar that is twice as stiff. They balance at the depth d
// where d + kSolid · max(0, d − kStroke) = 2 (binding − d).
double surplusOf(const Clearance& clearance) {
    const double binding = std::max(0.0, clearance.stretch - clearance.gap);
    return clearance.gap + std::min(2 * binding / 3, (2 * binding + kSolid * kStroke) / (3 + kSolid));
}

[[gnu::flatten]] Engagement engage(const Party& a, const Party& b, Ledger& ledger) {
    if (a.end().coupler == Coupler::Articulated) {
        return articulate(a, b, ledger);
    }
    const Face first = faceOf(a);
    const Face second = faceOf(b);
    const Gear gear{std::max(a.build.stock.coupling.gear, b.build.stock.coupling.gear), dampingOf(a, b)};
    const Buffers buffers(first, second, spacingOf(a, b));
    Load push;
    if (buffers.gap < std::abs(buffers.skew) || a.end().crushed > 0) {
        push = pushOf(buffers, first, second, gear, a.end(), ledger);
        give(a.vehicle, buffers.middle, push.wrench, -1);
        give(b.vehicle, buffers.middle, push.wrench, 1);
    } else {
        a.end().grips[0] = a.end().grips[1] = 0;
    }

    const Vec3 bar = pinOf(second) - pinOf(first);
    const double length = norm(bar);
    Engagement result{{buffers.gap - std::abs(buffers.skew), stretchOf(a, b, length)},
                      0,
                      push.size,
                      dot(first.velocity - second.velocity, buffers.axis)};
    double stored = push.stored;
    if (const double stretch = result.clearance.stretch; stretch > 0 && a.end().coupler == Coupler::Coupled) {
        const Vec3 along = (1 / length) * bar;
        const double parting =
            dot(velocityOf(second, pinOf(second)) - velocityOf(first, pinOf(first)), along);
        const Load pull =
            gear.under({.size = kStiffness * stretch, .stored = kStiffness / 2 * stretch * stretch}, parting,
                       a.end().grips[2], ledger);
        result.pull = pull.size;
        a.vehicle.wrench.add(pinOf(first) - a.vehicle.body.pose.position, result.pull * along);
        b.vehicle.wrench.add(pinOf(second) - b.vehicle.body.pose.position, -result.pull * along);
        stored += pull.stored;
    } else {
        a.end().grips[2] = 0;
    }
    note(a, b, result.pull - result.push, stored);
    a.end().taut = b.end().taut = stored > push.stored;
    return result;
}

Engagement engage(const Party& party, const Frame& stop, Ledger& ledger) {
    const Face fixed{stop.point({0, kBufferHeight, 0}), stop.tangent, stop.binormal};
    const Face own = faceOf(party);
    const Buffers buffers(fixed, own, party.build.stock.coupling.bufferSpacing);
    const double damping = 2 * kCouplingDamping * std::sqrt(kStiffness * party.build.inertia.mass);
    const Load push =
        pushOf(buffers, fixed, own, {party.build.stock.coupling.gear, damping}, party.end(), ledger);
    give(party.vehicle, buffers.middle, push.wrench, 1);
    party.end().force = -push.size;
    party.end().stored = push.stored;
    return {{buffers.gap - std::abs(buffers.skew), 0}, 0, push.size, -dot(own.velocity, buffers.axis)};
}

} // namespace trackyard::train
