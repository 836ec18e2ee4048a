#include "kinds/bridge/bracing.h"

#include "core/input_error.h"
#include <fmt/format.h>
#include <set>

namespace trackyard::bridge {
namespace {

class Bracer {
public:
    Bracer(const Spec& bridge, const std::vector<Ends>& ends)
        : bridge_(bridge), ends_(ends),
          deck_(membersWhere([&](std::size_t i) { return bridge.members[i].road; })),
          onRoad_(bridge.nodes.size()) {
        for (const std::size_t member : deck_) {
            onRoad_[ends[member].from] = onRoad_[ends[member].to] = true;
        }
    }

    void addFloor() {
        if (deck_.empty()) {
            throw InputError(
                fmt::format(
                    "the bridge {} has a width, and no road members whose joints could take its floor beams",
                    inQuotes(bridge_.id)),
                "width");
        }
        std::set<std::size_t> joined;
        for (const std::size_t member : deck_) {
            for (const std::size_t node : {ends_[member].from, ends_[member].to}) {
                if (joined.insert(node).second) {
                    add(CrossStick::Role::FloorBeam, {node, node}, member);
                }
            }
        }
        addZigzag(CrossStick::Role::FloorDiagonal, deck_);
    }

    void addTop() {
        std::vector<bool> onTop(bridge_.nodes.size());
        const std::vector<std::size_t> bars =
            membersWhere([&](std::size_t i) { return bridge_.members[i].kind == MemberKind::Bar; });
        for (const std::size_t member : bars) {
            for (const std::size_t node : {ends_[member].from, ends_[member].to}) {
                if (!onTop[node] && !onRoad_[node] && place(node).y > 0 && !isCovered(node, bars)) {
                    onTop[node] = true;
                    add(CrossStick::Role::TopStrut, {node, node}, member);
                }
            }
        }
        if (bridge_.topBracing == TopBracing::Full) {
            addZigzag(CrossStick::Role::TopDiagonal, membersWhere([&](std::size_t i) {
                          return onTop[ends_[i].from] && onTop[ends_[i].to];
                      }));
            const std::vector<std::size_t> rising = membersWhere([&](std::size_t i) {
                return bridge_.members[i].kind == MemberKind::Bar &&
                       (onTop[ends_[i].from] ? onRoad_[ends_[i].to]
                                             : onTop[ends_[i].to] && onRoad_[ends_[i].from]);
            });
            for (const std::size_t member :
                 rising.empty() ? std::set<std::size_t>() : std::set{rising.front(), rising.back()}) {
                const auto [from, to] = ends_[member];
                add(CrossStick::Role::Portal, onRoad_[from] ? Ends{from, to} : Ends{to, from}, member);
            }
        }
    }

    std::vector<CrossStick> finished() { return std::move(sticks_); }

private:
    Vec2 place(std::size_t node) const { return bridge_.nodes[node].at; }
    double middleOf(std::size_t member) const {
        return (place(ends_[member].from).x + place(ends_[member].to).x) / 2;
    }

    /// From the start of the span to its end.
    template <class Test>
    std::vector<std::size_t> membersWhere(const Test& test) const {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < ends_.size(); ++i) {
            if (test(i)) {
                found.push_back(i);
            }
        }
        std::ranges::stable_sort(found, {}, [this](std::size_t member) { return middleOf(member); });
        return found;
    }

    /// Whether a bar passes over it.
    bool isCovered(std::size_t node, const std::vector<std::size_t>& bars) const {
        return std::ranges::any_of(bars, [&](std::size_t member) {
            const Vec2 from = place(ends_[member].from) - place(node);
            const Vec2 to = place(ends_[member].to) - place(node);
            const double height =
                from.x == to.x ? std::max(from.y, to.y) : mix(from.y, to.y, from.x / (from.x - to.x));
            return from.x * to.x <= 0 && height > kShortestMember / 2;
        });
    }

    void addZigzag(CrossStick::Role role, const std::vector<std::size_t>& chord) {
        for (std::size_t i = 0; i < chord.size(); ++i) {
            const auto [from, to] = ends_[chord[i]];
            add(role, (place(from).x < place(to).x) == (i % 2 == 0) ? Ends{from, to} : Ends{to, from},
                chord[i]);
        }
    }

    void add(CrossStick::Role role, Ends ends, std::size_t beside) {
        const double middle = (place(ends.from).x + place(ends.to).x) / 2;
        const auto claim =
            [&](std::size_t member) { // the road member that is nearest, and of two the heavier
                const double gap = std::abs(middleOf(member) - middle) -
                                   std::abs(place(ends_[member].to).x - place(ends_[member].from).x) / 2;
                return std::pair(-std::round(std::max(0.0, gap) / kShortestMember),
                                 bridge_.members[member].area);
            };
        const auto next = std::ranges::max_element(deck_, {}, claim);
        sticks_.push_back(
            {role, ends, *next, beside, std::hypot(*bridge_.width, norm(place(ends.to) - place(ends.from)))});
    }

    const Spec& bridge_;
    const std::vector<Ends>& ends_;
    std::vector<std::size_t> deck_;
    std::vector<bool> onRoad_;
    std::vector<CrossStick> sticks_;
};

} // namespace

std::vector<CrossStick> crossSticksOf(const Spec& bridge, const std::vector<Ends>& ends) {
    if (!bridge.width) {
        if (bridge.topBracing != TopBracing::None) {
            throw InputError(
                fmt::format("the bridge {} has top bracing, which joins two trusses; give it a width",
                            inQuotes(bridge.id)),
                "top_bracing");
        }
        return {};
    }
    Bracer bracer(bridge, ends);
    bracer.addFloor();
    if (bridge.topBracing != TopBracing::None) {
        bracer.addTop();
    }
    return bracer.finished();
}

} // namespace trackyard::bridge
