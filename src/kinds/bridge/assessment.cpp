#include "kinds/bridge/assessment.h"

#include "kinds/bridge/space_frame.h"

namespace trackyard::bridge {
namespace {

constexpr double kJustPast = 1.001;

void blame(std::vector<Stress>& stresses, const Buckling& buckling, bool stable, Failure failure) {
    const double nearness =
        stable ? std::min(buckling.nearness, 1 - 1e-9) : std::max(buckling.nearness, kJustPast);
    const double greatest = std::ranges::max(buckling.shares);
    for (std::size_t i = 0; i < stresses.size(); ++i) {
        const double share = greatest > 0 ? buckling.shares[i] / greatest : 1;
        if (const double utilisation = nearness * std::pow(share, 0.25);
            share > 0.2 && utilisation > stresses[i].utilisation) {
            stresses[i] = {stresses[i].force, stresses[i].moment, utilisation, failure};
        }
    }
}

} // namespace

std::size_t Assessment::weakest() const {
    std::size_t worst = 0;
    for (std::size_t i = 1; i < stresses.size(); ++i) {
        worst = stresses[i].utilisation > (1 + 1e-7) * stresses[worst].utilisation ? i : worst;
    }
    return worst;
}

void keepWorst(std::vector<Stress>& worst, std::span<const Stress> others) {
    worst.resize(others.size());
    for (std::size_t i = 0; i < others.size(); ++i) {
        worst[i] = others[i].utilisation > worst[i].utilisation ? others[i] : worst[i];
    }
}

Assessment assessInSpace(const Structure& structure, std::span<const Flexure> plane) {
    SpaceSolution solution = solveInSpace(structure, plane);
    blame(solution.stresses, solution.buckling, solution.stable, solution.bucklesBy);
    return {.stresses = std::move(solution.stresses), .buckled = std::move(solution.buckled)};
}

Assessment assess(const Structure& structure, const Loading& loading) {
    Assessment found{settle(structure, loading)};
    if (!found.rest || (!found.rest->stable && !structure.isFrame())) {
        return found;
    }
    for (std::size_t i = 0; i < structure.elements.size(); ++i) {
        found.stresses.push_back(structure.elements[i].stressUnder(found.rest->members[i]));
    }
    if (structure.isFrame()) {
        blame(found.stresses, bucklingOf(structure, *found.rest), found.rest->stable, Failure::Buckling);
    }
    if (structure.spec.width && found.rest->stable) {
        Assessment space = assessInSpace(structure, found.rest->members);
        keepWorst(found.stresses, space.stresses);
        found.buckled = std::move(space.buckled);
    }
    return found;
}

} // namespace trackyard::bridge
