#include "kinds/bridge/load_test.h"
#include "core/environment.h"

#include <algorithm>

namespace trackyard::bridge {

namespace {

struct Trial {
    double load = 0; ///< N
    std::vector<Stress> stresses;
};

/// If each member's utilisation went on along the line through two trials.
double loadAtFirstFailure(const Trial& a, const Trial& b) {
    double least = kInfinity;
    for (std::size_t i = 0; i < b.stresses.size(); ++i) {
        if (const double rate = (b.stresses[i].utilisation - a.stresses[i].utilisation) / (b.load - a.load);
            rate > 0) {
            least = std::min(least, b.load + (1 - b.stresses[i].utilisation) / rate);
        }
    }
    return least;
}

/// From the least x of the road to its greatest, or else of the whole bridge.
Box roadBounds(const Structure& structure) {
    Box road;
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        for (const std::size_t node : {structure.elements[i].ends.from, structure.elements[i].ends.to}) {
            if (structure.spec.members[i].road) {
                road.add({structure.spec.nodes[node].at.x, 0, 0});
            }
        }
    }
    return road.empty() ? structure.bounds : road;
}

std::vector<bool> roadJoints(const Structure& structure) {
    std::vector<bool> onRoad(structure.masses.size());
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        if (structure.spec.members[i].road) {
            onRoad[structure.elements[i].ends.from] = onRoad[structure.elements[i].ends.to] = true;
        }
    }
    return onRoad;
}

} // namespace

bool addOnRoad(Loading& loading, const Structure& structure, double x, double weight) {
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        const Element& element = structure.elements[i];
        const double fraction =
            (x - structure.spec.nodes[element.ends.from].at.x) / (element.length * element.direction.x);
        if (structure.spec.members[i].road && fraction >= 0 && fraction <= 1) {
            loading.add(structure, i, fraction, {0, -weight});
            return true;
        }
    }
    return false;
}

std::size_t midSpan(const Structure& structure) {
    const std::vector<Node>& nodes = structure.spec.nodes;
    const std::vector<bool> onRoad = roadJoints(structure);
    const double middle = roadBounds(structure).centre().x;
    const auto remoteness = [&](std::size_t node) {
        return std::abs(nodes[node].at.x - middle) +
               structure.size() * ((onRoad[node] ? 0 : 1) + (nodes[node].support == Support::None ? 0 : 2));
    };
    std::size_t best = 0;
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        best = remoteness(node) < remoteness(best) - 1e-9 ? node : best;
    }
    return best;
}

// A block is far stiffer than a stick, which bends away from it. So it rests on any joints that are under it.
Loading testLoading(const Structure& structure, std::optional<std::size_t> node, double load,
                    double gravity) {
    const std::vector<Node>& nodes = structure.spec.nodes;
    const std::vector<bool> onRoad = roadJoints(structure);
    const std::size_t nearest = node.value_or(midSpan(structure));
    const double half = structure.spec.rules.block.value_or(0) / 2;
    const double centre = node ? nodes[*node].at.x : roadBounds(structure).centre().x;
    Loading loading{.gravity = gravity};
    const bool hangs =
        node ? !onRoad[*node] || half == 0 : half == 0 && nodes[nearest].support == Support::None;
    for (std::size_t i = 0; i < nodes.size() && !hangs; ++i) {
        if (onRoad[i] && std::abs(nodes[i].at.x - centre) <= half + 1e-9) {
            loading.extra.push_back({i});
        }
    }
    for (NodalLoad& share : loading.extra) {
        share.force.y = -load / static_cast<double>(loading.extra.size());
    }
    if (hangs || (loading.extra.empty() && !(addOnRoad(loading, structure, centre - half, load / 2) &&
                                             addOnRoad(loading, structure, centre + half, load / 2)))) {
        return {.gravity = gravity, .extra = {{nearest, {0, -load}}}};
    }
    return loading;
}

double LoadTest::score(const Structure& structure) const {
    return std::min(load, structure.spec.rules.load.value_or(kInfinity)) /
           (Environment().gravity * structure.ownMass);
}

// Each member's utilisation is nearly linear in the load, so a line through the last two trials that stood
// says where the first one fails. Bisection takes over where that leaves the bracket, or the bridge folds.
LoadTest loadToFailure(const Structure& structure, double gravity, std::optional<std::size_t> node) {
    const Loading unit = testLoading(structure, node, 1, gravity);
    if (unit.points.empty() && std::ranges::all_of(unit.extra, [&](const NodalLoad& share) {
            return structure.spec.nodes[share.node].support != Support::None;
        })) {
        return {kInfinity};
    }
    const double tolerance = structure.isFrame() || structure.spec.width ? 1e-3 : 1e-6;
    LoadTest test{0, assess(structure, {.gravity = gravity})};
    Trial last{0, test.failure.stresses};
    double tooMuch = test.failure.holds() ? kInfinity : 0;
    double load = 1e-3 * std::ranges::min(structure.elements, {}, &Element::breaking).breaking;
    for (int i = 0; i < 60 && test.load < (1 - tolerance) * tooMuch; ++i) {
        Assessment found = assess(structure, testLoading(structure, node, load, gravity));
        if (std::abs(found.utilisation() - 1) < tolerance / 2) {
            return {load, std::move(found)};
        }
        double guess = kInfinity;
        if (!found.folds() && found.rest->stable && found.utilisation() < 1.5) {
            const Trial next{load, found.stresses};
            guess = loadAtFirstFailure(std::exchange(last, next), next);
        }
        if (found.holds()) {
            test.load = load;
        } else {
            tooMuch = load;
            test.failure = std::move(found);
        }
        load = guess > test.load && guess < tooMuch ? guess : std::min((test.load + tooMuch) / 2, 4 * load);
    }
    return test;
}

} // namespace trackyard::bridge
