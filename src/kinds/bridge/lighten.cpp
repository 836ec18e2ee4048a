// A local search from two starts: a fully stressed design, grown from the lightest sections, and the lightest
// design of one size throughout. In a truss whose forces do not depend on its sections, the first is the best
// there is.

#include "kinds/bridge/lighten.h"

#include "core/input_error.h"
#include "kinds/bridge/assessment.h"
#include "kinds/bridge/rules.h"
#include <fmt/format.h>
#include <map>

namespace trackyard::bridge {
namespace {

/// Members that take the same section.
struct Group {
    std::vector<std::size_t> members;
    std::vector<Section> sections; ///< from light to heavy
};

/// The index of each group's section.
using Sizes = std::vector<std::size_t>;

bool isCentred(const Structure& structure, const Loading& loading) {
    double moment = 0;
    double total = 0;
    for (const auto& [node, force] : loading.extra) {
        moment += force.y * (structure.spec.nodes[node].at.x - structure.bounds.centre().x);
        total += force.y;
    }
    return std::abs(moment) <= 0.01 * structure.size() * std::abs(total);
}

std::vector<Group> groupsOf(const Structure& structure, const Catalogue& stock, bool twinned) {
    const Spec& spec = structure.spec;
    const auto placeOf = [&](std::size_t node) {
        const Vec2 at = spec.nodes[node].at;
        return std::pair(std::llround(1e4 * std::abs(at.x - structure.bounds.centre().x) / structure.size()),
                         std::llround(1e4 * at.y / structure.size()));
    };
    std::vector<Group> groups;
    std::map<std::array<std::pair<long long, long long>, 2>, std::size_t> known;
    for (std::size_t i = 0; i < spec.members.size(); ++i) {
        const Member& member = spec.members[i];
        std::array ends{placeOf(structure.elements[i].ends.from), placeOf(structure.elements[i].ends.to)};
        std::ranges::sort(ends);
        const std::size_t index = known.emplace(ends, groups.size()).first->second;
        if (twinned && index < groups.size()) {
            const Member& twin = spec.members[groups[index].members.front()];
            if (twin.kind == member.kind && materialOf(spec, twin) == materialOf(spec, member)) {
                groups[index].members.push_back(i);
                continue;
            }
        }
        Group& group =
            groups.emplace_back(Group{{i}, stock.sectionsOf(member.ownMaterial ? "" : member.material)});
        std::erase_if(group.sections,
                      [&](const Section& section) { return !allowsStick(spec.rules, section.area); });
        if (group.sections.empty()) {
            throw InputError(
                fmt::format("no section in stock is thin enough for the rules, in the material of {}",
                            inQuotes(member.id)));
        }
    }
    return groups;
}

class Sizer {
public:
    Sizer(const Spec& spec, std::span<const Loading> loadings, const Catalogue& stock,
          const experiment::ParallelJob& job)
        : spec_(spec), loadings_(loadings), job_(job) {
        const Structure structure(spec);
        groups_ = groupsOf(structure, stock, isCentred(structure, loadings.front()));
    }

    std::size_t groups() const { return groups_.size(); }
    double massOf(const Sizes& sizes) const { return Structure(specOf(sizes)).ownMass; }

    Spec specOf(const Sizes& sizes) const {
        Spec spec = spec_;
        for (std::size_t g = 0; g < groups_.size(); ++g) {
            for (const std::size_t i : groups_[g].members) {
                Member& member = spec.members[i];
                member.area = groups_[g].sections[sizes[g]].area;
                member.secondMoment = groups_[g].sections[sizes[g]].secondMoment;
                member.stiffness = member.depth = std::nullopt;
            }
        }
        return spec;
    }

    enum class Growth : std::uint8_t { OfOverloaded, OfAll };

    /// Makes members heavier until it holds, but not the one that is `kept`. Nothing if it would pass a mass
    /// (kg).
    std::optional<Sizes> repaired(Sizes sizes, Growth growth, double mostMass = kInfinity,
                                  std::optional<std::size_t> kept = {}) const {
        while (massOf(sizes) < mostMass) {
            const Assessment failed = firstFailure(sizes);
            if (failed.holds()) {
                return sizes;
            }
            const auto grow = [&](const auto& wanted) {
                const Sizes before = sizes;
                for (std::size_t g = 0; g < groups_.size(); ++g) {
                    if (g != kept && sizes[g] + 1 < groups_[g].sections.size() &&
                        std::ranges::any_of(groups_[g].members, wanted)) {
                        ++sizes[g];
                    }
                }
                return sizes != before;
            };
            const bool aimed = growth == Growth::OfOverloaded && !failed.folds() &&
                               grow([&](std::size_t i) { return failed.stresses[i].utilisation >= 1; });
            if (!aimed && (kept || !grow([](std::size_t) { return true; }))) {
                break;
            }
        }
        return std::nullopt;
    }

    /// Tries each group one size lighter, with whatever that overloads one size heavier, until nothing is
    /// gained.
    Sizes trimmed(Sizes sizes, const experiment::ParallelJob& stage) const {
        double left = 1;
        for (bool gained = true; gained; left /= 2) {
            gained = false;
            for (const std::size_t g : heaviestFirst(sizes)) {
                Sizes trial = sizes;
                --trial[g];
                if (const auto better =
                        repaired(trial, Growth::OfOverloaded, (1 - 1e-9) * massOf(sizes), g)) {
                    sizes = *better;
                    gained = true;
                }
            }
            if (stage.progress) {
                stage.progress(1 - left / 2);
            }
        }
        return sizes;
    }

private:
    /// The last loading's assessment if it holds them all.
    Assessment firstFailure(const Sizes& sizes) const {
        const Structure structure(specOf(sizes));
        Assessment found;
        for (const Loading& loading : loadings_) {
            job_.check();
            found = assess(structure, loading);
            if (!found.holds()) {
                break;
            }
        }
        return found;
    }

    /// Those that have a lighter section.
    std::vector<std::size_t> heaviestFirst(const Sizes& sizes) const {
        const Structure structure(specOf(sizes));
        std::vector<std::size_t> order;
        for (std::size_t g = 0; g < groups_.size(); ++g) {
            if (sizes[g] > 0) {
                order.push_back(g);
            }
        }
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t g) {
            return structure.elements[groups_[g].members.front()].mass;
        });
        return order;
    }

    const Spec& spec_;
    std::span<const Loading> loadings_;
    const experiment::ParallelJob& job_;
    std::vector<Group> groups_;
};

} // namespace

Spec lightened(const Spec& spec, std::span<const Loading> loadings, const Catalogue& stock,
               const experiment::ParallelJob& job) {
    const Sizer sizer(spec, loadings, stock, job);
    std::optional<Sizes> best;
    double done = 0;
    for (const Sizer::Growth growth : {Sizer::Growth::OfOverloaded, Sizer::Growth::OfAll}) {
        if (const std::optional<Sizes> holding = sizer.repaired(Sizes(sizer.groups()), growth)) {
            const Sizes found = sizer.trimmed(*holding, job.stage(done, done + 0.5));
            best = best && sizer.massOf(*best) <= sizer.massOf(found) ? best : found;
        }
        done += 0.5;
    }
    if (!best) {
        throw InputError("even the heaviest sections that it may have do not hold that load; change its "
                         "shape, its bracing or its material");
    }
    return sizer.specOf(*best);
}

} // namespace trackyard::bridge
