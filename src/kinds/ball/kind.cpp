#include "kinds/ball/ball.h"
#include "world/intervention.h"
#include "world/kind_of.h"

namespace trackyard::ball {
namespace {

/// One that was read from a file may be anywhere.
bool isOnATrack(const Location& at, const Surfaces& surfaces) {
    if (at.track >= surfaces.tracks().size() ||
        at.station.span >= surfaces.tracks()[at.track].spans().size()) {
        return false;
    }
    const Span& span = surfaces.span(at);
    return span.solid() && at.station.s >= span.begin && at.station.s <= span.end;
}

class BallKind : public RiderKindOf<Spec, State> {
public:
    BallKind()
        : RiderKindOf({"ball",
                       {Ability::Springs, Ability::SharesLane, Ability::Bumps},
                       {Loss::Damping, Loss::Impact, Loss::Braking, Loss::Slip},
                       {EventType::Bumped, EventType::Collided}}) {}

    double workOf(const BodyState& /*body*/) const override { return 20; }
    UsualKeys usualKeys(const Rider& /*rider*/) const override { return {.fit = "damping"}; }

    std::vector<ActionType> actionTypes() const override {
        const auto place = [](Hold& held) {
            Location& at = held.location;
            return Fields{wholeField(at.track, "track", kMostTracks),
                          wholeField(at.station.span, "span", 1e9),
                          numberField(at.station.s, {.key = "s", .limits = kDistanceLimits}),
                          integerField(at.lap, {.key = "lap", .limits = {-1e9, 1e9}})};
        };
        const auto anchor = [](MoveAnchor& moved) {
            return Fields{pointField(moved.to, {.key = "to", .limits = kCoordinateLimits})};
        };
        return {actionType<Hold>("hold", place),
                actionType<Release>("release", [](Release&) { return Fields(); }),
                actionType<MoveAnchor>("move-anchor", anchor)};
    }

    void intervene(const Model& model, trackyard::State& world, const Intervention& done) const override {
        for (BodyState& body : world.bodies) { // there is one hand, so whatever it does, it has let go
            if (auto* own = body.getIf<State>()) {
                release(*own);
            }
        }
        auto* own = world.bodies.at(done.rider).getIf<State>();
        if (const auto* held = done.is<Hold>();
            held != nullptr && own != nullptr && isOnATrack(held->location, model.surfaces)) {
            hold(*own, held->location);
        } else if (const auto* moved = done.is<MoveAnchor>();
                   moved != nullptr && own != nullptr && own->properties.spring) {
            own->properties.spring->anchor = moved->to;
        }
    }
};

} // namespace

const RiderKind& Spec::kind() {
    static const BallKind own;
    return own;
}

} // namespace trackyard::ball
