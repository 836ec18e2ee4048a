#include "kinds/train/build.h"

#include "core/input_error.h"
#include "physics/rails.h"

#include <fmt/format.h>

#include <numeric>

namespace trackyard::train {
namespace {

constexpr double kLeastSpread = 0.2; ///< m between the outermost points that a body stands on
constexpr double kRollDamping = 0.7; ///< of critical
/// Of the vehicle's mass. Wheels with no inertia at all would spin up within a step.
constexpr double kLeastWheelMass = 1e-3;

/// The shares in which equal springs at these places hold a load at `x`. For two, it is the rule of the
/// lever.
std::vector<double> sharesOf(const std::vector<double>& places, double x) {
    const auto count = static_cast<double>(places.size());
    const double mean = std::accumulate(places.begin(), places.end(), 0.0) / count;
    double spread = 0;
    for (const double place : places) {
        spread += (place - mean) * (place - mean);
    }
    std::vector<double> shares;
    shares.reserve(places.size());
    for (const double place : places) {
        shares.push_back(1 / count + (spread > 1e-12 ? (x - mean) * (place - mean) / spread : 0));
    }
    return shares;
}

std::vector<double> sharesUnderHinge(const std::vector<double>& places, double x) {
    std::vector<double> shares = sharesOf(places, x);
    if (std::ranges::min(shares) < -1e-9) {
        throw InputError("this hinge is so far to one end that the wheels at the other would lift", "hinge");
    }
    return shares;
}

/// A wheelframe, in the frame of some part above it.
struct Leaf {
    Anchor anchor; ///< its share is of the load on that part's hinge
    std::vector<Axle> axles;
    bool derails = true;
};

/// A wheelframe or a bogie, in its parent's frame.
struct Branch {
    std::vector<Leaf> leaves;
    double x = 0;            ///< m, of its hinge
    double parentHeight = 0; ///< m: where it holds its parent's frame, over the rail
};

Branch branchOf(const Wheelframe& frame) {
    Leaf leaf{.anchor = {.x = frame.hinge.onParent.x, .share = 1}, .derails = frame.derails};
    double height = Wheelset().radius; // of the wheelframe's own frame
    if (!frame.shared) {
        std::vector<double> places;
        height = 0;
        for (const Wheelset& wheelset : frame.wheelsets) {
            places.push_back(wheelset.position.x);
            height += (wheelset.radius - wheelset.position.y) / static_cast<double>(frame.wheelsets.size());
        }
        const double middle = (std::ranges::min(places) + std::ranges::max(places)) / 2;
        const std::vector<double> shares = sharesUnderHinge(places, frame.hinge.onChild.x);
        leaf.anchor.lead = frame.hinge.onChild.x - middle;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const auto& [position, radius, motor, brake, friction] = frame.wheelsets[i];
            leaf.axles.push_back(
                {position.x - middle, shares[i], radius, motor / radius, brake / radius, friction / radius});
        }
    }
    leaf.anchor.hingeHeight = height + frame.hinge.onChild.y;
    return {{leaf}, leaf.anchor.x, leaf.anchor.hingeHeight - frame.hinge.onParent.y};
}

std::vector<double> hingesOf(const std::vector<Branch>& branches) {
    std::vector<double> places;
    std::ranges::transform(branches, std::back_inserter(places), &Branch::x);
    return places;
}

double heightOn(const std::vector<Branch>& branches) {
    double height = 0;
    for (const Branch& branch : branches) {
        height += branch.parentHeight / static_cast<double>(branches.size());
    }
    return height;
}

Branch branchOf(const Bogie& bogie);

std::vector<Branch> branchesOf(const Bogie& bogie) {
    std::vector<Branch> branches;
    branches.reserve(bogie.wheelframes.size() + bogie.bogies.size());
    for (std::size_t i = 0; i < bogie.wheelframes.size(); ++i) {
        branches.push_back(under("wheelframes", i, [&] { return branchOf(bogie.wheelframes[i]); }));
    }
    for (std::size_t i = 0; i < bogie.bogies.size(); ++i) {
        branches.push_back(under("bogies", i, [&] { return branchOf(bogie.bogies[i]); }));
    }
    return branches;
}

Branch branchOf(const Bogie& bogie) {
    const auto& [onParent, onChild] = bogie.hinge;
    const std::vector<Branch> branches = branchesOf(bogie);
    const std::vector<double> shares = sharesUnderHinge(hingesOf(branches), onChild.x);
    Branch whole{{}, onParent.x, heightOn(branches) + onChild.y - onParent.y};
    for (std::size_t i = 0; i < branches.size(); ++i) {
        for (Leaf leaf : branches[i].leaves) {
            leaf.anchor.x += onParent.x - onChild.x;
            leaf.anchor.share *= shares[i];
            whole.leaves.push_back(leaf);
        }
    }
    return whole;
}

/// A body on one hinge could not stand, so it is fixed to that part, and stands on what that part stands on.
std::vector<Branch> partsOf(const Branch& only) {
    std::vector<Branch> parts;
    for (const Leaf& leaf : only.leaves) {
        if (only.leaves.size() > 1) {
            parts.push_back({{leaf}, leaf.anchor.x, only.parentHeight});
            parts.back().leaves.front().anchor.share = 1;
        } else if (!leaf.axles.empty()) {
            const auto [south, north] = std::ranges::minmax(leaf.axles, {}, &Axle::offset);
            for (const double end : {north.offset, south.offset}) {
                const double x = leaf.anchor.x - leaf.anchor.lead + end;
                parts.push_back(
                    {{{{.x = x, .hingeHeight = leaf.anchor.hingeHeight, .share = 1}, {}, leaf.derails}},
                     x,
                     only.parentHeight});
            }
            for (Axle axle : leaf.axles) {
                const bool atNorth = axle.offset > 0;
                axle.offset -= atNorth ? north.offset : south.offset;
                axle.share =
                    1 / static_cast<double>(std::ranges::count_if(
                            leaf.axles, [&](const Axle& other) { return (other.offset > 0) == atNorth; }));
                parts[atNorth ? 0 : 1].leaves.front().axles.push_back(axle);
            }
        }
    }
    return parts;
}

/// With their weights in the two supports, which are under the outermost hinges.
std::vector<Leaf> leavesOf(const std::vector<Branch>& branches) {
    const std::vector<double> hinges = hingesOf(branches);
    if (hinges.empty() || std::ranges::max(hinges) - std::ranges::min(hinges) < kLeastSpread) {
        throw InputError(
            fmt::format("a vehicle needs two wheelframes, or two wheelsets, at least {} m apart to stand on",
                        kLeastSpread),
            "wheelframes");
    }
    const std::vector<double> north = sharesOf(hinges, std::ranges::max(hinges));
    const std::vector<double> south = sharesOf(hinges, std::ranges::min(hinges));
    std::vector<Leaf> leaves;
    for (std::size_t i = 0; i < branches.size(); ++i) {
        for (Leaf leaf : branches[i].leaves) {
            leaf.anchor.weights = {{north[i] * leaf.anchor.share, south[i] * leaf.anchor.share}};
            leaves.push_back(leaf);
        }
    }
    return leaves;
}

void turnRound(Leaf& leaf) {
    leaf.anchor.x = -leaf.anchor.x;
    leaf.anchor.lead = -leaf.anchor.lead;
    std::ranges::reverse(leaf.anchor.weights.items);
    for (Axle& axle : leaf.axles) {
        axle.offset = -axle.offset;
    }
}

void stand(Build& build, std::vector<Leaf> leaves, bool derails) {
    std::ranges::stable_sort(leaves, std::greater(), [](const Leaf& leaf) { return leaf.anchor.x; });
    for (const Side side : kSides) {
        for (const Leaf& leaf : leaves) {
            build.supports[side].x += leaf.anchor.weights[side] * leaf.anchor.x;
        }
        build.supports[side].captive = !derails || std::ranges::any_of(leaves, [side](const Leaf& leaf) {
            return !leaf.derails && leaf.anchor.weights[side] >= leaf.anchor.weights[opposite(side)];
        });
    }
    Support& north = build.supports[Side::North];
    Support& south = build.supports[Side::South];
    north.share = -south.x / (north.x - south.x);
    south.share = 1 - north.share;
    if (std::min(north.share, south.share) < 0.05) {
        throw InputError(
            "the centre of mass must lie well between the outermost hinges, or the vehicle would fall over",
            "wheelframes");
    }
    for (auto& [anchor, axles, mayDerail] : leaves) {
        if (anchor.x > build.edges[Side::North] + 1 || anchor.x < build.edges[Side::South] - 1) {
            throw InputError(
                fmt::format(
                    "a hinge lies more than 1 m beyond the ends of this vehicle, which is {:g} m long",
                    build.stock.length),
                "wheelframes");
        }
        if (axles.empty() && &anchor != &leaves.front().anchor && &anchor != &leaves.back().anchor) {
            throw InputError("only a wheelframe at an end can be shared", "wheelframes");
        }
        anchor.share = north.share * anchor.weights[Side::North] + south.share * anchor.weights[Side::South];
        anchor.firstAxle = build.axles.size();
        anchor.axles = axles.size();
        for (const Axle& axle : axles) {
            anchor.hardestBrake = std::max(anchor.hardestBrake, axle.brake / std::max(axle.share, 1e-9));
            build.brakeForce += axle.brake;
        }
        build.anchors.push_back(anchor);
        build.axles.insert(build.axles.end(), axles.begin(), axles.end());
    }
}

/// A box of the body's size, with its mass spread evenly.
Inertia inertiaOf(const RollingStock& stock) {
    const Vec3 squares{stock.length * stock.length, stock.height * stock.height, kBodyWidth * kBodyWidth};
    return {stock.mass,
            stock.mass / 12 * Vec3{squares.y + squares.z, squares.x + squares.z, squares.x + squares.y}};
}

void checkSharing(const Setup& setup, std::size_t vehicle) {
    for (const Side side : kSides) {
        const std::size_t next = side == Side::North ? vehicle - 1 : vehicle + 1; // wraps before the first
        if (setup.buildOf(vehicle).borrows(side) &&
            (next >= setup.roster.size() || setup.buildOf(next).borrows(opposite(side)))) {
            throw InputError(fmt::format(
                "vehicle {} shares a wheelframe at its {} end, and has no neighbour there with one to share",
                vehicle + 1, side == Side::North ? "north" : "south"));
        }
    }
}

} // namespace

Build::Build(const RollingStock& own, bool derails) : inertia(inertiaOf(own)), stock(own) {
    std::vector<Branch> branches = branchesOf(gearOf(stock));
    const double frameHeight = heightOn(branches);
    if (branches.size() == 1) {
        rigid = branches.front().leaves.size() == 1;
        branches = partsOf(Branch(branches.front()));
    }
    const Vec2 centre =
        stock.centreOfMass.value_or(Vec2{stock.centreOfGeometry.x, stock.comHeight - frameHeight});
    comHeight = stock.centreOfMass ? frameHeight + centre.y : stock.comHeight;
    if (comHeight < 0.1 || comHeight > 4) {
        throw InputError(
            fmt::format("the centre of mass is {:g} m over the rail; expected from 0.1 to 4 m", comHeight),
            "centre_of_mass");
    }
    const double sense = stock.turned ? -1 : 1;
    bodyFrame = {-sense * centre.x, frameHeight};
    centreOfGeometry = {sense * (stock.centreOfGeometry.x - centre.x),
                        frameHeight + stock.centreOfGeometry.y};
    edges = {{centreOfGeometry.x + stock.length / 2, centreOfGeometry.x - stock.length / 2}};
    readiness = {{stock.coupling.north, stock.coupling.south}};

    std::vector<Leaf> leaves = leavesOf(branches);
    for (Leaf& leaf : leaves) {
        leaf.anchor.x -= centre.x;
    }
    if (stock.turned) {
        std::ranges::for_each(leaves, turnRound);
        std::ranges::reverse(readiness.items);
    }
    stand(*this, std::move(leaves), derails);

    wheelMass = std::max(stock.rotatingMass - 1, kLeastWheelMass) * stock.mass /
                std::max(1.0, static_cast<double>(axles.size()));
    powered = std::ranges::any_of(axles, [](const Axle& axle) { return axle.motor > 0; });
    rubs = std::ranges::any_of(axles, [](const Axle& axle) { return axle.friction > 0; });
    inverseInertia = {1 / inertia.mass, inertia.spinFrom({1, 1, 1})};
    rootOfHalfMass = std::sqrt(inertia.mass / 2);
    railMass = 1 / (inverseInertia.mass + comHeight * comHeight * inverseInertia.moments.z);
    davis = stock.davis.empty() ? std::array{0.0015 * 9.81 * stock.mass, 0.0, 4.0}
                                : std::array{stock.davis[0], stock.davis[1], stock.davis[2]};
    // It rolls about the rails' level, on springs that are half the gauge to each side.
    const double rollStiffness = stock.mass * std::pow(kJointFrequency * kGauge / 2, 2);
    rollDamping = 2 * kRollDamping *
                  std::sqrt(rollStiffness * (inertia.moments.x + stock.mass * comHeight * comHeight));
}

Setup::Setup(Spec own) : spec(std::move(own)), speedLimit(kInfinity) {
    check(spec);
    for (std::size_t i = 0; i < spec.vehicles.size(); ++i) {
        const RollingStock& stock = spec.vehicles[i];
        builds.push_back(under("vehicles", i, [&] { return Build(stock, spec.derails); }));
        for (int copy = 0; copy < stock.count; ++copy) {
            roster.push_back({i, anchors, axles});
            anchors += builds[i].anchors.size();
            axles += builds[i].axles.size();
            mass += stock.mass;
            length += stock.length;
            speedLimit = std::min(speedLimit, stock.speedLimit);
        }
    }
    for (std::size_t i = roster.size(); i-- > 0;) {
        under("vehicles", roster[i].build, [&] { checkSharing(*this, i); });
        leader = buildOf(i).powered ? i : leader;
    }
}

bool Setup::articulated(std::size_t vehicle) const {
    return vehicle + 1 < roster.size() &&
           (buildOf(vehicle).borrows(Side::South) || buildOf(vehicle + 1).borrows(Side::North));
}

} // namespace trackyard::train
